/* A lock names its order by that order's place among the objectives, and a merge can change those places. */
#include "format/library/catalog-read.h"
#include "format/values/tokens.h"
#include "merging/private.h"

static const char *
lock_symbol (void)
{
  const GwCatalog *catalog = gw_built_in_catalog ();
  return catalog->kinds[gw_catalog_find_name (catalog, "lock")].symbol;
}

/* `orders` are the level's objectives as the base, with their merged versions as ours. */
static void
renumber_row (GwJson *row, const GPtrArray *orders, int n_merged)
{
  g_autoptr (GString) text = g_string_new (row->text);
  for (gsize offset = 0, length; (length = gw_next_token (text->str, &offset)) > 0; offset += length) {
    char *token = text->str + offset;
    guint place = length == 2 && token[0] == *lock_symbol () ? (guint) (token[1] - '1') : G_MAXUINT;
    const GwChild *order = place < orders->len ? orders->pdata[place] : NULL;
    /* The lock of an order that is gone gets a number that no order has. That is an error, and so a conflict. */
    if (order && order->index[GW_BASE] >= 0)
      token[1] = (char) ('1' + MIN (order->index[GW_OURS] >= 0 ? order->index[GW_OURS] : n_merged, GW_MAX_OBJECTIVES));
  }
  g_free (row->text);
  row->text = g_strdup (text->str);
}

void
gw_levels_renumber_locks (GwJson *const levels[GW_N_VERSIONS], const GwMerger *merger)
{
  GwVersions lists
      = gw_versions_member ((GwVersions){ { levels[GW_OURS], levels[GW_THEIRS], levels[GW_BASE] } }, "objectives");
  g_auto (GwMerger) rehearsal = gw_merger_start (merger->file, merger->favored, merger->contested);
  g_autoptr (GwJson) merged = gw_merge_value (&rehearsal, "objectives", lists);

  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    const GwJson *own = lists.of[version], *rows = gw_json_find (levels[version], "/board/over");
    g_autoptr (GPtrArray) orders = gw_children_match ((GwVersions){ { merged, own, own } }, TRUE);
    for (guint i = 0; i < gw_json_length (rows); i++)
      if (gw_json_child (rows, i)->type == GW_JSON_STRING)
        renumber_row (gw_json_child (rows, i), orders, (int) gw_json_length (merged));
  }
}
