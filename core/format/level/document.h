/* A level file: the level, and around it all that a typed level cannot hold, so that writing loses nothing. */
#pragma once

#include "format/library/settings.h"
#include "resolved/resolved.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLevel, gw_level_free)

typedef struct {
  GwSettings *settings;
  char *text; /* NULL if the file could not be read as text */
  /* NULL if the file must not be written: it could not be parsed, has a key twice, is past a limit, or is newer. */
  GwLevel *level;
  GPtrArray *findings; /* about the file itself, with their default severities */
  gboolean foreign;    /* well-formed JSON that is somebody else's */
  gboolean board_ok;   /* nothing that shapes the board or its flow is in error */

  GwJson *root;
  GString *comments;
  GPtrArray *unread_tokens; /* of char; see GW_THING_UNREAD */
  GwCells spelled_down;     /* where the gravity layer says "v" and not "." */
} GwDocument;

/* Neither fails: what is wrong is in `findings`. */
GwDocument *gw_document_load (const char *path, GwSettings *settings);
GwDocument *gw_document_parse (const char *text, GwSettings *settings);
void gw_document_free (GwDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwDocument, gw_document_free)

/* Whether a tree has none of the keys that mark a level. */
gboolean gw_json_is_foreign (const GwJson *root);

/* The canonical text of the document with `level`, an edited copy of its own, in that one's place. Whatever the edit
 * did not touch stays, even if it is unknown or invalid. Comments move into the notes. */
char *gw_document_write (const GwDocument *document, const GwLevel *level);

/* The same, with the value at a JSON pointer replaced as by gw_json_set: for `properties`, and for removing a value
 * that the level could not hold. */
char *gw_document_write_value (const GwDocument *document, const char *pointer, GwJson *value);

/* The canonical text of a level that comes from no file. */
char *gw_level_write (const GwLevel *level, const GwCatalog *catalog);

/* The resolved form (see resolved.h) of `level`, which has no errors, with the document's obstacles and properties. */
char *gw_document_resolve (const GwDocument *document, const GwLevel *level);

/* The same as one level of a file. A variant has the id of its level there. `chapter` may be NULL. */
GwResolvedLevel *gw_document_ship (const GwDocument *document, const GwLevel *level, const char *chapter);

/* The place of the value that a JSON pointer names, or else of the nearest value around it. */
GwMark gw_document_place (const GwDocument *document, const char *pointer);

/* Adds a finding at that place. */
GwFinding *gw_document_report (const GwDocument *document, GPtrArray *findings, GwCode code, const char *pointer,
                               const char *format, ...) G_GNUC_PRINTF (5, 6);

/* Gives a finding its cells, and moves it to their tokens in a layer, or in the terrain if the file lacks that one. */
void gw_document_mark_cells (const GwDocument *document, GwFinding *finding, GwLayer layer, const GwCells *cells);
