#include "editor/app/recent.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"

#define KEY "recent-libraries"

enum {
  MOST_RECENT = 8
};

static void
remember (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  GwLevelFile *file = gw_editor_get_file (editor);
  g_autofree char *root = g_filename_to_uri (gw_workspace_get_root (workspace), NULL, NULL);
  g_autofree char *shown = file != NULL ? g_filename_to_uri (gw_level_file_get_entry (file)->path, NULL, NULL) : NULL;
  gboolean alone = !gw_workspace_is_whole_folder (workspace) && file != NULL;

  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sss)"));
  g_variant_builder_add (&list, "(sss)", root,
                         alone ? gw_level_file_get_title (file) : gw_workspace_get_title (workspace),
                         shown != NULL ? shown : "");
  g_autoptr (GVariantIter) earlier = NULL;
  g_settings_get (gw_window_get_preferences (window), KEY, "a(sss)", &earlier);
  const char *uri, *title, *level;
  for (int count = 1; count < MOST_RECENT && g_variant_iter_next (earlier, "(&s&s&s)", &uri, &title, &level);)
    if (!g_str_equal (uri, root)) {
      g_variant_builder_add (&list, "(sss)", uri, title, level);
      count++;
    }
  g_settings_set_value (gw_window_get_preferences (window), KEY, g_variant_builder_end (&list));
}

void
gw_recent_follow (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  g_autofree char *root = g_filename_to_uri (gw_workspace_get_root (workspace), NULL, NULL);
  g_autoptr (GVariantIter) recent = NULL;
  g_settings_get (gw_window_get_preferences (window), KEY, "a(sss)", &recent);
  for (const char *uri, *level; g_variant_iter_next (recent, "(&s&s&s)", &uri, NULL, &level);) {
    g_autofree char *path = g_str_equal (uri, root) ? g_filename_from_uri (level, NULL, NULL) : NULL;
    GwLevelFile *file = path != NULL ? gw_workspace_find_path (workspace, path) : NULL;
    if (file != NULL)
      gw_editor_show (editor, file);
  }
  remember (window);
  g_signal_connect (window, "unrealize", G_CALLBACK (remember), NULL);
}

void
gw_recent_foreach (GSettings *preferences, GwRecentFunc func, gpointer data)
{
  g_autoptr (GVariantIter) recent = NULL;
  g_settings_get (preferences, KEY, "a(sss)", &recent);
  for (const char *uri, *title; g_variant_iter_next (recent, "(&s&s&s)", &uri, &title, NULL);) {
    g_autofree char *path = g_filename_from_uri (uri, NULL, NULL);
    if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
      func (uri, title, data);
  }
}

static void
add_item (const char *uri, const char *title, gpointer menu)
{
  g_autofree char *label = gw_field_menu_label (title);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_menu_item_set_action_and_target (item, "app.open-uri", "s", uri);
  g_menu_append_item (menu, item);
}

static void
fill_menu (GMenu *menu, const char *key, GSettings *preferences)
{
  g_menu_remove_all (menu);
  gw_recent_foreach (preferences, add_item, menu);
}

GMenuModel *
gw_recent_menu_new (GSettings *preferences)
{
  GMenu *menu = g_menu_new ();
  g_autoptr (GMenu) recent = g_menu_new (), others = g_menu_new ();
  g_signal_connect_object (preferences, "changed::" KEY, G_CALLBACK (fill_menu), recent, G_CONNECT_SWAPPED);
  fill_menu (recent, KEY, preferences);
  g_menu_append (others, _ ("_Starter Library"), "app.open-starter");
  g_menu_append_section (menu, NULL, G_MENU_MODEL (recent));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}
