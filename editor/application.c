#include "editor/application.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/compat.h"
#include "editor/window.h"

struct _GwApplication {
  AdwApplication parent_instance;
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
    if (g_strcmp0 (workspace != NULL ? gw_workspace_get_folder (workspace) : NULL, folder) == 0)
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
  if (gw_workspace_find_path (workspace, path) != NULL)
    return gw_workspace_find_path (open, path) != NULL ? window : NULL;
  return gw_workspace_is_whole_folder (open) ? window : NULL;
}

static GwWindow *
empty_window (GwApplication *self)
{
  GwWindow *window = find_window (self, NULL);
  return window != NULL ? window : gw_window_new (GTK_APPLICATION (self));
}

void
gw_application_open (GwApplication *self, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = g_file_peek_path (file);
  g_autoptr (GwWorkspace) workspace = path != NULL ? gw_workspace_open (path, &error) : NULL;
  if (workspace == NULL) {
    GtkWindow *active = gtk_application_get_active_window (GTK_APPLICATION (self));
    GwWindow *window = GW_IS_WINDOW (active) ? GW_WINDOW (active) : empty_window (self);
    gtk_window_present (GTK_WINDOW (window));
    gw_window_show_error (window,
                          _("Could Not Open the Library"),
                             error != NULL ? error->message : _("Only folders on this computer can be opened."));
    return;
  }

  GwWindow *window = find_showing (self, workspace, path);
  if (window == NULL) {
    window = empty_window (self);
    gw_editor_set_workspace (gw_window_get_editor (window), workspace);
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
activate (GApplication *application)
{
  gtk_window_present (GTK_WINDOW (empty_window (GW_APPLICATION (application))));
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
    gtk_window_close (link->data);
}

static void
startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", on_about }, { "quit", on_quit } };

  static const struct {
    const char *action;
    const char *keys[3];
  } accelerators[] = {
    { "app.quit", { "<Control>q" } },
    { "window.close", { "<Control>w" } },
    { "win.open", { "<Control>o" } },
    { "win.new-level", { "<Control>n" } },
    { "win.save", { "<Control>s" } },
    { "win.undo", { "<Control>z" } },
    { "win.redo", { "<Control><Shift>z", "<Control>y" } },
    { "win.previous-level", { "Page_Up" } },
    { "win.next-level", { "Page_Down" } },
    { "win.show-levels", { "F9" } },
    { "win.show-inspector", { "<Shift>F9" } },
  };

  G_APPLICATION_CLASS (gw_application_parent_class)->startup (application);
  gtk_window_set_default_icon_name (GW_APPLICATION_ID);
  gw_load_style ("/io/github/gemwright/Gemwright/editor.css");
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions), application);
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action, accelerators[i].keys);
}

static void
shut_down (GApplication *application)
{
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
  g_application_set_option_context_parameter_string (G_APPLICATION (self), _("[FOLDER or LEVEL FILE]"));
}

GwApplication *
gw_application_new (void)
{
  return g_object_new (GW_TYPE_APPLICATION, "application-id", GW_APPLICATION_ID, "flags", G_APPLICATION_HANDLES_OPEN,
                       NULL);
}
