#include "editor/model/forms/cell-values.h"

#include <glib/gi18n.h>

#include "editor/model/forms/property-fields.h"
#include "editor/model/forms/thing-values.h"
#include "editor/model/painting/blocks.h"
#include "editor/model/painting/counts.h"
#include "format/level/level-properties.h"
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

static void
put_things (GwJson *root, GwEditor *editor)
{
  const GwLevel *level = gw_editor_get_level (editor);
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  GwJson *offers = gw_put_container (root, "offers", GW_JSON_OBJECT);
  for (const GwSlot *slot = gw_cell_slots; slot < gw_cell_slots + GW_N_CELL_SLOTS; slot++) {
    char token[GW_TOKEN_SIZE];
    GwThing thing = gw_slot_thing (editor, *slot);
    gw_token_format (catalog, slot->layer, thing, token);
    token[strcspn (token, ":")] = '\0';
    if (thing != gw_layer_default (slot->layer))
      gw_put_text (root, slot->key, token);
    if (gw_catalog_offers (catalog, level, slot->layer)
        && (slot->layer != GW_LAYER_EDGES
            || floor_beside (level, gw_editor_get_cursor (editor), slot->index) != GW_NO_CELL))
      gw_put_flag (offers, slot->key, TRUE, FALSE);
  }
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
  gw_json_add (root, "properties", gw_level_cell_properties (level, cell));
  if (!gw_level_is_floor (level, cell))
    return root;

  char name[GW_CELL_NAME_SIZE];
  put_things (root, editor);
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
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, reason);
  return FALSE;
}

static gboolean
set_thing (GwEditor *editor, GwLevel *level, GwSlot slot, const GwJson *value, GError **error)
{
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  int cell = gw_editor_get_cursor (editor);
  GwBrush brush = gw_layer_brush (slot.layer, gw_layer_default (slot.layer));
  GwBrush old = gw_layer_brush (slot.layer, gw_slot_thing (editor, slot));
  if (value != NULL && gw_token_parse (catalog, slot.layer, value->text, &brush.value) != GW_TOKEN_OK) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s” cannot go here; choose from the list beside it"),
                 value->text);
    return FALSE;
  }
  /* One of the same kind keeps its place and its parameters. */
  gboolean stays = value != NULL && strchr (value->text, ':') == NULL && gw_brush_is_obstacle (brush)
                   && gw_brush_is_like (brush, old);
  if (stays)
    brush.value = gw_thing_with_hits (old.value, gw_thing_hits (brush.value));

  if (slot.layer == GW_LAYER_EDGES) {
    gw_brush_set_edge (brush, level, cell, slot.index, brush.value != GW_NOTHING);
    return TRUE;
  }
  GwArea area = gw_blocks_area_at (level, catalog, slot.layer, cell);
  /* Otherwise a special of any color would take the color of the piece that it replaces. */
  gw_blocks_remove_at (level, catalog, slot.layer, cell);
  if (!gw_brush_is_obstacle (brush))
    gw_brush_paint (brush, level, catalog, cell);
  else if (!gw_brush_place (brush, level, catalog, stays ? gw_cell (area.column, area.row) : cell))
    return refuse (error, slot.layer == GW_LAYER_MARKS
                              ? _ ("only a piece with a color can carry a mark")
                              : _ ("a wall, a hole, a large obstacle or the rim is in its way"));
  return TRUE;
}

static GwBrush
word_brush (GwLayer layer, const char *const *words, const GwJson *values)
{
  const GwJson *word = gw_json_member (values, gw_layer_words[layer]);
  return gw_layer_brush (layer, word != NULL ? gw_word_find (words, word->text) : 0);
}

static gboolean
set_portal (GwLevel *level, int cell, const GwJson *value, GError **error)
{
  int to = GW_NO_CELL;
  const char *rest = value != NULL ? gw_cell_parse (value->text, &to) : "";
  if (value != NULL && (rest == NULL || *rest != '\0' || to == cell || !gw_level_is_floor (level, to)))
    return refuse (error, _ ("name another floor cell, such as G1"));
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
    if (other != GW_NO_CELL)
      gw_brush_set_edge ((GwBrush){ .kind = GW_BRUSH_FENCE }, level, cell, side, (fenced >> side & 1) != 0);
    else if (fenced >> side & 1)
      return refuse (error, _ ("a fence needs floor on both sides"));
  }
  return TRUE;
}

static gboolean
differs (const GwJson *old, const GwJson *values, const char *key)
{
  return !gw_json_equal (gw_json_member (old, key), gw_json_member (values, key));
}

static void
set_properties (GwEditor *editor, GwLevel *level, const GwJson *old, const GwJson *values)
{
  gw_properties_foreach (property, &gw_values_shelf (editor)->settings->properties[GW_OF_CELLS]) {
    const GwJson *value = gw_json_member (values, property->name);
    gw_cells_foreach (cell, differs (old, values, property->name) ? gw_property_cells (editor) : GW_NO_CELLS)
      gw_level_set_cell_property (level, cell, property->name, value != NULL ? gw_json_copy (value) : NULL);
  }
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

  if (differs (old, values, "terrain"))
    gw_brush_paint (word_brush (GW_LAYER_TERRAIN, gw_terrain_words, values), level, catalog, cell);
  if (differs (old, values, "gravity"))
    gw_brush_paint (word_brush (GW_LAYER_GRAVITY, gw_side_words, values), level, catalog, cell);
  for (const GwSlot *slot = gw_cell_slots; slot < gw_cell_slots + GW_N_CELL_SLOTS; slot++)
    if (differs (old, values, slot->key)
        && !set_thing (editor, level, *slot, gw_json_member (values, slot->key), error))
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
  set_properties (editor, level, gw_json_member (old, "properties"), gw_json_member (values, "properties"));
  gw_counts_follow_board (level, gw_editor_get_level (editor), catalog);
  gw_level_file_apply (gw_editor_get_file (editor), level, step);
  return TRUE;
}
