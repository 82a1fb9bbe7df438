-- The rules, from libgemwright through LuaJIT's FFI. gemwright.h describes each function.
local ffi = require("ffi")

ffi.cdef([[
typedef struct GemwrightLevels GemwrightLevels;
GemwrightLevels *gemwright_levels_read (const char *text);
const char *gemwright_levels_error (const GemwrightLevels *levels);
void gemwright_levels_free (GemwrightLevels *levels);
int gemwright_levels_count (const GemwrightLevels *levels);
const char *gemwright_levels_id (const GemwrightLevels *levels, int index);
const char *gemwright_levels_name (const GemwrightLevels *levels, int index);
const char *gemwright_levels_rules (const GemwrightLevels *levels, int index);
const char *gemwright_levels_property (GemwrightLevels *levels, int index, const char *name);
const char *gemwright_levels_cell_property (GemwrightLevels *levels, int index, int cell, const char *name);
typedef struct GemwrightGame GemwrightGame;
GemwrightGame *gemwright_game_new (const GemwrightLevels *levels, int index, uint32_t seed);
void gemwright_game_free (GemwrightGame *game);
int gemwright_game_width (const GemwrightGame *game);
int gemwright_game_height (const GemwrightGame *game);
const char *gemwright_game_cell (GemwrightGame *game, const char *layer, int cell);
int gemwright_game_cell_corner (const GemwrightGame *game, const char *layer, int cell);
const char *gemwright_game_obstacle_name (const GemwrightGame *game, const char *token);
const char *gemwright_game_special_name (const GemwrightGame *game, const char *token);
int gemwright_game_token_number (const GemwrightGame *game, const char *token, const char *what);
const char *gemwright_game_token_text (GemwrightGame *game, const char *token, const char *what);
int gemwright_game_portal (const GemwrightGame *game, int cell);
int gemwright_game_conveyor (const GemwrightGame *game, int cell);
int gemwright_game_has_fence (const GemwrightGame *game, int cell, int other);
int gemwright_game_is_exit (const GemwrightGame *game, int cell);
int gemwright_game_objective_count (const GemwrightGame *game);
const char *gemwright_game_objective_type (const GemwrightGame *game, int index);
const char *gemwright_game_objective_target (const GemwrightGame *game, int index);
int gemwright_game_objective_to_go (const GemwrightGame *game, int index);
const char *gemwright_game_status (const GemwrightGame *game);
int64_t gemwright_game_score (const GemwrightGame *game);
int gemwright_game_stars (const GemwrightGame *game);
int gemwright_game_moves_made (const GemwrightGame *game);
int gemwright_game_budget_left (const GemwrightGame *game);
int gemwright_game_milliseconds_left (const GemwrightGame *game);
const char *gemwright_game_legal_moves (GemwrightGame *game);
int gemwright_game_play (GemwrightGame *game, const char *move, int think_ms);
void gemwright_game_time_out (GemwrightGame *game);
int gemwright_game_event_count (const GemwrightGame *game);
const char *gemwright_game_event_type (const GemwrightGame *game, int index);
const char *gemwright_game_event_layer (const GemwrightGame *game, int index);
int gemwright_game_event_cell (const GemwrightGame *game, int index);
int gemwright_game_event_to (const GemwrightGame *game, int index);
const char *gemwright_game_event_token (GemwrightGame *game, int index);
]])

local found, library = pcall(ffi.load, os.getenv("GEMWRIGHT_LIBRARY") or "gemwright")
if not found then
  error(library .. "\n\nInstall Gemwright, or set GEMWRIGHT_LIBRARY to the path of libgemwright.so.", 0)
end

local text, number = ffi.typeof("const char *"), ffi.typeof("int64_t")

-- Turns gemwright_game_score (game) into game:score(), with Lua's own strings and numbers.
local function methods(prefix)
  return setmetatable({}, {
    __index = function(known, name)
      local call = library[prefix .. name]
      known[name] = function(...)
        local result = call(...)
        if ffi.istype(text, result) then
          return ffi.string(result)
        end
        return ffi.istype(number, result) and tonumber(result) or result
      end
      return known[name]
    end,
  })
end

ffi.metatype("GemwrightLevels", { __index = methods("gemwright_levels_") })
ffi.metatype("GemwrightGame", { __index = methods("gemwright_game_") })

local gemwright = {}

function gemwright.read_levels(json)
  return ffi.gc(library.gemwright_levels_read(json), library.gemwright_levels_free)
end

-- nil if the level cannot be dealt.
function gemwright.new_game(levels, index, seed)
  local game = library.gemwright_game_new(levels, index, seed)
  return game ~= nil and ffi.gc(game, library.gemwright_game_free) or nil
end

return gemwright
