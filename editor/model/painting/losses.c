#include "editor/model/painting/losses.h"

#include <glib/gi18n.h>

#include "finding/phrase.h"

typedef struct {
  int portals, spawners, queues, own_drops, special_supplies, fences, exits;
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
  for (GwLayer layer = GW_LAYER_PIECES; layer <= GW_LAYER_OVER; layer++) {
    gboolean painted = holds (brush, GW_BRUSH_LAYER) && brush->layer == layer;
    gw_cells_foreach (cell, gw_area_cells (gw_level_area (level))) {
      GwThing thing = level->layers[layer][cell];
      /* A large obstacle also leaves cells that the brush has not touched. */
      if (thing == GW_NOTHING || thing == GW_THING_ANY || gw_thing_is_unread (thing)
          || (painted && !gw_thing_is_large (catalog, thing)))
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
    int cells = catalog->kinds[kind].large ? 4 : 1;
    lost = (had.kinds[kind] - has.kinds[kind] + cells - 1) / cells;
    add (list, lost, "%d × %s", lost, gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind));
  }
  TELL (items, ngettext ("%d item", "%d items", lost));
  TELL (pieces, ngettext ("%d fixed piece", "%d fixed pieces", lost));
#undef TELL
  /* Translators: a list, such as "1 portal, 2 fences". */
  return list->len > 0 ? g_strdup_printf (_ ("Removed: %s"), list->str) : NULL;
}
