/* What can be laid over the board. A row in gw_overlays is all that an overlay needs to get its toggle and its action,
 * and to be remembered. */
#pragma once

#include "editor/board/scene.h"
#include "editor/model/editor.h"

typedef struct {
  const char *name;  /* in actions and settings */
  const char *title; /* to be translated */
  const char *icon;

  /* Both are called only for a level whose analysis has a plan. What `draw` gives is kept until the editor changes;
   * `draw_hover`, which may be NULL, is called for each frame with the cell under the pointer. */
  void (*draw) (const GwScene *scene, GwEditor *editor);
  void (*draw_hover) (const GwScene *scene, GwEditor *editor, int cell);
} GwOverlay;

extern const GwOverlay gw_cascade_overlay;

/* From the bottom up, ending in NULL. */
extern const GwOverlay *const gw_overlays[];

/* Between a list of names and the bits of gw_editor_get_overlays. */
guint gw_overlays_from_names (const char *const *names);
GStrv gw_overlays_to_names (guint overlays);

gboolean gw_overlay_is_shown (const GwOverlay *overlay, GwEditor *editor);
