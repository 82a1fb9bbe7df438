/* Gives the library's look picture files from anywhere, which are copied into its folder. */
#pragma once

#include "editor/model/forms/look-matching.h"

typedef struct {
  GwLookSlot last; /* of the last picture that was given; its subject is GW_NO_TARGET if none was */
  char *summary;   /* what was done, or NULL if nothing was */
  char *refusals;  /* a line for each file that was left out, or NULL */
} GwLookImport;

void gw_look_import_clear (GwLookImport *import);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwLookImport, gw_look_import_clear)

/* A folder among the paths stands for the pictures in it. The rest is as for gw_look_match. It is one step to undo, and
 * no file of the library is ever replaced. */
GwLookImport gw_look_import (GwEditor *editor, const char *const *paths, GwLookSlot target, GwMainColor main_color);
