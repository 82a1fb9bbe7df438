/* Where each level and heading of a grid lies. It is arithmetic only, so that it holds for any number of levels. */
#pragma once

#include <graphene.h>

#include "editor/model/files/workspace.h"

/* A run of levels under one heading. */
typedef struct {
  GwShelf *shelf;
  int chapter;
  gboolean titled;
  guint first, count;
  guint n_levels; /* without variants, if it is titled */
  int top;        /* of its heading */
} GwSection;

typedef enum {
  GW_GROUP_NONE,
  GW_GROUP_FILLED_CHAPTERS,
  GW_GROUP_ALL_CHAPTERS
} GwGrouping;

typedef struct {
  GPtrArray *files;
  GArray *sections;
  int margin, tile_height, heading_height;
  int columns, tile_width, height; /* after gw_grid_layout_fit */
} GwGridLayout;

/* A place between levels: before the one at `offset` in a section, or at its end. */
typedef struct {
  guint section, offset;
} GwGap;

void gw_grid_layout_init (GwGridLayout *layout);
void gw_grid_layout_clear (GwGridLayout *layout);

/* Keeps the files, which must be in the library's order unless the grouping is none. */
void gw_grid_layout_fill (GwGridLayout *layout, const GwLibrary *library, GPtrArray *files, GwGrouping grouping);

/* As many columns of `least_width` as there is room for, or one if that is 0. */
void gw_grid_layout_fit (GwGridLayout *layout, int width, int least_width);

GwSection *gw_grid_layout_section (const GwGridLayout *layout, guint section);
GwSection *gw_grid_layout_section_of (const GwGridLayout *layout, guint index);
graphene_rect_t gw_grid_layout_tile (const GwGridLayout *layout, guint index);

/* These need a section. The first gives the number of the section at a height. */
guint gw_grid_layout_section_at (const GwGridLayout *layout, double y);
guint gw_grid_layout_row_start (const GwGridLayout *layout, double y); /* the first level that ends below y */
GwGap gw_grid_layout_gap_at (const GwGridLayout *layout, double x, double y, graphene_rect_t *mark);

/* The level some rows up (negative) or down, in the same column if that row is long enough. */
guint gw_grid_layout_step_rows (const GwGridLayout *layout, guint index, int rows);
