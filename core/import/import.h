/* Levels from the files of other games; docs/import.md says what becomes of each thing in them. Converting
 * touches no file, so a caller can show what would happen before it writes. */
#pragma once

#include "games/game-format.h"

typedef enum {
  GW_IMPORT_NEW,       /* there is no file of that name yet */
  GW_IMPORT_UNCHANGED, /* the file there already holds just this */
  GW_IMPORT_TAKEN,     /* the file there holds something else */
  GW_IMPORT_SKIPPED,   /* it cannot be used */
  GW_IMPORT_WRITTEN,
} GwImportState;

typedef struct {
  char *source;
  char *part; /* its name in a file of many levels, or NULL */
  GwImportState state;
  char *reason;    /* why it is skipped; the rest is NULL then */
  const char *kit; /* the name of its format */
  char *path, *id, *text;
  GPtrArray *notes; /* of char: what was approximated or dropped, translated; never NULL */
} GwImportedLevel;

typedef struct {
  char *folder;
  GPtrArray *levels;   /* of GwImportedLevel, one for each level or unusable file, in natural order */
  char *chapter;       /* the name for one, should the levels need it */
  GwSettings *library; /* the one that they join, with the things that they add to it */
  GPtrArray *pictures; /* of GwGalleryFile: those of these things */
  gboolean starts_library, adds_things;
  gboolean library_written;
} GwImport;

/* Converts a file, or the files in a folder, for the library that `folder` is in or is to become. Without a format,
 * each file is in whichever built-in one recognizes it. It fails only if the source cannot be listed, that library
 * cannot take the levels, or the script had to be stopped. */
GwImport *gw_import_new (const char *source, const char *folder, const GwGameFormat *format, GError **error);
void gw_import_free (GwImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwImport, gw_import_free)

/* Of its part, or else of its file. */
char *gw_imported_level_name (const GwImportedLevel *level);

int gw_import_count (const GwImport *import, GwImportState state);

typedef struct {
  const char *text;
  char *files; /* the names of those that have the note; NULL if there are several, and all have it */
} GwImportNote;

/* Of GwImportNote: each note once, of the levels in some states, which are given as bits. */
GPtrArray *gw_import_gather_notes (const GwImport *import, guint states);

/* Writes the new levels, with `replace` also those whose name is taken, and the library file. */
gboolean gw_import_write (GwImport *import, gboolean replace, GError **error);
