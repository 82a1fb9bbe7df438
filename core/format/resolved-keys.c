/* The keys of a resolved level. Each line both writes and reads its key, so a new key is one new line here, and a row
 * in docs/game.md. Reading trusts nothing: what the engine relies on is required. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/resolved.h"
#include "model/words.h"

/* These expect `codec` in scope. */
#define INT(key, field, least, most) ((field) = gw_codec_int (codec, key, field, least, most))
#define FLAG(key, field) ((field) = gw_codec_flag (codec, key, field))
#define WORD(key, field, words) ((field) = gw_codec_word (codec, key, words, field, false))
#define OPTIONAL_WORD(key, field, words) ((field) = gw_codec_word (codec, key, words, field, true))
#define WORDS(key, field, words) ((field) = gw_codec_words (codec, key, words, field))
#define CHARS(key, field) gw_codec_chars (codec, key, field, sizeof (field))
#define CELL(key, field) ((field) = cell_key (codec, key, level, field))
#define FRACTION(key, field, parts, most) ((field) = fraction_key (codec, key, field, parts, most))

enum {
  LARGEST_WEIGHT = 65536,
  MOST_POINTS = 1000000
};

const char *const gw_resolved_terrains[] = { "floor", "hole", "wall", NULL };

static void
text_key (GwCodec *codec, const char *key, char **field)
{
  const char *text = gw_codec_text (codec, key, *field);
  if (codec->reading)
    *field = gw_duplicate_text (text);
}

static double
fraction_key (GwCodec *codec, const char *key, double value, int parts, int most)
{
  double rounded_up = value * parts + 0.5;
  return gw_codec_int (codec, key, (int) rounded_up, 0, most * parts) / (double) parts;
}

/* A floor cell, as its index in the layers. */
static int
cell_key (GwCodec *codec, const char *key, const GwLevel *level, int cell)
{
  int index = gw_resolved_index (level, cell);
  cell = gw_resolved_cell (level, gw_codec_int (codec, key, index, 0, level->width * level->height - 1));
  gw_codec_require (codec, key, gw_level_is_floor (level, cell), "must be a floor cell");
  return cell;
}

static void
cells_key (GwCodec *codec, const char *key, const GwLevel *level, GwCells *cells)
{
  int count = gw_codec_list (codec, key, gw_cells_count (*cells), GW_N_CELLS, GW_ONE_LINE);
  for (int i = 0; i < count; i++)
    gw_cells_add (cells, cell_key (codec, NULL, level, codec->reading ? 0 : gw_cells_nth (*cells, i)));
  gw_codec_end (codec);
}

/* A token, or "" for nothing. */
static GwThing
thing_key (GwCodec *codec, const char *key, const GwCatalog *catalog, GwLayer layer, GwThing thing)
{
  char token[GW_TOKEN_SIZE];
  const char *text = gw_codec_text (codec, key, thing ? gw_token_format (catalog, layer, thing, token) : "");
  bool known = *text == '\0' || gw_token_parse (catalog, layer, text, &thing) == GW_TOKEN_OK;
  return gw_codec_require (codec, key, known, "is not a token of its layer") && *text ? thing : GW_NOTHING;
}

static int
target_key (GwCodec *codec, const char *key, const GwCatalog *catalog, int target)
{
  const char *word = gw_codec_text (codec, key, gw_target_word (catalog, target));
  target = *word ? gw_target_find (catalog, word) : GW_NO_TARGET;
  gw_codec_require (codec, key, !*word || target != GW_NO_TARGET, "names no color, special or listed obstacle");
  return target;
}

static void
tiers_key (GwCodec *codec, GwCatalog *catalog, GwObstacle *chain)
{
  int expected = chain->sort == GW_SORT_CHAIN ? chain->most_hits : 0;
  if (codec->reading)
    chain->first_tier = catalog->n_tiers;
  int count = gw_codec_list (codec, "tiers", expected, GW_MAX_TIERS - chain->first_tier, GW_ONE_LINE);
  for (GwTier *tier = catalog->tiers + chain->first_tier; tier < catalog->tiers + chain->first_tier + count; tier++) {
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    CHARS ("name", tier->name);
    CHARS ("art", tier->art);
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
  catalog->n_tiers += codec->reading ? count : 0;
  if (!gw_codec_require (codec, "tiers", count == expected, "needs an entry for each tier of a chain"))
    chain->sort = GW_SORT_OBSTACLE;
}

static void
obstacle_keys (GwCodec *codec, GwCatalog *catalog, GwObstacle *obstacle, GwSpread *spread)
{
  CHARS ("name", obstacle->name);
  CHARS ("symbol", obstacle->symbol);
  WORD ("sort", obstacle->sort, gw_sort_words);
  WORD ("behavior", obstacle->class, gw_class_words);
  WORD ("layer", obstacle->layer, gw_layer_words);
  INT ("most_hits", obstacle->most_hits, 1, GW_MAX_HITS);
  WORDS ("hit_by", obstacle->hit_by, gw_cause_words);
  WORDS ("hit_colors", obstacle->hit_colors, gw_color_words);
  FLAG ("falls", obstacle->falls);
  FLAG ("permanent", obstacle->permanent);
  FLAG ("large", obstacle->large);
  FLAG ("countdown", obstacle->countdown);
  INT ("countdown_every", obstacle->every, 1, GW_MAX_PAUSE);
  CHARS ("becomes", obstacle->becomes);
  CHARS ("yields", obstacle->yields);
  WORD ("rarity", obstacle->rarity, gw_rarity_words);
  tiers_key (codec, catalog, obstacle);
  INT ("cap", spread->cap, 0, GW_MAX_COUNT);
  INT ("every", spread->every, 0, GW_MAX_PAUSE);
  INT ("rest", spread->rest, 0, GW_MAX_PAUSE);
  CHARS ("color", obstacle->color);
  CHARS ("art", obstacle->art);

  gw_codec_require (codec, "layer", obstacle->layer >= GW_LAYER_PIECES && obstacle->layer <= GW_LAYER_OVER,
                    "does not suit this obstacle");
}

/* Those that the level uses, in the catalog's order, on which ties depend. */
static void
obstacles_key (GwCodec *codec, GwLevel *level, GwCatalog *catalog)
{
  uint64_t used = gw_level_named_kinds (level, catalog);
  int count = gw_codec_list (codec, "obstacles", __builtin_popcountll (used), GW_MAX_KINDS, 1);
  for (int i = 0; i < count; i++, used &= used - 1) {
    int kind = codec->reading ? catalog->n_kinds++ : __builtin_ctzll (used);
    GwObstacle *obstacle = &catalog->kinds[kind];
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    obstacle_keys (codec, catalog, obstacle, &level->spread[kind]);
    gw_codec_require (codec, "name",
                      *obstacle->name && gw_target_find (catalog, obstacle->name) == GW_TARGET_OBSTACLE + kind,
                      "must be a name of its own");
    gw_codec_require (codec, "symbol",
                      obstacle->sort == GW_SORT_COLLECTIBLE
                          ? *obstacle->symbol == '\0'
                          : *obstacle->symbol >= 'A' && *obstacle->symbol <= 'Z'
                                && gw_catalog_find_symbol (catalog, obstacle->symbol) == kind,
                      "must be a symbol of its own");
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
  for (int kind = 0; codec->reading && kind < catalog->n_kinds; kind++)
    gw_codec_require (codec, "obstacles", gw_catalog_clash (catalog, kind) == GW_NO_CLASH,
                      "has one whose settings do not go together");
}

static void
goal_keys (GwCodec *codec, GwLevel *level, const GwCatalog *catalog)
{
  WORD ("budget_unit", level->budget.unit, gw_budget_words);
  INT ("budget", level->budget.amount, 0, GW_MAX_BUDGET_SECONDS);
  WORD ("ends", level->ends, gw_ends_words);

  level->n_objectives = gw_codec_list (codec, "objectives", level->n_objectives, GW_MAX_OBJECTIVES, 1);
  for (GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives; objective++) {
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    WORD ("type", objective->type, gw_objective_words);
    objective->target = target_key (codec, "target", catalog, objective->target);
    INT ("tier", objective->tier, 0, GW_MAX_COUNT);
    INT ("count", objective->count, 0, GW_MAX_COUNT);
    gw_codec_end (codec);
  }
  gw_codec_end (codec);

  WORD ("stars_by", level->stars.by, gw_stars_words);
  level->stars.n_tiers = gw_codec_list (codec, "stars", level->stars.n_tiers, GW_MAX_STARS, GW_ONE_LINE);
  for (int i = 0; i < level->stars.n_tiers; i++)
    INT (NULL, level->stars.at[i], 0, GW_MAX_COUNT);
  gw_codec_end (codec);
}

static void
drops_key (GwCodec *codec, GwDrops *drops, const GwCatalog *catalog)
{
  int listed[GW_N_DROPS] = { 0 }, count = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    if (drops->weight[drop] > 0)
      listed[count++] = drop;

  count = gw_codec_list (codec, "drops", count, GW_N_DROPS, GW_ONE_LINE);
  for (int i = 0; i < count; i++) {
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    int target = target_key (codec, "name", catalog, gw_drop_target (listed[i])), kind = target - GW_TARGET_OBSTACLE;
    bool falls = kind >= 0 ? catalog->kinds[kind].falls : target >= 0 && target < GW_N_COLORS;
    if (gw_codec_require (codec, "name", falls, "must be a color, or an obstacle that falls")) {
      double *weight = &drops->weight[kind >= 0 ? GW_N_COLORS + kind : target];
      *weight = gw_codec_int (codec, "weight", (int) *weight, 1, LARGEST_WEIGHT);
    }
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
}

static void
layer_key (GwCodec *codec, GwLevel *level, const GwCatalog *catalog, GwLayer layer)
{
  int size = level->width * level->height;
  int count = gw_codec_list (codec, gw_layer_words[layer], size, size, level->width);
  for (int index = 0; index < count; index++) {
    int cell = gw_resolved_cell (level, index);
    GwThing *value = &level->layers[layer][cell];
    if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY)
      WORD (NULL, *value, layer == GW_LAYER_TERRAIN ? gw_resolved_terrains : gw_direction_words);
    else if (gw_level_is_floor (level, cell))
      *value = thing_key (codec, NULL, catalog, layer, *value);
    else
      gw_codec_text (codec, NULL, "");
  }
  gw_codec_end (codec);
  gw_codec_require (codec, gw_layer_words[layer], count == size, "needs an entry for each cell");
}

static void
spawner_keys (GwCodec *codec, GwSpawner *spawner, const GwCatalog *catalog)
{
  spawner->has_drops = true;
  drops_key (codec, &spawner->drops, catalog);

  spawner->queue_length = gw_codec_list (codec, "queue", spawner->queue_length, GW_MAX_QUEUE, GW_ONE_LINE);
  if (codec->reading)
    spawner->queue = gw_alloc_zeroed (spawner->queue_length * sizeof (GwThing));
  for (int i = 0; i < spawner->queue_length; i++) {
    GwThing thing = spawner->queue[i] = thing_key (codec, NULL, catalog, GW_LAYER_PIECES, spawner->queue[i]);
    gw_codec_require (codec, NULL, thing != GW_NOTHING && !gw_thing_is_item (thing), "cannot be queued");
  }
  gw_codec_end (codec);

  FLAG ("repeat", spawner->repeat);
  FLAG ("items", spawner->items);
  spawner->special = thing_key (codec, "special", catalog, GW_LAYER_PIECES, spawner->special);
  INT ("special_every", spawner->special_rate.every, 0, GW_MAX_COUNT);
  INT ("special_max", spawner->special_rate.max, 0, GW_MAX_COUNT);
  INT ("every", spawner->every, 0, GW_MAX_PAUSE);
  INT ("tier", spawner->tier, 0, GW_MAX_HITS);
}

static void
fittings_keys (GwCodec *codec, GwLevel *level, const GwCatalog *catalog)
{
  int count = gw_codec_list (codec, "portals", level->n_portals, GW_N_CELLS, 1);
  for (int i = 0; i < count; i++) {
    GwPortal portal = level->portals[i];
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    CELL ("from", portal.from);
    CELL ("to", portal.to);
    gw_level_set_portal (level, portal.from, portal.to);
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
  cells_key (codec, "fences_right", level, &level->fence_right);
  cells_key (codec, "fences_below", level, &level->fence_below);

  count = gw_codec_list (codec, "spawners", level->n_spawners, GW_N_CELLS, 1);
  for (int i = 0; i < count; i++) {
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    int cell = cell_key (codec, "cell", level, codec->reading ? 0 : level->spawners[i].cell);
    if (gw_codec_require (codec, "cell", gw_level_find_spawner (level, cell) == NULL, "is listed twice"))
      spawner_keys (codec, gw_level_ensure_spawner (level, cell), catalog);
    gw_codec_end (codec);
  }
  gw_codec_end (codec);

  cells_key (codec, "exits", level, &level->exits);
  level->has_exits = !gw_codec_flag (codec, "exits_follow_tilt", !level->has_exits);
  INT ("items_every", level->items.every, 0, GW_MAX_COUNT);
  INT ("items_max", level->items.max, 0, GW_MAX_COUNT);
}

static void
options_key (GwCodec *codec, GwOptions *options)
{
  gw_codec_object (codec, "options", 1);
  WORDS ("specials", options->specials, gw_special_kind_words);
  WORD ("line_direction", options->line_direction, gw_line_direction_words);
  FLAG ("diagonal", options->diagonal);
  WORD ("on_stuck", options->on_stuck, gw_on_stuck_words);
  FLAG ("calm_drops", options->calm_drops);
  INT ("rainbow_after", options->rainbow_after, 0, GW_N_CELLS);
  FRACTION ("color_tolerance_millionths", options->color_tolerance, 1000000, 1);
  INT ("score_piece", options->scoring.piece, 0, MOST_POINTS);
  INT ("score_hit", options->scoring.hit, 0, MOST_POINTS);
  INT ("score_item", options->scoring.item, 0, MOST_POINTS);
  INT ("score_move_left", options->scoring.move_left, 0, MOST_POINTS);
  FRACTION ("think_ms", options->timing.think, 1000, 600);
  FRACTION ("beat_ms", options->timing.beat, 1000, 60);
  FLAG ("must_match", options->must_match);
  INT ("waiting", options->waiting, 0, GW_SIDE);
  FLAG ("tier_skip", options->tier_skip);
  FRACTION ("critical_millionths", options->critical, 1000000, 1);
  gw_codec_end (codec);
}

static void
tutorial_key (GwCodec *codec, GwLevel *level)
{
  char name[GW_MOVE_NAME_SIZE];
  level->n_steps = gw_codec_list (codec, "tutorial", level->n_steps, GW_MAX_STEPS, 1);
  for (GwTutorialStep *step = level->steps; step < level->steps + level->n_steps; step++) {
    gw_codec_object (codec, NULL, GW_ONE_LINE);
    gw_codec_require (codec, "move",
                      gw_move_parse (gw_codec_text (codec, "move", gw_move_name (step->move, name)), &step->move),
                      "is not a move");
    CHARS ("text", step->text);
    gw_codec_end (codec);
  }
  gw_codec_end (codec);
}

void
gw_resolved_keys (GwCodec *codec, GwResolvedLevel *resolved)
{
  GwLevel *level = resolved->level;
  gw_codec_object (codec, NULL, 1);
  CHARS ("id", level->id);
  text_key (codec, "name", &level->name);
  text_key (codec, "chapter", &resolved->chapter);
  OPTIONAL_WORD ("expected", level->expected, gw_rating_words);
  WORD ("rules", level->rules, gw_rules_words);
  level->seed = (uint32_t) gw_codec_whole (codec, "seed", level->seed, 0, UINT32_MAX);
  WORD ("randomness", level->randomness, gw_randomness_words);
  obstacles_key (codec, level, &resolved->catalog);
  goal_keys (codec, level, &resolved->catalog);
  drops_key (codec, &level->drops, &resolved->catalog);

  INT ("width", level->width, 1, GW_SIDE);
  INT ("height", level->height, 1, GW_SIDE);
  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++)
    layer_key (codec, level, &resolved->catalog, layer);
  fittings_keys (codec, level, &resolved->catalog);
  options_key (codec, &level->options);
  tutorial_key (codec, level);
  text_key (codec, "properties", &resolved->properties);
  gw_codec_end (codec);
}
