#include "editor/app/main-window.h"
#include "editor/app/welcome.h"
#include "editor/board/backdrop.h"
#include "editor/canvas/board-view.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/palette.h"
#include "editor/forms/drops-editor.h"
#include "editor/inspector/details-section.h"
#include "editor/inspector/drops-section.h"
#include "editor/inspector/inspector.h"
#include "editor/inspector/objectives-section.h"
#include "editor/inspector/problem-list.h"
#include "editor/library/level-list.h"
#include "editor/library/library-view.h"
#include "editor/library/selection-bar.h"
#include "editor/play/play-page.h"
#include "editor/specials/game-chooser.h"

void
gw_panels_register (void)
{
  g_type_ensure (GW_TYPE_BACKDROP);
  g_type_ensure (GW_TYPE_BOARD_VIEW);
  g_type_ensure (GW_TYPE_CANVAS);
  g_type_ensure (GW_TYPE_DETAILS_SECTION);
  g_type_ensure (GW_TYPE_DROPS_EDITOR);
  g_type_ensure (GW_TYPE_DROPS_SECTION);
  g_type_ensure (GW_TYPE_GAME_CHOOSER);
  g_type_ensure (GW_TYPE_INSPECTOR);
  g_type_ensure (GW_TYPE_LEVEL_LIST);
  g_type_ensure (GW_TYPE_LIBRARY_VIEW);
  g_type_ensure (GW_TYPE_OBJECTIVES_SECTION);
  g_type_ensure (GW_TYPE_PALETTE);
  g_type_ensure (GW_TYPE_PLAY_PAGE);
  g_type_ensure (GW_TYPE_PROBLEM_LIST);
  g_type_ensure (GW_TYPE_SELECTION_BAR);
  g_type_ensure (GW_TYPE_WELCOME);
}
