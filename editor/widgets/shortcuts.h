/* What the shortcuts window lists. */
#pragma once

/* A row without keys begins a group, and one without a title ends the list. Texts are not yet translated. */
typedef struct {
  const char *title;
  const char *keys;    /* as GtkShortcutLabel reads them */
  const char *gesture; /* what the pointer does meanwhile, or NULL */
} GwShortcut;

extern const GwShortcut gw_shortcuts[];
