/* The painting tools. A row in gw_tools is all that a tool needs to get its button, its action and its key. */
#pragma once

#include "editor/model/painting/stroke.h"

struct GwTool {
  const char *name;  /* in actions */
  const char *title; /* to be translated */
  const char *icon;
  char key;
  gboolean paints;   /* it lays down the brush, so picking from the palette keeps the tool */
  gboolean straight; /* only the ends of its strokes count */

  /* Changes `level`, a copy of the stroke's base, as the whole stroke so far asks. NULL if it works on the selection.
   */
  void (*apply) (const GwStroke *stroke, GwLevel *level);
};

extern const GwTool gw_brush_tool, gw_eraser_tool, gw_line_tool, gw_rectangle_tool, gw_fill_tool, gw_select_tool,
    gw_move_tool;

/* It has no button: a stroke that begins beyond a side of the board drags that side. */
extern const GwTool gw_resize_tool;

/* In the order of their buttons, ending in NULL. */
extern const GwTool *const gw_tools[];

/* NULL if there is none. */
const GwTool *gw_tool_find (const char *name);
