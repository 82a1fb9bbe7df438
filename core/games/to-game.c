/* A kept value can outlive its meaning: honey that was kept under a wall must not appear when the wall goes. So
 * whatever is kept and makes the level come back differently is left out. */
#include <glib/gi18n-lib.h>

#include "format/level/level-properties.h"
#include "games/kept.h"
#include "games/private.h"

enum {
  MOST_TRIES = 64,
  MOST_SALVAGED = 256
};

typedef struct {
  const GwGameFormat *format;
  GwLua *lua;
  const GwDocument *document;
  const GwCatalog *spelled;
  const char *name;
} Job;

typedef struct {
  GwJson *kept, *kept_on_cells;
  GwJson *data;
  GPtrArray *findings;
  GError *error;
} Attempt;

static void
clear_attempt (Attempt *attempt)
{
  gw_json_free (attempt->kept);
  gw_json_free (attempt->kept_on_cells);
  gw_json_free (attempt->data);
  g_clear_pointer (&attempt->findings, g_ptr_array_unref);
  g_clear_error (&attempt->error);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Attempt, clear_attempt)

static void
compare (const Job *job, Attempt *attempt, const GwJson *level)
{
  g_autoptr (GwDocument) back = gw_script_level_parse (job->format, level, job->document->level->seed);
  if (back->level == NULL) {
    g_set_error_literal (&attempt->error, GW_LUA_ERROR, GW_LUA_ERROR_REFUSED,
                         ((const GwFinding *) back->findings->pdata[0])->message);
    return;
  }
  gw_compare_with_game (job->format, job->document, job->spelled, back->level, attempt->findings);
  if (attempt->findings->len == 0 || gw_findings_find (back->findings, GW_CODE_TOKEN_UNKNOWN)
      || gw_level_fixed_colors (back->level) == 0 || !gw_mend_opening (back->level, &back->settings->catalog, NULL))
    return;
  g_autoptr (GPtrArray) once_mended = gw_findings_new ();
  gw_compare_with_game (job->format, job->document, job->spelled, back->level, once_mended);
  GwCells before = GW_NO_CELLS, after = GW_NO_CELLS;
  for (guint i = 0; i < attempt->findings->len; i++)
    before |= ((const GwFinding *) attempt->findings->pdata[i])->cells;
  for (guint i = 0; i < once_mended->len; i++)
    after |= ((const GwFinding *) once_mended->pdata[i])->cells;
  if (!gw_cells_any (after & ~before)) {
    g_ptr_array_unref (attempt->findings);
    attempt->findings = g_steal_pointer (&once_mended);
  }
}

static void
make_attempt (const Job *job, Attempt *attempt)
{
  g_autoptr (GwJson) properties = gw_document_ship_properties (job->document);
  g_autoptr (GwLevel) level = gw_level_ship_cell_properties (job->document->level, job->document->settings);
  attempt->findings = gw_findings_new ();
  g_autoptr (GwJson) result
      = gw_script_write (job->lua, level, job->spelled, properties, attempt->kept_on_cells, job->name, &attempt->error);
  GwJson *written = gw_json_member (result, "data");
  if (written == NULL)
    return;
  gw_syntax_settle (job->format->syntax, written);
  attempt->data = gw_kept_restore (attempt->kept, written);
  g_autoptr (GwJson) back = gw_lua_call (job->lua, "read_back", attempt->data, job->name, &attempt->error);
  if (back)
    compare (job, attempt, gw_json_member (back, "level"));
}

static int
count_faults (const Attempt *attempt)
{
  int count = 0;
  for (guint i = 0; i < attempt->findings->len; i++)
    count += 1 + gw_cells_count (((const GwFinding *) attempt->findings->pdata[i])->cells);
  return attempt->error ? G_MAXINT : count;
}

static gboolean
is_settled (const Attempt *best)
{
  return count_faults (best) == 0 || g_error_matches (best->error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED);
}

/* Takes the lists, and returns whether they did better. */
static gboolean
try_with (const Job *job, Attempt *best, GwJson *kept, GwJson *kept_on_cells)
{
  g_auto (Attempt) attempt = { kept, kept_on_cells };
  if (gw_json_equal (kept, best->kept) && gw_json_equal (kept_on_cells, best->kept_on_cells))
    return FALSE;
  make_attempt (job, &attempt);
  if (count_faults (&attempt) >= count_faults (best) && !is_settled (&attempt))
    return FALSE;
  Attempt worse = *best;
  *best = attempt;
  attempt = worse;
  return TRUE;
}

/* With `all`, also the entries that only add to what the script writes. */
static GwJson *
without_faulty_cells (const Attempt *best, gboolean all)
{
  GwCells faulty = best->error ? ~GW_NO_CELLS : GW_NO_CELLS;
  for (guint i = 0; i < best->findings->len; i++)
    faulty |= ((const GwFinding *) best->findings->pdata[i])->cells;
  GwJson *list = gw_json_copy (best->kept_on_cells);
  for (guint i = 0; i < gw_json_length (list); i++) {
    GwJson *entry = gw_json_child (list, i);
    if (all || gw_json_member (entry, "for"))
      gw_json_set (entry, "/cells", gw_cells_to_json (gw_cells_named_in (gw_json_member (entry, "cells")) & ~faulty));
  }
  return list;
}

static gboolean
try_adding (const Job *job, Attempt *best, const GwJson *entry)
{
  if (count_faults (best) > 0)
    return FALSE;
  GwJson *more = gw_json_copy (best->kept);
  gw_json_add (more, NULL, gw_json_copy (entry));
  return try_with (job, best, more, gw_json_copy (best->kept_on_cells));
}

/* What was left out comes back if it does no harm. One entry may keep all the lines of a file, so failing that, those
 * are tried one by one. */
static void
salvage (const Job *job, Attempt *best, const GwJson *entry)
{
  for (guint i = 0; i < gw_json_length (best->kept); i++)
    if (gw_json_equal (entry, gw_json_child (best->kept, i)))
      return;
  g_autoptr (GwJson) extras = try_adding (job, best, entry) ? NULL : gw_kept_extras (entry);
  for (guint i = 0, harmful = 0; i < MIN (gw_json_length (extras), MOST_SALVAGED); i++) {
    GwJson *extra = gw_json_child (extras, i);
    double index = g_ascii_strtod (gw_json_member (extra, "index")->text, NULL);
    gw_json_set (extra, "/index", gw_json_new_number (index - harmful));
    harmful += !try_adding (job, best, extra);
  }
}

static void
improve (const Job *job, Attempt *best)
{
  if (is_settled (best))
    return;
  g_autoptr (GwJson) kept = gw_json_copy (best->kept);
  for (gboolean all = FALSE; all <= TRUE && !is_settled (best); all++)
    try_with (job, best, gw_json_copy (best->kept), without_faulty_cells (best, all));
  for (guint i = 0; i < MIN (gw_json_length (best->kept), MOST_TRIES) && !is_settled (best);) {
    GwJson *fewer = gw_json_copy (best->kept);
    g_ptr_array_remove_index (fewer->children, i);
    i += !try_with (job, best, fewer, gw_json_copy (best->kept_on_cells));
  }
  if (!is_settled (best))
    try_with (job, best, gw_json_new (GW_JSON_ARRAY), gw_json_copy (best->kept_on_cells));
  if (!is_settled (best))
    try_with (job, best, gw_json_new (GW_JSON_ARRAY), gw_json_new (GW_JSON_ARRAY));
  for (guint i = 0; i < MIN (gw_json_length (kept), MOST_SALVAGED) && count_faults (best) == 0; i++)
    salvage (job, best, gw_json_child (kept, i));
}

static GwJson *
list_kept_on_cells (const GwDocument *document, gboolean of_this_format)
{
  GwJson *list = gw_json_new (GW_JSON_ARRAY);
  for (int i = 0; of_this_format && i < document->level->n_source_cells; i++) {
    const GwSourceCells *entry = &document->level->source_cells[i];
    const GwJson *node = gw_json_child (gw_json_member (document->root, "source_cells"), entry->origin - 1);
    gw_json_set (gw_json_add (list, NULL, gw_json_copy (node)), "/cells", gw_cells_to_json (entry->cells));
  }
  return list;
}

GwJson *
gw_level_to_game (const GwGameFormat *format, GwLua *lua, const GwDocument *document, const char *name,
                  GPtrArray *findings, GError **error)
{
  g_autofree GwCatalog *spelled = gw_catalog_spelled_like (&document->settings->catalog, &format->settings->catalog);
  const GwJson *source = gw_level_source (format, document->root), *kept = gw_json_member (source, "kept");
  Job job = { format, lua, document, spelled, name };
  g_auto (Attempt) best = { kept && kept->type == GW_JSON_ARRAY ? gw_json_copy (kept) : gw_json_new (GW_JSON_ARRAY),
                            list_kept_on_cells (document, source != NULL) };
  make_attempt (&job, &best);
  improve (&job, &best);
  if (count_faults (&best) == 0)
    return g_steal_pointer (&best.data);

  if (g_error_matches (best.error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED)) {
    g_propagate_error (error, g_steal_pointer (&best.error));
  } else if (best.error) {
    GwFinding *finding = gw_document_report (document, findings, GW_CODE_FORMAT_CANNOT_HOLD, "/id",
                                             _ ("%s cannot hold this level: %s"), format->name, best.error->message);
    gw_finding_set_help (finding, _ ("change the level, or teach the script what the game can do"));
    gw_report_unknown_kinds (format, document, spelled, findings);
  } else {
    gw_findings_append_copies (findings, best.findings);
  }
  return NULL;
}
