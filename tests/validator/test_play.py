"""`play`."""

from harness import Case, layer, level, main, sealed


def cells(rows):
    return {f"{'ABCDEF'[x]}{y + 1}": token for y, row in enumerate(rows) for x, token in enumerate(row.split())}


class Play(Case):
    def test_the_opening_alone(self):
        self.write("a.json", level("a"))
        game = self.json("play", "a.json")
        self.assertEqual((game["turns"], game["opening"]["status"]), ([], "playing"))
        self.assertIn(game["opening"]["legal_moves"][0], self.tool("play", "a.json").stdout)
        self.assertNotEqual(self.json("play", "a.json", "--seed", "2")["opening"], game["opening"])

    def test_a_bots_moves_replay_its_game(self):
        self.write("a.json", level("a"))
        game = self.json("play", "a.json", "--bot", "random")
        self.assertIn(game["turns"][-1]["state"]["status"], ("won", "lost"))
        self.assertEqual(game["turns"][-1]["state"]["legal_moves"], [])
        moves = " ".join(turn["move"] for turn in game["turns"])
        self.assertEqual(self.json("play", "a.json", "--moves", moves.lower())["turns"], game["turns"])
        self.assertIn("already over", self.tool("play", "a.json", "--moves", f"{moves} A1-A2", status=1).stderr)

    def test_the_beats_are_a_whole_script(self):
        board = {"terrain": layer(C3="#", E4="_"), "pieces": layer(A5="$", D6="V1")}
        self.write("a.json", level("a", board=board, budget={"moves": 40}, spread={"venom": {"cap": 5}},
                                   objectives=[{"type": "transport", "count": 9}], items={"every": 1, "max": 3}))
        game = self.json("play", "a.json", "--bot", "greedy")
        now, seen = cells(game["opening"]["board"]["pieces"]), set()
        for turn in game["turns"]:
            one, other = turn["move"].split("-")
            now[one], now[other] = now[other], now[one]
            for beat in turn["beats"]:
                now.update({**dict.fromkeys(beat["cleared"] + beat["hit"], "-"), **beat["made"]})
                steps = [(step["step"], kind, step) for kind in ("moved", "spawned", "left") for step in beat[kind]]
                for _, kind, step in sorted(steps):
                    seen.add(step.get("by", kind))
                    if kind != "spawned":
                        self.assertEqual(now[step.get("from") or step["cell"]], step["thing"])
                        now[step.get("from") or step["cell"]] = "-"
                    if kind != "left":
                        now[step.get("to") or step["cell"]] = step["thing"]
                self.assertEqual(now, cells(beat["board"]["pieces"]))
            now.update({**turn["spread"], **turn["shuffled"], **turn["recolored"]})
            self.assertEqual(now, cells(turn["state"]["board"]["pieces"]))
        self.assertEqual(seen, {"fall", "slide", "spawned", "left"})

    def test_a_game_of_a_batch_replays_by_its_seed(self):
        for randomness in ("fresh", "fixed_opening"):
            self.write("a.json", level("a", randomness=randomness))
            figures, = self.json("simulate", "--games", "60", "--seed", "5")["levels"]
            for outcome in ("won", "lost"):
                ends = {self.json("play", "a.json", "--game", str(seed), "--seed", "5")["turns"][-1]["state"]["status"]
                        for seed in figures[f"{outcome}_seeds"][:4]}
                self.assertEqual(ends, {outcome})

    def test_an_illegal_move_says_why_and_what_is_legal(self):
        board = {"terrain": layer(F6="#"), "pieces": layer(A1="r", B1="r", A6="I1"), "over": layer(C6="C1")}
        self.write("a.json", level("a", board=board, fences=["D1-E1"]))
        legal = " ".join(self.json("play", "a.json")["opening"]["legal_moves"])
        for move, why in [("A1-B1", "no match"), ("A1-C1", "not side by side"), ("F1-G1", "G1 is off the board"),
                          ("E6-F6", "F6 is a hole or a wall"), ("A6-B6", "held by ice"), ("B6-C6", "held by chain"),
                          ("D1-E1", "fence")]:
            said = self.tool("play", "a.json", "--moves", move, status=1).stderr
            self.assertIn(why, said)
            self.assertIn(legal, said)
        game = self.json("play", "a.json", "--moves", f"{legal[:5]} A1-C1", status=1)
        self.assertEqual((len(game["turns"]), game["illegal"]["move"]), (1, "A1-C1"))
        self.assertIn("not a move", self.refused("play", "a.json", "--moves", "C3"))

    def test_only_what_cannot_be_played_is_refused(self):
        self.write("a.json", sealed("a"))
        self.tool("play", "a.json")
        self.write("a.json", level("a", portals=[{"from": "A6", "to": "A1"}]))
        self.assertIn("flow-loop", self.tool("play", "a.json", status=1).stderr)


if __name__ == "__main__":
    main()
