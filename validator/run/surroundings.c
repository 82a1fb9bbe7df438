#include "run/surroundings.h"

#include <glib/gi18n.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "formats/findings/findings.h"
#include "run/run.h"

int
gw_surroundings_read (GwSurroundings *around, const GwInvocation *invocation, const char *folder, const char *chapter)
{
  GwSettings *settings = around->settings = gw_settings_find (folder);
  g_autofree char *top = settings->path ? g_path_get_dirname (settings->path) : g_strdup (folder);
  if (g_file_test (top, G_FILE_TEST_IS_DIR))
    around->library = gw_run_read_any (invocation, (const char *[]){ top, NULL });
  if (gw_findings_count (settings->findings, GW_SEVERITY_ERROR) > 0) {
    gw_print_errors (invocation, settings->path, settings->text, settings->findings);
    return GW_EXIT_FINDINGS;
  }

  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (guint i = 0; i < settings->chapters->len; i++) {
    const char *name = g_array_index (settings->chapters, GwChapter, i).name;
    g_ptr_array_add (names, (gpointer) (name ? name : ""));
  }
  around->chapter = (int) names->len - 1;
  return gw_parse_word (_ ("the library has no chapter “%s”"), chapter, (const char *const *) names->pdata,
                        &around->chapter)
             ? GW_EXIT_OK
             : GW_EXIT_TROUBLE;
}

void
gw_surroundings_clear (GwSurroundings *around)
{
  g_clear_pointer (&around->settings, gw_settings_unref);
  g_clear_pointer (&around->library, gw_library_free);
}

const GwEntry *
gw_surroundings_find (const GwSurroundings *around, const char *id, guint64 fingerprint)
{
  for (guint i = 0; around->library && i < around->library->entries->len; i++) {
    const GwEntry *entry = around->library->entries->pdata[i];
    if (id ? g_strcmp0 (entry->id, id) == 0 : entry->summary && entry->summary->fingerprint == fingerprint)
      return entry;
  }
  return NULL;
}

char *
gw_surroundings_free_id (const GwSurroundings *around, const char *folder, const char *stem, gboolean set_apart)
{
  for (guint number = (around->library ? around->library->entries->len : 0) + around->added + 1;; number++) {
    g_autofree char *numbered = g_strdup_printf ("%s-%u", stem, number);
    g_autofree char *id = set_apart ? gw_id_set_apart (numbered, folder) : g_strdup (numbered);
    g_autofree char *name = g_strconcat (id, ".json", NULL), *path = gw_path_in (folder, name);
    if (!gw_path_is_taken (path) && !gw_surroundings_find (around, id, 0))
      return g_steal_pointer (&id);
  }
}

static gboolean
is_listed (const GwSettings *settings, const char *id)
{
  for (guint i = 0; i < settings->chapters->len; i++) {
    const GPtrArray *levels = g_array_index (settings->chapters, GwChapter, i).levels;
    for (guint j = 0; j < levels->len; j++)
      if (g_str_equal (((const GwJson *) levels->pdata[j])->text, id))
        return TRUE;
  }
  return FALSE;
}

gboolean
gw_surroundings_add (GwSurroundings *around, GwCreated *created, const char *path, const char *id, const char *text)
{
  if (!gw_create_file (created, path, text))
    return FALSE;
  around->added++;
  if (around->chapter < 0 || is_listed (around->settings, id))
    return TRUE;

  g_autoptr (GwSettings) before = around->settings;
  g_autoptr (GError) error = NULL;
  g_autofree char *pointer = g_strdup_printf ("/chapters/%d/levels/-", around->chapter);
  g_autofree char *listing = gw_settings_write (before, pointer, gw_json_new_string (id));
  around->settings = gw_settings_parse (before->path, listing);
  if (!gw_save_uninterrupted (before->path, listing, &error)) {
    gw_fail (_ ("“%s” was made, but is in no chapter: %s"), path, error->message);
    return FALSE;
  }
  if (created->changed->len == 0)
    g_ptr_array_add (created->changed, g_strdup (before->path));
  return TRUE;
}
