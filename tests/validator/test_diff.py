"""`diff`."""

import json

from harness import FEW, Case, layer, level, main, sealed
from readers import markdown

ICE = {"terrain": layer(), "pieces": layer(C4="I1", D4="I1", E4="I1")}


class Diff(Case):
    def compare(self, old, new, *words, **options):
        self.write("old.json", old)
        self.write("new.json", new)
        levels = self.json("diff", "old.json", "new.json", *words, **options)["levels"]
        return levels[0] if levels else None

    def said(self, old, new):
        compared = self.compare(level("a", **old), level("a", **new), "--no-sim", status=None)
        return [change["message"] for change in compared["changes"]]

    def test_changes_in_a_designers_words(self):
        def board(**layers):
            return {"board": {"terrain": layer(), **layers}}

        for old, new, said in [
            ({"budget": {"moves": 24}}, {"budget": {"moves": 22}, "board": ICE},
             ["moves 24 → 22", "ice added at C4–E4"]),
            ({}, {"budget": {"seconds": 60}}, ["10 moves → 60 seconds"]),
            ({"board": ICE}, board(pieces=layer(C4="I3", A1="r*", F1="$")),
             ["red bomb added at A1", "item added at F1", "ice → ice (3 hits) at C4", "ice removed from D4–E4"]),
            ({}, board(terrain=layer(A5="_", B5="_", A6="_", B6="_", F6="_"), gravity=layer(C1="<")),
             ["hole added at A5–B6, F6", "leftward gravity added at C1"]),
            ({}, {"board": {"terrain": layer()[:5]}}, ["size 6×6 → 6×5"]),
            ({}, {"objectives": [{"type": "score", "count": 9}, {"type": "collect", "target": "red", "count": 20}]},
             ["collect 14 red → collect 20 red", "objective added: score 9 points"]),
            ({}, {"drops": {"red": 0.5, "yellow": 1, "green": 1, "blue": 1, "crate": 2}},
             ["weight of red 1 → 0.5", "purple no longer drops", "crate now drops, with weight 2"]),
            ({"portals": [{"from": "A3", "to": "B4"}]}, {"fences": ["A1-B1"], "exits": ["C6"]},
             ["portal from A3 to B4 removed", "fence added to the right of A1",
              "items leave only by the listed exits", "exit added at C6"]),
            ({}, {"spawners": [{"cell": "B1", "queue": "r g"}]},
             ["spawner added at B1", 'spawner at B1: queue set to "r g"']),
            ({}, {"options": {"diagonal": False}}, ["options diagonal true → false"]),
            ({"name": "Old", "properties": {"music": 1}}, {"expected": "hard", "properties": {"music": 2}, "x": 1},
             ['name is no longer "Old"', 'expected "normal" → "hard"', "properties music 1 → 2", "x set to 1"]),
        ]:
            self.assertEqual(self.said(old, new), said)

    def test_spelling_is_no_change(self):
        respelled = level("a", budget={"moves": "10"}, expected="Normal", options={"diagonal": True}, notes=None)
        self.assertIsNone(self.compare(level("a"), json.dumps(respelled, sort_keys=True)))

    def test_a_loose_old_file_takes_the_library_of_the_new(self):
        self.library(level("a"), options={"specials": []})
        self.write("copy.json", level("a"))
        self.assertEqual(self.json("diff", "copy.json", "levels/a.json")["levels"], [])

    def test_the_pass_rates_are_those_of_simulate(self):
        compared = self.compare(level("a"), level("a", budget={"moves": 5}), "--games", "100")
        old, new = (self.json("simulate", name, "--games", "100")["levels"][0] for name in ("old.json", "new.json"))
        self.assertEqual((compared["before"]["wins"], compared["after"]["wins"]), (old["wins"], new["wins"]))
        self.assertEqual(compared["pass_rate_change"], (new["wins"] - old["wins"]) / 100)
        self.assertTrue(compared["more_than_chance"])

    def test_both_sides_play_the_same_seeds_unless_the_seed_is_the_design(self):
        compared = self.compare(level("a"), level("a", seed=2), *FEW)
        self.assertEqual((compared["pass_rate_change"], compared["more_than_chance"]), (0, False))
        compared = self.compare(level("a", randomness="fixed"), level("a", randomness="fixed", seed=2), *FEW)
        self.assertEqual((compared["before"]["seed"], compared["after"]["seed"]), (1, 2))

    def test_a_small_change_in_few_games_may_be_chance(self):
        compared = self.compare(level("a"), level("a", budget={"moves": 11}), *FEW)
        self.assertGreater(compared["pass_rate_change"], 0)
        self.assertFalse(compared["more_than_chance"])

    def test_three_dials_get_a_remark(self):
        two = {"budget": {"moves": 9}, "board": ICE, "name": "No dial", "seed": 5}
        self.assertIsNone(self.compare(level("a"), level("a", **two), "--no-sim")["remark"])
        three = self.compare(level("a"), level("a", **two, options={"specials": []}), "--no-sim")
        self.assertIn("budget, obstacles, rules", three["remark"])

    def test_text_and_markdown_show_the_boards_side_by_side(self):
        self.compare(level("a"), level("a", board=ICE), "--no-sim")
        page = markdown(self.tool("diff", "old.json", "new.json", *FEW, "--format", "markdown").stdout)
        self.assertLessEqual({"table", "li", "pre"}, set(page.tags()))
        for text in (page.text, self.tool("diff", "old.json", "new.json", *FEW).stdout):
            self.assertRegex(text, r"4  \.  \. ›\. ›\. ›\.  \. +4  \.  \. ›I1›I1›I1 \.\n")
            self.assertRegex(text, r"greedy bot’s pass rate: [\d.]+% → [\d.]+%")

    def test_a_new_version_with_errors_shows_them(self):
        for new, code in [(sealed("a"), "target-unreachable"), ("{", "json-syntax")]:
            compared = self.compare(level("a"), new, *FEW, status=1)
            self.assertEqual([each["code"] for each in compared["diagnostics"]], [code])
            self.assertIsNone(compared["after"]["pass_rate"])
            for name in ("text", "markdown"):
                self.assertIn(code, self.tool("diff", "old.json", "new.json", *FEW, "--format", name, status=1).stdout)

    def rework(self, folder):
        self.library(level("same"), level("edited", seed=2), level("moved"), level("added"), folder=folder)
        (self.folder / folder / "moved.json").rename(self.folder / folder / "elsewhere.json")

    def assert_reworked(self, report):
        self.assertEqual([(each["status"], (each["after"] or each["before"])["id"]) for each in report["levels"]],
                         [("changed", "edited"), ("added", "added"), ("removed", "removed")])
        self.assertEqual((report["unchanged"], report["reordered"]), (2, True))

    def test_folders(self):
        self.library(*map(level, ["edited", "same", "moved", "removed"]), folder="old")
        self.rework("new")
        self.assert_reworked(self.json("diff", "old", "new", *FEW))
        self.assertEqual(self.tool("diff", "old", "old").stdout, "No level changed.\n")

    def test_since(self):
        self.library(*map(level, ["edited", "same", "moved", "removed"]), folder="my levels", exclude=["att*"])
        for other in ("my levels/attic/x.json", "my levels/.hidden/y.json"):
            self.write(other, level("other"))
        self.write("package.json", {"name": "theirs"})
        self.commit()
        self.git("rm", "-r", "my levels")
        self.rework("my levels")
        self.assert_reworked(self.json("diff", "--since", "HEAD", *FEW))
        self.assert_reworked(self.json("diff", "--since", "HEAD", "my levels/", *FEW))
        self.assert_reworked(self.json("diff", "--since", "HEAD", *FEW, cwd="my levels"))

    def test_a_change_to_the_library_shows_in_the_levels_that_it_reaches(self):
        levels = level("icy", board=ICE, options={"diagonal": True}), level("bare"), \
            level("own", options={"diagonal": True})
        ice = {"name": "ice", "symbol": "I", "class": "blocker", "layer": "pieces", "most_hits": 5, "hit_by": ["blast"]}
        self.library(*levels)
        self.commit()
        self.library(*levels, options={"diagonal": False}, obstacles=[ice])
        report = self.json("diff", "--since", "HEAD", "--no-sim")
        self.assertEqual([[change["message"] for change in each["changes"]] for each in report["levels"]],
                         [["the library changed how ice behaves"], ["options diagonal true → false"]])


if __name__ == "__main__":
    main()
