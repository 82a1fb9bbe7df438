#include "editor/table/mechanic-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/art.h"
#include "editor/model/files/level-filter.h"
#include "editor/model/files/level-phrases.h"
#include "editor/model/table/sieve.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/window.h"

enum {
  ICON_SIZE = 22,
  ROW_HEIGHT = 28,
  RULER_HEIGHT = 40,
  WIDEST_STEP = 48,
  MARGIN = 8 /* which the mark of the first or last level's debut may reach into */
};

struct _GwMechanicChart {
  GwPanel parent_instance;
  GtkStack *stack;
  GtkWidget *rows, *ruler;
  GtkSizeGroup *names, *debuts, *counts;
  GPtrArray *uses;    /* of GwMechanicUse, by row */
  GHashTable *listed; /* a set of GwLevelFile */
};

G_DEFINE_FINAL_TYPE (GwMechanicChart, gw_mechanic_chart, GW_TYPE_PANEL)

static GwWorkspace *
workspace_of (GwMechanicChart *self)
{
  return gw_editor_get_workspace (gw_panel_get_editor (GW_PANEL (self)));
}

static const GwMechanicUse *
use_of (GwMechanicChart *self, gpointer widget)
{
  return self->uses->pdata[GPOINTER_TO_UINT (g_object_get_data (widget, "row"))];
}

static int
place_at (const GwMechanicUse *use, guint index)
{
  return g_array_index (use->places, int, index);
}

static double
step_of (GwMechanicChart *self, GtkWidget *strip)
{
  return MIN ((gtk_widget_get_width (strip) - 2.0 * MARGIN) / MAX (gw_workspace_get_n_places (workspace_of (self)), 1),
              WIDEST_STEP);
}

static void
set_color (cairo_t *cr, const char *light, const char *dark, double opacity)
{
  GdkRGBA color;
  AdwStyleManager *style = adw_style_manager_get_default ();
  gdk_rgba_parse (&color, adw_style_manager_get_dark (style) ? dark : light);
  color.alpha = (float) MIN (opacity * (adw_style_manager_get_high_contrast (style) ? 2 : 1), 1);
  gdk_cairo_set_source_rgba (cr, &color);
}

static void
set_ink (cairo_t *cr, double opacity)
{
  set_color (cr, "black", "white", opacity);
}

/* With a gap between levels where there is room for one. */
static void
fill_places (cairo_t *cr, double step, int first, int count, double top, double height)
{
  double left = round (MARGIN + first * step), right = round (MARGIN + (first + count) * step);
  cairo_rectangle (cr, left, top, MAX (right - left - (step >= 4 && count == 1), 1), height);
  cairo_fill (cr);
}

/* Returns how many places from this one are in its chapter. */
static int
chapter_length (GwWorkspace *workspace, int first)
{
  const GwEntry *start = gw_level_file_get_entry (gw_workspace_get_level_in_place (workspace, first));
  int count = 1;
  for (GwLevelFile *next; (next = gw_workspace_get_level_in_place (workspace, first + count)) != NULL; count++)
    if (gw_level_file_get_entry (next)->chapter != start->chapter
        || gw_level_file_get_entry (next)->shelf != start->shelf)
      break;
  return count;
}

static void
draw_ground (GwMechanicChart *self, cairo_t *cr, double step, int height)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwWorkspace *workspace = workspace_of (self);
  for (int first = 0, number = 0, count = 0; first < (int) gw_workspace_get_n_places (workspace); first += count) {
    count = chapter_length (workspace, first);
    set_ink (cr, number++ % 2 == 0 ? 0.055 : 0.015);
    fill_places (cr, step, first, count, 0, height);
  }
  set_color (cr, "#1c71d8", "#78aeed", 0.22);
  for (int place = 0; place < (int) gw_workspace_get_n_places (workspace); place++)
    if (gw_editor_is_chosen (editor, gw_workspace_get_level_in_place (workspace, place)))
      fill_places (cr, step, place, 1, 0, height);
}

static void
draw_strip (GtkDrawingArea *strip, cairo_t *cr, int width, int height, gpointer data)
{
  GwMechanicChart *self = data;
  const GwMechanicUse *use = use_of (self, strip);
  double step = step_of (self, GTK_WIDGET (strip)), middle = height / 2.0, x = MARGIN + (use->debut + 0.5) * step;
  draw_ground (self, cr, step, height);
  /* From its debut on, players know it. */
  set_ink (cr, 0.2);
  fill_places (cr, step, use->debut, (int) gw_workspace_get_n_places (workspace_of (self)) - use->debut, floor (middle),
               1);
  for (guint i = 0; i < use->places->len; i++) {
    GwLevelFile *file = gw_workspace_get_level_in_place (workspace_of (self), place_at (use, i));
    set_color (cr, "#1c71d8", "#78aeed", g_hash_table_contains (self->listed, file) ? 1 : 0.22);
    if (place_at (use, i) != use->debut)
      fill_places (cr, step, place_at (use, i), 1, floor (middle) - 7, 15);
  }
  cairo_move_to (cr, x, middle - 9);
  cairo_line_to (cr, x + 7, middle);
  cairo_line_to (cr, x, middle + 9);
  cairo_line_to (cr, x - 7, middle);
  cairo_close_path (cr);
  set_color (cr, "white", "#1e1e1e", 1);
  cairo_set_line_width (cr, 3);
  cairo_stroke_preserve (cr);
  set_color (cr, "#9141ac", "#dc8add", 1);
  cairo_fill (cr);
}

/* With a room of 0, it is centered on x. */
static void
draw_text (GtkWidget *widget, cairo_t *cr, const char *text, double x, double y, int room)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width = 0;
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_width (layout, room > 0 ? room * PANGO_SCALE : -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  cairo_move_to (cr, room > 0 ? x : CLAMP (x - width / 2.0, 0, gtk_widget_get_width (widget) - width), y);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_ruler (GtkDrawingArea *ruler, cairo_t *cr, int width, int height, gpointer data)
{
  GwMechanicChart *self = data;
  GwWorkspace *workspace = workspace_of (self);
  double step = step_of (self, GTK_WIDGET (ruler));
  int places = (int) gw_workspace_get_n_places (workspace), every = 1;
  draw_ground (self, cr, step, height);
  set_ink (cr, 0.7);
  for (int first = 0, count = 0; first < places; first += count) {
    const GwEntry *entry = gw_level_file_get_entry (gw_workspace_get_level_in_place (workspace, first));
    count = chapter_length (workspace, first);
    if (entry->chapter >= 0 && count * step > 36)
      draw_text (GTK_WIDGET (ruler), cr, gw_chapter_title (entry->shelf, entry->chapter), MARGIN + first * step + 4, 3,
                 (int) (count * step) - 8);
  }
  for (int i = 0; every * step < (places < 100 ? 26 : 44) && every < places; i++)
    every = i % 3 == 1 ? every * 5 / 2 : every * 2;
  set_ink (cr, 0.55);
  for (int number = every; number <= places; number += every) {
    g_autofree char *text = g_strdup_printf ("%d", number);
    draw_text (GTK_WIDGET (ruler), cr, text, MARGIN + (number - 0.5) * step, height / 2.0 + 2, 0);
  }
}

/* A mark that is near counts, since one may be a pixel wide. */
static GwLevelFile *
level_at (GwMechanicChart *self, GtkWidget *strip, double x)
{
  const GwMechanicUse *use = use_of (self, strip);
  double step = step_of (self, strip), nearest = MAX (step / 2, 4);
  int place = (int) floor ((x - MARGIN) / step);
  for (guint i = 0; i < use->places->len; i++) {
    double distance = fabs (MARGIN + (place_at (use, i) + 0.5) * step - x);
    place = distance < nearest ? place_at (use, i) : place;
    nearest = MIN (nearest, distance);
  }
  return gw_workspace_get_level_in_place (workspace_of (self), place);
}

static void
on_pressed (GtkGesture *click, int presses, double x, double y, GwMechanicChart *self)
{
  GtkWidget *strip = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (click));
  GwLevelFile *file = level_at (self, strip, x);
  gtk_widget_grab_focus (strip);
  if (file != NULL && presses == 2)
    gw_window_edit_level (GW_WINDOW (gtk_widget_get_root (strip)), file);
  else if (file != NULL)
    gw_editor_show (gw_panel_get_editor (GW_PANEL (self)), file);
}

static gboolean
on_key (GtkEventController *keys, guint key, guint code, GdkModifierType modifiers, GwMechanicChart *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  const GwMechanicUse *use = use_of (self, gtk_event_controller_get_widget (keys));
  int shown = gw_workspace_get_place (workspace_of (self), gw_editor_get_file (editor)), next = -1;
  if (key == GDK_KEY_Return)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-level", NULL);
  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < use->places->len; i++)
    if (key == GDK_KEY_Left ? place_at (use, i) < shown : next < 0 && place_at (use, i) > shown)
      next = place_at (use, i);
  if (next >= 0)
    gw_editor_show (editor, gw_workspace_get_level_in_place (workspace_of (self), next));
  return GDK_EVENT_STOP;
}

static gboolean
on_tooltip (GtkWidget *strip, int x, int y, gboolean by_keys, GtkTooltip *tooltip, GwMechanicChart *self)
{
  GwLevelFile *file = gw_panel_get_editor (GW_PANEL (self)) != NULL ? level_at (self, strip, x) : NULL;
  if (file == NULL)
    return FALSE;
  g_autofree char *description = gw_level_describe (file);
  g_autofree char *markup
      = g_markup_printf_escaped ("<b>%d  %s</b>\n%s", gw_workspace_get_place (workspace_of (self), file) + 1,
                                 gw_level_file_get_title (file), description);
  gtk_tooltip_set_markup (tooltip, markup);
  return TRUE;
}

static void
on_name_clicked (GtkWidget *button, GwMechanicChart *self)
{
  const GwMechanicUse *use = use_of (self, button);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < use->places->len; i++) {
    GwLevelFile *file = gw_workspace_get_level_in_place (workspace_of (self), place_at (use, i));
    if (g_hash_table_contains (self->listed, file))
      g_ptr_array_add (files, file);
  }
  gw_editor_choose (gw_panel_get_editor (GW_PANEL (self)), files, NULL);
}

static GtkWidget *
strip_new (GwMechanicChart *self)
{
  GtkWidget *strip = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", ROW_HEIGHT, "hexpand", TRUE, "focusable",
                                   TRUE, "has-tooltip", TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ()), *keys = gtk_event_controller_key_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (strip), draw_strip, self, NULL);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect (strip, "query-tooltip", G_CALLBACK (on_tooltip), self);
  gtk_widget_add_controller (strip, click);
  gtk_widget_add_controller (strip, keys);
  return strip;
}

/* A name, a drawing, a debut and a count, which line up with those of the other rows. */
static GtkWidget *
line_new (GwMechanicChart *self, GtkWidget *name, GtkWidget *drawing, const char *debut, const char *count)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (line), name);
  gtk_box_append (GTK_BOX (line), drawing);
  gtk_size_group_add_widget (self->names, name);
  for (int i = 0; i < 2; i++) {
    GtkWidget *label
        = g_object_new (GTK_TYPE_LABEL, "label", i == 0 ? debut : count, "xalign", 1.0, "margin-end", 12, NULL);
    gtk_widget_add_css_class (label, "numeric");
    gtk_size_group_add_widget (i == 0 ? self->debuts : self->counts, label);
    gtk_box_append (GTK_BOX (line), label);
  }
  return line;
}

static GtkWidget *
add_row (GwMechanicChart *self, guint index)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6), *strip = strip_new (self);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", content, "has-frame", FALSE, NULL);
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_IMAGE, "pixel-size", ICON_SIZE, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 16, NULL));
  g_object_set_data (G_OBJECT (button), "row", GUINT_TO_POINTER (index));
  g_object_set_data (G_OBJECT (strip), "row", GUINT_TO_POINTER (index));
  g_signal_connect (button, "clicked", G_CALLBACK (on_name_clicked), self);
  GtkWidget *line = line_new (self, button, strip, "", "");
  gtk_box_append (GTK_BOX (self->rows), line);
  return line;
}

static void
show_row (GtkWidget *line, const GwMechanicUse *use)
{
  GtkWidget *button = gtk_widget_get_first_child (line), *strip = gtk_widget_get_next_sibling (button);
  g_autofree char *debut = g_strdup_printf ("%d", use->debut + 1), *count = g_strdup_printf ("%u", use->places->len);
  g_autofree char *action = g_strdup_printf (_ ("Select the Levels With %s"), use->name);
  g_autofree char *spoken = g_strdup_printf (
      ngettext ("%1$s: in %2$u level, from level %3$d", "%1$s: in %2$u levels, from level %3$d", use->places->len),
      use->name, use->places->len, use->debut + 1);
  GwSprites sprites = use->kind != GW_NO_KIND
                          ? gw_sprites_for_target (NULL, &use->shelf->settings->catalog, GW_TARGET_OBSTACLE + use->kind)
                          : (GwSprites){ 0 };
  g_autoptr (GdkPaintable) icon = sprites.count > 0 ? gw_art_paintable (sprites, use->shelf->folder, ICON_SIZE) : NULL;
  gtk_image_set_from_paintable (gw_find_widget (button, GTK_TYPE_IMAGE), icon);
  gtk_label_set_text (gw_find_widget (button, GTK_TYPE_LABEL), use->name);
  gw_field_set_name (button, action);
  gw_field_set_label (strip, spoken);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (strip)), debut);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (line)), count);
}

static void
gw_mechanic_chart_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwMechanicChart *self = GW_MECHANIC_CHART (panel);
  gtk_widget_queue_draw (self->ruler);
  for (GtkWidget *line = gtk_widget_get_first_child (self->rows); line != NULL;
       line = gtk_widget_get_next_sibling (line))
    gtk_widget_queue_draw (gw_find_widget (line, GTK_TYPE_DRAWING_AREA));
}

void
gw_mechanic_chart_set_files (GwMechanicChart *self, const GPtrArray *files)
{
  if (gw_panel_get_editor (GW_PANEL (self)) == NULL)
    return;
  g_ptr_array_unref (self->uses);
  self->uses = gw_mechanic_uses_new (workspace_of (self));
  g_hash_table_remove_all (self->listed);
  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (self->listed, files->pdata[i]);

  GtkWidget *line = gtk_widget_get_first_child (self->rows);
  for (guint i = 0; i < self->uses->len; i++, line = gtk_widget_get_next_sibling (line)) {
    line = line != NULL ? line : add_row (self, i);
    show_row (line, self->uses->pdata[i]);
  }
  for (GtkWidget *next; line != NULL; line = next) {
    next = gtk_widget_get_next_sibling (line);
    gtk_box_remove (GTK_BOX (self->rows), line);
  }
  gtk_stack_set_visible_child_name (self->stack, self->uses->len > 0 ? "chart" : "none");
  gw_mechanic_chart_refresh (GW_PANEL (self), NULL, 0);
}

static void
gw_mechanic_chart_finalize (GObject *object)
{
  GwMechanicChart *self = GW_MECHANIC_CHART (object);
  g_ptr_array_unref (self->uses);
  g_hash_table_unref (self->listed);
  g_object_unref (self->names);
  g_object_unref (self->debuts);
  g_object_unref (self->counts);
  G_OBJECT_CLASS (gw_mechanic_chart_parent_class)->finalize (object);
}

static void
gw_mechanic_chart_class_init (GwMechanicChartClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_mechanic_chart_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_mechanic_chart_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CHOSEN;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "mechanicchart");
}

static void
gw_mechanic_chart_init (GwMechanicChart *self)
{
  self->uses = g_ptr_array_new ();
  self->listed = g_hash_table_new (NULL, NULL);
  self->names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->debuts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->counts = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  self->rows = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  self->ruler = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", RULER_HEIGHT, "hexpand", TRUE, "accessible-role",
                              GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->ruler), draw_ruler, self, NULL);

  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ ("Mechanic"), "xalign", 0.0, "margin-start", 12, NULL);
  GtkWidget *heading = line_new (self, title, self->ruler, _ ("Debut"), _ ("Levels"));
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", self->rows, "scroll-to-focus", TRUE, NULL);
  GtkWidget *none
      = g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("No Mechanics Yet"), "description",
                      _ ("Obstacles, portals, items and the like are charted here, from their debuts on."), NULL);
  gtk_widget_add_css_class (heading, "caption");
  gtk_widget_add_css_class (none, "compact");
  gtk_box_append (GTK_BOX (column), heading);
  gtk_box_append (GTK_BOX (column), gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "vexpand", TRUE,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_named (self->stack, column, "chart");
  gtk_stack_add_named (self->stack, none, "none");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
