#include "editor/model/painting/losses.h"

#include <glib/gi18n.h>

#include "finding/phrase.h"

typedef struct {
  int portals, spawners, queues, own_drops, special_supplies, fences, exits;
  int conveyor_cells, spawn_rules, cell_properties;
  int steps, objectives, stars, item_supplies, spread_limits, proofs;
  int pieces, items, kinds[GW_MAX_KINDS];
} Stock;

static gboolean
holds (const GwBrush *brush, GwBrushKind kind)
{
  return brush != NULL && brush->kind == kind;
}

static void
count_things (Stock *stock, const GwLevel *level, const GwCatalog *catalog, const GwBrush *brush)
{
  gw_thing_layers_foreach (layer) {
    gboolean painted = holds (brush, GW_BRUSH_LAYER) && brush->layer == gw_layer_home (layer);
    GwCells corners, strays;
    gw_level_find_blocks (level, catalog, layer, &corners, &strays);
    gw_cells_foreach (cell, gw_area_cells (gw_level_area (level))) {
      GwThing thing = level->layers[layer][cell];
      /* A large obstacle counts once, and even in the brush's layer, since it leaves cells that were not touched. */
      if (thing == GW_NOTHING || thing == GW_THING_ANY || gw_thing_is_unread (thing)
          || (gw_thing_is_large (catalog, thing) ? !gw_cells_has (&corners, cell) : painted))
        continue;
      if (gw_thing_has_kind (thing))
        stock->kinds[gw_thing_kind (thing)]++;
      else if (thing == GW_THING_ITEM)
        stock->items++;
      else
        stock->pieces++;
    }
  }
}

static Stock
take_stock (const GwLevel *level, const GwCatalog *catalog, const GwBrush *brush)
{
  Stock stock = {
    .fences
    = holds (brush, GW_BRUSH_FENCE) ? 0 : gw_cells_count (level->fences.right) + gw_cells_count (level->fences.below),
    .exits = holds (brush, GW_BRUSH_EXIT) || !level->has_exits ? 0 : gw_cells_count (level->exits),
    .conveyor_cells = holds (brush, GW_BRUSH_CONVEYOR) ? 0 : gw_cells_count (gw_level_conveyed (level)),
    .spawn_rules = level->n_spawn_rules,
    .cell_properties = level->n_cell_properties,
    .steps = level->n_steps,
    .objectives = level->n_objectives,
    .stars = level->stars.n_thresholds,
    .item_supplies = level->items.every > 0,
    .proofs = level->proof != NULL,
  };
  for (int i = 0; i < level->n_portals && !holds (brush, GW_BRUSH_PORTAL); i++)
    stock.portals += level->portals[i].origin != 0;
  for (int i = 0; i < level->n_spawners; i++) {
    const GwSpawner *spawner = &level->spawners[i];
    if (spawner->origin == 0)
      continue;
    stock.spawners += !holds (brush, GW_BRUSH_SPAWNER);
    stock.queues += spawner->queue_length > 0;
    stock.own_drops += spawner->has_drops;
    stock.special_supplies += spawner->special != GW_NOTHING;
  }
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    stock.spread_limits += level->spread[kind].cap != GW_UNSET;
  count_things (&stock, level, catalog, brush);
  return stock;
}

/* Those of which no cell is on a conveyor any more. */
static int
count_vanished_conveyors (const GwLevel *before, const GwLevel *after)
{
  int count = 0;
  for (int i = 0; i < before->n_conveyors; i++)
    count += !gw_cells_any (gw_path_cells (&before->conveyors[i].path) & gw_level_conveyed (after));
  return count;
}

/* Only while all the rules stay, since else they cannot be paired. */
static int
count_lost_rule_cells (const GwLevel *before, const GwLevel *after)
{
  int count = 0;
  for (int i = 0; i < after->n_spawn_rules && before->n_spawn_rules == after->n_spawn_rules; i++)
    count += MAX (gw_cells_count (before->spawn_rules[i].cells) - gw_cells_count (after->spawn_rules[i].cells), 0);
  return count;
}

static void add (GString *list, int count, const char *format, ...) G_GNUC_PRINTF (3, 4);

static void
add (GString *list, int count, const char *format, ...)
{
  if (count <= 0)
    return;
  if (list->len > 0)
    g_string_append (list, ", ");
  va_list arguments;
  va_start (arguments, format);
  g_string_append_vprintf (list, format, arguments);
  va_end (arguments);
}

char *
gw_losses_phrase (const GwLevel *before, const GwLevel *after, const GwCatalog *catalog, const GwBrush *brush)
{
  Stock had = take_stock (before, catalog, brush), has = take_stock (after, catalog, brush);
  g_autoptr (GString) list = g_string_new (NULL);
  int lost;

  /* What is hardest to see comes first, since a long notice is cut short. */
#define TELL(member, words) (lost = had.member - has.member, add (list, lost, words, lost))
  TELL (steps, ngettext ("%d tutorial move", "%d tutorial moves", lost));
  TELL (spawn_rules, ngettext ("%d spawn rule", "%d spawn rules", lost));
  lost = count_lost_rule_cells (before, after);
  add (list, lost, ngettext ("%d spawner of a spawn rule", "%d spawners of spawn rules", lost), lost);
  TELL (conveyor_cells, ngettext ("%d cell of a conveyor", "%d cells of conveyors", lost));
  lost = holds (brush, GW_BRUSH_CONVEYOR) ? count_vanished_conveyors (before, after) : 0;
  add (list, lost, ngettext ("%d conveyor", "%d conveyors", lost), lost);
  TELL (cell_properties, ngettext ("the properties of %d cell", "the properties of %d cells", lost));
  TELL (portals, ngettext ("%d portal", "%d portals", lost));
  TELL (queues, ngettext ("%d queue", "%d queues", lost));
  TELL (own_drops, ngettext ("%d set of drop weights", "%d sets of drop weights", lost));
  TELL (special_supplies, ngettext ("%d supply of specials", "%d supplies of specials", lost));
  TELL (item_supplies, ngettext ("%d supply of items", "%d supplies of items", lost));
  TELL (spawners, ngettext ("%d spawner", "%d spawners", lost));
  TELL (exits, ngettext ("%d exit", "%d exits", lost));
  TELL (fences, ngettext ("%d fence", "%d fences", lost));
  TELL (objectives, ngettext ("%d objective", "%d objectives", lost));
  TELL (stars, ngettext ("%d star tier", "%d star tiers", lost));
  TELL (spread_limits, ngettext ("%d spread limit", "%d spread limits", lost));
  TELL (proofs, ngettext ("%d proof", "%d proofs", lost));
  gw_keys_foreach (key, gw_level_key.keys)
    if (gw_key_is_plain_cell_set (key)) {
      lost = gw_cells_count (*(GwCells *) gw_key_at (before, key->offset))
             - gw_cells_count (*(GwCells *) gw_key_at (after, key->offset));
      add (list, lost, "%d × %s", lost, _ (key->label));
    }
  for (int kind = 0; kind < catalog->n_kinds; kind++) {
    lost = had.kinds[kind] - has.kinds[kind];
    add (list, lost, "%d × %s", lost, gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind));
  }
  TELL (items, ngettext ("%d item", "%d items", lost));
  TELL (pieces, ngettext ("%d fixed piece", "%d fixed pieces", lost));
#undef TELL
  /* Translators: a list, such as "1 portal, 2 fences". */
  return list->len > 0 ? g_strdup_printf (_ ("Removed: %s"), list->str) : NULL;
}
