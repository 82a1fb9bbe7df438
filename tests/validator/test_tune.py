"""`tune`."""

import json

from harness import FLOOR, SOURCE, Case, level, main, sealed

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

    def test_a_row_whose_budget_stays_shows_what_else_is_new(self):
        self.library(level("a", budget={"moves": 5}, objectives=red(25)))
        self.tune("--write")
        tuned = json.loads(self.read("levels/a.json"))
        self.assertNotIn("(new)", self.tool("tune", *GAMES).stdout)
        self.library({**tuned, "stars": {"by": "score", "at": [1, 2, 3]}})
        self.assertRegex(self.tool("tune", *GAMES).stdout, r"(?m)^a +normal +\d.* / \d+ \(new\)$")
        self.library({**tuned, "expected": None})
        self.assertRegex(self.tool("tune", "--rating", "normal", *GAMES).stdout, r"(?m)^a +normal \(new\) .*\d$")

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
                     level("hopeless", objectives=[{"type": "clear", "target": "jelly"}],
                           board={"terrain": FLOOR, "under": ["J3 J3 J3 J3 J3 J3"] * 6}))
        before = self.snapshot()
        tuned = self.json("tune", "--games", "10", "--max-budget", "2", "--write", status=1)["levels"]
        self.assertEqual([each["status"] for each in tuned], ["locked", "unrated", "no_fit"])
        self.assertEqual(self.snapshot(), before)

    def test_a_count_may_be_off_by_any_factor(self):
        self.library(level("low", objectives=[{"type": "score", "count": 1}]), level("high", objectives=red(10 ** 9)),
                     level("both", objectives=red(1) + [{"type": "score", "count": 10 ** 7}]))
        self.tune("--write")
        for name, figures in self.measure().items():
            self.assertTrue(.45 <= figures["pass_rate"] <= .75, (name, figures["pass_rate"]))

    def test_budgets_stay_in_the_range_of_the_library(self):
        easy = level("a", budget={"moves": 20}, objectives=red(8))
        for settings, least, most in [({}, 10, 60), ({"budgets": {"fewest_moves": 25, "most_moves": 30}}, 25, 30),
                                      ({"budgets": {"fewest_moves": 1, "most_moves": 9}}, 1, 9)]:
            self.library(easy, **settings)
            proposals = self.tune()["a"]["proposals"]
            self.assertTrue(proposals[0]["fits"])
            self.assertTrue(all(least <= each["budget"]["moves"] <= most for each in proposals), proposals)
            advice, = [each["help"] for each in self.json("check", *GAMES)["diagnostics"]]
            self.assertEqual(advice.startswith("a budget of"), least == 1, advice)
        self.library(easy, budgets={"fewest_moves": 30, "most_moves": 25})
        self.assertIn("smallest budget", self.tool("check", "--no-sim", status=1).stdout)

    def test_a_library_with_budgets_states_the_format_that_has_them(self):
        for settings, version in [({"budgets": {"most_moves": 40}}, 2), ({"format": 2}, 1)]:
            self.library(level("a"), **settings)
            self.tool("fmt", "levels")
            self.assertEqual([json.loads(self.read(f"levels/{name}.json"))["format"] for name in ("gemwright", "a")],
                             [version, 1])

    def test_a_budget_outside_the_range_stays_if_it_fits(self):
        self.library(level("a"), budgets={"fewest_moves": 30}, ratings={"normal": [0.5, 0.9]})
        self.assertEqual(self.tune()["a"]["proposals"][0]["budget"], {"moves": 10})

    def test_every_star_tier_is_earned_by_many_wins(self):
        names = ["42-conveyor", "43-turnstile", "49-seedlings"]
        self.library(*[{**json.loads((SOURCE / f"data/starter/{name}.json").read_text()), "stars": None}
                       for name in names],
                     level("brief", objectives=red(9), expected="tutorial",
                           stars={"by": "moves_left", "at": [1, 2, 3]}),
                     level("alike", budget={"moves": 1}, objectives=[{"type": "score", "count": 1}],
                           expected="tutorial", options={"scoring": {"piece": 1}, "specials": []},
                           stars={"by": "moves_left", "at": [0, 1]}))
        stars = {name: each["proposals"][0]["stars"] for name, each in self.tune("--write").items()}
        self.assertIsNone(stars.pop("alike"))
        self.assertIsNotNone(stars["conveyor"])
        for name, figures in self.measure().items():
            if stars.get(name):
                tiers = figures["wins_by_stars"][1:len(stars[name]["at"]) + 1]
                self.assertGreater(min(tiers), figures["wins"] / 20, (name, tiers))

    def test_wrong_calls(self):
        self.assertIn("normal", self.refused("tune", "--rating", "norml"))
        self.assertIn("1.3", self.refused("tune", "--slack", "30%"))


if __name__ == "__main__":
    main()
