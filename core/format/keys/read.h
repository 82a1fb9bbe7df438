/* Reads a file into its records by the types of its keys. A record starts with its defaults, and a value that is
 * absent or refused leaves them alone. */
#pragma once

#include "format/values/reader.h"
#include "keys/key.h"

/* Claims and reads one key of an object. Returns FALSE if it is refused, or is required and missing. */
gboolean gw_read_key (GwReader *reader, GwJson *object, const GwKey *key, void *record);

/* The same in two steps, for a caller that has more to do with the node. That may be NULL, which reads as FALSE. */
GwJson *gw_read_claim (GwReader *reader, GwJson *object, const GwKey *key);
gboolean gw_read_value (GwReader *reader, GwJson *node, const GwKey *key, void *record);

/* Reads all of a table but what is read by hand, and warns of other keys. Returns whether the vital ones are good. */
gboolean gw_read_keys (GwReader *reader, GwJson *object, const GwKey *keys, void *record);

/* Only warns. Without a record, every row of the table applies. */
void gw_read_unknown_keys (GwReader *reader, GwJson *object, const GwKey *keys, const void *record);

/* Returns whether it is an object, and no weight in it was refused. */
gboolean gw_read_drops (GwReader *reader, GwJson *node, GwDrops *drops);
