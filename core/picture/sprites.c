#include "picture/sprites.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "core-resources.h"
#include "io/file.h"
#include "io/same-file.h"
#include "model/words.h"

static GBytes *
look_up (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/gemwright/Gemwright/art/", name, ".svg", NULL);
  return g_resource_lookup_data (gw_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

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
  if (obstacle->art[0] || obstacle->color[0])
    return 0;
  /* "hits-2" is a badge, whatever a studio calls its obstacle. */
  if (g_str_equal (obstacle->name, "hits"))
    return 0;
  for (; hits > 0; hits--) {
    g_autofree char *name = g_strdup_printf ("%s-%d", obstacle->name, hits);
    g_autoptr (GBytes) bytes = look_up (name);
    if (bytes)
      break;
  }
  return hits;
}

static const char *
tint_of (const GwObstacle *obstacle)
{
  static const char *const tints[] = { "#c061cb", "#26a269", "#e66100", "#3584e4", "#c88800", "#e0508a", "#2190a4" };
  return obstacle->color[0] ? obstacle->color : tints[g_str_hash (obstacle->name) % G_N_ELEMENTS (tints)];
}

static void
add_custom (GwSprites *sprites, const GwObstacle *kind, const char *art)
{
  GwSprite *sprite = add (sprites, "custom-%s",
                          kind->sort == GW_SORT_OBSTACLE ? gw_layer_words[kind->layer] : gw_sort_words[kind->sort]);
  g_strlcpy (sprite->tint, tint_of (kind), sizeof sprite->tint);
  g_strlcpy (sprite->art, art, sizeof sprite->art);
}

static void
add_obstacle (GwSprites *sprites, const GwObstacle *obstacle, int hits)
{
  int drawn = drawn_hits (obstacle, hits);
  if (drawn > 0) {
    add (sprites, "%s-%d", obstacle->name, drawn);
  } else {
    add_custom (sprites, obstacle, obstacle->art);
  }
  if (hits > MAX (drawn, 1))
    add (sprites, "hits-%d", hits);
}

/* A number that is no count of hits is always shown. */
static void
add_kind (GwSprites *sprites, const GwCatalog *catalog, int index, int number)
{
  const GwObstacle *kind = &catalog->kinds[index];
  const GwTier *tier = gw_catalog_tier (catalog, index, number);
  if (kind->sort == GW_SORT_OBSTACLE && !kind->countdown) {
    add_obstacle (sprites, kind, kind->permanent ? 1 : number);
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
  if (kind->sort != GW_SORT_ITEM && kind->sort != GW_SORT_COLLECTIBLE && number > 0)
    add (sprites, "hits-%d", number);
}

static void
add_piece (GwSprites *sprites, GwThing piece)
{
  static const char *const specials[GW_N_SPECIALS]
      = { [GW_ROW_LINE] = "row", [GW_COLUMN_LINE] = "column", [GW_BOMB] = "bomb", [GW_HOMING] = "homing" };
  GwColor color = gw_thing_color (piece);
  add (sprites, "piece-%s", color == GW_ANY_COLOR ? "any" : gw_color_words[color]);
  if (gw_thing_special (piece) != GW_PLAIN)
    add (sprites, "special-%s", specials[gw_thing_special (piece)]);
}

GwSprites
gw_sprites_for_value (const GwCatalog *catalog, GwLayer layer, GwThing value)
{
  GwSprites sprites = { 0 };
  if (gw_thing_is_unread (value))
    add (&sprites, "unknown");
  else if (layer == GW_LAYER_TERRAIN && value == GW_WALL)
    add (&sprites, "wall");
  else if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY)
    return sprites;
  else if (gw_thing_has_kind (value))
    add_kind (&sprites, catalog, gw_thing_kind (value), gw_thing_hits (value));
  else if (gw_thing_is_item (value))
    add (&sprites, "item");
  else if (gw_thing_special (value) == GW_RAINBOW)
    add (&sprites, "rainbow");
  else if (gw_thing_is_piece (value))
    add_piece (&sprites, value);
  else if (layer == GW_LAYER_PIECES)
    add (&sprites, "empty");
  return sprites;
}

GwSprites
gw_sprites_for_target (const GwCatalog *catalog, int target)
{
  static const GwSpecial specials[]
      = { [GW_KIND_LINE] = GW_ROW_LINE, [GW_KIND_BOMB] = GW_BOMB, [GW_KIND_HOMING] = GW_HOMING };
  GwThing thing;
  if (target == GW_NO_TARGET)
    thing = GW_THING_UNREAD;
  else if (target >= GW_TARGET_OBSTACLE)
    thing = gw_obstacle (target - GW_TARGET_OBSTACLE, 1);
  else if (target == GW_TARGET_SPECIAL + GW_KIND_RAINBOW)
    thing = GW_THING_RAINBOW;
  else if (target >= GW_TARGET_SPECIAL)
    thing = gw_piece (GW_ANY_COLOR, specials[target - GW_TARGET_SPECIAL]);
  else
    thing = gw_piece ((GwColor) target, GW_PLAIN);
  return gw_sprites_for_value (catalog, GW_LAYER_PIECES, thing);
}

GwSprites
gw_sprites_for_objective (const GwCatalog *catalog, const GwObjective *objective)
{
  if (objective->type == GW_ORDER && objective->target >= GW_TARGET_OBSTACLE)
    return gw_sprites_for_value (
        catalog, GW_LAYER_PIECES,
        gw_obstacle (objective->target - GW_TARGET_OBSTACLE, CLAMP (objective->tier, 1, GW_MAX_CHAIN_TIERS)));
  if ((objective->type == GW_TRANSPORT && objective->target < GW_TARGET_OBSTACLE) || objective->type == GW_SCORE)
    return (GwSprites){ 1, { gw_sprite_named (objective->type == GW_SCORE ? "score" : "item") } };
  return gw_sprites_for_target (catalog, objective->target);
}

GwSprites
gw_sprites_in_block (GwSprites sprites, const GwCells *corners, int cell)
{
  for (int quarter = 0; quarter < 4; quarter++) {
    int column = gw_cell_column (cell) - quarter % 2, row = gw_cell_row (cell) - quarter / 2;
    if (column < 0 || row < 0 || !gw_cells_has (corners, gw_cell (column, row)))
      continue;
    sprites.sprites[0].quarter = (char) (1 + quarter);
    /* The hits are shared, so only the last cell shows them. */
    sprites.count = quarter == 3 ? sprites.count : 1;
  }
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
  return g_strjoin (" ", sprite->name, sprite->tint, sprite->art, NULL);
}

/* Its first element is <svg>, and it is not cut short. */
static gboolean
is_svg (const char *text)
{
  static const char pattern[] = "^(?>\\s+|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\\[.*?\\])?\\s*>)*+"
                                "<(\\w+:)?svg\\b(?:[^>]*/>|.*</(\\w+:)?svg\\s*>)";
  return g_regex_match_simple (pattern, text, G_REGEX_DOTALL, 0);
}

static char *
refuse_art (GwFinding *finding, const char *help)
{
  gw_finding_set_help (finding, "%s", help);
  return NULL;
}

char *
gw_read_studio_art (const char *art, const char *library_folder, GwMark place, GPtrArray *findings)
{
  /* Symbolic links are resolved first, so that neither they nor ".." lead out of the library. */
  g_autofree char *joined = g_build_filename (library_folder, art, NULL);
  g_autofree char *path = realpath (joined, NULL);
  g_autofree char *folder = realpath (library_folder, NULL);
  const GwCode code = GW_CODE_ART_UNUSABLE;
  if (!path || !folder)
    return refuse_art (gw_findings_add (findings, code, place, _ ("the library has no file “%s”"), art),
                       _ ("add the picture, or correct its path, which starts at the library’s folder"));
  if (!gw_path_below (path, folder))
    return refuse_art (gw_findings_add (findings, code, place, _ ("“%s” leads out of the library’s folder"), art),
                       _ ("put the picture itself into the library, and not a link to it"));

  g_autoptr (GPtrArray) problems = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (path, GW_MAX_LEVEL_BYTES, problems);
  if (bytes == NULL)
    return refuse_art (gw_findings_add (findings, code, place, _ ("“%s” cannot be used: %s"), art,
                                        ((const GwFinding *) problems->pdata[0])->message),
                       _ ("name a readable SVG file of at most 1 MiB"));
  g_autofree char *text = gw_file_decode (bytes, problems);
  if (text && is_svg (text))
    return g_steal_pointer (&text);
  return refuse_art (gw_findings_add (findings, code, place, _ ("“%s” is not an SVG picture"), art),
                     _ ("save the picture as plain SVG in UTF-8; if Git LFS keeps it, run “git lfs pull”"));
}

char *
gw_sprite_svg (const GwSprite *sprite, const char *library_folder)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  char *own = sprite->art[0] && library_folder
                  ? gw_read_studio_art (sprite->art, library_folder, GW_MARK_START, unheard)
                  : NULL;
  if (own)
    return own;

  g_autoptr (GBytes) bytes = look_up (sprite->name);
  if (!bytes)
    bytes = look_up ("unknown");
  GString *svg = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  if (sprite->tint[0])
    g_string_replace (svg, "currentColor", sprite->tint, 0);
  return g_string_free (svg, FALSE);
}
