/* Which pictures draw a cell, and their SVG. The editor and the HTML report both ask here, so they look alike. */
#pragma once

#include "finding/finding.h"
#include "model/look.h"
#include "picture/badges.h"

enum {
  GW_SPRITE_SIZE = 64, /* the side of every built-in sprite's viewBox */
  GW_MAX_SPRITES = 4
};

/* A part of a large thing is one of these, or one of its cells less its top left cell. */
enum {
  GW_WHOLE = -1, /* all of it, over all of its cells */
  GW_SHRUNK = -2 /* all of it, in one cell */
};

/* Where in its cell a picture is drawn smaller. */
typedef enum {
  GW_FULL_SIZE,
  GW_INSET_BEFORE, /* at the top left */
  GW_INSET_MIDDLE,
  GW_INSET_AFTER
} GwInset;

#define GW_INSET_SCALE 0.68

typedef struct {
  char name[48];   /* a file of data/art without ".svg", such as "ice-2"; or two of them, as "piece-red+special-row" */
  char tint[8];    /* "#rrggbb" for its currentColor, or empty */
  char art[128];   /* a studio's file to draw instead, relative to the library, or empty */
  GwBadges badges; /* what the sprite "badges" shows */
  guint8 dyed;     /* the tint is that of the studio's file too */
  guint8 turn;     /* a GwDirection: where its lower side points */
  guint8 columns, rows; /* the cells that the picture spans; both 0 for one */
  guint8 cropped, part; /* only that one of them is drawn */
  guint8 inset;         /* a GwInset */
} GwSprite;

/* To be drawn in this order, each from the same top left corner. */
typedef struct {
  int count;
  GwSprite sprites[GW_MAX_SPRITES];
} GwSprites;

/* Floor, holes, gravity and the "." of `under` and `over` have none. GW_NOTHING in `pieces` gives the mark of a cell
 * that starts empty, which a view of a game leaves out. A large thing is shrunk to one cell. Specials look as `level`
 * plays them, or as the classic ones if it is NULL. */
GwSprites gw_sprites_for_value (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value);
GwSprites gw_sprites_for_part (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, GwThing value, int part);
GwSprites gw_sprites_for_target (const GwLevel *level, const GwCatalog *catalog, int target);

GwSprites gw_sprites_for_objective (const GwLevel *level, const GwCatalog *catalog, const GwObjective *objective);

/* A special by its row in a set, as the rules of swaps play it. One that has a color is red. */
GwSprites gw_sprites_for_special (const GwCatalog *catalog, const GwSpecialRow *row);

/* A part of a subject of the look by itself, as `level` has it, which may be NULL. It has no badges. What is drawn by
 * code has none, and neither has the background until it has art. */
GwSprites gw_sprites_for_look (const GwLevel *level, const GwCatalog *catalog, int subject, int part);

/* The tile of a cell. Its `art` is empty if the library has no floor of its own. */
GwSprite gw_sprite_for_floor (const GwCatalog *catalog, int cell);

/* How far from the cell's left and top an inset picture begins, in cells. */
static inline double
gw_inset_offset (GwInset inset)
{
  return (inset - GW_INSET_BEFORE) * (1 - GW_INSET_SCALE) / 2;
}

/* The part of a large obstacle that shows the hits which its cells share. */
int gw_hits_part (const GwCatalog *catalog, GwThing thing);

GwSprite gw_sprite_named (const char *name);

/* Equal for sprites that have the same SVG within one library: a key for a cache. */
char *gw_sprite_key (const GwSprite *sprite);

/* The picture of a sprite: a studio's PNG as it is, or else a whole SVG document for all the cells that it spans, with
 * the tint applied. A studio's file is used only if it is sound and lies inside library_folder, which may be NULL;
 * otherwise this gives the built-in sprite, or "unknown" if there is none of that name. A studio's SVG is not to be
 * trusted: show it as an image, and never paste it into a page. */
GBytes *gw_sprite_picture (const GwSprite *sprite, const char *library_folder);

/* A PNG or an SVG as a "data:" URI, for a web page. */
char *gw_picture_uri (GBytes *picture);

/* A file of data/art, by its name without ".svg", or NULL. */
GBytes *gw_stock_art (const char *name);

/* Whether there is one of an obstacle with so many hits left. */
gboolean gw_stock_art_has_hits (const char *name, int hits);
