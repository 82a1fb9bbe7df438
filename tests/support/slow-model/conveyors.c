#include "support/slow-model/private.h"

bool
model_is_kept_by_conveyor (const Model *model, int cell)
{
  for (int n = 0; n < model->level->n_conveyors; n++) {
    const GwConveyor *conveyor = &model->level->conveyors[n];
    if (!conveyor->falls && memchr (conveyor->path.cells, cell, conveyor->path.length) != NULL)
      return true;
  }
  return false;
}

static void
advance_layer (Model *model, const GwPath *path, GwLayer layer)
{
  Thing last = *model_at (model, layer, path->cells[path->length - 1]);
  for (int n = path->length - 1; n >= 0; n--)
    model_set (model, layer, path->cells[n], n > 0 ? *model_at (model, layer, path->cells[n - 1]) : last);
}

static void
advance (Model *model, const GwPath *path)
{
  bool covers_go = false;
  for (int n = 0; n < path->length; n++) {
    const Cell *here = &model->cells[path->cells[n]];
    if (model_size (model, here->thing) > 1 || model_size (model, here->over) > 1) {
      coverage_note ("conveyor stands still");
      return;
    }
    covers_go |= (model_blocked_by (model, &here->over) & GW_BLOCKS_FALLING) != 0;
  }
  coverage_note (covers_go ? "conveyor carries covers" : "conveyor advances");
  advance_layer (model, path, GW_LAYER_PIECES);
  advance_layer (model, path, GW_LAYER_MARKS);
  if (covers_go)
    advance_layer (model, path, GW_LAYER_OVER);
}

void
model_advance_conveyors (Model *model)
{
  for (int n = 0; n < model->level->n_conveyors; n++)
    advance (model, &model->level->conveyors[n].path);
}
