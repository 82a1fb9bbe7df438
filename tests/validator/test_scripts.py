"""Formats that are scripts: the manual's example, round trips, refusals, the sandbox, and a library's own format."""

import json
import re

from harness import SOURCE, Case, codes, layer, level, main

MANUAL = (SOURCE / "docs/format-scripts.md").read_text()
POND, POND_LEVEL = (re.search(rf"```{language}\n(.*?)```", MANUAL, re.DOTALL)[1] for language in ("lua", "json"))

PACK = """
local cells = gw.legend("cell", { ["0"] = {}, ["1"] = { under = "Ru1" }, ["9"] = { terrain = "#" } })
return {
  name = "Pack", syntax = "xml", file = "pack.xml", keys = { "@id", "@moves" },
  library = { options = { diagonal = false }, obstacles = { gw.gallery("carpet", { name = "rug", symbol = "Ru" }) } },
  split = function(data)
    local parts = {}
    for i, stage in ipairs(gw.children(data.pack, "stage")) do parts[i] = { name = stage["@id"], data = stage } end
    return parts
  end,
  join = function(parts)
    local stages = {}
    for i, part in ipairs(parts) do stages[i] = part.data end
    return { pack = { stage = stages } }
  end,
  read = function(stage)
    local rows = gw.children(stage, "row")
    local level = gw.level(#rows[1], #rows)
    for cell in level:cells() do cells:read(cell, rows[cell.y]:sub(cell.x, cell.x)) end
    level.budget, level.drops = { moves = stage["@moves"] }, { red = 1, green = 1, blue = 1, yellow = 1 }
    level:goal("cover", "rug")
    return level
  end,
  write = function(level, name)
    local rows = {}
    for cell in level:cells() do rows[cell.y] = (rows[cell.y] or "") .. cells:write(cell) end
    return { ["@id"] = name, ["@moves"] = level.budget.moves, row = rows }
  end,
}
"""
LINES = """
local cells = gw.legend("cell", { ["."] = {}, x = { pieces = "K1" } })
return {
  name = "Lines", syntax = "text",
  read = function(lines)
    local rows, text = {}, table.concat(lines, "\\n")
    for _, line in ipairs(lines) do rows[#rows + 1] = line:find("^[.x]") and gw.words(line) or nil end
    local level = gw.level(#rows[1], #rows)
    for cell in level:cells() do cells:read(cell, rows[cell.y][cell.x]) end
    level.budget = { moves = tonumber(text:match("moves *= *(%d+)")) + (text:match("bonus = (%d+)") or 0) }
    level.drops = { red = 1, green = 1, blue = 1, yellow = 1 }
    for target, count in text:gmatch("goal = (%a+) (%d+)") do level:goal("collect", target, count) end
    return level
  end,
  write = function(level)
    local lines = { "moves = " .. level.budget.moves }
    for _, goal in ipairs(level.objectives) do lines[#lines + 1] = "goal = " .. goal.target .. " " .. goal.count end
    for cell in level:cells() do
      if cell.x == 1 then lines[#lines + 1] = cells:write(cell)
      else lines[#lines] = lines[#lines] .. " " .. cells:write(cell) end
    end
    return lines
  end,
}
"""
COMMENT = "\t<!-- Summer -->\n"


def stage(name, moves=20):
    rows = "".join(f"\t\t<row>{row}</row>\n" for row in ["01000", "00700", "00000", "00009"])
    return f'\t<stage id="{name}" moves="{moves}" sky="a &amp; b">\n{rows}\t\t<tip />\n\t</stage>\n'


def pack(*stages):
    return f'\ufeff<?xml version="1.0"?>\n<pack version="2">\n\t<!-- Spring -->\n{"".join(stages)}</pack>\n'


class Scripts(Case):
    def setUp(self):
        super().setUp()
        self.write("pond.lua", POND)
        self.write("game/3.json", POND_LEVEL)

    def edit(self, name, /, **changes):
        self.write(name, {**json.loads(self.read(name)), **changes})

    def paint(self, name, layer_name, cell, token):
        board = json.loads(self.read(name))["board"]
        rows = [row.split() for row in board.get(layer_name, [re.sub(r"\S", ".", row) for row in board["terrain"]])]
        rows[int(cell[1:]) - 1][ord(cell[0]) - ord("A")] = token
        self.edit(name, board={**board, layer_name: [" ".join(row) for row in rows]})

    def pond(self, text=POND_LEVEL):
        self.write("game/3.json", text)
        self.tool("import", "game", "--with", "pond.lua", "-o", "levels", "--force")

    def export(self, *words, to="pond.lua", **options):
        return self.tool("export", "levels", "--to", to, "-o", "back", *words, **options)


class RoundTrip(Scripts):
    def test_the_manuals_example(self):
        self.assertLess(len(POND.splitlines()), 100)
        self.pond()
        self.assertEqual(self.json("check", "levels", "--no-sim")["errors"], 0)
        self.export()
        self.assertEqual(json.loads(self.read("back/3.json")), json.loads(POND_LEVEL))

    def test_spelling_order_and_layout_come_back(self):
        source = ('{\r\n\t"map": [\r\n\t\t"x.?..x",\r\n\t\t"..mm..",\r\n\t\t"......",\r\n\t\t"......"\r\n\t],\r\n'
                  '\t"a/b~": [1.50, 1e3, 12345678901234567890, null, {}, "é\\n"],\r\n'
                  '\t"goals": {"moss": 2, "red": 0},\r\n\t"colors": 4.0,\r\n\t"turns": 5000\r\n}')
        self.pond(source)
        self.export()
        self.assertEqual((self.folder / "back/3.json").read_bytes(), source.encode())

        self.edit("levels/3.json", budget={"moves": 7}, objectives=[{"type": "clear", "target": "moss"}])
        self.paint("levels/3.json", "under", "A4", "Ms1")
        self.export()
        wanted = source.replace("5000", "7").replace('"......"\r', '"m....."\r').replace('"moss": 2', '"moss": 3')
        wanted = wanted.replace("1.50, 1e3", "1.5, 1000.0")  # as Python has saved the level
        self.assertEqual((self.folder / "back/3.json").read_bytes(), wanted.encode())

    def test_a_kept_value_goes_with_its_cell_and_not_with_its_meaning(self):
        hidden = ["10 10 10 10 10 10"] * 5 + ["26 56 07 10 10 10"]
        head = "MODE 1\nSIZE 6/6/4\nLIMIT 0/27\nCOLOR LIMIT 5\nSTARS 5/9/14\nCOLLECT COUNT 0/30\nCOLLECT ITEMS 4/5\n"
        self.write("kit/1.txt", head + "\n".join(hidden))
        self.tool("import", "kit", "-o", "levels")
        self.paint("levels/1.json", "terrain", "A6", ".")
        self.edit("levels/1.json", objectives=[{"type": "score", "count": 5},
                                               {"type": "collect", "target": "green", "count": 31}])
        self.export(to="jelly-garden")
        self.assertEqual(self.read("back/1.txt"), (head + "\n".join(hidden)).replace("26", "10").replace("/30", "/31"))

    def test_an_edit_leaves_the_other_lines_of_a_text_alone(self):
        def text(head, *rows):
            return "\n".join(["; by Ann", "", head, "music = waltz", "goal = red 9", *rows, "; end", ""])
        plain, wide, crate = ". . . . .", ".  .  .  .  .", "x . . . ."
        self.write("lines.lua", LINES)
        for source, wanted in [
            (text("moves=030", plain, crate, plain, plain), text("moves = 7", crate, plain, plain, plain)),
            (text("moves = 30", wide, wide, wide, wide), text("moves = 7", crate, wide, wide, wide)),
            (text("moves=30\nbonus = 2", *[plain] * 4), text("moves = 7", crate, plain, plain, plain)),
        ]:
            self.write("1.txt", source)
            self.tool("import", "1.txt", "--with", "lines.lua", "-o", "levels", "--force")
            self.export(to="lines.lua")
            self.assertEqual(self.read("back/1.txt"), source)
            self.edit("levels/1.json", budget={"moves": 7},
                      board={"terrain": [plain] * 4, "pieces": ["K1 . . . .", plain, plain, plain]})
            self.export(to="lines.lua")
            self.assertEqual(self.read("back/1.txt"), wanted)

    def test_a_file_that_cannot_be_saved_leaves_the_others_as_they_were(self):
        for name in "45":
            self.write(f"game/{name}.json", POND_LEVEL)
        self.pond()
        for name in "35":
            self.edit(f"levels/{name}.json", budget={"moves": 7})
        (self.folder / "game/4.json").unlink()
        for folder, words in [("game", ["export", "levels", "--to"]),
                              ("levels", ["import", "game", "--force", "--with"])]:
            (self.folder / folder / "5.json").chmod(0o444)
            before = self.snapshot()
            self.assertIn("read-only", self.refused(*words, "pond.lua", "-o", folder))
            self.assertEqual(self.snapshot(), before)

    def test_a_script_may_hand_the_options_through(self):
        self.write("pond.lua", POND.replace("  level.budget =", "  level.options = data.options\n  level.budget =")
                   .replace("  return data\n", "  data.options = level.options\n  return data\n"))
        self.pond()
        self.edit("levels/3.json", source=None)
        self.export()
        self.assertNotIn("special_set", json.loads(self.read("back/3.json"))["options"])

    def test_what_the_format_cannot_hold_is_refused_with_its_cells(self):
        self.write("game/4.json", POND_LEVEL)
        self.pond()
        self.paint("levels/3.json", "pieces", "C3", "S1")
        self.paint("levels/3.json", "pieces", "D3", "S1")
        self.paint("levels/3.json", "pieces", "B4", "K2")
        self.edit("levels/3.json", portals=[{"from": "A5", "to": "F2"}], options={"diagonal": False},
                  drops={"red": 1, "yellow": 1, "green": 1, "blue": 2}, name="Ours", expected="easy", seed=4)
        said = self.export(status=1).stderr
        self.assertEqual(re.findall(r"Pond cannot hold (.*?)(?: \[|$)", said, re.MULTILINE), [
            "stone (“S1”) at C3 and D3", "crate (“K2”) at B4", "the level’s “drops”",
            "the level’s “portals” at F2 and A5", "the level’s “options.diagonal”"])
        self.edit("levels/3.json", budget={"seconds": 30})
        self.assertIn("“budget”", self.export(status=1).stderr)
        self.assertFalse((self.folder / "back").exists())
        self.edit("levels/3.json", draft=True)
        self.export()
        self.assertEqual([path.name for path in (self.folder / "back").iterdir()], ["4.json"])

    def test_files_keep_their_names_and_nothing_else_is_replaced(self):
        self.pond()
        self.write("levels/copy.json", {**json.loads(self.read("levels/3.json")), "id": "4"})
        self.edit("levels/3.json", id="renamed")
        self.edit("levels/gemwright.json", chapters=[{"levels": ["renamed", "4"]}])
        files = json.loads(self.export("--format", "json").stdout)["files"]
        self.assertEqual([file["file"] for file in files], ["back/3.json", "back/4.json"])
        before = self.snapshot()
        self.assertIn("left alone", self.refused("export", "levels", "--to", "pond.lua", "-o", "levels"))
        self.assertEqual(self.snapshot(), before)
        self.edit("levels/3.json", source={"format": "Pond", "file": "../outside.json"})
        self.export()
        self.assertFalse((self.folder / "outside.json").exists())

    def test_a_file_of_many_levels(self):
        self.write("pack.lua", PACK)
        source = pack(stage("one"), COMMENT, stage("broken", 0), stage("two"))
        self.write("pack.xml", source)
        files = self.json("import", "pack.xml", "--with", "pack.lua", "-o", "levels", status=1)["files"]
        self.assertEqual([(file["part"], file["status"]) for file in files],
                         [("one", "written"), ("broken", "skipped"), ("two", "written")])
        self.assertEqual(set(codes(self.json("check", "levels", "--no-sim", "--select", "file"))), {"rating-missing"})
        self.export(to="pack.lua")
        self.assertEqual(self.read("back/pack.xml"), source)

        self.edit("levels/two.json", budget={"moves": 9})
        self.tool("export", "levels/two.json", "--to", "pack.lua", "-o", "back")
        self.assertEqual(self.read("back/pack.xml"), source.replace('"two" moves="20"', '"two" moves="9"'))
        (self.folder / "levels/one.json").unlink()
        self.export(to="pack.lua")
        self.assertEqual(self.read("back/pack.xml"), pack(stage("two", 9), COMMENT, stage("broken", 0)))

    def test_a_library_keeps_its_own_symbols_and_options(self):
        self.library(level("ours"), obstacles=[{"name": "rust", "symbol": "Ru", "layer": "under", "hit_by": ["match"]}])
        self.write("pack.lua", PACK)
        self.write("pack.xml", pack(stage("one")))
        self.tool("import", "pack.xml", "--with", "pack.lua", "-o", "levels")
        library, one = (json.loads(self.read(f"levels/{name}.json")) for name in ("gemwright", "one"))
        self.assertEqual((library.get("options"), one["options"]), (None, {"diagonal": False}))
        self.assertEqual(one["board"]["under"][0].split()[1], library["obstacles"][1]["symbol"] + "1")
        self.edit("levels/ours.json", draft=True)
        self.export(to="pack.lua")
        self.assertEqual(self.read("back/pack.xml"), pack(stage("one")))
        self.paint("levels/one.json", "under", "A3", "Ru1")
        self.assertIn("rust (“Ru1”) at A3", self.export(to="pack.lua", status=1).stderr)


class Sandbox(Scripts):
    def with_line(self, code):
        """The line of `read` in which the code then stands."""
        self.write("pond.lua", POND.replace("  level.budget =", f"  {code}\n  level.budget ="))
        return POND[:POND.index("  level.budget =")].count("\n") + 1

    def test_a_script_that_oversteps_is_stopped(self):
        self.write("game/4.json", POND_LEVEL)
        for code, why in [
            ("while true do pcall(function() while true do end end) end", "more than a second"),
            ("pcall(string.find, ('a'):rep(200), ('a*'):rep(30) .. 'b')", "more than a second"),
            ("pcall(string.rep, 'x', 1 << 30)", "64 MiB"),
            ("local all, big = {}, ('x'):rep(1 << 18) for i = 1, 1e9 do pcall(function() all[i] = big .. i end) end",
             "64 MiB"),
            ("pcall(table.move, setmetatable({}, { __index = rawlen }), 1, 1 << 40, 1, {})", "more than"),
            *((f"pcall(function() return {name} end)", f"“{name}”") for name in ["io", "os", "require", "load"]),
        ]:
            line = self.with_line(code)
            said = self.refused("import", "game", "--with", "pond.lua", "-o", "levels")
            self.assertRegex(said, rf"^error: pond.lua:{line}: the script was stopped.*{why}.*3.json\)\n$")
            self.assertFalse((self.folder / "levels").exists())

    def test_an_error_names_its_line_and_level(self):
        for code, why in [("error('no')", "no"), ("level:cell(nil, 1)", "attempt to compare"),
                          ("gw.gallery('nothing')", "no “nothing”"), ("string.dump(read)", "dump"),
                          ("setmetatable({}, { __gc = print })", "__gc"),
                          ("local t = {} t[1] = t gw.encode('json', t)", "holds itself")]:
            line = self.with_line(code)
            self.assertRegex(self.refused("import", "game", "--with", "pond.lua", "-o", "levels"),
                             f"game/3.json: pond.lua:{line}: .*{why}")
        for code, why in [("level.budgets = 1", "budgets"), ("level:cell('B2').pieces = 'Zz'", "Zz"),
                          ("level.name = print", "no file can hold")]:
            self.with_line(code)
            self.assertRegex(self.refused("import", "game", "--with", "pond.lua", "-o", "levels"), f"3.json: .*{why}")

    def test_what_is_no_format_script(self):
        for script, why in [("return {", "pond.lua:1:"), ("return 1", "“read”"), ("\x1bLuaT", "pond.lua"),
                            ("return { read = print }", "“syntax”"), (POND.replace('"under"', '"below"'), "layer")]:
            self.write("pond.lua", script)
            self.assertIn(why, self.refused("import", "game", "--with", "pond.lua", "-o", "levels"))
        self.assertIn("“candy-kit”", self.refused("import", "game", "--with", "candy", "-o", "levels"))


class NamedFormat(Scripts):
    def check(self, *words):
        return self.json("check", "levels", "--no-sim", "--ignore", "rating-missing,sequence", *words, status=None)

    def test_a_librarys_script_runs_only_when_asked(self):
        self.pond()
        self.edit("levels/gemwright.json", game_format="../pond.lua")
        self.paint("levels/3.json", "pieces", "C3", "S1")
        self.assertEqual(codes(self.check()), ["format-unchecked"])
        self.assertIn("--run-script", self.refused("export", "levels", "-o", "game"))
        found, = self.check("--run-script")["diagnostics"]
        self.assertEqual((found["code"], found["cells"]), ("format-cannot-hold", ["C3"]))
        self.commit()
        self.assertEqual(codes(self.check("--run-script", "--staged")), ["format-cannot-hold"])

        self.write("pond.lua", "io.open('x')")
        self.assertEqual(codes(self.check()), ["format-unchecked"])
        self.assertEqual(codes(self.check("--run-script")), ["format-unusable"])
        self.edit("levels/gemwright.json", game_format="candy")
        self.assertEqual(codes(self.check()), ["format-unusable"])

    def test_a_built_in_format_needs_no_leave(self):
        self.library(level("1", board={"terrain": layer(), "under": layer(B2="J1")}), game_format="candy-kit")
        self.assertEqual(codes(self.check()), ["format-cannot-hold"])
        self.assertGreater(self.json("simulate", "levels", "--games", "10")["levels"][0]["games"], 0)

    def test_the_games_files_are_verified(self):
        self.pond()
        self.edit("levels/gemwright.json", game_format="../pond.lua")
        verify = "export", "levels", "--run-script", "--check", "-o", "game"
        self.tool(*verify)
        self.edit("levels/3.json", budget={"moves": 9})
        self.assertIn("game/3.json is out of date", self.tool(*verify, status=1).stdout)
        self.assertEqual(self.read("game/3.json"), POND_LEVEL)
        self.tool("export", "levels", "--run-script", "-o", "game")
        self.tool(*verify)


if __name__ == "__main__":
    main()
