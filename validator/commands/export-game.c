#include "commands/export-game.h"

#include <glib/gi18n.h>

#include "cli/json-builder.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "cli/terminal.h"
#include "finding/phrase.h"
#include "formats/findings/findings.h"
#include "games/named-format.h"
#include "import/game-files.h"
#include "io/same-file.h"
#include "library/export.h"
#include "run/run.h"

static const GwGameFormat *
find_format (const GwGameExport *export, const GwSettings *settings)
{
  g_autoptr (GError) error = NULL;
  const GwGameFormat *format
      = export->format ? gw_game_format_find (export->format, &error) : gw_named_format (settings, &error);
  if (error) {
    gw_fail ("%s", error->message);
  } else if (format == NULL && settings->game_format) {
    gw_fail (_ ("the library’s format is its own script “%s”, which is not run unasked"), settings->game_format);
    gw_hint (_ ("if you trust it, pass --run-script"));
  } else if (format == NULL) {
    gw_fail (_ ("--output needs the name of a file, not “%s”"), export->folder);
    gw_hint (_ ("to write a game’s own files into a folder, name their format with --to"));
  }
  return format;
}

/* The entries of the whole library that stand for some that were read by themselves, without drafts. */
static GPtrArray *
find_chosen (const GwLibrary *whole, const GwLibrary *part)
{
  g_autoptr (GHashTable) paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < part->entries->len; i++)
    g_hash_table_add (paths, gw_real_path (((const GwEntry *) part->entries->pdata[i])->path));
  GPtrArray *chosen = g_ptr_array_new ();
  for (guint i = 0; i < whole->entries->len; i++) {
    GwEntry *entry = whole->entries->pdata[i];
    g_autofree char *path = gw_real_path (entry->path);
    if (g_hash_table_contains (paths, path) && !gw_entry_is_left_out (entry))
      g_ptr_array_add (chosen, entry);
  }
  return chosen;
}

static gboolean
has_sound_settings (const GwInvocation *invocation, const GwLibrary *library)
{
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwSettings *settings = ((const GwShelf *) library->shelves->pdata[i])->settings;
    if (settings->broken) {
      gw_print_errors (invocation, settings->path, settings->text, settings->findings);
      return FALSE;
    }
  }
  return TRUE;
}

static int
refuse (const GwInvocation *invocation, const GwGameFiles *files)
{
  for (guint i = 0; files && i < files->refused->len; i++) {
    const GwRefusedLevel *level = files->refused->pdata[i];
    gw_print_errors (invocation, level->entry->path, level->entry->text, level->findings);
  }
  gw_fail (_ ("nothing was exported, because of these errors"));
  gw_hint (_ ("mend them, or mark a level \"draft\": true to leave it out"));
  return GW_EXIT_FINDINGS;
}

static int
show_json (const GwInvocation *invocation, const GwGameFormat *format, const GwGameFiles *files, int status)
{
  static const char *const states[] = {
    [GW_GAME_FILE_CURRENT] = "unchanged",
    [GW_GAME_FILE_STALE] = "stale",
    [GW_GAME_FILE_MISSING] = "missing",
    [GW_GAME_FILE_WRITTEN] = "written",
  };
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_string (json, "kit", format->name);
  gw_build_array (json, "files");
  for (guint i = 0; i < files->files->len; i++) {
    const GwGameFile *file = files->files->pdata[i];
    gw_build_object (json, NULL);
    gw_build_string (json, "file", file->path);
    gw_build_string (json, "status", states[file->state]);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
  return gw_build_output (json, invocation, status);
}

static int
show (const GwInvocation *invocation, const GwGameExport *export, const GwGameFormat *format, const GwGameFiles *files)
{
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  int changed = 0;
  for (guint i = 0; i < files->files->len; i++) {
    const GwGameFile *file = files->files->pdata[i];
    changed += file->state != GW_GAME_FILE_CURRENT;
    if (file->state == GW_GAME_FILE_STALE)
      gw_terminal_line (&terminal, GW_STYLE_WARNING, _ ("%s is out of date"), file->path);
    if (file->state == GW_GAME_FILE_MISSING)
      gw_terminal_line (&terminal, GW_STYLE_WARNING, _ ("%s is missing"), file->path);
  }

  int current = (int) files->files->len - changed;
  if (current > 0)
    gw_terminal_line (&terminal, GW_STYLE_PLAIN,
                      ngettext ("%d file of the game is up to date.", "%d files of the game are up to date.", current),
                      current);
  if (changed > 0 && export->only_checks)
    gw_terminal_line (&terminal, GW_STYLE_STRONG, _ ("Run this command without --check, and commit what it writes."));
  else if (changed > 0)
    gw_terminal_line (&terminal, GW_STYLE_STRONG,
                      ngettext ("Wrote %d file of %s into %s.", "Wrote %d files of %s into %s.", changed), changed,
                      format->name, files->folder);
  int status = changed > 0 && export->only_checks ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  return export->as_json ? show_json (invocation, format, files, status)
                         : gw_output (invocation, terminal.text, status);
}

gboolean
gw_export_choose_variant (GwLibrary *library, const char *name)
{
  if (name == NULL || gw_library_choose_variant (library, name) > 0)
    return TRUE;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (gw_entry_is_variant (entry) && g_ascii_strcasecmp (entry->summary->variant.name, name) != 0
        && !g_ptr_array_find_with_equal_func (names, entry->summary->variant.name, g_str_equal, NULL))
      g_ptr_array_add (names, entry->summary->variant.name);
  }
  g_ptr_array_add (names, NULL);
  g_autofree char *choices = gw_phrase_choices ((const char *const *) names->pdata);
  gw_fail (_ ("no level that would be exported has a variant called “%s”"), name);
  if (names->len > 1)
    gw_hint (_ ("use %s"), choices);
  else
    gw_hint (_ ("name the library’s folder; drafts are left out"));
  return FALSE;
}

static gboolean
has_sound_variants (const GwInvocation *invocation, const GwLibrary *library, const char *name)
{
  gboolean sound = TRUE;
  for (guint i = 0; name && i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (gw_entry_is_variant (entry) && !entry->summary->draft
        && g_ascii_strcasecmp (entry->summary->variant.name, name) == 0
        && (!entry->sound || gw_findings_count (entry->findings, GW_SEVERITY_ERROR) > 0)) {
      gw_print_errors (invocation, entry->path, entry->text, entry->findings);
      sound = FALSE;
    }
  }
  return sound;
}

int
gw_export_to_game (const GwInvocation *invocation, const GwGameExport *export)
{
  g_autoptr (GwLibrary) named = gw_run_read (invocation, gw_run_paths (invocation));
  if (named == NULL)
    return GW_EXIT_TROUBLE;
  if (!has_sound_settings (invocation, named))
    return refuse (invocation, NULL);
  const GwShelf *shelf = ((const GwEntry *) named->entries->pdata[0])->shelf;
  const GwGameFormat *format = find_format (export, shelf->settings);
  if (format == NULL)
    return GW_EXIT_TROUBLE;

  /* A level's file may also hold others, or be another's. */
  g_autoptr (GwLibrary) whole
      = shelf->whole ? NULL : gw_run_read_any (invocation, (const char *const[]){ shelf->folder, NULL });
  if (!has_sound_variants (invocation, whole ? whole : named, export->variant))
    return refuse (invocation, NULL);
  if (!gw_export_choose_variant (whole ? whole : named, export->variant))
    return GW_EXIT_TROUBLE;
  g_autoptr (GPtrArray) chosen = whole ? find_chosen (whole, named) : NULL;
  if (chosen && chosen->len == 0)
    g_clear_pointer (&chosen, g_ptr_array_unref);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwGameFiles) files
      = gw_game_files_new (format, chosen ? whole->entries : named->entries, chosen, export->folder, &error);
  if (files == NULL)
    return gw_fail ("%s", error->message);
  if (files->refused->len > 0)
    return refuse (invocation, files);
  if (files->files->len == 0)
    return gw_fail (_ ("there are only drafts and variants, which are not exported"));

  gw_signals_hold (TRUE);
  gboolean done = export->only_checks || gw_game_files_write (files, &error);
  gw_signals_hold (FALSE);
  return done ? show (invocation, export, format, files) : gw_fail ("%s", error->message);
}
