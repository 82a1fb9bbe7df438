/* Shared by editor.c, which follows the library, and editor-painting.c, which has the hand and the strokes. */
#pragma once

#include "editor/model/state/editor.h"

struct _GwEditor {
  GObject parent_instance;
  GwWorkspace *workspace;
  GwLevelFile *file;
  int position;        /* of the file, as last seen */
  GHashTable *chosen;  /* a set of GwLevelFile, which may lack the one on show */
  GwLevelFile *anchor; /* where a stretch starts; NULL: at the one on show */
  GwLive *live;
  const GwTool *tool;
  GwHand hand;
  GwThing last_used[GW_MAX_KINDS]; /* or GW_NOTHING */
  GwSettings *settings;            /* whose kinds those two hold, or NULL */
  GwSelection selection;
  GwPoint last_point; /* of the last stroke */
  GwStroke *stroke;
  char *stroke_losses; /* told when it ends */
  int cursor;
  GwCells spotlight;
  guint overlays;
  GwDirection tilt;
  double zoom;
};

void gw_editor_emit (GwEditor *self, guint changes);

/* Has the hand follow its obstacle through changes to the catalog, and puts down what another level or catalog has no
 * use for. Returns the changes. */
guint gw_editor_check_hand (GwEditor *self);
void gw_editor_empty_hand (GwEditor *self);
