#include "editor/play/play-view.h"

#include <glib/gi18n.h>

#include "editor/board/board-marks.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/model/play/play-preview.h"
#include "editor/play/effects.h"
#include "editor/play/play-draw.h"

enum {
  MARGIN = 26,
  SMALLEST_CELL = 8,
  LARGEST_CELL = 192,
  /* While nothing moves there are no frames, and this keeps the clock and the hint going. */
  IDLE_TICK_MS = 100
};

/* What does not move within a step. */
enum {
  GROUND,
  BELOW_PIECES,
  FITTINGS,
  N_SHEETS
};

struct _GwPlayView {
  GwPanel parent_instance;
  GtkWidget *grid; /* covers exactly the cells and takes the focus, for assistive tools */
  GwPlay *play;
  GwPlayHand hand;
  GwMoveKind booster; /* that it last held */
  gboolean shows_cursor, hides_overlays;
  int hovered;
  GwEffects *effects;
  GwPlayProgress progress; /* before the step that begins next */
  int n_moves;             /* in the record by then */
  int left, top, cell_size;
  GwRaster *sheets[N_SHEETS];
  gboolean sheets_are_drawn;
  gint64 now;
  guint timer, tick;
};

G_DEFINE_FINAL_TYPE (GwPlayView, gw_play_view, GW_TYPE_PANEL)

static void
forget_pictures (GwPlayView *self)
{
  self->sheets_are_drawn = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_moving (GwPlayView *self)
{
  return self->play != NULL
         && (gw_play_get_step (self->play) != NULL || gw_effects_are_live (self->effects)
             || gw_play_hint_is_moving (self->play));
}

static void
catch_up (GwPlayView *self)
{
  gint64 now = g_get_monotonic_time ();
  double seconds = (double) (now - self->now) / G_USEC_PER_SEC;
  self->now = now;
  if (self->play == NULL)
    return;
  gw_effects_advance (self->effects, seconds * gw_play_get_speed (self->play));
  gw_play_advance (self->play, seconds);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GwPlayView *self = GW_PLAY_VIEW (widget);
  catch_up (self);
  gtk_widget_queue_draw (widget);
  if (!is_moving (self))
    self->tick = 0;
  return self->tick != 0;
}

static void
ask_for_frames (GwPlayView *self)
{
  if (self->tick == 0 && is_moving (self)) {
    self->now = g_get_monotonic_time ();
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
  }
}

static gboolean
on_timer (gpointer data)
{
  catch_up (data);
  ask_for_frames (data);
  return G_SOURCE_CONTINUE;
}

static void
describe (GwPlayView *self)
{
  const GwLevel *level = gw_play_get_shown (self->play);
  const GwCatalog *catalog = &gw_play_get_game (self->play)->plan->catalog;
  int cursor = self->hand.cursor;
  g_autofree char *contents = cursor != GW_NO_CELL ? gw_phrase_cell_contents (level, catalog, cursor) : g_strdup ("");
  g_autofree char *description = g_strdup_printf (
      /* Translators: the board's columns and rows, and then what the selected cell holds. */
      cursor != GW_NO_CELL && cursor == self->hand.selected ? _ ("%d by %d. %s, picked up") : _ ("%d by %d. %s"),
      level->width, level->height, contents);
  g_autofree char *prospect = cursor != GW_NO_CELL && gw_play_is_still (self->play)
                                  ? gw_preview_phrase (gw_play_get_game (self->play), cursor)
                                  : NULL;
  g_autofree char *whole = g_strjoin (", ", description, prospect, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, whole, -1);
}

static GwMove
last_move (GwPlayView *self)
{
  const GwPlaythrough *record = gw_play_get_record (self->play);
  return record->n_moves > 0 ? record->moves[record->n_moves - 1].move : (GwMove){ 0 };
}

static void
on_play_changed (GwPlayView *self)
{
  self->progress = gw_play_get_progress (self->play);
  if (gw_play_get_last_step (self->play) == NULL)
    gw_effects_clear (self->effects);
  else if (gw_play_get_step (self->play) == NULL)
    gw_effects_end_step (self->effects);
  int n_moves = gw_play_get_record (self->play)->n_moves;
  if (n_moves > self->n_moves && last_move (self).kind == GW_MOVE_MORE && gw_play_is_animated (self->play))
    gw_effects_add_bonus (self->effects, gw_play_get_shown (self->play), last_move (self).amount);
  self->n_moves = n_moves;
  if (gw_play_get_booster (self->play) != self->booster)
    self->hand.selected = GW_NO_CELL;
  self->booster = gw_play_get_booster (self->play);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->booster != GW_NO_BOOSTER ? "crosshair" : NULL);
  /* Overlays follow the board on show. */
  forget_pictures (self);
  describe (self);
  ask_for_frames (self);
}

static void
on_step (GwPlayView *self)
{
  if (!gw_play_is_animated (self->play))
    return;
  GwPlayProgress progress = gw_play_get_progress (self->play);
  gw_effects_end_step (self->effects);
  gw_effects_add_step (self->effects, gw_play_get_step (self->play), progress.score - self->progress.score);
  if (progress.bonus != self->progress.bonus && last_move (self).kind != GW_MOVE_MORE)
    gw_effects_add_bonus (self->effects, gw_play_get_shown (self->play), progress.bonus - self->progress.bonus);
}

static void
on_finished (GwPlayView *self)
{
  if (gw_play_is_animated (self->play) && gw_play_get_game (self->play)->status == GW_WON)
    gw_effects_add_confetti (self->effects, gw_play_get_shown (self->play));
}

void
gw_play_view_set_play (GwPlayView *self, GwPlay *play)
{
  if (self->play != NULL)
    g_signal_handlers_disconnect_by_data (self->play, self);
  g_set_object (&self->play, play);
  self->hand = GW_EMPTY_HAND;
  self->hovered = GW_NO_CELL;
  self->now = g_get_monotonic_time ();
  forget_pictures (self);
  if (play == NULL)
    return;
  g_signal_connect_object (play, "changed", G_CALLBACK (on_play_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "step", G_CALLBACK (on_step), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (play, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  on_play_changed (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

GwPlay *
gw_play_view_get_play (GwPlayView *self)
{
  return self->play;
}

void
gw_play_view_hide_overlays (GwPlayView *self)
{
  self->hides_overlays = TRUE;
}

GwPlayHand *
gw_play_view_take_hand (GwPlayView *self)
{
  catch_up (self);
  return &self->hand;
}

void
gw_play_view_show_hand (GwPlayView *self, gboolean with_cursor)
{
  self->shows_cursor = with_cursor;
  describe (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GwPoint
gw_play_view_locate (GwPlayView *self, double x, double y)
{
  return (GwPoint){ (x - self->left) / self->cell_size, (y - self->top) / self->cell_size };
}

void
gw_play_view_hover (GwPlayView *self, int cell)
{
  if (cell == self->hovered)
    return;
  self->hovered = cell;
  self->shows_cursor = self->shows_cursor && cell == GW_NO_CELL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
draw_sheets (GwPlayView *self, GwScene scene, guint overlays, const GwOverlayFacts *facts)
{
  for (int source = 0; source < N_SHEETS; source++)
    gw_raster_begin (self->sheets[source], scene.cell_size, scene.scale);
  scene.raster = self->sheets[GROUND];
  gw_play_draw_ground (&scene);
  scene.raster = self->sheets[BELOW_PIECES];
  gw_overlays_draw_below (overlays, &scene, facts);
  scene.raster = self->sheets[FITTINGS];
  gw_play_draw_board_features (&scene, overlays, facts);
  self->sheets_are_drawn = TRUE;
}

static void
append_sheet (GwPlayView *self, GtkSnapshot *snapshot, int source)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gw_raster_append (
      self->sheets[source], snapshot, widget,
      &GRAPHENE_RECT_INIT (-self->left, -self->top, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
}

static void
gw_play_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwPlayView *self = GW_PLAY_VIEW (widget);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (self->play == NULL || editor == NULL)
    return;

  GwScene scene = { .snapshot = snapshot,
                    .level = gw_play_get_shown (self->play),
                    .catalog = &gw_play_get_game (self->play)->plan->catalog,
                    .folder = gw_panel_get_folder (GW_PANEL (self)),
                    .cell_size = self->cell_size,
                    .plan = gw_play_get_game (self->play)->plan,
                    .scale = gtk_widget_get_scale_factor (widget) };
  guint overlays = self->hides_overlays ? 0 : gw_editor_get_overlays (editor);
  GwOverlayFacts facts = gw_play_overlay_facts (self->play, self->hides_overlays ? NULL : editor);
  g_autoptr (GArray) poses = g_array_new (FALSE, FALSE, sizeof (GwPose));
  gw_play_pose (self->play, poses);
  gw_hand_carry (&self->hand, self->play, poses);
  if (!self->sheets_are_drawn)
    draw_sheets (self, scene, overlays, &facts);

  gtk_snapshot_save (snapshot);
  int quake = (int) (gw_effects_quake (self->effects) * self->cell_size);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->left + quake, self->top - quake));
  append_sheet (self, snapshot, GROUND);
  gw_play_draw_layer (&scene, poses, GW_LAYER_BURIED);
  gw_play_draw_layer (&scene, poses, GW_LAYER_UNDER);
  append_sheet (self, snapshot, BELOW_PIECES);
  gw_play_draw_pieces (&scene, poses, self->play, &self->hand, self->shows_cursor ? self->hand.cursor : self->hovered);
  gw_play_draw_layer (&scene, poses, GW_LAYER_OVER);
  gw_play_draw_layer (&scene, poses, GW_LAYER_EDGES);
  gw_play_draw_layer (&scene, poses, GW_LAYER_EDGES_BELOW);
  append_sheet (self, snapshot, FITTINGS);
  gw_play_draw_flying (&scene, poses);
  graphene_rect_t visible
      = GRAPHENE_RECT_INIT (-self->left, -self->top, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  gw_play_draw_lesson (&scene, self->play, widget, &visible);
  if (self->hovered != GW_NO_CELL && gw_play_get_step (self->play) == NULL) {
    gw_overlays_draw_hover (overlays, &scene, &facts, self->hovered);
    gw_overlays_draw_words (overlays, &scene, &facts, self->hovered, widget, &visible);
  }
  if (self->shows_cursor && self->hand.cursor != GW_NO_CELL)
    gw_play_draw_cursor (&scene, self->hand.cursor);
  gw_effects_draw (self->effects, &scene, widget);
  gtk_snapshot_restore (snapshot);
}

static void
gw_play_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
                      int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 2 * MARGIN + GW_SIDE * SMALLEST_CELL;
}

static void
gw_play_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GwPlayView *self = GW_PLAY_VIEW (widget);
  int columns = self->play != NULL ? gw_play_get_shown (self->play)->width : 1;
  int rows = self->play != NULL ? gw_play_get_shown (self->play)->height : 1;
  double room
      = self->play != NULL && gw_level_has (gw_play_get_shown (self->play), GW_HAS_WAITING) ? 2 * GW_WAITING_ROOM : 0;
  int size = CLAMP ((int) MIN ((width - 2 * MARGIN) / (columns + room), (height - 2 * MARGIN) / (rows + room)),
                    SMALLEST_CELL, LARGEST_CELL);
  if (size != self->cell_size)
    forget_pictures (self);
  self->cell_size = size;
  self->left = (width - columns * size) / 2;
  self->top = (height - rows * size) / 2;
  gtk_widget_measure (self->grid, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (self->grid, &(GtkAllocation){ self->left, self->top, columns * size, rows * size }, -1);
}

static void
gw_play_view_map (GtkWidget *widget)
{
  GwPlayView *self = GW_PLAY_VIEW (widget);
  GTK_WIDGET_CLASS (gw_play_view_parent_class)->map (widget);
  self->now = g_get_monotonic_time ();
  self->timer = g_timeout_add (IDLE_TICK_MS, on_timer, self);
}

static void
gw_play_view_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&GW_PLAY_VIEW (widget)->timer, g_source_remove);
  GTK_WIDGET_CLASS (gw_play_view_parent_class)->unmap (widget);
}

static gboolean
gw_play_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GW_PLAY_VIEW (widget)->grid);
}

static void
gw_play_view_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  forget_pictures (GW_PLAY_VIEW (panel));
}

static void
gw_play_view_constructed (GObject *object)
{
  G_OBJECT_CLASS (gw_play_view_parent_class)->constructed (object);
  gtk_widget_set_layout_manager (GTK_WIDGET (object), NULL);
}

static void
gw_play_view_finalize (GObject *object)
{
  GwPlayView *self = GW_PLAY_VIEW (object);
  g_clear_object (&self->play);
  for (int source = 0; source < N_SHEETS; source++)
    gw_raster_free (self->sheets[source]);
  gw_effects_free (self->effects);
  G_OBJECT_CLASS (gw_play_view_parent_class)->finalize (object);
}

static void
gw_play_view_class_init (GwPlayViewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->constructed = gw_play_view_constructed;
  G_OBJECT_CLASS (class)->finalize = gw_play_view_finalize;
  widget_class->snapshot = gw_play_view_snapshot;
  widget_class->measure = gw_play_view_measure;
  widget_class->size_allocate = gw_play_view_size_allocate;
  widget_class->map = gw_play_view_map;
  widget_class->unmap = gw_play_view_unmap;
  widget_class->grab_focus = gw_play_view_grab_focus;
  GW_PANEL_CLASS (class)->refresh = gw_play_view_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_OVERLAYS | GW_CHANGE_FIGURES;
}

static void
gw_play_view_init (GwPlayView *self)
{
  self->cell_size = SMALLEST_CELL;
  self->effects = gw_effects_new ();
  for (int source = 0; source < N_SHEETS; source++)
    self->sheets[source] = gw_raster_new ();
  self->grid = g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID, "focusable", TRUE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->grid), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Game Board"), -1);
  adw_bin_set_child (ADW_BIN (self), self->grid);
  gw_play_input_attach (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_pictures), NULL);
}
