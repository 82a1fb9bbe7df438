"""`simulate`."""


from harness import FEW, FLOOR, Case, layer, level, main, sealed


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

    def test_numbers_read_back_exactly(self):
        self.write("a.json", level("a"))
        figures, = self.json("simulate", "--games", "300")["levels"]
        self.assertNotIn(figures["wins"], (0, 300))
        self.assertEqual(figures["pass_rate"], figures["wins"] / 300)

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

    def test_every_game_replays_by_its_seed(self):
        for randomness in ("fresh", "fixed_opening"):
            self.write("a.json", level("a", randomness=randomness))
            figures, = self.json("simulate", "--games", "12", "--seed", "4", "--each-game")["levels"]
            ends = [self.json("play", "a.json", "--seed", "4", "--game", str(game["seed"]))["turns"]
                    for game in figures["each_game"]]
            self.assertEqual([len(turns) if turns[-1]["state"]["status"] == "won" else None for turns in ends],
                             [game["budget_to_win"] if game["won"] else None for game in figures["each_game"]])
            self.assertEqual(sum(game["won"] for game in figures["each_game"]), figures["wins"])

    def test_one_level_shows_every_figure(self):
        self.write("a b.json", level("a", board={"terrain": FLOOR, "under": layer(A6="J3")},
                                     objectives=[{"type": "clear", "target": "jelly"}, {"type": "score", "count": 1}],
                                     budget={"moves": 14}, stars={"by": "score", "at": [1, 2000]}))
        figures, = self.json("simulate", *FEW)["levels"]
        text = self.tool("simulate", *FEW).stdout
        for pattern in [rf"› 14 moves +{100 * figures['pass_rate']:.1f}%", r"clear all jelly +100.0%", r"\n +6 100 +·",
                        rf"five more moves +{100 * figures['pass_rate_with_five_more']:.1f}%",
                        rf"Moves to win +{figures['budget_to_win']['median']} ",
                        rf"Score +{figures['score']['median']} ", "Near misses", "Shuffles",
                        rf"★★ +≥ 2000 +{100 * figures['wins_by_stars'][2] / figures['wins']:.1f}%"]:
            self.assertRegex(text, pattern)
        self.assertIn("lost", self.command("sh", "-c", text.splitlines()[-1]).stdout.splitlines()[-1].lower())

    def test_a_library_has_a_curve_and_a_queue(self):
        sure = [{"type": "score", "count": 1}]
        self.library(level("fits", objectives=sure, expected="tutorial"), level("easy", objectives=sure),
                     level("hard", objectives=[{"type": "score", "count": 10 ** 6}]),
                     level("unrated", objectives=sure, expected=None), level("far", objectives=sure, expected="peak"))
        self.assertEqual([(each["id"], round(each["distance"], 2)) for each in self.json("simulate", *FEW)["review"]],
                         [("hard", -.45), ("far", .7), ("easy", .25)])
        text = self.tool("simulate", *FEW).stdout
        self.assertIn("┊ ●  ▲     ●  ▲\n       ┊\n       ┊\n  100% ┤░░░\n", text)
        self.assertIn("┊       ▼\n       └", text)
        self.assertRegex(text, r"Review queue.*\n +hard .*no game passed.*\n +far .*70 points too easy")
        self.assertEqual(self.tool("simulate", *FEW, "--detail").stdout.count("Games to replay"), 5)

    def test_luck_against_skill(self):
        self.write("a.json", level("a"))
        figures, = self.json("simulate", *FEW, "--luck")["levels"]
        rates = {name: each["pass_rate"] for name, each in figures["luck"]["bots"].items()}
        self.assertEqual(rates["greedy"], figures["pass_rate"])
        self.assertAlmostEqual(figures["luck"]["skill_gap"], rates["expert"] - rates["random"])
        self.assertGreater(figures["luck"]["skill_gap"], .2)

    def test_the_opening_matters_only_where_it_does(self):
        def openings(**changes):
            self.write("a.json", level("a", **changes))
            return self.json("simulate", *FEW, "--luck")["levels"][0]["luck"]["openings"]

        # One move is all opening. A board that is drawn in full is all drops.
        one_move = {"budget": {"moves": 1}, "objectives": [{"type": "collect", "target": "red", "count": 3}]}
        found = openings(**one_move)
        self.assertGreater(found["spread"], .3)
        self.assertTrue(found["worst_pass_rate"] < .2 and found["best_pass_rate"] > .8, found)
        drawn = {"terrain": FLOOR, "pieces": self.json("play", "a.json")["opening"]["board"]["pieces"]}
        self.assertLess(openings(board=drawn, budget={"moves": 8})["spread"], .1)
        self.assertIsNone(openings(randomness="fixed_opening", **one_move))

    def test_a_level_with_errors_is_reported_and_left_out(self):
        self.library(sealed("a"), level("b"))
        self.assertEqual([each["id"] for each in self.json("simulate", *FEW, status=1)["levels"]], ["b"])
        self.assertIn("error[target-unreachable]", self.tool("simulate", *FEW, status=1).stderr)


if __name__ == "__main__":
    main()
