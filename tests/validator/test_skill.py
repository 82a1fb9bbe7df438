"""The ladder of bots, the moves that a level needs, and a population of bots fitted to synthetic players."""

import csv
import io
import json
import os
import shutil
import unittest

from harness import FEW, FUSE, SANITIZED, SOURCE, Case, codes, layer, level, main

RUNGS = ["random", "novice", "casual", "greedy", "expert"]


def asking(name, count, **changes):
    return level(name, objectives=[{"type": "collect", "target": "red", "count": count}], **changes)


class Ladder(Case):
    def figures(self, *words):
        return self.json("simulate", "a.json", *words)["levels"][0]

    def test_each_rung_needs_fewer_moves_than_the_one_below(self):
        self.write("a.json", asking("a", 30))
        needed = [self.figures("--bot", bot, "--games", "40" if bot == "expert" else "300")["moves_needed"]
                  for bot in RUNGS]
        self.assertEqual(needed, sorted(needed, reverse=True))

    def test_the_rungs_lie_on_the_dial(self):
        self.write("a.json", level("a"))
        for place, bot in enumerate(RUNGS):
            figures = self.figures("--skill", str(place / 4), "--games", "8")
            self.assertEqual(figures, self.figures("--bot", bot, "--games", "8"))
            self.assertEqual((figures["bot"], figures["skill"]), (bot, place / 4))

    def test_a_game_between_the_rungs_is_played_again_by_the_name_that_is_printed(self):
        self.write("a.json", level("a"))
        for skill in "0,4", "0.9":
            figures = self.figures("--skill", skill, "--games", "3", "--each-game")
            for game in figures["each_game"]:
                again = self.json("play", "a.json", "--bot", figures["bot"], "--game", str(game["seed"]))
                self.assertEqual(len(again["turns"]), min(game["budget_to_win"] or 10, 10))

    def test_wrong_calls(self):
        self.write("a.json", level("a"))
        for skill in "1.2", "-0.1", "nan", "half", "":
            self.assertIn("from 0 to 1", self.refused("simulate", "a.json", f"--skill={skill}"))
        self.assertIn("one of them", self.refused("simulate", "a.json", "--skill", "0.5", "--bot", "casual"))
        for command in "simulate", "play":
            self.assertIn("gemwright calibrate", self.refused(command, "a.json", "--bot", "calibrated"))

    def test_a_new_bot_makes_the_library_format_2(self):
        for bot, version in ("expert", 1), ("novice", 2), ("casual", 2):
            self.library(level("a"), simulation={"bot": bot})
            self.tool("fmt", "levels")
            self.assertEqual(json.loads(self.read("levels/gemwright.json"))["format"], version)

    def test_the_report_shows_the_librarys_own_bot_first(self):
        self.library(level("a"), simulation={"bot": "casual"})
        page = self.tool("report", "levels", *FEW, status=None).stdout
        rows = page[page.index('class="ladder"'):].split("</table>")[0].split("<th>")[1:]
        self.assertEqual([row.split("<")[0] for row in rows], ["casual", "random", "novice", "greedy", "expert"])


class Need(Case):
    def test_it_is_the_budget_that_wins_half_of_the_games(self):
        self.write("a.json", asking("a", 25))
        figures = self.json("simulate", "a.json", "--games", "200")["levels"][0]
        below = int(figures["moves_needed"])
        self.assertLessEqual(figures["wins_by_budget"][below], 100)
        self.assertGreaterEqual(figures["wins_by_budget"][below + 1], 100)
        self.assertAlmostEqual(figures["need_ratio"], figures["moves_needed"] / 10, 4)

    def test_it_ranks_levels_that_are_never_or_always_won(self):
        counts = {"a": 150, "b": 600, "c": 300, "d": 6, "e": 3}
        self.library(*(asking(name, count, budget={"moves": 20 if count < 10 else 10})
                       for name, count in counts.items()))
        report = self.json("simulate", "levels", *FEW)
        self.assertEqual([each["pass_rate"] for each in report["levels"]], [0, 0, 0, 1, 1])
        self.assertEqual([each["id"] for each in report["review"]], list("bcaed"))
        rows = list(csv.DictReader(io.StringIO(self.tool("table", "levels", *FEW).stdout)))
        self.assertEqual([row["id"] for row in sorted(rows, key=lambda row: float(row["need_ratio"]))], list("edacb"))
        curve = self.tool("simulate", "levels", *FEW).stdout
        self.assertIn("▼", curve.split("0% ┤")[-1].split("└")[0].split("\n", 1)[1])

    def test_no_budget_helps_where_a_countdown_ends_most_games(self):
        fuses = layer(A1="Fu2", F1="Fu2", A6="Fu2", F6="Fu2")
        self.library(asking("a", 600), asking("b", 100, board={"terrain": layer(), "pieces": fuses}),
                     obstacles=[FUSE])
        report = self.json("simulate", "levels", *FEW)
        self.assertEqual([each["moves_needed"] is None for each in report["levels"]], [False, True])
        self.assertEqual([each["id"] for each in report["review"]], ["b", "a"])
        self.assertNotIn("nan", self.tool("simulate", "levels", *FEW).stdout)

    def test_an_estimate_is_near_what_a_larger_budget_shows(self):
        self.write("a.json", asking("a", 300))
        self.write("b.json", asking("b", 300, budget={"moves": 80}))
        short, long = self.json("simulate", "a.json", "b.json", *FEW)["levels"]
        self.assertGreater(short["moves_needed"], 30)
        self.assertAlmostEqual(short["moves_needed"] / long["moves_needed"], 1, delta=0.15)


@unittest.skipIf(SANITIZED, "it needs many games")
class Population(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(SOURCE / "data/starter", self.folder / "levels", ignore=shutil.ignore_patterns("[4-9]*.json"))
        settings = json.loads(self.read("levels/gemwright.json"))
        self.settings = {key: value for key, value in settings.items() if key not in ("chapters", "checks")}
        self.settings["simulation"] = {"games": 200}
        self.write("levels/gemwright.json", self.settings)

    def test_it_predicts_players_of_another_mind_and_can_be_aimed_at(self):
        self.write("results.csv", self.command(os.environ["SYNTHETIC_PLAYERS"], "200", "3", "levels").stdout)
        fitted = self.json("calibrate", "results.csv", "levels")
        self.assertLess(fitted["fit"]["held_out_error"], 0.8 * fitted["fit"]["error_of_one_bot"])
        self.assertAlmostEqual(sum(fitted["fit"]["population"][bot] for bot in RUNGS[:4]), 1)
        inside = [each["predicted_player_interval"][0] <= each["player_pass_rate"]
                  <= each["predicted_player_interval"][1] for each in fitted["levels"]]
        self.assertGreater(sum(inside) / len(inside), 0.8)

        one = fitted["levels"][8]
        shown = self.json("simulate", one["file"])["levels"][0]
        aimed = self.json("simulate", one["file"], "--bot", "calibrated")["levels"][0]
        self.assertEqual({shown["predicted_player_pass_rate"], aimed["pass_rate"]}, {one["predicted_player_pass_rate"]})

        self.write("levels/gemwright.json", self.settings | {"simulation": {"games": 200, "bot": "calibrated"}})
        self.assertIn("rating-mismatch", codes(self.json("check", one["file"])))
        self.tool("tune", one["file"], "--write")
        self.assertNotIn("rating-mismatch", codes(self.json("check", one["file"])))

        self.tool("new", "levels", "--id", "fresh")
        self.assertAlmostEqual(self.json("simulate", "levels/fresh.json")["levels"][0]["pass_rate"], 0.7, delta=0.15)

        (self.folder / "levels/gemwright-players.json").unlink()
        self.assertIn("reference-unknown", codes(self.json("check", "levels", "--no-sim", status=1)))

    def test_the_simpler_fit_stays_where_it_does_no_worse(self):
        rates = self.json("simulate", "levels", "--seed", "5")["levels"]
        self.write("results.csv", "level,attempts,wins\n" + "".join(
            f"{each['id']},200,{each['wins']}\n" for each in rates))
        fit = self.json("calibrate", "results.csv", "levels")["fit"]
        self.assertEqual((fit["population"], fit["predicts"]), (None, True))


if __name__ == "__main__":
    main()
