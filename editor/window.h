/* The main window. It owns a GwEditor, which its panels find through the "editor" property. */
#pragma once

#include <adwaita.h>

#include "editor/model/editor.h"

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_FINAL_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

GwWindow *gw_window_new (GtkApplication *application);

GwEditor *gw_window_get_editor (GwWindow *self);
GSettings *gw_window_get_preferences (GwWindow *self);

/* A page of the view stack in window.ui, such as "edit" or "library". The property "view" tells of changes. */
const char *gw_window_get_view (GwWindow *self);
void gw_window_show_view (GwWindow *self, const char *name);

/* Shows a level in the Edit view, with the focus on the board. */
void gw_window_edit_level (GwWindow *self, GwLevelFile *file);

/* Takes the toast, which replaces the one on show. */
void gw_window_add_toast (GwWindow *self, AdwToast *toast);

/* Neither takes markup. */
void gw_window_show_toast (GwWindow *self, const char *text);
void gw_window_show_error (GwWindow *self, const char *heading, const char *reason);

void gw_window_enable_action (GwWindow *self, const char *name, gboolean enabled);

/* Each file of actions adds its own to a new window, and keeps them enabled by following the editor. */
void gw_file_actions_attach (GwWindow *window);
void gw_exchange_actions_attach (GwWindow *window);
void gw_undo_actions_attach (GwWindow *window);
void gw_paint_actions_attach (GwWindow *window);
void gw_play_actions_attach (GwWindow *window);
void gw_send_actions_attach (GwWindow *window, AdwSplitButton *button);
