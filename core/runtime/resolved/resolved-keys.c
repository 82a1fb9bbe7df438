/* Writes or reads a resolved level by the types of its keys. The same lines do both, and reading trusts nothing: what
 * the engine relies on is required. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "model/rule-faults.h"
#include "model/words.h"
#include "resolved/resolved.h"

enum {
  LARGEST_WEIGHT = 65536,
  LONGEST_NAME = 64
};

const char *const gw_resolved_terrains[] = { "floor", "hole", "wall", NULL };

typedef struct {
  GwCodec *codec;
  GwResolvedLevel *resolved;
  GwLevel *level;
  GwCatalog *catalog;
} Shipper;

static void ship (const Shipper *shipper, const GwKey *key, const char *name, void *record);
static void ship_object (const Shipper *shipper, const GwKey *key, void *record);

static bool
is_left_out (const GwCodec *codec, const GwKey *key, const char *name)
{
  return codec->reading && name && !(key->flags & GW_KEY_ESSENTIAL) && !gw_codec_has (codec, name);
}

static void
ship_text (GwCodec *codec, const GwKey *key, const char *name, char **field)
{
  const char *text = is_left_out (codec, key, name) ? "" : gw_codec_text (codec, name, *field);
  if (codec->reading) {
    free (*field);
    *field = gw_duplicate_text (text);
  }
}

/* As its index in the layers. */
static int
ship_any_cell (const Shipper *shipper, const char *name, int cell)
{
  const GwLevel *level = shipper->level;
  int index = cell == GW_NO_CELL ? 0 : gw_resolved_index (level, cell);
  return gw_resolved_cell (level, gw_codec_int (shipper->codec, name, index, 0, level->width * level->height - 1));
}

static int
ship_cell (const Shipper *shipper, const char *name, int cell)
{
  cell = ship_any_cell (shipper, name, cell);
  gw_codec_require (shipper->codec, name, gw_level_is_floor (shipper->level, cell), "must be a floor cell");
  return cell;
}

static void
ship_cells (const Shipper *shipper, const GwKey *key, const char *name, const char *side, GwCells *cells)
{
  GwCodec *codec = shipper->codec;
  char whole[LONGEST_NAME];
  (void) snprintf (whole, sizeof whole, "%s%s", name, side);
  if (is_left_out (codec, key, whole))
    return;
  int count = gw_codec_list (codec, whole, gw_cells_count (*cells), GW_N_CELLS, GW_ONE_LINE);
  for (int i = 0; i < count; i++)
    gw_cells_add (cells, ship_cell (shipper, NULL, codec->reading ? 0 : gw_cells_nth (*cells, i)));
  gw_codec_end (codec);
}

static void
ship_path (const Shipper *shipper, const char *name, GwPath *path)
{
  GwCodec *codec = shipper->codec;
  path->length = gw_codec_list (codec, name, path->length, GW_N_CELLS, GW_ONE_LINE);
  for (int i = 0; i < path->length; i++)
    path->cells[i] = ship_cell (shipper, NULL, path->cells[i]);
  gw_codec_end (codec);
  gw_codec_require (codec, name, gw_cells_count (gw_path_cells (path)) == path->length, "has a cell twice");
}

/* A token, or "" for nothing. */
static GwThing
ship_thing (const Shipper *shipper, const char *name, GwLayer layer, GwThing thing)
{
  char token[GW_TOKEN_SIZE];
  const char *text
      = gw_codec_text (shipper->codec, name, thing ? gw_token_format (shipper->catalog, layer, thing, token) : "");
  bool known = *text == '\0' || gw_token_parse (shipper->catalog, layer, text, &thing) == GW_TOKEN_OK;
  return gw_codec_require (shipper->codec, name, known, "is not a token of its layer") && *text ? thing : GW_NOTHING;
}

static int
ship_target (const Shipper *shipper, const char *name, int target)
{
  const char *word = gw_codec_text (shipper->codec, name, gw_target_word (shipper->catalog, target));
  target = *word ? gw_target_find (shipper->catalog, word) : GW_NO_TARGET;
  gw_codec_require (shipper->codec, name, !*word || target != GW_NO_TARGET,
                    "names no color, special or listed obstacle");
  return target;
}

static double
ship_scalar (const Shipper *shipper, const GwKey *key, const char *name, double value)
{
  GwCodec *codec = shipper->codec;
  /* What a file leaves out is 0 here. */
  double least = gw_key_is_none (key, key->usual) ? 0 : key->least, parts = key->parts ? key->parts : 1;
  switch (key->type) {
  case GW_KEY_FLAG:
    return gw_codec_flag (codec, name, value != 0);
  case GW_KEY_WORD:
    value = gw_codec_word (codec, name, key->words, (int) value, key->usual < 0 && !(key->flags & GW_KEY_REQUIRED));
    gw_codec_require (codec, name, key->most == 0 || (value >= key->least && value <= key->most), "cannot be that");
    return value;
  case GW_KEY_WORDS:
    return gw_codec_words (codec, name, key->words, (unsigned) value);
  case GW_KEY_CELL:
    return (key->flags & GW_KEY_LABEL ? ship_any_cell : ship_cell) (shipper, name, (int) value);
  case GW_KEY_TARGET:
    return ship_target (shipper, name, (int) value);
  case GW_KEY_SPECIAL:
    return ship_thing (shipper, name, key->layer, (GwThing) value);
  default:
    value = value * parts + (value < 0 ? -0.5 : 0.5);
    least = key->usual == GW_UNSET && !(key->flags & GW_KEY_ESSENTIAL) ? GW_UNSET : least;
    return (double) gw_codec_whole (codec, name, (int64_t) value, (int64_t) (least * parts),
                                    (int64_t) (key->most * parts))
           / parts;
  }
}

static void
ship_drops (const Shipper *shipper, const char *name, GwDrops *drops)
{
  GwCodec *codec = shipper->codec;
  int listed[GW_N_DROPS] = { 0 }, count = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (drops->weight[drop] > 0)
      listed[count++] = drop;

  count = gw_codec_list (codec, name, count, GW_N_DROPS, GW_ONE_LINE);
  for (int i = 0; i < count; i++) {
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    int target = ship_target (shipper, "name", gw_drop_target (listed[i])), kind = target - GW_TARGET_OBSTACLE;
    bool falls = kind >= 0 ? shipper->catalog->kinds[kind].falls : target >= 0 && target < GW_N_COLORS;
    if (gw_codec_require (codec, "name", falls, "must be a color, or an obstacle that falls")) {
      double *weight = &drops->weight[kind >= 0 ? GW_N_COLORS + kind : target];
      *weight = gw_codec_int (codec, "weight", (int) *weight, 1, LARGEST_WEIGHT);
    }
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
}

static void
ship_layer (const Shipper *shipper, const char *name, GwLayer layer, GwThing *things)
{
  GwCodec *codec = shipper->codec;
  const GwLevel *level = shipper->level;
  int size = level->width * level->height, count = gw_codec_list (codec, name, size, size, level->width);
  for (int index = 0; index < count; index++) {
    int cell = gw_resolved_cell (level, index);
    if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY)
      things[cell] = gw_codec_word (codec, NULL, layer == GW_LAYER_TERRAIN ? gw_resolved_terrains : gw_direction_words,
                                    things[cell], false);
    else if (gw_level_is_floor (level, cell))
      things[cell] = ship_thing (shipper, NULL, layer, things[cell]);
    else
      gw_codec_text (codec, NULL, "");
  }
  gw_codec_end (codec);
  gw_codec_require (codec, name, count == size, "needs an entry for each cell");
}

static void
ship_queue (const Shipper *shipper, const GwKey *key, const char *name, void *record)
{
  GwCodec *codec = shipper->codec;
  GwThing **queue = gw_key_at (record, key->offset);
  int *length = gw_key_at (record, key->count);
  *length = gw_codec_list (codec, name, *length, GW_MAX_QUEUE, GW_ONE_LINE);
  if (codec->reading)
    *queue = gw_alloc_zeroed (*length * sizeof (GwThing));
  for (int i = 0; i < *length; i++) {
    GwThing thing = (*queue)[i] = ship_thing (shipper, NULL, key->layer, (*queue)[i]);
    gw_codec_require (codec, NULL, thing != GW_NOTHING && !gw_thing_is_item (thing), "cannot be queued");
  }
  gw_codec_end (codec);
}

static void
ship_entry (const Shipper *shipper, const GwKey *key, void *entry)
{
  if (key->type != GW_KEY_OBJECT) {
    ship (shipper, key, NULL, entry);
    return;
  }
  gw_codec_object (shipper->codec, NULL, GW_ONE_LINE);
  ship_object (shipper, key, entry);
  gw_codec_end (shipper->codec);
}

static void
ship_list (const Shipper *shipper, const GwKey *list, const char *name, void *record)
{
  GwCodec *codec = shipper->codec;
  const GwKey *key = list->keys;
  int count = gw_codec_list (codec, name, gw_key_length (list, record), list->most ? (int) list->most : GW_N_CELLS,
                             key->type == GW_KEY_OBJECT ? 1 : GW_ONE_LINE);
  for (int i = 0; i < count && !codec->reading; i++)
    ship_entry (shipper, key, gw_key_entry (list, record, i));
  for (int i = 0; i < count && codec->reading && !codec->error[0]; i++) {
    void *entry = gw_alloc_zeroed (key->size);
    gw_key_init (key, entry);
    ship_entry (shipper, key, entry);
    gw_codec_require (codec, NULL, key->type != GW_KEY_OBJECT || !gw_key_find_repeat (list, record, entry),
                      "is listed twice");
    gw_key_append (list, record, entry);
    free (entry);
  }
  gw_codec_end (codec);
}

static void
ship_tiers (const Shipper *shipper, const GwKey *key, GwObstacle *chain)
{
  GwCodec *codec = shipper->codec;
  GwCatalog *catalog = shipper->catalog;
  int expected = chain->sort == GW_SORT_CHAIN ? chain->most_hits : 0, count = 0;
  if (codec->reading)
    chain->first_tier = catalog->n_tiers;
  if (!is_left_out (codec, key, key->name)) {
    count = gw_codec_list (codec, key->name, expected, GW_MAX_TIERS - chain->first_tier, GW_ONE_LINE);
    for (int i = 0; i < count; i++)
      ship_entry (shipper, key->keys, &catalog->tiers[chain->first_tier + i]);
    gw_codec_end (codec);
  }
  catalog->n_tiers += codec->reading ? count : 0;
  if (!gw_codec_require (codec, key->name, count == expected, "needs an entry for each tier of a chain"))
    chain->sort = GW_SORT_OBSTACLE;
}

/* Those that the level uses, in the catalog's order, on which ties depend. */
static void
ship_kinds (const Shipper *shipper, const GwKey *key)
{
  GwCodec *codec = shipper->codec;
  GwCatalog *catalog = shipper->catalog;
  uint64_t used = gw_level_named_kinds (shipper->level, catalog);
  int count = gw_codec_list (codec, key->name, __builtin_popcountll (used), GW_MAX_KINDS, 1);
  for (int i = 0; i < count; i++, used &= used - 1) {
    int kind = codec->reading ? catalog->n_kinds++ : __builtin_ctzll (used);
    GwObstacle *obstacle = &catalog->kinds[kind];
    if (codec->reading)
      gw_key_init (key->keys, obstacle);
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    ship_object (shipper, key->keys, obstacle);
    gw_codec_require (codec, "name",
                      *obstacle->name && gw_target_find (catalog, obstacle->name) == GW_TARGET_OBSTACLE + kind,
                      "must be a name of its own");
    gw_codec_require (codec, "symbol",
                      obstacle->sort == GW_SORT_COLLECTIBLE
                          ? *obstacle->symbol == '\0'
                          : *obstacle->symbol >= 'A' && *obstacle->symbol <= 'Z'
                                && gw_catalog_find_symbol (catalog, obstacle->symbol) == kind,
                      "must be a symbol of its own");
    gw_codec_require (codec, "sort", obstacle->sort == GW_SORT_OBSTACLE || obstacle->n_stages + obstacle->n_rules == 0,
                      "must be \"obstacle\" to have stages or rules");
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
  for (int kind = 0; codec->reading && kind < catalog->n_kinds; kind++)
    gw_codec_require (codec, key->name, gw_catalog_clash (catalog, kind) == GW_NO_CLASH,
                      "has one whose settings do not go together");
  for (int kind = 0; codec->reading && kind < catalog->n_kinds; kind++)
    for (int i = 0; i < catalog->kinds[kind].n_rules && !codec->error[0]; i++)
      gw_codec_require (codec, key->name,
                        gw_rule_fault (catalog, kind, &catalog->kinds[kind].rules[i]).type == GW_NO_FAULT,
                        "has one with a rule that cannot be played");
}

/* Before anything names them. */
static void
learn_specials (const Shipper *shipper, const GwSpecialSet *set)
{
  for (int i = 0; i < set->n_specials; i++)
    gw_codec_require (shipper->codec, "specials",
                      gw_special_register (shipper->catalog, set->specials[i].name) != GW_NO_SPECIAL,
                      "has too many with names of their own");
}

/* The rows that have no place in their record. */
static void
ship_from_elsewhere (const Shipper *shipper, const GwKey *key, void *record)
{
  GwLevel *level = shipper->level;
  if (strcmp (key->name, "chapter") == 0)
    ship_text (shipper->codec, key, key->name, &shipper->resolved->chapter);
  else if (strcmp (key->name, "properties") == 0)
    ship_text (shipper->codec, key, key->name, &shipper->resolved->properties);
  else if (strcmp (key->name, "obstacles") == 0)
    ship_kinds (shipper, key);
  else if (strcmp (key->name, "tiers") == 0)
    ship_tiers (shipper, key, record);
  else if (strcmp (key->name, "spread") == 0)
    ship_object (shipper, key, &level->spread[(GwObstacle *) record - shipper->catalog->kinds]);
  else if (!is_left_out (shipper->codec, key, key->name))
    level->has_exits = !gw_codec_flag (shipper->codec, key->name, !level->has_exits);
}

static void
ship (const Shipper *shipper, const GwKey *key, const char *name, void *record)
{
  GwCodec *codec = shipper->codec;
  void *value = gw_key_at (record, key->offset);
  char move[GW_MOVE_NAME_SIZE];
  if (key->type == GW_KEY_OBJECT && key->shipped_as == NULL) {
    ship_object (shipper, key, value);
    if (codec->reading && value == &shipper->level->specials)
      learn_specials (shipper, value);
  } else if (key->type == GW_KEY_EDGES) {
    ship_cells (shipper, key, name, "_right", &((GwEdges *) value)->right);
    ship_cells (shipper, key, name, "_below", &((GwEdges *) value)->below);
  } else if (key->type == GW_KEY_TEXT || key->type == GW_KEY_HELD) {
    ship_text (codec, key, name, value);
  } else if (is_left_out (codec, key, name)) {
    return;
  } else if (gw_key_is_scalar (key)) {
    gw_key_set (key, record, ship_scalar (shipper, key, name, gw_key_get (key, record)));
  } else if (gw_key_is_chars (key)) {
    gw_codec_chars (codec, name, value, key->size);
  } else if (key->type == GW_KEY_MOVE) {
    gw_codec_require (codec, name,
                      gw_move_parse (gw_codec_text (codec, name, gw_move_name (*(GwMove *) value, move)), value),
                      "is not a move");
  } else if (key->type == GW_KEY_THING) {
    *(GwThing *) value = ship_thing (shipper, name, key->layer, *(GwThing *) value);
  } else if (key->type == GW_KEY_PATH) {
    ship_path (shipper, name, value);
  } else if (key->type == GW_KEY_CELLS) {
    ship_cells (shipper, key, name, "", value);
  } else if (key->type == GW_KEY_LAYER) {
    ship_layer (shipper, name, key->layer, value);
  } else if (key->type == GW_KEY_QUEUE) {
    ship_queue (shipper, key, name, record);
  } else if (key->type == GW_KEY_DROPS) {
    ship_drops (shipper, name, value);
  } else if (key->type == GW_KEY_LIST) {
    ship_list (shipper, key, name, record);
  } else {
    gw_codec_object (codec, name, 1);
    ship_object (shipper, key, value);
    gw_codec_end (codec);
  }
  if (codec->reading && key->stated)
    *(bool *) gw_key_at (record, key->stated) = true;
}

static void
ship_member (const Shipper *shipper, const GwKey *key, void *record)
{
  /* A level that does not use a newer key is shipped as it was before there was one. */
  if (key->flags & GW_KEY_NOT_SHIPPED
      || (!shipper->codec->reading && key->since > GW_FIRST_VERSION && gw_key_is_usual (key, record)))
    return;
  /* A set of words that is not stated differs from an empty one. */
  if (!shipper->codec->reading && key->type == GW_KEY_WORDS && key->stated && !(key->flags & GW_KEY_OVERRIDES)
      && !*(bool *) gw_key_at (record, key->stated))
    return;
  if (key->size == 0)
    ship_from_elsewhere (shipper, key, record);
  else
    ship (shipper, key, key->shipped_as ? key->shipped_as : key->name, record);
}

static void
ship_object (const Shipper *shipper, const GwKey *key, void *record)
{
  bool done[GW_MAX_KEYS] = { false };
  char name[LONGEST_NAME];
  int length = 0;
  for (const char *order = key->shipped_order; order && sscanf (order, "%63s%n", name, &length) == 1; order += length) {
    const GwKey *member = gw_keys_find (key->keys, name);
    done[member - key->keys] = true;
    ship_member (shipper, member, record);
  }
  gw_keys_foreach (member, key->keys)
    if (!done[member - key->keys])
      ship_member (shipper, member, record);
}

void
gw_resolved_keys (GwCodec *codec, const GwKey *key, GwResolvedLevel *resolved)
{
  gw_codec_object (codec, NULL, 1);
  ship_object (&(Shipper){ codec, resolved, resolved->level, &resolved->catalog }, key, resolved->level);
  gw_codec_end (codec);
}
