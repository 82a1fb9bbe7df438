"""`merge-file`, by itself and as Git's merge driver."""

import itertools
import json
import re

from harness import Case, codes, layer, level, main

MARKED = re.compile(r"^<{7} .*\n((?s:.*?))^={7}\n((?s:.*?))^>{7} .*\n", re.MULTILINE)
RED, BLUE, GREEN = ({"type": "collect", "target": color, "count": 14} for color in ("red", "blue", "green"))


def board(terrain=None, **layers):
    return {"terrain": terrain or layer(), **layers}


def cells(rows):
    return {f"{'ABCDEFGH'[x]}{y + 1}": token
            for y, row in enumerate(rows) for x, token in enumerate(row.split()) if token != "."}


def grid(width, height, **tokens):
    return [" ".join(tokens.get(f"{column}{row + 1}", ".") for column in "ABCDEFGH"[:width]) for row in range(height)]


def chapters(text):
    """From "One: a b; Two: c"."""
    parts = [part.split(":") for part in text.split(";") if part]
    return {"format": 1, "chapters": [{"name": name.strip(), "levels": ids.split()} for name, ids in parts]}


def choose(text, sides):
    """Keeps side 1 or 2 at each conflict in turn."""
    sides = iter(sides)
    return MARKED.sub(lambda found: found[next(sides)], text)


class Merging(Case):
    def merge(self, base, ours, theirs, *words, status=0):
        for name, content in (("base", base), ("ours", ours), ("theirs", theirs)):
            self.write(f"{name}.json", content)
        done = self.tool("merge-file", *words, "ours.json", "base.json", "theirs.json", status=status)
        return self.read("ours.json"), done.stderr

    def clean(self, base, ours, theirs):
        text, said = self.merge(base, ours, theirs)
        self.assertEqual(said, "")
        return json.loads(text)

    def conflict(self, base, ours, theirs, *places, count=1):
        """The results of keeping ours everywhere, and theirs."""
        text, said = self.merge(base, ours, theirs, status=count)
        self.assertEqual(sorted(re.findall(r"conflict at (.*?): ours", said)), sorted(places))
        results = [json.loads(choose(text, sides)) for sides in itertools.product((1, 2), repeat=count)]
        return results[0], results[-1]


class Levels(Merging):
    def keys(self, base, ours, theirs):
        return self.clean(*(level("a", **keys) for keys in (base, ours, theirs)))

    def test_first_jelly_on_both_sides_in_one_row(self):
        merged = self.keys({}, {"board": board(under=layer(A2="J1"))},
                           {"board": board(under=layer(B2="J2"), pieces=layer(A2="I1"))})
        self.assertEqual([cells(merged["board"][name]) for name in ("under", "pieces")],
                         [{"A2": "J1", "B2": "J2"}, {"A2": "I1"}])
        self.tool("fmt", "--check", "ours.json")

    def test_a_layer_that_one_side_emptied(self):
        merged = self.keys({"board": board(under=layer(A1="J1"))}, {}, {"board": board(under=layer(A1="J1", F6="J1"))})
        self.assertEqual(cells(merged["board"]["under"]), {"F6": "J1"})

    def test_keys_sets_and_lists(self):
        base = {"fences": ["A1-B1"], "exits": ["A6", "B6"], "spawners": [{"cell": "A1"}, {"cell": "B1"}]}
        ours = {"exits": ["B6", "C6"], "spawners": [{"cell": "B1", "queue": "r"}], "options": {"diagonal": False},
                "objectives": [{**RED, "count": 20}, BLUE], "later": {"a": 1, "words": ["x"]}}
        theirs = {"fences": ["A1-B1", "C1-C2"], "exits": ["A6"], "options": {"calm_drops": True},
                  "spawners": [{"cell": "A1"}, {"cell": "B1", "repeat": True}, {"cell": "C1"}],
                  "objectives": [GREEN, RED], "later": {"b": 2}}
        self.assertEqual(self.keys(base, ours, theirs), level(
            "a", fences=["C1-C2"], exits=["C6"], objectives=[GREEN, {**RED, "count": 20}, BLUE],
            spawners=[{"cell": "B1", "queue": "r", "repeat": True}, {"cell": "C1"}],
            options={"diagonal": False, "calm_drops": True}, later={"a": 1, "b": 2, "words": ["x"]}))

    def test_a_conflict_is_narrow_and_keeps_all_else(self):
        ours, theirs = self.conflict(
            level("a"),
            level("a", name="Ours", board=board(under=layer(C3="J1", A3="J1")), spread={"lava": {"cap": 3}}),
            level("a", seed=9, board=board(under=layer(C3="J2", F6="J3")), spread={"lava": {"cap": 4}}),
            "board.under[C3]", "spread.lava.cap", count=2)
        for merged, token in (ours, "J1"), (theirs, "J2"):
            self.assertEqual((merged["name"], merged["seed"], cells(merged["board"]["under"])),
                             ("Ours", 9, {"A3": "J1", "C3": token, "F6": "J3"}))
        self.assertEqual([part.count("\n") for found in MARKED.findall(self.read("ours.json")) for part in found],
                         [1] * 4)

    def test_values_that_stand_or_fall_together(self):
        stars = {"by": "score", "at": [1, 2]}
        for place, base, ours, theirs in [
            ("budget", {}, {"budget": {"moves": 12}}, {"budget": {"seconds": 60}}),
            ("stars", {"stars": stars}, {"stars": {**stars, "by": "moves_left"}}, {"stars": {**stars, "at": [10, 20]}}),
            ("tutorial", {}, {"tutorial": [{"move": "A1-B1"}]}, {"tutorial": [{"move": "C1-D1"}]}),
            ("proof", {"proof": {"seed": 1, "moves": "A1-B1"}}, {"proof": {"seed": 2, "moves": "A1-B1"}},
             {"proof": {"seed": 1, "moves": "C1-D1"}}),
            ("objectives[collect red]", {}, {"objectives": [BLUE]}, {"objectives": [GREEN]}),
            ("spawners[A1]", {"spawners": [{"cell": "A1"}]}, {}, {"spawners": [{"cell": "A1", "queue": "r"}]}),
            ("options.specials", {}, {"options": {"specials": ["line"]}}, {"options": {"specials": ["bomb"]}}),
            ("properties.lines[b]", *({"properties": {"lines": ["a", line]}} for line in "bcd")),
            ("properties.n", *({"properties": {"n": 2 ** 60 + n}} for n in range(3))),
        ]:
            versions = [level("a", **keys) for keys in (base, ours, theirs)]
            self.assertEqual(list(self.conflict(*versions, place)), versions[1:])

    def test_changes_that_are_wrong_together(self):
        hole = level("a", board=board(layer(C3="_")))
        for token in "J1", "Hn":
            ours, theirs = self.conflict(level("a"), hole, level("a", board=board(under=layer(C3=token, A1=token))),
                                         "board.terrain[C3]", "board.under[C3]", count=2)
            self.assertEqual([[cells(rows) for rows in side["board"].values()] for side in (ours, theirs)],
                             [[{"C3": "_"}, {"A1": token}], [{}, {"A1": token, "C3": token}]])
        portals = [{"from": "A6", "to": "C3"}]
        self.assertEqual(self.conflict(level("a"), hole, level("a", portals=portals, seed=2),
                                       "board.terrain[C3]", "portals[A6]", count=2),
                         ({**hole, "seed": 2}, level("a", portals=portals, seed=2)))

    def test_changes_that_together_fail_a_check(self):
        self.conflict(level("a"), level("a", board=board(gravity=layer(C3=">"))),
                      level("a", board=board(gravity=layer(D3="<"))), "board.gravity[C3]", "board.gravity[D3]")

    def test_a_conflict_shows_what_differs(self):
        said = self.merge(level("a"), level("a", objectives=[BLUE]), level("a", objectives=[{**RED, "count": 30}]),
                          status=1)[1]
        self.assertIn('theirs has { "target": "red", "count": 30 }', said)

    def test_locks_stay_with_their_orders(self):
        def orders(*tiers, **locks):
            return level("a", rules="merge", drops={"plant": 1}, budget={"moves": 200}, spawners=[{"cell": "F6"}],
                         objectives=[{"type": "order", "target": "plant", "tier": tier, "count": 1} for tier in tiers],
                         board=board(over=layer(**locks)))
        merged = self.clean(orders(2), orders(2, 3, A1="X2"), orders(2, 4, B1="X2"))
        self.assertEqual(cells(merged["board"]["over"]), {"A1": "X2", "B1": "X3"})
        merged = self.clean(orders(2, 3, 4, A1="X1", C1="X3"), orders(3, 4, C1="X2"),
                            orders(2, 3, 4, A1="X1", B1="X2", C1="X3"))
        self.assertEqual(cells(merged["board"]["over"]), {"B1": "X1", "C1": "X2"})
        self.conflict(orders(2, 3), orders(3), orders(2, 3, A1="X1"), "board.over[A1]", "objectives[order plant 2]",
                      count=2)

    def test_entries_of_one_name_are_told_apart(self):
        def waves(*pairs):
            return level("a", properties={"waves": [{"type": "foe", "hp": hp, "speed": speed} for hp, speed in pairs]})
        self.assertEqual(self.clean(waves((1, 1), (2, 2)), waves((2, 3)), waves((1, 1), (5, 2))), waves((5, 3)))
        self.conflict(waves((1, 1), (2, 1)), waves((2, 1)), waves((1, 9), (2, 1)), "properties.waves[foe]")

    def test_two_new_lists_of_the_studios_own_are_not_joined(self):
        self.conflict(level("a"), level("a", properties={"at": ["left", "top"]}),
                      level("a", properties={"at": ["right", "bottom"]}), "properties.at")

    def test_what_both_sides_agree_on_stays_through_a_resize(self):
        cut = level("a", board=board(grid(5, 6)), spawners=[{"cell": "A1"}, {"cell": "F1", "queue": "r"}])
        self.assertEqual(self.clean(cut | {"board": board()}, cut, cut)["spawners"], cut["spawners"])

    def test_a_large_obstacle_is_not_split(self):
        self.write("gemwright.json", {"obstacles": [
            {"name": "safe", "symbol": "Sf", "layer": "pieces", "hit_by": ["beside"], "large": True}]})
        near, far = (dict.fromkeys(names.split(), "Sf1") for names in ("A1 B1 A2 B2", "E5 F5 E6 F6"))
        ours, theirs = self.conflict(level("a"), level("a", board=board(pieces=layer(**near, **far))),
                                     level("a", board=board(pieces=layer(B2="I1"))),
                                     *(f"board.pieces[{cell}]" for cell in near))
        self.assertEqual([cells(side["board"]["pieces"]) for side in (ours, theirs)],
                         [{**near, **far}, {"B2": "I1", **far}])

    def test_edits_follow_their_cells_through_a_resize(self):
        base = {"board": board(layer(C3="#"))}
        left = {"board": board(grid(7, 6, D3="#"))}
        painted = {"board": board(layer(C3="#"), under=layer(A1="J1")), "spawners": [{"cell": "B1"}]}
        for sides in (left, painted), (painted, left):
            merged = self.keys(base, *sides)
            self.assertEqual((cells(merged["board"]["under"]), merged["spawners"]), ({"B1": "J1"}, [{"cell": "C1"}]))
        merged = self.keys(base, left, {"board": board(grid(6, 5, C2="#", F5="_"))})["board"]["terrain"]
        self.assertEqual([row.split() for row in merged], [row.split() for row in grid(7, 5, D2="#", G5="_")])

    def test_an_edit_in_what_the_other_side_cut_off(self):
        painted = level("a", board=board(under=layer(A1="J1", F6="J1")))
        ours, theirs = self.conflict(level("a"), level("a", board=board(grid(5, 6))), painted, "board.size")
        self.assertEqual((cells(ours["board"]["under"]), len(ours["board"]["terrain"][0].split())), ({"A1": "J1"}, 5))
        self.assertEqual(cells(theirs["board"]["under"]), {"A1": "J1", "F6": "J1"})
        self.conflict(level("a"), *(level("a", board=board(grid(width, 6))) for width in (7, 8)), "board.size")

    def test_files_as_people_save_them(self):
        base = json.dumps(level("a", properties={"gain": 0.5}), indent=1)
        ours = "\ufeff// first\n" + base.replace("0.5", "0.50").replace("\n", "\r\n")
        theirs = (base.replace('"seed": 1', '"seed": "7", /* second */ "x": 1e3')).encode("utf-16")
        text, _ = self.merge(base, ours, theirs)
        for kept in '"notes": "first\\nsecond"', '"gain": 0.50', '"seed": 7', '"x": 1e3':
            self.assertIn(kept, text)

    def test_two_levels_in_one_file_are_not_blended(self):
        one, other = level("a", board=board(under=layer(A1="J1"))), level("a", seed=2, name="Other")
        self.assertEqual(self.conflict("", one, other, "name", "seed", "board.under[A1]", count=2)[1], other)
        self.assertEqual(self.clean("", other, other), other)

    def test_other_files_are_merged_by_lines(self):
        cut_short = json.dumps(level("a", x=[1, 0, 0, 2]), indent=1)[:-1]
        for text in '{"name":\r\n1,\r\n"b":0,\r\n"c":0,\r\n"d":2}', cut_short:
            head, tail = text.rsplit("2", 1)
            self.merge(text, text.replace("1", "3", 1), f"{head}4{tail}")
            self.assertEqual((self.folder / "ours.json").read_bytes().decode(), f"{head.replace('1', '3', 1)}4{tail}")
        self.assertEqual(self.merge("a\n", "b\n", "c\n", status=1)[0],
                         "<<<<<<< ours.json\nb\n=======\nc\n>>>>>>> theirs.json\n")

    def test_options_and_statuses_are_those_of_git(self):
        versions = level("a"), level("a", seed=2, name="N"), level("a", seed=3)
        self.assertEqual(json.loads(self.merge(*versions, "--theirs")[0]), level("a", seed=3, name="N"))
        self.assertEqual(json.loads(self.merge(*versions, "--ours")[0]), versions[1])
        self.assertEqual(self.merge(*versions, "-p", "-q", status=1), (json.dumps(versions[1], indent=2) + "\n", ""))
        files = "ours.json", "base.json", "theirs.json"
        printed = self.tool("merge-file", "-p", "-L", "x", "-L", "y", "-L", "z", "--marker-size=3", *files, status=1)
        self.assertIn('<<< x\n  "seed": 2,\n===\n  "seed": 3,\n>>> z\n', printed.stdout)
        before = self.snapshot()
        self.tool("merge-file", "ours.json", "gone.json", "theirs.json", status=255)
        self.tool("merge-file", "ours.json", status=129)
        self.tool("merge-file", "--no-such", *files, status=129)
        self.assertEqual(self.snapshot(), before)


class Libraries(Merging):
    def test_chapters(self):
        for ours, theirs, merged in [
            ("A: a b c x; B: d e", "A: a b c y; B: d e", "A: a b c x y; B: d e"),
            ("A: c a b; B: d e", "A: a b y c; B: e", "A: c a b y; B: e"),
            ("A: a c; B: d b e", "A: a b c; B: d e y", "A: a c; B: d b e y"),
            ("Z: a b c x; B: d e", "A: y a b c; B: d e", "Z: y a b c x; B: d e"),
            ("B: d e; A: a b c", "A: a b c y; B: d e; C: z", "B: d e; A: a b c y; C: z"),
            ("A: a b c d e", "A: y a b c; B: d e", "A: y a b c d e"),
            ("A: a b c; B: d e; C: x", "A: a b c; B: d e; C: y", "A: a b c; B: d e; C: x y"),
        ]:
            self.assertEqual(self.clean(*map(chapters, ("A: a b c; B: d e", ours, theirs))), chapters(merged))

    def test_chapters_of_one_name(self):
        self.assertEqual(self.clean(chapters("Bonus: a"), chapters("Bonus: x; Bonus: a"), chapters("Bonus: a b")),
                         chapters("Bonus: x; Bonus: a b"))

    def test_new_and_renamed_levels_stay_with_their_neighbors(self):
        for base, ours, theirs, merged in [
                ("A: a b c d", "A: a b; B: c d", "A: a x b c y d z w", "A: a x b; B: c y d z w"),
                ("A: a b c", "A: a c; B: b", "A: a b x c", "A: a x c; B: b"),
                ("A: a b c", "A: a bb c", "A: b a c", "A: bb a c"),
                ("A: a b c", "A: a x c", "A: a y c", "A: a x y c")]:
            self.assertEqual(self.clean(chapters(base), chapters(ours), chapters(theirs)), chapters(merged))

    def test_conflicts_in_chapters_drop_no_level(self):
        for ours, theirs, places, count, results in [
            ("X: a b c; B: d", "Y: a b c y; B: d", ["chapters[A].name"], 1, ["X: a b c y; B: d", "Y: a b c y; B: d"]),
            ("A: a b c d", "A: a b c; B: d y", ["chapters[B]"], 2, ["A: a b c d y", "A: a b c; B: d y"]),
            ("A: b c; B: d a", "A: b c; B: d; C: a", ["levels[a].chapter"], 2,
             ["A: b c; B: d a; C:", "A: b c; B: d; C: a"]),
            ("A: b a c; B: d", "A: a c b; B: d", ["chapters[A].levels[b].position", "chapters[A].levels[c].position"],
             2, ["A: b a c; B: d", "A: a c b; B: d"]),
        ]:
            sides = self.conflict(*map(chapters, ("A: a b c; B: d", ours, theirs)), *places, count=count)
            self.assertEqual(list(sides), list(map(chapters, results)))

    def test_obstacles_are_joined_unless_they_share_a_symbol(self):
        def library(*pairs):
            return {"format": 1, "obstacles": [{"name": name, "symbol": symbol, "layer": "under", "hit_by": ["match"]}
                                               for name, symbol in pairs]}

        honey, hay, mud = ("honey", "Hn"), ("hay", "Hn"), ("mud", "Md")
        self.assertEqual(self.clean({"format": 1}, library(honey), library(mud)), library(honey, mud))
        self.assertEqual(self.conflict({"format": 1}, library(honey), library(hay, mud),
                                       "obstacles[honey]", "obstacles[hay]"), (library(honey, mud), library(hay, mud)))


class InGit(Case):
    def setUp(self):
        super().setUp()
        self.library(level("a"), folder="my levels")
        self.write("my levels/.gitattributes", "*.svg -diff")
        self.tool("fmt")
        self.commit()
        self.assertIn("every other clone", self.tool("init", "my levels", "--merge-driver").stdout)
        self.commit()

    def branch(self, name, **keys):
        self.git("checkout", "-b", name, "main")
        self.write("my levels/a.json", level("a", **keys))
        self.tool("fmt")
        self.tool("new", "my levels")
        self.commit()

    def test_two_branches_paint_and_add_a_level(self):
        self.branch("one", board=board(under=layer(A1="J1")))
        self.branch("two", board=board(under=layer(B1="J1", A2="J2")))
        for words in ["merge", "--no-edit", "one"], ["rebase", "one"]:
            self.git("checkout", "--detach", "two")
            self.git(*words)
            self.assertEqual(cells(json.loads(self.read("my levels/a.json"))["board"]["under"]),
                             {"A1": "J1", "B1": "J1", "A2": "J2"})
            report = self.json("check", "--no-sim", "--select", "file")
            listed = json.loads(self.read("my levels/gemwright.json"))["chapters"][0]["levels"]
            self.assertEqual((report["levels"], len(set(listed)), codes(report)), (3, 3, []))
            self.tool("fmt", "--check")

    def test_a_conflict_stops_git_and_is_named(self):
        self.branch("one", budget={"moves": 12})
        self.branch("two", budget={"moves": 13})
        said = self.git("merge", "one", status=1).stderr
        self.assertIn("my levels/a.json: conflict at budget", said)
        self.assertEqual(self.git("diff", "--name-only", "--diff-filter=U").stdout, "my levels/a.json\n")
        found, = self.json("check", "--no-sim", "--select", "json-syntax", status=1)["diagnostics"]
        self.assertIn("both sides", found["help"])

    def test_without_the_program_git_merges_by_lines(self):
        self.branch("one", budget={"moves": 12})
        self.branch("two", budget={"moves": 13})
        driver = self.git("config", "merge.gemwright.driver").stdout.strip()
        self.git("config", "merge.gemwright.driver", driver.replace("gemwright", "not-installed"))
        self.git("merge", "one", status=1)
        self.assertRegex(self.read("my levels/a.json"), r"(?s)<<<<<<< ours.*13.*12.*>>>>>>> theirs")

    def test_another_clone_changes_no_file(self):
        self.git("clone", ".", ".home/clone")
        self.tool("init", "my levels", "--merge-driver", cwd=".home/clone")
        self.assertEqual(self.git("status", "--porcelain", cwd=".home/clone").stdout, "")
        self.assertIn("merge-file", self.git("config", "merge.gemwright.driver", cwd=".home/clone").stdout)
        self.assertTrue(self.read("my levels/.gitattributes").startswith("*.svg -diff\n"))


if __name__ == "__main__":
    main()
