#include "editor/model/painting/stamp.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "editor/model/painting/blocks.h"
#include "editor/model/painting/brush.h"
#include "io/file.h"

gboolean
gw_cells_have_gravity (const GwLevel *level, const GwCells *cells)
{
  gw_cells_foreach (cell, *cells)
    if (level->layers[GW_LAYER_GRAVITY][cell] != GW_DOWN)
      return TRUE;
  return FALSE;
}

GwStamp *
gw_stamp_capture (const GwLevel *level, const GwCatalog *catalog, GwArea area)
{
  area = gw_blocks_enclose (level, catalog, gw_area_clip (area, level));
  if (area.width == 0)
    return NULL;

  GwStamp *stamp = g_new (GwStamp, 1);
  GwLevel *part = gw_level_new (area.width, area.height);
  GwCells cells = gw_area_cells (area);
  part->has_exits = gw_cells_any (level->exits & cells);
  gw_level_copy_cells (part, level, &cells, gw_transform_shift (-area.column, -area.row));
  for (int layer = 0; layer < GW_N_LAYERS; layer++)
    for (int cell = 0; cell < GW_N_CELLS; cell++)
      if (gw_thing_is_unread (part->layers[layer][cell]))
        part->layers[layer][cell] = gw_layer_default (layer);

  cells = gw_area_cells (gw_level_area (part));
  stamp->level = part;
  stamp->has_gravity = gw_cells_have_gravity (part, &cells);
  gw_catalog_copy (&stamp->catalog, catalog, gw_level_named_kinds (part, catalog));
  return stamp;
}

void
gw_stamp_free (GwStamp *stamp)
{
  gw_level_free (stamp->level);
  gw_catalog_clear (&stamp->catalog);
  g_free (stamp);
}

void
gw_stamp_turn (GwStamp *stamp, GwTurn turn)
{
  GwTransform transform = gw_transform_turn (turn, gw_level_area (stamp->level));
  GwArea turned = gw_transform_area (transform, gw_level_area (stamp->level));
  transform.keeps_gravity = !stamp->has_gravity;
  gw_level_transform (stamp->level, transform, turned.width, turned.height);
}

void
gw_stamp_put (const GwStamp *stamp, GwLevel *level, const GwCatalog *catalog, const GwCells *cells,
              GwTransform transform)
{
  transform.keeps_gravity = !stamp->has_gravity;
  gw_blocks_copy_cells (level, catalog, stamp->level, cells, transform);
  gw_cells_foreach (cell, *cells & stamp->level->exits)
    gw_brush_paint ((GwBrush){ .kind = GW_BRUSH_EXIT }, level, &stamp->catalog, gw_transform_cell (transform, cell));
}

char *
gw_stamp_to_text (const GwStamp *stamp)
{
  g_autofree char *whole = gw_level_write (stamp->level, &stamp->catalog);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (whole, findings, NULL);
  gw_json_set (root, "/seed", NULL);
  return gw_json_format_file (root);
}

/* What a level needs beside its board is not asked of a stamp. */
static const GwFinding *
find_board_error (const GwDocument *document)
{
  static const char *const parts[] = { "/board", "/portals", "/fences", "/conveyors", "/spawners", "/exits" };
  for (guint i = 0; i < document->findings->len; i++) {
    const GwFinding *finding = document->findings->pdata[i];
    for (gsize part = 0; part < G_N_ELEMENTS (parts) && finding->severity == GW_SEVERITY_ERROR; part++)
      if (finding->pointer != NULL && g_str_has_prefix (finding->pointer, parts[part]))
        return finding;
  }
  return NULL;
}

GwStamp *
gw_stamp_from_text (const char *text, GwSettings *settings, GError **error)
{
  g_autoptr (GwDocument) document = gw_document_parse (strlen (text) <= GW_MAX_LEVEL_BYTES ? text : "", settings);
  if (document->level == NULL || gw_json_member (document->root, "board") == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("The clipboard holds no cells. Copy a selection, or the text of a level."));
    return NULL;
  }
  const GwFinding *finding = find_board_error (document);
  if (finding != NULL || document->level->width == 0) {
    /* Translators: %s is a problem, such as an obstacle that this library lacks. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Cannot paste: %s"),
                 finding != NULL ? finding->message : _ ("the board has no cells"));
    return NULL;
  }
  return gw_stamp_capture (document->level, &settings->catalog, gw_level_area (document->level));
}
