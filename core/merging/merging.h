/* Joins what two people did to one level or library file, as Git does for lines of text. */
#pragma once

#include <glib.h>

typedef enum {
  GW_OURS,
  GW_THEIRS,
  GW_BASE, /* what both began with */
  GW_N_SIDES = GW_BASE,
  GW_N_VERSIONS
} GwVersion;

typedef struct {
  char *place;              /* as "budget", "board.under[C3]" or "spawners[B1].queue" */
  char *values[GW_N_SIDES]; /* as JSON; NULL where the side has nothing */
} GwConflict;

typedef struct {
  /* The file in the canonical layout, with every conflict settled for one side. Without conflicts, both are equal. */
  char *texts[GW_N_SIDES];
  GArray *conflicts;  /* of GwConflict */
  GPtrArray *reasons; /* of char: the errors that changes would have made together, which are conflicts for that */
} GwMerging;

/* An empty base stands for a file that both sides added. `path` is where the file belongs, which tells its library, or
 * NULL. Returns NULL unless all versions are readable levels, or all are readable library files. */
GwMerging *gw_merging_new (const char *const texts[GW_N_VERSIONS], const char *path);
void gw_merging_free (GwMerging *merging);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwMerging, gw_merging_free)

/* Appends the file with the lines on which its two texts differ between Git's markers, and returns how many such
 * places there are. Whichever side is kept at each, the result is JSON. */
int gw_merging_mark (const GwMerging *merging, const char *const labels[GW_N_SIDES], int marker_size, GString *out);
