#include <glib/gi18n.h>

#include "finding/loss.h"
#include "finding/phrase.h"
#include "formats/levels/game.h"
#include "formats/levels/grid.h"
#include "model/words.h"
#include "resolved/event-words.h"

static void
write_state (GwTerminal *terminal, const GwGame *game)
{
  const GwPlan *plan = game->plan;
  GwBoard board;
  gw_game_view (game, &board);
  GwGrid grids[GW_N_LAYERS];
  int count = 0;
  gw_thing_layers_foreach (layer) {
    grids[count] = (GwGrid){ gw_layer_words[layer], plan->level, &plan->catalog, layer, board.layers[layer] };
    count += layer == GW_LAYER_PIECES || gw_grid_is_used (&grids[count]);
  }
  if (count == 1)
    grids[0].title = NULL;
  gw_write_grids (terminal, grids, count);

  for (int i = 0; i < plan->level->n_objectives; i++) {
    g_autofree char *objective = gw_phrase_level_objective (plan->level, &plan->catalog, &plan->level->objectives[i]);
    int remaining = gw_game_to_go (game, i);
    if (remaining > 0)
      gw_terminal_line (terminal, GW_STYLE_PLAIN, ngettext ("  %s: %d to go", "  %s: %d to go", remaining), objective,
                        remaining);
    else
      gw_terminal_line (terminal, GW_STYLE_GOOD, _ ("  %s: done"), objective);
  }
  gw_terminal_newline (terminal);
}

static void
write_conveyors (GwTerminal *terminal, const GwLevel *level)
{
  for (int i = 0; i < level->n_conveyors; i++) {
    const GwPath *path = &level->conveyors[i].path;
    g_autoptr (GString) cells = g_string_new (NULL);
    char name[GW_CELL_NAME_SIZE];
    for (int j = 0; j < path->length; j++)
      g_string_append_printf (cells, "%s%s", j > 0 ? " " : "", gw_cell_name (path->cells[j], name));
    gw_terminal_line (terminal, GW_STYLE_PLAIN, _ ("  a conveyor runs through %s"), cells->str);
  }
}

/* One line for the events from this one on that are the same deed of one rule. Returns the last of them. */
static const GwEvent *
write_deed (GwTerminal *terminal, const GwPlan *plan, const GwEvent *first, const GwEvent *end)
{
  gboolean aims = first->type == GW_EVENT_AIM;
  int source = aims ? first->cell : first->to, target = gw_event_target (first);
  const GwEvent *event = first;
  GwCells cells = GW_NO_CELLS;
  for (; event < end && event->type == first->type && gw_event_target (event) == target
         && (aims ? event->cell : event->to) == source;
       event++)
    gw_cells_add (&cells, aims ? event->to : event->cell);

  char name[GW_CELL_NAME_SIZE];
  g_autofree char *places = gw_phrase_cells (&cells),
                  *what = gw_phrase_level_target (plan->level, &plan->catalog, target);
  /* Translators: a cell, the name of a color, special or obstacle, and some cells. */
  const char *puts = _ ("  a rule at %s puts %s on %s");
  /* Translators: a cell, the name of an obstacle, and some cells. */
  const char *hits = _ ("  a rule at %s, of %s, hits %s");
  gw_terminal_line (terminal, GW_STYLE_PLAIN, aims ? hits : puts, gw_cell_name (source, name), what, places);
  return event - 1;
}

/* What the boards alone would leave a riddle. */
static void
write_rules (GwTerminal *terminal, const GwPlan *plan, const GwScript *script)
{
  char name[GW_CELL_NAME_SIZE];
  const GwEvent *end = script->events + script->length;
  for (const GwEvent *event = script->events; event < end; event++) {
    if (event->type == GW_EVENT_AIM || (event->type == GW_EVENT_PUT && event[-1].type != GW_EVENT_SPAWN)) {
      event = write_deed (terminal, plan, event, end);
    } else if (event->type == GW_EVENT_COLLECT) {
      g_autofree char *what = gw_phrase_level_target (plan->level, &plan->catalog, gw_event_target (event));
      /* Translators: a cell, a count, and the name of a color, special or obstacle. */
      gw_terminal_line (terminal, GW_STYLE_PLAIN, _ ("  a rule at %s collects %d %s"), gw_cell_name (event->cell, name),
                        event->id, what);
    }
  }
}

static void
write_turn (GwTerminal *terminal, GwGame *game, GwPlayedMove played, GwScript *script)
{
  char name[GW_MOVE_NAME_SIZE];
  int beats = -game->beats, cleared = -game->cleared, bonus = -game->bonus;
  gint64 gained = -game->score;
  gw_game_play_after (game, played.move, played.think_ms, script);
  beats += game->beats;
  cleared += game->cleared;
  gained += game->score;
  bonus += game->bonus;

  if (gw_move_is_booster (played.move))
    gw_terminal_line (terminal, GW_STYLE_STRONG, _ ("Booster: %s"), gw_move_name (played.move, name));
  else
    gw_terminal_line (terminal, GW_STYLE_STRONG, _ ("Move %d: %s"), game->moves, gw_move_name (played.move, name));
  if (beats > 0 || !gw_move_is_booster (played.move))
    gw_terminal_line (
        terminal, GW_STYLE_PLAIN,
        ngettext ("  %d beat, %d cleared, score %lld (+%lld)", "  %d beats, %d cleared, score %lld (+%lld)", beats),
        beats, cleared, (long long) game->score, (long long) gained);
  write_rules (terminal, game->plan, script);
  if (bonus != 0 && played.move.kind != GW_MOVE_MORE)
    gw_terminal_line (terminal, GW_STYLE_PLAIN, _ ("  rules change the budget by %+d"), bonus);
  gboolean shuffled = FALSE;
  for (const GwEvent *event = script->events; event < script->events + script->length; event++) {
    if (event->type == GW_EVENT_SPREAD)
      gw_terminal_line (terminal, GW_STYLE_PLAIN, _ ("  %s spreads to %s"),
                        gw_phrase_target (&game->plan->catalog, GW_TARGET_OBSTACLE + gw_thing_kind (event->thing)),
                        gw_cell_name (event->cell, name));
    shuffled |= event->type == GW_EVENT_SHUFFLE || event->type == GW_EVENT_RECOLOR;
  }
  if (shuffled && played.move.kind != GW_MOVE_SHUFFLE)
    gw_terminal_line (terminal, GW_STYLE_WARNING, "%s", _ ("  no move was left, so the board was shuffled"));
  write_state (terminal, game);
}

static void
write_outcome (GwTerminal *terminal, const GwGame *game)
{
  int moves = game->moves;
  long long score = game->score;
  g_autofree char *cause = gw_phrase_loss (game);
  switch (game->status) {
  case GW_PLAYING: {
    GwMove legal[GW_MAX_MOVES];
    g_autofree char *list = gw_phrase_moves (legal, gw_game_list_moves (game, legal));
    gw_terminal_line (terminal, GW_STYLE_STRONG, "%s", _ ("Legal moves:"));
    gw_terminal_paragraph (terminal, 2, list);
    break;
  }
  case GW_WON:
    gw_terminal_line (
        terminal, GW_STYLE_GOOD,
        ngettext ("Won in %d move, with a score of %lld.", "Won in %d moves, with a score of %lld.", moves), moves,
        score);
    break;
  case GW_LOST:
    if (cause)
      gw_terminal_line (terminal, GW_STYLE_ERROR, "%s", cause);
    gw_terminal_line (
        terminal, GW_STYLE_ERROR,
        ngettext ("Lost after %d move, with a score of %lld.", "Lost after %d moves, with a score of %lld.", moves),
        moves, score);
    break;
  case GW_STUCK:
    gw_terminal_line (terminal, GW_STYLE_ERROR, "%s", _ ("Stuck: no move is left."));
    break;
  case GW_RUNAWAY:
    gw_terminal_line (terminal, GW_STYLE_ERROR, "%s", _ ("Runaway: the last cascade would not end."));
    break;
  }
}

void
gw_write_game (GwTerminal *terminal, const GwRecord *record)
{
  g_autofree GwGame *game = g_memdup2 (record->opening, sizeof *game);
  const GwLevel *level = game->plan->level;
  g_autofree char *budget = gw_phrase_level_budget (level->budget);
  const char *name = level->name ? level->name : level->id;
  if (record->bot)
    gw_terminal_line (terminal, GW_STYLE_STRONG, _ ("%s: %s, played by the %s bot"), name, budget, record->bot);
  else
    gw_terminal_line (terminal, GW_STYLE_STRONG, "%s: %s", name, budget);
  write_conveyors (terminal, level);
  write_state (terminal, game);

  GwScript script = { 0 };
  for (int i = 0; i < record->playthrough->n_moves; i++)
    write_turn (terminal, game, record->playthrough->moves[i], &script);
  if (record->playthrough->timed_out)
    gw_game_time_out (game);
  gw_script_clear (&script);
  if (!record->refused)
    write_outcome (terminal, game);
}
