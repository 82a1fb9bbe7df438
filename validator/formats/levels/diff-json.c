/* Keys may be added here, and never changed or removed. */
#include "formats/findings/findings.h"
#include "formats/levels/comparison.h"
#include "formats/levels/grid.h"

static void
build_side (JsonBuilder *json, const char *key, const GwSide *side)
{
  if (!side->analysis) {
    gw_build_null (json, key);
    return;
  }
  const GwDocument *document = side->analysis->document;
  const GwLevel *level = document->level;
  const GwFigures *figures = gw_side_figures (side);

  gw_build_object (json, key);
  gw_build_string (json, "id", level && level->id[0] ? level->id : NULL);
  gw_build_string (json, "file", side->path);
  if (figures) {
    gw_build_string (json, "bot", gw_bot_name (figures->bot));
    gw_build_int (json, "seed", figures->seed);
    gw_build_int (json, "games", figures->games);
    gw_build_int (json, "wins", figures->wins);
    gw_build_number (json, "pass_rate", figures->pass_rate);
    gw_build_band (json, "pass_rate_interval", figures->interval);
  } else {
    gw_build_null (json, "pass_rate");
  }
  gw_build_object (json, "board");
  for (GwLayer layer = 0; level && layer < GW_N_LAYERS; layer++)
    if (layer <= GW_LAYER_OVER || layer == GW_LAYER_GRAVITY
        || gw_grid_is_used (&(GwGrid){ NULL, level, NULL, layer, level->layers[layer] }))
      gw_build_grid (json, &(GwGrid){ NULL, level, &document->settings->catalog, layer, level->layers[layer] });
  json_builder_end_object (json);
  json_builder_end_object (json);
}

static void
build_changes (JsonBuilder *json, const GArray *changes)
{
  gw_build_array (json, "changes");
  for (guint i = 0; changes && i < changes->len; i++) {
    const GwDifference *change = &g_array_index (changes, GwDifference, i);
    gw_build_object (json, NULL);
    gw_build_string (json, "dial", change->dial < GW_N_DIALS ? gw_dial_words[change->dial] : NULL);
    gw_build_cells (json, "cells", &change->cells);
    gw_build_string (json, "message", change->text);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
}

static void
build_comparison (JsonBuilder *json, const GwComparison *comparison)
{
  const GwFigures *old = gw_side_figures (&comparison->before), *now = gw_side_figures (&comparison->after);
  const GwLevel *level = comparison->after.analysis ? comparison->after.analysis->document->level : NULL;
  g_autofree char *remark = gw_comparison_remark (comparison);
  g_autoptr (GPtrArray) errors = gw_comparison_errors (comparison);

  gw_build_object (json, NULL);
  gw_build_string (json, "status", gw_comparison_word (comparison));
  build_side (json, "before", &comparison->before);
  build_side (json, "after", &comparison->after);
  build_changes (json, comparison->changes);
  if (old && now)
    gw_build_number (json, "pass_rate_change", (double) (now->wins - old->wins) / now->games);
  else
    gw_build_null (json, "pass_rate_change");
  gw_build_boolean (json, "more_than_chance", gw_comparison_is_significant (comparison));
  gw_build_string (json, "remark", remark);
  gw_build_array (json, "diagnostics");
  gw_build_diagnostics (json, comparison->after.path, level && level->id[0] ? level->id : NULL, errors);
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static void
add (GwDiff *diff, const GwComparison *comparison)
{
  g_autoptr (JsonBuilder) entries = gw_build_entries_new ();
  build_comparison (entries, comparison);
  gw_build_entries_flush (entries, 1, diff->out.text);
}

static void
finish (GwDiff *diff)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_int (json, "unchanged", diff->unchanged);
  gw_build_boolean (json, "reordered", diff->reordered);
  gw_build_array (json, "levels");
  json_builder_end_array (json);
  json_builder_end_object (json);
  gw_build_write_around (json, "levels", diff->out.text);
}

const GwDiffFormat gw_diff_as_json = { add, finish };
