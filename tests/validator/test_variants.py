"""Variants share their level's place, and `export` can choose them."""

import json

from harness import FEW, FLOOR, Case, codes, layer, level, main, sealed

ICE = {"terrain": FLOOR, "pieces": layer(C4="I1")}


def variant(of, name, /, make=level, **changes):
    return make(f"{of}.{name}", format=2, variant={"of": of, "name": name}, **changes)


class Variants(Case):
    def fill(self, *variants):
        self.library(level("z", name="First"), level("m", board=ICE))
        for each in variants:
            self.write(f"levels/{each['id']}.json", each)

    def exported(self, *words):
        shipped = json.loads(self.tool("export", "levels", *words).stdout)["levels"]
        return [(each["id"], each["name"], each["chapter"], each["budget"]) for each in shipped]

    def test_they_follow_their_level_and_do_not_count(self):
        self.fill(variant("z", "c"), variant("z", "b", board=ICE, expected="peak"))
        self.assertEqual(codes(self.json("check", "levels", "--no-sim")), [])
        rows = self.json("table", "levels", "--no-sim")["levels"]
        self.assertEqual([(row["id"], row["variant_of"], row["variant"]) for row in rows],
                         [("z", None, None), ("z.b", "z", "b"), ("z.c", "z", "c"), ("m", None, None)])
        curve = self.tool("simulate", "levels", *FEW).stdout.split("Difficulty curve")[1].split("└")[0]
        self.assertEqual(sum(map(curve.count, "●▲▼")), 2)

    def test_an_export_takes_one_only_when_asked(self):
        self.fill(variant("z", "b", name="Other", budget={"moves": 12}), variant("m", "c", sealed))
        self.assertEqual(self.exported(), [("z", "First", "One", 10), ("m", "", "One", 10)])
        self.assertEqual(self.exported("--variant", "B"), [("z", "First", "One", 12), ("m", "", "One", 10)])
        self.assertIn("levels/m.c.json:", self.tool("export", "levels", "--variant", "c", status=1).stderr)
        self.assertIn("use “b” or “c”", self.refused("export", "levels", "--variant", "d"))

    def test_a_games_own_files(self):
        self.library(level("a"))
        self.write("levels/a.b.json", variant("a", "b", budget={"moves": 77}))
        for words, holds in (((), False), (("--variant", "b"), True)):
            self.tool("export", "levels", "--to", "candy-kit", "--output", "game/", *words)
            written, = (self.folder / "game").iterdir()
            self.assertEqual("77" in written.read_text(), holds)
        self.write("levels/a.c.json", variant("a", "c", objectives=[{"type": "clear", "target": "jelly"}]))
        said = self.tool("export", "levels", "--to", "candy-kit", "--output", "game/", "--variant", "c", status=1)
        self.assertIn("levels/a.c.json:", said.stderr)

    def test_one_without_a_place(self):
        twin = {**variant("z", "b"), "id": "twin"}
        for variants, said in [([variant("zz", "b")], "this is a variant of “zz”, and no level has that id"),
                               ([variant("z", "b"), variant("z.b", "c")],
                                "this is a variant of “z.b”, which is a variant itself"),
                               ([variant("z", "b"), twin], "“z” has another variant called “b”"),
                               ([{**variant("z", "b"), "id": "m"}],
                                "a chapter lists “m”, which is a variant and has its level’s place")]:
            self.fill(*variants)
            found, = self.json("check", "levels", "--no-sim", status=1)["diagnostics"]
            self.assertEqual((found["code"], found["message"]), ("variant-misplaced", said))
            for each in variants:
                (self.folder / f"levels/{each['id']}.json").unlink()


if __name__ == "__main__":
    main()
