"""An exact aim, what the parts of a level cost, and edits that keep the budget."""

import json

from harness import Case, codes, layer, level, main

GAMES = ("--games", "200")
CORNERS = {cell: "J2" for cell in ("A1", "F1", "A6", "F6")}
MIDDLE = {cell: "J1" for cell in ("C3", "D3", "C4", "D4")}


def jelly(name="a", **changes):
    board = {"terrain": layer(), "under": layer(**CORNERS, **MIDDLE, B5="J2", E5="J2")}
    return level(name, **{"board": board, "objectives": [{"type": "clear", "target": "jelly"}],
                          "budget": {"moves": 14}, **changes})


class Aim(Case):
    def test_it_replaces_the_band_in_checks_and_tuning(self):
        self.write("a.json", level("a", format=2, expected_pass_rate=0.2))
        said = self.tool("check", "a.json").stdout
        self.assertRegex(said, "(?s)too easy for “20%”.*15–25%.*expected_pass_rate")
        self.assertEqual(self.json("simulate", "a.json")["review"][0]["band"], [0.15, 0.25])
        self.tool("tune", "a.json", "--write")
        self.assertEqual(codes(self.json("check", "a.json")), [])

    def test_a_target_is_stored_only_where_the_rating_would_object(self):
        for target, stored in ("0.65", None), ("30%", 0.3):
            self.write("a.json", level("a"))
            self.tool("tune", "a.json", "--target", target, "--write")
            written = json.loads(self.read("a.json"))
            self.assertEqual((written.get("expected_pass_rate"), written["format"]), (stored, 2 if stored else 1))

    def test_wrong_calls(self):
        self.write("a.json", level("a"))
        self.assertIn("0.55 or 55%", self.refused("tune", "a.json", "--target", "55"))
        self.assertIn("does not go with", self.refused("tune", "a.json", "--keep-budget", "--slack", "1.2"))


class Why(Case):
    def test_each_cost_is_that_of_the_level_without_the_part(self):
        self.write("a.json", jelly())
        whole = self.json("simulate", "a.json", "--why", *GAMES)["levels"][0]
        parts = {part["part"]: part for part in whole["why"]}
        corners = parts["jelly in the corners"]
        self.assertEqual(corners["cells"], ["A1", "F1", "B5", "E5", "A6", "F6"])
        self.assertGreater(corners["cost"], parts["jelly in the middle"]["cost"] + 0.3)

        self.write("a.json", jelly(board={"terrain": layer(), "under": layer(**MIDDLE)}))
        without = self.json("simulate", "a.json", *GAMES)["levels"][0]
        self.assertAlmostEqual(corners["cost"], without["pass_rate"] - whole["pass_rate"])


class Mend(Case):
    def mend(self, first, target, *words):
        self.write("a.json", first)
        found = self.json("tune", "a.json", "--keep-budget", "--target", str(target), "--write", *GAMES, *words)
        return found["levels"][0], json.loads(self.read("a.json"))

    def test_edits_keep_the_budget_the_symmetry_and_the_pins(self):
        first = jelly(format=2, pinned=["A1"], drops=dict.fromkeys(["red", "green", "blue", "yellow", "purple"], 10))
        report, mended = self.mend(first, 0.5, "--games", "1000")
        self.assertLess(report["pass_rate"], 0.3)
        self.assertGreater(len(report["proposals"]), 1)
        for proposal in report["proposals"]:
            self.assertEqual(proposal["budget"], report["budget"])
            self.assertNotIn("A1", proposal["cells"])
            self.assertEqual({"FEDCBA"["ABCDEF".index(cell[0])] + cell[1:] for cell in proposal["cells"]},
                             set(proposal["cells"]))
            self.assertTrue(all(7.5 <= weight <= 12.5 for weight in proposal["drops"].values()))
        self.assertEqual(mended["objectives"], first["objectives"])
        again = self.json("simulate", "a.json", "--seed", "77")["levels"][0]
        self.assertAlmostEqual(again["pass_rate"], 0.5, delta=0.1)

    def test_an_easy_level_gets_harder_and_threads_change_nothing(self):
        first = level("a", objectives=[{"type": "collect", "target": "red", "count": 12}], budget={"moves": 12})
        report, mended = self.mend(first, 0.55, "-j1")
        self.assertGreater(report["pass_rate"], 0.85)
        self.assertEqual(report["status"], "changed")
        self.assertLessEqual(mended["objectives"][0]["count"], 16)
        self.assertEqual(self.mend(first, 0.55, "-j3"), (report, mended))

    def test_a_level_that_few_seeds_can_deal(self):
        first = level("a", seed=5, board={"terrain": [" ".join("." * 7)] * 7},
                      drops={"red": 70, "green": 10, "blue": 10, "yellow": 10})
        self.assertIn(self.mend(first, 0.5, "--games", "20")[0]["status"], ("changed", "no_fit"))

    def test_a_wall_that_faces_a_hole_keeps_the_board_symmetrical(self):
        first = jelly(budget={"moves": 13})
        first["board"]["terrain"] = layer(A3="#", F3="_")
        cells = self.mend(first, 0.5)[0]["proposals"][0]["cells"]
        self.assertEqual({"FEDCBA"["ABCDEF".index(cell[0])] + cell[1:] for cell in cells}, set(cells) or None)

    def test_a_level_that_is_too_far_off_is_told_so_and_left_alone(self):
        first = level("a", objectives=[{"type": "collect", "target": "red", "count": 1}], budget={"moves": 30})
        report, mended = self.mend(first, 0.2)
        self.assertEqual((report["status"], mended), ("no_fit", first))


if __name__ == "__main__":
    main()
