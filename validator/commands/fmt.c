#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/signals.h"
#include "formats/findings/findings.h"
#include "git/staged.h"
#include "io/file.h"
#include "run/run.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static gboolean only_check, staged;

static const GOptionEntry options[] = {
  { "check", 0, 0, G_OPTION_ARG_NONE, &only_check, N_ ("Change nothing; exit with 1 if a file would change"), NULL },
  { "staged", 0, 0, G_OPTION_ARG_NONE, &staged,
    N_ ("With --check: judge the files as they are staged for a Git commit"), NULL },
  { 0 },
};

typedef struct {
  const GwInvocation *invocation;
  GPtrArray *changed, *refused; /* of paths */
  int files;
  gboolean failed;
} Tally;

/* Whether the bytes on disk are these: a byte order mark or UTF-16 reads the same, and is not canonical. A check lets
 * Windows line ends pass, since Git gives them to a checkout there whatever was committed. */
static gboolean
holds (const char *path, const char *text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (path, GW_MAX_LIBRARY_BYTES, findings);
  gsize size = 0;
  const char *found = bytes ? g_bytes_get_data (bytes, &size) : NULL;
  for (gsize i = 0; i < size; i++) {
    if (only_check && found[i] == '\r' && i + 1 < size && found[i + 1] == '\n')
      continue;
    if (*text == '\0' || found[i] != *text++)
      return FALSE;
  }
  return *text == '\0';
}

/* canonical is NULL for a file that must not be touched. */
static void
settle (Tally *tally, const char *path, const char *canonical)
{
  g_autoptr (GError) error = NULL;
  tally->files++;
  if (canonical && holds (path, canonical))
    return;
  if (canonical && (only_check || gw_save_uninterrupted (path, canonical, &error))) {
    g_ptr_array_add (tally->changed, (gpointer) path);
    return;
  }
  g_ptr_array_add (tally->refused, (gpointer) path);
  if (error) {
    gw_fail ("%s", error->message);
    tally->failed = TRUE;
  }
}

static void
format_settings (Tally *tally, const GwSettings *settings)
{
  gboolean sound = gw_findings_count (settings->findings, GW_SEVERITY_ERROR) == 0;
  g_autofree char *canonical = sound ? gw_settings_write (settings, NULL, NULL) : NULL;
  gw_print_errors (tally->invocation, settings->path, settings->text, settings->findings);
  settle (tally, settings->path, canonical);
}

static void
format_level (Tally *tally, const GwEntry *entry)
{
  g_autoptr (GwDocument) document = gw_document_load (entry->path, entry->shelf->settings);
  if (document->foreign && !entry->named)
    return;
  gboolean sound = document->level && gw_findings_count (document->findings, GW_SEVERITY_ERROR) == 0;
  g_autofree char *canonical = sound ? gw_document_write (document, document->level) : NULL;
  gw_findings_sort (document->findings);
  gw_print_errors (tally->invocation, entry->path, document->text, document->findings);
  settle (tally, entry->path, canonical);
}

static void
write_text (const Tally *tally, GwTerminal *terminal)
{
  int changed = (int) tally->changed->len, refused = (int) tally->refused->len;
  for (int i = 0; i < changed; i++)
    gw_terminal_line (terminal, GW_STYLE_PLAIN, only_check ? _ ("Would reformat %s") : _ ("Reformatted %s"),
                      (const char *) tally->changed->pdata[i]);

  int tidy = tally->files - changed - refused;
  if (changed > 0 && only_check)
    gw_terminal_line (terminal, GW_STYLE_WARNING,
                      ngettext ("%d file is not in the canonical layout; “gemwright fmt” rewrites it.",
                                "%d files are not in the canonical layout; “gemwright fmt” rewrites them.", changed),
                      changed);
  if (tidy > 0)
    gw_terminal_line (
        terminal, GW_STYLE_GOOD,
        ngettext ("%d file is already in the canonical layout.", "%d files are already in the canonical layout.", tidy),
        tidy);
  if (refused > 0)
    gw_terminal_line (terminal, GW_STYLE_ERROR,
                      ngettext ("%d file was left as it is because of an error.",
                                "%d files were left as they are because of errors.", refused),
                      refused);
}

static int
finish (const Tally *tally)
{
  int status = tally->refused->len > 0 || (only_check && tally->changed->len > 0) ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  status = tally->failed ? GW_EXIT_TROUBLE : status;
  if (tally->invocation->format == FORMAT_TEXT) {
    g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (tally->invocation->color);
    write_text (tally, &terminal);
    return gw_output (tally->invocation, terminal.text, status);
  }

  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_int (json, "files", tally->files);
  gw_build_strings (json, "changed", (const char *const *) tally->changed->pdata);
  gw_build_strings (json, "refused", (const char *const *) tally->refused->pdata);
  json_builder_end_object (json);
  return gw_build_output (json, tally->invocation, status);
}

static int
format_all (GwInvocation *invocation)
{
  /* A library file that is named stands for itself, not for its library. */
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) named = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_settings_unref);
  for (const char *const *path = gw_run_paths (invocation); *path; path++) {
    g_autofree char *name = g_path_get_basename (*path);
    if (g_str_equal (name, GW_LIBRARY_FILE) && g_file_test (*path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (named, gw_settings_load (*path));
    else
      g_ptr_array_add (paths, (gpointer) *path);
  }
  g_autoptr (GError) error = NULL;
  g_autoptr (GwLibrary) library = gw_library_open ((const char *const *) paths->pdata, &error);
  if (!library)
    return gw_fail ("%s", error->message);

  g_autoptr (GPtrArray) changed = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autoptr (GPtrArray) refused = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  Tally tally = { invocation, changed, refused };
  for (guint i = 0; i < named->len; i++)
    format_settings (&tally, named->pdata[i]);
  for (guint i = 0; i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    if (shelf->settings->path && shelf->whole)
      format_settings (&tally, shelf->settings);
  }
  for (guint i = 0; i < library->entries->len; i++)
    format_level (&tally, library->entries->pdata[i]);
  return tally.files > 0 ? finish (&tally) : gw_run_fail_empty (gw_run_paths (invocation));
}

static int
run (GwInvocation *invocation)
{
  if (staged && !only_check)
    return gw_fail (_ ("--staged goes with --check"));
  return staged ? gw_run_on_staged (invocation, format_all) : format_all (invocation);
}

const GwCommand gw_fmt_command = {
  .name = "fmt",
  .arguments = "[PATH…]",
  .summary = N_ ("Rewrite files in the canonical layout"),
  .description = N_ ("Rewrites level files and gemwright.json in the layout that the editor saves.\n"
                     "A file with an error in it is reported and left as it is."),
  .examples = "gemwright fmt levels\n"
              "gemwright fmt --check",
  .formats = (const char *const[]){ "text", "json", NULL },
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
