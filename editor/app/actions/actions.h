/* Each file of actions adds its own to a new window, and keeps them enabled by following the editor. */
#pragma once

#include "editor/model/forms/values.h"
#include "editor/widgets/window.h"

void gw_field_actions_attach (GwWindow *window);
void gw_file_actions_attach (GwWindow *window);
void gw_bulk_actions_attach (GwWindow *window);
void gw_exchange_actions_attach (GwWindow *window);
void gw_typing_actions_attach (GwWindow *window);
void gw_undo_actions_attach (GwWindow *window);
void gw_paint_actions_attach (GwWindow *window);
void gw_script_actions_attach (GwWindow *window);
void gw_send_actions_attach (GwWindow *window, AdwSplitButton *button);

/* If the library's own script has not been allowed to run, this asks, and returns TRUE. */
gboolean gw_window_ask_for_script (GwWindow *window);

/* Shows and focuses the control that edits a value of the level on show, or of its library file, and returns it. NULL
 * if there is none. The selected cell's values are under "/cell". */
GtkWidget *gw_window_reveal_field (GwWindow *window, GwScope scope, const char *pointer);

/* Has the files take what is typed, in one level or, with NULL, anywhere. If a text is refused, it shows the field,
 * asks, and returns FALSE; discarding the text then activates `action`. */
gboolean gw_window_take_typing (GwWindow *window, GwLevelFile *only, const char *action);
