/* Step 4 of a beat, and what a hit or the end of a turn does to an obstacle. */
#include "model/words.h"
#include "support/slow-model/private.h"

enum {
  ALL_COLORS = 0xff,
  NO_COLOR = 1 << GW_N_COLORS
};

/* What reaches a layer of a cell. Matches are told by their colors. */
typedef struct {
  unsigned matches, matches_beside, blasts;
} Causes;

/* All of this is judged as the beat began. */
typedef struct {
  Beat *beat;
  Causes causes[MODEL_CELLS];
  unsigned blasts_below[MODEL_CELLS]; /* those that no cover or mark there blocks */
  bool open[GW_LAYER_GRAVITY][MODEL_CELLS];
} Strike;

unsigned
model_blasts_below (const Beat *beat, int cell)
{
  unsigned blasts = beat->blasts[cell];
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS && blasts; kind++)
    if (model_blocks (beat->model, cell, GW_BLOCKS_SPECIAL << kind))
      blasts &= ~(GW_BY_SPECIAL << kind);
  return blasts;
}

static unsigned
match_at (const Beat *beat, int cell)
{
  int color = model_visible_color (beat->model, cell);
  return !beat->matched[cell] ? 0 : color == MODEL_NONE ? NO_COLOR : 1U << color;
}

static void
judge (Strike *strike, int cell)
{
  const Beat *beat = strike->beat;
  Model *model = beat->model;
  const Cell *here = &model->cells[cell];
  Causes *causes = &strike->causes[cell];
  *causes = (Causes){ match_at (beat, cell), beat->beside[cell] ? NO_COLOR : 0, beat->blasts[cell] };
  for (int way = 0; way < 4; way++) {
    int other = model_step (model, cell, way, 1);
    if (other != MODEL_NONE && beat->matched[other] && model_are_neighbors (model, cell, other))
      causes->matches_beside |= match_at (beat, other);
  }
  strike->blasts_below[cell] = model_blasts_below (beat, cell);
  model->history[cell].causes |= (causes->matches ? GW_BY_MATCH : 0) | (causes->matches_beside ? GW_BY_BESIDE : 0)
                                 | (strike->blasts_below[cell] ? GW_BY_BLAST : 0);

  bool shielded = model_blocks (model, cell, GW_BLOCKS_CLEARING);
  bool goes_down = (causes->matches || strike->blasts_below[cell]) && !shielded && here->thing.type != THING_OBSTACLE;
  strike->open[GW_LAYER_OVER][cell] = strike->open[GW_LAYER_EDGES][cell] = true;
  strike->open[GW_LAYER_EDGES_BELOW][cell] = true;
  strike->open[GW_LAYER_MARKS][cell] = !(model_blocked_by (model, &here->over) & GW_BLOCKS_CLEARING);
  strike->open[GW_LAYER_PIECES][cell] = !shielded;
  strike->open[GW_LAYER_UNDER][cell] = goes_down;
  strike->open[GW_LAYER_BURIED][cell] = goes_down && here->under.type == THING_EMPTY;
}

static Causes
join (Causes one, Causes other)
{
  return (Causes){ one.matches | other.matches, one.matches_beside | other.matches_beside, one.blasts | other.blasts };
}

static Causes
causes_in (const Strike *strike, GwLayer layer, int cell)
{
  Causes causes = strike->open[layer][cell] ? strike->causes[cell] : (Causes){ 0 };
  if (layer >= GW_LAYER_EDGES)
    return join (causes, strike->causes[cell + (layer == GW_LAYER_EDGES ? 1 : 16)]);
  if (layer != GW_LAYER_OVER && layer != GW_LAYER_MARKS)
    causes.blasts &= strike->blasts_below[cell];
  return causes;
}

static bool
has_any (Causes causes)
{
  return causes.matches || causes.matches_beside || causes.blasts;
}

/* Leaves those that hit the thing. */
static Causes
weigh (const Model *model, Thing thing, Causes causes)
{
  const GwObstacle *row = model_row (model, thing);
  GwStage stage = row->n_stages > 0 ? row->stages[model_stage (model, thing)] : (GwStage){ 0 };
  unsigned hit_by = stage.has_hit_by ? stage.hit_by : row->hit_by;
  unsigned colors = thing.colors ? thing.colors : stage.hit_colors ? stage.hit_colors : row->hit_colors;
  if (colors == 0)
    colors = ALL_COLORS | NO_COLOR;
  return (Causes){ hit_by & GW_BY_MATCH ? causes.matches & colors : 0,
                   hit_by & GW_BY_BESIDE ? causes.matches_beside & colors : 0,
                   hit_by & GW_BY_BLAST ? causes.blasts : causes.blasts & hit_by };
}

void
model_collect (Model *model, int target, int amount)
{
  if (!model->in_opening)
    model->collected[target] += amount;
}

void
model_collect_piece (Model *model, Thing thing)
{
  if (thing.type == THING_PIECE && thing.color != MODEL_NONE)
    model_collect (model, thing.color, 1);
  if (thing.special != GW_PLAIN && !thing.still_does)
    model_collect (model, GW_TARGET_SPECIAL + model_special_kind (thing), 1);
}

void
model_break (Model *model, Place place, Trigger trigger)
{
  Thing thing = *model_at (model, place.layer, place.cell);
  int next = gw_catalog_find_name (model->catalog, model_row (model, thing)->becomes);
  if (place.layer == GW_LAYER_MARKS && model->cells[place.cell].thing.type != THING_PIECE)
    next = GW_NO_KIND;
  if (next != GW_NO_KIND)
    coverage_note ("obstacle becomes another");

  model_collect (model, GW_TARGET_OBSTACLE + thing.kind, 1);
  for (int n = 0; n < model_size (model, thing); n++) {
    int part = model_part (model, thing, place.cell, n);
    model->history[part].broken |= G_GUINT64_CONSTANT (1) << thing.kind;
    model_set (model, place.layer, part,
               next == GW_NO_KIND ? NO_THING : model_new_thing (model, next, model->catalog->kinds[next].most_hits));
  }
  thing.hits = 0;
  model_note (model, GW_ON_BROKEN, place, thing, trigger);
}

bool
model_has_hits_left (const Model *model, Place place)
{
  Thing thing = *model_at (model, place.layer, place.cell);
  for (int n = 0; n < model_size (model, thing); n++)
    if (model_at (model, place.layer, model_part (model, thing, place.cell, n))->hits > 0)
      return true;
  return false;
}

/* `only` is the one cell that loses a hit, or MODEL_NONE. Returns whether the thing broke. */
static bool
hit (Beat *beat, Place place, int only, Causes causes)
{
  Model *model = beat->model;
  const Thing *thing = model_at (model, place.layer, place.cell);
  const GwObstacle *row = model_row (model, *thing);
  coverage_note_kind ("hit in", gw_home_words[row->layer]);
  coverage_note (row->permanent                   ? "permanent is hit"
                 : only != MODEL_NONE             ? "one cell is hit"
                 : model_size (model, *thing) > 1 ? "large is hit"
                 : row->hit_colors                ? "hit by its color"
                                                  : "hit");
  beat->hits++;
  model->last_hit[thing->kind] = model->moves;
  if (*row->yields) {
    coverage_note ("hit yields");
    model_collect (model, gw_target_find (model->catalog, row->yields), 1);
  }

  for (int n = 0; n < model_size (model, *thing); n++) {
    int cell = model_part (model, *thing, place.cell, n);
    Thing *part = model_at (model, place.layer, cell);
    part->hit_in = model->moves_counted_off + 1;
    if (only != MODEL_NONE && cell != only)
      continue;
    part->hits = row->countdown ? 0 : part->hits - !row->permanent;
    model->history[cell].hit |= G_GUINT64_CONSTANT (1) << thing->kind;
    model->history[cell].hit_without_blast |= (guint64) (causes.matches || causes.matches_beside) << thing->kind;
  }

  Trigger trigger = { (causes.matches | causes.matches_beside) & ALL_COLORS, causes.blasts != 0 };
  model_note (model, GW_ON_HIT, place, *thing, trigger);
  if (model_has_hits_left (model, place))
    return false;
  model_break (model, place, trigger);
  return true;
}

static void
take_turn (Strike *strike, Place place)
{
  Model *model = strike->beat->model;
  Thing thing = *model_at (model, place.layer, place.cell);
  bool by_cell = model_row (model, thing)->hits_by_cell && model_size (model, thing) > 1;
  Causes all = { 0 };
  for (int n = 0; n < model_size (model, thing); n++) {
    int cell = model_part (model, thing, place.cell, n);
    Causes causes = weigh (model, *model_at (model, place.layer, cell), causes_in (strike, place.layer, cell));
    all = join (all, causes);
    if (by_cell && has_any (causes) && model_at (model, place.layer, cell)->hits > 0
        && hit (strike->beat, place, cell, causes))
      break;
  }
  if (!by_cell && has_any (all))
    hit (strike->beat, place, MODEL_NONE, all);
}

static void
strike_layer (Strike *strike, GwLayer layer)
{
  Model *model = strike->beat->model;
  bool has_had_turn[MODEL_CELLS] = { false };
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    const Thing *thing = model_at (model, layer, cell);
    if (thing->type != THING_OBSTACLE || has_had_turn[cell] || !strike->open[layer][cell]
        || (layer < GW_LAYER_EDGES && !has_any (strike->causes[cell])))
      continue;
    int corner = cell - thing->from_corner;
    for (int n = 0; n < model_size (model, *thing); n++)
      has_had_turn[model_part (model, *thing, corner, n)] = true;
    take_turn (strike, (Place){ layer, corner });
  }
}

static void
note_cleared (Model *model, int kind, const unsigned colors[MODEL_CELLS])
{
  GwLayer layer = model->catalog->kinds[kind].layer;
  bool noted[MODEL_CELLS] = { false };
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    int corner = cell - model_at (model, layer, cell)->from_corner;
    Thing thing = *model_at (model, layer, corner);
    if (!colors[cell] || !model_is_kind (thing, kind) || noted[corner])
      continue;
    unsigned found = 0;
    for (int n = 0; n < model_size (model, thing); n++)
      found |= colors[model_part (model, thing, corner, n)];
    noted[corner] = true;
    model_note (model, GW_ON_CLEARED, (Place){ layer, corner }, thing, (Trigger){ found & ALL_COLORS });
  }
}

static bool
is_cleared (const Strike *strike, int cell)
{
  const Beat *beat = strike->beat;
  Thing thing = beat->model->cells[cell].thing;
  if (thing.still_does)
    return true;
  if (!strike->open[GW_LAYER_UNDER][cell] || (thing.type != THING_PIECE && thing.type != THING_COLORLESS))
    return false;
  if (thing.special == GW_PLAIN || beat->fired[cell] || beat->matched[cell])
    return true;
  coverage_note ("special withstands a blast");
  return false;
}

void
model_strike (Beat *beat)
{
  static const GwLayer order[] = { GW_LAYER_OVER,   GW_LAYER_MARKS, GW_LAYER_PIECES,     GW_LAYER_UNDER,
                                   GW_LAYER_BURIED, GW_LAYER_EDGES, GW_LAYER_EDGES_BELOW };
  Model *model = beat->model;
  Strike strike = { beat };
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_is_floor (model, cell))
      judge (&strike, cell);

  unsigned colors[MODEL_CELLS] = { 0 };
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    Thing thing = model->cells[cell].thing;
    model->just_cleared[cell] = is_cleared (&strike, cell);
    if (!model->just_cleared[cell])
      continue;
    colors[cell] = thing.type == THING_PIECE ? 1U << thing.color : NO_COLOR;
    beat->cleared++;
    model_collect_piece (model, thing);
    model_note_played (model, thing);
    model_put (model, cell, NO_THING);
  }
  for (int kind = 0; kind < model->catalog->n_kinds; kind++)
    if (model->catalog->kinds[kind].n_rules > 0)
      note_cleared (model, kind, colors);

  for (gsize n = 0; n < G_N_ELEMENTS (order); n++)
    strike_layer (&strike, order[n]);
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model->just_cleared[cell] && model->cells[cell].mark.type != THING_EMPTY) {
      coverage_note ("mark breaks with its piece");
      model_break (model, (Place){ GW_LAYER_MARKS, cell }, (Trigger){ colors[cell] & ALL_COLORS });
    }
}

bool
model_count_down (Model *model)
{
  bool ran_out = false;
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    gw_thing_layers_foreach (layer) {
      Thing *thing = model_at (model, layer, cell);
      if (thing->type == THING_OBSTACLE && model_row (model, *thing)->countdown
          && model->moves % model_row (model, *thing)->every == 0 && !model_sleeps (model, layer, cell))
        ran_out |= --thing->hits == 0;
    }
  if (ran_out)
    coverage_note ("countdown runs out");
  return ran_out;
}
