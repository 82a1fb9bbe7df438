/* What a designer meets first in the window. */
#include "editor/app/actions/actions.h"
#include "editor/app/commands.h"
#include "editor/board/legend.h"
#include "editor/forms/drops-editor.h"
#include "editor/inspector/shared-objectives-section.h"
#include "editor/library/chapter-heading.h"
#include "editor/library/check-bar.h"
#include "editor/library/level-table.h"
#include "editor/library/library-view.h"
#include "editor/model/files/typed-text.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/values.h"
#include "editor/model/table/sieve.h"
#include "editor/table/column-chooser.h"
#include "editor/table/sieve-bar.h"
#include "editor/widgets/controls.h"
#include "window-rig.h"

static void
test_first_click (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "A1");
  g_assert_true (gw_workspace_save (fixture_workspace (fixture), NULL));
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  const char *const cells[] = { "A1", "C3", "C3" };
  for (gsize i = 0; i < G_N_ELEMENTS (cells); i++) {
    gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell (cells[i])));
    gw_editor_end_stroke (fixture->editor);
    g_assert_cmpint (gw_editor_get_cursor (fixture->editor), ==, fixture_cell (cells[i]));
  }
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));

  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_UNDER, "J1"));
  gw_editor_begin_stroke (fixture->editor, NULL, gw_cell_center (fixture_cell ("C3")));
  gw_editor_end_stroke (fixture->editor);
  fixture_assert_token (fixture, GW_LAYER_UNDER, "C3", "J1");
  rig_close_window (window, fixture);
}

static void
test_play_overlays (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  guint cascade = gw_overlay_bit (&gw_cascade_overlay);
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, cascade);
  rig_activate (window, "win.play");
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, 0);
  rig_activate (window, "win.overlay-heat");
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, gw_overlay_bit (&gw_heat_overlay));
  rig_activate (window, "win.stop-playing");
  g_assert_cmpuint (gw_editor_get_overlays (fixture->editor), ==, cascade);
  rig_close_window (window, fixture);
}

static gboolean
shows_toast (GwWindow *window)
{
  GtkWidget *overlay = gw_find_widget (GTK_WIDGET (window), ADW_TYPE_TOAST_OVERLAY);
  rig_settle (window);
  return gtk_widget_get_first_child (overlay) != gtk_widget_get_last_child (overlay);
}

static void
note_dismissal (int *count)
{
  ++*count;
}

/* As under a held key. With libadwaita 1.2, a toast that went while it was coming in was used after it was freed. */
static void
test_toasts_in_a_rush (Fixture *fixture, gconstpointer data)
{
  enum {
    TOASTS = 4
  };

  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  int dismissed = 0;
  for (int i = 0; i < TOASTS; i++) {
    AdwToast *toast = adw_toast_new ("Duplicated");
    adw_toast_set_timeout (toast, 1);
    g_signal_connect_swapped (toast, "dismissed", G_CALLBACK (note_dismissal), &dismissed);
    gw_window_add_toast (window, toast);
  }
  while (dismissed < TOASTS - 1)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (shows_toast (window));
  while (dismissed < TOASTS)
    g_main_context_iteration (NULL, TRUE);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  rig_close_window (window, fixture);
}

static void
test_undo_toasts (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  rig_activate (window, "win.show-library");
  rig_activate (window, "win.delete-level");
  g_assert_true (shows_toast (window));
  rig_activate (window, "win.undo");
  g_assert_nonnull (fixture_level (fixture, "one.json"));
  g_assert_false (shows_toast (window));

  rig_activate (window, "win.edit-level");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A1");
  gw_window_show_undo_toast (window, "Painted");
  g_assert_true (shows_toast (window));
  rig_activate (window, "win.undo");
  g_assert_false (shows_toast (window));

  /* Its button would undo the later stroke. */
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A1");
  gw_window_show_undo_toast (window, "Painted");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "A2");
  g_assert_false (shows_toast (window));
  rig_close_window (window, fixture);
}

/* Opens every fold on its way. */
static int
count_check_boxes (GtkWidget *widget, const char *label)
{
  if (GTK_IS_EXPANDER (widget))
    gtk_expander_set_expanded (GTK_EXPANDER (widget), TRUE);
  int count
      = GTK_IS_CHECK_BUTTON (widget) && g_strcmp0 (gtk_check_button_get_label (GTK_CHECK_BUTTON (widget)), label) == 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    count += count_check_boxes (child, label);
  return count;
}

static void
wait_for_check_boxes (GwWindow *window, const char *label, int count)
{
  gint64 deadline = g_get_monotonic_time () + 30 * G_TIME_SPAN_SECOND;
  while (count_check_boxes (GTK_WIDGET (window), label) != count && g_get_monotonic_time () < deadline)
    rig_settle (window);
  g_assert_cmpint (count_check_boxes (GTK_WIDGET (window), label), ==, count);
}

static void
set_option (Fixture *fixture, const char *pointer, const char *word)
{
  GwJson *root = gw_values_copy (fixture->editor, GW_SCOPE_LEVEL);
  gw_values_put (root, pointer, gw_json_new_string (word));
  g_assert_true (gw_values_commit (fixture->editor, GW_SCOPE_LEVEL, root, NULL, NULL, NULL));
  gw_json_free (root);
}

static void
test_library_words (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, "gemwright.json",
                 "{\"format\": 2, \"new_levels\": {\"rules\": \"swap\"}, \"special_sets\": [{\"name\": \"mine\","
                 " \"specials\": [{\"name\": \"line\", \"title\": \"Rocket\", \"do\": []}]}]}");
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  /* One is the loadout's, and one the option's. */
  wait_for_check_boxes (window, "Line Clearer", 2);
  set_option (fixture, "/options/special_set", "mine");
  wait_for_check_boxes (window, "Rocket", 2);

  set_option (fixture, "/rules", "tap");
  rig_activate (window, "win.new-level");
  gpointer dialog = rig_content_of_dialog (window);
  g_assert_cmpint (gtk_drop_down_get_selected (gw_find_widget (GTK_WIDGET (dialog), GTK_TYPE_DROP_DOWN)), ==,
                   GW_RULES_SWAP);
  if (GTK_IS_WINDOW (dialog))
    gtk_window_close (dialog);
  rig_close_window (window, fixture);
}

/* Returns the best match as "title|keys", or NULL. */
static char *
find_command (GwWindow *window, const char *search, gboolean run)
{
  g_autoptr (GPtrArray) offers = gw_offers_gather (window), found = gw_offers_search (offers, search);
  const GwOffer *best = found->len > 0 ? found->pdata[0] : NULL;
  if (best != NULL && run) {
    gw_offer_run (best, window);
    rig_settle (window);
  }
  return best != NULL ? g_strjoin ("|", best->title, best->keys, NULL) : NULL;
}

static void
assert_command (GwWindow *window, const char *search, gboolean run, const char *expected)
{
  g_autofree char *found = find_command (window, search, run);
  g_assert_cmpstr (found, ==, expected);
}

static void
test_commands (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  assert_command (window, "TUNE lev", FALSE, "Tune Level…|Ctrl+T");
  assert_command (window, "next level", FALSE, "Next level|Page Down");
  assert_command (window, "paste", FALSE, "Paste|Ctrl+V");
  assert_command (window, "undo", FALSE, NULL);
  assert_command (window, "retry", FALSE, NULL);
  assert_command (window, "split", FALSE, "Split the Chapter Here…");
  assert_command (window, "rate hard", FALSE, "Hard");
  assert_command (window, "export play", FALSE, "Hand Out a Play-Test…");
  assert_command (window, "property", FALSE, "Declare a Property of Levels or Cells…");
  assert_command (window, "remove top row", TRUE, "Remove the Top Row");
  g_assert_cmpint (gw_editor_get_level (fixture->editor)->height, ==, 6);
  assert_command (window, "undo", TRUE, "Undo|Ctrl+Z");
  assert_command (window, "jelly", TRUE, "Jelly");
  g_assert_cmpint (gw_editor_get_brush (fixture->editor).layer, ==, GW_LAYER_UNDER);

  gw_workspace_rename_level (fixture_workspace (fixture), fixture_level (fixture, "two.json"), "Crème_brûlée");
  assert_command (window, "creme bru", FALSE, "Crème_brûlée");
  rig_activate (window, "win.play");
  assert_command (window, "retry", FALSE, "Retry|R");
  assert_command (window, "paste", FALSE, NULL);
  assert_command (window, "2", TRUE, "Crème_brûlée");
  g_assert_true (gw_editor_get_file (fixture->editor) == fixture_level (fixture, "two.json"));
  g_assert_cmpstr (gw_window_get_view (window), ==, "edit");

  rig_activate (window, "win.commands");
  rig_close_window (window, fixture);
}

static void
test_typed_weights (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  GtkEditable *red = gw_find_widget (gw_find_widget (GTK_WIDGET (window), GW_TYPE_DROPS_EDITOR), GTK_TYPE_ENTRY);

  static const struct {
    const char *text;
    double weight;
  } cases[] = { { "0,25", 0.25 }, { "2500", 2500 }, { " 60 %", 6 }, { "２５％", 1.33 }, { "0", 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    gtk_editable_set_text (red, cases[i].text);
    gw_editor_finish_typing (fixture->editor);
    g_assert_cmpfloat (gw_editor_get_level (fixture->editor)->drops.weight[GW_RED], ==, cases[i].weight);
  }
  gw_editor_undo (fixture->editor);
  g_assert_cmpstr (gtk_editable_get_text (red), ==, "1.33");
  for (const char *const *text = (const char *const[]){ "-1", "100%", "many", "", NULL }; *text != NULL; text++) {
    gtk_editable_set_text (red, *text);
    g_assert_cmpfloat (gw_editor_get_level (fixture->editor)->drops.weight[GW_RED], ==, 1.33);
    g_assert_cmpstr (gw_typed_text_latest (fixture_workspace (fixture), NULL)->pointer, ==, "/drops/red");
  }
  rig_close_window (window, fixture);
}

static void
tick (GtkWidget *widget, const char *label)
{
  if (GTK_IS_CHECK_BUTTON (widget) && g_strcmp0 (gtk_check_button_get_label (GTK_CHECK_BUTTON (widget)), label) == 0)
    gtk_widget_activate (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    tick (child, label);
}

static void
append_cells (GString *texts, GtkWidget *widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    g_string_append_printf (texts, "|%s", gtk_inscription_get_text (GTK_INSCRIPTION (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    append_cells (texts, child);
}

static gboolean
has_cells (GwWindow *window, const char *cells)
{
  g_autoptr (GString) texts = g_string_new (NULL);
  rig_settle (window);
  append_cells (texts, gw_find_widget (GTK_WIDGET (window), GW_TYPE_LEVEL_TABLE));
  return strstr (texts->str, cells) != NULL;
}

static void
test_columns_and_filters (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  GSettings *preferences = gw_window_get_preferences (window);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/budget/moves", gw_json_new_number (30));
  g_settings_set_string (preferences, "library-layout", "table");
  rig_activate (window, "win.show-library");
  g_assert_true (has_cells (window, "|7×7|30 moves"));
  GtkColumnView *view = gw_find_widget (GTK_WIDGET (window), GTK_TYPE_COLUMN_VIEW);
  g_autoptr (GtkColumnViewColumn) size = g_list_model_get_item (gtk_column_view_get_columns (view), 3);
  gtk_column_view_sort_by_column (view, size, GTK_SORT_DESCENDING);
  g_autoptr (GtkWidget) chooser
      = g_object_ref_sink (gw_column_chooser_new (gw_columns_of (fixture_workspace (fixture)), preferences));
  tick (chooser, "Colors");
  g_assert_true (has_cells (window, "|7×7|5|30 moves"));
  tick (chooser, "Size");
  g_assert_true (has_cells (window, "||5|30 moves"));
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/level_properties",
                 gw_json_literal ("[{\"type\": \"number\", \"name\": \"ratio\"}]"));
  g_assert_true (has_cells (window, "||5|30 moves") && has_cells (window, "|0.1|"));

  GtkWidget *bar = gw_find_widget (GTK_WIDGET (window), GW_TYPE_SIEVE_BAR);
  g_assert_true (gtk_widget_activate_action (gw_find_widget (gtk_widget_get_prev_sibling (bar), GTK_TYPE_MENU_BUTTON),
                                             "sieve.add", "(iss)", GW_SIEVE_RANGE, "budget", ""));
  g_assert_true (has_cells (window, "|two|"));
  gtk_editable_set_text (gw_find_widget (bar, GTK_TYPE_ENTRY), "21");
  g_assert_true (has_cells (window, "|30 moves") && !has_cells (window, "|two|"));
  g_signal_emit_by_name (gw_find_widget (bar, GTK_TYPE_BUTTON), "clicked");
  g_assert_true (has_cells (window, "|two|"));
  g_settings_reset (preferences, "library-layout");
  g_settings_reset (preferences, GW_COLUMNS_PREFERENCE);
  rig_close_window (window, fixture);
}

static GtkWidget *
find_label (GtkWidget *widget, const char *text)
{
  GtkWidget *found
      = GTK_IS_LABEL (widget) && g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_label (child, text);
  return found;
}

static void
test_legend (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  gw_editor_set_overlays (fixture->editor, gw_overlay_bit (&gw_opening_overlay));
  for (int taps = 0; taps < 2; taps++) {
    set_option (fixture, "/rules", taps ? "tap" : "swap");
    guint picked = gw_legend_pick (&gw_opening_overlay, gw_editor_get_analysis (fixture->editor)->plan);
    g_autoptr (GtkWidget) strip = g_object_ref_sink (gw_legend_new_strip (&gw_opening_overlay, picked));
    g_assert_cmpint (find_label (strip, "Legal tap") != NULL, ==, taps);
    g_assert_cmpint (find_label (strip, "Legal move") != NULL, ==, !taps);
  }
  rig_close_window (window, fixture);
}

static void
choose_all (Fixture *fixture)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < gw_workspace_get_n_levels (fixture_workspace (fixture)); i++)
    g_ptr_array_add (files, gw_workspace_get_level (fixture_workspace (fixture), i));
  gw_editor_choose (fixture->editor, files, NULL);
}

static void
test_filters_and_the_selection (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  gw_workspace_duplicate_level (fixture_workspace (fixture), fixture_level (fixture, "two.json"), NULL);
  rig_activate (window, "win.show-library");
  choose_all (fixture);
  GtkEditable *search
      = gw_find_widget (gw_find_widget (GTK_WIDGET (window), GW_TYPE_LIBRARY_VIEW), GTK_TYPE_SEARCH_ENTRY);
  /* Its own signal would come whenever a slow machine gets to it. */
  gtk_search_entry_set_search_delay (GTK_SEARCH_ENTRY (search), G_MAXINT);
  gtk_editable_set_text (search, "two");
  g_signal_emit_by_name (search, "search-changed");
  g_assert_false (gw_editor_is_chosen (fixture->editor, fixture_level (fixture, "one.json")));
  g_assert_nonnull (find_label (GTK_WIDGET (window), "2 levels selected"));
  choose_all (fixture);
  g_assert_nonnull (find_label (GTK_WIDGET (window), "3 levels selected, 1 hidden"));

  /* A level that an edit has taken out of the filter stays until that changes. */
  GwLevelFile *copy = gw_workspace_get_level (fixture_workspace (fixture), 1);
  gw_workspace_rename_level (fixture_workspace (fixture), copy, "Pond");
  gtk_editable_set_text (search, "pond");
  g_signal_emit_by_name (search, "search-changed");
  gw_workspace_rename_level (fixture_workspace (fixture), copy, "Lake");
  choose_all (fixture);
  rig_settle (window);
  g_assert_nonnull (find_label (GTK_WIDGET (window), "3 levels selected, 2 hidden"));
  g_signal_emit_by_name (search, "search-changed");
  g_assert_cmpuint (gw_editor_count_chosen (fixture->editor), ==, 1);
  rig_close_window (window, fixture);
}

static int
count_in (Fixture *fixture, const char *name)
{
  return gw_level_file_get_level (fixture_level (fixture, name))->objectives[0].count;
}

static void
test_shared_counts (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  int other = count_in (fixture, "two.json");
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/objectives/0/count", gw_json_new_number (7));
  choose_all (fixture);
  rig_settle (window);
  GtkEditable *count
      = gw_find_widget (gw_find_widget (GTK_WIDGET (window), GW_TYPE_SHARED_OBJECTIVES_SECTION), GTK_TYPE_ENTRY);
  for (const char *const *text = (const char *const[]){ "many", "+3", NULL }; *text != NULL; text++) {
    gtk_editable_set_text (count, *text);
    gw_editor_finish_typing (fixture->editor);
  }
  g_assert_true (count_in (fixture, "one.json") == 10 && count_in (fixture, "two.json") == other + 3);
  g_assert_cmpstr (gtk_editable_get_text (count), ==, "");
  gtk_editable_set_text (count, "12");
  gw_editor_finish_typing (fixture->editor);
  g_assert_cmpstr (gtk_editable_get_text (count), ==, "12");
  rig_activate (window, "win.undo");
  g_assert_true (count_in (fixture, "one.json") == 10 && count_in (fixture, "two.json") == other + 3);
  g_assert_cmpstr (gtk_editable_get_text (count), ==, "");
  rig_close_window (window, fixture);
}

static void
test_variants_are_not_counted (Fixture *fixture, gconstpointer data)
{
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  GwLevelFile *one = fixture_level (fixture, "one.json");
  gw_workspace_add_chapter (fixture_workspace (fixture), gw_level_file_get_entry (one)->shelf, "Meadow");
  gw_workspace_new_variant (fixture_workspace (fixture), one);
  rig_activate (window, "win.show-library");
  rig_settle (window);
  g_assert_nonnull (
      find_label (gw_find_widget (gw_find_widget (GTK_WIDGET (window), GW_TYPE_LIBRARY_VIEW), GW_TYPE_CHAPTER_HEADING),
                  "2 levels"));
  GtkWidget *bar = gw_find_widget (GTK_WIDGET (window), GW_TYPE_CHECK_BAR);
  while (find_label (bar, "2 levels, all checked") == NULL && find_label (bar, "3 levels, all checked") == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_nonnull (find_label (bar, "2 levels, all checked"));
  rig_close_window (window, fixture);
}

static void
assert_default (Fixture *fixture, GtkDropDown *list, const char *in_file, const char *shown)
{
  const GwJson *value = gw_values_find (fixture->editor, GW_SCOPE_LIBRARY, "/level_properties/0/default");
  g_assert_cmpstr (value != NULL ? value->text : NULL, ==, in_file);
  g_assert_cmpstr (gtk_string_object_get_string (gtk_drop_down_get_selected_item (list)), ==, shown);
}

static void
test_default_of_a_choice (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"format\": 2, \"level_properties\": [{\"type\": \"choice\", \"name\": \"music\","
                 " \"choices\": [\"Harbor\", \"deep woods\"], \"default\": \"gone\"}]}");
  GwWindow *window = rig_open_window (fixture, "one.json", 1280, 720);
  GtkDropDown *list = GTK_DROP_DOWN (gw_window_reveal_field (window, GW_SCOPE_LIBRARY, "/level_properties/0/default"));
  GtkRoot *dialog = gtk_widget_get_root (GTK_WIDGET (list));
  rig_settle (dialog);
  assert_default (fixture, list, "gone", "Unknown");
  gtk_drop_down_set_selected (list, 2);
  assert_default (fixture, list, "deep woods", "deep woods");
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/level_properties/0/choices",
                 gw_json_literal ("[\"deep woods\", \"ice\"]"));
  assert_default (fixture, list, "deep woods", "deep woods");
  gtk_drop_down_set_selected (list, 2);
  assert_default (fixture, list, "ice", "ice");
  gtk_drop_down_set_selected (list, 0);
  assert_default (fixture, list, NULL, "None");
  gtk_window_close (GTK_WINDOW (dialog));
  rig_close_window (window, fixture);
}

static gpointer
release (gpointer object)
{
  g_object_unref (object);
  return NULL;
}

static void
test_icon_outlives_its_loader (void)
{
  /* So large an icon is not among those that GTK itself keeps for a while. */
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  gpointer icon = gtk_icon_theme_lookup_icon (theme, "gw-overlay-heat-symbolic", NULL, 512, 1, GTK_TEXT_DIR_LTR, 0);
  gpointer other = gtk_icon_theme_lookup_icon (theme, "gw-overlay-heat-symbolic", NULL, 513, 1, GTK_TEXT_DIR_LTR, 0);
  g_object_add_weak_pointer (icon, &icon);
  g_thread_join (g_thread_new ("loader", release, icon));
  g_assert_nonnull (icon);
  g_object_remove_weak_pointer (icon, &icon);
  g_assert_finalize_object (other);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GApplication) application = rig_start_application ();
  fixture_add_test ("/window/first-click-only-selects", test_first_click);
  fixture_add_test ("/window/play-has-its-own-overlays", test_play_overlays);
  fixture_add_test ("/window/undo-takes-its-toast", test_undo_toasts);
  fixture_add_test ("/window/toasts-in-a-rush", test_toasts_in_a_rush);
  fixture_add_test ("/window/library-titles-specials-and-chooses-new-rules", test_library_words);
  fixture_add_test ("/window/commands-are-found-where-they-apply", test_commands);
  fixture_add_test ("/window/weights-can-be-typed", test_typed_weights);
  fixture_add_test ("/window/columns-and-filters", test_columns_and_filters);
  fixture_add_test ("/window/filters-narrow-the-selection", test_filters_and_the_selection);
  fixture_add_test ("/window/counts-of-many-levels", test_shared_counts);
  fixture_add_test ("/window/variants-are-not-counted", test_variants_are_not_counted);
  fixture_add_test ("/window/default-of-a-choice-is-picked", test_default_of_a_choice);
  fixture_add_test ("/window/legend-has-the-levels-moves", test_legend);
  g_test_add_func ("/window/icon-outlives-its-loader", test_icon_outlives_its_loader);
  return g_test_run ();
}
