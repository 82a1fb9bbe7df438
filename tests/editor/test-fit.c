/* Every view and dialog fits its screen with no text cut off, in each language and with a wide font. With a folder in
 * the variable SCREENSHOTS, it leaves a picture of each there. */
#include <libintl.h>
#include <locale.h>

#include "editor/app/actions/actions.h"
#include "editor/canvas/board-view.h"
#include "editor/dialogs/studies.h"
#include "editor/figures/compare-button.h"
#include "editor/figures/figures-section.h"
#include "editor/figures/why-button.h"
#include "editor/inspector/inspector.h"
#include "editor/library/check-bar.h"
#include "editor/library/curve.h"
#include "editor/library/level-list.h"
#include "editor/model/forms/defaults.h"
#include "editor/model/forms/values.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/state/bulk.h"
#include "editor/play/play-page.h"
#include "editor/widgets/controls.h"
#include "window-rig.h"

/* Only a name of the designer's may be shortened, and only this one is long enough. */
#define LONG_NAME "Llanfairpwllgwyngyll and the long way round to the very end of the world"

typedef struct {
  const char *language, *font;
  int width, height;
} Screen;

static const Screen screens[] = {
  { "de", "DejaVu Sans 13", 1024, 600 },
#ifndef __SANITIZE_ADDRESS__
  { "en", "Cantarell 11", 1024, 600 },      { "en", "DejaVu Sans 13", 1024, 600 },
  { "zh_CN", "DejaVu Sans 13", 1024, 600 }, { "de", "Cantarell 11", 1280, 720 },
  { "en", "Cantarell 11", 2560, 1440 },
#endif
};

typedef struct {
  const Screen *screen;
  const char *view;
  int n_labels;
} Walk;

static void
complain (const Walk *walk, const char *fault, const char *what)
{
  g_test_message ("%s: %s: %s", walk->view, fault, what);
  g_test_fail ();
}

static void
check_text (Walk *walk, GtkWidget *widget, const char *text, gboolean is_cut)
{
  gboolean has_tooltip = FALSE;
  for (GtkWidget *around = widget; around != NULL; around = gtk_widget_get_parent (around))
    has_tooltip |= gtk_widget_get_has_tooltip (around);
  walk->n_labels++;
  if (is_cut && (strstr (text, LONG_NAME) == NULL || !has_tooltip))
    complain (walk, "cut off", text);
}

/* `frame` is the nearest widget around that cuts off what lies outside it. */
static void
check_widget (Walk *walk, GtkWidget *widget, GtkWidget *frame)
{
  graphene_rect_t bounds;
  /* The theme lets a scrollbar's slider reach past it. */
  if (!gtk_widget_get_mapped (widget) || GTK_IS_SCROLLBAR (widget)
      || !gtk_widget_compute_bounds (widget, frame, &bounds))
    return;
  GtkPolicyType across = GTK_POLICY_NEVER, down = GTK_POLICY_NEVER;
  if (GTK_IS_SCROLLED_WINDOW (frame))
    gtk_scrolled_window_get_policy (GTK_SCROLLED_WINDOW (frame), &across, &down);
  if (widget != frame
      && ((across == GTK_POLICY_NEVER && bounds.origin.x + bounds.size.width > gtk_widget_get_width (frame) + 1)
          || (down == GTK_POLICY_NEVER && bounds.origin.y + bounds.size.height > gtk_widget_get_height (frame) + 1))) {
    complain (walk, "out of sight", G_OBJECT_TYPE_NAME (widget));
    return;
  }

  if (GTK_IS_LABEL (widget))
    check_text (walk, widget, gtk_label_get_text (GTK_LABEL (widget)),
                pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (widget))));
  if (GTK_IS_INSCRIPTION (widget)) {
    const char *text = gtk_inscription_get_text (GTK_INSCRIPTION (widget));
    check_text (walk, widget, text, gw_text_width (widget, text) > gtk_widget_get_width (widget));
  }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    check_widget (walk, child, GTK_IS_SCROLLED_WINDOW (widget) ? widget : frame);
}

static void
take_screenshot (const Screen *screen, gpointer window, const char *view)
{
  if (g_getenv ("SCREENSHOTS") == NULL)
    return;
  g_autofree char *path = g_strdup_printf ("%s/%dx%d-%s-%.6s-%s.png", g_getenv ("SCREENSHOTS"), screen->width,
                                           screen->height, screen->language, screen->font, view);
  g_autoptr (GdkTexture) texture = rig_render (window, 1);
  g_assert_true (gdk_texture_save_to_png (texture, path));
}

static void
check_window (const Screen *screen, gpointer window, const char *view)
{
  Walk walk = { screen, view };
  rig_settle (window);
  int width = gtk_widget_get_width (window), height = gtk_widget_get_height (window);
  g_autofree char *size = g_strdup_printf ("%d×%d", width, height);
  if (width > screen->width || height > screen->height)
    complain (&walk, "larger than the screen", size);
  check_widget (&walk, window, window);
  g_assert_cmpint (walk.n_labels, >, 0);
  take_screenshot (screen, window, view);
}

static GtkWidget *
part (GwWindow *window, GType type)
{
  return gw_find_widget (GTK_WIDGET (window), type);
}

static void
open_folds (GtkWidget *widget)
{
  if (GTK_IS_EXPANDER (widget))
    gtk_expander_set_expanded (GTK_EXPANDER (widget), TRUE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    open_folds (child);
}

/* Between them they have every kind of figures, of problems and of controls around the board. */
static const struct {
  const char *name, *keys;
} levels[] = {
  { "one", "\"name\": \"" LONG_NAME "\", \"expected\": \"tutorial\", \"budget\": {\"moves\": 14},"
           " \"objectives\": [{\"type\": \"collect\", \"target\": \"yellow\", \"count\": 36},"
           " {\"type\": \"score\", \"count\": 9000}], \"stars\": {\"by\": \"score\", \"at\": [9000, 120000, 150000]},"
           " \"spawners\": [{\"cell\": \"A1\", \"queue\": \"r y\"}]" },
  { "two",
    "\"budget\": {\"seconds\": 120}, \"objectives\": [{\"type\": \"collect\", \"target\": \"red\", \"count\": 3}]" },
  { "faulty",
    "\"expected\": \"normal\", \"budget\": {\"moves\": 20}, \"objectives\": [{\"type\": \"transport\", \"count\": 2},"
    " {\"type\": \"clear\", \"target\": \"jelly\"}]" },
};

static void
write_library (Fixture *fixture)
{
  fixture_write (fixture, "gemwright.json",
                 "{\"format\": 1, \"name\": \"" LONG_NAME "\", \"simulation\": {\"games\": 100},"
                 " \"chapters\": [{\"name\": \"" LONG_NAME "\", \"levels\": [\"one\", \"two\", \"faulty\"]}]}");
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
    g_autofree char *name = g_strconcat (levels[i].name, ".json", NULL);
    g_autofree char *text = g_strdup_printf (
        "{\"format\": 1, \"id\": \"%s\", \"seed\": 1, %s, \"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, "
        "\"blue\": 1,"
        " \"purple\": 1}, \"board\": {\"terrain\": [\". . . . . . .\", \". . . . . . .\", \". . . . . . .\","
        " \". . . . . . .\", \". . . . . . .\", \". . . . . . .\", \". . . . . . .\"]}}",
        levels[i].name, levels[i].keys);
    fixture_write (fixture, name, text);
  }
}

static void
show_level (Fixture *fixture, const char *name)
{
  g_autofree char *file = g_strconcat (name, ".json", NULL);
  gw_editor_show (fixture->editor, fixture_level (fixture, file));
}

static void
wait_for_figures (Fixture *fixture)
{
  while (gw_live_get_state (gw_editor_get_live (fixture->editor)) == GW_LIVE_MEASURING)
    g_main_context_iteration (NULL, TRUE);
}

/* The figures keep their size from level to level, so that neither the fields below them nor the board jump. */
static void
check_levels (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  GtkWidget *figures = part (window, GW_TYPE_FIGURES_SECTION);
  open_folds (part (window, GW_TYPE_INSPECTOR));
  rig_settle (window);
  int width = gtk_widget_get_width (figures), height = gtk_widget_get_height (figures);
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++) {
    g_autofree char *view = g_strconcat ("edit-", levels[i].name, NULL);
    show_level (fixture, levels[i].name);
    wait_for_figures (fixture);
    check_window (screen, window, view);
    g_autofree char *sizes = g_strdup_printf ("%d×%d, then %d×%d", width, height, gtk_widget_get_width (figures),
                                              gtk_widget_get_height (figures));
    if (gtk_widget_get_width (figures) != width || gtk_widget_get_height (figures) != height)
      complain (&(Walk){ screen, view }, "the figures jump", sizes);
  }
  show_level (fixture, "one");
}

static void
check_edit (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  gw_editor_set_brush (fixture->editor, fixture_brush (fixture, GW_LAYER_PIECES, "I3"));
  wait_for_figures (fixture);
  check_window (screen, window, "edit");
  g_assert_true (gtk_widget_get_mapped (part (window, GW_TYPE_INSPECTOR)));
  g_assert_cmpint (gtk_widget_get_mapped (part (window, GW_TYPE_LEVEL_LIST)), ==, screen->width > 1024);
  if (screen->width > 1024) {
    GwBoardLayout board = gw_board_view_get_layout (GW_BOARD_VIEW (part (window, GW_TYPE_BOARD_VIEW)));
    g_assert_cmpint (7 * board.cell_size, >, screen->height - 480);
  } else {
    rig_activate (window, "win.show-levels");
    g_assert_true (gtk_widget_get_mapped (part (window, GW_TYPE_LEVEL_LIST)));
    check_window (screen, window, "edit-with-list");
    rig_activate (window, "win.show-inspector");
  }
  check_levels (screen, window, fixture);
}

/* A cell with an obstacle in every layer, a conveyor and a spawn rule. */
static void
check_mechanics (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  GwEditor *editor = fixture->editor;
  gw_values_set (editor, GW_SCOPE_LIBRARY, "/obstacles", gw_json_literal (fixture_mechanics));
  gw_values_set (editor, GW_SCOPE_LEVEL, "/spawn_rules",
                 gw_json_literal ("[{\"what\": \"Cm1\", \"most\": 1}, {\"mark\": \"Tm20\", \"cells\": [\"B1\"]}]"));
  fixture_stroke (fixture, &gw_brush_tool, (GwBrush){ .kind = GW_BRUSH_CONVEYOR }, "A2 G2");
  fixture_paint (fixture, GW_LAYER_EDGES, "Gt2", "D4 D5");
  fixture_paint (fixture, GW_LAYER_BURIED, "Tr1", "B5 D5");
  fixture_paint (fixture, GW_LAYER_OVER, "Cu1:rg:999", "E6 D5");
  fixture_paint (fixture, GW_LAYER_PIECES, "Cb99", "D5");
  rig_settle (window);
  open_folds (part (window, GW_TYPE_INSPECTOR));
  check_window (screen, window, "edit-parameters");
  g_assert_nonnull (gw_window_reveal_field (window, GW_SCOPE_LEVEL, "/spawn_rules/1/every"));
  check_window (screen, window, "edit-spawn-rule");
  g_assert_nonnull (gw_window_reveal_field (window, GW_SCOPE_LEVEL, "/conveyors/0/falls"));
  check_window (screen, window, "edit-conveyor");
  while (gw_level_file_can_undo (gw_editor_get_file (editor)))
    gw_editor_undo (editor);
  gw_workspace_undo (fixture_workspace (fixture));
}

static void
check_play (const Screen *screen, GwWindow *window)
{
  rig_activate (window, "win.play");
  check_window (screen, window, "play");
  GtkWidget *page = part (window, GW_TYPE_PLAY_PAGE);
  GwPlay *play = gw_play_page_get_play (GW_PLAY_PAGE (page));
  g_assert_true (gtk_widget_activate_action (page, "play.bot", NULL));
  while (!gw_play_is_over (play))
    gw_play_advance (play, 1);
  check_window (screen, window, "play-over");
}

static void
check_library (const Screen *screen, GwWindow *window)
{
  GSettings *preferences = gw_window_get_preferences (window);
  rig_activate (window, "win.show-library");
  check_window (screen, window, "library");
  /* The check that the view starts may be over by now. */
  gtk_stack_set_visible_child_name (gw_find_widget (part (window, GW_TYPE_CHECK_BAR), GTK_TYPE_STACK), "running");
  check_window (screen, window, "library-checking");
  g_assert_cmpint (gtk_widget_get_height (part (window, GW_TYPE_CURVE)), >, screen->height / 4);
  g_settings_set_string (preferences, "library-layout", "table");
  check_window (screen, window, "library-table");
  g_settings_reset (preferences, "library-layout");
  rig_activate (window, "win.edit-level");
}

static void
check_pages (const Screen *screen, GtkWidget *dialog, GtkStack *stack)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (stack)); page != NULL;
       page = gtk_widget_get_next_sibling (page)) {
    gtk_stack_set_visible_child (stack, page);
    check_window (screen, dialog, "settings-page");
  }
}

static void
check_dialogs (const Screen *screen, GwWindow *window)
{
  static const struct {
    const char *action;
    GType (*answer) (void); /* a widget that it gains once it has thought */
  } dialogs[] = {
    { "win.new-level" },        { "win.rename-level" }, { "win.tune" },      { "win.solve", gtk_grid_get_type },
    { "win.library-settings" }, { "win.import" },       { "app.shortcuts" }, { "app.about" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (dialogs); i++) {
    rig_activate (window, dialogs[i].action);
    GtkWidget *dialog = rig_dialog_of (window);
    while (dialogs[i].answer != NULL && gw_find_widget (dialog, dialogs[i].answer ()) == NULL)
      g_main_context_iteration (NULL, TRUE);
    check_window (screen, dialog, strchr (dialogs[i].action, '.') + 1);
    GtkStackSidebar *sidebar = gw_find_widget (dialog, GTK_TYPE_STACK_SIDEBAR);
    if (sidebar != NULL)
      check_pages (screen, dialog, gtk_stack_sidebar_get_stack (sidebar));
    gtk_window_close (GTK_WINDOW (dialog));
  }
}

static void
check_advice (const Screen *screen, GwWindow *window)
{
  GtkMenuButton *why = gw_find_widget (part (window, GW_TYPE_WHY_BUTTON), GTK_TYPE_MENU_BUTTON);
  GtkWidget *popover = GTK_WIDGET (gtk_menu_button_get_popover (why));
  gtk_popover_set_autohide (GTK_POPOVER (popover), FALSE);
  gtk_menu_button_popup (why);
  while (gw_find_widget (popover, GTK_TYPE_PROGRESS_BAR) == NULL)
    g_main_context_iteration (NULL, TRUE);
  GtkWidget *costs = gtk_popover_get_child (GTK_POPOVER (popover));
  rig_settle (window);
  check_widget (&(Walk){ screen, "why" }, costs, costs);
  take_screenshot (screen, costs, "why");
  gtk_menu_button_popdown (why);

  rig_activate (window, "win.tune");
  GtkWidget *dialog = rig_dialog_of (window),
            *aims = gw_find_widget (rig_content_of_dialog (window), GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected (GTK_DROP_DOWN (aims), GW_HARD);
  GtkWidget *keep_budget = gtk_widget_get_next_sibling (gtk_widget_get_parent (aims));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (keep_budget), TRUE);
  GtkWidget *choices = gtk_widget_get_next_sibling (gtk_widget_get_next_sibling (keep_budget)), *edits;
  while ((edits = gw_find_widget (choices, GTK_TYPE_BUTTON)) == NULL)
    g_main_context_iteration (NULL, TRUE);
  check_window (screen, dialog, "mend");

  GwEditor *editor = gw_window_get_editor (window);
  guint revision = gw_level_file_get_revision (gw_editor_get_file (editor));
  g_signal_emit_by_name (edits, "clicked");
  g_assert_cmpuint (gw_level_file_get_revision (gw_editor_get_file (editor)), !=, revision);
  gw_editor_undo (editor);
}

/* The first draft that is found is taken. */
static void
check_drafts (const Screen *screen, GwWindow *window, const char *action)
{
  rig_activate (window, action);
  GtkWidget *dialog = rig_dialog_of (window);
  GtkFlowBox *sheet = GTK_FLOW_BOX (gtk_widget_get_template_child (dialog, G_OBJECT_TYPE (dialog), "sheet"));
  while (gtk_flow_box_get_child_at_index (sheet, g_getenv ("SCREENSHOTS") ? 7 : 0) == NULL)
    g_main_context_iteration (NULL, TRUE);
  gtk_toggle_button_set_active (gw_find_widget (GTK_WIDGET (sheet), GTK_TYPE_TOGGLE_BUTTON), TRUE);
  check_window (screen, dialog, action + strlen ("win."));

  GwEditor *editor = gw_window_get_editor (window);
  g_autofree char *before = g_strdup (gw_level_file_get_text (gw_editor_get_file (editor)));
  g_signal_emit_by_name (gtk_widget_get_template_child (dialog, G_OBJECT_TYPE (dialog), "add"), "clicked");
  g_assert_cmpstr (gw_level_file_get_text (gw_editor_get_file (editor)), !=, before);
  g_assert_true (gw_editor_get_analysis (editor)->sound);
  gw_editor_undo (editor);
}

static void
check_popover (const Screen *screen, GwWindow *window, GtkWidget *popover, const char *view)
{
  GtkWidget *content = gtk_popover_get_child (GTK_POPOVER (popover));
  Walk walk = { screen, view };
  while (gtk_widget_get_mapped (content) && gtk_widget_get_width (content) == 0)
    rig_settle (window);
  check_widget (&walk, content, content);
  g_assert_cmpint (walk.n_labels, >, 0);
  take_screenshot (screen, content, view);
  gtk_popover_popdown (GTK_POPOVER (popover));
}

static void
check_comparison (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  GtkWidget *figures = part (window, GW_TYPE_FIGURES_SECTION);
  rig_settle (window);
  int width = gtk_widget_get_width (figures), height = gtk_widget_get_height (figures);
  fixture_paint (fixture, GW_LAYER_PIECES, "I3", "B5 F5");
  wait_for_figures (fixture);
  check_window (screen, window, "edit-changed");
  g_assert_cmpint (gtk_widget_get_width (figures), ==, width);
  g_assert_cmpint (gtk_widget_get_height (figures), ==, height);

  GtkMenuButton *button = gw_find_widget (part (window, GW_TYPE_COMPARE_BUTTON), GTK_TYPE_MENU_BUTTON);
  gtk_popover_set_autohide (gtk_menu_button_get_popover (button), FALSE);
  gtk_menu_button_popup (button);
  fixture_assert_cells (gw_editor_get_spotlight (fixture->editor), "B5 C5 D5 E5 F5");
  check_popover (screen, window, GTK_WIDGET (gtk_menu_button_get_popover (button)), "compare");
  gw_editor_undo (fixture->editor);
}

/* Once it has a widget of that type. */
static void
check_answer (const Screen *screen, GwWindow *window, GType answer, const char *view)
{
  GtkWidget *dialog = rig_dialog_of (window);
  while (gw_find_widget (rig_content_of_dialog (window), answer) == NULL)
    g_main_context_iteration (NULL, TRUE);
  check_window (screen, dialog, view);
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
check_studies (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  g_autofree char *results = fixture_path (fixture, "results.csv");
  fixture_write (fixture, "results.csv", "level,result,player\none,won,1\none,Pech,2\ntwo,lost,1\nthree,quit,1\n");
  gw_results_window_present (window, (const char *const[]){ results, NULL });
  open_folds (rig_dialog_of (window));
  check_answer (screen, window, GTK_TYPE_COLUMN_VIEW, "results");
  g_autoptr (GFile) report = g_file_new_build_filename (fixture->folder, "report.html", NULL);
  gw_report_dialog_present (window, report);
  check_answer (screen, window, GTK_TYPE_PROGRESS_BAR, "report");
  rig_activate (window, "win.commands");
  GtkWidget *palette = gtk_widget_get_last_child (adw_application_window_get_content (ADW_APPLICATION_WINDOW (window)));
  check_popover (screen, window, palette, "commands");
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/budget/moves", gw_json_literal ("3"));
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/objectives",
                 gw_json_literal ("[{\"type\": \"collect\", \"target\": \"red\", \"count\": 8}]"));
  rig_activate (window, "win.luck");
  check_answer (screen, window, GTK_TYPE_GRID, "luck");
  gw_editor_undo (fixture->editor);
  gw_editor_undo (fixture->editor);
}

static void
check_many (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_ptr_array_add (files, fixture_level (fixture, "one.json"));
  g_ptr_array_add (files, fixture_level (fixture, "two.json"));
  gw_editor_choose (fixture->editor, files, NULL);
  open_folds (part (window, GW_TYPE_INSPECTOR));
  check_window (screen, window, "edit-shared");
  rig_activate (window, "win.replace-in-levels");
  check_window (screen, rig_dialog_of (window), "replace");
  gtk_window_close (rig_dialog_of (window));
  GwBulk bulk = { 120, 5000 };
  g_signal_emit_by_name (fixture->editor, "bulk", &bulk);
  check_window (screen, rig_dialog_of (window), "progress");
  gtk_window_close (rig_dialog_of (window));
  while (!bulk.stopped)
    g_main_context_iteration (NULL, TRUE);
  rig_activate (window, "win.tune-levels");
  GtkWidget *dialog = rig_dialog_of (window);
  while (gw_find_widget (dialog, GTK_TYPE_LIST_BOX_ROW) == NULL)
    g_main_context_iteration (NULL, TRUE);
  check_window (screen, dialog, "fit");
  gtk_window_close (GTK_WINDOW (dialog));
  show_level (fixture, "one");
}

static void
check_studio (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  GSettings *preferences = gw_window_get_preferences (window);
  for (const char *const *list = gw_property_lists; *list != NULL; list++) {
    g_autofree char *pointer = gw_pointer_join ("", *list);
    gw_values_set (
        fixture->editor, GW_SCOPE_LIBRARY, pointer,
        gw_json_literal ("[{\"type\": \"choice\", \"name\": \"tune\", \"choices\": [\"a\", \"" LONG_NAME "\"]}]"));
  }
  rig_activate (window, "win.new-variant");
  check_window (screen, window, "edit-with-properties");
  rig_activate (window, "win.compare-variants");
  check_window (screen, rig_dialog_of (window), "variants");
  gtk_window_close (rig_dialog_of (window));

  rig_activate (window, "win.show-library");
  g_settings_set_string (preferences, "library-layout", "mechanics");
  check_window (screen, window, "library-mechanics");
  g_settings_reset (preferences, "library-layout");
  rig_activate (window, "win.edit-level");
  for (int step = 0; step < 3; step++)
    gw_workspace_undo (fixture_workspace (fixture));
}

static void
check_specials (const Screen *screen, GwWindow *window)
{
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-specials", "s", ""));
  GtkWidget *dialog = rig_dialog_of (window);
  check_pages (screen, dialog, gtk_stack_switcher_get_stack (gw_find_widget (dialog, GTK_TYPE_STACK_SWITCHER)));
  gtk_window_close (GTK_WINDOW (dialog));
}

/* The gallery, and every page of an obstacle that has stages and long rules. */
static void
check_obstacles (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  rig_activate (window, "win.new-obstacle");
  check_window (screen, rig_dialog_of (window), "gallery");
  gtk_window_close (rig_dialog_of (window));

  gw_gallery_copy_free (gw_obstacles_add_from_gallery (fixture->editor, gw_gallery_find ("treasure"), NULL, NULL));
  check_window (screen, window, "edit-with-own-obstacle");
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), "win.edit-obstacle", "i", 0));
  GtkWidget *dialog = rig_dialog_of (window);
  GtkStack *stack = gtk_stack_switcher_get_stack (gw_find_widget (dialog, GTK_TYPE_STACK_SWITCHER));
  for (const char *const *page = (const char *const[]){ "properties", "stages", "rules", "look", NULL }; *page != NULL;
       page++) {
    gtk_stack_set_visible_child_name (stack, *page);
    open_folds (dialog);
    check_window (screen, dialog, *page);
  }
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
check_look (const Screen *screen, GwWindow *window, Fixture *fixture)
{
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/look",
                 gw_json_literal ("{\"ice.2\": {\"art\": \"gone.png\"}, \"lava\": {\"hidden\": true}}"));
  GtkWidget *dialog = gw_window_reveal_field (window, GW_SCOPE_LIBRARY, "/look/ice.2/art");
  check_window (screen, dialog, "names-and-art");
  g_assert_true (gtk_widget_activate_action (dialog, "look.show", "i", GW_TARGET_SPECIAL));
  check_window (screen, dialog, "look-of-a-special");
  gtk_window_close (GTK_WINDOW (dialog));
}

static void
test_screen (Fixture *fixture, gconstpointer data)
{
  const Screen *screen = g_object_get_data (G_OBJECT (g_application_get_default ()), g_test_get_path ());
  g_object_set (gtk_settings_get_default (), "gtk-font-name", screen->font, NULL);
  g_setenv ("LANGUAGE", screen->language, TRUE);
  /* This also makes gettext forget the last language. */
  textdomain (GETTEXT_PACKAGE);
  g_assert_cmpint (g_str_equal (gettext ("Play"), "Play"), ==, g_str_equal (screen->language, "en"));
  write_library (fixture);

  GwWindow *window = rig_open_window (fixture, NULL, screen->width, screen->height);
  check_window (screen, window, "welcome");
  fixture_open (fixture, "one.json");
  gw_workspace_settle (fixture_workspace (fixture));
  check_edit (screen, window, fixture);
  check_mechanics (screen, window, fixture);
  check_play (screen, window);
  check_library (screen, window);
  show_level (fixture, "two");
  /* A dialog has one size on every screen, and the wide font is the harder one. */
  if (g_str_has_prefix (screen->font, "DejaVu")) {
    check_dialogs (screen, window);
    if (g_str_equal (screen->language, "de")) {
      show_level (fixture, "one");
      check_advice (screen, window);
      check_comparison (screen, window, fixture);
      check_studies (screen, window, fixture);
      check_studio (screen, window, fixture);
      check_drafts (screen, window, "win.fill-board");
      check_drafts (screen, window, "win.draft-levels");
      show_level (fixture, "two");
      check_many (screen, window, fixture);
      check_look (screen, window, fixture);
    }
    check_specials (screen, window);
    check_obstacles (screen, window, fixture);
  }
  rig_close_window (window, fixture);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GApplication) application = rig_start_application ();
  /* LANGUAGE counts in any locale but C. */
  g_assert_nonnull (setlocale (LC_MESSAGES, "de_DE"));
  bindtextdomain (GETTEXT_PACKAGE, BUILD_DIR "/po");
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  for (const Screen *screen = screens; screen < screens + G_N_ELEMENTS (screens); screen++) {
    g_autofree char *path
        = g_strdup_printf ("/fit/%dx%d/%s/%.6s", screen->width, screen->height, screen->language, screen->font);
    g_object_set_data (G_OBJECT (application), path, (gpointer) screen);
    fixture_add_test (path, test_screen);
  }
  return g_test_run ();
}
