#include "editor/model/files/cross-checker.h"

#include "editor/model/files/job.h"

typedef struct {
  GwLevelFile *file; /* never followed on the thread */
  GwEntry *entry;    /* in the copy */
  char *verdict;     /* spells out what the last check gave it */
  gboolean guessed, is_variant;
  int position, chapter;
} Twin;

struct GwCrossChecker {
  GwLibrary *library, *copy;
  GHashTable *by_file, *by_entry; /* to Twin */
  GHashTable *noted;              /* a set of GwLevelFile */
  guint n_guessed;
  GwCrossChecked checked;
  gpointer data;

  GwJob *job;
  gboolean again;
  GPtrArray *differing; /* of Twin */
  gboolean moved;
};

static void
twin_free (gpointer data)
{
  g_free (((Twin *) data)->verdict);
  g_free (data);
}

GwCrossChecker *
gw_cross_checker_new (GwLibrary *library, GwCrossChecked checked, gpointer data)
{
  GwCrossChecker *checker = g_new (GwCrossChecker, 1);
  *checker = (GwCrossChecker){ .library = library,
                               .copy = gw_library_new (),
                               .by_file = g_hash_table_new_full (NULL, NULL, NULL, twin_free),
                               .by_entry = g_hash_table_new (NULL, NULL),
                               .noted = g_hash_table_new (NULL, NULL),
                               .differing = g_ptr_array_new (),
                               .checked = checked,
                               .data = data };
  return checker;
}

void
gw_cross_checker_free (GwCrossChecker *checker)
{
  gw_job_join (&checker->job);
  gw_library_free (checker->copy);
  g_hash_table_unref (checker->by_file);
  g_hash_table_unref (checker->by_entry);
  g_hash_table_unref (checker->noted);
  g_ptr_array_unref (checker->differing);
  g_free (checker);
}

void
gw_cross_checker_note (GwCrossChecker *checker, GwLevelFile *file)
{
  g_hash_table_add (checker->noted, file);
}

static char *
guess_id (const char *path)
{
  char *name = g_path_get_basename (path), *dot = strrchr (name, '.');
  if (dot != NULL)
    *dot = '\0';
  return name;
}

static void
copy_entry (Twin *twin, const GwEntry *entry)
{
  GwEntry *copy = twin->entry;
  g_free (copy->path);
  copy->path = g_strdup (entry->path);
  g_free (copy->id);
  copy->id = twin->guessed ? guess_id (entry->path) : g_strdup (entry->id);
  g_free (copy->text);
  copy->text = entry->id == NULL || entry->figures != NULL ? g_strdup (entry->text) : NULL;
  g_clear_pointer (&copy->summary, gw_summary_free);
  if (entry->summary != NULL) {
    copy->summary = g_memdup2 (entry->summary, sizeof (GwSummary));
    copy->summary->name = NULL;
  }
  g_clear_pointer (&copy->figures, gw_figures_free);
  if (entry->figures != NULL && gw_level_file_is_balanced (twin->file)) {
    copy->figures = g_memdup2 (entry->figures, sizeof (GwFigures));
    copy->figures->wins_by_budget = NULL;
  }
  copy->sound = entry->sound;
  copy->id_place = entry->id_place;
  copy->rating_place = entry->rating_place;
  copy->objectives_place = entry->objectives_place;
  copy->variant_place = entry->variant_place;
  g_ptr_array_set_size (copy->ignored, 0);
  gw_findings_append_copies (copy->ignored, entry->ignored);
}

static void
update_twin (GwCrossChecker *checker, GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  Twin *twin = g_hash_table_lookup (checker->by_file, file);
  if (twin != NULL)
    checker->n_guessed -= twin->guessed;
  if (!gw_level_file_is_present (file)) {
    if (twin != NULL) {
      g_hash_table_remove (checker->by_entry, twin->entry);
      gw_library_remove (checker->copy, twin->entry);
      g_hash_table_remove (checker->by_file, file);
      checker->moved = TRUE;
    }
    return;
  }
  if (twin == NULL) {
    guint shelf = 0;
    g_ptr_array_find (checker->library->shelves, entry->shelf, &shelf);
    twin = g_new0 (Twin, 1);
    twin->file = file;
    twin->position = -1;
    twin->entry = gw_library_add (checker->copy, checker->copy->shelves->pdata[shelf], entry->path);
    g_hash_table_insert (checker->by_file, file, twin);
    g_hash_table_insert (checker->by_entry, twin->entry, twin);
  }
  twin->guessed = !gw_level_file_is_read (file);
  checker->n_guessed += twin->guessed;
  copy_entry (twin, entry);
}

static void
update_copy (GwCrossChecker *checker)
{
  for (guint i = 0; i < checker->library->shelves->len; i++) {
    const GwShelf *shelf = checker->library->shelves->pdata[i];
    if (i == checker->copy->shelves->len)
      gw_library_add_shelf (checker->copy, shelf->folder, NULL)->whole = shelf->whole;
    GwShelf *copy = checker->copy->shelves->pdata[i];
    gw_settings_unref (copy->settings);
    copy->settings = gw_settings_ref (shelf->settings);
  }
  /* A table that was once large stays slow to walk, so the next notes go into a new one. */
  g_autoptr (GHashTable) noted = checker->noted;
  checker->noted = g_hash_table_new (NULL, NULL);
  GHashTableIter iterator;
  g_hash_table_iter_init (&iterator, noted);
  for (gpointer file; g_hash_table_iter_next (&iterator, &file, NULL);)
    update_twin (checker, file);
}

static char *
spell_verdict (const GwEntry *entry)
{
  GString *verdict = g_string_new (NULL);
  g_string_printf (verdict, "%d %" G_GUINT64_FORMAT " %u", entry->chapter, entry->debuts.obstacles,
                   entry->debuts.others);
  for (guint i = 0; i < entry->findings->len; i++) {
    const GwFinding *finding = entry->findings->pdata[i];
    g_string_append_printf (verdict, "\n%d %d %s", finding->severity, gw_finding_place (finding).line,
                            finding->message);
  }
  return g_string_free (verdict, FALSE);
}

static void
check (gpointer data)
{
  GwCrossChecker *checker = data;
  gw_library_cross_check (checker->copy);
  for (guint i = 0; i < checker->copy->entries->len; i++) {
    GwEntry *entry = checker->copy->entries->pdata[i];
    Twin *twin = g_hash_table_lookup (checker->by_entry, entry);
    if (checker->n_guessed > 0)
      g_ptr_array_set_size (entry->findings, 0);
    g_autofree char *earlier = twin->verdict;
    twin->verdict = spell_verdict (entry);
    if (g_strcmp0 (earlier, twin->verdict) != 0)
      g_ptr_array_add (checker->differing, twin);
    checker->moved |= twin->position != (int) i || twin->chapter != entry->chapter
                      || twin->is_variant != gw_entry_is_variant (entry);
    twin->is_variant = gw_entry_is_variant (entry);
    twin->position = (int) i;
    twin->chapter = entry->chapter;
  }
}

static void
take_findings (GwCrossChecker *checker)
{
  for (guint i = 0; i < checker->differing->len; i++) {
    const Twin *twin = checker->differing->pdata[i];
    GwEntry *entry = gw_level_file_get_entry (twin->file);
    entry->chapter = twin->entry->chapter;
    entry->debuts = twin->entry->debuts;
    gw_level_file_set_cross_findings (twin->file, twin->entry->findings);
  }
  g_ptr_array_set_size (checker->differing, 0);
  for (guint i = 0; i < checker->copy->shelves->len; i++) {
    const GwShelf *copy = checker->copy->shelves->pdata[i], *shelf = checker->library->shelves->pdata[i];
    g_ptr_array_set_size (shelf->findings, 0);
    if (checker->n_guessed == 0)
      gw_findings_append_copies (shelf->findings, copy->findings);
  }
}

static void
report (gpointer data)
{
  GwCrossChecker *checker = data;
  take_findings (checker);
  g_autoptr (GPtrArray) order = checker->moved ? g_ptr_array_new () : NULL;
  for (guint i = 0; order != NULL && i < checker->copy->entries->len; i++)
    g_ptr_array_add (order, ((Twin *) g_hash_table_lookup (checker->by_entry, checker->copy->entries->pdata[i]))->file);
  checker->moved = FALSE;
  if (checker->again)
    gw_cross_checker_start (checker);
  checker->checked (checker->data, order);
}

void
gw_cross_checker_run (GwCrossChecker *checker)
{
  if (gw_job_join (&checker->job))
    take_findings (checker);
  checker->again = FALSE;
  update_copy (checker);
  check (checker);
  report (checker);
}

void
gw_cross_checker_start (GwCrossChecker *checker)
{
  checker->again = checker->job != NULL;
  if (checker->again)
    return;
  update_copy (checker);
  gw_job_start (&checker->job, check, report, checker);
}

gboolean
gw_cross_checker_is_running (const GwCrossChecker *checker)
{
  return checker->job != NULL;
}
