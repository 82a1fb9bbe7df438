-- Jelly Garden for Unity: one N.txt for each level, with lines of settings and then a line of cells for each row.
local COLORS = { "red", "orange", "purple", "blue", "green", "yellow" }
local ITEMS = { "ingredient 1", "ingredient 2" }
local KEYS = { "MODE", "SIZE", "LIMIT", "COLOR LIMIT", "STARS", "COLLECT COUNT", "COLLECT ITEMS", "rows" }
local SCORE, COLLECT, TRANSPORT, BLOCKS = 0, 1, 2, 3

-- The two digits of a cell.
local floors = gw.legend("floor", {
  ["0"] = { terrain = "_" }, ["1"] = {}, ["2"] = { under = "Fb1" }, ["5"] = { under = "Fb2" },
})
local things = gw.legend("thing", {
  ["0"] = {}, ["3"] = { over = "Cg1" }, ["4"] = { pieces = "Sb1" },
  ["6"] = { terrain = "#" }, ["7"] = { pieces = "Gb1" },
})

-- A setting that the kit has becomes the list of its numbers, and any other stays text.
local function parse(lines)
  local data, known = gw.object(), gw.invert(KEYS)
  for _, line in ipairs(lines) do
    local name, value = table.concat(gw.words(line), " "):match("^([^%d-]*)(.*)")
    name = name:gsub(" $", "")
    if value:find("^%d") and name == "" then
      data.rows = data.rows or {}
      table.insert(data.rows, gw.words(value))
    elseif known[name:upper()] then
      data[name:upper()] = gw.words(value, "[^/]+")
      for i, part in ipairs(data[name:upper()]) do data[name:upper()][i] = math.tointeger(tonumber(part)) or part end
    elseif name .. value ~= "" then
      while data[name] or name == "rows" do name = name .. " " end
      data[name] = value
    end
  end
  return data
end

local function print_lines(data)
  local lines = {}
  for name, value in pairs(data) do
    if name == "rows" then
      for _, row in ipairs(value) do table.insert(lines, table.concat(row, " ")) end
    else
      value = type(value) == "table" and table.concat(value, "/") or tostring(value)
      table.insert(lines, table.concat(gw.words(name .. " " .. value), " "))
    end
  end
  return lines
end

local function number(data, name, place)
  local value = (data[name] or {})[place]
  return math.type(value) == "integer" and math.max(0, math.min(value, 1 << 27)) or nil
end

local function required(data, name, place)
  return number(data, name, place) or gw.refuse("its line “%s” is missing or incomplete", name)
end

local function read_board(data)
  local level, rows = gw.level(required(data, "SIZE", 1), required(data, "SIZE", 2)), data.rows or {}
  if #rows ~= level.height then
    gw.refuse("its board is %d×%d, but the number of its rows is %d", level.width, level.height, #rows)
  end
  for cell in level:cells() do
    if #rows[cell.y] ~= level.width then
      gw.refuse("row %d is %d wide, but the board is %d", cell.y, #rows[cell.y], level.width)
    end
    local floor, thing, more = rows[cell.y][cell.x]:match("^(%d)(%d)(.*)")
    if not floor then gw.refuse("row %d has a cell that is not two digits", cell.y) end
    things:read(cell, thing)
    floors:read(cell, floor)
    if cell:keep("more", more) ~= "" then
      cell:note("what the file has at %s is unknown to Gemwright, and has no effect")
    end
  end
  return level
end

local function read_goals(level, data, mode)
  local items = 0
  for i = 1, (mode == COLLECT or mode == TRANSPORT) and #(data["COLLECT COUNT"] or {}) or 0 do
    local count = number(data, "COLLECT COUNT", i) or 0
    local target = (mode == COLLECT and COLORS or ITEMS)[number(data, "COLLECT ITEMS", i)]
    if count > 0 and not target then gw.note("a goal that names no known color or item was dropped") end
    if target then level:goal(mode == COLLECT and "collect" or "transport", target, count) end
    if target and mode == TRANSPORT then items = items + count end
  end
  if items > 0 then
    -- All have entered when half of the budget is spent, at three seconds a move.
    local moves = level.budget.moves or level.budget.seconds // 3
    level.items = { every = math.max(1, math.min(moves // (2 * items), 4)), max = math.min(items, 2) }
    level:exit_at_lowest_cells()
    gw.note("items drop in at a steady pace, set in “items”, and not by chance")
  end
  if mode == BLOCKS and level:count("Fb") > 0 then
    level:goal("clear", "floor block")
  elseif mode == BLOCKS then
    gw.note("a goal to clear what the board does not hold was dropped")
  end
  if mode == SCORE then
    level.ends = "budget"
  elseif #level.objectives == 0 then
    gw.note("no goal asks for anything, so the first star became the goal")
  end
  level:goal("score", nil, level.stars.at[1])
end

local function read(data)
  local mode, colors = required(data, "MODE", 1), required(data, "COLOR LIMIT", 1)
  local budget = { [required(data, "LIMIT", 1) == 1 and "seconds" or "moves"] = required(data, "LIMIT", 2) }
  if mode > BLOCKS then gw.refuse("its mode, %d, is unknown to Gemwright", mode) end
  if colors == 0 then gw.refuse("it has no colors") end
  local level = read_board(data)
  level.budget, level.properties, level.stars = budget, gw.rest(data, KEYS), { by = "score", at = {} }
  for i = 1, 3 do level.stars.at[i] = number(data, "STARS", i) or 0 end
  for i = 1, math.min(colors, #COLORS) do level.drops[COLORS[i]] = 10 end
  if colors > #COLORS then gw.note("the colors after the kit’s six were dropped") end
  read_goals(level, data, mode)
  if level:count("Gb") > 0 and level:count("Fb") > 0 then
    gw.note("a growing block may take a cell with a floor block, which in the kit it never does")
  end
  gw.note("points are counted by Gemwright’s rules, so stars and score goals need another look")
  return level
end

-- The game's first star is the score that a win needs, so it comes from the objective.
local function write(level)
  local at = level.stars and level.stars.at or { 0, 0 }
  local mode, stars = level.ends == "budget" and SCORE or COLLECT, { 0, at[2], at[#at] }
  local colors, counts, kinds = 1, {}, {}
  for i, color in ipairs(COLORS) do colors = level.drops[color] and i or colors end
  for _, goal in ipairs(level.objectives) do
    local kind = gw.invert(goal.type == "transport" and ITEMS or COLORS)[goal.target]
    if kind then counts[#counts + 1], kinds[#kinds + 1] = goal.count, kind end
    mode = goal.type == "transport" and TRANSPORT or goal.target == "floor block" and BLOCKS or mode
    if goal.type == "score" then stars[1] = goal.count end
  end
  for i = #counts + 1, 2 do counts[i], kinds[i] = 0, 0 end

  local data = gw.object()
  data.MODE = { mode }
  data.SIZE = { level.width, level.height }
  data.LIMIT = { level.budget.moves and 0 or 1, level.budget.moves or level.budget.seconds }
  data["COLOR LIMIT"] = { colors }
  data.STARS = stars
  data["COLLECT COUNT"] = counts
  data["COLLECT ITEMS"] = kinds
  for name, value in pairs(type(level.properties) == "table" and gw.rest(level.properties, KEYS) or {}) do
    if type(name) == "string" and type(value) ~= "table" then data[name] = value end
  end
  data.rows = {}
  for cell in level:cells() do
    data.rows[cell.y] = data.rows[cell.y] or {}
    data.rows[cell.y][cell.x] = floors:write(cell) .. things:write(cell) .. cell:keep("more", "")
  end
  return data
end

return {
  name = "Jelly Garden",
  syntax = "text",
  file = "%s.txt",
  ignores = { "items", "stars.at.1" },
  library = {
    options = { diagonal = true },
    obstacles = {
      { name = "floor block", symbol = "Fb", class = "absorber", layer = "under", most_hits = 2,
        hit_by = { "match", "blast" }, color = "#dc8add" },
      { name = "cage", symbol = "Cg", class = "absorber", layer = "over", hit_by = { "match", "blast" },
        blocks = { "swapping" }, color = "#77767b" },
      { name = "solid block", symbol = "Sb", layer = "pieces", hit_by = { "beside", "blast" }, color = "#cdab8f" },
      { name = "growing block", symbol = "Gb", class = "spreader", layer = "pieces", hit_by = { "beside", "blast" },
        every = 1, rest = 1, color = "#63452c" },
    },
    items = { { name = ITEMS[1], symbol = "Ia", color = "#c01c28" },
              { name = ITEMS[2], symbol = "Ib", color = "#e5a50a" } },
  },
  parse = parse,
  print = print_lines,
  -- One such line may stand in any game's file.
  recognize = function(data) return (data.MODE and 1 or 0) + (data.SIZE and 1 or 0) + (data.LIMIT and 1 or 0) >= 2 end,
  read = read,
  write = write,
}
