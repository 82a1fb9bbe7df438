/* The inspector's fields, mends and tuning. on_display.py gives it a display. */
#include <locale.h>

#include "editor/app/application.h"
#include "editor/app/main-window.h"
#include "editor/figures/budget-chart.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/quick-fixes.h"
#include "editor/model/state/tuner.h"
#include "editor/widgets/controls.h"
#include "inspector-rig.h"

GwWindow *
window_open (Fixture *fixture)
{
  GwWindow *window = gw_main_window_new (GTK_APPLICATION (g_application_get_default ()));
  g_object_set_data (G_OBJECT (window), "fixture-editor", fixture->editor);
  fixture->editor = gw_window_get_editor (window);
  fixture_open (fixture, "one.json");
  gw_workspace_settle (gw_editor_get_workspace (fixture->editor));
  gtk_window_present (GTK_WINDOW (window));
  while (!gtk_widget_get_mapped (GTK_WIDGET (window)))
    g_main_context_iteration (NULL, TRUE);
  return window;
}

void
window_close (GwWindow *window, Fixture *fixture)
{
  fixture->editor = g_object_get_data (G_OBJECT (window), "fixture-editor");
  gtk_window_destroy (GTK_WINDOW (window));
}

void
control_type (GtkWidget *control, const char *text)
{
  gtk_widget_grab_focus (control);
  if (GTK_IS_TEXT_VIEW (control))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (control)), text, -1);
  else
    gtk_editable_set_text (GTK_EDITABLE (control), text);
  gtk_root_set_focus (gtk_widget_get_root (control), NULL);
}

static GtkWidget *
type_at (GwWindow *window, GwScope scope, const char *pointer, const char *text)
{
  GtkWidget *control = gw_window_reveal_field (window, scope, pointer);
  control_type (control, text);
  return control;
}

static void
assert_value (Fixture *fixture, GwScope scope, const char *pointer, const char *expected)
{
  const GwJson *value = gw_values_find (fixture->editor, scope, pointer);
  g_autofree char *text = value != NULL ? gw_json_format_inline (value) : NULL;
  g_assert_cmpstr (text, ==, expected);
}

static void
test_german_half (Fixture *fixture, gconstpointer data)
{
  g_assert_nonnull (setlocale (LC_NUMERIC, "de_DE"));
  GwWindow *window = window_open (fixture);
  GtkWidget *think = type_at (window, GW_SCOPE_LEVEL, "/options/timing/think", "0,5");
  assert_value (fixture, GW_SCOPE_LEVEL, "/options/timing/think", "0.5");
  g_assert_cmpfloat (gw_editor_get_level (fixture->editor)->options.timing.think, ==, 0.5);
  control_type (think, "0.25");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (think)), ==, "0,25");

  type_at (window, GW_SCOPE_LIBRARY, "/ratings/easy/0", "72,5 %");
  assert_value (fixture, GW_SCOPE_LIBRARY, "/ratings/easy", "[0.725, 0.95]");
  /* A thousand, and never a one. */
  type_at (window, GW_SCOPE_LIBRARY, "/simulation/games", "1.000");
  assert_value (fixture, GW_SCOPE_LIBRARY, "/simulation/games", "1000");
  type_at (window, GW_SCOPE_LEVEL, "/objectives/0/count", "16 000");
  assert_value (fixture, GW_SCOPE_LEVEL, "/objectives/0/count", "16000");
  type_at (window, GW_SCOPE_LEVEL, "/options/timing/think", "1,250");
  assert_value (fixture, GW_SCOPE_LEVEL, "/options/timing/think", "1.25");
  window_close (window, fixture);
  g_assert_nonnull (setlocale (LC_NUMERIC, "C"));
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *pointer, *text;
  } refused[] = { { "/id", "two" },          { "/id", "no spaces" },           { "/seed", "" },
                  { "/seed", "4294967296" }, { "/properties", "{\"open\": " }, { "/spawners/0/queue", "r $" },
                  { "/cell/under", "I2" },   { "/cell/portal", "Z9" } };

  GwWindow *window = window_open (fixture);
  gw_editor_set_cursor (fixture->editor, fixture_cell ("B1"));
  for (gsize i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_test_message ("%s", refused[i].text);
    GtkWidget *control = type_at (window, GW_SCOPE_LEVEL, refused[i].pointer, refused[i].text);
    g_assert_true (gtk_widget_has_css_class (control, "error"));
    g_assert_false (gw_level_file_is_modified (gw_editor_get_file (fixture->editor)));
  }
  window_close (window, fixture);
}

static void
test_defaults (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE, "{\"options\": {\"scoring\": {\"hit\": 70}}}");
  GwWindow *window = window_open (fixture);
  GtkWidget *hit = type_at (window, GW_SCOPE_LEVEL, "/options/scoring/hit", "5");
  g_assert_cmpstr (gtk_entry_get_placeholder_text (GTK_ENTRY (hit)), ==, "70");
  control_type (hit, "");
  assert_value (fixture, GW_SCOPE_LEVEL, "/options", NULL);

  gw_editor_set_cursor (fixture->editor, fixture_cell ("C1"));
  type_at (window, GW_SCOPE_LEVEL, "/spawners/0/queue", "r g");
  assert_value (fixture, GW_SCOPE_LEVEL, "/spawners", "[{ \"cell\": \"C1\", \"queue\": \"r g\" }]");
  assert_value (fixture, GW_SCOPE_LEVEL, "/properties/ratio", "0.10");
  window_close (window, fixture);
}

static void
test_id_is_followed (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE, "{\"chapters\": [{\"levels\": [\"two\", \"one\"]}]}");
  GwWindow *window = window_open (fixture);
  type_at (window, GW_SCOPE_LEVEL, "/id", "first");
  assert_value (fixture, GW_SCOPE_LIBRARY, "/chapters/0/levels", "[\"two\", \"first\"]");
  window_close (window, fixture);
}

static void
wait_for_findings (Fixture *fixture)
{
  while (gw_live_get_state (gw_editor_get_live (fixture->editor)) != GW_LIVE_DONE)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_old_figures_are_gray (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = window_open (fixture);
  GtkWidget *chart = gw_find_widget (GTK_WIDGET (window), GW_TYPE_BUDGET_CHART);
  wait_for_findings (fixture);
  g_assert_false (gtk_widget_has_css_class (chart, "stale"));
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "A1");
  g_assert_true (gtk_widget_has_css_class (chart, "stale"));
  wait_for_findings (fixture);
  g_assert_false (gtk_widget_has_css_class (chart, "stale"));
  window_close (window, fixture);
}

static void
apply_first_mend (Fixture *fixture, const GwFinding *finding, const char *label)
{
  g_assert_nonnull (finding);
  g_autoptr (GPtrArray) mends = gw_quick_fixes_find (fixture->editor, GW_SCOPE_LEVEL, finding);
  g_assert_cmpuint (mends->len, >, 0);
  g_assert_true (g_pattern_match_simple (label, ((GwQuickFix *) mends->pdata[0])->label));
  gw_quick_fix_apply (mends->pdata[0], fixture->editor);
}

/* Each fault is put in, and its first mend must leave a level without any problem, in one step. */
static void
test_mends (Fixture *fixture, gconstpointer data)
{
  static const struct {
    const char *pointer, *value;
    GwCode code;
    const char *label;
  } faults[] = {
    { "/nmae", "\"One\"", GW_CODE_KEY_UNKNOWN, "Rename to “name”" },
    { "/soundtrack", "3", GW_CODE_KEY_UNKNOWN, "Move to Properties" },
    { "/expected", "\"nromal\"", GW_CODE_FIELD_INVALID, "Use “normal”" },
    { "/budget/moves", "0", GW_CODE_FIELD_INVALID, "Allow 20 Moves" },
    { "/seed", NULL, GW_CODE_FIELD_MISSING, "Set to 1" },
    { "/id", "\"no spaces\"", GW_CODE_FIELD_INVALID, "Use “one”" },
    { "/drops/ornage", "1", GW_CODE_REFERENCE_UNKNOWN, "Rename to “orange”" },
    { "/fences", "[\"A1-C3\"]", GW_CODE_FIELD_INVALID, "Remove Fence" },
    { "/board/terrain/2", "\". . .\"", GW_CODE_BOARD_RAGGED, "Square the Layer" },
    { "/board/terrain/2", "\". ? . . . . .\"", GW_CODE_TOKEN_UNKNOWN, "Erase" },
    { "/spread", NULL, GW_CODE_SPREAD_UNCAPPED, "Cap at 11" },
    { "/objectives/-", "{\"type\": \"collect\", \"target\": \"ice\", \"count\": 9}", GW_CODE_TARGET_SHORT,
      "Ask for 2" },
    { "/objectives/-", "{\"type\": \"clear\", \"target\": \"jelly\"}", GW_CODE_TARGET_SHORT, "Remove Objective" },
  };

  fixture_paint (fixture, GW_LAYER_PIECES, "V1", "A7");
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "F7 G7");
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++) {
    g_test_message ("%s", faults[i].label);
    g_autoptr (GwJson) root = gw_values_copy (fixture->editor, GW_SCOPE_LEVEL);
    gw_json_set (root, faults[i].pointer, faults[i].value != NULL ? gw_json_literal (faults[i].value) : NULL);
    g_autofree char *broken = gw_json_format_file (root);
    gw_level_file_set_text (gw_editor_get_file (fixture->editor), broken, NULL);
    apply_first_mend (fixture, fixture_finding (fixture, faults[i].code), faults[i].label);
    g_assert_cmpuint (gw_editor_get_analysis (fixture->editor)->findings->len, ==, 0);
    gw_editor_undo (fixture->editor);
    g_assert_cmpstr (fixture_text (fixture), ==, broken);
    gw_editor_undo (fixture->editor);
  }
}

static void
test_rating_mend (Fixture *fixture, gconstpointer data)
{
  GwLive *live = gw_editor_get_live (fixture->editor);
  wait_for_findings (fixture);
  apply_first_mend (fixture, gw_findings_find (gw_live_get_findings (live), GW_CODE_RATING_MISMATCH), "Allow * Moves");
  wait_for_findings (fixture);
  g_assert_null (gw_findings_find (gw_live_get_findings (live), GW_CODE_RATING_MISMATCH));
}

static void
on_tuned (GObject *source, GAsyncResult *result, gpointer tuning)
{
  *(GwTuning **) tuning = gw_tuner_finish (result);
}

static void
tune_both_ways (Fixture *fixture, GwTuneAim aim, char *option, char *other_option)
{
  g_autofree char *before = g_strdup (fixture_text (fixture)), *path = fixture_path (fixture, "one.json");
  g_autoptr (GwTuning) tuning = NULL;
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gw_tuner_run (fixture->editor, aim, cancellable, on_tuned, &tuning);
  while (tuning == NULL)
    g_main_context_iteration (NULL, TRUE);
  gw_tuner_apply (fixture->editor, aim, gw_tuning_best (tuning), FALSE);

  g_autofree char *output = NULL;
  g_assert_true (g_spawn_sync (NULL, (char *[]){ VALIDATOR, "tune", "--write", path, option, other_option, NULL }, NULL,
                               0, NULL, NULL, &output, NULL, NULL, NULL));
  g_autofree char *written = fixture_read (fixture, "one.json");
  g_assert_cmpstr (written, !=, before);
  g_assert_cmpstr (fixture_text (fixture), ==, written);
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (fixture_text (fixture), ==, before);
}

static void
test_tune_is_the_command (Fixture *fixture, gconstpointer data)
{
  tune_both_ways (fixture, (GwTuneAim){ GW_NORMAL }, NULL, NULL);
}

static void
test_mend_is_the_command (Fixture *fixture, gconstpointer data)
{
  tune_both_ways (fixture, (GwTuneAim){ GW_NORMAL, .target = 0.4, .keeps_budget = TRUE }, "--keep-budget",
                  "--target=0.4");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* A display without a desktop around it makes GTK warn. */
  g_log_set_always_fatal (G_LOG_FATAL_MASK | G_LOG_LEVEL_CRITICAL);
  g_autoptr (GwApplication) application = gw_application_new ();
  g_application_set_flags (G_APPLICATION (application), G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));

  fixture_add_test ("/inspector/every-key-is-reached", test_reach);
  fixture_add_test ("/inspector/german-half", test_german_half);
  fixture_add_test ("/inspector/refusals", test_refusals);
  fixture_add_test ("/inspector/defaults", test_defaults);
  fixture_add_test ("/inspector/id-is-followed", test_id_is_followed);
  fixture_add_test ("/inspector/old-figures-are-gray", test_old_figures_are_gray);
  fixture_add_test ("/inspector/mends", test_mends);
  fixture_add_test ("/inspector/rating-mend", test_rating_mend);
  fixture_add_test ("/inspector/tune-is-the-command", test_tune_is_the_command);
  fixture_add_test ("/inspector/mend-is-the-command", test_mend_is_the_command);
  add_typing_tests ();
  return g_test_run ();
}
