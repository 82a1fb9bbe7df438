/* Drawing conveyors. */
#pragma once

#include <glib.h>

#include "model/level.h"

/* Lays a conveyor along the cells that a drag has passed, leaping over holes and walls.
 *
 * A drag that begins on a conveyor follows it, or turns it round if it sets out the other way, and leads it on from
 * where it leaves it. One that ends on the start of another joins the two. It takes over the cells of any that it
 * crosses. Going back takes back what has been drawn, and reaching the first cell closes a ring. */
void gw_conveyor_draw (GwLevel *level, const int *cells, int count);

void gw_conveyor_reverse (GwConveyor *conveyor);

/* The one that runs through a cell, or NULL. */
GwConveyor *gw_conveyor_at (const GwLevel *level, int cell);
