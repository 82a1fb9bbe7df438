-- Juicy Match: all levels in one level.xml, each with a string of characters for every layer of its board.

-- What the game has

local FRUITS = { "purple", "red", "yellow", "green", "orange" } -- cherry, strawberry, lemon, coconut, banana
local TARGETS = {
  cherry = "purple", strawberry = "red", lemon = "yellow", cookie = "cookie", candy = "candy", cake = "layer cake",
  pie = "pie", ice = "floor ice", lock = "fruit lock", honey = "honey", starfish = "starfish", shell = "shell",
}
local GOAL_TYPES = { honey = "cover", starfish = "transport" }
local NEAR = { "beside", "blast" }

-- A blast over an empty cell or a starfish does not wear it, so a rule stands in place of `hit_by`.
local function coating(name, symbol, color)
  return { name = name, symbol = symbol, class = "absorber", layer = "under", most_hits = 2, hit_by = {}, color = color,
           rules = { { on = "cleared", ["do"] = { { effect = "hits", by = -1 } } } } }
end

-- A locked fruit stays when it is hit, and yet counts toward a goal.
local function count_as(color)
  return { on = "hit", ["if"] = { { test = "cells", of = color, least = 1 } },
           ["do"] = { { effect = "collect", what = color } } }
end

local honey = gw.gallery("carpet", { name = "honey", symbol = "Ho", color = "#e5a50a" })
honey.art = nil

local obstacles = {
  { name = "cookie", symbol = "Ck", layer = "pieces", hit_by = NEAR, falls = true, color = "#b5835a" },
  { name = "candy", symbol = "Cd", layer = "pieces", most_hits = 2, hit_by = NEAR, falls = true, color = "#dc8add" },
  { name = "layer cake", symbol = "Lc", layer = "pieces", most_hits = 3, hit_by = NEAR, color = "#f6c6d8" },
  { name = "pie", symbol = "Pe", layer = "pieces", most_hits = 4, hit_by = NEAR, large = true, color = "#c64600" },
  { name = "fruit lock", symbol = "Lk", class = "absorber", layer = "over", hit_by = { "match", "blast" },
    blocks = { "swapping", "falling", "clearing" }, color = "#77767b",
    rules = { count_as("purple"), count_as("red"), count_as("yellow") } },
  coating("floor ice", "Fi", "#99c1f1"),
  coating("sand", "Sa", "#cdab8f"),
  honey,
  gw.gallery("treasure", { name = "shell", symbol = "Sl" }),
}

local function hit(area, more)
  local effect = { effect = "hit", area = area }
  for key, value in pairs(more or {}) do effect[key] = value end
  return effect
end

local function turn_into(special)
  local fire = { effect = "fire", area = "board", with = "its_color", what = special }
  return { first = "rainbow", second = special, ["do"] = { hit("board", { with = "its_color" }), fire } }
end

local specials = {
  name = "juicy-match",
  specials = {
    { name = "rainbow", earned_by = { "five" }, colored = false, fired_by = { "blast", "color_swap" },
      ["do"] = { hit("board", { with = "its_color", random_color = true, hits_beside = true }) } },
    { name = "bomb", earned_by = { "corner" }, ["do"] = { hit("around") } },
    { name = "line", earned_by = { "four" }, ["do"] = { hit("row") } },
  },
  combinations = {
    { first = "line", second = "line", ["do"] = { hit("row"), hit("column") } },
    { first = "line", second = "bomb", ["do"] = { hit("row", { width = 3 }), hit("column", { width = 3 }) } },
    { first = "bomb", second = "bomb", ["do"] = { hit("around", { reach = 2 }) } },
    { first = "rainbow", second = "rainbow", ["do"] = { hit("board") } },
    turn_into("line"),
    turn_into("bomb"),
  },
}

-- What its characters mean

local tiles = gw.legend(nil, {
  n = {}, w = { pieces = "-" }, e = { terrain = "#" }, p = { terrain = "_" },
  h = { pieces = "p" }, s = { pieces = "r" }, l = { pieces = "y" }, o = { pieces = "g" },
  R = { pieces = ".-" }, C = { pieces = ".|" }, E = { pieces = ".*" }, I = { pieces = "@" },
  c = { pieces = "Ck1" }, d = { pieces = "Cd2" }, x = { pieces = "St" },
  ["1"] = { pieces = "Lc1" }, ["2"] = { pieces = "Lc2" }, ["3"] = { pieces = "Lc3" },
})
local PIES = { ["6"] = "Pe1", ["7"] = "Pe2", ["8"] = "Pe3", ["9"] = "Pe4" }
local SHELLS = { V = "Sl1:1x3", H = "Sl1:3x1", M = "Sl1:2x2", L = "Sl1:3x3" }

-- The tokens of a small letter and of a capital. The letter itself says on which sides the floor ends.
local UNDER = { ices = { "Fi1", "Fi2" }, sand = { "Sa1", "Sa2" }, hone = { ".", "Ho1" } }
local OUTLINES = { [""] = "n", u = "u", d = "d", l = "l", r = "r", ul = "q", ur = "w", dl = "a", dr = "s",
                   ulr = "t", dlr = "b", udl = "z", udr = "x", ud = "h", lr = "v", udlr = "o" }
local SIDES = { { "u", 0, -1 }, { "d", 0, 1 }, { "l", -1, 0 }, { "r", 1, 0 } }

-- The third piece and about every twelfth is a special. For either line, one in 21 and one in 28 make one in 12.
local GENERATORS = { R = { ".-" }, C = { ".|" }, E = { ".*" }, M = { ".-", ".|" } }
local PACES = { { 11 }, { 27, 20 } }

local GRIDS = { "grid", "tile", "ices", "hone", "sand", "shel", "lock", "entr", "gene", "tuto" }

-- Reading

local function is_floor(cell) return cell and cell.terrain == "." end

local function count_bare(level)
  local count = 0
  for cell in level:cells() do count = count + (is_floor(cell) and cell.under ~= "Ho1" and 1 or 0) end
  return count
end

local function read_under(cell, name, letter)
  local token = UNDER[name][letter:match("%u") and 2 or 1]
  if letter == "e" and name == "hone" and is_floor(cell) then
    cell:note("honey can spread to %s, where the game never lets it")
  elseif letter ~= "e" and token ~= "." and cell.under ~= "." then
    cell:note("only one of ice, honey and sand lies at %s, where the game has more")
  elseif letter ~= "e" and token ~= "." then
    cell.under = token
  end
end

local function read_letter(level, cell, name, letter)
  if name == "tile" and PIES[letter] then
    level:lay("pieces", PIES[letter], cell.x - 1, cell.y - 1, 2, 2)
  elseif name == "tile" and letter ~= "0" then
    tiles:read(cell, letter)
  elseif name == "shel" and SHELLS[letter] then
    level:lay("buried", SHELLS[letter], cell.x, cell.y)
  elseif UNDER[name] then
    read_under(cell, name, letter)
  elseif name == "lock" and letter ~= "e" then
    cell.over = "Lk1"
    gw.note("a locked fruit that is matched hits its neighbors, which it does not in the game")
  elseif name == "entr" and letter ~= "e" then
    cell.exit = is_floor(cell)
  end
end

-- A generator works on the whole of its column, whose pieces enter at the top or below the pipes there.
local function read_generators(level, grid)
  local rules = {}
  for letter, drops in pairs(GENERATORS) do
    local cells = {}
    for at in grid:gmatch("()" .. letter) do
      local cell = level:cell((at - 1) % level.width + 1, 1)
      while cell and cell.terrain == "_" do cell = level:cell(cell.x, cell.y + 1) end
      cells[#cells + 1] = is_floor(cell) and cell.name or nil
    end
    if cells[1] then
      rules[#rules + 1] = { what = drops[1], cells = cells, pieces = 2, total = 1 }
      for i, what in ipairs(drops) do rules[#rules + 1] = { what = what, cells = cells, pieces = PACES[#drops][i] } end
      gw.note("generators make their specials as often as in the game, but not at the same moments")
    end
  end
  level.spawn_rules = rules[1] and rules
end

local function read_goals(level, data)
  local function words(text) return gw.words(type(text) == "string" and text or "") end
  local names, counts = words(data.target_type), words(data.target_count)
  if #names ~= #counts then gw.refuse("“target_type” and “target_count” differ in length") end
  for i, name in ipairs(names) do
    if not (TARGETS[name] and tonumber(counts[i])) then gw.refuse("the game has no goal “%s %s”", name, counts[i]) end
    level:goal(GOAL_TYPES[name] or "collect", TARGETS[name], name ~= "honey" and counts[i] or nil)
    if name == "honey" and tonumber(counts[i]) ~= count_bare(level) then
      gw.note("the goal of honey asks for the whole floor, and not for the game’s number of cells")
    end
  end
end

local function read(data)
  local level = gw.level(data.column, data.row)
  level.exits = {}
  for _, name in ipairs(GRIDS) do
    local grid = data[name] or name == "tile" and "" or nil
    if grid and (type(grid) ~= "string" or #grid ~= level.width * level.height or grid:find("%W")) then
      gw.refuse("“%s” must have one letter or digit for each of its %d×%d cells", name, level.width, level.height)
    end
    for cell in level:cells() do
      local letter = cell:keep(name, grid and grid:sub(cell.index, cell.index) or "e")
      if grid then read_letter(level, cell, name, letter) end
    end
  end
  if level:count("St") == 0 and not data.entr then level.exits = nil end
  read_generators(level, data.gene or "")
  read_goals(level, data)

  local fruits = tonumber(data.fruit_count) or 0
  if not FRUITS[fruits] then gw.refuse("it has no colors") end
  for i = 1, fruits do level.drops[FRUITS[i]] = fruits < 5 and 10 or i < 5 and 93 or 28 end -- 7% are bananas
  level.budget = { moves = tonumber(data.move) or 0 }
  level.properties = data.tutorial_type and { tutorial_type = data.tutorial_type }
  return level
end

-- Writing

local function outline(level, cell)
  local open = ""
  for _, side in ipairs(SIDES) do
    if not is_floor(level:cell(cell.x + side[2], cell.y + side[3])) then open = open .. side[1] end
  end
  return is_floor(cell) and OUTLINES[open] or "e"
end

-- A hole needs a pipe only where it leads to the floor.
local function write_tile(level, cell)
  local below = cell
  while below and below.terrain == "_" do below = level:cell(below.x, below.y + 1) end
  return not is_floor(below) and "e" or cell.pieces:match("^Pe") and "0" or tiles:write(cell)
end

-- Gives the letters of a cell by their grids; "e" goes without saying.
local function write_letters(level, cell, has_honey, has_exits, has_tutorial)
  local shape = outline(level, cell)
  local letters = { grid = shape, tile = write_tile(level, cell) }
  for name, tokens in pairs(UNDER) do
    local is_drawn = cell.under == tokens[1] and (name ~= "hone" or has_honey)
    letters[name] = cell.under == tokens[2] and shape:upper() or is_drawn and shape or nil
  end
  letters.lock = cell.over == "Lk1" and "X" or nil
  letters.entr = cell.exit and has_exits and "A" or nil
  letters.tuto = has_tutorial and is_floor(cell) and "n" or nil
  return letters
end

local function write_generators(level, letters)
  local letter_of, lines = { [".-"] = "R", [".|"] = "C", [".*"] = "E" }, { RC = "M", CR = "M" }
  for _, rule in ipairs(level.spawn_rules or {}) do
    for cell in level:cells() do
      local top, letter = letters[cell.x], letter_of[rule.what]
      if letter and cell.spawns and (not rule.cells or gw.invert(rule.cells)[cell.name]) then
        top.gene = top.gene == "M" and "M" or lines[(top.gene or "") .. letter] or letter
      end
    end
  end
end

local function write(level)
  local data = { row = level.height, column = level.width, move = level.budget.moves or 1, fruit_count = 1 }
  data.tutorial_type = type(level.properties) == "table" and level.properties.tutorial_type or nil
  for i, color in ipairs(FRUITS) do data.fruit_count = level.drops[color] and i or data.fruit_count end

  local names, counts, has_honey = {}, {}, level:count("Ho") > 0
  for _, goal in ipairs(level.objectives) do
    local name = gw.invert(TARGETS)[goal.target]
    has_honey = has_honey or name == "honey"
    if name then names[#names + 1], counts[#counts + 1] = name, goal.count or count_bare(level) end
  end
  data.target_type, data.target_count = table.concat(names, " "), table.concat(counts, " ")

  local letters, has_exits = {}, level.exits or level:count("St") > 0
  for cell in level:cells() do
    letters[cell.index] = write_letters(level, cell, has_honey, has_exits, data.tutorial_type)
  end
  for _, cell in ipairs(level:corners("pieces", "Pe", 2, 2)) do
    local last = level:cell(cell.x + 1, cell.y + 1) or cell
    letters[last.index].tile = gw.invert(PIES)[cell.pieces]
  end
  for _, cell in ipairs(level:corners("buried", "Sl")) do letters[cell.index].shel = gw.invert(SHELLS)[cell.buried] end
  write_generators(level, letters)

  for _, name in ipairs(GRIDS) do
    local grid = {}
    for cell in level:cells() do grid[cell.index] = cell:keep(name, letters[cell.index][name] or "e") end
    grid = table.concat(grid)
    data[name] = grid:find("[^e]") and grid or nil
  end
  -- The game takes these two grids together.
  if data.sand or data.shel then
    data.sand, data.shel = data.sand or ("e"):rep(#letters), data.shel or ("e"):rep(#letters)
  end
  return data
end

-- One file for all

local function split(data)
  local parts = {}
  for name, element in pairs(data.level) do
    if name:match("^level%d+$") then parts[#parts + 1] = { name = name, data = element } end
  end
  return parts
end

-- The game asks for a level by its number, so one that has none gets the next.
local function join(parts)
  local root, last = gw.object(), 0
  for _, part in ipairs(parts) do last = math.max(last, tonumber(part.name:match("^level(%d+)$") or 0)) end
  for _, part in ipairs(parts) do
    if not part.name:match("^level%d+$") then last, part.name = last + 1, "level" .. last + 1 end
    root[part.name] = part.data
  end
  return { level = root }
end

return {
  name = "Juicy Match",
  syntax = "xml",
  file = "level.xml",
  keys = { "row", "column", "move", "fruit_count", "tutorial_type", "target_type", "target_count",
           table.unpack(GRIDS) },
  library = {
    options = { special_set = "juicy-match", color_tolerance = 1 },
    special_sets = { specials },
    obstacles = obstacles,
    items = { { name = "starfish", symbol = "St", color = "#ff7800" } },
  },
  recognize = function(data) return split(data)[1].data.fruit_count end,
  split = split,
  join = join,
  read = read,
  write = write,
}
