/* The base of every widget that follows the editor. A panel finds its window's editor by itself and is refreshed only
 * while it is on screen, so adding one takes a line in a .ui file and one in app/panels.c. */
#pragma once

#include <adwaita.h>

#include "editor/model/state/editor.h"

#define GW_UI(name) "/io/github/gemwright/Gemwright/" name ".ui"

#define GW_TYPE_PANEL (gw_panel_get_type ())
G_DECLARE_DERIVABLE_TYPE (GwPanel, gw_panel, GW, PANEL, AdwBin)

struct _GwPanelClass {
  AdwBinClass parent_class;
  GwChange watches;
  /* It leaves each frame of a stroke to the board. It catches up when the stroke ends, or its figures come or go. */
  gboolean is_patient;

  /* Called after a change that it watches, and with GW_CHANGE_ALL when it comes on screen. */
  void (*refresh) (GwPanel *self, GwEditor *editor, GwChange changes);
};

/* NULL while it is off screen. */
GwEditor *gw_panel_get_editor (GwPanel *self);

/* The folder of the library that the level on show belongs to, or else of the open one, or NULL. */
const char *gw_panel_get_folder (GwPanel *self);

/* While this is so, a control that reports a change was set by the panel and not by the user. */
gboolean gw_panel_is_refreshing (GwPanel *self);

/* A copy of the level on show, to change and apply. NULL if there is none, and while refreshing. */
GwLevel *gw_panel_edit (GwPanel *self);

/* `step` is as for gw_history_push: name the field, and typing or dragging in it is undone at once. */
void gw_panel_apply (GwPanel *self, const GwLevel *level, const char *step);
