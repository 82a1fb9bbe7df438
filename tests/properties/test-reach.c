/* A reachability error is a certainty. The games here are the model's, because it keeps a history of each cell;
 * test-model.c shows that they are the engine's too. */
#include "check/bounds.h"
#include "library/analysis.h"
#include "model/words.h"
#include "rulesets/registry.h"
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
      assert_within (&reach->broken[kind], cell, past->broken >> kind & 1, "broken");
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
  /* There is nothing to clear at the start, though another obstacle may become it later. */
  if (finding->code == GW_CODE_TARGET_SHORT && objective->type == GW_CLEAR)
    g_assert_cmpint (gw_level_count_target (model->level, objective->target), ==, 0);
  else
    g_assert_cmpint (model_remaining (model, objective), >, 0);
}

static bool
spawner_has_worked (const Model *model, int cell)
{
  const GwSpawner *spawner = gw_level_find_spawner (model->level, cell);
  if (gw_level_has (model->level, GW_HAS_CHAINS))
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

  /* Where the budget is too small, it may be so only for the objectives together. */
  int open = 0;
  for (int n = 0; n < model->level->n_objectives; n++)
    open += model_remaining (model, &model->level->objectives[n]) > 0;
  g_assert_true (finding->code != GW_CODE_ORDER_IMPOSSIBLE || open > 0);

  g_assert_true (finding->code != GW_CODE_BUDGET_SHORT || open > 0);
  g_assert_true (finding->code != GW_CODE_COUNTDOWN_RUNS_OUT || !g_str_equal (model->status, "won"));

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
  GwMove moves[MODEL_MOST_MOVES];
  int count = model_list_moves (model, moves);
  GwMove move = moves[sample_between (sample, 0, count - 1)];
  model_play (model, sample_chance (sample, 50) && gw_level_moves (model->level)->drag == GW_DRAG_TO_NEIGHBOR
                         ? gw_move_reversed (move)
                         : move);
}

/* As objectives: each pair that a game has combined, and all together. */
static int
list_combinations (const Model *model, GwObjective *achieved)
{
  int count = 0, all = 0;
  for (int first = 0; first < GW_N_SPECIAL_KINDS; first++)
    for (int second = 0; second < GW_N_SPECIAL_KINDS; second++)
      if (model->combined[first][second] > 0) {
        GwObjective *objective = &achieved[count++];
        *objective = (GwObjective){ GW_COMBINE, GW_NO_TARGET, model->combined[first][second] };
        g_strlcpy (objective->pair[0], gw_special_word (model->catalog, first), sizeof objective->pair[0]);
        g_strlcpy (objective->pair[1], gw_special_word (model->catalog, second), sizeof objective->pair[1]);
        all += objective->count;
        coverage_note ("combined");
      }
  if (all > 0)
    achieved[count++] = (GwObjective){ GW_COMBINE, GW_NO_TARGET, all };
  return count;
}

/* The tightest test of the counts: whatever a game has just collected, an objective may ask for, with no
 * more moves than the game has had. */
static void
assert_achievements_are_allowed (Sample *sample, const Model *model)
{
  g_autoptr (GwLevel) level = gw_level_copy (sample->level);
  level->budget.amount = MAX (model->moves, 1);
  GwObjective achieved[2 * GW_N_TARGETS + GW_N_SPECIAL_KINDS * GW_N_SPECIAL_KINDS + 3];
  int count = 0;
  for (int target = 0; target < GW_N_TARGETS; target++)
    if (model->collected[target] > 0)
      achieved[count++]
          = (GwObjective){ gw_objective_suits (model->catalog, GW_COLLECT, target) ? GW_COLLECT : GW_TRANSPORT, target,
                           model->collected[target] };
  for (int target = GW_TARGET_OBSTACLE; target < GW_TARGET_OBSTACLE + model->catalog->n_kinds; target++) {
    GwObjective clear = { GW_CLEAR, target }, cover = { GW_COVER, target };
    if (gw_objective_suits (model->catalog, GW_COVER, target) && model_remaining (model, &cover) == 0) {
      achieved[count++] = cover;
      coverage_note ("covered");
    } else if (gw_objective_suits (model->catalog, GW_CLEAR, target) && gw_level_count_target (level, target) > 0
               && model_remaining (model, &clear) == 0) {
      achieved[count++] = clear;
      coverage_note ("cleared");
    }
  }
  count += list_combinations (model, achieved + count);
  if (model->items_out > 0)
    achieved[count++] = (GwObjective){ GW_TRANSPORT, GW_NO_TARGET, model->items_out };
  if (model->score > 0)
    achieved[count++] = (GwObjective){ GW_SCORE, GW_NO_TARGET, MIN (model->score, GW_MAX_COUNT) };

  /* Items drop in only for a transport objective, so those stay, and the games are the same. */
  int kept = 0;
  /* Locks count on the places of their orders, and orders take things away. */
  if (gw_level_has (level, GW_HAS_CHAINS)) {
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

/* What sets the pace of an objective. */
static const char *
pace_of (const GwPlan *plan, const GwObjective *objective)
{
  if (objective->type != GW_COLLECT)
    return objective->type == GW_SCORE ? "score" : objective->type == GW_COMBINE ? "combinations" : "items";
  if (objective->target < GW_TARGET_OBSTACLE)
    return plan->tilted[GW_DOWN] ? "waiting pieces" : objective->target < GW_N_COLORS ? "colors" : "specials";
  const GwObstacle *kind = &plan->catalog.kinds[objective->target - GW_TARGET_OBSTACLE];
  return kind->sort == GW_SORT_COLLECTIBLE ? "yields" : kind->class == GW_SPREADER ? "spreaders" : "obstacles";
}

static void
assert_within_bound (const GwSpan *span, GwObjectiveType type, int target, gint64 achieved)
{
  if (achieved == 0)
    return;
  GwObjective objective = { type, target };
  gint64 most = gw_most_toward (span, &objective);
  if (achieved > most)
    g_error ("%d moves brought %d of target %d (%s), and the bound is %d", (int) span->moves, (int) achieved, target,
             pace_of (span->plan, &objective), (int) most);
  if (most < GW_ENDLESS && most > gw_most_toward (&(GwSpan){ span->plan, span->reach, 0 }, &objective)) {
    coverage_note_kind ("paced", pace_of (span->plan, &objective));
    if (achieved == most)
      coverage_note_kind ("bound reached by", pace_of (span->plan, &objective));
  }
}

static void
assert_within_bounds (const Model *model, const GwAnalysis *analysis)
{
  GwSpan span = { analysis->plan, analysis->reach, model->moves };
  for (int target = 0; target < GW_N_TARGETS; target++)
    assert_within_bound (&span, gw_objective_suits (model->catalog, GW_COLLECT, target) ? GW_COLLECT : GW_TRANSPORT,
                         target, model->collected[target]);
  assert_within_bound (&span, GW_TRANSPORT, GW_NO_TARGET, model->items_out);
  assert_within_bound (&span, GW_SCORE, GW_NO_TARGET, model->score);

  GwCells cells;
  GwLayer layer;
  gint64 last_move = gw_moves_until_countdown (analysis->plan, analysis->reach, &layer, &cells);
  g_assert_cmpint (model->moves, <=, last_move);
  if (model->moves == last_move)
    coverage_note ("bound reached by a countdown");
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
    while (g_str_equal (model->status, "playing") && model->moves < MOVES) {
      play_one_move (sample, model);
      assert_within_bounds (model, analysis);
    }
    if (gw_level_has (sample->level, GW_HAS_MATCHES))
      assert_within_reach (model, analysis->reach);
    for (guint n = 0; n < analysis->findings->len; n++)
      assert_finding_holds (analysis->findings->pdata[n], model);
    assert_achievements_are_allowed (sample, model);
  }
}

static gboolean
all_are_met (const Model *model)
{
  for (int n = 0; n < model->level->n_objectives; n++)
    if (model_remaining (model, &model->level->objectives[n]) > 0)
      return FALSE;
  return TRUE;
}

/* Makes what comes at a pace the only way to get it, and asks for about as much as the budget can bring. */
static void
tighten (Sample *sample)
{
  GwLevel *level = sample->level;
  const GwCatalog *catalog = &sample->settings->catalog;
  level->ends = GW_ENDS_ON_BUDGET;
  level->budget.amount = sample_between (sample, 1, level->budget.unit == GW_BUDGET_MOVES ? 12 : 2);
  level->options.timing.think = level->options.rainbow_after = 0;
  gw_options_given (&level->options, timing.think) = gw_options_given (&level->options, rainbow_after) = true;
  gw_options_given (&level->options, specials) = true;
  if (gw_level_has (level, GW_HAS_CHAINS))
    return;

  if (sample_chance (sample, 70))
    level->options.specials = 0;
  g_autoptr (GwPlan) plan = gw_plan_new (level, catalog);
  if (gw_cells_any (plan->flow.loop))
    return;
  g_autofree GwReach *reach = g_new (GwReach, 1);
  gw_reach_init (reach, plan);
  GwSpan span = { plan, reach, gw_most_moves (plan, level->budget.amount) }, forever = { plan, reach, GW_ENDLESS };

  level->n_objectives = 0;
  for (int target = GW_NO_TARGET; target < GW_TARGET_OBSTACLE + catalog->n_kinds && level->n_objectives < 2; target++) {
    gboolean item = target == GW_NO_TARGET || gw_objective_suits (catalog, GW_TRANSPORT, target);
    if (!item && !gw_objective_suits (catalog, GW_COLLECT, target))
      continue;
    GwObjective objective = { item ? GW_TRANSPORT : GW_COLLECT, target };
    gint64 most = gw_most_toward (&span, &objective);
    if (most < 1000 && most < gw_most_toward (&forever, &objective)
        && sample_chance (sample, target < GW_N_COLORS ? 30 : 80)) {
      objective.count = (int) MAX (most + sample_between (sample, 0, 1), 1);
      level->objectives[level->n_objectives++] = objective;
    }
  }
  if (level->n_objectives == 0)
    level->objectives[level->n_objectives++] = (GwObjective){ GW_SCORE, GW_NO_TARGET, GW_MAX_COUNT };
}

static void
note_budget_findings (const GwAnalysis *analysis)
{
  for (guint n = 0; n < analysis->findings->len; n++) {
    const GwFinding *finding = analysis->findings->pdata[n];
    property_remark ("%s", finding->message);
    if (finding->code == GW_CODE_ORDER_IMPOSSIBLE)
      coverage_note ("too few moves for orders");
    if (finding->code == GW_CODE_BUDGET_SHORT)
      coverage_note_kind (strstr (finding->message, "share") ? "too few moves for shared" : "too few moves for",
                          pace_of (analysis->plan, objective_of (finding, analysis->plan->level)));
  }
  if (analysis->plan->level->budget.unit == GW_BUDGET_SECONDS)
    coverage_note ("too few seconds");
}

static void
a_short_budget_never_wins (Sample *sample)
{
  tighten (sample);
  const GwLevel *level = sample->level;
  g_autoptr (GwAnalysis) analysis = analyze (sample, level);
  if (analysis->deal != GW_DEAL_OK)
    return;
  g_autofree char *text = gw_level_write (level, &sample->settings->catalog);
  property_remark ("tightened:\n%s", text);
  gboolean too_short = analysis->tunable && !analysis->sound;
  if (too_short)
    note_budget_findings (analysis);

  g_autofree Model *model = model_new (level, &sample->settings->catalog);
  gint64 most_moves = gw_most_moves (analysis->plan, level->budget.amount);
  for (int game = 0; game < GAMES && model_start (model, level->seed + game) == 0; game++) {
    while (g_str_equal (model->status, "playing") && model->moves < MOVES) {
      play_one_move (sample, model);
      assert_within_bounds (model, analysis);
      g_assert_false (too_short && all_are_met (model));
      if (gw_level_has (level, GW_HAS_CHAINS) && level->budget.unit == GW_BUDGET_MOVES)
        assert_achievements_are_allowed (sample, model);
    }
    g_assert_cmpint (model->moves, <=, most_moves);
    if (level->budget.unit == GW_BUDGET_SECONDS && model->moves == most_moves)
      coverage_note ("bound reached by the clock");
  }
}

static void
test_short_budgets (void)
{
  property_run (a_short_budget_never_wins, 1500, SAMPLE_OTHER);
  coverage_require_kinds ("too few moves for",
                          (const char *[]){ "items", "specials", "spreaders", "waiting pieces", "yields", "score",
                                            "orders", "shared items", "shared waiting pieces", NULL });
  coverage_require_kinds (
      "paced", (const char *[]){ "items", "specials", "spreaders", "waiting pieces", "yields", "score", NULL });
  coverage_require_kinds ("bound reached by", (const char *[]){ "items", "specials", "spreaders", "the clock", NULL });
  coverage_require ("too few seconds", "orders achieved", NULL);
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
  property_run (reach_is_optimistic, 300, SAMPLE_CRAMPED);
  require_every_kind_of_reach ();
  coverage_require ("target-short", "target-unreachable", "target-needs-special", "item-stranded",
                    "spawner-unreachable", "cell-starved", NULL);
}

/* Few obstacles of a generated library count down or need one color, and fewer lie where that matters. */
static void
fussy_obstacles_are_followed (Sample *sample)
{
  GwCatalog *catalog = &sample->settings->catalog;
  for (GwObstacle *kind = catalog->kinds; kind < catalog->kinds + catalog->n_kinds; kind++) {
    if (kind->sort != GW_SORT_OBSTACLE || kind->class == GW_SPREADER)
      continue;
    kind->countdown = sample_chance (sample, 30);
    kind->every = sample_between (sample, 1, 4);
    kind->hit_colors = sample_chance (sample, 40) ? 1U << sample_between (sample, 0, GW_N_COLORS - 1) : 0;
  }
  reach_is_optimistic (sample);
}

static void
test_fussy_obstacles (void)
{
  property_run (fussy_obstacles_are_followed, 300, SAMPLE_CRAMPED);
  coverage_require ("countdown-runs-out", "bound reached by a countdown", NULL);
}

static void
test_any_level (void)
{
  property_run (reach_is_optimistic, 25, SAMPLE_ANY);
  require_every_kind_of_reach ();
}

static void
test_other_games (void)
{
  property_run (reach_is_optimistic, 300, SAMPLE_OTHER);
  require_every_kind_of_reach ();
  coverage_require ("target-short", "target-unreachable", "order-impossible", "orders achieved", NULL);
}

/* These games are the engine's, whose bots win more of them. */
static void
a_won_level_has_no_error (Sample *sample)
{
  static const GwCode denials[] = { GW_CODE_TARGET_SHORT, GW_CODE_TARGET_UNREACHABLE, GW_CODE_ITEM_STRANDED,
                                    GW_CODE_BUDGET_SHORT, GW_CODE_COUNTDOWN_RUNS_OUT };
  GwLevel *level = sample->level;
  level->n_objectives = 1;
  level->ends = GW_ENDS_ON_OBJECTIVES;
  /* Asking to clear what is not there is an error, and such a level is won at once. */
  if (level->objectives[0].type == GW_CLEAR && gw_level_count_target (level, level->objectives[0].target) == 0)
    return;
  g_autoptr (GwAnalysis) analysis = analyze (sample, level);
  const GwFinding *denial = NULL;
  for (gsize n = 0; n < G_N_ELEMENTS (denials) && denial == NULL; n++)
    denial = gw_findings_find (analysis->findings, denials[n]);
  if (analysis->deal != GW_DEAL_OK || denial == NULL || denial->severity != GW_SEVERITY_ERROR)
    return;

  property_remark ("with only the first objective: %s", denial->message);
  GwBatchOptions options = { .bot = GW_BOT_GREEDY, .games = 2 * GAMES, .jobs = 1 };
  g_autoptr (GwFigures) figures = gw_batch_run (analysis->plan, &options);
  g_assert_cmpint (figures->wins, ==, 0);
  coverage_note_kind ("denied", gw_objective_words[level->objectives[0].type]);
}

static void
test_wins (void)
{
  property_run (a_won_level_has_no_error, 400, SAMPLE_CRAMPED_MECHANICS);
  coverage_require_kinds ("denied", (const char *[]){ "collect", "clear", "transport", "cover", NULL });
}

static void
test_short_budgets_with_mechanics (void)
{
  property_run (a_short_budget_never_wins, 120, SAMPLE_MECHANICS);
  coverage_require ("too few moves for items", NULL);
}

static void
test_mechanics (void)
{
  property_run (reach_is_optimistic, 15, SAMPLE_MECHANICS);
  require_every_kind_of_reach ();
}

static void
test_cramped_mechanics (void)
{
  property_run (reach_is_optimistic, 250, SAMPLE_CRAMPED_MECHANICS);
  require_every_kind_of_reach ();
  coverage_require ("broken", "cleared", "covered", "target-short", "target-unreachable", "item-stranded",
                    "cell-starved", NULL);
}

static void
test_specials (void)
{
  property_run (reach_is_optimistic, 40, SAMPLE_SPECIALS);
  require_every_kind_of_reach ();
}

static void
test_cramped_specials (void)
{
  property_run (reach_is_optimistic, 350, SAMPLE_CRAMPED_SPECIALS);
  require_every_kind_of_reach ();
  coverage_require ("combined", "lit special fires", "piece fires", "flight carries", "blast hits beside",
                    "special is tapped", "target-short", "target-unreachable", "target-needs-special", NULL);
}

static void
test_short_budgets_with_specials (void)
{
  property_run (a_short_budget_never_wins, 200, SAMPLE_CRAMPED_SPECIALS);
  coverage_require ("too few moves for specials", "paced specials", NULL);
}

static void
test_wins_with_specials (void)
{
  property_run (a_won_level_has_no_error, 300, SAMPLE_CRAMPED_SPECIALS);
  coverage_require_kinds ("denied", (const char *[]){ "collect", "clear", "combine", NULL });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reach/cramped-level", test_cramped_level);
  g_test_add_func ("/reach/fussy-obstacles", test_fussy_obstacles);
  g_test_add_func ("/reach/any-level", test_any_level);
  g_test_add_func ("/reach/other-games", test_other_games);
  g_test_add_func ("/reach/short-budgets", test_short_budgets);
  g_test_add_func ("/reach/mechanics", test_mechanics);
  g_test_add_func ("/reach/cramped-mechanics", test_cramped_mechanics);
  g_test_add_func ("/reach/short-budgets-with-mechanics", test_short_budgets_with_mechanics);
  g_test_add_func ("/reach/no-error-on-a-won-level", test_wins);
  g_test_add_func ("/reach/specials", test_specials);
  g_test_add_func ("/reach/cramped-specials", test_cramped_specials);
  g_test_add_func ("/reach/short-budgets-with-specials", test_short_budgets_with_specials);
  g_test_add_func ("/reach/no-error-on-a-won-level-with-specials", test_wins_with_specials);
  return g_test_run ();
}
