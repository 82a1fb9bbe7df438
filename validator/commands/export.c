#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/output.h"
#include "commands/export-game.h"
#include "formats/findings/findings.h"
#include "library/export.h"
#include "picture/board-svg.h"
#include "playtest/page.h"
#include "run/run.h"

enum {
  FORMAT_BY_NAME,
  FORMAT_JSON,
  FORMAT_SVG,
  FORMAT_HTML
};

static struct {
  char *output, *format, *variant;
  gboolean check;
} typed;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.output,
    N_ ("The file to write, or the folder for a game’s own files"), "FILE" },
  { "to", 0, 0, G_OPTION_ARG_FILENAME, &typed.format, N_ ("Write a game’s own format, by its name or its script"),
    "SCRIPT" },
  { "variant", 0, 0, G_OPTION_ARG_FILENAME, &typed.variant, N_ ("Where a level has a variant of this name, write that"),
    "NAME" },
  { "check", 0, 0, G_OPTION_ARG_NONE, &typed.check, N_ ("Write nothing, and fail if the game’s files are out of date"),
    NULL },
  { 0 },
};

static int
output_text (const GwInvocation *invocation, char *text)
{
  return gw_output (invocation, &(GString){ .str = text, .len = strlen (text) }, GW_EXIT_OK);
}

/* A level with errors can be pictured, as long as it has a board. */
static int
export_picture (const GwInvocation *invocation, const GwLibrary *library)
{
  const GwEntry *entry = library->entries->pdata[0];
  if (library->entries->len > 1) {
    gw_fail (_ ("a picture shows one level; name its file"));
    gw_hint (_ ("“gemwright report” pictures a whole library"));
    return GW_EXIT_TROUBLE;
  }

  g_autoptr (GwAnalysis) analysis = entry->text ? gw_entry_analyze (entry, &invocation->run) : NULL;
  if (!analysis || !analysis->plan) {
    gw_print_errors (invocation, entry->path, entry->text, entry->findings);
    gw_fail (_ ("“%s” has no board to picture"), entry->path);
    return GW_EXIT_FINDINGS;
  }
  g_autofree char *svg = gw_picture_of_board (analysis->plan, entry->shelf->folder);
  return output_text (invocation, svg);
}

/* Whether nothing that would ship has an error; those that there are, it prints. */
static gboolean
is_fit_to_ship (const GwInvocation *invocation, const GwLibrary *library)
{
  gboolean fit = TRUE;
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    gw_print_errors (invocation, shelf->settings->path, shelf->settings->text, shelf->findings);
    fit &= !gw_shelf_blocks_shipping (shelf);
  }
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (!gw_entry_blocks_shipping (entry))
      continue;
    gw_print_errors (invocation, entry->path, entry->text, entry->findings);
    gw_print_errors (invocation, entry->path, entry->text, entry->ignored);
    fit = FALSE;
  }
  return fit;
}

static int
export_levels (const GwInvocation *invocation, const GwLibrary *library)
{
  if (!is_fit_to_ship (invocation, library)) {
    gw_fail (_ ("nothing was exported, because of these errors"));
    gw_hint (_ ("mend them, or mark a level \"draft\": true to leave it out"));
    return GW_EXIT_FINDINGS;
  }

  g_autofree char *text = gw_entries_resolve (library->entries);
  return text ? output_text (invocation, text)
              : gw_fail (_ ("there are only drafts and variants, which are not exported"));
}

/* Otherwise the testers would be the first to see a stock shape in place of a picture. */
static void
warn_of_art (const GwInvocation *invocation, const GwShelf *shelf)
{
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color_errors);
  for (guint i = 0; i < shelf->findings->len; i++) {
    const GwFinding *finding = shelf->findings->pdata[i];
    if (finding->code == GW_CODE_ART_UNUSABLE)
      gw_write_finding (&terminal, shelf->settings->path, shelf->settings->text, finding);
  }
  fputs (terminal.text->str, stderr);
}

/* Drafts and variants are played if their files are named. */
static int
export_play_test (const GwInvocation *invocation, const GwLibrary *library)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  gboolean fit = is_fit_to_ship (invocation, library);
  for (guint i = 0; i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    if (entry->named || !gw_entry_is_left_out (entry))
      g_ptr_array_add (entries, entry);
    if (entry->named && gw_entry_is_left_out (entry) && !gw_play_test_takes (entry)) {
      gw_print_errors (invocation, entry->path, entry->text, entry->findings);
      gw_print_errors (invocation, entry->path, entry->text, entry->ignored);
      fit = FALSE;
    }
  }
  if (!fit) {
    gw_fail (_ ("nothing was exported, because of these errors"));
    gw_hint (_ ("mend them, or name only the levels to play"));
    return GW_EXIT_FINDINGS;
  }
  if (entries->len == 0)
    return gw_fail (_ ("there are only drafts and variants; name their files to have them played"));
  for (guint i = 0; i < library->shelves->len; i++)
    warn_of_art (invocation, library->shelves->pdata[i]);
  g_autoptr (GString) page = gw_play_test_write (entries);
  return gw_output (invocation, page, GW_EXIT_OK);
}

static int
choose_format (const GwInvocation *invocation, const char *output)
{
  g_autofree char *name = g_ascii_strdown (output ? output : "", -1);
  if (invocation->format != FORMAT_BY_NAME)
    return invocation->format;
  return g_str_has_suffix (name, ".html") ? FORMAT_HTML : g_str_has_suffix (name, ".svg") ? FORMAT_SVG : FORMAT_JSON;
}

static gboolean
can_write_play_test (const char *output)
{
  if (gw_play_test_tell_lack ())
    gw_fail ("%s", gw_play_test_tell_lack ());
  else if (typed.format || typed.check || (output ? g_file_test (output, G_FILE_TEST_IS_DIR) : isatty (STDOUT_FILENO)))
    gw_fail (_ ("a play-test is one file, as in “gemwright export levels --output play-test.html”"));
  else
    return TRUE;
  return FALSE;
}

static int
run (GwInvocation *invocation)
{
  const char *output = g_strcmp0 (typed.output, "-") == 0 ? NULL : typed.output;
  int format = choose_format (invocation, output);
  if (format == FORMAT_HTML && !can_write_play_test (output))
    return GW_EXIT_TROUBLE;
  if (format != FORMAT_HTML && invocation->n_arguments > 1) {
    gw_fail (_ ("“%s” is one argument too many"), invocation->arguments[1]);
    gw_hint (_ ("only a play-test, with --format html, takes several paths"));
    return GW_EXIT_TROUBLE;
  }
  if (typed.format || typed.check
      || (output && (g_str_has_suffix (output, "/") || g_file_test (output, G_FILE_TEST_IS_DIR)))) {
    if (output == NULL || *output == '\0' || invocation->format == FORMAT_SVG)
      return gw_fail (_ ("name the game’s folder, as in “gemwright export levels --to candy-kit --output Levels”"));
    return gw_export_to_game (invocation, &(GwGameExport){ typed.format, output, typed.variant, typed.check,
                                                           invocation->format == FORMAT_JSON });
  }

  invocation->output = g_strdup (output);
  if (!gw_output_is_possible (invocation))
    return GW_EXIT_TROUBLE;
  g_autoptr (GwLibrary) library = gw_run_read (invocation, gw_run_paths (invocation));
  if (!library || !gw_export_choose_variant (library, typed.variant))
    return GW_EXIT_TROUBLE;

  return (format == FORMAT_HTML  ? export_play_test
          : format == FORMAT_SVG ? export_picture
                                 : export_levels) (invocation, library);
}

const GwCommand gw_export_command = {
  .name = "export",
  .arguments = "[PATH…]",
  .summary = N_ ("Write levels for a game to ship, a play-test or a picture"),
  .description = N_ ("Writes a library, in order and without drafts or variants, as one JSON file in the\n"
                     "resolved form. With --format svg, or an --output that ends in .svg, draws one level.\n"
                     "With --format html, or .html, writes a page on which anyone can play the levels.\n"
                     "With --to, or a folder as --output, writes the files of the game’s own format."),
  .examples = "gemwright export levels --output game/levels.json\n"
              "gemwright export levels/07.json --output 07.svg\n"
              "gemwright export levels/0*.json --output play-test.html\n"
              "gemwright export levels --to candy-kit --output Assets/Resources/Levels",
  .formats = (const char *const[]){ "auto", "json", "svg", "html", NULL },
  .takes = GW_TAKES_SCRIPT,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
