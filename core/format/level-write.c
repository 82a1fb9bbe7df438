/* A level as canonical text. */
#include "format/document.h"
#include "format/merge.h"
#include "format/options-json.h"
#include "format/playthrough-json.h"
#include "model/move.h"
#include "model/words.h"

static GwJson *
put_entry (GwJson *list, GwJson *entry, int origin)
{
  entry->origin = origin;
  return gw_json_add (list, NULL, entry);
}

static void
put_cell (GwJson *object, const char *key, int cell)
{
  char name[GW_CELL_NAME_SIZE];
  gw_put_text (object, key, gw_cell_name (cell, name));
}

static void
put_choice (GwJson *object, const char *key, const char *const *words, int index)
{
  gw_put_word (object, key, words, index)->implied = index == 0;
}

static void
put_budget (GwJson *root, GwBudget budget)
{
  GwJson *node = gw_put_container (root, "budget", GW_JSON_OBJECT);
  gw_put_number (node, "moves", budget.amount > 0 && budget.unit == GW_BUDGET_MOVES, budget.amount);
  gw_put_number (node, "seconds", budget.amount > 0 && budget.unit == GW_BUDGET_SECONDS, budget.amount);
}

static void
put_objectives (GwJson *root, const GwLevel *level, const GwCatalog *catalog)
{
  GwJson *list = gw_put_container (root, "objectives", GW_JSON_ARRAY);
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++) {
    gboolean has_target
        = objective->type != GW_SCORE && objective->type != GW_NO_OBJECTIVE && objective->target != GW_NO_TARGET
          && (objective->type != GW_TRANSPORT || objective->target >= GW_TARGET_OBSTACLE || objective->origin > 0);
    GwJson *node = put_entry (list, gw_json_new (GW_JSON_OBJECT), objective->origin);
    gw_put_word (node, "type", gw_objective_words, objective->type);
    gw_put_text (node, "target", has_target ? gw_target_word (catalog, objective->target) : NULL);
    gw_put_number (node, "tier", objective->type == GW_ORDER && objective->tier > 0, objective->tier);
    gw_put_number (node, "count", objective->type != GW_CLEAR && objective->count > 0, objective->count);
  }
}

static GwJson *
put_drops (GwJson *object, const GwDrops *drops, const GwCatalog *catalog)
{
  GwJson *node = gw_put_container (object, "drops", GW_JSON_OBJECT);
  node->unordered = TRUE;
  for (int drop = 0; drop < GW_N_COLORS + catalog->n_kinds; drop++)
    if (drop < GW_N_COLORS || catalog->kinds[drop - GW_N_COLORS].falls)
      gw_put_number (node, gw_target_word (catalog, gw_drop_target (drop)), TRUE, drops->weight[drop])->implied
          = drops->weight[drop] == 0;
  return node;
}

static void
put_stars (GwJson *root, const GwStars *stars)
{
  if (stars->n_tiers == 0) {
    gw_put_absent (root, "stars");
    return;
  }
  GwJson *node = gw_put_container (root, "stars", GW_JSON_OBJECT);
  gw_put_word (node, "by", gw_stars_words, stars->by);
  GwJson *list = gw_put_container (node, "at", GW_JSON_ARRAY);
  for (int i = 0; i < stars->n_tiers; i++)
    put_entry (list, gw_json_new_number (stars->at[i]), i + 1);
}

static const char *
spell (const GwDocument *document, const GwCatalog *catalog, GwLayer layer, GwThing value, char token[GW_TOKEN_SIZE])
{
  if (document && gw_thing_is_unread (value) && (guint) (value - GW_THING_UNREAD) < document->unread_tokens->len)
    return document->unread_tokens->pdata[value - GW_THING_UNREAD];
  return gw_token_format (catalog, layer, value, token);
}

static void
put_layer (GwJson *board, const GwDocument *document, const GwLevel *level, const GwCatalog *catalog, GwLayer layer)
{
  g_autoptr (GwJson) rows = gw_json_new (GW_JSON_ARRAY);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean needed = layer == GW_LAYER_TERRAIN && level->width > 0;

  for (int row = 0; row < level->height; row++) {
    g_string_truncate (text, 0);
    for (int column = 0; column < level->width; column++) {
      char buffer[GW_TOKEN_SIZE];
      int cell = gw_cell (column, row);
      GwThing value = level->layers[layer][cell];
      gboolean spelled_down
          = document && layer == GW_LAYER_GRAVITY && value == GW_DOWN && gw_cells_has (&document->spelled_down, cell);
      const char *token = spelled_down ? "v" : spell (document, catalog, layer, value, buffer);
      needed |= spelled_down || value != gw_layer_default (layer);
      g_string_append (text, token);
      if (column < level->width - 1)
        g_string_append (text, token[1] ? " " : "  ");
    }
    gw_put_text (rows, NULL, text->str);
  }

  if (needed)
    gw_json_add (board, gw_layer_words[layer], g_steal_pointer (&rows));
  else
    gw_put_absent (board, gw_layer_words[layer]);
}

static void
put_portals (GwJson *root, const GwLevel *level)
{
  GwJson *list = gw_put_container (root, "portals", GW_JSON_ARRAY);
  for (const GwPortal *portal = level->portals; portal < level->portals + level->n_portals; portal++) {
    GwJson *node = put_entry (list, gw_json_new (GW_JSON_OBJECT), portal->origin);
    put_cell (node, "from", portal->from);
    put_cell (node, "to", portal->to);
  }
}

static void
put_fences (GwJson *root, const GwLevel *level)
{
  char name[GW_MOVE_NAME_SIZE];
  GwJson *list = gw_put_container (root, "fences", GW_JSON_ARRAY);
  list->unordered = TRUE;
  gw_cells_foreach (cell, level->fence_right | level->fence_below) {
    if (gw_level_has_fence (level, cell, gw_cell_step (cell, GW_RIGHT)))
      gw_put_text (list, NULL, gw_move_name ((GwMove){ cell, cell + 1 }, name));
    if (gw_level_has_fence (level, cell, gw_cell_step (cell, GW_DOWN)))
      gw_put_text (list, NULL, gw_move_name ((GwMove){ cell, cell + GW_SIDE }, name));
  }
}

static void
put_rate (GwJson *node, GwRate rate)
{
  gw_put_number (node, "every", rate.every > 0, rate.every);
  gw_put_number (node, "max", rate.max > 0, rate.max);
}

static void
put_spawner (GwJson *node, const GwSpawner *spawner, const GwCatalog *catalog)
{
  char token[GW_TOKEN_SIZE];
  put_cell (node, "cell", spawner->cell);
  if (spawner->has_drops)
    put_drops (node, &spawner->drops, catalog)->implied = FALSE;
  else
    gw_put_absent (node, "drops");

  g_autoptr (GString) queue = g_string_new (NULL);
  for (int i = 0; i < spawner->queue_length; i++)
    g_string_append_printf (queue, "%s%s", i > 0 ? " " : "",
                            gw_token_format (catalog, GW_LAYER_PIECES, spawner->queue[i], token));
  gw_put_text (node, "queue", queue->str)->implied = queue->len == 0;
  gw_put_flag (node, "repeat", spawner->repeat, FALSE);
  gw_put_flag (node, "items", spawner->items, FALSE);

  if (spawner->special == GW_NOTHING) {
    gw_put_absent (node, "special");
  } else {
    GwJson *special = gw_put_container (node, "special", GW_JSON_OBJECT);
    gw_put_text (special, "piece", gw_token_format (catalog, GW_LAYER_PIECES, spawner->special, token));
    put_rate (special, spawner->special_rate);
  }
  gw_put_number (node, "every", spawner->every > 0, spawner->every);
  gw_put_number (node, "tier", spawner->tier > 0, spawner->tier);
}

static void
put_fittings (GwJson *root, const GwLevel *level, const GwCatalog *catalog)
{
  put_portals (root, level);
  put_fences (root, level);
  gw_put_flag (root, "auto_spawn", level->auto_spawn, TRUE);

  GwJson *spawners = gw_put_container (root, "spawners", GW_JSON_ARRAY);
  for (int i = 0; i < level->n_spawners; i++)
    put_spawner (put_entry (spawners, gw_json_new (GW_JSON_OBJECT), level->spawners[i].origin), &level->spawners[i],
                 catalog);

  GwJson *exits = gw_json_add (root, "exits", gw_json_new (level->has_exits ? GW_JSON_ARRAY : GW_JSON_NULL));
  exits->unordered = TRUE;
  if (level->has_exits)
    gw_cells_foreach (cell, level->exits)
      put_cell (exits, NULL, cell);

  if (level->items.every > 0 || level->items.max > 0)
    put_rate (gw_put_container (root, "items", GW_JSON_OBJECT), level->items);
  else
    gw_put_absent (root, "items");
}

static void
put_spread (GwJson *root, const GwLevel *level, const GwCatalog *catalog)
{
  GwJson *all = gw_put_container (root, "spread", GW_JSON_OBJECT);
  all->unordered = TRUE;
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    if (catalog->kinds[kind].class != GW_SPREADER)
      continue;
    const GwSpread *spread = &level->spread[kind];
    GwJson *node = gw_put_container (all, catalog->kinds[kind].name, GW_JSON_OBJECT);
    gw_put_number (node, "cap", spread->cap != GW_UNSET, spread->cap);
    gw_put_number (node, "every", spread->every != GW_UNSET, spread->every);
    gw_put_number (node, "rest", spread->rest != GW_UNSET, spread->rest);
  }
}

static void
put_tutorial (GwJson *root, const GwLevel *level)
{
  char name[GW_MOVE_NAME_SIZE];
  GwJson *list = gw_put_container (root, "tutorial", GW_JSON_ARRAY);
  for (const GwTutorialStep *step = level->steps; step < level->steps + level->n_steps; step++) {
    GwJson *node = put_entry (list, gw_json_new (GW_JSON_OBJECT), step->origin);
    gw_put_text (node, "move", gw_move_name (step->move, name));
    gw_put_text (node, "text", step->text)->implied = *step->text == '\0';
  }
}

/* Every key in its order, as gw_merge takes it. document may be NULL. */
static GwJson *
level_to_json (const GwDocument *document, const GwLevel *level, const GwCatalog *catalog)
{
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  gw_put_absent (root, "$schema");
  gw_put_number (root, "format", TRUE, GW_FORMAT_VERSION);
  gw_put_text (root, "id", level->id[0] ? level->id : NULL);
  gw_put_text (root, "name", level->name);
  gw_put_text (root, "notes", level->notes);
  put_choice (root, "rules", gw_rules_words, level->rules);
  gw_put_flag (root, "draft", level->draft, FALSE);
  gw_put_flag (root, "locked", level->locked, FALSE);
  gw_put_word (root, "role", gw_role_words, level->role);
  gw_put_number (root, "seed", TRUE, level->seed);
  put_choice (root, "randomness", gw_randomness_words, level->randomness);
  put_budget (root, level->budget);
  put_choice (root, "ends", gw_ends_words, level->ends);
  put_objectives (root, level, catalog);
  put_drops (root, &level->drops, catalog);
  gw_put_word (root, "expected", gw_rating_words, level->expected);
  put_stars (root, &level->stars);

  GwJson *board = gw_put_container (root, "board", GW_JSON_OBJECT);
  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++)
    put_layer (board, document, level, catalog, layer);
  put_fittings (root, level, catalog);
  put_spread (root, level, catalog);
  gw_put_options (root, &level->options);
  put_tutorial (root, level);
  gw_put_proof (root, level->proof);
  gw_put_absent (root, "properties");
  return root;
}

static GwJson *
merge_level (const GwDocument *document, const GwLevel *level)
{
  const GwCatalog *catalog = &document->settings->catalog;
  g_autoptr (GwJson) before = level_to_json (document, document->level, catalog);
  g_autoptr (GwJson) now = level_to_json (document, level, catalog);
  gw_put_comments (now, document->root, document->comments);
  return gw_merge (document->root, before, now);
}

char *
gw_document_write (const GwDocument *document, const GwLevel *level)
{
  g_return_val_if_fail (document->level != NULL, NULL);
  g_autoptr (GwJson) root = merge_level (document, level);
  return gw_json_format_file (root);
}

char *
gw_document_write_value (const GwDocument *document, const char *pointer, GwJson *value)
{
  g_return_val_if_fail (document->level != NULL, NULL);

  /* The pointer is into the file as it stands; reading the result again puts it in the canonical order. */
  g_autoptr (GwJson) root = gw_json_copy (document->root);
  gw_json_set (root, pointer, value);
  gw_put_comments (root, NULL, document->comments);
  g_autofree char *text = gw_json_format_file (root);
  g_autoptr (GwDocument) changed = gw_document_parse (text, document->settings);
  return changed->level ? gw_document_write (changed, changed->level) : g_steal_pointer (&text);
}

char *
gw_level_write (const GwLevel *level, const GwCatalog *catalog)
{
  g_autoptr (GwJson) now = level_to_json (NULL, level, catalog);
  g_autoptr (GwJson) root = gw_merge (NULL, NULL, now);
  return gw_json_format_file (root);
}
