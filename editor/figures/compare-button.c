#include "editor/figures/compare-button.h"

#include <glib/gi18n.h>

#include "diff/changes.h"
#include "editor/board/thumbnail.h"
#include "editor/widgets/controls.h"
#include "finding/escape.h"
#include "finding/phrase.h"

enum {
  PICTURE = 132
};

struct _GwCompareButton {
  GwPanel parent_instance;
  GtkMenuButton *button;
  GtkLabel *label;
  GArray *changes; /* of GwDifference, while it is open */
};

G_DEFINE_FINAL_TYPE (GwCompareButton, gw_compare_button, GW_TYPE_PANEL)

static GwEditor *
editor_of (GwCompareButton *self)
{
  return gw_panel_get_editor (GW_PANEL (self));
}

static const char *
saved_text (GwEditor *editor)
{
  return gw_level_file_get_disk (gw_editor_get_file (editor))->known.text;
}

gboolean
gw_compare_is_possible (GwEditor *editor)
{
  return gw_editor_get_level (editor) != NULL && gw_level_file_is_modified (gw_editor_get_file (editor))
         && saved_text (editor) != NULL;
}

static char *
phrase_figure (const GwFigures *figures)
{
  if (figures == NULL)
    return g_strdup ("–");
  return figures->endless ? g_strdup_printf ("%d", (int) figures->moves.median)
                          : gw_phrase_short_percent (figures->pass_rate);
}

static char *
phrase_gap (const GwFigures *saved, const GwFigures *now)
{
  if (saved == NULL || now == NULL || saved->endless || now->endless)
    return NULL;
  if (!gw_rates_differ (saved->wins, saved->games, now->wins, now->games))
    return g_strdup (_ ("The pass rates differ by no more than chance."));
  int points = MAX ((int) (100 * ABS (now->pass_rate - saved->pass_rate) + 0.5), 1);
  return g_strdup_printf (now->pass_rate > saved->pass_rate
                              ? ngettext ("It is %d point easier now.", "It is %d points easier now.", points)
                              : ngettext ("It is %d point harder now.", "It is %d points harder now.", points),
                          points);
}

static GtkWidget *
version_new (GwCompareButton *self, const GwLevel *level, const GwCells *changed, const char *name,
             const GwFigures *figures)
{
  GwCells marked = *changed & gw_area_cells (gw_level_area (level));
  g_autoptr (GdkTexture) texture
      = level->width > 0 ? gw_thumbnail_draw_marked (level, gw_editor_get_catalog (editor_of (self)),
                                                     gw_panel_get_folder (GW_PANEL (self)), 2 * PICTURE, &marked)
                         : NULL;
  g_autofree char *figure = phrase_figure (figures), *caption = g_strdup_printf ("%s · %s", name, figure);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4), *label = gtk_label_new (caption);
  GtkWidget *picture = g_object_new (GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", PICTURE, NULL);
  gw_field_set_label (picture, name);
  gtk_widget_add_css_class (label, "heading");
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), label);
  return box;
}

static GwCells
changed_cells (const GArray *changes)
{
  GwCells cells = GW_NO_CELLS;
  for (guint i = 0; i < changes->len; i++)
    cells |= g_array_index (changes, GwDifference, i).cells;
  return cells;
}

/* The first row stands for all. */
static void
on_row_selected (GwCompareButton *self, GtkListBoxRow *row)
{
  if (editor_of (self) == NULL || row == NULL || self->changes == NULL)
    return;
  int index = gtk_list_box_row_get_index (row) - 1;
  GwCells cells = index < 0 ? changed_cells (self->changes) : g_array_index (self->changes, GwDifference, index).cells;
  cells &= gw_area_cells (gw_level_area (gw_editor_get_level (editor_of (self))));
  gw_editor_set_spotlight (editor_of (self), &cells);
}

static GtkWidget *
list_new (GwCompareButton *self)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_list_box_new ());
  gtk_widget_add_css_class (GTK_WIDGET (list), "navigation-sidebar");
  gtk_widget_add_css_class (GTK_WIDGET (list), "changes");
  gw_field_set_label (list, _ ("Changes Since Saving"));
  guint count = self->changes->len;
  g_autofree char *all = g_strdup_printf (ngettext ("%u change", "%u changes", count), count);
  gtk_list_box_append (list, gw_label_new (all, "heading"));
  for (guint i = 0; i < count; i++) {
    g_autofree char *text = gw_plain (g_array_index (self->changes, GwDifference, i).text);
    GtkWidget *label = gw_label_new (text, NULL);
    gtk_label_set_max_width_chars (GTK_LABEL (label), 24);
    gtk_list_box_append (list, label);
  }
  g_signal_connect_swapped (list, "row-selected", G_CALLBACK (on_row_selected), self);
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "max-content-height", 170, NULL);
}

static void
on_revert (GwCompareButton *self)
{
  GwEditor *editor = editor_of (self);
  gtk_menu_button_popdown (self->button);
  gw_level_file_set_text (gw_editor_get_file (editor), saved_text (editor), NULL);
  gw_editor_give_notice (editor, _ ("Went back to the saved level"));
}

static void
fill (GwCompareButton *self, GtkBox *content, const GwDocument *saved)
{
  GwEditor *editor = editor_of (self);
  const GwFigures *before = gw_live_get_saved (gw_editor_get_live (editor)), *now = gw_editor_get_figures (editor);
  self->changes = gw_level_changes (saved, gw_editor_get_analysis (editor)->document);
  GwCells cells = changed_cells (self->changes);
  GtkBox *versions = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 12, NULL);
  gtk_box_append (versions, version_new (self, saved->level, &cells, C_ ("version of a level", "Saved"), before));
  gtk_box_append (versions,
                  version_new (self, gw_editor_get_level (editor), &cells, C_ ("version of a level", "Now"), now));
  gtk_box_append (content, GTK_WIDGET (versions));
  g_autofree char *gap = phrase_gap (before, now);
  if (gap != NULL) {
    GtkWidget *label = gw_label_new (gap, "dim-label");
    g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 24, NULL);
    gtk_box_append (content, label);
  }
  gtk_box_append (content, list_new (self));
  GtkWidget *revert = gtk_button_new_with_mnemonic (_ ("_Go Back to the Saved Level"));
  g_signal_connect_swapped (revert, "clicked", G_CALLBACK (on_revert), self);
  gtk_box_append (content, revert);
}

static void
build (GtkMenuButton *button, gpointer data)
{
  GwCompareButton *self = data;
  GwEditor *editor = editor_of (self);
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
  g_autoptr (GwDocument) saved
      = gw_document_parse (saved_text (editor), gw_editor_get_analysis (editor)->document->settings);
  g_clear_pointer (&self->changes, g_array_unref);
  if (saved->level != NULL)
    fill (self, content, saved);
  else
    gtk_box_append (content, gw_label_new (_ ("The saved file cannot be read as a level."), NULL));
  gtk_popover_set_child (gtk_menu_button_get_popover (button), GTK_WIDGET (content));
}

static void
on_closed (GwCompareButton *self)
{
  g_clear_pointer (&self->changes, g_array_unref);
  if (editor_of (self) != NULL)
    gw_editor_set_spotlight (editor_of (self), NULL);
}

/* The inspector may have only just been shown, and a popover needs its button's place. */
static gboolean
open_when_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *button = GTK_WIDGET (GW_COMPARE_BUTTON (widget)->button);
  if (!gtk_widget_get_mapped (button))
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_width (button) == 0)
    return G_SOURCE_CONTINUE;
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  return G_SOURCE_REMOVE;
}

void
gw_compare_button_open (GwCompareButton *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), open_when_placed, NULL, NULL);
}

static void
gw_compare_button_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwCompareButton *self = GW_COMPARE_BUTTON (panel);
  GwLive *live = gw_editor_get_live (editor);
  if (changes & GW_CHANGE_CONTENT)
    gtk_menu_button_popdown (self->button);
  gtk_widget_set_visible (GTK_WIDGET (self->button), gw_compare_is_possible (editor));
  g_autofree char *before = phrase_figure (gw_live_get_saved (live)), *now = phrase_figure (gw_live_get_figures (live));
  /* Translators: two pass rates, as in "1% when saved, 61% now". There is little room. */
  g_autofree char *text = g_strdup_printf (_ ("%s when saved, %s now"), before, now);
  if (!g_str_equal (gtk_label_get_text (self->label), text)) {
    gtk_label_set_text (self->label, text);
    gw_field_set_label (self->button, text);
  }
  gw_widget_set_style (self->label, "stale", gw_live_get_state (live) == GW_LIVE_MEASURING);
}

static void
gw_compare_button_finalize (GObject *object)
{
  g_clear_pointer (&GW_COMPARE_BUTTON (object)->changes, g_array_unref);
  G_OBJECT_CLASS (gw_compare_button_parent_class)->finalize (object);
}

static void
gw_compare_button_class_init (GwCompareButtonClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_compare_button_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_compare_button_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_FIGURES;
}

static void
gw_compare_button_init (GwCompareButton *self)
{
  GtkWidget *popover = gtk_popover_new ();
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_closed), self);
  self->label = GTK_LABEL (gtk_label_new (NULL));
  self->button
      = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->label, "always-show-arrow", TRUE, "popover", popover,
                      "has-frame", FALSE, "visible", FALSE, "tooltip-text", _ ("Compare With the Saved Level"), NULL);
  gtk_menu_button_set_create_popup_func (self->button, build, self, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->button), "compare");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
