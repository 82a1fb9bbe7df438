#include "editor/app/main-window.h"

#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/app/commands.h"
#include "editor/app/recent.h"
#include "editor/app/side-panels.h"
#include "editor/canvas/board-view.h"
#include "editor/canvas/palette.h"
#include "editor/dialogs/variants-window.h"
#include "editor/library/library-actions.h"
#include "editor/look/look-window.h"
#include "editor/look/picture-input.h"
#include "editor/model/files/typed-text.h"
#include "editor/play/play-page.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"

struct _GwMainWindow {
  GwWindow parent_instance;
  AdwWindowTitle *title;
  AdwToastOverlay *toasts;
  AdwSplitButton *open_button, *send_button;
  GtkStack *pages, *heading;
  AdwViewStack *views;
  GtkWidget *switcher, *levels_toggle, *inspector_toggle, *library_buttons, *level_buttons, *save_button;
  GtkWidget *selection_bar;
  GtkRevealer *levels_side, *inspector_side;
  GwFoldingBin *header_room, *edit_room;
};

G_DEFINE_FINAL_TYPE (GwMainWindow, gw_main_window, GW_TYPE_WINDOW)

GwWindow *
gw_main_window_new (GtkApplication *application)
{
  return g_object_new (GW_TYPE_MAIN_WINDOW, "application", application, NULL);
}

static void
focus_board (GwWindow *window)
{
  GwMainWindow *self = GW_MAIN_WINDOW (window);
  GtkWidget *board = gw_find_widget (adw_view_stack_get_visible_child (self->views), GW_TYPE_BOARD_VIEW);
  gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (board)));
}

static void
on_view_changed (GwMainWindow *self)
{
  gw_editor_end_stroke (gw_window_get_editor (GW_WINDOW (self)));
  gboolean editing = g_strcmp0 (gw_window_get_view (GW_WINDOW (self)), "edit") == 0;
  gtk_widget_set_sensitive (self->levels_toggle, editing);
  gtk_widget_set_sensitive (self->inspector_toggle, editing);
  gtk_widget_set_visible (self->selection_bar, g_strcmp0 (gw_window_get_view (GW_WINDOW (self)), "play") != 0);
  /* GTK would choose the search field, which would swallow the keys of the tools. */
  if (editing)
    focus_board (GW_WINDOW (self));
  g_object_notify (G_OBJECT (self), "view");
}

static void
on_editor_changed (GwMainWindow *self, guint changes, GwEditor *editor)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  if (workspace == NULL || !(changes & GW_CHANGE_STATUS))
    return;

  GwLevelFile *file = gw_editor_get_file (editor);
  const char *library = gw_workspace_get_title (workspace);
  gboolean unsaved
      = file != NULL && (gw_level_file_is_modified (file) || gw_typed_text_latest (workspace, file) != NULL);
  g_autofree char *title
      = g_strconcat (unsaved ? "• " : "", file != NULL ? gw_level_file_get_title (file) : library, NULL);
  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, file != NULL ? library : "");
  g_autofree char *both = g_strjoin ("\n", title, file != NULL ? library : NULL, NULL);
  gw_widget_set_tooltip (self->title, both);
  if (g_strcmp0 (gtk_window_get_title (GTK_WINDOW (self)), title) != 0)
    gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_stack_set_visible_child_name (self->pages, "library");
  gtk_stack_set_visible_child (self->heading, self->switcher);
  gtk_widget_set_visible (self->library_buttons, TRUE);
  gtk_widget_set_visible (self->level_buttons, TRUE);
}

static void
on_commands (GtkWidget *window, const char *action, GVariant *parameter)
{
  gw_command_palette_present (GW_WINDOW (window));
}

static void
gw_main_window_class_init (GwMainWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_WINDOW_CLASS (class)->focus_board = focus_board;
  gtk_widget_class_install_action (widget_class, "win.commands", NULL, on_commands);
  gw_panels_register ();
  g_type_ensure (GW_TYPE_FOLDING_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("app/main-window"));
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, title);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, levels_toggle);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, inspector_toggle);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, open_button);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, send_button);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, views);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, levels_side);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, inspector_side);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, library_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, level_buttons);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, save_button);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, header_room);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, edit_room);
  gtk_widget_class_bind_template_child (widget_class, GwMainWindow, selection_bar);
}

/* The newer libadwaita would shorten the names of the views to make room for a long title. */
static void
keep_labels_whole (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget))
    gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_NONE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_labels_whole (child);
}

/* In a narrow window, icons stand for the buttons' words. */
static void
fold_header (GwMainWindow *self)
{
  gboolean folded = gw_folding_bin_is_folded (self->header_room);
  adw_view_switcher_set_policy (ADW_VIEW_SWITCHER (self->switcher),
                                folded ? ADW_VIEW_SWITCHER_POLICY_NARROW : ADW_VIEW_SWITCHER_POLICY_WIDE);
  gw_button_fold (self->open_button, folded, "document-open-symbolic");
  gw_button_fold (self->send_button, folded, "document-send-symbolic");
  gw_button_fold (self->save_button, folded, "document-save-symbolic");
}

/* The last window may have been on a larger screen. */
static void
keep_on_screen (GtkWindow *window)
{
  GListModel *monitors = gdk_display_get_monitors (gtk_widget_get_display (GTK_WIDGET (window)));
  GdkRectangle largest = { 0 }, screen;
  for (guint i = 0; i < g_list_model_get_n_items (monitors); i++) {
    g_autoptr (GdkMonitor) monitor = g_list_model_get_item (monitors, i);
    gdk_monitor_get_geometry (monitor, &screen);
    if (screen.width > largest.width)
      largest = screen;
  }
  int width, height;
  gtk_window_get_default_size (window, &width, &height);
  if (largest.width > 0)
    gtk_window_set_default_size (window, MIN (width, largest.width), MIN (height, largest.height));
}

/* A swatch of the palette takes them for what it paints. Anywhere else they go by their names. */
static void
take_pictures (GwMainWindow *self, const GSList *files, double x, double y)
{
  GtkWidget *under = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GwLookSlot slot = { gw_palette_subject_of (under), 0 };
  gw_pictures_take (slot.subject != GW_NO_TARGET ? GTK_WIDGET (self)
                                                 : gw_look_window_present (GW_WINDOW (self), GTK_WINDOW (self), NULL),
                    files, slot);
}

/* Some compositors offer only a move. That is reported as refused, since its source may delete what was moved. */
static gboolean
on_drop (GwMainWindow *self, const GValue *value, double x, double y, GtkDropTarget *target)
{
  const GSList *files = g_value_get_boxed (value);
  gboolean are_pictures
      = gw_editor_get_workspace (gw_window_get_editor (GW_WINDOW (self))) != NULL && gw_pictures_are_among (files);
  g_autoptr (GdkDrop) drop = g_object_ref (gtk_drop_target_get_current_drop (target));
  if (are_pictures)
    take_pictures (self, files, x, y);
  for (const GSList *link = files; link != NULL && !are_pictures; link = link->next)
    g_application_open (g_application_get_default (), (GFile **) &link->data, 1, "");
  if (gdk_drop_get_actions (drop) & GDK_ACTION_COPY)
    return TRUE;
  gdk_drop_status (drop, 0, 0);
  return FALSE;
}

static void
offer_ways_to_open (GwMainWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY | GDK_ACTION_MOVE);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));

  g_autoptr (GMenuModel) recent = gw_recent_menu_new (gw_window_get_preferences (GW_WINDOW (self)));
  GtkWidget *arrow = gw_find_widget (GTK_WIDGET (self->open_button), GTK_TYPE_MENU_BUTTON);
  adw_split_button_set_menu_model (self->open_button, recent);
  gw_field_set_name (arrow, _ ("Recent Libraries"));
}

static void
gw_main_window_init (GwMainWindow *self)
{
  static const char *const sizes[] = { "default-width", "default-height", "maximized" };
  GwWindow *window = GW_WINDOW (self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_window_set_parts (window, self->views, self->toasts);

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    g_settings_bind (gw_window_get_preferences (window), sizes[i], self, sizes[i],
                     G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  keep_on_screen (GTK_WINDOW (self));
  keep_labels_whole (self->switcher);
  gw_side_panels_attach (window, self->edit_room, self->levels_side, self->inspector_side);
  g_signal_connect_object (self->header_room, "notify::folded", G_CALLBACK (fold_header), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->views, "notify::visible-child-name", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  gw_bulk_actions_attach (window);
  gw_field_actions_attach (window);
  gw_file_actions_attach (window);
  gw_exchange_actions_attach (window);
  gw_paint_actions_attach (window);
  gw_typing_actions_attach (window);
  gw_undo_actions_attach (window);
  gw_variant_actions_attach (window);
  gw_library_actions_attach (window);
  gw_play_actions_attach (window);
  gw_script_actions_attach (window);
  gw_send_actions_attach (window, self->send_button);
  offer_ways_to_open (self);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
}
