"""What CI shows is what is so: for the commit, for the request at hand, and with submodules."""

import json

import yaml

from harness import FEW, Case, codes, layer, level, main, sealed
from readers import annotations

HOPELESS = {"budget": {"moves": 30}, "expected": "peak"}  # its finding, rating-mismatch, takes simulation


class Staged(Case):
    def setUp(self):
        super().setUp()
        self.library(level("a"))
        self.tool("fmt")
        self.commit()

    def staged(self, *paths, **options):
        return codes(self.json("check", "--no-sim", "--staged", "--select", "file,generation", *paths, status=None,
                               **options))

    def test_a_new_level_that_is_not_added_breaks_the_commit(self):
        self.tool("new", "levels")
        self.git("add", "--update")
        self.tool("check", "--no-sim")
        self.assertEqual(self.staged("levels"), ["reference-unknown"])
        self.assertEqual(self.staged(cwd="levels"), ["reference-unknown"])
        self.git("add", "--all")
        self.assertEqual(self.staged(self.folder / "levels"), [])

    def test_what_is_not_staged_neither_breaks_nor_mends_it(self):
        self.write("levels/a.json", sealed("a"))
        self.assertEqual(self.staged(), [])
        self.tool("fmt", "--check", "--staged")
        self.git("add", "--all")
        self.write("levels/a.json", level("a"))
        self.tool("fmt")
        self.assertEqual(self.staged(), ["target-unreachable"])
        self.assertIn("levels/a.json", self.tool("fmt", "--check", "--staged", status=1).stdout)

    def test_a_commit_of_some_paths_is_judged_by_those(self):
        hook = self.write(".git/hooks/pre-commit", "#!/bin/sh\nexec gemwright check --no-sim --staged levels\n")
        hook.chmod(0o755)
        self.tool("new", "levels", "--id", "b")
        self.git("add", "--all")
        self.git("commit", "--message", "Half", "levels/gemwright.json", status=1)
        self.git("commit", "--message", "Whole")


class Requests(Case):
    def test_a_repository_inside_a_library(self):
        self.library(level("a"), chapters=[{"name": "One", "levels": ["a", "b"]}],
                     obstacles=[{"name": "honey", "symbol": "Hn", "layer": "under", "hit_by": ["match"]}])
        self.write("levels/pack/b.json", level("b", seed=2, board={"terrain": layer(), "under": layer(C3="Hn1")}))
        for words in ["init"], ["add", "."]:
            self.git(*words, cwd="levels/pack")
        self.assertEqual(*(self.json("check", "--no-sim", *words, cwd="levels/pack") for words in ([], ["--staged"])))

    def test_a_library_that_has_moved(self):
        self.library(level("a"), level("b", seed=2), level("c", seed=3))
        self.commit()
        self.git("rm", "levels/c.json")
        self.git("mv", "levels", "content")
        self.write("content/a.json", level("a", budget={"moves": 11}))
        said = self.tool("diff", "content", "--since", "HEAD", "--no-sim").stdout
        self.assertIn("1 level changed, 0 added, 1 removed", said)
        self.write("content/gemwright.json", "{")
        self.assertIn("json-syntax", self.tool("diff", "content", "--since", "HEAD", status=2).stderr)

    def test_a_link_to_a_level_is_no_second_level(self):
        self.library(level("a"))
        (self.folder / "levels/x.json").symlink_to("a.json")
        self.commit()
        self.assertIn("No level changed", self.tool("diff", "levels", "--since", "HEAD", "--no-sim").stdout)

    def test_levels_in_a_submodule_are_compared_with_the_outer_commit(self):
        self.library(level("a"), level("b", seed=2), folder=".home/origin")
        for words in ["init"], ["add", "."], ["commit", "--message", "One"]:
            self.git(*words, cwd=".home/origin")
        self.write("README", "The game")
        self.commit()
        self.git("-c", "protocol.file.allow=always", "submodule", "add", "./.home/origin", "levels")
        self.commit()
        self.write("levels/a.json", level("a", **HOPELESS))
        self.git("commit", "--all", "--message", "Two", cwd="levels")
        self.git("commit", "--allow-empty", "--message", "Three", cwd="levels")
        self.commit()

        report = self.json("check", "levels", "--since", "HEAD^", "--select", "rating-mismatch", *FEW)
        self.assertEqual((report["simulated"], [found["level"] for found in report["diagnostics"]]), (1, ["a"]))
        self.assertIn("moves 10 → 30", self.tool("diff", "levels", "--since", "HEAD^", "--no-sim").stdout)
        self.tool("init", "levels", "--ci", "github")
        self.assertIn("submodules: recursive", self.read(".github/workflows/gemwright.yml"))

        self.git("update-index", "--cacheinfo", f"160000,{'1' * 40},levels")
        self.git("commit", "--message", "A commit that was never pushed")
        self.assertIn("git fetch", self.refused("check", "levels", "--since", "HEAD"))
        for paths in [], ["."], ["levels"]:
            self.assertIn("git fetch", self.refused("check", "--staged", *paths))

    def change_the_last_of_many(self):
        self.library(*[level(f"l{n}", seed=n, expected=None) for n in range(15)], level("old", **HOPELESS),
                     level("new", budget={"moves": 9}, expected=None))
        self.commit()
        self.write("levels/new.json", level("new", budget={"moves": 12}, expected=None))

    def test_annotations_of_changed_levels_come_first(self):
        self.change_the_last_of_many()
        found = annotations(self.tool("check", "--since", "HEAD", "--format", "github", *FEW).stdout)
        self.assertGreater(len(found), 15)
        self.assertEqual(found[0][1]["file"], "levels/new.json")

    def test_reports_that_a_forge_compares_lose_no_finding(self):
        self.change_the_last_of_many()
        for kind in "gitlab", "sarif":
            whole, since = (self.tool("check", "--format", kind, *FEW, *words).stdout
                            for words in ([], ["--since", "HEAD"]))
            self.assertIn("too easy", since)
            self.assertEqual(since, whole)

    def test_github_follows_an_alert_when_its_line_moves(self):
        def hashes():
            results = json.loads(self.tool("check", "--no-sim", "--format", "sarif", status=1).stdout)["runs"][0]
            return [each["partialFingerprints"]["primaryLocationLineHash"] for each in results["results"]]

        self.write("a.json", sealed("a"))
        before = hashes()
        self.write("a.json", {"notes": "Moved down", **sealed("a")})
        self.assertEqual((len(before), hashes()), (1, before))

    def test_the_workflow_names_the_real_branch_and_the_job_joins_the_pipeline(self):
        self.git("init", "--initial-branch=master")
        self.write(".git/info/exclude", ".home\n")
        self.library(level("a"))
        self.commit()
        self.git("checkout", "-b", "set-up-ci")
        self.tool("init", "levels", "--ci", "github,gitlab")
        self.assertIn('branches: ["master"]', self.read(".github/workflows/gemwright.yml"))
        self.assertFalse({"rules", "only"} & yaml.safe_load(self.read(".gitlab-ci.yml"))["gemwright"].keys())


class LineEnds(Case):
    def test_a_check_accepts_crlf_and_fmt_writes_lf(self):
        self.library(level("a"))
        self.tool("fmt")
        clean = self.snapshot()
        for path, content in clean.items():
            path.write_bytes(content.replace(b"\n", b"\r\n"))
        self.tool("fmt", "--check")
        self.tool("fmt")
        self.assertEqual(self.snapshot(), clean)
        self.write("levels/a.json", self.read("levels/a.json").replace("\n", "\r"))
        self.tool("fmt", "--check", status=1)


if __name__ == "__main__":
    main()
