/* What must hold of every game: its opening, its script, and that the way of running it makes no difference. */
#include <math.h>

#include "rulesets/registry.h"
#include "support/games.h"
#include "support/property.h"
#include "support/slow-model/private.h"

static const char *const event_words[] = {
  [GW_EVENT_SWAP] = "swap",       [GW_EVENT_BEAT] = "beat",
  [GW_EVENT_FIRE] = "fire",       [GW_EVENT_CLEAR] = "clear",
  [GW_EVENT_HIT] = "hit",         [GW_EVENT_RELEASE] = "release",
  [GW_EVENT_MAKE] = "make",       [GW_EVENT_FALL] = "fall",
  [GW_EVENT_SLIDE] = "slide",     [GW_EVENT_SPAWN] = "spawn",
  [GW_EVENT_LEAVE] = "leave",     [GW_EVENT_SETTLED] = "settled",
  [GW_EVENT_SPREAD] = "spread",   [GW_EVENT_SHUFFLE] = "shuffle",
  [GW_EVENT_RECOLOR] = "recolor", [GW_EVENT_TICK] = "tick",
  [GW_EVENT_SHIFT] = "shift",     [GW_EVENT_TILT] = "tilt",
  [GW_EVENT_WAIT] = "wait",       [GW_EVENT_MERGE] = "merge",
  [GW_EVENT_PRODUCE] = "produce", NULL,
};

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
  default:
    break;
  }
}

/* A view that follows the ids through a script ends with the game's own. */
static void
follow_ids (const GwEvent *event, uint16_t ids[GW_N_CELLS])
{
  if (event->id == 0)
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
  while (game->status == GW_PLAYING) {
    GwBoard board;
    gw_game_view (game, &board);
    int beats = game->beats;
    int cleared = game->cleared;
    uint16_t ids[GW_N_CELLS];
    memcpy (ids, game->ids, sizeof ids);
    g_assert_true (gw_game_play (game, games_choose_move (sample, game), &script));
    for (int n = 0; n < script.length; n++) {
      const GwEvent *event = &script.events[n];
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
  for (const char *const *word = event_words; *word != NULL; word++)
    coverage_require (*word, NULL);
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

  while (deal == GW_DEAL_OK && one->status == GW_PLAYING) {
    *original = *other;
    memset (other, 0xa5, sizeof *other);
    gw_game_copy (other, original);

    GwMove move = games_choose_move (sample, one);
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
  property_run (script_changes_nothing, 1000, SAMPLE_ANY);
  coverage_require ("move", NULL);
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
  property_run (variants_agree, 500, SAMPLE_OTHER);
  property_run (variants_agree, 1000, SAMPLE_ANY);
  coverage_require ("move", "bot's move", NULL);
}

/* Which cells were dealt cannot be seen afterwards, so this asks only where nothing else brings a color. */
static void
assert_color_mix (const GwLevel *level, const GwBriefs *board)
{
  double counts[GW_N_COLORS] = { 0 };
  double n_dealt = 0;
  for (int n = 0; n < level->n_spawners; n++)
    if (level->spawners[n].queue_length > 0)
      return;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwThing drawn = level->layers[GW_LAYER_PIECES][cell];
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
      here->thing = model_decode (game->board.things[cell] & ~GW_FLAG_HELD);
      here->over = model_decode (game->board.over[cell]);
      g_assert_true (here->thing.type != THING_PIECE || here->thing.color != MODEL_NONE);
      g_assert_true (here->thing.type != THING_EMPTY || !model->spawns[cell]);
    }
    g_assert_false (model_has_match (model) || model_has_delivery (model));
    g_assert_true (model_has_move (model));
    if (gw_level_has (sample->level, GW_HAS_MATCHES))
      assert_color_mix (sample->level, &game->board);
    g_assert_cmpint (game->score, ==, 0);
    coverage_note (game->rolls > 1 ? "rolled again" : "first roll");
  }
}

static void
test_opening (void)
{
  property_run (opening_meets_constraints, 400, SAMPLE_OTHER);
  property_run (opening_meets_constraints, 800, SAMPLE_ANY);
  coverage_require ("first roll", "rolled again", "color mix", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/games/opening-meets-the-constraints", test_opening);
  g_test_add_func ("/games/script-gives-the-new-board", test_script_gives_the_new_board);
  g_test_add_func ("/games/script-changes-nothing", test_script_changes_nothing);
  g_test_add_func ("/games/plain-and-vector-variants-agree", test_variants);
  return g_test_run ();
}
