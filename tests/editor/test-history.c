#include "editor/model/files/history.h"

static void
test_steps (void)
{
  g_autoptr (GwHistory) history = gw_history_new ("a");
  g_assert_false (gw_history_push (history, "a", NULL));
  gw_history_push (history, "b", "name");
  gw_history_push (history, "c", "name");
  gw_history_push (history, "d", "budget");
  gw_history_end_step (history);
  gw_history_push (history, "e", "budget");

  const char *const expected[] = { "d", "c", "a" };
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++) {
    g_assert_true (gw_history_undo (history));
    g_assert_cmpstr (gw_history_text (history), ==, expected[i]);
  }
  g_assert_false (gw_history_undo (history));
  g_assert_true (gw_history_redo (history));
  gw_history_push (history, "f", NULL);
  g_assert_false (gw_history_can_redo (history));
}

static void
test_step_that_returns (void)
{
  g_autoptr (GwHistory) history = gw_history_new ("a");
  gw_history_push (history, "b", "stroke");
  gw_history_push (history, "a", "stroke");
  g_assert_false (gw_history_can_undo (history));
  gw_history_push (history, "c", "stroke");
  g_assert_true (gw_history_undo (history));
  g_assert_cmpstr (gw_history_text (history), ==, "a");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/steps", test_steps);
  g_test_add_func ("/history/step-that-returns", test_step_that_returns);
  return g_test_run ();
}
