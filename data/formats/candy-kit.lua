-- The Candy Match 3 Kit for Unity: one N.json for each level.
local CLASSES = "GameVanilla.Game.Common.*"
local COLORS = { "Blue", "Green", "Orange", "Purple", "Red", "Yellow" }
local ITEMS = { { name = "cherry", symbol = "Ch", color = "#c01c28" },
                { name = "watermelon", symbol = "Wm", color = "#2e9e4f" } }
local KEYS = { "id", "width", "height", "tiles", "limitType", "limit", "goals", "availableColors",
               "score1", "score2", "score3", "collectableChance" }

-- Each `type` of tile, with its class; and each subject of a goal, with its target, its key and its class.
local tiles = {
  RandomCandy = {}, ColorBomb = { pieces = "@" }, Unbreakable = { terrain = "#" },
  Marshmallow = { pieces = "Mm1" }, Chocolate = { pieces = "Cc1" },
  Cherry = { pieces = "Ch" }, Watermelon = { pieces = "Wm" },
}
local classes = {
  ColorBomb = "SpecialCandyTile", Cherry = "CollectableTile", Watermelon = "CollectableTile",
  Unbreakable = "SpecialBlockTile", Marshmallow = "SpecialBlockTile", Chocolate = "SpecialBlockTile",
}
local targets = {
  Honey = "honey", Syrup1 = "syrup", Syrup2 = "syrup", Ice = "candy ice", Marshmallow = "marshmallow",
  Chocolate = "chocolate", Cherry = "cherry", Watermelon = "watermelon",
}
local goal_kinds = {
  { key = "candyType", class = "CollectCandyGoal", subjects = COLORS },
  { key = "elementType", class = "CollectElementGoal", subjects = { "Honey", "Syrup1", "Ice" } },
  { key = "specialBlockType", class = "CollectSpecialBlockGoal", subjects = { "Marshmallow", "Chocolate" } },
  { key = "collectableType", class = "CollectCollectableGoal", subjects = { "Cherry", "Watermelon" } },
}
for _, color in ipairs(COLORS) do
  targets[color] = color:lower()
  for kind, sign in pairs { [""] = "", HorizontalStriped = "-", VerticalStriped = "|", Wrapped = "*" } do
    tiles[color .. "Candy" .. kind] = { pieces = color:sub(1, 1):lower() .. sign }
    classes[color .. "Candy" .. kind] = sign ~= "" and "SpecialCandyTile" or nil
  end
end
local elements = {
  None = {}, Honey = { under = "Ho1" }, Syrup1 = { under = "Sy1" }, Syrup2 = { under = "Sy2" }, Ice = { over = "Ic1" },
}
tiles, elements = gw.legend(nil, tiles), gw.legend(nil, elements)

local function whole(value) return math.floor(math.max(0, math.min(tonumber(value) or 0, 1 << 27))) end
local function list(value) return type(value) == "table" and value or {} end

-- A studio may have moved the classes to another namespace and assembly.
local function class_of(object) return tostring(list(object)["$type"]):match("^[^,]*"):match("[^.]*$") end

local function class_named(level, class)
  return (tostring(list(level.properties).classes or CLASSES):gsub("%*", class))
end

local function read_classes(level, data)
  for _, tile in ipairs(data.tiles) do
    local pattern, found = tostring(list(tile)["$type"]):gsub("%a+Tile%f[%W]", "*", 1)
    if found == 1 and pattern ~= CLASSES then
      level.properties = level.properties or {}
      level.properties.classes = pattern
    end
    if found == 1 then return end
  end
end

local function read_tile(cell, tile)
  if cell:keep("tile", tile) == gw.null then
    cell.pieces = "-"
  elseif class_of(tile) == "HoleTile" then
    cell.terrain = "_"
  else
    tiles:read(cell, list(tile).type or "")
  end
  elements:read(cell, list(tile).elementType)
end

local function read_goal(level, goal)
  local subject
  for _, kind in ipairs(goal_kinds) do subject = subject or goal[kind.key] end
  local target = targets[subject] or targets[tostring(subject):gsub("Candy$", "")]
  if class_of(goal) == "ReachScoreGoal" then
    level:goal("score", nil, whole(goal.score))
  elseif class_of(goal) == "DestroyAllChocolateGoal" and level:count("Cc") == 0 then
    gw.note("a goal to clear what the board does not hold was dropped")
  elseif class_of(goal) == "DestroyAllChocolateGoal" then
    level:goal("clear", "chocolate")
  elseif target then
    level:goal((target == "cherry" or target == "watermelon") and "transport" or "collect", target, whole(goal.amount))
    if subject == "Syrup2" then
      gw.note("a goal of two-hit syrup became a goal of any syrup, which counts once it is gone")
    end
  else
    gw.note("the goal “%s” cannot be met here, and was dropped", tostring(subject or class_of(goal)))
  end
end

-- The items that the board lacks share the kit's chance.
local function read_items(level, percent)
  local rules, has_items = {}, false
  for _, item in ipairs(ITEMS) do
    local lacking = -level:count(item.symbol)
    has_items = has_items or lacking < 0
    for _, goal in ipairs(level.objectives) do
      if goal.target == item.name then lacking = lacking + goal.count end
    end
    if lacking > 0 then rules[#rules + 1] = { what = item.symbol, total = lacking } end
  end
  for i, rule in ipairs(rules) do rule.percent = math.max(1, (percent + #rules - i) // #rules) end
  level.spawn_rules = rules[1] and rules
  if has_items or rules[1] then level:exit_at_lowest_cells() end
end

local function read(data)
  local level = gw.level(whole(data.width), whole(data.height))
  if #list(data.tiles) ~= level.width * level.height then
    gw.refuse("its board is %d×%d, but the number of its tiles is %d", level.width, level.height, #list(data.tiles))
  end
  for cell in level:cells() do read_tile(cell, data.tiles[cell.index]) end
  level.budget = { [data.limitType == "Time" and "seconds" or "moves"] = whole(data.limit) }
  level.stars = { by = "score", at = { whole(data.score1), whole(data.score2), whole(data.score3) } }
  level.properties = gw.rest(data, KEYS)
  read_classes(level, data)

  -- The kit picks from this list, so a color that is in it twice drops twice as often.
  for _, name in ipairs(list(data.availableColors)) do
    local color = tostring(name):gsub("Candy$", "")
    if gw.invert(COLORS)[color] then
      level.drops[color:lower()] = (level.drops[color:lower()] or 0) + 10
    else
      gw.note("the color “%s” is unknown to Gemwright, and was dropped", color)
    end
  end
  if not next(level.drops) then gw.refuse("it has no colors") end
  for _, goal in ipairs(list(data.goals)) do read_goal(level, list(goal)) end
  read_items(level, math.min(whole(data.collectableChance), 99) + 1)

  if level:count("Cc") > 0 then
    gw.note("chocolate takes only plain pieces; in the kit it also eats specials and items")
  end
  gw.note("points are counted by Gemwright’s rules, so stars and score goals need another look")
  return level
end

local function write_tile(level, cell)
  if cell.pieces == "-" then return gw.null end
  local kind = cell.terrain ~= "_" and tiles:write(cell) or nil
  local class = kind and (classes[kind] or "CandyTile") or "HoleTile"
  return { type = kind, elementType = elements:write(cell), ["$type"] = class_named(level, class) }
end

local function write_goal(level, goal)
  if goal.type == "score" then return { score = goal.count, ["$type"] = class_named(level, "ReachScoreGoal") } end
  if goal.type == "clear" and goal.target == "chocolate" then
    return { ["$type"] = class_named(level, "DestroyAllChocolateGoal") }
  end
  for _, kind in ipairs(goal_kinds) do
    for _, subject in ipairs(kind.subjects) do
      if targets[subject] == goal.target then
        return { [kind.key] = subject, amount = goal.count, ["$type"] = class_named(level, kind.class) }
      end
    end
  end
end

local function write(level, name)
  local data = {}
  for key, value in pairs(list(level.properties)) do data[key] = value end
  data.classes = nil
  local stars, percent = level.stars and level.stars.at or { 0, 0 }, 0
  data.id, data.width, data.height = whole(name:match("%d+")), level.width, level.height
  data.limitType, data.limit = level.budget.moves and "Moves" or "Time", level.budget.moves or level.budget.seconds
  data.score1, data.score2, data.score3 = stars[1], stars[2], stars[#stars]
  data.tiles, data.goals, data.availableColors = {}, {}, {}
  for cell in level:cells() do data.tiles[cell.index] = cell:keep("tile", write_tile(level, cell)) end
  for _, goal in ipairs(level.objectives) do data.goals[#data.goals + 1] = write_goal(level, goal) end
  for _, rule in ipairs(level.spawn_rules or {}) do percent = percent + (rule.percent or 0) end
  data.collectableChance = math.max(percent - 1, 0)

  local lightest = math.huge
  for _, weight in pairs(level.drops) do lightest = math.min(lightest, weight) end
  for _, color in ipairs(COLORS) do
    local times = math.min((level.drops[color:lower()] or 0) / lightest + 0.5, 100)
    for _ = 1, math.floor(times) do table.insert(data.availableColors, color) end
  end
  return data
end

return {
  name = "Candy Match 3 Kit",
  syntax = "json",
  file = "%s.json",
  keys = gw.words [[
    id width height tiles limitType limit goals availableColors score1 score2 score3 awardSpecialCandies
    awardedSpecialCandyType collectableChance availableBoosters
    type candyType elementType specialBlockType collectableType score amount $type
  ]],
  ignores = { "spawn_rules.total" },
  library = {
    options = { diagonal = false },
    obstacles = {
      { name = "marshmallow", symbol = "Mm", layer = "pieces", hit_by = { "beside", "blast" }, color = "#f6c6d8" },
      { name = "chocolate", symbol = "Cc", class = "spreader", layer = "pieces", hit_by = { "beside", "blast" },
        every = 1, rest = 1, color = "#63452c" },
      { name = "honey", symbol = "Ho", class = "absorber", layer = "under", hit_by = { "match", "blast" },
        color = "#e5a50a" },
      { name = "syrup", symbol = "Sy", class = "absorber", layer = "under", most_hits = 2,
        hit_by = { "match", "blast" }, color = "#b5651d" },
      { name = "candy ice", symbol = "Ic", class = "absorber", layer = "over", hit_by = { "match", "blast" },
        blocks = { "swapping" }, color = "#99c1f1" },
    },
    items = ITEMS,
  },
  -- Many games have tiles, a width and a height. The Puzzle Match Kit has these keys too, but its tiles are blocks.
  recognize = function(data)
    for _, tile in ipairs(list(data.tiles)) do
      if list(tile).blockerType or class_of(tile) == "BlockTile" then return false end
    end
    return data.tiles and data.width and data.height and (data.limitType or data.availableColors)
  end,
  read = read,
  write = write,
}
