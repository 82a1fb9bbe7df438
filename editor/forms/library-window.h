/* The base of a window in which the library file is edited. It has the actions "settings.undo", "settings.redo" and
 * "settings.save" with their keys. */
#pragma once

#include "editor/widgets/window.h"

#define GW_TYPE_LIBRARY_WINDOW (gw_library_window_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwLibraryWindow, gw_library_window, GW, LIBRARY_WINDOW, AdwWindow)

struct _GwLibraryWindowClass {
  AdwWindowClass parent_class;

  /* Called when it is made, and after each change of the editor. */
  void (*refresh) (GwLibraryWindow *self, GwEditor *editor);
};

/* The owner's one window of a type, which is made when it is first asked for. */
gpointer gw_library_window_get (GwWindow *owner, GType type);

/* That one if it is on screen, and else the owner: what a further window should lie over. */
GtkWindow *gw_library_window_or_owner (GwWindow *owner, GType type);

GwEditor *gw_library_window_get_editor (gpointer self);
