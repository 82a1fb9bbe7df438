/* Undo and Redo. Each level has a history, and so has the library. The Library view takes the library's. The other
 * views take the level's, with the library's steps in their turn if they are about this level or were made while it was
 * on show: undoing a level's strokes never removes another level. */
#include <glib/gi18n.h>

#include "editor/app/actions/actions.h"
#include "editor/model/files/history.h"
#include "editor/model/files/typed-text.h"

typedef struct {
  GwWindow *window;
  guint shown_since;
  gboolean stepping;
} Undoer;

typedef enum {
  NO_STEP,
  TYPED_TEXT, /* that the level has not taken */
  LEVEL_STEP,
  LIBRARY_STEP
} Step;

static gboolean
in_library_view (const Undoer *undoer)
{
  return g_strcmp0 (gw_window_get_view (undoer->window), "library") == 0;
}

static Step
next_step (const Undoer *undoer, gboolean redo)
{
  GwEditor *editor = gw_window_get_editor (undoer->window);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  GwLevelFile *file = gw_editor_get_file (editor);
  if (!redo && file != NULL && !in_library_view (undoer) && gw_typed_text_latest (workspace, file) != NULL)
    return TYPED_TEXT;
  guint library_time = workspace != NULL ? gw_workspace_get_step_time (workspace, redo, NULL) : 0;
  guint level_time = file != NULL && !in_library_view (undoer) ? gw_level_file_get_step_time (file, redo) : 0;
  if (library_time > level_time
      && (in_library_view (undoer) || library_time > undoer->shown_since
          || gw_workspace_step_concerns (workspace, redo, file)))
    return LIBRARY_STEP;
  return level_time > 0 ? LEVEL_STEP : NO_STEP;
}

static void
update (Undoer *undoer)
{
  gw_window_enable_action (undoer->window, "undo", next_step (undoer, FALSE) != NO_STEP);
  gw_window_enable_action (undoer->window, "redo", next_step (undoer, TRUE) != NO_STEP);
}

static void
take_step (Undoer *undoer, gboolean redo)
{
  GwEditor *editor = gw_window_get_editor (undoer->window);
  gw_editor_end_stroke (editor);
  if (next_step (undoer, redo) == TYPED_TEXT) {
    GwWorkspace *workspace = gw_editor_get_workspace (editor);
    gw_typed_text_drop (workspace, gw_typed_text_latest (workspace, gw_editor_get_file (editor)));
    return;
  }
  if (next_step (undoer, redo) != LIBRARY_STEP) {
    (redo ? gw_editor_redo : gw_editor_undo) (editor);
    return;
  }
  undoer->stepping = TRUE;
  GwLevelFile *about = (redo ? gw_workspace_redo : gw_workspace_undo) (gw_editor_get_workspace (editor));
  if (about != NULL && !gw_editor_is_chosen (editor, about))
    gw_editor_show (editor, about);
  undoer->stepping = FALSE;
  if (!in_library_view (undoer))
    gw_window_show_toast (undoer->window,
                          redo ? _ ("Change to the library redone") : _ ("Change to the library undone"));
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer undoer)
{
  take_step (undoer, FALSE);
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer undoer)
{
  take_step (undoer, TRUE);
}

static void
on_editor_changed (GwWindow *window, guint changes)
{
  Undoer *undoer = g_object_get_data (G_OBJECT (window), "undoer");
  /* A level that comes with a change to the library was not the user's choice. */
  if ((changes & GW_CHANGE_LEVEL) && !(changes & GW_CHANGE_LIBRARY) && !undoer->stepping)
    undoer->shown_since = gw_history_tick ();
  if (changes & GW_CHANGE_STATUS)
    update (undoer);
}

void
gw_undo_actions_attach (GwWindow *window)
{
  static const GActionEntry actions[] = { { "undo", on_undo }, { "redo", on_redo } };
  Undoer *undoer = g_new (Undoer, 1);
  *undoer = (Undoer){ window };
  g_object_set_data_full (G_OBJECT (window), "undoer", undoer, g_free);
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), undoer);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (on_editor_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gw_window_get_editor (window), "notice", G_CALLBACK (gw_window_show_undo_toast), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (window, "notify::view", G_CALLBACK (update), undoer);
  update (undoer);
}
