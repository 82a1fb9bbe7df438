/* The types that read.c leaves to other files. Each returns whether it took the node, which is not NULL. */
#pragma once

#include "format/keys/read.h"

/* read-cells.c: what names places on the board or stands on them. */
gboolean gw_read_cell (GwReader *reader, GwJson *node, int *cell);
gboolean gw_read_cells (GwReader *reader, GwJson *list, GwCells *cells);
gboolean gw_read_edges (GwReader *reader, GwJson *list, GwEdges *edges);
gboolean gw_read_move (GwReader *reader, GwJson *node, GwMove *move);
gboolean gw_read_special (GwReader *reader, GwJson *node, GwThing *special);
gboolean gw_read_thing (GwReader *reader, GwJson *node, GwLayer layer, GwThing *thing);
gboolean gw_read_path (GwReader *reader, GwJson *node, GwPath *path);
gboolean gw_read_queue (GwReader *reader, GwJson *node, GwThing **things, int *count);

/* read-names.c: text of a fixed form, and what is listed by the names of things. */
gboolean gw_read_chars (GwReader *reader, GwJson *node, const GwKey *key, char *chars);
gboolean gw_read_spreaders (GwReader *reader, GwJson *node, const GwKey *map, void *record);
