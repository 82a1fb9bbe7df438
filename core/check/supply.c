/* Whether items, what spawners drop, and new pieces get where they should. */
#include <glib/gi18n-lib.h>

#include "board/scan.h"
#include "check/bounds.h"
#include "check/checks.h"
#include "finding/phrase.h"

static gboolean
can_move (const GwPlan *plan, const GwReach *reach, int cell)
{
  GwCells cells = gw_cells_of (cell);
  gw_reach_follow (reach, plan, &cells);
  return gw_cells_count (cells) > 1;
}

GW_EXPLANATION (SPAWNER_UNREACHABLE) = {
  .title = N_ ("A spawner’s special or item is of no use"),
  .meaning = N_ ("What the spawner is meant to drop can never enter the board, or can never be moved, matched, "
                 "blasted or delivered."),
  .why = N_ ("The help that the level was balanced around never comes."),
  .example = N_ ("A bomb spawner sits in a cell that is walled in."),
  .mend = N_ ("Move the spawner, or open the cells below it."),
  .snippet = "{ \"cell\": \"A1\", \"special\": { \"piece\": \".*\", \"every\": 5, \"max\": 2 } }",
};

static void
report_spawner (const GwCheck *check, const GwSpawner *spawner, const char *message, const char *help)
{
  g_autofree char *pointer = g_strdup_printf ("/spawners/%d", spawner->origin - 1);
  GwCells cell = gw_cells_of (spawner->cell);
  GwFinding *finding
      = gw_document_report (check->document, check->findings, GW_CODE_SPAWNER_UNREACHABLE, pointer, "%s", message);
  gw_finding_set_help (finding, "%s", help);
  gw_document_mark_cells (check->document, finding, GW_LAYER_TERRAIN, &cell);
}

/* Returns whether it was reported. */
static gboolean
check_spawner (const GwCheck *check, const GwReach *reach, const GwSpawner *spawner, const GwCells *deliverable,
               gboolean items_suffice)
{
  const GwPlan *plan = check->plan;
  gboolean special = spawner->special != GW_NOTHING, items = spawner->items && plan->level->items.every > 0;
  gboolean moves = can_move (plan, reach, spawner->cell);
  GwCells played = reach->matched | reach->blasted;
  char name[GW_CELL_NAME_SIZE];
  gw_cell_name (spawner->cell, name);

  g_autofree char *message = NULL;
  const char *help = _ ("open a path from it to the rest of the board, or move the spawner");
  if ((special || items) && !gw_cells_has (&reach->vacated, spawner->cell)) {
    message = g_strdup_printf (_ ("nothing can ever enter at %s, since that cell is never free"), name);
    help = _ ("let a match or blast reach what stands there, or move the spawner");
  } else if (special && !moves && !gw_cells_has (&played, spawner->cell)) {
    message = g_strdup_printf (_ ("a special that enters at %s can never be moved, matched or blasted"), name);
  } else if (items && !gw_cells_has (deliverable, spawner->cell) && (items_suffice || !moves)) {
    message = g_strdup_printf (_ ("an item that enters at %s can never reach an exit"), name);
    help = _ ("open a path from it to an exit, or let items enter elsewhere");
  }

  if (message)
    report_spawner (check, spawner, message, help);
  return message != NULL;
}

static void
check_spawn_rules (const GwCheck *check)
{
  const GwLevel *level = check->plan->level;
  for (int i = 0; i < level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &level->spawn_rules[i];
    if (!rule->least && !check->plan->endless && rule->every > gw_most_moves (check->plan, level->budget.amount)) {
      g_autofree char *pointer = g_strdup_printf ("/spawn_rules/%d/every", rule->origin - 1);
      gw_finding_set_help (gw_document_report (check->document, check->findings, GW_CODE_RULE_NEVER_FIRES, pointer,
                                               _ ("the budget ends before this spawn rule drops anything")),
                           _ ("raise “%s”, or lower “%s”"), "budget", "every");
    }
    GwCells strays = rule->cells & ~check->plan->spawner_cells;
    if (!gw_cells_any (strays))
      continue;
    g_autofree char *pointer = g_strdup_printf ("/spawn_rules/%d/cells", rule->origin - 1),
                    *names = gw_phrase_cells (&strays);
    GwFinding *finding = gw_document_report (check->document, check->findings, GW_CODE_RULE_NEVER_FIRES, pointer,
                                             _ ("this spawn rule names %s, where nothing spawns"), names);
    gw_finding_set_help (finding, _ ("name the head of a column, or add a spawner there"));
    finding->cells = strays;
  }
}

GW_EXPLANATION (ITEM_STRANDED) = {
  .title = N_ ("Items cannot reach an exit"),
  .meaning = N_ ("Fewer items than the objective needs can fall, slide or be swapped to an exit."),
  .why = N_ ("No player can win. This is proved from the rules, not estimated by a bot."),
  .example = N_ ("An item starts in a pocket with walls below and beside it."),
  .mend = N_ ("Open a way down, add a portal or an exit, or move the item."),
};

/* The spawners in `blamed` have a finding of their own. */
static void
check_transport (const GwCheck *check, const GwObjective *objective, const GwItemSupply *items, const GwCells *blamed)
{
  const GwPlan *plan = check->plan;
  g_autofree char *pointer = gw_objective_pointer (objective),
                  *wish = gw_phrase_level_objective (plan->level, &plan->catalog, objective);
  int placed = gw_cells_count (items->placed), delivered = (int) MIN (items->ready + items->entering, GW_MAX_COUNT);

  if (placed + items->ruled < objective->count && !gw_cells_any (items->entries)) {
    placed += (int) items->ruled;
    GwFinding *finding
        = placed == 0
              ? gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                    _ ("the objective is to %s, but the level has none"), wish)
              : gw_document_report (check->document, check->findings, GW_CODE_TARGET_SHORT, pointer,
                                    _ ("the objective is to %s, but no more than %d can ever exist"), wish, placed);
    gw_finding_set_help (
        finding, "%s",
        placed == 0 && gw_cells_any (gw_scan_flag (plan->drawn_briefs.things, plan->level->height, GW_FLAG_ITEM))
            ? _ ("the items on the board are of another kind; make that the objective’s “target”")
        : items->ruled > 0                            ? _ ("raise the “total” of the spawn rule, or ask for less")
        : !gw_level_has (plan->level, GW_HAS_GRAVITY) ? _ ("paint more items")
        : plan->level->items.every > 0
            ? _ ("add a spawner for items to enter by, or paint them on the board")
            : _ ("paint more items, or let them drop in with “items” (\"items\": { \"every\": 3, \"max\": 1 })"));
    finding->suggestion = placed > 0 ? g_strdup_printf ("%d", placed) : NULL;
    return;
  }

  gboolean blocked = gw_cells_any (items->in_the_way);
  GwCells stranded = blocked
                         ? items->in_the_way
                         : (items->placed & ~items->deliverable) | (items->entries & ~*blamed) | items->ruled_entries;
  if (delivered >= objective->count || !gw_cells_any (stranded))
    return;

  g_autofree char *names = gw_phrase_cells (&stranded);
  GwFinding *finding
      = delivered == 0
            ? gw_document_report (check->document, check->findings, GW_CODE_ITEM_STRANDED, pointer,
                                  _ ("the objective is to %s, but none can reach an exit"), wish)
            : gw_document_report (check->document, check->findings, GW_CODE_ITEM_STRANDED, pointer,
                                  _ ("the objective is to %s, but no more than %d can reach an exit"), wish, delivered);
  if (blocked)
    gw_finding_set_help (finding,
                         _ ("no way leads from %s to an exit, and an item that stays there keeps a new one from "
                            "entering; open a way, or erase it"),
                         names);
  else if (gw_cells_any (plan->exits))
    gw_finding_set_help (finding, _ ("no way leads from %s to an exit; open one, or add a portal or an exit"), names);
  else
    gw_finding_set_help (finding, _ ("the board has no exit; name some cells in “exits”"));
  gw_document_mark_cells (check->document, finding, GW_LAYER_PIECES, &stranded);
}

GW_EXPLANATION (CELL_STARVED) = {
  .title = N_ ("Cells are never refilled"),
  .meaning = N_ ("Nothing from any spawner can fall or slide into these cells."),
  .why = N_ ("Once they are cleared they stay empty, which looks like a fault and takes moves away."),
  .example = N_ ("The middle of a row lies under a wall three cells wide."),
  .mend = N_ ("Add a spawner or a portal there, leave a gap in the wall, or make the cells holes."),
  .snippet = "\"terrain\": [\".  #  #  #  .\",\n"
             "            \".  .  .  .  .\"]",
};

static void
check_starved (const GwCheck *check, const GwReach *reach)
{
  int count = gw_cells_count (reach->starved);
  if (count == 0)
    return;

  g_autofree char *names = gw_phrase_cells (&reach->starved);
  GwFinding *finding = gw_document_report (
      check->document, check->findings, GW_CODE_CELL_STARVED, "/board/terrain",
      g_dngettext (GETTEXT_PACKAGE, "%d cell is never refilled", "%d cells are never refilled", count), count);
  gw_finding_set_help (
      finding,
      check->plan->level->options.diagonal
          ? _ ("nothing can fall or slide into %s; add a spawner or a portal there, or open a path")
          : _ ("nothing can fall into %s; add a spawner or a portal there, or turn the option “diagonal” on"),
      names);
  gw_document_mark_cells (check->document, finding, GW_LAYER_TERRAIN, &reach->starved);
}

void
gw_check_supply (const GwCheck *check, const GwReach *reach)
{
  const GwLevel *level = check->plan->level;
  GwSpan forever = { check->plan, reach, GW_ENDLESS };
  gboolean items_suffice = TRUE;
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type == GW_TRANSPORT)
      items_suffice &= gw_most_toward (&forever, &level->objectives[i]) >= level->objectives[i].count;

  GwItemSupply items = gw_supply_of_items (&forever, &(GwObjective){ GW_TRANSPORT, GW_NO_TARGET });
  GwCells blamed = GW_NO_CELLS;
  for (int i = 0; i < level->n_spawners; i++)
    if (check_spawner (check, reach, &level->spawners[i], &items.deliverable, items_suffice))
      gw_cells_add (&blamed, level->spawners[i].cell);

  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type == GW_TRANSPORT) {
      items = gw_supply_of_items (&forever, &level->objectives[i]);
      check_transport (check, &level->objectives[i], &items, &blamed);
    }
  check_spawn_rules (check);
  check_starved (check, reach);
}
