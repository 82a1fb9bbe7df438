"""Sets of specials and `combine` objectives in the checks, and in the commands that compare, merge and list levels."""

import csv
import json

from harness import FEW, Case, codes, layer, level, main

AROUND = [{"effect": "hit", "area": "around"}]


def special(name, *earned_by, **keys):
    return {"name": name, "earned_by": list(earned_by), "do": AROUND, **keys}


def pair(first, second=None, **keys):
    return {"first": first, **({"second": second} if second else {}), "do": AROUND, **keys}


def combine(*names, count=2):
    return [{"type": "combine", **dict(zip(["first", "second"], names)), "count": count}]


def placing(**tokens):
    return {"terrain": layer(), "pieces": layer(**tokens)}


BOMB, LINE, ROLLER = special("bomb", "corner"), special("line", "four", title="Rocket"), special("roller")


def settings(specials=(BOMB, LINE, ROLLER), combinations=()):
    return {"format": 2, "options": {"special_set": "mine"},
            "special_sets": [{"name": "mine", "specials": list(specials), "combinations": list(combinations)}]}


class Findings(Case):
    def says(self, code, words, *table, **keys):
        self.library(level("a", **keys), **settings(*table))
        found = self.json("check", "levels", "--no-sim", status=None)["diagnostics"]
        self.assertEqual([each["code"] for each in found], [code], found)
        self.assertIn(words, f"{found[0]['message']} / {found[0]['help']}")

    def test_tables_that_say_two_things(self):
        self.says("specials-clash", "“four” earns both “bomb” and “line”", [special("bomb", "four"), LINE])
        self.says("specials-clash", "“bomb” is listed twice", [BOMB, BOMB])
        self.says("specials-clash", "what bomb does with line", [BOMB, LINE],
                  [pair("line", "bomb"), pair("bomb", "line")])
        self.says("specials-clash", "with any special", [BOMB], [pair("bomb"), pair("bomb", "bomb"), pair("bomb")])

    def test_specials_that_nobody_sees(self):
        self.says("special-unused", "list “rainbow” before “line”", [LINE, special("rainbow", "five")])
        self.says("special-unused", "nothing fires “bomb”", [{**BOMB, "colored": False, "fired_by": ["match"]}])

    def test_a_size_of_group_that_earns_nothing(self):
        self.says("special-unused", "add “homing” to the level’s set", rules="tap", options={"groups": {"homing": 4}})
        classic = {"special_set": "classic-specials", "groups": {"homing": 4}}
        self.says("special-unused", "add “homing” to the option “specials”", rules="tap", options=classic)
        self.library(level("a", rules="tap"), level("b", rules="tap", options={"specials": []}), level("c"),
                     level("d", rules="tap", options={"specials": ["homing"]}),
                     format=2, options={"groups": {"homing": 4}})
        found = self.json("check", "levels", "--no-sim", "--select", "special-unused", status=None)["diagnostics"]
        self.assertEqual([each["level"] for each in found], ["a"])

    def test_an_objective_goes_by_the_title(self):
        self.says("target-short", "to combine Rocket with bomb 2 times", objectives=combine("line", "bomb"))
        self.says("target-short", "to collect 1 Rocket", options={"specials": []},
                  objectives=[{"type": "collect", "target": "line", "count": 1}])

    def test_effects_that_cannot_be_played(self):
        for words, effect in [("needs a pattern", {"effect": "hit", "area": "pattern"}),
                              ("odd number", {"effect": "hit", "area": "row", "width": 2}),
                              ("which special", {"effect": "fire", "area": "row"}),
                              ("fires alone", {"effect": "hit", "area": "row", "from_both": True}),
                              ("there is none here", {"effect": "fly", "what": "partner"})]:
            self.says("field-invalid", words, [{**BOMB, "do": [effect]}])

    def test_names(self):
        for words, name in [("a color or an obstacle", "red"), ("a color or an obstacle", "crate"),
                            ("second special", "partner"), ("no space", "big one")]:
            self.says("field-invalid", words, [special(name)])
        self.says("field-invalid", "at most 8", [special(f"own-{letter}") for letter in "abcdefghi"])
        self.says("field-invalid", "at least one", [])

    def test_a_title_or_a_slip_leads_to_the_name(self):
        self.says("reference-unknown", "did you mean “line”", [BOMB, LINE], [pair("bomb", "rocket")])
        self.says("reference-unknown", "did you mean “line”", objectives=combine("rocket"))
        self.says("reference-unknown", "did you mean “mine”", options={"special_set": "mien"})
        self.says("token-unknown", "r:roller", board=placing(A1="r:roler"))

    def test_a_special_of_another_set(self):
        self.says("rules-unsupported", "“special_set” to “mine”", board=placing(A1="r:roller"),
                  options={"special_set": "classic-specials"})

    def test_why_an_objective_cannot_be_met(self):
        table = [BOMB, LINE, ROLLER], [pair("line", "bomb"), pair("roller", "roller")]
        self.says("target-short", "no such combination", *table, objectives=combine("line", "line"))
        self.says("target-short", "never meet", *table, objectives=combine("bomb"), options={"specials": ["line"]})
        self.says("target-short", "no more than 1", *table, objectives=combine("roller"),
                  board=placing(A1="r:roller", B1="b:roller", F6="g:roller"))
        self.says("target-short", "no group earns it", objectives=[{"type": "collect", "target": "roller", "count": 1}])
        self.says("rules-unsupported", "“combine”", *table, objectives=combine(), rules="slide")


class AcrossLevels(Case):
    def found(self, code, *levels):
        self.library(*levels, **settings(combinations=[pair("bomb")]))
        report = self.json("check", "levels", *FEW, "--select", code)
        return [each["message"] for each in report["diagnostics"]]

    def test_duplicates_go_by_what_plays(self):
        classic = {"special_set": "classic-specials"}
        self.assertEqual(self.found("level-duplicate", level("a"), level("b", options=classic),
                                    level("c", rules="tap"), level("d", rules="tap", options={"groups": {"line": 4}}),
                                    level("e", objectives=combine("line", "bomb")),
                                    level("f", objectives=combine("bomb", "bomb")),
                                    level("g", objectives=combine("bomb", "line"))),
                         ["this is the same level as “e”, at most mirrored or recolored"])

    def test_naming_the_usual_set_changes_nothing(self):
        self.library(level("a"), level("b", options={"special_set": "classic-specials"}))
        self.assertEqual(codes(self.json("check", "levels", *FEW, "--select", "level-duplicate")), ["level-duplicate"])
        self.write("old.json", level("b"))
        self.assertEqual(self.json("diff", "old.json", "levels/b.json", "--no-sim")["levels"], [])

    def test_a_special_of_the_library_s_own_is_a_mechanic(self):
        self.assertEqual(self.found("debut-crowded", level("a", board=placing(A1="r*", F6="K1")),
                                    level("b", board=placing(A1="r:roller", F6="I1"))),
                         ["several mechanics are new in this one level: ice, roller"])


class Commands(Case):
    def test_diff_tells_of_a_changed_set_and_pair(self):
        classic = level("b", options={"special_set": "classic-specials"})
        for folder, wanted, specials in [("old", "line", [BOMB, LINE]), ("new", "bomb", [LINE, BOMB]),
                                         ("titled", "line", [{**BOMB, "title": "Mine"}, LINE])]:
            self.library(level("a", objectives=combine(wanted)), classic, folder=folder,
                         **settings(specials, [pair("line", "bomb")]))
        [changed] = self.json("diff", "old", "new", "--no-sim")["levels"]
        self.assertEqual([each["message"].partition(":")[0] for each in changed["changes"]],
                         ["objective removed", "objective added", "the library changed the set of specials “mine”"])
        self.assertEqual(self.json("diff", "old", "titled", "--no-sim")["levels"], [])

    def test_titles_are_for_people_and_change_no_cell(self):
        wish = [{"type": "collect", "target": "line", "count": 2}]
        self.library(level("a", board=placing(A1="r-")), folder="old", **settings([special("line", "four")]))
        self.library(level("a", board=placing(A1="r-", B3="b|"), objectives=wish), **settings([LINE]))
        [changed] = self.json("diff", "old", "levels", "--no-sim")["levels"]
        self.assertEqual([each["message"] for each in changed["changes"]][1:],
                         ["objective added: collect 2 Rocket", "blue Rocket (column) added at B3"])
        self.assertIn("collect 2 Rocket: 2 to go", self.tool("play", "levels/a.json").stdout)

    def merge(self, base, ours, theirs, status=0):
        for name, content in [("base", base), ("ours", ours), ("theirs", theirs)]:
            self.write(f"{name}/gemwright.json", content)
        return self.tool("merge-file", *(f"{name}/gemwright.json" for name in ["ours", "base", "theirs"]),
                         status=status).stderr

    def test_two_people_change_one_set(self):
        row, big = [{"effect": "hit", "area": "row"}], {**BOMB, "title": "Big"}
        base = settings([BOMB, LINE], [pair("line", "line"), pair("line", "bomb"), pair("bomb")])
        self.merge(base, settings([big, LINE], [pair("line", "bomb"), pair("bomb", do=row)]),
                   settings([BOMB, {**LINE, "do": row}, ROLLER],
                            [pair("line", "line"), pair("line", "bomb", do=row), pair("bomb"), pair("roller")]))
        self.assertEqual(json.loads(self.read("ours/gemwright.json")), settings(
            [big, {**LINE, "do": row}, ROLLER], [pair("line", "bomb", do=row), pair("bomb", do=row), pair("roller")]))
        self.assertIn("special_sets[mine].specials[bomb].title", self.merge(
            settings([BOMB]), settings([big]), settings([{**BOMB, "title": "Large"}]), status=1))

    def test_fmt_gives_each_special_and_combination_a_line(self):
        self.library(level("a"), **settings(combinations=[pair("bomb"), pair("line")]))
        self.tool("fmt", "levels")
        lines = [json.loads(line.rstrip(",")) for line in self.read("levels/gemwright.json").splitlines()
                 if '"do"' in line]
        self.assertEqual(lines, [BOMB, LINE, ROLLER, pair("bomb"), pair("line")])

    def test_the_table_names_the_pair_and_tune_keeps_all(self):
        keys = {"objectives": combine("line", "bomb", count=1), "rules": "tap",
                "drops": {"red": 1, "blue": 1, "green": 1}, "options": {"special_set": "mine", "groups": {"line": 4}}}
        self.library(level("a", **keys), **settings(combinations=[pair("bomb")]))
        self.tool("table", "levels", *FEW, "--output", "table.csv")
        [row] = csv.DictReader(self.read("table.csv").lstrip("\ufeff").splitlines())
        self.assertEqual((row["objective_1"], row["count_1"]), ("combine line bomb", "1"))
        self.tool("tune", "levels", *FEW, "--write", status=None)
        tuned = json.loads(self.read("levels/a.json"))
        self.assertIn("stars", tuned)
        self.assertEqual(([{**tuned["objectives"][0], "count": 1}], tuned["options"]),
                         (keys["objectives"], keys["options"]))

    def test_export_ships_each_level_with_its_own_set(self):
        self.library(level("a"), level("b", options={"special_set": "classic-specials"}), **settings())
        shipped = json.loads(self.tool("export", "levels").stdout)["levels"]
        self.assertEqual([[row["name"] for row in each.get("specials", [])] for each in shipped],
                         [["bomb", "line", "roller"], []])


class Choices(Case):
    def test_no_help_offers_the_empty_names_of_unused_specials(self):
        for target in "pie", "q":
            self.write("a.json", level("a", objectives=[{"type": "collect", "target": target, "count": 3}]))
            help_line = self.json("check", "a.json", status=1)["diagnostics"][0]["help"]
            self.assertIn("“rainbow”, “ice”", help_line)


if __name__ == "__main__":
    main()
