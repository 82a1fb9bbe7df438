/* The usual edits of many levels. */
#include <math.h>

#include "editor/model/state/bulk.h"

/* Of bands that hold the rate, the one that has it most in the middle counts as the nearest. */
static double
remoteness (GwBand band, double rate)
{
  return fabs (gw_band_distance (band, rate)) + fabs ((band.low + band.high) / 2 - rate) / 1000;
}

void
gw_level_aim_at (GwLevel *level, const GwSettings *settings, double pass_rate)
{
  const GwBand *bands = settings->bands;
  level->expected_pass_rate = pass_rate;
  if (level->expected != GW_NO_RATING && gw_band_distance (bands[level->expected], pass_rate) == 0)
    return;
  level->expected = GW_TUTORIAL;
  for (GwRating rating = GW_EASY; rating < GW_N_RATINGS; rating++)
    if (remoteness (bands[rating], pass_rate) < remoteness (bands[level->expected], pass_rate))
      level->expected = rating;
}

static gboolean
rate (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer rating)
{
  level->expected = GPOINTER_TO_INT (rating);
  if (level->expected == GW_NO_RATING
      || gw_band_distance (document->settings->bands[level->expected], level->expected_pass_rate) != 0)
    level->expected_pass_rate = GW_UNSET;
  return TRUE;
}

GwBulkJob
gw_job_rate (GwRating rating)
{
  return (GwBulkJob){ rate, .data = GINT_TO_POINTER (rating), .keeps_games = TRUE };
}

static gboolean
aim (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer percents)
{
  gw_level_aim_at (level, document->settings, GPOINTER_TO_INT (g_hash_table_lookup (percents, file)) / 100.0);
  return TRUE;
}

void
gw_bulk_aim (GwEditor *editor, const double *rates, const char *step)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  GHashTable *percents = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < gw_workspace_get_n_places (workspace); i++) {
    if (isnan (rates[i]))
      continue;
    g_ptr_array_add (files, gw_workspace_get_level_in_place (workspace, i));
    g_hash_table_insert (percents, gw_workspace_get_level_in_place (workspace, i),
                         GINT_TO_POINTER ((int) CLAMP (round (100 * rates[i]), 1, 100)));
  }
  gw_bulk_start (editor, files,
                 (GwBulkJob){ aim, .data = percents, .free_data = (GDestroyNotify) g_hash_table_unref,
                              .keeps_games = TRUE, .step = step });
}

static gboolean
add_moves (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer moves)
{
  if (level->budget.unit != GW_BUDGET_MOVES || level->budget.amount == 0)
    return FALSE;
  level->budget.amount = CLAMP (level->budget.amount + GPOINTER_TO_INT (moves), 1, GW_MAX_BUDGET_MOVES);
  return TRUE;
}

GwBulkJob
gw_job_add_moves (int moves)
{
  return (GwBulkJob){ add_moves, .data = GINT_TO_POINTER (moves) };
}

static gboolean
finish_draft (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer unused)
{
  level->draft = false;
  return TRUE;
}

GwBulkJob
gw_job_finish_drafts (void)
{
  return (GwBulkJob){ finish_draft, .keeps_games = TRUE };
}

static int
drop_of (int target)
{
  return target < GW_N_COLORS ? target : target - GW_TARGET_OBSTACLE + GW_N_COLORS;
}

/* The things that a key holds, if it is of a type that has any. */
static GwThing *
things_of (const GwKey *key, void *record, int *count)
{
  gboolean is_layer = key->type == GW_KEY_LAYER && key->layer != GW_LAYER_TERRAIN && key->layer != GW_LAYER_GRAVITY;
  *count = is_layer                    ? GW_N_CELLS
           : key->type == GW_KEY_QUEUE ? gw_key_length (key, record)
                                       : key->type == GW_KEY_THING || key->type == GW_KEY_SPECIAL;
  return key->type == GW_KEY_QUEUE && *count > 0 ? gw_key_entry (key, record, 0) : gw_key_at (record, key->offset);
}

static bool
note_targets (const GwKey *key, void *record, void *data)
{
  gboolean *found = data;
  int count = 0;
  const GwThing *things = things_of (key, record, &count);
  for (int i = 0; i < count; i++)
    if (gw_thing_is_obstacle (things[i]))
      found[GW_TARGET_OBSTACLE + gw_thing_kind (things[i])] = TRUE;
    else if (gw_thing_is_piece (things[i]) && gw_thing_color (things[i]) != GW_ANY_COLOR)
      found[gw_thing_color (things[i])] = TRUE;
  for (int drop = 0; key->type == GW_KEY_DROPS && drop < GW_N_DROPS; drop++)
    found[gw_drop_target (drop)] |= ((const GwDrops *) gw_key_at (record, key->offset))->weight[drop] > 0;
  if (key->type == GW_KEY_TARGET && gw_key_get (key, record) >= 0)
    found[(int) gw_key_get (key, record)] = TRUE;
  return key->type != GW_KEY_MAP;
}

void
gw_level_find_targets (const GwLevel *level, gboolean found[GW_N_TARGETS])
{
  gw_key_visit (&gw_level_key, level, note_targets, found);
}

gboolean
gw_can_replace (const GwCatalog *catalog, int old, int now)
{
  if (old < GW_TARGET_OBSTACLE || now < GW_TARGET_OBSTACLE)
    return old != now && old >= 0 && now >= 0 && old < GW_N_COLORS && now < GW_N_COLORS;
  const GwObstacle *one = &catalog->kinds[old - GW_TARGET_OBSTACLE], *other = &catalog->kinds[now - GW_TARGET_OBSTACLE];
  return old != now && one->sort == GW_SORT_OBSTACLE && other->sort == GW_SORT_OBSTACLE && one->layer == other->layer
         && (one->large || !other->large);
}

typedef struct {
  const GwCatalog *catalog;
  int old, now;
  gboolean swaps;    /* the level has both colors, and would be much easier with one fewer */
  gboolean unsuited; /* the new obstacle would have to drop in, and cannot */
} Replacing;

static int
replace_target (const Replacing *replacing, int target)
{
  return target == replacing->old                       ? replacing->now
         : replacing->swaps && target == replacing->now ? replacing->old
                                                        : target;
}

/* It keeps its hits as far as the new kind has them, and the values of its own that both kinds take. */
static GwThing
replace_obstacle (const GwCatalog *catalog, GwThing thing, int kind)
{
  static const struct {
    GwParameter parameter;
    GwOwnValue value;
  } kept[] = { { GW_TAKES_SIZE, GW_OWN_WIDTH },          { GW_TAKES_SIZE, GW_OWN_HEIGHT },
               { GW_TAKES_COLORS, GW_OWN_COLORS },       { GW_TAKES_COUNT, GW_OWN_COUNT },
               { GW_TAKES_DIRECTION, GW_OWN_DIRECTION }, { GW_TAKES_GROUP, GW_OWN_GROUP },
               { GW_TAKES_GROUP, GW_OWN_PLACE } };

  const GwObstacle *old = &catalog->kinds[gw_thing_kind (thing)], *now = &catalog->kinds[kind];
  int hits = old->countdown == now->countdown ? gw_thing_hits (thing) : now->countdown ? now->most_hits : 1;
  GwThing result = gw_catalog_thing (catalog, kind, MIN (hits, now->most_hits));
  for (gsize i = 0; i < G_N_ELEMENTS (kept); i++)
    if (old->parameters & now->parameters & kept[i].parameter)
      result = gw_thing_with_own (result, kept[i].value, gw_thing_own (thing, kept[i].value));
  return result;
}

static GwThing
replace_thing (const Replacing *replacing, GwThing thing)
{
  if (replacing->old >= GW_TARGET_OBSTACLE)
    return gw_thing_is_obstacle (thing) && gw_thing_kind (thing) == replacing->old - GW_TARGET_OBSTACLE
               ? replace_obstacle (replacing->catalog, thing, replacing->now - GW_TARGET_OBSTACLE)
               : thing;
  if (gw_thing_is_piece (thing) && gw_thing_color (thing) != GW_ANY_COLOR)
    return gw_thing_with_color (thing, replace_target (replacing, gw_thing_color (thing)));
  if (!gw_thing_is_obstacle (thing))
    return thing;
  int colors = 0;
  for (int color = 0; color < GW_N_COLORS; color++)
    colors |= (gw_thing_own (thing, GW_OWN_COLORS) >> color & 1) << replace_target (replacing, color);
  return gw_thing_with_own (thing, GW_OWN_COLORS, colors);
}

static bool
replace_in (const GwKey *key, void *record, void *data)
{
  Replacing *replacing = data;
  int count = 0;
  GwThing *things = things_of (key, record, &count);
  gboolean can_drop
      = replacing->now < GW_N_COLORS || replacing->catalog->kinds[replacing->now - GW_TARGET_OBSTACLE].falls;
  for (int i = 0; i < count; i++) {
    GwThing before = things[i];
    things[i] = replace_thing (replacing, before);
    replacing->unsuited
        |= things[i] != before && key->type != GW_KEY_LAYER && !can_drop && key->layer != GW_LAYER_MARKS;
  }
  if (key->type == GW_KEY_TARGET)
    gw_key_set (key, record, replace_target (replacing, (int) gw_key_get (key, record)));
  if (key->type == GW_KEY_DROPS) {
    double *weights = ((GwDrops *) gw_key_at (record, key->offset))->weight;
    double old = weights[drop_of (replacing->old)], now = weights[drop_of (replacing->now)];
    weights[drop_of (replacing->old)] = replacing->swaps ? now : 0;
    weights[drop_of (replacing->now)] = replacing->swaps ? old : old + now;
    replacing->unsuited |= old > 0 && !can_drop;
  }
  return key->type != GW_KEY_MAP;
}

/* Two objectives that have come to name the same become one. */
static void
join_objectives (GwLevel *level, int target)
{
  for (int later = level->n_objectives - 1; later > 0; later--)
    for (int i = 0; i < later; i++) {
      GwObjective *first = &level->objectives[i], *second = &level->objectives[later];
      if (first->target != target || second->target != target || first->type != second->type)
        continue;
      first->count += MIN (second->count, GW_MAX_COUNT - first->count);
      gw_key_remove (gw_keys_find (gw_level_key.keys, "objectives"), level, later);
      break;
    }
}

static void
move_spread (GwLevel *level, const GwCatalog *catalog, int old, int now)
{
  if (catalog->kinds[now].class == GW_SPREADER && level->spread[now].cap == GW_UNSET)
    level->spread[now].cap = MAX (level->spread[old].cap, gw_level_sensible_cap (level, now));
  level->spread[old] = (GwSpread){ GW_UNSET, GW_UNSET, GW_UNSET };
}

/* By name, since the levels may be of several libraries, whose catalogs differ. */
typedef struct {
  char old[GW_MAX_OBSTACLE_NAME + 1], now[GW_MAX_OBSTACLE_NAME + 1];
  gboolean swaps;
} Replacement;

static gboolean
replace (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer data)
{
  const Replacement *asked = data;
  const GwCatalog *catalog = &document->settings->catalog;
  Replacing replacing = { catalog, gw_target_find (catalog, asked->old), gw_target_find (catalog, asked->now) };
  gboolean found[GW_N_TARGETS] = { 0 };
  gw_level_find_targets (level, found);
  if (replacing.old == GW_NO_TARGET || !found[replacing.old])
    return TRUE;
  if (!gw_can_replace (catalog, replacing.old, replacing.now) || !gw_level_uses_target (level, catalog, replacing.now))
    return FALSE;
  replacing.swaps = asked->swaps && replacing.now < GW_N_COLORS && found[replacing.now];
  gw_key_visit (&gw_level_key, level, replace_in, &replacing);
  if (!replacing.swaps)
    join_objectives (level, replacing.now);
  if (replacing.old >= GW_TARGET_OBSTACLE)
    move_spread (level, catalog, replacing.old - GW_TARGET_OBSTACLE, replacing.now - GW_TARGET_OBSTACLE);
  return !replacing.unsuited;
}

GwBulkJob
gw_job_replace (const char *old, const char *now, gboolean swaps)
{
  Replacement *asked = g_new (Replacement, 1);
  g_strlcpy (asked->old, old, sizeof asked->old);
  g_strlcpy (asked->now, now, sizeof asked->now);
  asked->swaps = swaps;
  return (GwBulkJob){ replace, .data = asked, .free_data = g_free };
}
