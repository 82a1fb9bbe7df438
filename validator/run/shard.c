#include "run/shard.h"

#include <glib/gi18n.h>

#include "cli/output.h"
#include "io/file.h"
#include "library/packed-results.h"
#include "library/players.h"
#include "library/spreadsheet.h"
#include "run/run.h"

enum {
  MOST_SHARD_BYTES = 256 << 20
};

static void
add_text (GChecksum *checksum, const char *text)
{
  g_checksum_update (checksum, (const guchar *) (text ? text : ""), text ? (gssize) strlen (text) + 1 : 1);
}

/* Of everything that the run read, so that results never meet other levels than their own. */
static char *
library_checksum (const GwLibrary *library)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    g_autofree char *players = shelf->players ? gw_players_write (shelf->players) : NULL;
    add_text (checksum, shelf->settings->text);
    add_text (checksum, players);
    add_text (checksum, gw_shelf_has_table (shelf) ? GW_TABLE_FILE : NULL);
  }
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    add_text (checksum, entry->path);
    add_text (checksum, entry->text);
  }
  return g_strdup (g_checksum_get_string (checksum));
}

/* What all the shards of one run have in common. */
static void
build_run (JsonBuilder *json, const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter)
{
  g_autofree char *checksum = library_checksum (library);
  gw_build_object (json, "run");
  gw_build_string (json, "version", GW_VERSION);
  gw_build_string (json, "command", invocation->command->name);
  gw_build_int (json, "shards", invocation->n_shards);
  gw_build_strings (json, "paths", gw_run_paths (invocation));
  gw_build_string (json, "checksum", checksum);
  gw_build_int (json, "games", invocation->run.games);
  gw_build_int (json, "bot", invocation->run.bot);
  gw_build_int (json, "seed", invocation->run.has_seed ? (gint64) invocation->run.seed : GW_UNSET);
  gw_build_int (json, "fail_on", filter->fail_on);
  gw_build_object (json, "hidden");
  for (GwCode code = 0; code < GW_N_CODES; code++)
    if (filter->hidden[code])
      gw_build_boolean (json, gw_code_words[code], TRUE);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

/* What --since found, as a letter for each level of the shard: changed, skipped, or neither. */
static void
build_marks (JsonBuilder *json, const GwInvocation *invocation, const GwLibrary *library)
{
  g_autoptr (GString) marks = g_string_new (NULL);
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (gw_invocation_owns (invocation, i))
      g_string_append_c (marks, entry->changed ? 'c' : entry->skip_simulation ? 's' : '-');
  }
  gw_build_string (json, "marks", marks->str);
}

void
gw_build_shard (JsonBuilder *json, const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter)
{
  if (invocation->n_shards == 0)
    return;
  gw_build_object (json, "shard");
  gw_build_int (json, "number", invocation->shard);
  build_run (json, invocation, library, filter);
  gw_build_array (json, "results");
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    g_autofree char *results = entry->figures ? gw_pack_results (entry) : NULL;
    if (gw_invocation_owns (invocation, i))
      gw_build_string (json, NULL, results);
  }
  json_builder_end_array (json);
  build_marks (json, invocation, library);
  json_builder_end_object (json);
}

static const char *
text_at (const GwJson *record, const char *pointer)
{
  const GwJson *node = gw_json_find (record, pointer);
  return node && node->text ? node->text : "";
}

static gint64
number_at (const GwJson *record, const char *pointer)
{
  return g_ascii_strtoll (text_at (record, pointer), NULL, 10);
}

static GwJson *
load_record (const char *file)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (file, MOST_SHARD_BYTES, findings);
  g_autofree char *text = bytes ? gw_file_decode (bytes, findings) : NULL;
  g_autoptr (GwJson) root = text ? gw_json_parse (text, findings, NULL) : NULL;
  const GwJson *record = gw_json_member (root, "shard");
  if (record && g_str_equal (text_at (record, "/run/version"), GW_VERSION))
    return gw_json_copy (record);

  if (!root)
    gw_fail ("%s: %s", file, ((const GwFinding *) findings->pdata[0])->message);
  else if (record)
    gw_fail (_ ("“%s” was written by another version of Gemwright"), file);
  else
    gw_fail (_ ("“%s” is not a shard"), file);
  gw_hint (_ ("a shard is the output of “gemwright check --shard K/N --format json”"));
  return NULL;
}

static int
compare_records (gconstpointer one, gconstpointer other)
{
  gint64 first = number_at (*(GwJson *const *) one, "/number"),
         second = number_at (*(GwJson *const *) other, "/number");
  return (first > second) - (first < second);
}

/* In order, and only if they are each shard of one run, once. */
static GPtrArray *
load_records (const char *const *files)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_json_free);
  for (const char *const *file = files; *file; file++) {
    GwJson *record = load_record (*file);
    if (!record)
      return NULL;
    g_ptr_array_add (records, record);
    if (!gw_json_equal (gw_json_member (record, "run"), gw_json_member (records->pdata[0], "run"))) {
      gw_fail (_ ("“%s” and “%s” are not shards of one run"), files[0], *file);
      gw_hint (_ ("every shard must see the same levels, and differ only in the K of --shard"));
      return NULL;
    }
  }

  g_ptr_array_sort (records, compare_records);
  int count = (int) number_at (records->pdata[0], "/run/shards");
  for (int i = 0; i < MAX (count, (int) records->len); i++) {
    int number = i < (int) records->len ? (int) number_at (records->pdata[i], "/number") : G_MAXINT;
    if (number == i + 1 && i < count)
      continue;
    if (number > i)
      gw_fail (_ ("shard %d/%d is missing"), i + 1, count);
    else
      gw_fail (_ ("shard %d/%d is given twice"), number, count);
    return NULL;
  }
  return g_steal_pointer (&records);
}

static GwLibrary *
read_levels_again (GwInvocation *invocation, const GwJson *record)
{
  const GwJson *listed = gw_json_find (record, "/run/paths");
  g_autofree const char **paths = g_new0 (const char *, gw_json_length (listed) + 1);
  for (guint i = 0; i < gw_json_length (listed); i++)
    paths[i] = gw_json_child (listed, i)->text;
  invocation->run.games = (int) CLAMP (number_at (record, "/run/games"), 0, GW_MAX_GAMES);
  invocation->run.bot = (int) CLAMP (number_at (record, "/run/bot"), GW_UNSET, GW_BOT_CALIBRATED);
  invocation->run.has_seed = number_at (record, "/run/seed") != GW_UNSET;
  invocation->run.seed = (uint32_t) number_at (record, "/run/seed");

  g_autoptr (GwLibrary) library = gw_run_read_any (invocation, paths);
  g_autofree char *checksum = library ? library_checksum (library) : NULL;
  if (g_strcmp0 (checksum, text_at (record, "/run/checksum")) == 0)
    return g_steal_pointer (&library);
  if (library)
    gw_fail (_ ("the levels here are not those that the shards saw"));
  gw_hint (_ ("merge in the folder where the shards ran, on the same commit"));
  return NULL;
}

gboolean
gw_merge_shards (GwInvocation *invocation, const char *const *files, GwMerged *merged)
{
  g_autoptr (GPtrArray) records = load_records (files);
  if (!records)
    return FALSE;
  const GwJson *first = records->pdata[0];
  merged->library = read_levels_again (invocation, first);
  if (!merged->library)
    return FALSE;
  merged->from_simulate = g_str_equal (text_at (first, "/run/command"), "simulate");
  merged->filter.fail_on = CLAMP (number_at (first, "/run/fail_on"), GW_SEVERITY_NOTE, GW_SEVERITY_ERROR);
  for (GwCode code = 0; code < GW_N_CODES; code++)
    merged->filter.hidden[code] = gw_json_member (gw_json_find (first, "/run/hidden"), gw_code_words[code]) != NULL;

  for (guint i = 0; i < merged->library->entries->len; i++) {
    const GwJson *results
        = gw_json_child (gw_json_member (records->pdata[i % records->len], "results"), i / records->len);
    if (!results
        || (results->type == GW_JSON_STRING
            && !gw_unpack_results (merged->library->entries->pdata[i], results->text))) {
      gw_fail (_ ("shard %u/%u is damaged; run it again"), i % records->len + 1, records->len);
      return FALSE;
    }
  }
  for (guint shard = 0; shard < records->len; shard++) {
    const char *marks = text_at (records->pdata[shard], "/marks");
    for (guint i = shard; *marks && i < merged->library->entries->len; i += records->len, marks++) {
      GwEntry *entry = merged->library->entries->pdata[i];
      entry->changed = *marks == 'c';
      entry->skip_simulation = *marks == 's';
    }
  }
  gw_library_cross_check (merged->library);
  gw_run_step (invocation, merged->library, _ ("Simulating"), gw_library_complete);
  return TRUE;
}

void
gw_merged_clear (GwMerged *merged)
{
  g_clear_pointer (&merged->library, gw_library_free);
}
