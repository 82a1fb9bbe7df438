#include "editor/model/forms/defaults.h"

#include "editor/model/forms/values.h"
#include "editor/model/painting/cell-phrases.h"
#include "format/keys/tree.h"
#include "format/keys/write.h"
#include "format/library/catalog-read.h"
#include "model/level-specials.h"
#include "model/words.h"
#include "sim/tune.h"
#include "json/preserve.h"

GwJson *
gw_json_literal (const char *text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  return gw_json_parse (text, findings, NULL);
}

/* What a record holds, but for what a file has to say itself, with an example for each part that can be switched on. */
static GwJson *
defaults_from (const GwKey *key, const void *record, const GwLevel *level, gboolean is_built_in)
{
  GwJson *root = gw_record_to_json (&(GwWriter){ gw_built_in_catalog (), level }, key, record);
  gw_keys_foreach (member, key->keys) {
    g_autofree char *pointer = gw_pointer_join ("", member->name);
    if (member->flags & GW_KEY_PART)
      gw_json_set (root, pointer, gw_json_literal (member->example));
    else if (member->flags & GW_KEY_REQUIRED ? !is_built_in : gw_key_is_chars (member) || member->type == GW_KEY_QUEUE)
      gw_json_set (root, pointer, NULL);
  }
  return root;
}

/* Which specials are earned follows the set in use, until a file says so. */
static void
give_options (GwOptions *options, const GwSpecialSet *set)
{
  if (!gw_options_given (options, specials))
    options->specials = gw_special_set_usual (set);
  if (*options->special_set == '\0')
    g_strlcpy (options->special_set, GW_CLASSIC_SPECIALS, sizeof options->special_set);
  gw_options_give_all (options, true);
}

GwJson *
gw_defaults_for_level (GwEditor *editor, const GwJson *entry)
{
  const GwAnalysis *analysis = gw_editor_get_analysis (editor);
  const GwFigures *figures = gw_editor_get_figures (editor);
  g_autoptr (GwLevel) usual = gw_level_new (0, 0);
  usual->options = analysis->document->settings->options;
  give_options (&usual->options, gw_level_special_set (gw_editor_get_level (editor)));
  usual->has_exits = true;
  usual->exits = analysis->plan != NULL ? analysis->plan->flow.feet : GW_NO_CELLS;
  GwJson *root = defaults_from (&gw_level_key, usual, usual, FALSE);

  GwStars stars = figures != NULL ? gw_propose_stars (gw_editor_get_level (editor), figures) : (GwStars){ 0 };
  if (stars.n_thresholds > 0)
    gw_json_set (root, "/stars", gw_record_to_json (&(GwWriter){ 0 }, gw_key_find (&gw_level_key, "/stars"), &stars));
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
gw_defaults_for_conveyor (GwEditor *editor, const GwJson *entry)
{
  const GwKey *key = gw_key_find (&gw_level_key, "/conveyors/0");
  GwConveyor usual = { 0 };
  gw_key_init (key, &usual);
  return defaults_from (key, &usual, gw_editor_get_level (editor), FALSE);
}

GwJson *
gw_defaults_for_spawner (GwEditor *editor, const GwJson *entry)
{
  const GwLevel *level = gw_editor_get_level (editor);
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  GwJson *root = defaults_from (gw_key_find (&gw_level_key, "/spawners/0"), &(GwSpawner){ .tier = 1 }, level, FALSE);
  gw_json_set (root, "/drops", NULL);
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
  const GwSettings *own = gw_values_shelf (editor)->settings;
  const GwSpecialSet *set = gw_settings_find_special_set (own, own->options.special_set);
  give_options (&settings->options, set != NULL ? set : &gw_classic_specials);
  return defaults_from (&gw_library_key, settings, NULL, FALSE);
}

static GwJson *
defaults_for_kind (GwSort sort, const GwJson *entry)
{
  const GwCatalog *catalog = gw_built_in_catalog ();
  int kind = gw_defaults_find_obstacle (catalog, entry);
  GwObstacle usual = { 0 };
  gw_key_init (&gw_kind_key, &usual);
  usual.sort = sort;
  return defaults_from (&gw_kind_key, kind != GW_NO_KIND ? &catalog->kinds[kind] : &usual, NULL, kind != GW_NO_KIND);
}

GwJson *
gw_defaults_for_obstacle (GwEditor *editor, const GwJson *entry)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  int kind = gw_defaults_find_obstacle (catalog, entry);
  GwJson *root = defaults_for_kind (GW_SORT_OBSTACLE, entry);
  gw_json_set (root, "/blocks", NULL);
  if (kind != GW_NO_KIND)
    gw_put_words (root, "blocks", gw_blocking_words,
                  gw_kind_blocks (&(GwObstacle){ .layer = catalog->kinds[kind].layer }));
  return root;
}

GwJson *
gw_defaults_for_stage (GwEditor *editor, const GwJson *entry)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  int kind = entry != NULL ? gw_defaults_find_obstacle (catalog, entry->parent->parent) : GW_NO_KIND;
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  if (kind == GW_NO_KIND)
    return root;
  const GwObstacle *row = &catalog->kinds[kind];
  gw_put_words (root, "hit_by", gw_cause_words, row->hit_by);
  gw_put_words (root, "hit_colors", gw_color_words, 0);
  gw_put_text (root, "color", row->color);
  gw_put_text (root, "art", row->art);
  return root;
}

GwJson *
gw_defaults_new_kind (const GwCatalog *catalog, const char *word, char letter, const char *rest)
{
  char name[GW_MAX_OBSTACLE_NAME + 1], symbol[] = { letter, 'a', '\0' };
  g_strlcpy (name, word, sizeof name);
  for (int number = 2; gw_catalog_find_name (catalog, name) != GW_NO_KIND; number++)
    g_snprintf (name, sizeof name, "%s %d", word, number);
  for (int i = 1; letter != 0 && gw_catalog_find_symbol (catalog, symbol) != GW_NO_KIND; i++)
    g_snprintf (symbol, sizeof symbol, "%c%c", letter + i / 26, 'a' + i % 26);
  GwJson *entry = gw_json_literal (rest);
  gw_put_text (entry, "name", name);
  if (letter != 0)
    gw_put_text (entry, "symbol", symbol);
  return entry;
}

GwJson *
gw_defaults_for_chain (GwEditor *editor, const GwJson *entry)
{
  return defaults_for_kind (GW_SORT_CHAIN, entry);
}

GwJson *
gw_defaults_for_special (GwEditor *editor, const GwJson *entry)
{
  const GwKey *key = gw_key_find (&gw_library_key, "/special_sets/0/specials/0");
  const GwJson *name = gw_json_member (entry, "name");
  GwSpecialRow usual = { 0 };
  gw_key_init (key, &usual);
  GwJson *root = defaults_from (key, &usual, NULL, FALSE);
  g_autofree char *tidy = gw_tidy_name (name != NULL && name->text != NULL ? name->text : "");
  g_strlcpy (usual.name, tidy, sizeof usual.name);
  g_autofree char *title = gw_phrase_special_title (&gw_values_shelf (editor)->settings->catalog, &usual);
  gw_put_text (root, "title", title);
  return root;
}
