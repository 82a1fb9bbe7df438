/* The obstacles of an extended plan in the grids of an appraisal. */
#include "engine/things.h"
#include "foresight/wishes.h"
#include "foresight/worth.h"

enum {
  MOST_FOR_A_CELL = 1500
};

typedef struct {
  GwAppraisal *appraisal;
  const GwGame *game;
  int kind;
  GwLayer layer;
  GwCells sheltered; /* from hits, by what lies above */
  int wanted, hit;
} Appraiser;

GW_INLINE GwLanes
capped (GwLanes worth)
{
  GwLanes above = worth > MOST_FOR_A_CELL, below = worth < -MOST_FOR_A_CELL;
  return (worth & ~(above | below)) | (above & MOST_FOR_A_CELL) | (below & -MOST_FOR_A_CELL);
}

/* The layers below must have been appraised: what lies on something wanted is wanted too. */
GW_INLINE void
add_cells (const Appraiser *appraiser, GwCells cells, unsigned causes)
{
  GwAppraisal *appraisal = appraiser->appraisal;
  GwCells exposed = cells & ~appraiser->sheltered;
  const int16_t wanted = appraiser->wanted, per_remoteness = wanted / 12, hit = appraiser->hit;
  const int16_t by_match = -!!(causes & GW_BY_MATCH), by_beside = -!!(causes & GW_BY_BESIDE),
                by_blast = -!!(causes & GW_BY_ANY_BLAST);
  const int16_t blocks = -(appraiser->layer != GW_LAYER_MARKS
                           || gw_kind_blocks (&appraiser->game->plan->catalog.kinds[appraiser->kind]));
  for (int cell = 0, end = appraiser->game->plan->level->height * GW_SIDE; cell < end; cell += GW_LANES) {
    int index = gw_grid_index (cell);
    GwLanes below = GW_LANES_AT (appraisal->wanted, index),
            own = wanted + GW_LANES_AT (appraisal->remoteness, cell) * per_remoteness;
    GwLanes worth = gw_lanes_in (&exposed, cell) & (own + hit + (below >> 1 & blocks));
    GW_LANES_AT (appraisal->wanted, index) = capped (below + (gw_lanes_in (&cells, cell) & own));
    GW_LANES_AT (appraisal->match, index) = capped (GW_LANES_AT (appraisal->match, index) + (worth & by_match));
    GW_LANES_AT (appraisal->beside, index) = capped (GW_LANES_AT (appraisal->beside, index) + (worth & by_beside));
    GW_LANES_AT (appraisal->blast, cell) = capped (GW_LANES_AT (appraisal->blast, cell) + (worth & by_blast));
    if (appraiser->layer == GW_LAYER_MARKS)
      GW_LANES_AT (appraisal->carried, cell) += worth;
  }
}

/* For a thing that only matches of some colors hit. */
static void
add_tint (const Appraiser *appraiser, int cell, GwWeakness weakness)
{
  GwAppraisal *appraisal = appraiser->appraisal;
  GwCells here = gw_cells_of (cell);
  GwCells cells = (weakness.causes & GW_BY_MATCH ? here : GW_NO_CELLS)
                  | (weakness.causes & GW_BY_BESIDE ? gw_game_neighbors (appraiser->game, here) : GW_NO_CELLS);
  int worth = appraiser->wanted + appraiser->hit + appraisal->wanted[gw_grid_index (cell)] / 2;
  for (unsigned colors = weakness.colors; colors; colors &= colors - 1) {
    int16_t *grid = appraisal->tints[__builtin_ctz (colors)];
    if (!(appraisal->tinted & colors & -colors))
      memset (grid + GW_GRID_ORIGIN, 0, sizeof *grid * GW_GRID_STRIDE * appraiser->game->plan->level->height);
    appraisal->tinted |= colors & -colors;
    gw_cells_foreach (near, cells)
      grid[gw_grid_index (near)] += worth < MOST_FOR_A_CELL ? worth : MOST_FOR_A_CELL;
  }
}

/* For the kinds whose things differ in what hits them, or in how urgent that is. */
static void
add_singly (const Appraiser *appraiser, const GwCells *cells, unsigned always)
{
  const GwObstacle *row = &appraiser->game->plan->catalog.kinds[appraiser->kind];
  GwAppraisal *appraisal = appraiser->appraisal;
  GwCells by_causes[8] = { 0 };
  gw_cells_foreach (cell, *cells) {
    GwThing thing = gw_game_at (appraiser->game, appraiser->layer, cell);
    GwWeakness weakness = gw_thing_weakness (row, thing);
    bool open = !gw_cells_has (&appraiser->sheltered, cell);
    if (weakness.colors && open)
      add_tint (appraiser, cell, weakness);
    unsigned causes = always | (weakness.causes & GW_BY_ANY_BLAST ? GW_BY_BLAST : 0)
                      | (weakness.colors ? 0 : weakness.causes & (GW_BY_MATCH | GW_BY_BESIDE));
    if (gw_thing_hits (thing) > 0)
      gw_cells_add (&by_causes[causes], cell);
    if (row->countdown && open) {
      int urgency = GW_WORTH_LAST_TICK / (gw_thing_hits (thing) * row->every + 1);
      (causes & GW_BY_BESIDE ? appraisal->beside : appraisal->match)[gw_grid_index (cell)] += urgency;
      appraisal->blast[cell] += urgency;
      appraisal->carried[cell] += appraiser->layer == GW_LAYER_MARKS ? urgency : 0;
    }
  }
  for (unsigned causes = 0; causes < 8; causes++)
    if (gw_cells_any (by_causes[causes]))
      add_cells (appraiser, by_causes[causes] | gw_layer_far_side (appraiser->layer, by_causes[causes]), causes);
}

/* One that fills the grid so that a match's sum tells both whether it starts a flood, and how far that goes. */
static void
add_flood (GwAppraisal *appraisal, const GwGame *game)
{
  GwCells near = gw_cells_grow (appraisal->flood_from) & appraisal->flood_into;
  for (int cell = 0, end = game->plan->level->height * GW_SIDE; cell < end; cell += GW_LANES) {
    int index = gw_grid_index (cell);
    GwLanes into = gw_lanes_in (&appraisal->flood_into, cell),
            worth = into & (GW_LANES_AT (appraisal->remoteness, cell) + 4);
    GW_LANES_AT (appraisal->flood, index) = (gw_lanes_in (&appraisal->flood_from, cell) & 1) + worth * GW_FLOOD_UNIT;
    GW_LANES_AT (appraisal->blast, cell) += worth * (GW_WORTH_FLOODED_CELL / 2);
    GW_LANES_AT (appraisal->wanted, index) += (gw_lanes_in (&near, cell) & worth) * (GW_WORTH_FLOODED_CELL / 2);
  }
}

void
gw_appraise_extended (GwAppraisal *appraisal, const GwGame *game, const GwWishes *wishes)
{
  const GwPlan *plan = game->plan;
  GwCells standing = gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_OBSTACLE), shielded = game->census.shielded;
  if (plan->layers >> GW_LAYER_MARKS & 1)
    memset (appraisal->carried, 0, sizeof *appraisal->carried * GW_SIDE * plan->level->height);
  gw_cells_foreach (cell, game->census.hidden)
    appraisal->colors[gw_grid_index (cell)] = 0;
  if (appraisal->flooding)
    add_flood (appraisal, game);

  for (int i = 0; i < appraisal->n_kinds; i++) {
    int kind = appraisal->kinds[i];
    const GwObstacle *row = &plan->catalog.kinds[kind];
    Appraiser appraiser = {
      appraisal, game, kind, row->layer, GW_NO_CELLS, wishes->wanted[kind], row->countdown ? 0 : wishes->hit[kind]
    };
    if (game->census.obstacles[kind] == 0 || appraisal->flooding >> kind & 1)
      continue;
    appraiser.sheltered = row->layer == GW_LAYER_PIECES   ? shielded
                          : row->layer == GW_LAYER_MARKS  ? game->census.covered & shielded
                          : row->layer == GW_LAYER_UNDER  ? shielded | standing
                          : row->layer == GW_LAYER_BURIED ? shielded | standing | game->census.underlaid
                                                          : GW_NO_CELLS;
    unsigned always
        = row->layer == GW_LAYER_MARKS || plan->listeners[GW_ON_CLEARED] >> kind & 1 ? GW_BY_MATCH | GW_BY_BLAST : 0;
    gw_home_layers_foreach (layer, row->layer) {
      GwCells cells = gw_game_kind_in (game, layer, kind);
      appraiser.layer = layer;
      if (appraisal->varied >> kind & 1)
        add_singly (&appraiser, &cells, always);
      else
        add_cells (&appraiser, cells | gw_layer_far_side (layer, cells), always | gw_kind_causes (row));
    }
  }
}
