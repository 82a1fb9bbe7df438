/* How real players fared on a library's levels, and what a bot's pass rate says about theirs. */
#pragma once

#include <math.h>

#include "library/library.h"

/* Beside the library file. */
#define GW_PLAYERS_FILE "gemwright-players.json"

/* What the data does not tell is NAN, or for a count GW_UNSET. */
typedef struct {
  char *id;
  char *hash; /* of the level when it was calibrated; NULL if the library has no such level */
  gint64 attempts, wins;
  gint64 first_attempts, first_wins; /* each player's first */
  gint64 quits;
  double moves_left; /* the mean over wins */
  double quit_move;  /* the median of the moves made before quitting */
  int n_missing;
  double missing[GW_MAX_OBJECTIVES]; /* the mean that each objective still needed, in attempts that were lost */
} GwPlayerFigures;

#define GW_NO_PLAYERS                                                                                                  \
  ((GwPlayerFigures){                                                                                                  \
      .first_attempts = GW_UNSET, .first_wins = GW_UNSET, .quits = GW_UNSET, .moves_left = NAN, .quit_move = NAN })

/* Each may be NAN. The first is above 1 if the data has more wins than attempts. */
double gw_players_pass_rate (const GwPlayerFigures *figures);
double gw_players_first_pass_rate (const GwPlayerFigures *figures);
double gw_players_quit_rate (const GwPlayerFigures *figures);

/* Whether the level is no longer the one that was calibrated. */
gboolean gw_players_are_outdated (const GwPlayerFigures *figures, const GwDocument *document);

typedef struct {
  int rules_version, bots_version;
  int levels;             /* that it rests on; 0 if there is no fit */
  double error_of_guess;  /* the held-out error of always guessing the other levels' mean */
  GwPredictor single;     /* from one bot */
  GwPredictor population; /* all zero unless it did better */
} GwFit;

/* The population if there is one, and else the single bot. */
const GwPredictor *gw_fit_best (const GwFit *fit);

/* Whether levels that are easier for bots are so for players, and held-out levels bear that out. */
gboolean gw_fit_is_useful (const GwFit *fit);

struct GwPlayers {
  GPtrArray *levels; /* of GwPlayerFigures */
  GHashTable *by_id;
  GwFit fit;
  GPtrArray *findings; /* about the stored file */
};

GwPlayers *gw_players_new (void);
void gw_players_free (GwPlayers *players);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwPlayers, gw_players_free)

/* The figures of that id, which are added if there are none. */
GwPlayerFigures *gw_players_ensure (GwPlayers *players, const char *id);

/* These two accept NULL for `players`. The predictor is known only if the fit is for these rules, and beats a guess. */
const GwPlayerFigures *gw_players_find (const GwPlayers *players, const char *id);
GwPredictor gw_players_predictor (const GwPlayers *players);

/* The same for a level of a library, with its own figures. */
const GwPlayerFigures *gw_entry_players (const GwEntry *entry);
double gw_entry_predict (const GwEntry *entry);

/* The file in a folder, or NULL. What is damaged is left out, with a finding. */
GwPlayers *gw_players_load (const char *folder);
GwPlayers *gw_settings_load_players (const GwSettings *settings);
void gw_shelf_read_players (GwShelf *shelf);
GwPlayers *gw_players_parse (const char *text);

/* The text of that file: the fit, and the levels that have a hash. */
char *gw_players_write (const GwPlayers *players);
