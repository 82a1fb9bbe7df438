"""Readers of the validator's output that share no code with it."""

import re
from html.parser import HTMLParser

from markdown_it import MarkdownIt


def annotations(text):
    """As the GitHub runner reads them: (command, properties, message) for each line that begins with "::"."""
    def unescape(value, extra=()):
        for code, character in [("%0D", "\r"), ("%0A", "\n"), *extra, ("%25", "%")]:
            value = value.replace(code, character)
        return value

    found = []
    for line in re.split(r"[\r\n]", text):
        if line.lstrip().startswith("::"):
            head, message = line.lstrip()[2:].split("::", 1)
            command, properties = head.split(" ", 1)
            pairs = (pair.split("=", 1) for pair in properties.split(","))
            found.append((command, {key: unescape(value, [("%3A", ":"), ("%2C", ",")]) for key, value in pairs},
                          unescape(message)))
    return found


class Page(HTMLParser):
    """The elements of a page as (tag, attributes), and its text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def tags(self):
        return [tag for tag, _ in self.elements]

    def values(self, name, *tags):
        return [found[name] for tag, found in self.elements if name in found and (not tags or tag in tags)]


def markdown(text):
    return Page(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(text))
