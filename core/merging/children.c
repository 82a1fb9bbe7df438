/* Finding the same member of an object, or the same entry of a list, in each version. */
#include "merging/private.h"

enum {
  MOST_NAMESAKES = 64 /* that are compared with each other; more are paired in their order */
};

/* The keys that identify an object in a list. The first line whose first key it has applies. */
static const char *const identities[][6] = {
  { "id" },
  { "cell" },
  { "from" },
  { "name" },
  { "type", "target", "tier", "first", "second" },
  { "level", "code" },
  { "what", "mark" },
  { "mark" },
  { "first", "second" },
};

static char *
spell (const GwJson *node)
{
  return node->text ? g_strdup (node->text) : gw_json_format_inline (node);
}

static char *
name_of (const GwJson *node)
{
  if (node->key)
    return g_strdup (node->key);
  for (gsize i = 0; i < G_N_ELEMENTS (identities); i++) {
    if (!gw_json_member (node, identities[i][0]))
      continue;
    GString *name = g_string_new (NULL);
    for (const char *const *key = identities[i]; *key; key++) {
      const GwJson *member = gw_json_member (node, *key);
      g_autofree char *word = member ? spell (member) : NULL;
      if (word)
        g_string_append_printf (name, "%s%s", name->len > 0 ? " " : "", word);
    }
    return g_string_free (name, FALSE);
  }
  return spell (node);
}

static void
free_child (gpointer data)
{
  GwChild *child = data;
  if (child == NULL)
    return;
  g_free (child->name);
  gw_json_free (child->merged);
  g_free (child);
}

/* The number of members and values that only one of the two has. */
static int
count_differences (const GwJson *one, const GwJson *other)
{
  g_autoptr (GHashTable) parts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const GwJson *const nodes[] = { one, other };
  int differences = 0;
  for (int i = 0; i < 2; i++) {
    g_autofree char *text = gw_json_format_inline (nodes[i]);
    g_auto (GStrv) pieces = g_strsplit_set (text, ",[]{}", -1);
    for (char **piece = pieces; *piece; piece++) {
      int had = GPOINTER_TO_INT (g_hash_table_lookup (parts, g_strstrip (*piece))), has = had + (i == 0 ? 1 : -1);
      differences += ABS (has) - ABS (had);
      g_hash_table_replace (parts, g_strdup (*piece), GINT_TO_POINTER (has));
    }
  }
  return differences;
}

typedef struct {
  int differences, distance;
  const GwJson *old, *now;
} Candidate;

static int
compare_candidates (gconstpointer one, gconstpointer other)
{
  const Candidate *a = one, *b = other;
  return a->differences != b->differences ? a->differences - b->differences : a->distance - b->distance;
}

/* Arrays of the parent's entries, by their name. */
static GHashTable *
group_by_name (const GwJson *parent)
{
  GHashTable *groups = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < gw_json_length (parent); i++) {
    g_autofree char *name = name_of (gw_json_child (parent, i));
    if (!g_hash_table_contains (groups, name))
      g_hash_table_insert (groups, g_strdup (name), g_ptr_array_new ());
    g_ptr_array_add (g_hash_table_lookup (groups, name), gw_json_child (parent, i));
  }
  return groups;
}

/* Where a name comes twice, the entries that are most alike belong together. Returns the side's by the base's. */
static GHashTable *
pair_namesakes (const GwJson *base, const GwJson *side)
{
  g_autoptr (GHashTable) old_groups = group_by_name (base), groups = group_by_name (side);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  GHashTableIter iter;
  gpointer name, group;
  for (g_hash_table_iter_init (&iter, groups); g_hash_table_iter_next (&iter, &name, &group);) {
    const GPtrArray *old = g_hash_table_lookup (old_groups, name), *now = group;
    if (old == NULL || old->len + now->len == 2 || MAX (old->len, now->len) > MOST_NAMESAKES)
      continue;
    for (int i = 0; i < (int) old->len; i++)
      for (int j = 0; j < (int) now->len; j++) {
        Candidate pair
            = { count_differences (old->pdata[i], now->pdata[j]), ABS (i - j), old->pdata[i], now->pdata[j] };
        g_array_append_val (candidates, pair);
      }
  }

  GHashTable *pairs = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < candidates->len; i++) {
    const Candidate *pair = &g_array_index (candidates, Candidate, i);
    if (!g_hash_table_contains (pairs, pair->old) && g_hash_table_add (taken, (gpointer) pair->now))
      g_hash_table_insert (pairs, (gpointer) pair->old, (gpointer) pair->now);
  }
  return pairs;
}

/* Returns the version's children in its order. */
static GPtrArray *
add_version (GPtrArray *children, GHashTable *by_name, GwVersions parents, GwVersion version)
{
  const GwJson *parent = parents.of[version];
  GPtrArray *in_order = g_ptr_array_new ();
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) pairs = pair_namesakes (version != GW_BASE ? parents.of[GW_BASE] : NULL, parent);
  g_autoptr (GHashTable) paired = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < children->len; i++) {
    GwChild *child = children->pdata[i];
    child->versions.of[version] = g_hash_table_lookup (pairs, child->versions.of[GW_BASE]);
    g_hash_table_insert (paired, (gpointer) child->versions.of[version], child);
  }

  for (guint i = 0; i < gw_json_length (parent); i++) {
    const GwJson *node = gw_json_child (parent, i);
    g_autofree char *name = name_of (node);
    GwChild *child = g_hash_table_lookup (paired, node);
    gboolean is_paired = child != NULL;
    while (!is_paired && (child = g_hash_table_lookup (by_name, name)) && child->versions.of[version]) {
      int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, name)) + 1;
      char *numbered = g_strdup_printf ("%s #%d", name, count + 1);
      g_hash_table_replace (counts, name, GINT_TO_POINTER (count));
      name = numbered;
    }
    if (child == NULL) {
      child = g_new (GwChild, 1);
      *child = (GwChild){ g_steal_pointer (&name), .index = { -1, -1, -1 } };
      g_hash_table_insert (by_name, child->name, child);
      g_ptr_array_add (children, child);
    }
    child->versions.of[version] = node;
    child->index[version] = (int) i;
    g_ptr_array_add (in_order, child);
  }
  return in_order;
}

typedef struct {
  GwChild *child;
  gboolean certain;
} Replacement;

/* For each child of the base that the side lacks, what the side has instead: a new chapter with one of its levels, or
 * else a new entry in its place. */
static Replacement *
find_replacements (const GPtrArray *base, const GPtrArray *in_order, GwVersion side)
{
  Replacement *found = g_new0 (Replacement, base->len + 1);
  g_autoptr (GHashTable) former = g_hash_table_new (g_str_hash, g_str_equal), taken = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < base->len; i++) {
    const GwChild *old = base->pdata[i];
    const GwJson *levels = old->index[side] < 0 ? gw_json_member (old->versions.of[GW_BASE], "levels") : NULL;
    for (guint j = 0; j < gw_json_length (levels); j++)
      if (gw_json_child (levels, j)->text)
        g_hash_table_insert (former, gw_json_child (levels, j)->text, &found[i]);
  }

  for (int by_place = 0; by_place <= 1; by_place++) {
    guint next = 0;
    for (guint i = 0; i < in_order->len; i++) {
      GwChild *child = in_order->pdata[i];
      Replacement *match = g_hash_table_lookup (taken, child);
      gboolean is_new = !match && child->index[GW_BASE] < 0 && child->index[!side] < 0;
      const GwJson *levels = is_new && !by_place ? gw_json_member (child->versions.of[side], "levels") : NULL;
      for (guint j = 0; j < gw_json_length (levels) && (!match || match->child); j++)
        match = gw_json_child (levels, j)->text ? g_hash_table_lookup (former, gw_json_child (levels, j)->text) : NULL;
      if (is_new && by_place && next < base->len && ((GwChild *) base->pdata[next])->index[side] < 0)
        match = &found[next];
      if (match && !match->child) {
        *match = (Replacement){ child, !by_place };
        g_hash_table_insert (taken, child, match);
      }
      if (match && match->child == child)
        next = match - found + 1;
      else if (child->index[GW_BASE] >= 0)
        next = child->index[GW_BASE] + 1;
    }
  }
  return found;
}

static void
join_replacements (GPtrArray *children, GPtrArray *const in_order[GW_N_VERSIONS])
{
  const GPtrArray *base = in_order[GW_BASE];
  g_autofree Replacement *ours = find_replacements (base, in_order[GW_OURS], GW_OURS);
  g_autofree Replacement *theirs = find_replacements (base, in_order[GW_THEIRS], GW_THEIRS);
  const Replacement *found[] = { ours, theirs };
  for (guint i = 0; i < base->len; i++) {
    GwChild *old = base->pdata[i];
    for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++) {
      GwChild *heir = found[side][i].child;
      /* If the other side only removed it, the two agree on that, and the new entry is simply new. */
      if (!heir || (!found[side][i].certain && old->index[!side] < 0 && !found[!side][i].child))
        continue;
      old->versions.of[side] = heir->versions.of[side];
      old->index[side] = heir->index[side];
      old->replaced = TRUE;
      g_clear_pointer (&heir->name, g_free);
    }
  }
  for (guint i = children->len; i-- > base->len;)
    if (((GwChild *) children->pdata[i])->name == NULL)
      g_ptr_array_remove_index (children, i);
}

GPtrArray *
gw_children_match (GwVersions parents, gboolean follow_replacements)
{
  GPtrArray *children = g_ptr_array_new_with_free_func (free_child);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) base = add_version (children, by_name, parents, GW_BASE);
  g_autoptr (GPtrArray) ours = add_version (children, by_name, parents, GW_OURS);
  g_autoptr (GPtrArray) theirs = add_version (children, by_name, parents, GW_THEIRS);
  if (follow_replacements)
    join_replacements (children, (GPtrArray *[]){ ours, theirs, base });
  return children;
}
