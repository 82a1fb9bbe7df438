"""Replays for a studio that keeps its own engine: a set that covers a library, and one from another generator."""

import json

from harness import SOURCE, Case, level, main

STARTER = SOURCE / "data/starter"


class Covering(Case):
    def test_the_starter_is_covered_by_replays_that_verify_with_any_seed(self):
        result = self.json("replays", str(STARTER), "--output", "out", "--games", "8")
        covered = {name for replay in result["replays"] for name in replay["covers"]}
        self.assertLessEqual({"rules/swap", "rules/tap", "rules/slide", "rules/tilt", "rules/merge", "level/portal",
                              "obstacle/ice/broken", "obstacle/cannon/rule-2", "level/conveyor", "end/won",
                              "combination/classic-specials/line+bomb"}, covered)
        self.assertEqual(len(covered) + len(result["uncovered"]), result["mechanics"])
        self.assertGreater(len(covered), 0.9 * result["mechanics"])

        files = {json.loads(path.read_text()).get("id"): str(path) for path in STARTER.glob("*.json")}
        for entry in result["replays"]:
            others = {name for other in result["replays"] if other is not entry for name in other["covers"]}
            self.assertFalse(set(entry["covers"]) <= others, entry["path"])
            self.tool("play", files[entry["id"]], "--verify", entry["path"])
            replay = json.loads(self.read(entry["path"]))
            self.write("other.json", {**replay, "seed": 1, "draw_seed": 2})
            self.tool("play", files[entry["id"]], "--verify", "other.json", "--take-spawns")

    def test_it_says_what_it_could_not_cover_and_replaces_only_replays(self):
        self.write("levels/a.json", level("a", budget={"moves": 1}))
        result = self.json("replays", "levels", "--output", "out", "--games", "4")
        self.assertIn({"mechanic": "combination/classic-specials/rainbow+rainbow", "id": "a"}, result["uncovered"])
        self.assertEqual(self.json("replays", "levels", "--output", "out", "--games", "4"), result)

        self.write(result["replays"][0]["path"], {"mine": 1})
        self.assertIn("is not a replay", self.tool("replays", "levels", "-o", "out", "--games", "4", status=2).stderr)
        self.assertIn("(default: 48)", self.tool("replays", "--help").stdout)
        self.assertIn("--games takes", self.tool("replays", "levels", "-o", "out", "--games", "0", status=2).stderr)
        self.assertIn("name a folder", self.tool("replays", "levels", status=2).stderr)


class AnotherGenerator(Case):
    def play(self, **keys):
        self.write("a.json", level("a", **keys))
        self.tool("play", "a.json", "--bot", "greedy", "--game", "77", "--save-replay", "game.json")
        return json.loads(self.read("game.json"))

    def difference(self, replay, *options, status=1):
        self.write("game.json", replay)
        return self.json("play", "a.json", "--verify", "game.json", *options, status=status)["difference"]

    def test_a_fault_is_still_found(self):
        replay = {**self.play(), "seed": 5}
        self.assertEqual(self.difference(replay)["move"], 0)
        self.assertIsNone(self.difference(replay, "--take-spawns", status=0))

        replay["turns"][1]["state"]["score"] += 20
        self.assertEqual(self.difference(replay, "--take-spawns")["what"], "score")
        rows = replay["turns"][0]["beats"][0]["board"]["pieces"]
        rows[0] = " ".join("w" for _ in rows[0].split())
        difference = self.difference(replay, "--take-spawns")
        self.assertEqual((difference["move"], difference["beat"], difference["cell"]), (1, 1, "A1"))
        del replay["turns"][0]["beats"]
        self.assertEqual(self.difference(replay, "--take-spawns")["what"], "boards")

    def test_a_refusal_says_why(self):
        def said(replay, *options):
            self.write("game.json", replay)
            return self.tool("play", "a.json", "--verify", "game.json", *options, status=1).stdout

        replay = self.play()
        self.assertIn("add --take-spawns", said({**replay, "seed": 5}))
        self.assertRegex(said({**replay, "turns": [{"move": "A1-C3"}]}), "is illegal: .*side by side")
        self.assertIn("cannot be checked", said({**replay, "opening": {}}, "--take-spawns"))
        rows = replay["turns"][0]["beats"][0]["board"]["pieces"]
        true = rows[1].split()
        rows[1] = " ".join(["w", *true[1:]])
        self.assertEqual([line.split() for line in said(replay).splitlines() if " > " in line],
                         [["2", "w", *true[1:], ">", *true]])
        self.tool("export", "a.json", "--output", "export.json")
        self.assertIn("is an export", self.tool("play", "export.json", "--verify", "game.json", status=1).stderr)

    def test_a_time_out_needs_a_clock(self):
        self.assertEqual(self.difference({**self.play(), "timed_out": True})["what"], "timed_out")
        replay = self.play(budget={"seconds": 60})
        self.assertIsNone(self.difference({**replay, "turns": [], "timed_out": True}, status=0))
        self.assertFalse(self.json("play", "a.json", "--replay", "game.json", "--moves", "more:5")["timed_out"])

    def test_a_lone_seed_may_be_the_attempts(self):
        replay = self.play(randomness="fixed_opening")
        replay["seed"] = replay.pop("draw_seed")
        self.assertIsNone(self.difference(replay, status=0))


if __name__ == "__main__":
    main()
