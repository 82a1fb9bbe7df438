/* The effects that work on things. */
#include "support/slow-model/private.h"

static unsigned
colors_of_level (const Model *model)
{
  unsigned colors = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    colors |= (unsigned) (model->level->drops.weight[color] > 0) << color;
  return colors;
}

static unsigned
first_of (unsigned colors)
{
  return colors & -colors;
}

/* What `recolor` gives every thing alike. */
static unsigned
given_colors (const Firing *firing, GwNewColor color)
{
  return color == GW_TO_OWN       ? firing->thing.colors
         : color == GW_TO_TRIGGER ? firing->trigger.colors
         : color == GW_TO_ALL     ? colors_of_level (firing->model)
         : color < GW_TO_OWN      ? 1U << color
                                  : 0;
}

static unsigned
colors_of (Thing thing)
{
  return thing.type == THING_OBSTACLE ? thing.colors : thing.color == MODEL_NONE ? 0 : 1U << thing.color;
}

static bool
can_recolor (const Firing *firing, GwNewColor color, Thing thing, int cell)
{
  bool its_own = color == GW_TO_NEXT || color == GW_TO_RANDOM;
  if (!its_own && given_colors (firing, color) == 0)
    return false;
  if (thing.type == THING_OBSTACLE)
    return model_row (firing->model, thing)->parameters & GW_TAKES_COLORS;
  return thing.type == THING_PIECE && !model_blocks (firing->model, cell, GW_BLOCKS_MATCHING) && color != GW_TO_ALL
         && (its_own || colors_of (thing) != first_of (given_colors (firing, color)));
}

static unsigned
new_colors (const Firing *firing, GwNewColor color, Thing thing)
{
  if (color == GW_TO_RANDOM)
    return 1U << model_pick_color (firing->model, MODEL_RULE_STREAM);
  if (color != GW_TO_NEXT)
    return given_colors (firing, color);
  unsigned all = colors_of_level (firing->model), later = all & ~(2 * first_of (colors_of (thing)) - 1);
  return first_of (later ? later : all);
}

/* The layer that the filters name, or GW_LAYER_TERRAIN. */
static GwLayer
named_layer (const GwRuleArea *area)
{
  if (*area->of || area->stage)
    return GW_LAYER_PIECES;
  switch (area->with) {
  case GW_WITH_UNDER:
    return GW_LAYER_UNDER;
  case GW_WITH_COVER:
    return GW_LAYER_OVER;
  case GW_WITH_MARK:
    return GW_LAYER_MARKS;
  case GW_WITH_ANYTHING:
  case GW_WITH_CLEARED:
  case GW_WITH_EXIT:
    return GW_LAYER_TERRAIN;
  default:
    return GW_LAYER_PIECES;
  }
}

static bool
is_meant (const Firing *firing, const GwRuleArea *area, GwLayer layer, int cell)
{
  const Model *model = firing->model;
  Thing thing = *model_at (model, layer, cell);
  int of = gw_catalog_find_name (model->catalog, model_area_of (firing, area));
  if (of != GW_NO_KIND && model->catalog->kinds[of].sort == GW_SORT_OBSTACLE)
    return model_is_kind (thing, of);
  if (named_layer (area) != GW_LAYER_TERRAIN)
    return layer == named_layer (area);
  if (area->extent == GW_IN_ITSELF && area->with == GW_WITH_ANYTHING && firing->place.layer >= GW_LAYER_EDGES)
    return model_is_there (firing) && layer == firing->place.layer && cell == firing->place.cell;
  return area->extent == GW_IN_ITSELF || area->extent >= GW_IN_GROUP ? model_is_kind (thing, firing->thing.kind)
                                                                     : layer == GW_LAYER_PIECES;
}

static int
find_candidates (const Firing *firing, const GwEffect *effect, Place places[MODEL_PLACES])
{
  const Model *model = firing->model;
  bool area[MODEL_CELLS];
  int count = 0;
  model_find_area (firing, &effect->area, GW_LAYER_PIECES, area);
  gw_thing_layers_foreach (layer) {
    bool corners[MODEL_CELLS] = { false };
    if (layer >= GW_LAYER_EDGES && effect->area.extent >= GW_IN_GROUP)
      model_find_area (firing, &effect->area, layer, area);
    for (int cell = 0; cell < MODEL_CELLS; cell++) {
      const Thing *thing = model_at (model, layer, cell);
      if (area[cell] && thing->type != THING_EMPTY && !model_sleeps (model, layer, cell)
          && is_meant (firing, &effect->area, layer, cell))
        corners[cell - thing->from_corner] = effect->deed == GW_DO_RECOLOR
                                                 ? can_recolor (firing, effect->color, *thing, cell)
                                                 : effect->deed == GW_DO_REMOVE || thing->type == THING_OBSTACLE;
    }
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      if (corners[cell])
        places[count++] = (Place){ layer, cell };
  }
  return count;
}

static int
changed (const GwEffect *effect, int value)
{
  return effect->to != GW_UNSET ? effect->to : value + effect->by;
}

static int
going_round (int value, int count)
{
  return (value % count + count) % count;
}

static void
change_part (const Firing *firing, const GwEffect *effect, Thing *part)
{
  const GwObstacle *row = model_row (firing->model, *part);
  if (effect->deed == GW_DO_HITS)
    part->hits = CLAMP (changed (effect, part->hits), 0, row->most_hits);
  if (effect->deed == GW_DO_COUNT)
    part->count = CLAMP (changed (effect, part->count), 0, 999);
  if (effect->deed == GW_DO_STAGE)
    part->stage = going_round (changed (effect, part->stage + 1) - 1, MAX (row->n_stages, 1));
  /* Down, left, up and right follow each other to the right. */
  if (effect->deed == GW_DO_TURN && part->faces)
    part->faces = 1 + going_round (part->faces - 1 + effect->by, 4);
  if (effect->deed == GW_DO_CROSS_OFF)
    part->colors &= ~firing->trigger.colors;
  if (effect->deed == GW_DO_CROSS_OFF && (firing->trigger.by_blast || firing->trigger.colors == 0))
    part->colors &= ~first_of (part->colors);
}

static void
change (Firing *firing, const GwEffect *effect, Place place)
{
  static const char *const new_color_words[] = { "own", "trigger", "next", "random", "all" };
  Model *model = firing->model;
  Thing thing = *model_at (model, place.layer, place.cell);
  unsigned colors = effect->deed == GW_DO_RECOLOR ? new_colors (firing, effect->color, thing) : 0;
  if (effect->deed == GW_DO_RECOLOR)
    coverage_note_kind ("recolor", effect->color < GW_TO_OWN ? "named" : new_color_words[effect->color - GW_TO_OWN]);
  if (effect->deed == GW_DO_REMOVE && place.layer == GW_LAYER_PIECES)
    model->cells[place.cell].mark = NO_THING;

  for (int n = 0; n < model_size (model, thing); n++) {
    int cell = model_part (model, thing, place.cell, n);
    Thing *part = model_at (model, place.layer, cell);
    if (effect->deed == GW_DO_REMOVE)
      model_set (model, place.layer, cell, NO_THING);
    else if (effect->deed == GW_DO_RECOLOR && part->type == THING_PIECE)
      part->color = __builtin_ctz (colors);
    else if (effect->deed == GW_DO_RECOLOR)
      part->colors = colors;
    else
      change_part (firing, effect, part);
  }

  if (effect->deed == GW_DO_BREAK || (effect->deed == GW_DO_HITS && !model_has_hits_left (model, place)))
    model_break (model, place, firing->trigger);
}

void
model_change_things (Firing *firing, const GwEffect *effect)
{
  Place places[MODEL_PLACES];
  int count = model_choose (firing, effect, effect->pick, places, find_candidates (firing, effect, places));
  for (int n = 0; n < count; n++)
    change (firing, effect, places[n]);
}
