/* A level against itself as a game's format gave it back. Two ways of saying one thing are no difference. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "games/kept.h"
#include "games/private.h"
#include "keys/transform.h"
#include "model/words.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

typedef struct {
  const GwGameFormat *format;
  const GwDocument *document;
  const GwCatalog *spelled;
  GPtrArray *findings;
} Comparison;

static char *
describe_thing (const GwCatalog *catalog, GwLayer layer, GwThing thing)
{
  char token[GW_TOKEN_SIZE];
  gboolean holds_things = layer != GW_LAYER_TERRAIN && layer != GW_LAYER_GRAVITY;
  gw_token_format (catalog, layer, thing, token);
  for (int kind = 0; holds_things && kind < catalog->n_kinds; kind++)
    if (gw_thing_is_target (thing, GW_TARGET_OBSTACLE + kind))
      return g_strdup_printf (_ ("%s (“%s”)"), gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind), token);
  return g_strdup_printf (_ ("“%s” in “%s”"), token, gw_layer_words[layer]);
}

static gboolean
shares_cell (const GwLevel *level, GwLayer own, int cell)
{
  gw_thing_layers_foreach (layer)
    if (layer != own && level->layers[layer][cell] != gw_layer_default (layer))
      return TRUE;
  return FALSE;
}

/* One finding for each thing that is in some of the cells. */
static void
report_cells (const Comparison *comparison, GwLayer layer, GwCells cells, const GwLevel *back)
{
  const GwDocument *document = comparison->document;
  const GwThing *things = document->level->layers[layer];
  while (gw_cells_any (cells)) {
    int first = gw_cells_first (cells);
    GwCells alike = GW_NO_CELLS;
    gw_cells_foreach (cell, cells)
      if (things[cell] == things[first])
        gw_cells_add (&alike, cell);
    cells &= ~alike;

    g_autofree char *pointer = g_strconcat ("/board/", gw_layer_words[layer], NULL), *names = gw_phrase_cells (&alike);
    g_autofree char *what = describe_thing (&document->settings->catalog, layer, things[first]);
    GwFinding *finding = gw_document_report (document, comparison->findings, GW_CODE_FORMAT_CANNOT_HOLD, pointer,
                                             _ ("%s cannot hold %s at %s"), comparison->format->name, what, names);
    gw_document_mark_cells (document, finding, layer, &alike);
    if (back && back->layers[layer][first] != gw_layer_default (layer)) {
      g_autofree char *other
          = describe_thing (&comparison->format->settings->catalog, layer, back->layers[layer][first]);
      gw_finding_set_help (finding, _ ("the game would get %s there; paint that, or something else that it has"),
                           other);
    } else if (back && shares_cell (document->level, layer, first)) {
      gw_finding_set_help (finding, _ ("the game lacks it, or cannot have it in one cell with what else is there"));
    } else {
      gw_finding_set_help (finding, _ ("remove it, or paint something that the game has"));
    }
  }
}

/* A hole that nothing falls across plays as a wall does, but for the spawners and exits, which are compared anyway. */
static GwCells
crossed_holes (const GwLevel *level)
{
  GwFlow flow;
  GwCells crossed = GW_NO_CELLS;
  gw_flow_init (&flow, level);
  gw_cells_foreach (cell, flow.floor) {
    GwThing gravity = level->layers[GW_LAYER_GRAVITY][cell];
    GwDirection way = gw_thing_is_unread (gravity) ? GW_DOWN : (GwDirection) gravity;
    GwCells passed = GW_NO_CELLS;
    int at = gw_cell_step (cell, way);
    for (; at != GW_NO_CELL && !gw_cells_has (&flow.floor, at); at = gw_cell_step (at, way))
      gw_cells_add (&passed, at);
    crossed |= at != GW_NO_CELL && at == flow.next[cell] ? passed : GW_NO_CELLS;
  }
  return crossed;
}

static GwThing
as_played (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell, GwCells crossed)
{
  GwThing thing = level->layers[layer][cell];
  if (layer == GW_LAYER_TERRAIN && thing == GW_HOLE && !gw_cells_has (&crossed, cell))
    return GW_WALL;
  return layer == GW_LAYER_PIECES && thing & GW_FLAG_SPECIAL ? gw_level_as_played (level, catalog, thing) : thing;
}

/* Returns whether the terrain and the gravity are the same. */
static gboolean
compare_board (const Comparison *comparison, const GwLevel *back)
{
  const GwLevel *level = comparison->document->level;
  GwCells reshaped = GW_NO_CELLS, crossed = crossed_holes (level) | (back ? crossed_holes (back) : GW_NO_CELLS);
  gboolean same_flow = TRUE;
  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++) {
    GwCells cells = GW_NO_CELLS;
    gw_cells_foreach (cell, gw_area_cells (gw_level_area (level)) & ~reshaped) {
      char one[GW_TOKEN_SIZE], other[GW_TOKEN_SIZE];
      GwThing thing = as_played (level, comparison->spelled, layer, cell, crossed);
      GwThing returned = back ? as_played (back, &comparison->format->settings->catalog, layer, cell, crossed) : thing;
      if (thing == gw_layer_default (layer) && returned == thing)
        continue;
      gw_token_format (comparison->spelled, layer, thing, one);
      if (back ? !g_str_equal (one, gw_token_format (&comparison->format->settings->catalog, layer, returned, other))
               : *one == '?')
        gw_cells_add (&cells, cell);
    }
    report_cells (comparison, layer, cells, back);
    reshaped |= layer == GW_LAYER_TERRAIN ? cells : GW_NO_CELLS;
    same_flow &= !gw_cells_any (cells) || (layer != GW_LAYER_TERRAIN && layer != GW_LAYER_GRAVITY);
  }
  return same_flow;
}

static GwArea
floor_area (const GwLevel *level)
{
  int left = GW_SIDE, top = GW_SIDE, right = 0, bottom = 0;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (gw_level_is_floor (level, cell)) {
      left = MIN (left, gw_cell_column (cell));
      top = MIN (top, gw_cell_row (cell));
      right = MAX (right, gw_cell_column (cell) + 1);
      bottom = MAX (bottom, gw_cell_row (cell) + 1);
    }
  return (GwArea){ left, top, right - left, bottom - top };
}

/* A format may add or drop rows and columns that have no floor. Returns whether the floor has the same size. */
static gboolean
align (GwLevel *back, const GwLevel *level)
{
  if (back->width == level->width && back->height == level->height)
    return TRUE;
  GwArea wanted = floor_area (level), found = floor_area (back);
  if (wanted.width != found.width || wanted.height != found.height)
    return FALSE;
  GwTransform shift = gw_transform_shift (wanted.column - found.column, wanted.row - found.row);
  GwCells known = gw_area_cells (gw_transform_area (shift, gw_level_area (back)));
  gw_level_transform (back, shift, level->width, level->height);
  gw_cells_foreach (cell, gw_area_cells (gw_level_area (level)) & ~known)
    for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++)
      back->layers[layer][cell] = level->layers[layer][cell];
  return TRUE;
}

static gboolean
has_items (const GwLevel *level)
{
  gboolean found = FALSE;
  for (int i = 0; i < level->n_objectives; i++)
    found |= level->objectives[i].type == GW_TRANSPORT;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    found |= gw_thing_is_item (level->layers[GW_LAYER_PIECES][cell]);
  return found;
}

static void
to_shares (GwDrops *drops)
{
  double sum = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    sum += drops->weight[drop];
  for (int drop = 0; drop < GW_N_DROPS && sum > 0; drop++)
    drops->weight[drop] = (double) (gint64) (drops->weight[drop] / sum * 1e6 + 0.5);
}

/* The tree of a level that spells out what goes without saying, and has nothing without an effect. */
static GwJson *
plain_tree (const GwLevel *given, const GwCatalog *catalog)
{
  g_autoptr (GwLevel) level = gw_level_copy (given);
  g_autoptr (GwPlan) plan = gw_plan_new (given, catalog);
  uint64_t possible = gw_level_possible_obstacles (level, catalog), made = gw_level_spawned_obstacles (level);
  gw_kinds_foreach (kind, possible)
    made |= gw_kinds_in_rules (catalog, kind, false) | (uint64_t) (catalog->kinds[kind].class == GW_SPREADER) << kind;
  for (GwObjective *goal = level->objectives; goal < level->objectives + level->n_objectives; goal++)
    if (goal->type == GW_CLEAR && goal->target >= GW_TARGET_OBSTACLE
        && !(made >> (goal->target - GW_TARGET_OBSTACLE) & 1))
      *goal = (GwObjective){ GW_COLLECT, goal->target, gw_level_count_things (level, catalog, goal->target) };
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    GwSpread *spread = &level->spread[kind];
    *spread = possible >> kind & 1 ? *spread : (GwSpread){ GW_UNSET, GW_UNSET, GW_UNSET };
    spread->cap = spread->cap >= gw_cells_count (plan->flow.floor) ? GW_N_CELLS : spread->cap;
    spread->every = spread->every == catalog->kinds[kind].every ? GW_UNSET : spread->every;
    spread->rest = spread->rest == catalog->kinds[kind].rest ? GW_UNSET : spread->rest;
  }

  level->auto_spawn = level->has_exits = true;
  level->exits = has_items (level) ? plan->exits : GW_NO_CELLS;
  gw_cells_foreach (cell, plan->spawner_cells)
    gw_level_ensure_spawner (level, cell);
  to_shares (&level->drops);
  for (GwSpawner *spawner = level->spawners; spawner < level->spawners + level->n_spawners; spawner++) {
    to_shares (&spawner->drops);
    spawner->has_drops &= memcmp ((char *) &spawner->drops, (char *) &level->drops, sizeof level->drops) != 0;
  }
  return gw_level_to_tree (level, catalog);
}

/* The entries of one list that the other lacks. */
static GwJson *
lacking (const GwJson *list, const GwJson *other)
{
  g_autoptr (GwJson) left = other ? gw_json_copy (other) : gw_json_new (GW_JSON_ARRAY);
  GwJson *lacks = gw_json_new (GW_JSON_ARRAY);
  for (guint i = 0; i < gw_json_length (list); i++) {
    guint partner = 0;
    while (partner < gw_json_length (left)
           && !gw_json_says_the_same (gw_json_child (list, i), gw_json_child (left, partner)))
      partner++;
    if (partner < gw_json_length (left))
      g_ptr_array_remove_index (left->children, partner);
    else
      gw_json_add (lacks, NULL, gw_json_copy (gw_json_child (list, i)));
  }
  return lacks;
}

static char *
quote (const GwJson *value)
{
  enum {
    LONGEST = 120
  };

  g_autofree char *text = gw_json_format_inline (value);
  return g_utf8_strlen (text, -1) <= LONGEST
             ? g_steal_pointer (&text)
             : g_strdup_printf ("%.*s…", (int) (g_utf8_offset_to_pointer (text, LONGEST) - text), text);
}

/* `returned` is what the game would get, or NULL. */
static void
report_value (const Comparison *comparison, const char *pointer, const GwJson *returned, GwCells cells)
{
  g_autofree char *key = g_strdelimit (g_strdup (pointer + 1), "/", '.'), *text = returned ? quote (returned) : NULL;
  g_autofree char *names = gw_cells_any (cells) ? gw_phrase_cells (&cells) : NULL;
  const char *game = comparison->format->name;
  g_autofree char *message = names ? g_strdup_printf (_ ("%s cannot hold the level’s “%s” at %s"), game, key, names)
                                   : g_strdup_printf (_ ("%s cannot hold the level’s “%s”"), game, key);
  GwFinding *finding = gw_document_report (comparison->document, comparison->findings, GW_CODE_FORMAT_CANNOT_HOLD,
                                           pointer, "%s", message);
  finding->cells = cells;
  if (text)
    gw_finding_set_help (finding, _ ("the game would get %s; use that, or something else that it has"), text);
  else
    gw_finding_set_help (finding, _ ("the game would do without; remove it, or use something that the game has"));
}

/* A library's options say how its studio knows the game to play, so only a level's own can be too much for a file. */
static void
compare_options (const Comparison *comparison, const GwKey *keys, const char *around, const GwJson *const trees[2],
                 const GwOptions *returned)
{
  gw_keys_foreach (key, keys) {
    g_autofree char *pointer = g_strdup_printf ("%s/%s", around, key->name);
    if (key->type == GW_KEY_OBJECT)
      compare_options (comparison, key->keys, pointer, trees, returned);
    else if (key->stated
             && (gw_json_find (comparison->document->root, pointer) || *(bool *) gw_key_at (returned, key->stated))
             && !gw_json_says_the_same (gw_json_find (trees[0], pointer), gw_json_find (trees[1], pointer)))
      report_value (comparison, pointer, gw_json_find (trees[1], pointer), GW_NO_CELLS);
  }
}

/* By a path such as "spawn_rules.total", which passes through lists, or "stars.at.1", which counts in one. */
static void
remove_path (GwJson *node, const char *path)
{
  for (guint i = gw_json_length (node); i-- > 0;) {
    GwJson *child = gw_json_child (node, i);
    g_autofree char *key = child->key ? g_strdup (child->key) : g_strdup_printf ("%u", i + 1);
    const char *rest = g_str_has_prefix (path, key) ? path + strlen (key) : "?";
    if (*rest == '\0')
      g_ptr_array_remove_index (node->children, i);
    else if (*rest == '.' || child->key == NULL)
      remove_path (child, *rest == '.' ? rest + 1 : path);
  }
}

static gboolean
is_compared (const GwKey *key, const GwLevel *back)
{
  if (g_str_equal (key->name, "stars"))
    return back->stars.n_thresholds > 0;
  return !(key->flags & (GW_KEY_LABEL | GW_KEY_SLIGHT | GW_KEY_ONLY_SHIPPED)) && !g_str_equal (key->name, "board");
}

static void
compare_key (const Comparison *comparison, const GwKey *key, const GwJson *const trees[2], const GwLevel *back)
{
  const GwJson *ours = gw_json_member (trees[0], key->name), *theirs = gw_json_member (trees[1], key->name);
  if (gw_json_says_the_same (ours, theirs))
    return;
  g_autofree char *pointer = g_strconcat ("/", key->name, NULL);
  g_autoptr (GwJson) lost = lacking (ours, theirs), gained = lacking (theirs, ours);
  gboolean is_list = (ours ? ours : theirs)->type == GW_JSON_ARRAY && !(key->flags & GW_KEY_SEQUENCE);
  if (is_list && gw_json_length (lost) + gw_json_length (gained) == 0)
    return;
  g_autoptr (GwJson) as_read = gw_level_to_tree (back, &comparison->format->settings->catalog);
  const GwJson *returned = gw_json_member (key->type == GW_KEY_CELLS ? trees[1] : as_read, key->name);
  report_value (comparison, pointer, returned, gw_cells_named_in (lost) | gw_cells_named_in (gained));
}

void
gw_compare_with_game (const GwGameFormat *format, const GwDocument *document, const GwCatalog *spelled,
                      const GwLevel *returned, GPtrArray *findings)
{
  Comparison comparison = { format, document, spelled, findings };
  const GwLevel *level = document->level;
  g_autoptr (GwLevel) back = gw_level_copy (returned);
  if (!align (back, level)) {
    gw_finding_set_help (gw_document_report (document, findings, GW_CODE_FORMAT_CANNOT_HOLD, "/board/terrain",
                                             _ ("%s cannot hold a board of %d×%d"), format->name, level->width,
                                             level->height),
                         _ ("the game would get one of %d×%d; resize the board"), back->width, back->height);
    return;
  }

  gboolean same_flow = compare_board (&comparison, back);
  g_autoptr (GwJson) ours = plain_tree (level, spelled), theirs = plain_tree (back, &format->settings->catalog);
  const GwJson *const trees[] = { ours, theirs };
  same_flow &= level->n_portals == back->n_portals
               && gw_json_says_the_same (gw_json_member (ours, "fences"), gw_json_member (theirs, "fences"));
  for (guint i = 0; i < gw_json_length (format->ignores) && gw_json_child (format->ignores, i)->text; i++) {
    remove_path (ours, gw_json_child (format->ignores, i)->text);
    remove_path (theirs, gw_json_child (format->ignores, i)->text);
  }
  gw_keys_foreach (key, gw_level_key.keys) {
    /* Under another flow, these would differ for that reason alone. */
    gboolean follows_flow = g_str_equal (key->name, "spawners") || g_str_equal (key->name, "exits");
    if (!is_compared (key, back) || (follows_flow && !same_flow))
      continue;
    if (key->keys == gw_option_keys)
      compare_options (&comparison, key->keys, "/options", trees, &back->options);
    else
      compare_key (&comparison, key, trees, back);
  }
}

void
gw_report_unknown_kinds (const GwGameFormat *format, const GwDocument *document, const GwCatalog *spelled,
                         GPtrArray *findings)
{
  compare_board (&(Comparison){ format, document, spelled, findings }, NULL);
}
