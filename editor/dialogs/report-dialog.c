#include <glib/gi18n.h>

#include "editor/dialogs/studies.h"
#include "editor/model/analysis/studies.h"
#include "editor/model/files/export.h"
#include "editor/model/files/job.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/short-path.h"

enum {
  TICK_MS = 100
};

typedef struct {
  GwWindow *window;
  GwWorkspace *workspace;
  GFile *target;
  GtkWidget *alert, *status, *bar;
  GwReportStudy study;
  GwJob *job;
  guint timer;
} Dialog;

static void
stop (Dialog *dialog)
{
  g_atomic_int_set (&dialog->study.progress.canceled, TRUE);
  gw_job_join (&dialog->job);
  g_clear_handle_id (&dialog->timer, g_source_remove);
}

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;
  stop (dialog);
  gw_report_study_clear (&dialog->study);
  g_object_unref (dialog->workspace);
  g_object_unref (dialog->target);
  g_free (dialog);
}

static gboolean
on_tick (gpointer data)
{
  Dialog *dialog = data;
  int stage = g_atomic_int_get (&dialog->study.stage), total = g_atomic_int_get (&dialog->study.progress.total);
  int done = MIN (g_atomic_int_get (&dialog->study.progress.done), total);
  g_autofree char *text = g_strdup_printf (stage == GW_REPORT_READS   ? _ ("Reading the levels: %d of %d")
                                           : stage == GW_REPORT_PLAYS ? _ ("Playing the levels: %d of %d")
                                                                      : _ ("Comparing the bots: %d of %d"),
                                           done, total);
  double share = stage == GW_REPORT_READS ? 0 : (stage - GW_REPORT_PLAYS + (double) done / MAX (total, 1)) / 2;
  gtk_label_set_text (GTK_LABEL (dialog->status), text);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (dialog->bar), share);
  return G_SOURCE_CONTINUE;
}

static void
work (gpointer data)
{
  gw_report_study_run (&((Dialog *) data)->study);
}

static void
on_finished (gpointer data)
{
  Dialog *dialog = data;
  g_autoptr (GError) error = NULL;
  g_clear_handle_id (&dialog->timer, g_source_remove);
  gboolean written
      = gw_export_text (dialog->workspace, g_file_peek_path (dialog->target), dialog->study.page->str, &error);
  g_autofree char *path = gw_short_path (dialog->target), *saved = g_strdup_printf (_ ("Saved %s."), path);
  g_autofree char *text
      = written ? g_strjoin ("\n", dialog->study.summary, saved, NULL) : g_utf8_make_valid (error->message, -1);
  gtk_label_set_text (GTK_LABEL (dialog->status), text);
  gw_widget_set_style (dialog->status, "error", !written);
  gtk_widget_set_visible (dialog->bar, FALSE);
  gw_alert_relabel_response (dialog->alert, "close", _ ("_Close"));
  gw_alert_enable_response (dialog->alert, "open", written);
}

static void
on_response (Dialog *dialog, const char *response)
{
  stop (dialog);
  if (g_str_equal (response, "open"))
    gw_launch_file (GTK_WINDOW (dialog->window), dialog->target);
}

void
gw_report_dialog_present (GwWindow *window, GFile *target)
{
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ window,
                      g_object_ref (gw_editor_get_workspace (gw_window_get_editor (window))),
                      g_object_ref (target),
                      gw_alert_new (_ ("Report"), NULL),
                      gw_label_new ("", "numeric"),
                      gtk_progress_bar_new () };
  g_object_set_data_full (G_OBJECT (dialog->alert), "dialog", dialog, free_dialog);
  g_object_set (dialog->status, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "vexpand", TRUE, "max-width-chars", 1,
                NULL);
  gw_field_set_label (dialog->bar, _ ("Progress of the Report"));
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "width-request",
                                  400, "height-request", 84, NULL);
  gtk_box_append (content, dialog->status);
  gtk_box_append (content, dialog->bar);
  gw_alert_set_content (dialog->alert, GTK_WIDGET (content));
  gw_alert_add_response (dialog->alert, "close", _ ("_Stop"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (dialog->alert, "open", _ ("_Open"), ADW_RESPONSE_SUGGESTED);
  gw_alert_enable_response (dialog->alert, "open", FALSE);
  g_signal_connect_swapped (dialog->alert, "response", G_CALLBACK (on_response), dialog);

  gw_report_study_begin (&dialog->study, dialog->workspace);
  dialog->timer = g_timeout_add (TICK_MS, on_tick, dialog);
  gw_job_start (&dialog->job, work, on_finished, dialog);
  gw_alert_present (dialog->alert, GTK_WINDOW (window));
}
