#include "editor/model/tool.h"

const GwTool *const gw_tools[] = { &gw_brush_tool, &gw_eraser_tool, NULL };

const GwTool *
gw_tool_find (const char *name)
{
  for (int i = 0; gw_tools[i] != NULL; i++)
    if (g_str_equal (gw_tools[i]->name, name))
      return gw_tools[i];
  return NULL;
}
