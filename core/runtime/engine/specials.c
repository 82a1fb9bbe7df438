#include "engine/specials.h"

#include "engine/areas.h"
#include "engine/homing.h"

enum {
  LONG_SCRIPT = 1 << 16
};

/* One special, or two together, as it fires. */
typedef struct {
  int cell;          /* the middle of its areas */
  GwBrief thing;     /* the first of a combination */
  GwBrief partner;   /* the second, or what it was swapped with, or nothing */
  int other;         /* the other cell of a combination, or `cell` */
  GwDirection way;   /* that it was swapped */
  bool later;        /* it is lit */
  bool secondhand;   /* another special has made it fire */
  bool flights_wait; /* for gw_specials_fire */
} Firing;

void
gw_blast_begin (const GwGame *game, GwBlast *blast)
{
  blast->through = blast->cells;
  for (int i = 0; i < GW_N_BUILT_IN_KINDS; i++)
    blast->by[i] = blast->sheltered[i] = blast->stops[i] = GW_NO_CELLS;
  gw_kinds_foreach (kind, game->plan->unusual) {
    const GwObstacle *row = &game->plan->catalog.kinds[kind];
    unsigned sources = gw_kind_blocks (row) / GW_BLOCKS_SPECIAL;
    gw_home_layers_foreach (layer, row->layer) {
      GwCells cells = sources ? gw_game_kind_in (game, layer, kind) : GW_NO_CELLS,
              far = gw_layer_far_side (layer, cells);
      for (int i = 0; i < GW_N_BUILT_IN_KINDS && (layer == GW_LAYER_OVER || layer == GW_LAYER_MARKS); i++)
        blast->sheltered[i] |= sources >> i & 1 ? cells : GW_NO_CELLS;
      if (!(sources >> GW_KIND_LINE & 1))
        continue;
      if (layer != GW_LAYER_EDGES_BELOW) {
        blast->stops[GW_RIGHT] |= cells;
        blast->stops[GW_LEFT] |= layer == GW_LAYER_EDGES ? far : cells;
      }
      if (layer != GW_LAYER_EDGES) {
        blast->stops[GW_DOWN] |= cells;
        blast->stops[GW_UP] |= layer == GW_LAYER_EDGES_BELOW ? far : cells;
      }
    }
  }
}

GW_INLINE void
add_blast (const GwSalvo *salvo, GwSpecialKind source, GwCells cells)
{
  GwBlast *blast = salvo->blast;
  blast->cells |= cells;
  if (GW_UNLIKELY (salvo->game->plan->sources_matter)) {
    blast->by[source] |= cells;
    blast->through |= cells & ~blast->sheltered[source];
  }
}

/* Blasts the cell of something that fires, with no source. */
GW_INLINE void
use_up (const GwSalvo *salvo, int cell)
{
  salvo->blast->cells |= gw_cells_of (cell);
  if (GW_UNLIKELY (salvo->game->plan->sources_matter))
    salvo->blast->through |= gw_cells_of (cell);
}

/* The part of a row's or column's area that its lines get to before something stops them. */
static __attribute__ ((noinline)) void
stop_lines (const GwBlast *blast, const GwCells *origin, bool across, GwCells *cells)
{
  GwCells starts = GW_NO_CELLS;
  gw_cells_foreach (cell, *origin)
    starts |= *cells & (across ? gw_cells_column (gw_cell_column (cell)) : gw_cells_row (gw_cell_row (cell)));
  *cells = GW_NO_CELLS;
  for (GwDirection way = across ? GW_LEFT : GW_DOWN; way < GW_N_DIRECTIONS; way += 2)
    for (GwCells front = starts; gw_cells_any (front); front = gw_cells_step (front & ~blast->stops[way], way))
      *cells |= front;
}

static GwColor
color_of (const GwSalvo *salvo, const Firing *firing, const GwBlastEffect *effect)
{
  GwGame *game = salvo->game;
  if (gw_thing_is_piece (firing->thing) || gw_thing_is_piece (firing->partner))
    return gw_thing_color (gw_thing_is_piece (firing->thing) ? firing->thing : firing->partner);
  return effect->random_color ? (GwColor) gw_odds_pick (&game->plan->colors, gw_game_draw (game, GW_STREAM_LUCKY))
                              : gw_scan_commonest_color (salvo->scan);
}

static __attribute__ ((noinline)) void
pick_cells (const GwSalvo *salvo, const Firing *firing, const GwBlastEffect *effect, GwCells *cells)
{
  GwCells left = *cells;
  for (int i = 0; i < effect->pick; i++) {
    bool backward = firing->way == GW_LEFT || firing->way == GW_UP;
    gw_script_note (salvo->script, GW_NOTE_CHOICE, 0);
    left &= ~gw_cells_of (effect->area.extent == GW_IN_AHEAD
                              ? gw_cells_nth (left, backward ? gw_cells_count (left) - 1 : 0)
                              : gw_game_choose_cell (salvo->game, GW_STREAM_LUCKY, left));
  }
  *cells &= ~left;
}

GW_INLINE bool
is_line (const GwBlastEffect *effect)
{
  return effect->area.extent == GW_IN_ROW || effect->area.extent == GW_IN_COLUMN;
}

GW_INLINE GwCells
find_area (const GwSalvo *salvo, const Firing *firing, const GwPlannedBlast *planned, GwCells allowed)
{
  const GwGame *game = salvo->game;
  const GwBlastEffect *effect = planned->effect;
  GwSpecial own = gw_thing_special (firing->thing);
  bool combined = firing->other != firing->cell;
  bool turned = (combined && own > GW_COLUMN_LINE ? gw_thing_special (firing->partner) : own) == GW_COLUMN_LINE;
  GwCells origin = gw_cells_of (firing->cell) | (effect->from_both ? gw_cells_of (firing->other) : GW_NO_CELLS);
  GwCells cells
      = gw_blast_extent (planned, origin, firing->way, turned, game->census.joined_right, game->census.joined_below);

  if (GW_UNLIKELY (game->plan->sources_matter) && is_line (effect))
    stop_lines (salvo->blast, &origin, (effect->area.extent == GW_IN_ROW) != turned, &cells);
  cells &= allowed;
  if (effect->area.with != GW_WITH_ANYTHING)
    cells &= gw_blast_filter (effect, salvo->scan,
                              effect->area.with == GW_WITH_ITS_COLOR ? color_of (salvo, firing, effect) : GW_RED);
  if (GW_UNLIKELY (effect->pick) && gw_cells_count (cells) > effect->pick)
    pick_cells (salvo, firing, effect, &cells);
  return cells;
}

static void
hit (const GwSalvo *salvo, const Firing *firing, const GwPlannedBlast *planned)
{
  const GwGame *game = salvo->game;
  GwCells cells = find_area (salvo, firing, planned, game->plan->flow.floor);
  GwSpecialKind kind = gw_special_kind (gw_thing_special (firing->thing));
  /* A view knows the shapes of the classic ones. In a long script, blasts that overlap would fill the memory. */
  if (GW_UNLIKELY (salvo->script) && !game->plan->specials.classic)
    gw_cells_foreach (cell, salvo->script->length < LONG_SCRIPT ? cells : cells & ~salvo->blast->cells)
      gw_script_record (salvo->script, GW_EVENT_BLAST, firing->cell, cell, firing->thing);
  add_blast (salvo, is_line (planned->effect) ? GW_KIND_LINE : kind < GW_N_BUILT_IN_KINDS ? kind : GW_KIND_BOMB, cells);
  if (GW_UNLIKELY (planned->effect->hits_beside))
    salvo->blast->beside |= gw_game_neighbors (game, cells);
}

static void perform (const GwSalvo *salvo, const Firing *firing, const GwAction *action);

GW_INLINE void
light (const GwSalvo *salvo, int cell, GwBrief thing, GwBrief flags)
{
  GwEarned *lit = &salvo->blast->lit;
  if (!gw_cells_has (&lit->cells, cell))
    lit->things[cell] = gw_colorless (gw_thing_special (thing)) | GW_FLAG_LIT | flags;
  lit->cells |= gw_cells_of (cell);
}

GW_INLINE void
fire_alone (const GwSalvo *salvo, const Firing *firing)
{
  const GwPlan *plan = salvo->game->plan;
  const GwAction *action = &plan->specials.alone[gw_special_kind (gw_thing_special (firing->thing))];
  GwSpecial special = gw_thing_special (firing->thing);
  /* Nearly all that ever fire are these. */
  if (plan->specials.classic && special <= GW_BOMB && !plan->sources_matter) {
    salvo->blast->cells |= special == GW_BOMB       ? gw_cells_grow (gw_cells_of (firing->cell))
                           : special == GW_ROW_LINE ? gw_cells_row (gw_cell_row (firing->cell))
                                                    : gw_cells_column (gw_cell_column (firing->cell));
    return;
  }
  perform (salvo, firing, action);
  if (GW_UNLIKELY (action->has_later))
    light (salvo, firing->cell, firing->thing, 0);
  if (GW_UNLIKELY (action->flies) && firing->flights_wait)
    salvo->blast->to_fly |= gw_cells_of (firing->cell);
}

GW_INLINE GwSpecialKind
kind_given (const Firing *firing, const GwPlannedBlast *planned)
{
  return planned->what == GW_WHAT_PARTNER ? gw_special_kind (gw_thing_special (firing->partner))
                                          : (GwSpecialKind) planned->what;
}

static void
fire_pieces (const GwSalvo *salvo, const Firing *firing, const GwPlannedBlast *planned)
{
  const GwGame *game = salvo->game;
  GwCells plain = salvo->scan->pieces & ~salvo->scan->specials & ~game->census.shielded;
  GwCells cells = find_area (salvo, firing, planned, plain & ~salvo->blast->fired);
  salvo->blast->fired |= cells;
  gw_cells_foreach (cell, cells) {
    GwSpecial special = gw_special_of_kind (kind_given (firing, planned), cell);
    GwColor color = gw_thing_color (game->board.things[cell]);
    use_up (salvo, cell);
    gw_script_record (salvo->script, GW_EVENT_FIRE, cell, cell, gw_new_special (&game->plan->specials, special, color));
    fire_alone (salvo, &(Firing){ cell, gw_new_special (&game->plan->specials, special, color),
                                  gw_piece (color, GW_PLAIN), cell, .secondhand = true });
  }
}

static void
fly (const GwSalvo *salvo, const Firing *firing, const GwPlannedBlast *planned)
{
  for (int flight = 0; flight < planned->effect->flights; flight++) {
    GwCells taken = *salvo->matched | salvo->blast->cells;
    GwBrief shown = firing->other != firing->cell ? firing->partner : firing->thing;
    int cell = gw_homing_fly (salvo->game, firing->cell, shown, &taken, salvo->script);
    if (cell == GW_NO_CELL)
      return;
    add_blast (salvo, GW_KIND_HOMING, gw_cells_of (cell));
    if (planned->what == GW_NO_SPECIAL || firing->secondhand)
      continue;
    GwBrief carried
        = planned->what == GW_WHAT_PARTNER ? firing->partner : gw_colorless (gw_special_of_kind (planned->what, cell));
    fire_alone (salvo, &(Firing){ cell, carried, GW_NOTHING, cell, .secondhand = true });
  }
}

static void
perform (const GwSalvo *salvo, const Firing *firing, const GwAction *action)
{
  for (const GwPlannedBlast *planned = action->blasts; planned < action->blasts + action->count; planned++) {
    GwBlastDeed deed = planned->effect->deed;
    if (planned->effect->later != firing->later)
      continue;
    if (deed == GW_BLAST_HIT)
      hit (salvo, firing, planned);
    else if (deed == GW_BLAST_FIRE && !firing->secondhand)
      fire_pieces (salvo, firing, planned);
    else if (deed == GW_BLAST_FLY && !firing->flights_wait)
      fly (salvo, firing, planned);
  }
}

/* Returns a bit for each objective that it counts for. */
static unsigned
count_combination (GwGame *game, int one, int other)
{
  const GwLevel *level = game->plan->level;
  unsigned counted = 0;
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type == GW_COMBINE && gw_pair_is_wanted (&game->plan->specials, i, one, other)) {
      game->delivered[i]++;
      counted |= 1U << i;
    }
  return counted;
}

/* Returns false if the specials in the two cells do not combine. Of two of a kind, `first` counts as the first. */
static bool
combine (const GwSalvo *salvo, int first, int second, int center, GwDirection way)
{
  GwGame *game = salvo->game;
  const GwBrief *things = game->board.things;
  int one = gw_game_special_kind (game, first), other = gw_game_special_kind (game, second);
  GwPairEntry pairing = game->plan->specials.pairs[one][other];
  if (pairing.action == 0)
    return false;

  const GwAction *action = &game->plan->specials.combinations[pairing.action - 1];
  int lead = pairing.reversed ? second : first, partner = first + second - lead;
  unsigned counted = count_combination (game, one, other);
  game->combination = pairing.action - 1;
  use_up (salvo, first);
  use_up (salvo, second);
  salvo->blast->fired |= gw_cells_of (lead) | (action->fires_partner ? GW_NO_CELLS : gw_cells_of (partner));
  salvo->blast->set_off |= gw_cells_of (partner);

  if (action->fires_partner || action->flies) {
    int from = action->fires_partner ? lead : center;
    gw_script_record (salvo->script, GW_EVENT_FIRE, from, from, things[lead]);
  } else {
    gw_script_record (salvo->script, GW_EVENT_FIRE, second, center, things[second]);
    gw_script_record (salvo->script, GW_EVENT_FIRE, first, center, things[first]);
  }
  if (GW_UNLIKELY (salvo->script))
    gw_script_last (salvo->script)->delivers = counted;
  gw_script_note (salvo->script, GW_NOTE_COMBINATION, one * GW_N_SPECIAL_KINDS + other);
  perform (salvo, &(Firing){ center, things[lead], things[partner], center == first ? second : first, way }, action);
  if (action->has_later) {
    light (salvo, lead, things[lead], GW_FLAG_COMBINED);
    if (!action->fires_partner)
      light (salvo, partner, things[partner], GW_FLAG_COMBINED);
  }
  return true;
}

static void
fire_if_swapped (const GwSalvo *salvo, int cell, int from)
{
  const GwBrief *things = salvo->game->board.things;
  if (!gw_is_fired_by_swap (salvo->game->plan, things[cell], things[from]))
    return;
  use_up (salvo, cell);
  salvo->blast->fired |= gw_cells_of (cell);
  gw_script_record (salvo->script, GW_EVENT_FIRE, cell, cell, things[cell]);
  fire_alone (salvo,
              &(Firing){ cell, things[cell], things[from], cell, gw_way_between (from, cell), .flights_wait = true });
}

void
gw_specials_swap (const GwSalvo *salvo, GwMove move)
{
  const GwBrief *things = salvo->game->board.things;
  if (things[move.from] & things[move.to] & GW_FLAG_SPECIAL
      && combine (salvo, move.to, move.from, move.to, gw_way_between (move.from, move.to)))
    return;
  fire_if_swapped (salvo, move.to, move.from);
  fire_if_swapped (salvo, move.from, move.to);
}

void
gw_specials_tap (const GwSalvo *salvo, const GwCells *cells, int center)
{
  int first = gw_highest_special (salvo->game, *cells, center);
  int second = gw_highest_special (salvo->game, *cells & ~gw_cells_of (first), center);
  gw_cells_foreach (cell, *cells)
    use_up (salvo, cell);
  salvo->blast->set_off |= *cells;
  if (second != GW_NO_CELL)
    combine (salvo, first, second, center, GW_DOWN);
}

void
gw_specials_finish_lit (const GwSalvo *salvo, const GwCells *cells)
{
  const GwGame *game = salvo->game;
  salvo->blast->fired |= *cells;
  gw_cells_foreach (cell, *cells)
    use_up (salvo, cell);
  gw_cells_foreach (cell, *cells) {
    GwBrief thing = game->board.things[cell];
    gw_script_record (salvo->script, GW_EVENT_FIRE, cell, cell, thing);
    perform (salvo, &(Firing){ cell, thing, GW_NOTHING, cell, .later = true },
             thing & GW_FLAG_COMBINED ? &game->plan->specials.combinations[game->combination]
                                      : &game->plan->specials.alone[gw_game_special_kind (game, cell)]);
  }
}

static void
start_flights (const GwSalvo *salvo, int cell)
{
  const GwAction *action = &salvo->game->plan->specials.alone[gw_game_special_kind (salvo->game, cell)];
  for (const GwPlannedBlast *planned = action->blasts; planned < action->blasts + action->count; planned++)
    if (planned->effect->deed == GW_BLAST_FLY && !planned->effect->later)
      fly (salvo, &(Firing){ cell, salvo->game->board.things[cell], GW_NOTHING, cell }, planned);
}

void
gw_specials_fire (const GwSalvo *salvo)
{
  const GwGame *game = salvo->game;
  const GwSpecialPlan *plan = &game->plan->specials;
  GwBlast *blast = salvo->blast;
  GwCells specials = salvo->scan->specials & ~game->census.shielded, matched = *salvo->matched, fragile = specials;
  if (GW_UNLIKELY (!plan->classic)) {
    matched = gw_game_specials_of (game, matched & specials, plan->fired_by[GW_FIRED_BY_MATCH]);
    fragile = gw_game_specials_of (game, specials, plan->fired_by[GW_FIRED_BY_BLAST]);
  }

  for (;;) {
    GwCells due = (matched | (gw_blast_through (game, blast) & fragile) | blast->set_off) & specials & ~blast->fired;
    if (!gw_cells_any (due | blast->to_fly))
      break;
    blast->fired |= due;
    gw_cells_foreach (cell, due) {
      gw_script_record (salvo->script, GW_EVENT_FIRE, cell, cell, game->board.things[cell]);
      fire_alone (salvo, &(Firing){ cell, game->board.things[cell], GW_NOTHING, cell, .flights_wait = true });
    }

    /* One at a time and last of all, so that none flies to a cell that is hit anyway. */
    if (!gw_cells_any (due)) {
      int cell = gw_cells_first (blast->to_fly);
      blast->to_fly &= ~gw_cells_of (cell);
      start_flights (salvo, cell);
    }
  }
  blast->spared = specials & ~fragile & ~blast->fired & ~*salvo->matched;
}
