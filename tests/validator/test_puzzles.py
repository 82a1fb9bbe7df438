"""Levels without luck, their search, and tutorials."""

import json

from harness import FEW, SOURCE, Case, codes, level, main

# Its only move, A2-B2, lines up three reds. What then drops never matches, and leaves no move.
ONE_MOVE = {"terrain": [". . ."] * 3, "pieces": ["r g b", "y r p", "r o c"]}
QUEUES = [{"cell": f"{column}1", "queue": "w y b", "repeat": True} for column in "ABC"]


def puzzle(name, reds, **changes):
    return level(name, **{"board": ONE_MOVE, "spawners": QUEUES, "budget": {"moves": 3},
                          "options": {"on_stuck": "lose"},
                          "objectives": [{"type": "collect", "target": "red", "count": reds}], **changes})


def tutorial(name, *moves, **changes):
    pieces = [". . . . . ."] * 2 + [". . r . . .", ". r b r . ."] + [". . . . . ."] * 2
    return level(name, board={"terrain": [". . . . . ."] * 6, "pieces": pieces},
                 tutorial=[{"move": move, "text": "step"} for move in moves], **changes)


class Solve(Case):
    def test_a_win_is_proved_shortest_and_stored(self):
        self.write("a.json", puzzle("a", 3))
        found = self.json("solve", "a.json", "--save-proof")
        self.assertEqual((found["result"], found["moves"], found["shortest"], found["chance"]),
                         ("won", ["A2-B2"], True, []))
        self.assertEqual([(each["moves"], each["win_rate"]) for each in found["openings"]], [(["A2-B2"], 1)])
        self.assertEqual(json.loads(self.read("a.json"))["proof"]["moves"], "A2-B2")

    def test_no_win_is_proved_and_check_reports_it(self):
        self.write("a.json", puzzle("a", 1, objectives=[{"type": "score", "count": 61}]))
        self.assertEqual(self.json("solve", "a.json", status=1)["result"], "none")
        found = codes(self.json("check", *FEW, status=1))
        self.assertIn("unsolvable", found)
        self.assertNotIn("never-won", found)

    def test_a_timed_level_is_never_called_unsolvable(self):
        self.write("a.json", puzzle("a", 1, objectives=[{"type": "score", "count": 61}], budget={"seconds": 4}))
        self.assertNotIn("unsolvable", codes(self.json("check", *FEW, status=1)))

    def test_a_bound_that_runs_out_proves_nothing(self):
        self.write("a.json", level("a", objectives=[{"type": "collect", "target": "red", "count": 900}]))
        found = self.json("solve", "a.json", "--positions", "500", "--games", "5")
        self.assertEqual((found["result"], found["moves"], found["chance"][:2]), ("unknown", [], ["opening", "drops"]))

    def test_the_moves_win_the_seed_that_was_searched(self):
        self.write("a.json", level("a"))
        found = self.json("solve", "a.json", "--seed", "12", "--positions", "20000", "--games", "5")
        game = self.json("play", "a.json", "--seed", "12", "--moves", " ".join(found["moves"]))
        self.assertEqual(game["turns"][-1]["state"]["status"], "won")

    def test_a_trap(self):
        self.write("a.json", (SOURCE / "data/starter/43-turnstile.json").read_text())
        found = self.json("solve", "a.json", "--positions", "50000", *FEW)
        self.assertEqual([each["moves"] for each in found["openings"] if each["trap"]], [["B1-B3"]])
        tulip = json.loads((SOURCE / "data/starter/02-tulip.json").read_text())
        self.write("a.json", {**tulip, "seed": 15, "randomness": "fixed"})
        traps = self.json("check", "--select", "opening-trap", *FEW)["diagnostics"]
        self.assertEqual([each["cells"] for each in traps], [["D7", "E7"]])


class Figures(Case):
    def test_the_bot_does_not_replay_one_game(self):
        tulip = json.loads((SOURCE / "data/starter/02-tulip.json").read_text())
        self.library(*[{**tulip, "id": f"seed-{seed}", "seed": seed, "randomness": "fixed"} for seed in range(8)])
        rates = [each["pass_rate"] for each in self.json("simulate", "--games", "200")["levels"]]
        self.assertTrue(all(.3 < rate < 1 for rate in rates), rates)

    def test_games_that_are_the_same_count_once_in_the_interval(self):
        self.library(puzzle("small", 3))
        figures, = self.json("simulate", "--games", "1000")["levels"]
        low, high = figures["pass_rate_interval"]
        self.assertGreater(high - low, .3)


class Tutorials(Case):
    def test_a_move_on_fixed_pieces_is_proved_and_forced(self):
        self.write("a.json", tutorial("a", "C3-C4"))
        self.assertEqual(codes(self.json("check", "--no-sim")), [])
        self.assertEqual(self.json("play", "a.json")["opening"]["legal_moves"], ["C3-C4"])
        for bot in ["random", "greedy", "expert"]:
            self.assertEqual(self.json("play", "a.json", "--bot", bot)["turns"][0]["move"], "C3-C4")
        self.assertIn("the tutorial asks for C3-C4", self.tool("play", "a.json", "--moves", "A1-A2", status=1).stderr)

    def test_a_move_on_dealt_pieces_is_illegal_on_some_deal(self):
        self.write("a.json", tutorial("a", "C3-C4", "E5-E6"))
        self.assertEqual(codes(self.json("check", "--no-sim", status=1)), ["tutorial-illegal"])

    def test_without_luck_any_legal_moves_are_proved(self):
        self.write("a.json", level("a", randomness="fixed"))
        moves = [turn["move"] for turn in self.json("play", "a.json", "--bot", "random")["turns"][:3]]
        self.write("a.json", level("a", randomness="fixed", tutorial=[{"move": move} for move in moves]))
        self.assertEqual(codes(self.json("check", "--no-sim")), [])

    def test_a_forced_slide_can_be_made_from_any_cell_of_its_stretch(self):
        self.write("a.json", level("a", rules="slide", tutorial=[{"move": "A2-C2"}]))
        self.assertEqual(self.json("play", "a.json", "--moves", "F2-B2")["turns"][0]["state"],
                         self.json("play", "a.json", "--moves", "A2-C2")["turns"][0]["state"])
        self.tool("play", "a.json", "--moves", "A2-D2", status=1)

    def test_tune_never_spoils_a_tutorial(self):
        hard = level("a", randomness="fixed_opening", objectives=[{"type": "collect", "target": "red", "count": 150}])
        self.write("a.json", hard)
        self.write("a.json", hard | {"tutorial": [{"move": self.json("play", "a.json")["opening"]["legal_moves"][0]}]})
        self.assertEqual(self.json("tune", "--write", *FEW)["levels"][0]["status"], "changed")
        self.assertEqual(codes(self.json("check", "--no-sim")), [])


if __name__ == "__main__":
    main()
