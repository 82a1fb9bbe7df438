"""`simulate`."""

import re

from harness import FEW, Case, level, main, sealed


class Simulate(Case):
    def test_figures_agree_with_each_other(self):
        self.write("a.json", level("a"))
        figures, = self.json("simulate", "--games", "100")["levels"]
        self.assertEqual((figures["id"], figures["file"], figures["bot"]), ("a", "a.json", "greedy"))
        self.assertEqual(figures["pass_rate"], figures["wins"] / 100)
        self.assertEqual(figures["wins_by_budget"][10], figures["wins"])
        self.assertEqual(figures["pass_rate_with_five_more"], figures["wins_by_budget"][15] / 100)
        low, high = figures["pass_rate_interval"]
        self.assertTrue(0 < low < figures["pass_rate"] < high < 1)
        for key in ("moves_played", "moves_left", "pieces_per_move", "beats_per_move", "legal_moves"):
            self.assertGreater(figures[key], 0, key)

    def test_numbers_have_their_shortest_spelling(self):
        self.write("a.json", level("a"))
        fractions = re.findall(r"\d+\.\d+", self.tool("simulate", "--games", "100", "--format", "json").stdout)
        self.assertGreater(len(fractions), 5)
        self.assertEqual(fractions, [repr(float(fraction)) for fraction in fractions])

    def test_a_mean_of_nothing_is_null(self):
        self.write("hopeless.json", level("hopeless", objectives=[{"type": "score", "count": 10 ** 9}]))
        self.write("timed.json", level("timed", budget={"seconds": 30}))
        self.assertEqual([each["moves_left"] for each in self.json("simulate", *FEW)["levels"]], [None, None])

    def test_options_replace_the_library_settings(self):
        self.library(level("a"), simulation={"games": 30, "bot": "random"})
        own, = self.json("simulate")["levels"]
        other, = self.json("simulate", "--games", "5", "--bot", "expert", "--seed", "9")["levels"]
        self.assertEqual([(each["games"], each["bot"], each["seed"]) for each in (own, other)],
                         [(30, "random", 1), (5, "expert", 9)])

    def test_text_gives_the_rate_as_the_bots(self):
        self.write("a.json", level("a"))
        text = self.tool("simulate", *FEW).stdout
        self.assertIn(f"{100 * self.json('simulate', *FEW)['levels'][0]['pass_rate']:.1f}%", text)
        self.assertIn("greedy bot", text)

    def test_a_level_with_errors_is_reported_and_left_out(self):
        self.library(sealed("a"), level("b"))
        self.assertEqual([each["id"] for each in self.json("simulate", *FEW, status=1)["levels"]], ["b"])
        self.assertIn("error[target-unreachable]", self.tool("simulate", *FEW, status=1).stderr)


if __name__ == "__main__":
    main()
