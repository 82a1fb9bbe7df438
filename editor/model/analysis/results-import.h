/* `gemwright calibrate` in the editor. It works on the library as it is saved, since players have seen no later edit.
 * Reading and fitting are for a thread, and nothing but `progress` may be touched while they run. */
#pragma once

#include "editor/model/files/workspace.h"
#include "players/results.h"

typedef struct {
  GStrv paths;
  char *folder;
  GwProgress progress;

  /* The designer's choices. The names of the columns are not owned. */
  GwResultNames names;
  gboolean numbered;

  /* Once read. */
  GPtrArray *sample; /* of the first file; see gw_results_peek. NULL if it is no text */
  GwReading reading;
  GPtrArray *findings; /* if there are several files, each message names its own */
  GwPlayers *players;  /* NULL if a file could not be read to its end */
  GHashTable *entries; /* the GwEntry of each of their ids that the library has */
  guint n_replaced;    /* the levels that the library has results for already */
  gboolean fitted;

  GwLibrary *library;
} GwResultsImport;

GwResultsImport *gw_results_import_new (const char *const *paths, const GwShelf *shelf);
void gw_results_import_free (GwResultsImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwResultsImport, gw_results_import_free)

/* Reads the files anew, by the present choices. */
void gw_results_import_read (GwResultsImport *import);

/* Whether the reading has found attempts at some level of the library, which the rest needs. */
gboolean gw_results_import_is_ready (const GwResultsImport *import);
void gw_results_import_fit (GwResultsImport *import);

/* Writes the library's file of players, which the workspace takes up at once. */
gboolean gw_results_import_save (const GwResultsImport *import, GwWorkspace *workspace, GError **error);
