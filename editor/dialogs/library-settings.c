#include "editor/dialogs/library-settings.h"

#include <glib/gi18n.h>

#include "editor/forms/entry-list.h"
#include "editor/forms/form.h"
#include "editor/forms/reveal.h"
#include "editor/widgets/controls.h"

#define GW_TYPE_LIBRARY_SETTINGS (gw_library_settings_get_type ())
G_DECLARE_FINAL_TYPE (GwLibrarySettings, gw_library_settings, GW, LIBRARY_SETTINGS, AdwWindow)

struct _GwLibrarySettings {
  AdwWindow parent_instance;
  GtkStack *pages;
  GtkWidget *unreadable;
  GwEditor *editor;
};

G_DEFINE_FINAL_TYPE (GwLibrarySettings, gw_library_settings, ADW_TYPE_WINDOW)

static GtkWidget *
add_page (GwLibrarySettings *self, const char *title, const char *introduction, GtkWidget *content)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", column, "scroll-to-focus", TRUE, NULL);
  GtkWidget *page
      = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  gtk_widget_add_css_class (column, "settings-page");
  gtk_box_append (GTK_BOX (column), gw_label_new (introduction, "dim-label"));
  gtk_box_append (GTK_BOX (column), content);
  gtk_stack_add_titled (self->pages, page, NULL, title);
  return page;
}

static void
add_form (GwLibrarySettings *self, const char *title, const GwField *fields, const char *introduction)
{
  GtkWidget *form = gw_form_new (GW_SCOPE_LIBRARY, fields, gw_defaults_for_library);
  gtk_widget_add_css_class (form, "card");
  gw_claim_fields (add_page (self, title, introduction, form), fields);
}

static void
add_pages (GwLibrarySettings *self)
{
  add_form (self, _ ("General"), gw_fields (GW_FIELDS_LIBRARY),
            _ ("These settings are in gemwright.json, and are saved with the levels."));
  add_form (self, _ ("Options"), gw_fields (GW_FIELDS_OPTIONS),
            _ ("The rules of every level that does not set its own. A gray value is the default."));
  gw_claim (add_page (self, _ ("Obstacles"), _ ("An obstacle of your own joins the palette at once."),
                      gw_obstacle_list_new ()),
            "/obstacles");
  gw_claim (
      add_page (self, _ ("Items"), _ ("Each kind of item can have an objective of its own."), gw_item_list_new ()),
      "/items");
  gw_claim (add_page (self, _ ("Collectibles"),
                      _ ("An obstacle can yield one on each hit, and an objective can collect them."),
                      gw_collectible_list_new ()),
            "/collectibles");
  gw_claim (
      add_page (self, _ ("Chains"),
                _ ("In merge levels, two things of one tier make one of the next. Plant, tool and jewel are built in."),
                gw_chain_list_new ()),
      "/chains");
  add_form (self, _ ("Difficulty"), gw_fields (GW_FIELDS_DIFFICULTY),
            _ ("A level suits its rating when the bot’s pass rate lies in that rating’s band."));
  add_form (self, _ ("Severities"), gw_fields (GW_FIELDS_SEVERITIES),
            _ ("An error fails “gemwright check”. Rest the pointer on a check to see what it means."));
  add_form (self, _ ("Thresholds"), gw_fields (GW_FIELDS_THRESHOLDS),
            _ ("How much the checks allow before they speak."));
  gw_claim (add_page (self, _ ("Ignores"), _ ("An ignore silences one check for one level, and says why."),
                      gw_ignore_list_new ()),
            "/checks/ignore");
}

static void
on_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GwLibrarySettings *self = GW_LIBRARY_SETTINGS (widget);
  gw_editor_finish_typing (self->editor);
  if (g_str_equal (action, "settings.undo"))
    gw_workspace_undo (gw_editor_get_workspace (self->editor));
  else if (g_str_equal (action, "settings.redo"))
    gw_workspace_redo (gw_editor_get_workspace (self->editor));
  else
    gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), "win.save", NULL);
}

/* A step that is about a level could not be seen from here. */
static gboolean
can_step (GwWorkspace *workspace, gboolean redo)
{
  GwLevelFile *about = NULL;
  return gw_workspace_get_step_time (workspace, redo, &about) > 0 && about == NULL;
}

static void
on_editor_changed (GwLibrarySettings *self)
{
  GwWorkspace *workspace = gw_editor_get_workspace (self->editor);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "settings.undo", can_step (workspace, FALSE));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "settings.redo", can_step (workspace, TRUE));
  gtk_widget_set_visible (self->unreadable, !gw_values_can_edit (self->editor, GW_SCOPE_LIBRARY));
}

static gboolean
gw_library_settings_close_request (GtkWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (window)), "win.remind-of-typed", NULL);
  return GTK_WINDOW_CLASS (gw_library_settings_parent_class)->close_request (window);
}

static void
gw_library_settings_class_init (GwLibrarySettingsClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GTK_WINDOW_CLASS (class)->close_request = gw_library_settings_close_request;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("dialogs/library-settings"));
  gtk_widget_class_bind_template_child (widget_class, GwLibrarySettings, pages);
  gtk_widget_class_bind_template_child (widget_class, GwLibrarySettings, unreadable);
  gtk_widget_class_install_action (widget_class, "settings.undo", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "settings.redo", NULL, on_action);
  gtk_widget_class_install_action (widget_class, "settings.save", NULL, on_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "settings.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "settings.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "settings.save", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_library_settings_init (GwLibrarySettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_pages (self);
}

GtkWidget *
gw_library_settings_present (GwWindow *parent)
{
  GwLibrarySettings *self = g_object_get_data (G_OBJECT (parent), "library-settings");
  if (self == NULL) {
    self = g_object_new (GW_TYPE_LIBRARY_SETTINGS, "transient-for", parent, NULL);
    self->editor = gw_window_get_editor (parent);
    g_object_set_data (G_OBJECT (parent), "library-settings", self);
    g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_editor_changed), self, G_CONNECT_SWAPPED);
    on_editor_changed (self);
  }
  gtk_widget_child_focus (gw_find_widget (GTK_WIDGET (self), GTK_TYPE_STACK_SIDEBAR), GTK_DIR_TAB_FORWARD);
  gtk_window_present (GTK_WINDOW (self));
  return GTK_WIDGET (self);
}
