"""`import` and `export`. The kits' files are written here, in the shapes that real libraries have."""

import json
import re
from xml.etree import ElementTree

from harness import Case, codes, layer, level, main, sealed


def kit(name, /, **keys):
    return {**keys, "$type": f"GameVanilla.Game.Common.{name}"}


TILES = {
    ".": ("CandyTile", "RandomCandy"), "r": ("CandyTile", "RedCandy"), "@": ("SpecialCandyTile", "ColorBomb"),
    "-": ("SpecialCandyTile", "BlueCandyHorizontalStriped"), "|": ("SpecialCandyTile", "GreenCandyVerticalStriped"),
    "*": ("SpecialCandyTile", "YellowCandyWrapped"), "M": ("SpecialBlockTile", "Marshmallow"),
    "C": ("SpecialBlockTile", "Chocolate"), "#": ("SpecialBlockTile", "Unbreakable"),
    "c": ("CollectableTile", "Cherry"), "w": ("CollectableTile", "Watermelon"), "?": ("CandyTile", "Licorice"),
}
ELEMENTS = {"": "None", "h": "Honey", "1": "Syrup1", "2": "Syrup2", "i": "Ice"}


def tile(word):
    if word[0] == "_":
        return kit("HoleTile", elementType=ELEMENTS[word[1:]])
    return None if word == "0" else kit(TILES[word[0]][0], type=TILES[word[0]][1], elementType=ELEMENTS[word[1:]])


def candy(*goals, **cells):
    """Six by six, with cells as in layer()."""
    return {"id": 1, "width": 6, "height": 6, "tiles": [tile(word) for row in layer(**cells) for word in row.split()],
            "limitType": "Moves", "limit": 20, "goals": list(goals), "score1": 100, "score2": 200, "score3": 300,
            "availableColors": ["Blue", "Green", "Red", "Yellow"], "collectableChance": 4}


def garden(mode=0, counts="0/0", items="0/0", limit="0/27", size="6/6", **cells):
    rows = [" ".join("10" if word == "." else word for word in row.split()) for row in layer(**cells)]
    return "\r\n".join([f"MODE {mode}", f"SIZE {size}", f"LIMIT {limit}", "COLOR LIMIT 5", "STARS 500/900/1400",
                        f"COLLECT COUNT {counts}", f"COLLECT ITEMS {items}", *rows])


def painted(rows):
    return {f"{'ABCDEF'[x]}{y + 1}": token for y, row in enumerate(rows) for x, token in enumerate(row.split())
            if token != "."}


def goals(converted):
    return [tuple(objective.values()) for objective in converted["objectives"]]


class Import(Case):
    def convert(self, name, content):
        """The level, which `check` finds no error in and which gives its source back, and its notes as one text."""
        self.write(f"kit/{name}", content)
        result, = self.json("import", f"kit/{name}", "--output", "out", "--force")["files"]
        self.assertEqual(self.json("check", "--no-sim", "out")["errors"], 0)
        self.tool("fmt", "--check", "out")
        self.tool("export", result["file"], "--to", "jelly-garden" if "txt" in name else "candy-kit", "-o", "back")
        self.assertEqual(self.read(f"back/{name}"), re.sub(r",(\s*})", r"\1", self.read(f"kit/{name}")))
        return json.loads(self.read(result["file"])), "\n".join(result["notes"])

    def test_fixed_candies_that_fall_into_a_match_and_a_goal_without_chocolate(self):
        source = candy(kit("ReachScoreGoal", score=700), kit("DestroyAllChocolateGoal"), A6="r", B6="r", C5="r", C6="0")
        _, notes = self.convert("1.json", source)
        self.assertIn("the fixed colors are now dealt", notes)
        self.assertIn("a goal to clear what the board does not hold was dropped", notes)

    def test_every_tile_of_the_candy_kit(self):
        source = candy(kit("CollectElementGoal", elementType="Honey", amount=1),
                       kit("CollectElementGoal", elementType="Syrup1", amount=2),
                       kit("CollectElementGoal", elementType="Ice", amount=1),
                       kit("CollectSpecialBlockGoal", specialBlockType="Marshmallow", amount=1),
                       kit("CollectSpecialBlockGoal", specialBlockType="Unbreakable", amount=1),
                       kit("CollectCandyGoal", candyType="Blue", amount=9), kit("DestroyAllChocolateGoal"),
                       kit("ReachScoreGoal", score=700),
                       A1="_", B1="0", C1="r", D1="-", E1="|", F1="*", A2="@", B2="?", C4=".h", D4=".1", E4=".2",
                       C5=".i", A6="M", B6="C", F6="#h")
        text = json.dumps({**source, "availableBoosters": {"Bomb": True}}, indent=4)[:-2] + ",\n}"
        converted, notes = self.convert("7.json", text.replace("\n", "\r\n"))
        self.assertEqual({name: painted(rows) for name, rows in converted["board"].items()}, {
            "terrain": {"A1": "_", "F6": "#"}, "under": {"C4": "Ho1", "D4": "Sy1", "E4": "Sy2"}, "over": {"C5": "Ic1"},
            "pieces": {"B1": "-", "C1": "r", "D1": "b-", "E1": "g|", "F1": "y*", "A2": "@", "A6": "Mm1",
                       "B6": "Cc1"}})
        self.assertEqual(goals(converted), [
            ("collect", "honey", 1), ("collect", "syrup", 2), ("collect", "candy ice", 1),
            ("collect", "marshmallow", 1), ("collect", "blue", 9), ("clear", "chocolate"), ("score", 700)])
        self.assertEqual((converted["id"], converted["budget"], converted["stars"]["at"]),
                         ("7", {"moves": 20}, [100, 200, 300]))
        self.assertEqual(json.loads(self.read("out/gemwright.json"))["options"], {"diagonal": False})
        self.assertEqual(set(converted["drops"]), {"red", "yellow", "green", "blue"})
        self.assertEqual(converted["properties"], {"availableBoosters": {"Bomb": True}})
        for said in "“Unbreakable”", "at F6", "at B2", "chocolate takes", "availableBoosters":
            self.assertIn(said, notes)

    def test_the_candy_kits_items(self):
        wishes = [kit("CollectCollectableGoal", collectableType=kind, amount=2) for kind in ("Cherry", "Watermelon")]
        converted, _ = self.convert("1.json", candy(*wishes, C1="c", A6="_", B6="#", B5="_"))
        self.assertEqual(goals(converted), [("transport", "cherry", 2), ("transport", "watermelon", 2)])
        self.assertEqual(converted["spawn_rules"], [{"what": "Ch", "percent": 3, "total": 1},
                                                    {"what": "Wm", "percent": 2, "total": 2}])
        self.assertEqual(set(converted["exits"]), {"A5", "B4", "C6", "D6", "E6", "F6"})
        self.assertNotIn("spawn_rules", self.convert("1.json", candy(wishes[0], C1="c", D1="c"))[0])

    def test_what_our_rules_forbid_is_mended_and_told(self):
        source = {**candy(A1="r", B1="r", C1="r", D4="Mi"), "limitType": "Time", "limit": 9999, "score3": 0}
        converted, notes = self.convert("1.json", source)
        self.assertEqual(painted(converted["board"]["pieces"]), {"A1": "r", "B1": "r", "D4": "Mm1"})
        self.assertEqual(painted(converted["board"]["over"]), {"D4": "Ic1"})
        self.assertEqual((converted["budget"], converted["stars"]["at"], goals(converted)),
                         ({"seconds": 3600}, [100, 200], [("score", 100)]))
        for said in "at C1", "3600 seconds", "a star", "first star":
            self.assertIn(said, notes)

    def test_every_cell_of_jelly_garden(self):
        converted, notes = self.convert("3.txt", garden(3, size="6/6/3/1", A1="00", B1="07", C3="20", D3="53", A6="24",
                                                        B6="17", F6="26"))
        self.assertEqual({name: painted(rows) for name, rows in converted["board"].items()}, {
            "terrain": {"A1": "_", "B1": "_", "F6": "#"}, "pieces": {"A6": "Sb1", "B6": "Gb1"},
            "under": {"C3": "Fb1", "D3": "Fb2", "A6": "Fb1"}, "over": {"D3": "Cg1"}})
        self.assertEqual(goals(converted), [("clear", "floor block"), ("score", 500)])
        self.assertEqual(set(converted["drops"]), {"red", "orange", "purple", "blue", "green"})
        for said in "at B1 and F6", "growing block":
            self.assertIn(said, notes)

    def test_the_modes_of_jelly_garden(self):
        for source, wanted in [(garden(0, "5/5", "1/2"), []), (garden(1, "0/0", "4/5"), []),
                               (garden(1, "25/30", "4/3"), [("collect", "blue", 25), ("collect", "purple", 30)]),
                               (garden(1, "0/30", "4/5"), [("collect", "green", 30)]),
                               (garden(2, "2/1", "1/2", limit="1/60"),
                                [("transport", "ingredient 1", 2), ("transport", "ingredient 2", 1)])]:
            converted, _ = self.convert("1.txt", source)
            self.assertEqual(goals(converted), wanted + [("score", 500)])
            self.assertEqual(converted.get("ends"), "budget" if source.startswith("MODE 0") else None)
        self.assertEqual((converted["budget"], converted["items"]), ({"seconds": 60}, {"every": 3, "max": 2}))

    def test_other_games_levels_are_not_taken_for_a_kits(self):
        for content in [{"tiles": [[1, 1], [1, 0]], "moves": 12}, {"width": 2, "height": 1, "tiles": [1, 0]},
                        {"board": [[1, 0]], "moves": 12}, "[[1, 0]]", "SIZE 9\n1 0 1\n", "<map/>"]:
            self.write("theirs.json", content)
            self.assertIn("no format that Gemwright knows", self.refused("import", "theirs.json", "-o", "out"))

    def test_a_folder_keeps_its_order_and_names_what_it_skips(self):
        unusable = {"3.json": ({**candy(), "width": 0, "height": 0, "tiles": []}, "0×0"), "4.json": ("{\n", "line 2"),
                    "5.txt": (garden()[:-20], "rows"), "6.txt": (garden(7), "mode"), "7.txt": (b"\0\xff", "binary"),
                    "8.json": (level("a"), "already"), "10.txt": (garden(), "another file"),
                    "plan.txt": ("Hi", "no format")}
        for name, content in {"1.txt": garden(), "2.txt": garden(), "10.json": candy(), "1.txt.meta": "guid: 1",
                              **{name: content for name, (content, _) in unusable.items()}}.items():
            self.write(f"Levels/{name}", content)
        said = self.tool("import", "Levels", "-o", "new/out", status=1).stdout
        for name, (_, why) in unusable.items():
            self.assertRegex(said, f"Skipped Levels/{name}: .*{why}")
        self.assertNotIn(".meta", said)
        self.assertEqual(said.count("points are counted"), 1)
        self.assertEqual(json.loads(self.read("new/out/gemwright.json"))["chapters"],
                         [{"name": "Levels", "levels": ["1", "2", "10"]}])
        self.assertEqual(len(list((self.folder / "new/out").iterdir())), 4)

    def test_files_that_are_plainly_no_levels_are_passed_over(self):
        for name, content in {"1.txt": garden(), "LICENSE": "Ours", "Readme.txt": "Hi", "1.png": b"\x89PNG\0",
                              "Makefile": "all:"}.items():
            self.write(f"Levels/{name}", content)
        self.assertEqual([file["id"] for file in self.json("import", "Levels", "-o", "out")["files"]], ["1"])

    def test_a_tuned_garden_keeps_the_score_that_a_win_needs(self):
        for needed in ["500", "0"]:
            source = garden(1, "9/0", "1/0").replace("500/", f"{needed}/")
            converted, _ = self.convert("1.txt", source)
            self.write("out/1.json", {**converted, "stars": {"by": "score", "at": [720, 950, 1600]}})
            self.tool("export", "out", "--to", "jelly-garden", "-o", "back")
            self.assertEqual(self.read("back/1.txt"), self.read("kit/1.txt").replace("900/1400", "950/1600"))

    def test_an_edit_uses_the_studios_own_classes(self):
        def moved(content):
            return json.dumps(content, indent=4).replace("GameVanilla.Game.Common", "Ours") + "\n\n"
        goal = kit("ReachScoreGoal", score=50)
        converted, _ = self.convert("1.json", moved(candy(goal)))
        self.write("out/1.json", {**converted, "board": {"terrain": layer(), "pieces": layer(B2="Mm1")}})
        self.tool("export", "out", "--to", "candy-kit", "-o", "back")
        self.assertEqual(self.read("back/1.json"), moved(candy(goal, B2="M")))

    def test_nothing_is_overwritten_unasked(self):
        self.write("kit/1.json", candy())
        self.tool("import", "kit", "-o", "out")
        self.assertIn("unchanged", self.tool("import", "kit", "-o", "out").stdout)
        self.write("out/1.json", level("1"))
        before = self.snapshot()
        self.assertIn("Kept out/1.json", self.tool("import", "kit", "-o", "out", status=1).stdout)
        self.assertIn("its own source", self.refused("import", "kit", "-o", "kit/.", "--force"))
        self.assertIn("no level to import", self.refused("import", "out", "-o", "elsewhere"))
        self.assertIn("--output", self.refused("import", "kit"))
        self.assertEqual(self.snapshot(), before)
        self.tool("import", "kit", "-o", "out", "--force")
        self.assertEqual(json.loads(self.read("out/1.json"))["budget"], {"moves": 20})

    def test_levels_join_the_library_that_they_land_in(self):
        self.library(level("1"), name="Ours")
        self.write("kit/1.json", candy(kit("CollectElementGoal", elementType="Syrup2", amount=1), C3=".2"))
        self.tool("import", "kit", "-o", "levels/old")
        library = json.loads(self.read("levels/gemwright.json"))
        self.assertEqual((library["name"], [chapter["levels"] for chapter in library["chapters"]]),
                         ("Ours", [["1"], ["1-2"]]))
        self.assertEqual(codes(self.json("check", "--no-sim", "--select", "file", "levels")), ["rating-missing"])


class Export(Case):
    def test_a_library_in_order_without_drafts(self):
        self.library(level("z", properties={"tune": 1.5}), sealed("d", draft=True), level("a"), name="Ours")
        self.tool("export", "levels", "-o", "levels/all.json")
        shipped = json.loads(self.read("levels/all.json"))
        self.assertEqual((shipped["name"], [(each["id"], each["chapter"]) for each in shipped["levels"]]),
                         ("Ours", [("z", "One"), ("a", "One")]))
        self.assertEqual(json.loads(shipped["levels"][0]["properties"]), {"tune": 1.5})
        self.assertEqual(self.json("export", "levels"), shipped)

    def test_a_level_with_an_error_stops_the_export(self):
        self.library(level("a"), sealed("b"))
        before = self.snapshot()
        self.assertIn("target-unreachable", self.tool("export", "levels", "-o", "all.json", status=1).stderr)
        self.assertIn("being read", self.refused("export", "levels/a.json", "-o", "./levels/a.json"))
        self.assertEqual(self.snapshot(), before)

    def test_a_picture(self):
        self.library(sealed("a", name="<Ice & \x01fire>"), level("b"))
        self.tool("export", "levels/a.json", "-o", "a.SVG")
        self.assertEqual(self.tool("export", "levels/a.json", "--format", "svg").stdout, self.read("a.SVG"))
        picture = ElementTree.parse(self.folder / "a.SVG").getroot()
        self.assertEqual(picture.find("{http://www.w3.org/2000/svg}title").text, "<Ice &  fire>")
        used = [use.get("href") for use in picture.findall(".//{*}use")]
        self.assertEqual(set(used), {"#" + image.get("id") for image in picture.findall(".//{*}image")})
        self.assertEqual(len(used), 33 + 3 + 2 + 1)  # pieces, walls, jelly and the spawner
        self.assertIn("one level", self.refused("export", "levels", "--format", "svg"))


if __name__ == "__main__":
    main()
