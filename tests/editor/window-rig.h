/* The real window, driven from inside the test's own process. on_display.py gives it a display. */
#pragma once

#include "editor/widgets/window.h"
#include "fixture.h"

/* After g_test_init. */
GApplication *rig_start_application (void);

/* Shows one of the fixture's levels in a new window, whose editor is the fixture's until the window is closed. With a
 * NULL name it shows the welcome page. */
GwWindow *rig_open_window (Fixture *fixture, const char *name, int width, int height);
void rig_close_window (GwWindow *window, Fixture *fixture);

/* Runs the main loop until the window has been laid out and drawn. */
void rig_settle (gpointer window);

void rig_activate (GwWindow *window, const char *action);

/* The dialog that is open over a window, or else that window: the newer libadwaita shows most inside it. */
gpointer rig_dialog_of (GwWindow *window);

/* That dialog, or the alert inside the window. */
gpointer rig_content_of_dialog (GwWindow *window);

/* What a widget shows, as its window's renderer draws it under a scale. */
GdkTexture *rig_render (gpointer widget, float scale);
