/* What one thing on the board does during one step of a move, and how it looks at any moment of that. Times are seconds
 * since the step began, and places are in cells. */
#pragma once

#include <glib.h>

#include "model/level.h"

typedef enum {
  GW_LEG_FALL,   /* straight to a cell that touches this one */
  GW_LEG_PORTAL, /* out of `from` along `out`, and at the same time into `to` along `in` */
  GW_LEG_ENTER,  /* into `to` along `in`, from out of sight */
  GW_LEG_GLIDE,
  GW_LEG_BOUNCE, /* toward `to`, and back */
  GW_LEG_SWIRL,  /* by way of the board's middle */
  GW_LEG_SHIFT,  /* with its stretch */
  GW_LEG_JUMP,   /* as through a portal, from the end of a conveyor to its start */
  GW_LEG_FLIGHT, /* in an arc, above all else */
  GW_LEG_GATHER, /* into a special that is being made, or a combination */
} GwLegKind;

/* A row or column of cells whose things go round: what leaves at one end comes in at the other. */
typedef struct {
  int first, step, length;
  double distance; /* either way */
} GwShift;

typedef struct {
  GwLegKind kind;
  int from, to;
  GwDirection out, in;
  double start, end;
  GwShift shift;
} GwLeg;

typedef enum {
  GW_FADE_NONE,
  GW_FADE_POP,   /* grows from nothing, or swells and shrinks to it */
  GW_FADE_SHAKE, /* of an entrance: it is there at once, and trembles */
  GW_FADE_SWELL, /* the same, and it swells for a moment */
  GW_FADE_PRIME, /* it has been there all along, and swells until it fires */
} GwFadeKind;

typedef struct {
  GwFadeKind kind;
  double start, end;
} GwFade;

/* A large thing has a track for each of its cells. */
typedef struct {
  GwThing thing;
  GwLayer layer;
  int cell;     /* where it starts */
  GArray *legs; /* of GwLeg, in order; or NULL */
  GwFade entrance, exit;
  int columns, rows; /* of the whole thing */
  int part;          /* see gw_find_parts */
} GwTrack;

/* One picture of a thing. x and y are those of its top left corner at full size. */
typedef struct {
  GwThing thing;
  GwLayer layer;
  double x, y;
  double width, height; /* about its middle */
  double opacity;
  int clip; /* the only cell that it shows in, or GW_NO_CELL */
  int part;
  gboolean flying;
} GwPose;

/* How long a thing is squashed after a fall. */
#define GW_LANDING_SECONDS 0.05

/* Whether its things go along when a piece is moved. */
static inline gboolean
gw_layer_is_carried (GwLayer layer)
{
  return layer == GW_LAYER_PIECES || layer == GW_LAYER_MARKS;
}

static inline gboolean
gw_leg_is_fall (const GwLeg *leg)
{
  return leg->kind <= GW_LEG_ENTER;
}

/* For each cell of a layer, its number less that of the top left cell of its thing; so 0 unless that is large. */
void gw_find_parts (const GwCatalog *catalog, const GwThing *things, guint8 parts[GW_N_CELLS]);

void gw_track_add_leg (GwTrack *track, GwLeg leg);
const GwLeg *gw_track_last_leg (const GwTrack *track); /* NULL if there is no track or no leg */
void gw_track_scale_times (GwTrack *track, double factor);
void gw_track_clear (gpointer track);

/* Appends no pose while the thing is not on the board, and two while it is in a portal. */
void gw_track_pose (const GwTrack *track, const GwLevel *level, double time, GArray *poses);

GwPose gw_pose_at_rest (GwThing thing, GwLayer layer, int cell);

gboolean gw_shift_holds (const GwShift *shift, int cell);

/* Places the pose of the thing that started in `cell`. While that is going round, its other half is appended. */
void gw_shift_pose (const GwShift *shift, int cell, GwPose *pose, GArray *poses);
