/* Reads the three versions, merges them once for each side, and makes sure that the results read as well as the sides.
 */
#include "merging/merging.h"

#include <glib/gi18n-lib.h>

#include "format/level/document.h"
#include "library/analysis.h"
#include "library/library.h"
#include "merging/private.h"
#include "json/preserve.h"

enum {
  MOST_TRIALS = 1500 /* of whether a change need be a conflict; past that, the conflict is only wider */
};

/* A version of the file, as the editor and `fmt` read it. */
typedef struct {
  char *text; /* in the canonical layout, but without the comments; NULL if the file must not be rewritten */
  char *comments;
  GPtrArray *findings;
  GPtrArray *faults; /* what the checks that need no simulation find in a level */
} Reading;

typedef struct {
  GwSettings *settings;                        /* of the level's library; NULL if the file is a library's own */
  GwJson *versions[GW_N_SIDES][GW_N_VERSIONS]; /* by the side that is favored, since that can decide the board's size */
  gboolean sizes_conflict;
  GString *comments;
  GPtrArray *known_errors; /* of GwFinding: those that a side has by itself */
  GPtrArray *known_faults;
  GHashTable *contested;
} Job;

static void
clear_reading (Reading *reading)
{
  g_free (reading->text);
  g_free (reading->comments);
  g_ptr_array_unref (reading->findings);
  g_ptr_array_unref (reading->faults);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, clear_reading)

static void
clear_job (Job *job)
{
  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++)
    for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++)
      gw_json_free (job->versions[side][version]);
  gw_settings_unref (job->settings);
  g_string_free (job->comments, TRUE);
  g_ptr_array_unref (job->known_errors);
  g_ptr_array_unref (job->known_faults);
  g_hash_table_unref (job->contested);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, clear_job)

static GwJson *
parse (const char *text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  return gw_json_parse (text, findings, NULL);
}

/* The reader passes over a token that it does not know, as it may be of an obstacle that one side is adding. */
static void
check_unread_tokens (const GwDocument *document, GPtrArray *findings)
{
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, ~GW_NO_CELLS)
    gw_thing_layers_foreach (layer)
      if (gw_thing_is_unread (document->level->layers[layer][cell]) && !gw_level_is_floor (document->level, cell))
        gw_cells_add (&cells, cell);
  gw_cells_foreach (cell, cells)
    gw_findings_add (findings, GW_CODE_CELL_CONFLICT, GW_MARK_START, "%s", "")->cells = gw_cells_of (cell);
}

static Reading
read_version (const Job *job, const char *text)
{
  Reading reading = { .findings = gw_findings_new (), .faults = gw_findings_new () };
  g_autoptr (GwDocument) document = job->settings ? gw_document_parse (text, job->settings) : NULL;
  g_autoptr (GwSettings) library = job->settings ? NULL : gw_settings_parse (GW_LIBRARY_FILE, text);
  GString *comments = job->settings ? document->comments : library->comments;
  reading.comments = g_strdup (comments->str);
  g_string_truncate (comments, 0);
  gw_findings_append_copies (reading.findings, document ? document->findings : library->findings);

  if (library) {
    reading.text = gw_settings_write (library, NULL, NULL);
  } else if (document->level) {
    check_unread_tokens (document, reading.findings);
    /* The writer would make up what is missing. */
    reading.text = gw_findings_find (reading.findings, GW_CODE_FIELD_MISSING)
                       ? gw_json_format_file (document->root)
                       : gw_document_write (document, document->level);
    g_autoptr (GwAnalysis) analysis = gw_analysis_new (g_steal_pointer (&document), NULL);
    gw_findings_append_copies (reading.faults, analysis->findings);
  }
  return reading;
}

static gboolean
is_level (const char *text)
{
  g_autoptr (GwJson) root = parse (text);
  return root && !gw_json_is_foreign (root);
}

/* Git hands over copies with other names, so the contents may have to tell. */
static gboolean
is_library_file (const char *text)
{
  g_autoptr (GwSettings) library = gw_settings_parse (GW_LIBRARY_FILE, text);
  return gw_json_find (library->root, "/chapters/0/levels")
         || (gw_json_member (library->root, "format") && !gw_findings_find (library->findings, GW_CODE_KEY_UNKNOWN));
}

static gboolean
find_kind (Job *job, const char *const texts[GW_N_VERSIONS], const char *path)
{
  g_autofree char *name = g_path_get_basename (path ? path : "."), *folder = g_path_get_dirname (path ? path : ".");
  if (g_str_equal (name, GW_LIBRARY_FILE))
    return TRUE;
  int levels = is_level (texts[GW_OURS]) + is_level (texts[GW_THEIRS]);
  if (levels < GW_N_SIDES)
    return levels == 0 && (is_library_file (texts[GW_OURS]) || is_library_file (texts[GW_THEIRS]));
  job->settings = path ? gw_settings_find (folder) : gw_settings_new ();
  return TRUE;
}

/* Keeps each line that a side added, and each that neither removed. */
static void
merge_comments (GString *merged, char **const lines[GW_N_VERSIONS])
{
  GHashTable *has[GW_N_VERSIONS];
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    has[version] = g_hash_table_new (g_str_hash, g_str_equal);
    for (char **line = lines[version]; *line; line++)
      g_hash_table_add (has[version], *line);
  }
  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++)
    for (char **line = lines[side]; *line; line++)
      if (g_hash_table_contains (has[!side], *line) ? side == GW_OURS : !g_hash_table_contains (has[GW_BASE], *line))
        g_string_append_printf (merged, "%s%s", merged->len > 0 ? "\n" : "", *line);
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++)
    g_hash_table_unref (has[version]);
}

static gboolean
read_versions (Job *job, const char *const texts[GW_N_VERSIONS])
{
  gboolean added = texts[GW_BASE][strspn (texts[GW_BASE], " \t\r\n")] == '\0';
  g_auto (Reading) ours = read_version (job, texts[GW_OURS]), theirs = read_version (job, texts[GW_THEIRS]);
  g_auto (Reading) base = read_version (job, texts[GW_BASE]);
  if (!ours.text || !theirs.text || (!base.text && !added))
    return FALSE;

  g_auto (GStrv) our_comments = g_strsplit (ours.comments, "\n", -1),
                 their_comments = g_strsplit (theirs.comments, "\n", -1);
  g_auto (GStrv) base_comments = g_strsplit (base.comments, "\n", -1);
  merge_comments (job->comments, (char **[]){ our_comments, their_comments, base_comments });
  gw_findings_append_copies (job->known_errors, ours.findings);
  gw_findings_append_copies (job->known_errors, theirs.findings);
  gw_findings_append_copies (job->known_faults, ours.faults);
  gw_findings_append_copies (job->known_faults, theirs.faults);

  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++) {
    GwJson **versions = job->versions[side];
    versions[GW_OURS] = parse (ours.text);
    versions[GW_THEIRS] = parse (theirs.text);
    versions[GW_BASE] = added ? NULL : parse (base.text);
    if (!versions[GW_OURS] || !versions[GW_THEIRS])
      return FALSE;
    job->sizes_conflict = job->settings && !gw_levels_align (versions, job->settings, side);
  }
  return TRUE;
}

static gboolean
is_known (const Job *job, const GwFinding *error)
{
  GwCells explained = GW_NO_CELLS;
  for (guint i = 0; i < job->known_errors->len; i++) {
    const GwFinding *known = job->known_errors->pdata[i];
    if (known->code == error->code && *error->message && g_str_equal (known->message, error->message))
      return TRUE;
    if (known->code == error->code)
      explained |= known->cells;
  }
  return gw_cells_any (error->cells) && !gw_cells_any (error->cells & ~explained);
}

static void
add_new_errors (const Job *job, const Reading *reading, GPtrArray *errors)
{
  for (guint i = 0; i < reading->findings->len; i++) {
    const GwFinding *finding = reading->findings->pdata[i];
    if (finding->severity == GW_SEVERITY_ERROR && !is_known (job, finding))
      g_ptr_array_add (errors, gw_finding_copy (finding));
  }
  /* A level that does not read cleanly may use an obstacle that the same merge brings, so the checks cannot judge it.
   * A fault's figures change with any edit, so its code is what counts. Any edit may also outdate a proof. */
  gboolean judged = gw_findings_count (reading->findings, GW_SEVERITY_ERROR) == 0;
  for (guint i = 0; judged && i < reading->faults->len; i++) {
    const GwFinding *fault = reading->faults->pdata[i];
    if (fault->severity == GW_SEVERITY_ERROR && fault->code != GW_CODE_PROOF_STALE
        && !gw_findings_find (job->known_faults, fault->code))
      g_ptr_array_add (errors, gw_finding_copy (fault));
  }
}

static GwJson *
merge_files (const Job *job, GwMerger *merger)
{
  GwJson *const *versions = job->versions[merger->favored];
  g_autoptr (GwJson) ours = gw_json_copy (versions[GW_OURS]), theirs = gw_json_copy (versions[GW_THEIRS]);
  g_autoptr (GwJson) base = versions[GW_BASE] ? gw_json_copy (versions[GW_BASE]) : NULL;
  /* Two levels that only share a file name must not be blended. */
  merger->all_contested = job->settings && !base;
  if (job->settings && base)
    gw_levels_renumber_locks ((GwJson *[]){ ours, theirs, base }, merger);
  return gw_merge_value (merger, "", (GwVersions){ { ours, theirs, base } });
}

static void
report_sizes (const Job *job, GwMerger *merger)
{
  g_autoptr (GPtrArray) sizes = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_json_free);
  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++) {
    g_autofree char *text = gw_json_format_file (job->versions[side][side]);
    g_autoptr (GwDocument) document = gw_document_parse (text, job->settings);
    g_autofree char *size = g_strdup_printf ("%d×%d", document->level->width, document->level->height);
    g_ptr_array_add (sizes, gw_json_new_string (size));
  }
  gw_merger_conflict (merger, "board.size", (GwVersions){ { sizes->pdata[GW_OURS], sizes->pdata[GW_THEIRS] } });
}

/* Merges for both sides under the places that are contested so far, and returns the errors that neither side has by
 * itself. Adds the places that one side changed to `changes`, if that is not NULL. */
static GPtrArray *
try_merging (const Job *job, GwMerging *merging, GPtrArray *changes)
{
  GPtrArray *errors = gw_findings_new ();
  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++) {
    g_auto (GwMerger) merger = gw_merger_start (job->settings ? &gw_level_key : &gw_library_key, side, job->contested);
    if (job->sizes_conflict)
      report_sizes (job, &merger);
    g_autoptr (GwJson) root = merge_files (job, &merger);
    gw_put_comments (root, NULL, job->comments);
    g_autofree char *text = gw_json_format_file (root);

    g_auto (Reading) reading = read_version (job, text);
    add_new_errors (job, &reading, errors);
    g_free (merging->texts[side]);
    merging->texts[side] = g_strdup (reading.text ? reading.text : text);
    if (changes)
      g_ptr_array_extend_and_steal (changes, g_steal_pointer (&merger.changes));
    /* With two sizes, each pass can meet conflicts in cells that the other lacks. */
    if (side == GW_OURS || merger.conflicts->len > merging->conflicts->len) {
      g_clear_pointer (&merging->conflicts, g_array_unref);
      merging->conflicts = g_steal_pointer (&merger.conflicts);
    }
  }
  return errors;
}

typedef enum {
  SUSPECT_BLAMED_CELLS,
  SUSPECT_KEYS,
  SUSPECT_ALL,
  N_SUSPECTS
} Suspects;

static gboolean
is_suspect (const char *place, Suspects suspects, const GPtrArray *errors)
{
  if (suspects != SUSPECT_BLAMED_CELLS)
    return suspects == SUSPECT_ALL || !g_str_has_prefix (place, "board.");
  const char *bracket = strchr (place, '[');
  int cell = GW_NO_CELL;
  const char *rest = bracket ? gw_cell_parse (bracket + 1, &cell) : NULL;
  for (guint i = 0; rest && *rest == ']' && i < errors->len; i++)
    if (gw_cells_has (&((const GwFinding *) errors->pdata[i])->cells, cell))
      return TRUE;
  return FALSE;
}

/* Contests more changes, the likeliest causes of the errors first. FALSE if none is left. */
static gboolean
contest_more (Job *job, const GPtrArray *changes, const GPtrArray *errors, GPtrArray *contested)
{
  guint earlier = contested->len;
  for (Suspects suspects = 0; suspects < N_SUSPECTS && contested->len == earlier; suspects++)
    for (guint i = 0; i < changes->len; i++)
      if (is_suspect (changes->pdata[i], suspects, errors) && g_hash_table_add (job->contested, changes->pdata[i]))
        g_ptr_array_add (contested, changes->pdata[i]);
  return contested->len > earlier;
}

/* Lets each contested change through that makes no error. One may wait for another, as lava does for its cap. */
static void
contest_fewer (Job *job, GwMerging *merging, const GPtrArray *contested)
{
  int trials = 0;
  for (guint before = 0; before != g_hash_table_size (job->contested);) {
    before = g_hash_table_size (job->contested);
    for (guint i = 0; i < contested->len && trials < MOST_TRIALS; i++) {
      if (!g_hash_table_remove (job->contested, contested->pdata[i]))
        continue;
      trials++;
      g_autoptr (GPtrArray) errors = try_merging (job, merging, NULL);
      if (errors->len > 0)
        g_hash_table_add (job->contested, contested->pdata[i]);
    }
  }
}

/* Changes that are each fine can be wrong together, as jelly is on a new hole. Those become conflicts. */
static void
merge_soundly (Job *job, GwMerging *merging)
{
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_free), contested = g_ptr_array_new ();
  g_autoptr (GPtrArray) errors = try_merging (job, merging, changes);
  if (errors->len == 0)
    return;
  for (guint i = 0; i < errors->len; i++) {
    const char *message = ((const GwFinding *) errors->pdata[i])->message;
    if (*message && !g_ptr_array_find_with_equal_func (merging->reasons, message, g_str_equal, NULL))
      g_ptr_array_add (merging->reasons, g_strdup (message));
  }

  while (errors->len > 0 && contest_more (job, changes, errors, contested)) {
    g_ptr_array_unref (errors);
    errors = try_merging (job, merging, NULL);
  }
  if (errors->len == 0)
    contest_fewer (job, merging, contested);
  else
    g_hash_table_remove_all (job->contested); /* no choice of sides avoids the errors */
  g_ptr_array_unref (try_merging (job, merging, NULL));
}

GwMerging *
gw_merging_new (const char *const texts[GW_N_VERSIONS], const char *path)
{
  g_auto (Job) job = {
    .comments = g_string_new (NULL),
    .known_errors = gw_findings_new (),
    .known_faults = gw_findings_new (),
    .contested = g_hash_table_new (g_str_hash, g_str_equal),
  };
  if (!find_kind (&job, texts, path) || !read_versions (&job, texts))
    return NULL;

  GwMerging *merging = g_new0 (GwMerging, 1);
  merging->reasons = g_ptr_array_new_with_free_func (g_free);
  if (job.sizes_conflict)
    g_ptr_array_add (
        merging->reasons,
        g_strdup (_ ("one side changed or kept cells that the other cut off, so the board has no one size")));
  merge_soundly (&job, merging);
  if (g_str_equal (merging->texts[GW_OURS], merging->texts[GW_THEIRS])) {
    g_array_set_size (merging->conflicts, 0);
    g_ptr_array_set_size (merging->reasons, 0);
  }
  return merging;
}

void
gw_merging_free (GwMerging *merging)
{
  g_free (merging->texts[GW_OURS]);
  g_free (merging->texts[GW_THEIRS]);
  g_array_unref (merging->conflicts);
  g_ptr_array_unref (merging->reasons);
  g_free (merging);
}
