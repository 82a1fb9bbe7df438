"""What a budget can bring of all that comes at a pace. Each bound is tried at its edge."""

import json

from harness import FEW, FLOOR, Case, codes, layer, level, main

OWN = {"items": [{"name": "cherry", "symbol": "Ch"}], "collectibles": [{"name": "pearl"}],
       "obstacles": [{"name": "clam", "symbol": "Cl", "layer": "pieces", "hit_by": ["beside"], "permanent": True,
                      "yields": "pearl"},
                     {"name": "oyster", "symbol": "Oy", "layer": "pieces", "hit_by": ["beside"], "most_hits": 5,
                      "yields": "pearl"},
                     {"name": "seal", "symbol": "Se", "layer": "pieces", "hit_by": ["beside"], "hit_colors": ["cyan"]},
                     {"name": "fuse", "symbol": "Fu", "layer": "pieces", "hit_by": ["beside"], "most_hits": 9,
                      "countdown": True}]}
EMPTY = ["-  -  -  -  -  -"] * 6


def collect(target, count):
    return {"type": "collect", "target": target, "count": count}


def transport(count, **target):
    return {"type": "transport", "count": count, **target}


def order(tier, count=1, target="plant"):
    return {"type": "order", "target": target, "tier": tier, "count": count}


def pieces(**tokens):
    return {"terrain": FLOOR, "pieces": layer(**tokens)}


def tilting(first_row="r  r  b  -  -  -", **changes):
    return {"rules": "tilt", "board": {"terrain": FLOOR, "pieces": [first_row, *EMPTY[1:]]},
            "options": {"specials": []}, **changes}


def merging(*generators, first_row="P1 -  -  -  -  -", **changes):
    return {"rules": "merge", "drops": {"plant": 1}, "board": {"terrain": FLOOR, "pieces": [first_row, *EMPTY[1:]]},
            "spawners": [{"cell": f"{column}6", **each} for column, each in zip("ABC", generators)], **changes}


class Edges(Case):
    def errors(self, **keys):
        self.library(level("a", **keys), **OWN)
        return [each for each in self.json("check", "--no-sim", status=None)["diagnostics"]
                if each["severity"] == "error"]

    def edge(self, most, ask, code="budget-short", **keys):
        """`ask` gives the objectives for a count. Returns the finding for one too many."""
        self.assertEqual(self.errors(objectives=ask(most), **keys), [])
        found, = self.errors(objectives=ask(most + 1), **keys)
        self.assertEqual(found["code"], code, found["message"])
        return found


class OutOfReach(Edges):
    def fuse(self, number, walls="#", **keys):
        board = {"terrain": layer(A5=walls, B6=walls), "pieces": layer(A6=f"Fu{number}")}
        return [found["code"] for found in self.errors(board=board, **keys)]

    def test_a_countdown_that_nothing_hits_cuts_the_budget_short(self):
        items = {"objectives": [transport(1)], "items": {"every": 5, "max": 1}}
        self.assertEqual([self.fuse(4, **items), self.fuse(5, **items), self.fuse(4, ".", **items)],
                         [["countdown-runs-out"], [], []])
        lasting = {"ends": "budget", "budget": {"moves": 9}}
        self.assertEqual([self.fuse(8, **lasting), self.fuse(9, **lasting)], [["countdown-runs-out"], []])

    def test_an_obstacle_needs_one_of_its_colors(self):
        seal = {"objectives": [{"type": "clear", "target": "seal"}], "board": pieces(C6="Se")}
        self.assertIn("none of them", self.errors(**seal)[0]["help"])
        self.assertEqual(self.errors(**seal, spawners=[{"cell": "C1", "queue": "c c c"}]), [])

    def test_a_score_without_points(self):
        found, = self.errors(objectives=[{"type": "score", "count": 9}], options={"scoring": {"piece": 0}})
        self.assertIn("scoring", found["help"])


class Items(Edges):
    PACE = {"items": {"every": 8, "max": 2}}

    def test_they_enter_at_their_pace(self):
        for rules in ("swap", "slide"):
            found = self.edge(2, lambda n: [transport(n)], budget={"moves": 23}, rules=rules, **self.PACE)
            self.assertIn("no more than 2 can be had in 23 moves", found["message"])
            self.assertIn("at least 24 moves", found["help"])
        self.edge(3, lambda n: [transport(n)], budget={"moves": 24}, **self.PACE)

    def test_those_on_the_board_count_for_their_kind(self):
        board = pieces(A2="$", B2="Ch", C2="Ch")
        self.edge(2, lambda n: [transport(n)], board=board, **self.PACE)
        self.edge(3, lambda n: [transport(n, target="cherry")], board=board, **self.PACE)

    def test_kinds_share_one_supply_and_objectives_of_a_kind_share_their_items(self):
        keys = {"budget": {"moves": 32}, "board": pieces(A2="Ch"), **self.PACE}
        found = self.edge(3, lambda n: [transport(2), transport(n, target="cherry")], **keys)
        self.assertIn("share one supply, and no more than 5", found["message"])
        self.assertEqual(self.errors(objectives=[transport(4), transport(3), transport(4)], **keys), [])

    def test_a_timed_budget_holds_as_many_moves_as_a_player_can_make(self):
        found = self.edge(2, lambda n: [transport(n)], budget={"seconds": 5}, **self.PACE)
        self.assertIn("5 seconds (20 moves at most)", found["message"])
        self.assertIn("at least 6 seconds", found["help"])
        self.edge(6, lambda n: [transport(n)], budget={"seconds": 5}, options={"timing": {"beat": 0}}, **self.PACE)

    def test_a_stranded_item_keeps_others_out(self):
        def walled(token):
            return {"terrain": layer(A3="#", A5="#", B4="#", B5="#", B3="#"), "pieces": layer(A4=token)}

        for token, most, stranded in [("$", 2, True), ("Ch", 2, False), ("Ch", 1, True)]:
            found = self.errors(objectives=[transport(2)], board=walled(token), items={"every": 1, "max": most})
            self.assertEqual([(each["code"], each["cells"]) for each in found],
                             [("item-stranded", ["A4"])] if stranded else [])


class Spawners(Edges):
    BOMBS = {"cell": "C1", "special": {"piece": ".*", "every": 5, "max": 2}}

    def test_specials_add_to_the_board_and_the_queues(self):
        keys = {"options": {"specials": ["line"]}}
        self.edge(2, lambda n: [collect("bomb", n)], spawners=[self.BOMBS], **keys)
        self.edge(6, lambda n: [collect("bomb", n)], board=pieces(A6="r*"), **keys,
                  spawners=[self.BOMBS, {**self.BOMBS, "cell": "D1", "queue": "r .* b"}])

    def test_what_a_cascade_can_bring_has_no_pace(self):
        many = {"objectives": [collect("bomb", 99)]}
        self.assertEqual(self.errors(spawners=[self.BOMBS], **many), [])
        self.assertEqual(self.errors(spawners=[{"cell": "C1", "queue": "r .* b", "repeat": True}],
                                     options={"specials": []}, **many), [])

    def test_a_color_that_comes_only_as_a_special(self):
        self.edge(2, lambda n: [collect("white", n)], options={"specials": []},
                  spawners=[{"cell": "C1", "special": {"piece": "w*", "every": 5, "max": 2}}])

    def test_colors_share_a_board_that_is_never_refilled(self):
        keys = {"auto_spawn": False, "options": {"specials": []}}
        self.edge(16, lambda n: [collect("red", 20), collect("blue", n)], **keys)
        self.edge(11, lambda n: [collect("line", n)], "target-short", auto_spawn=False)


class Obstacles(Edges):
    def farm(self, most, moves, code="budget-short", **spread):
        self.edge(most, lambda n: [collect("venom", n)], code, budget={"moves": moves}, board=pieces(C6="V1", D6="V1"),
                  spread={"venom": spread})

    def test_a_spreader_grows_after_every_move_but_the_last(self):
        self.farm(2 + 9, 10, cap=30)
        self.farm(2 + 3, 10, cap=30, every=3)
        self.farm(2 + 2, 9, cap=30, every=3)

    def test_at_its_cap_it_must_be_hit_and_then_rests(self):
        self.farm(2 + 4, 10, cap=2)  # after the moves 2, 4, 6 and 8
        self.farm(2 + 9, 10, cap=2, rest=0)
        self.farm(2 + 5, 9, cap=4, rest=3)  # after 1, 2, 6, 7 and 8
        self.farm(2, 10, "target-short", cap=1)

    def test_each_hit_yields_once(self):
        self.edge(3, lambda n: [collect("pearl", n)], "target-short", board=pieces(A6="Oy1", C6="Oy2"))


class Tilt(Edges):
    def test_only_the_waiting_pieces_enter(self):
        self.edge(2 + 30, lambda n: [collect("red", n)], **tilting())
        self.edge(2 + 60, lambda n: [collect("red", n)], **tilting(options={"specials": [], "waiting": 16}))
        self.edge(2, lambda n: [collect("red", n)], "target-short", **tilting(options={"specials": [], "waiting": 0}))

    def test_colors_and_crates_share_them(self):
        self.edge(13, lambda n: [collect("red", 20), collect("blue", n)], **tilting())
        self.edge(12, lambda n: [collect("red", 20), collect("crate", n)],
                  **tilting(drops={"red": 1, "blue": 1, "crate": 1}))

    def test_specials_yields_and_points_take_pieces(self):
        self.edge(10, lambda n: [collect("line", n)], **tilting(options={"specials": ["line"]}))
        self.edge(11, lambda n: [collect("pearl", n)], **tilting("r  r  b  -  -  Cl1"))
        self.edge(33 * 20 * 12, lambda n: [{"type": "score", "count": n}], **tilting())


class Merge(Edges):
    def takes(self, moves, *generators, objectives, **changes):
        """The bound is exact: the search wins with that many moves, and one less is an error."""
        keys = merging(*generators, objectives=objectives, **changes)
        found, = self.errors(budget={"moves": moves - 1}, **keys)
        self.assertIn(f"at least {moves} moves", found["message"])
        self.assertEqual(self.errors(budget={"moves": moves}, **keys), [])
        self.assertIn(f"Won in {moves} moves", self.tool("solve", "levels/a.json").stdout)

    def test_a_timed_generator_and_the_merges_after_its_last_thing(self):
        self.takes(17, {"every": 5}, objectives=[order(3)])

    def test_a_slow_timed_generator_saves_few_taps(self):
        self.takes(13, {}, {"every": 10}, objectives=[order(4)])

    def test_orders_share_a_timed_generator(self):
        self.takes(10, {"every": 3, "queue": "P1 T1 T1", "repeat": True}, {"drops": {"jewel": 1}},
                   objectives=[order(2), order(2, target="tool")])
        self.takes(10, {"every": 3}, {"drops": {"jewel": 1}}, objectives=[order(2), order(2)])

    def test_a_thing_that_stays_lets_no_generator_go_early(self):
        self.edge(4, lambda n: [order(1, n)], "order-impossible", budget={"moves": 20},
                  **merging({"every": 5}, first_row="G1 -  -  -  -  -"))

    def test_a_queue_takes_a_tap_for_each_thing_in_its_order(self):
        self.takes(6, {"queue": "P1 P1 P1", "drops": {"tool": 1}}, objectives=[order(3)])
        self.takes(9, {"queue": "T1 P1", "repeat": True}, objectives=[order(3)])

    def test_a_thing_goes_into_one_order_only(self):
        self.takes(4, {}, first_row="P1 P1 -  -  -  -", objectives=[order(2), order(2)])
        found, = self.errors(**merging(first_row="P1 P1 -  -  -  -", objectives=[order(2), order(2)]))
        self.assertIn("no budget is large enough for the orders together", found["message"])

    def test_a_timed_budget(self):
        self.edge(2, lambda n: [order(3, n)], "order-impossible", budget={"seconds": 4}, **merging({}))

    def test_points_take_merges(self):
        self.edge(10 * 5 * 20, lambda n: [{"type": "score", "count": n}], **merging({}))


class Mending(Case):
    def test_tune_mends_a_budget_that_is_too_short(self):
        self.library(level("a", objectives=[transport(3)], items={"every": 8, "max": 2}))
        self.assertIn("budget-short", self.tool("simulate", *FEW, status=1).stderr)
        self.tool("tune", "--write", "--games", "100")
        self.assertGreaterEqual(json.loads(self.read("levels/a.json"))["budget"]["moves"], 24)
        self.assertEqual(codes(self.json("check", "--games", "100")), [])

    def test_tune_reports_one_that_it_leaves(self):
        self.library(level("a", objectives=[transport(3)], items={"every": 8, "max": 2}, locked=True))
        self.assertIn("budget-short", self.tool("tune", *FEW, status=1).stderr)


if __name__ == "__main__":
    main()
