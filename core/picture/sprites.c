#include "picture/sprites.h"

#include "model/level-specials.h"
#include "model/words.h"

static GwSprite *add (GwSprites *sprites, const char *format, ...) G_GNUC_PRINTF (2, 3);

static GwSprite *
add (GwSprites *sprites, const char *format, ...)
{
  GwSprite *sprite = &sprites->sprites[sprites->count++];
  va_list arguments;
  va_start (arguments, format);
  g_vsnprintf (sprite->name, sizeof sprite->name, format, arguments);
  va_end (arguments);
  return sprite;
}

/* The most hits, up to these, for which the obstacle has a picture of its own; 0 if it has none. */
static int
drawn_hits (const GwObstacle *obstacle, int hits)
{
  if (obstacle->art[0] || obstacle->color[0] || obstacle->n_stages > 0 || obstacle->parameters)
    return 0;
  for (; hits > 0; hits--) {
    g_autofree char *name = g_strdup_printf ("%s-%d", obstacle->name, hits);
    g_autoptr (GBytes) bytes = gw_stock_art (name);
    if (bytes)
      break;
  }
  return hits;
}

static const char *
tint_for_name (const char *name)
{
  static const char *const tints[] = { "#c061cb", "#26a269", "#e66100", "#3584e4", "#c88800", "#e0508a", "#2190a4" };
  return tints[g_str_hash (name) % G_N_ELEMENTS (tints)];
}

static GwSprite *
add_custom (GwSprites *sprites, const GwObstacle *kind, const char *art)
{
  gboolean hides = kind->layer == GW_LAYER_OVER && gw_kind_blocks (kind) & GW_BLOCKS_MATCHING;
  gboolean wide = kind->parameters & GW_TAKES_SIZE && kind->layer <= GW_LAYER_OVER;
  GwSprite *sprite = kind->sort != GW_SORT_OBSTACLE ? add (sprites, "custom-%s", gw_sort_words[kind->sort])
                     : hides                        ? add (sprites, "custom-lid")
                             : add (sprites, "custom-%s%s", gw_home_words[kind->layer], wide ? "-wide" : "");
  g_strlcpy (sprite->tint, kind->color[0] ? kind->color : tint_for_name (kind->name), sizeof sprite->tint);
  g_strlcpy (sprite->art, art, sizeof sprite->art);
  return sprite;
}

static void
add_badges (GwSprites *sprites, GwBadges badges)
{
  if (gw_badges_any (&badges))
    add (sprites, "badges")->badges = badges;
}

/* Whether a stage has art for just that number of hits, which then says it. */
static gboolean
stage_shows_hits (const GwObstacle *kind, int stage, int hits)
{
  return stage + 1 < kind->n_stages && kind->stages[stage].art[0] && kind->stages[stage + 1].at_hits == hits - 1
         && (stage == 0 ? kind->most_hits : kind->stages[stage].at_hits) == hits;
}

static void
add_obstacle (GwSprites *sprites, const GwObstacle *kind, GwThing thing)
{
  static const GwStage no_stage;
  int index = gw_thing_stage (kind, thing), hits = kind->permanent ? 1 : gw_thing_hits (thing);
  const GwStage *stage = index < kind->n_stages ? &kind->stages[index] : &no_stage;
  int drawn = kind->countdown ? 0 : drawn_hits (kind, hits);
  GwSprite *sprite = drawn > 0 ? add (sprites, "%s-%d", kind->name, drawn)
                               : add_custom (sprites, kind, stage->art[0] ? stage->art : kind->art);
  unsigned colors = gw_thing_own (thing, GW_OWN_COLORS);
  /* With no look of its own, it shows the color that hits it. */
  gboolean has_look = drawn > 0 || kind->color[0] || sprite->art[0] || stage->color[0];
  unsigned shown = has_look ? colors : gw_thing_weakness (kind, thing).colors;
  gboolean one_color = __builtin_popcount (shown) == 1;
  sprite->dyed = one_color || stage->color[0];
  if (sprite->dyed)
    g_strlcpy (sprite->tint, one_color ? gw_color_tint (__builtin_ctz (shown)) : stage->color, sizeof sprite->tint);

  gboolean stage_shows = stage->at_hits >= 0 || stage->art[0] || (stage->color[0] && !one_color && !kind->art[0]);
  int count = gw_thing_own (thing, GW_OWN_COUNT);
  gboolean numbered = kind->countdown || (hits > MAX (drawn, 1) && !stage_shows_hits (kind, index, hits));
  add_badges (sprites, (GwBadges){ .count = count > 0 || kind->parameters & GW_TAKES_COUNT ? count + 1 : 0,
                                   .hits = numbered ? hits + 1 : 0,
                                   .colors = colors,
                                   .direction = gw_thing_own (thing, GW_OWN_DIRECTION),
                                   .group = gw_thing_own (thing, GW_OWN_GROUP),
                                   .place = gw_thing_own (thing, GW_OWN_PLACE),
                                   .stage = index > 0 && !stage_shows ? index + 1 : 0,
                                   .layer = kind->layer });
}

static void
add_kind (GwSprites *sprites, const GwCatalog *catalog, GwThing thing)
{
  int number = gw_thing_hits (thing);
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  const GwTier *tier = gw_catalog_tier (catalog, gw_thing_kind (thing), number);
  if (kind->sort == GW_SORT_OBSTACLE) {
    add_obstacle (sprites, kind, thing);
    return;
  }

  /* A badge would hide the tier of what lies below. */
  if (kind->sort == GW_SORT_LOCK) {
    add (sprites, "lock-%d", number);
    return;
  }

  if (tier && !tier->art[0] && drawn_hits (kind, number) == number)
    add (sprites, "%s-%d", kind->name, number);
  else
    add_custom (sprites, kind, tier ? tier->art : kind->art);
  if (kind->sort == GW_SORT_CHAIN)
    add_badges (sprites, (GwBadges){ .hits = number + 1, .layer = GW_LAYER_PIECES });
}

static void
add_gem (GwSprites *sprites, GwColor color)
{
  add (sprites, "piece-%s", color == GW_ANY_COLOR ? "any" : gw_color_words[color]);
}

/* `thing` is as it is played. The picture of a row with a color is made to lie on a gem, and any other to stand alone.
 */
static void
add_special (GwSprites *sprites, const GwSpecialRow *row, GwThing thing)
{
  static const char *const stock[] = { NULL, "row", "row", "bomb", "homing", "rainbow", "own" };
  GwSpecial special = MIN (gw_thing_special (thing), GW_N_BUILT_IN_SPECIALS);
  gboolean lit = (thing & GW_FLAG_LIT) != 0, has_color = gw_thing_is_piece (thing);
  gboolean alone = row->art[0] ? !row->colored : !has_color;
  if (lit)
    add (sprites, "lit");
  else if (has_color || !alone)
    add_gem (sprites, has_color ? gw_thing_color (thing) : GW_ANY_COLOR);

  GwSprite *sprite = alone && special == GW_RAINBOW
                         ? add (sprites, "rainbow")
                         : add (sprites, "%s-%s", alone ? "power" : "special", stock[special]);
  g_strlcpy (sprite->art, row->art, sizeof sprite->art);
  if (special == GW_N_BUILT_IN_SPECIALS)
    g_strlcpy (sprite->tint, tint_for_name (row->name), sizeof sprite->tint);
  sprite->turn = special == GW_COLUMN_LINE ? GW_RIGHT : GW_DOWN;
  sprite->inset = alone && (lit || has_color) ? GW_INSET_MIDDLE : GW_FULL_SIZE;
}

GwSprites
gw_sprites_for_special (const GwSpecialRow *row)
{
  int kind = 0;
  while (kind < GW_N_BUILT_IN_KINDS && !g_str_equal (row->name, gw_special_kind_words[kind]))
    kind++;
  GwSpecial special = gw_special_of_kind (kind, 0);
  GwSprites sprites = { 0 };
  add_special (&sprites, row, row->colored ? gw_piece (GW_RED, special) : gw_colorless (special));
  return sprites;
}

static void
add_special_of (GwSprites *sprites, const GwLevel *level, const GwCatalog *catalog, GwThing thing)
{
  static const GwLevel classic;
  level = level ? level : &classic;
  add_special (sprites, gw_level_special_row (level, catalog, gw_special_kind (gw_thing_special (thing))),
               thing & GW_FLAG_LIT ? thing : gw_level_as_played (level, catalog, thing));
}

GwSprites
gw_sprites_for_value (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value)
{
  GwSprites sprites = { 0 };
  if (gw_thing_is_unread (value))
    add (&sprites, "unknown");
  else if (layer == GW_LAYER_TERRAIN && value == GW_WALL)
    add (&sprites, "wall");
  else if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY)
    return sprites;
  else if (gw_thing_has_kind (value))
    add_kind (&sprites, catalog, value);
  else if (gw_thing_is_item (value))
    add (&sprites, "item");
  else if (gw_thing_special (value) != GW_PLAIN)
    add_special_of (&sprites, level, catalog, value);
  else if (gw_thing_is_piece (value))
    add_gem (&sprites, gw_thing_color (value));
  else if (layer == GW_LAYER_PIECES)
    add (&sprites, "empty");
  return sprites;
}

int
gw_hits_part (const GwCatalog *catalog, GwThing thing)
{
  GwLayer layer = catalog->kinds[gw_thing_kind (thing)].layer;
  return gw_cell (layer == GW_LAYER_UNDER || layer == GW_LAYER_BURIED ? 0 : gw_thing_width (catalog, thing) - 1,
                  layer == GW_LAYER_OVER ? 0 : gw_thing_height (catalog, thing) - 1);
}

GwSprites
gw_sprites_for_part (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value, int part)
{
  GwSprites sprites = gw_sprites_for_value (level, catalog, layer, value);
  if (layer == GW_LAYER_EDGES && gw_thing_is_obstacle (value))
    sprites.sprites[0].turn = GW_RIGHT;
  if (part == GW_SHRUNK || !gw_thing_is_large (catalog, value))
    return sprites;

  int columns = gw_thing_width (catalog, value), rows = gw_thing_height (catalog, value);
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (value)];
  for (int i = 0; i < sprites.count; i++) {
    GwSprite *sprite = &sprites.sprites[i];
    sprite->columns = (guint8) columns;
    sprite->rows = (guint8) rows;
    sprite->cropped = part != GW_WHOLE;
    sprite->part = (guint8) MAX (part, 0);
    if (sprite->badges.hits)
      sprite->badges.hits_cell
          = (guint8) (kind->hits_by_cell && sprite->cropped ? part : gw_hits_part (catalog, value));
  }
  return sprites;
}

/* A kind as such, with nothing of one thing's values. */
static GwSprites
emblem_of (const GwCatalog *catalog, int index)
{
  const GwObstacle *kind = &catalog->kinds[index];
  GwSprites sprites = { 0 };
  gboolean rides = kind->layer == GW_LAYER_MARKS;
  if (rides)
    add (&sprites, "piece-any");
  if (kind->sort == GW_SORT_OBSTACLE && (rides || kind->n_stages > 0 || kind->parameters || kind->countdown))
    add_custom (&sprites, kind, kind->art[0] || kind->n_stages == 0 ? kind->art : kind->stages[0].art);
  else
    add_kind (&sprites, catalog, gw_obstacle (index, 1));
  return sprites;
}

GwSprites
gw_sprites_for_target (const GwLevel *level, const GwCatalog *catalog, int target)
{
  if (target >= GW_TARGET_OBSTACLE)
    return emblem_of (catalog, target - GW_TARGET_OBSTACLE);
  GwThing thing = target == GW_NO_TARGET        ? GW_THING_UNREAD
                  : target >= GW_TARGET_SPECIAL ? gw_colorless (gw_special_of_kind (target - GW_TARGET_SPECIAL, 0))
                                                : gw_piece ((GwColor) target, GW_PLAIN);
  return gw_sprites_for_value (level, catalog, GW_LAYER_PIECES, thing);
}

/* The two specials of a combination, one before the other. A star stands for any special. */
static GwSprites
pair_of (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  GwSprites sprites = { 0 };
  for (int side = 0; side < 2; side++) {
    int first = sprites.count, kind = gw_special_find (catalog, objective->pair[side]);
    if (kind == GW_NO_SPECIAL)
      g_strlcpy (add (&sprites, "power-own")->tint, "#7f89a8", sizeof sprites.sprites->tint);
    else
      add_special_of (&sprites, level, catalog, gw_colorless (gw_special_of_kind (kind, 0)));
    for (int i = first; i < sprites.count; i++)
      sprites.sprites[i].inset = side == 0 ? GW_INSET_BEFORE : GW_INSET_AFTER;
  }
  return sprites;
}

GwSprites
gw_sprites_for_objective (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective)
{
  if (objective->type == GW_COMBINE)
    return pair_of (level, catalog, objective);
  if (objective->type == GW_ORDER && objective->target >= GW_TARGET_OBSTACLE)
    return gw_sprites_for_value (
        level, catalog, GW_LAYER_PIECES,
        gw_obstacle (objective->target - GW_TARGET_OBSTACLE, CLAMP (objective->tier, 1, GW_MAX_CHAIN_TIERS)));
  if ((objective->type == GW_TRANSPORT && objective->target < GW_TARGET_OBSTACLE) || objective->type == GW_SCORE)
    return (GwSprites){ 1, { gw_sprite_named (objective->type == GW_SCORE ? "score" : "item") } };
  return gw_sprites_for_target (level, catalog, objective->target);
}

GwSprite
gw_sprite_named (const char *name)
{
  GwSprite sprite = { 0 };
  g_strlcpy (sprite.name, name, sizeof sprite.name);
  return sprite;
}

char *
gw_sprite_key (const GwSprite *sprite)
{
  g_autofree char *badges = g_base64_encode ((const guchar *) &sprite->badges, sizeof sprite->badges);
  return g_strdup_printf ("%s %s %d %dx%d %s %s", sprite->name, sprite->tint, sprite->dyed, sprite->columns,
                          sprite->rows, badges, sprite->art);
}
