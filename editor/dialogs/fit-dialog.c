#include "editor/dialogs/fit-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/thumbnail.h"
#include "editor/library/curve-drawing.h"
#include "editor/library/level-row.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"

enum {
  PICTURE = 120,
  TALLEST = 720
};

#define GW_TYPE_FIT_DIALOG (gw_fit_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GwFitDialog, gw_fit_dialog, GW, FIT_DIALOG, AdwWindow)

struct _GwFitDialog {
  AdwWindow parent_instance;
  GtkDropDown *curve;
  GtkCheckButton *keep_budgets;
  GtkWidget *apply, *chart, *progress, *stop;
  GtkListBox *list;
  GtkLabel *status;
  GwEditor *editor;
  GPtrArray *files;
  GwFitting *fitting;
};

G_DEFINE_FINAL_TYPE (GwFitDialog, gw_fit_dialog, ADW_TYPE_WINDOW)

static gboolean
is_taken (GwFitDialog *self, const GwFittedLevel *level)
{
  return level->wanted && gw_fitting_would_change (self->fitting, level);
}

static double
rate_after (const GwFittedLevel *level)
{
  return level->wanted && level->proposal != NULL ? level->proposal->pass_rate : level->pass_rate;
}

static int
number_of (GwFitDialog *self, const GwFittedLevel *level)
{
  return gw_workspace_get_place (gw_editor_get_workspace (self->editor), level->file) + 1;
}

static void
draw_chart (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  GwFitDialog *self = data;
  guint count = self->fitting != NULL ? gw_fitting_count (self->fitting) : 0;
  g_autofree GwCurveChange *changes = g_new (GwCurveChange, count);
  int shown = 0;
  for (guint i = 0; i < count; i++) {
    const GwFittedLevel *level = gw_fitting_get (self->fitting, i);
    /* A variant shares the point of its level. */
    if (shown == 0 || number_of (self, level) != number_of (self, gw_fitting_get (self->fitting, i - 1)))
      changes[shown++] = (GwCurveChange){ number_of (self, level), level->aim, level->pass_rate, rate_after (level) };
  }
  gw_curve_draw_changes (GTK_WIDGET (area), changes, shown, cr, width, height);
}

static void
sum_up (GwFitDialog *self)
{
  guint total = gw_fitting_count (self->fitting), answered = 0, taken = 0, edited = 0, on_aim = 0;
  gboolean running = gw_fitting_is_running (self->fitting);
  for (guint i = 0; i < total; i++) {
    const GwFittedLevel *level = gw_fitting_get (self->fitting, i);
    answered += level->state != GW_FIT_WAITING;
    taken += is_taken (self, level);
    edited += is_taken (self, level) && level->change != NULL;
    on_aim += level->aim.known && !isnan (rate_after (level))
              && gw_band_distance (level->aim.band, rate_after (level)) == 0;
  }
  g_autoptr (GString) status = g_string_new (NULL);
  if (running) {
    g_string_printf (status, _ ("The bot is playing level %1$u of %2$u…"), MIN (answered + 1, total), total);
  } else {
    if (answered < total)
      g_string_append_c (g_string_append (status, _ ("Stopped.")), ' ');
    g_string_append_printf (status, ngettext ("%u level will change.", "%u levels will change.", taken), taken);
    if (edited > 0)
      g_string_append_printf (g_string_append_c (status, ' '),
                              ngettext ("%u gets more than a new budget.", "%u get more than a new budget.", edited),
                              edited);
    g_string_append_printf (
        g_string_append_c (status, ' '),
        ngettext ("%1$u of %2$u will be on its aim.", "%1$u of %2$u will be on their aims.", on_aim), on_aim, total);
  }
  gtk_label_set_text (self->status, status->str);
  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress), (double) answered / MAX (total, 1));
  gtk_widget_set_visible (self->progress, running);
  gtk_widget_set_visible (self->stop, running);
  gtk_widget_set_sensitive (self->apply, !running && taken > 0);
  gtk_widget_queue_draw (self->chart);
}

static GwFittedLevel *
level_of (gpointer row)
{
  return g_object_get_data (row, "level");
}

static void
on_toggled (GtkCheckButton *check, GwFitDialog *self)
{
  GtkWidget *row = gtk_widget_get_ancestor (GTK_WIDGET (check), GTK_TYPE_LIST_BOX_ROW);
  level_of (row)->wanted = gtk_check_button_get_active (check);
  gw_widget_set_style (row, "left-out", !level_of (row)->wanted);
  sum_up (self);
}

static void
on_row_activated (GtkListBox *list, GtkWidget *row)
{
  GtkCheckButton *check = gw_find_widget (row, GTK_TYPE_CHECK_BUTTON);
  gtk_check_button_set_active (check, !gtk_check_button_get_active (check));
}

static const char *
phrase_state (GwFitDialog *self, const GwFittedLevel *level)
{
  if (level->state == GW_FIT_ON_AIM && gw_fitting_would_change (self->fitting, level))
    return _ ("Only its aim changes");
  static const char *const phrases[] = {
    [GW_FIT_ON_AIM] = N_ ("On its aim as it is"),
    [GW_FIT_NEAREST] = N_ ("Nothing reaches the aim. This comes nearest"),
    [GW_FIT_HOPELESS] = N_ ("Nothing reaches the aim"),
    [GW_FIT_LOCKED] = N_ ("Left alone: it is locked"),
    [GW_FIT_FAULTY] = N_ ("Left alone: it has errors"),
    [GW_FIT_NO_AIM] = N_ ("Left alone: it has no rating. Choose an aim above"),
    [GW_FIT_NO_BUDGET] = N_ ("Left alone: it has no budget"),
  };
  return phrases[level->state] != NULL ? _ (phrases[level->state]) : NULL;
}

/* "20 → 24 moves", with what comes after in bold. It takes both, and the first may be NULL. */
static GtkWidget *
figure_new (const char *title, char *before, char *after, int characters)
{
  g_autofree char *first = before, *second = after;
  g_autofree char *markup
      = first != NULL ? g_markup_printf_escaped ("%s → <b>%s</b>", first, second) : g_markup_escape_text (second, -1);
  GtkWidget *column
      = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "css-classes",
                                                  (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign", 0.0,
                                                  "width-chars", characters, NULL));
  return column;
}

static void
add_figures (GtkBox *line, const GwFittedLevel *level)
{
  const GwProposal *proposal = level->proposal;
  gboolean new_budget = proposal != NULL && proposal->budget.amount != level->budget.amount;
  gtk_box_append (line, figure_new (_ ("Budget"), new_budget ? g_strdup_printf ("%d", level->budget.amount) : NULL,
                                    gw_phrase_budget (new_budget ? proposal->budget : level->budget), 15));
  char *rate = isnan (level->pass_rate) ? g_strdup ("–") : gw_phrase_short_percent (level->pass_rate);
  gtk_box_append (line, figure_new (_ ("Pass Rate"), proposal != NULL ? rate : NULL,
                                    proposal != NULL ? gw_phrase_short_percent (proposal->pass_rate) : rate, 13));
  gtk_box_append (line, figure_new (_ ("Aim"), NULL, g_strdup (level->aim.known ? level->aim.name : "–"), 9));
}

static GtkWidget *
edits_picture_new (const GwFittedLevel *level)
{
  const GwShelf *shelf = gw_level_file_get_entry (level->file)->shelf;
  g_autoptr (GdkTexture) texture = gw_thumbnail_draw_marked (level->proposal->edited, &shelf->settings->catalog,
                                                             shelf->folder, 2 * PICTURE, &level->proposal->cells);
  return g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static GtkWidget *
words_new (GwFitDialog *self, const GwFittedLevel *level)
{
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                                   "hexpand", TRUE, NULL);
  g_autofree char *title = g_strdup_printf ("%d  %s", number_of (self, level), gw_level_file_get_title (level->file));
  GtkWidget *heading = gw_label_new (title, "heading");
  gtk_label_set_wrap (GTK_LABEL (heading), FALSE);
  gw_label_shorten (GTK_LABEL (heading));
  gtk_box_append (GTK_BOX (words), heading);
  if (phrase_state (self, level) != NULL) {
    GtkWidget *state = gw_label_new (phrase_state (self, level), "caption");
    gtk_widget_add_css_class (state, level->state == GW_FIT_ON_AIM ? "dim-label" : "warning");
    gtk_box_append (GTK_BOX (words), state);
  }
  if (level->change != NULL)
    gtk_box_append (GTK_BOX (words), gw_label_new (level->change, "caption"));
  return words;
}

static void
add_row (GwFitDialog *self, GwFittedLevel *level)
{
  gboolean open = gw_fitting_would_change (self->fitting, level);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", is_taken (self, level), "sensitive", open,
                                   "opacity", open ? 1.0 : 0.0, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Change “%s”"), gw_level_file_get_title (level->file));
  gw_field_set_label (check, name);
  g_signal_connect (check, "toggled", G_CALLBACK (on_toggled), self);
  gtk_box_append (line, check);
  gtk_box_append (line, gw_level_picture_new (level->file));
  gtk_box_append (line, words_new (self, level));
  if (level->proposal != NULL && level->proposal->edited != NULL && gw_cells_any (level->proposal->cells))
    gtk_box_append (line, edits_picture_new (level));
  if (level->budget.amount > 0)
    add_figures (line, level);

  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", open, NULL);
  gw_widget_set_style (row, "left-out", open && !level->wanted);
  gw_field_set_label (row, gw_level_file_get_title (level->file));
  g_object_set_data (G_OBJECT (row), "level", level);
  gtk_list_box_append (self->list, row);
}

static void
on_fitted (gpointer data, GwFittedLevel *level)
{
  GwFitDialog *self = data;
  if (level != NULL)
    add_row (self, level);
  sum_up (self);
}

/* The levels lie in one array, in their order. */
static int
compare_rows (GtkListBoxRow *one, GtkListBoxRow *other, gpointer unused)
{
  return (level_of (one) > level_of (other)) - (level_of (one) < level_of (other));
}

static void
start (GwFitDialog *self)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  g_clear_pointer (&self->fitting, gw_fitting_free);
  self->fitting = gw_fitting_start (self->editor, self->files, (int) gtk_drop_down_get_selected (self->curve),
                                    gtk_check_button_get_active (self->keep_budgets), on_fitted, self);
  sum_up (self);
}

static void
on_stop (GwFitDialog *self)
{
  gw_fitting_stop (self->fitting);
}

static void
on_apply (GwFitDialog *self)
{
  GwFitting *fitting = g_steal_pointer (&self->fitting);
  gtk_window_destroy (GTK_WINDOW (self));
  gw_fitting_apply (fitting);
}

/* Whoever still holds the closed window must not keep the bot playing. */
static void
gw_fit_dialog_unrealize (GtkWidget *widget)
{
  g_clear_pointer (&GW_FIT_DIALOG (widget)->fitting, gw_fitting_free);
  GTK_WIDGET_CLASS (gw_fit_dialog_parent_class)->unrealize (widget);
}

static void
gw_fit_dialog_finalize (GObject *object)
{
  g_ptr_array_unref (GW_FIT_DIALOG (object)->files);
  g_clear_object (&GW_FIT_DIALOG (object)->editor);
  G_OBJECT_CLASS (gw_fit_dialog_parent_class)->finalize (object);
}

static void
gw_fit_dialog_class_init (GwFitDialogClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_fit_dialog_finalize;
  widget_class->unrealize = gw_fit_dialog_unrealize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("dialogs/fit-dialog"));
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, curve);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, keep_budgets);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, apply);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, stop);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, list);
  gtk_widget_class_bind_template_child (widget_class, GwFitDialog, status);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gw_fit_dialog_init (GwFitDialog *self)
{
  self->files = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_lists_keep_labels (self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->chart), draw_chart, self, NULL);
  gtk_list_box_set_sort_func (self->list, compare_rows, NULL, NULL);
}

/* In the order of GwFitCurve. */
static void
offer_curves (GwFitDialog *self, const GwSettings *settings)
{
  g_autoptr (GtkStringList) curves
      = gtk_string_list_new ((const char *[]){ _ ("Each to Its Own Aim"), _ ("To a Suggested Curve"), NULL });
  for (GwRating rating = GW_TUTORIAL; rating < GW_N_RATINGS; rating++)
    gtk_string_list_take (curves,
                          g_strdup_printf (_ ("Rate All “%s”, %.0f–%.0f%%"), gw_phrase_rating (rating),
                                           100 * settings->bands[rating].low, 100 * settings->bands[rating].high));
  gtk_drop_down_set_model (self->curve, G_LIST_MODEL (curves));
}

void
gw_fit_dialog_present (GwWindow *parent, const GPtrArray *files, GwFitCurve curve)
{
  GwEditor *editor = gw_window_get_editor (parent);
  gw_editor_end_stroke (editor);
  gw_editor_finish_typing (editor);
  g_autofree char *title = g_strdup_printf (ngettext ("Fit %u Level", "Fit %u Levels", files->len), files->len);
  GwFitDialog *self = g_object_new (GW_TYPE_FIT_DIALOG, "transient-for", parent, "title", title, "default-height",
                                    CLAMP (gtk_widget_get_height (GTK_WIDGET (parent)) - 60, 420, TALLEST), NULL);
  self->editor = g_object_ref (editor);
  g_ptr_array_extend (self->files, (GPtrArray *) files, NULL, NULL);
  offer_curves (self, gw_level_file_get_entry (files->pdata[0])->shelf->settings);
  gtk_drop_down_set_selected (self->curve, curve);
  g_signal_connect_swapped (self->curve, "notify::selected", G_CALLBACK (start), self);
  g_signal_connect_swapped (self->keep_budgets, "toggled", G_CALLBACK (start), self);
  start (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->curve));
  gtk_window_present (GTK_WINDOW (self));
}
