/* Typed text in a real window: where it goes when the level, the view or the window is left. */
#include "editor/inspector/objective-row.h"
#include "editor/inspector/problem-list.h"
#include "editor/model/files/typed-text.h"
#include "editor/widgets/controls.h"
#include "inspector-rig.h"

static gboolean
shows (GtkWidget *widget, const char *words)
{
  gboolean found = GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), words) != NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_mapped (child) && shows (child, words);
  return found;
}

/* Key by key, and it stays in the field. */
static GtkWidget *
begin_typing (GwWindow *window, GwScope scope, const char *pointer, const char *text)
{
  GtkWidget *control = gw_window_reveal_field (window, scope, pointer);
  gpointer holder
      = GTK_IS_TEXT_VIEW (control) ? (gpointer) gtk_text_view_get_buffer (GTK_TEXT_VIEW (control)) : control;
  for (gsize length = 0; length <= strlen (text); length++) {
    g_autofree char *part = g_strndup (text, length);
    g_object_set (holder, "text", part, NULL);
  }
  return control;
}

static void
test_refused_text_stays (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = window_open (fixture);
  g_autofree char *before = g_strdup (fixture_text (fixture));
  GtkWidget *control = begin_typing (window, GW_SCOPE_LEVEL, "/properties", "{\"boss\": True}");
  g_assert_cmpstr (fixture_text (fixture), ==, before);
  g_assert_true (gw_workspace_is_modified (fixture_workspace (fixture)));

  gw_editor_show (fixture->editor, fixture_level (fixture, "two.json"));
  g_assert_false (gtk_widget_has_css_class (control, "error"));
  g_assert_true (shows (GTK_WIDGET (window), "“Properties” in “one” needs mending"));
  g_action_group_activate_action (G_ACTION_GROUP (window), "show-typed", NULL);
  g_autofree char *text = NULL;
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (control)), "text", &text, NULL);
  g_assert_cmpstr (text, ==, "{\"boss\": True}");
  g_assert_true (shows (GTK_WIDGET (window), "line 1, column 10"));

  g_action_group_activate_action (G_ACTION_GROUP (window), "undo", NULL);
  g_assert_false (gtk_widget_has_css_class (control, "error"));
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));
  window_close (window, fixture);
}

/* Each has a beginning that its field takes. */
static void
test_refusal_keeps_the_old_value (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][2] = {
    { "/budget", "2500" },
    { "/budget", "25.5" },
    { "/objectives/0/count", "99999999999" },
    { "/objectives/0/count", "15k" },
    { "/seed", "42949672960" },
    { "/options/timing/beat", "6000" },
    { "/spawners/0/queue", "r g $" },
    { "/cell/under", "J1x" },
  };
  GwWindow *window = window_open (fixture);
  GwLevelFile *file = gw_editor_get_file (fixture->editor);
  gw_editor_set_cursor (fixture->editor, fixture_cell ("B1"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_test_message ("%s", cases[i][1]);
    GtkWidget *control = begin_typing (window, GW_SCOPE_LEVEL, cases[i][0], cases[i][1]);
    gtk_root_set_focus (GTK_ROOT (window), NULL);
    g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (control)), ==, cases[i][1]);
    g_assert_true (shows (GTK_WIDGET (window), gw_typed_text_latest (fixture_workspace (fixture), file)->refusal));
    g_assert_false (gw_level_file_is_modified (file) || gw_level_file_can_undo (file));
  }
  window_close (window, fixture);
}

static void
test_refused_text_follows_its_entry (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = window_open (fixture);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/objectives",
                 gw_json_parse ("[{\"type\": \"score\", \"count\": 5}, {\"type\": \"score\", \"count\": 6},"
                                " {\"type\": \"score\", \"count\": 6}]",
                                findings, NULL));
  GtkWidget *second = begin_typing (window, GW_SCOPE_LEVEL, "/objectives/1/count", "15k");
  GtkWidget *first = gw_window_reveal_field (window, GW_SCOPE_LEVEL, "/objectives/0/count");
  GtkWidget *row = gtk_widget_get_ancestor (first, GW_TYPE_OBJECTIVE_ROW);
  g_signal_emit_by_name (gtk_widget_get_template_child (row, GW_TYPE_OBJECTIVE_ROW, "remove"), "clicked");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (first)), ==, "15k");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (second)), ==, "6");
  g_assert_cmpstr (gw_typed_text_latest (fixture_workspace (fixture), NULL)->label, ==, "Count of Objective 1");
  window_close (window, fixture);
}

static void
test_cut_budget_is_told (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = window_open (fixture);
  GtkDropDown *unit = GTK_DROP_DOWN (gw_window_reveal_field (window, GW_SCOPE_LEVEL, "/budget/unit"));
  gtk_drop_down_set_selected (unit, GW_BUDGET_SECONDS);
  begin_typing (window, GW_SCOPE_LEVEL, "/budget", "1200");
  g_assert_false (shows (GTK_WIDGET (window), "was cut"));
  gtk_drop_down_set_selected (unit, GW_BUDGET_MOVES);
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->budget.amount, ==, GW_MAX_BUDGET_MOVES);
  g_assert_true (shows (GTK_WIDGET (window), "was cut to 999 moves"));
  window_close (window, fixture);
}

static void
test_waiting_text_is_taken (Fixture *fixture, gconstpointer data)
{
  static const char *const actions[] = { "play", "show-library", "save", "duplicate-level", "next-level" };
  GwWindow *window = window_open (fixture);
  GwLevelFile *file = gw_editor_get_file (fixture->editor);
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++) {
    gw_window_edit_level (window, file);
    begin_typing (window, GW_SCOPE_LEVEL, "/id", actions[i]);
    g_action_group_activate_action (G_ACTION_GROUP (window), actions[i], NULL);
    g_assert_cmpstr (gw_level_file_get_entry (file)->id, ==, actions[i]);
  }

  begin_typing (window, GW_SCOPE_LIBRARY, "/name", "Meadow");
  g_action_group_activate_action (G_ACTION_GROUP (window), "save", NULL);
  g_autofree char *library = fixture_read (fixture, GW_LIBRARY_FILE);
  g_assert_nonnull (strstr (library, "Meadow"));
  window_close (window, fixture);
}

static void
test_refused_text_holds_up (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = window_open (fixture);
  begin_typing (window, GW_SCOPE_LEVEL, "/budget", "2500");
  g_action_group_activate_action (G_ACTION_GROUP (window), data, NULL);
  GtkWidget *alert = g_object_get_data (G_OBJECT (window), "asking-about-text");
  g_assert_nonnull (alert);
  g_signal_emit_by_name (alert, "response", "mend");
  while (g_object_get_data (G_OBJECT (window), "asking-about-text") != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (gw_typed_text_latest (fixture_workspace (fixture), NULL));
  window_close (window, fixture);
}

static void
test_refused_choice_says_why (Fixture *fixture, gconstpointer data)
{
  fixture_write (
      fixture, GW_LIBRARY_FILE,
      "{\"obstacles\": [{\"name\": \"honey\", \"symbol\": \"Hn\", \"layer\": \"under\", \"hit_by\": [\"match\"]}]}");
  GwWindow *window = window_open (fixture);
  fixture_paint (fixture, GW_LAYER_UNDER, "Hn1", "C3");
  GtkDropDown *class = GTK_DROP_DOWN (gw_window_reveal_field (window, GW_SCOPE_LIBRARY, "/obstacles/0/class"));
  GtkWidget *settings = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (class)));
  gtk_drop_down_set_selected (class, GW_SPREADER);
  g_assert_cmpuint (gtk_drop_down_get_selected (class), ==, GW_BLOCKER);
  g_assert_true (shows (settings, "can fall or spread"));

  gtk_drop_down_set_selected (GTK_DROP_DOWN (gw_window_reveal_field (window, GW_SCOPE_LIBRARY, "/obstacles/0/layer")),
                              0);
  g_assert_true (shows (settings, "Used in 1 level"));
  window_close (window, fixture);
}

static void
test_no_clean_bill_too_early (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = window_open (fixture);
  GtkWidget *list = gw_find_widget (GTK_WIDGET (window), GW_TYPE_PROBLEM_LIST);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/expected", gw_json_new_string ("tutorial"));
  g_assert_false (gw_level_file_is_checked (gw_editor_get_file (fixture->editor)));
  while (gw_live_get_state (gw_editor_get_live (fixture->editor)) != GW_LIVE_DONE) {
    g_assert_true (shows (list, "Still checking"));
    g_main_context_iteration (NULL, TRUE);
  }
  g_assert_true (shows (list, "No problems"));
  window_close (window, fixture);
}

static void
test_send_is_held_up (Fixture *fixture, gconstpointer data)
{
  test_refused_text_holds_up (fixture, "send");
}

static void
test_export_is_held_up (Fixture *fixture, gconstpointer data)
{
  test_refused_text_holds_up (fixture, "export-library");
}

void
add_typing_tests (void)
{
  fixture_add_test ("/typing/refused-text-stays-with-its-level", test_refused_text_stays);
  fixture_add_test ("/typing/refusal-keeps-the-old-value", test_refusal_keeps_the_old_value);
  fixture_add_test ("/typing/refused-text-follows-its-entry", test_refused_text_follows_its_entry);
  fixture_add_test ("/typing/a-cut-budget-is-told", test_cut_budget_is_told);
  fixture_add_test ("/typing/waiting-text-is-taken", test_waiting_text_is_taken);
  fixture_add_test ("/typing/sending-asks-first", test_send_is_held_up);
  fixture_add_test ("/typing/exporting-asks-first", test_export_is_held_up);
  fixture_add_test ("/typing/refused-choice-says-why", test_refused_choice_says_why);
  fixture_add_test ("/typing/no-clean-bill-too-early", test_no_clean_bill_too_early);
}
