/* Painting a spawner's queue. */
#pragma once

#include "editor/model/painting/brush.h"

/* Whether the brush holds something that a queue can. */
gboolean gw_queue_takes (GwBrush brush, const GwCatalog *catalog);

/* A place past the end makes the queue that long, with the same thing in the gap. */
void gw_queue_paint (GwLevel *level, int cell, int place, GwThing thing);

/* What follows moves up. */
void gw_queue_remove (GwLevel *level, int cell, int place);
