#include "editor/widgets/window.h"

#include <glib/gi18n.h>

#include "editor/model/files/history.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/preferences.h"

typedef struct {
  GwEditor *editor;
  GSettings *preferences;
  AdwViewStack *views;
  AdwToastOverlay *toasts;
  AdwToast *toast;
  guint toast_time;  /* by gw_history_tick */
  AdwToast *leaving; /* the one on show, while it waits to be dismissed */
  gint64 risen_at;   /* when the one on show has come in for good */
  GtkWidget *focus;  /* weak: the latest that was outside a popover */
} GwWindowPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GwWindow, gw_window, ADW_TYPE_APPLICATION_WINDOW)

enum {
  PROP_EDITOR = 1,
  PROP_VIEW
};

static GwWindowPrivate *
private_of (GwWindow *self)
{
  return gw_window_get_instance_private (self);
}

void
gw_window_set_parts (GwWindow *self, AdwViewStack *views, AdwToastOverlay *toasts)
{
  g_set_weak_pointer (&private_of (self)->views, views);
  private_of (self)->toasts = toasts;
}

GwEditor *
gw_window_get_editor (GwWindow *self)
{
  return private_of (self)->editor;
}

GSettings *
gw_window_get_preferences (GwWindow *self)
{
  return private_of (self)->preferences;
}

const char *
gw_window_get_view (GwWindow *self)
{
  AdwViewStack *views = private_of (self)->views;
  return views != NULL ? adw_view_stack_get_visible_child_name (views) : NULL;
}

void
gw_window_show_view (GwWindow *self, const char *name)
{
  adw_view_stack_set_visible_child_name (private_of (self)->views, name);
}

void
gw_window_edit_level (GwWindow *self, GwLevelFile *file)
{
  gw_editor_show (gw_window_get_editor (self), file);
  gw_window_show_view (self, "edit");
  GW_WINDOW_GET_CLASS (self)->focus_board (self);
}

enum {
  TOAST_RISES_US = 550 * G_TIME_SPAN_MILLISECOND
};

static void
on_toast_dismissed (GwWindow *self, AdwToast *toast)
{
  if (private_of (self)->toast == toast)
    private_of (self)->toast = NULL;
  if (private_of (self)->leaving == toast) {
    private_of (self)->leaving = NULL;
    private_of (self)->risen_at = g_get_monotonic_time () + TOAST_RISES_US;
  }
}

static gboolean
dismiss_once_risen (GtkWidget *window, GdkFrameClock *clock, gpointer data)
{
  GwWindowPrivate *private = private_of (GW_WINDOW (window));
  if (private->leaving != NULL && gdk_frame_clock_get_frame_time (clock) >= private->risen_at)
    adw_toast_dismiss (private->leaving);
  return private->leaving != NULL;
}

/* libadwaita 1.2 uses freed memory if a toast is gone before it has finished coming in, as under a held key. */
static void
dismiss_toast (GwWindow *self)
{
  GwWindowPrivate *private = private_of (self);
  AdwToast *toast = g_steal_pointer (&private->toast);
  if (private->leaving != NULL || !adw_get_enable_animations (GTK_WIDGET (self))) {
    adw_toast_dismiss (toast);
    return;
  }
  private->leaving = toast;
  adw_toast_set_button_label (toast, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), dismiss_once_risen, NULL, NULL);
}

void
gw_window_add_toast (GwWindow *self, AdwToast *toast)
{
  GwWindowPrivate *private = private_of (self);
  /* Toasts that waited their turn would tell of things long past. */
  if (private->toast != NULL)
    dismiss_toast (self);
  if (private->leaving == NULL)
    private_of (self)->risen_at = g_get_monotonic_time () + TOAST_RISES_US;
  private->toast = toast;
  private->toast_time = gw_history_tick ();
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (private->toasts, toast);
}

static gboolean
has_stepped_since_toast (GwWindow *self, gboolean back)
{
  GwWindowPrivate *private = private_of (self);
  GwLevelFile *file = gw_editor_get_file (private->editor);
  return gw_workspace_get_step_time (gw_editor_get_workspace (private->editor), back, NULL) > private->toast_time
         || (file != NULL && gw_level_file_get_step_time (file, back) > private->toast_time);
}

/* A button that is plain Undo also goes once it would undo something else. */
static void
withdraw_undo (GwWindow *self, guint changes)
{
  AdwToast *toast = private_of (self)->toast;
  if (toast == NULL || adw_toast_get_button_label (toast) == NULL)
    return;
  gboolean plain = g_strcmp0 (adw_toast_get_action_name (toast), "win.undo") == 0;
  if (has_stepped_since_toast (self, TRUE)
      || (plain && (changes & GW_CHANGE_LEVEL || has_stepped_since_toast (self, FALSE))))
    dismiss_toast (self);
}

void
gw_window_show_undo_toast (GwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  gw_window_add_toast (self, g_object_new (ADW_TYPE_TOAST, "title", markup, "button-label", _ ("_Undo"), "action-name",
                                           "win.undo", NULL));
}

void
gw_window_show_toast (GwWindow *self, const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);
  /* Long enough to read it. */
  adw_toast_set_timeout (toast, CLAMP (g_utf8_strlen (text, -1) / 12, 3, 10));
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

static gboolean
has_focus_in_closed_popover (GwWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  GtkWidget *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  return popover != NULL && !gtk_widget_get_visible (popover);
}

static gboolean
take_focus_back (gpointer self)
{
  GtkWidget *before = private_of (self)->focus;
  if (has_focus_in_closed_popover (self))
    gtk_root_set_focus (self, before != NULL && gtk_widget_get_mapped (before) ? before : NULL);
  return G_SOURCE_REMOVE;
}

/* A menu that closes on a submenu turns to its first page and keeps the focus there, so that no key works. */
static void
on_focus_moved (GwWindow *self)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self));
  if (has_focus_in_closed_popover (self))
    g_idle_add_full (G_PRIORITY_HIGH, take_focus_back, g_object_ref (self), g_object_unref);
  else if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL)
    g_set_weak_pointer (&private_of (self)->focus, focus);
}

static void
gw_window_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_EDITOR)
    g_value_set_object (value, gw_window_get_editor (GW_WINDOW (object)));
  else if (id == PROP_VIEW)
    g_value_set_string (value, gw_window_get_view (GW_WINDOW (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
}

static void
gw_window_finalize (GObject *object)
{
  GwWindowPrivate *private = private_of (GW_WINDOW (object));
  g_clear_weak_pointer (&private->views);
  g_clear_weak_pointer (&private->focus);
  g_object_unref (private->editor);
  g_object_unref (private->preferences);
  G_OBJECT_CLASS (gw_window_parent_class)->finalize (object);
}

static void
gw_window_class_init (GwWindowClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  object_class->get_property = gw_window_get_property;
  object_class->finalize = gw_window_finalize;
  g_object_class_install_property (
      object_class, PROP_EDITOR,
      g_param_spec_object ("editor", NULL, NULL, GW_TYPE_EDITOR, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_VIEW,
      g_param_spec_string ("view", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
gw_window_init (GwWindow *self)
{
  private_of (self)->editor = gw_editor_new ();
  private_of (self)->preferences = gw_preferences_new ();
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
  g_signal_connect_object (private_of (self)->editor, "changed", G_CALLBACK (withdraw_undo), self, G_CONNECT_SWAPPED);
}
