#include "editor/board/board-view.h"
#include "editor/library/library-view.h"
#include "editor/panels/canvas.h"
#include "editor/panels/details-section.h"
#include "editor/panels/drops-editor.h"
#include "editor/panels/drops-section.h"
#include "editor/panels/inspector.h"
#include "editor/panels/level-list.h"
#include "editor/panels/objectives-section.h"
#include "editor/panels/palette.h"
#include "editor/panels/problem-list.h"
#include "editor/panels/welcome.h"
#include "editor/play/play-page.h"

void
gw_panels_register (void)
{
  g_type_ensure (GW_TYPE_BOARD_VIEW);
  g_type_ensure (GW_TYPE_CANVAS);
  g_type_ensure (GW_TYPE_DETAILS_SECTION);
  g_type_ensure (GW_TYPE_DROPS_EDITOR);
  g_type_ensure (GW_TYPE_DROPS_SECTION);
  g_type_ensure (GW_TYPE_INSPECTOR);
  g_type_ensure (GW_TYPE_LEVEL_LIST);
  g_type_ensure (GW_TYPE_LIBRARY_VIEW);
  g_type_ensure (GW_TYPE_OBJECTIVES_SECTION);
  g_type_ensure (GW_TYPE_PALETTE);
  g_type_ensure (GW_TYPE_PLAY_PAGE);
  g_type_ensure (GW_TYPE_PROBLEM_LIST);
  g_type_ensure (GW_TYPE_WELCOME);
}
