-- Candy Match 3 by Nguyễn Hữu Phú: one level_N.txt of JSON for each level, with a list of positions for each thing.

-- What the game has

local NEAR, ON = { "beside", "blast" }, { "match", "blast" }
local obstacles = {
  { name = "biscuit", symbol = "Bi", layer = "pieces", hit_by = NEAR, falls = true, color = "#cdab8f" },
  { name = "marshmallow", symbol = "Mm", layer = "pieces", most_hits = 2, hit_by = NEAR, color = "#f6c6d8" },
  { name = "chocolate", symbol = "Cc", class = "spreader", layer = "pieces", hit_by = NEAR, every = 1, rest = 1,
    color = "#63452c" },
  gw.gallery("pillar", { name = "unbreakable", symbol = "Ub" }),
  { name = "honey", symbol = "Ho", class = "absorber", layer = "under", hit_by = ON, color = "#e5a50a" },
  { name = "syrup", symbol = "Sy", class = "absorber", layer = "under", most_hits = 2, hit_by = ON, color = "#b5651d" },
  { name = "ice cage", symbol = "Ic", class = "absorber", layer = "over", hit_by = ON,
    blocks = { "swapping", "falling", "clearing" }, color = "#99c1f1" },
}

local function hit(area, more)
  local effect = { effect = "hit", area = area }
  for key, value in pairs(more or {}) do effect[key] = value end
  return effect
end

local specials = {
  name = "candy-match-3",
  specials = {
    { name = "rainbow", earned_by = { "five" }, colored = false, fired_by = { "blast", "color_swap" },
      ["do"] = { hit("board", { with = "its_color", hits_beside = true }) } },
    { name = "bomb", earned_by = { "corner" }, ["do"] = { hit("around", { reach = 2 }) } },
    { name = "line", earned_by = { "four" }, ["do"] = { hit("row") } },
  },
  combinations = {
    { first = "line", second = "line", ["do"] = { hit("row"), hit("column") } },
    { first = "line", second = "bomb", ["do"] = { hit("row", { width = 3 }), hit("column", { width = 3 }) } },
    { first = "bomb", second = "bomb", ["do"] = { hit("around", { reach = 3, from_both = true }) } },
    { first = "rainbow", second = "rainbow", ["do"] = { hit("board") } },
    { first = "rainbow", ["do"] = { hit("board", { with = "its_color" }),
                                    { effect = "fire", area = "board", with = "its_color", what = "partner" } } },
  },
}

-- What its numbers mean

local COLORS = { "blue", "green", "orange", "purple", "red", "yellow" }
local TARGETS = {
  "blue", "green", "orange", "red", "purple", "yellow", -- here red comes before purple
  [25] = "biscuit", [26] = "chocolate", [27] = "marshmallow", [28] = "cherry", [29] = "melon", [30] = "honey",
  [31] = "syrup", [32] = "ice cage",
}

-- Each type of item, with its token, its list, and what else the game's own editor writes for it.
local ITEMS = {
  [1] = { token = ".", list = "RandomBlockItem" },
  [26] = { token = "Bi1", list = "BreakableItem", drop = "biscuit" },
  [27] = { token = "Ch", list = "CollectibleItem", hits = 100 },
  [28] = { token = "Cc1", list = "BreakableItem" },
  [30] = { token = "Mm1", list = "BreakableItem" },
  [31] = { token = "Ub1", list = "UnbreakableItem", hits = 100 },
  [32] = { token = "Me", list = "CollectibleItem", hits = 100 },
  [33] = { token = "@", list = "BoosterItem", hits = 100 },
}
for c, color in ipairs(COLORS) do
  ITEMS[4 * c - 2] = { token = color:sub(1, 1), list = "ColorBlockItem", color = c, drop = color }
  for k, sign in ipairs { "-", "|", "*" } do
    ITEMS[4 * c - 2 + k] = { token = color:sub(1, 1) .. sign, list = "ColorBoosterItem", color = c,
                             state = 256 * (k + 1) + c }
  end
end
local TYPES = {}
for number, item in next, ITEMS do TYPES[item.token], TYPES[item.drop or item.token] = number, number end

local ITEM_LISTS = { "ColorBlockItem", "ColorBoosterItem", "BoosterItem", "RandomBlockItem", "RuledRandomBlock",
                     "BreakableItem", "UnbreakableItem", "CollectibleItem" }
local STATES = { [3] = { under = "Ho1" }, [4] = { over = "Ic1" }, [5] = { under = "Sy1" } }
local states = gw.legend(nil, STATES)

-- A weight of 1000 in the game is one of 10 here.
local SCALE = 100

local function list(value) return type(value) == "table" and value or {} end
local function round(number) return math.floor(number + 0.5) end

-- The rows of a list, each of which must begin with so many whole numbers.
local function rows(data, key, numbers)
  for _, row in ipairs(list(data[key])) do
    for i = 1, numbers do
      if type(row) ~= "table" or type(row[i]) ~= "number" or row[i] % 1 ~= 0 then
        gw.refuse("each entry of “%s” must begin with %d whole numbers", key, numbers)
      end
    end
  end
  return ipairs(list(data[key]))
end

-- Positions count from the middle of the board, with y up.
local function cell_at(level, row)
  return level:cell(row[1] + level.width // 2 + 1, (level.height + 1) // 2 - row[2])
end

local function position(level, cell, rest)
  return { cell.x - level.width // 2 - 1, (level.height + 1) // 2 - cell.y, table.unpack(rest or {}) }
end

local function has_items(level)
  for _, goal in ipairs(level.objectives) do
    if goal.type == "transport" then return true end
  end
  return level:count("Ch") + level:count("Me") > 0
end

-- Reading

local function read_floor(data)
  local width, height = 0, 0
  for _, row in rows(data, "BoardBlockPositions", 2) do
    width, height = math.max(width, -2 * row[1], 2 * row[1] + 1), math.max(height, -2 * row[2], 2 * row[2] + 1)
  end
  local level = gw.level(width, height)
  for cell in level:cells() do cell.terrain, cell.pieces = "#", "-" end
  for _, row in rows(data, "BoardBlockPositions", 2) do cell_at(level, row).terrain = "." end
  return level
end

-- Calls a function with each floor cell that a list names, and what follows the position there.
local function each_cell(level, data, name, numbers, action)
  for _, row in rows(data, name .. "Positions", numbers) do
    local cell = cell_at(level, row)
    if cell and cell.terrain == "." then action(cell, { table.unpack(row, 3) }) end
  end
end

local function read_item(data, cell, name, values)
  local id, hits, item = values[1], values[2], ITEMS[values[3]]
  cell:keep("item", { list = name, values = values })
  cell.pieces = item and item.token or "."
  if not item then cell:note("what the file has at %s is unknown to Gemwright, and has no effect") end
  if cell.pieces == "Mm1" and hits > 1 then cell.pieces = "Mm2" end
  local color = name == "RuledRandomBlock" and COLORS[list(list(data.RuledRandomFill)[id])[2]]
  if color then
    cell.pieces = color:sub(1, 1)
    gw.note("a pattern has fixed colors, which the game trades among themselves for each attempt")
  end
end

local function read_state(cell, values)
  cell:keep("state", values)
  states:read(cell, values[3])
  if cell.under == "Sy1" and values[2] > 1 then cell.under = "Sy2" end
end

-- Colors and biscuits are drops. Each other thing is a spawn rule, whose chance is its share of all that is left.
local function read_spawn_rule(level, rule, cells)
  local drops, others, left = gw.object(), {}, 0
  for _, row in rows(rule, "ItemSpawnerData", 2) do
    local weight, item = row[1], ITEMS[row[2]]
    if not item then
      gw.note("a spawner drops a type %d, which is unknown to Gemwright and was left out", row[2])
    elseif weight > 0 and item.drop then
      drops[item.drop], left = (drops[item.drop] or 0) + weight / SCALE, left + weight
    elseif weight > 0 then
      others[#others + 1], left = row, left + weight
    end
  end
  for _, row in ipairs(others) do
    local percent = math.max(1, round(100 * row[1] / left))
    level.spawn_rules = level.spawn_rules or {}
    table.insert(level.spawn_rules, { what = ITEMS[row[2]].token, cells = cells, percent = percent })
    left = left - row[1]
  end
  local is_usual = not drops.biscuit
  for _, color in ipairs(COLORS) do is_usual = is_usual and drops[color] == level.drops[color] end
  for _, name in ipairs(cells) do
    table.insert(level.spawners, { cell = name, drops = next(drops) and not is_usual and drops or nil })
  end
end

local function read_spawners(level, data)
  local cells = {} -- by the id of their rule
  level.auto_spawn, level.spawners = false, {}
  each_cell(level, data, "SpawnerBlock", 3, function(cell, values)
    local id = cell:keep("rule", values[1])
    cells[id] = cells[id] or {}
    table.insert(cells[id], cell.name)
  end)
  local rules = {}
  for _, rule in ipairs(list(data.SpawnerRules)) do rules[list(rule).ID or 0] = list(rule) end
  for id, names in pairs(cells) do
    if not rules[id] then gw.refuse("the spawner at %s has the rule %d, which “SpawnerRules” lacks", names[1], id) end
    read_spawn_rule(level, rules[id], names)
  end
end

local function read_goal(level, count, number)
  local target = TARGETS[number]
  if target then
    level:goal((target == "cherry" or target == "melon") and "transport" or "collect", target, count)
  elseif number >= 7 and number <= 24 then
    level:goal("collect", number < 19 and "line" or "bomb", count)
    gw.note("a goal of one special of one color counts those of every color and direction")
  else
    gw.note("the goal “%s” cannot be met here, and was dropped", number)
  end
end

local function read(data)
  local level, scores = read_floor(data), list(data.ScoreRule)
  for _, name in ipairs(ITEM_LISTS) do
    each_cell(level, data, name, 5, function(cell, values) read_item(data, cell, name, values) end)
  end
  each_cell(level, data, "StatefulBlock", 5, read_state)
  for _, row in rows(data, "LevelTargetData", 2) do read_goal(level, row[1], row[2]) end
  level.exits = has_items(level) and {} or nil
  each_cell(level, data, "CollectibleCheckBlock", 2, function(cell) cell.exit = true end)

  for _, row in rows(data, "BoardFillRule", 2) do
    local color = row[1] > 0 and COLORS[row[2]]
    if color then level.drops[color] = (level.drops[color] or 0) + row[1] / SCALE end
  end
  if not next(level.drops) then gw.refuse("it has no colors") end
  read_spawners(level, data)
  level.budget = { moves = tonumber(data.TargetMove) or 0 }
  level.stars = { by = "score", at = { scores.Star1Score or 0, scores.Star2Score or 0, scores.Star3Score or 0 } }
  level.properties = scores.MaxScore ~= scores.Star3Score and { MaxScore = scores.MaxScore } or nil
  if has_items(level) then gw.note("an item needs a match to be swapped onto an exit; in the game it does not") end
  if level:count("Ho") + level:count("Sy") > 0 and level:count("Bi") + level:count("Cc") + level:count("Mm") > 0 then
    gw.note("an obstacle shields honey and syrup from a blast; in the game it does not")
  end
  gw.note("points are counted by Gemwright’s rules, so stars and score goals need another look")
  return level
end

-- Writing

local function write_item(cell)
  if cell.pieces == "-" then return nil end
  local hits = cell.pieces == "Mm2" and 2 or 1
  local number = TYPES[hits == 2 and "Mm1" or cell.pieces] or 1
  local item = ITEMS[number]
  return { list = item.list, values = { 0, item.hits or hits, number, item.color or 0, item.state or 0, 0 } }
end

local function write_state(cell)
  if cell.under == "Sy2" then return { 0, 2, 5 } end
  local kind = states:write(cell)
  return kind and { 0, 1, kind }
end

-- From the last spawn rule to the first, each chance gives a weight beside those that follow it.
local function write_spawn_rule(level, cell)
  local drops, weights, left = level.drops, {}, 0
  for _, spawner in ipairs(level.spawners or {}) do drops = spawner.cell == cell.name and spawner.drops or drops end
  for name, weight in pairs(drops) do
    if TYPES[name] then weights[#weights + 1] = { round(weight * SCALE), TYPES[name] } end
    left = left + round(weight * SCALE)
  end
  local rules, at = level.spawn_rules or {}, #weights + 1
  for i = #rules, 1, -1 do
    local rule = rules[i]
    if TYPES[rule.what] and (not rule.cells or gw.invert(rule.cells)[cell.name]) then
      local percent = rule.percent or 100
      if percent == 100 then weights, at, left = {}, 1, 0 end
      local weight = percent == 100 and 1000 or round(left * percent / (100 - percent))
      table.insert(weights, at, { weight, TYPES[rule.what] })
      left = left + weight
    end
  end
  return weights
end

-- Spawners that drop the same share a rule. Where an edit has split one, the larger part keeps its id.
local function write_spawners(level, data, cells)
  local rules, rule_of, by_id = gw.object(), {}, {}
  for _, cell in ipairs(cells) do
    if cell.spawns then
      local id, weights = cell:keep("rule", 0) or 0, write_spawn_rule(level, cell)
      local key = gw.encode("json", { id, weights })
      rules[key] = rules[key] or { id = id, weights = weights, users = 0 }
      rule_of[cell], rules[key].users = rules[key], rules[key].users + 1
      if not by_id[id] or rules[key].users > by_id[id].users then by_id[id] = rules[key] end
    end
  end
  for _, rule in pairs(rules) do
    while by_id[rule.id] and by_id[rule.id] ~= rule do rule.id = rule.id + 1 end
    by_id[rule.id] = rule
  end
  for id, rule in pairs(by_id) do table.insert(data.SpawnerRules, { ID = id, ItemSpawnerData = rule.weights }) end
  for _, cell in ipairs(cells) do
    if cell.spawns then table.insert(data.SpawnerBlockPositions, position(level, cell, { rule_of[cell].id })) end
  end
end

local KEYS = gw.words [[
  TargetMove ScoreRule SpawnerRules BoardFillRule RuledRandomFill LevelTargetData BoardBlockPositions
  ColorBlockItemPositions ColorBoosterItemPositions BoosterItemPositions CollectibleCheckBlockPositions
  RandomBlockItemPositions RuledRandomBlockPositions BreakableItemPositions UnbreakableItemPositions
  CollectibleItemPositions StatefulBlockPositions SpawnerBlockPositions
]]

local function write(level)
  local data, cells = {}, {}
  for _, key in ipairs(KEYS) do data[key] = {} end
  for x = 1, level.width do -- the game's order: by columns, from the bottom
    for y = level.height, 1, -1 do cells[#cells + 1] = level:cell(x, y).terrain == "." and level:cell(x, y) or nil end
  end
  local has_exits = level.exits or has_items(level)
  for _, cell in ipairs(cells) do
    local function add(name, values) table.insert(data[name .. "Positions"], position(level, cell, values)) end
    local item, state = cell:keep("item", write_item(cell)), cell:keep("state", write_state(cell))
    add("BoardBlock")
    if item then add(item.list, item.values) end
    if state then add("StatefulBlock", state) end
    if cell.exit and has_exits then add("CollectibleCheckBlock") end
  end
  write_spawners(level, data, cells)

  for c, color in ipairs(COLORS) do
    if level.drops[color] then table.insert(data.BoardFillRule, { round(level.drops[color] * SCALE), c }) end
  end
  for _, goal in ipairs(level.objectives) do
    local number = gw.invert(TARGETS)[goal.target]
    if number and goal.count then table.insert(data.LevelTargetData, { goal.count, number }) end
  end
  local stars = level.stars and level.stars.at or { 0, 0 }
  data.TargetMove = level.budget.moves or 1
  data.ScoreRule = { MaxScore = math.max(tonumber(list(level.properties).MaxScore) or 1, stars[#stars]),
                     Star1Score = stars[1], Star2Score = stars[2], Star3Score = stars[#stars] }
  return data
end

return {
  name = "Candy Match 3",
  syntax = "json",
  file = "%s.txt",
  keys = KEYS,
  library = {
    options = { special_set = "candy-match-3", color_tolerance = 1 },
    special_sets = { specials },
    obstacles = obstacles,
    items = { { name = "cherry", symbol = "Ch", color = "#c01c28" },
              { name = "melon", symbol = "Me", color = "#2e9e4f" } },
  },
  recognize = function(data) return data.BoardBlockPositions end,
  read = read,
  write = write,
}
