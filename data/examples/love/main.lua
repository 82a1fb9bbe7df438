-- A small game on libgemwright.
--
--   love . FOLDER      plays FOLDER/current.json, and starts again whenever the editor sends a level there
--   love . FILE.json   plays the levels that `gemwright export` wrote
--
-- Attempts are logged in attempts.csv, in the same folder.
local Board = require("board")
local gemwright = require("gemwright")
local hud = require("hud")
local log = require("log")

local WATCH_TIME, HINT_TIME, FRAME_TIME = 0.1, 5, 1 / 70
local ENDINGS = { won = "Well done!", lost = "Not this time", stuck = "No moves left" }

local source = { since_read = WATCH_TIME } -- the file of levels
local attempt -- the game in play, or nil
local last_frame = 0

local function finish_attempt()
  if attempt and not attempt.logged and (attempt.game:moves_made() > 0 or attempt.game:status() ~= "playing") then
    attempt.logged = true
    log.append(source.log_path, attempt.id, attempt.seed, attempt.game)
  end
end

local function report(what)
  local game, rows = attempt.game, {}
  for cell = 0, game:width() * game:height() - 1 do
    local token = game:cell("pieces", cell)
    rows[#rows + 1] = (cell > 0 and cell % game:width() == 0 and "/ " or "") .. (token ~= "" and token or "-")
  end
  print(("%s %s: %s"):format(what, attempt.id, table.concat(rows, " ")))
end

local function begin_attempt(index)
  finish_attempt()
  if source.levels:rules(index) ~= "swap" then
    attempt, source.problem = nil, "This example only shows the swap rules."
    return
  end
  local seed = love.math.random(0, 2 ^ 32 - 1)
  local game = gemwright.new_game(source.levels, index, seed)
  if not game then
    attempt, source.problem = nil, "The level cannot be dealt."
    return
  end
  local id, name = source.levels:id(index), source.levels:name(index)
  attempt = { game = game, index = index, id = id, title = name ~= "" and name or id, seed = seed, thought = 0,
    board = Board.new(game), figures = hud.read(game) }
  report("began")
end

-- The editor replaces the file in one step, so what is read is always whole.
local function watch(seconds)
  source.since_read = source.since_read + seconds
  local file = source.since_read >= WATCH_TIME and (source.watched or not source.text) and io.open(source.path, "rb")
  if not file then
    return
  end
  local text = file:read("*a") or ""
  file:close()
  source.since_read = 0
  if text == source.text then
    return
  end

  local levels = gemwright.read_levels(text)
  source.text, source.problem = text, levels:error() ~= "" and levels:error() or nil
  if source.problem then
    print(("cannot read %s: %s"):format(source.path, source.problem))
  else
    source.levels = levels
    begin_attempt(0)
  end
end

function love.load(arguments)
  io.stdout:setvbuf("line")
  local path = arguments[1] or "."
  source.watched = not path:match("%.json$")
  source.path = source.watched and path .. "/current.json" or path
  source.log_path = source.path:gsub("[^/\\]*$", "attempts.csv", 1)
end

local function play(move)
  if attempt.board.busy or attempt.game:play(move, attempt.thought * 1000) == 0 then
    return false
  end
  attempt.thought, attempt.chosen = 0, nil
  attempt.board:play()
  report("played " .. move .. " in")
  return true
end

function love.update(seconds)
  -- Not every display holds the frame rate down.
  love.timer.sleep(math.max(last_frame + FRAME_TIME - love.timer.getTime(), 0))
  last_frame = love.timer.getTime()
  watch(seconds)
  if not attempt then
    return
  end
  local game = attempt.game
  attempt.board:update(seconds)
  if not attempt.board.busy then
    attempt.figures, attempt.thought = hud.read(game), attempt.thought + seconds
    if attempt.thought * 1000 >= game:milliseconds_left() then
      game:time_out()
    end
  end
  if game:status() ~= "playing" then
    finish_attempt()
  end
end

-- The board's top left corner, and the size of a cell.
local function layout()
  local width, height = love.graphics.getDimensions()
  local board, room = attempt.board, height - hud.TOP - hud.BOTTOM
  local size = math.floor(math.min((width - 40) / board.width, (room - 12) / board.height, 84))
  return math.floor((width - size * board.width) / 2), math.floor(hud.TOP + (room - size * board.height) / 2), size
end

local function cell_under(x, y)
  local left, top, size = layout()
  return attempt.board:cell_at((x - left) / size, (y - top) / size)
end

-- Joins the chosen cell to this one, by a drag or a second click.
local function reach(cell)
  local board, chosen = attempt.board, attempt.chosen
  if not (cell and chosen and cell ~= chosen) then
    return false
  end
  attempt.chosen = nil
  return play(board:cell_name(chosen) .. "-" .. board:cell_name(cell))
end

function love.mousepressed(x, y)
  if attempt and attempt.game:status() ~= "playing" and not attempt.board.busy then
    love.keypressed(attempt.game:status() == "won" and "n" or "r")
  elseif attempt and not reach(cell_under(x, y)) then
    attempt.chosen = cell_under(x, y)
  end
end

function love.mousereleased(x, y)
  if attempt then
    reach(cell_under(x, y))
  end
end

function love.keypressed(key)
  if key == "escape" then
    love.event.quit()
  elseif attempt and (key == "r" or key == "n") then
    begin_attempt((attempt.index + (key == "n" and 1 or 0)) % source.levels:count())
  elseif attempt and key == "h" then
    play(attempt.game:legal_moves():match("%S+"))
  end
end

function love.quit()
  finish_attempt()
end

-- The chosen piece stands out, and after a while so does a legal move.
local function swelling()
  local board, cells = attempt.board, {}
  local hint = attempt.thought > HINT_TIME and attempt.game:legal_moves():match("%S+") or ""
  for column, row in hint:gmatch("(%u)(%d+)") do
    cells[board:cell_at(column:byte() - 65, row - 1)] = 1 + 0.09 * math.sin(7 * attempt.thought)
  end
  cells[attempt.chosen or -1] = 1.2
  return cells
end

local function draw_attempt()
  local game, left, top, size = attempt.game, layout()
  love.graphics.push()
  love.graphics.translate(left, top)
  love.graphics.scale(size)
  attempt.board:draw(swelling())
  love.graphics.pop()

  local timed, status = game:milliseconds_left() >= 0, game:status()
  local thought = status == "playing" and attempt.thought or 0
  local seconds = math.max(math.ceil(game:milliseconds_left() / 1000 - thought), 0)
  hud.draw(attempt.title, attempt.figures, timed and seconds or game:budget_left(), timed and "SECONDS" or "MOVES")
  if status ~= "playing" and not attempt.board.busy then
    hud.draw_message(ENDINGS[status] or ENDINGS.lost, "Click to play on.", game:stars() > 0 and game:stars() or nil)
  end
end

function love.draw()
  hud.draw_backdrop()
  if attempt then
    draw_attempt()
  end
  if source.problem then
    hud.draw_message("Cannot play this", source.problem)
  elseif not attempt then
    hud.draw_message("Waiting for a level", "In the editor, choose Send to Game. This game reads\n" .. source.path)
  end
end
