#include "playtest/art.h"

#include "finding/phrase.h"
#include "model/level-specials.h"
#include "model/look.h"
#include "model/words.h"
#include "picture/placing.h"
#include "picture/studio-art.h"

struct GwPageArt {
  GwJson *root, *pictures, *tables, *levels;
  GHashTable *sprite_numbers;  /* by folder and sprite; all three count from 1 */
  GHashTable *picture_numbers; /* by URI, since sprites that differ may share a studio's file */
  GHashTable *table_numbers;   /* by JSON text */

  /* Of the level that is being added. */
  const GwPlan *plan;
  const char *folder;
  GwJson *level;
};

typedef struct {
  GwPageArt *art;
  GwJson *list;
} Scenery;

static GwJson *
add_list (GwJson *parent, const char *key)
{
  return gw_json_add (parent, key, gw_json_new (GW_JSON_ARRAY));
}

static void
add_number (GwJson *parent, const char *key, double number)
{
  gw_json_add (parent, key, gw_json_new_number (number));
}

/* Takes the key and the value, and gives the value's place in a list that holds each once. */
static int
intern (GwJson *list, GHashTable *numbers, char *key, GwJson *value)
{
  int number = GPOINTER_TO_INT (g_hash_table_lookup (numbers, key));
  if (number > 0) {
    gw_json_free (value);
  } else {
    gw_json_add (list, NULL, value);
    number = (int) gw_json_length (list);
  }
  g_hash_table_insert (numbers, key, GINT_TO_POINTER (number));
  return number - 1;
}

static int
picture_number (GwPageArt *art, GBytes *picture)
{
  char *uri = gw_picture_uri (picture);
  return intern (art->pictures, art->picture_numbers, uri, gw_json_new_string (uri));
}

static int
sprite_number (GwPageArt *art, const GwSprite *sprite)
{
  g_autofree char *look = gw_sprite_key (sprite);
  g_autofree char *key = g_strjoin (" ", look, sprite->art[0] ? art->folder : NULL, NULL);
  int number = GPOINTER_TO_INT (g_hash_table_lookup (art->sprite_numbers, key));
  if (number == 0) {
    g_autoptr (GBytes) picture = gw_sprite_picture (sprite, art->folder);
    number = picture_number (art, picture) + 1;
    g_hash_table_insert (art->sprite_numbers, g_steal_pointer (&key), GINT_TO_POINTER (number));
  }
  return number - 1;
}

static void
add_sprite (GwPageArt *art, GwJson *parent, const char *key, const GwSprite *sprite)
{
  GwJson *entry = add_list (parent, key);
  add_number (entry, NULL, sprite_number (art, sprite));
  add_number (entry, NULL, sprite->turn);
  add_number (entry, NULL, sprite->inset);
}

/* Badges can have any number, so the page draws them itself, and is only told which to show. */
static GwJson *
entry_of (GwPageArt *art, const GwSprites *sprites, gboolean hits_by_cell)
{
  GwJson *entry = gw_json_new (GW_JSON_OBJECT), *list = add_list (entry, "sprites");
  GwBadges badges = { 0 };
  for (const GwSprite *sprite = sprites->sprites; sprite < sprites->sprites + sprites->count; sprite++)
    if (gw_badges_any (&sprite->badges))
      badges = sprite->badges;
    else
      add_sprite (art, list, NULL, sprite);
  g_autofree char *shows = g_strconcat (badges.hits ? "hits " : "", badges.count ? "count " : "",
                                        badges.stage ? "stage " : "", hits_by_cell ? "cells" : "", NULL);
  if (*shows != '\0')
    gw_json_add (entry, "shows", gw_json_new_string (g_strchomp (shows)));
  return entry;
}

static void
add_table (GwPageArt *art, GwJson *table)
{
  add_number (gw_json_member (art->level, "tables"), NULL,
              intern (art->tables, art->table_numbers, gw_json_format_inline (table), table));
}

static void
add_token (GwPageArt *art, GwJson *table, GwThing thing)
{
  char token[GW_TOKEN_SIZE];
  GwSprites sprites = gw_sprites_for_value (art->plan->level, &art->plan->catalog, GW_LAYER_PIECES, thing);
  gw_token_format (&art->plan->catalog, GW_LAYER_PIECES, thing, token);
  if (gw_json_member (table, token) == NULL)
    gw_json_add (table, token, entry_of (art, &sprites, FALSE));
}

static void
add_pieces (GwPageArt *art)
{
  const GwPlan *plan = art->plan;
  GwJson *table = gw_json_new (GW_JSON_OBJECT);
  add_token (art, table, GW_THING_ITEM);
  for (GwColor color = 0; color < GW_N_COLORS; color++)
    add_token (art, table, gw_piece (color, GW_PLAIN));
  for (GwSpecial special = GW_ROW_LINE; special < GW_N_SPECIALS; special++) {
    if (!gw_level_knows_special (plan->level, &plan->catalog, gw_special_kind (special)))
      continue;
    for (GwColor color = 0; color <= GW_ANY_COLOR; color++) {
      GwThing thing = color == GW_ANY_COLOR ? gw_colorless (special) : gw_piece (color, special);
      add_token (art, table, thing);
      add_token (art, table, thing | GW_FLAG_LIT);
    }
  }
  add_table (art, table);
}

/* An entry for each stage, at each number of hits from which it looks different. */
static void
add_hits (GwPageArt *art, GwJson *table, GwThing shape, const char *colors)
{
  const GwCatalog *catalog = &art->plan->catalog;
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (shape)];
  for (int stage = 0; stage < MAX (kind->n_stages, 1); stage++) {
    const GwJson *last = NULL;
    for (int hits = 1; hits <= MAX (kind->most_hits, 1); hits++) {
      GwThing thing = gw_thing_with_own (gw_thing_with_hits (shape, hits), GW_OWN_STAGE, stage);
      if (gw_thing_stage (kind, thing) != stage)
        continue;
      GwSprites sprites = gw_sprites_for_part (art->plan->level, catalog, GW_LAYER_PIECES, thing, GW_WHOLE);
      g_autoptr (GwJson) entry = entry_of (art, &sprites, kind->hits_by_cell);
      g_autofree char *key
          = g_strdup_printf ("%s %dx%d %d %s %d", kind->name, gw_thing_width (catalog, thing),
                             gw_thing_height (catalog, thing), kind->n_stages > 0 ? stage + 1 : 0, colors, hits);
      if (!gw_json_equal (entry, last))
        last = gw_json_add (table, key, g_steal_pointer (&entry));
    }
  }
}

/* A table for one kind in one size. */
static void
add_shape (GwPageArt *art, GwThing shape)
{
  GwJson *table = gw_json_new (GW_JSON_OBJECT);
  add_hits (art, table, shape, "");
  if (art->plan->catalog.kinds[gw_thing_kind (shape)].parameters & GW_TAKES_COLORS) {
    for (GwColor color = 0; color < GW_N_COLORS; color++)
      add_hits (art, table, gw_thing_with_own (shape, GW_OWN_COLORS, 1 << color), gw_color_words[color]);
    add_hits (art, table, gw_thing_with_own (shape, GW_OWN_COLORS, 3), "many");
  }
  add_table (art, table);
}

/* Nothing in a game changes a size, so those that the level places are all that there are. */
static void
add_obstacle (GwPageArt *art, int kind)
{
  gboolean added[GW_SIDE][GW_SIDE] = { { TRUE } };
  add_shape (art, gw_obstacle (kind, 1));
  gw_thing_layers_foreach (layer)
    for (int cell = 0; cell < GW_N_CELLS; cell++) {
      GwThing thing = art->plan->level->layers[layer][cell];
      int width = gw_thing_own (thing, GW_OWN_WIDTH), height = gw_thing_own (thing, GW_OWN_HEIGHT);
      if (!gw_thing_is_obstacle (thing) || gw_thing_kind (thing) != kind || added[width][height])
        continue;
      added[width][height] = TRUE;
      add_shape (art, gw_thing_with_own (gw_thing_with_own (gw_obstacle (kind, 1), GW_OWN_WIDTH, width), GW_OWN_HEIGHT,
                                         height));
    }
}

static void
add_kinds (GwPageArt *art)
{
  const GwCatalog *catalog = &art->plan->catalog;
  uint64_t named = gw_level_named_kinds (art->plan->level, catalog);
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    if (!(named >> kind & 1) || catalog->kinds[kind].sort == GW_SORT_COLLECTIBLE)
      continue;
    if (catalog->kinds[kind].sort == GW_SORT_ITEM) {
      GwJson *table = gw_json_new (GW_JSON_OBJECT);
      add_token (art, table, gw_item (kind));
      add_table (art, table);
    } else {
      add_obstacle (art, kind);
    }
  }
}

static void
place (gconstpointer data, const GwSprite *sprite, double x, double y)
{
  const Scenery *scenery = data;
  GwJson *placed = gw_json_add (scenery->list, NULL, gw_json_new (GW_JSON_OBJECT));
  add_number (placed, "x", x);
  add_number (placed, "y", y);
  add_sprite (scenery->art, placed, "sprite", sprite);
}

static void
place_marker (const Scenery *scenery, const char *name, const char *tint, int cell)
{
  GwSprite sprite = gw_sprite_named (name);
  g_strlcpy (sprite.tint, tint, sizeof sprite.tint);
  sprite.turn = scenery->art->plan->level->layers[GW_LAYER_GRAVITY][cell] & 3;
  place (scenery, &sprite, gw_cell_column (cell), gw_cell_row (cell));
}

static void
add_scenery (GwPageArt *art)
{
  const GwPlan *plan = art->plan;
  const GwLevel *level = plan->level;
  Scenery below = { art, add_list (art->level, "below") }, above = { art, add_list (art->level, "above") };
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    GwSprite tile = gw_sprite_for_floor (&plan->catalog, cell);
    if (gw_level_is_floor (level, cell) && *tile.art)
      place (&below, &tile, gw_cell_column (cell), gw_cell_row (cell));
    if (gw_level_contains (level, cell))
      gw_place_thing ((GwPlacer){ place, &below }, level, &plan->catalog, GW_LAYER_TERRAIN,
                      level->layers[GW_LAYER_TERRAIN][cell], GW_SHRUNK, gw_cell_column (cell), gw_cell_row (cell));
  }
  for (int i = 0; i < level->n_conveyors; i++) {
    gw_place_belt ((GwPlacer){ place, &below }, level, i);
    gw_place_belt_marks ((GwPlacer){ place, &above }, level, i);
  }
  for (int i = 0; i < level->n_spawners && gw_level_has (level, GW_HAS_GENERATORS); i++)
    place_marker (&below, level->spawners[i].every > 0 ? "generator-timed" : "generator", "", level->spawners[i].cell);
  gw_cells_foreach (cell, plan->has_items && (!plan->tilted[GW_DOWN] || level->has_exits) ? plan->exits : GW_NO_CELLS)
    place_marker (&above, "exit", "", cell);
  for (int i = 0; i < level->n_portals; i++) {
    place_marker (&above, "portal-in", gw_conveyor_color (i), level->portals[i].from);
    place_marker (&above, "portal-out", gw_conveyor_color (i), level->portals[i].to);
  }

  const char *name = gw_look (&plan->catalog, GW_LOOK_BACKGROUND, 0)->art;
  g_autoptr (GBytes) background = *name && art->folder ? gw_studio_art_read (name, art->folder) : NULL;
  add_number (art->level, "background", background ? picture_number (art, background) : -1);
}

static void
add_objectives (GwPageArt *art)
{
  const GwLevel *level = art->plan->level;
  GwJson *list = add_list (art->level, "objectives");
  for (int i = 0; i < level->n_objectives; i++) {
    GwSprites sprites = gw_sprites_for_objective (level, &art->plan->catalog, &level->objectives[i]);
    g_autofree char *text = gw_phrase_level_objective (level, &art->plan->catalog, &level->objectives[i]);
    gw_json_add (gw_json_add (list, NULL, entry_of (art, &sprites, FALSE)), "text", gw_json_new_string (text));
  }
}

GwPageArt *
gw_page_art_new (void)
{
  GwPageArt *art = g_new0 (GwPageArt, 1);
  art->root = gw_json_new (GW_JSON_OBJECT);
  art->pictures = add_list (art->root, "pictures");
  art->tables = add_list (art->root, "tables");
  art->levels = add_list (art->root, "levels");
  art->sprite_numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  art->picture_numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  art->table_numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  GwSprite star = gw_sprite_named ("star");
  add_number (art->root, "star", sprite_number (art, &star));
  GwJson *colors = gw_json_add (art->root, "colors", gw_json_new (GW_JSON_OBJECT));
  for (GwColor color = 0; color < GW_N_COLORS; color++) {
    char token[GW_TOKEN_SIZE];
    gw_json_add (colors, gw_color_words[color],
                 gw_json_new_string (gw_token_format (NULL, GW_LAYER_PIECES, gw_piece (color, GW_PLAIN), token)));
  }
  return art;
}

void
gw_page_art_add (GwPageArt *art, const GwPlan *plan, const char *folder)
{
  art->plan = plan;
  art->folder = folder;
  art->level = gw_json_add (art->levels, NULL, gw_json_new (GW_JSON_OBJECT));
  gw_json_add (art->level, "budgeted", gw_json_new_boolean (!plan->unbudgeted));
  add_list (art->level, "tables");
  add_pieces (art);
  add_kinds (art);
  add_scenery (art);
  add_objectives (art);
}

char *
gw_page_art_finish (GwPageArt *art)
{
  char *text = gw_json_format_inline (art->root);
  gw_json_free (art->root);
  g_hash_table_unref (art->sprite_numbers);
  g_hash_table_unref (art->picture_numbers);
  g_hash_table_unref (art->table_numbers);
  g_free (art);
  return text;
}
