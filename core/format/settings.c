#include "format/settings.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/catalog-read.h"
#include "format/file.h"
#include "format/merge.h"
#include "format/options-json.h"
#include "model/words.h"

const char *const gw_bot_words[] = { "random", "greedy", "expert", NULL };

const char *const gw_threshold_words[] = {
  "rejected_deals",  "runaway_games",  "shuffles_per_move", "stuck_games",     "flat_levels", "flat_spread",
  "most_objectives", "most_mechanics", "large_library",     "mechanic_levels", NULL,
};

static const struct {
  double by_default, least, most;
} thresholds[GW_N_THRESHOLDS] = {
  [GW_THRESHOLD_REJECTED_DEALS] = { 0.9, 0, 1 },
  [GW_THRESHOLD_RUNAWAY_GAMES] = { 0.01, 0, 1 },
  [GW_THRESHOLD_SHUFFLES_PER_MOVE] = { 0.05, 0, 1 },
  [GW_THRESHOLD_STUCK_GAMES] = { 0.02, 0, 1 },
  [GW_THRESHOLD_FLAT_LEVELS] = { 20, 3, 1000 },
  [GW_THRESHOLD_FLAT_SPREAD] = { 0.05, 0, 1 },
  [GW_THRESHOLD_MOST_OBJECTIVES] = { 2, 1, GW_MAX_OBJECTIVES },
  [GW_THRESHOLD_MOST_MECHANICS] = { 4, 0, 100 },
  [GW_THRESHOLD_LARGE_LIBRARY] = { 100, 1, 1000000 },
  [GW_THRESHOLD_MECHANIC_LEVELS] = { 15, 1, 1000000 },
};

static const char *const top_keys[]
    = { "$schema",      "format", "name",    "notes",      "chapters", "options", "obstacles",  "items",
        "collectibles", "chains", "ratings", "simulation", "checks",   "exclude", "properties", NULL };

static void
read_chapters (GwReader *reader, GwJson *list, GwSettings *settings)
{
  const char *text = NULL;
  if (!gw_read_list (reader, list, "[{ \"name\": \"First steps\", \"levels\": [\"thin-ice\"] }]"))
    return;

  for (guint i = 0; i < gw_json_length (list); i++) {
    GwJson *node = gw_json_child (list, i);
    if (!gw_read_object (reader, node, "{ \"name\": \"First steps\", \"levels\": [\"thin-ice\"] }"))
      continue;

    GwChapter chapter = { .name = "", .levels = g_ptr_array_new () };
    gw_read_text (reader, gw_read_member (node, "name"), &chapter.name);
    GwJson *levels = gw_read_required (reader, node, "levels", "[\"thin-ice\"]");
    if (gw_read_list (reader, levels, "[\"first-swap\", \"thin-ice\"]"))
      for (guint place = 0; place < gw_json_length (levels); place++)
        if (gw_read_text (reader, gw_json_child (levels, place), &text))
          g_ptr_array_add (chapter.levels, gw_json_child (levels, place));
    gw_read_check_keys (reader, node, GW_KEYS ("name", "levels"));
    g_array_append_val (settings->chapters, chapter);
  }
}

static void
read_ratings (GwReader *reader, GwJson *node, GwSettings *settings)
{
  if (!gw_read_object (reader, node, "{ \"normal\": [0.45, 0.75] }"))
    return;

  for (GwRating rating = GW_TUTORIAL; rating < GW_N_RATINGS; rating++) {
    GwJson *pair = gw_read_member (node, gw_rating_words[rating]);
    GwBand band = { 0, 1 };
    if (!gw_read_list (reader, pair, "[0.45, 0.75]"))
      continue;
    if (gw_json_length (pair) == 2
        && !(gw_read_number (reader, gw_json_child (pair, 0), 0, 1, &band.low)
             && gw_read_number (reader, gw_json_child (pair, 1), 0, 1, &band.high)))
      continue;
    if (gw_json_length (pair) == 2 && band.low <= band.high)
      settings->bands[rating] = band;
    else
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, pair,
                                             _ ("a band is the lowest pass rate and then the highest")),
                           _ ("write it like %s"), "[0.45, 0.75]");
  }
  gw_read_check_keys (reader, node, gw_rating_words);
}

static void
read_simulation (GwReader *reader, GwJson *node, GwSettings *settings)
{
  if (!gw_read_object (reader, node, "{ \"games\": 1000, \"bot\": \"greedy\" }"))
    return;
  gw_read_int (reader, gw_read_member (node, "games"), 1, GW_MAX_GAMES, &settings->games);
  settings->bot = gw_read_word (reader, gw_read_member (node, "bot"), gw_bot_words, settings->bot);
  gw_read_check_keys (reader, node, GW_KEYS ("games", "bot"));
}

static void
read_ignores (GwReader *reader, GwJson *list, GwSettings *settings)
{
  if (!gw_read_list (reader, list, "[{ \"level\": \"thin-ice\", \"code\": \"cell-starved\", \"reason\": \"…\" }]"))
    return;

  for (guint i = 0; i < gw_json_length (list); i++) {
    GwJson *node = gw_json_child (list, i);
    if (!gw_read_object (reader, node, "{ \"level\": \"thin-ice\", \"code\": \"cell-starved\", \"reason\": \"…\" }"))
      continue;

    GwIgnore ignore = { .node = node };
    GwJson *reason = gw_read_required (reader, node, "reason", "\"the corner is meant to stay empty\"");
    gw_read_text (reader, gw_read_required (reader, node, "level", "\"thin-ice\""), &ignore.level);
    int code
        = gw_read_word (reader, gw_read_required (reader, node, "code", "\"cell-starved\""), gw_code_words, GW_UNSET);
    if (gw_read_text (reader, reason, &ignore.reason) && ignore.reason[strspn (ignore.reason, " \t\n")] == '\0') {
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, reason, _ ("an ignore needs a reason")),
                           _ ("say why the finding does not matter for this level"));
      ignore.reason = NULL;
    }
    gw_read_check_keys (reader, node, GW_KEYS ("level", "code", "reason"));

    ignore.code = code;
    if (ignore.level && ignore.reason && code != GW_UNSET)
      g_array_append_val (settings->ignores, ignore);
  }
}

static void
read_checks (GwReader *reader, GwJson *node, GwSettings *settings)
{
  if (!gw_read_object (reader, node, "{ \"severity\": { \"cell-starved\": \"off\" } }"))
    return;

  GwJson *severities = gw_read_member (node, "severity"), *limits = gw_read_member (node, "thresholds");
  if (gw_read_object (reader, severities, "{ \"cell-starved\": \"off\" }")) {
    for (int code = 0; code < GW_N_CODES; code++)
      settings->severities[code] = gw_read_word (reader, gw_read_member (severities, gw_code_words[code]),
                                                 gw_severity_words, settings->severities[code]);
    gw_read_check_keys (reader, severities, gw_code_words);
  }
  if (gw_read_object (reader, limits, "{ \"stuck_games\": 0.02 }")) {
    for (int i = 0; i < GW_N_THRESHOLDS; i++)
      gw_read_number (reader, gw_read_member (limits, gw_threshold_words[i]), thresholds[i].least, thresholds[i].most,
                      &settings->thresholds[i]);
    gw_read_check_keys (reader, limits, gw_threshold_words);
  }
  read_ignores (reader, gw_read_member (node, "ignore"), settings);
  gw_read_check_keys (reader, node, GW_KEYS ("severity", "thresholds", "ignore"));
}

static void
read_settings (GwSettings *settings)
{
  GwJson *root = settings->root
      = settings->text ? gw_json_parse (settings->text, settings->findings, settings->comments) : NULL;
  g_auto (GwReader) reader = { .findings = settings->findings, .catalog = &settings->catalog };
  const char *text = NULL;

  if (root && root->type != GW_JSON_OBJECT)
    gw_finding_set_help (gw_reader_report (&reader, GW_CODE_FIELD_INVALID, root,
                                           _ ("a library file holds one object, and this is none")),
                         _ ("write it like %s"), "{ \"format\": 1, \"name\": \"Meadow\" }");
  if (root == NULL || root->type != GW_JSON_OBJECT || !gw_read_format (&reader, root, FALSE)) {
    g_clear_pointer (&settings->root, gw_json_free);
    settings->broken = TRUE;
    return;
  }

  int errors = reader.errors;
  gw_read_options (&reader, gw_read_member (root, "options"), &settings->options);
  gw_read_catalog (&reader, root, &settings->catalog);
  settings->broken = reader.errors > errors;

  gw_read_text (&reader, gw_read_member (root, "name"), &settings->name);
  gw_read_text (&reader, gw_read_member (root, "notes"), &text);
  read_chapters (&reader, gw_read_member (root, "chapters"), settings);
  read_ratings (&reader, gw_read_member (root, "ratings"), settings);
  read_simulation (&reader, gw_read_member (root, "simulation"), settings);
  read_checks (&reader, gw_read_member (root, "checks"), settings);

  GwJson *exclude = gw_read_member (root, "exclude");
  if (gw_read_list (&reader, exclude, "[\"old\", \"drafts/*.json\"]"))
    for (guint i = 0; i < gw_json_length (exclude); i++)
      if (gw_read_text (&reader, gw_json_child (exclude, i), &text))
        g_ptr_array_add (settings->exclude, (char *) text);
  gw_read_check_keys (&reader, root, top_keys);
  gw_findings_sort (settings->findings);
}

static void
clear_chapter (gpointer chapter)
{
  g_ptr_array_unref (((GwChapter *) chapter)->levels);
}

GwSettings *
gw_settings_new (void)
{
  static const GwBand bands[GW_N_RATINGS]
      = { { 0.90, 1 }, { 0.70, 0.95 }, { 0.45, 0.75 }, { 0.25, 0.50 }, { 0.08, 0.30 } };
  GwSettings *settings = g_atomic_rc_box_new0 (GwSettings);
  settings->comments = g_string_new (NULL);
  settings->findings = gw_findings_new ();
  settings->chapters = g_array_new (FALSE, FALSE, sizeof (GwChapter));
  g_array_set_clear_func (settings->chapters, clear_chapter);
  settings->ignores = g_array_new (FALSE, FALSE, sizeof (GwIgnore));
  settings->exclude = g_ptr_array_new ();

  settings->options = gw_default_options;
  settings->catalog = *gw_built_in_catalog ();
  settings->games = GW_DEFAULT_GAMES;
  settings->bot = GW_BOT_GREEDY;
  memcpy (settings->bands, bands, sizeof bands);
  for (int code = 0; code < GW_N_CODES; code++)
    settings->severities[code] = gw_code_default_severity (code);
  for (int i = 0; i < GW_N_THRESHOLDS; i++)
    settings->thresholds[i] = thresholds[i].by_default;
  return settings;
}

GwSettings *
gw_settings_load (const char *path)
{
  GwSettings *settings = gw_settings_new ();
  settings->path = g_strdup (path);
  settings->text = gw_file_read_text (path, GW_MAX_LIBRARY_BYTES, settings->findings);
  read_settings (settings);
  return settings;
}

GwSettings *
gw_settings_parse (const char *path, const char *text)
{
  GwSettings *settings = gw_settings_new ();
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  settings->path = g_strdup (path);
  settings->text = gw_file_decode (bytes, settings->findings);
  read_settings (settings);
  return settings;
}

GwSettings *
gw_settings_ref (GwSettings *settings)
{
  return g_atomic_rc_box_acquire (settings);
}

static void
clear_settings (gpointer data)
{
  GwSettings *settings = data;
  g_array_unref (settings->chapters);
  g_array_unref (settings->ignores);
  g_ptr_array_unref (settings->exclude);
  g_ptr_array_unref (settings->findings);
  g_string_free (settings->comments, TRUE);
  gw_json_free (settings->root);
  g_free (settings->text);
  g_free (settings->path);
}

void
gw_settings_unref (GwSettings *settings)
{
  if (settings)
    g_atomic_rc_box_release_full (settings, clear_settings);
}

static int
compare_keys (gconstpointer one, gconstpointer other, gpointer keys)
{
  /* As unsigned, an unknown key's -1 sorts last. */
  guint a = gw_word_find (keys, (*(GwJson *const *) one)->key),
        b = gw_word_find (keys, (*(GwJson *const *) other)->key);
  return (a > b) - (a < b);
}

/* Sorts an object, or each object in a list. */
static void
sort_keys (GwJson *node, const char *const *keys)
{
  if (node && node->type == GW_JSON_OBJECT)
    g_ptr_array_sort_with_data (node->children, compare_keys, (gpointer) keys);
  else
    for (guint i = 0; i < gw_json_length (node); i++)
      sort_keys (gw_json_child (node, i), keys);
}

char *
gw_settings_write (const GwSettings *settings, const char *pointer, GwJson *value)
{
  g_autoptr (GwJson) owned = value;
  if ((settings->path && settings->root == NULL) || gw_findings_find (settings->findings, GW_CODE_KEY_DUPLICATE))
    return NULL;

  g_autoptr (GwJson) root = settings->root ? gw_json_copy (settings->root) : gw_json_new (GW_JSON_OBJECT);
  if (gw_json_member (root, "format") == NULL)
    gw_put_number (root, "format", TRUE, GW_FORMAT_VERSION);
  if (pointer)
    gw_json_set (root, pointer, g_steal_pointer (&owned));
  gw_put_comments (root, NULL, settings->comments);

  sort_keys (root, top_keys);
  sort_keys (gw_json_member (root, "chapters"), GW_KEYS ("name", "levels"));
  sort_keys (gw_json_member (root, "options"), gw_option_keys);
  sort_keys (gw_json_member (root, "obstacles"), gw_obstacle_keys);
  sort_keys (gw_json_member (root, "items"), gw_item_keys);
  sort_keys (gw_json_member (root, "collectibles"), gw_collectible_keys);
  sort_keys (gw_json_member (root, "chains"), gw_chain_keys);
  sort_keys (gw_json_member (root, "ratings"), gw_rating_words);
  sort_keys (gw_json_member (root, "simulation"), GW_KEYS ("games", "bot"));
  sort_keys (gw_json_member (root, "checks"), GW_KEYS ("severity", "thresholds", "ignore"));
  sort_keys (gw_json_find (root, "/checks/ignore"), GW_KEYS ("level", "code", "reason"));
  return gw_json_format_file (root);
}
