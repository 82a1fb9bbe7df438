/* What each effect of a rule does. */
#include "engine/homing.h"
#include "engine/reaction.h"

typedef struct {
  GwReaction *reaction;
  GwGame *game;
  GwSubject *subject;
  const GwEffect *effect;
  const GwPlannedClause *clause;
} Act;

static void
set (const Act *act, GwEventType type, GwLayer layer, int cell, GwThing thing)
{
  gw_game_set (act->game, (GwEvent){ type, layer, cell, gw_cells_first (act->subject->cells) }, thing,
               act->reaction->script);
}

/* Leaves so many of the cells; with 0, all. `below` has the lower edges, which come after the others. */
static void
pick_places (const Act *act, GwCells *cells, GwCells *below, int count)
{
  int candidates = gw_cells_count (*cells) + gw_cells_count (*below);
  bool takes_all = count == 0 || candidates <= count;
  act->game->extras.steps += takes_all ? candidates : count;
  if (takes_all)
    return;
  GwCells left[] = { *cells, *below }, needed = GW_NO_CELLS;
  if (act->effect->by_need)
    gw_find_needed (act->game, &needed);
  for (; count > 0; count--) {
    GwCells among = gw_cells_any ((left[0] | left[1]) & needed) ? needed : ~GW_NO_CELLS;
    int earlier = gw_cells_count (left[0] & among);
    gw_script_note (act->reaction->script, GW_NOTE_CHOICE, 0);
    int chosen
        = (int) gw_random_below (gw_game_draw (act->game, GW_STREAM_RULES), earlier + gw_cells_count (left[1] & among));
    int side = chosen >= earlier;
    left[side] &= ~gw_cells_of (gw_cells_nth (left[side] & among, chosen - side * earlier));
  }
  *cells &= ~left[0];
  *below &= ~left[1];
}

static void
pick (const Act *act, GwCells *cells, int count)
{
  GwCells none = GW_NO_CELLS;
  pick_places (act, cells, &none, count);
}

static void
hit (const Act *act)
{
  GwCells cells;
  gw_area_find (act->reaction, act->subject, act->clause, GW_N_LAYERS, &cells);
  pick (act, &cells, act->effect->pick);
  act->game->extras.to_hit[act->effect->cause] |= cells;
  act->game->hits_pending |= gw_cells_any (cells);
  if (GW_UNLIKELY (act->reaction->script))
    gw_cells_foreach (cell, cells)
      gw_script_append (act->reaction->script,
                        (GwEvent){ GW_EVENT_AIM, act->subject->layer, gw_cells_first (act->subject->cells), cell,
                                   act->subject->thing });
}

/* The cells that can take a new thing of a layer. In `pieces` it replaces a plain piece. */
GW_INLINE GwCells
room_in (const GwGame *game, GwLayer layer)
{
  GwCells room = game->plan->flow.floor & ~gw_game_asleep (game, layer);
  if (layer == GW_LAYER_PIECES)
    return room
           & (gw_game_plain_pieces (game)
              | gw_scan_equal (game->board.things, game->plan->level->height, UINT16_MAX, GW_NOTHING));
  if (layer == GW_LAYER_MARKS)
    room &= gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_PIECE);
  return room & ~gw_game_flagged (game, layer, GW_FLAG_OBSTACLE);
}

static GwColor
draw_color (GwGame *game)
{
  return gw_odds_pick (&game->plan->colors, gw_game_draw (game, GW_STREAM_RULES));
}

static GwThing
special_to_put (const Act *act, int cell)
{
  GwSpecial special = gw_special_of_kind (act->clause->what - GW_TARGET_SPECIAL, cell);
  GwBrief there = act->game->board.things[cell];
  unsigned colors = act->subject->impact.colors;
  if (!(act->game->plan->specials.colored >> gw_special_kind (special) & 1))
    return gw_colorless (special);
  return gw_piece (gw_thing_is_piece (there) ? gw_thing_color (there)
                   : colors                  ? (GwColor) __builtin_ctz (colors)
                   : !act->game->begun       ? GW_ANY_COLOR
                                             : draw_color (act->game),
                   special);
}

static void
put (const Act *act)
{
  const GwCatalog *catalog = &act->game->plan->catalog;
  int what = act->clause->what;
  GwLayer layer = gw_target_layer (catalog, what);
  GwCells cells;
  gw_area_find (act->reaction, act->subject, act->clause, GW_N_LAYERS, &cells);
  cells &= room_in (act->game, layer);
  pick (act, &cells, act->effect->pick);
  gw_cells_foreach (cell, cells)
    set (act, GW_EVENT_PUT, layer, cell,
         what < GW_TARGET_SPECIAL    ? gw_piece (what, GW_PLAIN)
         : what < GW_TARGET_OBSTACLE ? special_to_put (act, cell)
                                     : gw_effect_thing (catalog, act->effect, what - GW_TARGET_OBSTACLE));
}

/* A piece that something moves onto is collected, and a special does not fire. */
static void
crush (const Act *act, int cell)
{
  GwGame *game = act->game;
  GwThing piece = gw_game_at (game, GW_LAYER_PIECES, cell);
  GwCells here = gw_cells_of (cell);
  if (piece == GW_NOTHING)
    return;
  if (game->begun) {
    game->cleared++;
    if (gw_thing_is_piece (piece))
      game->collected[gw_thing_color (piece)]++;
    if (gw_thing_special (piece) != GW_PLAIN && !(piece & GW_FLAG_LIT))
      game->collected[GW_TARGET_SPECIAL + gw_special_kind (gw_thing_special (piece))]++;
  }
  gw_script_record (act->reaction->script, GW_EVENT_CLEAR, cell, cell, piece);
  gw_game_set (game, (GwEvent){ GW_EVENT_CLEAR, GW_LAYER_PIECES, cell }, GW_NOTHING, NULL);
  if (gw_game_at (game, GW_LAYER_MARKS, cell) != GW_NOTHING)
    gw_reaction_break (act->reaction, GW_LAYER_MARKS, &here, (GwImpact){ (uint8_t) (1 << gw_thing_color (piece)) });
}

/* The cells onto which the subject may move. */
GW_INLINE GwCells
room_to_move (const Act *act, bool trades)
{
  const GwGame *game = act->game;
  const GwCensus *census = &game->census;
  if (act->subject->layer != GW_LAYER_PIECES)
    return room_in (game, act->subject->layer);
  GwCells others = gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_OBSTACLE)
                   | gw_game_flagged (game, GW_LAYER_PIECES, GW_FLAG_ITEM);
  return ~(census->covered | census->hidden | (trades ? census->blocked : census->shielded | others));
}

static void
move (const Act *act)
{
  GwGame *game = act->game;
  GwSubject *subject = act->subject;
  int from = gw_cells_first (subject->cells);
  GwThing thing = gw_game_at (game, subject->layer, from);
  if (!gw_thing_is_obstacle (thing) || gw_thing_kind (thing) != subject->kind)
    return;
  GwCells block = gw_game_block_at (game, subject->layer, from), corners;
  GwCells held = subject->layer == GW_LAYER_PIECES ? game->census.covered : GW_NO_CELLS;
  if (gw_cells_first (block) != from || gw_cells_any (block & (held | gw_game_asleep (game, subject->layer))))
    return;

  bool trades = act->effect->trades && subject->layer == GW_LAYER_PIECES && gw_cells_count (block) == 1;
  gw_area_find (act->reaction, subject, act->clause, GW_N_LAYERS, &corners);
  corners = (corners & room_to_move (act, trades)) | block;
  for (int i = 1; i < gw_thing_width (&game->plan->catalog, thing); i++)
    corners &= gw_cells_left (corners);
  for (int i = 1; i < gw_thing_height (&game->plan->catalog, thing); i++)
    corners &= gw_cells_up (corners);
  corners &= ~gw_cells_of (from);
  pick (act, &corners, 1);
  int to = gw_cells_first (corners);
  if (to == GW_NO_CELL)
    return;

  GwCells landing = gw_thing_block (&game->plan->catalog, thing, to);
  gw_cells_foreach (cell, subject->layer == GW_LAYER_PIECES && !trades ? landing & ~block : GW_NO_CELLS)
    crush (act, cell);
  if (trades)
    gw_game_rotate (game, (const uint8_t[]){ from, to }, 2, 1, false, act->reaction->script);
  else
    gw_game_carry (game, subject->layer, &block, to - from, act->reaction->script);
  subject->cells = landing;
  for (GwHappening *it = act->reaction->happenings; it < act->reaction->happenings + act->reaction->n_happenings; it++)
    if (it->corner == from && it->layer == subject->layer && gw_thing_kind (it->thing) == subject->kind
        && it->trigger != GW_ON_BROKEN)
      it->corner = to;
}

/* A bit for each color that `recolor` gives, unless that depends on what is recolored. */
static unsigned
given_colors (const Act *act)
{
  GwNewColor color = act->effect->color;
  return color < GW_TO_OWN        ? 1U << color
         : color == GW_TO_OWN     ? (unsigned) gw_thing_own (act->subject->thing, GW_OWN_COLORS)
         : color == GW_TO_TRIGGER ? act->subject->impact.colors
                                  : gw_odds_colors (&act->game->plan->colors);
}

static GwThing
recolored (const Act *act, GwThing thing)
{
  bool piece = gw_thing_is_piece (thing);
  unsigned colors = given_colors (act),
           old = piece ? 1U << gw_thing_color (thing) : (unsigned) gw_thing_own (thing, GW_OWN_COLORS);
  unsigned later = colors & ~(2 * (old & -old) - 1);
  if (act->effect->color == GW_TO_RANDOM)
    colors = 1U << draw_color (act->game);
  else if (act->effect->color == GW_TO_NEXT)
    colors = 1U << __builtin_ctz (later ? later : colors);
  return piece ? gw_thing_with_color (thing, __builtin_ctz (colors))
               : gw_thing_with_own (thing, GW_OWN_COLORS, (int) colors);
}

static int
changed (const GwEffect *effect, int value, int most)
{
  value = effect->to != GW_UNSET ? effect->to : value + effect->by;
  return value < 0 ? 0 : value > most ? most : value;
}

static int
round_about (int value, int count)
{
  return (value % count + count) % count;
}

/* An obstacle's cell after one of the effects that change its own values. */
static GwThing
altered (const Act *act, GwThing thing)
{
  const GwEffect *effect = act->effect;
  const GwObstacle *kind = &act->game->plan->catalog.kinds[gw_thing_kind (thing)];
  GwImpact impact = act->subject->impact;
  int facing = gw_thing_own (thing, GW_OWN_DIRECTION), left = gw_thing_own (thing, GW_OWN_COLORS) & ~impact.colors;
  if (effect->deed == GW_DO_HITS)
    return gw_thing_with_hits (thing, changed (effect, gw_thing_hits (thing), kind->most_hits));
  if (effect->deed == GW_DO_COUNT)
    return gw_thing_with_own (thing, GW_OWN_COUNT,
                              changed (effect, gw_thing_own (thing, GW_OWN_COUNT), GW_MAX_OWN_COUNT));
  if (effect->deed == GW_DO_STAGE && kind->n_stages > 0)
    return gw_thing_with_own (
        thing, GW_OWN_STAGE,
        round_about (effect->to != GW_UNSET ? effect->to - 1 : gw_thing_own (thing, GW_OWN_STAGE) + effect->by,
                     kind->n_stages));
  if (effect->deed == GW_DO_TURN && facing)
    return gw_thing_with_own (thing, GW_OWN_DIRECTION, 1 + round_about (facing - 1 + effect->by, GW_N_DIRECTIONS));
  if (effect->deed == GW_DO_CROSS_OFF)
    return gw_thing_with_own (thing, GW_OWN_COLORS, impact.blasted || !impact.colors ? left & (left - 1) : left);
  return thing;
}

static void
change_thing (const Act *act, GwLayer layer, int corner)
{
  GwGame *game = act->game;
  GwDeed deed = act->effect->deed;
  GwCells block = gw_game_block_at (game, layer, corner);
  GwThing first = gw_game_at (game, layer, corner);
  GwThing painted = deed == GW_DO_RECOLOR ? recolored (act, first) : first;

  bool breaks = deed == GW_DO_BREAK || deed == GW_DO_HITS;
  gw_cells_foreach (cell, deed == GW_DO_HITS ? block : GW_NO_CELLS)
    breaks &= gw_thing_hits (altered (act, gw_game_at (game, layer, cell))) == 0;
  if (breaks) {
    gw_reaction_break (act->reaction, layer, &block, act->subject->impact);
    return;
  }

  if (deed == GW_DO_REMOVE && layer == GW_LAYER_PIECES && gw_game_at (game, GW_LAYER_MARKS, corner) != GW_NOTHING)
    set (act, GW_EVENT_CHANGE, GW_LAYER_MARKS, corner, GW_NOTHING);
  gw_cells_foreach (cell, block) {
    GwThing old = gw_game_at (game, layer, cell);
    GwThing now = deed == GW_DO_REMOVE    ? GW_NOTHING
                  : deed != GW_DO_RECOLOR ? altered (act, old)
                  : gw_thing_is_piece (first)
                      ? painted
                      : gw_thing_with_own (old, GW_OWN_COLORS, gw_thing_own (painted, GW_OWN_COLORS));
    if (now != old)
      set (act, GW_EVENT_CHANGE, layer, cell, now);
  }
}

GW_INLINE GwCells
recolorable (const Act *act, GwLayer layer)
{
  const GwGame *game = act->game;
  GwCells cells = GW_NO_CELLS, already = GW_NO_CELLS;
  unsigned colors = given_colors (act);
  if (layer == GW_LAYER_PIECES && act->effect->color != GW_TO_ALL && colors) {
    if (act->effect->color < GW_TO_NEXT)
      gw_game_find (game, __builtin_ctz (colors), &already);
    cells = gw_game_flagged (game, layer, GW_FLAG_PIECE) & ~game->census.hidden & ~already;
  }
  gw_kinds_foreach (kind, colors ? game->plan->obstacles : 0)
    if (game->plan->catalog.kinds[kind].parameters & GW_TAKES_COLORS)
      cells |= gw_game_kind_in (game, layer, kind);
  return cells;
}

/* The top left cell of each thing of a layer that the effect can work on. */
GW_INLINE GwCells
things_in_reach (const Act *act, GwLayer layer)
{
  const GwGame *game = act->game;
  const GwPlannedClause *clause = act->clause;
  GwCells cells;
  if (clause->on_itself)
    cells = layer == act->subject->layer ? act->subject->cells : GW_NO_CELLS;
  else
    gw_area_find (act->reaction, act->subject, clause, layer, &cells);

  cells &= ~gw_game_asleep (game, layer);
  if (clause->kind != GW_NO_KIND)
    cells &= gw_game_kind_in (game, layer, clause->kind);
  if (act->effect->deed == GW_DO_RECOLOR)
    cells &= recolorable (act, layer);
  else if (act->effect->deed == GW_DO_REMOVE && clause->kind == GW_NO_KIND)
    cells &= ~gw_scan_equal (gw_game_briefs (game, layer), game->plan->level->height, (GwBrief) ~GW_FLAG_HELD,
                             GW_NOTHING);
  else if (clause->kind == GW_NO_KIND)
    cells &= gw_game_flagged (game, layer, GW_FLAG_OBSTACLE);

  for (GwCells left = game->plan->large ? cells : GW_NO_CELLS; gw_cells_any (left);) {
    GwCells block = gw_game_block_at (game, layer, gw_cells_first (left));
    cells = (cells & ~block) | gw_cells_of (gw_cells_first (block));
    left &= ~block;
  }
  return cells;
}

static void
change_things (const Act *act)
{
  GwLayer home = act->clause->layer;
  GwCells corners[2] = { things_in_reach (act, home),
                         home == GW_LAYER_EDGES ? things_in_reach (act, GW_LAYER_EDGES_BELOW) : GW_NO_CELLS };
  pick_places (act, &corners[0], &corners[1], act->effect->pick);
  gw_home_layers_foreach (layer, home)
    gw_cells_foreach (corner, corners[layer - home])
      change_thing (act, layer, corner);
}

static void
collect (const Act *act)
{
  int what = act->clause->what, cell = gw_cells_first (act->subject->cells);
  act->game->collected[what] += act->effect->amount;
  if (act->reaction->script)
    gw_script_append (act->reaction->script,
                      (GwEvent){ GW_EVENT_COLLECT, GW_LAYER_PIECES, cell, cell,
                                 gw_target_thing (&act->game->plan->catalog, what), .id = act->effect->amount });
}

void
gw_effect_act (GwReaction *reaction, GwSubject *subject, const GwEffect *effect, const GwPlannedClause *clause)
{
  GwGame *game = reaction->game;
  Act act = { reaction, game, subject, effect, clause };
  int bonus = game->bonus + effect->by;
  switch (effect->deed) {
  case GW_DO_HIT:
    hit (&act);
    break;
  case GW_DO_PUT:
    put (&act);
    break;
  case GW_DO_MOVE:
    move (&act);
    break;
  case GW_DO_BREAK:
  case GW_DO_REMOVE:
  case GW_DO_RECOLOR:
  case GW_DO_HITS:
  case GW_DO_COUNT:
  case GW_DO_STAGE:
  case GW_DO_TURN:
  case GW_DO_CROSS_OFF:
    change_things (&act);
    break;
  case GW_DO_COLLECT:
    collect (&act);
    break;
  case GW_DO_BUDGET:
    game->bonus = bonus > GW_MAX_BONUS ? GW_MAX_BONUS : bonus < -GW_MAX_BUDGET_SECONDS ? -GW_MAX_BUDGET_SECONDS : bonus;
    break;
  case GW_DO_LOSE:
    game->blown = true;
    break;
  }
}
