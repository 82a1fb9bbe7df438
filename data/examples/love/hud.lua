-- What surrounds the board: the backdrop, the goals, and messages.
local art = require("art")
local graphics = love.graphics
local hud = { TOP = 132, BOTTOM = 44 }

local small, medium, large = graphics.newFont(13), graphics.newFont(20), graphics.newFont(32)
local PALE = { 0.74, 0.72, 0.92 }
local backdrop = graphics.newMesh({ { 0, 0, 0, 0, 0.2, 0.13, 0.42 }, { 1, 0, 0, 0, 0.13, 0.14, 0.4 },
  { 1, 1, 0, 0, 0.04, 0.06, 0.16 }, { 0, 1, 0, 0, 0.07, 0.04, 0.17 } })

local TOKENS = { red = "r", orange = "o", yellow = "y", green = "g", blue = "b", purple = "p", cyan = "c", white = "w",
  line = "w-", bomb = "w*", homing = "w+", rainbow = "@", transport = "$" }

local function say(font, color, text, x, y, width, side)
  graphics.setFont(font)
  graphics.setColor(color)
  graphics.printf(text, math.floor(x), math.floor(y), width, side or "center")
end

local function panel(x, y, width, height, opacity)
  graphics.setColor(0.05, 0.04, 0.14, opacity)
  graphics.rectangle("fill", x, y, width, height, 14)
end

function hud.draw_backdrop()
  graphics.setColor(1, 1, 1)
  graphics.draw(backdrop, 0, 0, 0, graphics.getDimensions())
end

-- The numbers as they stand, so that they can wait for an animation to end.
function hud.read(game)
  local figures = { score = game:score(), goals = {} }
  for index = 0, game:objective_count() - 1 do
    local target = game:objective_target(index)
    table.insert(figures.goals, { target = target ~= "" and target or game:objective_type(index),
      remaining = game:objective_to_go(index) })
  end
  return figures
end

local function draw_goal(goal, x, width)
  if goal.target == "score" then
    say(small, PALE, "POINTS", x, 66, width)
  elseif not TOKENS[goal.target] and not art.knows(goal.target) then
    say(small, PALE, goal.target, x, 66, width)
  else
    local token = TOKENS[goal.target]
    art.draw(art.plain(token or "", token and "" or goal.target), "pieces", x + width / 2, 72, 32)
  end
  local done = goal.remaining == 0
  say(medium, done and { 0.45, 0.95, 0.55 } or { 1, 1, 1 }, done and "Done" or goal.remaining, x, 88, width)
end

function hud.draw(title, figures, budget, unit)
  local width, height = graphics.getDimensions()
  say(medium, { 1, 1, 1 }, title, 0, 14, width)
  panel(16, 50, 96, 68, 0.55)
  say(small, PALE, unit, 16, 57, 96)
  say(large, budget <= 5 and { 1, 0.5, 0.45 } or { 1, 1, 1 }, budget, 16, 74, 96)
  panel(width - 112, 50, 96, 68, 0.55)
  say(small, PALE, "SCORE", width - 112, 57, 96)
  say(medium, { 1, 1, 1 }, figures.score, width - 112, 82, 96)

  panel(120, 50, width - 240, 68, 0.55)
  local each = math.min(90, (width - 240) / math.max(#figures.goals, 1))
  for index, goal in ipairs(figures.goals) do
    draw_goal(goal, width / 2 + (index - 1 - #figures.goals / 2) * each, each)
  end
  say(small, PALE, "Drag to move  ·  H: make a move  ·  R: try again  ·  N: next level  ·  Esc: quit",
    0, height - 28, width)
end

-- With `stars`, it shows that many of three.
function hud.draw_message(heading, text, stars)
  local width, height = graphics.getDimensions()
  local inner = math.min(width - 72, 400)
  local _, lines = small:getWrap(text, inner)
  local tall = 96 + #lines * small:getHeight() + (stars and 72 or 0)
  local x, y = (width - inner) / 2, (height - tall) / 2
  panel(x - 20, y, inner + 40, tall, 0.94)
  say(large, { 1, 1, 1 }, heading, x, y + 20, inner)
  for star = 1, stars and 3 or 0 do
    art.draw(art.plain("y", ""), "pieces", width / 2 + (star - 2) * 68, y + 100, 64, star <= stars and 1 or 0.15)
  end
  say(small, PALE, text, x, y + 72 + (stars and 72 or 0), inner)
end

return hud
