#include "finding/loss.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"

int
gw_loss_find_countdown (const GwGame *game, int *kind)
{
  gw_cells_foreach (cell, game->plan->flow.floor)
    gw_thing_layers_foreach (layer) {
      GwThing thing = gw_game_at (game, layer, cell);
      if (!gw_thing_is_obstacle (thing) || !(game->plan->countdowns >> gw_thing_kind (thing) & 1)
          || gw_thing_hits (thing) > 0)
        continue;
      if (kind != NULL)
        *kind = gw_thing_kind (thing);
      return cell;
    }
  return GW_NO_CELL;
}

/* A bit for each kind that has a rule which loses the game. */
static uint64_t
find_losers (const GwPlan *plan)
{
  uint64_t kinds = 0;
  for (int i = 0; i < plan->n_kind_rules; i++)
    for (int j = 0; j < plan->kind_rules[i].rule->n_effects; j++)
      kinds |= (uint64_t) (plan->kind_rules[i].rule->effects[j].deed == GW_DO_LOSE) << plan->kind_rules[i].kind;
  return kinds;
}

char *
gw_phrase_loss (const GwGame *game)
{
  const GwCatalog *catalog = &game->plan->catalog;
  if (game->status != GW_LOST || !game->blown)
    return NULL;
  char name[GW_CELL_NAME_SIZE];
  int kind = GW_NO_KIND, cell = gw_loss_find_countdown (game, &kind);
  if (cell != GW_NO_CELL)
    /* Translators: the name of an obstacle, and a cell. */
    return g_strdup_printf (_ ("The countdown of %s at %s ran out."),
                            gw_phrase_target (catalog, GW_TARGET_OBSTACLE + kind), gw_cell_name (cell, name));

  uint64_t losers = find_losers (game->plan);
  if (gw_count_bits (losers) != 1)
    return g_strdup (_ ("An obstacle’s rule ended the game."));
  /* Translators: the name of an obstacle. */
  return g_strdup_printf (_ ("A rule of %s ended the game."),
                          gw_phrase_target (catalog, GW_TARGET_OBSTACLE + __builtin_ctzll (losers)));
}
