-- The Puzzle Match Kit for Unity, whose levels are tapped: one N.json for each level.
local CLASSES = "GameVanilla.Game.Common.*"
local COLORS = { "red", "yellow", "green", "blue", "purple", "orange" }
local KEYS = { "id", "width", "height", "tiles", "limitType", "gravitydirection", "limit", "goals", "availableColors",
               "score1", "score2", "score3", "collectableChance" }
local BOOSTERS = { "HorizontalBomb", "VerticalBomb", "Dynamite", "ColorBomb" }
local GRAVITIES = { BottomToTop = "^", LeftToRight = ">", RightToLeft = "<" } -- a studio's addition to the kit

local tiles = {
  RandomBlock = {}, Empty = { terrain = "_" }, Ball = { pieces = "Bl1" }, Stone = { pieces = "Sb1" },
  Collectable = { pieces = "$" }, HorizontalBomb = { pieces = "n-" }, VerticalBomb = { pieces = "n|" },
  Dynamite = { pieces = "n*" }, ColorBomb = { pieces = ".@" },
}
local targets = { Ball = "ball", Stone = "stone block", Ice = "ice sheet" }
for i, color in ipairs(COLORS) do tiles["Block" .. i], targets["Block" .. i] = { pieces = color:sub(1, 1) }, color end
tiles = gw.legend(nil, tiles)
local blockers = gw.legend(nil, { None = {}, Ice = { over = "Is1" } })

local function whole(value) return math.floor(math.max(0, math.min(tonumber(value) or 0, 1 << 27))) end
local function list(value) return type(value) == "table" and value or {} end

-- A studio may have moved the classes to another namespace and assembly.
local function class_of(object) return tostring(list(object)["$type"]):match("^[^,]*"):match("[^.]*$") end

local function class_named(level, class)
  return (tostring(list(level.properties).classes or CLASSES):gsub("%*", class))
end

local function read_goal(level, goal)
  local subject = goal.blockType or goal.blockerType
  if class_of(goal) == "ReachScoreGoal" then
    level:goal("score", nil, whole(goal.score))
  elseif subject == "Collectable" then
    level:goal("transport", nil, whole(goal.amount))
  elseif targets[subject] then
    level:goal("collect", targets[subject], whole(goal.amount))
  else
    gw.note("the goal “%s” cannot be met here, and was dropped", tostring(subject or class_of(goal)))
  end
end

-- Those that the board lacks drop in by chance. They leave at the bottom, whichever way things fall.
local function read_items(level, percent, is_turned)
  local lacking = -level:count("$")
  for _, goal in ipairs(level.objectives) do lacking = lacking + (goal.type == "transport" and goal.count or 0) end
  if lacking > 0 and percent > 0 then level.spawn_rules = { { what = "$", percent = percent, total = lacking } } end
  for x = 1, is_turned and (level.spawn_rules or level:count("$") > 0) and level.width or 0 do
    local y = level.height
    while y > 0 and level:cell(x, y).terrain ~= "." do y = y - 1 end
    if y > 0 then level:cell(x, y).exit = true end
  end
end

local function read(data)
  local level = gw.level(whole(data.width), whole(data.height))
  if #list(data.tiles) ~= level.width * level.height then
    gw.refuse("its board is %d×%d, but the number of its tiles is %d", level.width, level.height, #list(data.tiles))
  end
  for cell in level:cells() do
    local tile = list(cell:keep("tile", data.tiles[cell.index]))
    tiles:read(cell, tile.type or "")
    blockers:read(cell, tile.blockerType)
    cell.gravity = GRAVITIES[data.gravitydirection]
  end
  level.rules = "tap"
  level.budget = { [data.limitType == "Time" and "seconds" or "moves"] = whole(data.limit) }
  level.stars = { by = "score", at = { whole(data.score1), whole(data.score2), whole(data.score3) } }
  level.properties = gw.rest(data, KEYS)
  local classes, found = tostring(list(data.tiles[1])["$type"]):gsub("B%a+Tile%f[%W]", "*", 1)
  if found == 1 and classes ~= CLASSES then
    level.properties = level.properties or {}
    level.properties.classes = classes
  end

  -- The kit picks from this list, so a color that is in it twice drops twice as often.
  for _, name in ipairs(list(data.availableColors)) do
    local color = COLORS[tonumber(tostring(name):match("^ColorBlock(%d)$") or 0)]
    if color then
      level.drops[color] = (level.drops[color] or 0) + 10
    else
      gw.note("the color “%s” is unknown to Gemwright, and was dropped", tostring(name))
    end
  end
  if not next(level.drops) then gw.refuse("it has no colors") end
  for _, goal in ipairs(list(data.goals)) do read_goal(level, list(goal)) end
  read_items(level, math.min(whole(data.collectableChance), 100), GRAVITIES[data.gravitydirection])

  gw.note("a rainbow keeps its group’s color, a line goes by its group’s shape, and specials that touch fire together")
  if level:count("Is") > 0 then gw.note("what lies under ice can be tapped, which the kit forbids") end
  return level
end

local function write_tile(level, cell)
  local kind = tiles:write(cell)
  return { type = kind, blockerType = blockers:write(cell),
           ["$type"] = class_named(level, gw.invert(BOOSTERS)[kind] and "BoosterTile" or "BlockTile") }
end

local function write_goal(level, goal)
  local subject = goal.type == "transport" and "Collectable" or gw.invert(targets)[goal.target]
  if goal.type == "score" then
    return { score = goal.count, ["$type"] = class_named(level, "ReachScoreGoal") }
  elseif subject == "Ice" then
    return { blockerType = subject, amount = goal.count, ["$type"] = class_named(level, "CollectBlockerGoal") }
  end
  return subject and { blockType = subject, amount = goal.count, ["$type"] = class_named(level, "CollectBlockGoal") }
end

local function write(level, name)
  -- The kit looks up every booster, so a level that was made here offers all.
  local data = { availableBoosters = gw.object() }
  for _, booster in ipairs(BOOSTERS) do data.availableBoosters[booster] = true end
  for key, value in pairs(list(level.properties)) do data[key] = value end
  data.classes = nil
  local stars = level.stars and level.stars.at or { 0, 0 }
  data.id, data.width, data.height = whole(name:match("%d+")), level.width, level.height
  data.limitType, data.limit = level.budget.moves and "Moves" or "Time", level.budget.moves or level.budget.seconds
  data.score1, data.score2, data.score3 = stars[1], stars[2], stars[#stars]
  data.collectableChance = level.spawn_rules and level.spawn_rules[1] and level.spawn_rules[1].percent or 0
  data.tiles, data.goals, data.availableColors = {}, {}, {}
  for cell in level:cells() do data.tiles[cell.index] = cell:keep("tile", write_tile(level, cell)) end
  for _, goal in ipairs(level.objectives) do data.goals[#data.goals + 1] = write_goal(level, goal) end

  local lightest = math.huge
  for _, weight in pairs(level.drops) do lightest = weight > 0 and math.min(lightest, weight) or lightest end
  for i, color in ipairs(COLORS) do
    local times = math.min((level.drops[color] or 0) / lightest + 0.5, 100)
    for _ = 1, math.floor(times) do table.insert(data.availableColors, "ColorBlock" .. i) end
  end
  return data
end

local NEAR = { "beside", "blast" }
local function special(name, effect) return { name = name, colored = false, ["do"] = { effect } } end
local function pair(name, ...) return { first = name, second = name, ["do"] = { ... } } end

return {
  name = "Puzzle Match Kit",
  syntax = "json",
  file = "%s.json",
  keys = gw.words [[
    id width height tiles limitType gravitydirection limit penalty goals availableColors score1 score2 score3
    awardBoostersWithRemainingMoves awardedBoosterType collectableChance availableBoosters
    type blockType blockerType score amount $type
  ]],
  ignores = { "spawn_rules.total" },
  library = {
    options = {
      diagonal = false, special_set = "puzzle-kit", color_tolerance = 1,
      scoring = { piece = 10, hit = 10, item = 0 }, groups = { line = 5, bomb = 6, rainbow = 7 },
    },
    special_sets = { {
      name = "puzzle-kit",
      specials = {
        special("rainbow", { effect = "hit", area = "board", with = "its_color" }),
        special("bomb", { effect = "hit", area = "around" }),
        special("line", { effect = "hit", area = "row" }),
      },
      combinations = {
        pair("rainbow", { effect = "hit", area = "board", with = "plain" }),
        pair("bomb", { effect = "hit", area = "around", reach = 2, from_both = true }),
        pair("line", { effect = "hit", area = "row", from_both = true },
                     { effect = "hit", area = "column", from_both = true }),
      },
    } },
    obstacles = {
      { name = "ball", symbol = "Bl", layer = "pieces", hit_by = NEAR, falls = true, color = "#62a0ea" },
      { name = "stone block", symbol = "Sb", layer = "pieces", hit_by = NEAR, color = "#77767b" },
      { name = "ice sheet", symbol = "Is", class = "absorber", layer = "over", hit_by = { "match", "blast" },
        blocks = { "swapping" }, color = "#99c1f1" },
    },
  },
  recognize = function(data)
    for _, tile in ipairs(list(data.tiles)) do
      if list(tile).blockerType or class_of(tile) == "BlockTile" then return data.width and data.height end
    end
  end,
  read = read,
  write = write,
}
