"""`check`: its text, its options, and the library's severities and ignores."""

import json

from harness import FEW, Case, codes, level, main, sealed

EASY_PEAK = {"expected": "peak", "objectives": [{"type": "score", "count": 10}]}


class Check(Case):
    def test_carets_stand_under_the_token(self):
        for indent in (2, "\t", None):
            self.write("levels/a.json", json.dumps(sealed("a", name="氷の層" * 60), indent=indent, ensure_ascii=False))
            lines = self.tool("check", "levels", status=1).stdout.splitlines()
            found = self.json("check", "levels", status=1)["diagnostics"][0]
            self.assertRegex(lines[0], r"^error\[target-unreachable\]: \S")
            self.assertEqual(lines[1].strip(), f"--> levels/a.json:{found['line']}:{found['column']}")
            self.assertEqual(lines[3][lines[4].index("^"):][:2], "J1")
            self.assertLess(len(lines[3]), 200)
            self.assertEqual(lines[5].strip(), f"= help: {found['help']}")

    def test_json(self):
        self.library(sealed("a"), level("b", expected=None))
        report = self.json("check", "levels", "--no-sim", status=1)
        self.assertEqual((report["levels"], report["errors"], report["warnings"]), (2, 1, 1))
        self.assertEqual([(d["file"], d["level"], d["severity"], d["cells"]) for d in report["diagnostics"]],
                         [("levels/a.json", "a", "error", ["A6"]), ("levels/b.json", "b", "warning", [])])

    def test_fail_on(self):
        self.write("a.json", level("a", expected=None))
        self.tool("check", "--no-sim")
        self.tool("check", "--no-sim", "--fail-on", "warning", status=1)

    def test_no_sim(self):
        self.write("a.json", level("a", **EASY_PEAK))
        self.assertEqual(codes(self.json("check", *FEW)), ["rating-mismatch"])
        self.assertEqual(self.tool("check", "--no-sim").stdout, "Checked 1 level without simulation: no findings.\n")

    def test_select_and_ignore(self):
        self.library(sealed("a"), level("b", expected=None), level("c", **EASY_PEAK))
        for words, found in [(["--select", "rating-missing,rating-mismatch"], ["rating-missing", "rating-mismatch"]),
                             (["--select", "file"], ["rating-missing"]),
                             (["--ignore", "generation", "--ignore", "file,sequence"], ["rating-mismatch"]),
                             (["--select", "file", "--ignore", "rating-missing"], [])]:
            self.assertEqual(codes(self.json("check", *FEW, *words)), found)

    def test_severities(self):
        for severity, status, found in [("error", 1, ["error"]), ("note", 0, ["note"]), ("off", 0, [])]:
            self.library(level("a", expected=None), checks={"severity": {"rating-missing": severity}})
            report = self.json("check", "--no-sim", "--fail-on", "warning", status=status)
            self.assertEqual([d["severity"] for d in report["diagnostics"]], found)

    def test_a_mistyped_code_in_the_settings_is_reported(self):
        self.library(level("a"), checks={"severity": {"rating-mising": "off"}})
        found, = self.json("check", "--no-sim", status=None)["diagnostics"]
        self.assertEqual(found["file"], "levels/gemwright.json")
        self.assertIn("rating-missing", found["message"] + found["help"])

    def test_thresholds(self):
        two = level("a", objectives=[{"type": "score", "count": 9}, {"type": "collect", "target": "red", "count": 3}])
        self.library(two)
        self.assertEqual(codes(self.json("check", "--no-sim")), [])
        self.library(two, checks={"thresholds": {"most_objectives": 1}})
        self.assertEqual(codes(self.json("check", "--no-sim")), ["level-overloaded"])

    def test_an_ignore_covers_one_level(self):
        ignore = [{"level": "a", "code": "target-unreachable", "reason": "opened by a booster"}]
        self.library(sealed("a"), sealed("b", budget={"moves": 9}), checks={"ignore": ignore})
        report = self.json("check", "--no-sim", status=1)
        self.assertEqual(([d["level"] for d in report["diagnostics"]], report["ignored"]), (["b"], 1))

    def test_an_ignore_needs_a_reason(self):
        self.library(sealed("a"), checks={"ignore": [{"level": "a", "code": "target-unreachable"}]})
        self.assertIn("field-missing", codes(self.json("check", "--no-sim", status=1)))

    def test_an_ignore_that_matches_nothing_is_reported(self):
        for name in ("a", "deleted"):
            self.library(level("a"), checks={"ignore": [{"level": name, "code": "flow-loop", "reason": "old"}]})
            found, = self.json("check", "--no-sim")["diagnostics"]
            self.assertEqual((found["code"], found["file"]), ("ignore-unused", "levels/gemwright.json"))
            self.assertGreater(found["line"], 1)

    def test_an_ignore_is_not_called_unused_where_its_check_did_not_run(self):
        ignore = [{"level": "a", "code": "rating-mismatch", "reason": "a gift"}]
        self.library(level("a", **EASY_PEAK), level("b"), checks={"ignore": ignore})
        self.commit()
        for words in [[], ["--no-sim"], ["levels/b.json"], ["--since", "HEAD"], ["--shard", "2/2"]]:
            self.assertNotIn("ignore-unused", codes(self.json("check", *FEW, *words)), words)


class Since(Case):
    def setUp(self):
        super().setUp()
        self.levels = [level(name, budget={"moves": 8 + n}, **EASY_PEAK) for n, name in enumerate("abc")]
        self.library(*self.levels)
        self.commit()

    def simulated(self, ref="HEAD", **options):
        report = self.json("check", "--since", ref, *FEW, "--select", "rating-mismatch", **options)
        return "".join(found["level"] for found in report["diagnostics"])

    def test_only_changed_and_new_levels_are_simulated(self):
        self.assertEqual(self.simulated(), "")
        self.write("levels/b.json", level("b", budget={"moves": 20}, **EASY_PEAK))
        self.write("levels/d.json", level("d", budget={"moves": 21}, **EASY_PEAK))
        self.assertEqual(self.simulated(), "bd")
        self.assertEqual(self.simulated(cwd="levels"), "bd")

    def test_line_ends_are_no_change(self):
        self.write("levels/a.json", self.read("levels/a.json").replace("\n", "\r\n"))
        self.assertEqual(self.simulated(), "")

    def test_the_library_file_affects_all_unless_only_its_order_changed(self):
        self.library(*reversed(self.levels), name="Meadow")
        self.assertEqual(self.simulated(), "")
        self.library(*self.levels, options={"specials": []})
        self.assertEqual(self.simulated(), "abc")

    def test_ids_and_chapters_are_still_checked_across_the_library(self):
        self.write("levels/copy.json", level("a"))
        (self.folder / "levels/c.json").unlink()
        found = codes(self.json("check", "--since", "HEAD", *FEW, status=1))
        self.assertLessEqual({"id-duplicate", "reference-unknown"}, set(found))

    def test_what_others_did_on_the_base_branch_is_no_change(self):
        self.git("branch", "mine")
        self.write("levels/a.json", level("a", budget={"moves": 30}, **EASY_PEAK))
        self.commit()
        self.git("checkout", "mine")
        self.write("levels/c.json", level("c", budget={"moves": 31}, **EASY_PEAK))
        self.commit()
        self.assertEqual(self.simulated("main"), "c")

    def test_an_unknown_revision_or_no_repository(self):
        self.assertIn("no revision", self.refused("check", "--since", "nowhere"))
        self.assertIn("no revision", self.refused("check", "--since=--all"))
        (self.folder / ".git").rename(self.folder / ".was-git")
        self.assertIn("Git repository", self.refused("check", "--since", "HEAD"))

    def test_no_git(self):
        for command in "check", "diff":
            self.assertIn("install Git", self.refused(command, "--since", "HEAD", env={"PATH": str(self.folder)}))


if __name__ == "__main__":
    main()
