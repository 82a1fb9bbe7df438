"""`tune`."""

import json

from harness import Case, level, main, sealed

GAMES = ("--games", "200")


def red(count):
    return [{"type": "collect", "target": "red", "count": count}]


class Tune(Case):
    def tune(self, *words, **options):
        return {each["id"]: each for each in self.json("tune", *GAMES, *words, **options)["levels"]}

    def measure(self, *words):
        return {each["id"]: each for each in self.json("simulate", *GAMES, *words)["levels"]}

    def test_written_levels_are_in_their_bands_under_another_seed(self):
        self.library(level("tight", budget={"moves": 5}, objectives=red(25), expected=None, properties={"own": 1}),
                     level("loose", budget={"moves": 50}, objectives=red(25), expected="hard"),
                     level("timed", budget={"seconds": 200}, objectives=red(25)))
        before = self.snapshot()
        self.tool("tune", "--rating", "normal", *GAMES)
        self.assertEqual(self.snapshot(), before)

        self.tune("--rating", "normal", "--write")
        after = self.measure("--seed", "99")
        for name, rating, low, high in [("tight", "normal", .45, .75), ("loose", "hard", .25, .5),
                                        ("timed", "normal", .45, .75)]:
            self.assertEqual(after[name]["expected"], rating)
            self.assertTrue(low <= after[name]["pass_rate"] <= high, after[name]["pass_rate"])
            none, *tiers = after[name]["wins_by_stars"]
            self.assertTrue(none < tiers[2] < tiers[0] and none < tiers[2] < tiers[1], tiers)
        self.assertEqual(json.loads(self.read("levels/tight.json"))["properties"], {"own": 1})
        self.assertEqual({each["status"] for each in self.tune().values()}, {"unchanged"})

    def test_slack_multiplies_the_mean_moves_to_win(self):
        self.library(level("a", budget={"moves": 40}, expected=None))
        mean = self.measure()["a"]["budget_to_win"]["mean"]
        tuned = self.tune("--slack", "1.3")["a"]
        self.assertAlmostEqual(tuned["slack"], 40 / mean)
        self.assertEqual(tuned["proposals"][0]["budget"], {"moves": round(1.3 * mean)})
        self.assertRegex(self.tool("tune", "--slack", "1,3", *GAMES).stdout, r"Pass rate +Slack[^$]*greedy bot")

    def test_other_dials_are_tried_where_the_budget_cannot(self):
        self.library(level("a", objectives=red(60)))
        tuned = self.tune("--max-budget", "12", "--keep-stars", "--write")["a"]
        dials = [each["dial"] for each in tuned["proposals"]]
        self.assertIn("count", dials)
        self.assertNotIn("budget", dials)
        best, written = tuned["proposals"][0], json.loads(self.read("levels/a.json"))
        self.assertEqual((written["budget"], [written["objectives"][0]["count"]], written["drops"], "stars" in written),
                         (best["budget"], best["counts"], best["drops"], False))
        self.assertEqual(self.measure()["a"]["pass_rate"], best["pass_rate"])

    def test_what_cannot_be_tuned_is_left_alone(self):
        self.library(level("locked", locked=True, budget={"moves": 50}), level("unrated", expected=None), sealed("bad"),
                     level("hopeless", objectives=red(10 ** 6)))
        before = self.snapshot()
        tuned = self.json("tune", "--games", "10", "--max-budget", "5", "--write", status=1)["levels"]
        self.assertEqual([each["status"] for each in tuned], ["locked", "unrated", "no_fit"])
        self.assertEqual(self.snapshot(), before)

    def test_wrong_calls(self):
        self.assertIn("normal", self.refused("tune", "--rating", "norml"))
        self.assertIn("1.3", self.refused("tune", "--slack", "30%"))


if __name__ == "__main__":
    main()
