#include "editor/model/play/play-track.h"

#include <math.h>

static const int across[GW_N_DIRECTIONS] = { [GW_LEFT] = -1, [GW_RIGHT] = 1 };
static const int down[GW_N_DIRECTIONS] = { [GW_UP] = -1, [GW_DOWN] = 1 };

void
gw_find_parts (const GwCatalog *catalog, const GwThing *things, guint8 parts[GW_N_CELLS])
{
  memset (parts, 0, GW_N_CELLS);
  for (int corner = 0; corner < GW_N_CELLS; corner++)
    if (parts[corner] == 0 && gw_thing_is_large (catalog, things[corner]))
      gw_cells_foreach (cell, gw_thing_block (catalog, things[corner], corner))
        parts[cell] = cell - corner;
}

void
gw_track_add_leg (GwTrack *track, GwLeg leg)
{
  if (track->legs == NULL)
    track->legs = g_array_new (FALSE, FALSE, sizeof (GwLeg));
  g_array_append_val (track->legs, leg);
}

const GwLeg *
gw_track_last_leg (const GwTrack *track)
{
  return track != NULL && track->legs != NULL ? &g_array_index (track->legs, GwLeg, track->legs->len - 1) : NULL;
}

void
gw_track_scale_times (GwTrack *track, double factor)
{
  track->entrance = (GwFade){ track->entrance.kind, track->entrance.start * factor, track->entrance.end * factor };
  track->exit = (GwFade){ track->exit.kind, track->exit.start * factor, track->exit.end * factor };
  for (guint i = 0; track->legs != NULL && i < track->legs->len; i++) {
    g_array_index (track->legs, GwLeg, i).start *= factor;
    g_array_index (track->legs, GwLeg, i).end *= factor;
  }
}

void
gw_track_clear (gpointer track)
{
  g_clear_pointer (&((GwTrack *) track)->legs, g_array_unref);
}

GwPose
gw_pose_at_rest (GwThing thing, GwLayer layer, int cell)
{
  return (GwPose){ thing & ~GW_FLAG_HELD, layer, gw_cell_column (cell), gw_cell_row (cell), 1, 1, 1, GW_NO_CELL };
}

static double
share (double time, double start, double end)
{
  return time >= end ? 1 : time <= start ? 0 : (time - start) / (end - start);
}

static double
ease (double part)
{
  return part * part * (3 - 2 * part);
}

static void
scale (GwPose *pose, double factor)
{
  pose->width *= factor;
  pose->height *= factor;
}

static void
place (GwPose *pose, int from, int to, double part)
{
  pose->x = gw_cell_column (from) + (gw_cell_column (to) - gw_cell_column (from)) * part;
  pose->y = gw_cell_row (from) + (gw_cell_row (to) - gw_cell_row (from)) * part;
}

static void
place_at_edge (GwPose *pose, int cell, GwDirection direction, double distance)
{
  pose->x = gw_cell_column (cell) + across[direction] * distance;
  pose->y = gw_cell_row (cell) + down[direction] * distance;
  pose->clip = cell;
}

gboolean
gw_shift_holds (const GwShift *shift, int cell)
{
  return shift->length > 0 && cell >= shift->first && (cell - shift->first) % shift->step == 0
         && (cell - shift->first) / shift->step < shift->length;
}

void
gw_shift_pose (const GwShift *shift, int cell, GwPose *pose, GArray *poses)
{
  GwDirection way = shift->step == 1 ? GW_RIGHT : GW_DOWN;
  int start = (cell - shift->first) / shift->step, last = shift->length - 1;
  double at = start + shift->distance;
  at -= shift->length * floor (at / shift->length);
  if (at <= last) {
    place (pose, shift->first, shift->first + shift->step, at);
    return;
  }
  place_at_edge (pose, shift->first + last * shift->step, way, at - last);
  g_array_append_val (poses, *pose);
  place_at_edge (pose, shift->first, way, at - shift->length);
}

/* The pieces gather toward the middle, turn about it and spread out again. */
static void
swirl (GwPose *pose, const GwLevel *level, double part)
{
  double depth = sin (part * G_PI), angle = 0.9 * depth, pull = 1 - 0.45 * depth;
  double middle_x = (level->width - 1) / 2.0, middle_y = (level->height - 1) / 2.0;
  double x = pose->x - middle_x, y = pose->y - middle_y;
  pose->x = middle_x + pull * (x * cos (angle) - y * sin (angle));
  pose->y = middle_y + pull * (x * sin (angle) + y * cos (angle));
  scale (pose, 1 - 0.25 * depth);
}

static void
follow (GwPose *pose, const GwLeg *leg, const GwLevel *level, double part, GArray *poses)
{
  switch (leg->kind) {
  case GW_LEG_FALL:
    place (pose, leg->from, leg->to, part);
    break;
  case GW_LEG_JUMP:
    part = ease (part);
    G_GNUC_FALLTHROUGH;
  case GW_LEG_PORTAL:
    place_at_edge (pose, leg->from, leg->out, part);
    g_array_append_val (poses, *pose);
    G_GNUC_FALLTHROUGH;
  case GW_LEG_ENTER:
    place_at_edge (pose, leg->to, leg->in, part - 1);
    break;
  case GW_LEG_GLIDE:
    place (pose, leg->from, leg->to, ease (part));
    break;
  case GW_LEG_FLIGHT:
    place (pose, leg->from, leg->to, ease (part));
    pose->y -= 0.6 * sin (part * G_PI);
    pose->flying = TRUE;
    scale (pose, 0.55 + 0.45 * part * part);
    break;
  case GW_LEG_GATHER:
    place (pose, leg->from, leg->to, part * part);
    break;
  case GW_LEG_BOUNCE:
    place (pose, leg->from, leg->to, 0.4 * sin (part * G_PI));
    break;
  case GW_LEG_SWIRL:
    place (pose, leg->from, leg->to, ease (part));
    swirl (pose, level, part);
    break;
  case GW_LEG_SHIFT: {
    GwShift so_far = leg->shift;
    so_far.distance *= ease (part);
    gw_shift_pose (&so_far, leg->from, pose, poses);
    break;
  }
  }
}

static void
land (GwPose *pose, const GwLeg *leg, double time)
{
  place (pose, leg->to, leg->to, 0);
  double part = share (time, leg->end, leg->end + GW_LANDING_SECONDS);
  if (!gw_leg_is_fall (leg) || part >= 1)
    return;
  double squash = 0.14 * sin (part * G_PI), sideways = across[leg->in] != 0 ? -squash : squash;
  pose->width *= 1 + sideways;
  pose->height *= 1 - sideways;
  pose->x += across[leg->in] * squash / 2;
  pose->y += down[leg->in] * squash / 2;
}

/* Returns FALSE while it is out of sight. */
static gboolean
fade (GwPose *pose, const GwTrack *track, double time)
{
  const GwFade *entrance = &track->entrance, *exit = &track->exit;
  if ((entrance->kind != GW_FADE_NONE && entrance->kind != GW_FADE_PRIME && time < entrance->start)
      || (exit->kind != GW_FADE_NONE && time >= exit->end))
    return FALSE;

  double come = share (time, entrance->start, entrance->end);
  if (entrance->kind == GW_FADE_POP && come < 1)
    scale (pose, come + 0.7 * sin (come * G_PI));
  if (entrance->kind == GW_FADE_SWELL && come < 1)
    scale (pose, 1 + 0.22 / MAX (track->columns, track->rows) * sin (come * G_PI));
  if (entrance->kind == GW_FADE_PRIME)
    scale (pose, 1 + 0.35 * come);

  double gone = exit->kind != GW_FADE_NONE ? share (time, exit->start, exit->end) : 0;
  scale (pose, 1 - gone * gone + 0.3 * sin (gone * G_PI));
  pose->opacity = 1 - gone * gone * gone;
  return TRUE;
}

void
gw_track_pose (const GwTrack *track, const GwLevel *level, double time, GArray *poses)
{
  GwPose pose = gw_pose_at_rest (track->thing, track->layer, track->cell);
  pose.part = track->part;
  if (!fade (&pose, track, time))
    return;

  for (guint i = 0; track->legs != NULL && i < track->legs->len; i++) {
    const GwLeg *leg = &g_array_index (track->legs, GwLeg, i);
    if (time < leg->start && leg->kind == GW_LEG_ENTER)
      return;
    if (time < leg->start)
      break;
    if (time < leg->end) {
      follow (&pose, leg, level, share (time, leg->start, leg->end), poses);
      break;
    }
    if (leg->kind != GW_LEG_BOUNCE)
      land (&pose, leg, i + 1 == track->legs->len ? time : G_MAXDOUBLE);
  }

  double shaken = share (time, track->entrance.start, track->entrance.end);
  if (track->entrance.kind == GW_FADE_SHAKE && shaken < 1)
    pose.x += 0.09 * (1 - shaken) * sin (shaken * 5 * G_PI);

  /* The cells of a large thing grow and shrink about its middle. */
  pose.x += (pose.width - 1) * (gw_cell_column (track->part) - (track->columns - 1) / 2.0);
  pose.y += (pose.height - 1) * (gw_cell_row (track->part) - (track->rows - 1) / 2.0);
  g_array_append_val (poses, pose);
}
