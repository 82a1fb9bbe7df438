#include "import/import.h"

#include <glib/gi18n.h>

#include "cli/create.h"
#include "cli/json-builder.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "cli/terminal.h"
#include "finding/phrase.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char *folder, *format;
  gboolean force;
} typed;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.folder, N_ ("The folder to write the levels to"), "DIR" },
  { "with", 0, 0, G_OPTION_ARG_FILENAME, &typed.format, N_ ("The script of the files’ format, or a format’s name"),
    "SCRIPT" },
  { "force", 0, 0, G_OPTION_ARG_NONE, &typed.force, N_ ("Replace levels that are already there"), NULL },
  { 0 },
};

static int
show_json (const GwInvocation *invocation, const GwImport *import, int status)
{
  static const char *const states[] = {
    [GW_IMPORT_UNCHANGED] = "unchanged",
    [GW_IMPORT_TAKEN] = "kept",
    [GW_IMPORT_SKIPPED] = "skipped",
    [GW_IMPORT_WRITTEN] = "written",
  };
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_string (json, "library", import->library_written ? import->library->path : NULL);
  gw_build_array (json, "files");
  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    gw_build_object (json, NULL);
    gw_build_string (json, "source", level->source);
    gw_build_string (json, "part", level->part);
    gw_build_string (json, "status", states[level->state]);
    gw_build_string (json, "reason", level->reason);
    gw_build_string (json, "kit", level->kit);
    gw_build_string (json, "file", level->path);
    gw_build_string (json, "id", level->id);
    gw_build_array (json, "notes");
    for (guint j = 0; j < level->notes->len; j++)
      gw_build_string (json, NULL, level->notes->pdata[j]);
    json_builder_end_array (json);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
  return gw_build_output (json, invocation, status);
}

static void
write_notes (GwTerminal *terminal, const GwImport *import)
{
  g_autoptr (GPtrArray) notes = gw_import_gather_notes (import, 1U << GW_IMPORT_WRITTEN);
  if (notes->len == 0)
    return;
  gw_terminal_line (terminal, GW_STYLE_STRONG, _ ("Approximated or dropped"));
  for (guint i = 0; i < notes->len; i++) {
    const GwImportNote *note = notes->pdata[i];
    gw_terminal_line (terminal, GW_STYLE_PLAIN, "  • %s", note->text);
    gw_terminal_paragraph (terminal, 6, note->files ? note->files : _ ("every level"));
  }
  gw_terminal_newline (terminal);
}

static char *
place_of (const GwImportedLevel *level)
{
  return level->part ? g_strdup_printf ("%s (%s)", level->source, level->part) : g_strdup (level->source);
}

static int
show_text (const GwInvocation *invocation, const GwImport *import, int status)
{
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  write_notes (&terminal, import);
  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    g_autofree char *place = place_of (level);
    if (level->state == GW_IMPORT_SKIPPED)
      gw_terminal_line (&terminal, GW_STYLE_WARNING, _ ("Skipped %s: %s"), place, level->reason);
    if (level->state == GW_IMPORT_TAKEN)
      gw_terminal_line (&terminal, GW_STYLE_WARNING, _ ("Kept %s, which was already there; --force replaces it"),
                        level->path);
  }

  int written = gw_import_count (import, GW_IMPORT_WRITTEN), unchanged = gw_import_count (import, GW_IMPORT_UNCHANGED);
  if (unchanged > 0)
    gw_terminal_line (&terminal, GW_STYLE_PLAIN,
                      ngettext ("%d level was imported before, and is unchanged.",
                                "%d levels were imported before, and are unchanged.", unchanged),
                      unchanged);
  if (import->library_written && !import->starts_library)
    gw_terminal_line (&terminal, GW_STYLE_PLAIN, _ ("Updated %s"), import->library->path);
  gw_terminal_line (&terminal, GW_STYLE_STRONG,
                    ngettext ("Imported %d level into %s.", "Imported %d levels into %s.", written), written,
                    import->folder);
  if (written > 0)
    gw_terminal_line (&terminal, GW_STYLE_PLAIN,
                      _ ("“gemwright check” tells which levels need work, and “gemwright tune” fits their budgets."));
  return gw_output (invocation, terminal.text, status);
}

static int
run (GwInvocation *invocation)
{
  const char *source = invocation->arguments[0];
  if (!source || !typed.folder || !typed.folder[0])
    return gw_fail (_ ("name what to import and where to, as in “gemwright import Levels --output levels”"));
  if (!gw_path_is_taken (source))
    return gw_fail (_ ("“%s” does not exist"), source);

  g_autoptr (GError) error = NULL;
  const GwGameFormat *format = typed.format ? gw_game_format_find (typed.format, &error) : NULL;
  g_autoptr (GwImport) import = error ? NULL : gw_import_new (source, typed.folder, format, &error);
  gw_signals_hold (TRUE);
  gboolean done = import && gw_import_write (import, typed.force, &error);
  gw_signals_hold (FALSE);
  if (!done)
    return gw_fail ("%s", error->message);

  int skipped = gw_import_count (import, GW_IMPORT_SKIPPED);
  int status = skipped + gw_import_count (import, GW_IMPORT_TAKEN) > 0 ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  if (skipped < (int) import->levels->len)
    return invocation->format == FORMAT_JSON ? show_json (invocation, import, status)
                                             : show_text (invocation, import, status);

  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    g_autofree char *place = place_of (level);
    gw_fail (_ ("cannot use %s: %s"), place, level->reason);
  }
  gw_fail (_ ("no level to import found in “%s”"), source);
  g_autofree char *formats = gw_phrase_choices (gw_game_format_names ());
  if (format == NULL)
    gw_hint (_ ("name a folder of levels in the format %s, or give your own format’s script with --with"), formats);
  return GW_EXIT_TROUBLE;
}

const GwCommand gw_import_command = {
  .name = "import",
  .arguments = "PATH",
  .summary = N_ ("Convert levels from a game’s own files"),
  .description = N_ ("Converts a level, or a folder of them, from a format that Gemwright knows or that\n"
                     "a script describes, and lists what it had to approximate. The sources are never changed."),
  .examples = "gemwright import Assets/JellyGarden/Resources/Levels --output levels\n"
              "gemwright import game/levels --with our-game.lua --output levels",
  .formats = (const char *const[]){ "text", "json", NULL },
  .most_arguments = 1,
  .options = options,
  .run = run,
};
