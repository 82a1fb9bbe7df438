#include "sim/showcase-mechanics.h"

#include "keys/tables.h"
#include "model/words.h"

static void add (GArray *list, gboolean has, int row, int bit, const char *format, ...) G_GNUC_PRINTF (5, 6);

static void
add (GArray *list, gboolean has, int row, int bit, const char *format, ...)
{
  if (!has)
    return;
  va_list arguments;
  va_start (arguments, format);
  GwNamedMechanic mechanic = { g_strdup_vprintf (format, arguments), row, bit };
  va_end (arguments);
  g_array_append_val (list, mechanic);
}

static void
add_feature (GArray *list, gboolean has, GwShownFeature feature, const char *name)
{
  add (list, has, GW_ROW_FEATURES, (int) feature, "level/%s", name);
}

/* What a thing shows by falling from a cell into the next. */
static int
feature_of_fall (const GwPlan *plan, int cell)
{
  GwDirection way = plan->level->layers[GW_LAYER_GRAVITY][cell] & 3;
  if (gw_level_portal_to (plan->level, cell) != GW_NO_CELL)
    return GW_SHOWS_PORTAL;
  return plan->flow.next[cell] != gw_cell_step (cell, way) ? GW_SHOWS_HOLE : GW_SHOWS_GRAVITY + (int) way;
}

static void
list_board (GArray *list, const GwPlan *plan)
{
  const GwLevel *level = plan->level;
  guint64 falls = 0;
  gboolean walls = FALSE;
  gw_cells_foreach (cell, gw_level_has (level, GW_HAS_GRAVITY) ? plan->flow.floor : GW_NO_CELLS)
    falls |= plan->flow.next[cell] != GW_NO_CELL ? 1ULL << feature_of_fall (plan, cell) : 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    walls |= gw_level_contains (level, cell) && level->layers[GW_LAYER_TERRAIN][cell] == GW_WALL;

  for (int way = GW_DOWN; way < GW_N_DIRECTIONS; way++)
    add (list, (falls >> (GW_SHOWS_GRAVITY + way) & 1) != 0, GW_ROW_FEATURES, GW_SHOWS_GRAVITY + way,
         "level/gravity-%s", gw_direction_words[way]);
  add_feature (list, (falls >> GW_SHOWS_PORTAL & 1) != 0, GW_SHOWS_PORTAL, "portal");
  add_feature (list, (falls >> GW_SHOWS_HOLE & 1) != 0, GW_SHOWS_HOLE, "fall-across-hole");
  add_feature (list, walls, GW_SHOWS_MOVE, "wall");
  add_feature (list, gw_cells_any (level->fences.right | level->fences.below), GW_SHOWS_MOVE, "fence");
  add_feature (
      list,
      gw_level_has (level, GW_HAS_GRAVITY) && gw_cells_any (plan->flow.slide_targets)
          && (walls || gw_cells_any (plan->drawn_census.blocked | plan->drawn_census.covered | level->fences.below)),
      GW_SHOWS_DIAGONAL, "diagonal");
  add_feature (list, level->n_conveyors > 0, GW_SHOWS_CONVEYOR, "conveyor");
}

static void
list_spawners (GArray *list, const GwPlan *plan)
{
  const GwLevel *level = plan->level;
  gboolean generators = gw_level_has (level, GW_HAS_GENERATORS);
  for (const GwSpawner *it = level->spawners; it && it < level->spawners + level->n_spawners; it++) {
    add_feature (list, it->queue_length > 0, GW_SHOWS_QUEUE, "spawner-queue");
    add_feature (list, it->has_drops, GW_SHOWS_OWN_DROPS, "spawner-drops");
    add_feature (list, it->special != GW_NOTHING, GW_SHOWS_SPAWNED_SPECIAL, "spawner-special");
    add_feature (list, generators && it->every == 0, GW_SHOWS_TAPPED_GENERATOR, "generator-tapped");
    add_feature (list, generators && it->every > 0, GW_SHOWS_TIMED_GENERATOR, "generator-every");
  }
  add_feature (list, level->items.every > 0, GW_SHOWS_ITEM_ENTERING, "item-entering");

  for (int i = 0; i < level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &level->spawn_rules[i];
    GwThing what = rule->mark ? rule->mark : rule->what;
    const char *name = gw_thing_has_kind (what) ? plan->catalog.kinds[gw_thing_kind (what)].name
                       : gw_thing_special (what)
                           ? gw_special_word (&plan->catalog, gw_special_kind (gw_thing_special (what)))
                       : gw_thing_is_item (what) ? "item"
                                                 : "piece";
    add (list, TRUE, GW_ROW_SPAWN_RULES, i, "spawn-rule/%s%s%s%s%s%s%s", name, rule->least ? "+least" : "",
         rule->most ? "+most" : "", rule->total ? "+total" : "", rule->every ? "+every" : "",
         rule->pieces ? "+pieces" : "", rule->percent ? "+percent" : "");
  }
}

static void
list_game (GArray *list, const GwPlan *plan)
{
  const GwLevel *level = plan->level;
  const GwOptions *options = &level->options;
  const char *rules = gw_rules_words[level->rules];
  gboolean shuffles = gw_level_has (level, GW_HAS_SHUFFLES), chains = gw_level_has (level, GW_HAS_CHAINS);
  add (list, TRUE, GW_ROW_FEATURES, GW_SHOWS_MOVE, "rules/%s", rules);
  add (list, shuffles && options->on_stuck == GW_STUCK_SHUFFLE, GW_ROW_FEATURES, GW_SHOWS_SHUFFLE, "rules/%s/shuffle",
       rules);
  add (list, level->n_objectives > 0, GW_ROW_FEATURES, GW_SHOWS_WON, "end/won%s",
       level->ends == GW_ENDS_ON_BUDGET ? "-on-budget" : "");
  add (list, !plan->unbudgeted, GW_ROW_FEATURES, GW_SHOWS_LOST, "end/out-of-%s", gw_budget_words[level->budget.unit]);
  add (list, !shuffles || options->on_stuck == GW_STUCK_LOSE, GW_ROW_FEATURES, GW_SHOWS_STUCK, "end/stuck");
  add (list, plan->countdowns || plan->deeds >> GW_DO_LOSE & 1, GW_ROW_FEATURES, GW_SHOWS_BLOWN,
       "end/lost-to-obstacle");
  for (int i = 0; i < level->n_objectives; i++) {
    const GwObjective *objective = &level->objectives[i];
    add (list, TRUE, GW_ROW_OBJECTIVES, i, "objective/%s", gw_objective_words[objective->type]);
    add_feature (list, objective->type == GW_TRANSPORT && objective->target < GW_TARGET_OBSTACLE, GW_SHOWS_ITEM_LEAVING,
                 "item-leaving");
  }

  add_feature (list, level->n_steps > 0, GW_SHOWS_MOVE, "tutorial");
  add_feature (list, level->randomness == GW_FIXED_OPENING, GW_SHOWS_MOVE, "fixed-opening");
  add_feature (list, plan->calm, GW_SHOWS_SPAWN, "calm-drops");
  add_feature (list, gw_level_has (level, GW_HAS_CASCADES) && options->rainbow_after > 0, GW_SHOWS_OWED_RAINBOW,
               "rainbow-after");
  add_feature (list, gw_level_allows_idle_moves (level), GW_SHOWS_IDLE_MOVE, "move-without-match");
  add_feature (list, chains && options->tier_skip, GW_SHOWS_TIER_SKIP, "tier-skip");
  add_feature (list, chains && options->critical > 0, GW_SHOWS_CRITICAL, "critical-merge");
}

static void
list_specials (GArray *list, const GwPlan *plan)
{
  const GwLevel *level = plan->level;
  const GwCatalog *catalog = &plan->catalog;
  if (!gw_level_has (level, GW_HAS_MATCHES))
    return;
  const char *set = *level->options.special_set ? level->options.special_set : GW_CLASSIC_SPECIALS;
  /* Under these rules they are earned, fired and combined in other ways. */
  const char *manner = gw_level_has (level, GW_HAS_GROUPS) ? "-by-tap" : "";
  unsigned earned = plan->specials.earned;
  unsigned possible = earned | gw_level_given_specials (level, catalog)
                      | (unsigned) (level->options.rainbow_after > 0) << GW_KIND_RAINBOW;
  add (list, earned >> GW_KIND_LINE & 1 && level->options.line_direction == GW_LINE_ALONG, GW_ROW_EARNED, GW_KIND_LINE,
       "level/line-along");
  for (int one = 0; one < GW_N_SPECIAL_KINDS; one++) {
    if (!(possible >> one & 1))
      continue;
    add (list, (earned >> one & 1) != 0, GW_ROW_EARNED, one, "special/%s/%s/earned%s", set,
         gw_special_word (catalog, one), manner);
    add (list, TRUE, GW_ROW_FIRED, one, "special/%s/%s/fired%s", set, gw_special_word (catalog, one), manner);
    for (int other = one; other < GW_N_SPECIAL_KINDS && gw_level_has (level, GW_HAS_COMBINATIONS); other++)
      add (list, possible >> other & 1 && plan->specials.pairs[one][other].action, GW_ROW_COMBINED + one, other,
           "combination/%s/%s+%s%s", set, gw_special_word (catalog, one), gw_special_word (catalog, other), manner);
  }
}

static void
list_obstacle (GArray *list, const GwPlan *plan, int kind)
{
  const GwObstacle *row = &plan->catalog.kinds[kind];
  gboolean can_be_hit = gw_kind_causes (row) != 0;
  add (list, !can_be_hit, GW_ROW_PRESENT, kind, "obstacle/%s/present", row->name);
  add (list, can_be_hit, GW_ROW_HIT, kind, "obstacle/%s/hit", row->name);
  add (list, can_be_hit && !row->permanent, GW_ROW_BROKEN, kind, "obstacle/%s/broken", row->name);
  add (list, (gw_level_spawned_obstacles (plan->level) >> kind & 1) != 0, GW_ROW_DROPPED, kind, "obstacle/%s/dropped",
       row->name);
  add (list, row->class == GW_SPREADER, GW_ROW_SPREAD, kind, "obstacle/%s/spread", row->name);
  add (list, row->countdown, GW_ROW_TICKED, kind, "obstacle/%s/counted-down", row->name);
  for (int i = 1; i < row->n_stages; i++)
    add (list, TRUE, GW_ROW_STAGE + i, kind, "obstacle/%s/stage-%d", row->name, i + 1);
  /* The opening of any game shows what the rules on `deal` do. */
  for (int i = 0; i < row->n_rules; i++)
    add (list, TRUE, row->rules[i].on == GW_ON_DEAL ? GW_ROW_FEATURES : GW_ROW_RULE + i,
         row->rules[i].on == GW_ON_DEAL ? GW_SHOWS_MOVE : kind, "obstacle/%s/rule-%d", row->name, i + 1);
}

static void
clear_mechanic (gpointer mechanic)
{
  g_free (((GwNamedMechanic *) mechanic)->name);
}

GArray *
gw_mechanics_list (const GwPlan *plan)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GwNamedMechanic));
  g_array_set_clear_func (list, clear_mechanic);
  list_game (list, plan);
  list_board (list, plan);
  list_spawners (list, plan);
  list_specials (list, plan);
  gw_kinds_foreach (kind, gw_level_named_kinds (plan->level, &plan->catalog)) {
    const GwObstacle *row = &plan->catalog.kinds[kind];
    if (row->sort == GW_SORT_OBSTACLE && plan->obstacles >> kind & 1)
      list_obstacle (list, plan, kind);
    add (list, row->sort == GW_SORT_ITEM, GW_ROW_DELIVERED, kind, "item/%s/delivered", row->name);
    add (list, row->sort == GW_SORT_COLLECTIBLE, GW_ROW_COLLECTED, kind, "collectible/%s/collected", row->name);
    add (list, row->sort == GW_SORT_CHAIN, GW_ROW_MERGED, kind, "chain/%s/merged", row->name);
    add (list, row->sort == GW_SORT_LOCK, GW_ROW_BROKEN, kind, "lock/%s/opened", row->name);
  }
  return list;
}

typedef struct {
  GwWitness witness;
  const GwGame *before;
  GwMechanicSet *shown;
  GwBoard board; /* at the event in hand */
  gboolean after_beats;
} Watcher;

static void
show (Watcher *watcher, gboolean happened, int row, int bit)
{
  if (happened)
    watcher->shown->rows[row] |= 1ULL << bit;
}

static void
on_note (GwWitness *witness, GwNote note, int index)
{
  Watcher *watcher = (Watcher *) witness;
  const GwPlan *plan = watcher->before->plan;
  int one = index / GW_N_SPECIAL_KINDS, other = index % GW_N_SPECIAL_KINDS;
  show (watcher, note == GW_NOTE_COMBINATION, GW_ROW_COMBINED + MIN (one, other), MAX (one, other));
  if (note == GW_NOTE_RULE) {
    const GwPlannedRule *planned = &plan->kind_rules[index];
    show (watcher, TRUE, GW_ROW_RULE + (int) (planned->rule - plan->catalog.kinds[planned->kind].rules), planned->kind);
  }
}

static void
watch_entry (Watcher *watcher, const GwEvent *event)
{
  const GwPlan *plan = watcher->before->plan;
  int index = plan->source_at[event->cell];
  const GwSource *source = &plan->sources[index];
  const GwSpawner *listed = gw_level_find_spawner (plan->level, event->cell);
  GwSpecial special = gw_thing_special (event->thing);
  gboolean queued = watcher->before->sources[index].queue_position < source->queue_length;
  show (watcher, TRUE, GW_ROW_FEATURES, GW_SHOWS_SPAWN);
  show (watcher, queued, GW_ROW_FEATURES, GW_SHOWS_QUEUE);
  show (watcher, !queued && listed && listed->has_drops, GW_ROW_FEATURES, GW_SHOWS_OWN_DROPS);
  show (watcher, special && special == gw_thing_special (source->special), GW_ROW_FEATURES, GW_SHOWS_SPAWNED_SPECIAL);
  show (watcher, special == GW_RAINBOW && !queued && !source->special, GW_ROW_FEATURES, GW_SHOWS_OWED_RAINBOW);
  show (watcher, gw_thing_is_item (event->thing), GW_ROW_FEATURES, GW_SHOWS_ITEM_ENTERING);
  show (watcher, gw_thing_is_obstacle (event->thing), GW_ROW_DROPPED, gw_thing_kind (event->thing));
  show (watcher, event->type == GW_EVENT_PRODUCE, GW_ROW_FEATURES,
        source->every ? GW_SHOWS_TIMED_GENERATOR : GW_SHOWS_TAPPED_GENERATOR);
}

static void
watch_stage (Watcher *watcher, GwThing thing)
{
  const GwObstacle *kind = &watcher->before->plan->catalog.kinds[gw_thing_kind (thing)];
  if (gw_thing_is_obstacle (thing))
    show (watcher, TRUE, GW_ROW_STAGE + gw_thing_stage (kind, thing), gw_thing_kind (thing));
}

static void
watch_event (Watcher *watcher, const GwEvent *event)
{
  const GwPlan *plan = watcher->before->plan;
  GwThing was = watcher->board.layers[event->layer][event->cell];
  int kind = gw_thing_kind (event->thing), special = gw_special_kind (gw_thing_special (event->thing));
  int rise = gw_thing_hits (event->thing) - gw_thing_hits (was);
  GwCells conveyed = event->type == GW_EVENT_SHIFT ? gw_level_conveyed (plan->level) : GW_NO_CELLS;
  watch_stage (watcher, was);
  watch_stage (watcher, event->thing);

  switch (event->type) {
  case GW_EVENT_FALL:
    for (int cell = event->cell; cell != event->to && !plan->tilted[0]; cell = plan->flow.next[cell])
      show (watcher, TRUE, GW_ROW_FEATURES, feature_of_fall (plan, cell));
    break;
  case GW_EVENT_SPAWN:
  case GW_EVENT_PRODUCE:
    watch_entry (watcher, event);
    break;
  case GW_EVENT_HIT:
    show (watcher, event->strikes, GW_ROW_HIT, gw_thing_kind (was));
    show (watcher, event->collects || event->reason == GW_REASON_ORDER, GW_ROW_BROKEN, gw_thing_kind (was));
    break;
  case GW_EVENT_LEAVE:
    show (watcher, gw_thing_has_kind (was), GW_ROW_DELIVERED, kind);
    show (watcher, !gw_thing_has_kind (was), GW_ROW_FEATURES, GW_SHOWS_ITEM_LEAVING);
    break;
  case GW_EVENT_MERGE:
    show (watcher, TRUE, GW_ROW_MERGED, kind);
    show (watcher, rise > 1, GW_ROW_FEATURES, GW_SHOWS_TIER_SKIP);
    show (watcher, rise > 1 + plan->level->options.tier_skip, GW_ROW_FEATURES, GW_SHOWS_CRITICAL);
    break;
  default:
    show (watcher, event->type == GW_EVENT_SLIDE, GW_ROW_FEATURES, GW_SHOWS_DIAGONAL);
    show (watcher, event->type == GW_EVENT_SHUFFLE || event->type == GW_EVENT_RECOLOR, GW_ROW_FEATURES,
          GW_SHOWS_SHUFFLE);
    show (watcher, watcher->after_beats && gw_cells_has (&conveyed, event->cell), GW_ROW_FEATURES, GW_SHOWS_CONVEYOR);
    show (watcher, event->type == GW_EVENT_SPREAD, GW_ROW_SPREAD, kind);
    show (watcher, event->type == GW_EVENT_TICK, GW_ROW_TICKED, kind);
    show (watcher, event->type == GW_EVENT_MAKE && !(event->thing & GW_FLAG_LIT), GW_ROW_EARNED, special);
    show (watcher, event->type == GW_EVENT_PUT && event->cell == event->to && event->layer == GW_LAYER_MARKS,
          GW_ROW_DROPPED, kind);
    watcher->after_beats |= event->type == GW_EVENT_SETTLED;
  }
  gw_event_apply (event, &watcher->board);
}

static void
watch_outcome (Watcher *watcher, const GwGame *after)
{
  const GwGame *before = watcher->before;
  const GwPlan *plan = before->plan;
  show (watcher, TRUE, GW_ROW_FEATURES, GW_SHOWS_MOVE);
  show (watcher, after->status == GW_WON, GW_ROW_FEATURES, GW_SHOWS_WON);
  show (watcher, after->status == GW_LOST, GW_ROW_FEATURES, after->blown ? GW_SHOWS_BLOWN : GW_SHOWS_LOST);
  show (watcher, after->status == GW_STUCK, GW_ROW_FEATURES, GW_SHOWS_STUCK);
  show (watcher, after->cleared == before->cleared, GW_ROW_FEATURES, GW_SHOWS_IDLE_MOVE);
  for (int i = 0; i < plan->level->n_objectives; i++)
    show (watcher, gw_game_remaining (after, i) == 0, GW_ROW_OBJECTIVES, i);
  for (int i = 0; i < plan->level->n_spawn_rules; i++)
    show (watcher, after->extras.spawn_rules[i].made > before->extras.spawn_rules[i].made, GW_ROW_SPAWN_RULES, i);
  for (int kind = 0; kind < plan->catalog.n_kinds; kind++) {
    show (watcher, before->census.obstacles[kind] > 0, GW_ROW_PRESENT, kind);
    show (watcher, after->collected[GW_TARGET_OBSTACLE + kind] > before->collected[GW_TARGET_OBSTACLE + kind],
          GW_ROW_COLLECTED, kind);
  }
}

void
gw_mechanics_watch (const GwGame *before, GwGame *after, GwMove move, GwScript *script, GwMechanicSet *shown)
{
  GwMechanicSet now = { 0 };
  Watcher watcher = { { NULL, on_note }, before, &now };
  gw_game_view (before, &watcher.board);
  gw_game_copy (after, before);
  script->witness = &watcher.witness;
  gw_game_play (after, move, script);
  script->witness = NULL;

  /* Two specials that combine do not show what each does alone. */
  gboolean combined = FALSE;
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++)
    combined |= now.rows[GW_ROW_COMBINED + kind] != 0;
  for (const GwEvent *event = script->events; event < script->events + script->length; event++) {
    show (&watcher, event->type == GW_EVENT_FIRE && !combined, GW_ROW_FIRED,
          gw_special_kind (gw_thing_special (event->thing)));
    watch_event (&watcher, event);
  }
  watch_outcome (&watcher, after);
  for (int row = 0; row < GW_N_ROWS; row++)
    shown->rows[row] |= now.rows[row];
}
