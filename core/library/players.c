#include "library/players.h"

#include "format/level/level-hash.h"

static double
share (gint64 part, gint64 whole)
{
  return part >= 0 && whole > 0 ? (double) part / (double) whole : NAN;
}

double
gw_players_pass_rate (const GwPlayerFigures *figures)
{
  return share (figures->wins, figures->attempts);
}

double
gw_players_first_pass_rate (const GwPlayerFigures *figures)
{
  return share (figures->first_wins, figures->first_attempts);
}

double
gw_players_quit_rate (const GwPlayerFigures *figures)
{
  return share (figures->quits, figures->attempts);
}

gboolean
gw_players_are_outdated (const GwPlayerFigures *figures, const GwDocument *document)
{
  g_autofree char *hash = document->level ? gw_level_hash (document, document->level) : NULL;
  return g_strcmp0 (hash, figures->hash) != 0;
}

static void
free_figures (gpointer data)
{
  GwPlayerFigures *figures = data;
  g_free (figures->id);
  g_free (figures->hash);
  g_free (figures);
}

GwPlayers *
gw_players_new (void)
{
  GwPlayers *players = g_new0 (GwPlayers, 1);
  players->levels = g_ptr_array_new_with_free_func (free_figures);
  players->by_id = g_hash_table_new (g_str_hash, g_str_equal);
  players->findings = gw_findings_new ();
  return players;
}

void
gw_players_free (GwPlayers *players)
{
  if (players == NULL)
    return;
  g_hash_table_unref (players->by_id);
  g_ptr_array_unref (players->levels);
  g_ptr_array_unref (players->findings);
  g_free (players);
}

GwPlayerFigures *
gw_players_ensure (GwPlayers *players, const char *id)
{
  GwPlayerFigures *figures = g_hash_table_lookup (players->by_id, id);
  if (figures)
    return figures;
  figures = g_memdup2 (&GW_NO_PLAYERS, sizeof *figures);
  figures->id = g_strdup (id);
  g_ptr_array_add (players->levels, figures);
  g_hash_table_insert (players->by_id, figures->id, figures);
  return figures;
}

const GwPlayerFigures *
gw_players_find (const GwPlayers *players, const char *id)
{
  return players && id ? g_hash_table_lookup (players->by_id, id) : NULL;
}

const GwPredictor *
gw_fit_best (const GwFit *fit)
{
  return gw_predictor_is_known (&fit->population) ? &fit->population : &fit->single;
}

gboolean
gw_fit_is_useful (const GwFit *fit)
{
  /* By a margin, which a bot that knows nothing seldom gains by luck. */
  const double margin = 0.9;
  return fit->levels > 0 && gw_fit_best (fit)->slope > 0 && gw_fit_best (fit)->error < margin * fit->error_of_guess;
}

GwPredictor
gw_players_predictor (const GwPlayers *players)
{
  return players && players->fit.rules_version <= gw_newest_rules_version () && gw_fit_is_useful (&players->fit)
             ? *gw_fit_best (&players->fit)
             : (GwPredictor){ 0 };
}

const GwPlayerFigures *
gw_entry_players (const GwEntry *entry)
{
  return gw_players_find (entry->shelf->players, entry->id);
}

double
gw_entry_predict (const GwEntry *entry)
{
  return entry->figures ? entry->figures->predicted : NAN;
}
