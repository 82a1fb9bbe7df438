#include "editor/model/play/play-progress.h"

#include <glib/gi18n.h>

#include "bots/bot.h"
#include "editor/model/play/play-track.h"
#include "finding/loss.h"
#include "finding/phrase.h"
#include "resolved/event-words.h"

enum {
  MOST_EXTRA_MOVES = 50,
  MORE_MOVES = 5,
  MORE_SECONDS = 15
};

static gboolean
is_timed (const GwGame *game)
{
  return game->plan->level->budget.unit == GW_BUDGET_SECONDS;
}

GwPlayProgress
gw_play_progress_of (const GwGame *game)
{
  GwPlayProgress progress = { .budget_left = gw_game_budget_left (game), .bonus = game->bonus, .score = game->score };
  for (int i = 0; i < game->plan->level->n_objectives; i++)
    progress.remaining[i] = gw_game_to_go (game, i);
  return progress;
}

/* Whether it is the one event by which an obstacle takes a hit, which scores and yields. A thing that nothing hits can
 * still be broken. `board` is as it stood before. */
static gboolean
is_hit (const GwCatalog *catalog, const GwEvent *event, const GwBoard *board)
{
  GwThing was = board->layers[event->layer][event->cell];
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (was)];
  if (event->type != GW_EVENT_HIT || gw_thing_weakness (kind, was).causes == 0)
    return FALSE;
  if (event->collects || ((was ^ event->thing) & GW_KIND_BITS) != 0)
    return event->collects;
  guint8 parts[GW_N_CELLS];
  gw_find_parts (catalog, board->layers[event->layer], parts);
  return parts[event->cell] == 0 || kind->hits_by_cell;
}

/* Follows a script, to say about how many points each event brings. */
typedef struct {
  int beat; /* in its cascade */
  gboolean in_beat, has_hit;
  gboolean by_rules; /* what is cleared or broken from now on scores nothing */
} Scorer;

static double
score_event (Scorer *scorer, const GwPlan *plan, const GwEvent *event, const GwBoard *board)
{
  GwEventType type = event->type;
  if (type == GW_EVENT_BEAT)
    *scorer = (Scorer){ scorer->beat + 1, TRUE };
  else if (!scorer->in_beat)
    scorer->beat = 0;
  scorer->in_beat = scorer->in_beat && type != GW_EVENT_SETTLED;
  scorer->by_rules |= type == GW_EVENT_PUT || type == GW_EVENT_CHANGE || type == GW_EVENT_AIM
                      || type == GW_EVENT_COLLECT || type == GW_EVENT_SHIFT
                      || (type == GW_EVENT_CLEAR && scorer->has_hit);
  scorer->has_hit |= type == GW_EVENT_HIT;

  const GwOptions *options = &plan->level->options;
  double factor = scorer->by_rules ? 0 : scorer->beat;
  return type == GW_EVENT_CLEAR                  ? factor * options->scoring.piece
         : is_hit (&plan->catalog, event, board) ? factor * options->scoring.hit
         : type == GW_EVENT_LEAVE                ? options->scoring.item
                                                 : 0;
}

/* `board` is as it stood before the event. */
static int
count_for (const GwPlan *plan, const GwObjective *objective, const GwEvent *event, const GwBoard *board)
{
  GwThing was = board->layers[event->layer][event->cell];
  /* A move has at most one combination, and that is the first to fire. The caller keeps the count to the engine's. */
  if (objective->type == GW_COMBINE)
    return event->type == GW_EVENT_FIRE;
  if (event->type == GW_EVENT_CLEAR && gw_thing_special (was) != GW_PLAIN && was & GW_FLAG_LIT)
    return 0;
  if (objective->type == GW_ORDER)
    return event->type == GW_EVENT_LEAVE && gw_thing_is_target (event->thing, objective->target)
           && gw_thing_hits (event->thing) == objective->tier;
  if (event->type == GW_EVENT_COLLECT)
    return gw_event_target (event) == objective->target ? event->id : 0;
  if (objective->type == GW_TRANSPORT)
    return event->type == GW_EVENT_LEAVE && event->thing == gw_objective_item (objective);
  if (event->type == GW_EVENT_HIT && objective->target >= GW_TARGET_OBSTACLE
      && plan->yields[gw_thing_kind (was)] == objective->target - GW_TARGET_OBSTACLE)
    return is_hit (&plan->catalog, event, board);
  return (event->type == GW_EVENT_CLEAR || event->collects) && gw_thing_is_target (was, objective->target);
}

/* What `clear` and `cover` still need is read off the board, since rules put things there as well as take them. */
static int
count_on_board (const GwPlan *plan, const GwObjective *objective, const GwBoard *board)
{
  int cells = 0, things = 0;
  gw_home_layers_foreach (layer, gw_target_layer (&plan->catalog, objective->target)) {
    guint8 parts[GW_N_CELLS];
    gw_find_parts (&plan->catalog, board->layers[layer], parts);
    gw_cells_foreach (cell, plan->flow.floor) {
      cells += gw_thing_is_target (board->layers[layer][cell], objective->target);
      things += gw_thing_is_target (board->layers[layer][cell], objective->target) && parts[cell] == 0;
    }
  }
  return objective->type == GW_COVER ? gw_cells_count (plan->flow.floor) - cells : things;
}

GwPlayProgress
gw_play_progress_between (const GwGame *before, const GwGame *after, const GwScript *script, int shown)
{
  if (shown >= script->length)
    return gw_play_progress_of (after);

  const GwLevel *level = before->plan->level;
  GwPlayProgress progress = gw_play_progress_of (before);
  GwBoard board, board_shown;
  gw_game_view (before, &board);
  board_shown = board;
  Scorer scorer = { 0 };
  double worth_shown = 0, worth = 0;
  for (int i = 0; i < script->length; i++) {
    const GwEvent *event = &script->events[i];
    worth += score_event (&scorer, before->plan, event, &board);
    for (int j = 0; j < level->n_objectives && i < shown; j++)
      if (level->objectives[j].type != GW_SCORE)
        progress.remaining[j] -= count_for (before->plan, &level->objectives[j], event, &board);
    gw_event_apply (event, &board);
    if (i == shown - 1) {
      worth_shown = worth;
      board_shown = board;
    }
  }

  gint64 gained = worth > 0 ? (gint64) ((double) (after->score - before->score) * worth_shown / worth) : 0;
  progress.score += gained;
  progress.budget_left = gw_game_budget_left (after);
  if (after->bonus != before->bonus)
    progress.budget_left = gw_game_budget_left (before) - (is_timed (before) ? 0 : after->moves - before->moves);
  for (int j = 0; j < level->n_objectives; j++) {
    const GwObjective *objective = &level->objectives[j];
    if (objective->type == GW_CLEAR || objective->type == GW_COVER)
      progress.remaining[j] = count_on_board (before->plan, objective, &board_shown);
    else
      progress.remaining[j]
          = MAX (progress.remaining[j] - (objective->type == GW_SCORE ? gained : 0), gw_game_to_go (after, j));
  }
  return progress;
}

gint64
gw_play_progress_star_value (const GwPlayProgress *progress, const GwLevel *level)
{
  return level->stars.by == GW_STARS_BY_SCORE ? progress->score : progress->budget_left;
}

const char *
gw_verdict_title (const GwGame *game)
{
  if (game->status == GW_WON)
    return _ ("Level Complete");
  if (game->status == GW_LOST && game->blown)
    return gw_loss_find_countdown (game, NULL) != GW_NO_CELL ? _ ("A Countdown Ran Out") : _ ("Lost by a Rule");
  if (game->status == GW_STUCK)
    return gw_level_has (game->plan->level, GW_HAS_SHUFFLES) ? _ ("No Move to Make") : _ ("No Room Left");
  if (game->status == GW_RUNAWAY)
    return _ ("Endless Cascade");
  return is_timed (game) ? _ ("Out of Time") : _ ("Out of Moves");
}

char *
gw_verdict_shortfall (const GwGame *game, int objective)
{
  const GwObjective *wanted = &game->plan->level->objectives[objective];
  int missing = gw_game_to_go (game, objective);
  if (missing == 0)
    return NULL;
  if (wanted->type == GW_SCORE)
    return g_strdup_printf (ngettext ("%'d point short", "%'d points short", missing), missing);
  if (wanted->type == GW_TRANSPORT)
    return g_strdup_printf (ngettext ("%d more item to deliver", "%d more items to deliver", missing), missing);
  if (wanted->type == GW_COMBINE)
    return g_strdup_printf (ngettext ("%d more combination to make", "%d more combinations to make", missing), missing);
  if (wanted->type == GW_COVER)
    /* Translators: a count, and the name of an obstacle. */
    return g_strdup_printf (ngettext ("%d more cell to cover with %s", "%d more cells to cover with %s", missing),
                            missing, gw_phrase_target (&game->plan->catalog, wanted->target));
  if (wanted->target == GW_NO_TARGET || wanted->type == GW_ORDER)
    return g_strdup_printf (ngettext ("%d more to go", "%d more to go", missing), missing);

  /* Translators: a count, and the name of a color, special or obstacle. */
  const char *collect = ngettext ("%d more %s to collect", "%d more %s to collect", missing);
  /* Translators: a count, and the name of an obstacle. */
  const char *clear = ngettext ("%d more %s to clear", "%d more %s to clear", missing);
  g_autofree char *target = gw_phrase_level_target (game->plan->level, &game->plan->catalog, wanted->target);
  return g_strdup_printf (wanted->type == GW_CLEAR ? clear : collect, missing, target);
}

gboolean
gw_verdict_more (const GwGame *game, GwMove *move)
{
  *move = (GwMove){ .kind = GW_MOVE_MORE, .amount = is_timed (game) ? MORE_SECONDS : MORE_MOVES };
  GwGame trial = *game;
  /* A countdown may be about to run out as well, or the board may have no move. */
  return game->status == GW_LOST && gw_game_play (&trial, *move, NULL) && trial.status == GW_PLAYING;
}

static void
describe_win (GString *text, const GwGame *game)
{
  const GwLevel *level = game->plan->level;
  int left = gw_game_budget_left (game), stars = gw_game_stars (game);
  g_autofree char *spare = gw_phrase_budget ((GwBudget){ level->budget.unit, left });
  if (left > 0)
    /* Translators: "3 moves" or "12 seconds". */
    g_string_append_printf (text, _ ("Won with %s to spare."), spare);
  else
    g_string_append (text, _ ("Won with nothing to spare."));
  if (stars == level->stars.n_thresholds)
    return;

  int missing = (int) (level->stars.at[stars] - gw_game_star_value (game));
  g_autofree char *needed = level->stars.by == GW_STARS_BY_SCORE
                                ? g_strdup_printf (ngettext ("%'d point", "%'d points", missing), missing)
                                : gw_phrase_budget ((GwBudget){ level->budget.unit, missing });
  g_string_append_c (text, '\n');
  /* Translators: "400 points", "3 moves" or "12 seconds". */
  g_string_append_printf (text, _ ("Short of the next star by %s."), needed);
}

/* The moves in which the greedy bot wins from where a lost game ended, or 0. */
static int
count_extra_moves (const GwGame *lost)
{
  g_autoptr (GwBot) bot = gw_bot_new (GW_BOT_GREEDY, lost->plan);
  GwGame game = *lost;
  gw_game_extend (&game, lost->budget + MOST_EXTRA_MOVES, NULL);
  while (game.status == GW_PLAYING && !gw_game_objectives_met (&game))
    gw_game_play (&game, gw_bot_choose (bot, &game), NULL);
  return gw_game_objectives_met (&game) ? game.moves - lost->moves : 0;
}

char *
gw_verdict_details (const GwGame *game)
{
  g_autofree char *cause = gw_phrase_loss (game);
  GString *text = g_string_new (cause);
  int extra = game->status == GW_LOST && !is_timed (game) && cause == NULL ? count_extra_moves (game) : 0;
  gboolean early = game->status != GW_LOST || (cause != NULL && gw_game_budget_left (game) > 0);
  if (cause != NULL && early)
    g_string_append_c (text, '\n');
  if (game->plan->unbudgeted) {
    g_string_append_printf (text, ngettext ("The game lasted %d move.", "The game lasted %d moves.", game->moves),
                            game->moves);
  } else if (game->status == GW_WON) {
    describe_win (text, game);
  } else if (extra > 0) {
    g_string_append_printf (
        text, ngettext ("From here a bot wins in %d more move.", "From here a bot wins in %d more moves.", extra),
        extra);
  } else if (early) {
    g_autofree char *left = gw_phrase_budget ((GwBudget){ game->plan->level->budget.unit, gw_game_budget_left (game) });
    /* Translators: "3 moves" or "12 seconds". */
    g_string_append_printf (text, _ ("The game ended with %s left."), left);
  }
  return g_string_free (text, FALSE);
}
