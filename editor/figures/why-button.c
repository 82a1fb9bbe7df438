#include "editor/figures/why-button.h"

#include <glib/gi18n.h>
#include <math.h>

#include "design/why.h"
#include "editor/model/state/tuner.h"
#include "editor/widgets/controls.h"

struct _GwWhyButton {
  GwPanel parent_instance;
  GtkWidget *button, *status, *list;
  GCancellable *cancellable;
  GArray *costs; /* of GwPartCost, or NULL */
};

G_DEFINE_FINAL_TYPE (GwWhyButton, gw_why_button, GW_TYPE_PANEL)

static void
add_row (GwWhyButton *self, const GwPartCost *cost, double dearest)
{
  g_autofree char *points = g_strdup_printf (cost->certain ? "%d" : "~%d", (int) round (100 * cost->cost));
  GtkWidget *name = gw_label_new (cost->name, cost->certain ? NULL : "dim-label");
  g_object_set (name, "hexpand", TRUE, "max-width-chars", 24, NULL);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line), g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", CLAMP (cost->cost / dearest, 0, 1),
                                                "valign", GTK_ALIGN_CENTER, NULL));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", points, "width-chars", 3, "xalign", 1.0, NULL));
  gtk_list_box_append (GTK_LIST_BOX (self->list), line);
}

static void
on_measured (GObject *source, GAsyncResult *result, gpointer data)
{
  const double least_scale = 0.2;
  GArray *costs = gw_tuner_finish (result);
  /* Once canceled, the button may be gone. */
  if (costs == NULL)
    return;
  GwWhyButton *self = data;
  self->costs = costs;
  gtk_label_set_text (GTK_LABEL (self->status), costs->len > 0 ? _ ("The points of pass rate that each part costs:")
                                                               : _ ("This level has no part that can be taken away."));
  for (guint i = 0; i < costs->len; i++)
    add_row (self, &g_array_index (costs, GwPartCost, i), MAX (g_array_index (costs, GwPartCost, 0).cost, least_scale));
  if (costs->len > 0)
    gtk_list_box_select_row (GTK_LIST_BOX (self->list), gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->list), 0));
}

static void
stop (GwWhyButton *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->costs, g_array_unref);
}

static void
on_shown (GwWhyButton *self)
{
  stop (self);
  for (GtkWidget *row; (row = gtk_widget_get_first_child (self->list)) != NULL;)
    gtk_list_box_remove (GTK_LIST_BOX (self->list), row);
  self->cancellable = g_cancellable_new ();
  gtk_label_set_text (GTK_LABEL (self->status), _ ("The bot is playing…"));
  gw_tuner_ask_why (gw_panel_get_editor (GW_PANEL (self)), self->cancellable, on_measured, self);
}

static void
on_row_selected (GwWhyButton *self, GtkListBoxRow *row)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL && row != NULL && self->costs != NULL)
    gw_editor_set_spotlight (editor, &g_array_index (self->costs, GwPartCost, gtk_list_box_row_get_index (row)).cells);
}

static void
on_closed (GwWhyButton *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  stop (self);
  if (editor != NULL)
    gw_editor_set_spotlight (editor, NULL);
}

static void
gw_why_button_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwWhyButton *self = GW_WHY_BUTTON (panel);
  const GwAnalysis *analysis = gw_editor_get_level (editor) != NULL ? gw_editor_get_analysis (editor) : NULL;
  gtk_menu_button_popdown (GTK_MENU_BUTTON (self->button));
  gtk_widget_set_sensitive (self->button, analysis != NULL && analysis->sound && !analysis->plan->endless);
}

static void
gw_why_button_dispose (GObject *object)
{
  stop (GW_WHY_BUTTON (object));
  G_OBJECT_CLASS (gw_why_button_parent_class)->dispose (object);
}

static void
gw_why_button_class_init (GwWhyButtonClass *class)
{
  G_OBJECT_CLASS (class)->dispose = gw_why_button_dispose;
  GW_PANEL_CLASS (class)->refresh = gw_why_button_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT;
}

static void
gw_why_button_init (GwWhyButton *self)
{
  self->status = gw_label_new ("", "dim-label");
  self->list = gtk_list_box_new ();
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  gtk_widget_add_css_class (self->list, "figure-list");
  gw_field_set_label (self->list, _ ("What each part costs"));
  g_signal_connect_swapped (self->list, "row-selected", G_CALLBACK (on_row_selected), self);
  GtkWidget *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_box_append (GTK_BOX (content), self->status);
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "min-content-height", 260, "width-request", 300, NULL));

  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", content, NULL);
  g_signal_connect_swapped (popover, "show", G_CALLBACK (on_shown), self);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_closed), self);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "label", _ ("Why?"), "popover", popover, "has-frame", FALSE, NULL);
  gtk_widget_add_css_class (self->button, "why");
  gw_field_set_name (self->button, _ ("Why Is It Hard?"));
  adw_bin_set_child (ADW_BIN (self), self->button);
}
