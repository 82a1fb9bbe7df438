#include "support/levels.h"

#include "keys/tables.h"

#define ASSERT_SAME(field) g_assert_true (expected->field == actual->field)
#define ASSERT_SAME_BYTES(field)                                                                                       \
  g_assert_true (memcmp ((const char *) &expected->field, (const char *) &actual->field, sizeof actual->field) == 0)

static void
assert_same_spawner (const GwSpawner *expected, const GwSpawner *actual)
{
  g_assert_nonnull (actual);
  ASSERT_SAME (has_drops);
  if (expected->has_drops)
    ASSERT_SAME_BYTES (drops);
  ASSERT_SAME (queue_length);
  for (int n = 0; n < expected->queue_length; n++)
    ASSERT_SAME (queue[n]);
  ASSERT_SAME (repeat);
  ASSERT_SAME (items);
  ASSERT_SAME (every);
  ASSERT_SAME (tier);
  ASSERT_SAME (special);
  if (expected->special != GW_NOTHING)
    ASSERT_SAME_BYTES (special_rate);
}

static void
assert_same_options (const GwOptions *expected, const GwOptions *actual)
{
  ASSERT_SAME_BYTES (given);
  g_assert_false (
      gw_key_differs (&(GwKey){ .type = GW_KEY_OBJECT, .size = 1, .keys = gw_option_keys }, expected, actual));
}

static void
assert_same_board (const GwLevel *expected, const GwLevel *actual)
{
  ASSERT_SAME (width);
  ASSERT_SAME (height);
  ASSERT_SAME_BYTES (layers);
  ASSERT_SAME (n_portals);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    g_assert_cmpint (gw_level_portal_to (expected, cell), ==, gw_level_portal_to (actual, cell));
  ASSERT_SAME_BYTES (fences.right);
  ASSERT_SAME_BYTES (fences.below);
  ASSERT_SAME (auto_spawn);
  ASSERT_SAME (n_spawners);
  for (int n = 0; n < expected->n_spawners; n++)
    assert_same_spawner (&expected->spawners[n], gw_level_find_spawner (actual, expected->spawners[n].cell));
  ASSERT_SAME (has_exits);
  ASSERT_SAME_BYTES (exits);
}

static void
assert_same_spawn_rule (const GwSpawnRule *expected, const GwSpawnRule *actual)
{
  ASSERT_SAME (what);
  ASSERT_SAME (mark);
  ASSERT_SAME_BYTES (cells);
  ASSERT_SAME (least);
  ASSERT_SAME (most);
  ASSERT_SAME (total);
  ASSERT_SAME (every);
  ASSERT_SAME (pieces);
  ASSERT_SAME (percent);
}

static void
assert_same_supply (const GwLevel *expected, const GwLevel *actual)
{
  ASSERT_SAME (n_conveyors);
  for (int n = 0; n < expected->n_conveyors; n++) {
    const GwPath *path = &expected->conveyors[n].path, *other = &actual->conveyors[n].path;
    g_assert_cmpmem (path->cells, path->length, other->cells, other->length);
    ASSERT_SAME (conveyors[n].falls);
  }
  ASSERT_SAME (n_spawn_rules);
  for (int n = 0; n < expected->n_spawn_rules; n++)
    assert_same_spawn_rule (&expected->spawn_rules[n], &actual->spawn_rules[n]);
}

static void
assert_same_goal (const GwLevel *expected, const GwLevel *actual)
{
  ASSERT_SAME_BYTES (budget);
  ASSERT_SAME (ends);
  ASSERT_SAME (n_objectives);
  for (int n = 0; n < expected->n_objectives; n++) {
    ASSERT_SAME (objectives[n].type);
    ASSERT_SAME (objectives[n].target);
    ASSERT_SAME (objectives[n].count);
    ASSERT_SAME (objectives[n].tier);
    for (int side = 0; side < 2; side++)
      g_assert_cmpstr (expected->objectives[n].pair[side], ==, actual->objectives[n].pair[side]);
  }
  ASSERT_SAME (stars.n_thresholds);
  for (int n = 0; n < expected->stars.n_thresholds; n++) {
    ASSERT_SAME (stars.by);
    ASSERT_SAME (stars.at[n]);
  }
}

static void
assert_same_proof (const GwPlaythrough *expected, const GwPlaythrough *actual)
{
  g_assert_true ((expected == NULL) == (actual == NULL));
  if (expected == NULL || actual == NULL)
    return;
  ASSERT_SAME_BYTES (seeds);
  ASSERT_SAME (timed_out);
  ASSERT_SAME (n_moves);
  for (int n = 0; n < expected->n_moves; n++) {
    ASSERT_SAME_BYTES (moves[n].move);
    ASSERT_SAME (moves[n].think_ms);
  }
}

void
levels_assert_same (const GwLevel *expected, const GwLevel *actual)
{
  g_assert_nonnull (actual);
  g_assert_cmpstr (expected->id, ==, actual->id);
  g_assert_cmpstr (expected->name, ==, actual->name);
  g_assert_cmpstr (expected->notes, ==, actual->notes);
  ASSERT_SAME (rules);
  ASSERT_SAME (draft);
  ASSERT_SAME (locked);
  ASSERT_SAME (role);
  ASSERT_SAME (seed);
  ASSERT_SAME (randomness);
  ASSERT_SAME (expected);
  ASSERT_SAME_BYTES (drops);
  ASSERT_SAME_BYTES (items);
  ASSERT_SAME_BYTES (spread);
  assert_same_proof (expected->proof, actual->proof);
  assert_same_goal (expected, actual);
  assert_same_board (expected, actual);
  assert_same_supply (expected, actual);
  assert_same_options (&expected->options, &actual->options);
  g_assert_false (gw_special_sets_differ (&expected->specials, &actual->specials));
}

void
levels_assert_same_catalog (const GwCatalog *expected, const GwCatalog *actual)
{
  ASSERT_SAME (n_kinds);
  ASSERT_SAME (n_tiers);
  ASSERT_SAME_BYTES (tiers);
  for (int kind = 0; kind < expected->n_kinds; kind++)
    g_assert_false (gw_key_differs (&gw_kind_key, &expected->kinds[kind], &actual->kinds[kind]));
}
