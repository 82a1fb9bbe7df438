"""`calibrate`, and where its results show. Every player here is synthetic."""

import json
import math
import random

from harness import Case, level, main

LOG = """time,level,seed,result,moves,moves_left,missing,player
2026-01-01T10:05:00Z,a,1,won,7,3,0 0,ann
2026-01-01T11:00:00+02:00,a,2,lost,10,0,4 1,ann
2026-01-01T10:00:00Z,a,3,won,4,6,0 0,bo
2026-01-01T10:01:00Z,a,4,quit,2,8,9 9,bo
2026-01-01T10:02:00Z,a,5,quit,3,7,9 9,
2026-01-01T10:03:00Z,a,6,quit,9,1,9 9,
2026-01-01T10:04:00Z,a,7,stuck,5,5,2 0,
2026-01-01T10:06:00Z,b,8,lost,10,0,1,
"""


class Results(Case):
    def calibrate(self, content, *words, **options):
        self.write("results.csv", content)
        return self.json("calibrate", "results.csv", *words, **options)

    def counts(self, *words, **options):
        return {each["id"]: (each["attempts"], each["wins"]) for each in self.calibrate(*words, **options)["levels"]}


class Reading(Results):
    def test_the_log(self):
        first, second = self.calibrate(LOG)["levels"]
        self.assertEqual(first, {
            "id": "a", "attempts": 7, "wins": 2, "player_pass_rate": 2 / 7, "first_attempts": 2, "first_pass_rate": .5,
            "moves_left": 4.5, "quits": 3, "quit_move": 3, "mean_missing": [3, .5], "file": None, "bot_pass_rate": None,
            "predicted_player_pass_rate": None})
        self.assertEqual([second[key] for key in ("first_pass_rate", "moves_left", "quits", "quit_move")],
                         [None, None, 0, None])

    def test_first_attempts_by_their_number_or_their_order(self):
        for content in ["level,attempt,won\na,2,1\na,1,0\na,1,1\n", "level,user,won\na,x,0\na,x,1\na,y,1\n",
                        "level,user,attempt,won\na,x,1,1\na,x,0,0\na,y,0,1\na,z,5,1\n",
                        "level,attempts,wins,first attempts,first wins\na,9,5,2,1\n"]:
            self.assertEqual(self.calibrate(content)["levels"][0]["first_pass_rate"], .5, content)
        self.assertEqual(self.calibrate("level,user,won,date\na,x,1,1/2/26\n")["rows_with_unclear_time"], 1)

    def test_odd_rows_are_counted_as_they_stand(self):
        content = "level,attempts,wins\na,10,4\na,0,0\na,2,3\nb,,\nc,0,1\nd,1,2\n"
        report = self.calibrate(content)
        self.assertEqual([(each["attempts"], each["wins"], each["player_pass_rate"]) for each in report["levels"]],
                         [(12, 7, 7 / 12), (0, 0, None), (0, 1, None), (1, 2, 2)])
        self.assertEqual((report["rows"], report["rows_without_attempts"], report["rows_with_more_wins"]), (6, 3, 3))
        self.assertRegex(self.tool("calibrate", "results.csv").stdout, "3 rows have no attempts.*\n3 rows have more")

    def test_files_as_spreadsheets_save_them(self):
        for content in ["Level ID,numAttempts,num_success\r\né,1200,30.0\r\n".encode("utf-8-sig"),
                        "Export;;\n\nwins;level;attempts\n30,00;é;1.200\n;;\n30;Total;1.200\n".encode("cp1252"),
                        'level\tattempts\twins\n"é"\t"1,200"\t30\nSource: our game\n'.encode("utf-16"),
                        "level, attempts, wins\n é , 1\xa0200, 10\nlevel, attempts, wins\né,0,20"]:
            self.assertEqual(self.counts(content), {"é": (1200, 30)})

    def test_what_exports_write_for_nothing(self):
        self.assertEqual(self.counts("level,attempts,wins,moves_left\n-,-,-,-\n"
                                     "7.0,5,NULL,#DIV/0!\n7,1,1,2\nNaN,3,1,\n"),
                         {"7": (6, 1)})

    def test_columns(self):
        content = "Stage,level,Tries,OK\n7,gold,5,1\n7,iron,3,0\n"
        self.assertEqual(self.counts(content, "--columns", "level=stage,attempts=Tries,wins=OK"), {"7": (8, 1)})
        self.assertEqual(self.counts(content, "--columns", "level=stage,result=ok"), {"7": (2, 1)})
        for words, said in [([], "stage, level, tries, ok"), (["--columns", "wins=okay"], "no column “okay”")]:
            self.assertIn(said, self.tool("calibrate", "results.csv", *words, status=1).stderr)
        self.assertIn("attempts", self.refused("calibrate", "results.csv", "--columns", "atempts=Tries"))

    def test_unreadable_rows_are_left_out_and_named(self):
        content = "level,attempts,wins\na,5,1\n" + "a,many,1\na,-1,0\na,5\na,1,200,3\n" * 20
        self.assertEqual(self.counts(content, status=1), {"a": (5, 1)})
        done = self.tool("calibrate", "results.csv", status=1)
        self.assertIn("80 rows cannot be read", done.stdout)
        self.assertIn("row 3, column B (attempts): “many” is not a number\n --> results.csv:3:3", done.stderr)
        self.assertEqual(done.stderr.count("error["), 20)

    def test_a_stray_quote_does_not_swallow_rows(self):
        self.write("results.csv", 'level,won\n"a,1\nb,1\n"c",1\n')
        self.assertIn("results.csv:2:1", self.tool("calibrate", "results.csv", status=1).stderr)

    def test_a_file_of_many_chunks(self):
        rows = "".join(f'"l{n % 3}",{n % 2},p{n // 6}\r\n' for n in range(18000))
        for encoding in ("utf-8", "utf-16"):
            report = self.calibrate(f"level,won,player\r\n{rows}".encode(encoding))
            self.assertEqual([(each["attempts"], each["wins"], each["first_attempts"], each["first_pass_rate"])
                              for each in report["levels"]], [(6000, 3000, 3000, first) for first in (0, 1, 0)])


def true_rate(bot):
    """How the synthetic players stand to the bot."""
    return 1 / (1 + math.exp(.8 - .7 * math.log((bot + .005) / (1.005 - bot))))


class Fitting(Results):
    def setUp(self):
        super().setUp()
        self.library(*[level(f"{n:02}", objectives=[{"type": "collect", "target": "red", "count": 4 + 2 * n}])
                       for n in range(1, 13)], simulation={"games": 40})

    def bots(self):
        return {each["id"]: each for each in self.json("simulate", "levels")["levels"]}

    def synthetic(self, rates):
        dice = random.Random(1)
        return "level,attempts,wins\n" + "".join(
            f"{int(name)},2000,{sum(dice.random() < rate for _ in range(2000))}\n" for name, rate in rates.items())

    def test_the_fit_finds_synthetic_players_and_shows_everywhere(self):
        truth = {name: true_rate(each["pass_rate"]) for name, each in self.bots().items()}
        unplayed = truth.pop("06")
        fit = self.calibrate(self.synthetic(truth), "levels")["fit"]
        self.assertEqual((fit["levels"], fit["bot"], fit["predicts"]), (11, "greedy", True))
        self.assertAlmostEqual(fit["slope"], .7, delta=.05)
        self.assertAlmostEqual(fit["intercept"], -.8, delta=.08)
        self.assertTrue(0 < fit["held_out_error"] < .02 and fit["error_of_guess"] > .1, fit)

        shown = self.bots()
        predicted = shown["06"]["predicted_player_pass_rate"]
        self.assertAlmostEqual(predicted, unplayed, delta=.02)
        self.assertEqual((shown["06"]["players"], shown["05"]["players"]["attempts"]), (None, 2000))
        rows = self.json("table", "levels")["levels"]
        self.assertAlmostEqual(rows[5]["predicted_player_pass_rate"], predicted, 4)
        self.assertAlmostEqual(rows[4]["player_pass_rate"], truth["05"], delta=.04)
        proposal = self.json("tune", "levels/10.json")["levels"][0]["proposals"][0]
        self.assertAlmostEqual(proposal["predicted_player_pass_rate"], true_rate(proposal["pass_rate"]), delta=.02)
        self.assertIn("Players, predicted", self.tool("tune", "levels/10.json").stdout)
        self.assertIn(f"{100 * predicted:.1f}%", self.tool("simulate", "levels/06.json").stdout)
        self.assertEqual(self.tool("report", "levels", status=None).stdout.count('<rect class="players"'), 11)
        self.assertRegex(self.tool("simulate", "levels").stdout, "┤.*○")
        self.assertEqual(self.json("check", "--no-sim")["levels"], 12)
        other, = self.json("simulate", "levels/06.json", "--bot", "random")["levels"]
        self.assertIsNone(other["predicted_player_pass_rate"])

    def test_held_out_levels_do_not_shape_their_own_prediction(self):
        truth = {name: true_rate(each["pass_rate"]) for name, each in self.bots().items()}
        report = self.calibrate(self.synthetic({**truth, "09": .9}), "levels", "--dry-run")
        own = [abs(each["predicted_player_pass_rate"] - each["player_pass_rate"]) for each in report["levels"]]
        self.assertGreater(report["fit"]["held_out_error"], 1.05 * sum(own) / len(own))
        self.assertFalse((self.folder / "levels/gemwright-players.json").exists())

    def test_nothing_is_predicted_from_noise_or_too_little(self):
        noise = self.calibrate(self.synthetic({n: (.2, .8, .8, .2)[n % 4] for n in range(1, 13)}), "levels")
        self.assertFalse(noise["fit"]["predicts"])
        self.assertIsNone(self.bots()["01"]["predicted_player_pass_rate"])
        self.assertIsNone(self.calibrate(self.synthetic({n: 1 / n for n in range(1, 5)}), "levels")["fit"])

    def test_details_are_stored(self):
        report = self.calibrate(LOG.replace(",a,", ",03,"), "levels")
        self.assertEqual([each["file"] for each in report["levels"]], ["levels/03.json", None])
        row = self.json("table", "levels/03.json")["levels"][0]
        self.assertEqual([row[f"player_{key}"] for key in ("first_pass_rate", "moves_left", "quit_rate", "quit_move")],
                         [.5, 4.5, .4286, 3])
        self.assertNotIn("changed since", self.tool("simulate", "levels/03.json").stdout)
        self.write("levels/03.json", level("03"))
        self.assertIn("changed since", self.tool("simulate", "levels/03.json").stdout)

    def test_huge_counts_are_stored(self):
        self.calibrate("level,attempts,wins\n" + "01,100000000000,1\n" * 3, "levels")
        self.assertEqual(self.bots()["01"]["players"]["attempts"], 3 * 10 ** 11)

    def test_levels_by_their_place(self):
        self.library(level("z"), level("y"), folder="other")
        self.assertEqual(self.counts("level,won\n2,1\n", "other", "--numbered"), {"y": (1, 1)})
        stored = self.read("other/gemwright-players.json")
        self.assertIn("--numbered", self.tool("calibrate", "results.csv", "other", status=1).stderr)
        self.assertEqual(self.read("other/gemwright-players.json"), stored)

    def test_a_damaged_file_is_named_and_replaced(self):
        for damaged in (json.dumps({"format": 1, "levels": [{"id": "01", "wins": "lots"}]}), "<<<<<<< HEAD\n"):
            self.write("levels/gemwright-players.json", damaged)
            self.assertIn("calibrate” again", self.tool("simulate", "levels/01.json", status=1).stderr)
            self.calibrate("level,won\n01,1\n", "levels")
            self.tool("simulate", "levels/01.json")

    def test_wrong_calls(self):
        self.write("log.csv", LOG)
        for words, said in [([], "name a file"), (["gone.csv"], "gone.csv"), (["log.csv", "--games", "5"], "library"),
                            (["log.csv", "levels/01.json"], "whole library")]:
            self.assertIn(said, self.refused("calibrate", *words))


if __name__ == "__main__":
    main()
