/* Merging across a resize. A row that is added at the top renames every cell, so the three levels are first brought to
 * one size, as the editor would resize them. An area is a board's place in the base's columns and rows. */
#include <stdlib.h>

#include "format/level/document.h"
#include "keys/transform.h"
#include "merging/private.h"

typedef struct {
  GwSettings *settings;
  const GwJson *levels[GW_N_VERSIONS];
  GwArea areas[GW_N_VERSIONS];
} Boards;

static GwDocument *
read_level (const GwJson *root, GwSettings *settings)
{
  g_autofree char *text = gw_json_format_file (root);
  return gw_document_parse (text, settings);
}

/* The level, which covers one area, cut or filled up to cover another. */
static GwJson *
reframe (const Boards *boards, const GwJson *root, GwArea from, GwArea to)
{
  g_autoptr (GwDocument) document = read_level (root, boards->settings);
  if (document->level == NULL)
    return gw_json_copy (root);
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gw_level_transform (level, gw_transform_shift (from.column - to.column, from.row - to.row), to.width, to.height);
  g_autofree char *text = gw_document_write (document, level);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  return gw_json_parse (text, findings, NULL);
}

/* What a side did inside an area, done to the base as it covers another. */
static GwJson *
redo (const Boards *boards, GwVersion side, GwArea within, GwArea to)
{
  const GwJson *base = boards->levels[GW_BASE];
  g_autoptr (GwJson) base_as_side = reframe (boards, base, boards->areas[GW_BASE], boards->areas[side]);
  g_autoptr (GwJson) before_within = reframe (boards, base_as_side, boards->areas[side], within);
  g_autoptr (GwJson) after_within = reframe (boards, boards->levels[side], boards->areas[side], within);
  g_autoptr (GwJson) before = reframe (boards, before_within, within, to);
  g_autoptr (GwJson) after = reframe (boards, after_within, within, to);
  g_autoptr (GwJson) target = reframe (boards, base, boards->areas[GW_BASE], to);

  g_auto (GwMerger) merger = gw_merger_start (&gw_level_key, GW_THEIRS, NULL);
  g_autoptr (GwJson) redone = gw_merge_value (&merger, "", (GwVersions){ { target, after, before } });
  return reframe (boards, redone, to, to);
}

static gboolean
changed_outside (const Boards *boards, GwVersion side, GwArea area)
{
  GwArea own = boards->areas[side];
  g_autoptr (GwJson) inside = redo (boards, side, area, own), all = redo (boards, side, own, own);
  return !gw_json_same (inside, all);
}

/* How badly the side's board fits if it covers this area. `lost` counts what the base has and the side then lacks. */
static int
measure_misfit (const Boards *boards, GwLevel *const levels[GW_N_VERSIONS], GwVersion side, GwArea area, int *lost)
{
  const GwLevel *base = levels[GW_BASE];
  int misfit = 0;
  *lost = 0;
  gw_cells_foreach (cell, gw_area_cells (gw_level_area (base)) & gw_area_cells (area)) {
    int there = gw_cell (gw_cell_column (cell) - area.column, gw_cell_row (cell) - area.row);
    for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++) {
      GwThing old = base->layers[layer][cell], now = levels[side]->layers[layer][there];
      gboolean differs = old != now && !(gw_thing_is_unread (old) && gw_thing_is_unread (now));
      misfit += differs;
      *lost += differs && old != gw_layer_default (layer);
    }
  }

  /* On a plain board, only what names cells shows where they went. */
  g_autoptr (GwJson) moved = reframe (boards, boards->levels[GW_BASE], boards->areas[GW_BASE], area);
  for (guint i = 0; i < gw_json_length (moved); i++) {
    const GwJson *member = gw_json_child (moved, i);
    misfit
        += member->type == GW_JSON_ARRAY && !gw_json_same (member, gw_json_member (boards->levels[side], member->key));
  }
  return misfit;
}

/* Finds at which edges the side added or removed cells. Returns whether all that the base has there is still in place.
 */
static gboolean
locate (Boards *boards, GwLevel *const levels[GW_N_VERSIONS], GwVersion side)
{
  GwArea area = boards->areas[side];
  int wider = area.width - levels[GW_BASE]->width, taller = area.height - levels[GW_BASE]->height;
  int least_lost = G_MAXINT, least_misfit = G_MAXINT;
  if (wider == 0 && taller == 0)
    return TRUE;
  for (int rows = 0; rows <= abs (taller); rows++) {
    for (int columns = 0; columns <= abs (wider); columns++) {
      area.column = wider > 0 ? -columns : columns;
      area.row = taller > 0 ? -rows : rows;
      int lost, misfit = measure_misfit (boards, levels, side, area, &lost);
      if (lost < least_lost || (lost == least_lost && misfit < least_misfit)) {
        least_lost = lost;
        least_misfit = misfit;
        boards->areas[side] = area;
      }
    }
  }
  return least_lost == 0;
}

static int
merge_edge (int ours, int theirs, int base, gboolean *agreed)
{
  *agreed &= ours == theirs || ours == base || theirs == base;
  return ours == base ? theirs : ours;
}

static gboolean
merge_areas (const GwArea areas[GW_N_VERSIONS], GwArea *merged)
{
  GwArea ours = areas[GW_OURS], theirs = areas[GW_THEIRS], base = areas[GW_BASE];
  gboolean agreed = TRUE;
  merged->column = merge_edge (ours.column, theirs.column, 0, &agreed);
  merged->row = merge_edge (ours.row, theirs.row, 0, &agreed);
  merged->width
      = merge_edge (ours.column + ours.width, theirs.column + theirs.width, base.width, &agreed) - merged->column;
  merged->height = merge_edge (ours.row + ours.height, theirs.row + theirs.height, base.height, &agreed) - merged->row;
  return agreed && MIN (merged->width, merged->height) > 0 && MAX (merged->width, merged->height) <= GW_SIDE;
}

static gboolean
is_resized (const Boards *boards, GwVersion side)
{
  return boards->areas[side].width != boards->areas[GW_BASE].width
         || boards->areas[side].height != boards->areas[GW_BASE].height;
}

gboolean
gw_levels_align (GwJson *levels[GW_N_VERSIONS], GwSettings *settings, GwVersion favored)
{
  static const GwArea nowhere = { -GW_SIDE, -GW_SIDE, 1, 1 };
  g_autoptr (GPtrArray) documents = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_document_free);
  Boards boards = { settings };
  GwLevel *read[GW_N_VERSIONS];
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    GwDocument *document = levels[version] ? read_level (levels[version], settings) : NULL;
    g_ptr_array_add (documents, document);
    /* A board that cannot be resized is merged as one value. */
    if (!document || !document->level || document->level->width == 0
        || gw_findings_find (document->findings, GW_CODE_BOARD_RAGGED)
        || gw_findings_find (document->findings, GW_CODE_FIELD_MISSING))
      return TRUE;
    read[version] = document->level;
    boards.levels[version] = levels[version];
    boards.areas[version] = gw_level_area (document->level);
  }
  if ((!is_resized (&boards, GW_OURS) && !is_resized (&boards, GW_THEIRS))
      || gw_json_same (levels[GW_OURS], levels[GW_THEIRS]))
    return TRUE;
  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++)
    if (!is_resized (&boards, side) && !changed_outside (&boards, side, nowhere))
      return TRUE;

  GwArea area = nowhere;
  gboolean agreed = locate (&boards, read, GW_OURS);
  agreed &= locate (&boards, read, GW_THEIRS);
  agreed = agreed && merge_areas (boards.areas, &area) && !changed_outside (&boards, GW_OURS, area)
           && !changed_outside (&boards, GW_THEIRS, area);
  if (!agreed)
    area = boards.areas[favored];

  GwJson *aligned[] = { redo (&boards, GW_OURS, area, area), redo (&boards, GW_THEIRS, area, area),
                        reframe (&boards, levels[GW_BASE], boards.areas[GW_BASE], area) };
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    gw_json_free (levels[version]);
    levels[version] = aligned[version];
  }
  return agreed;
}
