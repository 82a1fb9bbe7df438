#include "editor/library/curve.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/library/curve-drawing.h"
#include "editor/model/files/history.h"
#include "editor/model/files/level-phrases.h"
#include "editor/model/state/bulk.h"
#include "editor/widgets/window.h"
#include "library/review.h"

enum {
  NARROWEST_STEP = 12,
  WIDEST_STEP = 256
};

struct _GwCurve {
  GwPanel parent_instance;
  GtkWidget *area, *scrollbar;
  GtkBox *legend;
  GtkAdjustment *scroll;
  GtkToggleButton *pencil;
  int hovered;
  GHashTable *matches;

  /* A drag. */
  GArray *sketch;     /* with the pencil, a double for each level; else empty */
  int first, last;    /* the positions at which it began and is now, or -1 */
  gboolean has_drawn; /* since the pencil was taken up */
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
  double step = room_of (self) / (double) MAX (gw_workspace_get_n_places (workspace), 1);
  return (GwCurvePicture){ self->area,
                           workspace,
                           CLAMP (step, NARROWEST_STEP, WIDEST_STEP),
                           gtk_adjustment_get_value (self->scroll),
                           gw_workspace_get_place (workspace, gw_editor_get_file (editor)),
                           self->hovered,
                           gw_curve_left (self->area),
                           editor,
                           self->matches,
                           self->sketch->len > 0 ? (const double *) self->sketch->data : NULL,
                           gtk_toggle_button_get_active (self->pencil) };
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
  /* The levels may no longer be where the drag met them. */
  if (changes & GW_CHANGE_LIBRARY) {
    g_array_set_size (self->sketch, 0);
    self->first = -1;
  }
  GwCurvePicture picture = picture_of (self);
  double room = room_of (self), length = picture.step * gw_workspace_get_n_places (picture.workspace);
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
  return gw_workspace_get_level_in_place (picture.workspace, gw_curve_level_at (&picture, x));
}

static void
hover (GwCurve *self, int position)
{
  if (position == self->hovered)
    return;
  self->hovered = position;
  gtk_widget_set_cursor_from_name (self->area, position < 0                                  ? NULL
                                               : gtk_toggle_button_get_active (self->pencil) ? "crosshair"
                                                                                             : "pointer");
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
pick (GwCurve *self, int position, GdkModifierType modifiers)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  for (guint i = 0; i < gw_workspace_get_n_places (workspace); i++)
    g_ptr_array_add (all, gw_workspace_get_level_in_place (workspace, i));
  if (position >= 0 && position < (int) all->len)
    gw_editor_pick_level (editor, all, all->pdata[position], (modifiers & GDK_CONTROL_MASK) != 0,
                          (modifiers & GDK_SHIFT_MASK) != 0);
}

static void
clear_sketch (GwCurve *self, guint length)
{
  g_array_set_size (self->sketch, length);
  for (guint i = 0; i < length; i++)
    g_array_index (self->sketch, double, i) = NAN;
}

/* The levels that a quick stroke skips lie on its line. */
static void
sketch_to (GwCurve *self, int position, double rate)
{
  double *rates = (double *) self->sketch->data, from = rates[self->last];
  for (int i = MIN (self->last, position) + 1; i < MAX (self->last, position); i++)
    rates[i] = round (100 * (from + (rate - from) * (i - self->last) / (position - self->last))) / 100;
  rates[position] = MAX (round (100 * rate), 1) / 100;
}

static void
on_drag_update (GwCurve *self, double across, double down, GtkGestureDrag *drag)
{
  GwCurvePicture picture = picture_of (self);
  double x = 0, y = 0;
  gtk_gesture_drag_get_start_point (drag, &x, &y);
  int position = gw_curve_level_at (&picture, MIN (x + across, gtk_widget_get_width (self->area) - GW_CURVE_RIGHT - 1));
  if (self->first < 0 || position < 0)
    return;
  if (self->sketch->len > 0) {
    sketch_to (self, position, gw_curve_rate_at (&picture, y + down));
  } else if (position != self->last && fabs (across) > 4) {
    if (self->last == self->first)
      pick (self, self->first, 0);
    pick (self, position, GDK_SHIFT_MASK);
  } else {
    return;
  }
  self->last = self->hovered = position;
  gtk_widget_queue_draw (self->area);
}

static void
on_drag_begin (GwCurve *self, double x, double y, GtkGestureDrag *drag)
{
  GwCurvePicture picture = picture_of (self);
  self->first = self->last = gw_curve_level_at (&picture, x);
  if (self->first < 0 || !gtk_toggle_button_get_active (self->pencil))
    return;
  gtk_widget_grab_focus (self->area);
  clear_sketch (self, gw_workspace_get_n_places (picture.workspace));
  on_drag_update (self, 0, 0, drag);
}

/* `step` is as in GwBulkJob. */
static void
take_sketch (GwCurve *self, const char *step)
{
  g_autofree double *rates = g_array_steal (self->sketch, NULL);
  gw_bulk_aim (gw_panel_get_editor (GW_PANEL (self)), rates, step);
  gtk_widget_queue_draw (self->area);
}

/* What has been drawn over is chosen, ready to be fitted. */
static void
choose_sketched (GwCurve *self)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  g_autoptr (GPtrArray) files = self->has_drawn ? gw_editor_list_chosen (editor) : g_ptr_array_new ();
  for (guint i = 0; i < self->sketch->len; i++)
    if (!isnan (g_array_index (self->sketch, double, i)))
      g_ptr_array_add (files, gw_workspace_get_level_in_place (workspace, i));
  self->has_drawn = TRUE;
  gw_editor_choose (editor, files, gw_workspace_get_level_in_place (workspace, self->last));
}

static void
on_drag_end (GwCurve *self, double across, double down, GtkGestureDrag *drag)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag))
                              & (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
  if (self->first < 0 || editor == NULL)
    return;
  if (self->sketch->len > 0) {
    g_autofree char *step = g_strdup_printf ("stroke %u", gw_history_tick ());
    choose_sketched (self);
    take_sketch (self, step);
  } else if (self->last == self->first && modifiers != 0) {
    pick (self, self->first, modifiers);
  } else if (self->last == self->first) {
    gw_window_edit_level (GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                          gw_workspace_get_level_in_place (gw_editor_get_workspace (editor), self->first));
  }
}

static void
on_drag_canceled (GwCurve *self)
{
  self->first = -1;
  g_array_set_size (self->sketch, 0);
  gtk_widget_queue_draw (self->area);
}

static void
on_pencil (GwCurve *self)
{
  self->has_drawn = FALSE;
  gtk_widget_queue_draw (self->area);
  if (gtk_toggle_button_get_active (self->pencil))
    gtk_widget_grab_focus (self->area);
}

/* Presses in a row on one level are one step. */
static void
raise_aim (GwCurve *self, const GwCurvePicture *picture, int points)
{
  const GwEntry *entry
      = gw_level_file_get_entry (gw_workspace_get_level_in_place (picture->workspace, picture->selected));
  GwAim aim = gw_entry_aim (entry);
  double rate = aim.exact ? entry->summary->expected_pass_rate : aim.known ? (aim.band.low + aim.band.high) / 2 : 0.5;
  g_autofree char *step = g_strdup_printf ("aim %d", picture->selected);
  clear_sketch (self, gw_workspace_get_n_places (picture->workspace));
  g_array_index (self->sketch, double, picture->selected) = rate + points / 100.0;
  take_sketch (self, step);
}

static gboolean
on_wheel (GwCurve *self, double across, double down)
{
  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll)
                                              + (across + down) * gtk_adjustment_get_step_increment (self->scroll));
  return GDK_EVENT_STOP;
}

static gboolean
on_key (GwCurve *self, guint key, guint code, GdkModifierType modifiers)
{
  GwCurvePicture picture = picture_of (self);
  gboolean draws = gtk_toggle_button_get_active (self->pencil) && picture.selected >= 0;
  if (key == GDK_KEY_Return)
    gtk_widget_activate_action (GTK_WIDGET (self), draws ? "win.fit" : "win.edit-level", NULL);
  else if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    pick (self, picture.selected + (key == GDK_KEY_Left ? -1 : 1), modifiers & GDK_SHIFT_MASK);
  else if (draws && (key == GDK_KEY_Up || key == GDK_KEY_Down))
    raise_aim (self, &picture, (key == GDK_KEY_Up ? 1 : -1) * (modifiers & GDK_SHIFT_MASK ? 1 : 5));
  else if (draws && key == GDK_KEY_Escape && self->sketch->len > 0)
    on_drag_canceled (self);
  else if (draws && key == GDK_KEY_Escape)
    gtk_toggle_button_set_active (self->pencil, FALSE);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
on_tooltip (GwCurve *self, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  GwLevelFile *file = gw_panel_get_editor (GW_PANEL (self)) != NULL ? level_at (self, x) : NULL;
  if (file == NULL || gtk_toggle_button_get_active (self->pencil))
    return FALSE;
  g_autofree char *description = gw_level_describe (file);
  double standing = gw_entry_standing (gw_level_file_get_entry (file));
  g_autofree char *words = g_strjoin (
      "\n", description,
      standing < 0 || standing > 1
          ? _ ("Beyond the scale lie the levels that are never or always won, by the moves that they need.")
          : NULL,
      NULL);
  g_autofree char *markup
      = g_markup_printf_escaped ("<b>%d  %s</b>\n%s", gw_workspace_get_place (picture_of (self).workspace, file) + 1,
                                 gw_level_file_get_title (file), words);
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

void
gw_curve_set_matches (GwCurve *self, const GPtrArray *files)
{
  g_clear_pointer (&self->matches, g_hash_table_unref);
  if (files != NULL)
    self->matches = g_hash_table_new (NULL, NULL);
  for (guint i = 0; files != NULL && i < files->len; i++)
    g_hash_table_add (self->matches, files->pdata[i]);
  gtk_widget_queue_draw (self->area);
}

static void
gw_curve_finalize (GObject *object)
{
  g_clear_pointer (&GW_CURVE (object)->matches, g_hash_table_unref);
  g_array_unref (GW_CURVE (object)->sketch);
  G_OBJECT_CLASS (gw_curve_parent_class)->finalize (object);
}

static void
gw_curve_class_init (GwCurveClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_curve_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS | GW_CHANGE_CHOSEN;
  G_OBJECT_CLASS (class)->finalize = gw_curve_finalize;
  gtk_widget_class_set_css_name (widget_class, "curve");
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/curve"));
  gtk_widget_class_bind_template_child (widget_class, GwCurve, area);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, legend);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, scroll);
  gtk_widget_class_bind_template_child (widget_class, GwCurve, pencil);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_canceled);
  gtk_widget_class_bind_template_callback (widget_class, on_pencil);
  gtk_widget_class_bind_template_callback (widget_class, on_wheel);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_tooltip);
}

static void
gw_curve_init (GwCurve *self)
{
  self->hovered = self->first = -1;
  self->sketch = g_array_new (FALSE, FALSE, sizeof (double));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_object (self->scroll, "value-changed", G_CALLBACK (gtk_widget_queue_draw), self->area,
                           G_CONNECT_SWAPPED);
  fill_legend (self);
}
