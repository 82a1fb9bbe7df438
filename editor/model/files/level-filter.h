/* Which of a library's levels a list shows. */
#pragma once

#include "editor/model/files/workspace.h"
#include "library/review.h"

typedef enum {
  GW_SHOW_ALL,
  GW_SHOW_ERRORS,
  GW_SHOW_PROBLEMS, /* errors or warnings */
  GW_SHOW_OFF_BAND,
  GW_SHOW_DEBUTS,
  GW_SHOW_DRAFTS,
  GW_SHOW_UNSAVED
} GwShow;

typedef struct {
  const char *search; /* each of its words must occur in the name, the id or the mechanics; case and accents aside */
  GwShow show;
  GwRating rating; /* or GW_NO_RATING for any */
} GwLevelFilter;

gboolean gw_level_filter_is_open (const GwLevelFilter *filter);

/* Of GwLevelFile, in the library's order. */
GPtrArray *gw_level_filter_apply (const GwLevelFilter *filter, GwWorkspace *workspace);

/* Of these levels, the one whose name or id is the search; or else the first that starts so; or else the first. */
GwLevelFile *gw_level_filter_best (const char *search, const GPtrArray *files);

/* How many levels a run of files in the library's order stands for: a level and its variants count as one. */
guint gw_count_levels (const GPtrArray *files, guint first, guint count);

/* The review queue, of GwLevelFile. */
GPtrArray *gw_level_filter_review (GwWorkspace *workspace);

/* Of GwLevelFile. */
GPtrArray *gw_chapter_list_levels (GwWorkspace *workspace, const GwShelf *shelf, int chapter);

/* A chapter's name, or a stand-in. Chapter -1 holds the levels that no chapter lists. */
const char *gw_chapter_title (const GwShelf *shelf, int chapter);
