"""`check` stops early and uses a cache, and neither changes what it finds."""

import json
import re
import subprocess

from harness import FEW, FUSE, TOOL, Case, codes, layer, level, main


def asking(name, count, **changes):
    return level(name, objectives=[{"type": "collect", "target": "red", "count": count}], **changes)


def findings(report):
    return [(found["file"], found["code"]) for found in report["diagnostics"]]


class StoppingEarly(Case):
    def games(self, *words, **options):
        """Those that each level with a rating-mismatch has played."""
        return [int(games) for games in re.findall(r"of (\d+) games", self.tool("check", *words, **options).stdout)]

    def test_a_clear_verdict_takes_few_games_unless_a_number_is_given(self):
        self.write("a.json", asking("a", 5))
        self.assertLessEqual(self.games("a.json")[0], 100)
        self.assertEqual(self.games("a.json", "--games", "300"), [300])

    def test_the_findings_are_those_of_all_the_games(self):
        narrow = {"board": {"terrain": [". . . ."] * 4},
                  "drops": dict.fromkeys("red yellow green blue purple orange".split(), 1)}
        self.library(*(asking(f"count-{count}", count) for count in range(14, 40, 3)),
                     asking("shuffles", 4, **narrow), asking("stuck", 3, **narrow, options={"on_stuck": "lose"}),
                     asking("stars", 20, stars={"by": "score", "at": [100, 200, 9000]}), asking("hopeless", 600),
                     simulation={"games": 400})
        early, full = (self.json("check", "levels", *words, status=1) for words in ((), ("--games", "400")))
        self.assertEqual(findings(early), findings(full))
        self.assertLessEqual({"rating-mismatch", "shuffle-heavy", "often-stuck", "never-won"}, set(codes(full)))

    def test_a_level_is_not_given_up_because_a_countdown_ends_most_games(self):
        fuses = ["Fu3 . . . Fu3 . . Fu3", *[". . . . . . . ."] * 2, ". . . . . . . Fu3", "Fu3 . . . . . . .",
                 *[". . . . . . . ."] * 2, "Fu3 . . Fu3 . . . Fu3"]
        self.library(*(asking(f"l{seed}", 130, seed=seed, expected="peak", budget={"moves": 45},
                              drops=dict.fromkeys("red yellow green blue purple".split(), 1),
                              board={"terrain": [". . . . . . . ."] * 8, "pieces": fuses}) for seed in (2, 6)),
                     obstacles=[FUSE])
        self.assertNotIn("never-won", codes(self.json("check", "levels")))

    def test_a_flat_curve_is_found_also_from_shards(self):
        self.library(*(asking(f"l{index}", 20, seed=index, expected=None, board={"terrain": layer()})
                       for index in range(6)), simulation={"games": 400},
                     checks={"thresholds": {"flat_levels": 6, "flat_spread": 0.03}})
        whole = self.tool("check", "levels", "--no-cache").stdout
        self.assertIn("curve-flat", whole)
        for number in 1, 2:
            self.tool("check", "levels", "--shard", f"{number}/2", "--format", "json", "-o", f"{number}.shard")
        self.assertEqual(self.tool("merge", "1.shard", "2.shard").stdout, whole)

    def test_a_library_with_a_table_plays_all_its_games(self):
        self.library(asking("a", 5), simulation={"games": 200})
        self.tool("table", "levels", "--write")
        self.assertEqual(self.games("levels"), [200])


class Cache(Case):
    def setUp(self):
        super().setUp()
        self.cache = self.folder / ".home/elsewhere"
        self.env["XDG_CACHE_HOME"] = str(self.cache)
        self.library(asking("a", 5), asking("b", 30), asking("c", 600), simulation={"games": 60})

    def stored(self):
        return {path: path.stat().st_ino for path in self.cache.rglob("*") if path.is_file()}

    def check(self, *words, **options):
        return self.tool("check", "levels", *words, status=1, **options).stdout

    def test_only_what_has_changed_is_played_again(self):
        fresh = self.check("--no-cache")
        self.assertFalse(self.cache.exists())
        self.assertEqual(self.check("-j1"), fresh)
        before = self.stored()
        settings = json.loads(self.read("levels/gemwright.json"))
        self.write("levels/gemwright.json", settings | {"name": "Renamed"})
        self.assertEqual((self.check("-j3"), self.stored()), (fresh, before))

        self.write("levels/a.json", asking("a", 6))
        self.assertEqual(self.check(), self.check("--no-cache"))
        self.assertEqual(len(self.stored().items() - before.items()), 1)

    def test_all_that_matters_is_part_of_the_key(self):
        self.check()
        for words in ("--seed", "9"), ("--bot", "random"), FEW:
            self.assertEqual(self.check(*words), self.check(*words, "--no-cache"))
        settings = json.loads(self.read("levels/gemwright.json"))
        before = self.check()
        self.write("levels/gemwright.json", settings | {"options": {"specials": []}})
        self.assertEqual(self.check(), self.check("--no-cache"))
        self.assertNotEqual(self.check(), before)

    def test_figures_come_back_whole(self):
        outputs = {self.tool("simulate", "levels", "--format", "json", *words).stdout
                   for words in (("--no-cache",), (), ())}
        self.assertEqual(len(outputs), 1)

    def test_damage_is_harmless(self):
        fresh = self.check()
        files = list(self.stored())
        texts = [path.read_bytes() for path in files]
        for damaged in ([text[:len(text) // 2] for text in texts], [text.replace(b" 1 ", b" 2 ") for text in texts],
                        texts[1:] + texts[:1], [b"\0\xff" * 50] * len(texts), [b""] * len(texts)):
            for path, text in zip(files, damaged):
                path.write_bytes(text)
            self.assertEqual(self.check(), fresh)
        files[0].unlink()
        files[0].mkdir()
        self.assertEqual(self.check(), fresh)
        done = self.tool("check", "levels", status=1, env={"XDG_CACHE_HOME": str(self.folder / "levels/a.json")})
        self.assertEqual((done.stdout, done.stderr), (fresh, ""))

    def test_it_is_bounded(self):
        self.check()
        drawer = next(iter(self.stored()))
        for number in range(200):
            (drawer.parent / f"old-{number}").write_bytes(b"x" * 3000)
        drawer.unlink()
        self.check()
        self.assertTrue(drawer.exists())
        self.assertLessEqual(len(list(drawer.parent.iterdir())) * 4096, (64 << 20) // 256)

    def test_processes_share_it(self):
        runs = [subprocess.Popen([TOOL, "check", "levels"], cwd=self.folder, env=self.env, stdout=subprocess.PIPE,
                                 encoding="utf-8") for _ in range(3)]
        self.assertEqual({run.communicate()[0] for run in runs}, {self.check("--no-cache")})


if __name__ == "__main__":
    main()
