"""The play-test page, as far as it can be tried without a browser. e2e_page.py has the rest."""

import base64
import csv
import gzip
import io
import json
import re
from pathlib import Path
from xml.etree import ElementTree

from harness import SOURCE, Case, layer, level, main, sealed

HERE = Path(__file__).resolve().parent


def blocks(page):
    return {name: gzip.decompress(base64.b64decode(text))
            for name, text in re.findall(r'<script type="text/plain" id="(\w+)">(.*?)</script>', page)}


class Page(Case):
    def export(self, *paths):
        return self.tool("export", *paths, "--format", "html").stdout

    def ids(self, *paths):
        return [each["id"] for each in json.loads(blocks(self.export(*paths))["export"])["levels"]]

    def play(self, page):
        for name, data in blocks(page).items():
            self.write(f"blocks/{name}", data)
        return self.command("node", HERE / "page.mjs", "blocks").stdout

    def test_each_mechanic_has_its_pictures_and_its_animation(self):
        names = [entry["name"] for entry in self.json("gallery")["entries"]]
        self.tool("gallery", *names, "--output", "gallery", "--examples")
        self.assertGreater(len(self.play(self.export("gallery")).splitlines()), len(names))

    def test_the_starter_library_is_small_and_its_log_is_read(self):
        starter = SOURCE / "data/starter"
        page = self.export(starter)
        self.assertLess(len(page.encode()), 2_000_000)
        log = self.play(page)
        rows = list(csv.DictReader(io.StringIO(log)))
        self.assertGreaterEqual(len(rows), 50)
        self.assertEqual({row["player"] for row in rows}, {"'=Ann, \"A\""})
        for row in rows[::20]:
            self.write("replay.json", row["replay"])
            self.tool("play", starter, "--verify", "replay.json")

        # The logs of two testers, of whom one also sent a log after three games.
        early = "\ufeff" + "\r\n".join([*log.splitlines()[:4], ""])
        self.write("logs.csv", log + log.replace("Ann", "Bo") + early)
        report = self.json("calibrate", "logs.csv", status=None)
        self.assertEqual((report["rows"], report["rows_repeated"]), (2 * len(rows), 3))

    def test_the_script_is_one_module_and_has_all_its_words(self):
        self.write("a.json", level("a"))
        page = self.export("a.json")
        script = re.search(r'<script type="module">(.*)</script>', page, re.DOTALL)[1]
        self.write("script.mjs", script)
        self.command("node", "--check", "script.mjs")
        used = re.findall(r"""say\('([\w-]+)'|data-(?:say|label)="([\w-]+)""", page)
        self.assertLessEqual({one or other for one, other in used}, set(json.loads(blocks(page)["words"])))

    def test_text_stays_text_and_properties_stay_at_home(self):
        text = '</title></script><img src="x"> &amp; <!--'
        self.library(level("a", name=text, properties={"price": 99}), name=text)
        page = self.export("levels")
        self.assertNotIn("<img", page)
        self.assertEqual(json.loads(blocks(page)["export"])["levels"][0]["name"], text)
        self.assertNotIn(b"price", blocks(page)["export"])

    def test_pictures_are_fit_for_a_browser_and_a_lost_one_is_told(self):
        self.write("levels/bare.svg",
                   '<svg viewBox="0 0 9 9"><path id="mine" d="M0 0h9v9z"/><use xlink:href="#mine"/></svg>')
        self.write("levels/wide.svg", '<?xml version="1.0" encoding="UTF-16"?>'
                                      '<svg id="mine" xmlns="http://www.w3.org/2000/svg"/>'.encode("utf-16"))
        self.library(level("a"), format=2, look={"red": {"art": "bare.svg"}, "green": {"art": "wide.svg"},
                                                 "blue": {"art": "lost.png"}})
        done = self.tool("export", "levels", "--format", "html")
        self.assertIn("has no file “lost.png”", done.stderr)
        pictures = [base64.b64decode(uri.split(",")[1]) for uri in json.loads(blocks(done.stdout)["art"])["pictures"]]
        self.assertEqual(sum(b"mine" in picture for picture in pictures), 2)
        self.assertEqual({ElementTree.fromstring(picture).tag for picture in pictures},
                         {"{http://www.w3.org/2000/svg}svg"})

    def test_which_levels_it_plays(self):
        self.library(level("c"), level("b", draft=True), level("a", board={"terrain": layer(A1="#")}))
        self.assertEqual(self.ids("levels"), ["c", "a"])
        self.assertEqual(self.ids("levels/a.json", "levels/b.json"), ["b", "a"])
        self.tool("export", "levels", "--output", "Test.HTML")
        self.assertEqual(self.read("Test.HTML"), self.export("levels"))
        self.assertIn("one argument too many", self.refused("export", "levels/a.json", "levels/b.json"))
        self.assertIn("one file", self.refused("export", "levels", "--format", "html", "--output", "levels"))

        self.write("levels/b.json", sealed("b", draft=True))
        self.assertEqual(self.ids("levels"), ["c", "a"])
        failed = self.tool("export", "levels/b.json", "--output", "b.html", status=1)
        self.assertIn("target-unreachable", failed.stderr)
        self.assertFalse((self.folder / "b.html").exists())


main()
