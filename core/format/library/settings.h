/* The library file, gemwright.json. */
#pragma once

#include "format/library/properties.h"
#include "keys/tables.h"
#include "json/json.h"

#define GW_LIBRARY_FILE "gemwright.json"

enum {
  GW_DEFAULT_GAMES = 1000,
  GW_MAX_GAMES = 10000000
};

typedef enum {
  GW_THRESHOLD_REJECTED_DEALS,
  GW_THRESHOLD_RUNAWAY_GAMES,
  GW_THRESHOLD_SHUFFLES_PER_MOVE,
  GW_THRESHOLD_STUCK_GAMES,
  GW_THRESHOLD_FLAT_LEVELS,
  GW_THRESHOLD_FLAT_SPREAD,
  GW_THRESHOLD_MOST_OBJECTIVES,
  GW_THRESHOLD_MOST_MECHANICS,
  GW_THRESHOLD_LARGE_LIBRARY,
  GW_THRESHOLD_MECHANIC_LEVELS,
  GW_N_THRESHOLDS,
} GwThreshold;

/* The named bots from the weakest up, and then the calibrated one; see bots/skill.h. It ends in NULL. */
extern const char *const gw_bot_words[];

typedef struct {
  double low, high; /* fractions of 1 */
} GwBand;

typedef struct {
  int least, most;
} GwRange;

typedef struct {
  const char *name;
  GPtrArray *levels; /* of const GwJson: strings whose text is an id */
} GwChapter;

typedef struct {
  const char *level, *reason;
  GwCode code;
  const GwJson *node;
} GwIgnore;

/* It never changes once read, and its count of references is atomic, so threads may share one. */
typedef struct {
  char *path;   /* NULL for the defaults of a folder with no library file */
  char *text;   /* NULL if there is none, or it could not be read */
  GwJson *root; /* NULL too if it could not be parsed; the strings below point into it */
  GString *comments;
  GPtrArray *findings;
  gboolean broken; /* it has errors that change how levels are read or played */

  char *digest; /* of all that bears on a level's games or findings */

  const char *name;
  const char *game_format; /* or NULL; see games/named-format.h */
  GArray *chapters;        /* of GwChapter */
  GwOptions options;
  GwCatalog catalog;
  int n_sets;
  GwSpecialSet *sets;
  GwProperties properties[GW_N_OWNERS];
  GwBand bands[GW_N_RATINGS];
  GwRange budgets[2];    /* by GwBudgetUnit: outside these, a budget may fit a band but is no level to play */
  GwRuleSetId new_rules; /* of a new level */
  int games;
  int rung; /* its bot, in gw_bot_words */
  GwSeverity severities[GW_N_CODES];
  double thresholds[GW_N_THRESHOLDS];
  GArray *ignores;    /* of GwIgnore */
  GPtrArray *exclude; /* of const char: folders and files to leave out, relative to the library */
} GwSettings;

/* The row of the whole file, whose record is a GwSettings. */
extern const GwKey gw_library_key;

/* None of these fails: what is wrong is in `findings`, and has its default. */
GwSettings *gw_settings_new (void);
GwSettings *gw_settings_load (const char *path);
GwSettings *gw_settings_parse (const char *path, const char *text);

/* The library's set of specials of that name, which may be empty; else the classic one if that is meant, or NULL. */
const GwSpecialSet *gw_settings_find_special_set (const GwSettings *settings, const char *name);

/* Whether they differ in anything that bears on a level's games or findings. */
gboolean gw_settings_differ_for_levels (const GwSettings *one, const GwSettings *other);

GwSettings *gw_settings_ref (GwSettings *settings);
void gw_settings_unref (GwSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwSettings, gw_settings_unref)

/* The file in the canonical layout, with the value at a JSON pointer replaced as by gw_json_set; a NULL pointer
 * changes nothing. NULL if the file could not be parsed. */
char *gw_settings_write (const GwSettings *settings, const char *pointer, GwJson *value);
