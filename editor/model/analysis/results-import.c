#include "editor/model/analysis/results-import.h"

#include "io/file.h"
#include "io/same-file.h"
#include "players/fit.h"

GwResultsImport *
gw_results_import_new (const char *const *paths, const GwShelf *shelf)
{
  GwResultsImport *import = g_new (GwResultsImport, 1);
  *import = (GwResultsImport){ g_strdupv ((char **) paths), g_strdup (shelf->folder), .findings = gw_findings_new (),
                               .entries = g_hash_table_new (g_str_hash, g_str_equal),
                               .n_replaced = shelf->players != NULL ? shelf->players->levels->len : 0 };
  import->names.words = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  import->names.progress = &import->progress;
  return import;
}

static GwShelf *
shelf_of (const GwResultsImport *import)
{
  return import->library->shelves->pdata[0];
}

static void
forget_reading (GwResultsImport *import)
{
  g_hash_table_remove_all (import->entries);
  g_ptr_array_set_size (import->findings, 0);
  gw_reading_clear (&import->reading);
  import->reading = (GwReading){ 0 };
  if (import->library != NULL)
    g_clear_pointer (&shelf_of (import)->players, gw_players_free);
  import->players = NULL;
  import->fitted = FALSE;
}

void
gw_results_import_free (GwResultsImport *import)
{
  forget_reading (import);
  gw_library_free (import->library);
  g_clear_pointer (&import->sample, g_ptr_array_unref);
  g_hash_table_unref (import->names.words);
  g_hash_table_unref (import->entries);
  g_ptr_array_unref (import->findings);
  g_strfreev (import->paths);
  g_free (import->folder);
  g_free (import);
}

static GwRunOptions
run_options (GwResultsImport *import)
{
  GwRunOptions options = GW_RUN_OPTIONS_INIT;
  options.check_balance = FALSE;
  options.progress = &import->progress;
  return options;
}

/* Other libraries may lie inside its folder, and have players of their own. NULL if it was canceled. */
static GwLibrary *
read_library (GwResultsImport *import)
{
  GwLibrary *opened = gw_library_open ((const char *const[]){ import->folder, NULL }, NULL);
  g_autoptr (GwLibrary) library = opened != NULL ? opened : gw_library_new ();
  for (guint i = library->shelves->len; i-- > 0;)
    if (!gw_file_is_same (((const GwShelf *) library->shelves->pdata[i])->folder, import->folder))
      g_ptr_array_remove_index (library->shelves, i);
  if (library->shelves->len == 0)
    gw_library_add_shelf (library, import->folder, gw_settings_find (import->folder));
  gw_library_gather_entries (library);
  GwRunOptions options = run_options (import);
  if (!gw_library_read (library, &options))
    return NULL;
  gw_library_cross_check (library);
  return g_steal_pointer (&library);
}

/* The findings of a file that stops the import come first, since only a few are shown. */
static void
add_file (GwResultsImport *import, GwResults *results, const char *path)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autofree char *name = g_filename_display_basename (path);
  gboolean read = gw_results_add (results, gw_csv_open (path, findings), findings);
  for (guint i = 0; i < findings->len; i++) {
    GwFinding *finding = gw_finding_copy (findings->pdata[i]);
    if (import->paths[1] != NULL) {
      g_autofree char *message = finding->message;
      finding->message = g_strjoin (": ", name, message, NULL);
    }
    g_ptr_array_insert (import->findings, read ? -1 : (int) i, finding);
  }
}

void
gw_results_import_read (GwResultsImport *import)
{
  if (import->library == NULL)
    import->library = read_library (import);
  forget_reading (import);
  if (import->library == NULL)
    return;
  gw_progress_begin (&import->progress, 0);
  GwCsv *csv = import->sample == NULL ? gw_csv_open (import->paths[0], import->findings) : NULL;
  if (csv != NULL)
    import->sample = gw_results_peek (csv);
  g_ptr_array_set_size (import->findings, 0);

  g_autoptr (GwLookup) lookup = gw_lookup_new (import->library->entries, import->numbered);
  GwResults *results = gw_results_new (&import->names, lookup, &import->reading);
  for (char **path = import->paths; *path != NULL; path++)
    add_file (import, results, *path);
  import->players = gw_results_finish (results);
  shelf_of (import)->players = import->players;
  if (import->players != NULL)
    gw_players_match (import->players, shelf_of (import), import->entries);
}

gboolean
gw_results_import_is_ready (const GwResultsImport *import)
{
  return g_hash_table_size (import->entries) > 0;
}

void
gw_results_import_fit (GwResultsImport *import)
{
  GwRunOptions options = run_options (import);
  import->fitted = gw_fit_players (import->library, &options) && !gw_progress_is_canceled (&import->progress);
}

gboolean
gw_results_import_save (const GwResultsImport *import, GwWorkspace *workspace, GError **error)
{
  g_autofree char *path = g_build_filename (import->folder, GW_PLAYERS_FILE, NULL);
  g_autofree char *text = gw_players_write (import->players);
  if (!gw_file_save (path, text, -1, error))
    return FALSE;
  gw_workspace_notice (workspace, path);
  return TRUE;
}
