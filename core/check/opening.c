/* Whether a level can start: its flow, and the first three generation constraints. */
#include <glib/gi18n-lib.h>

#include "board/scan.h"
#include "check/checks.h"
#include "engine/deal.h"
#include "finding/phrase.h"

enum {
  TRIAL_ROLLS = 400
};

GW_EXPLANATION (FLOW_LOOP) = {
  .title = N_ ("Things would fall forever"),
  .meaning = N_ ("Gravity and portals lead from a cell back to itself."),
  .why = N_ ("The board would never come to rest."),
  .example = N_ ("A portal at the foot of a column leads to its head."),
  .mend = N_ ("Send the portal elsewhere, or turn the gravity of one of the listed cells."),
  .snippet = "\"portals\": [{ \"from\": \"A9\", \"to\": \"A1\" }]",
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

GW_EXPLANATION (OPENING_MATCH) = {
  .title = N_ ("The opening always has a match"),
  .meaning = N_ ("Pieces with fixed colors already form a match, or none of 1,000 deals avoided one."),
  .why = N_ ("The board would start clearing itself before the player has moved."),
  .example = N_ ("Three red pieces are drawn in a row."),
  .mend = N_ ("Recolor one of the pieces. If they are dealt, add a color to “drops”."),
  .snippet = "\"pieces\": [\"r  r  r  .  .\"]",
};

static void
report_match (const GwCheck *check, const GwGame *laid_out)
{
  if (gw_level_has (check->plan->level, GW_HAS_CHAINS)) {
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
    as_drawn &= gw_game_at (laid_out, GW_LAYER_PIECES, cell) == check->plan->drawn.things[cell];
  g_autofree char *names = gw_phrase_cells (&matches);
  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_OPENING_MATCH, "/board/pieces",
      as_drawn ? _ ("the pieces at %s match before the first move")
               : _ ("once the drawn board has settled, the pieces at %s match before the first move"),
      names);
  gw_finding_set_help (
      finding, "%s",
      as_drawn ? _ ("give one piece of each run another color, or leave it to be dealt")
      : check->plan->listeners[GW_ON_DEAL]
          ? _ ("let the rules on “deal” give a color to fewer cells, or change a color that falls there")
          : _ ("change a color among the pieces that fall there, or in the queue that feeds them"));
  gw_document_mark_cells (check->document, finding, GW_LAYER_PIECES, &matches);
}

GW_EXPLANATION (OPENING_DEAD) = {
  .title = N_ ("The opening has no move"),
  .meaning = N_ ("None of 1,000 deals had a legal move."),
  .why = N_ ("The player could not begin."),
  .example = N_ ("Ice and chains leave no three cells in a line into which a piece can be swapped."),
  .mend = N_ ("Free some cells, or draw a first move with pieces of fixed colors."),
};

static const char *
how_to_get_a_move (const GwPlan *plan, gboolean fixed)
{
  if (gw_level_has (plan->level, GW_HAS_GENERATORS))
    return _ ("leave a cell empty (“-”) and add a generator to tap, or place two things that merge");
  if (gw_level_has (plan->level, GW_HAS_WAITING))
    return gw_cells_any (plan->spawner_cells) ? _ ("a full board loses; let some cells start empty (“-”)")
                                              : _ ("no piece can enter; leave a gap in the walls at some edge");
  if (gw_level_has (plan->level, GW_HAS_GROUPS))
    return _ ("leave room for a group of one color, or place one, or place a special");
  if (gw_level_allows_idle_moves (plan->level))
    return _ ("put two movable things side by side");
  return fixed ? _ ("place pieces so that one move makes three in a row, or leave some to be dealt")
               : _ ("open up room for three in a row, with a free piece beside them to move in");
}

static void
report_dead (const GwCheck *check, const GwGame *laid_out)
{
  gboolean fixed
      = !gw_cells_any (gw_scan_equal (laid_out->board.things, check->plan->level->height, GW_THING_ANY, GW_THING_ANY));
  GwFinding *finding
      = gw_document_report (check->document, check->findings, GW_CODE_OPENING_DEAD, "/board", "%s",
                            fixed ? _ ("the opening has no legal move") : _ ("no deal of this board has a legal move"));
  gw_finding_set_help (finding, "%s", how_to_get_a_move (check->plan, fixed));
}

GW_EXPLANATION (OPENING_REROLLS) = {
  .title = N_ ("The opening is hard to deal"),
  .meaning = N_ ("More than 9 deals in 10 are rejected for a match, for having no move or for their colors."),
  .why = N_ ("Players see much the same opening each time, and a game with a simpler dealer may give up."),
  .example = N_ ("Only one corner of the board is free, and it seldom holds a move."),
  .mend = N_ ("Free more cells, draw a first move, or even out the weights."),
};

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

GW_EXPLANATION (OPENING_COLORS) = {
  .title = N_ ("The opening cannot have the intended colors"),
  .meaning = N_ ("No deal without a match kept each color close enough to its share of the weights."),
  .why = N_ ("The weights promise a mix that the first board cannot have."),
  .example = N_ ("So many red pieces cannot lie on a board without three in a row."),
  .mend = N_ ("Even out the weights, or raise the option “color_tolerance”."),
  .snippet = "\"drops\": { \"red\": 30, \"green\": 1, \"blue\": 1 }",
};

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
