"""Each check of the simulation and of the sequence: where it speaks, and just short of that, where it does not."""

from harness import FEW, FLOOR, Case, layer, level, main

SIX = dict.fromkeys(["red", "orange", "yellow", "green", "blue", "purple"], 1)
SMALL = {"terrain": [".  .  .  ."] * 4}
PORTAL = [{"from": "A6", "to": "F1"}]
FENCE = ["C3-D3"]


def red(count):
    return [{"type": "collect", "target": "red", "count": count}]


def icy(**pieces):
    return {"terrain": FLOOR, "pieces": layer(C4="I1", **pieces)}


class Checks(Case):
    def found(self, code, *words):
        report = self.json("check", "levels", "--select", code, *words, status=None)
        return {each["level"]: each for each in report["diagnostics"]}

    def assert_fires(self, code, names, *words):
        found = self.found(code, *words)
        self.assertEqual(sorted(found), sorted(names))
        return found


class Simulation(Checks):
    def fires(self, code, *names):
        return self.assert_fires(code, names, *FEW)

    def test_never_won_names_the_objective_that_falls_short(self):
        blue = [{"type": "collect", "target": "blue", "count": 1}]
        self.library(level("hopeless", budget={"moves": 2}, objectives=blue + red(900)),
                     level("in-overtime", budget={"moves": 4}, objectives=red(22)))
        self.assertRegex(self.fires("never-won", "hopeless")["hopeless"]["message"],
                         r"6 moves.*collect 900 red falls 8\d\d short")
        self.fires("rating-mismatch", "in-overtime")

    def test_never_won_waits_for_the_expert(self):
        self.library(level("a", budget={"moves": 3}, objectives=red(32)), simulation={"bot": "random", "games": 3})
        self.assertIsNone(self.json("simulate", "levels")["levels"][0]["budget_to_win"])
        self.assert_fires("never-won", [])

    def test_never_passed_rated_or_not_and_first_in_the_queue(self):
        tight = {"budget": {"moves": 4}, "objectives": red(24)}
        self.library(level("easy", budget={"moves": 30}, expected="peak", notez="", namez=""),
                     level("unrated", **tight, expected=None), level("rated", **tight, expected="peak"),
                     level("passed", expected=None))
        self.assertEqual(self.fires("never-passed", "unrated", "rated")["unrated"]["severity"], "warning")
        self.assertEqual([(each["id"], each["never_passed"]) for each in self.json("simulate", *FEW)["review"]],
                         [("rated", True), ("unrated", True), ("easy", False)])
        self.assertRegex(self.tool("simulate", *FEW).stdout, r"unrated +0[.0]*% +no game passed")
        self.tool("report", "levels", "--output", "report.html", *FEW)
        self.assertRegex(self.read("report.html"), r"(?s)no game passed; needs.*no game passed; needs.*too easy; needs")

    def test_a_runaway_is_the_only_finding(self):
        board = {"terrain": [".  .  .  ."] * 2, "pieces": ["g  b  y  b", "r  g  r  r"]}
        self.library(level("endless", drops={"red": 1}, board=board, options={"specials": []}), level("calm"))
        self.assertEqual([(each["level"], each["code"]) for each in
                          self.json("check", "--select", "simulation", *FEW, status=1)["diagnostics"]
                          if each["level"] == "endless" or each["code"] == "cascade-runaway"],
                         [("endless", "cascade-runaway")])

    def test_rating_mismatch_names_a_budget_that_fits(self):
        self.library(level("a", budget={"moves": 30}), level("sure", objectives=red(1), expected="tutorial"),
                     level("unrated", budget={"moves": 31}, expected=None))
        found = self.fires("rating-mismatch", "a")["a"]
        self.assertIn("too easy", found["message"])
        self.library(level("a", budget={"moves": int(found["help"].split()[3])}))
        self.fires("rating-mismatch")

    def test_rating_mismatch_allows_for_chance(self):
        self.library(level("a"))
        figures, = self.json("simulate", *FEW)["levels"]
        low, high = figures["pass_rate_interval"]
        for band, names in [([high - .01, 1], []), ([high + .01, 1], ["a"]), ([0, low + .01], []),
                            ([0, low - .01], ["a"])]:
            self.library(level("a"), ratings={"normal": band})
            self.fires("rating-mismatch", *names)

    def test_dead_boards(self):
        levels = [level("shuffles", board=SMALL, drops=SIX), level("open", drops={**SIX, "orange": 0, "green": 0}),
                  level("loses", board=SMALL, drops=SIX, options={"on_stuck": "lose"})]
        self.library(*levels)
        self.fires("shuffle-heavy", "shuffles")
        self.assertIn("on_stuck", self.fires("often-stuck", "loses")["loses"]["help"])
        self.library(*levels, checks={"thresholds": {"shuffles_per_move": 1, "stuck_games": 1}})
        self.fires("shuffle-heavy")
        self.fires("often-stuck")

    def test_stars_unreachable(self):
        self.library(level("a"))
        best = self.json("simulate", *FEW)["levels"][0]["star_value"]["most"]
        self.library(level("a", stars={"by": "score", "at": [1, 2, best]}),
                     level("b", stars={"by": "score", "at": [1, 2, best + 1]}))
        self.assertIn(str(best), self.fires("stars-unreachable", "b")["b"]["help"])


class Drift(Checks):
    LEVELS = [level("scored", objectives=[{"type": "score", "count": 1500}]), level("collected")]
    CHEAP = {"scoring": {"piece": 2}}

    def setUp(self):
        super().setUp()
        self.library(*self.LEVELS)
        self.tool("table", "levels", "--write", *FEW)

    def fires(self, *names, words=FEW):
        return self.assert_fires("pass-rate-drift", names, *words)

    def test_an_option_of_the_library_moves_only_some_levels(self):
        self.fires()
        self.fires(words=("--games", "100", "--seed", "77"))
        self.library(*self.LEVELS, options=self.CHEAP)
        found = self.fires("scored")["scored"]
        self.assertIn("options", found["help"])
        self.assertEqual(found["severity"], "warning")
        self.tool("table", "levels", "--write", *FEW)
        self.fires()

    def test_labels_and_layout_are_no_change(self):
        reordered = dict(reversed({**self.LEVELS[0], "name": "New", "owner": "x", "seed": 5}.items()))
        self.library(reordered, self.LEVELS[1], options=self.CHEAP)
        self.fires("scored")

    def test_an_edited_level_or_another_bot_is_not_drift(self):
        self.library(level("scored", objectives=[{"type": "score", "count": 15000}]), self.LEVELS[1])
        self.fires()
        self.library(*self.LEVELS, options=self.CHEAP)
        self.fires(words=(*FEW, "--bot", "random"))

    def test_other_rules_are_named(self):
        self.write("levels/gemwright-table.csv", self.read("levels/gemwright-table.csv").replace(",1,h", ",99,h"))
        self.library(*self.LEVELS, options=self.CHEAP)
        self.assertIn("version 99 of the rules", self.fires("scored")["scored"]["help"])

    def test_a_damaged_table_is_not_passed_over(self):
        table = self.read("levels/gemwright-table.csv")
        for damaged in (table.replace(",40,", ",many,"), "", table[:table.rindex(",greedy,") + 9]):
            self.write("levels/gemwright-table.csv", damaged)
            self.assertIn("damaged", self.fires("scored")["scored"]["message"])


class Sequence(Checks):
    def fires(self, code, *names):
        return self.assert_fires(code, names, "--no-sim")

    def test_peaks_adjacent(self):
        ratings = ["peak", "hard", "hard", "peak", "normal", "peak", "easy", "peak", "peak"]
        self.library(*[level(f"l{n}", expected=rating) for n, rating in enumerate(ratings)])
        self.fires("peaks-adjacent", "l0", "l3", "l8")

    def test_the_order_comes_only_from_chapters(self):
        self.library(level("a", expected="peak", board=icy(), fences=FENCE), level("b", expected="peak"), chapters=[])
        for code in ("peaks-adjacent", "debut-crowded", "debut-hard"):
            self.fires(code)

    def test_curve_flat(self):
        sure = [level(f"l{n}", objectives=[{"type": "score", "count": 1 + n}]) for n in range(22)]
        self.library(*sure)
        self.assertIn("22 levels", self.assert_fires("curve-flat", ["l0"], "--games", "5")["l0"]["message"])
        self.library(*sure[:19])
        self.assert_fires("curve-flat", [], "--games", "5")
        self.library(*sure[:10], level("wall", objectives=red(40)), *sure[10:])
        self.assert_fires("curve-flat", [], "--games", "5")

    def test_debuts(self):
        self.library(level("ice", board=icy()), level("fence", board=icy(), fences=FENCE, expected="hard"),
                     level("two", board=icy(D4="S1"), portals=PORTAL),
                     level("known", board=icy(D4="S1"), fences=FENCE, expected="peak"))
        self.assertIn("stone, portals", self.fires("debut-crowded", "two")["two"]["message"])
        self.assertIn("fences", self.fires("debut-hard", "fence")["fence"]["message"])

    def test_level_overloaded(self):
        wishes = [{"type": "collect", "target": color, "count": 5} for color in ("red", "blue", "green")]
        four = {"board": icy(D4="S1"), "fences": FENCE, "portals": PORTAL}
        self.library(level("two", objectives=wishes[:2]), level("three", objectives=wishes), level("four", **four),
                     level("five", budget={"seconds": 30}, **four))
        self.fires("level-overloaded", "three", "five")

    def test_level_duplicate(self):
        def iced(name, cell, **changes):
            return level(name, board={"terrain": FLOOR, "pieces": layer(**{cell: "I1"})}, **changes)

        self.library(iced("a", "B3"), iced("mirrored", "E3", seed=9), iced("moved", "C3"),
                     iced("recolored", "B3", objectives=[{"type": "collect", "target": "blue", "count": 14}]),
                     iced("longer", "B3", budget={"moves": 11}))
        self.fires("level-duplicate", "mirrored", "recolored")

    def test_mechanic_underused(self):
        def fill(count, iced):
            self.library(*[level(f"l{n}", **({"board": icy()} if n < iced else {})) for n in range(count)])

        fill(99, 14)
        self.fires("mechanic-underused")
        fill(100, 14)
        self.assertIn("14 levels of 100", self.fires("mechanic-underused", "l0")["l0"]["message"])
        fill(100, 15)
        self.fires("mechanic-underused")


if __name__ == "__main__":
    main()
