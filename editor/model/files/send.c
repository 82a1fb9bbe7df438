#include "editor/model/files/send.h"

#include <glib/gi18n.h>

#include "editor/model/files/stand-ins.h"
#include "games/named-format.h"
#include "import/game-files.h"
#include "io/file.h"
#include "io/same-file.h"

enum {
  MOST_ERRORS_TOLD = 3
};

G_DEFINE_QUARK (gw_send_error, gw_send_error)

static gboolean
is_searched (const GwShelf *shelf, const char *game_folder)
{
  g_autofree char *library = gw_real_path (shelf->folder), *folder = gw_real_path (game_folder);
  if (gw_path_below (folder, library) == NULL)
    return FALSE;
  for (char *inside = folder + strlen (library), *slash; (slash = strrchr (inside, '/')) != NULL; *slash = '\0') {
    g_autofree char *path = g_build_filename (shelf->folder, inside, NULL);
    if (slash[1] == '.' || gw_settings_excludes (shelf->settings, path))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_send_check_folder (const GwShelf *shelf, const char *game_folder, GError **error)
{
  g_autofree char *name = g_filename_display_name (game_folder);
  if (!g_file_test (game_folder, G_FILE_TEST_IS_DIR))
    g_set_error (error, GW_SEND_ERROR, GW_SEND_ERROR_FOLDER, _ ("The game’s folder “%s” does not exist."), name);
  else if (is_searched (shelf, game_folder))
    g_set_error (
        error, GW_SEND_ERROR, GW_SEND_ERROR_FOLDER,
        _ ("“%s” is part of the library, where what is sent could replace a level. Choose a folder outside it."), name);
  else
    return TRUE;
  return FALSE;
}

static int
tell_errors (GString *text, const GPtrArray *findings, gboolean by_default)
{
  int count = 0;
  for (guint i = 0; i < findings->len; i++) {
    const GwFinding *finding = findings->pdata[i];
    GwSeverity severity = by_default ? gw_code_default_severity (finding->code) : finding->severity;
    if (severity == GW_SEVERITY_ERROR && count++ < MOST_ERRORS_TOLD)
      g_string_append_printf (text, "%s%s", count > 1 ? "\n" : "", finding->message);
  }
  return count;
}

char *
gw_level_file_tell_errors (GwLevelFile *file)
{
  const GwAnalysis *analysis = gw_level_file_get_analysis (file);
  GwEntry *entry = gw_level_file_get_entry (file);
  GString *text = g_string_new (NULL);
  int count = tell_errors (text, entry->findings, FALSE);
  /* A draft's errors are shown as warnings, and a library may ignore some, but no game can use such a level. */
  if (count == 0 && !analysis->sound)
    count = tell_errors (text, analysis->findings, TRUE);
  if (count == 0 && !analysis->sound)
    count = tell_errors (text, analysis->ignored, TRUE);
  if (count == 0 && !analysis->sound)
    g_string_append (text, _ ("The library file has errors."));
  if (count > MOST_ERRORS_TOLD) {
    count -= MOST_ERRORS_TOLD;
    g_string_append_c (text, '\n');
    g_string_append_printf (text, ngettext ("and %d more error", "and %d more errors", count), count);
  }
  return g_string_free (text, text->len == 0);
}

/* The folder may be another library, or hold the game's own files. */
static gboolean
may_replace (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  if (!g_file_get_contents (path, &text, NULL, NULL) || *text == '\0' || strstr (text, "\"resolved\"") != NULL)
    return TRUE;
  g_autofree char *name = g_filename_display_name (path);
  g_set_error (error, GW_SEND_ERROR, GW_SEND_ERROR_FOLDER,
               _ ("“%s” is not a level that was sent, so it is left alone. Move it, or choose another folder."), name);
  return FALSE;
}

gboolean
gw_send_as_game_files (const GwShelf *shelf, const GwEntry *only, const char *game_folder, GError **error)
{
  if (!gw_send_check_folder (shelf, game_folder, error))
    return FALSE;
  g_autoptr (GError) failure = NULL;
  const GwGameFormat *format = gw_named_format (shelf->settings, &failure);
  if (format == NULL) {
    g_set_error_literal (error, GW_SEND_ERROR, GW_SEND_ERROR_LEVEL,
                         failure != NULL ? failure->message : _ ("The library’s script has not been allowed to run."));
    return FALSE;
  }

  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  g_ptr_array_add (chosen, (gpointer) only);
  g_autoptr (GwGameFiles) files
      = gw_game_files_new (format, shelf->entries, only ? chosen : NULL, game_folder, &failure);
  if (files != NULL && files->refused->len > 0) {
    const GwRefusedLevel *level = files->refused->pdata[0];
    g_autofree char *name = g_filename_display_basename (level->entry->path);
    g_set_error (error, GW_SEND_ERROR, GW_SEND_ERROR_LEVEL, "%s: %s", name,
                 level->findings->len > 0 ? ((const GwFinding *) level->findings->pdata[0])->message : "");
    return FALSE;
  }
  if (files != NULL && gw_game_files_write (files, &failure))
    return TRUE;
  g_set_error_literal (error, GW_SEND_ERROR,
                       failure->domain == GW_LUA_ERROR ? GW_SEND_ERROR_LEVEL : GW_SEND_ERROR_FOLDER, failure->message);
  return FALSE;
}

/* A variant goes in its level's place, since the game knows of no other. */
static gboolean
send_in_game_format (const GwEntry *entry, const char *game_folder, GError **error)
{
  GwShelf shelf = *entry->shelf;
  for (guint i = 0; gw_entry_is_variant (entry) && i < shelf.entries->len; i++) {
    const GwEntry *level = shelf.entries->pdata[i];
    if (g_strcmp0 (level->id, entry->summary->variant.of) != 0 || level->summary == NULL)
      continue;
    g_autoptr (GPtrArray) entries = shelf.entries = g_ptr_array_copy (shelf.entries, NULL, NULL);
    g_ptr_array_set_free_func (entries, NULL);
    entries->pdata[i] = gw_stand_in_new (level, entry);
    gboolean sent = gw_send_as_game_files (&shelf, entries->pdata[i], game_folder, error);
    gw_stand_in_free (entries->pdata[i]);
    return sent;
  }
  return gw_send_as_game_files (entry->shelf, entry, game_folder, error);
}

static gboolean
send_level (GwLevelFile *file, const char *game_folder, gboolean is_current, GError **error)
{
  g_autofree char *errors = gw_level_file_tell_errors (file);
  if (errors != NULL) {
    g_set_error_literal (error, GW_SEND_ERROR, GW_SEND_ERROR_LEVEL, errors);
    return FALSE;
  }
  const GwEntry *entry = gw_level_file_get_entry (file);
  if (entry->shelf->settings->game_format != NULL)
    return send_in_game_format (entry, game_folder, error);
  const GwDocument *document = gw_level_file_get_analysis (file)->document;
  g_autofree char *name = g_strconcat (document->level->id, ".json", NULL);
  g_autofree char *own = g_build_filename (game_folder, name, NULL);
  g_autofree char *current = g_build_filename (game_folder, "current.json", NULL);
  if (!gw_send_check_folder (entry->shelf, game_folder, error) || !may_replace (own, error)
      || !may_replace (current, error))
    return FALSE;

  g_autofree char *text = gw_document_resolve (document, document->level);
  g_autoptr (GError) failure = NULL;
  if (gw_file_save (own, text, -1, &failure) && (!is_current || gw_file_save (current, text, -1, &failure)))
    return TRUE;
  g_set_error_literal (error, GW_SEND_ERROR, GW_SEND_ERROR_FOLDER, failure->message);
  return FALSE;
}

gboolean
gw_send_level (GwLevelFile *file, const char *game_folder, GError **error)
{
  return send_level (file, game_folder, TRUE, error);
}

gboolean
gw_send_level_aside (GwLevelFile *file, const char *game_folder, GError **error)
{
  return send_level (file, game_folder, FALSE, error);
}
