/* What a level holds that its rules have no use for. Ignoring it would measure another level than the one on show. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "engine/ruleset.h"
#include "finding/phrase.h"
#include "model/words.h"

static GwFinding *
report (const GwCheck *check, const char *pointer, const char *what)
{
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_RULES_UNSUPPORTED, pointer,
                                           _ ("the “%s” rules have no use for “%s”"),
                                           gw_rules_words[check->document->level->rules], what);
  gw_finding_set_help (finding, _ ("remove it, or change “rules”"));
  return finding;
}

static void
need (const GwCheck *check, gboolean present, unsigned feature, const char *pointer)
{
  if (present && !gw_level_has (check->document->level, feature))
    report (check, pointer, strrchr (pointer, '/') + 1);
}

static gboolean
is_foreign (const GwCheck *check, GwThing thing)
{
  const GwLevel *level = check->document->level;
  if (gw_thing_has_kind (thing))
    return !gw_level_uses_kind (level, &check->plan->catalog.kinds[gw_thing_kind (thing)]);
  return thing != GW_NOTHING && thing != GW_THING_ANY && !gw_level_has (level, GW_HAS_MATCHES);
}

static void
check_layer (const GwCheck *check, GwLayer layer)
{
  const GwLevel *level = check->document->level;
  GwCells cells = GW_NO_CELLS;
  gw_cells_foreach (cell, check->plan->flow.floor) {
    GwThing thing = level->layers[layer][cell];
    gboolean on_generator = layer == GW_LAYER_PIECES && gw_level_has (level, GW_HAS_TIERS)
                            && gw_thing_is_obstacle (thing) && gw_level_find_spawner (level, cell);
    if (layer == GW_LAYER_GRAVITY ? thing != GW_DOWN && !gw_level_has (level, GW_HAS_GRAVITY)
                                  : on_generator || is_foreign (check, thing))
      gw_cells_add (&cells, cell);
  }
  if (!gw_cells_any (cells))
    return;

  g_autofree char *pointer = g_strconcat ("/board/", gw_layer_words[layer], NULL), *names = gw_phrase_cells (&cells);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_RULES_UNSUPPORTED, pointer,
                                           _ ("the “%s” rules have no use for what the “%s” layer holds at %s"),
                                           gw_rules_words[level->rules], gw_layer_words[layer], names);
  gw_finding_set_help (finding, _ ("erase it, or change “rules”"));
  gw_document_mark_cells (check->document, finding, layer, &cells);
}

static void
check_drops (const GwCheck *check, const GwDrops *drops, const char *pointer)
{
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    if (drops->weight[drop] > 0
        && !gw_level_uses_target (check->document->level, &check->plan->catalog, gw_drop_target (drop))) {
      const char *word = gw_target_word (&check->plan->catalog, gw_drop_target (drop));
      report (check, pointer, word)->suggestion = g_strdup (word);
      break;
    }
  }
}

static void
check_spawner (const GwCheck *check, const GwSpawner *spawner)
{
  const struct {
    const char *key;
    gboolean present;
    unsigned feature;
  } keys[] = {
    { "items", spawner->items, GW_HAS_GRAVITY },
    { "special", spawner->special != GW_NOTHING, GW_HAS_MATCHES },
    { "every", spawner->every > 0, GW_HAS_TIERS },
    { "tier", spawner->tier > 0, GW_HAS_TIERS },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++) {
    g_autofree char *pointer = g_strdup_printf ("/spawners/%d/%s", spawner->origin - 1, keys[i].key);
    need (check, keys[i].present, keys[i].feature, pointer);
  }

  g_autofree char *drops = g_strdup_printf ("/spawners/%d/drops", spawner->origin - 1),
                  *queue = g_strdup_printf ("/spawners/%d/queue", spawner->origin - 1);
  char token[GW_TOKEN_SIZE];
  if (spawner->has_drops)
    check_drops (check, &spawner->drops, drops);
  for (int i = 0; i < spawner->queue_length; i++)
    if (is_foreign (check, spawner->queue[i])
        || (spawner->queue[i] == GW_THING_ANY && !gw_level_has (check->document->level, GW_HAS_MATCHES))) {
      report (check, queue, gw_token_format (&check->plan->catalog, GW_LAYER_PIECES, spawner->queue[i], token));
      break;
    }
}

gboolean
gw_check_rules (const GwCheck *check)
{
  const GwLevel *level = check->document->level;
  guint before = check->findings->len;
  for (GwLayer layer = GW_LAYER_PIECES; layer < GW_N_LAYERS; layer++)
    check_layer (check, layer);
  check_drops (check, &level->drops, "/drops");

  need (check, level->n_portals > 0, GW_HAS_GRAVITY, "/portals");
  need (check, level->items.every > 0, GW_HAS_GRAVITY, "/items");
  need (check, gw_cells_any (level->fence_right | level->fence_below), GW_HAS_MATCHES, "/fences");
  need (check, level->has_exits && gw_cells_any (level->exits), GW_HAS_MATCHES, "/exits");
  need (check, level->n_spawners > 0, GW_HAS_SPAWNERS, "/spawners");
  for (int i = 0; i < level->n_spawners && gw_level_has (level, GW_HAS_SPAWNERS); i++)
    check_spawner (check, &level->spawners[i]);

  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++)
    if (objective->type != GW_NO_OBJECTIVE && !gw_level_uses_objective (level, objective->type)) {
      g_autofree char *pointer = gw_objective_pointer (objective);
      report (check, pointer, gw_objective_words[objective->type]);
    }
  return check->findings->len == before;
}
