/* Turns records into trees by the types of their keys: every key in its order, as gw_preserve takes them. */
#pragma once

#include "keys/key.h"
#include "json/json.h"

typedef struct {
  const GwCatalog *catalog;
  const GwLevel *level;           /* or NULL, where there is no board */
  const GPtrArray *unread_tokens; /* these two keep the spelling of a file's board, and may be empty; see GwDocument */
  GwCells spelled_down;
} GwWriter;

/* Adds a key to an object, or an entry to a list, and returns it. */
GwJson *gw_put_key (const GwWriter *writer, GwJson *parent, const GwKey *key, const void *record);

/* The tree of a whole record, such as gw_level_key describes. */
GwJson *gw_record_to_json (const GwWriter *writer, const GwKey *key, const void *record);

/* What a record holds for a GW_KEY_HELD; NULL gives an empty object. */
GwJson *gw_parse_held_object (const char *text);
