/* Keys may be added here, and never changed or removed. */
#include <math.h>

#include "formats/figures/figures.h"
#include "formats/figures/tuning.h"
#include "model/words.h"

static void
build_stars (JsonBuilder *json, const GwStars *stars)
{
  if (stars->n_thresholds == 0) {
    gw_build_null (json, "stars");
    return;
  }
  gw_build_object (json, "stars");
  gw_build_string (json, "by", gw_stars_words[stars->by]);
  gw_build_ints (json, "at", stars->at, stars->n_thresholds);
  json_builder_end_object (json);
}

/* The counts and weights as the proposal leaves them. */
static void
build_dials (JsonBuilder *json, const GwLevel *level, const GwCatalog *catalog)
{
  gw_build_array (json, "counts");
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type == GW_CLEAR)
      gw_build_null (json, NULL);
    else
      gw_build_int (json, NULL, level->objectives[i].count);
  json_builder_end_array (json);

  gw_build_object (json, "drops");
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (level->drops.weight[drop] > 0)
      gw_build_number (json, gw_target_word (catalog, gw_drop_target (drop)), level->drops.weight[drop]);
  json_builder_end_object (json);
}

static void
build_proposal (JsonBuilder *json, const GwTuned *tuned, const GwDocument *document, const GwProposal *proposal)
{
  const GwCatalog *catalog = &document->settings->catalog;
  g_autofree char *change = gw_proposal_phrase (proposal, document->level, catalog);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gw_proposal_apply (proposal, level);

  gw_build_object (json, NULL);
  gw_build_string (json, "dial", gw_tweak_words[proposal->tweak.kind]);
  gw_build_string (json, "change", change);
  gw_build_cells (json, "cells", &proposal->cells);
  gw_build_boolean (json, "fits", proposal->fits);
  gw_build_budget (json, proposal->budget);
  build_dials (json, level, catalog);
  build_stars (json, &proposal->stars);
  gw_build_number (json, "pass_rate", proposal->pass_rate);
  gw_build_band (json, "pass_rate_interval", proposal->interval);
  gw_build_number (json, "slack", proposal->slack);
  gw_build_number (json, "predicted_player_pass_rate", proposal->predicted);
  json_builder_end_object (json);
}

static void
build_level (JsonBuilder *json, const GwTuned *tuned, gboolean written)
{
  static const char *const statuses[GW_N_TUNED]
      = { "changed", "unchanged", "no_fit", "no_budget", "locked", "unrated" };
  const GwTuning *tuning = tuned->tuning;
  g_autoptr (GwDocument) document = gw_document_parse (tuned->entry->text, tuned->entry->shelf->settings);

  gw_build_object (json, NULL);
  gw_build_string (json, "id", tuned->entry->id);
  gw_build_string (json, "file", tuned->entry->path);
  gw_build_string (json, "status", statuses[tuned->status]);
  gw_build_boolean (json, "written", written && tuned->text);
  gw_build_string (json, "expected", tuned->rating == GW_NO_RATING ? NULL : gw_rating_words[tuned->rating]);
  gw_build_string (json, "bot", gw_bot_name (tuned->batch.bot));
  gw_build_int (json, "games", tuning ? tuning->games : tuned->batch.games);
  gw_build_budget (json, document->level->budget);
  gw_build_number (json, "pass_rate", tuning ? tuning->pass_rate : NAN);
  gw_build_number (json, "slack", tuning ? tuning->slack : NAN);
  gw_build_number (json, "predicted_player_pass_rate", tuning ? tuning->predicted : NAN);
  gw_build_array (json, "proposals");
  for (guint i = 0; tuning && i < tuning->proposals->len; i++)
    build_proposal (json, tuned, document, &g_array_index (tuning->proposals, GwProposal, i));
  json_builder_end_array (json);
  json_builder_end_object (json);
}

void
gw_write_tunings_json (GString *out, const GArray *levels, gboolean written)
{
  g_autoptr (JsonBuilder) json = json_builder_new (), entries = gw_build_entries_new ();
  gw_build_object (json, NULL);
  gw_build_array (json, "levels");
  for (guint i = 0; i < levels->len; i++) {
    build_level (entries, &g_array_index (levels, GwTuned, i), written);
    gw_build_entries_flush (entries, 1, out);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
  gw_build_write_around (json, "levels", out);
}
