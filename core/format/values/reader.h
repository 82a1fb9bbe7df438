/* Typed values from a JSON tree, read as people type them. Each function takes a node that may be NULL, and returns
 * FALSE, leaving the value alone, if it is absent or has been reported. */
#pragma once

#include "keys/tables.h"
#include "json/json.h"

typedef struct {
  GPtrArray *findings;
  const GwCatalog *catalog;
  const GwLevel *level; /* that is being read, or NULL */
  gboolean board_known; /* cells can be held against its terrain */
  int errors;
  GPtrArray *overflow;
} GwReader;

void gw_reader_clear (GwReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwReader, gw_reader_clear)

/* Reports a node; rejecting also says that the level does not hold it, so that writing keeps it as it stands. */
GwFinding *gw_reader_report (GwReader *reader, GwCode code, const GwJson *node, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
GwFinding *gw_reader_reject (GwReader *reader, GwCode code, GwJson *node, const char *format, ...) G_GNUC_PRINTF (4, 5);

void gw_reader_point_at_key (GwFinding *finding, const GwJson *member);

/* The node as a message should quote it. */
char *gw_reader_quote (const GwJson *node);

/* Claims a key of an object. Null counts as absent. */
GwJson *gw_read_member (GwJson *object, const char *key);
GwJson *gw_read_required (GwReader *reader, GwJson *object, const char *key, const char *example);

/* Warns of each key of an object that is not among these. */
void gw_read_check_keys (GwReader *reader, GwJson *object, const char *const *keys);

gboolean gw_read_object (GwReader *reader, GwJson *node, const char *example);
gboolean gw_read_list (GwReader *reader, GwJson *node, const char *example);
gboolean gw_read_text (GwReader *reader, GwJson *node, const char **text);
gboolean gw_read_flag (GwReader *reader, GwJson *node, bool *flag);
gboolean gw_read_whole (GwReader *reader, GwJson *node, gint64 least, gint64 most, gint64 *number);
gboolean gw_read_int (GwReader *reader, GwJson *node, int least, int most, int *number);
gboolean gw_read_number (GwReader *reader, GwJson *node, double least, double most, double *number);

/* The index of one of the words, or `fallback`. */
int gw_read_word (GwReader *reader, GwJson *node, const char *const *words, int fallback);

/* A list of the words, as a bit for each. */
gboolean gw_read_words (GwReader *reader, GwJson *node, const char *const *words, unsigned *bits);

/* A name as it is looked up: in lower case, without the space around it. */
char *gw_tidy_name (const char *name);

/* The target that a string names, or with `by_key` the node's key; GW_NO_TARGET once reported. */
int gw_read_target (GwReader *reader, GwJson *node, gboolean by_key);

/* Returns FALSE, with `format-newer` as the only finding, if the file is of a version after `newest`. */
gboolean gw_read_format (GwReader *reader, GwJson *root, gboolean required, int newest);

#define GW_KEYS(...) ((const char *const[]){ __VA_ARGS__, NULL })
