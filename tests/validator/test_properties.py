"""A library's own properties of levels and cells."""

import csv
import io
import json

from harness import FEW, Case, codes, layer, level, main

MUSIC = {"type": "choice", "name": "music", "choices": ["Harbor", "forest"], "default": "forest"}
OF_LEVELS = [MUSIC, {"type": "number", "name": "maxCoins", "whole": True, "least": -5, "most": 2000},
             {"type": "number", "name": "zoom"}, {"type": "text", "name": "hint"}, {"type": "flag", "name": "boss"}]
OF_CELLS = [{"type": "number", "name": "tile", "least": 0}, {"type": "flag", "name": "glow"}]
SCRIPT = """
return {
  name = "Plain", syntax = "json",
  read = function(data)
    local level = gw.level(6, 6)
    level.budget, level.drops = { moves = 10 }, { red = 1, yellow = 1, green = 1, blue = 1, purple = 1 }
    level:goal("collect", "red", 14)
    level.properties, level.cell_properties = data.own, data.cells
    return level
  end,
  write = function(level) return { own = level.properties, cells = level.cell_properties } end,
}
"""


def on_cells(**cells):
    return [{"cell": cell, "properties": values} for cell, values in cells.items()]


class Declared(Case):
    def declare(self, *levels, of_levels=OF_LEVELS, of_cells=OF_CELLS):
        self.library(*levels, level_properties=of_levels, cell_properties=of_cells)

    def found(self, **options):
        return self.json("check", "levels", "--no-sim", status=None, **options)["diagnostics"]

    def level(self, name):
        return json.loads(self.read(f"levels/{name}.json"))


class Checks(Declared):
    def test_values_are_held_against_their_declarations(self):
        for values, code, said in [({"music": "harbour"}, "property-invalid", "did you mean “Harbor”?"),
                                   ({"music": 3}, "property-invalid", "use “Harbor” or “forest”"),
                                   ({"maxCoins": 2.5}, "property-invalid", "use a whole number from -5 to 2000"),
                                   ({"maxCoins": 2001}, "property-invalid", "use a whole number from -5 to 2000"),
                                   ({"boss": 1}, "property-invalid", "write true or false"),
                                   ({"hint": ["a"]}, "property-invalid", "write some text"),
                                   ([1], "property-invalid", 'write it like { "music": "harbor" }'),
                                   ({"musik": "forest"}, "property-unknown", "did you mean “music”?")]:
            self.declare(level("a", properties=values))
            found, = self.found()
            self.assertEqual((found["code"], found["help"]), (code, said))
            line = self.read("levels/a.json").splitlines()[found["line"] - 1]
            self.assertIn(next(iter(values)) if isinstance(values, dict) else "properties", line)

    def test_other_data_stays_free(self):
        self.declare(level("a", properties={"waves": [{"hp": 3}], "music": None}))
        self.assertEqual(self.found(), [])
        self.library(level("a", properties=[{"music": 1}]))
        self.assertEqual(self.found(), [])

    def test_a_required_one(self):
        self.declare(level("a"), of_levels=[{"type": "text", "name": "hint", "required": True}])
        found, = self.found()
        self.assertEqual((found["code"], found["message"]), ("property-invalid", "the property “hint” is missing"))
        self.assertGreater(self.json("simulate", "levels", *FEW, status=None)["levels"][0]["games"], 0)
        self.tool("export", "levels", status=1)

    def test_cells(self):
        cells = on_cells(A1={"tile": -1}, B1={"old": 1}, C1={"old": 2}, H9={"tile": 1})
        self.declare(level("a", cell_properties=cells))
        self.assertEqual([(found["code"], found["cells"]) for found in self.found()],
                         [("property-invalid", ["A1"]), ("property-unknown", ["B1", "C1"]), ("property-invalid", [])])

    def test_declarations(self):
        for declared, said in [([{"type": "choice", "name": "a"}], "“choices” is missing"),
                               ([{**MUSIC, "choices": ["forest", "Forest "]}], "“Forest ” is listed twice"),
                               ([{**MUSIC, "default": "cave"}], "the default cannot be “cave”"),
                               ([{"type": "number", "name": "a", "least": 2, "most": 1}], "“least” is above “most”"),
                               ([{"type": "text", "name": "a/b"}], "this cannot be a name"),
                               ([{"type": "list", "name": "a"}], "“type” cannot be “list”"),
                               ([{"type": "flag", "name": "aB"}, {"type": "text", "name": "a_b"}],
                                "there is a property “aB” already")]:
            self.declare(level("a"), of_levels=declared)
            self.assertEqual([(found["file"], found["message"]) for found in self.found()],
                             [("levels/gemwright.json", said)])

    def test_games_caches_and_duplicates_do_not_depend_on_them(self):
        self.env["XDG_CACHE_HOME"] = str(self.folder / ".home/cache")
        self.library(level("a"))
        row, = self.json("table", "levels", *FEW)["levels"]
        cached = set((self.folder / ".home/cache").rglob("*"))
        self.assertTrue(cached)
        rich = {"format": 2, "properties": {"music": "forest"}, "cell_properties": on_cells(B2={"tile": 3})}
        self.declare(level("a", **rich))
        now, = self.json("table", "levels", *FEW)["levels"]
        self.assertEqual([now[key] for key in ("wins", "hash", "rules_version")], [row["wins"], row["hash"], 1])
        self.assertEqual(set((self.folder / ".home/cache").rglob("*")), cached)
        self.declare(level("a", **rich), level("b"))
        self.assertEqual(codes({"diagnostics": self.found()}), ["level-duplicate"])


class Game(Declared):
    def test_an_export_has_defaults_and_one_spelling(self):
        self.declare(level("a", properties={"music": " harbor", "maxCoins": "7", "boss": "Yes", "free": [1]},
                           board={"terrain": layer(F6="_")}, cell_properties=on_cells(F6={"tile": "2"})),
                     level("b", seed=2, budget={"moves": 9}))
        shipped = json.loads(self.tool("export", "levels").stdout)
        first, second = shipped["levels"]
        self.assertEqual(json.loads(first["properties"]), {"music": "Harbor", "maxCoins": 7, "boss": True, "free": [1]})
        self.assertEqual(first["cell_properties"], [{"cell": 35, "properties": '{ "tile": 2 }'}])
        self.assertEqual((json.loads(second["properties"]), second.get("cell_properties")), ({"music": "forest"}, None))
        self.assertEqual(shipped["rules_version"], 1)

    def test_every_cell_gets_a_default(self):
        self.declare(level("a", cell_properties=on_cells(B1={"tile": 4})), of_cells=[{**OF_CELLS[0], "default": 1}])
        cells = json.loads(self.tool("export", "levels").stdout)["levels"][0]["cell_properties"]
        self.assertEqual([json.loads(cell["properties"])["tile"] for cell in cells], [1, 4] + [1] * 34)

    def test_a_script_gets_and_gives_them(self):
        cells = on_cells(B2={"tile": 3, "glow": True})
        self.declare(level("a", cell_properties=cells))
        self.write("plain.lua", SCRIPT)
        self.tool("export", "levels", "--to", "plain.lua", "--output", "game/")
        written, = (self.folder / "game").iterdir()
        self.assertEqual(json.loads(written.read_text()), {"own": {"music": "forest"}, "cells": cells})
        self.tool("import", "game", "--with", "plain.lua", "--output", "back")
        back, = (path for path in (self.folder / "back").glob("*.json") if path.name != "gemwright.json")
        self.assertEqual(json.loads(back.read_text())["cell_properties"], cells)

    def test_a_wrong_value_stops_a_script(self):
        self.declare(level("a", properties={"music": "jazz"}))
        self.write("plain.lua", SCRIPT)
        refused = self.tool("export", "levels", "--to", "plain.lua", "--output", "game/", status=1)
        self.assertIn("property-invalid", refused.stderr)
        self.assertEqual(list((self.folder / "game").glob("*")), [])


class Versions(Declared):
    def test_diff(self):
        self.write("old.json", level("a", cell_properties=on_cells(A1={"tile": 1}, C3={"glow": True})))
        self.write("new.json", level("a", cell_properties=on_cells(A1={"tile": 2}, A2={"tile": 5}, B2={"tile": 5})))
        changes = self.json("diff", "old.json", "new.json", "--no-sim", status=None)["levels"][0]["changes"]
        self.assertEqual([change["message"] for change in changes],
                         ["property tile 1 → 2 at A1", "property tile set to 5 at A2 and B2",
                          "property glow is no longer true at C3"])

    def merge(self, base, ours, theirs, status=0):
        for name, cells in (("base", base), ("ours", ours), ("theirs", theirs)):
            self.write(f"{name}.json", level("a", format=2, cell_properties=on_cells(**cells) or None))
        return self.tool("merge-file", "ours.json", "base.json", "theirs.json", status=status).stderr

    def test_merge(self):
        self.merge({"A1": {"tile": 1}}, {"A1": {"tile": 2}, "B1": {"tile": 3}},
                   {"A1": {"tile": 1, "glow": True}, "B1": {"glow": True}, "C1": {"tile": 4}})
        self.assertEqual(json.loads(self.read("ours.json"))["cell_properties"],
                         on_cells(A1={"tile": 2, "glow": True}, B1={"tile": 3, "glow": True}, C1={"tile": 4}))
        said = self.merge({}, {"A1": {"tile": 2}}, {"A1": {"tile": 3}}, status=1)
        self.assertIn("cell_properties[A1].properties.tile", said)


class Table(Declared):
    def setUp(self):
        super().setUp()
        self.declare(level("a", properties={"music": "Harbor", "zoom": 1 / 3, "hint": "007", "boss": False, "x": 1},
                           cell_properties=on_cells(A1={"tile": 1}, B1={"tile": 2})), level("b", budget={"moves": 9}))
        self.rows = list(csv.DictReader(io.StringIO(self.tool("table", "levels", "--no-sim").stdout)))

    def apply(self, *words, delimiter=",", **options):
        out = io.StringIO()
        writer = csv.DictWriter(out, list(self.rows[0]), delimiter=delimiter)
        writer.writeheader()
        writer.writerows(self.rows)
        self.write("edited.csv", out.getvalue())
        return self.tool("table", "levels", "--apply", "edited.csv", *words, **options)

    def test_columns(self):
        names = ("property_music", "property_max_coins", "property_boss", "cells_with_tile")
        self.assertEqual([[row[name] for name in names] for row in self.rows],
                         [["Harbor", "", "no", "2"], ["", "", "", "0"]])

    def test_what_a_spreadsheet_does_unasked_is_no_edit(self):
        before = self.read("levels/a.json")
        self.rows[0].update(property_zoom="0.333333333", property_hint="7", property_boss="FALSE")
        self.apply()
        self.assertEqual(self.read("levels/a.json"), before)

    def test_edits(self):
        self.rows[0].update(property_music="", property_zoom="2,5", property_boss="WAHR")
        self.rows[1].update(property_music="HARBOR", property_max_coins="1.500", property_hint="Größe; 2")
        self.apply(delimiter=";")
        self.assertEqual(self.level("a")["properties"], {"zoom": 2.5, "hint": "007", "boss": True, "x": 1})
        self.assertEqual(self.level("b")["properties"], {"music": "Harbor", "maxCoins": 1500, "hint": "Größe; 2"})

    def test_a_bad_cell_changes_nothing(self):
        self.rows[0]["property_hint"] = "new"
        self.rows[1]["property_max_coins"] = "-6"
        self.assertIn("use a whole number from -5 to 2000", self.apply(status=1).stderr)
        self.assertEqual(self.level("a")["properties"]["hint"], "007")

    def test_an_old_row_does_not_undo_a_newer_value(self):
        self.write("levels/b.json", level("b", budget={"moves": 9}, properties={"hint": "newer"}))
        self.assertIn("has a newer “hint”", self.apply().stdout)
        self.rows[1]["property_hint"] = "typed"
        self.apply(status=1)
        self.assertEqual(self.level("b")["properties"], {"hint": "newer"})
        self.apply("--force")
        self.assertEqual(self.level("b")["properties"], {"hint": "typed"})


if __name__ == "__main__":
    main()
