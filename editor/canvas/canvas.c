#include "editor/canvas/canvas.h"

#include <glib/gi18n.h>

#include "editor/board/legend.h"
#include "editor/canvas/geometry-pad.h"
#include "editor/canvas/paint-keys.h"
#include "editor/canvas/queue-lanes.h"
#include "editor/widgets/controls.h"

struct _GwCanvas {
  GwPanel parent_instance;
  GtkStack *stack;
  GtkBox *overlays, *tilts;
  GtkToggleButton *queues;
  GwQueueLanes *lanes;
  gboolean had_queues;
  GtkLabel *size;
  GtkPopover *geometry, *chart;
  GtkScrolledWindow *scroller;
  AdwBin *board, *legend;
  AdwStatusPage *unreadable;
  guint shown;                /* the overlays */
  const GwOverlay *explained; /* by the legend, or NULL */
  guint picked;               /* of its entries */
};

G_DEFINE_FINAL_TYPE (GwCanvas, gw_canvas, GW_TYPE_PANEL)

static void
show_unreadable (GwCanvas *self, GwLevelFile *file)
{
  g_autofree char *name = g_filename_display_basename (gw_level_file_get_entry (file)->path);
  g_autofree char *description = g_markup_printf_escaped (
      gw_level_file_get_level (file) != NULL
          ? _ ("Mend the board of “%s” in a text editor. The problems below say where.")
          : _ ("Gemwright leaves “%s” as it is. Mend it in a text editor; the problems below say where."),
      name);
  adw_status_page_set_description (self->unreadable, description);
  gtk_stack_set_visible_child_name (self->stack, "unreadable");
}

/* There is room for one legend: that of the overlay that was turned on last. */
static void
show_legend (GwCanvas *self, guint shown)
{
  guint candidates = shown & ~self->shown;
  if (candidates == 0)
    candidates = shown & gw_overlay_bit (self->explained) ? gw_overlay_bit (self->explained) : shown;
  const GwOverlay *overlay = candidates != 0 ? gw_overlays[g_bit_nth_lsf (candidates, -1)] : NULL;
  const GwAnalysis *analysis = gw_editor_get_analysis (gw_panel_get_editor (GW_PANEL (self)));
  guint picked = overlay != NULL ? gw_legend_pick (overlay, analysis != NULL ? analysis->plan : NULL) : 0;
  if (overlay != self->explained || picked != self->picked)
    adw_bin_set_child (self->legend, overlay != NULL ? gw_legend_new_strip (overlay, picked) : NULL);
  self->picked = picked;
  self->shown = shown;
  self->explained = overlay;
}

/* The lanes open for a level with queues, and stay as the designer leaves them. */
static void
show_rule_controls (GwCanvas *self, const GwLevel *level, GwChange changes)
{
  gboolean has_queues = FALSE, has_spawners = gw_level_has (level, GW_HAS_SPAWNERS);
  for (int i = 0; i < level->n_spawners; i++)
    has_queues |= has_spawners && level->spawners[i].queue_length > 0;
  if (changes & GW_CHANGE_LEVEL || !has_spawners || (has_queues && !self->had_queues))
    gtk_toggle_button_set_active (self->queues, has_queues);
  self->had_queues = has_queues;
  gtk_widget_set_visible (GTK_WIDGET (self->queues), has_spawners);
  gtk_widget_set_visible (GTK_WIDGET (self->tilts), gw_level_moves (level)->tilts);
}

static void
gw_canvas_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwCanvas *self = GW_CANVAS (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  gboolean falls = level == NULL || gw_level_has (level, GW_HAS_GRAVITY) || gw_level_moves (level)->tilts;
  show_legend (self, gw_editor_get_overlays (editor) & ~(falls ? 0 : gw_overlay_bit (&gw_cascade_overlay)));
  if (gw_editor_get_file (editor) == NULL) {
    gtk_stack_set_visible_child_name (self->stack, "empty");
  } else if (level == NULL || level->width == 0) {
    show_unreadable (self, gw_editor_get_file (editor));
  } else {
    g_autofree char *size = g_strdup_printf ("%d × %d", level->width, level->height);
    if (!g_str_equal (gtk_label_get_text (self->size), size))
      gtk_label_set_text (self->size, size);
    show_rule_controls (self, level, changes);
    gtk_stack_set_visible_child_name (self->stack, "board");
  }
}

static gboolean
gw_canvas_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (adw_bin_get_child (GW_CANVAS (widget)->board));
}

static void
gw_canvas_class_init (GwCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_canvas_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_OVERLAYS;
  widget_class->grab_focus = gw_canvas_grab_focus;
  g_type_ensure (GW_TYPE_QUEUE_LANES);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("canvas/canvas"));
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, stack);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, overlays);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, size);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, tilts);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, queues);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, lanes);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, geometry);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, chart);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, scroller);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, board);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, legend);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, unreadable);
}

static gboolean
on_overlay_tooltip (GtkWidget *button, int x, int y, gboolean by_keys, GtkTooltip *tooltip, const GwOverlay *overlay)
{
  if (g_object_get_data (G_OBJECT (button), "legend") == NULL)
    g_object_set_data_full (G_OBJECT (button), "legend", g_object_ref_sink (gw_legend_new_list (overlay)),
                            g_object_unref);
  gtk_tooltip_set_custom (tooltip, g_object_get_data (G_OBJECT (button), "legend"));
  return TRUE;
}

static void
add_overlay_toggle (GwCanvas *self, const GwOverlay *overlay)
{
  g_autofree char *action = g_strconcat ("win.overlay-", overlay->name, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", overlay->icon, "action-name", action,
                                    "has-frame", FALSE, "focus-on-click", FALSE, "has-tooltip", TRUE, NULL);
  /* Translators: %s is an overlay, such as "Heat". */
  g_autofree char *name = g_strdup_printf (_ ("Overlay: %s"), _ (overlay->title));
  gw_field_set_name (button, name);
  g_signal_connect (button, "query-tooltip", G_CALLBACK (on_overlay_tooltip), (gpointer) overlay);
  gtk_box_append (self->overlays, button);
}

static void
add_tilt_toggles (GwCanvas *self)
{
  static const char *const icons[]
      = { "go-down-symbolic", "go-previous-symbolic", "go-up-symbolic", "go-next-symbolic" };
  const char *const names[] = { _ ("Cascade of a Tilt Down"), _ ("Cascade of a Tilt Left"), _ ("Cascade of a Tilt Up"),
                                _ ("Cascade of a Tilt Right") };
  for (int way = 0; way < GW_N_DIRECTIONS; way++) {
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", icons[way], "has-frame", FALSE,
                                      "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", way);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.tilt");
    gtk_widget_set_direction (gtk_button_get_child (GTK_BUTTON (button)), GTK_TEXT_DIR_LTR);
    gw_field_set_name (button, names[way]);
    gtk_box_append (self->tilts, button);
  }
}

static void
gw_canvas_init (GwCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; gw_overlays[i] != NULL; i++)
    add_overlay_toggle (self, gw_overlays[i]);
  add_tilt_toggles (self);
  gw_queue_lanes_follow (self->lanes, GW_BOARD_VIEW (self->board));
  gtk_popover_set_child (self->chart, gw_legend_new_chart ());
  gtk_popover_set_child (self->geometry, gw_geometry_pad_new ());
  /* No language mirrors the board, or the way that it scrolls. */
  gtk_widget_set_direction (GTK_WIDGET (self->scroller), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (gtk_widget_get_first_child (gtk_scrolled_window_get_hscrollbar (self->scroller)),
                            GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->size), GTK_TEXT_DIR_LTR);
  gtk_widget_add_controller (GTK_WIDGET (self), gw_paint_keys_new ());
}
