/* What has been made of a file of players' results: notes and errors, the file's first rows, and each level's figures.
 */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/analysis/results-import.h"

/* Fills the box anew. `roles` names each GwColumn. `error` is that of saving, or NULL. */
void gw_results_preview_show (GtkBox *box, const GwResultsImport *import, const char *const *roles,
                              const GError *error);
