/* Which pictures draw a cell, and their SVG. The editor and the HTML report both ask here, so they look alike. */
#pragma once

#include "finding/finding.h"
#include "model/level.h"

enum {
  GW_SPRITE_SIZE = 64, /* the side of every built-in sprite's viewBox */
  GW_MAX_SPRITES = 2
};

typedef struct {
  char name[48]; /* a file of data/art without ".svg", such as "ice-2", "spawner" or "star" */
  char tint[8];  /* "#rrggbb" for its currentColor, or empty */
  char art[128]; /* a studio's file to draw instead, relative to the library, or empty */
  char quarter;  /* 0: all of it. 1 to 4, in reading order: that quarter of it, at twice the size */
} GwSprite;

/* To be drawn in this order, each over the whole cell. */
typedef struct {
  int count;
  GwSprite sprites[GW_MAX_SPRITES];
} GwSprites;

/* Floor, holes, gravity and the "." of `under` and `over` have none. GW_NOTHING in `pieces` gives the mark of a cell
 * that starts empty, which a view of a game leaves out. */
GwSprites gw_sprites_for_value (const GwCatalog *catalog, GwLayer layer, GwThing value);
GwSprites gw_sprites_for_target (const GwCatalog *catalog, int target);

GwSprites gw_sprites_for_objective (const GwCatalog *catalog, const GwObjective *objective);

/* Makes the sprites of a large obstacle those of one of its cells. `corners` is as from gw_level_find_blocks; a cell
 * that is in no block shows the whole picture. */
GwSprites gw_sprites_in_block (GwSprites sprites, const GwCells *corners, int cell);

GwSprite gw_sprite_named (const char *name);

/* Equal for sprites that look the same within one library: a key for a cache. */
char *gw_sprite_key (const GwSprite *sprite);

/* A whole SVG document, with the tint applied. A studio's file is used only if it lies inside library_folder, which may
 * be NULL; otherwise this gives the built-in sprite, or "unknown" if there is none of that name. A studio's SVG is not
 * to be trusted: show it as an image, and never paste it into a page. */
char *gw_sprite_svg (const GwSprite *sprite, const char *library_folder);

/* The text of a studio's file, or else NULL and one finding at `place` that says why it cannot be used. */
char *gw_read_studio_art (const char *art, const char *library_folder, GwMark place, GPtrArray *findings);
