#include "players/tally.h"

#define MOST_IN_ALL (G_GINT64_CONSTANT (1) << 53)

struct GwAttemptTally {
  const GwLookup *lookup;
  GwPlayers *players;
  GHashTable *by_name, *by_figures; /* of GwSums; the second owns them */
  GHashTable *by_folded_name;       /* of GwPlayerFigures */
};

static void
free_sums (gpointer data)
{
  g_clear_pointer (&((GwSums *) data)->quits_by_move, g_tree_unref);
  g_free (data);
}

GwAttemptTally *
gw_tally_new (const GwLookup *lookup)
{
  GwAttemptTally *tally = g_new (GwAttemptTally, 1);
  *tally = (GwAttemptTally){ lookup, gw_players_new (), g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                             g_hash_table_new_full (NULL, NULL, NULL, free_sums),
                             g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
  return tally;
}

void
gw_tally_free (GwAttemptTally *tally)
{
  gw_players_free (tally->players);
  g_hash_table_unref (tally->by_name);
  g_hash_table_unref (tally->by_figures);
  g_hash_table_unref (tally->by_folded_name);
  g_free (tally);
}

gsize
gw_name_length (const char *name)
{
  gsize digits = strspn (name, G_CSET_DIGITS);
  return digits > 0 && g_str_equal (name + digits, ".0") ? digits : strlen (name);
}

/* A name in parts, as "forest:7", may be the level "forest-7", or else the level that its last known part names. */
static const GwEntry *
find_entry (const GwLookup *lookup, const char *name)
{
  const GwEntry *entry = gw_lookup_find (lookup, name);
  for (const char *joint = "-_."; entry == NULL && *joint; joint++) {
    g_autofree char *joined = g_strdelimit (g_strdup (name), ":", *joint);
    entry = gw_lookup_find (lookup, joined);
  }
  g_auto (GStrv) parts = g_strsplit (name, ":", 3);
  for (guint i = g_strv_length (parts); entry == NULL && i > 0; i--) {
    entry = gw_lookup_find (lookup, parts[i - 1]);
    /* A number is a level that the library lacks, and what stands before it is its world. */
    if (strpbrk (parts[i - 1], G_CSET_DIGITS))
      break;
  }
  return entry;
}

GwSums *
gw_tally_level (GwAttemptTally *tally, const char *name)
{
  GwSums *sums = g_hash_table_lookup (tally->by_name, name);
  if (sums)
    return sums;

  const GwEntry *entry = tally->lookup ? find_entry (tally->lookup, name) : NULL;
  g_autofree char *plain = g_strndup (name, gw_name_length (name));
  /* Without a level to go by, names that differ only in case are one, as it was first spelled. */
  char *folded = g_utf8_casefold (plain, -1);
  GwPlayerFigures *figures = entry ? NULL : g_hash_table_lookup (tally->by_folded_name, folded);
  figures = figures ? figures : gw_players_ensure (tally->players, entry ? entry->id : plain);
  g_hash_table_insert (tally->by_folded_name, folded, entry ? NULL : figures);
  sums = g_hash_table_lookup (tally->by_figures, figures);
  if (sums == NULL) {
    sums = g_new0 (GwSums, 1);
    sums->figures = figures;
    g_hash_table_insert (tally->by_figures, figures, sums);
  }
  g_hash_table_insert (tally->by_name, g_strdup (name), sums);
  return sums;
}

gboolean
gw_tally_knows (const GwAttemptTally *tally, const char *name)
{
  return g_hash_table_contains (tally->by_name, name) || (tally->lookup && gw_lookup_find (tally->lookup, name));
}

guint
gw_tally_count_names (const GwAttemptTally *tally)
{
  return g_hash_table_size (tally->by_name);
}

void
gw_tally_forget_firsts (GwAttemptTally *tally, const GwAttemptTally *earlier)
{
  for (guint i = 0; i < tally->players->levels->len; i++) {
    GwPlayerFigures *figures = tally->players->levels->pdata[i];
    const GwPlayerFigures *before = gw_players_find (earlier->players, figures->id);
    figures->first_attempts = before ? before->first_attempts : GW_UNSET;
    figures->first_wins = before ? before->first_wins : GW_UNSET;
  }
}

void
gw_count_add (gint64 *total, gint64 count)
{
  if (count != GW_UNSET)
    *total = MIN (MAX (*total, 0) + count, MOST_IN_ALL);
}

void
gw_sums_add_attempts (GwSums *sums, gint64 attempts, gint64 wins, double moves_left)
{
  gw_count_add (&sums->figures->attempts, attempts);
  gw_count_add (&sums->figures->wins, wins);
  if (!isnan (moves_left)) {
    sums->moves_left += moves_left * (double) wins;
    sums->wins_with_moves_left += (double) wins;
  }
}

void
gw_sums_add_missing (GwSums *sums, int objective, double missing, gint64 losses)
{
  sums->figures->missing[objective] += MIN (missing, GW_MAX_COUNT) * (double) losses;
  sums->figures->n_missing = MAX (sums->figures->n_missing, objective + 1);
  sums->losses_with_missing[objective] += (double) losses;
}

static int
compare_moves (gconstpointer one, gconstpointer other)
{
  return GPOINTER_TO_INT (one) - GPOINTER_TO_INT (other);
}

void
gw_sums_add_quits (GwSums *sums, int moves, gint64 quits)
{
  sums->quits_by_move = sums->quits_by_move ? sums->quits_by_move : g_tree_new (compare_moves);
  gsize earlier = GPOINTER_TO_SIZE (g_tree_lookup (sums->quits_by_move, GINT_TO_POINTER (moves)));
  g_tree_insert (sums->quits_by_move, GINT_TO_POINTER (moves), GSIZE_TO_POINTER (earlier + quits));
  gw_count_add (&sums->quits_with_move, quits);
}

static gboolean
copy_quits (gpointer moves, gpointer quits, gpointer sums)
{
  gw_sums_add_quits (sums, GPOINTER_TO_INT (moves), (gint64) GPOINTER_TO_SIZE (quits));
  return FALSE;
}

static GwSums *
copy_sums (const GwSums *sums, GwPlayers *players)
{
  GwSums *copy = g_memdup2 (sums, sizeof *sums);
  copy->figures = gw_players_ensure (players, sums->figures->id);
  char *id = copy->figures->id;
  *copy->figures = *sums->figures;
  copy->figures->id = id;
  copy->quits_by_move = NULL;
  copy->quits_with_move = 0;
  if (sums->quits_by_move)
    g_tree_foreach (sums->quits_by_move, copy_quits, copy);
  return copy;
}

GwAttemptTally *
gw_tally_copy (const GwAttemptTally *tally)
{
  GwAttemptTally *copy = gw_tally_new (tally->lookup);
  for (guint i = 0; i < tally->players->levels->len; i++) {
    GwSums *sums = copy_sums (g_hash_table_lookup (tally->by_figures, tally->players->levels->pdata[i]), copy->players);
    g_hash_table_insert (copy->by_figures, sums->figures, sums);
  }
  GHashTableIter iter;
  gpointer name = NULL, sums = NULL, figures = NULL;
  for (g_hash_table_iter_init (&iter, tally->by_name); g_hash_table_iter_next (&iter, &name, &sums);) {
    const GwPlayerFigures *own = gw_players_find (copy->players, ((GwSums *) sums)->figures->id);
    g_hash_table_insert (copy->by_name, g_strdup (name), g_hash_table_lookup (copy->by_figures, own));
  }
  for (g_hash_table_iter_init (&iter, tally->by_folded_name); g_hash_table_iter_next (&iter, &name, &figures);)
    g_hash_table_insert (copy->by_folded_name, g_strdup (name),
                         figures ? gw_players_ensure (copy->players, ((GwPlayerFigures *) figures)->id) : NULL);
  return copy;
}

static double
median_quit (const GwSums *sums)
{
  gint64 seen = 0;
  for (GTreeNode *node = sums->quits_by_move ? g_tree_node_first (sums->quits_by_move) : NULL; node;
       node = g_tree_node_next (node)) {
    seen += (gint64) GPOINTER_TO_SIZE (g_tree_node_value (node));
    if (2 * seen >= sums->quits_with_move)
      return GPOINTER_TO_INT (g_tree_node_key (node));
  }
  return NAN;
}

static int
compare_ids (gconstpointer one, gconstpointer other)
{
  return gw_compare_naturally ((*(GwPlayerFigures *const *) one)->id, (*(GwPlayerFigures *const *) other)->id);
}

GwPlayers *
gw_tally_finish (GwAttemptTally *tally)
{
  GPtrArray *levels = tally->players->levels;
  /* A file that has no quit at all may just not tell them from losses. */
  gboolean tells_quits = FALSE;
  for (guint i = 0; i < levels->len; i++)
    tells_quits |= ((GwPlayerFigures *) levels->pdata[i])->quits != GW_UNSET;

  for (guint i = 0; i < levels->len; i++) {
    GwPlayerFigures *figures = levels->pdata[i];
    const GwSums *sums = g_hash_table_lookup (tally->by_figures, figures);
    gw_count_add (&figures->quits, tells_quits ? 0 : GW_UNSET);
    figures->moves_left = sums->wins_with_moves_left > 0 ? sums->moves_left / sums->wins_with_moves_left : NAN;
    figures->quit_move = median_quit (sums);
    for (int objective = 0; objective < figures->n_missing; objective++)
      figures->missing[objective] /= sums->losses_with_missing[objective];
  }
  g_ptr_array_sort (levels, compare_ids);
  return g_steal_pointer (&tally->players);
}
