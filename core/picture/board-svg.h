/* Boards as SVG for a web page. The pictures of one page share a sheet, which holds each sprite once. */
#pragma once

#include "engine/plan.h"
#include "picture/sprites.h"

typedef struct GwSpriteSheet GwSpriteSheet;

GwSpriteSheet *gw_sprite_sheet_new (void);
void gw_sprite_sheet_free (GwSpriteSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSpriteSheet, gw_sprite_sheet_free)

/* Each appends an <svg> element. folder is the library's, for a studio's own art; marked cells get a ring. */
void gw_sprite_sheet_draw_board (GwSpriteSheet *sheet, GString *out, const GwPlan *plan, const char *folder,
                                 const GwCells *marked);
void gw_sprite_sheet_draw_icon (GwSpriteSheet *sheet, GString *out, const GwSprites *sprites, const char *folder);

/* One board as an SVG file of its own, titled with the level's name. */
char *gw_picture_of_board (const GwPlan *plan, const char *folder);

/* Appends the hidden <svg> element that the pictures drawn so far refer to. */
void gw_sprite_sheet_write (const GwSpriteSheet *sheet, GString *out);
