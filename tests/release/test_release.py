"""What the release in $RELEASE stored, offered and answered still holds. A later version may only add to it."""

import csv
import io
import json
import os
import shutil
from pathlib import Path

import record
from harness import TOOL, Case, codes, main

RELEASE = Path(os.environ["RELEASE"])


def kept(name):
    return json.loads((RELEASE / name).read_text())


def rows(text):
    return {row["id"]: row for row in csv.DictReader(io.StringIO(text))}


class Kept(Case):
    def setUp(self):
        super().setUp()
        shutil.copytree(RELEASE, self.folder, dirs_exist_ok=True)

    def assert_holds(self, new, old, path=""):
        """The two are equal, but for keys that only the new one has."""
        if isinstance(old, dict):
            for key in old:
                self.assertIn(key, new, path)
                self.assert_holds(new[key], old[key], f"{path}.{key}")
        elif isinstance(old, list):
            self.assertEqual(len(new), len(old), path)
            for index, pair in enumerate(zip(new, old)):
                self.assert_holds(*pair, f"{path}[{index}]")
        else:
            self.assertEqual(new, old, path)


class Files(Kept):
    def test_levels_have_no_error_no_unknown_key_and_no_drift(self):
        self.assertEqual(self.json("check", "library")["errors"], 0)
        self.assertEqual(codes(self.json("check", "library", "--select", "file,proof-stale,pass-rate-drift")), [])

    def test_fmt_leaves_every_byte(self):
        before = self.snapshot()
        self.assertGreater(self.json("fmt", "library")["files"], len(kept("export.json")["levels"]))
        self.assertEqual(self.snapshot(), before)

    def test_export_is_the_same(self):
        # A younger key is written only by the levels that use it.
        self.assertEqual(self.json("export", "library"), kept("export.json"))

    def test_replays_verify(self):
        for level in kept("export.json")["levels"]:
            name = f"replays/{level['id']}.json"
            verdict = self.json("play", "library", "--verify", name)
            self.assertIsNone(verdict["difference"])
            self.assertEqual(verdict["moves"], len(kept(name)["turns"]))
            self.assertGreater(verdict["boards"], verdict["moves"])

    def test_table_has_the_same_hashes_and_rates(self):
        """The library's bot is the random one, which no later version plays better."""
        old, new = rows(self.read("library/gemwright-table.csv")), rows(self.tool("table", "library").stdout)
        self.assertEqual(list(new), list(old))
        for name, row in old.items():
            self.assertLessEqual(set(row), set(new[name]))
            same = ("hash", "budget", "pass_rate", "player_pass_rate", "player_attempts", "predicted_player_pass_rate")
            self.assert_holds(new[name], {key: row[key] for key in same}, name)

    def test_table_is_still_the_baseline_for_drift(self):
        settings = kept("library/gemwright.json")
        settings["options"]["scoring"]["piece"] = 1
        self.write("library/gemwright.json", settings)
        self.assertIn("pass-rate-drift", codes(self.json("check", "library", status=None)))

    def test_edited_table_applies(self):
        applied = self.json("table", "library", "--apply", "edited.csv")["levels"]
        self.assertEqual([(level["id"], level["status"]) for level in applied], [("swap", "changed")])
        self.assertEqual(json.loads(self.read("library/swap.json"))["budget"], {"moves": 9})

    def test_log_gives_the_same_calibration(self):
        (self.folder / "library/gemwright-players.json").unlink()
        self.assertEqual(self.json("calibrate", "attempts.csv", "library")["rows_unreadable"], 0)
        self.assert_holds(json.loads(self.read("library/gemwright-players.json")),
                          kept("library/gemwright-players.json"))


class Game(Kept):
    def test_old_and_new_exports_play_the_same_games(self):
        self.tool("export", "library", "--output", "again.json")
        for export in "export.json", "again.json":
            played = self.command(os.environ["GAME"], export).stdout
            self.assertEqual(played.splitlines(), self.read("game.txt").splitlines(), export)


class Keys(Case):
    def test_a_key_that_the_release_lacks_needs_a_later_format(self):
        def names_in(value):
            inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
            own = value.get("properties", ()) if isinstance(value, dict) else ()
            return set(own).union(*map(names_in, inner))

        def names_of(row, version):
            old = row["written"] and row["since"] <= version
            return {row["name"]}.union(*(names_of(key, version) for key in row["keys"])) if old else set()

        schemas = {kind: kept(f"schema/{kind}.schema.json") for kind in ("level", "library")}
        tables = json.loads(self.command(os.environ["DESCRIBE_KEYS"]).stdout)
        for kind, schema in schemas.items():
            version = schema["properties"]["format"]
            names = names_of(tables[kind], version.get("const") or max(version["enum"]))
            self.assertEqual(names - names_in(schemas) - {""}, set(), "give these rows a later .since")


class Commands(Kept):
    def test_options_formats_and_check_codes_are_still_there(self):
        found = record.interface(TOOL)
        for command, words in kept("commands.json").items():
            self.assertLessEqual(set(words), set(found["commands"][command]), command)
        self.assert_holds(found["checks"], kept("checks.json"))

    def test_calls_give_the_same_status_and_keys(self):
        answers, wrong = kept("answers.json"), []
        for call in record.calls(RELEASE):
            status, keys, complaints = record.answer(TOOL, RELEASE, call)
            lost = sorted(set(answers[call]["keys"]) - keys)
            if lost or status != answers[call]["status"]:
                wrong.append(f"{call}\nstatus {status}, expected {answers[call]['status']}; lost {lost}\n{complaints}")
        self.assertFalse(wrong, "\n".join(wrong))


main()
