"""Slide, tilt and merge through every command."""

import csv
import io
import json

from harness import FEW, SOURCE, Case, codes, layer, level, main

STARTER = SOURCE / "data/starter"


def merging(name, tier=2, row="P1 P1 -  -", **changes):
    return level(name, **{"rules": "merge", "drops": {"plant": 1}, "spawners": [{"cell": "A2"}],
                          "board": {"terrain": [". . . ."] * 2, "pieces": [row, "- - - -"]},
                          "objectives": [{"type": "order", "target": "plant", "tier": tier, "count": 1}], **changes})


class RuleSets(Case):
    def test_new_levels_are_sound_and_tunable(self):
        for rules in ["slide", "tilt", "merge"]:
            self.tool("new", f"{rules}.json", "--rules", rules)
            self.assertEqual(json.loads(self.read(f"{rules}.json"))["rules"], rules)
        self.assertEqual(codes(self.json("check", "--no-sim")), [])
        self.tool("tune", "--write")
        self.assertEqual(self.json("check")["errors"], 0)

    def test_greedy_is_twenty_points_above_random_on_the_starter_levels(self):
        rules = {path: json.loads(path.read_text()).get("rules") for path in STARTER.glob("[0-9]*.json")}
        for name in ["tap", "slide", "tilt", "merge"]:
            paths = [path for path in rules if rules[path] == name]
            random, greedy = ([each for each in self.json("simulate", *paths, "--bot", bot, "--games", "200")["levels"]
                               if not each["endless"]] for bot in ["random", "greedy"])
            self.assertGreaterEqual(len(greedy), 3)
            for worse, better in zip(random, greedy):
                self.assertGreaterEqual(better["pass_rate"] - worse["pass_rate"], 0.2, better["id"])

    def test_an_endless_level_has_no_pass_rate(self):
        self.write("a.json", (STARTER / "48-hourglass.json").read_text())
        figures = self.json("simulate", *FEW)["levels"][0]
        self.assertTrue(figures["endless"])
        self.assertEqual(sum(figures["moves_survived"]["bins"]), 40)
        self.assertEqual(next(csv.DictReader(io.StringIO(self.tool("table", *FEW).stdout)))["pass_rate"], "")
        self.assertIn("Median moves survived", self.tool("report", *FEW).stdout)
        self.assertEqual(codes(self.json("check", *FEW)), [])

    def test_what_the_rules_cannot_use_is_reported(self):
        self.write("a.json", level("a", board={"terrain": layer(), "pieces": layer(A1="P1")}))
        self.assertEqual(codes(self.json("check", "--no-sim", status=1)), ["rules-unsupported"])

    def test_a_merge_keeps_ids_and_fills_the_order(self):
        self.write("a.json", merging("a"))
        moved, merged = self.json("play", "a.json", "--moves", "A1-D1 B1-D1")["turns"]
        self.assertEqual([(each["from"], each["to"], each["id"]) for each in moved["shifted"]], [("A1", "D1", 1)])
        self.assertEqual([each["thing"] for each in merged["beats"][0]["merged"]], ["P2"])
        self.assertEqual(merged["state"]["status"], "won")

    def test_each_way_for_an_order_to_be_impossible(self):
        narrow = {"terrain": [". . ."], "pieces": ["- - -"]}
        for said, content in [("generator", merging("a", 3, drops={"tool": 1})),
                              ("top", merging("a", 6)),
                              ("cells", merging("a", 4, board=narrow, spawners=[{"cell": "A1"}], budget={"moves": 99})),
                              ("moves", merging("a", 5))]:
            self.write("a.json", content)
            found = self.json("check", "--no-sim", status=1)
            self.assertEqual(codes(found), ["order-impossible"], said)
            self.assertIn(said, found["diagnostics"][0]["message"])

    def test_the_budget_counts_every_order_the_pace_and_the_end_of_a_queue(self):
        def orders(*tiers):
            return [{"type": "order", "target": "plant", "tier": tier, "count": 1} for tier in tiers]
        for content in [merging("a", objectives=orders(3, 4), row="- - - -", budget={"moves": 21}),
                        merging("a", 4, spawners=[{"cell": "A2", "every": 10}], budget={"moves": 30}),
                        merging("a", 4, spawners=[{"cell": "A2", "queue": "P1 P1", "drops": {"tool": 1}}])]:
            self.write("a.json", content)
            self.assertEqual(codes(self.json("check", "--no-sim", status=1)), ["order-impossible"])
        self.write("a.json", merging("a", objectives=orders(3, 4), row="- - - -", budget={"moves": 22}))
        self.assertEqual(codes(self.json("check", "--no-sim")), [])

    def test_a_generator_rescues_again_when_its_thing_is_delivered(self):
        self.write("a.json", merging("a", spawners=[{"cell": "A2", "every": 9, "tier": 2}],
                                     objectives=[{"type": "order", "target": "plant", "tier": 2, "count": 4}]))
        self.assertEqual(self.json("play", "a.json", "--moves", "A1-B1")["turns"][0]["state"]["status"], "won")

    def test_tune_leaves_an_endless_level_alone(self):
        self.write("a.json", (STARTER / "48-hourglass.json").read_text())
        before = self.snapshot()
        for goal in [("--slack", "1.3"), ("--rating", "normal")]:
            self.assertEqual(self.json("tune", *goal, "--write")["levels"][0]["status"], "no_budget")
        self.assertEqual(self.snapshot(), before)

    def test_diff_names_tiers_and_forced_moves(self):
        self.write("a.json", merging("a"))
        self.write("b.json", merging("a", row="P1 T2 - -", tutorial=[{"move": "A2"}]))
        said = self.tool("diff", "a.json", "b.json", "--no-sim").stdout
        self.assertIn("hammer", said)
        self.assertIn("forced move 1: – → A2", said)


if __name__ == "__main__":
    main()
