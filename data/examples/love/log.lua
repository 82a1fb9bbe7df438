-- The log of attempts, in the form that `gemwright calibrate` reads.
local log = {}

local HEADER = "time,level,seed,result,moves,moves_left,missing,player\n"
local RESULTS = { playing = "quit", won = "won", stuck = "stuck" }

function log.append(path, id, seed, game)
  local file, problem = io.open(path, "ab")
  if not file then
    print("cannot log the attempt: " .. problem)
    return
  end
  local missing = {}
  for index = 0, game:objective_count() - 1 do
    missing[#missing + 1] = game:objective_to_go(index)
  end
  local row = {
    os.date("!%Y-%m-%dT%H:%M:%SZ"), id, seed, RESULTS[game:status()] or "lost", game:moves_made(), game:budget_left(),
    table.concat(missing, " "), "",
  }
  file:write(file:seek("end") == 0 and HEADER or "", table.concat(row, ","), "\n")
  file:close()
end

return log
