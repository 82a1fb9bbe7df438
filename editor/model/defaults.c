#include "editor/model/defaults.h"

#include "editor/model/values.h"
#include "format/catalog-read.h"
#include "format/merge.h"
#include "format/options-json.h"
#include "model/words.h"
#include "sim/tune.h"

enum {
  USUAL_SCORE = 3000
};

GwJson *
gw_json_literal (const char *text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  return gw_json_parse (text, findings, NULL);
}

static void
put_all_options (GwJson *root, GwOptions options)
{
  options.given = G_MAXUINT;
  gw_put_options (root, &options);
}

static void
put_stars (GwJson *root, const GwLevel *level, const GwFigures *figures)
{
  GwStars tiers = figures != NULL ? gw_propose_stars (level, figures) : (GwStars){ 0 };
  if (tiers.n_tiers == 0)
    tiers = (GwStars){ GW_STARS_BY_SCORE, GW_MAX_STARS, { USUAL_SCORE / 3, 2 * USUAL_SCORE / 3, USUAL_SCORE } };

  GwJson *stars = gw_put_container (root, "stars", GW_JSON_OBJECT);
  gw_put_word (stars, "by", gw_stars_words, tiers.by);
  GwJson *list = gw_put_container (stars, "at", GW_JSON_ARRAY);
  for (int i = 0; i < tiers.n_tiers; i++)
    gw_put_number (list, NULL, TRUE, tiers.at[i]);
}

GwJson *
gw_defaults_for_level (GwEditor *editor, const GwJson *entry)
{
  const GwLevel *level = gw_editor_get_level (editor);
  const GwAnalysis *analysis = gw_editor_get_analysis (editor);
  const GwSettings *settings = analysis->document->settings;
  GwJson *root = gw_json_literal ("{\"rules\": \"swap\", \"randomness\": \"fresh\", \"ends\": \"objectives\","
                                  " \"draft\": false, \"locked\": false, \"auto_spawn\": true,"
                                  " \"items\": {\"every\": 3, \"max\": 1}}");
  put_all_options (root, settings->options);
  put_stars (root, level, gw_editor_get_figures (editor));

  char name[GW_CELL_NAME_SIZE];
  GwJson *exits = gw_put_container (root, "exits", GW_JSON_ARRAY);
  gw_cells_foreach (cell, analysis->plan != NULL ? analysis->plan->flow.feet : GW_NO_CELLS)
    gw_put_text (exits, NULL, gw_cell_name (cell, name));
  return root;
}

GwJson *
gw_defaults_for_spreader (GwEditor *editor, const GwJson *entry)
{
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  int kind = gw_defaults_find_obstacle (catalog, entry);
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  if (kind != GW_NO_KIND) {
    gw_put_number (root, "every", TRUE, catalog->kinds[kind].every);
    gw_put_number (root, "rest", TRUE, catalog->kinds[kind].rest);
  }
  return root;
}

int
gw_defaults_find_obstacle (const GwCatalog *catalog, const GwJson *entry)
{
  const GwJson *name = gw_json_member (entry, "name");
  const char *spelled = name != NULL ? name->text : entry != NULL ? entry->key : NULL;
  g_autofree char *tidy = spelled != NULL ? gw_tidy_name (spelled) : NULL;
  return tidy != NULL ? gw_catalog_find_name (catalog, tidy) : GW_NO_KIND;
}

GwJson *
gw_defaults_for_spawner (GwEditor *editor, const GwJson *entry)
{
  const GwLevel *level = gw_editor_get_level (editor);
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  GwJson *root = gw_json_literal ("{\"repeat\": false, \"items\": false, \"tier\": 1,"
                                  " \"special\": {\"piece\": \".*\", \"every\": 5, \"max\": 2}}");
  GwJson *drops = gw_put_container (root, "drops", GW_JSON_OBJECT);
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (level->drops.weight[drop] > 0)
      gw_put_number (drops, gw_target_word (catalog, gw_drop_target (drop)), TRUE, level->drops.weight[drop]);
  return root;
}

GwJson *
gw_defaults_for_library (GwEditor *editor, const GwJson *entry)
{
  g_autoptr (GwSettings) settings = gw_settings_new ();
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  put_all_options (root, settings->options);

  GwJson *ratings = gw_put_container (root, "ratings", GW_JSON_OBJECT);
  for (GwRating rating = GW_TUTORIAL; rating < GW_N_RATINGS; rating++) {
    GwJson *band = gw_put_container (ratings, gw_rating_words[rating], GW_JSON_ARRAY);
    gw_put_number (band, NULL, TRUE, settings->bands[rating].low);
    gw_put_number (band, NULL, TRUE, settings->bands[rating].high);
  }

  GwJson *simulation = gw_put_container (root, "simulation", GW_JSON_OBJECT);
  gw_put_number (simulation, "games", TRUE, settings->games);
  gw_put_word (simulation, "bot", gw_bot_words, settings->bot);

  GwJson *checks = gw_put_container (root, "checks", GW_JSON_OBJECT);
  GwJson *severities = gw_put_container (checks, "severity", GW_JSON_OBJECT);
  GwJson *thresholds = gw_put_container (checks, "thresholds", GW_JSON_OBJECT);
  for (int code = 0; code < GW_N_CODES; code++)
    gw_put_word (severities, gw_code_words[code], gw_severity_words, settings->severities[code]);
  for (int i = 0; i < GW_N_THRESHOLDS; i++)
    gw_put_number (thresholds, gw_threshold_words[i], TRUE, settings->thresholds[i]);
  return root;
}

GwJson *
gw_defaults_for_obstacle (GwEditor *editor, const GwJson *entry)
{
  const GwCatalog *catalog = gw_built_in_catalog ();
  int kind = gw_defaults_find_obstacle (catalog, entry);
  const GwObstacle *built_in = kind != GW_NO_KIND ? &catalog->kinds[kind] : NULL;
  const GwObstacle *obstacle = built_in != NULL ? built_in : &(GwObstacle){ .most_hits = 1, .every = 1 };
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  gw_put_word (root, "class", gw_class_words, obstacle->class);
  gw_put_number (root, "most_hits", TRUE, obstacle->most_hits);
  gw_put_flag (root, "falls", obstacle->falls, FALSE);
  gw_put_flag (root, "large", FALSE, FALSE);
  gw_put_flag (root, "permanent", FALSE, FALSE);
  gw_put_flag (root, "countdown", FALSE, FALSE);
  gw_put_container (root, "hit_colors", GW_JSON_ARRAY);
  gw_put_number (root, "every", TRUE, obstacle->every);
  gw_put_number (root, "rest", TRUE, obstacle->rest);
  if (built_in != NULL) {
    gw_put_text (root, "name", built_in->name);
    gw_put_text (root, "symbol", built_in->symbol);
    gw_put_word (root, "layer", gw_layer_words, built_in->layer);
    gw_put_words (root, "hit_by", gw_cause_words, built_in->hit_by);
  }
  return root;
}

GwJson *
gw_defaults_for_chain (GwEditor *editor, const GwJson *entry)
{
  const GwCatalog *catalog = gw_built_in_catalog ();
  int kind = gw_defaults_find_obstacle (catalog, entry);
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  gw_put_word (root, "rarity", gw_rarity_words, kind != GW_NO_KIND ? catalog->kinds[kind].rarity : 0);
  return root;
}
