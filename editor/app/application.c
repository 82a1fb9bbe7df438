#include "editor/app/application.h"

#include <glib/gi18n.h>

#include "editor/app/main-window.h"
#include "editor/app/recent.h"
#include "editor/board/art.h"
#include "editor/dialogs/safeguards.h"
#include "editor/model/files/recovery.h"
#include "editor/model/files/starter.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/preferences.h"
#include "editor/widgets/shortcuts.h"
#include "io/program.h"
#include "io/same-file.h"

struct _GwApplication {
  AdwApplication parent_instance;
  GSettings *preferences;
};

G_DEFINE_FINAL_TYPE (GwApplication, gw_application, ADW_TYPE_APPLICATION)

/* `folder` is NULL for a window with no library. */
static GwWindow *
find_window (GwApplication *self, const char *folder)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (self)); link != NULL; link = link->next) {
    if (!GW_IS_WINDOW (link->data))
      continue;
    GwWorkspace *workspace = gw_editor_get_workspace (gw_window_get_editor (link->data));
    if (workspace == NULL ? folder == NULL
                          : folder != NULL && gw_file_is_same (gw_workspace_get_folder (workspace), folder))
      return link->data;
  }
  return NULL;
}

/* The window that shows what a newly opened workspace holds. Two windows on one file would overwrite each other. */
static GwWindow *
find_showing (GwApplication *self, GwWorkspace *workspace, const char *path)
{
  GwWindow *window = find_window (self, gw_workspace_get_folder (workspace));
  if (window == NULL)
    return NULL;
  GwWorkspace *open = gw_editor_get_workspace (gw_window_get_editor (window));
  if (gw_workspace_find_path (workspace, path) == NULL)
    return gw_workspace_is_whole_folder (open) ? window : NULL;
  /* A level that has only just come may need the obstacles of a library file that came with it. */
  if (gw_workspace_is_whole_folder (open) && gw_workspace_find_path (open, path) == NULL) {
    g_autofree char *library_file = g_build_filename (gw_workspace_get_folder (open), GW_LIBRARY_FILE, NULL);
    /* The two may have reached their folder by different links. */
    const char *listed = gw_level_file_get_entry (gw_workspace_find_path (workspace, path))->path;
    g_autofree char *own_path = g_build_filename (gw_workspace_get_folder (open),
                                                  listed + strlen (gw_workspace_get_folder (workspace)), NULL);
    gw_workspace_notice (open, library_file);
    gw_workspace_notice (open, own_path);
  }
  return gw_workspace_find_path (open, path) != NULL ? window : NULL;
}

static GwWindow *
empty_window (GwApplication *self)
{
  GwWindow *window = find_window (self, NULL);
  return window != NULL ? window : gw_main_window_new (GTK_APPLICATION (self));
}

static GwWindow *
active_window (GwApplication *self)
{
  GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (self));
  return GW_IS_WINDOW (active) ? GW_WINDOW (active) : empty_window (self);
}

static void
refuse_to_open (GwApplication *self, const char *reason)
{
  GwWindow *window = active_window (self);
  gtk_window_present (GTK_WINDOW (window));
  gw_window_show_error (window, _ ("Could Not Open the Library"), reason);
}

void
gw_application_open (GwApplication *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = g_file_peek_path (file);
  g_autoptr (GwWorkspace) workspace = path != NULL ? gw_workspace_open (path, &error) : NULL;
  if (workspace == NULL) {
    refuse_to_open (self, error != NULL ? error->message : _ ("Only folders on this computer can be opened."));
    return;
  }

  GwWindow *window = find_showing (self, workspace, path);
  if (window == NULL) {
    window = empty_window (self);
    gw_editor_set_workspace (gw_window_get_editor (window), workspace);
    gw_recent_follow (window);
    gw_safeguards_start (window);
  }
  GwEditor *editor = gw_window_get_editor (window);
  GwLevelFile *level = gw_workspace_find_path (gw_editor_get_workspace (editor), path);
  if (level != NULL)
    gw_editor_show (editor, level);
  gtk_window_present (GTK_WINDOW (window));
}

static void
open_files (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    gw_application_open (GW_APPLICATION (application), files[i]);
}

static void
open_path (GwApplication *self, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  gw_application_open (self, file);
}

/* The libraries that a crash left with unsaved work open by themselves. */
static void
activate (GApplication *application)
{
  gboolean first = gtk_application_get_windows (GTK_APPLICATION (application)) == NULL, opened = FALSE;
  g_auto (GStrv) roots = first ? gw_recovery_list () : NULL;
  for (int i = 0; roots != NULL && roots[i] != NULL; i++)
    if (g_file_test (roots[i], G_FILE_TEST_EXISTS)) {
      open_path (GW_APPLICATION (application), roots[i]);
      opened = TRUE;
    }
  if (!opened)
    gtk_window_present (GTK_WINDOW (empty_window (GW_APPLICATION (application))));
}

static void
on_open_uri (GSimpleAction *action, GVariant *uri, gpointer application)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  gw_application_open (application, file);
}

static void
on_open_starter (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *program_folder = gw_program_folder ();
  g_autofree char *copy = gw_starter_copy (program_folder, &error);
  if (copy != NULL)
    open_path (application, copy);
  else
    refuse_to_open (application, error->message);
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gw_show_shortcuts (GTK_WINDOW (active_window (application)), gw_shortcuts);
}

static void
apply_style (GSettings *preferences)
{
  g_autofree char *style = g_settings_get_string (preferences, "style");
  AdwColorScheme chosen = g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK : ADW_COLOR_SCHEME_FORCE_LIGHT;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_str_equal (style, "system") ? ADW_COLOR_SCHEME_DEFAULT : chosen);
}

static void
follow_style (GwApplication *self)
{
  self->preferences = gw_preferences_new ();
  g_autoptr (GAction) action = g_settings_create_action (self->preferences, "style");
  g_action_map_add_action (G_ACTION_MAP (self), action);
  g_signal_connect (self->preferences, "changed::style", G_CALLBACK (apply_style), NULL);
  apply_style (self->preferences);
}

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gw_show_about (gtk_application_get_active_window (application));
}

/* Each window asks about its own unsaved work. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (application));
  for (GList *link = windows; link != NULL; link = link->next)
    gw_close_window (link->data);
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", on_about }, { "open-starter", on_open_starter }, { "open-uri", on_open_uri, "s" },
    { "quit", on_quit },   { "shortcuts", on_shortcuts },
  };

  static const struct {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "app.quit", { "<Control>q" } },
    { "app.shortcuts", { "<Control>question" } },
    { "window.close", { "<Control>w" } },
    { "win.open", { "<Control>o" } },
    { "win.new-level", { "<Control>n" } },
    { "win.save", { "<Control>s" } },
    { "win.undo", { "<Control>z" } },
    { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    { "win.edit-level", { "<Control>e" } },
    { "win.show-library", { "<Control>l" } },
    { "win.find-level", { "<Control>p", "<Control>f" } },
    { "win.rename-level", { "F2" } },
    { "win.duplicate-level", { "<Control>d" } },
    { "win.move-earlier", { "<Alt>Up" } },
    { "win.move-later", { "<Alt>Down" } },
    { "win.previous-level", { "Page_Up" } },
    { "win.next-level", { "Page_Down" } },
    { "win.show-levels", { "F9" } },
    { "win.show-inspector", { "<Shift>F9" } },
    { "win.play", { "F5" } },
    { "win.send", { "<Control>r" } },
    { "win.commands", { "<Control>k", "<Control><Shift>p" } },
    { "win.compare", { "<Control><Shift>c" } },
    { "win.tune", { "<Control>t" } },
    { "win.library-settings", { "<Control>comma" } },
  };

  G_APPLICATION_CLASS (gw_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (GW_APPLICATION_ID);
  gw_guard_icon_cache ();
  gw_load_style ("/io/github/gemwright/Gemwright/editor.css");
  gw_load_style ("/io/github/gemwright/Gemwright/play/play.css");
  follow_style (GW_APPLICATION (application));
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action, accelerators[i].keys);
}

static void
shut_down (GApplication *application)
{
  g_clear_object (&GW_APPLICATION (application)->preferences);
  gw_art_clear_cache ();
  G_APPLICATION_CLASS (gw_application_parent_class)->shutdown (application);
}

static void
gw_application_class_init (GwApplicationClass *class)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (class);
  application_class->startup = startup;
  application_class->activate = activate;
  application_class->open = open_files;
  application_class->shutdown = shut_down;
}

static void
gw_application_init (GwApplication *self)
{
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _ ("[FOLDER or LEVEL FILE]"));
}

GwApplication *
gw_application_new (void)
{
  return g_object_new (GW_TYPE_APPLICATION, "application-id", GW_APPLICATION_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                       NULL);
}
