-- What a format script is given, and the functions through which Gemwright calls it; see docs/format-scripts.md.
local host, script = ...
local translate = host.translate
local gw = { null = host.null, decode = host.decode, encode = host.encode }
local LAYERS = { "terrain", "pieces", "under", "over", "marks", "buried", "edges_right", "edges_below", "gravity" }
local MOST_NOTES, LONGEST_NOTE, MOST_OBJECTIVES, SIDE = 50, 300, 8, 16

local notes = {}
local sources = {} -- by the name of a cell, then by the name given to `keep`: what `read` found
local written -- the same for what `write` gives, while a level is imported
local kept -- by the name of a cell: its entries of `source_cells`, while a level is exported

-- Tables

local set_metatable = setmetatable
function _G.setmetatable(value, metatable)
  if type(metatable) == "table" and rawget(metatable, "__gc") then error("a script cannot have __gc") end
  return set_metatable(value, metatable)
end
set_metatable(gw.null, { __newindex = function() error("gw.null cannot be changed") end })

local function order_of(value)
  local metatable = getmetatable(value)
  return type(metatable) == "table" and metatable.order or {}
end

-- Lua's own order changes from one run to the next.
function _G.pairs(value)
  if type(value) ~= "table" then error("bad argument to 'pairs' (table expected, got " .. type(value) .. ")") end
  local keys, order, at, all_text = {}, order_of(value), 0, true
  for key in next, value do
    keys[#keys + 1] = key
    all_text = all_text and type(key) == "string" and not order[key]
  end
  table.sort(keys, not all_text and function(one, other)
    if order[one] ~= order[other] then return (order[one] or math.huge) < (order[other] or math.huge) end
    if type(one) ~= type(other) then return type(one) < type(other) end
    if type(one) == "number" then return one < other end
    return tostring(one) < tostring(other)
  end or nil)
  return function()
    repeat at = at + 1 until keys[at] == nil or value[keys[at]] ~= nil
    if keys[at] ~= nil then return keys[at], value[keys[at]] end
  end
end

function gw.object()
  local order, count = {}, 0
  return set_metatable({}, { order = order, __newindex = function(object, key, value)
    count = count + 1
    order[key] = count
    rawset(object, key, value)
  end })
end

function gw.invert(map)
  local inverse = {}
  for key, value in pairs(map) do
    if inverse[value] == nil then inverse[value] = key end
  end
  return inverse
end

function gw.rest(data, keys)
  local known, rest = {}, set_metatable({}, getmetatable(data))
  for _, key in ipairs(keys) do known[key] = true end
  for key, value in pairs(data) do
    if not known[key] then rest[key] = value end
  end
  return next(rest) and rest or nil
end

function gw.words(text, pattern)
  local words = {}
  for word in (text or ""):gmatch(pattern or "%S+") do words[#words + 1] = word end
  return words
end

function gw.children(element, name)
  local value = type(element) == "table" and element[name] or nil
  return type(value) == "table" and value[1] and value or { value }
end

function gw.gallery(name, changes)
  local thing = host.gallery(name, changes and changes.name or name)
  for key, value in pairs(changes or {}) do thing[key] = value end
  return thing
end

-- Notes

local function add_note(text)
  text = text:sub(1, LONGEST_NOTE)
  for _, note in ipairs(notes) do
    if note.text == text then return note end
  end
  local note = { text = text, cells = {} }
  if #notes < MOST_NOTES then notes[#notes + 1] = note end
  return note
end

local function phrase(text, ...)
  return select("#", ...) > 0 and translate(text):format(...) or translate(text)
end

function gw.note(text, ...) add_note(phrase(text, ...)) end
function gw.refuse(text, ...) error({ reason = phrase(text, ...) }) end

function _G.print(...)
  local words = table.pack(...)
  for i = 1, words.n do
    words[i] = type(words[i]) == "table" and gw.encode("json", words[i]) or tostring(words[i])
  end
  add_note(table.concat(words, " "))
end

-- Cells

local Cell = {}
local cell_metatable = { __index = Cell }
for _, layer in ipairs(LAYERS) do Cell[layer] = "." end

function Cell:note(text) table.insert(add_note(translate(text)).cells, self.name) end

function Cell:keep(name, value)
  if kept then
    local entries = kept[self.name]
    if not entries then return value end
    return host.restore(entries, { [name] = value })[name]
  end
  local store = written or sources
  store[self.name] = store[self.name] or {}
  store[self.name][name] = value
  if not written then return value end
  return (sources[self.name] or {})[name]
end

local Legend = {}

function gw.legend(name, codes)
  local legend = { name = name, codes = codes, in_order = {}, layers = {}, answers = {} }
  for code, tokens in pairs(codes) do
    for layer in next, tokens do
      if Cell[layer] ~= "." and layer ~= "spawns" and layer ~= "exit" then
        error(phrase("“%s” is not a layer", layer))
      end
      if not legend.layers[layer] then legend.layers[layer], legend.layers[#legend.layers + 1] = true, layer end
    end
    table.insert(legend.in_order, code)
  end
  return set_metatable(legend, { __index = Legend })
end

function Legend:read(cell, code)
  local tokens = self.codes[code]
  if self.name then cell:keep(self.name, code) end
  if not tokens and code ~= nil then cell:note("what the file has at %s is unknown to Gemwright, and has no effect") end
  for layer, token in next, tokens or {} do cell[layer] = token end
end

local function best_code(legend, cell)
  local best, most = nil, -1
  for _, code in ipairs(legend.in_order) do
    local said = 0
    for layer, token in next, legend.codes[code] do
      said = said + ((cell[layer] == token or cell[layer] == tostring(token) .. "1") and 1 or -math.huge)
    end
    if said > most then best, most = code, said end
  end
  return best
end

-- Most cells are like an earlier one, so the answers are kept in a tree with a level for each layer.
function Legend:write(cell)
  local answer = self.answers
  for _, layer in ipairs(self.layers) do
    local token = cell[layer] or false
    answer[token] = answer[token] or {}
    answer = answer[token]
  end
  answer[1] = answer[1] or best_code(self, cell)
  local best = answer[1]
  if not self.name then return best end
  return cell:keep(self.name, best)
end

-- Levels

local Level = {}
local level_metatable = { __index = Level }
local boards = set_metatable({}, { __mode = "k" })

function gw.level(width, height)
  width, height = math.tointeger(tonumber(width) or 0) or 0, math.tointeger(tonumber(height) or 0) or 0
  if width < 1 or height < 1 or width > SIDE or height > SIDE then
    gw.refuse("its board is %d×%d, and a board can be from 1×1 to 16×16", width, height)
  end
  local level, cells = { width = width, height = height, objectives = {}, drops = gw.object() }, {}
  for y = 1, height do
    for x = 1, width do
      local cell = { x = x, y = y, index = #cells + 1, name = string.char(64 + x) .. y }
      cells[cell.index] = set_metatable(cell, cell_metatable)
    end
  end
  boards[level] = cells
  return set_metatable(level, level_metatable)
end

function Level:cells()
  local cells, at = boards[self], 0
  return function()
    at = at + 1
    return cells[at]
  end
end

function Level:cell(x, y)
  if type(x) == "string" then x, y = x:byte() - 64, tonumber(x:sub(2)) end
  return x >= 1 and x <= self.width and y >= 1 and boards[self][x + (y - 1) * self.width] or nil
end

function Level:count(symbol)
  local count = 0
  for cell in self:cells() do
    for i = 2, #LAYERS - 1 do
      local token = cell[LAYERS[i]]
      if token ~= "." and token:match("^[%a$]+") == symbol then count = count + 1 end
    end
  end
  return count
end

local function size_of(token, width, height)
  local columns, rows = token:match(":(%d+)x(%d+)")
  return width or tonumber(columns) or 1, height or tonumber(rows) or 1
end

function Level:lay(layer, token, left, top, width, height)
  width, height = size_of(token, width, height)
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do
      local cell = self:cell(x, y)
      if not cell then gw.refuse("a large thing reaches over the edge of its board") end
      cell[layer] = token
    end
  end
end

function Level:corners(layer, symbol, width, height)
  local corners, taken = {}, {}
  for cell in self:cells() do
    if not taken[cell] and cell[layer]:match("^%a+") == symbol then
      local columns, rows = size_of(cell[layer], width, height)
      for i = 0, columns * rows - 1 do taken[self:cell(cell.x + i % columns, cell.y + i // columns) or cell] = true end
      corners[#corners + 1] = cell
    end
  end
  return corners
end

-- That goes without saying unless a wall stands below one of those cells.
function Level:exit_at_lowest_cells()
  local exits, walled = {}, false
  for x = 1, self.width do
    local y = self.height
    while y > 0 and self:cell(x, y).terrain ~= "." do
      walled = walled or self:cell(x, y).terrain == "#"
      y = y - 1
    end
    exits[#exits + 1] = y > 0 and self:cell(x, y).name or nil
  end
  self.exits = walled and exits or nil
end

function Level:goal(kind, target, count)
  count = tonumber(count)
  if count and count < 1 then return end
  count = count and math.min(count // 1, 1 << 27)
  for _, known in ipairs(self.objectives) do
    if known.type == kind and known.target == target then
      known.count = count and math.max(known.count, count)
      return gw.note("two goals for the same thing became one, the larger")
    end
  end
  if #self.objectives == MOST_OBJECTIVES then return gw.note("the goals after the eighth were dropped") end
  table.insert(self.objectives, { type = kind, target = target, count = count })
end

local function mend_budget(budget)
  for unit, most in next, { moves = 999, seconds = 3600 } do
    local amount = tonumber(budget[unit])
    if amount and amount < 1 then gw.refuse("it allows no moves and no time") end
    if amount and amount > most then
      budget[unit] = most
      if unit == "moves" then gw.note("the limit was cut to 999 moves, the most that a level can have") end
      if unit == "seconds" then gw.note("the limit was cut to 3600 seconds, the most that a level can have") end
    end
  end
end

local function mend_stars(level)
  local given, rising = level.stars.at or {}, {}
  if #level.objectives == 0 and level.stars.by == "score" and given[1] then
    level:goal("score", nil, given[1])
    gw.note("no goal asks for anything, so the first star became the goal")
  end
  for _, threshold in ipairs(given) do
    threshold = math.min((tonumber(threshold) or 0) // 1, 1 << 27)
    if threshold > (rising[#rising] or -1) and #rising < 3 then rising[#rising + 1] = threshold end
  end
  level.stars = #rising >= 2 and { by = level.stars.by, at = rising } or nil
  if #rising < 2 then
    gw.note("the stars do not rise, and were dropped")
  elseif #rising < #given then
    gw.note("a star that needs no more than the one before it was dropped")
  end
end

local function mend_cells(level)
  local has_floor = false
  for cell in level:cells() do
    has_floor = has_floor or cell.terrain == "."
    for i = 2, cell.terrain == "." and 0 or #LAYERS - 1 do
      local token = cell[LAYERS[i]]
      if token ~= "." and token ~= "-" then cell:note("what lies at %s was dropped: it is on a hole or a wall") end
      cell[LAYERS[i]] = nil
    end
  end
  if not has_floor then gw.refuse("its board has no cell to play on") end
end

local function add_spawner(file, cell)
  file.spawners = file.spawners or {}
  for _, spawner in ipairs(file.spawners) do
    if spawner.cell == cell.name then return end
  end
  table.insert(file.spawners, { cell = cell.name })
end

-- A level in the keys of its file.
local function to_file(level)
  local file = { board = {} }
  for key, value in next, level do
    if key ~= "width" and key ~= "height" then file[key] = value end
  end
  for _, layer in ipairs(LAYERS) do
    local tokens, rows, used = {}, {}, layer == "terrain"
    for index, cell in ipairs(boards[level]) do
      tokens[index] = cell[layer]
      used = used or tokens[index] ~= "."
    end
    for y = 1, used and level.height or 0 do
      rows[y] = table.concat(tokens, " ", (y - 1) * level.width + 1, y * level.width)
    end
    file.board[layer] = used and rows or nil
  end
  for cell in level:cells() do
    if cell.spawns then add_spawner(file, cell) end
    if cell.exit then
      file.exits = file.exits or {}
      table.insert(file.exits, cell.name)
    end
  end
  return file
end

local function from_file(file)
  local level = gw.level(#gw.words(file.board.terrain[1]), #file.board.terrain)
  for layer, rows in next, file.board do
    for index, token in ipairs(gw.words(table.concat(rows, " "))) do boards[level][index][layer] = token end
  end
  file.board, file.budget = nil, file.budget or {}
  for key, value in next, file do level[key] = value end
  return level
end

-- The script

_G.gw = gw
local format = script()
if type(format) ~= "table" or type(format.read) ~= "function" then
  error(phrase("a format script must return a table with a function “read”"))
end
for rank, key in ipairs(format.keys or {}) do host.ranks[key] = host.ranks[key] or rank end

local functions = {}

function functions.describe()
  return {
    name = format.name, syntax = format.syntax, file = format.file, library = format.library, ignores = format.ignores,
    writes = format.write ~= nil and (format.join ~= nil or not format.split), splits = format.split ~= nil,
    prints = format.print ~= nil,
  }
end

-- A file that makes `recognize` fail is somebody else's.
function functions.parse(data, file)
  if format.parse then data = format.parse(data) end
  local ran, known = pcall(format.recognize or function() return true end, data, file)
  if not (ran and known) then return {} end
  return format.parse and { data = data } or { as_it_is = true }
end

function functions.print(data) return format.print(data) end

function functions.split(data)
  local parts = {}
  for i, part in ipairs(format.split(data)) do
    if part.name == nil or part.data == nil then error(phrase("each part from “split” needs a name and data")) end
    parts[i] = { name = tostring(part.name), data = part.data }
  end
  if #parts == 0 then gw.refuse("it holds no level") end
  return parts
end

function functions.join(parts) return format.join(parts) end

local function read(data, name)
  notes, sources, written, kept = {}, {}, nil, nil
  local level = format.read(data, name)
  if not boards[level] then error(phrase("“read” must return a level that gw.level made")) end
  mend_cells(level)
  mend_budget(level.budget or {})
  if level.stars then mend_stars(level) end
  return level
end

function functions.read_back(data, name) return { level = to_file(read(data, name)) } end

function functions.read(data, name)
  local level = read(data, name)
  if #level.objectives == 0 and level.rules ~= "tilt" then
    gw.refuse("it has no goal, and no first star to take for one")
  end
  return { level = to_file(level), notes = notes }
end

-- Without `kept`, the level is the one that was just read.
function functions.write(given, name)
  local level = from_file(given.level)
  for _, cell in ipairs(given.spawns) do level:cell(cell).spawns = true end
  for _, cell in ipairs(given.exits) do level:cell(cell).exit = true end
  written, kept = {}, given.kept and {}
  for _, entry in ipairs(given.kept or {}) do
    for _, cell in ipairs(entry.cells) do
      kept[cell] = kept[cell] or {}
      table.insert(kept[cell], entry)
    end
    entry.cells = nil
  end
  local data = format.write(level, name)
  if data == nil then error(phrase("“write” must return the data of the file")) end
  return { data = data, sources = not kept and sources or nil, written = not kept and written or nil }
end

return functions
