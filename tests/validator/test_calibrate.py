"""`calibrate`, and where its results show. Every player here is synthetic."""

import csv
import io
import json
import math
import random
import time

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


class SeveralFiles(Results):
    def together(self, *contents, after=(), **options):
        names = [f"{number}.csv" for number in range(len(contents))]
        for name, content in zip(names, contents):
            self.write(name, content)
        return self.json("calibrate", *names, *after, **options)

    def test_a_log_in_parts_reads_like_the_whole(self):
        header, *rows = LOG.splitlines()
        parts = ["\n".join([header, rows[0], rows[3]]),
                 "\ufeff" + "\r\n".join([header, rows[1], rows[4], rows[6]]).replace(",", ";"),
                 header,
                 "\n".join("\t".join(reversed(row.split(","))) for row in [header, rows[2], rows[5], rows[7]])]
        whole = self.calibrate(LOG)
        self.assertEqual(self.together(*parts), whole)
        self.assertEqual(self.together(*reversed(parts)), whole)
        self.assertEqual(self.json("calibrate", "results.csv", "./results.csv"), whole)

    def test_a_game_in_two_logs_counts_once(self):
        early = "time,level,result,player,replay\n2026-01-01T10:00:00Z,a,won,ann,{}\n"
        report = self.together(early, early + "2026-01-01T10:05:00Z,a,lost,ann,{}\n", early.replace("ann", "bo"))
        self.assertEqual((report["rows"], report["rows_repeated"]), (3, 1))

    def test_what_a_file_takes_back_is_only_its_own(self):
        report = self.together("level,attempt,won\nA,1,1\n", "level,attempt,won\na,1,1\na,0,0\n",
                               "level,event,success\nb,purchase,1\na,level_failed,\n")
        self.assertEqual([(each["id"], each["attempts"], each["wins"], each["first_attempts"], each["first_pass_rate"])
                          for each in report["levels"]], [("A", 4, 2, 2, .5)])
        self.assertEqual((report["other_events"], report["columns"]["level"]), ({"purchase": 1}, ["level"]))

    def test_errors_name_their_file_and_the_library_comes_last(self):
        self.library(level("a"))
        report = self.together(LOG, "level,result\na,won\na,maybe\n", after=["levels", "--games", "20", "--dry-run"],
                               status=1)
        self.assertEqual((report["levels"][0]["attempts"], report["rows_unreadable"]), (8, 1))
        self.write("letter.csv", "Dear designer\n")
        errors = self.tool("calibrate", "letter.csv", "0.csv", "1.csv", "levels", status=1)
        self.assertRegex(errors.stderr, r"(?s)--> letter\.csv:1:.*--> 1\.csv:3:")
        self.assertEqual(errors.stdout, "")
        for words, named in [(["0.csv", "gone.csv", "levels"], "gone.csv"), (["0.csv", "gone.csv"], "gone.csv"),
                             (["0.csv", "levels", "1.csv"], "1.csv")]:
            self.assertIn(named, self.tool("calibrate", *words, status=2).stderr)


class Reading(Results):
    def test_the_log(self):
        first, second = self.calibrate(LOG)["levels"]
        self.assertEqual(first, {
            "id": "a", "attempts": 7, "wins": 2, "player_pass_rate": 2 / 7, "first_attempts": 2, "first_pass_rate": .5,
            "moves_left": 4.5, "quits": 3, "quit_move": 3, "mean_missing": [3, .5], "file": None, "bot_pass_rate": None,
            "predicted_player_pass_rate": None, "predicted_player_interval": None})
        self.assertEqual([second[key] for key in ("first_pass_rate", "moves_left", "quits", "quit_move")],
                         [None, None, 0, None])

    def test_other_ways_to_count_attempts(self):
        self.assertEqual(self.counts("level,wins,losses\na,60,40\n"), {"a": (100, 60)})
        events = "level,event\n" + "a,level_start\n" * 4 + "a,purchase\na,level_complete\n"
        self.assertEqual(self.counts(events, "--results", "start=level_start"), {"a": (4, 1)})
        self.assertEqual(self.counts("user,level,attempts,result\nx,a,3,won\ny,a,2,quit\n", "--columns", "wins=result"),
                         {"a": (5, 1)})
        self.assertIn("wins=NAME", self.tool("calibrate", "results.csv").stdout)

    def test_indented_json_gets_one_error(self):
        self.write("results.json", json.dumps([{"event": "level_won", "level": "a"}] * 9, indent=1))
        self.assertEqual(self.tool("calibrate", "results.json", status=1).stderr.count("error"), 1)

    def test_a_level_goes_by_its_name_too(self):
        self.library(level("a") | {"name": "First Light"})
        self.assertEqual(self.counts("level_name,won\nfirst light,1\n", "levels", "--games", "20"), {"a": (1, 1)})

    def test_first_attempts_by_their_number_or_their_order(self):
        for content in ["level,attempt,won\na,2,1\na,1,0\na,1,1\n", "level,user,won\na,x,0\na,x,1\na,y,1\n",
                        "level,attempt,won\na,1,1\na,0,0\na,0,1\na,1,1\n",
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

    def test_every_encoding_wherever_its_first_accent_is(self):
        # The rows have an odd length, so the reader's chunks end inside a character.
        late = "level,won,note\n" + "a,1,x\n" * 12000 + "é,1,€€€€€€€€\n" * 12000
        for encoding in ("utf-8", "cp1252", "utf-16-le", "utf-16-be"):
            self.assertEqual(self.counts(late.encode(encoding)), {"a": (12000, 12000), "é": (12000, 12000)})
        joined = "level,won,note\né,1,水\n".encode("utf-8-sig") + b"\xe9,0,\x81\n"
        self.assertEqual(self.counts(joined), {"é": (2, 1)})

    def test_a_file_of_many_chunks(self):
        rows = "".join(f'"l{n % 3}",{n % 2},p{n // 6}\r\n' for n in range(18000))
        for encoding in ("utf-8", "utf-16"):
            report = self.calibrate(f"level,won,player\r\n{rows}".encode(encoding))
            self.assertEqual([(each["attempts"], each["wins"], each["first_attempts"], each["first_pass_rate"])
                              for each in report["levels"]], [(6000, 3000, 3000, first) for first in (0, 1, 0)])


# Ann loses and then wins, and Bo wins at once. Exports are in no order.
EVENTS = [("ann", 400, "won"), ("ann", 300, "start"), ("bo", 250, "won"), ("ann", 200, "lost"), ("ann", 100, "start")]
NOON = 1767355200


def table(*rows):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]))
    writer.writeheader()
    writer.writerows({key: json.dumps(value, indent=1) if isinstance(value, (dict, list)) else value
                      for key, value in row.items()} for row in rows)
    return out.getvalue()


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def clock(seconds, spelling="%Y-%m-%d %H:%M:%S"):
    return time.strftime(spelling, time.gmtime(NOON + seconds))


class Exports(Results):
    """The shapes follow each service's own documentation."""

    def assert_reads(self, content, *words, level="one", **columns):
        report = self.calibrate(content, *words)
        self.assertEqual([(each["id"], each["attempts"], each["wins"], each["first_attempts"], each["first_pass_rate"])
                          for each in report["levels"]], [(level, 3, 2, 2, .5)], content)
        self.assertEqual((report["order"], report["rows_in_file_order"]), ("time", 0))
        self.assertEqual({key: report["columns"][key] for key in columns},
                         {key: [name] for key, name in columns.items()})
        return report

    def test_firebase(self):
        events = [("cy", 1, "purchase", 1), ("cy", 2, "tutorial_complete", None)] + [
            (user, at, "level_start" if what == "start" else "level_end", {"won": 1, "lost": 0}.get(what))
            for user, at, what in EVENTS]
        flat = [{"event_date": "20260102", "event_timestamp": (NOON + at) * 10 ** 6, "event_name": name,
                 "user_id": None, "user_pseudo_id": user, "level_name": "one", "success": success}
                for user, at, name, success in events]
        report = self.assert_reads(table(*flat), time="event_timestamp", player="user_pseudo_id", result="success")
        self.assertEqual(report["other_events"], {"level_start": 2, "purchase": 1, "tutorial_complete": 1})
        said = " ".join(self.tool("calibrate", "results.csv").stdout.split())
        self.assertIn("level=level_name, result=success, event=event_name, player=user_pseudo_id, time=event_t", said)
        self.assertIn("4 rows end no attempt, and are left out: level_start (2), purchase (1)", said)

        for row in flat:
            row["event_params"] = [
                {"key": "level_name", "value": {"string_value": row.pop("level_name"), "int_value": None}},
                {"key": "success", "value": {"string_value": None, "int_value": row.pop("success")}}]
        self.assert_reads(lines(*flat), result="event_params.success")
        self.assert_reads(table(*[{**row, "event_params": {"event_params": row["event_params"]}} for row in flat]))

    def test_gameanalytics(self):
        status = {"won": "Complete", "lost": "Fail", "start": "Start"}
        warehouse = table(*[{"event_dt": "2026-01-02", "event_client_ts": clock(at) + " UTC", "user_id": user,
                             "progression_status": status[what], "progression_1": "forest", "progression_2": "one",
                             "progression_3": ""} for user, at, what in EVENTS])
        raw = lines({"data": {"category": "design", "event_id": "Kill:Boss", "user_id": "cy", "client_ts": NOON}},
                    *[{"data": {"category": "progression", "event_id": f"{status[what]}:forest:one", "user_id": user,
                                "client_ts": NOON + at}} for user, at, what in EVENTS])
        for content in (warehouse, raw):
            self.assertEqual(self.assert_reads(content, level="forest:one")["other_events"], {"Start": 2})
        for name in ("one", "forest-one"):
            self.library(level(name), folder=name)
            self.assert_reads(warehouse, name, "--games", "1", level=name)

    def test_unity(self):
        names = {"won": "levelCompleted", "lost": "levelFailed", "start": "levelStarted"}
        content = table(*[{"EVENT_NAME": names[what], "EVENT_TIMESTAMP": clock(at) + ".000", "EVENT_LEVEL": 0,
                           "USER_ID": user, "EVENT_JSON": {"levelID": "one", "userLevel": 9, "missing": [3, 1]}}
                          for user, at, what in EVENTS])
        for words in ([], ["--columns", "result=EVENT_NAME"]):
            report = self.assert_reads(content, *words, event="EVENT_NAME")
            self.assertEqual(report["levels"][0]["mean_missing"], [3, 1])

    def test_amplitude_and_mixpanel(self):
        names = {"won": "Level Completed", "lost": "Level Failed", "start": "Level Started"}
        amplitude = [{"id": at, "amplitude_id": user, "user_id": None if at < 300 else "known",
                      "event_type": names[what], "event_time": clock(at) + ".000000", "user_properties": {"level": 9},
                      "event_properties": {"level": "one", "time": 1000 - at}} for user, at, what in EVENTS]
        mixpanel = [{"event": names[what], "properties": {"time": NOON + at, "distinct_id": user, "level": "one"}}
                    for user, at, what in EVENTS]
        download = [{"Event Name": names[what], "Time": (NOON + at) * 1000, "Distinct ID": user,
                     "properties.level": "one"} for user, at, what in EVENTS]
        for content in (lines(*amplitude), table(*amplitude), lines(*mixpanel), table(*download)):
            self.assert_reads(content)
        self.write("results.csv", json.dumps(mixpanel, indent=1))
        self.assertIn("one event on each line", self.tool("calibrate", "results.csv", status=1).stderr)

    def test_a_studios_own_words(self):
        names = {"won": "goalMet", "lost": "no_luck", "start": "go"}
        for column in ("event", "result"):
            content = table(*[{"ts": at, "user": user, "level": "one", column: names[what]}
                              for user, at, what in EVENTS])
            self.assert_reads(content, "--results", "won=goalMet,lost=no_luck", "--results", "skip=go")
            self.assertIn("--results won=", self.tool("calibrate", "results.csv", status=1).stderr)
        self.write("results.csv", "event,level\nlevel_won,a\nno_luck,a\n")
        self.assertIn("No attempt was lost", self.tool("calibrate", "results.csv").stdout)
        self.assertIn("won", self.refused("calibrate", "results.csv", "--results", "wno=goalMet"))
        self.assertEqual(self.counts("event,level,won\nspring,a,1\nautumn,a,0\n"), {"a": (2, 1)})
        self.assertEqual(self.counts("event,level,count\nlevel_won,a,30\nlevel_failed,a,70\n"), {"a": (100, 30)})
        self.assertEqual(self.counts("level,result,event\na,won,0\na,won,0\na,lost,0\na,won,1\n"), {"a": (4, 3)})
        self.assertEqual(self.counts("level,result,event\na,won,xmas\na,won,xmas\na,lost,no\n"), {"a": (3, 2)})
        self.assertEqual(self.counts("level,result,count,date\na,won,70,2026-01-01\na,lost,30,2026-01-01\n"),
                         {"a": (100, 70)})

    def test_times_in_any_spelling(self):
        for early, late in [(NOON * 1000, NOON + 1), (NOON * 10 ** 6 + 1, NOON * 10 ** 6 + 2),
                            ("2026-01-02 13:00:00.000 +0200", "2026-01-02 11:00:01 UTC"),
                            ("2026/1/2 9:05", "2026-01-02T10:00"), ("31.01.2026 23:00", "01.02.2026"),
                            ("Jan 2, 2026 12:30 AM", "2 January 2026 1:00 am"),
                            ("Fri, 02 Jan 2026 11:00:00 GMT", "January 2, 2026, 1:00 PM")]:
            report = self.calibrate(f'level,user,won,time\na,x,1,"{late}"\na,x,0,"{early}"\n')
            self.assertEqual((report["levels"][0]["first_pass_rate"], report["order"]), (0, "time"), early)

    def test_it_says_when_the_order_is_the_files(self):
        for column, at, order in [("when", "5", "file"), ("time", "01/02/2026", "file"),
                                  ("date", "2026-01-02", "time")]:
            report = self.calibrate(f"level,user,won,{column}\na,x,1,{at}\na,x,0,{at}\n")
            self.assertEqual((report["order"], report["rows_in_file_order"]), (order, 1))
            self.assertIn("the file’s order", self.tool("calibrate", "results.csv").stdout)

    def test_one_level_in_several_spellings(self):
        results = "level,result,user,time\nCafé,won,x,２０\nCAFE\u0301,ｌｏｓｔ,x,10\nｃａｆé,lost,x,30\n"
        only, = self.calibrate(results)["levels"]
        self.assertEqual((only["id"], only["attempts"], only["wins"], only["first_pass_rate"]), ("Café", 3, 1, 0))

    def test_whole_numbers_with_decimals(self):
        for content in ["level,won,user,missing\n7.0,0.0,1.0,3.0\n7,1.00,1,0.0\n",
                        "level;won;user;missing\n7;0,0;1;3,0\n7;1,0;1;0,0\n"]:
            only, = self.calibrate(content)["levels"]
            self.assertEqual((only["wins"], only["first_attempts"], only["mean_missing"]), (1, 1, [3]))
        self.assertEqual(self.calibrate("level,won,missing\na,0,3 jellies\n")["rows_with_unclear_missing"], 1)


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
