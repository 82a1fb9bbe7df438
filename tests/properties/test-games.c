/* What must hold of every game: its opening, its script, and that the way of running it makes no difference. */
#include <math.h>

#include "foresight/chance.h"
#include "rulesets/registry.h"
#include "support/games.h"
#include "support/property.h"
#include "support/slow-model/private.h"

static const char *const event_words[] = {
  [GW_EVENT_SWAP] = "swap",       [GW_EVENT_BEAT] = "beat",       [GW_EVENT_FIRE] = "fire",
  [GW_EVENT_CLEAR] = "clear",     [GW_EVENT_HIT] = "hit",         [GW_EVENT_RELEASE] = "release",
  [GW_EVENT_MAKE] = "make",       [GW_EVENT_FALL] = "fall",       [GW_EVENT_SLIDE] = "slide",
  [GW_EVENT_SPAWN] = "spawn",     [GW_EVENT_LEAVE] = "leave",     [GW_EVENT_SETTLED] = "settled",
  [GW_EVENT_SPREAD] = "spread",   [GW_EVENT_SHUFFLE] = "shuffle", [GW_EVENT_RECOLOR] = "recolor",
  [GW_EVENT_TICK] = "tick",       [GW_EVENT_SHIFT] = "shift",     [GW_EVENT_TILT] = "tilt",
  [GW_EVENT_WAIT] = "wait",       [GW_EVENT_MERGE] = "merge",     [GW_EVENT_PRODUCE] = "produce",
  [GW_EVENT_PUT] = "put",         [GW_EVENT_CHANGE] = "change",   [GW_EVENT_AIM] = "aim",
  [GW_EVENT_COLLECT] = "collect", [GW_EVENT_BLAST] = "blast",     NULL,
};

enum {
  MOST_MOVES = 100 /* rules can add a thousand to the budget */
};

/* An event that gives a layer of a cell a new thing. */
static void
assert_change_fits (const GwEvent *event, const GwBoard *board, const GwPlan *plan)
{
  GwThing there = board->layers[event->layer][event->cell];
  g_assert_true (gw_cells_has (&plan->flow.floor, event->cell));
  if (gw_thing_is_obstacle (event->thing))
    g_assert_cmpint (plan->catalog.kinds[gw_thing_kind (event->thing)].layer, ==, gw_layer_home (event->layer));
  if (event->layer == GW_LAYER_MARKS && event->type == GW_EVENT_PUT)
    g_assert_true (gw_thing_is_piece (board->things[event->cell]));

  if (event->type == GW_EVENT_PUT)
    g_assert_true (there == GW_NOTHING || (gw_thing_is_piece (there) && gw_thing_special (there) == GW_PLAIN));
  else if (event->type == GW_EVENT_CHANGE)
    g_assert_cmphex (there, !=, GW_NOTHING);
  else
    g_assert_true (gw_thing_is_obstacle (there));
}

/* A view shows the board between events too, so each has to make sense where it stands. */
static void
assert_event_fits (const GwEvent *event, const GwBoard *board, const GwPlan *plan)
{
  GwThing there = board->things[event->cell];
  switch (event->type) {
  case GW_EVENT_FALL:
    g_assert_cmphex (there, ==, event->thing);
    g_assert_true (gw_thing_is_movable (there));
    for (int cell = event->cell; cell != event->to;) {
      cell = plan->flow.next[cell];
      g_assert_cmpint (cell, !=, GW_NO_CELL);
      g_assert_cmphex (board->things[cell], ==, GW_NOTHING);
    }
    break;
  case GW_EVENT_SLIDE:
    g_assert_cmphex (there, ==, event->thing);
    g_assert_cmphex (board->things[event->to], ==, GW_NOTHING);
    g_assert_true (plan->flow.slide_from[event->to][0] == event->cell
                   || plan->flow.slide_from[event->to][1] == event->cell);
    break;
  case GW_EVENT_CLEAR:
    g_assert_cmphex (there, ==, event->thing);
    break;
  case GW_EVENT_SPAWN:
    g_assert_true (gw_cells_has (&plan->spawner_cells, event->cell) || gw_cells_has (&plan->flow.heads, event->cell));
    G_GNUC_FALLTHROUGH;
  case GW_EVENT_MAKE:
    g_assert_cmphex (there, ==, GW_NOTHING);
    break;
  case GW_EVENT_LEAVE:
    g_assert_cmphex (there, ==, event->thing);
    g_assert_true (gw_level_has (plan->level, GW_HAS_CHAINS)
                   || (gw_thing_is_item (there) && gw_cells_has (&plan->exits, event->cell)));
    break;
  case GW_EVENT_MERGE:
    g_assert_cmphex (there, ==, board->things[event->to]);
    break;
  case GW_EVENT_PRODUCE:
    g_assert_cmphex (board->things[event->to], ==, GW_NOTHING);
    break;
  case GW_EVENT_HIT:
  case GW_EVENT_TICK:
  case GW_EVENT_PUT:
  case GW_EVENT_CHANGE:
    assert_change_fits (event, board, plan);
    break;
  case GW_EVENT_RELEASE:
    g_assert_cmphex (there & ~GW_FLAG_HELD, ==, event->thing & ~GW_FLAG_HELD);
    break;
  case GW_EVENT_SHIFT:
  case GW_EVENT_AIM:
  case GW_EVENT_BLAST:
    g_assert_true (gw_cells_has (&plan->flow.floor, event->cell) && gw_cells_has (&plan->flow.floor, event->to));
    break;
  default:
    break;
  }
}

/* A view that follows the ids through a script ends with the game's own. */
static void
follow_ids (const GwEvent *event, uint16_t ids[GW_N_CELLS])
{
  if (event->id == 0 || event->type == GW_EVENT_COLLECT)
    return;
  if (event->type == GW_EVENT_PRODUCE) {
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      g_assert_cmpint (ids[cell], !=, event->id);
    ids[event->to] = event->id;
    return;
  }
  g_assert_cmpint (ids[event->cell], ==, event->id);
  if (event->type != GW_EVENT_RELEASE)
    ids[event->cell] = event->type == GW_EVENT_SWAP ? ids[event->to] : 0;
  if (event->type == GW_EVENT_SWAP)
    ids[event->to] = event->id;
}

static void
script_tells_the_move (Sample *sample)
{
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autofree GwGame *game = g_new (GwGame, 1);
  if (gw_game_start (game, plan, sample->level->seed) != GW_DEAL_OK)
    return;

  GwScript script = { 0 };
  for (GwMove move; game->moves < MOST_MOVES && games_next_move (sample, game, &move);) {
    GwBoard board;
    gw_game_view (game, &board);
    int beats = game->beats;
    int cleared = game->cleared;
    uint16_t ids[GW_N_CELLS];
    memcpy (ids, game->ids, sizeof ids);
    g_assert_true (gw_game_play (game, move, &script));
    for (int n = 0; n < script.length; n++) {
      const GwEvent *event = &script.events[n];
      if (move.kind == GW_MOVE_LOAD && n == 0)
        g_assert_true (event->type == GW_EVENT_MAKE && gw_thing_is_piece (board.things[event->cell]));
      else
        assert_event_fits (event, &board,
                           script.events[0].type == GW_EVENT_TILT ? plan->tilted[script.events[0].to] : plan);
      follow_ids (event, ids);
      gw_event_apply (event, &board);
      beats += event->type == GW_EVENT_BEAT;
      cleared += event->type == GW_EVENT_CLEAR || event->type == GW_EVENT_MERGE;
      coverage_note (event_words[event->type]);
    }
    games_assert_board (&board, game);
    if (gw_level_has (plan->level, GW_HAS_CHAINS))
      g_assert_cmpmem (ids, sizeof ids, game->ids, sizeof ids);
    g_assert_cmpint (beats, ==, game->beats);
    g_assert_cmpint (cleared, ==, game->cleared);
  }
  gw_script_clear (&script);
}

static void
test_script_gives_the_new_board (void)
{
  property_run (script_tells_the_move, 1500, SAMPLE_ANY);
  for (int type = 0; type < GW_EVENT_TICK; type++)
    coverage_require (event_words[type], NULL);
  property_run (script_tells_the_move, 1500, SAMPLE_OTHER);
  for (int type = 0; type < GW_EVENT_PUT; type++)
    coverage_require (event_words[type], NULL);
}

static void
test_script_of_mechanics (void)
{
  property_run (script_tells_the_move, 1000, SAMPLE_MECHANICS);
  coverage_require ("put", "change", "aim", "collect", "shift", "tick", "release", NULL);
}

static void
test_script_of_specials (void)
{
  property_run (script_tells_the_move, 600, SAMPLE_SPECIALS);
  coverage_require ("fire", "blast", "make", "shuffle", NULL);
  coverage_require_kinds ("booster", games_booster_words);
}

/* Plays both plans alike. The second game keeps a script if there is one, and is copied before each move. */
static void
assert_twins (Sample *sample, const GwPlan *one_plan, const GwPlan *other_plan, GwScript *script)
{
  g_autofree GwGame *one = g_new (GwGame, 1);
  g_autofree GwGame *other = g_new (GwGame, 1);
  g_autofree GwGame *original = g_new (GwGame, 1);
  GwDeal deal = gw_game_start (one, one_plan, sample->level->seed);
  g_assert_cmpint (gw_game_start (other, other_plan, sample->level->seed), ==, deal);

  for (GwMove move; deal == GW_DEAL_OK && one->moves < MOST_MOVES && games_next_move (sample, one, &move);) {
    *original = *other;
    memset (other, 0xa5, sizeof *other);
    gw_game_copy (other, original);

    g_assert_true (gw_game_play (one, move, NULL));
    g_assert_true (gw_game_play (other, move, script));
    games_assert_same (one, other);
    coverage_note ("move");
  }
}

static void
script_changes_nothing (Sample *sample)
{
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  GwScript script = { 0 };
  assert_twins (sample, plan, plan, &script);
  gw_script_clear (&script);
}

static void
test_script_changes_nothing (void)
{
  property_run (script_changes_nothing, 500, SAMPLE_OTHER);
  property_run (script_changes_nothing, 600, SAMPLE_ANY);
  coverage_require ("move", NULL);
}

static void
test_copies_of_mechanics (void)
{
  property_run (script_changes_nothing, 600, SAMPLE_MECHANICS);
  coverage_require ("move", NULL);
}

static void
test_copies_of_specials (void)
{
  property_run (script_changes_nothing, 400, SAMPLE_SPECIALS);
  coverage_require_kinds ("booster", games_booster_words);
}

static void
variants_agree (Sample *sample)
{
  g_autoptr (GwPlan) fastest = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autoptr (GwPlan) plain = gw_plan_new (sample->level, &sample->settings->catalog);
  plain->rules = gw_plain_rule_set_for (sample->level);
  assert_twins (sample, plain, fastest, NULL);

  /* A bot's look-ahead has both variants too. */
  g_autofree GwGame *one = g_new (GwGame, 1);
  g_autofree GwGame *other = g_new (GwGame, 1);
  if (gw_game_start (one, plain, sample->seed) != GW_DEAL_OK)
    return;
  g_assert_cmpint (gw_game_start (other, fastest, sample->seed), ==, GW_DEAL_OK);
  g_autoptr (GwBot) one_bot = gw_bot_new (GW_BOT_GREEDY, plain);
  g_autoptr (GwBot) other_bot = gw_bot_new (GW_BOT_GREEDY, fastest);
  gw_bot_begin (one_bot, sample->seed);
  gw_bot_begin (other_bot, sample->seed);
  while (one->status == GW_PLAYING && one->moves < 5) {
    g_assert_true (gw_game_play (one, gw_bot_choose (one_bot, one), NULL));
    g_assert_true (gw_game_play (other, gw_bot_choose (other_bot, other), NULL));
    games_assert_same (one, other);
    coverage_note ("bot's move");
  }
}

static void
test_variants (void)
{
  g_autoptr (GwLevel) level = gw_level_new (1, 1);
  if (gw_rule_set_for (level) == gw_plain_rule_set_for (level)) {
    g_test_skip ("this processor has only the plain variant");
    return;
  }
  property_run (variants_agree, 300, SAMPLE_SPECIALS);
  property_run (variants_agree, 300, SAMPLE_MECHANICS);
  property_run (variants_agree, 500, SAMPLE_OTHER);
  property_run (variants_agree, 600, SAMPLE_ANY);
  coverage_require ("move", "bot's move", NULL);
}

/* Which cells were dealt cannot be seen afterwards, so this asks only where nothing else brings a color. */
static void
assert_color_mix (const Model *model, const GwBriefs *board)
{
  const GwLevel *level = model->level;
  double counts[GW_N_COLORS] = { 0 };
  double n_dealt = 0;
  for (int n = 0; n < level->n_spawners; n++)
    if (level->spawners[n].queue_length > 0)
      return;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing drawn = model_encode (model_as_played (model, model_decode (level->layers[GW_LAYER_PIECES][cell])));
    if (gw_thing_is_piece (drawn) && gw_thing_color (drawn) != GW_ANY_COLOR) {
      counts[gw_thing_color (drawn)]--;
      n_dealt--;
    }
    if (gw_thing_is_piece (board->things[cell])) {
      counts[gw_thing_color (board->things[cell])]++;
      n_dealt++;
    }
  }

  double sum = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    sum += level->drops.weight[color];
  const double rounding = 0.02; /* of the weights, to one part in 65,536 */
  for (int color = 0; color < GW_N_COLORS; color++) {
    double excess = fabs (counts[color] - n_dealt * level->drops.weight[color] / sum);
    g_assert_cmpfloat (excess, <=, fmax (2, level->options.color_tolerance * n_dealt) + rounding);
    g_assert_true (level->drops.weight[color] > 0 || counts[color] == 0);
  }
  coverage_note ("color mix");
}

static void
opening_meets_constraints (Sample *sample)
{
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autofree Model *model = model_new (sample->level, &sample->settings->catalog);
  g_autofree GwGame *game = g_new (GwGame, 1);

  for (guint32 seed = 0; seed < 8 && gw_game_start (game, plan, seed) == GW_DEAL_OK; seed++) {
    property_remark ("opening of seed %u", seed);
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      Cell *here = &model->cells[cell];
      gw_thing_layers_foreach (layer)
        *model_at (model, layer, cell) = model_decode (gw_game_at (game, layer, cell) & ~GW_FLAG_HELD);
      g_assert_true (here->thing.type != THING_PIECE || here->thing.color != MODEL_NONE);
      g_assert_true (!model_is_free (model, cell) || !model->spawns[cell]);
    }
    g_assert_false (model_has_match (model) || model_has_delivery (model));
    g_assert_true (model_has_move (model));
    if (gw_level_has (sample->level, GW_HAS_MATCHES) && !plan->listeners[GW_ON_DEAL])
      assert_color_mix (model, &game->board);
    g_assert_cmpint (game->score, ==, 0);
    coverage_note (game->rolls > 1 ? "rolled again" : "first roll");
  }
}

static void
test_opening (void)
{
  property_run (opening_meets_constraints, 200, SAMPLE_SPECIALS);
  property_run (opening_meets_constraints, 300, SAMPLE_MECHANICS);
  property_run (opening_meets_constraints, 400, SAMPLE_OTHER);
  property_run (opening_meets_constraints, 500, SAMPLE_ANY);
  coverage_require ("first roll", "rolled again", "color mix", NULL);
}

static gboolean
wins_with (GwGame *game, const GwPlan *plan, int budget, const GwMove *moves, int count)
{
  gw_game_start (game, plan, plan->level->seed);
  game->budget = budget;
  for (int n = 0; n < count && game->status == GW_PLAYING; n++)
    g_assert_true (gw_game_play (game, moves[n], NULL));
  return game->status == GW_WON;
}

/* One game has the whole budget from the start, and the other is given more each time that it runs out. */
static void
playing_on_is_the_same (Sample *sample)
{
  GwLevel *level = sample->level;
  level->ends = GW_ENDS_ON_OBJECTIVES;
  g_autoptr (GwPlan) plan = gw_plan_new (level, &sample->settings->catalog);
  g_autofree GwGame *whole = g_new (GwGame, 1), *extended = g_new (GwGame, 1);
  if (gw_game_start (whole, plan, level->seed) != GW_DEAL_OK)
    return;
  gw_game_copy (extended, whole);
  extended->budget = 1;

  GwMove moves[MOST_MOVES];
  int count = 0;
  for (; whole->status == GW_PLAYING && count < MOST_MOVES; count++) {
    moves[count] = games_choose_move (sample, whole);
    g_assert_true (gw_game_play (whole, moves[count], NULL) && gw_game_play (extended, moves[count], NULL));
    while (extended->status == GW_LOST && !extended->blown && extended->budget < whole->budget) {
      gw_game_extend (extended, extended->budget + 1, NULL);
      coverage_note (extended->bonus == 0 ? "played on" : "played on with a changed budget");
    }
    if (whole->status == GW_PLAYING)
      games_assert_same (whole, extended);
    g_assert_cmpint (whole->status, ==, extended->status);
  }

  int used = gw_game_budget_used (whole);
  if (whole->status != GW_WON)
    return;
  g_assert_true (wins_with (extended, plan, used, moves, count));
  g_assert_false (used > 1 && wins_with (extended, plan, used - 1, moves, count));
  coverage_note (whole->bonus == 0 ? "least budget" : "least of a changed budget");
}

static void
test_playing_on (void)
{
  property_run (playing_on_is_the_same, 150, SAMPLE_SPECIALS);
  property_run (playing_on_is_the_same, 1000, SAMPLE_MECHANICS);
  coverage_require ("played on", "played on with a changed budget", "least budget", "least of a changed budget", NULL);
}

static void
luck_is_foreseen (Sample *sample)
{
  sample->level->randomness = GW_FRESH;
  g_autoptr (GwPlan) plan = gw_plan_new (sample->level, &sample->settings->catalog);
  g_autofree GwGame *game = g_new (GwGame, 1);
  if (gw_plan_chances (plan) >> GW_CHANCE_HOMING & 1 || gw_game_start (game, plan, sample->seed) != GW_DEAL_OK)
    return;
  while (game->status == GW_PLAYING && game->moves < MOST_MOVES)
    g_assert_true (gw_game_play (game, games_choose_move (sample, game), NULL));
  g_assert_cmpuint (game->draws[GW_STREAM_LUCKY], ==, 0);
  coverage_note (plan->specials.classic ? "classic set without luck" : "own set without luck");
}

static void
test_luck_of_specials (void)
{
  property_run (luck_is_foreseen, 400, SAMPLE_SPECIALS);
  coverage_require ("classic set without luck", "own set without luck", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/opening-meets-the-constraints", test_opening);
  g_test_add_func ("/games/script-gives-the-new-board", test_script_gives_the_new_board);
  g_test_add_func ("/games/script-changes-nothing", test_script_changes_nothing);
  g_test_add_func ("/games/plain-and-vector-variants-agree", test_variants);
  g_test_add_func ("/games/script-of-mechanics", test_script_of_mechanics);
  g_test_add_func ("/games/copies-of-mechanics", test_copies_of_mechanics);
  g_test_add_func ("/games/playing-on", test_playing_on);
  g_test_add_func ("/games/script-of-specials", test_script_of_specials);
  g_test_add_func ("/games/copies-of-specials", test_copies_of_specials);
  g_test_add_func ("/games/luck-of-specials", test_luck_of_specials);
  return g_test_run ();
}
