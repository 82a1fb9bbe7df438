/* Each spawner's queue as a lane above the board, with the next thing at its foot. The brush paints in them, the other
 * button takes a thing out, and the wheel shows what comes later. */
#pragma once

#include "editor/canvas/board-view.h"

#define GW_TYPE_QUEUE_LANES (gw_queue_lanes_get_type ())
G_DECLARE_FINAL_TYPE (GwQueueLanes, gw_queue_lanes, GW, QUEUE_LANES, GwPanel)

/* The lanes stand over their spawners' columns in this view, which must outlive them. */
void gw_queue_lanes_follow (GwQueueLanes *self, GwBoardView *board);
