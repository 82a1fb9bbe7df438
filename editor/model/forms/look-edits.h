/* Editing the library's look; see model/look.h. Each edit is one step to undo. */
#pragma once

#include "editor/model/forms/values.h"
#include "format/library/look-read.h"

typedef struct {
  int subject, part;
} GwLookSlot;

enum {
  GW_MOST_LOOK_PARTS = 18 /* that the editor offers of one subject, the whole included */
};

/* The parts of a subject that are worth a picture in this library, 0 first. Returns how many. */
int gw_look_list_parts (const GwSettings *settings, int subject, int parts[GW_MOST_LOOK_PARTS]);

/* What a slot is called without a title of its own: "Red" for a whole, and "2 Hits" or "Column" for a part. */
char *gw_look_stock_title (const GwSettings *settings, GwLookSlot slot);

/* With the library's titles: "Strawberry", "Frosting, 2 Hits". */
char *gw_look_full_title (const GwSettings *settings, GwLookSlot slot);

/* A special's row in the library's own set, or else in the first that has it. */
const GwSpecialRow *gw_look_special_row (const GwSettings *settings, int subject);

/* The pointer to a key of a slot's entry in `root`, as that spells it. */
char *gw_look_pointer (const GwJson *root, const GwCatalog *catalog, GwLookSlot slot, const char *key);

/* Takes the value of "title", "art" or "hidden". NULL removes it. */
gboolean gw_look_set (GwEditor *editor, GwLookSlot slot, const char *key, GwJson *value, GError **error);

/* `root` is the library file of `after`. What an edit has removed takes its look along. Returns whether any did. */
gboolean gw_look_drop_orphans (GwJson *root, const GwSettings *before, const GwSettings *after);

/* Before the value at `pointer` is removed from `root`: if that is a stage, the later ones keep their looks. */
void gw_look_follow_removal (GwJson *root, const GwSettings *before, const char *pointer);
