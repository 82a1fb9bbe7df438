"""Drafting levels for a brief."""

import json
import unittest

from harness import SAMPLED, Case, codes, layer, level, main

SMALL = ("--size", "7x7", "--moves", "12")
LEVER = {"name": "lever", "symbol": "Lv", "layer": "pieces", "hit_by": ["beside"], "permanent": True,
         "rules": [{"on": "hit", "do": [{"effect": "hits", "by": -1, "area": "board", "of": "iron door"}]}]}
DOOR = {"name": "iron door", "symbol": "Do", "layer": "pieces", "most_hits": 6, "hit_by": []}


def rows(found, name):
    return [[token[0] for token in row.split()] for row in found["board"][name]]


class Generate(Case):
    def draft(self, folder, *words, **options):
        report = self.json("generate", folder, *words, **options)
        return report, [json.loads(self.read(path)) for path in report["created"]]

    @unittest.skipIf(SAMPLED, "it needs many games")
    def test_drafts_in_a_repository_are_numbered_one_after_another(self):
        self.library(level("a"))
        self.commit()
        _, drafts = self.draft("levels", "--count", "2", *SMALL)
        self.assertEqual([found["id"].rpartition("-")[0] for found in drafts], ["level-2", "level-3"])

    @unittest.skipIf(SAMPLED, "it needs many games")
    def test_drafts_meet_the_brief_on_other_seeds_and_pass_every_check(self):
        self.library(level("a"))
        report, drafts = self.draft("levels", "--count", "2", "--with", "jelly, ice", "--target", "45%", *SMALL)
        self.assertEqual((report["changed"], report["unmet"]), (["levels/gemwright.json"], None))
        self.assertEqual(json.loads(self.read("levels/gemwright.json"))["chapters"][0]["levels"],
                         ["a", "level-2", "level-3"])
        self.assertNotEqual(rows(drafts[0], "under"), rows(drafts[1], "under"))
        for found in drafts:
            self.assertEqual((found.pop("draft"), found["budget"], found["expected_pass_rate"]),
                             (True, {"moves": 12}, 0.45))
            self.assertIn({"type": "clear", "target": "jelly"}, found["objectives"])
            for name, symbol in ("under", "J"), ("pieces", "I"):
                drawn = rows(found, name)
                self.assertIn(symbol, sum(drawn, []))
                self.assertIn([row[::-1] for row in drawn], (drawn, drawn[::-1]))
            self.write(f"alone/{found['id']}.json", found)
        self.assertEqual(codes(self.json("check", "alone")), [])
        for figures in self.json("simulate", "alone", "--seed", "99")["levels"]:
            self.assertAlmostEqual(figures["pass_rate"], 0.45, delta=0.07)
            self.assertGreaterEqual(figures["legal_moves"], 8)
            self.assertLessEqual(figures["shuffles_per_move"], 0.02)

    @unittest.skipIf(SAMPLED, "it needs many games")
    def test_the_seed_decides_and_the_threads_do_not(self):
        brief = ("--count", "2", "--with", "Crate", *SMALL)
        first = self.draft("one", *brief, "--seed", "5", "-j1")[1]
        self.assertEqual(self.draft("two", *brief, "--seed", "5", "-j3")[1], first)
        again = self.draft("one", "--with", "crate", *SMALL, "--seed", "5")[1]
        self.assertNotIn(again[0]["board"], [found["board"] for found in first])

    @unittest.skipIf(SAMPLED, "it needs many games")
    def test_a_studio_s_own_mechanic_brings_what_it_works_on(self):
        self.write("levels/gemwright.json", {"format": 2, "obstacles": [LEVER, DOOR]})
        for name in "lever", "iron door":
            found = self.draft("levels", "--with", name, *SMALL)[1][0]
            self.assertIn({"type": "clear", "target": "iron door"}, found["objectives"])
            self.assertLessEqual({"L", "D"}, set(sum(rows(found, "pieces"), [])))

    def test_every_named_color_is_collected_and_a_missing_property_is_no_obstacle(self):
        coins = {"type": "number", "name": "coins", "required": True}
        self.write("levels/gemwright.json", {"format": 2, "level_properties": [coins]})
        found = self.draft("levels", "--with", "white,cyan", *SMALL)[1][0]
        self.assertEqual([objective["target"] for objective in found["objectives"]], ["white", "cyan"])

    def test_like_takes_all_that_is_not_given(self):
        model = level("model", board={"terrain": layer(), "over": layer(C3="C1")}, budget={"moves": 11},
                      expected="easy", drops=dict.fromkeys(["red", "cyan", "white", "blue"], 1),
                      options={"specials": ["line"]})
        self.library(model)
        found = self.draft("levels", "--like", "model", "--moves", "9")[1][0]
        self.assertEqual((found["budget"], found["expected"], found["options"]),
                         ({"moves": 9}, "easy", model["options"]))
        self.assertEqual((set(found["drops"]), len(found["board"]["terrain"])), (set(model["drops"]), 6))
        self.assertIn("C", sum(rows(found, "over"), []))

    @unittest.skipIf(SAMPLED, "it needs many games")
    def test_a_brief_that_cannot_be_met_writes_nothing_and_names_the_nearest(self):
        self.write("levels/gemwright.json", {"format": 1, "simulation": {"games": 100}})
        before = self.snapshot()
        report = self.json("generate", "levels", "--with", "stone", "--moves", "1", "--target", "0.9", "--size", "7x7",
                           status=1)
        self.assertIn("too hard", report["unmet"])
        self.assertLess(report["nearest"]["pass_rate"], 0.8)
        self.assertEqual((report["created"], self.snapshot()), ([], before))

    def test_wrong_calls(self):
        self.write("a.json", level("a"))
        self.write("b.json", level("b", board={"terrain": layer(), "over": layer(C3="C1")}))
        for words, said in (
            (("--with", "jely"), "did you mean “jelly”"),
            (("--with", "cannon"), "gemwright gallery cannon --output"),
            (("--with", "portals", "--rules", "tilt"), "these rules cannot have “portals”"),
            (("--like", "b.json", "--rules", "merge"), "mechanics that these rules lack"),
            (("--count", "501"), "500"),
            (("--size", "17x9"), "up to 16"),
        ):
            self.assertIn(said, self.refused("generate", ".", *words))
        self.assertIn("--like", self.refused("generate", "a.json"))


if __name__ == "__main__":
    main()
