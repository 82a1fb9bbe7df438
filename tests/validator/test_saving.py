"""What a save keeps: a file's group, every character, and a tidy folder. And what files are warned of."""

import fcntl
import json
import os
import shutil
import struct
import unittest

from harness import TOOL, Case, codes, level, main

OWNER, COLLEAGUE, TEAM = 2001, 2002, 3001


@unittest.skipUnless(os.geteuid() == 0, "only root can act as several users")
class SharedFolder(Case):
    def format_as(self, user, *groups):
        """Returns who has the file afterwards."""
        path = self.write("levels/a.json", level("a"))
        for each, mode in [(path, 0o664), (path.parent, 0o775), (self.folder, 0o755)]:
            os.chown(each, OWNER, TEAM)
            each.chmod(mode)
        self.command(shutil.copy(TOOL, self.folder), "fmt", "levels", user=user, group=user, extra_groups=groups,
                     umask=0o077)
        self.tool("fmt", "--check", "levels")
        self.assertEqual(os.listdir(path.parent), ["a.json"])
        return path.stat().st_uid, path.stat().st_gid, path.stat().st_mode & 0o7777

    def test_the_group_and_the_mode_stay(self):
        self.assertEqual(self.format_as(COLLEAGUE, TEAM), (COLLEAGUE, TEAM, 0o664))
        self.assertEqual(self.format_as(0), (OWNER, TEAM, 0o664))
        self.assertEqual(self.format_as(OWNER), (OWNER, TEAM, 0o664))

    def test_an_access_list_stays(self):
        path, name = self.write("a.json", level("a")), "system.posix_acl_access"
        entries = [(1, 6, -1), (2, 6, COLLEAGUE), (4, 4, -1), (16, 6, -1), (32, 4, -1)]
        access = struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *entry) for entry in entries)
        try:
            os.setxattr(path, name, access)
        except OSError:
            self.skipTest("the file system has no access lists")
        self.assertEqual(self.json("fmt")["changed"], ["a.json"])
        self.assertEqual(os.getxattr(path, name), access)


class Leftovers(Case):
    def test_the_next_run_removes_them_and_nothing_else(self):
        self.library(level("3"))
        whole = self.read("levels/3.json")
        theirs = {f"3.json.{ending}": whole for ending in ("BACKUP", "OLD001", "260101", "1MAR26", "V2HARD", "a1b2c3")}
        for name, content in {**theirs, "4.json.4JJY03": whole, "a.txt": "", "a.txt.4JJY03": ""}.items():
            self.write(f"levels/{name}", content)
        self.write("t.csv", "id,budget\n3,10\n")
        before = self.snapshot()
        for words in (["check", "levels", "--no-sim"], ["table", "levels/3.json", "--apply", "t.csv"]):
            for name, content in {".gemwright-saving-A1B2C3": "{", "3.json.4JJY03": whole, "3.json.QWERTZ": "",
                                  "gemwright.json.KKJJY3": bytes(300)}.items():
                self.write(f"levels/{name}", content)
            self.tool(*words)
            self.assertEqual(self.snapshot(), before)

    def test_a_save_that_is_under_way_is_left_alone(self):
        self.library(level("a"))
        path = self.write("out/.gemwright-saving-A1B2C3", "{")
        with path.open() as held:
            fcntl.flock(held, fcntl.LOCK_EX)
            self.tool("export", "levels", "--output", "out/all.json")
            self.assertTrue(path.exists())
        self.tool("export", "levels", "--output", "out/all.json")
        self.assertEqual(os.listdir(path.parent), ["all.json"])


class Characters(Case):
    ODD = "a\0b \U0010f7ff\U0010f800\U0010fffd\U0010ffff \ufdd0\ufdd00000 \ud800"

    def test_the_same_ones_come_out(self):
        odd = self.ODD
        for escaped in (True, False):
            text = json.dumps(level("a", name=odd, properties={odd: odd}), ensure_ascii=escaped)
            self.write("a.json", text.replace("\ud800", "\\ud800"))
            self.write("gemwright.json", json.dumps({"format": 1, "name": odd,
                                                     "chapters": [{"name": odd, "levels": ["a"]}]}))
            self.tool("fmt")
            self.assertEqual(json.loads(self.read("a.json")), level("a", name=odd, properties={odd: odd}))
            self.assertEqual(json.loads(self.read("gemwright.json"))["name"], odd)
        exported = self.json("export")
        one, = exported["levels"]
        self.assertEqual((exported["name"], one["name"], one["chapter"], json.loads(one["properties"])),
                         (odd, odd, odd, {odd: odd}))
        self.assertEqual(self.json("table", "--no-sim")["levels"][0]["name"], odd)
        self.assertIn(odd.replace("\0", " ").replace("\ud800", "\ufffd"), self.tool("table", "--no-sim").stdout)
        self.assertIn("a\\u0000b \U0010f7ff", self.tool("report", "--no-sim").stdout)
        self.assertIn("<title>a b \U0010f7ff", self.tool("export", "a.json", "--format", "svg").stdout)

    def test_reports_in_json_have_them(self):
        self.write("a.json", level("a", objectives=[{"type": "clear", "target": "box"}]))
        self.write("gemwright.json", {"format": 1, "obstacles": [
            {"name": "box", "symbol": "Bx", "layer": "pieces", "hit_by": ["beside"], "art": "a\0\U0010f800.svg"}]})
        found = self.json("check", "--no-sim", "--select", "art-unusable")["diagnostics"]
        self.assertIn("a\0\U0010f800.svg", found[0]["message"])


class Warnings(Case):
    def test_what_strict_parsers_refuse(self):
        head = json.dumps(level("a"))[:-1] + ',\n"properties": '
        for value, column in [('{"a": "b\tc\t"}', 23), ('{"a\t": 1}', 18), ('{"a": "\\ud83d"}', 22),
                              ('{"a": "\\ude00"}', 22), ('{"a": -1e999}', 21), ('{"a": 1,}', 22), ('{\xa0}', 16)]:
            self.write("a.json", head + value + "}")
            found, = self.json("check", "--no-sim")["diagnostics"]
            self.assertEqual((found["code"], found["line"], found["column"]), ("json-nonstandard", 2, column), value)
            self.tool("fmt")
            self.assertEqual(codes(self.json("check", "--no-sim")) == [], "gemwright fmt" in found["help"], value)
        self.write("a.json", head + '{"a": "\\t\\ud83d\\ude00\\u0000\x7f", "b": 1e308}}')
        self.assertEqual(codes(self.json("check", "--no-sim")), [])

    def test_art_that_cannot_be_used(self):
        svg = '<svg xmlns="http://www.w3.org/2000/svg"><g/></svg>\n'
        drawn = '<?xml version="1.0"?>\n<!-- <b> -->\n<!DOCTYPE svg PUBLIC "a" "b" [<!ENTITY c "d">]>\n' + svg
        for name, content in {"levels/art/ok.svg": drawn, "other.svg": svg, "levels/a.png": b"\x89PNG\0",
                              "levels/page.svg": f"<html>{svg}</html>", "levels/cut.svg": svg[:-5]}.items():
            self.write(name, content)
        for link, target in {"out.svg": "../other.svg", "up": "..", "in.svg": "art/ok.svg"}.items():
            os.symlink(target, self.folder / "levels" / link)
        cases = {"art/ok.svg": None, "art\\ok.svg": None, "in.svg": None, "gone.svg": "no file", "art": "regular file",
                 "out.svg": "leads out", "up/other.svg": "leads out", "a.png": "PNG", "page.svg": "nor an SVG",
                 "cut.svg": "cut short"}
        for art, said in cases.items():
            self.library(level("a"), format=2,
                         obstacles=[{"name": "ice", "art": art, "stages": [{"name": "whole", "art": art}]}],
                         items=[{"name": "key", "symbol": "Ky", "art": art}],
                         collectibles=[{"name": "dust", "art": art}],
                         chains=[{"name": "wood", "symbol": "Wd", "tiers": [{"name": "Log", "art": art}]}])
            report = self.json("check", "levels", "--no-sim")
            self.assertEqual(codes(report), ["art-unusable"] * 5 if said else [], art)
            for found in report["diagnostics"]:
                self.assertIn(said, found["message"])
                self.assertIn(art, self.read(found["file"]).splitlines()[found["line"] - 1])


if __name__ == "__main__":
    main()
