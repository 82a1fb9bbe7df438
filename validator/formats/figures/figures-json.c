/* Keys may be added here, and never changed or removed. */
#include <math.h>

#include "foresight/chance.h"
#include "formats/figures/calibration.h"
#include "formats/figures/figures.h"
#include "library/review.h"
#include "model/words.h"
#include "sim/outcome.h"

static void
build_spread (JsonBuilder *json, const char *key, const GwSpreadOfValues *spread)
{
  if (isnan (spread->mean)) {
    gw_build_null (json, key);
    return;
  }
  gw_build_object (json, key);
  gw_build_number (json, "mean", spread->mean);
  gw_build_int (json, "least", spread->least);
  gw_build_int (json, "p10", spread->low);
  gw_build_int (json, "median", spread->median);
  gw_build_int (json, "p90", spread->high);
  gw_build_int (json, "most", spread->most);
  gw_build_int (json, "bin_width", spread->bin_width);
  gw_build_ints (json, "bins", spread->bins, GW_BINS);
  json_builder_end_object (json);
}

static void
build_objectives (JsonBuilder *json, const GwEntry *entry, const GwFigures *all)
{
  gw_build_array (json, "objectives");
  for (int i = 0; i < all->n_objectives; i++) {
    const GwObjective *objective = &entry->summary->objectives[i];
    const GwObjectiveFigures *figures = &all->objectives[i];
    gboolean has_target = objective->target != GW_NO_TARGET;
    gw_build_object (json, NULL);
    gw_build_string (json, "type", gw_objective_words[objective->type]);
    gw_build_string (json, "target",
                     has_target ? gw_target_word (&entry->shelf->settings->catalog, objective->target) : NULL);
    if (objective->type == GW_ORDER)
      gw_build_int (json, "tier", objective->tier);
    for (int side = 0; side < 2 && objective->type == GW_COMBINE; side++)
      gw_build_string (json, side == 0 ? "first" : "second", *objective->pair[side] ? objective->pair[side] : NULL);
    gw_build_int (json, "held_back", figures->held_back);
    gw_build_number (json, "mean_missing", figures->mean_missing);
    gw_build_int (json, "least_missing", figures->least_missing);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
build_cell_counts (JsonBuilder *json, const char *key, const int counts[GW_N_CELLS])
{
  char name[GW_CELL_NAME_SIZE];
  gw_build_object (json, key);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (counts[cell] > 0)
      gw_build_int (json, gw_cell_name (cell, name), counts[cell]);
  json_builder_end_object (json);
}

static void
build_seeds (JsonBuilder *json, const char *key, const uint32_t *seeds, int count)
{
  gw_build_array (json, key);
  for (int i = 0; i < count; i++)
    gw_build_int (json, NULL, seeds[i]);
  json_builder_end_array (json);
}

static void
build_luck (JsonBuilder *json, const GwLuck *luck)
{
  gw_build_object (json, "luck");
  gw_build_object (json, "bots");
  for (const GwRung *rung = luck->ladder.rungs; rung < luck->ladder.rungs + luck->ladder.count; rung++) {
    gw_build_object (json, gw_bot_name (rung->bot));
    gw_build_int (json, "games", rung->games);
    gw_build_number (json, "pass_rate", rung->pass_rate);
    gw_build_band (json, "pass_rate_interval", rung->interval);
    json_builder_end_object (json);
  }
  json_builder_end_object (json);
  gw_build_number (json, "skill_gap", luck->skill_gap);

  if (luck->openings == 0) {
    gw_build_null (json, "openings");
  } else {
    gw_build_object (json, "openings");
    gw_build_int (json, "tried", luck->openings);
    gw_build_int (json, "games_each", luck->games_per_opening);
    gw_build_number (json, "spread", luck->opening_spread);
    gw_build_int (json, "worst_seed", luck->worst_seed);
    gw_build_number (json, "worst_pass_rate", luck->worst_rate);
    gw_build_int (json, "best_seed", luck->best_seed);
    gw_build_number (json, "best_pass_rate", luck->best_rate);
    json_builder_end_object (json);
  }
  json_builder_end_object (json);
}

static void
build_games (JsonBuilder *json, const GArray *outcomes)
{
  gw_build_array (json, "each_game");
  for (guint i = 0; i < outcomes->len; i++) {
    const GwOutcome *outcome = &g_array_index (outcomes, GwOutcome, i);
    gw_build_object (json, NULL);
    gw_build_int (json, "seed", outcome->seed);
    gw_build_boolean (json, "won", outcome->won);
    if (outcome->won_with > 0)
      gw_build_int (json, "budget_to_win", outcome->won_with);
    else
      gw_build_null (json, "budget_to_win");
    gw_build_int (json, "score", outcome->score);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
build_players (JsonBuilder *json, const GwEntry *entry)
{
  gw_build_prediction (json, entry->figures);
  if (gw_entry_players (entry) == NULL) {
    gw_build_null (json, "players");
    return;
  }
  gw_build_object (json, "players");
  gw_build_player_figures (json, gw_entry_players (entry));
  json_builder_end_object (json);
}

void
gw_build_review (JsonBuilder *json, const GPtrArray *entries)
{
  g_autoptr (GArray) queue = gw_review_queue (entries);
  gw_build_array (json, "review");
  for (guint i = 0; i < queue->len; i++) {
    const GwReviewItem *item = &g_array_index (queue, GwReviewItem, i);
    if (!gw_review_is_measured (item))
      continue;
    gw_build_object (json, NULL);
    gw_build_string (json, "id", item->entry->id);
    gw_build_string (json, "file", item->entry->path);
    GwBand band = { 0, 1 };
    gw_entry_band (item->entry, &band);
    gw_build_band (json, "band", band);
    gw_build_boolean (json, "never_passed", item->reason == GW_REVIEW_NEVER_PASSED);
    gw_build_number (json, "distance", item->distance);
    gw_build_number (json, "need_ratio", gw_figures_need_ratio (item->entry->figures));
    gw_build_boolean (json, "more_than_chance", item->certain);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

void
gw_build_chances (JsonBuilder *json, unsigned chances)
{
  gw_build_array (json, "chance");
  for (GwChance chance = 0; chance < GW_N_CHANCES; chance++)
    if (chances >> chance & 1)
      gw_build_string (json, NULL, gw_chance_words[chance]);
  json_builder_end_array (json);
}

void
gw_build_budget (JsonBuilder *json, GwBudget budget)
{
  gw_build_object (json, "budget");
  gw_build_int (json, gw_budget_words[budget.unit], budget.amount);
  json_builder_end_object (json);
}

void
gw_build_figures (JsonBuilder *json, const GwEntry *entry, const GwExtras *extras)
{
  const GwFigures *figures = extras->loaded ? extras->loaded : entry->figures;
  GwRating expected = entry->summary->expected;

  gw_build_object (json, NULL);
  gw_build_string (json, "id", entry->id);
  gw_build_string (json, "file", entry->path);
  gw_build_string (json, "expected", expected == GW_NO_RATING ? NULL : gw_rating_words[expected]);
  if (entry->summary->expected_pass_rate >= 0)
    gw_build_number (json, "expected_pass_rate", entry->summary->expected_pass_rate);
  if (figures->unbudgeted)
    gw_build_null (json, "budget");
  else
    gw_build_budget (json, figures->budget);
  gw_build_boolean (json, "endless", figures->endless);
  gw_build_chances (json, figures->chances);
  gw_build_string (json, "bot", gw_bot_name (figures->bot));
  gw_build_number (json, "skill", figures->bot == GW_BOT_CALIBRATED ? NAN : figures->bot / 100.0);
  gw_build_int (json, "bots_version", GW_BOTS_VERSION);
  gw_build_int (json, "seed", figures->seed);
  gw_build_int (json, "games", figures->games);
  gw_build_int (json, "wins", figures->wins);
  gw_build_number (json, "pass_rate",
                   extras->loaded && !figures->endless ? figures->pass_rate : gw_entry_pass_rate (entry));
  gw_build_band (json, "pass_rate_interval", figures->interval);
  if (extras->loaded) {
    gw_build_number (json, "pass_rate_without_loadout", gw_entry_pass_rate (entry));
    gw_build_strings (json, "loadout", (const char *const *) extras->loadout);
  }

  gw_build_int (json, "moves_played", figures->moves_played);
  gw_build_number (json, "moves_left", figures->moves_left);
  gw_build_number (json, "pieces_per_move", figures->pieces_per_move);
  gw_build_number (json, "beats_per_move", figures->beats_per_move);
  gw_build_number (json, "legal_moves", figures->legal_moves);
  gw_build_number (json, "shuffles_per_game", figures->shuffles_per_game);
  gw_build_number (json, "shuffles_per_move", figures->shuffles_per_move);
  gw_build_int (json, "stuck_games", figures->stuck);
  gw_build_int (json, "runaway_games", figures->runaway);

  gw_build_ints (json, "wins_by_budget", figures->wins_by_budget, figures->horizon + 1);
  build_spread (json, "budget_to_win", &figures->budget_to_win);
  gw_build_number (json, "moves_needed", figures->needed);
  gw_build_number (json, "need_ratio", gw_figures_need_ratio (figures));
  gw_build_number (json, "slack", gw_figures_slack_at (figures, figures->budget.amount));
  gw_build_number (json, "near_miss_rate", figures->near_miss_rate);
  gw_build_number (json, "pass_rate_with_five_more", figures->extra_moves_rate);
  build_objectives (json, entry, figures);
  build_spread (json, "moves_survived", &figures->moves);
  build_spread (json, "score", &figures->score);
  gw_build_ints (json, "wins_by_stars", figures->stars, GW_MAX_STARS + 1);
  build_spread (json, "star_value", &figures->star_value);
  build_cell_counts (json, "left_at", figures->left_at);
  build_seeds (json, "won_seeds", figures->won_seeds, figures->n_won_seeds);
  build_seeds (json, "lost_seeds", figures->lost_seeds, figures->n_lost_seeds);
  build_players (json, entry);
  if (extras->luck)
    build_luck (json, extras->luck);
  if (extras->costs)
    gw_build_part_costs (json, extras->costs);
  if (extras->outcomes)
    build_games (json, extras->outcomes);
  json_builder_end_object (json);
}
