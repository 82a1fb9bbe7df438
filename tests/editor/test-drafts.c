/* Filling a painted board, adding drafts, and the curve that is suggested for a chapter. */
#include "design/fit.h"
#include "editor/model/forms/values.h"
#include "editor/model/state/drafter.h"
#include "fixture.h"

typedef struct {
  GPtrArray *levels;
  gboolean done;
} Sheet;

static void
on_found (const GwDraft *draft, gpointer sheet)
{
  g_ptr_array_add (((Sheet *) sheet)->levels, gw_level_copy (draft->level));
}

static void
on_done (GObject *source, GAsyncResult *result, gpointer sheet)
{
  g_autoptr (GwDrafts) drafts = gw_drafter_finish (result);
  g_assert_null (drafts->trouble);
  ((Sheet *) sheet)->done = TRUE;
}

static void
test_fill (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "I2", "A5 C5");
  g_autoptr (GwLevel) painted = gw_level_copy (gw_editor_get_level (fixture->editor));
  int pin = fixture_cell ("G5");
  gw_cells_add (&painted->pinned, pin);
  GwSettings *settings = gw_values_shelf (fixture->editor)->settings;
  GwDraftBrief brief;
  gw_draft_brief_init (&brief, settings, GW_RULES_SWAP);
  gw_draft_brief_follow (&brief, painted, &settings->catalog, TRUE);
  brief.fills = TRUE;
  g_assert_true (gw_draft_brief_has (&brief, settings, "ice"));
  g_assert_false (gw_draft_brief_has (&brief, settings, "jelly"));

  g_autoptr (GPtrArray) levels = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_level_free);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Sheet sheet = { levels };
  gw_drafter_run (fixture->editor, gw_values_shelf (fixture->editor), &brief, none, 2, cancellable, on_found, on_done,
                  &sheet);
  while (!sheet.done)
    g_main_context_iteration (NULL, TRUE);

  int ice = gw_target_find (&settings->catalog, "ice");
  GwCells own;
  gw_level_find_target (painted, ice, &own);
  g_assert_cmpuint (levels->len, ==, 2);
  for (guint i = 0; i < levels->len; i++) {
    const GwLevel *filled = levels->pdata[i];
    gw_cells_foreach (cell, own | painted->pinned)
      g_assert_cmpuint (filled->layers[GW_LAYER_PIECES][cell], ==, painted->layers[GW_LAYER_PIECES][cell]);
    g_assert_cmpint (gw_level_count_target (filled, ice), >, gw_cells_count (own));
    g_assert_cmpstr (filled->id, ==, painted->id);
    g_assert_cmpint (filled->budget.amount, ==, painted->budget.amount);
    g_assert_cmpint (filled->objectives[0].target, ==, painted->objectives[0].target);
  }

  GwWorkspace *workspace = fixture_workspace (fixture);
  g_assert_cmpstr (gw_level_file_get_entry (gw_drafter_add (fixture->editor, levels))->id, ==, "draft-1");
  g_assert_cmpuint (gw_workspace_get_n_levels (workspace), ==, 4);
  gw_workspace_undo (workspace);
  g_assert_cmpuint (gw_workspace_get_n_levels (workspace), ==, 2);
}

static void
test_curve (void)
{
  enum {
    LEVELS = 12,
    KNOWN = 2,
    DEBUT = 3,
    BREATHER = 9,
    EXAM = 11
  };

  g_autoptr (GwSettings) settings = gw_settings_new ();
  GwSummary summaries[LEVELS];
  const GwSummary *levels[LEVELS];
  for (int i = 0; i < LEVELS; i++) {
    summaries[i] = (GwSummary){ .role = i == BREATHER ? GW_BREATHER
                                        : i == EXAM   ? GW_EXAM
                                                      : GW_NO_ROLE,
                                .expected = GW_NORMAL,
                                .mechanics.obstacles = i == KNOWN   ? 1
                                                       : i >= DEBUT ? 2
                                                                    : 0 };
    levels[i] = &summaries[i];
  }
  double rates[LEVELS];
  gw_suggest_curve (settings, levels, LEVELS, (GwMechanics){ 1 }, rates);
  g_assert_cmpfloat (gw_band_distance (settings->bands[GW_EASY], rates[DEBUT]), ==, 0);
  g_assert_cmpfloat (gw_band_distance (settings->bands[GW_EASY], rates[BREATHER]), ==, 0);
  g_assert_cmpfloat (gw_band_distance (settings->bands[GW_HARD], rates[EXAM]), ==, 0);
  for (int i = 1; i < LEVELS; i++)
    g_assert_cmpint (rates[i] > rates[i - 1], ==, i == DEBUT || i == DEBUT + 5 || i == BREATHER);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* Under the sanitizers, the test of the layout fills a board. */
  if (g_strcmp0 (g_getenv ("SANITIZED"), "true") != 0)
    fixture_add_test ("/drafts/fill", test_fill);
  g_test_add_func ("/drafts/curve", test_curve);
  return g_test_run ();
}
