#include "editor/model/state/tutorial.h"

#include <glib/gi18n.h>

#include "check/checks.h"
#include "engine/attempt.h"
#include "engine/spawn.h"
#include "rulesets/registry.h"

typedef struct {
  const GwDocument *document;
  const GwPlaythrough *record;
  GwGame opening;
  int count;                /* of moves */
  GwCells first_match;      /* the cells that the first move shifts and matches */
  int supplied[GW_N_CELLS]; /* by each spawner, before the last move */
} Recording;

/* What follows a blast or the first beat is no part of the match. */
static void
note_first_match (Recording *recording, const GwScript *script)
{
  for (const GwEvent *event = script->events; event < script->events + script->length; event++) {
    if (event->type == GW_EVENT_FIRE || event->type == GW_EVENT_SETTLED)
      return;
    if (event->type == GW_EVENT_SWAP || event->type == GW_EVENT_SHIFT)
      recording->first_match |= gw_cells_of (event->cell) | gw_cells_of (event->to);
    else if (event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_MAKE)
      gw_cells_add (&recording->first_match, event->cell);
  }
}

static void
replay (Recording *recording)
{
  GwGame game;
  GwScript script = { 0 };
  gw_game_copy (&game, &recording->opening);
  for (int i = 0; i < recording->count; i++) {
    gw_game_play_after (&game, recording->record->moves[i].move, recording->record->moves[i].think_ms, &script);
    if (i == 0)
      note_first_match (recording, &script);
    for (int at = 0; i + 1 < recording->count && at < script.length; at++)
      if (script.events[at].type == GW_EVENT_SPAWN || script.events[at].type == GW_EVENT_PRODUCE)
        recording->supplied[script.events[at].cell]++;
  }
  gw_script_clear (&script);
}

static GwLevel *
force_moves (const Recording *recording)
{
  GwLevel *level = gw_level_copy (recording->document->level);
  for (int i = 0; i < recording->count; i++) {
    if (i >= level->n_steps)
      level->steps[i] = (GwTutorialStep){ 0 };
    level->steps[i].move = recording->record->moves[i].move;
  }
  level->n_steps = recording->count;
  return level;
}

/* Each returns how many things it has fixed. */
static int
pin_opening (GwLevel *level, const Recording *recording, const GwCells *cells)
{
  int count = 0;
  gw_cells_foreach (cell, *cells & recording->opening.plan->flow.floor) {
    GwThing dealt = gw_game_at (&recording->opening, GW_LAYER_PIECES, cell) & ~GW_FLAG_HELD;
    count += level->layers[GW_LAYER_PIECES][cell] != dealt;
    level->layers[GW_LAYER_PIECES][cell] = dealt;
    level->layers[GW_LAYER_MARKS][cell] = gw_game_at (&recording->opening, GW_LAYER_MARKS, cell);
  }
  return count;
}

/* A queue begins where the opening left it, since a fixed opening takes nothing from it. */
static int
pin_queues (GwLevel *level, const Recording *recording, gboolean lengthen)
{
  GwGame game;
  gw_game_copy (&game, &recording->opening);
  int count = 0;
  for (int index = 0; index < game.plan->n_sources && gw_level_has (level, GW_HAS_SPAWNERS); index++) {
    const GwSource *source = &game.plan->sources[index];
    int start = game.sources[index].queue_position, drawn = lengthen ? recording->supplied[source->cell] : 0;
    int queued = source->repeat ? source->queue_length : MAX (source->queue_length - start, 0);
    int length = source->repeat ? queued : MAX (queued, drawn), made = 0;
    g_autofree GwThing *queue = g_new (GwThing, length);
    for (; made < length && gw_source_has_more (&game, index); made++) {
      GwThing next = gw_source_next (&game, index);
      GwThing listed = made < queued ? source->queue[(start + made) % source->queue_length] : GW_NOTHING;
      queue[made] = made < drawn ? next : listed;
      count += queue[made] != listed;
    }
    if (made > 0 || source->queue_length > 0)
      gw_spawner_set_queue (gw_level_ensure_spawner (level, source->cell), queue, made);
  }
  return count;
}

static gboolean
is_proved (const Recording *recording, const GwLevel *level)
{
  GwPlan *plan = gw_plan_new (level, &recording->document->settings->catalog);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  GwGame game;
  gboolean deals = gw_game_start (&game, plan, level->seed) == GW_DEAL_OK;
  if (deals)
    gw_check_tutorial (&(GwCheck){ recording->document, plan, findings }, level->seed);
  gw_plan_free (plan);
  return deals && findings->len == 0;
}

/* From the least to the most that a tutorial may need. Any piece might join a cascade, and so bear on a later move. */
typedef enum {
  PIN_MATCH,
  PIN_OPENING_AND_DROPS,
  PIN_OPENING_AND_SEED,
  PIN_SEED
} Pinning;

static gboolean
suits (const Recording *recording, Pinning pinning)
{
  GwRandomness randomness = recording->document->level->randomness;
  /* Rules that act at the deal would do so once more on a board that shows their work. */
  if (recording->opening.plan->listeners[GW_ON_DEAL])
    return pinning == PIN_SEED;
  /* In a level that is not dealt afresh, a few fixed pieces would deal all the others anew. Any tilt is legal, but
   * teaches nothing on another board. */
  if (pinning == PIN_MATCH)
    return recording->count == 1 && randomness == GW_FRESH && recording->record->moves[0].move.kind != GW_MOVE_TILT;
  /* A queue would put off all the later drops of a level without luck. */
  return pinning != PIN_OPENING_AND_DROPS || randomness != GW_FIXED;
}

/* The level with the moves, and the least that proves them. The counts say how many things it has fixed. */
static GwLevel *
pin (const Recording *recording, int *on_board, int *queued)
{
  GwCells everywhere = ~GW_NO_CELLS;
  for (Pinning pinning = PIN_MATCH;; pinning++) {
    if (!suits (recording, pinning))
      continue;
    g_autoptr (GwLevel) level = force_moves (recording);
    *on_board = *queued = 0;
    if (pinning != PIN_SEED)
      *on_board = pin_opening (level, recording, pinning == PIN_MATCH ? &recording->first_match : &everywhere);
    if (pinning == PIN_OPENING_AND_DROPS || pinning == PIN_OPENING_AND_SEED)
      *queued = pin_queues (level, recording, pinning == PIN_OPENING_AND_DROPS);
    if (pinning >= PIN_OPENING_AND_SEED) {
      level->randomness = GW_FIXED;
      level->seed = pinning == PIN_SEED ? recording->record->seeds.opening : recording->record->seeds.draws;
    }
    if (pinning == PIN_SEED || is_proved (recording, level))
      return g_steal_pointer (&level);
  }
}

void
gw_tutorial_record (GwEditor *editor, const GwPlaythrough *game)
{
  const GwAnalysis *analysis = gw_editor_get_analysis (editor);
  const GwLevel *old = analysis->document->level;
  Recording recording = { analysis->document, game };
  /* A tutorial cannot force a booster. */
  while (recording.count < MIN (game->n_moves, GW_MAX_STEPS) && !gw_move_is_booster (game->moves[recording.count].move))
    recording.count++;
  gw_attempt_restart (&recording.opening, analysis->plan, game->seeds);
  replay (&recording);
  int count = recording.count, on_board = 0, queued = 0;
  g_autoptr (GwLevel) level = pin (&recording, &on_board, &queued);

  g_autoptr (GString) notice = g_string_new (NULL);
  g_string_printf (notice, ngettext ("%d move forced", "%d moves forced", count), count);
  if (on_board > 0)
    g_string_append_printf (notice, ngettext (", %d piece fixed", ", %d pieces fixed", on_board), on_board);
  if (queued > 0)
    g_string_append_printf (notice, ngettext (", %d drop queued", ", %d drops queued", queued), queued);
  if (level->randomness != old->randomness)
    g_string_append (notice, _ (", all luck fixed"));
  if (level->seed != old->seed)
    g_string_append_printf (notice, _ (", seed set to %u"), level->seed);
  guint revision = gw_level_file_get_revision (gw_editor_get_file (editor));
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
  if (gw_level_file_get_revision (gw_editor_get_file (editor)) != revision)
    gw_editor_give_notice (editor, notice->str);
}
