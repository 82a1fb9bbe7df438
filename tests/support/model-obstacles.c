/* What a hit, and the end of a turn, do to an obstacle. */
#include "model/words.h"
#include "support/model-private.h"

static unsigned
causes_for (const Beat *beat, int cell, const GwObstacle *row)
{
  bool matched[MODEL_CELLS];
  for (int other = 0; other < MODEL_CELLS; other++)
    matched[other] = beat->matched[other] && (row->hit_colors == 0 || row->hit_colors >> beat->colors[other] & 1);
  return row->hit_by
         & ((matched[cell] ? GW_BY_MATCH : 0) | (beat->blasted[cell] ? GW_BY_BLAST : 0)
            | (model_neighbors_any (beat->model, cell, matched) ? GW_BY_BESIDE : 0));
}

/* The top left cell of the block that was drawn on a cell. Blocks are taken in reading order. */
static int
find_corner (const Model *model, int cell)
{
  const GwThing *drawn = model->level->layers[GW_LAYER_PIECES];
  int corner_of[MODEL_CELLS + 17];
  memset (corner_of, MODEL_NONE, sizeof corner_of);
  for (int corner = 0; corner <= cell; corner++)
    for (int n = 0; n < 4 && drawn[corner] == drawn[cell] && (n > 0 || corner_of[corner] == MODEL_NONE); n++)
      corner_of[corner + n % 2 + n / 2 * 16] = corner;
  return corner_of[cell];
}

static void
wear (Beat *beat, int cell, Thing *obstacle, unsigned causes)
{
  Model *model = beat->model;
  const GwObstacle *row = &model->catalog->kinds[obstacle->kind];
  History *history = &model->history[cell];
  history->hit |= G_GUINT64_CONSTANT (1) << obstacle->kind;
  history->hit_without_blast |= (guint64) (causes != GW_BY_BLAST) << obstacle->kind;
  obstacle->hits = row->countdown ? 0 : obstacle->hits - !row->permanent;
  if (obstacle->hits > 0)
    return;

  int next = gw_catalog_find_name (model->catalog, row->becomes);
  history->emptied |= row->layer == GW_LAYER_PIECES && next == GW_NO_KIND;
  *obstacle = NO_THING;
  if (next != GW_NO_KIND) {
    coverage_note ("obstacle becomes another");
    history->obstacles |= G_GUINT64_CONSTANT (1) << next;
    *obstacle = (Thing){ THING_OBSTACLE, .kind = next, .hits = model->catalog->kinds[next].most_hits };
  }
}

void
model_hit (Beat *beat, int cell, Thing *obstacle)
{
  Model *model = beat->model;
  int kind = obstacle->kind;
  const GwObstacle *row = &model->catalog->kinds[kind];
  unsigned causes = causes_for (beat, cell, row);
  if (causes == 0)
    return;

  coverage_note_kind ("hit in", gw_layer_words[row->layer]);
  coverage_note (row->permanent    ? "permanent is hit"
                 : row->large      ? "large is hit"
                 : row->hit_colors ? "hit by its color"
                                   : "hit");
  beat->hits++;
  model->last_hit[kind] = model->moves;
  model->collected[GW_TARGET_OBSTACLE + kind] += !row->permanent && (row->countdown || obstacle->hits == 1);
  if (*row->yields) {
    coverage_note ("hit yields");
    model->collected[GW_TARGET_OBSTACLE + gw_catalog_find_name (model->catalog, row->yields)]++;
  }

  if (!row->large)
    wear (beat, cell, obstacle, causes);
  for (int n = 0; n < 4 && row->large; n++) {
    int part = find_corner (model, cell) + n % 2 + n / 2 * 16;
    beat->spared[part] = true;
    wear (beat, part, &model->cells[part].thing, causes);
  }
}

bool
model_count_down (Model *model)
{
  bool ran_out = false;
  for (Cell *cell = model->cells; cell < model->cells + MODEL_CELLS; cell++) {
    Thing *things[] = { &cell->thing, &cell->under, &cell->over };
    for (gsize n = 0; n < G_N_ELEMENTS (things); n++) {
      const GwObstacle *row = &model->catalog->kinds[things[n]->kind];
      if (things[n]->type == THING_OBSTACLE && row->countdown && model->moves % row->every == 0)
        ran_out |= --things[n]->hits == 0;
    }
  }
  if (ran_out)
    coverage_note ("countdown runs out");
  return ran_out;
}
