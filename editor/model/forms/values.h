/* The values of the level on show and of its library file, by JSON pointer. Fields and quick fixes edit this way, which
 * also reaches what a typed level cannot hold. */
#pragma once

#include "editor/model/state/editor.h"

typedef enum {
  GW_SCOPE_LEVEL,
  GW_SCOPE_LIBRARY,
  GW_SCOPE_CELL,  /* the selected one; see cell-values.h */
  GW_SCOPE_CHOSEN /* what the chosen levels have in common, with null where they differ. Only fields write it */
} GwScope;

/* What the pointers of that scope begin with where they stand beside those of one level. */
#define GW_SHARED_CLAIM "/chosen"

/* The shelf of the level on show, or else the first. */
GwShelf *gw_values_shelf (GwEditor *editor);

gboolean gw_values_can_edit (GwEditor *editor, GwScope scope);

/* For a level or a library. NULL if there is none. A key is also found in another spelling that the reader takes. */
const GwJson *gw_values_find (GwEditor *editor, GwScope scope, const char *pointer);

/* The same in a copy. */
const GwJson *gw_values_find_in (const GwJson *root, const char *pointer);

/* An edit is made on a copy of the file's tree, which is NULL if the file cannot be edited. */
GwJson *gw_values_copy (GwEditor *editor, GwScope scope);

/* As gw_json_set. Removing also takes away the objects, and the optional lists, that it leaves empty. */
void gw_values_put (GwJson *root, const char *pointer, GwJson *value);

/* Makes the copy the file's state. `step` is as for gw_history_push. If the file could not be edited afterwards, or
 * `guarded` is a pointer and the reader would refuse the value there (in a library file, any new one), nothing changes,
 * and the error says why. */
gboolean gw_values_commit (GwEditor *editor, GwScope scope, GwJson *root, const char *step, const char *guarded,
                           GError **error);

/* The document that a level would be with this tree, or NULL where committing would refuse it. */
GwDocument *gw_values_reread (const GwDocument *document, GwJson *root, const char *guarded, GError **error);

/* Sets the error to a finding with its mend, and returns FALSE. */
gboolean gw_values_refuse (GError **error, const GwFinding *finding);

/* All three, as a step of its own. */
void gw_values_set (GwEditor *editor, GwScope scope, const char *pointer, GwJson *value);

/* After the level on show has changed its id: its chapter and its ignores name the new one. old_id may be NULL. */
void gw_values_follow_id (GwEditor *editor, const char *old_id);

/* Whether a level of the library other than the one on show has this id. */
gboolean gw_values_id_is_taken (GwEditor *editor, const char *id);

/* The pointer to a member of what `parent` points to. */
char *gw_pointer_join (const char *parent, const char *key);

/* Whether a pointer is `outer` or leads into it. */
gboolean gw_pointer_is_within (const char *pointer, const char *outer);
