#include "games/kept.h"

enum {
  NO_PARTNER = -1,
  MOST_PAIRS = 1 << 20 /* of the entries of two lists; longer ones are paired only by their places */
};

/* The kinship of two lines. */
enum {
  UNRELATED = 1,
  AKIN = 2,
  SAME = 100
};

static gboolean
is_a (const GwJson *value, GwJsonType type)
{
  return value && value->type == type;
}

/* XML has only text, so 3 and "3" must be alike where an entry is put back. */
static gboolean
are_alike (const GwJson *one, const GwJson *other, gboolean any_type)
{
  if (one == NULL || other == NULL)
    return one == other;
  if (one->children == NULL || other->children == NULL)
    return gw_json_equal (one, other) || (any_type && one->text && g_strcmp0 (one->text, other->text) == 0);
  gboolean alike = one->type == other->type && gw_json_length (one) == gw_json_length (other);
  for (guint i = 0; alike && i < gw_json_length (one); i++) {
    const GwJson *child = gw_json_child (one, i), *partner = gw_json_child (other, i);
    alike = are_alike (child, g_strcmp0 (child->key, partner->key) ? gw_json_member (other, child->key) : partner,
                       any_type);
  }
  return alike;
}

gboolean
gw_json_says_the_same (const GwJson *one, const GwJson *other)
{
  return are_alike (one, other, FALSE);
}

static gboolean
are_identical (const GwJson *one, const GwJson *other)
{
  if (one == NULL || other == NULL || one->type != other->type || gw_json_length (one) != gw_json_length (other))
    return one == other;
  for (guint i = 0; i < gw_json_length (one); i++) {
    const GwJson *child = gw_json_child (one, i), *partner = gw_json_child (other, i);
    if (g_strcmp0 (child->key, partner->key) != 0 || !are_identical (child, partner))
      return FALSE;
  }
  return one->type == GW_JSON_NULL || g_strcmp0 (one->text, other->text) == 0;
}

static GwJson *
add_entry (GwJson *entries, const GwJson *place)
{
  g_autofree char *pointer = gw_json_pointer (place);
  GwJson *entry = gw_json_add (entries, NULL, gw_json_new (GW_JSON_OBJECT));
  gw_json_add (entry, "at", gw_json_new_string (pointer));
  return entry;
}

/* In XML, a list of one element is that element. */
static GwJson *
as_list (const GwJson *value)
{
  GwJson *list = is_a (value, GW_JSON_ARRAY) ? gw_json_copy (value) : gw_json_new (GW_JSON_ARRAY);
  if (is_a (value, GW_JSON_OBJECT))
    gw_json_add (list, NULL, gw_json_copy (value));
  return list;
}

/* Returns FALSE unless the source's list has all that the written one has, in that order. */
static gboolean
find_insertions (GwJson *entries, const GwJson *source, const GwJson *written)
{
  g_autoptr (GwJson) list = as_list (written);
  for (gboolean adds = FALSE; adds <= TRUE; adds++) {
    guint shared = 0;
    for (guint i = 0; i < gw_json_length (source); i++) {
      gboolean is_shared = are_identical (gw_json_child (source, i), gw_json_child (list, shared));
      GwJson *entry = adds && !is_shared ? add_entry (entries, source) : NULL;
      shared += is_shared;
      if (entry) {
        gw_json_add (entry, "index", gw_json_new_number (i));
        gw_json_add (entry, "value", gw_json_copy (gw_json_child (source, i)));
      }
    }
    if (shared < gw_json_length (list) || shared == gw_json_length (source))
      return FALSE;
  }
  return TRUE;
}

static void
find (GwJson *entries, const GwJson *source, const GwJson *written)
{
  if (are_identical (source, written))
    return;
  if (is_a (source, GW_JSON_ARRAY) && written && written->children && find_insertions (entries, source, written))
    return;
  if (!is_a (source, GW_JSON_OBJECT) || !is_a (written, GW_JSON_OBJECT)) {
    GwJson *entry = add_entry (entries, source ? source : written);
    if (source)
      gw_json_add (entry, "value", gw_json_copy (source));
    if (written)
      gw_json_add (entry, "for", gw_json_copy (written));
    return;
  }

  /* Restoring leaves the shared keys in the script's order, and puts the source's own after them. */
  gboolean in_order = TRUE;
  guint shared = 0;
  for (guint i = 0; i < gw_json_length (written); i++) {
    const GwJson *member = gw_json_child (written, i), *partner = gw_json_member (source, member->key);
    if (partner)
      in_order &= partner == gw_json_child (source, shared++);
    else
      find (entries, NULL, member);
  }
  for (guint i = 0; i < gw_json_length (source); i++)
    find (entries, gw_json_child (source, i), gw_json_member (written, gw_json_child (source, i)->key));
  GwJson *keys = in_order ? NULL : gw_json_add (add_entry (entries, source), "keys", gw_json_new (GW_JSON_ARRAY));
  for (guint i = 0; keys && i < gw_json_length (source); i++)
    gw_json_add (keys, NULL, gw_json_new_string (gw_json_child (source, i)->key));
}

void
gw_kept_find (GwJson *entries, const GwJson *source, const GwJson *written)
{
  if (are_identical (source, written))
    return;
  /* Copies have no parents, so pointers begin at them. */
  g_autoptr (GwJson) own_source = gw_json_copy (source), own_written = gw_json_copy (written);
  find (entries, own_source, own_written);
}

/* How much of two entries of a list is the same. Text says more of what an entry is than a number does. */
static int
likeness (const GwJson *one, const GwJson *other)
{
  int shared = 0;
  for (guint i = 0; one->type == other->type && i < gw_json_length (one); i++) {
    const GwJson *child = gw_json_child (one, i);
    if (are_alike (child, child->key ? gw_json_member (other, child->key) : gw_json_child (other, i), TRUE))
      shared += child->type == GW_JSON_STRING ? 2 : 1;
  }
  return shared;
}

typedef struct {
  int *to, *from; /* the partner of each entry of the base, and of each entry of the other list */
} Pairs;

static void
clear_pairs (Pairs *pairs)
{
  g_free (pairs->to);
  g_free (pairs->from);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pairs, clear_pairs)

static int *
new_partners (int count)
{
  return memset (g_new (int, count + 1), NO_PARTNER, (count + 1) * sizeof (int));
}

/* Its entries without spaces and capitals, or NULL unless all are text. */
static GStrv
squeeze_lines (const GwJson *list)
{
  g_auto (GStrv) lines = g_new0 (char *, gw_json_length (list) + 1);
  for (guint i = 0; i < gw_json_length (list); i++) {
    if (!is_a (gw_json_child (list, i), GW_JSON_STRING))
      return NULL;
    char *end = lines[i] = g_strdup (gw_json_child (list, i)->text);
    for (const char *at = lines[i]; *at; at++)
      if (!g_ascii_isspace (*at))
        *end++ = g_ascii_tolower (*at);
    *end = '\0';
  }
  return g_steal_pointer (&lines);
}

/* Two lines are akin if they begin with one word, or if their beginnings and ends agree for half of their length. */
static int
kinship (const char *one, const char *other)
{
  gsize length = strlen (one), other_length = strlen (other), head = 0, tail = 0;
  gsize longest = MAX (length, other_length);
  while (one[head] && one[head] == other[head])
    head++;
  if (head >= longest)
    return SAME;
  while (head + tail < MIN (length, other_length) && one[length - 1 - tail] == other[other_length - 1 - tail])
    tail++;
  gsize word = strspn (one, G_CSET_a_2_z "_");
  int share = (int) ((head + tail) * (SAME - 1) / longest);
  gboolean same_word = word > 0 && word <= head && word == strspn (other, G_CSET_a_2_z "_");
  return same_word || share >= SAME / 2 ? MAX (share, AKIN) : UNRELATED;
}

/* Pairs lines that are still single and have at least some kinship, as well as can be done in their order. */
static void
align_lines (Pairs *pairs, GStrv base, GStrv list, int least)
{
  int count = (int) g_strv_length (base), length = (int) g_strv_length (list), stride = length + 1;
  g_autofree int *best = g_new0 (int, (gsize) (count + 1) * stride);
  for (int i = count - 1; i >= 0; i--)
    for (int j = length - 1; j >= 0; j--) {
      int *here = &best[i * stride + j];
      int score = pairs->to[i] == NO_PARTNER && pairs->from[j] == NO_PARTNER ? kinship (base[i], list[j]) : 0;
      *here = MAX (MAX (here[1], here[stride]), score >= least ? score + here[stride + 1] : 0);
    }
  for (int i = 0, j = 0; i < count && j < length;) {
    const int *here = &best[i * stride + j];
    if (*here == here[1]) {
      j++;
    } else if (*here == here[stride]) {
      i++;
    } else {
      pairs->to[i] = j;
      pairs->from[j++] = i++;
    }
  }
}

/* First those that are the same and in the same place, then those that are the same, then the most alike, and last
 * those that are left in one place. Lines, such as a board's rows, repeat and shift, so they go by their order and not
 * by their place. Where one script wrote both lists, a line that has moved is an edit, and no matter of style. */
static Pairs
pair_up (const GwJson *base, const GwJson *list, gboolean by_one_script)
{
  int count = (int) gw_json_length (base), length = (int) gw_json_length (list);
  Pairs pairs = { new_partners (count), new_partners (length) };
  g_auto (GStrv) base_lines = (gint64) count * length <= MOST_PAIRS ? squeeze_lines (base) : NULL;
  g_auto (GStrv) lines = base_lines ? squeeze_lines (list) : NULL;
  if (lines)
    align_lines (&pairs, base_lines, lines, by_one_script ? UNRELATED : SAME);
  for (int round = lines ? 1 : 0; round < 4 && !(lines && by_one_script); round++) {
    if (lines && round == 2)
      align_lines (&pairs, base_lines, lines, AKIN);
    for (int i = 0; i < count; i++) {
      gboolean anywhere = (round == 1 || round == 2) && (gint64) count * length <= MOST_PAIRS;
      int best = NO_PARTNER, most = 0;
      for (int j = anywhere ? 0 : i; pairs.to[i] == NO_PARTNER && j < (anywhere ? length : MIN (i + 1, length)); j++) {
        const GwJson *one = gw_json_child (base, i), *other = gw_json_child (list, j);
        int score = pairs.from[j] != NO_PARTNER ? 0
                    : round < 2                 ? are_alike (one, other, TRUE)
                    : round == 2                ? likeness (one, other)
                                                : one->children == NULL && other->children == NULL;
        best = score > most ? j : best;
        most = MAX (most, score);
      }
      for (int rival = i + 1; round == 2 && best != NO_PARTNER && rival < count; rival++)
        if (pairs.to[rival] == NO_PARTNER && likeness (gw_json_child (base, rival), gw_json_child (list, best)) > most)
          best = NO_PARTNER;
      if (best != NO_PARTNER) {
        pairs.to[i] = best;
        pairs.from[best] = i;
      }
    }
  }
  return pairs;
}

static GwJson *merge (const GwJson *base, const GwJson *source, const GwJson *now);

static void
add_merged (GwJson *parent, const char *key, const GwJson *base, const GwJson *source, const GwJson *now)
{
  GwJson *merged = merge (base, source, now);
  if (merged)
    gw_json_add (parent, key, merged);
}

/* The source's order stays. What the source lacks follows the entry that it follows now. */
static GwJson *
merge_lists (const GwJson *base, const GwJson *source, const GwJson *now)
{
  g_auto (Pairs) in_source = pair_up (base, source, FALSE), in_now = pair_up (base, now, TRUE);
  GwJson *list = gw_json_new (GW_JSON_ARRAY);
  for (int place = -1; place < (int) gw_json_length (source); place++) {
    int was = place >= 0 ? in_source.from[place] : NO_PARTNER, is = was != NO_PARTNER ? in_now.to[was] : NO_PARTNER;
    if (place >= 0 && (was == NO_PARTNER || is != NO_PARTNER))
      add_merged (list, NULL, gw_json_child (base, was), gw_json_child (source, place), gw_json_child (now, is));
    if (place >= 0 && is == NO_PARTNER)
      continue;
    while (++is < (int) gw_json_length (now)
           && (in_now.from[is] == NO_PARTNER || in_source.to[in_now.from[is]] == NO_PARTNER))
      add_merged (list, NULL, gw_json_child (base, in_now.from[is]), NULL, gw_json_child (now, is));
  }
  return list;
}

static GwJson *
merge_objects (const GwJson *base, const GwJson *source, const GwJson *now)
{
  GwJson *object = gw_json_new (GW_JSON_OBJECT);
  for (guint i = 0; i < gw_json_length (source); i++) {
    const GwJson *member = gw_json_child (source, i);
    add_merged (object, member->key, gw_json_member (base, member->key), member, gw_json_member (now, member->key));
  }
  for (guint i = 0; i < gw_json_length (now); i++) {
    const GwJson *member = gw_json_child (now, i);
    if (!gw_json_member (source, member->key))
      add_merged (object, member->key, gw_json_member (base, member->key), NULL, member);
  }
  return object;
}

/* NULL stands for nothing, in and out. */
static GwJson *
merge (const GwJson *base, const GwJson *source, const GwJson *now)
{
  const GwJson *chosen = are_alike (base, now, TRUE) ? source : now;
  gboolean by_parts = chosen == now && base && source && now && base->children && source->children && now->children;
  if (!by_parts)
    return chosen ? gw_json_copy (chosen) : NULL;
  if (is_a (base, GW_JSON_OBJECT) && is_a (source, GW_JSON_OBJECT) && is_a (now, GW_JSON_OBJECT))
    return merge_objects (base, source, now);
  g_autoptr (GwJson) base_list = as_list (base), source_list = as_list (source), now_list = as_list (now);
  return merge_lists (base_list, source_list, now_list);
}

static void
put_in_order (GwJson *object, const GwJson *keys)
{
  guint placed = 0;
  for (guint i = 0; is_a (object, GW_JSON_OBJECT) && i < gw_json_length (keys); i++) {
    const char *key = gw_json_child (keys, i)->text;
    guint index = 0;
    if (key && g_ptr_array_find (object->children, gw_json_member (object, key), &index) && index >= placed)
      g_ptr_array_insert (object->children, (int) placed++, g_ptr_array_steal_index (object->children, index));
  }
}

static GwJson *
insert (const GwJson *now, const GwJson *index, const GwJson *value)
{
  GwJson *list = as_list (now);
  guint place = MIN (g_ascii_strtoull (index->text, NULL, 10), gw_json_length (list));
  gw_json_add (list, NULL, gw_json_copy (value));
  g_ptr_array_insert (list->children, (int) place, g_ptr_array_steal_index (list->children, list->children->len - 1));
  return list;
}

GwJson *
gw_kept_extras (const GwJson *entry)
{
  GwJson *extras = gw_json_new (GW_JSON_ARRAY);
  const GwJson *source = gw_json_member (entry, "value"), *base = gw_json_member (entry, "for");
  if (!is_a (source, GW_JSON_ARRAY) || !is_a (base, GW_JSON_ARRAY) || !gw_json_member (entry, "at"))
    return extras;
  g_auto (Pairs) pairs = pair_up (base, source, FALSE);
  for (guint i = 0; i < gw_json_length (source); i++) {
    if (pairs.from[i] != NO_PARTNER)
      continue;
    GwJson *extra = gw_json_add (extras, NULL, gw_json_new (GW_JSON_OBJECT));
    gw_json_add (extra, "at", gw_json_copy (gw_json_member (entry, "at")));
    gw_json_add (extra, "index", gw_json_new_number (i));
    gw_json_add (extra, "value", gw_json_copy (gw_json_child (source, i)));
  }
  return extras;
}

GwJson *
gw_kept_restore (const GwJson *entries, const GwJson *written)
{
  g_autoptr (GwJson) holder = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (holder, "", gw_json_copy (written));
  for (guint i = 0; i < gw_json_length (entries); i++) {
    const GwJson *entry = gw_json_child (entries, i), *at = gw_json_member (entry, "at");
    if (!is_a (at, GW_JSON_STRING))
      continue;
    g_autofree char *pointer = g_strconcat ("/", at->text, NULL);
    g_autofree char *around = g_strndup (pointer, strrchr (pointer, '/') - pointer);
    GwJson *now = gw_json_find (holder, pointer);
    const GwJson *index = gw_json_member (entry, "index"), *value = gw_json_member (entry, "value");
    if (gw_json_member (entry, "keys"))
      put_in_order (now, gw_json_member (entry, "keys"));
    else if (!is_a (gw_json_find (holder, around), GW_JSON_OBJECT))
      continue;
    else if (!is_a (index, GW_JSON_NUMBER))
      gw_json_set (holder, pointer, merge (gw_json_member (entry, "for"), value, now));
    else if (value && (now == NULL || now->children))
      gw_json_set (holder, pointer, insert (now, index, value));
  }
  return gw_json_copy (gw_json_member (holder, "") ? gw_json_member (holder, "") : written);
}
