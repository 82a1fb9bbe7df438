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

/* The look's picture goes before any other. What the sprite was stays, for a file that cannot be used. */
static GwSprite *
dress (GwSprite *sprite, const GwCatalog *catalog, int subject, int part)
{
  const char *art = gw_look (catalog, subject, part)->art;
  if (*art)
    g_strlcpy (sprite->art, art, sizeof sprite->art);
  return sprite;
}

/* The part whose picture shows one of a kind: its own, or for hits the nearest below; or else 0, for the kind's. */
static int
dressed_part (const GwCatalog *catalog, int index, int part)
{
  const GwObstacle *kind = &catalog->kinds[index];
  while (part > 0 && !*gw_look (catalog, GW_TARGET_OBSTACLE + index, part)->art)
    part = kind->n_stages > 0 || kind->sort != GW_SORT_OBSTACLE ? 0 : part - 1;
  return part;
}

/* The most hits, up to these, for which the obstacle has a picture of its own; 0 if it has none. */
static int
drawn_hits (const GwObstacle *obstacle, int hits)
{
  if (obstacle->art[0] || obstacle->color[0] || obstacle->n_stages > 0 || obstacle->parameters)
    return 0;
  for (; hits > 0; hits--) {
    if (gw_stock_art_has_hits (obstacle->name, hits))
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

/* Whether a stage is for just that number of hits, which its art then says. */
static gboolean
stage_shows_hits (const GwObstacle *kind, int stage, int hits)
{
  return stage + 1 < kind->n_stages && kind->stages[stage + 1].at_hits == hits - 1
         && (stage == 0 ? kind->most_hits : kind->stages[stage].at_hits) == hits;
}

static void
add_obstacle (GwSprites *sprites, const GwCatalog *catalog, GwThing thing)
{
  static const GwStage no_stage;
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  int subject = gw_thing_subject (thing),
      part = dressed_part (catalog, gw_thing_kind (thing), gw_thing_part (kind, thing));
  int index = gw_thing_stage (kind, thing), hits = kind->permanent ? 1 : gw_thing_hits (thing);
  const GwStage *stage = index < kind->n_stages ? &kind->stages[index] : &no_stage;
  int drawn = kind->countdown ? 0 : drawn_hits (kind, hits);
  GwSprite *sprite = drawn > 0 ? add (sprites, "%s-%d", kind->name, drawn)
                               : add_custom (sprites, kind, stage->art[0] ? stage->art : kind->art);
  gboolean dressed = *gw_look (catalog, subject, part)->art != '\0',
           stage_has_art = dressed ? part > 0 : *stage->art != '\0';
  dress (sprite, catalog, subject, part);
  if (dressed)
    drawn = kind->n_stages == 0 ? part : 0;
  unsigned colors = gw_thing_own (thing, GW_OWN_COLORS);
  /* With no look of its own, it shows the color that hits it. */
  gboolean has_look = drawn > 0 || kind->color[0] || sprite->art[0] || stage->color[0];
  unsigned shown = has_look ? colors : gw_thing_weakness (kind, thing).colors;
  gboolean one_color = __builtin_popcount (shown) == 1;
  sprite->dyed = one_color || stage->color[0];
  if (sprite->dyed)
    g_strlcpy (sprite->tint, one_color ? gw_color_tint (__builtin_ctz (shown)) : stage->color, sizeof sprite->tint);

  gboolean stage_shows = stage->at_hits >= 0 || stage_has_art || (stage->color[0] && !one_color && !sprite->art[0]);
  int count = gw_thing_own (thing, GW_OWN_COUNT);
  gboolean numbered
      = kind->countdown || (hits > MAX (drawn, 1) && !(stage_has_art && stage_shows_hits (kind, index, hits)));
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
    add_obstacle (sprites, catalog, thing);
    return;
  }
  int subject = gw_thing_subject (thing),
      part = dressed_part (catalog, gw_thing_kind (thing), gw_thing_part (kind, thing));

  /* A badge would hide the tier of what lies below. */
  if (kind->sort == GW_SORT_LOCK) {
    dress (add (sprites, "lock-%d", number), catalog, subject, part);
    return;
  }

  if (tier && !tier->art[0] && drawn_hits (kind, number) == number)
    add (sprites, "%s-%d", kind->name, number);
  else
    add_custom (sprites, kind, tier ? tier->art : kind->art);
  dress (&sprites->sprites[sprites->count - 1], catalog, subject, part);
  if (kind->sort == GW_SORT_CHAIN)
    add_badges (sprites, (GwBadges){ .hits = number + 1, .layer = GW_LAYER_PIECES });
}

static void
add_gem (GwSprites *sprites, const GwCatalog *catalog, GwColor color)
{
  dress (add (sprites, "piece-%s", color == GW_ANY_COLOR ? "any" : gw_color_words[color]), catalog,
         color == GW_ANY_COLOR ? GW_LOOK_RANDOM : (int) color, 0);
}

/* The part of a special whose picture shows one of that color and direction, the most particular first. */
static int
dressed_special (const GwCatalog *catalog, int subject, GwThing thing)
{
  int color
      = gw_thing_is_piece (thing) && gw_thing_color (thing) != GW_ANY_COLOR ? (int) gw_thing_color (thing) + 1 : 0;
  int column = gw_thing_special (thing) == GW_COLUMN_LINE ? GW_PART_COLUMN : 0;
  const int parts[] = { color | column, color > 0 ? color : column, column };
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    if (*gw_look (catalog, subject, parts[i])->art)
      return parts[i];
  return 0;
}

/* `thing` is as it is played. The picture of a row with a color is made to lie on a gem, and any other to stand alone.
 */
static void
add_special (GwSprites *sprites, const GwCatalog *catalog, const GwSpecialRow *row, GwThing thing)
{
  static const char *const stock[] = { NULL, "row", "row", "bomb", "homing", "rainbow", "own" };
  GwSpecial special = MIN (gw_thing_special (thing), GW_N_BUILT_IN_SPECIALS);
  int kind = gw_special_find (catalog, row->name);
  int subject = kind != GW_NO_SPECIAL ? GW_TARGET_SPECIAL + kind : GW_NO_TARGET,
      part = dressed_special (catalog, subject, thing);
  gboolean lit = (thing & GW_FLAG_LIT) != 0, has_color = gw_thing_is_piece (thing);
  gboolean alone = row->art[0] || *gw_look (catalog, subject, part)->art ? !row->colored : !has_color;
  /* A picture for one color has the gem in it. */
  gboolean has_gem = part % GW_PART_COLUMN > 0;
  if (lit)
    add (sprites, "lit");
  else if (!has_gem && (has_color || !alone))
    add_gem (sprites, catalog, has_color ? gw_thing_color (thing) : GW_ANY_COLOR);

  const char *shape = part & GW_PART_COLUMN ? "column" : stock[special];
  GwSprite *sprite = has_gem ? add (sprites, "piece-%s+special-%s", gw_color_words[gw_thing_color (thing)], shape)
                     : alone && special == GW_RAINBOW ? add (sprites, "rainbow")
                                                      : add (sprites, "%s-%s", alone ? "power" : "special", shape);
  g_strlcpy (sprite->art, row->art, sizeof sprite->art);
  dress (sprite, catalog, subject, part);
  if (special == GW_N_BUILT_IN_SPECIALS)
    g_strlcpy (sprite->tint, tint_for_name (row->name), sizeof sprite->tint);
  sprite->turn = special == GW_COLUMN_LINE && !(part & GW_PART_COLUMN) ? GW_RIGHT : GW_DOWN;
  sprite->inset = alone && !has_gem && (lit || has_color) ? GW_INSET_MIDDLE : GW_FULL_SIZE;
}

GwSprites
gw_sprites_for_special (const GwCatalog *catalog, const GwSpecialRow *row)
{
  int kind = 0;
  while (kind < GW_N_BUILT_IN_KINDS && !g_str_equal (row->name, gw_special_kind_words[kind]))
    kind++;
  GwSpecial special = gw_special_of_kind (kind, 0);
  GwSprites sprites = { 0 };
  add_special (&sprites, catalog, row, row->colored ? gw_piece (GW_RED, special) : gw_colorless (special));
  return sprites;
}

static void
add_special_of (GwSprites *sprites, const GwLevel *level, const GwCatalog *catalog, GwThing thing)
{
  static const GwLevel classic;
  level = level ? level : &classic;
  add_special (sprites, catalog, gw_level_special_row (level, catalog, gw_special_kind (gw_thing_special (thing))),
               thing & GW_FLAG_LIT ? thing : gw_level_as_played (level, catalog, thing));
}

GwSprites
gw_sprites_for_value (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value)
{
  GwSprites sprites = { 0 };
  if (gw_thing_is_unread (value))
    add (&sprites, "unknown");
  else if (layer == GW_LAYER_TERRAIN && value == GW_WALL)
    dress (add (&sprites, "wall"), catalog, GW_LOOK_WALL, 0);
  else if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY)
    return sprites;
  else if (gw_thing_has_kind (value))
    add_kind (&sprites, catalog, value);
  else if (gw_thing_is_item (value))
    dress (add (&sprites, "item"), catalog, GW_LOOK_ITEM, 0);
  else if (gw_thing_special (value) != GW_PLAIN)
    add_special_of (&sprites, level, catalog, value);
  else if (gw_thing_is_piece (value))
    add_gem (&sprites, catalog, gw_thing_color (value));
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
    add_gem (&sprites, catalog, GW_ANY_COLOR);
  if (kind->sort == GW_SORT_OBSTACLE && (rides || kind->n_stages > 0 || kind->parameters || kind->countdown))
    dress (add_custom (&sprites, kind, kind->art[0] || kind->n_stages == 0 ? kind->art : kind->stages[0].art), catalog,
           GW_TARGET_OBSTACLE + index, dressed_part (catalog, index, 1));
  else
    add_kind (&sprites, catalog, gw_obstacle (index, 1));
  dress (&sprites.sprites[rides], catalog, GW_TARGET_OBSTACLE + index, 0);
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
  if (objective->type == GW_TRANSPORT && objective->target < GW_TARGET_OBSTACLE)
    return gw_sprites_for_value (level, catalog, GW_LAYER_PIECES, GW_THING_ITEM);
  if (objective->type == GW_SCORE)
    return (GwSprites){ 1, { gw_sprite_named ("score") } };
  return gw_sprites_for_target (level, catalog, objective->target);
}

GwSprite
gw_sprite_for_floor (const GwCatalog *catalog, int cell)
{
  gboolean other = (gw_cell_column (cell) + gw_cell_row (cell)) % 2;
  GwSprite sprite = gw_sprite_named (other ? "floor-2" : "floor-1");
  dress (&sprite, catalog, GW_LOOK_FLOOR, 0);
  return *dress (&sprite, catalog, GW_LOOK_FLOOR, other ? 2 : 0);
}

static GwThing
part_of_kind (const GwCatalog *catalog, int index, int part)
{
  const GwObstacle *kind = &catalog->kinds[index];
  return kind->n_stages > 0
             ? gw_thing_with_own (gw_catalog_thing (catalog, index, kind->most_hits), GW_OWN_STAGE, part - 1)
             : gw_catalog_thing (catalog, index, part);
}

GwSprites
gw_sprites_for_look (const GwLevel *level, const GwCatalog *catalog, int subject, int part)
{
  GwSprites sprites = { 0 };
  if (gw_subject_is_special (subject) && part > 0) {
    GwSpecial special = part & GW_PART_COLUMN ? GW_COLUMN_LINE : gw_special_of_kind (subject - GW_TARGET_SPECIAL, 0);
    int color = part % GW_PART_COLUMN - 1;
    add_special_of (&sprites, level, catalog, color >= 0 ? gw_piece (color, special) : gw_colorless (special));
  } else if (gw_subject_is_kind (subject) && part > 0) {
    add_kind (&sprites, catalog, part_of_kind (catalog, subject - GW_TARGET_OBSTACLE, part));
  } else if (subject < GW_N_TARGETS) {
    sprites = gw_sprites_for_target (level, catalog, subject);
  } else if (subject == GW_LOOK_FLOOR) {
    sprites = (GwSprites){ 1, { gw_sprite_for_floor (catalog, part > 0) } };
  } else if (subject == GW_LOOK_BACKGROUND && *gw_look (catalog, subject, 0)->art) {
    dress (add (&sprites, "floor-1"), catalog, subject, 0);
  } else if (subject == GW_LOOK_WALL) {
    sprites = gw_sprites_for_value (level, catalog, GW_LAYER_TERRAIN, GW_WALL);
  } else if (subject == GW_LOOK_ITEM || subject == GW_LOOK_RANDOM) {
    sprites = gw_sprites_for_value (level, catalog, GW_LAYER_PIECES,
                                    subject == GW_LOOK_ITEM ? GW_THING_ITEM : GW_THING_ANY);
  }
  sprites.count -= sprites.count > 1 && gw_badges_any (&sprites.sprites[sprites.count - 1].badges);
  return sprites;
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
