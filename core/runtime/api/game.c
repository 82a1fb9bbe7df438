#include <stdlib.h>
#include <string.h>

#include "api/handles.h"
#include "base/memory.h"
#include "engine/ruleset.h"
#include "engine/things.h"
#include "model/words.h"
#include "rulesets/registry.h"

GemwrightGame *
gemwright_game_new (const GemwrightLevels *levels, int index, uint32_t seed)
{
  const GwResolvedLevel *resolved = gw_api_level (levels, index);
  if (resolved == NULL)
    return NULL;
  GemwrightGame *game = gw_alloc_zeroed (sizeof *game);
  game->plan = gw_plan_new (resolved->level, &resolved->catalog);
  gw_api_learn_tokens (game);
  if (gw_attempt_start (&game->game, game->plan, resolved->level->seed, seed, NULL) == GW_DEAL_OK)
    return game;
  gemwright_game_free (game);
  return NULL;
}

void
gemwright_game_free (GemwrightGame *game)
{
  if (game == NULL)
    return;
  gw_plan_free (game->plan);
  gw_script_clear (&game->script);
  free (game->moves);
  free (game);
}

int
gemwright_game_width (const GemwrightGame *game)
{
  return game->plan->level->width;
}

int
gemwright_game_height (const GemwrightGame *game)
{
  return game->plan->level->height;
}

const char *
gemwright_game_cell (GemwrightGame *game, const char *layer, int cell)
{
  const GwLevel *level = game->plan->level;
  int which = layer ? gw_word_find (gw_layer_words, layer) : -1, place = gw_resolved_cell (level, cell);
  if (which < 0 || place == GW_NO_CELL)
    return "";
  if (which == GW_LAYER_TERRAIN || which == GW_LAYER_GRAVITY)
    return (which == GW_LAYER_TERRAIN ? gw_resolved_terrains : gw_direction_words)[level->layers[which][place]];
  return gw_api_token (game, which, gw_game_at (&game->game, which, place));
}

int
gemwright_game_cell_corner (const GemwrightGame *game, const char *layer, int cell)
{
  const GwLevel *level = game->plan->level;
  int which = layer ? gw_word_find (gw_layer_words, layer) : -1, place = gw_resolved_cell (level, cell);
  if (place == GW_NO_CELL)
    return 0;
  if (which <= GW_LAYER_TERRAIN || which >= GW_LAYER_GRAVITY || !gw_game_at (&game->game, which, place))
    return cell;
  return gw_resolved_index (level, gw_cells_first (gw_game_block_at (&game->game, which, place)));
}

int
gemwright_game_portal (const GemwrightGame *game, int cell)
{
  const GwLevel *level = game->plan->level;
  int to = gw_level_portal_to (level, gw_resolved_cell (level, cell));
  return to == GW_NO_CELL ? -1 : gw_resolved_index (level, to);
}

int
gemwright_game_conveyor (const GemwrightGame *game, int cell)
{
  const GwLevel *level = game->plan->level;
  for (const GwConveyor *it = level->conveyors; it && it < level->conveyors + level->n_conveyors; it++)
    for (int i = 0; i < it->path.length; i++)
      if (it->path.cells[i] == gw_resolved_cell (level, cell))
        return gw_resolved_index (level, it->path.cells[(i + 1) % it->path.length]);
  return -1;
}

int
gemwright_game_has_fence (const GemwrightGame *game, int cell, int other)
{
  const GwLevel *level = game->plan->level;
  return gw_edges_has (&level->fences, gw_resolved_cell (level, cell), gw_resolved_cell (level, other));
}

int
gemwright_game_is_exit (const GemwrightGame *game, int cell)
{
  int place = gw_resolved_cell (game->plan->level, cell);
  return place != GW_NO_CELL && game->plan->has_items && gw_cells_has (&game->plan->exits, place);
}

int
gemwright_game_objective_count (const GemwrightGame *game)
{
  return game->plan->level->n_objectives;
}

static const GwObjective *
objective_at (const GemwrightGame *game, int index)
{
  return index >= 0 && index < game->plan->level->n_objectives ? &game->plan->level->objectives[index] : NULL;
}

const char *
gemwright_game_objective_type (const GemwrightGame *game, int index)
{
  const GwObjective *objective = objective_at (game, index);
  return objective ? gw_objective_words[objective->type] : "";
}

const char *
gemwright_game_objective_target (const GemwrightGame *game, int index)
{
  const GwObjective *objective = objective_at (game, index);
  return objective ? gw_target_word (&game->plan->catalog, objective->target) : "";
}

const char *
gemwright_game_objective_special (const GemwrightGame *game, int index, int which)
{
  return objective_at (game, index) && (which == 0 || which == 1) ? objective_at (game, index)->pair[which] : "";
}

int
gemwright_game_objective_tier (const GemwrightGame *game, int index)
{
  return objective_at (game, index) ? objective_at (game, index)->tier : 0;
}

int
gemwright_game_objective_remaining (const GemwrightGame *game, int index)
{
  return objective_at (game, index) ? gw_game_remaining (&game->game, index) : 0;
}

int
gemwright_game_objective_to_go (const GemwrightGame *game, int index)
{
  return objective_at (game, index) ? gw_game_to_go (&game->game, index) : 0;
}

const char *
gemwright_game_status (const GemwrightGame *game)
{
  return gw_status_words[game->game.status];
}

int64_t
gemwright_game_score (const GemwrightGame *game)
{
  return game->game.score;
}

int
gemwright_game_stars (const GemwrightGame *game)
{
  return gw_game_stars (&game->game);
}

int
gemwright_game_moves_made (const GemwrightGame *game)
{
  return game->game.moves;
}

int
gemwright_game_budget_left (const GemwrightGame *game)
{
  return gw_game_budget_left (&game->game);
}

int
gemwright_game_milliseconds_left (const GemwrightGame *game)
{
  const GwBudget *budget = &game->plan->level->budget;
  int left = (budget->amount + game->game.bonus) * 1000 - game->game.clock_ms;
  return budget->unit != GW_BUDGET_SECONDS ? -1 : left > 0 ? left : 0;
}

const char *
gemwright_game_legal_moves (GemwrightGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  int count = gw_game_list_moves (&game->game, moves);
  char *end = game->moves = gw_resize (game->moves, (size_t) count * GW_MOVE_NAME_SIZE + 1);
  *end = '\0';
  for (int i = 0; i < count; i++) {
    if (i > 0)
      *end++ = ' ';
    end += strlen (gw_move_name (moves[i], end));
  }
  return game->moves;
}

const char *
gemwright_game_forced_move (GemwrightGame *game)
{
  return gw_game_forced_step (&game->game) ? gemwright_game_legal_moves (game) : "";
}

const char *
gemwright_game_forced_text (const GemwrightGame *game)
{
  return gw_game_forced_step (&game->game) ? gw_game_forced_step (&game->game)->text : "";
}

const char *
gemwright_game_waiting (GemwrightGame *game, const char *direction, int cell)
{
  int way = direction ? gw_word_find (gw_direction_words, direction) : -1,
      head = gw_resolved_cell (game->plan->level, cell);
  if (way < 0 || head == GW_NO_CELL || !game->plan->tilted[way]
      || !gw_cells_has (&game->plan->tilted[way]->flow.heads, head))
    return "";
  return gw_api_token (game, GW_LAYER_PIECES, gw_game_waiting (&game->game, way, head));
}

int
gemwright_game_cell_id (const GemwrightGame *game, int cell)
{
  int place = gw_resolved_cell (game->plan->level, cell);
  return place != GW_NO_CELL && gw_level_has (game->plan->level, GW_HAS_CHAINS) ? game->game.ids[place] : 0;
}

int
gemwright_game_play (GemwrightGame *game, const char *move, int think_ms)
{
  GwMove parsed;
  return move && gw_move_parse (move, &parsed)
         && gw_game_play_after (&game->game, parsed, think_ms < GW_MAX_THINK_MS ? think_ms : GW_MAX_THINK_MS,
                                &game->script);
}

static GwThing
preview (const GemwrightGame *game, int cell, GwCells *cells)
{
  int place = gw_resolved_cell (game->plan->level, cell);
  *cells = GW_NO_CELLS;
  if (place == GW_NO_CELL || !gw_game_is_legal (&game->game, gw_move_tap (place)))
    return GW_NOTHING;
  *cells = gw_cells_of (place);
  return game->plan->rules->preview ? game->plan->rules->preview (&game->game, gw_move_tap (place), cells) : GW_NOTHING;
}

int
gemwright_game_tap_takes (const GemwrightGame *game, int cell, int other)
{
  GwCells cells;
  int place = gw_resolved_cell (game->plan->level, other);
  preview (game, cell, &cells);
  return place != GW_NO_CELL && gw_cells_has (&cells, place);
}

const char *
gemwright_game_tap_earns (GemwrightGame *game, int cell)
{
  GwCells cells;
  return gw_api_token (game, GW_LAYER_PIECES, preview (game, cell, &cells));
}

void
gemwright_game_time_out (GemwrightGame *game)
{
  gw_game_time_out (&game->game);
}
