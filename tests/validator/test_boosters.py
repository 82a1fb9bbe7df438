"""Boosters, continuing and loadouts, as `play` and `simulate` take them."""

import json

from harness import FEW, Case, layer, level, main, sealed


def tokens(state):
    return " ".join(state["board"]["pieces"]).split()


class Boosters(Case):
    def test_a_hammer_hits_one_cell_and_costs_no_move(self):
        self.write("a.json", level("a", board={"terrain": layer(), "under": layer(C6="J2", D6="J2")}))
        game = self.json("play", "a.json", "--moves", "hammer:C6")
        first = game["turns"][0]["beats"][0]
        self.assertEqual(first["cleared"], ["C6"])
        self.assertEqual(first["board"]["under"][5].split()[2:4], ["J1", "J2"])
        self.assertEqual(game["turns"][0]["state"]["remaining"], game["opening"]["remaining"])

    def test_none_is_a_legal_move(self):
        self.write("a.json", level("a"))
        legal = self.json("play", "a.json", "--moves", "")["opening"]["legal_moves"]
        self.assertTrue(legal)
        self.assertFalse([move for move in legal if ":" in move or move == "shuffle"])

    def test_more_moves_go_on_from_the_board_that_was_lost(self):
        self.write("a.json", level("a", budget={"moves": 2}, objectives=[{"type": "score", "count": 90000}]))
        lost = self.json("play", "a.json", "--bot", "greedy")["turns"]
        moves = " ".join(turn["move"] for turn in lost)
        self.assertEqual(lost[-1]["state"]["status"], "lost")
        state = self.json("play", "a.json", "--moves", moves + " more:5")["turns"][-1]["state"]
        self.assertEqual((state["status"], state["board"]), ("playing", lost[-1]["state"]["board"]))
        self.assertIn("illegal", self.json("play", "a.json", "--moves", "more:5", status=1))

    def test_a_replay_holds_them(self):
        self.write("a.json", level("a"))
        self.tool("play", "a.json", "--loadout", "bomb", "--moves", "shuffle row:A2", "--save-replay", "game.json")
        moves = [turn["move"] for turn in json.loads(self.read("game.json"))["turns"]]
        self.assertEqual(moves, ["load:bomb", "shuffle", "row:A2"])
        self.assertIsNone(self.json("play", "a.json", "--verify", "game.json")["difference"])


class Loadouts(Case):
    def test_it_puts_the_specials_on_the_board(self):
        self.write("a.json", level("a"))
        board = tokens(self.json("play", "a.json", "--loadout", "line,bomb,rainbow")["turns"][-1]["state"])
        self.assertEqual(sorted(token[-1].replace("|", "-") for token in board if not token.isalpha()), ["*", "-", "@"])

    def test_the_pass_rate_is_the_loaded_one_beside_the_plain_one(self):
        wanted = [{"type": "collect", "target": "red", "count": 20}]
        self.write("a.json", level("a", budget={"moves": 5}, objectives=wanted))
        plain = self.json("simulate", "a.json", "--games", "200")["levels"][0]
        loaded = self.json("simulate", "a.json", "--games", "200", "--loadout", "rainbow,rainbow,bomb")["levels"][0]
        self.assertEqual(loaded["pass_rate_without_loadout"], plain["pass_rate"])
        self.assertGreater(loaded["pass_rate"], plain["pass_rate"] + 0.1)
        self.assertEqual(loaded["loadout"], ["rainbow", "rainbow", "bomb"])
        self.assertNotIn("pass_rate_without_loadout", plain)

    def test_a_loaded_game_can_be_played_again(self):
        self.write("a.json", level("a", budget={"moves": 4}))
        games = self.json("simulate", "a.json", "--games", "6", "--loadout", "bomb", "--each-game")["levels"][0]
        for game in games["each_game"]:
            again = self.json("play", "a.json", "--game", str(game["seed"]), "--loadout", "bomb")
            self.assertEqual(again["turns"][-1]["state"]["status"] == "won", game["won"])

    def test_it_needs_no_setting(self):
        self.write("a.json", level("a", options={"specials": []}))
        figures = self.json("simulate", "a.json", *FEW, "--loadout", "homing")["levels"][0]
        self.assertEqual(figures["loadout"], ["homing"])

    def test_no_check_counts_on_it(self):
        self.write("a.json", sealed("a"))
        self.assertIn("target-unreachable", self.tool("simulate", "a.json", *FEW, "--loadout", "line", status=1).stderr)

    def test_an_unknown_special_is_refused_with_the_known_ones(self):
        self.write("a.json", level("a"))
        said = self.refused("simulate", "a.json", "--loadout", "line,bmob")
        self.assertIn("bmob", said)
        self.assertIn("bomb", said)


if __name__ == "__main__":
    main()
