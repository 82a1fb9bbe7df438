#include "editor/dialogs/tune-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/thumbnail.h"
#include "editor/model/files/level-phrases.h"
#include "editor/model/files/usage.h"
#include "editor/model/forms/field.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/state/tuner.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"

enum {
  AIM_AT_RATE = GW_N_RATINGS, /* in the list of aims, after the ratings */
  AIM_AT_SLACK,
  PICTURE = 112
};

typedef struct {
  GwEditor *editor;
  GwLevelFile *file;
  guint revision;
  GtkWidget *alert, *aims, *target, *slack, *keep_budget, *stars, *status, *choices;
  GCancellable *cancellable;
  GwTuneAim aim;
  GwTuning *tuning;
  guint chosen;
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;
  g_cancellable_cancel (dialog->cancellable);
  g_clear_object (&dialog->cancellable);
  gw_tuning_free (dialog->tuning);
  g_object_unref (dialog->file);
  g_object_unref (dialog->editor);
  g_free (dialog);
}

/* The file may change on disk while the dialog is open. */
static gboolean
is_current (const Dialog *dialog)
{
  return gw_editor_get_file (dialog->editor) == dialog->file
         && gw_level_file_get_revision (dialog->file) == dialog->revision;
}

static char *
phrase_outcome (const Dialog *dialog, const GwProposal *proposal)
{
  g_autofree char *rate = gw_phrase_percent (proposal->pass_rate);
  GString *text = g_string_new (NULL);
  g_string_printf (text, _ ("pass rate %s"), rate);
  if (!isnan (proposal->slack))
    g_string_append_printf (g_string_append (text, " · "), _ ("slack %.2f"), proposal->slack);
  g_autofree char *predicted = gw_level_phrase_prediction (dialog->file, proposal->predicted);
  if (predicted != NULL)
    g_string_append_printf (text, "\n%s", predicted);
  return g_string_free (text, FALSE);
}

/* It shows only while the tiers would be set. */
static GtkWidget *
tiers_new (const Dialog *dialog, const GwStars *stars)
{
  g_autoptr (GString) text = g_string_new (NULL);
  for (int tier = 0; tier < stars->n_thresholds; tier++)
    g_string_append_printf (text, tier == 0 ? "★ %d" : " / %d", stars->at[tier]);
  GtkWidget *label = gw_label_new (text->str, "caption");
  g_object_bind_property (dialog->stars, "active", label, "visible", G_BINDING_SYNC_CREATE);
  return label;
}

static void
on_chosen (GtkCheckButton *button, Dialog *dialog)
{
  if (gtk_check_button_get_active (button))
    dialog->chosen = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "index"));
}

static void
apply (const Dialog *dialog, guint index)
{
  if (dialog->tuning != NULL && is_current (dialog))
    gw_tuner_apply (dialog->editor, dialog->aim, &g_array_index (dialog->tuning->proposals, GwProposal, index),
                    !gtk_check_button_get_active (GTK_CHECK_BUTTON (dialog->stars)));
}

static void
on_edits_clicked (GtkButton *button, Dialog *dialog)
{
  apply (dialog, GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "index")));
  gw_alert_close (dialog->alert);
}

static void
add_edits (Dialog *dialog, guint index)
{
  const GwProposal *proposal = &g_array_index (dialog->tuning->proposals, GwProposal, index);
  const GwSettings *settings = gw_editor_get_analysis (dialog->editor)->document->settings;
  g_autoptr (GdkTexture) texture
      = gw_thumbnail_draw_marked (proposal->edited, &settings->catalog,
                                  gw_level_file_get_entry (dialog->file)->shelf->folder, 2 * PICTURE, &proposal->cells);
  g_autofree char *percent = gw_phrase_percent (proposal->pass_rate),
                  *rate = g_strdup_printf (_ ("pass rate %s"), percent);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                                   "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (lines), gw_label_new (rate, "heading"));
  gtk_box_append (GTK_BOX (lines), gw_label_new (proposal->change, "caption"));
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE, NULL));
  gtk_box_append (GTK_BOX (row), lines);

  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", row, NULL);
  gw_field_set_label (button, proposal->change);
  g_object_set_data (G_OBJECT (button), "index", GUINT_TO_POINTER (index));
  g_signal_connect (button, "clicked", G_CALLBACK (on_edits_clicked), dialog);
  gtk_box_append (GTK_BOX (dialog->choices), button);
}

static void
add_choice (Dialog *dialog, guint index)
{
  const GwProposal *proposal = &g_array_index (dialog->tuning->proposals, GwProposal, index);
  g_autofree char *budget = gw_phrase_budget (proposal->budget), *outcome = phrase_outcome (dialog, proposal);
  g_autofree char *tweak = gw_tweak_phrase (&proposal->tweak, gw_editor_get_level (dialog->editor),
                                            gw_editor_get_catalog (dialog->editor));
  /* Translators: a budget and another change, as in "22 moves, and collect 24 red instead of 40". */
  g_autofree char *change = tweak != NULL ? g_strdup_printf (_ ("%s, and %s"), budget, tweak) : g_strdup (budget);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-start", 6, NULL);
  gtk_box_append (GTK_BOX (lines), gw_label_new (change, "heading"));
  gtk_box_append (GTK_BOX (lines), gw_label_new (outcome, "caption"));
  if (proposal->stars.n_thresholds > 0)
    gtk_box_append (GTK_BOX (lines), tiers_new (dialog, &proposal->stars));

  GtkWidget *button = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", lines, "active", index == 0, "group",
                                    gtk_widget_get_first_child (dialog->choices), NULL);
  gtk_widget_set_can_target (button, dialog->tuning->proposals->len > 1);
  gw_field_set_label (button, change);
  g_object_set_data (G_OBJECT (button), "index", GUINT_TO_POINTER (index));
  g_signal_connect (button, "toggled", G_CALLBACK (on_chosen), dialog);
  gtk_box_append (GTK_BOX (dialog->choices), button);
}

static char *
phrase_status (const GwTuning *tuning, gboolean keeps_budget)
{
  const GwProposal *best = gw_tuning_best (tuning);
  g_autofree char *rate = gw_phrase_percent (tuning->pass_rate);
  if (keeps_budget && best == NULL)
    return g_strdup (_ ("No small edits reach the aim. The nearest that they come:"));
  if (keeps_budget && best->edited != NULL)
    return g_strdup_printf (_ ("The bot now wins %s of games. Click the edits that you want:"), rate);
  if (best == NULL)
    return g_strdup (_ ("Neither the budget nor any one other change fits. The nearest that a sensible budget comes:"));
  return g_strdup_printf (best->tweak.kind == GW_TWEAK_NONE
                              ? _ ("The bot now wins %s of games. Proposed:")
                              : _ ("The bot now wins %s of games, and needs more than a new budget. Best first:"),
                          rate);
}

static void
on_tuned (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GwTuning) tuning = gw_tuner_finish (result);
  Dialog *dialog = data;
  /* Once canceled, the dialog may be gone. */
  if (tuning == NULL)
    return;
  g_autofree char *status = is_current (dialog) ? phrase_status (tuning, dialog->aim.keeps_budget)
                                                : g_strdup (_ ("The level has changed meanwhile."));
  gtk_label_set_text (GTK_LABEL (dialog->status), status);
  if (!is_current (dialog))
    return;
  dialog->tuning = g_steal_pointer (&tuning);
  dialog->chosen = 0;
  for (guint i = 0; i < dialog->tuning->proposals->len; i++)
    (g_array_index (dialog->tuning->proposals, GwProposal, i).edited ? add_edits : add_choice) (dialog, i);
  gw_alert_enable_response (dialog->alert, "apply", dialog->tuning->proposals->len > 0);
  /* Return then applies, unless the designer is typing a number. */
  GtkRoot *root = gtk_widget_get_root (dialog->alert);
  if (root != NULL && !gtk_widget_get_visible (dialog->slack) && !gtk_widget_get_visible (dialog->target))
    gtk_root_set_focus (root, NULL);
}

static gboolean
read_number (GtkWidget *entry, const GwField *field, double *value, GError **error)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (entry));
  g_autoptr (GwJson) number = NULL;
  if (!gw_field_parse (field, text[strspn (text, " ")] != '\0' ? text : "0", &number, error) || number == NULL)
    return FALSE;
  *value = g_ascii_strtod (number->text, NULL);
  return TRUE;
}

static gboolean
read_aim (Dialog *dialog, GError **error)
{
  static const GwField slack = { .kind = GW_FIELD_NUMBER, .least = 0.1, .most = 10 };
  static const GwField target = { .kind = GW_FIELD_PERCENT, .least = 1, .most = 100 };
  int aim = (int) gtk_drop_down_get_selected (GTK_DROP_DOWN (dialog->aims));
  gtk_widget_set_visible (dialog->target, aim == AIM_AT_RATE);
  gtk_widget_set_visible (dialog->slack, aim == AIM_AT_SLACK);
  gtk_widget_set_sensitive (dialog->keep_budget, aim != AIM_AT_SLACK);
  dialog->aim = (GwTuneAim){ aim >= AIM_AT_RATE ? gw_editor_get_level (dialog->editor)->expected : aim,
                             .keeps_budget = aim != AIM_AT_SLACK
                                             && gtk_check_button_get_active (GTK_CHECK_BUTTON (dialog->keep_budget)) };
  return aim < AIM_AT_RATE
         || (aim == AIM_AT_RATE ? read_number (dialog->target, &target, &dialog->aim.target, error)
                                : read_number (dialog->slack, &slack, &dialog->aim.slack, error));
}

static void
start (Dialog *dialog)
{
  g_autoptr (GError) error = NULL;
  g_cancellable_cancel (dialog->cancellable);
  g_clear_object (&dialog->cancellable);
  g_clear_pointer (&dialog->tuning, gw_tuning_free);
  gw_box_clear (GTK_BOX (dialog->choices));
  gw_alert_enable_response (dialog->alert, "apply", FALSE);
  if (is_current (dialog) && read_aim (dialog, &error)) {
    dialog->cancellable = g_cancellable_new ();
    gtk_label_set_text (GTK_LABEL (dialog->status), _ ("The bot is playing…"));
    gw_tuner_run (dialog->editor, dialog->aim, dialog->cancellable, on_tuned, dialog);
  } else {
    gtk_label_set_text (GTK_LABEL (dialog->status),
                        error != NULL ? error->message : _ ("The level has changed meanwhile."));
  }
}

static void
on_response (Dialog *dialog, const char *response)
{
  g_cancellable_cancel (dialog->cancellable);
  if (g_str_equal (response, "apply"))
    apply (dialog, dialog->chosen);
}

static GtkWidget *
aim_line_new (Dialog *dialog)
{
  const GwDocument *document = gw_editor_get_analysis (dialog->editor)->document;
  const GwBand *bands = document->settings->bands;
  GtkStringList *aims = gtk_string_list_new (NULL);
  for (GwRating rating = GW_TUTORIAL; rating < GW_N_RATINGS; rating++)
    gtk_string_list_take (aims, g_strdup_printf (_ ("Aim at “%s”, %.0f–%.0f%%"), gw_phrase_rating (rating),
                                                 100 * bands[rating].low, 100 * bands[rating].high));
  gtk_string_list_append (aims, _ ("Aim at a pass rate of"));
  gtk_string_list_append (aims, _ ("Aim at a slack of"));
  dialog->aims = gtk_drop_down_new (G_LIST_MODEL (aims), NULL);
  const GwLevel *level = document->level;
  int own = level->expected != GW_NO_RATING ? level->expected : GW_NORMAL;
  gboolean exact = level->expected_pass_rate > 0;
  g_object_set (dialog->aims, "hexpand", TRUE, "selected", exact ? AIM_AT_RATE : own, NULL);
  g_autofree char *number
      = gw_number_format (exact ? 100 * level->expected_pass_rate : round (50 * (bands[own].low + bands[own].high)));
  g_autofree char *percent = g_strconcat (number, "%", NULL);
  dialog->target = g_object_new (GTK_TYPE_ENTRY, "text", percent, "width-chars", 4, "max-width-chars", 4, NULL);
  gw_field_set_name (dialog->target, _ ("Exact Pass Rate"));
  g_signal_connect_swapped (dialog->target, "changed", G_CALLBACK (start), dialog);
  g_autofree char *usual = gw_number_format (1.3);
  dialog->slack = g_object_new (GTK_TYPE_ENTRY, "text", usual, "width-chars", 4, "max-width-chars", 4, NULL);
  gw_field_set_label (dialog->aims, _ ("Aim"));
  gw_field_set_name (dialog->slack, _ ("Slack: the Budget Divided by the Mean That Winning Takes"));
  g_signal_connect_swapped (dialog->aims, "notify::selected", G_CALLBACK (start), dialog);
  g_signal_connect_swapped (dialog->slack, "changed", G_CALLBACK (start), dialog);

  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (line), dialog->aims);
  gtk_box_append (GTK_BOX (line), dialog->target);
  gtk_box_append (GTK_BOX (line), dialog->slack);
  return line;
}

static GtkWidget *
stars_choice_new (GwEditor *editor)
{
  const GwShelf *shelf = gw_level_file_get_entry (gw_editor_get_file (editor))->shelf;
  gboolean has_tiers = gw_editor_get_level (editor)->stars.n_thresholds > 0;
  return g_object_new (GTK_TYPE_CHECK_BUTTON, "label", has_tiers ? _ ("Tune the Star Tiers Too") : _ ("Add Star Tiers"),
                       "active", has_tiers || gw_usage_has_stars (gw_editor_get_workspace (editor), shelf), NULL);
}

void
gw_tune_dialog_present (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_end_stroke (editor);
  GwLevelFile *file = gw_editor_get_file (editor);
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ g_object_ref (editor),
                      g_object_ref (file),
                      gw_level_file_get_revision (file),
                      .alert = gw_alert_new (_ ("Tune This Level"), NULL),
                      .keep_budget = gtk_check_button_new_with_label (_ ("Keep the Budget, and Edit the Level")),
                      .stars = stars_choice_new (editor),
                      .status = gw_label_new ("", "dim-label"),
                      .choices = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4) };
  g_object_set_data_full (G_OBJECT (dialog->alert), "dialog", dialog, free_dialog);

  GtkWidget *content
      = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "width-request", 340, NULL);
  gtk_box_append (GTK_BOX (content), aim_line_new (dialog));
  gtk_box_append (GTK_BOX (content), dialog->keep_budget);
  g_signal_connect_swapped (dialog->keep_budget, "toggled", G_CALLBACK (start), dialog);
  gtk_box_append (GTK_BOX (content), dialog->status);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", dialog->choices,
                                                   "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height", 70,
                                                   "max-content-height", 270, "propagate-natural-height", TRUE, NULL));
  gtk_box_append (GTK_BOX (content), dialog->stars);
  gw_alert_set_content (dialog->alert, content);
  gw_alert_add_response (dialog->alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (dialog->alert, "apply", _ ("_Apply"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (dialog->alert, "response", G_CALLBACK (on_response), dialog);
  start (dialog);
  gw_alert_present (dialog->alert, GTK_WINDOW (window));
}
