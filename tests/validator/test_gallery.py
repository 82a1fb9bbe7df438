"""`gallery`."""

import json
import re
import shutil

from harness import FEW, SANITIZED, SOURCE, Case, codes, layer, level, main

GALLERY = SOURCE / "data/gallery"
NAMES = sorted(path.name for path in GALLERY.iterdir() if path.is_dir())
BOX = {"name": "box", "symbol": "Bx", "layer": "pieces", "hit_by": ["beside"]}


def kind(entry, index=0, **changes):
    """An entry's obstacle as a studio might have written it, without pictures."""
    own = json.loads((GALLERY / entry / "gemwright.json").read_text())["obstacles"][index]
    if "stages" in own:
        own["stages"] = [{key: value for key, value in stage.items() if key != "art"} for stage in own["stages"]]
    return {key: value for key, value in {**own, "art": None, **changes}.items() if value is not None}


def special_set(entry, **changes):
    """An entry's set as a studio might have written it, without pictures or titles."""
    own = json.loads((GALLERY / entry / "gemwright.json").read_text())["special_sets"][0]
    rows = [{key: value for key, value in row.items() if key not in ("art", "title")} for row in own["specials"]]
    return {"name": entry, "specials": rows, "combinations": own["combinations"], **changes}


class Gallery(Case):
    def copy(self, *names, into="levels"):
        return self.tool("gallery", *names, "--output", into).stdout

    def settings(self):
        return json.loads(self.read("levels/gemwright.json"))

    def games(self, *paths):
        """Every game of a few on each level, with its score."""
        return [{**each, "id": None, "file": None}
                for each in self.json("simulate", *paths, "--games", "10", "--each-game")["levels"]]

    def plays_as_in_the_gallery(self, name, file=None):
        self.assertEqual(self.games(f"levels/{file or name}.json"), self.games(GALLERY / name / f"{name}.json"), name)

    def refuses(self, words, *names, status=2):
        before = self.snapshot()
        self.assertIn(words, self.tool("gallery", *names, "--output", "levels", status=status).stderr)
        self.assertEqual(self.snapshot(), before)

    def test_the_list_has_every_folder_and_so_has_the_manual(self):
        entries = self.json("gallery")["entries"]
        self.assertEqual(entries, [
            {"name": name, "description": json.loads((GALLERY / name / "gemwright.json").read_text())["notes"]}
            for name in NAMES])
        self.assertEqual(re.findall(r"^\S+$", self.tool("gallery").stdout, re.MULTILINE), NAMES)
        self.assertEqual(re.findall(r"^\| `(\S+)` \|", (SOURCE / "docs/gallery.md").read_text(), re.MULTILINE), NAMES)
        self.assertEqual([each["name"] for each in self.json("gallery", "Key")["entries"]], ["key"])

    def test_wrong_calls(self):
        self.assertIn("did you mean “carpet”", self.refused("gallery", "key", "carpit", "--output", "levels"))
        self.assertIn("name what to copy", self.refused("gallery", "--output", "levels"))
        self.assertIn("name what to copy", self.refused("gallery", "key", "--examples"))
        self.assertFalse((self.folder / "levels").exists())
        self.write("levels", "")
        self.refuses("not a folder", "key")

    def test_all_fit_one_new_library_and_play_as_in_the_gallery(self):
        self.copy(*NAMES, "--examples", into="deep/levels")
        report = self.json("check", "deep/levels", "--no-sim")
        self.assertEqual((report["levels"], codes(report)), (len(list(GALLERY.glob("*/*.json"))) - len(NAMES), []))
        self.tool("fmt", "--check", "deep/levels")
        self.assertCountEqual(self.games("deep/levels"), self.games(GALLERY))
        self.assertEqual({path.name: path.read_bytes() for path in self.folder.glob("deep/levels/art/*")},
                         {path.name: path.read_bytes() for path in GALLERY.glob("*/art/*")})

    def test_levels_come_only_when_asked_for(self):
        done = self.json("gallery", "key", "key", "--output", "levels/gemwright.json")
        self.assertEqual([path for path in done["created"] if path.endswith(".json")], ["levels/gemwright.json"])
        self.assertEqual([each["name"] for each in self.settings()["obstacles"]], ["key", "chest"])
        self.assertIn("--examples", self.copy("conveyor"))

    def test_no_level_of_the_starter_plays_differently_and_a_second_copy_changes_nothing(self):
        shutil.copytree(SOURCE / "data/starter", self.folder / "levels")
        old = sorted(self.folder.glob("levels/[0-9]*.json"))
        games = self.games(*old)
        self.copy(*NAMES, "--examples")
        self.assertEqual(self.games(*old), games)
        self.assertEqual(codes(self.json("check", "levels", "--no-sim")), [])
        before = self.snapshot()
        self.copy(*NAMES, "--examples")
        self.assertEqual(self.snapshot(), before)

    def test_drops_items_and_chains_keep_their_draws(self):
        mixed = level("mixed", drops={"red": 4, "blue": 4, "green": 4, "yellow": 4, "box": 1, "crate": 1},
                      objectives=[{"type": "transport", "target": "nut", "count": 2}], items={"every": 1, "max": 2})
        merge = level("merge", rules="merge", drops={"wood": 1, "plant": 1}, spawners=[{"cell": "A1"}],
                      objectives=[{"type": "order", "target": "wood", "tier": 2, "count": 2}])
        self.library(mixed, merge, obstacles=[{**BOX, "falls": True}], items=[{"name": "nut", "symbol": "Nu"}],
                     chains=[{"name": "wood", "symbol": "Wd", "tiers": [{"name": "twig"}, {"name": "plank"}]}])
        games = self.games("levels")
        self.copy("shield", "clam")
        self.assertEqual((len(games), self.games("levels")), (2, games))

    def test_an_entry_that_plays_the_same_is_kept_as_it_is(self):
        own = [kind("key", symbol="Cs", description=None, color="#000000"), kind("key", 1, symbol="Ky", stages=None),
               kind("safe", stages=[{"name": "dented", "at_hits": 2}], **{"class": "absorber"})]
        self.library(level("a"), format=2, obstacles=own)
        before = self.snapshot()
        self.assertIn("Already in the library: key, chest, safe", self.copy("key", "safe"))
        self.assertEqual(self.snapshot(), before)
        self.copy("key", "--examples")
        self.plays_as_in_the_gallery("key")

    def test_a_different_entry_is_refused_before_anything_is_written(self):
        for entry, own in [("popper", kind("popper", rules=None)), ("key", kind("key", 1, most_hits=4)),
                           ("shutter", kind("shutter", stages=[{"name": "open"}, {"name": "closed"}])),
                           ("clam", {**BOX, "name": "pearl"})]:
            self.library(level("a"), format=2, obstacles=[own])
            self.refuses(f"“{own['name']}” of its own", "carpet", entry, "--examples")

    def test_what_is_taken_gets_a_free_name(self):
        own = level("curtain", board={"terrain": layer(), "pieces": layer(A6="Cu1")})
        self.library(own, obstacles=[{**BOX, "symbol": "Cu"}])
        self.write("levels/curtain-2.json", {"not": "a level"})
        pictures = [path.name for path in GALLERY.glob("curtain/art/*")]
        for name in pictures:
            self.write(f"levels/art/{name}", "mine")
        before = {path: data for path, data in self.snapshot().items() if path.name != "gemwright.json"}

        self.assertIn("since Cu is taken", self.copy("curtain", "--examples"))
        self.assertLessEqual(before.items(), self.snapshot().items())
        self.assertEqual(self.settings()["chapters"][-1], {"name": "Gallery", "levels": ["curtain-2"]})
        self.assertEqual(self.settings()["obstacles"][1]["art"], "art/curtain-2.svg")
        self.assertEqual(codes(self.json("check", "levels", "--no-sim")), [])
        self.plays_as_in_the_gallery("curtain", "curtain-2-2")
        before = self.snapshot()
        self.assertIn("Kept levels/curtain-2-2.json", self.copy("curtain", "--examples"))
        self.assertEqual(self.snapshot(), before)

    def test_tokens_of_spawn_rules_follow_a_symbol(self):
        self.library(level("a"), obstacles=[{**BOX, "symbol": "Tm"}, {"name": "crate", "symbol": "Kr"}])
        self.copy("timer", "dispenser", "--examples")
        self.plays_as_in_the_gallery("timer")
        self.plays_as_in_the_gallery("dispenser")

    def test_examples_play_the_same_whatever_the_options(self):
        self.library(level("a"), options={"specials": ["homing"], "diagonal": False, "calm_drops": True,
                                          "on_stuck": "lose", "line_direction": "along", "rainbow_after": 2,
                                          "color_tolerance": 0.5, "scoring": {"piece": 1, "move_left": 0}})
        self.copy("egg", "cabinet", "--examples")
        self.plays_as_in_the_gallery("egg")
        self.plays_as_in_the_gallery("cabinet")
        self.assertEqual(self.settings()["chapters"][1:], [{"name": "Gallery", "levels": ["egg", "cabinet"]}])

    def test_a_changed_built_in_obstacle_stays_changed(self):
        changed = [{"name": "jelly", "most_hits": 1}, {"name": "crate", "falls": False, "large": True}]
        self.library(level("a"), obstacles=changed)
        self.refuses("“cocoon” does not fit", "cocoon")
        self.refuses("example of “treasure” does not fit", "treasure", "--examples")
        self.assertIn("has changed “jelly”", self.copy("bush", "--examples"))
        self.assertEqual(self.settings()["obstacles"][:2], changed)

    def test_the_classic_set_is_the_built_in_one(self):
        self.library(level("a", options={"specials": ["line", "bomb", "homing", "rainbow"]}), level("b", seed=2))
        games = self.games("levels")
        self.tool("export", "levels", "--output", "before.json")
        self.assertIn("New in the library: classic-specials", self.copy("classic-specials"))
        self.assertEqual(self.games("levels"), games)
        # A set that differs in anything is shipped with the level.
        self.tool("export", "levels", "--output", "after.json")
        self.assertEqual(self.read("after.json"), self.read("before.json"))

    def test_a_set_is_added_and_not_chosen(self):
        self.library(level("a"))
        games = self.games("levels")
        self.assertIn('"special_set": "power-ups"', self.copy("power-ups", "double-bombs", "--examples"))
        self.assertEqual([each["name"] for each in self.settings()["special_sets"]], ["power-ups", "double-bombs"])
        self.assertEqual(self.games("levels/a.json"), games)
        self.assertEqual(json.loads(self.read("levels/power-ups.json"))["options"], {"special_set": "power-ups"})

    def test_a_set_that_plays_the_same_is_kept_and_another_is_refused(self):
        self.library(level("a"), format=2, special_sets=[special_set("power-ups")],
                     options={"special_set": "power-ups"})
        before = self.snapshot()
        self.assertEqual(self.copy("power-ups").strip(), "Already in the library: power-ups")
        self.assertEqual(self.snapshot(), before)
        self.library(level("a"), format=2, special_sets=[special_set("power-ups", combinations=[])])
        self.refuses("“power-ups” of its own", "key", "power-ups")
        self.library(level("a"), obstacles=[{**BOX, "name": "roller"}])
        self.refuses("“double-bombs” does not fit", "double-bombs")

    def test_examples_play_the_same_whatever_the_set(self):
        for options in [{}, {"specials": ["bomb"], "groups": {"line": 3}}]:
            shutil.rmtree(self.folder / "levels", ignore_errors=True)
            self.library(level("a"), format=2, special_sets=[special_set("power-ups")],
                         options={"special_set": "power-ups", **options})
            self.copy("egg", "tap", "double-bombs", "power-ups", "--examples")
            for name in ["egg", "tap", "double-bombs", "power-ups"]:
                self.plays_as_in_the_gallery(name)
            self.assertEqual(codes(self.json("check", "levels", "--no-sim")), [])

    def test_a_changed_classic_set_stays_changed(self):
        self.library(level("a"), format=2, special_sets=[special_set("classic-specials", combinations=[])])
        self.refuses("“classic-specials” of its own", "classic-specials")
        self.assertIn("has changed “classic-specials”", self.copy("egg", "--examples"))

    def test_a_new_library_of_each_kind_of_game(self):
        for game, rules in [("classic", None), ("double-bombs", None), ("power-ups", None), ("tap", "tap")]:
            self.tool("init", game, "--game", game)
            self.tool("new", game, "--shape", "rounded")
            settings = json.loads(self.read(f"{game}/gemwright.json"))
            self.assertEqual(settings.get("options"), {"special_set": game} if "-" in game else None)
            self.assertEqual(settings["format"], 1 if game == "classic" else 2)
            self.assertEqual([json.loads(self.read(f"{game}/level-{n}.json")).get("rules") for n in "12"], [rules] * 2)
            self.assertEqual(codes(self.json("check", game, *(("--no-sim",) if SANITIZED else ()))), [])
            self.tool("fmt", "--check", game)
        self.tool("new", "tap/other.json", "--rules", "swap")
        self.assertNotIn("rules", json.loads(self.read("tap/other.json")))
        self.assertIn("gallery power-ups", self.refused("init", "tap", "--game", "power-ups"))
        self.assertIn("did you mean “power-ups”", self.refused("init", "more", "--game", "powerups"))

    def test_a_full_or_broken_library_is_left_alone(self):
        self.library(level("a"), collectibles=[{"name": f"coin{number}"} for number in range(51)])
        self.refuses("at most 64", "key")
        self.write("levels/gemwright.json", '{"format": 1,')
        self.refuses("json-syntax", "key", status=1)

    def test_levels_are_not_taken_out_of_the_library_around_them(self):
        self.write("gemwright.json", {"format": 1, "options": {"diagonal": False}})
        self.write("levels/a.json", level("a"))
        self.refuses("belong to the library", "key")

    def test_obstacles_that_rules_tie_together_are_one_lesson(self):
        self.library(level("a"))
        self.copy("key", "climber", "--examples")
        self.assertEqual(codes(self.json("check", "levels", *FEW, "--select", "debut-crowded")), [])
        board = {"terrain": layer(), "marks": layer(A1="Ky1", B1="Bl1")}
        self.write("levels/a.json", level("a", format=2, board=board))
        self.assertEqual(codes(self.json("check", "levels", *FEW, "--select", "debut-crowded")), ["debut-crowded"])


if __name__ == "__main__":
    main()
