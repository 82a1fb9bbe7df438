#include "editor/library/curve.h"

#include <glib/gi18n.h>

#include "editor/library/curve-drawing.h"
#include "editor/model/files/level-phrases.h"
#include "editor/widgets/window.h"

enum {
  NARROWEST_STEP = 12,
  WIDEST_STEP = 256
};

struct _GwCurve {
  GwPanel parent_instance;
  GtkWidget *area, *scrollbar;
  GtkBox *legend;
  GtkAdjustment *scroll;
  int hovered;
};

G_DEFINE_FINAL_TYPE (GwCurve, gw_curve, GW_TYPE_PANEL)

static int
room_of (GwCurve *self)
{
  return MAX (gtk_widget_get_width (self->area) - gw_curve_left (self->area) - GW_CURVE_RIGHT, 1);
}

static GwCurvePicture
picture_of (GwCurve *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  double step = room_of (self) / (double) MAX (gw_workspace_get_n_levels (workspace), 1);
  return (GwCurvePicture){ self->area,
                           workspace,
                           CLAMP (step, NARROWEST_STEP, WIDEST_STEP),
                           gtk_adjustment_get_value (self->scroll),
                           gw_workspace_get_position (workspace, gw_editor_get_file (editor)),
                           self->hovered,
                           gw_curve_left (self->area) };
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer self)
{
  GwCurvePicture picture = picture_of (self);
  gw_curve_draw (&picture, cr, width, height);
}

/* They are its last mark and name. */
static void
show_players_in_legend (GwCurve *self, const GwLibrary *library)
{
  gboolean calibrated = FALSE;
  for (guint i = 0; i < library->shelves->len; i++)
    calibrated |= ((const GwShelf *) library->shelves->pdata[i])->players != NULL;
  GtkWidget *name = gtk_widget_get_last_child (GTK_WIDGET (self->legend));
  gtk_widget_set_visible (name, calibrated);
  gtk_widget_set_visible (gtk_widget_get_prev_sibling (name), calibrated);
}

static void
gw_curve_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwCurve *self = GW_CURVE (panel);
  GwCurvePicture picture = picture_of (self);
  double room = room_of (self), length = picture.step * gw_workspace_get_n_levels (picture.workspace);
  double selected = (picture.selected + 0.5) * picture.step;
  if ((changes & GW_CHANGE_LEVEL) && (selected < picture.offset || selected > picture.offset + room))
    picture.offset = selected - room / 2;
  gtk_adjustment_configure (self->scroll, picture.offset, 0, MAX (length, room), 4 * picture.step, room, room);
  gtk_widget_set_child_visible (self->scrollbar, length > room + 1);
  show_players_in_legend (self, gw_workspace_get_library (picture.workspace));
  gtk_widget_queue_draw (self->area);

  GwLevelFile *file = gw_editor_get_file (editor);
  g_autofree char *description = file != NULL ? gw_level_describe (file) : NULL;
  g_autofree char *spoken
      = file != NULL ? g_strconcat (gw_level_file_get_title (file), "\n", description, NULL) : g_strdup ("");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
}

static void
on_resized (GwCurve *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL)
    gw_curve_refresh (GW_PANEL (self), editor, GW_CHANGE_LEVEL);
}

static GwLevelFile *
level_at (GwCurve *self, double x)
{
  GwCurvePicture picture = picture_of (self);
  return gw_workspace_get_level (picture.workspace, gw_curve_level_at (&picture, x));
}

static void
hover (GwCurve *self, int position)
{
  if (position == self->hovered)
    return;
  self->hovered = position;
  gtk_widget_set_cursor_from_name (self->area, position >= 0 ? "pointer" : NULL);
  gtk_widget_queue_draw (self->area);
}

static void
on_motion (GwCurve *self, double x)
{
  GwCurvePicture picture = picture_of (self);
  hover (self, gw_curve_level_at (&picture, x));
}

static void
on_leave (GwCurve *self)
{
  hover (self, -1);
}

static void
on_clicked (GwCurve *self, int presses, double x)
{
  GwLevelFile *file = level_at (self, x);
  if (file != NULL)
    gw_window_edit_level (GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), file);
}

static gboolean
on_wheel (GwCurve *self, double across, double down)
{
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll)
                                              + (across + down) * gtk_adjustment_get_step_increment (self->scroll));
  return GDK_EVENT_STOP;
}

static gboolean
on_key (GwCurve *self, guint key)
{
  if (key == GDK_KEY_Return)
    return gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-level", NULL);
  if (key != GDK_KEY_Left && key != GDK_KEY_Right)
    return GDK_EVENT_PROPAGATE;
  GwCurvePicture picture = picture_of (self);
  GwLevelFile *next = gw_workspace_get_level (picture.workspace, picture.selected + (key == GDK_KEY_Left ? -1 : 1));
  if (next != NULL)
    gw_editor_show (gw_panel_get_editor (GW_PANEL (self)), next);
  return GDK_EVENT_STOP;
}

static gboolean
on_tooltip (GwCurve *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  GwLevelFile *file = gw_panel_get_editor (GW_PANEL (self)) != NULL ? level_at (self, x) : NULL;
  if (file == NULL)
    return FALSE;
  g_autofree char *description = gw_level_describe (file);
  g_autofree char *markup = g_markup_printf_escaped ("<b>%s</b>\n%s", gw_level_file_get_title (file), description);
  gtk_tooltip_set_markup (tooltip, markup);
  return TRUE;
}

static void
draw_sample (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer mark)
{
  gw_curve_draw_mark (cr, GPOINTER_TO_INT (mark), width / 2.0, height / 2.0);
}

static void
fill_legend (GwCurve *self)
{
  const char *const names[GW_N_CURVE_MARKS] = {
    [GW_CURVE_MEASURED] = N_ ("Measured"), [GW_CURVE_OFF_BAND] = N_ ("Off band"), [GW_CURVE_BAND] = N_ ("Expected"),
    [GW_CURVE_DEBUT] = N_ ("Debut"),       [GW_CURVE_PEAK] = N_ ("Peak"),         [GW_CURVE_ERROR] = N_ ("Errors"),
    [GW_CURVE_PLAYERS] = N_ ("Players"),
  };
  for (int mark = 0; mark < GW_N_CURVE_MARKS; mark++) {
    GtkWidget *sample
        = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", 14, "content-height", 14, "valign", GTK_ALIGN_CENTER,
                        "margin-start", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (sample), draw_sample, GINT_TO_POINTER (mark), NULL);
    gtk_box_append (self->legend, sample);
    gtk_box_append (self->legend, g_object_new (GTK_TYPE_LABEL, "label", _ (names[mark]), NULL));
  }
}

static void
gw_curve_class_init (GwCurveClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_curve_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS;
  gtk_widget_class_set_css_name (widget_class, "curve");
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/curve"));
  gtk_widget_class_bind_template_child (widget_class, GwCurve, area);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, legend);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
}

static void
gw_curve_init (GwCurve *self)
{
  self->hovered = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self->area,
                           G_CONNECT_SWAPPED);
  fill_legend (self);
}
