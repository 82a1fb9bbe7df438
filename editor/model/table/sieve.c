#include "editor/model/table/sieve.h"

#include <math.h>

enum {
  N_BITS = GW_MAX_KINDS + GW_N_MECHANICS
};

/* The obstacles come first. */
static GwMechanics
mechanic_of_bit (int bit)
{
  return bit < GW_MAX_KINDS ? (GwMechanics){ .obstacles = G_GUINT64_CONSTANT (1) << bit }
                            : (GwMechanics){ .others = 1U << (bit - GW_MAX_KINDS) };
}

static gboolean
has_any (const GwEntry *entry, GwMechanics mechanics)
{
  return entry->summary != NULL
         && (entry->summary->mechanics.obstacles & mechanics.obstacles
             || entry->summary->mechanics.others & mechanics.others);
}

static void
free_use (gpointer data)
{
  GwMechanicUse *use = data;
  g_free (use->name);
  g_array_unref (use->places);
  g_free (use);
}

static GwMechanicUse *
ensure_use (GPtrArray *uses, const GwShelf *shelf, int bit)
{
  g_autofree char *name = gw_mechanics_phrase (mechanic_of_bit (bit), &shelf->settings->catalog);
  for (guint i = 0; i < uses->len; i++)
    if (g_str_equal (((GwMechanicUse *) uses->pdata[i])->name, name))
      return uses->pdata[i];
  GwMechanicUse *use = g_new (GwMechanicUse, 1);
  *use = (GwMechanicUse){ g_steal_pointer (&name), bit < GW_MAX_KINDS ? bit : GW_NO_KIND, shelf,
                          g_array_new (FALSE, FALSE, sizeof (int)), -1 };
  g_ptr_array_add (uses, use);
  return use;
}

static int
compare_debuts (gconstpointer one, gconstpointer other)
{
  return (*(GwMechanicUse *const *) one)->debut - (*(GwMechanicUse *const *) other)->debut;
}

GPtrArray *
gw_mechanic_uses_new (GwWorkspace *workspace)
{
  GPtrArray *uses = g_ptr_array_new_with_free_func (free_use);
  GwMechanicUse *by_bit[N_BITS] = { NULL };
  const GwSettings *settings = NULL;
  for (int place = 0; place < (int) gw_workspace_get_n_places (workspace); place++) {
    const GwEntry *entry = gw_level_file_get_entry (gw_workspace_get_level_in_place (workspace, place));
    if (entry->shelf->settings != settings)
      memset (by_bit, 0, sizeof by_bit);
    settings = entry->shelf->settings;
    for (int bit = 0; bit < N_BITS; bit++) {
      if (!has_any (entry, mechanic_of_bit (bit)))
        continue;
      by_bit[bit] = by_bit[bit] != NULL ? by_bit[bit] : ensure_use (uses, entry->shelf, bit);
      g_array_append_val (by_bit[bit]->places, place);
      if (by_bit[bit]->debut < 0 && !entry->summary->draft)
        by_bit[bit]->debut = place;
    }
  }
  for (guint i = 0; i < uses->len; i++) {
    GwMechanicUse *use = uses->pdata[i];
    use->debut = use->debut >= 0 ? use->debut : g_array_index (use->places, int, 0);
  }
  g_ptr_array_sort (uses, compare_debuts);
  return uses;
}

GwSieve *
gw_sieve_new (GwSieveKind kind, const char *subject, const char *choice)
{
  GwSieve *sieve = g_new (GwSieve, 1);
  *sieve = (GwSieve){ kind, g_strdup (subject), g_strdup (choice), -INFINITY, INFINITY };
  return sieve;
}

void
gw_sieve_free (gpointer sieve)
{
  g_free (((GwSieve *) sieve)->subject);
  g_free (((GwSieve *) sieve)->choice);
  g_free (sieve);
}

static gboolean
has_mechanic (const GwEntry *entry, const char *name)
{
  for (int bit = 0; bit < N_BITS; bit++) {
    g_autofree char *own = has_any (entry, mechanic_of_bit (bit))
                               ? gw_mechanics_phrase (mechanic_of_bit (bit), &entry->shelf->settings->catalog)
                               : NULL;
    if (g_strcmp0 (own, name) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
passes (const GwSieve *sieve, const GwTableColumn *column, GwWorkspace *workspace, GwLevelFile *file)
{
  if (sieve->kind == GW_SIEVE_WITH || sieve->kind == GW_SIEVE_WITHOUT)
    return has_mechanic (gw_level_file_get_entry (file), sieve->subject) == (sieve->kind == GW_SIEVE_WITH);
  if (column == NULL || (sieve->kind == GW_SIEVE_RANGE && isinf (sieve->least) && isinf (sieve->most)))
    return TRUE;
  double value = gw_column_value (column, workspace, file);
  if (sieve->kind == GW_SIEVE_CHOICE)
    return !isnan (value) && column->choices != NULL && g_str_equal (column->choices[(int) value], sieve->choice);
  /* What shows as 40% is in a range that ends there. */
  value = column->flags & GW_COLUMN_PERCENT ? round (value) : value;
  return value >= sieve->least && value <= sieve->most;
}

void
gw_sieve_apply (const GwSieve *sieve, GwWorkspace *workspace, GPtrArray *files)
{
  const GwTableColumn *column = gw_columns_find (gw_columns_of (workspace), sieve->subject);
  int kept = 0;
  for (guint i = 0; i < files->len; i++)
    if (passes (sieve, column, workspace, files->pdata[i]))
      files->pdata[kept++] = files->pdata[i];
  g_ptr_array_set_size (files, kept);
}
