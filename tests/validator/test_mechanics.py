"""What `check`, `fmt`, `diff` and `merge-file` make of a studio's own mechanics."""

import json

from harness import Case, codes, layer, level, main


def board(**layers):
    return {"terrain": layer(), **{name: layer(**tokens) for name, tokens in layers.items()}}


def clear(target):
    return [{"type": "clear", "target": target}]


def thing(*rules, **keys):
    return {"name": "thing", "symbol": "Th", "layer": "pieces", "hit_by": ["beside", "blast"], **keys,
            "rules": list(rules)}


def rule(on, *effects, **keys):
    return {"on": on, **keys, "do": list(effects)}


def only_if(on, *conditions):
    return rule(on, {"effect": "lose"}, **{"if": list(conditions)})


class Mechanics(Case):
    def findings(self, *entries, **changes):
        if entries:
            self.tool("gallery", *entries, "--output", "levels")
        self.write("levels/one.json", level("one", **changes))
        report = self.json("check", "levels", "--no-sim", status=None)
        return {found["code"]: found for found in report["diagnostics"] if found["severity"] != "note"}

    def assert_only(self, found, code, cells=None, help_has=""):
        self.assertEqual(list(found), [code])
        self.assertIn(help_has, found[code]["help"])
        if cells:
            self.assertEqual(found[code]["cells"], cells)


class Reachability(Mechanics):
    def test_a_chest_needs_a_key(self):
        chest = {"over": {"C3": "Cs1"}}
        found = self.findings("key", board=board(**chest), objectives=clear("chest"))
        self.assert_only(found, "target-unreachable", ["C3"], "it needs key")
        self.assert_only(self.findings(board=board(**chest)), "obstacle-stuck", ["C3"], "it needs key")
        self.assertFalse(self.findings(board=board(**chest, marks={"E5": "Ky1"}), objectives=clear("chest")))
        self.assertFalse(self.findings(board=board(**chest), objectives=clear("chest"),
                                       spawn_rules=[{"mark": "Ky1", "every": 2}]))

    def test_a_key_in_its_own_chest_opens_nothing(self):
        found = self.findings("key", board=board(over={"C3": "Cs1"}, marks={"C3": "Ky1"}), objectives=clear("chest"))
        self.assert_only(found, "target-unreachable", ["C3"])

    def test_a_curtain_needs_its_color(self):
        curtains = {"A6": "Cu1:2x1:w:5", "B6": "Cu1:2x1:w:5", "F6": "Cu1:r:5"}
        found = self.findings("curtain", board=board(over=curtains), objectives=clear("curtain"))
        self.assert_only(found, "target-unreachable", ["A6", "B6"], "white, which never drops")
        found = self.findings(board=board(over=curtains, under={"A6": "J1", "F6": "J1"}), objectives=clear("jelly"))
        self.assertEqual(found["target-unreachable"]["cells"], ["A6"])

    def test_a_chest_needs_a_key_for_each_layer(self):
        two_keys = {"A1": "Ky1", "E5": "Ky1"}
        chest = board(over={"C3": "Cs2"}, marks=two_keys)
        self.assertFalse(self.findings("key", board=chest, objectives=clear("chest")))
        chests = board(over={"C3": "Cs2", "D3": "Cs3"}, marks=two_keys)
        found = self.findings(board=chests, objectives=clear("chest"))
        self.assert_only(found, "target-unreachable", ["D3"], "more key")
        self.assert_only(self.findings(board=chests), "obstacle-stuck", ["D3"], "more key")

    def test_keys_must_come_within_the_budget(self):
        def chest(objectives, every):
            return self.findings("key", board=board(over={"C3": "Cs3"}), objectives=objectives,
                                 spawn_rules=[{"mark": "Ky1", "every": every}])
        for objectives in [clear("chest"), [{"type": "collect", "target": "chest", "count": 1}]]:
            self.assertFalse(chest(objectives, 3))
            self.assert_only(chest(objectives, 4), "budget-short", help_has="at least 12 moves")

    def test_a_curtain_needs_enough_of_its_color(self):
        def curtain(count):
            return self.findings("curtain", board=board(over={"A6": f"Cu1:w:{count}"}), objectives=clear("curtain"),
                                 spawn_rules=[{"what": "w", "total": 3}], options={"specials": []})
        self.assertFalse(curtain(3))
        self.assert_only(curtain(4), "target-unreachable", ["A6"], "more white")
        found = self.findings(board=board(over={"A6": "Cu1:w:5"}, pieces={"C3": "w"}), objectives=clear("curtain"))
        self.assert_only(found, "target-unreachable", ["A6"], "more white")

    def test_a_spawn_rule_must_come_within_the_budget(self):
        self.assertFalse(self.findings(spawn_rules=[{"what": "K1", "every": 10}]))
        self.assertFalse(self.findings(spawn_rules=[{"what": "K1", "every": 11, "least": 1}]))
        self.assert_only(self.findings(spawn_rules=[{"what": "K1", "every": 11}]), "rule-never-fires")

    def test_a_cell_in_which_the_target_is_hit_is_not_blamed(self):
        self.library(level("one"), obstacles=[thing(permanent=True, becomes="ice")])
        found = self.findings(board=board(pieces={"A6": "Th1", "B6": "I1"}), conveyors=[{"path": "A6-C6"}],
                              objectives=[{"type": "collect", "target": "ice", "count": 2}])
        self.assertEqual(found["target-unreachable"].get("cells", []), [])

    def test_hay_needs_its_color(self):
        found = self.findings("hay", board=board(over={"A6": "Hy1:w", "F6": "Hy1:r"}), objectives=clear("hay"))
        self.assert_only(found, "target-unreachable", ["A6"], "colors")

    def test_carpet_does_not_cross_a_wall(self):
        cover = [{"type": "cover", "target": "carpet"}]
        split = {"terrain": ["  ".join("...#...")] * 6, "under": ["Cp1 . . . . . ."] + [". . . . . . ."] * 5}
        found = self.findings("carpet", board=split, objectives=cover)
        self.assert_only(found, "target-unreachable", [f"{c}{r}" for r in range(1, 7) for c in "EFG"], "cannot spread")
        self.assertFalse(self.findings(board=board(under={"A1": "Cp1"}), objectives=cover))
        self.assert_only(self.findings(objectives=cover), "target-short")

    def test_a_treasure_under_what_nothing_hits(self):
        buried = {"A6": "Tr1:2x1", "B6": "Tr1:2x1"}
        free = board(buried=buried, under={"A6": "J1", "B6": "J2"})
        self.assertFalse(self.findings("treasure", "pillar", board=free, objectives=clear("treasure")))
        found = self.findings(board={**free, "pieces": layer(B6="Pi1")}, objectives=clear("treasure"))
        self.assert_only(found, "target-unreachable", ["A6", "B6"], "what lies over")

    def test_a_conveyor_must_pass_an_exit(self):
        walled = {"terrain": layer(A2="#", B2="#", C1="#"), "pieces": layer(A1="$")}
        keys = {"board": walled, "objectives": [{"type": "transport", "count": 1}],
                "spawners": [{"cell": cell} for cell in ("A3", "B3", "C2")], "options": {"diagonal": False}}
        self.assert_only(self.findings(conveyors=[{"path": "A1 B1"}], **keys), "item-stranded", ["A1"])
        self.assertFalse(self.findings(conveyors=[{"path": "A1 B1 D1"}], **keys))

    def test_a_spawn_rule_must_keep_up_with_the_budget(self):
        def crates(count, **pace):
            return self.findings(objectives=[{"type": "collect", "target": "crate", "count": count}],
                                 spawn_rules=[{"what": "K1", **pace}])
        self.assert_only(crates(4, every=3), "budget-short", help_has="at least 12 moves")
        self.assertFalse(crates(3, every=3))
        self.assertFalse(crates(40, every=3, least=1))
        self.assert_only(crates(4, every=1, total=3), "target-short", help_has="“total”")

    def test_a_climber_needs_a_summit_in_its_way(self):
        def climb(summit):
            return self.findings("climber", objectives=clear("climber"), spawn_rules=[{"mark": "Bl1", "least": 2}],
                                 board=board(pieces={"C6": "Cm1:^"}, under={summit: "Su1"}))
        self.assertFalse(climb("C2"))
        self.assert_only(climb("D2"), "target-unreachable")

    def test_a_spawn_rule_names_spawners(self):
        self.assert_only(self.findings(spawn_rules=[{"what": "K1", "every": 2, "cells": ["B1", "B2"]}]),
                         "rule-never-fires", ["B2"])


class BadInput(Mechanics):
    def rule_findings(self, *obstacles, **settings):
        self.library(level("one"), obstacles=list(obstacles), **settings)
        report = self.json("check", "levels", "--no-sim", status=None)
        lines = self.read("levels/gemwright.json").splitlines()
        return [(found["code"], lines[found["line"] - 1].strip(" ,"), found["help"]) for found in report["diagnostics"]]

    def test_an_unknown_kind(self):
        self.assertEqual(self.rule_findings(thing(rule("broken", {"effect": "put", "what": "jely"}))),
                         [("reference-unknown", '"what": "jely"', "did you mean “jelly”?")])

    def test_rules_that_never_fire(self):
        lose = {"effect": "lose"}
        for obstacle, place in [
            (thing(rule("hit", lose), hit_by=[]), '"on": "hit"'),
            (thing(rule("broken", lose), permanent=True), '"on": "broken"'),
            (thing(rule("cleared", lose)), '"on": "cleared"'),
            (thing(rule("move", lose, **{"if": [{"test": "count", "least": 1}]})), '"test": "count"'),
            (thing(rule("move", lose, **{"if": [{"test": "stage", "least": 2}]})), '"test": "stage"'),
            (thing(rule("move", lose, **{"if": [{"test": "color", "colors": ["red"]}]})), '"test": "color"'),
            (thing(rule("move", lose, **{"if": [{"test": "cells", "least": 3, "most": 2}]})), '"test": "cells"'),
            (thing(rule("hit", lose), hit_by=["match"]), '"on": "hit"'),
            (thing(rule("collected", lose, of="thing"), permanent=True), '"of": "thing"'),
            (thing(only_if("broken", {"test": "hits", "least": 1})), '"test": "hits"'),
            (thing(only_if("move", {"test": "hits", "most": 0})), '"test": "hits"'),
            (thing(only_if("move", {"test": "hits", "least": 3}, {"test": "hits", "most": 2}), most_hits=5),
             '"test": "hits"'),
            (thing(only_if("move", {"test": "cells", "least": 2})), '"test": "cells"'),
            (thing(only_if("move", {"test": "cells", "area": "beside", "least": 5})), '"test": "cells"'),
            (thing(only_if("move", {"test": "cells", "of": "ice", "stage": 2, "least": 1})), '"test": "cells"'),
            (thing(only_if("move", {"test": "cells", "of": "ice", "with": "special", "least": 1})), '"test": "cells"'),
            (thing(only_if("hit", {"test": "color", "colors": ["red"]}), hit_by=["blast"]), '"test": "color"'),
        ]:
            self.assertEqual([found[:2] for found in self.rule_findings(obstacle)], [("rule-never-fires", place)])
        for obstacle in [thing(only_if("hit", {"test": "hits", "most": 0})),
                         thing(only_if("move", {"test": "cells", "area": "beside", "least": 4})),
                         thing(only_if("move", {"test": "cells", "least": 4}), large=True)]:
            self.assertEqual(self.rule_findings(obstacle), [])

    def test_a_pattern_or_a_reach_needs_its_area(self):
        for key, value, area in [("pattern", "x.x", "pattern"), ("reach", 2, "around")]:
            self.assertEqual(self.rule_findings(thing(rule("broken", {"effect": "hit", key: value}))),
                             [("key-unknown", f'"{key}": {json.dumps(value)}', f'remove it, or use "area": "{area}"')])

    def test_rules_that_feed_each_other(self):
        blast = {"effect": "hit", "area": "around"}
        pearls = {"collectibles": [{"name": "pearl"}, {"name": "shell"}]}
        trade = [rule("collected", {"effect": "collect", "what": to}, of=of)
                 for of, to in (("pearl", "shell"), ("shell", "pearl"))]
        for obstacle in [thing(rule("hit", blast), permanent=True), thing(rule("beat", blast), hit_by=[]),
                         thing(*trade), thing(rule("broken", {"effect": "put", "what": "thing"}, {"effect": "break"}))]:
            self.assertEqual({found[0] for found in self.rule_findings(obstacle, **pearls)}, {"rule-loop"})
        for obstacle in [thing(rule("hit", blast), most_hits=9), thing(rule("broken", blast)),
                         thing(trade[0], yields="pearl"),
                         thing(rule("hit", {"effect": "hit", "area": "beside"}), permanent=True)]:
            self.assertEqual(self.rule_findings(obstacle, **pearls), [])

    def test_loops_through_colors_and_through_what_is_put(self):
        def pair(effect):
            return [thing(rule("broken", {"effect": "put", "what": to}, effect(to)), name=name, symbol=name.title()[:2])
                    for name, to in (("thing", "other"), ("other", "thing"))]
        for obstacles in [[thing(rule("collected", {"effect": "collect", "what": "red"}))],
                          pair(lambda to: {"effect": "break", "of": to}), pair(lambda to: {"effect": "hit"})]:
            self.assertEqual({found[0] for found in self.rule_findings(*obstacles)}, {"rule-loop"})
        self.assertEqual(self.rule_findings(*pair(lambda to: {"effect": "break"})), [])

    def test_rules_that_end_by_themselves_are_no_loop(self):
        blast = {"effect": "hit", "area": "around"}
        for obstacle, placed in [
            (thing(rule("beat", blast), layer="marks", hit_by=[]), "marks"),
            (thing(rule("hit", blast), layer="marks", hit_by=["blast"], permanent=True), "marks"),
            (thing(rule("hit", {"effect": "hit", "cause": "beside"}), layer="under", hit_by=["beside"], permanent=True),
             "under"),
        ]:
            self.library(level("one", board=board(**{placed: {"C3": "Th1"}})), obstacles=[obstacle])
            found = codes(self.json("check", "levels", "--games", "10", status=None))
            self.assertFalse({"rule-loop", "cascade-runaway"} & set(found))

    def test_a_loop_that_only_a_game_shows_is_a_runaway(self):
        self.library(level("one", board=board(pieces={"C3": "Th1", "D3": "Th1"})),
                     obstacles=[thing(rule("hit", {"effect": "hit", "area": "beside"}), permanent=True)])
        (found,) = self.json("check", "levels", "--games", "10", status=1)["diagnostics"]
        self.assertEqual(found["code"], "cascade-runaway")
        self.assertIn("the rules of thing", found["help"])

    def test_rules_that_flood_a_game_or_a_deal_are_stopped(self):
        everywhere = {"under": {column + row: "Th1" for column in "ABCDEF" for row in "123456"}}
        flood = rule("collected", {"effect": "collect", "what": "red", "amount": 999},
                     **{"if": [{"test": "chance", "percent": 100}]})
        self.library(level("one", board=board(**everywhere)), obstacles=[thing(flood, layer="under", hit_by=[])])
        self.assertIn("cascade-runaway", codes(self.json("check", "levels", "--games", "10", status=1)))
        repaint = rule("deal", *[{"effect": "recolor", "color": color, "area": "board", "with": "piece"}
                                 for color in ["red", "blue"] * 4])
        self.library(level("one", board=board(**everywhere)),
                     obstacles=[thing(*[repaint] * 8, layer="under", hit_by=[])])
        self.assert_only(self.findings(board=board(**everywhere)), "opening-match", help_has="the rules on “deal”")

    def test_effects_that_cannot_be_played(self):
        for obstacle, place in [(thing(rule("deal", {"effect": "lose"})), '"effect": "lose"'),
                                (thing(rule("hit", {"effect": "put", "what": "plant"})), '"what": "plant"'),
                                (thing(rule("hit", {"effect": "hit", "area": "pattern"})), '"area": "pattern"'),
                                (thing(rule("hit", {"effect": "hit", "pattern": "xx"})), '"pattern": "xx"')]:
            self.assertEqual([found[:2] for found in self.rule_findings(obstacle)], [("field-invalid", place)])

    def test_things_that_do_not_fit_their_cells(self):
        self.tool("gallery", "cabinet", "gate", "timer", "--output", "levels")
        for layers, cells in [({"pieces": {"A1": "Cb9:2x1"}}, ["A1"]), ({"edges_right": {"F2": "Gt1"}}, ["F2"]),
                              ({"pieces": {"B2": "I1"}, "marks": {"B2": "Tm9"}}, ["B2"])]:
            self.assert_only(self.findings(board=board(**layers)), "cell-conflict", cells)
        self.assert_only(self.findings(conveyors=[{"path": "A1 B1"}, {"path": "B1 B2"}]), "cell-conflict", ["B1"])
        self.assert_only(self.findings(board=board(pieces={"A1": "Cb9:r"})), "token-unknown", ["A1"], "size (:3x2)")

    def test_rule_sets_refuse_what_they_cannot_have(self):
        found = self.findings(rules="tilt", conveyors=[{"path": "A1 B1"}])
        self.assertIn("“conveyors”", found["rules-unsupported"]["message"])
        self.assertIn("“P1”", self.findings(spawn_rules=[{"what": "P1", "every": 2}])["rules-unsupported"]["message"])
        found = self.findings("key", rules="merge", drops=None, objectives=[{"type": "score", "count": 1}],
                              board=board(marks={"A1": "Ky1"}))
        self.assertEqual(found["rules-unsupported"]["cells"], ["A1"])


class Files(Mechanics):
    def test_only_a_file_that_needs_it_says_format_2(self):
        self.tool("gallery", "cabinet", "--output", "levels")
        for changes, version in [({}, 1), ({"board": board(pieces={"A1": "Cb9"})}, 1),
                                 ({"board": board(pieces={"A1": "Cb10"})}, 2),
                                 ({"conveyors": [{"path": "a1, b1"}]}, 2), ({"format": 2}, 1)]:
            self.write("levels/one.json", level("one", **changes))
            self.tool("fmt", "levels")
            self.assertEqual(json.loads(self.read("levels/one.json"))["format"], version, changes)

    def test_diff_names_what_changed(self):
        self.tool("gallery", "gate", "cannon", "--output", "old")
        self.tool("gallery", "gate", "cannon", "--output", "new")
        self.write("old/one.json", level("one", board=board(pieces={"A6": "Cn1:r:10"}),
                                         spawn_rules=[{"what": "K1", "every": 2}]))
        self.write("new/one.json", level("one", board=board(pieces={"A6": "Cn1:r:12"}, edges_below={"C3": "Gt2"}),
                                         spawn_rules=[{"what": "K1", "every": 3}], conveyors=[{"path": "A1 B1 C1"}]))
        text = self.tool("diff", "old", "new", "--games", "10").stdout
        for line in ["cannon:r:10 → cannon:r:12 at A6", "gate (2 hits) on the lower edge added at C3",
                     "spawn rule 1: every 2 → 3", "conveyor added at A1–C1"]:
            self.assertIn(line, text)

    def test_a_dash_in_a_path_takes_in_the_cells_between(self):
        for typed, path in [("A3-D3", "A3 B3 C3 D3"), ("c3 – a3-a1, F6", "C3 B3 A3 A2 A1 F6"), ("A1-C4", "A1 C4")]:
            self.write("levels/one.json", level("one", conveyors=[{"path": typed}]))
            self.tool("fmt", "levels")
            self.assertEqual(json.loads(self.read("levels/one.json"))["conveyors"], [{"path": path}])
        found = self.findings(board={"terrain": layer(B1="_")}, conveyors=[{"path": "A1-C1"}])
        self.assert_only(found, "reference-unknown")

    def test_diff_of_a_conveyor(self):
        def changes(**conveyor):
            self.write("new/one.json", level("one", conveyors=[conveyor]))
            return self.tool("diff", "old", "new", "--games", "10").stdout
        self.write("old/one.json", level("one", conveyors=[{"path": "A1 B1 C1"}]))
        self.assertNotIn("another way", changes(path="B1 C1 A1"))
        both = changes(path="C1 B1 A1", falls=False)
        self.assertIn("runs another way", both)
        self.assertIn("no longer fall off", both)

    def test_the_color_of_an_obstacle_tells_levels_apart(self):
        def is_duplicate(curtain, color):
            self.write("levels/two.json", level("two", board=board(over={"A6": curtain}),
                                                objectives=[{"type": "collect", "target": color, "count": 14}]))
            return "level-duplicate" in self.findings("curtain", board=board(over={"A6": "Cu1:r:5"}))
        self.assertFalse(is_duplicate("Cu1:r:5", "blue"))
        self.assertTrue(is_duplicate("Cu1:b:5", "blue"))

    def test_two_changes_to_one_spawn_rule_merge(self):
        for name, keys in [("base", {}), ("ours", {"most": 3}), ("theirs", {"every": 4})]:
            self.write(f"{name}.json", level("one", spawn_rules=[{"what": "K1", "every": 2, **keys}]))
        self.tool("merge-file", "ours.json", "base.json", "theirs.json")
        self.assertEqual(json.loads(self.read("ours.json"))["spawn_rules"], [{"what": "K1", "most": 3, "every": 4}])

    def test_two_branches_merge(self):
        self.tool("gallery", "gate", "timer", "--output", ".")
        belt = {"path": "A1 B1 C1"}
        self.write("base.json", level("one", conveyors=[belt]))
        self.write("ours.json", level("one", conveyors=[belt, {"path": "A3 B3"}], board=board(marks={"A2": "Tm12"})))
        self.write("theirs.json", level("one", conveyors=[{**belt, "falls": False}],
                                        board=board(marks={"B2": "Tm3"}, edges_right={"C3": "Gt1"})))
        self.tool("merge-file", "ours.json", "base.json", "theirs.json")
        merged = json.loads(self.read("ours.json"))
        self.assertEqual(merged["conveyors"], [{**belt, "falls": False}, {"path": "A3 B3"}])
        self.assertEqual(merged["board"]["marks"][1].split()[:2], ["Tm12", "Tm3"])
        self.assertEqual((merged["format"], merged["board"]["edges_right"][2].split()[2]), (2, "Gt1"))


if __name__ == "__main__":
    main()
