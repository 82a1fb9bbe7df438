#include <glib/gi18n-lib.h>

#include "diff/private.h"
#include "finding/phrase.h"
#include "model/level-specials.h"
#include "model/look.h"

enum {
  MOST_STRETCHES = 8
};

static int
stretch_length (const GwCells *cells, int cell, GwDirection direction)
{
  int length = 0;
  for (; cell != GW_NO_CELL && gw_cells_has (cells, cell); cell = gw_cell_step (cell, direction))
    length++;
  return length;
}

/* Takes out of the cells a rectangle that begins at the first, and returns its last. */
static int
take_rectangle (GwCells *cells, int first)
{
  int width = stretch_length (cells, first, GW_RIGHT), height = GW_SIDE;
  for (int i = 0; i < width; i++)
    height = MIN (height, stretch_length (cells, first + i, GW_DOWN));
  for (int i = 0; i < width * height; i++)
    gw_cells_remove (cells, first + gw_cell (i % width, i / width));
  return first + gw_cell (width - 1, height - 1);
}

/* "C4–E4, A7"; as in a spreadsheet, "A1–B2" is four cells. */
static char *
phrase_stretches (const GwCells *cells)
{
  GString *text = g_string_new (NULL);
  GwCells rest = *cells;
  char name[GW_CELL_NAME_SIZE];
  for (int i = 0; i < MOST_STRETCHES && gw_cells_any (rest); i++) {
    int first = gw_cells_first (rest), last = take_rectangle (&rest, first);
    g_string_append_printf (text, i > 0 ? ", %s" : "%s", gw_cell_name (first, name));
    if (last != first)
      g_string_append_printf (text, "–%s", gw_cell_name (last, name));
  }
  int more = gw_cells_count (rest);
  if (more > 0)
    g_string_append_printf (text, ngettext (" and %d more", " and %d more", more), more);
  return g_string_free (text, FALSE);
}

/* By its title, unless `level` is NULL. */
static char *
phrase_special (const GwLevel *level, const GwCatalog *catalog, GwSpecial special)
{
  static const char *const built_in[]
      = { N_ ("piece"), N_ ("row line"), N_ ("column line"), N_ ("bomb"), N_ ("homing piece"), N_ ("rainbow") };
  int kind = gw_special_kind (special);
  if (special == GW_PLAIN
      || !*gw_special_own_title (catalog, level ? gw_level_special_row (level, catalog, kind) : NULL, kind))
    return g_strdup (special < GW_N_BUILT_IN_SPECIALS ? _ (built_in[special]) : gw_special_word (catalog, kind));
  g_autofree char *title = gw_phrase_level_target (level, catalog, GW_TARGET_SPECIAL + kind);
  /* Translators: %s is what a library calls its line clearer, such as "Rocket". */
  return g_strdup_printf (special == GW_ROW_LINE      ? _ ("%s (row)")
                          : special == GW_COLUMN_LINE ? _ ("%s (column)")
                                                      : "%s",
                          title);
}

static char *
phrase_thing (const GwLevel *level, const GwCatalog *catalog, GwThing thing)
{
  GwSort sort = gw_thing_has_kind (thing) ? catalog->kinds[gw_thing_kind (thing)].sort : GW_SORT_OBSTACLE;
  if (sort == GW_SORT_CHAIN)
    return gw_phrase_tier (catalog, gw_thing_kind (thing), gw_thing_hits (thing));
  if (sort != GW_SORT_OBSTACLE) {
    const char *name = gw_phrase_target (catalog, GW_TARGET_OBSTACLE + gw_thing_kind (thing));
    return sort == GW_SORT_LOCK ? g_strdup_printf ("%s %d", name, gw_thing_hits (thing)) : g_strdup (name);
  }
  if (gw_thing_is_obstacle (thing)) {
    const char *name = gw_phrase_target (catalog, GW_TARGET_OBSTACLE + gw_thing_kind (thing));
    int hits = gw_thing_hits (thing);
    char token[GW_TOKEN_SIZE];
    const char *parameters = strchr (gw_token_format (catalog, GW_LAYER_PIECES, thing, token), ':');
    g_autofree char *full = g_strconcat (name, parameters, NULL);
    name = full;
    return hits > 1 ? g_strdup_printf (ngettext ("%s (%d hit)", "%s (%d hits)", hits), name, hits) : g_strdup (name);
  }
  if (gw_thing_is_item (thing) || thing == GW_NOTHING)
    return g_strdup (thing == GW_NOTHING ? _ ("empty cell") : gw_phrase_target (catalog, GW_LOOK_ITEM));
  g_autofree char *special = phrase_special (level, catalog, gw_thing_special (thing));
  if (!gw_thing_is_piece (thing) || gw_thing_color (thing) == GW_ANY_COLOR)
    return g_steal_pointer (&special);
  /* Translators: a color, then “piece”, “bomb” or the like. */
  return g_strdup_printf (C_ ("colored piece", "%s %s"), gw_phrase_target (catalog, gw_thing_color (thing)), special);
}

/* NULL for the layer's default. */
static char *
phrase_cell (GwDiffSide version, GwLayer layer, int cell, gboolean titled)
{
  static const char *const directions[]
      = { NULL, N_ ("leftward gravity"), N_ ("upward gravity"), N_ ("rightward gravity") };
  GwThing value = version.level->layers[layer][cell];
  if (value == gw_layer_default (layer))
    return NULL;
  if (gw_thing_is_unread (value))
    return g_strdup (_ ("unknown token"));
  if (layer == GW_LAYER_TERRAIN)
    return g_strdup (value == GW_WALL ? gw_phrase_target (version.catalog, GW_LOOK_WALL) : _ ("hole"));
  if (layer == GW_LAYER_GRAVITY)
    return g_strdup (_ (directions[value]));
  g_autofree char *thing = phrase_thing (titled ? version.level : NULL, version.catalog, value);
  /* Translators: an obstacle, such as "gate (2 hits)". */
  return g_strdup_printf (layer == GW_LAYER_EDGES         ? _ ("%s on the right edge")
                          : layer == GW_LAYER_EDGES_BELOW ? _ ("%s on the lower edge")
                                                          : "%s",
                          thing);
}

/* By their words, since two catalogs may number their obstacles differently. A new title changes no cell. */
static gboolean
same_cell (GwDiffSide one, GwDiffSide other, GwLayer layer, int cell)
{
  g_autofree char *first = phrase_cell (one, layer, cell, FALSE), *second = phrase_cell (other, layer, cell, FALSE);
  return g_strcmp0 (first, second) == 0;
}

static void
find_changed (GwDiffSide before, GwDiffSide after, GwLayer layer, GwCells *cells)
{
  *cells = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (!same_cell (before, after, layer, cell))
      gw_cells_add (cells, cell);
}

void
gw_layer_changes (const GwDocument *before, const GwDocument *after, GwLayer layer, GwCells *cells)
{
  find_changed (gw_diff_side_of (before), gw_diff_side_of (after), layer, cells);
}

/* One of the two words may be NULL. */
static void
add_replacement (GArray *changes, GwDial dial, const char *old, const char *now, const GwCells *cells)
{
  g_autofree char *places = phrase_stretches (cells);
  GwDifference *change = !old   ? gw_changes_add (changes, dial, _ ("%s added at %s"), now, places)
                         : !now ? gw_changes_add (changes, dial, _ ("%s removed from %s"), old, places)
                                : gw_changes_add (changes, dial, _ ("%s → %s at %s"), old, now, places);
  change->cells = *cells;
}

static void
compare_layer (GArray *changes, GwDiffSide before, GwDiffSide after, GwLayer layer)
{
  GwCells rest;
  find_changed (before, after, layer, &rest);
  while (gw_cells_any (rest)) {
    int first = gw_cells_first (rest);
    GwThing old = before.level->layers[layer][first], now = after.level->layers[layer][first];
    GwCells alike = GW_NO_CELLS;
    gw_cells_foreach (cell, rest)
      if (before.level->layers[layer][cell] == old && after.level->layers[layer][cell] == now)
        gw_cells_add (&alike, cell);
    rest &= ~alike;

    GwDial dial = gw_thing_is_obstacle (old) || gw_thing_is_obstacle (now) ? GW_DIAL_OBSTACLES
                  : layer == GW_LAYER_PIECES                               ? GW_DIAL_SUPPLY
                                                                           : GW_DIAL_BOARD;
    g_autofree char *old_words = phrase_cell (before, layer, first, TRUE),
                    *new_words = phrase_cell (after, layer, first, TRUE);
    add_replacement (changes, dial, old_words, new_words, &alike);
  }
}

static void
compare_portal (GArray *changes, int from, int old, int now)
{
  char name[GW_CELL_NAME_SIZE], old_name[GW_CELL_NAME_SIZE], new_name[GW_CELL_NAME_SIZE];
  if (old == now)
    return;
  gw_cell_name (from, name);
  GwDifference *change;
  if (old == GW_NO_CELL)
    change
        = gw_changes_add (changes, GW_DIAL_BOARD, _ ("portal added from %s to %s"), name, gw_cell_name (now, new_name));
  else if (now == GW_NO_CELL)
    change = gw_changes_add (changes, GW_DIAL_BOARD, _ ("portal from %s to %s removed"), name,
                             gw_cell_name (old, old_name));
  else
    change = gw_changes_add (changes, GW_DIAL_BOARD, _ ("portal from %s leads to %s instead of %s"), name,
                             gw_cell_name (now, new_name), gw_cell_name (old, old_name));
  gw_cells_add (&change->cells, from);
}

/* `format` is marked with N_, and takes the cells that are in `set` but not in `except`. */
static void
add_difference (GArray *changes, const char *format, const GwCells *set, const GwCells *except)
{
  GwCells cells = *set & ~*except;
  g_autofree char *places = phrase_stretches (&cells);
  if (gw_cells_any (cells))
    gw_changes_add (changes, GW_DIAL_BOARD, _ (format), places)->cells = cells;
}

/* Its index, or -1. */
static int
conveyor_on (const GwLevel *level, const GwCells *cells)
{
  for (int i = 0; i < level->n_conveyors; i++)
    if (!gw_cells_any (gw_path_cells (&level->conveyors[i].path) ^ *cells))
      return i;
  return -1;
}

/* Of two paths through the same cells. Where each begins does not matter. */
static gboolean
run_alike (const GwPath *one, const GwPath *other)
{
  int start = (int) ((const uint8_t *) memchr (other->cells, one->cells[0], other->length) - other->cells);
  for (int i = 0; i < one->length; i++)
    if (one->cells[i] != other->cells[(start + i) % other->length])
      return FALSE;
  return TRUE;
}

static void
compare_conveyors (GArray *changes, const GwLevel *old, const GwLevel *now)
{
  for (int i = 0; i < old->n_conveyors; i++) {
    GwCells cells = gw_path_cells (&old->conveyors[i].path);
    if (conveyor_on (now, &cells) < 0)
      add_difference (changes, N_ ("conveyor removed from %s"), &cells, &GW_NO_CELLS);
  }
  for (int i = 0; i < now->n_conveyors; i++) {
    const GwConveyor *one = &now->conveyors[i];
    GwCells cells = gw_path_cells (&one->path);
    int index = conveyor_on (old, &cells);
    if (index < 0) {
      add_difference (changes, N_ ("conveyor added at %s"), &cells, &GW_NO_CELLS);
      continue;
    }
    const GwConveyor *other = &old->conveyors[index];
    if (one->path.length > 0 && !run_alike (&one->path, &other->path))
      add_difference (changes, N_ ("the conveyor at %s runs another way"), &cells, &GW_NO_CELLS);
    if (one->falls != other->falls)
      add_difference (changes,
                      one->falls ? N_ ("things fall off the conveyor at %s")
                                 : N_ ("things no longer fall off the conveyor at %s"),
                      &cells, &GW_NO_CELLS);
  }
}

/* Exits have their own words; any other set of cells goes by its key. */
static void
compare_sets (GArray *changes, const GwLevel *old, const GwLevel *now)
{
  gw_keys_foreach (key, gw_level_key.keys) {
    if (!gw_key_is_plain_cell_set (key))
      continue;
    const GwCells *before = gw_key_at (old, key->offset), *after = gw_key_at (now, key->offset);
    GwCells added = *after & ~*before, removed = *before & ~*after;
    if (gw_cells_any (added))
      add_replacement (changes, gw_key_dial (key), NULL, key->name, &added);
    if (gw_cells_any (removed))
      add_replacement (changes, gw_key_dial (key), key->name, NULL, &removed);
  }
}

void
gw_compare_boards (GArray *changes, GwDiffSide before, GwDiffSide after)
{
  const GwLevel *old = before.level, *now = after.level;
  if (old->width != now->width || old->height != now->height)
    gw_changes_add (changes, GW_DIAL_BOARD, _ ("size %d×%d → %d×%d"), old->width, old->height, now->width, now->height);
  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++)
    compare_layer (changes, before, after, layer);
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    compare_portal (changes, cell, gw_level_portal_to (old, cell), gw_level_portal_to (now, cell));

  add_difference (changes, N_ ("fence added to the right of %s"), &now->fences.right, &old->fences.right);
  add_difference (changes, N_ ("fence removed to the right of %s"), &old->fences.right, &now->fences.right);
  add_difference (changes, N_ ("fence added below %s"), &now->fences.below, &old->fences.below);
  add_difference (changes, N_ ("fence removed below %s"), &old->fences.below, &now->fences.below);
  compare_conveyors (changes, old, now);
  compare_sets (changes, old, now);
  if (old->has_exits && !now->has_exits)
    gw_changes_add (changes, GW_DIAL_BOARD, "%s", _ ("items leave at the foot of every column"));
  if (!now->has_exits)
    return;
  if (!old->has_exits)
    gw_changes_add (changes, GW_DIAL_BOARD, "%s", _ ("items leave only by the listed exits"));
  GwCells old_exits = old->has_exits ? old->exits : GW_NO_CELLS;
  add_difference (changes, N_ ("exit added at %s"), &now->exits, &old_exits);
  add_difference (changes, N_ ("exit removed from %s"), &old_exits, &now->exits);
}
