/* A list in a file, each entry of which unfolds into a form. */
#pragma once

#include "editor/widgets/panel.h"
#include "picture/sprites.h"

#define GW_TYPE_ENTRY_LIST (gw_entry_list_get_type ())
G_DECLARE_FINAL_TYPE (GwEntryList, gw_entry_list, GW, ENTRY_LIST, GwPanel)

/* A list of the level whose entries are more than a form. Each function gets an entry's place in the file. */
typedef struct {
  const char *pointer;
  char *(*title) (GwEditor *editor, int index, GwSprites *picture);
  GtkWidget *(*body) (int index);
  const char *adding; /* the untranslated label of the button that appends a `new_entry`, or NULL */
  GwJson *(*new_entry) (GwEditor *editor);
} GwEntryStyle;

GtkWidget *gw_level_entries_new (const GwEntryStyle *style);

GtkWidget *gw_obstacle_list_new (void);
GtkWidget *gw_stage_list_new (const char *obstacle); /* the pointer to its entry */
GtkWidget *gw_ignore_list_new (void);
GtkWidget *gw_item_list_new (void);
GtkWidget *gw_collectible_list_new (void);
GtkWidget *gw_chain_list_new (void);
GtkWidget *gw_tutorial_list_new (void);
GtkWidget *gw_property_lists_new (void); /* those of levels, and those of cells */
