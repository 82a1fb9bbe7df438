#include <stdlib.h>
#include <string.h>

#include "api/handles.h"
#include "base/memory.h"
#include "engine/ruleset.h"
#include "engine/things.h"
#include "foresight/appraisal.h"
#include "model/words.h"
#include "rulesets/registry.h"

GemwrightGame *
gw_api_game_prepare (const GemwrightLevels *levels, int index)
{
  const GwStoredLevel *stored = gw_api_level (levels, index);
  GwResolvedLevel *resolved = gw_resolved_level_read (stored->source);
  GemwrightGame *game = gw_alloc_zeroed (sizeof *game);
  game->plan = gw_plan_new (resolved->level, &resolved->catalog);
  gw_resolved_level_free (resolved);

  game->shared = gw_alloc_zeroed (sizeof *game->shared);
  game->shared->users = 1;
  game->shared->index = index;
  memcpy (game->shared->hash, stored->hash, sizeof stored->hash);
  gw_catalog_lenient (&game->shared->lenient, &game->plan->catalog);
  return game;
}

void
gw_api_game_begin (GemwrightGame *game, GwSeeds seeds)
{
  game->playthrough = gw_playthrough_new (seeds);
  gw_cells_foreach (cell, game->plan->flow.floor)
    if (gw_game_at (&game->game, GW_LAYER_PIECES, cell) != GW_NOTHING)
      game->pieces.now[cell] = ++game->last_piece;
}

GemwrightGame *
gemwright_game_new (const GemwrightLevels *levels, int index, uint32_t seed)
{
  if (gw_api_level (levels, index) == NULL)
    return NULL;
  GwSeeds seeds;
  GemwrightGame *game = gw_api_game_prepare (levels, index);
  if (gw_attempt_start (&game->game, game->plan, game->plan->level->seed, seed, &seeds) != GW_DEAL_OK) {
    gemwright_game_free (game);
    return NULL;
  }
  gw_api_game_begin (game, seeds);
  return game;
}

GemwrightGame *
gemwright_game_copy (const GemwrightGame *game)
{
  if (game == NULL)
    return NULL;
  GemwrightGame *copy = gw_duplicate (game, sizeof *game);
  __atomic_add_fetch (&game->shared->users, 1, __ATOMIC_RELAXED);
  copy->playthrough = gw_playthrough_copy (game->playthrough);
  copy->standings = gw_duplicate (game->standings, game->playthrough->n_moves * sizeof *game->standings);
  copy->script.events = gw_duplicate (game->script.events, game->script.length * sizeof (GwEvent));
  copy->script.capacity = game->script.length;
  copy->facts = gw_duplicate (game->facts, game->script.length * sizeof *game->facts);
  copy->answer = NULL;
  return copy;
}

void
gemwright_game_free (GemwrightGame *game)
{
  if (game == NULL)
    return;
  /* Copies may be on other threads. */
  if (__atomic_sub_fetch (&game->shared->users, 1, __ATOMIC_ACQ_REL) == 0) {
    gw_plan_free (game->plan);
    free (game->shared);
  }
  gw_playthrough_free (game->playthrough);
  gw_script_clear (&game->script);
  free (game->standings);
  free (game->facts);
  free (game->answer);
  free (game);
}

int
gemwright_game_level (const GemwrightGame *game)
{
  return game ? game->shared->index : -1;
}

uint32_t
gemwright_game_seed (const GemwrightGame *game)
{
  return game ? game->playthrough->seeds.draws : 0;
}

int
gemwright_game_width (const GemwrightGame *game)
{
  return game ? game->plan->level->width : 0;
}

int
gemwright_game_height (const GemwrightGame *game)
{
  return game ? game->plan->level->height : 0;
}

const char *
gemwright_game_cell (GemwrightGame *game, const char *layer, int cell)
{
  if (game == NULL)
    return "";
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
  if (game == NULL)
    return 0;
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
  if (game == NULL)
    return -1;
  const GwLevel *level = game->plan->level;
  int to = gw_level_portal_to (level, gw_resolved_cell (level, cell));
  return to == GW_NO_CELL ? -1 : gw_resolved_index (level, to);
}

int
gemwright_game_conveyor (const GemwrightGame *game, int cell)
{
  if (game == NULL)
    return -1;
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
  if (game == NULL)
    return 0;
  const GwLevel *level = game->plan->level;
  return gw_edges_has (&level->fences, gw_resolved_cell (level, cell), gw_resolved_cell (level, other));
}

int
gemwright_game_is_exit (const GemwrightGame *game, int cell)
{
  if (game == NULL)
    return 0;
  int place = gw_resolved_cell (game->plan->level, cell);
  return place != GW_NO_CELL && game->plan->has_items && gw_cells_has (&game->plan->exits, place);
}

int
gemwright_game_is_spawner (const GemwrightGame *game, int cell)
{
  int place = game ? gw_resolved_cell (game->plan->level, cell) : GW_NO_CELL;
  return place != GW_NO_CELL && gw_level_has (game->plan->level, GW_HAS_SPAWNERS)
         && gw_cells_has (&game->plan->spawner_cells, place);
}

int
gemwright_game_objective_count (const GemwrightGame *game)
{
  return game ? game->plan->level->n_objectives : 0;
}

static const GwObjective *
objective_at (const GemwrightGame *game, int index)
{
  return game && index >= 0 && index < game->plan->level->n_objectives ? &game->plan->level->objectives[index] : NULL;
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
  return game ? gw_status_words[game->game.status] : "";
}

int64_t
gemwright_game_score (const GemwrightGame *game)
{
  return game ? game->game.score : 0;
}

int
gemwright_game_stars (const GemwrightGame *game)
{
  return game ? gw_game_stars (&game->game) : 0;
}

int64_t
gemwright_game_final_score (const GemwrightGame *game)
{
  return game ? gw_game_final_score (&game->game) : 0;
}

const char *
gemwright_game_stars_by (const GemwrightGame *game)
{
  return game ? gw_stars_words[game->plan->level->stars.by] : "";
}

int
gemwright_game_star_threshold (const GemwrightGame *game, int star)
{
  return game && star >= 0 && star < game->plan->level->stars.n_thresholds ? game->plan->level->stars.at[star] : -1;
}

int
gemwright_game_moves_made (const GemwrightGame *game)
{
  return game ? game->game.moves : 0;
}

int
gemwright_game_budget_left (const GemwrightGame *game)
{
  return game ? gw_game_budget_left (&game->game) : 0;
}

int
gemwright_game_milliseconds_left (const GemwrightGame *game)
{
  if (game == NULL)
    return -1;
  const GwBudget *budget = &game->plan->level->budget;
  int left = (budget->amount + game->game.bonus) * 1000 - game->game.clock_ms;
  return budget->unit != GW_BUDGET_SECONDS ? -1 : left > 0 ? left : 0;
}

const char *
gemwright_game_legal_moves (GemwrightGame *game)
{
  if (game == NULL)
    return "";
  GwMove moves[GW_MAX_MOVES];
  int count = gw_game_list_moves (&game->game, moves);
  char *end = game->answer = gw_resize (game->answer, (size_t) count * GW_MOVE_NAME_SIZE + 1);
  *end = '\0';
  for (int i = 0; i < count; i++) {
    if (i > 0)
      *end++ = ' ';
    end += strlen (gw_move_name (moves[i], end));
  }
  return game->answer;
}

const char *
gemwright_game_hint (GemwrightGame *game)
{
  if (game == NULL || game->game.status != GW_PLAYING || gw_game_forced_step (&game->game))
    return gemwright_game_forced_move (game);

  GwMove moves[GW_MAX_MOVES];
  int worths[GW_MAX_MOVES], best = 0;
  GwAppraisal *appraisal = gw_alloc_zeroed (sizeof *appraisal);
  gw_appraisal_init (appraisal, game->plan);
  int count = game->plan->rules->rate_moves (&game->game, appraisal, moves, worths);
  free (appraisal);
  for (int i = 1; i < count; i++)
    best = worths[i] > worths[best] ? i : best;
  return count > 0 ? gw_move_name (moves[best], game->token) : "";
}

const char *
gemwright_game_forced_move (GemwrightGame *game)
{
  return game && gw_game_forced_step (&game->game) ? gemwright_game_legal_moves (game) : "";
}

const char *
gemwright_game_forced_text (const GemwrightGame *game)
{
  return game && gw_game_forced_step (&game->game) ? gw_game_forced_step (&game->game)->text : "";
}

const char *
gemwright_game_waiting (GemwrightGame *game, const char *direction, int cell)
{
  if (game == NULL)
    return "";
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
  if (game == NULL)
    return 0;
  int place = gw_resolved_cell (game->plan->level, cell);
  return place != GW_NO_CELL && gw_level_has (game->plan->level, GW_HAS_CHAINS) ? game->game.ids[place] : 0;
}

int
gemwright_game_cell_piece (const GemwrightGame *game, int cell)
{
  int place = game ? gw_resolved_cell (game->plan->level, cell) : GW_NO_CELL;
  return place != GW_NO_CELL ? (int) game->pieces.now[place] : 0;
}

static bool
read_legal_move (const GemwrightGame *game, const char *text, GwMove *move)
{
  return game && text && gw_move_parse (text, move) && gw_game_is_legal (&game->game, *move);
}

int
gemwright_game_can_play (const GemwrightGame *game, const char *move)
{
  GwMove parsed;
  return read_legal_move (game, move, &parsed);
}

int
gemwright_game_play (GemwrightGame *game, const char *move, int think_ms)
{
  GwMove parsed;
  if (!read_legal_move (game, move, &parsed))
    return 0;
  if (think_ms < 0 || game->plan->level->budget.unit != GW_BUDGET_SECONDS)
    think_ms = GW_USUAL_THINK;
  think_ms = think_ms < GW_MAX_THINK_MS ? think_ms : GW_MAX_THINK_MS;

  GwFollower *follower = gw_alloc_zeroed (sizeof *follower);
  gw_game_view (&game->game, &follower->board);
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    follower->to_go[i] = gw_game_to_go (&game->game, i);
  gw_game_play_after (&game->game, parsed, think_ms, &game->script);
  gw_api_follow_script (game, follower);
  free (follower);

  /* Only more time can follow a time-out, and that move implies it. */
  game->playthrough->timed_out = false;
  gw_playthrough_add (game->playthrough, parsed, think_ms);
  game->standings = gw_resize (game->standings, game->playthrough->n_moves * sizeof *game->standings);
  game->standings[game->playthrough->n_moves - 1] = (GwStanding){ game->game.score, game->game.status };
  return 1;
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
  if (game == NULL)
    return 0;
  GwCells cells;
  int place = gw_resolved_cell (game->plan->level, other);
  preview (game, cell, &cells);
  return place != GW_NO_CELL && gw_cells_has (&cells, place);
}

const char *
gemwright_game_tap_earns (GemwrightGame *game, int cell)
{
  if (game == NULL)
    return "";
  GwCells cells;
  return gw_api_token (game, GW_LAYER_PIECES, preview (game, cell, &cells));
}

void
gemwright_game_time_out (GemwrightGame *game)
{
  if (game == NULL || game->game.status != GW_PLAYING)
    return;
  gw_game_time_out (&game->game);
  game->playthrough->timed_out = game->game.status != GW_PLAYING;
}
