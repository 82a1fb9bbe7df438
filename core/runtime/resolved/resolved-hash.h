/* The hash by which a replay knows whether its level has changed. */
#pragma once

enum {
  GW_HASH_SIZE = 17
};

/* Of a level in the resolved form, as gw_peek_compact gives its text. */
void gw_resolved_hash (const char *text, char hash[GW_HASH_SIZE]);
