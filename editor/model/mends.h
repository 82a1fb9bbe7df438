/* The obvious mends of a problem. Each is one undoable edit of the file that has the problem. */
#pragma once

#include "editor/model/values.h"

typedef struct {
  char *label;
  GwScope scope;
  char *pointer;
  GwJson *value;  /* NULL removes what is at the pointer */
  char *old_name; /* a pointer whose value goes as well, or NULL */
} GwMend;

/* Of GwMend, the likeliest first; empty if the designer has to decide. Good until the editor next changes. */
GPtrArray *gw_mends_find (GwEditor *editor, GwScope scope, const GwFinding *finding);

void gw_mend_apply (const GwMend *mend, GwEditor *editor);
