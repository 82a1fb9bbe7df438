/* What the words in a file of results, and the names of its events, say about an attempt. */
#pragma once

#include <glib.h>

typedef enum {
  GW_RESULT_WON,
  GW_RESULT_LOST,
  GW_RESULT_QUIT,
  GW_RESULT_END,   /* an attempt ended, and another column says how */
  GW_RESULT_SKIP,  /* the row is no attempt; one that began, for example */
  GW_RESULT_START, /* counts as the attempt, so that the others only add wins; only a studio says so */
  GW_RESULT_UNKNOWN
} GwResult;

/* By GwResult, ending in NULL. */
extern const char *const gw_result_words[];

/* The same for "levelWon" and "Level won", and not for 1 and -1. */
char *gw_result_key (const char *text);

/* Whether it is such as "1" or "no", which can answer any question. */
gboolean gw_result_is_yes_or_no (const char *text);

/* `own` maps the keys of a studio's words to a GwResult. It may be NULL. */
GwResult gw_result_of (const char *text, GHashTable *own);
