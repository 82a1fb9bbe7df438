"""The manual's tables of keys, in Markdown."""

import json
from collections.abc import Iterable, Iterator

import loaders
from tables import Key

NO_LIMIT = 2**31 - 1
VALUES = {
    "FLAG": "`true` or `false`", "CELL": "a cell", "TARGET": "a name", "SPECIAL": "a token, such as `.*`",
    "MOVE": "a move", "CELLS": "a list of cells", "EDGES": 'a list of edges, such as `"B2-C2"`',
    "LAYER": "rows of tokens", "QUEUE": "tokens", "DROPS": "a weight for each name", "PROOF": "an object",
    "HELD": "an object",
    "TEXT": "text", "ANY": "anything", "ID": "[an id](#names)", "KIND": "[a name](#names)", "SYMBOL": "two letters",
    "COLOR": "`#rrggbb`", "ART": "a path", "OBJECT": "an object", "THING": "a token", "PATH": "cells",
    "NAME": "a name", "PATTERN": "rows of `x` and `.`",
}
SHIPPED = {"int": "an integer", "long": "an integer", "string": "a string"}


def table(head: list[str], rows: Iterable[list[str]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "".join("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |\n" for line in lines)


def listing(words: list[str], last: str) -> str:
    quoted = [f"`{word}`" for word in words]
    return f"{', '.join(quoted[:-1])} {last} {quoted[-1]}" if len(quoted) > 1 else quoted[0]


def value_of(key: Key) -> str:
    # A long list of words, as that of the checks, has a page of its own.
    few = len(key.words) <= 16
    match key.type:
        case "WHOLE" | "SEED" | "NUMBER":
            limits = f"{key.least} or more" if key.most == NO_LIMIT else f"{key.least} to {key.most}"
            return limits if key.most else "a number"
        case "WORD":
            return listing(key.allowed_words, "or") if few else "a code"
        case "WORDS":
            return f"a list of any of {listing(key.words, 'and')}"
        case "CHARS":
            return f"text of up to {key.size - 1} bytes"
        case "LIST":
            start = "" if key.least == key.most else f"{key.least} to " if key.least else "up to "
            return f"a list of {start}{key.most}" if key.most else "a list"
        case "MAP":
            names = "name" if not key.words else f"of {listing(key.words, 'and')}" if few else "code"
            return f"{value_of(key.entry)} for each {names}"
    return VALUES[key.type]


def spelled(value: object) -> str:
    return f"`{value if isinstance(value, str) else json.dumps(value)}`"


def since(key: Key) -> str:
    return f". It needs version {key.since}" if key.since > 1 else ""


def rows_of(key: Key, path: str, shown: str, elsewhere: set[str]) -> Iterator[list[str]]:
    """The rows of the keys inside a key, and of those inside them unless they have a table of their own."""
    holder = key.entry if key.type in ("LIST", "MAP") else key
    variants = holder.keys[0].words if holder.keys else []
    for member in holder.members if holder.type in ("OBJECT", "PROOF") else ():
        only = [word for variant, word in enumerate(variants) if member.when >> variant & 1]
        others = [word for word in variants if word not in only]
        which = f"not {', '.join(others)}" if len(only) > 6 else ", ".join(only)
        place = f" ({which})" if only and only != [member.name] else ""
        absent = member.absent or ("" if member.required or member.default is None else spelled(member.default))
        yield [f"`{shown}{member.name}`{' •' if member.required else ''}{place}", value_of(member),
               f"{member.about}{since(member)}.", absent]
        if f"{path}.{member.name}" not in elsewhere:
            yield from rows_of(member, f"{path}.{member.name}", f"{shown}{member.name}.", elsewhere)


def keys(key: Key, path: str, elsewhere: set[str]) -> str:
    return table(["Key", "Value", "Meaning", "If absent"], rows_of(key, path, "", elsewhere))


def resolved_rows(fields: list[loaders.Field], shown: str) -> Iterator[list[str]]:
    for field in fields:
        key = field.key
        cells = key.type in ("CELL", "CELLS", "EDGES", "PATH")
        one = "a cell" if cells else SHIPPED.get(field.type.rstrip("[]"), "an object")
        value = "0 or 1" if key.type == "FLAG" else f"a list of {one.split()[1]}s" if "[" in field.type else one
        about = key.about.replace("](#", "](format.md#") + (f", times {key.parts:,}" if key.parts > 1 else "")
        yield [f"`{shown}{field.name}`", value, f"{about}{since(key)}.",
               "" if field.default is None else f"`{json.dumps(field.default)}`"]
        if key.type != "DROPS":
            yield from resolved_rows(field.fields, f"{shown}{field.name}.")


def resolved(level: Key) -> str:
    return table(["Key", "Value", "Meaning", "Default"], resolved_rows(loaders.fields_of(level), ""))
