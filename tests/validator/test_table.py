"""`table` and `table --apply`."""

import csv
import io
import json

from harness import FEW, FLOOR, Case, layer, level, main, sealed

DROPS = {"red": 1.5, "yellow": 1, "green": 1, "blue": 1 / 3, "purple": 1}


def spell(rows, **dialect):
    out = io.StringIO()
    writer = csv.DictWriter(out, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return out.getvalue()


class Table(Case):
    def setUp(self):
        super().setUp()
        ice = [{"type": "clear", "target": "ice"}, {"type": "score", "count": 900}]
        self.library(level("007", name="=1+1", drops=DROPS, properties={"own": 1}),
                     level("1-2", name='Café; "ice", thin', objectives=ice, budget={"seconds": 30},
                           board={"terrain": FLOOR, "pieces": layer(C4="I1")}))
        self.rows = self.table("--no-sim")

    def table(self, *words, **options):
        return list(csv.DictReader(io.StringIO(self.tool("table", "levels", *words, **options).stdout)))

    def level(self, name):
        return json.loads(self.read(f"levels/{name}.json"))

    def apply(self, content, *words, **options):
        self.write("edited.csv", spell(content) if isinstance(content, list) else content)
        return self.tool("table", "levels", "--apply", "edited.csv", *words, **options)

    def assert_changes_nothing(self, content, *words, **options):
        before = [self.read(f"levels/{name}.json") for name in ("007", "1-2")]
        done = self.apply(content, *words, **options)
        self.assertEqual([self.read(f"levels/{name}.json") for name in ("007", "1-2")], before)
        return done

    def test_a_row_has_the_level_and_its_measurement(self):
        first, second = self.table(*FEW)
        measured = self.json("simulate", *FEW)["levels"][0]
        for key in ("pass_rate", "moves_left", "seed", "games", "wins"):
            self.assertAlmostEqual(float(first[key]), measured[key], 4)
        self.assertEqual((first["id"], first["bot"], first["weight_red"], first["count_1"], first["rules_version"]),
                         ("007", "greedy", "1.5", "14", "1"))
        wanted = {"objective_1": "clear ice", "count_1": "", "count_2": "900", "budget": "30", "size": "6x6",
                  "budget_unit": "seconds", "colors": "5", "obstacles": "ice", "expected": "normal", "moves_left": ""}
        self.assertEqual({key: second[key] for key in wanted}, wanted)
        self.assertEqual(self.json("table", "--no-sim")["levels"][0]["name"], "=1+1")

    def test_text_stays_text(self):
        self.assertEqual((self.rows[0]["name"], self.rows[1]["id"], self.rows[1]["name"]),
                         ("'=1+1", "'1-2", 'Café; "ice", thin'))
        for name in ("+1", "-A1", "@SUM(A1)", "\t=1", "\r=1", "March 3"):
            self.write("levels/007.json", level("007", name=name))
            self.assertEqual(self.table("--no-sim")[0]["name"][0], "'", name)

    def test_large_numbers_are_written_out(self):
        self.write("levels/007.json", level("007", seed=4 * 10 ** 9, objectives=[{"type": "score", "count": 10 ** 9}]))
        row = self.table("--games", "1")[0]
        self.assertEqual((row["seed"], row["count_1"]), ("4000000000", "1000000000"))

    def test_the_hash_is_for_ever(self):
        self.assertEqual(self.rows[0]["hash"], "h28ceb7f265c2e4c1")

    def test_a_level_with_errors_has_a_row_without_figures(self):
        self.write("levels/bad.json", sealed("bad"))
        self.assertEqual([row["games"] for row in self.table(*FEW, status=1)], ["40", "40", ""])

    def test_an_unedited_table_changes_nothing(self):
        for words in ([], ["--semicolons", "--bom"]):
            self.assert_changes_nothing(self.tool("table", *FEW, *words).stdout)

    def test_edits_come_back_as_spreadsheets_save_them(self):
        self.rows[0].update(budget="12", count_1="1200", weight_red="2.25", weight_blue="0.333333333", weight_cyan="1",
                            weight_green="", expected="Hard ")
        german = [{key: value.replace(".", ",") for key, value in row.items()} for row in self.rows]
        german[0].update(id="7", count_1="1.200")
        turned = [{key.replace("_", " ").title(): row[key] for key in reversed(row)} | {"Notes": "two\nlines"}
                  for row in reversed(self.rows)]
        header, *lines = spell(self.rows).splitlines()
        original = self.read("levels/007.json")
        for content in [spell(self.rows), spell(turned), spell(self.rows, quoting=csv.QUOTE_ALL, lineterminator="\r"),
                        spell(german, delimiter=";").encode("cp1252"), spell(german).encode("utf-8-sig"),
                        "sep=;\nLevels, by id;;\n;;\n" + spell(german, delimiter=";") + ";;\n\n",
                        spell(self.rows, delimiter="\t").encode("utf-16"),
                        "\n".join([header, "Chapter one", lines[0], ",,,", header, lines[1], "Total,,,,,42"])]:
            self.write("levels/007.json", original)
            self.assertIn("moves 10 → 12", self.apply(content).stdout)
            self.assertEqual(self.level("007"), level(
                "007", name="=1+1", properties={"own": 1}, budget={"moves": 12}, expected="hard",
                objectives=[{"type": "collect", "target": "red", "count": 1200}],
                drops={"red": 2.25, "yellow": 1, "blue": 1 / 3, "purple": 1, "cyan": 1}))

    def test_a_few_columns_are_enough(self):
        self.assertIn("would change 1", self.assert_changes_nothing("id,budget\n1-2,45\n", "--dry-run").stdout)
        report = json.loads(self.apply("id,budget\n1-2,45\n", "--format", "json").stdout)
        self.assertEqual([(each["id"], each["status"]) for each in report["levels"]], [("1-2", "changed")])
        self.assertEqual(self.level("1-2")["budget"], {"seconds": 45})

    def test_one_bad_cell_stops_every_edit(self):
        self.rows[0]["budget"] = "12"
        no_colors = {key: "0" for key in self.rows[1] if key.startswith("weight_")}
        for edit, said in [({"budget": "soon"}, "row 3, column F (budget): “soon” is not a number"),
                           ({"budget": "2.5"}, "not a whole"), ({"budget": "0"}, "out of range"),
                           ({"budget": ""}, "empty"), ({"weight_red": "01. Mai"}, "date"),
                           ({"weight_red": "-1"}, "out of range"), ({"expected": "medium"}, "“normal”"),
                           ({"id": "1-3"}, "does not name"), ({"id": "007"}, "also in row 2"),
                           ({"count_1": "4"}, "no objective with a count"), ({"budget_unit": "moves"}, "seconds"),
                           ({"objective_2": "collect red"}, "cannot change"), (no_colors, "would break")]:
            done = self.assert_changes_nothing([self.rows[0], {**self.rows[1], **edit}], status=1)
            self.assertIn(said, done.stderr)
            self.assertIn("edited.csv:3:", done.stderr)

    def test_files_that_are_no_table(self):
        for content, said in [("", "no row names"), (b"PK\3\4\0\0", "workbook"), (b"\x1f\x8b\0\0", "binary"),
                              ("id,budget,budget\n007,5,6\n", "same name"), ('id,budget\n007,5\n"1-2,6\n', "quote"),
                              ("id,weight_red\n007,1,5\n", "more cells"), ("id,weight_rde\n007,1\n", "no such color"),
                              ("id;weight_red\n007;1,250\n", "decimals or thousands"),
                              (spell(self.rows)[:-60], "cut short")]:
            self.assertIn(said, self.assert_changes_nothing(content, status=1).stderr)

    def test_a_file_that_cannot_be_saved_stops_every_edit(self):
        (self.folder / "levels/1-2.json").chmod(0o444)
        self.assertIn("read-only", self.assert_changes_nothing("id,budget\n007,5\n1-2,6\n", status=2).stderr)

    def test_an_old_table_does_not_undo_newer_work(self):
        self.write("levels/007.json", {**self.level("007"), "budget": {"moves": 20}, "expected": "easy"})
        self.assertIn("007 is newer", self.assert_changes_nothing(self.rows).stdout)
        self.rows[0]["count_1"] = "15"
        self.assertIn("--force", self.assert_changes_nothing(self.rows, status=1).stderr)
        self.apply(self.rows, "--force")
        self.assertEqual(self.level("007")["budget"], {"moves": 10})
        self.assertIn("Changed 0", self.assert_changes_nothing(self.rows).stdout)

    def test_names_and_seeds_are_taken(self):
        self.rows[0].update(name="Crème?", seed="77")
        self.rows[1]["name"] = ""
        self.assertIn("Changed 2", self.apply(spell(self.rows).encode("cp1252")).stdout)
        self.assertEqual((self.level("007")["name"], self.level("007")["seed"]), ("Crème?", 77))
        self.assertNotIn("name", self.level("1-2"))
        self.assertIn("Changed 0", self.assert_changes_nothing(self.rows).stdout)
        self.assert_changes_nothing(self.table("--games", "2", "--seed", "5"))
        self.apply("id,name\n1-2,水\n")
        self.assertEqual(self.level("1-2")["name"], "水")

    def test_an_old_table_does_not_undo_a_newer_name(self):
        self.write("levels/007.json", {**self.level("007"), "name": "Newer"})
        self.rows[0]["budget"] = "12"
        self.assertIn("newer name", self.apply(self.rows).stdout)
        self.assertEqual((self.level("007")["name"], self.level("007")["budget"]), ("Newer", {"moves": 12}))
        self.rows[0]["name"] = "Mine"
        self.assertIn("--force", self.assert_changes_nothing(self.rows, status=1).stderr)
        self.apply(self.rows, "--force")
        self.assertEqual(self.level("007")["name"], "Mine")

    def test_what_a_spreadsheet_does_to_a_name_is_no_edit(self):
        for name, back in [("007", "7"), ("1.10", "1.1"), (" a\tb ", "a b"), ("true", "TRUE"), ("水 2", "? 2"),
                           ("Café", "CafÃ©"), ("Лёд и снег", "Ë¸ä è ñíåã"), ("'Tis", "'Tis"), ("1-2", "02-Jan")]:
            self.write("levels/007.json", level("007", name=name))
            row = self.table("--no-sim")[0]
            self.assert_changes_nothing([{**row, "name": back}])
        self.assertIn("garbled", self.assert_changes_nothing([{**row, "name": "CafÃ© noir"}], status=1).stderr)

    def test_every_other_column_is_refused(self):
        row = self.table("--games", "7")[0]
        edits = {"pass_rate": "0.99", "moves_left": "9.5", "size": "7x7", "colors": "4", "obstacles": "ice",
                 "bot": "expert", "games": "8", "wins": "9", "rules_version": "2", "budget_unit": "seconds"}
        for column, value in edits.items():
            for words in ([], ["--force"]):
                self.assertIn(f"({column})", self.assert_changes_nothing([{**row, column: value}], *words,
                                                                         status=1).stderr)
        self.assertIn("“Draft”", self.assert_changes_nothing([{**row, "Draft": "true"}]).stdout)
        self.apply([{**row, "pass_rate": f"{float(row['pass_rate']):.0%}", "games": "7.00", "bot": "Greedy",
                     "moves_left": f"{float(row['moves_left']):.1f}", "weight_cyan": "1", "colors": "6"}])
        self.assertIn("cyan", self.level("007")["drops"])

    def test_an_id_that_a_spreadsheet_changed_edits_its_own_level_or_none(self):
        for own, back in [("007", "7"), ("1.10", "1.1"), ("1e3", "1000")]:
            self.library(level(back), level(own))
            rows = {row["id"].lstrip("'"): row for row in self.table("--no-sim")}
            edited = {**rows[own], "id": back, "budget": "12"}
            unstamped = {key: value for key, value in edited.items() if key != "as_written"}
            self.assertIn("could be", self.apply([unstamped], "--force", status=1).stderr)
            self.apply([rows[back], edited], "--force")
            self.assertEqual([self.level(name)["budget"]["moves"] for name in (own, back)], [12, 10])
        self.library(level("46024"))
        for back, said in [("02-Jan", "does not name"), ("46024", "another level")]:
            self.assertIn(said, self.apply([{**self.rows[1], "id": back}], "--force", status=1).stderr)

    def test_wrong_calls(self):
        for words, said in [(["--force"], "--apply"), (["--apply", "gone.csv"], "gone.csv"),
                            (["--write", "--no-sim"], "--no-sim"), (["--write", "levels/007.json"], "whole library")]:
            self.assertIn(said, self.refused("table", *words))


if __name__ == "__main__":
    main()
