/* The quick fixes of a problem. Each is one undoable edit of the file that has the problem. */
#pragma once

#include "editor/model/forms/values.h"

typedef struct {
  char *label;
  GwScope scope;
  char *pointer;
  GwJson *value;  /* NULL removes what is at the pointer */
  char *old_name; /* a pointer whose value goes as well, or NULL */
} GwQuickFix;

/* Of GwQuickFix, the likeliest first; empty if the designer has to decide. Good until the editor next changes. */
GPtrArray *gw_quick_fixes_find (GwEditor *editor, GwScope scope, const GwFinding *finding);

void gw_quick_fix_apply (const GwQuickFix *fix, GwEditor *editor);
