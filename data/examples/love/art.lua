-- Every picture is drawn here from polygons, once, in a square from -1 to 1.
local graphics = love.graphics
local art = {}

local SIZE = 192

local function ring(corners, turn, radius, inner)
  local points = {}
  for corner = 0, corners - 1 do
    local angle = (corner + turn) * 2 * math.pi / corners
    local reach = corner % 2 == 1 and inner or radius
    points[#points + 1] = { reach * math.sin(angle), -reach * math.cos(angle) }
  end
  return points
end

local STAR = ring(10, 0, 0.86, 0.47)
local BLOCK = { { -0.7, -0.9 }, { 0.7, -0.9 }, { 0.9, -0.7 }, { 0.9, 0.7 }, { 0.7, 0.9 }, { -0.7, 0.9 }, { -0.9, 0.7 },
  { -0.9, -0.7 } }

-- No two colors share a shape.
local GEMS = {
  r = { 0.95, 0.17, 0.28, { { 0, -0.42 }, { 0.3, -0.68 }, { 0.64, -0.58 }, { 0.78, -0.16 }, { 0, 0.76 },
    { -0.78, -0.16 }, { -0.64, -0.58 }, { -0.3, -0.68 } } },
  o = { 1, 0.54, 0.1, ring(6, 0, 0.79) },
  y = { 1, 0.83, 0.16, STAR },
  g = { 0.2, 0.78, 0.35, { { -0.42, -0.66 }, { 0.42, -0.66 }, { 0.66, -0.42 }, { 0.66, 0.42 }, { 0.42, 0.66 },
    { -0.42, 0.66 }, { -0.66, 0.42 }, { -0.66, -0.42 } } },
  b = { 0.2, 0.5, 1, ring(4, 0, 0.84, 0.72) },
  p = { 0.7, 0.32, 0.95, { { -0.14, -0.72 }, { 0.14, -0.72 }, { 0.8, 0.42 }, { 0.66, 0.64 }, { -0.66, 0.64 },
    { -0.8, 0.42 } } },
  c = { 0.2, 0.85, 0.9, ring(5, 0, 0.79) },
  w = { 0.88, 0.9, 0.96, ring(12, 0, 0.73) },
}

local OBSTACLES = {
  ice = { 0.6, 0.85, 1 }, crate = { 0.74, 0.5, 0.26 }, stone = { 0.52, 0.54, 0.6 }, venom = { 0.5, 0.68, 0.1 },
  lava = { 0.42, 0.2, 0.2 }, jelly = { 1, 0.45, 0.75 }, chain = { 0.78, 0.8, 0.86 }, vine = { 0.25, 0.65, 0.3 },
  wall = { 0.24, 0.22, 0.36 },
}
local SOMETHING_ELSE = { 0.8, 0.6, 0.35 }

local function shade(color, light)
  local base, toward = 1 - math.abs(light), math.max(light, 0)
  graphics.setColor(color[1] * base + toward, color[2] * base + toward, color[3] * base + toward)
end

-- The shapes are not all convex, but each can be seen whole from its center.
local function fill(points, scale)
  for index, from in ipairs(points) do
    local to = points[index % #points + 1]
    graphics.polygon("fill", 0, 0, from[1] * scale, from[2] * scale, to[1] * scale, to[2] * scale)
  end
end

-- Lit from the top left.
local function cut(points, color, top, facet_color)
  shade(color, -0.65)
  fill(points, 1.09)
  for index, from in ipairs(points) do
    local to = points[index % #points + 1]
    local across, down = to[2] - from[2], from[1] - to[1]
    shade(facet_color and facet_color(index) or color, (-0.22 * across - 0.4 * down) / math.sqrt(across ^ 2 + down ^ 2))
    graphics.polygon("fill", 0, 0, from[1], from[2], to[1], to[2])
  end
  shade(color, 0.12)
  fill(points, top)
end

local function stroke(color, width, ...)
  for _, pass in ipairs({ { -0.7, width + 0.08 }, { 0, width } }) do
    shade(color, pass[1])
    graphics.setLineWidth(pass[2])
    graphics.line(...)
  end
end

local WHITE = { 1, 1, 1 }

local HALO_POINTS = { bomb = 24, homing = 8, rainbow = 12 }

local function draw_gem(gem, special, sign)
  if special ~= "" and special ~= "line" then
    shade(gem, 0.6)
    fill(ring(HALO_POINTS[special] or 5, 0, 0.99, 0.7), 1)
    graphics.scale(0.8)
  end
  cut(gem[4], gem, 0.58)
  for offset = -0.2, 0.2, 0.4 do
    if sign == "-" then
      stroke(WHITE, 0.13, -0.8, offset, 0.8, offset)
    elseif sign == "|" then
      stroke(WHITE, 0.13, offset, -0.8, offset, 0.8)
    end
  end
  graphics.translate(-0.26, -0.28)
  graphics.setColor(1, 1, 1, 0.9)
  fill(ring(8, 0, 0.2, 0.05), 1)
end

local LETTERS = { red = "r", orange = "o", yellow = "y", green = "g", blue = "b", purple = "p", cyan = "c",
  white = "w" }
local TURNS = { up = 0, right = 1, down = 2, left = 3 }
local font

-- What a token looks like, as far as this example cares. The library reads the token.
function art.look(game, token)
  local function number(what)
    return game:token_number(token, what)
  end
  local look = { token = token, name = game:obstacle_name(token), hits = number("hits"), count = number("count"),
    width = number("width"), height = number("height"), stage = number("stage"), colors = {},
    turns = TURNS[game:token_text(token, "direction")] }
  look.special = game:special_name(token)
  for color in game:token_text(token, "colors"):gmatch("%a+") do
    table.insert(look.colors, GEMS[LETTERS[color]])
  end
  local red, green, blue = game:token_text(token, "color"):match("#(%x%x)(%x%x)(%x%x)")
  look.color = OBSTACLES[look.name] or GEMS[token:sub(1, 1)]
    or red and { tonumber(red, 16) / 255, tonumber(green, 16) / 255, tonumber(blue, 16) / 255 } or SOMETHING_ELSE
  return look
end

-- For what is on no board, such as an objective's picture.
function art.plain(token, name)
  return { token = token, name = name, hits = 1, count = 0, width = 1, height = 1, stage = 0, colors = {},
    color = OBSTACLES[name] or SOMETHING_ELSE }
end

function art.knows(name)
  return OBSTACLES[name] ~= nil
end

local function draw_number(number, x, y)
  font = font or graphics.newFont(48)
  graphics.setColor(0.1, 0.08, 0.2)
  graphics.circle("fill", x, y, 0.4, 24)
  graphics.setColor(WHITE)
  graphics.printf(number, font, x, y, 200, "center", 0, 0.0095, 0.0095, 100, font:getHeight() / 2)
end

local function draw_body(look, layer)
  local name, color = look.name, look.color
  if layer == "under" or layer == "buried" then
    graphics.setColor(color[1], color[2], color[3], layer == "under" and math.min(0.22 + 0.22 * look.hits, 0.9) or 1)
    graphics.rectangle("fill", -0.96, -0.96, 1.92, 1.92, 0.25, 0.25, 8)
  elseif layer == "over" then
    stroke(color, 0.14, -0.85, -0.85, 0.85, 0.85)
    stroke(color, 0.14, -0.85, 0.85, 0.85, -0.85)
  elseif layer == "marks" then
    shade(color, 0.3)
    graphics.setLineWidth(0.16)
    graphics.circle("line", 0, 0, 0.88, 32)
  elseif layer == "edges_right" then
    stroke(color, 0.22, 0, -0.9, 0, 0.9)
  elseif layer == "edges_below" then
    stroke(color, 0.22, -0.9, 0, 0.9, 0)
  else
    cut((name == "venom" or name == "lava") and ring(16, 0, 0.9, 0.74) or BLOCK, color, 0.74)
    if name == "crate" then
      stroke(color, 0.2, -0.58, 0.58, 0.58, -0.58)
    elseif name == "lava" then
      cut(ring(10, 0, 0.56, 0.36), { 1, 0.42, 0.05 }, 0.5)
    end
  end
end

local function draw_hits(hits)
  if hits > 6 then
    return draw_number(hits, 0.55, 0.55)
  end
  for pip = 1, hits > 1 and hits or 0 do
    local x = (pip - (hits + 1) / 2) * math.min(0.28, 1.6 / hits)
    graphics.setColor(0.1, 0.08, 0.2)
    graphics.circle("fill", x, 0.76, 0.14, 16)
    graphics.setColor(WHITE)
    graphics.circle("fill", x, 0.76, 0.09, 16)
  end
end

local function draw_obstacle(look, layer)
  draw_body(look, layer)
  draw_hits(look.hits)
  -- A bar for each stage after the first. Over a piece it would look like a special.
  for bar = 2, layer == "pieces" and look.stage or 0 do
    stroke(WHITE, 0.08, -0.6, 0.2 * bar - 0.7, 0.6, 0.2 * bar - 0.7)
  end
  if look.count > 0 then
    draw_number(look.count, 0, 0)
  end
  for index, color in ipairs(look.colors) do
    shade(color, 0)
    graphics.circle("fill", (index - (#look.colors + 1) / 2) * math.min(0.36, 1.6 / #look.colors), -0.62, 0.17, 16)
  end
  if look.turns then
    graphics.rotate(look.turns * math.pi / 2)
    stroke(WHITE, 0.12, -0.3, -0.15, 0, -0.45, 0.3, -0.15)
  end
end

local function draw_thing(look, layer)
  local token = look.token
  if look.name ~= "" then
    draw_obstacle(look, layer)
  elseif token == "@" then
    cut(ring(12, 0, 0.84), WHITE, 0.34, function(facet)
      return GEMS[("roygbp"):sub((facet - 1) % 6 + 1):sub(1, 1)]
    end)
  elseif token == "$" then
    local gold = { 1, 0.76, 0.2 }
    stroke(gold, 0.2, 0, -0.2, 0, 0.78, 0.4, 0.78)
    stroke(gold, 0.16, 0.1, 0.44, 0.34, 0.44)
    graphics.translate(0, -0.42)
    cut(ring(10, 0, 0.42), gold, 0.4)
  else
    draw_gem(GEMS[token:sub(1, 1)] or GEMS.w, look.special or "", token:sub(2, 2))
  end
end

local pictures = {}

local function picture(look, layer)
  local key = table.concat({ look.token, look.name, layer, look.color[1], look.color[2], look.color[3] }, " ")
  if not pictures[key] then
    pictures[key] = graphics.newCanvas(SIZE, SIZE, { mipmaps = "auto" })
    graphics.push("all")
    graphics.reset()
    graphics.setCanvas(pictures[key])
    graphics.setLineStyle("rough")
    graphics.translate(SIZE / 2, SIZE / 2)
    graphics.scale(SIZE / 2)
    draw_thing(look, layer)
    graphics.pop()
  end
  return pictures[key]
end

-- The point is the picture's center.
function art.draw(look, layer, x, y, size, opacity)
  local canvas, level = picture(look, layer), opacity or 1
  graphics.setBlendMode("alpha", "premultiplied")
  graphics.setColor(level, level, level, level)
  graphics.draw(canvas, x, y, 0, size / SIZE, size / SIZE, SIZE / 2, SIZE / 2)
  graphics.setBlendMode("alpha")
end

return art
