/* One idea for a level: a board, figures on it and objectives, with a dial from light to heavy. */
#pragma once

#include "design/brief.h"
#include "design/motif.h"

/* An obstacle whose hits or count follow the dial. */
typedef struct {
  GwLayer layer;
  int cell;
  int most_hits; /* 0: its hits stay */
  double pace;   /* how fast it follows */
  double lift;   /* in hits: a figure is thicker at its heart, or at its rim */
} GwDialedThing;

typedef struct {
  GwLevel *level;
  const GwCatalog *catalog;
  GwMechanics with; /* the brief's, or those that were chosen for it */
  GArray *things;   /* of GwDialedThing */
  GwRange counts[GW_MAX_OBJECTIVES];

  /* While it is drawn. */
  GRand *rand;
  GwBoardSymmetry symmetry;
  GwMotif motif; /* the last one, which the next figure may share */
} GwSketch;

/* NULL if a few tries found no calm place for all of the brief. */
GwSketch *gw_sketch_new (const GwDraftBrief *brief, const GwSettings *settings, GRand *rand);
void gw_sketch_free (GwSketch *sketch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSketch, gw_sketch_free)

/* Turns the dial, from 0 to 1. The result grows whenever the level changes. */
gint64 gw_sketch_turn (GwSketch *sketch, double heft);

/* Draws one kind; in sketch-placing.c. `rivals` is the number of figures that share the room. */
gboolean gw_sketch_place (GwSketch *sketch, int kind, int rivals);
gboolean gw_sketch_place_items (GwSketch *sketch, GwThing item);

/* In sketch-objectives.c. `dropping` has a bit for each kind that keeps coming. The ranges suit the budget's length. */
gboolean gw_sketch_choose_objectives (GwSketch *sketch, const GwDraftBrief *brief, guint64 dropping, int most);
void gw_sketch_range_counts (GwSketch *sketch);
