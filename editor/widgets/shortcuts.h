/* What the shortcuts window lists. */
#pragma once

/* A row without keys begins a group, and one without a title ends the list. Texts are not yet translated. */
typedef struct {
  const char *title;
  const char *keys;    /* as GtkShortcutLabel reads them */
  const char *gesture; /* what the pointer does meanwhile, or NULL */
  const char *action;  /* for the command palette, if only these keys of one view do it; or NULL */
} GwShortcut;

extern const GwShortcut gw_shortcuts[];
