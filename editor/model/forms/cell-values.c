#include "editor/model/forms/cell-values.h"

#include <glib/gi18n.h>

#include "model/words.h"
#include "json/preserve.h"

const char *const gw_terrain_words[] = { "floor", "hole", "wall", NULL };
const char *const gw_side_words[] = { "down", "left", "up", "right", NULL };

/* GW_NO_CELL unless there is floor on that side. */
static int
floor_beside (const GwLevel *level, int cell, int side)
{
  static const int steps[][2] = { { 0, 1 }, { -1, 0 }, { 0, -1 }, { 1, 0 } };
  int column = gw_cell_column (cell) + steps[side][0], row = gw_cell_row (cell) + steps[side][1];
  gboolean inside = column >= 0 && row >= 0 && column < level->width && row < level->height;
  return inside && gw_level_is_floor (level, gw_cell (column, row)) ? gw_cell (column, row) : GW_NO_CELL;
}

void
gw_find_spawning_cells (GwEditor *editor, GwCells *cells)
{
  const GwLevel *level = gw_editor_get_level (editor);
  const GwPlan *plan = gw_editor_get_analysis (editor)->plan;
  *cells = plan != NULL && plan->level->auto_spawn ? plan->flow.heads : GW_NO_CELLS;
  for (int i = 0; i < level->n_spawners; i++)
    gw_cells_add (cells, level->spawners[i].cell);
}

GwJson *
gw_cell_values_read (GwEditor *editor)
{
  const GwLevel *level = gw_editor_get_level (editor);
  const GwPlan *plan = gw_editor_get_analysis (editor)->plan;
  int cell = gw_editor_get_cursor (editor);
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  GwThing terrain = level->layers[GW_LAYER_TERRAIN][cell], gravity = level->layers[GW_LAYER_GRAVITY][cell];
  gw_put_word (root, "terrain", gw_terrain_words, gw_thing_is_unread (terrain) ? -1 : (int) terrain);
  if (!gw_level_is_floor (level, cell))
    return root;

  char token[GW_TOKEN_SIZE], name[GW_CELL_NAME_SIZE];
  for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_OVER; layer++)
    if (level->layers[layer][cell] != gw_layer_default (layer))
      gw_put_text (root, gw_layer_words[layer],
                   gw_token_format (gw_editor_get_catalog (editor), layer, level->layers[layer][cell], token));
  gw_put_word (root, "gravity", gw_side_words, gw_thing_is_unread (gravity) ? -1 : (int) gravity);
  if (gw_level_portal_to (level, cell) != GW_NO_CELL)
    gw_put_text (root, "portal", gw_cell_name (gw_level_portal_to (level, cell), name));

  GwCells spawning;
  gw_find_spawning_cells (editor, &spawning);
  gw_put_flag (root, "spawns", gw_cells_has (&spawning, cell), FALSE);
  gw_put_flag (root, "exit", plan != NULL && gw_cells_has (level->has_exits ? &level->exits : &plan->flow.feet, cell),
               FALSE);
  gw_keys_foreach (key, gw_level_key.keys)
    if (gw_key_is_plain_cell_set (key))
      gw_put_flag (root, key->name, gw_cells_has (gw_key_at (level, key->offset), cell), FALSE);

  GwJson *fences = gw_put_container (root, "fences", GW_JSON_ARRAY);
  for (int side = 0; gw_side_words[side] != NULL; side++) {
    int other = floor_beside (level, cell, side);
    if (other != GW_NO_CELL && gw_edges_has (&level->fences, cell, other))
      gw_put_text (fences, NULL, gw_side_words[side]);
  }
  return root;
}

static gboolean
set_layer (GwLevel *level, const GwCatalog *catalog, int cell, GwLayer layer, const GwJson *value, GError **error)
{
  GwThing thing = gw_layer_default (layer);
  if (layer == GW_LAYER_TERRAIN || layer == GW_LAYER_GRAVITY) {
    thing
        = value != NULL ? gw_word_find (layer == GW_LAYER_TERRAIN ? gw_terrain_words : gw_side_words, value->text) : 0;
  } else if (value != NULL && gw_token_parse (catalog, layer, value->text, &thing) != GW_TOKEN_OK) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” cannot go here; choose from the list beside it"),
                 value->text);
    return FALSE;
  }
  /* Otherwise a special of any color would take the color of the piece that it replaces. */
  if (layer == GW_LAYER_PIECES)
    level->layers[layer][cell] = GW_THING_ANY;
  gw_brush_paint (gw_layer_brush (layer, thing), level, catalog, cell);
  return TRUE;
}

static gboolean
set_portal (GwLevel *level, int cell, const GwJson *value, GError **error)
{
  int to = GW_NO_CELL;
  const char *rest = value != NULL ? gw_cell_parse (value->text, &to) : "";
  if (value != NULL && (rest == NULL || *rest != '\0' || to == cell || !gw_level_is_floor (level, to))) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("name another floor cell, such as G1"));
    return FALSE;
  }
  gw_level_set_portal (level, cell, to);
  return TRUE;
}

static gboolean
set_fences (GwLevel *level, int cell, const GwJson *sides, GError **error)
{
  unsigned fenced = 0;
  for (guint i = 0; i < gw_json_length (sides); i++)
    fenced |= 1U << MAX (gw_word_find (gw_side_words, gw_json_child (sides, i)->text), 0);
  for (int side = 0; gw_side_words[side] != NULL; side++) {
    int other = floor_beside (level, cell, side);
    if (other != GW_NO_CELL) {
      gw_edges_set (&level->fences, cell, other, fenced >> side & 1);
    } else if (fenced >> side & 1) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("a fence needs floor on both sides"));
      return FALSE;
    }
  }
  return TRUE;
}

static gboolean
differs (const GwJson *old, const GwJson *values, const char *key)
{
  return !gw_json_equal (gw_json_member (old, key), gw_json_member (values, key));
}

gboolean
gw_cell_values_write (GwEditor *editor, const GwJson *values, const char *step, GError **error)
{
  static const struct {
    const char *key;
    GwBrushKind kind;
  } marks[] = { { "spawns", GW_BRUSH_SPAWNER }, { "exit", GW_BRUSH_EXIT } };

  gw_editor_end_stroke (editor);
  g_autoptr (GwJson) old = gw_cell_values_read (editor);
  g_autoptr (GwLevel) level = gw_level_copy (gw_editor_get_level (editor));
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  int cell = gw_editor_get_cursor (editor);

  for (GwLayer layer = 0; layer < GW_N_LAYERS; layer++)
    if (differs (old, values, gw_layer_words[layer])
        && !set_layer (level, catalog, cell, layer, gw_json_member (values, gw_layer_words[layer]), error))
      return FALSE;
  if ((differs (old, values, "portal") && !set_portal (level, cell, gw_json_member (values, "portal"), error))
      || (differs (old, values, "fences") && !set_fences (level, cell, gw_json_member (values, "fences"), error)))
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (differs (old, values, marks[i].key))
      (gw_json_member (values, marks[i].key)->text[0] == 't' ? gw_brush_paint : gw_brush_erase) (
          (GwBrush){ .kind = marks[i].kind }, level, catalog, cell);
  gw_keys_foreach (key, gw_level_key.keys)
    if (gw_key_is_plain_cell_set (key) && differs (old, values, key->name))
      *(GwCells *) gw_key_at (level, key->offset) ^= gw_cells_of (cell);
  gw_level_file_apply (gw_editor_get_file (editor), level, step);
  return TRUE;
}
