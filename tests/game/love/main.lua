-- Plays levels through the example's board, with no window: love . EXAMPLE-FOLDER LEVELS.json
-- After each animation, every sprite must stand where the rules have its thing.

local function assert_in_step(board)
  for _, layer in ipairs(board.LAYERS) do
    for cell = 0, board.last do
      local sprite, x, y = board[layer][cell], board:place(cell)
      local where = layer .. " at " .. board:cell_name(cell)
      assert((sprite and sprite.token or "") == board.game:cell(layer, cell), "another thing in " .. where)
      assert(not sprite or math.abs(sprite.x - x) + math.abs(sprite.y - y) < 0.001, "out of place in " .. where)
    end
  end
end

local function play(board)
  local checked, catch_up = 0, board.catch_up
  function board.catch_up()
    assert_in_step(board)
    checked = checked + 1
    catch_up(board)
  end
  while board.game:status() == "playing" and checked < 20 do
    assert(board.game:play(board.game:legal_moves():match("%S+$"), -1) == 1)
    board:play()
    repeat
      board:update(0.1)
    until not board.busy
  end
  return checked
end

function love.load(arguments)
  package.path = arguments[1] .. "/?.lua;" .. package.path
  local Board, gemwright = require("board"), require("gemwright")
  local levels = gemwright.read_levels(assert(io.open(arguments[2])):read("*a"))
  for index = 0, levels:count() - 1 do
    if levels:rules(index) == "swap" then
      print(levels:id(index), play(Board.new(gemwright.new_game(levels, index, 1))))
    end
  end
  love.event.quit()
end
