#include "games/named-format.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "games/conversion.h"
#include "io/file.h"

static GMutex lock;
static gboolean all_allowed;
static GHashTable *allowed; /* checksums */
static GHashTable *stopped; /* from a format to why: a library's levels should not wait for it one by one */

GW_EXPLANATION (FORMAT_CANNOT_HOLD) = {
  .title = N_ ("The game’s format cannot hold this"),
  .meaning = N_ ("Written in the game’s own format and read again, the level would be another. The format is the "
                 "library’s “game_format”, or the one that “gemwright export --to” names."),
  .why = N_ ("The game would get a different level from the one that was designed and measured."),
  .example = N_ ("Lava is painted on a level for a game that has no lava."),
  .mend = N_ ("Use only what the game has. If the game has it, teach the format’s script to read and write it."),
};

GW_EXPLANATION (FORMAT_UNUSABLE) = {
  .title = N_ ("The game’s format cannot be used"),
  .meaning = N_ ("The library’s “game_format” names no format or script, or the script has an error, was stopped, or "
                 "cannot write."),
  .why = N_ ("No level can be checked against the game, or written for it."),
  .example = N_ ("The script was moved, and “game_format” still has its old path."),
  .mend = N_ ("Name a format that comes with Gemwright, or a script by its path from the library’s folder. Mend the "
              "script at the line that is given."),
};

GW_EXPLANATION (FORMAT_UNCHECKED) = {
  .title = N_ ("The library’s script was not run"),
  .meaning = N_ ("The library’s “game_format” is a script of its own, and Gemwright runs none unasked."),
  .why = N_ ("Until it runs, nothing reports what the game cannot hold."),
  .example = N_ ("A library was checked without “--run-script”."),
  .mend = N_ ("If you trust the script, pass “--run-script”, or allow it when the editor asks."),
};

char *
gw_named_script_path (const GwSettings *settings)
{
  if (settings->game_format == NULL || g_strv_contains (gw_game_format_names (), settings->game_format))
    return NULL;
  g_autofree char *folder = g_path_get_dirname (settings->path);
  return g_path_is_absolute (settings->game_format) ? g_strdup (settings->game_format)
                                                    : gw_path_in (folder, settings->game_format);
}

static char *
read_script (const char *path)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  return path ? gw_file_read_text (path, GW_MAX_LEVEL_BYTES, findings) : NULL;
}

char *
gw_named_script_checksum (const GwSettings *settings)
{
  g_autofree char *path = gw_named_script_path (settings), *script = read_script (path);
  return script ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, script, -1) : NULL;
}

void
gw_allow_script (const char *checksum)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  allowed = allowed ? allowed : g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  all_allowed |= checksum == NULL;
  if (checksum)
    g_hash_table_add (allowed, g_strdup (checksum));
}

static gboolean
is_allowed (const char *script)
{
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, script, -1);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  return all_allowed || (allowed && g_hash_table_contains (allowed, checksum));
}

/* Returns whether the format has been stopped, now or before. */
static gboolean
share_stop (const GwGameFormat *format, const GError *now, GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  stopped = stopped ? stopped : g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_error_free);
  if (now && !format->built_in)
    g_hash_table_insert (stopped, (gpointer) format, g_error_copy (now));
  const GError *why = g_hash_table_lookup (stopped, format);
  if (why)
    g_propagate_error (error, g_error_copy (why));
  return why != NULL;
}

const GwGameFormat *
gw_named_format (const GwSettings *settings, GError **error)
{
  g_autofree char *path = gw_named_script_path (settings), *script = read_script (path);
  if (settings->game_format == NULL || (script && !is_allowed (script)))
    return NULL;
  if (path && script == NULL) {
    g_autofree char *name = g_filename_display_name (path), *choices = gw_phrase_choices (gw_game_format_names ());
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED,
                 _ ("there is no format or script “%s”; name the path of a script, or %s"), name, choices);
    return NULL;
  }
  const GwGameFormat *format
      = script ? gw_game_format_of_script (path, script, error) : gw_game_format_find (settings->game_format, error);
  return format && gw_game_format_can_write (format, error) && !share_stop (format, NULL, error) ? format : NULL;
}

void
gw_check_named_format (const GwSettings *settings, GPtrArray *findings)
{
  g_autoptr (GError) error = NULL;
  if (settings->game_format == NULL || gw_named_format (settings, &error))
    return;
  GwMark place = gw_json_member (settings->root, "game_format")->mark;
  GwFinding *finding = error ? gw_findings_add (findings, GW_CODE_FORMAT_UNUSABLE, place, "%s", error->message)
                             : gw_findings_add (findings, GW_CODE_FORMAT_UNCHECKED, place,
                                                _ ("the levels were not checked against the game’s format, because "
                                                   "its script has not been allowed to run"));
  finding->pointer = g_strdup ("/game_format");
  gw_finding_set_help (finding, "%s",
                       error ? _ ("mend the script, or name another format")
                             : _ ("if you trust it, pass --run-script, or allow it in the editor"));
}

void
gw_check_against_format (const GwDocument *document, GPtrArray *findings)
{
  const GwGameFormat *format = gw_named_format (document->settings, NULL);
  if (format == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *name = gw_source_name (gw_level_source (format, document->root));
  g_autoptr (GwLua) lua = gw_game_format_start (format, &error);
  if (lua)
    gw_json_free (gw_level_to_game (format, lua, document, name ? name : document->level->id, findings, &error));
  if (error == NULL)
    return;
  share_stop (format, error, NULL);
  gw_finding_set_help (gw_document_report (document, findings, GW_CODE_FORMAT_UNUSABLE, "/id", "%s", error->message),
                       _ ("mend the script, or name another format"));
}
