"""The formats juicy-match, candy-match-3 and puzzle-kit, on files that are written here in those games' shapes."""

import json
from xml.etree import ElementTree

from harness import Case, layer, level, main


def painted(converted, name):
    return {f"{'ABCDEFG'[x]}{y + 1}": token for y, row in enumerate(converted["board"].get(name, []))
            for x, token in enumerate(row.split()) if token != "."}


def goals(converted):
    return [tuple(objective.values()) for objective in converted["objectives"]]


class Format(Case):
    name = ""

    def convert(self, file, text):
        """The first level and its notes. `check` finds no error in it, and it gives its source back."""
        self.write(f"game/{file}", text)
        result = self.json("import", "game", "--output", "levels", "--force")["files"][0]
        self.assertEqual(self.json("check", "--no-sim", "levels")["errors"], 0)
        self.assertEqual(self.export(file), text)
        return json.loads(self.read(result["file"])), "\n".join(result["notes"])

    def export(self, file, *levels):
        for each in levels:
            self.write(f"levels/{each['id']}.json", each)
        self.tool("export", "levels", "--to", self.name, "--output", "back")
        return self.read(f"back/{file}")

    def refusal(self, drawn):
        self.write(f"levels/{drawn['id']}.json", drawn)
        done = self.tool("export", "levels", "--to", self.name, "--output", "never", status=1)
        self.assertFalse((self.folder / "never").exists())
        return done.stdout + done.stderr

    def skipped(self, file, text):
        self.write(f"game/{file}", text)
        return self.refused("import", "game", "--output", "levels")

    def progress(self, drawn, move):
        """How far each objective of a level of the game's library is after one move."""
        self.write("levels/play.json", level("play", format=2, **drawn))
        left = self.json("play", "levels/play.json", "--moves", move)["turns"][0]["state"]["remaining"]
        return [objective["count"] - rest for objective, rest in zip(drawn["objectives"], left, strict=True)]


def grid(usual="e", **cells):
    return "".join(word.replace(".", usual) for row in layer(**cells) for word in row.split())


SQUARE = "quuuuw" + "lnnnnr" * 4 + "adddds"


def juicy(**changes):
    keys = {"row": 6, "column": 6, "move": 20, "fruit_count": 5, "target_type": "lemon", "target_count": 9,
            "grid": SQUARE, "tile": grid("n"), **changes}
    lines = [f"        <{key}>{value}</{key}>" for key, value in keys.items()]
    return "\n".join(['<?xml version="1.0" encoding="utf-8"?>', "<level>", "    <level1>", *lines, "    </level1>",
                      "</level>", ""])


def elements(text):
    return {part.tag: {child.tag: child.text for child in part} for part in ElementTree.fromstring(text)}


class JuicyMatch(Format):
    name = "juicy-match"

    def test_every_tile_and_layer(self):
        tile = grid("n", A1="e", B1="p", C1="x", D1="h", E1="s", F1="l", A2="o", B2="R", C2="C", D2="E", E2="I",
                    F2="w", A3="c", B3="d", A6="1", B6="3", E5="0", F5="0", E6="0", F6="8")
        converted, notes = self.convert("level.xml", juicy(
            target_type="cookie candy cake pie ice lock starfish shell", target_count="1 1 2 1 2 1 1 2", tile=tile,
            ices=grid(C3="n", D3="N"), sand=grid(A4="l", B4="N"), shel=grid(A4="H", D4="V"), lock=grid(C5="X"),
            entr=grid(C6="A"), music="harbor"))
        self.assertEqual(painted(converted, "terrain"), {"A1": "#", "B1": "_"})
        self.assertEqual(painted(converted, "pieces"), {
            "C1": "St", "D1": "p", "E1": "r", "F1": "y", "A2": "g", "B2": ".-", "C2": ".|", "D2": ".*", "E2": "@",
            "F2": "-", "A3": "Ck1", "B3": "Cd2", "A6": "Lc1", "B6": "Lc3",
            **dict.fromkeys(("E5", "F5", "E6", "F6"), "Pe3")})
        self.assertEqual(painted(converted, "under"), {"C3": "Fi1", "D3": "Fi2", "A4": "Sa1", "B4": "Sa2"})
        self.assertEqual(painted(converted, "buried"), {**dict.fromkeys(("A4", "B4", "C4"), "Sl1:3x1"),
                                                        **dict.fromkeys(("D4", "D5", "D6"), "Sl1:1x3")})
        self.assertEqual((painted(converted, "over"), converted["exits"]), ({"C5": "Lk1"}, ["C6"]))
        self.assertRegex(notes, "^a locked fruit .*$")
        self.assertEqual(goals(converted), [
            ("collect", "cookie", 1), ("collect", "candy", 1), ("collect", "layer cake", 2), ("collect", "pie", 1),
            ("collect", "floor ice", 2), ("collect", "fruit lock", 1), ("transport", "starfish", 1),
            ("collect", "shell", 2)])
        self.assertEqual(converted["drops"]["orange"] / sum(converted["drops"].values()), 0.07)

    def test_honey_and_generators_follow_an_edit(self):
        honey = SQUARE[:30] + "ADDDDS"
        source = juicy(target_type="honey", target_count=30, hone=honey, gene=grid(A1="M", C1="E", F1="M"))
        converted, _ = self.convert("level.xml", source)
        self.assertEqual(goals(converted), [("cover", "honey")])
        self.assertEqual([(rule["what"], rule["cells"], rule["pieces"]) for rule in converted["spawn_rules"]], [
            (".*", ["C1"], 2), (".*", ["C1"], 11),
            (".-", ["A1", "F1"], 2), (".-", ["A1", "F1"], 27), (".|", ["A1", "F1"], 20)])
        converted["board"]["under"][0] = ". Ho1 . . . ."
        self.assertEqual(self.export("level.xml", converted),
                         source.replace(honey, "qU" + honey[2:]).replace(">30<", ">29<"))

    def test_a_level_that_was_drawn_here(self):
        self.convert("level.xml", juicy())
        board = {"terrain": layer(A1="#", C3="_", F6="_"), "under": layer(B1="Fi2")}
        drawn = level("new", format=2, board=board, objectives=[{"type": "clear", "target": "floor ice"}],
                      drops={"purple": 1, "red": 1, "yellow": 1, "green": 1})
        self.assertEqual(elements(self.export("level.xml", drawn))["level2"], {
            "row": "6", "column": "6", "move": "10", "fruit_count": "4", "target_type": "ice", "target_count": "1",
            "grid": "equuuw" "qndnnr" "lrelnr" "lnunnr" "lnnnns" "adddse", "tile": grid("n", A1="e", C3="p", F6="e"),
            "ices": grid(B1="Q")})
        board["pieces"] = layer(B2="Cd1", D4="b", E4="V1")
        said = self.refusal({**drawn, "spread": {"venom": {"cap": 5}}})
        for words in "(“Cd1”) at B2", "“b” in “pieces” at D4", "at E4":
            self.assertIn(words, said)

    def test_a_locked_fruit_counts_and_ice_needs_a_piece_on_it(self):
        self.convert("level.xml", juicy())
        board = {"terrain": layer(), "pieces": layer(A6="r", B6="r-", C5="r", C6="y", E6="St"),
                 "over": layer(A6="Lk1"), "under": layer(D6="Fi1", E6="Fi1")}
        wishes = [{"type": "collect", "target": name, "count": 30} for name in ("red", "floor ice")]
        drops = {"purple": 1, "yellow": 1, "green": 1, "orange": 1, "blue": 1, "cyan": 1, "white": 1}
        self.assertEqual(self.progress({"board": board, "objectives": wishes, "drops": drops, "exits": []}, "C5-C6"),
                         [3, 1])

    def test_broken_levels_are_named(self):
        for changes, reason in (({"tile": "nnn"}, "“tile” must have one letter or digit for each of its 6×6 cells"),
                                ({"target_count": "9 9"}, "differ in length"),
                                ({"target_type": "plum"}, "no goal “plum 9”"),
                                ({"tile": grid("n", A1="6")}, "over the edge")):
            self.assertIn(reason, self.skipped("level.xml", juicy(**changes)))


FLOOR = [[x, y] for x in range(-3, 3) for y in range(-3, 3)]
LISTS = ("ColorBlockItem", "ColorBoosterItem", "BoosterItem", "CollectibleCheckBlock", "RandomBlockItem",
         "RuledRandomBlock", "BreakableItem", "UnbreakableItem", "CollectibleItem", "StatefulBlock")
USUAL = [[1000, 2], [1000, 6], [1000, 18], [1000, 22]]


def candy(floor=FLOOR, empty=(), **changes):
    """Six by six, where A1 is [-3, 2]. Cells that nothing else names have a random piece."""
    taken = [row[:2] for key, rows in changes.items() if "Item" in key or "Ruled" in key for row in rows]
    return {"TargetMove": 20, "ScoreRule": {"MaxScore": 900, "Star1Score": 100, "Star2Score": 200, "Star3Score": 300},
            "SpawnerRules": [{"ID": 0, "ItemSpawnerData": USUAL}],
            "BoardFillRule": [[1000, 1], [1000, 2], [1000, 5], [1000, 6]], "RuledRandomFill": [],
            "LevelTargetData": [[9, 4]], "BoardBlockPositions": floor, **{f"{name}Positions": [] for name in LISTS},
            "RandomBlockItemPositions": [[*at, 0, 1, 1, 0, 0, 0] for at in floor if at not in [*taken, *empty]],
            "SpawnerBlockPositions": [[x, 2, 0] for x in range(-3, 3) if [x, 2] in floor], **changes}


def tight(data):
    return json.dumps(data, separators=(",", ":"))


class CandyMatch3(Format):
    name = "candy-match-3"

    def test_every_item_and_state(self):
        converted, notes = self.convert("level_1.txt", tight(candy(
            FLOOR[1:], [[2, 2]],
            LevelTargetData=[[9, 4], [1, 25], [1, 27], [1, 29], [1, 30], [1, 31], [1, 32], [1, 20]],
            ColorBlockItemPositions=[[-3, 2, 0, 1, 18, 5, 0, 0]], BoosterItemPositions=[[-1, 2, 0, 100, 33, 0, 0, 0]],
            ColorBoosterItemPositions=[[-2, 2, 0, 1, 8, 2, 770, 0]], RuledRandomFill=[[1000, 6], [1000, 1]],
            RuledRandomBlockPositions=[[0, 2, 2, 1, 1, 0, 0, 0]],
            CollectibleItemPositions=[[1, 2, 0, 100, 32, 0, 0, 0]],
            BreakableItemPositions=[[-2, -3, 0, 1, 26, 0, 0, 0], [-1, -3, 0, 2, 30, 0, 0, 0],
                                    [0, -3, 0, 1, 28, 0, 0, 0]],
            UnbreakableItemPositions=[[2, -3, 0, 100, 31, 0, 0, 0]], CollectibleCheckBlockPositions=[[1, -3]],
            StatefulBlockPositions=[[-1, 0, 0, 1, 3], [0, 0, 0, 2, 5], [2, 0, 0, 1, 4]])))
        self.assertEqual({name: painted(converted, name) for name in converted["board"]}, {
            "terrain": {"A6": "#"}, "under": {"C3": "Ho1", "D3": "Sy2"}, "over": {"F3": "Ic1"},
            "pieces": {"A1": "r", "B1": "g|", "C1": "@", "D1": "b", "E1": "Me", "F1": "-", "B6": "Bi1", "C6": "Mm2",
                       "D6": "Cc1", "F6": "Ub1"}})
        self.assertEqual(goals(converted), [
            ("collect", "red", 9), ("collect", "biscuit", 1), ("collect", "marshmallow", 1), ("transport", "melon", 1),
            ("collect", "honey", 1), ("collect", "syrup", 1), ("collect", "ice cage", 1), ("collect", "bomb", 1)])
        self.assertEqual((converted["exits"], list(converted["drops"])), (["E6"], ["red", "yellow", "green", "blue"]))
        for said in "a pattern has fixed colors", "every color and direction":
            self.assertIn(said, notes)

    def test_spawners_keep_their_rules_through_an_edit(self):
        rules = [{"ID": 0, "ItemSpawnerData": USUAL}, {"ID": 1, "ItemSpawnerData": [*USUAL, [1500, 26]]},
                 {"ID": 2, "ItemSpawnerData": [[1000, 3], [1000, 9], [2000, 33]]}]
        source = candy(SpawnerRules=rules,
                       SpawnerBlockPositions=[[x, 2, n] for x, n in enumerate((2, 0, 0, 0, 0, 1), -3)])
        converted, _ = self.convert("level_1.txt", tight(source))
        self.assertEqual([(rule["what"], rule["cells"], rule["percent"]) for rule in converted["spawn_rules"]],
                         [("b-", ["A1"], 25), ("g*", ["A1"], 33), ("@", ["A1"], 100)])
        spawners = {spawner["cell"]: spawner for spawner in converted["spawners"]}
        self.assertEqual(spawners["F1"]["drops"]["biscuit"], 15)
        spawners["B1"]["drops"] = {"red": 5}
        rules.append({"ID": 3, "ItemSpawnerData": [[500, 18]]})
        source["SpawnerBlockPositions"][1][2] = 3
        self.assertEqual(json.loads(self.export("level_1.txt", converted)), source)

    def test_a_level_that_was_drawn_here(self):
        self.convert("level_1.txt", tight(candy()))
        drawn = level("level_2", format=2, board={"terrain": layer(A6="_"), "pieces": layer(B2="y*")},
                      budget={"moves": 20}, objectives=[{"type": "collect", "target": "red", "count": 9}],
                      drops=dict.fromkeys(("blue", "green", "red", "yellow"), 10),
                      stars={"by": "score", "at": [100, 200, 300]}, properties={"MaxScore": 900})
        made = json.loads(self.export("level_2.txt", drawn))
        made["SpawnerRules"][0]["ItemSpawnerData"].sort()
        self.assertEqual(made, candy(FLOOR[1:], ColorBoosterItemPositions=[[-2, 1, 0, 1, 25, 6, 1030, 0]]))
        said = self.refusal({**drawn, "board": {"terrain": layer(A6="_", C3="_"), "pieces": layer(B2=".*")}})
        for words in "“_” in “terrain” at C3", "“.*” in “pieces” at B2":
            self.assertIn(words, said)

    def test_a_bomb_blasts_five_by_five(self):
        self.convert("level_1.txt", tight(candy()))
        everywhere = {f"{column}{row}": "Ub1" for column in "ABCDEF" for row in range(1, 7)}
        pieces = layer(**{**everywhere, "B3": "r", "C3": "r*", "D2": "r", "D3": "y", "A1": "Mm1", "E5": "Mm1",
                          "F3": "Mm1", "C6": "Mm1"})
        wishes = [{"type": "collect", "target": "marshmallow", "count": 4}]
        board = {"terrain": layer(), "pieces": pieces}
        self.assertEqual(self.progress({"board": board, "objectives": wishes}, "D2-D3"), [2])

    def test_broken_levels_are_named(self):
        for changes, reason in (({"StatefulBlockPositions": [[0, "a"]]}, "must begin with 5 whole numbers"),
                                ({"SpawnerRules": []}, "the spawner at A1 has the rule 0")):
            self.assertIn(reason, self.skipped("level_1.txt", tight(candy(**changes))))


BLOCKS = {".": "RandomBlock", "_": "Empty", "1": "Block1", "6": "Block6", "B": "Ball", "S": "Stone", "C": "Collectable"}
BOOSTERS = {"-": "HorizontalBomb", "|": "VerticalBomb", "*": "Dynamite", "@": "ColorBomb"}


def puzzle(space="GameVanilla.Game.Common", wishes=(("Block1", 9),), **cells):
    tiles = [{"type": {**BLOCKS, **BOOSTERS}[word[0]], "blockerType": "Ice" if word[1:] else "None",
              "$type": f"{space}.{'Booster' if word[0] in BOOSTERS else 'Block'}Tile"}
             for row in layer(**cells) for word in row.split()]
    wishes = [{"blockerType" if name == "Ice" else "blockType": name, "amount": amount,
               "$type": f"{space}.CollectBlock{'er' * (name == 'Ice')}Goal"} for name, amount in wishes]
    return {"id": 1, "width": 6, "height": 6, "tiles": tiles, "limitType": "Moves", "limit": 10, "goals": wishes,
            "availableColors": ["ColorBlock1", "ColorBlock2", "ColorBlock6"], "score1": 0, "score2": 0, "score3": 0,
            "collectableChance": 0, "availableBoosters": dict.fromkeys(BOOSTERS.values(), True)}


class PuzzleKit(Format):
    name = "puzzle-kit"

    def test_every_tile(self):
        source = puzzle(wishes=[("Block6", 9), ("Ball", 1), ("Stone", 1), ("Ice", 2), ("Collectable", 3)], A1="_",
                        B1="1", C1="6i", D1="C", A3="B", B6="Si", C4="-", D4="|", E4="*", F4="@")
        source["tiles"][6]["skin"] = source["tiles"][7] = None
        converted, _ = self.convert("1.json", json.dumps({**source, "collectableChance": 4}, indent=4))
        self.assertEqual({name: painted(converted, name) for name in converted["board"]}, {
            "terrain": {"A1": "_"}, "over": {"C1": "Is1", "B6": "Is1"},
            "pieces": {"B1": "r", "C1": "o", "D1": "$", "A3": "Bl1", "B6": "Sb1", "C4": "n-", "D4": "n|", "E4": "n*",
                       "F4": ".@"}})
        self.assertEqual(goals(converted), [
            ("collect", "orange", 9), ("collect", "ball", 1), ("collect", "stone block", 1),
            ("collect", "ice sheet", 2), ("transport", 3)])
        self.assertEqual((converted["rules"], converted["spawn_rules"]),
                         ("tap", [{"what": "$", "percent": 4, "total": 2}]))

    def test_a_studios_own_classes_and_gravity(self):
        extra = {"gravitydirection": "BottomToTop"}
        converted, _ = self.convert("1.json", json.dumps({**puzzle("Studio"), **extra}, indent=4))
        self.assertEqual(set(painted(converted, "gravity").values()), {"^"})
        converted["board"]["pieces"] = layer(B2="n*")
        self.assertEqual(json.loads(self.export("1.json", converted)), {**puzzle("Studio", B2="*"), **extra})

    def test_a_level_that_was_drawn_here(self):
        self.convert("1.json", json.dumps(puzzle(), indent=4))
        drawn = level("2", format=2, rules="tap", board={"terrain": layer(A1="_"), "pieces": layer(B2=".-", C3="@")},
                      objectives=[{"type": "collect", "target": "red", "count": 9}],
                      drops={"red": 1, "yellow": 1, "orange": 1})
        self.assertEqual(json.loads(self.export("2.json", drawn)), {**puzzle(A1="_", B2="-", C3="@"), "id": 2})
        said = self.refusal({**drawn, "board": {"terrain": layer(C3="#"), "pieces": layer(B2="-")}})
        for words in "“#” in “terrain” at C3", "“-” in “pieces” at B2":
            self.assertIn(words, said)
        self.assertIn("“rules”", self.refusal({**drawn, "rules": "swap"}))


if __name__ == "__main__":
    main()
