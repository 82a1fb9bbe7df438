/* Each branch of the drop decision, and each reason for a refusal. */
#include "finding/refusal.h"
#include "plans.h"
#include "rulesets/merge.h"

typedef struct {
  const char *move;
  GwDropResult result;
  GwRefusal reason;
  const char *said;
} Case;

static GwMove
parse (const char *text)
{
  GwMove move;
  g_assert_true (gw_move_parse (text, &move));
  return move;
}

static void
assert_decides (const GwGame *game, const Case *expected)
{
  g_test_message ("%s", expected->move);
  g_autofree GwGame *before = g_memdup2 (game, sizeof *game);
  GwDropDecision decision = gw_merge_decide (game, parse (expected->move));
  g_autofree char *said = gw_phrase_refusal (game, parse (expected->move));
  g_assert_cmpint (decision.result, ==, expected->result);
  g_assert_cmpint (decision.reason, ==, expected->reason);
  g_assert_cmpstr (said, ==, expected->said);
  g_assert_cmpmem (before, sizeof *game, game, sizeof *game);
}

static void
test_decisions (void)
{
  static const Case cases[] = {
    { "A1-A3", GW_DROP_MOVES },
    { "A1-B1", GW_DROP_MERGES },
    { "A1-C1", GW_DROP_SWAPS }, /* another tier */
    { "A1-D1", GW_DROP_SWAPS }, /* another chain */
    { "A2-B2", GW_DROP_SWAPS }, /* both at the top */
    { "A4", GW_DROP_PRODUCES },
    { "A3-A1", GW_DROP_FAILS, GW_REFUSED_EMPTY, "A3 is empty" },
    { "A3-C2", GW_DROP_FAILS, GW_REFUSED_EMPTY, "A3 is empty" },
    { "C2-A1", GW_DROP_FAILS, GW_REFUSED_SOURCE_LOCKED, "C2 is locked until order 1 is filled" },
    { "A1-C2", GW_DROP_FAILS, GW_REFUSED_TARGET_LOCKED, "C2 is locked until order 1 is filled" },
    { "A1-D2", GW_DROP_FAILS, GW_REFUSED_TARGET_LOCKED, "D2 is locked until order 1 is filled" },
    { "A1-C3", GW_DROP_FAILS, GW_REFUSED_NOT_PLAYABLE, "C3 is a hole or a wall" },
    { "A1-D3", GW_DROP_FAILS, GW_REFUSED_NOT_PLAYABLE, "D3 is a hole or a wall" },
    { "A1-A4", GW_DROP_FAILS, GW_REFUSED_NOT_PLAYABLE, "A4 is a generator" },
    { "A1-H9", GW_DROP_FAILS, GW_REFUSED_NOT_PLAYABLE, "H9 is off the board" },
    { "A1", GW_DROP_FAILS, GW_REFUSED_NOT_TAPPED, "A1 is not a generator that works when tapped" },
    { "B4", GW_DROP_FAILS, GW_REFUSED_NOT_TAPPED, "B4 is not a generator that works when tapped" },
    { "D4", GW_DROP_FAILS, GW_REFUSED_SOURCE_LOCKED, "D4 is locked until order 1 is filled" },
    { "left", GW_DROP_FAILS, GW_REFUSED_FORM, "a move here drags from one cell to another" },
  };
  g_autoptr (GwPlan) plan = load_plan ("engine/levels/workbench.json");
  g_autofree GwGame *game = g_new0 (GwGame, 1);
  g_assert_cmpint (gw_game_start (game, plan, 1), ==, GW_DEAL_OK);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_decides (game, &cases[i]);

  g_assert_true (gw_game_play (game, parse ("C4"), NULL));
  assert_decides (game, &(Case){ "C4", GW_DROP_FAILS, GW_REFUSED_SPENT, "the generator at C4 has nothing left" });
  g_assert_true (gw_game_play (game, parse ("A4"), NULL));
  assert_decides (game, &(Case){ "A4", GW_DROP_FAILS, GW_REFUSED_NO_ROOM, "no cell is free" });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merge/decisions", test_decisions);
  return g_test_run ();
}
