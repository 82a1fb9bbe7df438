/* What has been typed into a field and is not in its file: it waits for Enter, or was refused. The workspace keeps it
 * as unsaved work, so it outlasts a change of level and a crash. */
#pragma once

#include "editor/model/files/workspace.h"

typedef struct {
  /* The field. */
  GwShelf *shelf;
  GwLevelFile *file; /* NULL in the library file */
  char *pointer;
  int cell; /* that must be selected for the field to show, or GW_NO_CELL */

  char *label, *text;
  char *refusal; /* NULL while it waits */
} GwTypedText;

/* Keeps a copy in place of what its field had; a NULL text leaves none. The workspace then emits "typed". */
void gw_typed_text_keep (GwWorkspace *workspace, const GwTypedText *typed);
void gw_typed_text_drop (GwWorkspace *workspace, const GwTypedText *field);

/* Around the removal of a list's entry, whose place `entry` gives. The first takes away the texts of that entry and of
 * the later ones. The second, which frees the array, gives the latter back in their entries' new places. */
GPtrArray *gw_typed_text_lift (GwWorkspace *workspace, const GwTypedText *entry);
void gw_typed_text_put_back (GwWorkspace *workspace, GPtrArray *lifted);

/* What is kept for a field, and the latest in a level or, without one, anywhere. NULL if there is none. */
const GwTypedText *gw_typed_text_find (GwWorkspace *workspace, const GwTypedText *field);
const GwTypedText *gw_typed_text_latest (GwWorkspace *workspace, GwLevelFile *file);

/* Copies of all, the oldest first. */
GPtrArray *gw_typed_text_list (GwWorkspace *workspace);

gboolean gw_typed_text_same_field (const GwTypedText *one, const GwTypedText *other);

GwTypedText *gw_typed_text_copy (const GwTypedText *typed);
void gw_typed_text_free (gpointer data);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTypedText, gw_typed_text_free)
