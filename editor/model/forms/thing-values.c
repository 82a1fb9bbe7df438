#include "editor/model/forms/thing-values.h"

#include "editor/model/painting/blocks.h"
#include "editor/model/painting/counts.h"
#include "editor/model/painting/losses.h"

const GwSlot gw_cell_slots[GW_N_CELL_SLOTS] = {
  { GW_SLOT_CELL, GW_LAYER_OVER, 0, "over" },
  { GW_SLOT_CELL, GW_LAYER_MARKS, 0, "marks" },
  { GW_SLOT_CELL, GW_LAYER_PIECES, 0, "pieces" },
  { GW_SLOT_CELL, GW_LAYER_UNDER, 0, "under" },
  { GW_SLOT_CELL, GW_LAYER_BURIED, 0, "buried" },
  { GW_SLOT_CELL, GW_LAYER_EDGES, GW_UP, "edges_above" },
  { GW_SLOT_CELL, GW_LAYER_EDGES, GW_LEFT, "edges_left" },
  { GW_SLOT_CELL, GW_LAYER_EDGES, GW_RIGHT, "edges_right" },
  { GW_SLOT_CELL, GW_LAYER_EDGES, GW_DOWN, "edges_below" },
};

/* The value is the thing's own one plus `shift`. */
static const struct {
  GwParameter parameter;
  GwOwnValue own;
  int shift, least, most;
} traits[GW_N_TRAITS] = {
  [GW_TRAIT_WIDTH] = { GW_TAKES_SIZE, GW_OWN_WIDTH, 1, 1, GW_SIDE },
  [GW_TRAIT_HEIGHT] = { GW_TAKES_SIZE, GW_OWN_HEIGHT, 1, 1, GW_SIDE },
  [GW_TRAIT_COUNT] = { GW_TAKES_COUNT, GW_OWN_COUNT, 0, 0, GW_MAX_OWN_COUNT },
  [GW_TRAIT_GROUP] = { GW_TAKES_GROUP, GW_OWN_GROUP, 0, 0, GW_MAX_GROUP },
  [GW_TRAIT_PLACE] = { GW_TAKES_GROUP, GW_OWN_PLACE, 0, 0, GW_MAX_GROUP },
  [GW_TRAIT_DIRECTION] = { GW_TAKES_DIRECTION, GW_OWN_DIRECTION, -1, 0, GW_N_DIRECTIONS - 1 },
  [GW_TRAIT_STAGE] = { GW_TAKES_STAGE, GW_OWN_STAGE },
  [GW_TRAIT_COLORS] = { GW_TAKES_COLORS, GW_OWN_COLORS, 0, 0, (1 << GW_N_COLORS) - 1 },
};

GwSpawnRule *
gw_spawn_rule_in_file (const GwLevel *level, int index)
{
  for (int i = 0; level != NULL && i < level->n_spawn_rules; i++)
    if (level->spawn_rules[i].origin == index + 1)
      return &level->spawn_rules[i];
  return NULL;
}

/* Of a slot that is in a level. */
static GwThing *
locate (const GwLevel *level, GwSlot slot, int cell)
{
  if (slot.owner == GW_SLOT_SPAWN_RULE) {
    GwSpawnRule *rule = gw_spawn_rule_in_file (level, slot.index);
    return rule == NULL ? NULL : slot.layer == GW_LAYER_PIECES ? &rule->what : &rule->mark;
  }
  GwLayer layer = slot.layer == GW_LAYER_EDGES && cell != GW_NO_CELL ? gw_edge_locate (&cell, slot.index) : slot.layer;
  return level != NULL && cell != GW_NO_CELL ? (GwThing *) &level->layers[layer][cell] : NULL;
}

GwThing
gw_slot_thing (GwEditor *editor, GwSlot slot)
{
  if (slot.owner == GW_SLOT_HAND)
    return gw_brush_is_obstacle (gw_editor_get_brush (editor)) ? gw_editor_get_brush (editor).value : GW_NOTHING;
  const GwThing *thing = locate (gw_editor_get_level (editor), slot, gw_editor_get_cursor (editor));
  return thing != NULL ? *thing : GW_NOTHING;
}

static gboolean
applies (GwEditor *editor, GwSlot slot, GwTrait trait)
{
  GwThing thing = gw_slot_thing (editor, slot);
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  if (catalog == NULL || !gw_thing_is_obstacle (thing))
    return FALSE;
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  if (trait == GW_TRAIT_HITS)
    return kind->most_hits > 1 && slot.owner != GW_SLOT_HAND;
  if (trait == GW_TRAIT_CELL_HITS)
    return kind->most_hits > 1 && slot.owner == GW_SLOT_CELL && kind->hits_by_cell
           && gw_thing_is_large (catalog, thing);
  if ((trait == GW_TRAIT_STAGE && kind->n_stages < 2)
      || (traits[trait].parameter == GW_TAKES_SIZE && slot.owner == GW_SLOT_SPAWN_RULE))
    return FALSE;
  return (kind->parameters & traits[trait].parameter) != 0;
}

gboolean
gw_slot_has_traits (GwEditor *editor, GwSlot slot)
{
  for (GwTrait trait = 0; trait < GW_N_TRAITS; trait++)
    if (applies (editor, slot, trait))
      return TRUE;
  return FALSE;
}

static GwThing
with_trait (GwThing thing, GwTrait trait, int value)
{
  return trait <= GW_TRAIT_CELL_HITS ? gw_thing_with_hits (thing, value)
                                     : gw_thing_with_own (thing, traits[trait].own, value - traits[trait].shift);
}

/* The top left cell for another width or height of what is in a cell, as near to the present one as can be; or
 * GW_NO_CELL. */
static int
find_room (const GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell, GwThing resized)
{
  GwArea old = gw_blocks_area_at (level, catalog, layer, cell);
  gboolean shuns_large = layer == GW_LAYER_OVER && !catalog->kinds[gw_thing_kind (resized)].has_blocks;
  GwCells room = gw_area_cells (old);
  gw_cells_foreach (other, gw_area_cells (gw_level_area (level)))
    if (gw_level_is_floor (level, other) && !gw_thing_is_obstacle (level->layers[layer][other])
        && !(shuns_large && gw_thing_is_large (catalog, level->layers[GW_LAYER_PIECES][other])))
      gw_cells_add (&room, other);

  int width = gw_thing_width (catalog, resized), height = gw_thing_height (catalog, resized);
  int best = GW_NO_CELL, nearest = G_MAXINT;
  GwArea corners = width != old.width ? (GwArea){ gw_cell_column (cell) - width + 1, old.row, width, 1 }
                                      : (GwArea){ old.column, gw_cell_row (cell) - height + 1, 1, height };
  gw_cells_foreach (corner, gw_area_cells (corners)) {
    int distance = ABS (gw_cell_column (corner) - old.column) + ABS (gw_cell_row (corner) - old.row);
    if (distance < nearest && gw_cells_count (gw_thing_block (catalog, resized, corner) & room) == width * height) {
      best = corner;
      nearest = distance;
    }
  }
  return best;
}

GwTraitValue
gw_trait_read (GwEditor *editor, GwSlot slot, GwTrait trait)
{
  if (!applies (editor, slot, trait))
    return (GwTraitValue){ 0 };
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  GwThing thing = gw_slot_thing (editor, slot);
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  if (trait <= GW_TRAIT_CELL_HITS)
    return (GwTraitValue){ TRUE, gw_thing_hits (thing), 1, kind->most_hits };

  GwTraitValue read = { TRUE, gw_thing_own (thing, traits[trait].own) + traits[trait].shift, traits[trait].least,
                        trait == GW_TRAIT_STAGE ? kind->n_stages - 1 : traits[trait].most };
  if (traits[trait].parameter == GW_TAKES_SIZE && slot.owner == GW_SLOT_CELL)
    for (read.most = read.value; read.most < GW_SIDE; read.most++)
      if (find_room (gw_editor_get_level (editor), catalog, slot.layer, gw_editor_get_cursor (editor),
                     with_trait (thing, trait, read.most + 1))
          == GW_NO_CELL)
        break;
  return read;
}

static void
change_block (GwLevel *level, const GwCatalog *catalog, GwLayer layer, int cell, GwTrait trait, int value)
{
  GwThing *things = level->layers[layer];
  GwCells block = gw_area_cells (gw_blocks_area_at (level, catalog, layer, cell));
  if (traits[trait].parameter != GW_TAKES_SIZE) {
    gw_cells_foreach (part, block)
      things[part] = with_trait (things[part], trait, value);
    return;
  }
  GwBrush resized = gw_layer_brush (layer, with_trait (things[cell], trait, value));
  int corner = find_room (level, catalog, layer, cell, resized.value);
  if (corner != GW_NO_CELL)
    gw_brush_place (resized, level, catalog, corner);
}

void
gw_trait_write (GwEditor *editor, GwSlot slot, GwTrait trait, int value, const char *step)
{
  if (!applies (editor, slot, trait))
    return;
  GwBrush changed = gw_layer_brush (slot.owner == GW_SLOT_HAND ? gw_editor_get_brush (editor).layer : slot.layer,
                                    with_trait (gw_slot_thing (editor, slot), trait, value));
  if (slot.owner != GW_SLOT_HAND) {
    const GwCatalog *catalog = gw_editor_get_catalog (editor);
    g_autoptr (GwLevel) level = gw_editor_begin_edit (editor);
    int cell = gw_editor_get_cursor (editor);
    if (slot.owner == GW_SLOT_CELL && slot.layer != GW_LAYER_EDGES && trait != GW_TRAIT_CELL_HITS)
      change_block (level, catalog, slot.layer, cell, trait, value);
    else
      *locate (level, slot, cell) = changed.value;
    g_autofree char *losses
        = step != NULL ? gw_losses_phrase (gw_editor_get_level (editor), level, catalog, NULL) : NULL;
    gw_counts_follow_board (level, gw_editor_get_level (editor), catalog);
    gw_level_file_apply (gw_editor_get_file (editor), level, step);
    gw_editor_give_notice (editor, losses);
  }
  if (slot.owner != GW_SLOT_SPAWN_RULE && trait != GW_TRAIT_CELL_HITS)
    gw_editor_remember_brush (editor, changed);
}
