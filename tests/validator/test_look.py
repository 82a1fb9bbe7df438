"""A library's own names and art, and what it hides."""

import base64
import os
import struct
import sys
import zlib

from harness import FEW, SOURCE, Case, codes, layer, level, main

sys.path.insert(0, str(SOURCE / "tests/support"))
from png import chunk, png  # noqa: E402

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8">%s</svg>'


def custom_png(header, pixels, *between):
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", *header)) + b"".join(between)
            + chunk(b"IDAT", zlib.compress(pixels)) + chunk(b"IEND"))


class Look(Case):
    def findings(self, *levels, **settings):
        self.library(*levels, format=2, **settings)
        return self.json("check", "levels", "--no-sim", status=None)["diagnostics"]

    def test_messages_have_the_titles_and_files_the_words(self):
        short = level("a", board={"terrain": layer(), "pieces": layer(A6="I2")},
                      objectives=[{"type": "collect", "target": "ice", "count": 3}])
        [found] = self.findings(short, look={" Ice": {"title": "Frosting\n%s"}})
        self.assertEqual(found["code"], "target-short")
        self.assertIn("Frosting %s", found["message"])
        self.library(level("a"), format=2, look={"red": {"title": "Strawberry"}})
        self.assertIn("collect 14 Strawberry", self.tool("simulate", "levels/a.json", *FEW).stdout)
        self.assertNotIn("Strawberry", self.tool("export", "levels/a.json").stdout)

    def test_games_and_the_cache_do_not_depend_on_it(self):
        def cached():
            return {path for path in (self.folder / ".home").rglob("*") if path.is_file()}
        self.library(level("a"), format=2)
        before = self.json("simulate", "levels", *FEW)["levels"], self.tool("export", "levels/a.json").stdout, cached()
        self.assertTrue(before[2])
        self.library(level("a"), format=2, look={"red": {"title": "Fig", "art": "fig.png"}, "lava": {"hidden": True}})
        self.write("levels/fig.png", png("800040"))
        after = self.json("simulate", "levels", *FEW)["levels"], self.tool("export", "levels/a.json").stdout, cached()
        self.assertEqual(before, after)

    def test_each_use_of_a_hidden_thing_is_found(self):
        cocoon = {"name": "cocoon", "symbol": "Co", "layer": "pieces", "hit_by": ["beside"], "becomes": "crate"}
        uses = [
            ("stone", {"board": {"terrain": layer(), "pieces": layer(A6="S1", B6="S2")}}, "stone at A6 and B6"),
            ("cyan", {"board": {"terrain": layer(), "pieces": layer(A6="c*")}}, "cyan at A6"),
            ("purple", {}, "uses purple"),
            ("white", {"spawners": [{"cell": "A1", "queue": "w"}]}, "uses white"),
            ("rainbow", {}, "can earn rainbow"),
            ("crate", {"board": {"terrain": layer(), "pieces": layer(A6="Co1")}}, "leaves crate"),
            ("board.wall", {"board": {"terrain": layer(A6="#")}}, "wall at A6"),
            ("board.portal", {"portals": [{"from": "A6", "to": "F1"}]}, "uses portals"),
        ]
        for word, changes, said in uses:
            look = {word: {"hidden": True}, "lava": {"hidden": True}, "board.conveyor": {"hidden": True}}
            [found] = self.findings(level("a", **changes), look=look, obstacles=[cocoon])
            self.assertEqual((found["code"], found["severity"]), ("thing-hidden", "warning"), word)
            self.assertIn(said, found["message"])

    def test_new_levels_leave_hidden_colors_out(self):
        self.library(level("a"), format=2, look={"red": {"hidden": True}, "green": {"hidden": True}})
        self.tool("new", "b", cwd="levels")
        made = self.json("check", "levels/b.json", "--no-sim")
        self.assertNotIn("thing-hidden", codes(made))

    def test_slips_in_the_look_are_explained(self):
        slips = [("floor", {}, "board.floor"), ("ice.6", {}, "ice.5"), ("bomb.column", {}, "bomb.red"),
                 ("purpel", {}, "purple"), ("board.floor", {"hidden": True}, "remove"),
                 ("red", {"art": "../red.png"}, "path"), ("red", "red.png", "title")]
        for word, entry, advice in slips:
            [found] = self.findings(level("a"), look={word: entry})
            self.assertIn(advice, found["help"], word)

    def test_pictures_that_cannot_be_used(self):
        good = png("123456")
        flipped = bytearray(good)
        flipped[-20] ^= 1
        files = {
            "good.png": (good, None),
            "misnamed.svg": (good, None),
            "palette.png": (custom_png((3, 2, 1, 3, 0, 0, 0), bytes(4), chunk(b"PLTE", bytes(6))), None),
            "interlaced.png": (custom_png((3, 3, 8, 0, 0, 0, 1), bytes(15)), None),
            "entities.svg": ('<!DOCTYPE svg [\n<!ENTITY ink "red">\n]>' + SVG % '<g fill="&ink;"/>', None),
            "few-rows.png": (custom_png((3, 3, 8, 0, 0, 0, 1), bytes(14)), "damaged"),
            "no-palette.png": (custom_png((3, 2, 1, 3, 0, 0, 0), bytes(4)), "damaged"),
            "cut.png": (good[:-16], "damaged"),
            "bare.png": (good[:8], "damaged"),
            "flipped.png": (bytes(flipped), "damaged"),
            "vast.png": (png("123456", claimed=60000), "60000 × 60000"),
            "heavy.png": (good + bytes(9 << 20), "8 MiB"),
            "photo.png": (b"\xff\xd8\xff\xe0\0\x10JFIF", "neither"),
            "empty.png": (b"", "neither"),
            "unclosed.svg": (SVG % "<g>", "damaged"),
            "busy.svg": (SVG % ("<g/>" * 30000), "too large"),
            "link.png": (None, "leads out"),
        }
        for name, (content, _) in files.items():
            self.write(f"levels/{name}" if content is not None else "outside.png", good if content is None else content)
        os.symlink("../outside.png", self.folder / "levels/link.png")
        box = {"name": "box", "symbol": "Bx", "layer": "pieces", "hit_by": ["beside"], "most_hits": len(files)}
        found = self.findings(level("a"), obstacles=[box],
                              look={f"box.{hits}": {"art": name} for hits, name in enumerate(files, 1)})
        wanted = [(name, said) for name, (_, said) in files.items() if said]
        self.assertEqual([each["code"] for each in found], ["art-unusable"] * len(wanted))
        for each, (name, said) in zip(found, wanted):
            self.assertIn(name, each["message"])
            self.assertIn(said, each["message"])

    def test_the_report_and_the_picture_hold_each_file_once(self):
        colors = {"red": "ff0001", "ice.2": "ff0002", "board.floor": "ff0003", "board.background": "ff0004"}
        for word, color in colors.items():
            self.write(f"levels/{word}.png", png(color))
        self.write("levels/vast.png", png("ff0005", claimed=60000))
        look = {word: {"art": f"{word}.png", "title": "<Fig>"} for word in colors} | {"blue": {"art": "vast.png"}}
        board = {"terrain": layer(), "pieces": layer(A6="I2", B6="r", C6="b", D6="I2")}
        self.library(level("a", board=board), level("b", board=board, seed=2), format=2, look=look)
        report = self.tool("report", "levels", "--no-sim").stdout
        self.assertIn("collect 14 &lt;Fig&gt;", report)
        stock = base64.b64encode((SOURCE / "data/art/piece-blue.svg").read_bytes()).decode()
        for page in report, self.tool("export", "levels/a.json", "--format", "svg").stdout:
            for color in colors.values():
                self.assertEqual(page.count("data:image/png;base64," + base64.b64encode(png(color)).decode()), 1)
            self.assertEqual(page.count("data:image/png"), len(colors))
            self.assertIn(stock, page)


if __name__ == "__main__":
    main()
