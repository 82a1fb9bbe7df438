/* What the parts of the workspace share: workspace.c holds the levels, workspace-disk.c reads and writes them,
 * workspace-history.c undoes changes to the library, which workspace-edits.c makes to its levels and workspace-order.c
 * to their order. */
#pragma once

#include "editor/model/files/cross-checker.h"
#include "editor/model/files/typed-text.h"
#include "editor/model/files/watcher.h"
#include "editor/model/files/workspace.h"

/* Up to this size a library is read and cross-checked on the spot, which fits in every frame of a stroke. */
enum {
  GW_SMALL_LIBRARY = 200
};

struct _GwWorkspace {
  GObject parent_instance;
  GwLibrary *library;
  char *root, *folder, *folder_name;
  GPtrArray *files;      /* every GwLevelFile that it has had, owned; none is freed, so none can dangle */
  GHashTable *by_path;   /* the latest of those for each path */
  GPtrArray *order;      /* those that are present */
  GHashTable *positions; /* of each in the order, plus 1 */
  GArray *places;        /* by position: the place of each in the sequence */
  GPtrArray *sequence;   /* by place: the order without its variants */
  GHashTable *modified;  /* a set of GwLevelFile */
  GHashTable *disks;     /* GwShelf to the GwDiskFile of its library file */
  GPtrArray *typed;      /* of GwTypedText */

  GwCrossChecker *checker;
  guint check_source;
  int bulk; /* while above 0, changes are announced together at the end */
  gboolean settings_changed;
  gboolean hurried;

  GwWatcher *watcher;
  int art_epoch;  /* that the levels were last drawn in */
  GQueue unread;  /* of GwLevelFile */
  GQueue touched; /* of paths */
  guint read_source, n_reloaded;

  GPtrArray *steps;
  guint n_done;
  int step_depth;
  gboolean step_goes_on; /* the next part joins the latest step */
  char *step_name;       /* of the latest step, until it is undone */
};

GwLevelFile *gw_workspace_adopt (GwWorkspace *self, GwLevelFile *file);
void gw_workspace_adopt_shelf (GwWorkspace *self, GwShelf *shelf);
void gw_workspace_begin_bulk (GwWorkspace *self);
void gw_workspace_end_bulk (GwWorkspace *self);

/* Within a bulk. It takes the settings. */
void gw_workspace_replace_settings (GwWorkspace *self, GwShelf *shelf, GwSettings *settings);

/* Within a bulk too. Its levels lose their figures. */
void gw_workspace_read_shelf_again (GwWorkspace *self, const GwShelf *shelf);

/* A NULL text is a library without a library file. */
GwSettings *gw_workspace_parse_settings (GwWorkspace *self, GwShelf *shelf, const char *text);

/* Reads the levels in `unread`: at once if they are few, and else when idle. */
void gw_workspace_read_soon (GwWorkspace *self);

/* Ids and the order are known only once every level is read. */
static inline void
gw_workspace_finish_reading (GwWorkspace *self)
{
  if (gw_workspace_is_reading (self))
    gw_workspace_settle (self);
}

/* Adds a level as a step, after an id of a chapter, or with NULL at its end. */
void gw_workspace_enlist (GwWorkspace *self, GwLevelFile *file, int chapter, const char *after);

/* These change only the chapters. The copies of a chapter follow its last original. */
void gw_workspace_enlist_copies (GwWorkspace *self, GwShelf *shelf, const GPtrArray *originals,
                                 const GPtrArray *copies);
void gw_workspace_unlist (GwWorkspace *self, GwShelf *shelf, GHashTable *ids);

/* The id by which chapters know its place. */
static inline const char *
gw_listed_id (const GwEntry *entry)
{
  return gw_entry_is_variant (entry) ? entry->summary->variant.of : entry->id;
}

/* One step of the library's history, or a part of one. Each member may be absent. */
typedef struct {
  GwShelf *shelf;
  char *settings[2]; /* before and after */
  GwLevelFile *file; /* what the step is about */

  enum {
    GW_STEP_KEEPS,
    GW_STEP_ADDS,
    GW_STEP_DELETES,
    GW_STEP_EDITS
  } effect;

  char *texts[2];   /* of an edited level */
  gboolean joined;  /* to the one before it */
  guint time;       /* when it was last done or undone */
  guint level_time; /* the same, of an edit in the level's own history */
} GwLibraryStep;

/* Takes the strings of the step, carries it out, and keeps it for Undo. */
void gw_workspace_do_step (GwWorkspace *self, GwLibraryStep step);
void gw_library_step_free (gpointer data);
