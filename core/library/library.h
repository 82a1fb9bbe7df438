/* The level files under some paths, each with the library file that applies to it. A run goes: open, read, simulate
 * (or not), cross-check. */
#pragma once

#include "library/analysis.h"
#include "library/summary.h"

typedef struct GwPlayers GwPlayers;

/* The levels that share one library file; without one, those under one path. */
typedef struct {
  char *folder;
  GwSettings *settings;
  gboolean whole;      /* the run covers all its levels, so a level that is not found does not exist */
  GPtrArray *entries;  /* of GwEntry; in the library's order once cross-checked */
  GPtrArray *findings; /* about the library file, once cross-checked */
  GwPlayers *players;  /* once read, if the library is calibrated; see library/players.h */
} GwShelf;

typedef struct {
  char *path; /* as it was given, or built on that */
  GwShelf *shelf;
  gboolean named; /* given itself, not found in a folder: it is never passed over as somebody else's */

  /* Once read. */
  char *text;              /* NULL if it could not be read as text */
  char *id;                /* NULL if it has no valid one */
  GwSummary *summary;      /* NULL without a level */
  gboolean sound, tunable; /* see GwAnalysis */
  GPtrArray *findings, *ignored;
  GwJson *properties[GW_N_OWNERS]; /* the level's values, and how many cells have each; NULL if none is declared */
  GwMark id_place, rating_place, objectives_place, variant_place;

  gboolean changed;         /* since an earlier commit; for the caller to set */
  gboolean skip_simulation; /* for the caller to set */
  GwFigures *figures;       /* once simulated, if it is sound */

  /* Once cross-checked. */
  int chapter;        /* or -1 */
  GwMechanics debuts; /* those that no earlier level has */
} GwEntry;

/* A variant follows its level in the order and in its chapter, and does not count there. */
static inline gboolean
gw_entry_is_variant (const GwEntry *entry)
{
  return entry->summary != NULL && *entry->summary->variant.of != '\0';
}

typedef struct {
  GPtrArray *shelves; /* of GwShelf */
  GPtrArray *entries; /* of GwEntry, shelf by shelf: in natural file order, and in chapter order once cross-checked */
} GwLibrary;

typedef struct {
  int jobs;  /* 0: all cores */
  int games; /* 0: the library's setting */
  int bot;   /* a GwSkill, or GW_UNSET for the library's setting */
  gboolean has_seed;
  uint32_t seed;
  gboolean check_balance; /* simulating also adds the findings that follow from the figures */
  gboolean until_certain; /* only those findings are wanted, so a level may stop early unless `games` is given */
  GwCaching caching;
  GwProgress *progress; /* or NULL; each step sets its total and counts what is done */
} GwRunOptions;

#define GW_RUN_OPTIONS_INIT ((GwRunOptions){ .bot = GW_UNSET, .check_balance = TRUE, .caching = GW_CACHE_USED })

/* Finds the files and reads the library files. paths ends in NULL. Fails only if a path does not exist. */
GwLibrary *gw_library_open (const char *const *paths, GError **error);
void gw_library_free (GwLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLibrary, gw_library_free)

/* Reads and checks each level on its own, and drops the files that are somebody else's. An entry that has been given
 * text is read from that. Both return FALSE if canceled. */
gboolean gw_library_read (GwLibrary *library, const GwRunOptions *options);
gboolean gw_library_simulate (GwLibrary *library, const GwRunOptions *options);

/* After cross-checking: it plays all the games of the levels that stopped early, and cross-checks again. With
 * `until_certain` it does so only where a finding across levels may turn on that. */
gboolean gw_library_complete (GwLibrary *library, const GwRunOptions *options);

/* Puts the levels in order, and adds what only the whole shows: ids, chapters, the sequence, drift, unused ignores.
 * It replaces what an earlier call added. */
void gw_library_cross_check (GwLibrary *library);

/* Sets all that reading sets from an analysis, so that a caller can put unsaved or changed text in a file's place.
 * The figures are dropped. */
void gw_entry_update (GwEntry *entry, const GwAnalysis *analysis);

/* What an earlier run of either program left in the cache for an entry that was read, or NULL. It may be cut short. */
GwFigures *gw_entry_recall_figures (const GwEntry *entry);

/* A fresh analysis of an entry that has text, for what needs more of a level than its summary. */
GwAnalysis *gw_entry_analyze (const GwEntry *entry, const GwRunOptions *options);

/* For a level that is made or deleted while the library is open. The new entry has not been read. */
GwEntry *gw_library_add (GwLibrary *library, GwShelf *shelf, const char *path);
void gw_library_remove (GwLibrary *library, GwEntry *entry);

/* For a library file that appears while the library is open. It takes the settings. */
GwShelf *gw_library_add_shelf (GwLibrary *library, const char *folder, GwSettings *settings);

/* Whether reading drops the entry, whose file gave this document, as somebody else's. */
gboolean gw_entry_is_foreign (const GwEntry *entry, const GwDocument *document);

/* For the library's own parts: an empty library, and refilling `entries` from the shelves. */
GwLibrary *gw_library_new (void);
void gw_library_gather_entries (GwLibrary *library);

/* The batch that a run plays for a level with these settings. `players` may be NULL; then the greedy bot stands in for
 * the calibrated one. */
GwBatchOptions gw_run_batch_options (const GwRunOptions *options, const GwSettings *settings, const GwPlayers *players);
GwBatchOptions gw_shelf_batch_options (const GwShelf *shelf, const GwRunOptions *options);

/* For the library's own parts. */
void gw_entry_take_findings (GwEntry *entry, const GwAnalysis *analysis);

/* The nearest library file at or above a folder, or else the defaults. */
GwSettings *gw_settings_find (const char *folder);

/* Whether the library's `exclude` names this very file or folder. */
gboolean gw_settings_excludes (const GwSettings *settings, const char *path);

/* Orders "2" before "10", the same in every locale. */
int gw_compare_naturally (const char *one, const char *other);
