#include "engine/spawn.h"

#include "engine/things.h"

enum {
  CALM_LOOK_AHEAD = 8
};

static bool
special_is_due (const GwGame *game, const GwSource *source, const GwSourceState *state)
{
  if (source->special == GW_NOTHING || game->moves - state->last_special < source->special_rate.every)
    return false;

  int target = GW_TARGET_SPECIAL + gw_special_kind (gw_thing_special (source->special));
  int count = 0;
  gw_cells_foreach (cell, gw_scan_flag (game->board.things, game->plan->level->height, GW_FLAG_SPECIAL))
    count += gw_thing_is_target (game->board.things[cell], target);
  return count < source->special_rate.max;
}

/* A bit for the color of the piece so many columns and rows from a cell. */
static unsigned
color_near (const GwGame *game, int cell, int columns, int rows)
{
  int column = gw_cell_column (cell) + columns, row = gw_cell_row (cell) + rows;
  if (column < 0 || column >= GW_SIDE || row < 0 || row >= GW_SIDE)
    return 0;
  GwThing thing = game->board.things[gw_cell (column, row)];
  return (unsigned) gw_thing_is_piece (thing) << gw_thing_color (thing);
}

/* A bit for each color that would match where a thing from this source lands. */
static unsigned
restless_colors (const GwGame *game, const GwSource *source)
{
  const int16_t *next = game->plan->flow.next;
  int cell = source->cell;
  while (next[cell] != GW_NO_CELL && game->board.things[next[cell]] == GW_NOTHING
         && !gw_game_is_gated (game, cell, next[cell]))
    cell = next[cell];

  unsigned colors = 0;
  for (int turn = 0, x = 1, y = 0; turn < 4; turn++) {
    unsigned near = color_near (game, cell, x, y);
    colors |= near & (color_near (game, cell, 2 * x, 2 * y) | color_near (game, cell, -x, -y));
    if (game->plan->squares_match)
      colors |= near & color_near (game, cell, -y, x) & color_near (game, cell, x - y, y + x);
    int turned = -y;
    y = x;
    x = turned;
  }
  return colors;
}

/* A pick that leaves out the barred colors, unless that leaves nothing. */
static int
pick_without (const GwGame *game, const GwSource *source, GwSourceState *state, const GwOdds *odds, unsigned barred)
{
  uint32_t total = odds->total;
  for (unsigned colors = barred; colors; colors &= colors - 1)
    total -= odds->weight[__builtin_ctz (colors)];
  if (total == 0 || total == odds->total)
    return gw_source_pick (game, source, state, odds);

  uint32_t roll = gw_random_below (gw_random_at (game->key, GW_STREAM_SPAWNER + source->cell, state->draws++), total);
  int drop = 0;
  for (uint32_t sum = 0;; drop++) {
    sum += drop < GW_N_COLORS && barred >> drop & 1 ? 0 : odds->weight[drop];
    if (roll < sum)
      return drop;
  }
}

static GwThing
take_queued (const GwSource *source, GwSourceState *state, unsigned barred)
{
  int left = source->repeat ? source->queue_length : source->queue_length - state->queue_position, ahead = 0;
  for (int i = 0; barred && i < left && i < CALM_LOOK_AHEAD; i++) {
    GwThing thing = source->queue[(state->queue_position + i) % source->queue_length];
    if (!(state->taken_ahead >> i & 1) && !(gw_thing_is_piece (thing) && barred >> gw_thing_color (thing) & 1)) {
      ahead = i;
      break;
    }
  }

  GwThing thing = source->queue[(state->queue_position + ahead) % source->queue_length];
  for (state->taken_ahead |= 1U << ahead; state->taken_ahead & 1; state->taken_ahead >>= 1)
    if (++state->queue_position == source->queue_length && source->repeat)
      state->queue_position = 0;
  return thing;
}

static GwThing
dropped_obstacle (const GwPlan *plan, const GwSource *source, int kind)
{
  const GwObstacle *obstacle = &plan->catalog.kinds[kind];
  int tier = obstacle->sort == GW_SORT_CHAIN && source->tier > 0 ? source->tier : 1;
  return gw_catalog_thing (&plan->catalog, kind,
                           obstacle->countdown || tier > obstacle->most_hits ? obstacle->most_hits : tier);
}

/* In the opening, pieces are left for the dealer to color. */
static GwThing
next_thing (GwGame *game, const GwSource *source, GwSourceState *state, bool opening, unsigned barred)
{
  /* With no drops to guess from, even a bot's copy has to take the queue as known. */
  if (state->queue_position < source->queue_length && !(game->blind && source->drops->total > 0))
    return take_queued (source, state, barred);
  if (opening && !gw_odds_have_obstacles (source->drops))
    return GW_THING_ANY;

  int drawn = pick_without (game, source, state, source->drops, barred);
  if (drawn < GW_N_COLORS)
    return opening ? GW_THING_ANY : gw_piece (drawn, GW_PLAIN);
  return dropped_obstacle (game->plan, source, drawn - GW_N_COLORS);
}

static GwThing
give_color (GwGame *game, const GwSource *source, GwSourceState *state, GwThing thing, unsigned barred)
{
  if (!gw_thing_is_piece (thing) || !(thing & GW_FLAG_UNDEALT))
    return thing;
  return gw_thing_with_color (thing, pick_without (game, source, state, source->colors, barred));
}

GwThing
gw_source_next (GwGame *game, int index)
{
  const GwSource *source = &game->plan->sources[index];
  GwSourceState *state = &game->sources[index];
  return give_color (game, source, state, next_thing (game, source, state, false, 0), 0);
}

void
gw_source_land_any (GwGame *game, size_t index, int cell)
{
  const GwSource *source = &game->plan->sources[index];
  int drawn = gw_source_pick (game, source, &game->sources[index], source->drops);
  if (drawn < GW_N_COLORS) {
    game->board.things[cell] = game->foggy ? GW_THING_FOG : gw_piece (drawn, GW_PLAIN);
    return;
  }
  game->board.things[cell] = GW_NOTHING;
  gw_game_set (game, (GwEvent){ GW_EVENT_SPAWN, GW_LAYER_PIECES, cell, cell },
               dropped_obstacle (game->plan, source, drawn - GW_N_COLORS), NULL);
}

/* How many are on the board of what a spawn rule counts, hidden or not. */
static int
count_spawned (const GwGame *game, const GwSpawnRule *rule)
{
  const GwBrief *things = game->board.things;
  int height = game->plan->level->height, count = 0;
  GwThing what = rule->mark ? rule->mark : rule->what;
  if (gw_thing_is_obstacle (what))
    return game->census.obstacles[gw_thing_kind (what)];
  if (gw_thing_is_item (what))
    return gw_cells_count (gw_scan_equal (things, height, (GwBrief) ~GW_FLAG_HELD, what));
  if (gw_thing_special (what) == GW_PLAIN) {
    GwBrief mask = GW_FLAG_PIECE | (what == GW_NOTHING || what & GW_FLAG_UNDEALT ? 0 : GW_COLOR_BITS);
    return gw_cells_count (gw_scan_equal (things, height, mask, (what | GW_FLAG_PIECE) & mask));
  }
  gw_cells_foreach (cell, gw_scan_flag (things, height, GW_FLAG_SPECIAL))
    count += gw_special_kind (gw_thing_special (things[cell])) == gw_special_kind (gw_thing_special (what));
  return count;
}

static bool
spawn_rule_is_due (GwGame *game, const GwSpawnRule *rule, const GwSpawnRuleState *state)
{
  int waited = game->moves - state->last_move;
  bool paced = rule->every || rule->pieces || rule->percent || !rule->least;
  bool in_time = paced && waited >= rule->every && state->others >= rule->pieces;
  /* An item may leave as it enters, and so would be due without end. */
  if ((!in_time && !rule->least) || (rule->total && state->made >= rule->total)
      || (gw_thing_is_item (rule->what) && waited == 0))
    return false;

  int count = rule->least || rule->most ? count_spawned (game, rule) : 0;
  if (rule->most && count >= rule->most)
    return false;
  return count < rule->least
         || (in_time
             && (!rule->percent
                 || (int) gw_random_below (gw_game_draw (game, GW_STREAM_SPAWN_RULES), 100) < rule->percent));
}

/* The first of a spawner's rules that is due, or NULL. The others count one more thing. */
static const GwSpawnRule *
follow_spawn_rules (GwGame *game, int cell)
{
  const GwLevel *level = game->plan->level;
  const GwSpawnRule *due = NULL;
  for (int i = 0; i < level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &level->spawn_rules[i];
    GwSpawnRuleState *state = &game->extras.spawn_rules[i];
    if (gw_cells_any (rule->cells) && !gw_cells_has (&rule->cells, cell))
      continue;
    if (!due && spawn_rule_is_due (game, rule, state)) {
      due = rule;
      *state = (GwSpawnRuleState){ game->moves, state->made + 1 };
    } else {
      state->others++;
    }
  }
  return due;
}

GwThing
gw_source_make (GwGame *game, int index, GwThing *mark)
{
  const GwSource *source = &game->plan->sources[index];
  GwSourceState *state = &game->sources[index];
  if (!game->begun)
    return next_thing (game, source, state, true, 0);

  unsigned barred = game->plan->calm ? restless_colors (game, source) : 0;
  GwThing thing = source->special;
  const GwSpawnRule *rule = NULL;
  if (special_is_due (game, source, state)) {
    state->last_special = game->moves;
  } else if (GW_UNLIKELY (game->plan->extended) && (rule = follow_spawn_rules (game, source->cell))) {
    *mark = rule->mark;
    return give_color (game, source, state, rule->what ? rule->what : GW_THING_ANY, barred);
  } else {
    thing = next_thing (game, source, state, false, barred);
  }
  thing = give_color (game, source, state, thing, barred);

  if (game->rainbows_owed > 0 && gw_thing_is_piece (thing) && gw_thing_special (thing) == GW_PLAIN) {
    game->rainbows_owed--;
    return gw_new_special (&game->plan->specials, GW_RAINBOW, gw_thing_color (thing));
  }
  return thing;
}

GwThing
gw_item_wanted (const GwGame *game)
{
  const GwLevel *level = game->plan->level;
  for (int i = 0; i < level->n_objectives && game->census.items < level->items.max; i++) {
    if (level->objectives[i].type != GW_TRANSPORT)
      continue;
    GwThing item = gw_objective_item (&level->objectives[i]);
    int on_board
        = game->census.items > 0
              ? gw_cells_count (gw_scan_equal (game->board.things, level->height, (GwBrief) ~GW_FLAG_HELD, item))
              : 0;
    if (gw_game_remaining (game, i) > on_board)
      return item;
  }
  return GW_NOTHING;
}
