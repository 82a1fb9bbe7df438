/* Whether a level can start: its flow, and the first three generation constraints. */
#include <glib/gi18n-lib.h>

#include "check/checks.h"
#include "engine/deal.h"
#include "engine/ruleset.h"
#include "engine/scan.h"
#include "finding/phrase.h"

enum {
  TRIAL_ROLLS = 400
};

static void
report_loop (const GwCheck *check, const GwCells *cells)
{
  const GwLevel *level = check->plan->level;
  const GwPortal *portal = NULL;
  for (int i = 0; i < level->n_portals; i++)
    if (gw_cells_has (cells, level->portals[i].from))
      portal = &level->portals[i];

  g_autofree char *names = gw_phrase_cells (cells);
  g_autofree char *pointer = portal ? g_strdup_printf ("/portals/%d", portal->origin - 1) : g_strdup ("/board/gravity");
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_FLOW_LOOP, pointer,
                                           _ ("things would fall round and round through %s"), names);
  gw_document_mark_cells (check->document, finding, GW_LAYER_GRAVITY, cells);

  char name[GW_CELL_NAME_SIZE];
  if (portal)
    gw_finding_set_help (finding, _ ("lead the portal at %s to a cell that does not drain back into it"),
                         gw_cell_name (portal->from, name));
  else
    gw_finding_set_help (finding,
                         _ ("turn the gravity of one of these cells out of the circle, or put a fence across it"));
}

gboolean
gw_check_flow (const GwCheck *check)
{
  const GwFlow *flow = &check->plan->flow;
  for (GwCells left = flow->loop; gw_cells_any (left);) {
    GwCells loop = GW_NO_CELLS;
    for (int cell = gw_cells_first (left); !gw_cells_has (&loop, cell); cell = flow->next[cell])
      gw_cells_add (&loop, cell);
    report_loop (check, &loop);
    left &= ~loop;
  }
  return !gw_cells_any (flow->loop);
}

static void
report_match (const GwCheck *check, const GwGame *laid_out)
{
  if (gw_level_has (check->plan->level, GW_HAS_TIERS)) {
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_OPENING_MATCH, "/board/pieces",
                                             _ ("a thing on the board fills an order before the first move"));
    gw_finding_set_help (finding, _ ("order a higher tier, or lock that thing, or take it off the board"));
    return;
  }

  GwCells matches;
  gw_deal_find_matches (laid_out, &matches);
  if (!gw_cells_any (matches)) {
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_OPENING_MATCH, "/drops",
                                             _ ("these colors cannot fill the board without a match"));
    gw_finding_set_help (finding, _ ("give more colors a drop weight; three are enough for most boards"));
    return;
  }

  gboolean as_drawn = TRUE;
  gw_cells_foreach (cell, matches)
    as_drawn &= laid_out->board.things[cell] == check->plan->drawn.things[cell];
  g_autofree char *names = gw_phrase_cells (&matches);
  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_OPENING_MATCH, "/board/pieces",
      as_drawn ? _ ("the pieces at %s match before the first move")
               : _ ("once the drawn board has settled, the pieces at %s match before the first move"),
      names);
  gw_finding_set_help (finding, "%s",
                       as_drawn
                           ? _ ("give one piece of each run another color, or leave it to be dealt")
                           : _ ("change a color among the pieces that fall there, or in the queue that feeds them"));
  gw_document_mark_cells (check->document, finding, GW_LAYER_PIECES, &matches);
}

static void
report_dead (const GwCheck *check, const GwGame *laid_out)
{
  gboolean fixed
      = !gw_cells_any (gw_scan_equal (laid_out->board.things, check->plan->level->height, GW_THING_ANY, GW_THING_ANY));
  GwFinding *finding
      = gw_document_report (check->document, check->findings, GW_CODE_OPENING_DEAD, "/board", "%s",
                            fixed ? _ ("the opening has no legal move") : _ ("no deal of this board has a legal move"));
  const GwLevel *level = check->plan->level;
  gw_finding_set_help (finding, "%s",
                       gw_level_has (level, GW_HAS_TIERS)
                           ? _ ("leave a cell empty (“-”) and add a generator to tap, or place two things that merge")
                       : gw_level_has (level, GW_HAS_TILTS) && !gw_cells_any (check->plan->spawner_cells)
                           ? _ ("no piece can enter; leave a gap in the walls at some edge")
                       : gw_level_has (level, GW_HAS_TILTS) ? _ ("a full board loses; let some cells start empty (“-”)")
                       : gw_level_has (level, GW_HAS_SLIDES) && !level->options.must_match
                           ? _ ("put two movable things side by side")
                       : fixed ? _ ("place pieces so that one move makes three in a row, or leave some to be dealt")
                               : _ ("open up room for three in a row, with a free piece beside them to move in"));
}

static void
check_rerolls (const GwCheck *check, GwGame *game)
{
  /* Most levels are seen to be fine long before the last roll. */
  double least_accepted = TRIAL_ROLLS * (1 - check->document->settings->thresholds[GW_THRESHOLD_REJECTED_DEALS]) - 1e-9;
  int counts[GW_DEAL_OK + 1] = { 0 };
  for (int roll = 0; roll < TRIAL_ROLLS; roll++) {
    counts[gw_deal_roll (game)]++;
    if (counts[GW_DEAL_OK] >= least_accepted)
      return;
  }

  GwDeal cause = counts[GW_DEAL_DEAD] > counts[GW_DEAL_MATCH] ? GW_DEAL_DEAD : GW_DEAL_MATCH;
  if (counts[GW_DEAL_COLORS] > counts[cause])
    cause = GW_DEAL_COLORS;
  g_autofree char *share = gw_phrase_percent (1 - (double) counts[GW_DEAL_OK] / TRIAL_ROLLS);
  GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_OPENING_REROLLS,
                                           cause == GW_DEAL_DEAD ? "/board" : "/drops",
                                           _ ("%s of deals are rejected, so the openings will be much alike"), share);
  gw_finding_set_help (finding, "%s",
                       cause == GW_DEAL_DEAD ? _ ("most have no legal move: open up the board, or use fewer colors")
                       : cause == GW_DEAL_MATCH
                           ? _ ("most cannot avoid a match: add a color")
                           : _ ("most miss the color mix: even out the drop weights, or raise “color_tolerance”"));
}

GwDeal
gw_check_opening (const GwCheck *check, uint32_t seed)
{
  GwGame game;
  GwDeal deal = gw_game_start (&game, check->plan, seed);
  if (deal == GW_DEAL_OK) {
    check_rerolls (check, &game);
  } else if (deal == GW_DEAL_COLORS) {
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_OPENING_COLORS, "/drops",
                                             _ ("no deal without a match comes near the color mix of these weights"));
    gw_finding_set_help (finding, _ ("even out the drop weights, or raise “color_tolerance” in “options”"));
  } else if (deal != GW_DEAL_UNPLAYABLE) {
    gw_deal_lay_out (&game, check->plan, seed);
    if (deal == GW_DEAL_MATCH)
      report_match (check, &game);
    else
      report_dead (check, &game);
  }
  return deal;
}
