/* Merging any value: objects by key, lists by entry, and all else as a whole. */
#include "format/keys/tree.h"
#include "merging/private.h"

enum {
  EXACT_DIGITS = 15 /* of a double */
};

static void
clear_conflict (gpointer data)
{
  GwConflict *conflict = data;
  g_free (conflict->place);
  g_free (conflict->values[GW_OURS]);
  g_free (conflict->values[GW_THEIRS]);
}

GwMerger
gw_merger_start (const GwKey *file, GwVersion favored, GHashTable *contested)
{
  GArray *conflicts = g_array_new (FALSE, FALSE, sizeof (GwConflict));
  g_array_set_clear_func (conflicts, clear_conflict);
  return (GwMerger){ file, favored, contested, FALSE, g_ptr_array_new_with_free_func (g_free), conflicts };
}

void
gw_merger_clear (GwMerger *merger)
{
  g_clear_pointer (&merger->changes, g_ptr_array_unref);
  g_clear_pointer (&merger->conflicts, g_array_unref);
}

static gboolean
alike (const GwJson *one, const GwJson *other, gboolean however_spelled)
{
  if (one == NULL || other == NULL)
    return one == other;
  if (one->type != other->type || gw_json_length (one) != gw_json_length (other))
    return FALSE;
  for (guint i = 0; i < gw_json_length (one); i++) {
    const GwJson *a = gw_json_child (one, i), *b = gw_json_child (other, i);
    if (g_strcmp0 (a->key, b->key) != 0 || !alike (a, b, however_spelled))
      return FALSE;
  }
  if (however_spelled && one->type == GW_JSON_NUMBER && MAX (strlen (one->text), strlen (other->text)) <= EXACT_DIGITS)
    return gw_json_equal (one, other);
  return one->type == GW_JSON_NULL || g_strcmp0 (one->text, other->text) == 0;
}

gboolean
gw_json_same (const GwJson *one, const GwJson *other)
{
  return alike (one, other, FALSE);
}

/* Of two objects, only the members that differ are worth the room. */
static char *
spell_difference (const GwJson *own, const GwJson *other)
{
  if (own == NULL || other == NULL || own->type != GW_JSON_OBJECT || other->type != GW_JSON_OBJECT)
    return own ? gw_json_format_inline (own) : NULL;
  g_autoptr (GwJson) part = gw_json_new (GW_JSON_OBJECT);
  for (guint i = 0; i < gw_json_length (own); i++) {
    const GwJson *member = gw_json_child (own, i);
    if (!gw_json_same (member, gw_json_member (other, member->key)))
      gw_json_add (part, member->key, gw_json_copy (member));
  }
  return gw_json_format_inline (gw_json_length (part) > 0 ? part : own);
}

const GwJson *
gw_merger_conflict (GwMerger *merger, const char *place, GwVersions versions)
{
  GwConflict conflict = { g_strdup (place) };
  for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++)
    conflict.values[side] = spell_difference (versions.of[side], versions.of[!side]);
  g_array_append_val (merger->conflicts, conflict);
  return versions.of[merger->favored];
}

const GwJson *
gw_merger_choose (GwMerger *merger, const char *place, GwVersions versions)
{
  const GwJson *ours = versions.of[GW_OURS], *theirs = versions.of[GW_THEIRS], *base = versions.of[GW_BASE];
  /* A new spelling of a number is kept, but gives way to a new number. */
  for (int however_spelled = 0; however_spelled <= 1; however_spelled++) {
    if (alike (ours, theirs, however_spelled))
      return ours;
    gboolean ours_changed = !alike (base, ours, however_spelled);
    if (ours_changed && !alike (base, theirs, however_spelled))
      continue;
    g_ptr_array_add (merger->changes, g_strdup (place));
    if (merger->all_contested || (merger->contested && g_hash_table_contains (merger->contested, place)))
      break;
    return ours_changed ? ours : theirs;
  }
  return gw_merger_conflict (merger, place, versions);
}

GwVersions
gw_versions_member (GwVersions objects, const char *key)
{
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++)
    objects.of[version] = gw_json_member (objects.of[version], key);
  return objects;
}

static GwJson *
copy (const GwJson *node)
{
  return node ? gw_json_copy (node) : NULL;
}

static const GwJson *
any_of (GwVersions versions)
{
  return versions.of[GW_OURS] ? versions.of[GW_OURS] : versions.of[versions.of[GW_THEIRS] ? GW_THEIRS : GW_BASE];
}

/* The value's row in the table of keys. One without a row, as inside `properties`, gets one that says nothing. */
static const GwKey *
key_of (const GwMerger *merger, GwVersions versions)
{
  static const GwKey unknown = { .type = GW_KEY_ANY };
  g_autofree char *pointer = gw_json_pointer (any_of (versions));
  const GwKey *key = gw_key_find (merger->file, pointer);
  return key ? key : &unknown;
}

static gboolean
is_set (const GwKey *key)
{
  return key->type == GW_KEY_CELLS || key->type == GW_KEY_EDGES || key->type == GW_KEY_WORDS
         || (key->type == GW_KEY_LIST && key->keys->type == GW_KEY_TEXT);
}

static gboolean
order_matters (const GwKey *key)
{
  gboolean by_place = key->type == GW_KEY_LIST && key->keys->keys && key->keys->keys->flags & GW_KEY_UNIQUE;
  return !is_set (key) && !by_place;
}

/* Its absence stands for a default that is not empty, so whoever adds it also takes something away. */
static gboolean
has_default (const GwKey *key)
{
  return key->type == GW_KEY_DROPS || key->type == GW_KEY_WORDS || (key->type == GW_KEY_CELLS && key->stated);
}

/* The writer leaves these out while they are empty, so a side that lacks one has only removed its entries. */
static gboolean
is_absent_when_empty (const char *place, const GwKey *key)
{
  return !has_default (key) && !strchr (place, '[')
         && (!strchr (place, '.') || g_str_has_prefix (place, "options.") || g_str_has_prefix (place, "checks."));
}

/* Whether the entries can be told apart: they are objects, or texts of which none comes twice. */
static gboolean
has_entries (const GwJson *list)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  for (guint i = 0; i < gw_json_length (list); i++) {
    const GwJson *entry = gw_json_child (list, i);
    if (entry->type != GW_JSON_OBJECT && (entry->type != GW_JSON_STRING || !g_hash_table_add (seen, entry->text)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
sides_share_an_entry (GwVersions versions)
{
  g_autoptr (GPtrArray) children = gw_children_match (versions, FALSE);
  return children->len < gw_json_length (versions.of[GW_OURS]) + gw_json_length (versions.of[GW_THEIRS]);
}

/* The entries of a sequence can be changed apart only if they have names, as specials do and a tutorial's moves do not.
 */
static gboolean
is_indivisible (const GwKey *key)
{
  return key->flags & GW_KEY_ONE_VALUE || (key->flags & GW_KEY_SEQUENCE && key->keys->keys->type != GW_KEY_NAME);
}

static gboolean
merges_by_child (const GwKey *key, const char *place, GwVersions versions)
{
  GwJsonType type = any_of (versions)->type;
  if ((type != GW_JSON_OBJECT && type != GW_JSON_ARRAY) || is_indivisible (key))
    return FALSE;
  for (GwVersion version = GW_OURS; version < GW_N_VERSIONS; version++) {
    const GwJson *node = versions.of[version];
    if (node && (node->type != type || (type == GW_JSON_ARRAY && !has_entries (node))))
      return FALSE;
  }

  if (g_str_equal (place, "board") && !gw_are_layers (gw_versions_member (versions, "terrain")))
    return FALSE;
  if (!versions.of[GW_OURS] || !versions.of[GW_THEIRS])
    return is_absent_when_empty (place, key);
  /* Nothing says that two new lists of the studio's own are meant to be joined. */
  if (!versions.of[GW_BASE] && type == GW_JSON_ARRAY && key->type == GW_KEY_ANY)
    return FALSE;
  /* First exits that overlap may each be the default ones less a few. */
  if (!versions.of[GW_BASE] && has_default (key))
    return key->type == GW_KEY_CELLS && !sides_share_an_entry (versions);
  return TRUE;
}

static GwJson *
merge_children (GwMerger *merger, const char *place, GwVersions versions)
{
  const GwKey *key = key_of (merger, versions);
  g_autoptr (GwJson) merged = gw_json_new (any_of (versions)->type);
  gboolean list = merged->type == GW_JSON_ARRAY;
  g_autoptr (GPtrArray) children = gw_children_match (versions, list && !is_set (key));
  for (guint i = 0; i < children->len; i++) {
    GwChild *child = children->pdata[i];
    g_autofree char *inner = list ? g_strdup_printf ("%s[%s]", place, child->name)
                                  : g_strconcat (place, *place ? "." : "", child->name, NULL);
    child->merged = child->replaced ? copy (gw_merger_choose (merger, inner, child->versions))
                                    : gw_merge_value (merger, inner, child->versions);
  }
  gw_children_assemble (merger, place, children, list && order_matters (key), merged);
  return g_steal_pointer (&merged);
}

GwJson *
gw_merge_value (GwMerger *merger, const char *place, GwVersions versions)
{
  if (gw_json_same (versions.of[GW_OURS], versions.of[GW_THEIRS]))
    return copy (versions.of[GW_OURS]);
  if (g_str_has_prefix (place, "board.") && gw_are_layers (versions))
    return gw_merge_layer (merger, place, versions);
  if (!merges_by_child (key_of (merger, versions), place, versions))
    return copy (gw_merger_choose (merger, place, versions));

  guint earlier = merger->conflicts->len;
  g_autoptr (GwJson) merged = g_str_equal (place, "chapters") && gw_are_chapters (versions)
                                  ? gw_merge_chapters (merger, versions)
                                  : merge_children (merger, place, versions);
  if (versions.of[GW_OURS] && versions.of[GW_THEIRS])
    return g_steal_pointer (&merged);

  /* Half of an object would be neither side's. */
  if (merged->type == GW_JSON_OBJECT && merger->conflicts->len > earlier)
    return copy (versions.of[merger->favored]);
  gboolean left_empty = gw_json_length (merged) == 0 && gw_json_length (any_of (versions)) > 0;
  gboolean removed = gw_json_length (merged) == 0 && versions.of[GW_BASE];
  return left_empty || removed ? NULL : g_steal_pointer (&merged);
}
