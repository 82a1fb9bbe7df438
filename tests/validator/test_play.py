"""`play`."""

import copy
import json

from harness import FEW, Case, codes, layer, level, main, sealed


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
        self.assertIn("not a move", self.refused("play", "a.json", "--moves", "C3-"))

    def test_only_what_cannot_be_played_is_refused(self):
        self.write("a.json", sealed("a"))
        self.tool("play", "a.json")
        self.write("a.json", level("a", portals=[{"from": "A6", "to": "A1"}]))
        self.assertIn("flow-loop", self.tool("play", "a.json", status=1).stderr)


def kind(name, layer, *rules, **more):
    return {"name": name, "symbol": name[:2].title(), "layer": layer, "hit_by": [], "rules": list(rules), **more}


def after_moves(*effects):
    return {"on": "move", "do": list(effects)}


class Mechanics(Case):
    KINDS = [kind("frost", "marks", most_hits=3, hit_by=["match"], blocks=["swapping", "clearing"]),
             kind("timer", "marks", most_hits=99, countdown=True),
             kind("gate", "edges", hit_by=["match", "blast"]),
             kind("gold", "buried", hit_by=["match"], parameters=["size"]),
             kind("doom", "pieces", after_moves({"effect": "lose"})),
             kind("mill", "pieces", after_moves(
                 {"effect": "put", "what": "jelly", "area": "board", "pick": 1}, {"effect": "count"},
                 {"effect": "hit", "area": "beside"}, {"effect": "collect", "what": "flour", "amount": 2},
                 {"effect": "budget", "by": -1}))]
    BUSY = {"terrain": layer(), "pieces": layer(F6="Mi1"), "marks": layer(B3="Fr3", D3="Ti50"),
            "edges_below": layer(C4="Ga1"), "buried": layer(A5="Go1:2x1", B5="Go1:2x1")}

    def game(self, *words, **keys):
        keys.setdefault("objectives", [{"type": "collect", "target": "red", "count": 500}])
        self.library(level("a", format=2, **keys), format=2, obstacles=self.KINDS, collectibles=[{"name": "flour"}])
        return self.json("play", "levels/a.json", *words)

    def busy_game(self, *words, **keys):
        return self.game("--bot", "random", *words, board=self.BUSY, conveyors=[{"path": "A3 B3 C3 D3 E3"}], **keys)

    def test_the_events_are_a_whole_script(self):
        def read(board):
            return {(name, cell): token for name, rows in board.items() for cell, token in cells(rows).items()}

        game = self.busy_game(budget={"moves": 30})
        self.assertEqual(game["rules_version"], 2)
        now, seen = read(game["opening"]["board"]), set()
        for number, turn in enumerate(game["turns"], 1):
            for event in turn["events"]:
                what, here, there = event["type"], event.get("cell"), event.get("to")
                seen.add(what)
                if what in ("swap", "fall", "slide"):
                    for name in "pieces", "marks":
                        now[name, here], now[name, there] = now[name, there], now[name, here]
                elif what == "clear":
                    now["pieces", here] = "-"
                elif what == "collect":
                    self.assertEqual((event["target"], event["amount"]), ("flour", 2))
                elif what not in ("beat", "settled", "fire", "aim"):
                    now[event["layer"], there if what == "shift" else here] = event["thing"]
            self.assertEqual(now, read(turn["state"]["board"]))
            self.assertEqual(turn["state"]["budget_left"], 30 - 2 * number)
        self.assertLessEqual({"shift", "put", "change", "aim", "collect", "tick", "hit"}, seen)
        self.assertEqual({name for name, _ in now},
                         {"pieces", "under", "over", "marks", "buried", "edges_right", "edges_below"})

    def test_a_level_with_nothing_new_prints_nothing_new(self):
        game = self.game("--bot", "random")
        self.assertEqual(game["rules_version"], 1)
        self.assertNotIn("events", game["turns"][0])
        self.assertEqual(set(game["opening"]["board"]), {"pieces", "under", "over"})

    def test_the_text_says_what_rules_did(self):
        self.busy_game()
        said = self.tool("play", "levels/a.json", "--bot", "random").stdout
        for words in ("conveyor runs through A3 B3 C3 D3 E3", "at F6 puts jelly on", "F6, of mill, hits F5 and E6",
                      "collects 2 flour", "budget by -1", "edges_below", "Go1:2x1"):
            self.assertIn(words, said)

    def test_a_slide_is_not_mixed_with_the_conveyor(self):
        for turn in self.busy_game(rules="slide")["turns"]:
            sources = [shift["from"] for shift in turn["shifted"]]
            self.assertIn(turn["move"][:2], sources)
            self.assertEqual(len(set(sources)), len(sources))
            self.assertEqual(min(len({cell[0] for cell in sources}), len({cell[1] for cell in sources})), 1)

    def test_a_replay_states_every_layer(self):
        self.busy_game("--save-replay", "r.json")
        replay = json.loads(self.read("r.json"))
        self.assertIsNone(self.json("play", "levels", "--verify", "r.json")["difference"])
        for name in "marks", "buried", "edges_below":
            changed = copy.deepcopy(replay)
            changed["turns"][1]["beats"][0]["board"][name][0] = "X . . . . ."
            self.write("other.json", changed)
            found = self.json("play", "levels", "--verify", "other.json", status=1)["difference"]
            self.assertEqual((found["move"], found["beat"], found["cell"], found["what"]), (2, 1, "A1", name))

    def test_a_loss_and_a_refusal_name_their_cause(self):
        for layers, said in [({"marks": layer(A6="Ti1")}, "countdown of timer at A6 ran out"),
                             ({"marks": layer(A6="Ti1"), "pieces": layer(F6="Do1")}, "A rule of doom ended the game")]:
            self.game(board={"terrain": layer(A5="#", B6="#"), **layers})
            self.assertIn(said, self.tool("play", "levels/a.json", "--bot", "random").stdout)
        self.game(board=self.BUSY)
        for move, why in [("B3-B4", "B3 is held by frost"), ("C5-C4", "parted by gate")]:
            self.assertIn(why, self.tool("play", "levels/a.json", "--moves", move, status=1).stderr)


class Replays(Case):
    def setUp(self):
        super().setUp()
        self.write("levels/a.json", level("a", randomness="fixed_opening", board={"terrain": layer(F6="_")}))
        self.game = self.json("play", "levels/a.json", "--game", "9", "--save-replay", "r.json")
        self.replay = json.loads(self.read("r.json"))

    def difference(self, replay):
        self.write("other.json", replay)
        found = self.json("play", "--verify", "other.json", status=1)["difference"]
        return found["move"], found["beat"], found["cell"], found["what"]

    def test_a_saved_game_plays_again(self):
        self.assertEqual((self.replay["seed"], self.replay["draw_seed"]), (1, 9))
        self.assertEqual(self.json("play", "--replay", "r.json")["turns"], self.game["turns"])
        self.write("r.json", {**self.replay, "turns": self.replay["turns"][:1]})
        more = self.json("play", "levels", "--replay", "r.json", "--moves", self.game["turns"][1]["move"])
        self.assertEqual(more["turns"], self.game["turns"][:2])

    def test_both_of_our_own_forms_verify(self):
        boards = 1 + sum(1 + len(turn["beats"]) for turn in self.game["turns"])
        self.write("printed.json", b"\xef\xbb\xbf" + json.dumps(self.game).encode())
        for name in "r.json", "printed.json":
            self.assertEqual(self.json("play", "levels/a.json", "--verify", name),
                             {"id": "a", "moves": len(self.game["turns"]), "boards": boards, "difference": None})

    def test_the_first_difference_is_named(self):
        def changed(change):
            replay = copy.deepcopy(self.replay)
            change(replay["turns"][2])
            replay["turns"][-1]["state"]["score"] += 1
            return self.difference(replay)

        def repaint(turn):
            rows = turn["beats"][0]["board"]["pieces"]
            rows[3:5] = [rows[3][:4] + "w" + rows[3][5:], "w" + rows[4][1:]]

        beats = len(self.replay["turns"][2]["beats"])
        self.assertEqual(changed(repaint), (3, 1, "C4", "pieces"))
        self.assertRegex(self.tool("play", "--verify", "other.json", status=1).stdout, "move 3 .*, beat 1: cell C4")
        self.assertEqual(changed(lambda turn: turn["beats"].append({})), (3, beats + 1, None, "beats"))
        self.assertEqual(changed(lambda turn: turn["state"]["board"]["under"].pop()), (3, 0, "A6", "under"))
        self.assertEqual(changed(lambda turn: turn["state"].update(score=1)), (3, 0, None, "score"))
        self.assertEqual(changed(lambda turn: turn["state"].update(remaining=[99])), (3, 0, None, "remaining"))
        self.assertEqual(changed(lambda turn: turn["state"].update(status="stuck")), (3, 0, None, "status"))
        self.assertEqual(changed(lambda turn: turn.update(move="E6-F6")), (3, 0, None, "move"))
        self.assertEqual(self.difference({**self.replay, "seed": 2})[:2], (0, 0))
        self.assertEqual(self.difference({**self.replay, "rules_version": 99}), (0, 0, None, "rules_version"))

    def test_a_bad_replay_says_where_and_what(self):
        self.write("b.json", level("b"))
        self.assertIn("of the level “a”", self.tool("play", "b.json", "--replay", "r.json", status=1).stderr)
        self.assertIn("not a replay", self.refused("play", "b.json", "--save-replay", "b.json"))
        self.assertIn("its own seed", self.refused("play", "--replay", "r.json", "--seed", "1"))
        for text, said in [(level("a"), "not a replay"), ({"replay": 2}, "update Gemwright"), ("{\n", "line 2"),
                           ({**self.replay, "turns": [{"move": "C3-"}]}, "“C3-” is not a move")]:
            self.write("bad.json", text)
            self.assertIn(said, self.tool("play", "levels", "--verify", "bad.json", status=1).stderr)


class Proofs(Case):
    def findings(self, *words):
        return codes(self.json("check", "a.json", *words, status=None))

    def test_a_proof_clears_never_won_until_it_goes_stale(self):
        # A bot thinks for ten minutes, so it makes one move; a quick player makes many.
        slow = level("a", budget={"seconds": 60}, options={"timing": {"think": 600, "beat": 0}},
                     objectives=[{"type": "collect", "target": "red", "count": 90}])
        self.write("a.json", {**slow, "options": {"timing": {"think": 0, "beat": 0}}})
        game = self.json("play", "a.json", "--bot", "greedy")
        self.write("a.json", slow)
        self.assertIn("never-won", self.findings(*FEW))
        self.assertIn("not won", self.tool("play", "a.json", "--bot", "greedy", "--save-proof", status=1).stderr)

        self.write("r.json", {**game, "turns": [{"move": turn["move"], "think_ms": 100} for turn in game["turns"]]})
        self.tool("play", "a.json", "--replay", "r.json", "--save-proof")
        self.assertEqual(self.findings(*FEW), ["rating-mismatch"])

        proven = json.loads(self.read("a.json"))
        self.write("a.json", {**proven, "budget": {"seconds": 1}})
        self.assertEqual(self.findings(*FEW), ["never-won", "proof-stale"])
        for change, said in [({"drops": {"red": 1, "blue": 1, "cyan": 1, "white": 1}}, "no longer legal"),
                             ({"randomness": "fixed", "seed": 2}, "give no player")]:
            self.write("a.json", {**proven, **change})
            self.assertIn(said, self.tool("check", "--no-sim").stdout)


if __name__ == "__main__":
    main()
