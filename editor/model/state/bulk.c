#include "editor/model/state/bulk.h"

#include <glib/gi18n.h>

#include "editor/model/files/history.h"
#include "editor/model/files/send.h"

/* In microseconds. Most are over in the first slice, and so need no show of progress. */
enum {
  FIRST_SLICE = 700000,
  LATER_SLICE = 250000
};

typedef struct {
  GwBulk bulk;
  GwBulkJob job;
  GwEditor *editor;
  GwWorkspace *workspace;
  GPtrArray *files;
  char *step;
} Run;

static void
add_reason (GString *reasons, guint count, const char *format)
{
  if (count > 0)
    g_string_append_printf (g_string_append (reasons, reasons->len > 0 ? ", " : ""), format, count);
}

char *
gw_bulk_phrase (char *done, const guint counts[GW_N_BULK_OUTCOMES])
{
  g_autoptr (GString) reasons = g_string_new (NULL);
  guint count = counts[GW_BULK_LOCKED];
  /* Translators: this and the next three count levels that an action has left alone. */
  add_reason (reasons, count, ngettext ("%u that is locked", "%u that are locked", count));
  count = counts[GW_BULK_UNREADABLE];
  add_reason (reasons, count, ngettext ("%u that cannot be edited", "%u that cannot be edited", count));
  count = counts[GW_BULK_FAULTY];
  add_reason (reasons, count, ngettext ("%u that has errors", "%u that have errors", count));
  count = counts[GW_BULK_UNSUITED];
  add_reason (reasons, count, ngettext ("%u that this does not apply to", "%u that this does not apply to", count));
  if (reasons->len == 0)
    return done;
  g_autofree char *start = done;
  /* Translators: "18 levels changed. Left alone: 2 that are locked". */
  return g_strdup_printf (_ ("%s. Left alone: %s"), start, reasons->str);
}

static char *
write_edited (const Run *run, const GwDocument *document, GwLevelFile *file)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  return run->job.edit (level, document, file, run->job.data) ? gw_document_write (document, level) : NULL;
}

static GwBulkOutcome
treat (Run *run, GwLevelFile *file)
{
  if (gw_workspace_get_position (run->workspace, file) < 0)
    return GW_BULK_UNREADABLE;
  if (run->job.act != NULL)
    return run->job.act (file, run->job.data, &run->bulk.failure);
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level == NULL)
    return GW_BULK_UNREADABLE;
  g_autofree char *text
      = run->job.edit != NULL ? write_edited (run, document, file) : run->job.rewrite (document, run->job.data);
  if (text == NULL)
    return GW_BULK_UNSUITED;
  /* An edit that changes nothing must not reformat a file that is laid out in another way. */
  g_autofree char *before = gw_document_write (document, document->level);
  if (g_str_equal (text, before))
    return GW_BULK_SAME;
  if (document->level->locked && !run->job.also_locked)
    return GW_BULK_LOCKED;
  GwEntry *entry = gw_level_file_get_entry (file);
  GwFigures *figures = run->job.keeps_games ? g_steal_pointer (&entry->figures) : NULL;
  gw_workspace_set_level_text (run->workspace, file, text);
  if (figures != NULL) {
    gw_figures_free (entry->figures);
    entry->figures = figures;
  }
  return GW_BULK_DONE;
}

static char *
phrase_report (const Run *run)
{
  const GwBulk *bulk = &run->bulk;
  guint count = bulk->counts[GW_BULK_DONE];
  if (bulk->stopped && run->job.act == NULL)
    return g_strdup (_ ("Stopped. No level changed"));
  if (run->job.step != NULL && count + bulk->counts[GW_BULK_SAME] == bulk->total)
    return NULL;
  return gw_bulk_phrase (run->job.phrase != NULL ? run->job.phrase (count)
                         : count > 0
                             ? g_strdup_printf (ngettext ("%u level changed", "%u levels changed", count), count)
                             : g_strdup (_ ("No level changed")),
                         bulk->counts);
}

static void
finish (Run *run)
{
  if (run->bulk.stopped)
    gw_workspace_take_back (run->workspace, run->step);
  run->bulk.finished = TRUE;
  run->bulk.undoable = run->job.act == NULL && !run->bulk.stopped && run->bulk.counts[GW_BULK_DONE] > 0;
  run->bulk.report = phrase_report (run);
  g_signal_emit_by_name (run->editor, "bulk", &run->bulk);

  if (run->job.free_data != NULL)
    run->job.free_data (run->job.data);
  g_clear_error (&run->bulk.failure);
  g_free (run->bulk.report);
  g_free (run->step);
  g_ptr_array_unref (run->files);
  g_object_unref (run->editor);
  g_object_unref (run->workspace);
  g_free (run);
}

static gboolean
has_more (const GwBulk *bulk)
{
  return bulk->done < bulk->total && !bulk->stopped && bulk->failure == NULL;
}

static gboolean
work (gpointer data)
{
  Run *run = data;
  gint64 end = g_get_monotonic_time () + (run->bulk.done == 0 ? FIRST_SLICE : LATER_SLICE);
  gw_workspace_begin_step (run->workspace, run->step);
  while (has_more (&run->bulk) && g_get_monotonic_time () < end)
    run->bulk.counts[treat (run, run->files->pdata[run->bulk.done++])]++;
  gw_workspace_end_step (run->workspace);
  gboolean more = has_more (&run->bulk);
  if (more)
    g_signal_emit_by_name (run->editor, "bulk", &run->bulk);
  else
    finish (run);
  return more;
}

void
gw_bulk_start (GwEditor *editor, const GPtrArray *files, GwBulkJob job)
{
  gw_editor_end_stroke (editor);
  Run *run = g_new (Run, 1);
  *run = (Run){ .job = job,
                .editor = g_object_ref (editor),
                .workspace = g_object_ref (gw_editor_get_workspace (editor)),
                .files = files != NULL ? g_ptr_array_new () : gw_editor_list_chosen (editor),
                .step = job.step != NULL ? g_strdup (job.step) : g_strdup_printf ("bulk %u", gw_history_tick ()) };
  if (files != NULL)
    g_ptr_array_extend (run->files, (GPtrArray *) files, NULL, NULL);
  run->bulk.total = run->files->len;
  if (work (run))
    g_idle_add (work, run);
}

/* A level's variants go with it. */
static gboolean
takes_a_locked_level (GwWorkspace *workspace, GwLevelFile *file)
{
  g_autoptr (GPtrArray) family = gw_workspace_list_family (workspace, file);
  gboolean locked = FALSE;
  for (guint i = 0; i < family->len; i++) {
    gw_level_file_read (family->pdata[i]);
    const GwSummary *summary = gw_level_file_get_entry (family->pdata[i])->summary;
    locked |= summary != NULL && summary->locked && (family->pdata[i] == file || family->pdata[0] == file);
  }
  return locked;
}

guint
gw_bulk_spare_locked (GwWorkspace *workspace, GPtrArray *files)
{
  guint before = files->len;
  for (guint i = files->len; i-- > 0;)
    if (takes_a_locked_level (workspace, files->pdata[i]))
      g_ptr_array_remove_index (files, i);
  return before - files->len;
}

typedef struct {
  GwLevelFile *current;
  char folder[];
} Sending;

static GwBulkOutcome
send_one (GwLevelFile *file, gpointer data, GError **failure)
{
  const Sending *sending = data;
  const GwEntry *entry = gw_level_file_get_entry (file);
  if (gw_entry_is_variant (entry) && entry->shelf->settings->game_format != NULL && file != sending->current)
    return GW_BULK_UNSUITED;
  gboolean was_analyzed = gw_level_file_is_analyzed (file);
  g_autoptr (GError) error = NULL;
  gboolean sent = (file == sending->current ? gw_send_level : gw_send_level_aside) (file, sending->folder, &error);
  if (!was_analyzed)
    gw_level_file_release (file);
  if (!sent && error->code == GW_SEND_ERROR_FOLDER)
    g_propagate_error (failure, g_steal_pointer (&error));
  return sent ? GW_BULK_DONE : GW_BULK_FAULTY;
}

static char *
phrase_sent (guint count)
{
  return g_strdup_printf (ngettext ("%u level sent to the game", "%u levels sent to the game", count), count);
}

GwBulkJob
gw_job_send (const char *game_folder, GwLevelFile *current)
{
  gsize size = strlen (game_folder) + 1;
  Sending *sending = g_malloc (sizeof *sending + size);
  sending->current = current;
  g_strlcpy (sending->folder, game_folder, size);
  return (GwBulkJob){ .act = send_one, .phrase = phrase_sent, .data = sending, .free_data = g_free };
}
