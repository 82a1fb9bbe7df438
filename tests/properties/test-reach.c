/* A reachability error is a certainty. The games here are the model's, because it keeps a history of each cell;
 * test-model.c shows that they are the engine's too. */
#include "engine/ruleset.h"
#include "library/analysis.h"
#include "support/model.h"
#include "support/property.h"

enum {
  GAMES = 4,
  MOVES = 40
};

static void
assert_within (const GwCells *cells, int cell, bool happened, const char *what)
{
  char name[GW_CELL_NAME_SIZE];
  if (happened && !gw_cells_has (cells, cell))
    g_error ("%s is outside the reach for \"%s\"", gw_cell_name (cell, name), what);
  if (happened)
    coverage_note (what);
}

static void
assert_within_reach (const Model *model, const GwReach *reach)
{
  g_assert_cmphex (model->earned & ~reach->earned, ==, 0);
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    const History *past = &model->history[cell];
    assert_within (&reach->matched, cell, past->causes & GW_BY_MATCH, "matched");
    assert_within (&reach->beside, cell, past->causes & GW_BY_BESIDE, "beside");
    assert_within (&reach->blasted, cell, past->causes & GW_BY_BLAST, "blasted");
    assert_within (&reach->vacated, cell, past->emptied, "vacated");
    assert_within (&reach->pieces, cell, past->held_piece, "holds a piece");
    assert_within (&reach->items, cell, past->held_item, "holds an item");
    assert_within (&reach->open, cell, past->emptied, "open");
    for (int special = GW_ROW_LINE; special < GW_N_SPECIALS; special++)
      assert_within (&reach->specials[special], cell, past->specials >> special & 1, "holds a special");
    for (int kind = 0; kind < model->catalog->n_kinds; kind++) {
      assert_within (&reach->obstacles[kind], cell, past->obstacles >> kind & 1, "holds an obstacle");
      assert_within (&reach->hit[kind], cell, past->hit >> kind & 1, "hit");
      assert_within (&reach->hit_without_blast[kind], cell, past->hit_without_blast >> kind & 1, "hit without a blast");
    }
  }
}

static const GwObjective *
objective_of (const GwFinding *finding, const GwLevel *level)
{
  g_assert_nonnull (finding->pointer);
  g_assert_true (g_str_has_prefix (finding->pointer, "/objectives/"));
  return &level->objectives[finding->pointer[strlen ("/objectives/")] - '0'];
}

static void
assert_objective_stays_open (const GwFinding *finding, const Model *model)
{
  const GwObjective *objective = objective_of (finding, model->level);
  if (finding->code == GW_CODE_TARGET_SHORT && objective->type == GW_CLEAR) /* there is nothing to clear */
    g_assert_cmpint (model_remaining (model, objective), ==, 0);
  else
    g_assert_cmpint (model_remaining (model, objective), >, 0);
}

static bool
spawner_has_worked (const Model *model, int cell)
{
  const GwSpawner *spawner = gw_level_find_spawner (model->level, cell);
  if (gw_level_has (model->level, GW_HAS_TIERS))
    return model->history[cell].fed;
  return (spawner->special == GW_NOTHING || model->history[cell].special_played)
         && (!spawner->items || model->level->items.every == 0 || model->history[cell].item_delivered);
}

static void
assert_finding_holds (const GwFinding *finding, const Model *model)
{
  char name[GW_CELL_NAME_SIZE];
  if (finding->code == GW_CODE_TARGET_SHORT || finding->code == GW_CODE_TARGET_UNREACHABLE
      || finding->code == GW_CODE_ITEM_STRANDED)
    assert_objective_stays_open (finding, model);

  /* Where the budget is too small, it may be so only for the orders together. */
  int open = 0;
  for (int n = 0; n < model->level->n_objectives; n++)
    open += model_remaining (model, &model->level->objectives[n]) > 0;
  g_assert_true (finding->code != GW_CODE_ORDER_IMPOSSIBLE || open > 0);

  gw_cells_foreach (cell, finding->cells) {
    const History *past = &model->history[cell];
    bool refuted = (finding->code == GW_CODE_CELL_STARVED && past->fed)
                   || (finding->code == GW_CODE_ITEM_STRANDED && past->item_left)
                   || (finding->code == GW_CODE_SPAWNER_UNREACHABLE && spawner_has_worked (model, cell));
    if (finding->code == GW_CODE_TARGET_UNREACHABLE || finding->code == GW_CODE_TARGET_NEEDS_SPECIAL) {
      int kind = objective_of (finding, model->level)->target - GW_TARGET_OBSTACLE;
      guint64 hit = finding->code == GW_CODE_TARGET_UNREACHABLE ? past->hit : past->hit_without_blast;
      refuted = kind >= 0 && !model->catalog->kinds[kind].permanent && hit >> kind & 1;
    }
    if (refuted)
      g_error ("a game refutes %s at %s: %s", gw_code_words[finding->code], gw_cell_name (cell, name),
               finding->message);
  }
  coverage_note (gw_code_words[finding->code]);
}

static GwAnalysis *
analyze (Sample *sample, const GwLevel *level)
{
  g_autofree char *text = gw_level_write (level, &sample->settings->catalog);
  return gw_analysis_new (gw_document_parse (text, sample->settings), NULL);
}

static void
play_one_move (Sample *sample, Model *model)
{
  GwMove moves[2 * MODEL_CELLS];
  int count = model_list_moves (model, moves);
  GwMove move = moves[sample_between (sample, 0, count - 1)];
  model_play (model, sample_chance (sample, 50) && gw_level_has (model->level, GW_HAS_SWAPS)
                         ? (GwMove){ move.to, move.from }
                         : move);
}

/* The tightest test of the counts: whatever a game has just collected, an objective may ask for. */
static void
assert_achievements_are_allowed (Sample *sample, const Model *model)
{
  g_autoptr (GwLevel) level = gw_level_copy (sample->level);
  GwObjective achieved[GW_N_TARGETS + 2];
  int count = 0;
  for (int target = 0; target < GW_N_TARGETS; target++)
    if (model->collected[target] > 0)
      achieved[count++]
          = (GwObjective){ gw_objective_suits (model->catalog, GW_COLLECT, target) ? GW_COLLECT : GW_TRANSPORT, target,
                           model->collected[target] };
  if (model->items_out > 0)
    achieved[count++] = (GwObjective){ GW_TRANSPORT, GW_NO_TARGET, model->items_out };
  if (model->score > 0)
    achieved[count++] = (GwObjective){ GW_SCORE, GW_NO_TARGET, MIN (model->score, GW_MAX_COUNT) };

  /* Items drop in only for a transport objective, so those stay, and the games are the same. */
  int kept = 0;
  /* Locks count on the places of their orders, and orders take things away. */
  if (gw_level_has (level, GW_HAS_TIERS)) {
    for (int n = 0; n < level->n_objectives; n++)
      if (model->delivered[n] == 0)
        return;
    for (int n = 0; n < level->n_objectives; n++)
      level->objectives[n].count = model->delivered[n];
    g_autoptr (GwAnalysis) analysis = analyze (sample, level);
    g_assert_null (gw_findings_find (analysis->findings, GW_CODE_ORDER_IMPOSSIBLE));
    coverage_note ("orders achieved");
    return;
  }
  for (int n = 0; n < sample->level->n_objectives; n++)
    if (sample->level->objectives[n].type == GW_TRANSPORT && kept < GW_MAX_OBJECTIVES - 1)
      level->objectives[kept++] = sample->level->objectives[n];

  while (count > 0) {
    for (level->n_objectives = kept; count > 0 && level->n_objectives < GW_MAX_OBJECTIVES;)
      level->objectives[level->n_objectives++] = achieved[--count];
    g_autoptr (GwAnalysis) analysis = analyze (sample, level);
    for (guint n = 0; n < analysis->findings->len; n++) {
      const GwFinding *finding = analysis->findings->pdata[n];
      if (finding->severity == GW_SEVERITY_ERROR && finding->pointer && g_str_has_prefix (finding->pointer, "/obj")
          && objective_of (finding, level) >= level->objectives + kept)
        g_error ("a game achieved what %s denies: %s", gw_code_words[finding->code], finding->message);
    }
    coverage_note ("achievements");
  }
}

static void
reach_is_optimistic (Sample *sample)
{
  /* The games go on past a win, to see as much as can happen. */
  sample->level->budget = (GwBudget){ GW_BUDGET_MOVES, MOVES };
  sample->level->ends = GW_ENDS_ON_BUDGET;
  g_autoptr (GwAnalysis) analysis = analyze (sample, sample->level);
  g_autofree Model *model = model_new (sample->level, &sample->settings->catalog);
  g_assert_cmpint (model->has_loop, ==, gw_findings_find (analysis->findings, GW_CODE_FLOW_LOOP) != NULL);
  if (analysis->deal != GW_DEAL_OK)
    return;
  for (guint n = 0; n < analysis->findings->len; n++)
    property_remark ("%s", ((GwFinding *) analysis->findings->pdata[n])->message);

  for (int game = 0; game < GAMES && model_start (model, sample->level->seed + game) == 0; game++) {
    while (g_str_equal (model->status, "playing"))
      play_one_move (sample, model);
    if (gw_level_has (sample->level, GW_HAS_MATCHES))
      assert_within_reach (model, analysis->reach);
    for (guint n = 0; n < analysis->findings->len; n++)
      assert_finding_holds (analysis->findings->pdata[n], model);
    assert_achievements_are_allowed (sample, model);
  }
}

static void
require_every_kind_of_reach (void)
{
  coverage_require ("matched", "beside", "blasted", "vacated", "open", "holds a piece", "holds an item",
                    "holds a special", "holds an obstacle", "hit", "hit without a blast", "achievements", NULL);
}

static void
test_cramped_level (void)
{
  property_run (reach_is_optimistic, 500, SAMPLE_CRAMPED);
  require_every_kind_of_reach ();
  coverage_require ("target-short", "target-unreachable", "target-needs-special", "item-stranded",
                    "spawner-unreachable", "cell-starved", NULL);
}

static void
test_any_level (void)
{
  property_run (reach_is_optimistic, 50, SAMPLE_ANY);
  require_every_kind_of_reach ();
}

static void
test_other_games (void)
{
  property_run (reach_is_optimistic, 500, SAMPLE_OTHER);
  require_every_kind_of_reach ();
  coverage_require ("target-short", "target-unreachable", "order-impossible", "orders achieved", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reach/cramped-level", test_cramped_level);
  g_test_add_func ("/reach/any-level", test_any_level);
  g_test_add_func ("/reach/other-games", test_other_games);
  return g_test_run ();
}
