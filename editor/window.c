#include "editor/window.h"

#include <glib/gi18n.h>

#include "editor/application.h"
#include "editor/board/board-view.h"
#include "editor/compat.h"
#include "editor/field-actions.h"
#include "editor/library/library-actions.h"
#include "editor/panels/fields.h"
#include "editor/panels/panel.h"
#include "editor/preferences.h"
#include "editor/recent.h"

struct _GwWindow {
  AdwApplicationWindow parent_instance;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  AdwToast *toast;
  AdwSplitButton *open_button, *send_button;
  GtkStack *pages, *heading;
  AdwViewStack *views;
  GtkWidget *switcher, *levels_toggle, *inspector_toggle, *levels_side, *inspector_side, *library_buttons,
      *level_buttons;
  GwEditor *editor;
  GSettings *preferences;
};

G_DEFINE_FINAL_TYPE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_EDITOR = 1,
  PROP_VIEW
};

GwWindow *
gw_window_new (GtkApplication *application)
{
  return g_object_new (GW_TYPE_WINDOW, "application", application, NULL);
}

GwEditor *
gw_window_get_editor (GwWindow *self)
{
  return self->editor;
}

GSettings *
gw_window_get_preferences (GwWindow *self)
{
  return self->preferences;
}

const char *
gw_window_get_view (GwWindow *self)
{
  return self->views != NULL ? adw_view_stack_get_visible_child_name (self->views) : NULL;
}

static void
focus_board (GwWindow *self)
{
  GtkWidget *board = gw_find_widget (adw_view_stack_get_visible_child (self->views), GW_TYPE_BOARD_VIEW);
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (board)));
}

void
gw_window_show_view (GwWindow *self, const char *name)
{
  adw_view_stack_set_visible_child_name (self->views, name);
}

static void
on_view_changed (GwWindow *self)
{
  gw_editor_end_stroke (self->editor);
  gboolean editing = g_strcmp0 (gw_window_get_view (self), "edit") == 0;
  gtk_widget_set_sensitive (self->levels_toggle, editing);
  gtk_widget_set_sensitive (self->inspector_toggle, editing);
  /* GTK would choose the search field, which would swallow the keys of the tools. */
  if (editing)
    focus_board (self);
  g_object_notify (G_OBJECT (self), "view");
}

void
gw_window_edit_level (GwWindow *self, GwLevelFile *file)
{
  gw_editor_show (self->editor, file);
  gw_window_show_view (self, "edit");
  focus_board (self);
}

static void
on_toast_dismissed (GwWindow *self, AdwToast *toast)
{
  if (self->toast == toast)
    self->toast = NULL;
}

void
gw_window_add_toast (GwWindow *self, AdwToast *toast)
{
  /* Toasts that waited their turn would tell of things long past. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  self->toast = toast;
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

void
gw_window_show_toast (GwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);
  adw_toast_set_timeout (toast, 3);
  gw_window_add_toast (self, toast);
}

void
gw_window_show_error (GwWindow *self, const char *heading, const char *reason)
{
  g_autofree char *text = g_utf8_make_valid (reason, -1);
  GtkWidget *alert = gw_alert_new (heading, text);
  gw_alert_add_response (alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_present (alert, GTK_WINDOW (self));
}

void
gw_window_enable_action (GwWindow *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

static void
on_editor_changed (GwWindow *self, guint changes)
{
  GwWorkspace *workspace = gw_editor_get_workspace (self->editor);
  if (workspace == NULL || !(changes & GW_CHANGE_STATUS))
    return;

  GwLevelFile *file = gw_editor_get_file (self->editor);
  const char *library = gw_workspace_get_title (workspace);
  g_autofree char *title = g_strconcat (file != NULL && gw_level_file_is_modified (file) ? "• " : "",
                                        file != NULL ? gw_level_file_get_title (file) : library, NULL);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, file != NULL ? library : "");
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_stack_set_visible_child_name (self->pages, "library");
  gtk_stack_set_visible_child (self->heading, self->switcher);
  gtk_widget_set_visible (self->library_buttons, TRUE);
  gtk_widget_set_visible (self->level_buttons, TRUE);
}

static void
gw_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_EDITOR)
    g_value_set_object (value, GW_WINDOW (object)->editor);
  else if (id == PROP_VIEW)
    g_value_set_string (value, gw_window_get_view (GW_WINDOW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
gw_window_finalize (GObject *object)
{
  GwWindow *self = GW_WINDOW (object);
  g_object_unref (self->editor);
  g_object_unref (self->preferences);
  G_OBJECT_CLASS (gw_window_parent_class)->finalize (object);
}

static void
gw_window_class_init (GwWindowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  object_class->get_property = gw_window_get_property;
  object_class->finalize = gw_window_finalize;
  g_object_class_install_property (
      object_class, PROP_EDITOR,
      g_param_spec_object ("editor", NULL, NULL, GW_TYPE_EDITOR, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_VIEW,
      g_param_spec_string ("view", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));

  gw_panels_register ();
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("window"));
  gtk_widget_class_bind_template_child (widget_class, GwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, levels_toggle);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, inspector_toggle);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, send_button);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, views);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, levels_side);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, inspector_side);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, library_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwWindow, level_buttons);
}

static void
fold_with (GwWindow *self, GtkWidget *side, const char *key)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (key, side, "reveal-child");
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  g_settings_bind (self->preferences, key, side, "reveal-child",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
}

static gboolean
on_drop (GwWindow *self, const GValue *value)
{
  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    gw_application_open (GW_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))), link->data);
  return TRUE;
}

static void
offer_ways_to_open (GwWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  g_autoptr (GMenuModel) recent = gw_recent_menu_new (self->preferences);
  GtkWidget *arrow = gw_find_widget (GTK_WIDGET (self->open_button), GTK_TYPE_MENU_BUTTON);
  adw_split_button_set_menu_model (self->open_button, recent);
  gw_field_set_name (arrow, _ ("Recent Libraries"));
}

static void
gw_window_init (GwWindow *self)
{
  static const char *const sizes[] = { "default-width", "default-height", "maximized" };
  self->editor = gw_editor_new ();
  self->preferences = gw_preferences_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_settings_bind (self->preferences, sizes[i], self, sizes[i],
                     G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  fold_with (self, self->levels_side, "show-levels");
  fold_with (self, self->inspector_side, "show-inspector");
  g_signal_connect_object (self->views, "notify::visible-child-name", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  gw_field_actions_attach (self);
  gw_file_actions_attach (self);
  gw_exchange_actions_attach (self);
  gw_paint_actions_attach (self);
  gw_undo_actions_attach (self);
  gw_library_actions_attach (self);
  gw_play_actions_attach (self);
  gw_send_actions_attach (self, self->send_button);
  offer_ways_to_open (self);
  g_signal_connect_object (self->editor, "changed", G_CALLBACK (on_editor_changed), self, G_CONNECT_SWAPPED);
}
