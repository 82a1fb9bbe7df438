"""--shard and `merge`, run through GNU parallel."""

import json

from harness import Case, codes, level, main, sealed

SHARDS = [f"part-{number}.out" for number in (3, 1, 2)]


class Shards(Case):
    def setUp(self):
        super().setUp()
        # Twenty sure wins make a flat curve, which no shard can see alone.
        sure = [level(f"l{n}", budget={"moves": 2 + n}, objectives=[{"type": "score", "count": 10}],
                      expected="peak" if n < 2 else "tutorial") for n in range(21)]
        ignores = [{"level": name, "code": "rating-mismatch", "reason": "known"} for name in ("l0", "l5")]
        self.library(*sure, level("open"), level("timed", budget={"seconds": 20}), sealed("broken"),
                     checks={"ignore": ignores})

    def split(self, *words):
        self.command("parallel", "--will-cite", "gemwright", *words, "--shard", "{}/3", "--format", "json",
                     "--output", "part-{}.out", "|| test $? = 1", ":::", "1", "2", "3")

    def assert_merges_to(self, *words, formats):
        self.split(*words)
        for name in formats:
            whole = self.tool(*words, "--format", name, status=None)
            merged = self.tool("merge", *SHARDS, "--format", name, status=whole.returncode)
            self.assertEqual((merged.stdout, merged.stderr), (whole.stdout, whole.stderr))

    def test_check(self):
        words = ("levels", "--games", "30", "--seed", "3")
        self.assert_merges_to("check", *words, formats=["text", "json", "github", "sarif", "junit", "gitlab"])
        self.assertEqual(self.tool("merge", *SHARDS, "--format", "html", status=1).stdout,
                         self.tool("report", *words, status=1).stdout)

        parts = [json.loads(self.read(name)) for name in SHARDS]
        self.assertEqual([part["levels"] for part in parts], [8, 8, 8])
        self.assertEqual(sum(part["simulated"] for part in parts), 23)
        self.assertNotIn("curve-flat", sum(map(codes, parts), []))
        self.assertLessEqual({"curve-flat", "rating-mismatch", "ignore-unused", "target-unreachable"},
                             set(codes(self.json("merge", *SHARDS, status=1))))

    def test_check_keeps_its_selection(self):
        self.assert_merges_to("check", "--no-sim", "--select", "sequence", "--fail-on", "warning", formats=["junit"])

    def test_simulate(self):
        self.assert_merges_to("simulate", "levels", "--games", "30", formats=["text", "json"])
        self.assertIn("no format", self.refused("merge", *SHARDS, "--format", "sarif"))

    def test_what_is_not_one_whole_run_is_refused(self):
        self.split("check", "levels", "--games", "5")
        self.tool("check", "levels", "--games", "6", "--shard", "3/3", "--format", "json", "-o", "other", status=None)
        damaged = json.loads(self.read("part-3.out"))
        damaged["shard"]["results"][0] = damaged["shard"]["results"][0][:40]
        self.write("damaged", damaged)
        self.write("deep", "[" * 100000)
        for third, said in [([], "3/3 is missing"), (["part-2.out"], "2/3 is given twice"), (["gone"], "gone"),
                            (["other"], "not shards of one run"), (["damaged"], "3/3 is damaged"),
                            (["levels/l0.json"], "not a shard"), (["deep"], "deep")]:
            self.assertIn(said, self.refused("merge", "part-1.out", "part-2.out", *third))
        self.tool("table", "levels", "--write", "--games", "5", status=1)
        self.assertIn("not those that the shards saw", self.refused("merge", *SHARDS))
        next((self.folder / "levels").glob("*.csv")).unlink()
        self.write("levels/l7.json", level("l7"))
        self.assertIn("not those that the shards saw", self.refused("merge", *SHARDS))


if __name__ == "__main__":
    main()
