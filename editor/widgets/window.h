/* What panels, dialogs and actions may ask of their window, whatever its layout. It owns a GwEditor, which its panels
 * find through the "editor" property. */
#pragma once

#include <adwaita.h>

#include "editor/model/state/editor.h"

#define GW_TYPE_WINDOW (gw_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwWindow, gw_window, GW, WINDOW, AdwApplicationWindow)

struct _GwWindowClass {
  AdwApplicationWindowClass parent_class;
  void (*focus_board) (GwWindow *self);
};

/* For the subclass, once it has built its widgets. */
void gw_window_set_parts (GwWindow *self, AdwViewStack *views, AdwToastOverlay *toasts);

GwEditor *gw_window_get_editor (GwWindow *self);
GSettings *gw_window_get_preferences (GwWindow *self);

/* A page of the view stack in main-window.ui, such as "edit" or "library". The property "view" tells of changes. */
const char *gw_window_get_view (GwWindow *self);
void gw_window_show_view (GwWindow *self, const char *name);

/* Shows a level in the Edit view, with the focus on the board. */
void gw_window_edit_level (GwWindow *self, GwLevelFile *file);

/* Takes the toast, which replaces the one on show. A toast with a button offers to undo the edit that has just been
 * made, and goes when Undo is used. */
void gw_window_add_toast (GwWindow *self, AdwToast *toast);

/* None of these takes markup. */
void gw_window_show_undo_toast (GwWindow *self, const char *text);
void gw_window_show_toast (GwWindow *self, const char *text);
void gw_window_show_error (GwWindow *self, const char *heading, const char *reason);

void gw_window_enable_action (GwWindow *self, const char *name, gboolean enabled);
