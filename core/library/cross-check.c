/* Ids, chapters and ignores, across the levels of each library. */
#include "library/cross-check.h"
#include "games/named-format.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/values/reader.h"
#include "library/players.h"
#include "library/policy.h"
#include "library/spreadsheet.h"

void
gw_entry_report (GwEntry *entry, GwCode code, GwMark place, char *help, const char *format, ...)
{
  g_autoptr (GPtrArray) found = gw_findings_new ();
  va_list arguments;
  va_start (arguments, format);
  gw_findings_add_valist (found, code, place, format, arguments)->help = help;
  va_end (arguments);
  gw_policy_apply (entry->shelf->settings, entry->id, entry->summary && entry->summary->draft, found, entry->findings,
                   entry->ignored);
}

static gboolean
takes_whole_library (GwCode code)
{
  return code == GW_CODE_ID_DUPLICATE || code == GW_CODE_LEVEL_UNLISTED || code == GW_CODE_PASS_RATE_DRIFT
         || code == GW_CODE_BOTS_CHANGED || code == GW_CODE_VARIANT_MISPLACED
         || gw_code_group (code) == GW_GROUP_SEQUENCE;
}

static void
forget_earlier (GPtrArray *findings)
{
  for (guint i = findings->len; i > 0; i--)
    if (takes_whole_library (((GwFinding *) findings->pdata[i - 1])->code))
      g_ptr_array_remove_index (findings, i - 1);
}

static int
compare_paths (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally ((*(GwEntry *const *) one)->path, (*(GwEntry *const *) other)->path);
}

GW_EXPLANATION (ID_DUPLICATE) = {
  .title = N_ ("Two levels have one id"),
  .meaning = N_ ("Two files of a library give the same id."),
  .why = N_ ("Chapters, ignores and players’ saved progress find a level by its id."),
  .example = N_ ("A level was copied to start another, and kept its id."),
  .mend = N_ ("Give the newer level an id of its own."),
};

static GHashTable *
index_ids (GwShelf *shelf)
{
  GHashTable *by_id = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    const GwEntry *first = entry->id ? g_hash_table_lookup (by_id, entry->id) : NULL;
    if (first) {
      g_autofree char *path = g_filename_display_name (first->path);
      gw_entry_report (entry, GW_CODE_ID_DUPLICATE, entry->id_place,
                       g_strdup (_ ("give one of the two an id of its own")), _ ("the id “%s” is also that of %s"),
                       entry->id, path);
    } else if (entry->id) {
      g_hash_table_insert (by_id, entry->id, entry);
    }
  }
  return by_id;
}

/* A level that cannot be parsed has no id, and is not missing for that. */
static gboolean
may_be_a_broken_level (const GPtrArray *nameless, const char *id)
{
  for (guint i = 0; i < nameless->len; i++) {
    const GwEntry *entry = nameless->pdata[i];
    g_autofree char *quoted = g_strdup_printf ("\"%s\"", id);
    if (entry->text == NULL || strstr (entry->text, quoted) || strstr (entry->text, "\"id\"") == NULL)
      return TRUE;
  }
  return FALSE;
}

static void
report_missing_level (GHashTable *by_id, const GwJson *node, GPtrArray *found)
{
  enum {
    MOST_SUGGESTIONS = 20
  };

  g_autofree char *id = gw_phrase_excerpt (node->text);
  g_autofree const char **ids
      = found->len < MOST_SUGGESTIONS ? (const char **) g_hash_table_get_keys_as_array (by_id, NULL) : NULL;
  const char *nearest = ids ? gw_nearest_word (ids, node->text) : NULL;

  GwFinding *finding
      = gw_findings_add (found, GW_CODE_REFERENCE_UNKNOWN, node->mark, _ ("no level has the id “%s”"), id);
  finding->pointer = gw_json_pointer (node);
  if (nearest)
    gw_finding_suggest (finding, nearest);
  else
    gw_finding_set_help (finding, _ ("remove it from the chapter, or restore the level"));
}

GW_EXPLANATION (LEVEL_UNLISTED) = {
  .title = N_ ("The level is in no chapter"),
  .meaning = N_ ("The library has chapters, and none of them lists this level."),
  .why = N_ ("A game that follows the chapters never shows it, and the checks on order pass over it."),
  .example = N_ ("A file was added to the folder but not to gemwright.json."),
  .mend = N_ ("Add its id to a chapter."),
};

GW_EXPLANATION (VARIANT_MISPLACED) = {
  .title = N_ ("A variant has no place"),
  .meaning
  = N_ ("The level that it names is missing or is a variant itself, another variant of that level has the same "
        "name, or a chapter lists it."),
  .why = N_ ("A variant shares the place of one level, and an export chooses it by its name."),
  .example = N_ ("The level was deleted, and its variant was left behind."),
  .mend = N_ ("Name the right level, choose another name, or remove “variant” to make it a level of its own."),
  .snippet = "\"variant\": { \"of\": \"thin-ice\", \"name\": \"b\" }",
};

static void
report_missing_original (GwEntry *variant, GHashTable *by_id, const GwEntry *level)
{
  const char *id = variant->summary->variant.of;
  g_autofree const char **ids = (const char **) g_hash_table_get_keys_as_array (by_id, NULL);
  const char *nearest = level ? level->summary->variant.of : gw_nearest_word (ids, id);
  char *help = nearest && g_strcmp0 (nearest, variant->id) != 0
                   ? g_strdup_printf (_ ("did you mean “%s”?"), nearest)
                   : g_strdup (_ ("name another level, or remove “variant” to make this a level of its own"));
  gw_entry_report (variant, GW_CODE_VARIANT_MISPLACED, variant->variant_place, help,
                   level ? _ ("this is a variant of “%s”, which is a variant itself")
                         : _ ("this is a variant of “%s”, and no level has that id"),
                   id);
}

static int
compare_variant_names (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally ((*(GwEntry *const *) one)->summary->variant.name,
                               (*(GwEntry *const *) other)->summary->variant.name);
}

/* Arrays of variants, by their level. Those that have none are under NULL. */
static GHashTable *
group_variants (const GwShelf *shelf, GHashTable *by_id, const GPtrArray *nameless)
{
  GHashTable *groups = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    if (!gw_entry_is_variant (entry))
      continue;
    const GwLevelVariant *own = &entry->summary->variant;
    GwEntry *level = g_hash_table_lookup (by_id, own->of);
    if (level ? gw_entry_is_variant (level) : shelf->whole && !may_be_a_broken_level (nameless, own->of)) {
      report_missing_original (entry, by_id, level);
      level = NULL;
    }
    if (!g_hash_table_contains (groups, level))
      g_hash_table_insert (groups, level, g_ptr_array_new ());
    GPtrArray *group = g_hash_table_lookup (groups, level);
    for (guint j = 0; level && j < group->len; j++)
      if (g_ascii_strcasecmp (((GwEntry *) group->pdata[j])->summary->variant.name, own->name) == 0) {
        gw_entry_report (entry, GW_CODE_VARIANT_MISPLACED, entry->variant_place, g_strdup (_ ("choose another name")),
                         _ ("“%s” has another variant called “%s”"), own->of, own->name);
        break;
      }
    g_ptr_array_add (group, entry);
  }
  return groups;
}

/* Refills the shelf from its levels in their order, each followed by its variants. */
static void
shelve (GwShelf *shelf, const GPtrArray *ordered, GHashTable *variants)
{
  g_ptr_array_set_size (shelf->entries, 0);
  for (guint i = 0; i <= ordered->len; i++) {
    GwEntry *level = i < ordered->len ? ordered->pdata[i] : NULL;
    GPtrArray *group = g_hash_table_lookup (variants, level);
    if (level)
      g_ptr_array_add (shelf->entries, level);
    if (group == NULL)
      continue;
    g_ptr_array_sort (group, compare_variant_names);
    g_ptr_array_extend (shelf->entries, group, NULL, NULL);
    for (guint j = 0; level && j < group->len; j++)
      ((GwEntry *) group->pdata[j])->chapter = level->chapter;
  }
}

static void
order_by_chapters (GwShelf *shelf, GHashTable *by_id, const GPtrArray *nameless, GPtrArray *found)
{
  GArray *chapters = shelf->settings->chapters;
  g_autoptr (GPtrArray) ordered = g_ptr_array_new ();

  for (guint chapter = 0; chapter < chapters->len; chapter++) {
    GPtrArray *levels = g_array_index (chapters, GwChapter, chapter).levels;
    for (guint i = 0; i < levels->len; i++) {
      const GwJson *node = levels->pdata[i];
      GwEntry *entry = g_hash_table_lookup (by_id, node->text);
      if (entry == NULL) {
        if (shelf->whole && !may_be_a_broken_level (nameless, node->text))
          report_missing_level (by_id, node, found);
      } else if (gw_entry_is_variant (entry)) {
        gw_entry_report (
            entry, GW_CODE_VARIANT_MISPLACED, entry->variant_place,
            g_strdup (_ ("remove its id from the chapter, or remove “variant” to make it a level of its own")),
            _ ("a chapter lists “%s”, which is a variant and has its level’s place"), entry->id);
      } else if (entry->chapter >= 0) {
        GwFinding *finding = gw_findings_add (found, GW_CODE_FIELD_INVALID, node->mark,
                                              _ ("the level “%s” is listed a second time"), entry->id);
        gw_finding_set_help (finding, _ ("a level has one place in the order; remove one of the two"));
        finding->pointer = gw_json_pointer (node);
      } else {
        entry->chapter = (int) chapter;
        g_ptr_array_add (ordered, entry);
      }
    }
  }

  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    if (entry->chapter >= 0 || gw_entry_is_variant (entry))
      continue;
    g_ptr_array_add (ordered, entry);
    if (chapters->len > 0 && entry->id && entry->summary && g_hash_table_lookup (by_id, entry->id) == entry)
      gw_entry_report (entry, GW_CODE_LEVEL_UNLISTED, entry->id_place,
                       g_strdup (_ ("add its id to a chapter in gemwright.json")),
                       _ ("“%s” is in no chapter, so it has no place in the order"), entry->id);
  }
  g_autoptr (GHashTable) variants = group_variants (shelf, by_id, nameless);
  shelve (shelf, ordered, variants);
}

/* Whether this run would have made the finding if there were one. */
static gboolean
was_looked_for (const GwEntry *entry, GwCode code)
{
  if (takes_whole_library (code) && !entry->shelf->whole)
    return FALSE;
  if (gw_code_group (code) == GW_GROUP_SIMULATION || code == GW_CODE_CURVE_FLAT)
    return entry->figures != NULL;
  return gw_code_group (code) == GW_GROUP_FILE || entry->sound;
}

GW_EXPLANATION (IGNORE_UNUSED) = {
  .title = N_ ("An ignore matches nothing"),
  .meaning = N_ ("gemwright.json ignores a finding that the level no longer has, or names a level that is gone."),
  .why = N_ ("Left in place, it would hide the problem if it came back."),
  .example = N_ ("The level has since been rebalanced."),
  .mend = N_ ("Delete the entry from “ignore” under “checks”."),
  .snippet = "{ \"level\": \"thin-ice\", \"code\": \"rating-mismatch\", \"reason\": \"for the event\" }",
};

static void
check_ignores (const GwShelf *shelf, GHashTable *by_id, const GPtrArray *nameless, GPtrArray *found)
{
  for (guint i = 0; i < shelf->settings->ignores->len; i++) {
    const GwIgnore *ignore = &g_array_index (shelf->settings->ignores, GwIgnore, i);
    const GwEntry *entry = g_hash_table_lookup (by_id, ignore->level);
    g_autofree char *id = gw_phrase_excerpt (ignore->level);
    GwFinding *finding = NULL;

    if (entry == NULL && shelf->whole && !may_be_a_broken_level (nameless, ignore->level))
      finding = gw_findings_add (found, GW_CODE_IGNORE_UNUSED, gw_json_member (ignore->node, "level")->mark,
                                 _ ("this ignore is for “%s”, and no level has that id"), id);
    else if (entry && was_looked_for (entry, ignore->code) && !gw_findings_find (entry->ignored, ignore->code))
      finding = gw_findings_add (found, GW_CODE_IGNORE_UNUSED, gw_json_member (ignore->node, "code")->mark,
                                 _ ("“%s” has no %s to ignore"), id, gw_code_words[ignore->code]);
    if (finding == NULL)
      continue;
    gw_finding_set_help (finding, _ ("remove this entry, so that it cannot hide a new problem"));
    finding->pointer = gw_json_pointer (ignore->node);
  }
}

static void
check_bot (const GwShelf *shelf, GPtrArray *found)
{
  GwPredictor predictor = gw_players_predictor (shelf->players);
  if (gw_rung_skill (shelf->settings->rung) != GW_BOT_CALIBRATED || gw_predictor_is_known (&predictor))
    return;
  g_auto (GwReader) reader = { .findings = found };
  gw_finding_set_help (gw_reader_report (&reader, GW_CODE_REFERENCE_UNKNOWN,
                                         gw_json_find (shelf->settings->root, "/simulation/bot"),
                                         _ ("the library has no calibration that predicts, so the greedy bot plays")),
                       _ ("run “gemwright calibrate” and commit %s, or choose another bot"), GW_PLAYERS_FILE);
}

static void
cross_check_shelf (GwShelf *shelf)
{
  g_autoptr (GPtrArray) found = gw_findings_new ();
  g_autoptr (GPtrArray) nameless = g_ptr_array_new ();
  gw_findings_append_copies (found, shelf->settings->findings);

  g_ptr_array_sort (shelf->entries, compare_paths);
  for (guint i = 0; i < shelf->entries->len; i++) {
    GwEntry *entry = shelf->entries->pdata[i];
    forget_earlier (entry->findings);
    forget_earlier (entry->ignored);
    entry->chapter = -1;
    entry->debuts = (GwMechanics){ 0 };
    if (entry->id == NULL)
      g_ptr_array_add (nameless, entry);
  }

  g_autoptr (GHashTable) by_id = index_ids (shelf);
  order_by_chapters (shelf, by_id, nameless, found);
  gw_check_sequence (shelf);
  gw_check_drift (shelf);
  check_bot (shelf, found);
  gw_check_art (shelf, found);
  gw_check_named_format (shelf->settings, found);
  check_ignores (shelf, by_id, nameless, found);

  g_ptr_array_set_size (shelf->findings, 0);
  gw_policy_apply (shelf->settings, NULL, FALSE, found, shelf->findings, NULL);
}

void
gw_library_cross_check (GwLibrary *library)
{
  for (guint i = 0; i < library->shelves->len; i++)
    cross_check_shelf (library->shelves->pdata[i]);
  gw_library_gather_entries (library);
}
