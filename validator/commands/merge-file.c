#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "finding/escape.h"
#include "finding/phrase.h"
#include "git/git.h"
#include "io/file.h"
#include "merging/merging.h"

/* The statuses are those of “git merge-file”: lower ones count conflicts. */
enum {
  MOST_CONFLICTS = 127,
  STATUS_WRONG_CALL = 129,
  STATUS_TROUBLE = 255
};

enum {
  USUAL_MARKER_SIZE = 7,
  LARGEST_MARKER_SIZE = 1000,
  LARGEST_FILE = 1 << 30
};

static struct {
  gboolean print, quiet, favors[GW_N_SIDES];
  char **labels;
  char *marker_size, *path;
} typed;

static const GOptionEntry options[] = {
  { "stdout", 'p', 0, G_OPTION_ARG_NONE, &typed.print, N_ ("Print the result, and leave OURS as it is"), NULL },
  { "ours", 0, 0, G_OPTION_ARG_NONE, &typed.favors[GW_OURS], N_ ("Settle each conflict for our side"), NULL },
  { "theirs", 0, 0, G_OPTION_ARG_NONE, &typed.favors[GW_THEIRS], N_ ("Settle each conflict for their side"), NULL },
  { "label", 'L', 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.labels,
    N_ ("What markers call a version; give it up to three times"), "NAME" },
  { "marker-size", 0, 0, G_OPTION_ARG_FILENAME, &typed.marker_size, N_ ("The length of conflict markers (default: 7)"),
    "N" },
  { "path", 0, 0, G_OPTION_ARG_FILENAME, &typed.path, N_ ("Where the file belongs, if OURS is a copy"), "FILE" },
  { "quiet", 'q', 0, G_OPTION_ARG_NONE, &typed.quiet, N_ ("Do not list the conflicts"), NULL },
  { 0 },
};

/* By GwVersion, the place of each among the arguments and the labels. */
static const guint argument_of[] = { [GW_OURS] = 0, [GW_BASE] = 1, [GW_THEIRS] = 2 };

typedef struct {
  const GwInvocation *invocation;
  const char *files[GW_N_VERSIONS], *labels[GW_N_VERSIONS];
  const char *path;
  gint64 marker_size;
} Request;

static void
tell_conflicts (const Request *request, const GwMerging *merging, gboolean both_added)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  for (guint i = 0; i < merging->conflicts->len; i++) {
    const GwConflict *conflict = &g_array_index (merging->conflicts, GwConflict, i);
    const char *const *values = (const char *const *) conflict->values;
    g_autofree char *ours = gw_phrase_excerpt (values[GW_OURS] ? values[GW_OURS] : _ ("nothing"));
    g_autofree char *theirs = gw_phrase_excerpt (values[GW_THEIRS] ? values[GW_THEIRS] : _ ("nothing"));
    g_autofree char *line = g_strdup_printf (_ ("%s: conflict at %s: ours has %s, and theirs has %s"), request->path,
                                             conflict->place, ours, theirs);
    gw_append_plain (lines, line);
    g_string_append_c (lines, '\n');
  }
  fputs (lines->str, stderr);

  for (guint i = 0; i < merging->reasons->len; i++)
    gw_hint (_ ("with the changes of both sides, this would be wrong: %s"), (const char *) merging->reasons->pdata[i]);
  if (both_added)
    gw_hint (_ ("both sides added this file; to keep two levels, give one of them another file name and id"));
  else
    gw_hint (_ ("all other changes are merged; at each <<<<<<< in the file, choose the lines that should stay"));
}

/* Returns the number of conflicts. */
static int
write_merged (const Request *request, const GwMerging *merging, gboolean both_added, GString *result)
{
  if (typed.favors[GW_OURS] || typed.favors[GW_THEIRS]) {
    g_string_append (result, merging->texts[typed.favors[GW_OURS] ? GW_OURS : GW_THEIRS]);
    return 0;
  }
  int count = gw_merging_mark (merging, request->labels, (int) request->marker_size, result);
  if (count > 0 && !typed.quiet)
    tell_conflicts (request, merging, both_added);
  return MIN (count, MOST_CONFLICTS);
}

/* What is neither a level nor a library file gets the merge that it would get without us. */
static int
merge_lines (const Request *request, GString *result)
{
  g_autofree char *size = g_strdup_printf ("--marker-size=%d", (int) request->marker_size);
  const char *favor = typed.favors[GW_OURS] ? "--ours" : typed.favors[GW_THEIRS] ? "--theirs" : "--stdout";
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) merged = NULL;
  g_autoptr (GSubprocess) git
      = gw_git_start (".",
                      GW_GIT ("merge-file", "--stdout", size, favor, "-L", request->labels[GW_OURS], "-L",
                              request->labels[GW_BASE], "-L", request->labels[GW_THEIRS], "--", request->files[GW_OURS],
                              request->files[GW_BASE], request->files[GW_THEIRS]),
                      G_SUBPROCESS_FLAGS_NONE, &error);
  if (!git || !g_subprocess_communicate (git, NULL, NULL, &merged, NULL, &error)) {
    gw_fail (_ ("a version of “%s” is no readable level or library file, and Git could not merge its lines: %s"),
             request->path, error->message);
    return STATUS_TROUBLE;
  }
  int status = g_subprocess_get_if_exited (git) ? g_subprocess_get_exit_status (git) : STATUS_TROUBLE;
  if (status > 0 && status <= MOST_CONFLICTS && !typed.quiet)
    gw_hint (_ ("a version of “%s” is no readable level or library file, so it was merged by lines, and some conflict"),
             request->path);
  g_string_append_len (result, g_bytes_get_data (merged, NULL), (gssize) g_bytes_get_size (merged));
  return status <= MOST_CONFLICTS ? status : STATUS_TROUBLE;
}

/* `text` stays NULL for a file that is no text, or too large for a library. */
static gboolean
read_version (const char *file, char **text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GBytes) bytes
      = g_str_equal (file, "/dev/null") ? g_bytes_new ("", 0) : gw_file_read (file, LARGEST_FILE, findings);
  if (!bytes)
    gw_fail ("%s: %s", file, ((const GwFinding *) findings->pdata[0])->message);
  else if (g_bytes_get_size (bytes) <= GW_MAX_LIBRARY_BYTES)
    *text = gw_file_decode (bytes, findings);
  return bytes != NULL;
}

static int
merge (const Request *request, GString *result)
{
  g_autofree char *ours = NULL, *theirs = NULL, *base = NULL;
  if (!read_version (request->files[GW_OURS], &ours) || !read_version (request->files[GW_BASE], &base)
      || !read_version (request->files[GW_THEIRS], &theirs))
    return STATUS_TROUBLE;
  g_autoptr (GwMerging) merging
      = ours && theirs && base ? gw_merging_new ((const char *[]){ ours, theirs, base }, request->path) : NULL;
  return merging ? write_merged (request, merging, *base == '\0', result) : merge_lines (request, result);
}

static gboolean
read_request (Request *request)
{
  char **arguments = request->invocation->arguments;
  guint n_labels = typed.labels ? g_strv_length (typed.labels) : 0;
  if (request->invocation->n_arguments != GW_N_VERSIONS) {
    gw_fail (_ ("name three files: ours, the base that both began with, and theirs"));
  } else if (n_labels > GW_N_VERSIONS) {
    gw_fail (_ ("there are three versions, so give at most three labels"));
  } else if (typed.favors[GW_OURS] && typed.favors[GW_THEIRS]) {
    gw_fail (_ ("--ours does not go with --theirs"));
  } else {
    for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
      guint place = argument_of[version];
      request->files[version] = arguments[place];
      request->labels[version] = place < n_labels ? typed.labels[place] : arguments[place];
    }
    request->path = typed.path ? typed.path : request->files[GW_OURS];
    return gw_parse_number ("--marker-size", typed.marker_size, 1, LARGEST_MARKER_SIZE, &request->marker_size);
  }
  return FALSE;
}

static int
run (GwInvocation *invocation)
{
  Request request = { invocation, .marker_size = USUAL_MARKER_SIZE };
  if (!read_request (&request))
    return STATUS_WRONG_CALL;
  g_autoptr (GString) result = g_string_new (NULL);
  int status = merge (&request, result);
  if (!typed.print && !invocation->output)
    invocation->output = g_strdup (request.files[GW_OURS]);
  return status == STATUS_TROUBLE || gw_output (invocation, result, GW_EXIT_OK) != GW_EXIT_OK ? STATUS_TROUBLE : status;
}

const GwCommand gw_merge_file_command = {
  .name = "merge-file",
  .arguments = "OURS BASE THEIRS",
  .summary = N_ ("Join two people’s changes to a level or to gemwright.json"),
  .description = N_ ("Adds to OURS the changes that lead from BASE to THEIRS, cell by cell and key by key.\n"
                     "As for “git merge-file”, the exit status is the number of conflicts, or above 127\n"
                     "after an error. “gemwright init --merge-driver” lets Git call it."),
  .examples = "gemwright merge-file ours.json base.json theirs.json\n"
              "gemwright merge-file --stdout --theirs ours.json base.json theirs.json",
  .formats = (const char *const[]){ "text", NULL },
  .most_arguments = GW_N_VERSIONS,
  .wrong_call_status = STATUS_WRONG_CALL,
  .options = options,
  .run = run,
};
