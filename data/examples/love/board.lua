-- The board on screen. It knows no rules: it plays the events of each move, in units of one cell.
local art = require("art")
local graphics = love.graphics

local Board = {}
Board.__index = Board

local STEPS = { down = { 0, 1 }, up = { 0, -1 }, left = { -1, 0 }, right = { 1, 0 } }
local SWAP_SPEED, FALL_SPEED, GRAVITY = 7, 3, 45 -- cells a second, and a second squared
local CLEAR_TIME = 0.2
local CARRIED = { "pieces", "marks" }

Board.LAYERS = { "buried", "under", "pieces", "marks", "over", "edges_right", "edges_below" }

function Board.new(game)
  local board = setmetatable({ game = game, width = game:width(), height = game:height(), sparks = {} }, Board)
  board.last = board.width * board.height - 1
  board:catch_up()
  return board
end

function Board:place(cell)
  return cell % self.width + 0.5, math.floor(cell / self.width) + 0.5
end

function Board:cell_at(x, y)
  local inside = x >= 0 and x < self.width and y >= 0 and y < self.height
  return inside and math.floor(x) + math.floor(y) * self.width or nil
end

function Board:cell_name(cell)
  return string.char(65 + cell % self.width) .. math.floor(cell / self.width) + 1
end

function Board:put(layer, cell, token, size)
  local x, y = self:place(cell)
  self[layer][cell] = token ~= "" and { token = token, look = art.look(self.game, token), layer = layer, x = x, y = y,
    size = size or 1, path = {} } or nil
  return self[layer][cell]
end

function Board:catch_up()
  self.leaving = {}
  for _, layer in ipairs(Board.LAYERS) do
    self[layer] = {}
    for cell = 0, self.last do
      self:put(layer, cell, self.game:cell(layer, cell))
    end
  end
end

function Board:burst(cell, token)
  local color, x, y = art.look(self.game, token).color, self:place(cell)
  for _ = 1, #self.sparks < 300 and 7 or 0 do
    local angle, speed = love.math.random() * 2 * math.pi, 1.5 + 2.5 * love.math.random()
    table.insert(self.sparks, { x = x, y = y, dx = speed * math.cos(angle), dy = speed * math.sin(angle) - 1.5,
      life = 1, color = color })
  end
end

-- A fall follows gravity from cell to cell, and jumps where it meets a portal.
function Board:trace_fall(path, cell, to)
  for _ = 0, self.last do
    if cell == to or cell == nil then
      return
    end
    local step, portal = STEPS[self.game:cell("gravity", cell)], self.game:portal(cell)
    local x, y = self:place(cell)
    repeat
      x, y = x + step[1], y + step[2]
      cell = portal >= 0 and portal or self:cell_at(x, y)
    until cell == nil or self.game:cell("terrain", cell) ~= "hole"
    table.insert(path, { cell = cell or to, jump = portal >= 0 })
  end
end

local handlers = {}

function handlers:swap(event)
  for _, layer in ipairs(CARRIED) do
    local one, other = self[layer][event.cell], self[layer][event.to]
    self[layer][event.cell], self[layer][event.to] = other, one
    for cell, sprite in pairs({ [event.to] = one, [event.cell] = other }) do
      sprite.path = { { cell = cell } }
    end
  end
  self:wait_for_arrivals(SWAP_SPEED)
end

function handlers:clear(event)
  local sprite = self.pieces[event.cell]
  self.pieces[event.cell], self.clearing = nil, true
  table.insert(self.leaving, sprite)
  self:burst(event.cell, event.token)
end

function handlers:hit(event)
  self:burst(event.cell, self[event.layer][event.cell].token)
  self:put(event.layer, event.cell, event.token, 0.7)
  self.clearing = true
end

function handlers:tick(event)
  self:put(event.layer, event.cell, event.token)
end

function handlers:make(event)
  self:put("pieces", event.cell, event.token, 0)
end

function handlers:slide(event)
  for _, layer in ipairs(CARRIED) do
    local sprite = self[layer][event.cell]
    self[layer][event.cell], self[layer][event.to] = nil, sprite
    if sprite and event.type == "fall" then
      self:trace_fall(sprite.path, event.cell, event.to)
    elseif sprite then
      table.insert(sprite.path, { cell = event.to })
    end
  end
end

-- Shifts in a row take from the board as it stood before them, so what they replace is kept aside meanwhile.
function handlers:shift(event)
  local sprites, aside, key = self[event.layer], self.aside, event.layer .. " "
  local sprite = event.token ~= "" and (aside[key .. event.cell] or sprites[event.cell]) or nil
  if sprite and sprite == aside[key .. event.cell] then
    aside[key .. event.cell] = nil
  elseif sprite then
    sprites[event.cell] = nil
  end
  aside[key .. event.to], sprites[event.to] = sprites[event.to], sprite
  if sprite then
    local x, y = self:place(event.cell)
    local to_x, to_y = self:place(event.to)
    local jump = self.game:conveyor(event.cell) == event.to and math.abs(x - to_x) + math.abs(y - to_y) > 1
    sprite.size = jump and 0 or sprite.size
    table.insert(sprite.path, { cell = event.to, jump = jump })
  end
end

function handlers:put(event, previous)
  local sprite, piece = self:put(event.layer, event.cell, event.token), self.pieces[event.cell]
  if previous.type == "spawn" and previous.cell == event.cell and event.layer == "marks" then
    sprite.x, sprite.y, sprite.queued = piece.x, piece.y, piece.queued
  else
    sprite.size, sprite.x, sprite.y = 0.3, self:place(event.to)
  end
  sprite.path = { { cell = event.cell } }
end

function handlers:change(event)
  local sprite = self[event.layer][event.cell]
  if sprite and event.token ~= "" then
    sprite.size = sprite.token ~= event.token and 0.7 or sprite.size
    sprite.token, sprite.look = event.token, art.look(self.game, event.token)
  else
    self:put(event.layer, event.cell, event.token)
  end
end

function handlers:aim(event)
  self:burst(event.to, event.token)
end

function handlers:spawn(event)
  local sprite, step = self:put("pieces", event.cell, event.token), STEPS[self.game:cell("gravity", event.cell)]
  sprite.x, sprite.y, sprite.path = sprite.x - step[1], sprite.y - step[2], { { cell = event.cell } }
  sprite.queued = self.spawned[event.cell] or 0
  self.spawned[event.cell] = sprite.queued + 1
end

function handlers:leave(event)
  table.insert(self.leaving, self.pieces[event.cell])
  self.pieces[event.cell] = nil
end

function handlers:settled()
  self:wait_for_arrivals(FALL_SPEED)
  self.spawned = {}
end

-- Things may also have moved outside a beat.
handlers.beat = handlers.settled
handlers.fall = handlers.slide
handlers.spread, handlers.shuffle, handlers.recolor = handlers.make, handlers.make, handlers.make

local SETTLING = { fall = true, slide = true, spawn = true, leave = true, settled = true }

local function pause(seconds)
  while seconds > 0 do
    seconds = seconds - coroutine.yield()
  end
end

-- Shows the move that the game has just made; `busy` is set until it is over.
function Board:play()
  local game = self.game
  self.spawned = {}
  self.busy = coroutine.wrap(function()
    local previous = {}
    for index = 0, game:event_count() - 1 do
      local event = { type = game:event_type(index), layer = game:event_layer(index), cell = game:event_cell(index),
        to = game:event_to(index), token = game:event_token(index) }
      if self.clearing and SETTLING[event.type] then
        self.clearing = false
        pause(CLEAR_TIME)
      end
      if event.type ~= "shift" or previous.type ~= "shift" then
        self.aside = {}
      end
      if handlers[event.type] then
        handlers[event.type](self, event, previous)
      end
      previous = event
    end
    self:wait_for_arrivals(FALL_SPEED)
    pause(CLEAR_TIME / 2)
    self:catch_up()
    self.busy = nil
  end)
end

-- Returns whether it has further to go.
function Board:advance(sprite, distance)
  if sprite.queued then
    sprite.queued = sprite.queued - distance
    distance = -sprite.queued
    sprite.queued = sprite.queued > 0 and sprite.queued or nil
  end
  while sprite.path[1] and distance > 0 do
    local x, y = self:place(sprite.path[1].cell)
    local gap = sprite.path[1].jump and 1 or math.max(math.abs(x - sprite.x), math.abs(y - sprite.y))
    if sprite.path[1].jump then
      local step = STEPS[self.game:cell("gravity", sprite.path[1].cell)]
      sprite.x, sprite.y, sprite.path[1].jump = x - step[1], y - step[2], false
    end
    local share = gap > distance and distance / gap or 1
    sprite.x, sprite.y, distance = sprite.x + (x - sprite.x) * share, sprite.y + (y - sprite.y) * share, distance - gap
    if share == 1 then
      table.remove(sprite.path, 1)
    end
  end
  return sprite.path[1] ~= nil
end

function Board:wait_for_arrivals(speed)
  repeat
    local seconds, moving = coroutine.yield(), false
    speed = speed + GRAVITY * seconds
    for _, layer in ipairs({ "leaving", unpack(Board.LAYERS) }) do
      for _, sprite in pairs(self[layer]) do
        moving = self:advance(sprite, speed * seconds) or moving
      end
    end
  until not moving
end

function Board:update(seconds)
  if self.busy then
    self.busy(seconds)
  end
  for _, layer in ipairs(Board.LAYERS) do
    for _, sprite in pairs(self[layer]) do
      sprite.size = math.min(sprite.size + seconds / CLEAR_TIME, 1)
    end
  end
  for _, sprite in ipairs(self.leaving) do
    sprite.size = sprite.path[1] and 1 or math.max(sprite.size - seconds / CLEAR_TIME, 0)
  end
  for index = #self.sparks, 1, -1 do
    local spark = self.sparks[index]
    spark.x, spark.y, spark.dy = spark.x + spark.dx * seconds, spark.y + spark.dy * seconds, spark.dy + 9 * seconds
    spark.life = spark.life - 2 * seconds
    if spark.life <= 0 then
      table.remove(self.sparks, index)
    end
  end
end

function Board:draw_floor(margin, shades)
  for cell = 0, self.last do
    local x, y = self:place(cell)
    if self.game:cell("terrain", cell) ~= "hole" then
      graphics.setColor(shades[(x + y) % #shades + 1])
      graphics.rectangle("fill", x - 0.5 - margin, y - 0.5 - margin, 1 + 2 * margin, 1 + 2 * margin, margin, margin, 6)
    end
  end
end

-- A bar on the edge of a cell that lies toward the step.
local function draw_edge(x, y, step, color)
  local width, height = step[1] == 0 and 0.9 or 0.1, step[2] == 0 and 0.9 or 0.1
  graphics.setColor(color)
  graphics.rectangle("fill", x + (step[1] - width) / 2, y + (step[2] - height) / 2, width, height, 0.05, 0.05, 4)
end

function Board:draw_fittings(cell)
  local game, x, y = self.game, self:place(cell)
  local gravity, portal = STEPS[game:cell("gravity", cell)], game:portal(cell)
  if game:cell("terrain", cell) == "wall" then
    art.draw(art.plain("", "wall"), "pieces", x, y, 1)
  end
  if game:is_exit(cell) == 1 then
    draw_edge(x, y, gravity, { 1, 0.76, 0.2 })
  end
  if portal >= 0 then
    local onward, to_x, to_y = STEPS[game:cell("gravity", portal)], self:place(portal)
    draw_edge(x, y, gravity, { 0.3, 0.9, 1 })
    draw_edge(to_x, to_y, { -onward[1], -onward[2] }, { 0.3, 0.9, 1 })
  end
  for _, step in ipairs({ STEPS.right, STEPS.down }) do
    if game:has_fence(cell, cell + step[1] + step[2] * self.width) == 1 then
      draw_edge(x, y, step, { 0.8, 0.6, 0.4 })
    end
  end
end

-- A belt reaches toward the next cell, and its arrow lies on the edge between them.
function Board:draw_belt(cell, arrow)
  local onward = self.game:conveyor(cell)
  if onward < 0 then
    return
  end
  local x, y = self:place(cell)
  local to_x, to_y = self:place(onward)
  local across, down = to_x - x, to_y - y
  if not arrow then
    graphics.setColor(0.3, 0.34, 0.4)
    graphics.rectangle("fill", x - 0.5, y - 0.5, 1, 1)
  elseif math.abs(across) + math.abs(down) == 1 then
    x, y = x + across / 2, y + down / 2
    graphics.setColor(1, 0.85, 0.3)
    graphics.polygon("fill", x + 0.1 * across, y + 0.1 * down, x - 0.06 * across + 0.13 * down,
      y - 0.06 * down + 0.13 * across, x - 0.06 * across - 0.13 * down, y - 0.06 * down - 0.13 * across)
  end
end

-- Each cell of a large obstacle has a sprite, and a frame says which belong together.
function Board:draw_frames(layer)
  for cell, sprite in pairs(self.busy and {} or self[layer]) do
    local look = sprite.look
    if look.width * look.height > 1 and self.game:cell_corner(layer, cell) == cell then
      graphics.setColor(look.color[1] / 2 + 0.5, look.color[2] / 2 + 0.5, look.color[3] / 2 + 0.5)
      graphics.setLineWidth(0.07)
      graphics.rectangle("line", sprite.x - 0.46, sprite.y - 0.46, look.width - 0.08, look.height - 0.08, 0.1, 0.1, 4)
    end
  end
end

local function draw_sprites(sprites, swelling)
  for cell, sprite in pairs(sprites) do
    if not sprite.queued then
      local size = sprite.size * (swelling[cell] or 1) * (sprite.layer == "pieces" and 0.96 or 1)
      art.draw(sprite.look, sprite.layer, sprite.x + (sprite.layer == "edges_right" and 0.5 or 0),
        sprite.y + (sprite.layer == "edges_below" and 0.5 or 0), size)
    end
  end
end

-- `swelling` has a scale for the cells that should stand out.
function Board:draw(swelling)
  self:draw_floor(0.14, { { 0.42, 0.38, 0.72 } })
  self:draw_floor(0.09, { { 0.08, 0.07, 0.18 } })
  self:draw_floor(0, { { 0.15, 0.14, 0.3 }, { 0.19, 0.18, 0.36 } })
  for cell = 0, self.last do
    self:draw_belt(cell, false)
  end
  draw_sprites(self.buried, {})
  draw_sprites(self.under, {})
  graphics.stencil(function()
    self:draw_floor(0.06, { { 1, 1, 1 } })
  end)
  graphics.setStencilTest("equal", 1)
  draw_sprites(self.leaving, {})
  draw_sprites(self.pieces, swelling)
  draw_sprites(self.marks, swelling)
  graphics.setStencilTest()
  for _, layer in ipairs({ "over", "edges_right", "edges_below" }) do
    draw_sprites(self[layer], {})
  end
  for _, layer in ipairs(Board.LAYERS) do
    self:draw_frames(layer)
  end
  for cell = 0, self.last do
    self:draw_belt(cell, true)
    self:draw_fittings(cell)
  end
  for _, spark in ipairs(self.sparks) do
    graphics.setColor(spark.color[1], spark.color[2], spark.color[3], spark.life)
    graphics.circle("fill", spark.x, spark.y, 0.04 + 0.07 * spark.life, 6)
  end
end

return Board
