#include <glib/gi18n.h>

#include "editor/board/thumbnail.h"
#include "editor/dialogs/studies.h"
#include "editor/figures/ladder-bars.h"
#include "editor/model/analysis/studies.h"
#include "editor/model/files/job.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"

enum {
  PICTURE = 144
};

typedef struct {
  GwEditor *editor;
  GwLevelFile *file;
  guint revision;
  GtkWidget *alert;
  GtkBox *content;
  GwLuckStudy study;
  GwJob *job;
} Dialog;

static void
stop (Dialog *dialog)
{
  g_atomic_int_set (&dialog->study.progress.canceled, TRUE);
  gw_job_join (&dialog->job);
}

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;
  stop (dialog);
  gw_luck_study_clear (&dialog->study);
  g_object_unref (dialog->file);
  g_object_unref (dialog->editor);
  g_free (dialog);
}

static void
on_opening_clicked (GtkButton *button, Dialog *dialog)
{
  uint32_t seed = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "seed"));
  g_autoptr (GwLevel) level = gw_luck_study_fix_opening (&dialog->study, seed, FALSE);
  /* The file may change on disk while the dialog is open. */
  if (gw_editor_get_file (dialog->editor) == dialog->file
      && gw_level_file_get_revision (dialog->file) == dialog->revision) {
    gw_level_file_apply (dialog->file, level, NULL);
    gw_editor_give_notice (dialog->editor, _ ("Every player now gets this opening"));
  }
  gw_alert_close (dialog->alert);
}

static GtkWidget *
opening_new (Dialog *dialog, const char *format, uint32_t seed, double rate)
{
  g_autoptr (GwLevel) level = gw_luck_study_fix_opening (&dialog->study, seed, TRUE);
  g_autoptr (GdkTexture) texture
      = gw_thumbnail_draw (level, &dialog->study.document->settings->catalog,
                           gw_level_file_get_entry (dialog->file)->shelf->folder, 2 * PICTURE);
  g_autofree char *percent = gw_phrase_short_percent (rate), *name = g_strdup_printf (format, percent);
  g_autofree char *hint = g_strdup_printf (_ ("Give Every Player the Opening of Seed %u"), seed);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE, NULL));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, NULL));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", hint, NULL);
  gw_field_set_label (button, name);
  g_object_set_data (G_OBJECT (button), "seed", GUINT_TO_POINTER (seed));
  g_signal_connect (button, "clicked", G_CALLBACK (on_opening_clicked), dialog);
  return button;
}

static int
compare_skills (const void *one, const void *other)
{
  const GwRung *a = one, *b = other;
  return a->bot != b->bot && (a->bot == GW_BOT_CALIBRATED || b->bot == GW_BOT_CALIBRATED)
             ? (a->bot == GW_BOT_CALIBRATED) - (b->bot == GW_BOT_CALIBRATED)
             : (a->bot > b->bot) - (a->bot < b->bot);
}

static void
add_skill (const Dialog *dialog)
{
  GwLadder ladder = dialog->study.luck.ladder;
  qsort (ladder.rungs, ladder.count, sizeof *ladder.rungs, compare_skills);
  g_autofree char *heading = g_strdup_printf (_ ("Skill: %+.0f points"), 100 * dialog->study.luck.skill_gap);
  GtkWidget *bars = gw_ladder_grid_new (&ladder, dialog->study.bot);
  gtk_widget_add_css_class (bars, "figure-list");
  gtk_widget_set_margin_bottom (bars, 8);
  gtk_box_append (dialog->content, gw_label_new (heading, "heading"));
  gtk_box_append (dialog->content,
                  gw_label_new (_ ("From the random bot to the expert, on the same deals."), "caption"));
  gtk_box_append (dialog->content, bars);
}

static void
add_luck (Dialog *dialog)
{
  const GwLuck *luck = &dialog->study.luck;
  if (luck->openings == 0) {
    gtk_box_append (dialog->content, gw_label_new (_ ("Luck: every game has the same opening."), "heading"));
    return;
  }
  if (luck->best_rate <= luck->worst_rate) {
    gtk_box_append (dialog->content, gw_label_new (_ ("Luck: no opening proved easier than another."), "heading"));
    gtk_box_append (
        dialog->content,
        gw_label_new (_ ("Where the bot nearly always wins or loses, neither luck nor skill can show much."),
                      "caption"));
    return;
  }
  g_autofree char *heading = g_strdup_printf (_ ("Luck: about ±%.0f points"), 100 * luck->opening_spread);
  g_autofree char *meaning = g_strdup_printf (
      _ ("How far the opening alone moves the %s bot’s pass rate. Choose an opening to give it to every player."),
      gw_bot_name (dialog->study.bot));
  GtkBox *openings = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, "margin-top", 4, NULL);
  /* Translators: of the openings that were tried; %s is its pass rate. */
  gtk_box_append (openings, opening_new (dialog, _ ("Hardest: %s"), luck->worst_seed, luck->worst_rate));
  /* Translators: of the openings that were tried; %s is its pass rate. */
  gtk_box_append (openings, opening_new (dialog, _ ("Easiest: %s"), luck->best_seed, luck->best_rate));
  gtk_box_append (dialog->content, gw_label_new (heading, "heading"));
  gtk_box_append (dialog->content, gw_label_new (meaning, "caption"));
  gtk_box_append (dialog->content, GTK_WIDGET (openings));
}

static void
work (gpointer data)
{
  gw_luck_study_run (&((Dialog *) data)->study);
}

static void
on_measured (gpointer data)
{
  Dialog *dialog = data;
  gw_box_clear (dialog->content);
  gtk_widget_set_valign (GTK_WIDGET (dialog->content), GTK_ALIGN_START);
  gw_alert_relabel_response (dialog->alert, "close", _ ("_Close"));
  if (!dialog->study.measured) {
    gtk_box_append (dialog->content, gw_label_new (_ ("Mend the errors first"), NULL));
    return;
  }
  add_skill (dialog);
  add_luck (dialog);
}

void
gw_luck_dialog_present (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_end_stroke (editor);
  GwLevelFile *file = gw_editor_get_file (editor);
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ g_object_ref (editor), g_object_ref (file), gw_level_file_get_revision (file),
                      gw_alert_new (_ ("Luck Against Skill"), NULL),
                      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "valign",
                                    GTK_ALIGN_CENTER, NULL) };
  g_object_set_data_full (G_OBJECT (dialog->alert), "dialog", dialog, free_dialog);
  gtk_box_append (dialog->content, g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (dialog->content, gtk_label_new (_ ("The bots are playing…")));
  gw_alert_set_content (dialog->alert,
                        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", dialog->content, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "width-request", 420, "height-request", 400, NULL));
  gw_alert_add_response (dialog->alert, "close", _ ("_Stop"), ADW_RESPONSE_DEFAULT);
  g_signal_connect_swapped (dialog->alert, "response", G_CALLBACK (stop), dialog);
  gw_luck_study_begin (&dialog->study, file);
  gw_job_start (&dialog->job, work, on_measured, dialog);
  gw_alert_present (dialog->alert, GTK_WINDOW (window));
}
