/* The parts of a merge. Each works on JSON trees, so a key that the tables lack is merged all the same. */
#pragma once

#include "format/library/settings.h"
#include "merging/merging.h"

/* One value in each version, or NULL where it is absent. */
typedef struct {
  const GwJson *of[GW_N_VERSIONS];
} GwVersions;

/* One pass over a file, which settles every conflict for the same side. */
typedef struct {
  const GwKey *file; /* the row of the whole file */
  GwVersion favored;
  GHashTable *contested; /* places where even a change by one side alone is a conflict, or NULL */
  gboolean all_contested;
  GPtrArray *changes; /* of char: the places that one side alone changed */
  GArray *conflicts;  /* of GwConflict */
} GwMerger;

GwMerger gw_merger_start (const GwKey *file, GwVersion favored, GHashTable *contested);
void gw_merger_clear (GwMerger *merger);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwMerger, gw_merger_clear)

/* Takes the value as a whole, and returns the version of it that stays. */
const GwJson *gw_merger_choose (GwMerger *merger, const char *place, GwVersions versions);

/* Notes a conflict, and returns the favored version. */
const GwJson *gw_merger_conflict (GwMerger *merger, const char *place, GwVersions versions);

/* Numbers must be spelled alike, and keys be in one order. */
gboolean gw_json_same (const GwJson *one, const GwJson *other);

/* Each returns a new value, or NULL if it is to be absent. The place of the root is "". */
GwJson *gw_merge_value (GwMerger *merger, const char *place, GwVersions versions);
GwJson *gw_merge_layer (GwMerger *merger, const char *place, GwVersions versions);
GwJson *gw_merge_chapters (GwMerger *merger, GwVersions versions);

/* Whether the versions are what the two above take: rows of tokens, all of one size; chapters that list no id twice. */
gboolean gw_are_layers (GwVersions versions);
gboolean gw_are_chapters (GwVersions versions);

GwVersions gw_versions_member (GwVersions objects, const char *key);

/* One member of an object or entry of a list, followed through the versions. */
typedef struct {
  char *name; /* its key, or what identifies it */
  GwVersions versions;
  int index[GW_N_VERSIONS]; /* -1 where it is absent */
  gboolean replaced;        /* a side has it under another name */
  GwJson *merged;           /* NULL leaves it out */
} GwChild;

/* An array of GwChild, with those of the base first and in its order. With `follow_replacements`, an entry that stands
 * where another was taken out counts as a version of that one. */
GPtrArray *gw_children_match (GwVersions parents, gboolean follow_replacements);

/* For each child, whether the side has it and neither added nor moved it. */
gboolean *gw_children_find_unmoved (const GPtrArray *children, GwVersion side);

/* Moves the merged children into `parent`, in an order that has the moves of both sides. Where these contradict each
 * other and `order_matters`, that is a conflict. */
void gw_children_assemble (GwMerger *merger, const char *place, GPtrArray *children, gboolean order_matters,
                           GwJson *parent);

/* If a side resized the board, replaces the three levels with ones of a common size, in which a cell has the same name
 * everywhere. Returns FALSE if that is a conflict; the size is then the favored side's. */
gboolean gw_levels_align (GwJson *levels[GW_N_VERSIONS], GwSettings *settings, GwVersion favored);

/* Gives the locks of each level the numbers that their orders will have once this merger is done. */
void gw_levels_renumber_locks (GwJson *const levels[GW_N_VERSIONS], const GwMerger *merger);
