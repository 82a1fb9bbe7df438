#include "editor/play/play-draw.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/board/board-marks.h"
#include "editor/board/glyphs.h"
#include "editor/model/play/play-preview.h"
#include "finding/phrase.h"

/* In seconds. */
#define NUDGE_EVERY 2.2
#define NUDGE 0.8

/* In cells. */
#define EMBLEM 0.5

void
gw_play_draw_ground (const GwScene *scene)
{
  gw_scene_draw_ground (scene);
  gw_scene_draw_layer (scene, GW_LAYER_TERRAIN, scene->level->layers[GW_LAYER_TERRAIN]);
}

static void
frame_cell (const GwScene *scene, int cell, GdkRGBA color, float fill)
{
  GskRoundedRect outline;
  graphene_rect_t rect = gw_scene_cell_rect (scene, cell);
  float width = MAX (roundf (scene->cell_size / 22.0F), 2);
  gsk_rounded_rect_init_from_rect (&outline, &rect, scene->cell_size / 6.0F);
  gtk_snapshot_push_rounded_clip (scene->snapshot, &outline);
  gtk_snapshot_append_color (scene->snapshot, &(GdkRGBA){ color.red, color.green, color.blue, fill }, &rect);
  gtk_snapshot_pop (scene->snapshot);
  gtk_snapshot_append_border (scene->snapshot, &outline, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* One patch with one outline, whatever its shape. */
static void
light_cells (const GwScene *scene, const GwCells *cells, guint32 color)
{
  gw_cells_foreach (cell, *cells)
    gw_scene_fill_cell (scene, cell, (color & ~0xffU) | 0x50);
  gw_scene_draw_contour (scene, (GwGlyph){ gw_paint_edge, color }, cells);
}

void
gw_play_draw_cursor (const GwScene *scene, int cell)
{
  frame_cell (scene, cell, (GdkRGBA){ 0.47F, 0.72F, 1, 1 }, 0);
}

static void
draw_pose (const GwScene *scene, const GwPose *pose)
{
  GtkSnapshot *snapshot = scene->snapshot;
  double size = scene->cell_size;
  /* Drawn in one go, a large thing shows no seams while it grows or shrinks. */
  gboolean whole = gw_thing_is_large (scene->catalog, pose->thing)
                   && !scene->catalog->kinds[gw_thing_kind (pose->thing)].hits_by_cell;
  if (pose->width <= 0.01 || pose->height <= 0.01 || (whole && pose->part > 0))
    return;
  if (pose->clip != GW_NO_CELL) {
    graphene_rect_t rect = gw_scene_cell_rect (scene, pose->clip);
    gtk_snapshot_push_clip (snapshot, &rect);
  }
  if (pose->opacity < 1)
    gtk_snapshot_push_opacity (snapshot, pose->opacity);
  gtk_snapshot_save (snapshot);
  /* On whole pixels a sprite stays sharp, and is quick to draw without a GPU. An edge shrinks toward its side. */
  double middle_x = pose->layer == GW_LAYER_EDGES ? 1 : 0.5, middle_y = pose->layer == GW_LAYER_EDGES_BELOW ? 1 : 0.5;
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (round ((pose->x + (1 - pose->width) * middle_x) * size),
                                                          round ((pose->y + (1 - pose->height) * middle_y) * size)));
  gtk_snapshot_scale (snapshot, pose->width, pose->height);
  gw_scene_draw_thing (scene, pose->layer, pose->thing, whole ? GW_WHOLE : pose->part, 0, 0);
  gtk_snapshot_restore (snapshot);
  if (pose->opacity < 1)
    gtk_snapshot_pop (snapshot);
  if (pose->clip != GW_NO_CELL)
    gtk_snapshot_pop (snapshot);
}

gboolean
gw_play_hint_is_moving (GwPlay *play)
{
  GwMove hint;
  double seconds = 0;
  return gw_play_is_animated (play) && gw_play_get_hint (play, &hint, &seconds) && fmod (seconds, NUDGE_EVERY) < NUDGE;
}

static gboolean
rests_in (const GwPose *pose, int cell)
{
  return cell != GW_NO_CELL && pose->x == gw_cell_column (cell) && pose->y == gw_cell_row (cell);
}

/* The two pieces of a drag lean toward each other, and those of a tap throb. */
static void
nudge (GwPose *pose, GwMove hint, double seconds)
{
  double across = gw_cell_column (hint.to) - gw_cell_column (hint.from);
  double down = gw_cell_row (hint.to) - gw_cell_row (hint.from);
  double way = rests_in (pose, hint.from) ? 1 : rests_in (pose, hint.to) ? -1 : 0;
  double beat = 0.14 * pow (sin (fmod (seconds, NUDGE_EVERY) / NUDGE * 2 * G_PI), 2);
  double reach = way * beat / MAX (hypot (across, down), 1);
  if (hint.kind == GW_MOVE_TAP)
    pose->width = pose->height = 1 + beat;
  pose->x += across * reach;
  pose->y += down * reach;
}

void
gw_play_draw_layer (const GwScene *scene, const GArray *poses, GwLayer layer)
{
  for (guint i = 0; i < poses->len; i++)
    if (g_array_index (poses, GwPose, i).layer == layer && !g_array_index (poses, GwPose, i).flying)
      draw_pose (scene, &g_array_index (poses, GwPose, i));
}

void
gw_play_draw_flying (const GwScene *scene, const GArray *poses)
{
  for (guint i = 0; i < poses->len; i++)
    if (g_array_index (poses, GwPose, i).flying)
      draw_pose (scene, &g_array_index (poses, GwPose, i));
}

/* What makes the pieces of a board stand out. */
typedef struct {
  const GwPlayHand *hand;
  GwCells reached, hinted; /* by the tap that is pointed at, and by the hint */
  GwMove hint;
  gboolean nudged;
  double seconds; /* of the hint */
  GwProspects prospects;
} Emphasis;

static void
paint_emblem_disc (cairo_t *cr, const GwGlyph *glyph)
{
  cairo_arc (cr, 0, 0, 0.52 * EMBLEM, 0, 2 * G_PI);
  cairo_fill_preserve (cr);
  gw_cairo_set_color (cr, 0x231a3dc0);
  cairo_set_line_width (cr, 0.025);
  cairo_stroke (cr);
}

/* A sun of twelve points. */
static void
paint_halo (cairo_t *cr, const GwGlyph *glyph)
{
  for (int i = 0; i < 24; i++)
    cairo_line_to (cr, (i % 2 ? 0.39 : 0.53) * cos (i * G_PI / 12), (i % 2 ? 0.39 : 0.53) * sin (i * G_PI / 12));
  cairo_fill (cr);
}

static void
draw_emblem (const GwScene *scene, GwThing earned, const GwPose *pose)
{
  gw_scene_draw_glyph_at (scene, (GwGlyph){ paint_emblem_disc, 0xfff6e0e8 }, pose->x + 0.5, pose->y + 0.5);
  gw_scene_draw_small (scene, earned, GRAPHENE_POINT_INIT (pose->x + 0.5, pose->y + 0.5), EMBLEM);
}

static void
draw_carried (const GwScene *scene, const GArray *poses, GwLayer layer, const Emphasis *emphasis)
{
  const GwPlayHand *hand = emphasis->hand;
  for (guint i = 0; i < poses->len; i++) {
    GwPose pose = g_array_index (poses, GwPose, i);
    if (pose.layer != layer || pose.flying)
      continue;
    int cell = gw_cell (CLAMP ((int) pose.x, 0, GW_SIDE - 1), CLAMP ((int) pose.y, 0, GW_SIDE - 1));
    gboolean rests = rests_in (&pose, cell);
    gboolean in_hand = rests
                       && (cell == hand->selected || (hand->pressed && cell == hand->drag.cell)
                           || gw_cells_has (&emphasis->reached, cell));
    if (in_hand && !gw_thing_is_large (scene->catalog, pose.thing))
      pose.width = pose.height = 1.12 * pose.width;
    else if (emphasis->nudged && rests && gw_cells_has (&emphasis->hinted, cell))
      nudge (&pose, emphasis->hint, emphasis->seconds);
    draw_pose (scene, &pose);
    if (layer == GW_LAYER_PIECES && rests && emphasis->prospects.earned[cell] != GW_NOTHING)
      draw_emblem (scene, emphasis->prospects.earned[cell], &pose);
  }
}

void
gw_play_draw_pieces (const GwScene *scene, const GArray *poses, GwPlay *play, const GwPlayHand *hand, int pointed)
{
  static const GdkRGBA gold = { 1, 0.85F, 0.3F, 1 }, white = { 1, 1, 1, 1 };
  GwMove hint;
  double seconds = 0;
  gboolean hinted = gw_play_get_hint (play, &hint, &seconds);
  Emphasis emphasis = { .hand = hand,
                        .reached = gw_hand_reach (hand, play, pointed),
                        .hinted = hinted ? gw_preview_reach (gw_play_get_game (play), hint) : GW_NO_CELLS,
                        .hint = hint,
                        .nudged = gw_play_hint_is_moving (play) && !hand->pressed,
                        .seconds = seconds };
  if (gw_play_is_still (play))
    gw_preview_prospects (gw_play_get_game (play), &emphasis.prospects);
  gw_cells_foreach (cell, emphasis.prospects.combining)
    gw_scene_draw_glyph (scene, (GwGlyph){ paint_halo, 0xffe27aff }, cell);
  if (hinted && hint.kind == GW_MOVE_TAP) {
    light_cells (scene, &emphasis.hinted, 0xffd94dff);
  } else if (hinted && gw_move_has_cells (hint)) {
    frame_cell (scene, hint.from, gold, 0.25F);
    frame_cell (scene, hint.to, gold, 0.25F);
  }
  if (hand->selected != GW_NO_CELL)
    frame_cell (scene, hand->selected, white, 0.3F);
  light_cells (scene, &emphasis.reached, 0xffffffff);

  draw_carried (scene, poses, GW_LAYER_PIECES, &emphasis);
  draw_carried (scene, poses, GW_LAYER_MARKS, &emphasis);
  if (hinted && !gw_move_has_cells (hint))
    gw_marks_draw_move (scene, hint, 0xffd94dff);
  if (gw_level_has (scene->level, GW_HAS_WAITING)) {
    GwGame shown;
    gw_play_show_waiting (play, &shown);
    gw_marks_draw_waiting (scene, &shown, TRUE);
  }
}

GwOverlayFacts
gw_play_overlay_facts (GwPlay *play, GwEditor *editor)
{
  const GwGame *game = gw_play_get_game (play);
  const GwStep *step = gw_play_get_last_step (play);
  GwOverlayFacts facts = editor != NULL ? gw_overlay_facts_of (editor) : (GwOverlayFacts){ 0 };
  facts.plan = game->plan;
  const GwPlaythrough *record = gw_play_get_record (play);
  for (int i = 0; i < record->n_moves; i++)
    if (record->moves[i].move.kind == GW_MOVE_TILT)
      facts.tilt = record->moves[i].move.direction;
  facts.board = step != NULL ? &step->after : gw_play_get_board (play);
  facts.game = gw_play_is_still (play) ? game : NULL;
  return facts;
}

void
gw_play_draw_board_features (const GwScene *scene, guint overlays, const GwOverlayFacts *facts)
{
  gw_scene_draw_belt_marks (scene);
  gw_scene_draw_fences (scene);
  gw_scene_draw_portals (scene);
  if (!(overlays & gw_overlay_bit (&gw_cascade_overlay)) && (facts->plan->has_items || scene->level->has_exits))
    gw_scene_draw_exits (scene, facts->plan);
  gw_overlays_draw (overlays, scene, facts);
}

void
gw_play_draw_lesson (const GwScene *scene, GwPlay *play, GtkWidget *widget, const graphene_rect_t *visible)
{
  const GwGame *game = gw_play_get_game (play);
  const GwTutorialStep *step = gw_play_is_still (play) ? gw_game_forced_step (game) : NULL;
  GwCells lit = step != NULL ? gw_preview_lesson (game, step->move) : GW_NO_CELLS;
  if (!gw_cells_any (lit))
    return;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_contains (scene->level, cell) && !gw_cells_has (&lit, cell)
        && scene->level->layers[GW_LAYER_TERRAIN][cell] != GW_HOLE)
      gw_scene_fill_cell (scene, cell, 0x0a0a1fb0);
  gw_marks_draw_move (scene, step->move, 0xffd94dff);

  g_autofree char *count = g_strdup_printf (_ ("Tutorial move %d of %d"), game->moves + 1, game->plan->level->n_steps);
  g_autofree char *text = gw_phrase_one_line (step->text);
  gw_marks_draw_bubble (scene, widget, visible, &lit, *text != '\0' ? count : NULL, *text != '\0' ? text : count, 1.3);
}
