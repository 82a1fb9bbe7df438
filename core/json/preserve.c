#include "json/preserve.h"

static gboolean
is_absent (const GwJson *node)
{
  return node == NULL || node->type == GW_JSON_NULL;
}

/* Whether it has anything that the reader did not take in. */
static gboolean
holds_leftovers (const GwJson *node)
{
  gboolean found = node->rejected;
  for (guint i = 0; i < gw_json_length (node) && !found; i++) {
    const GwJson *child = gw_json_child (node, i);
    found = (child->key && child->known_as == NULL) || holds_leftovers (child);
  }
  return found;
}

static const GwJson *
member_known_as (const GwJson *object, const char *key)
{
  for (guint i = 0; i < gw_json_length (object); i++)
    if (g_strcmp0 (gw_json_child (object, i)->known_as, key) == 0)
      return gw_json_child (object, i);
  return NULL;
}

static void
preserve_member (GwJson *result, const GwJson *file, const GwJson *before, const GwJson *member)
{
  if (member == NULL || gw_json_member (result, member->key))
    return;
  GwJson *value = gw_preserve (member_known_as (file, member->key), gw_json_member (before, member->key), member);
  if (value)
    gw_json_add (result, member->key, value);
}

static void
preserve_object (GwJson *result, const GwJson *file, const GwJson *before, const GwJson *now)
{
  for (guint i = 0; now->unordered && i < gw_json_length (file); i++)
    if (gw_json_child (file, i)->known_as)
      preserve_member (result, file, before, gw_json_member (now, gw_json_child (file, i)->known_as));
  for (guint i = 0; i < gw_json_length (now); i++)
    preserve_member (result, file, before, gw_json_child (now, i));

  for (guint i = 0; i < gw_json_length (file); i++) {
    const GwJson *member = gw_json_child (file, i);
    if (member->known_as == NULL && is_absent (gw_json_member (now, member->key)))
      gw_json_add (result, member->key, gw_json_copy (member));
  }
}

static gboolean
lists_word (const GwJson *list, const char *word)
{
  for (guint i = 0; i < gw_json_length (list); i++)
    if (g_strcmp0 (gw_json_child (list, i)->text, word) == 0)
      return TRUE;
  return FALSE;
}

static void
preserve_set (GwJson *result, const GwJson *file, const GwJson *now)
{
  for (guint i = 0; i < gw_json_length (file); i++) {
    const GwJson *entry = gw_json_child (file, i);
    if (entry->rejected)
      gw_json_add (result, NULL, gw_json_copy (entry));
    else if (entry->known_as && lists_word (now, entry->known_as))
      gw_json_add (result, NULL, gw_json_new_string (entry->known_as));
  }
  for (guint i = 0; i < gw_json_length (now); i++)
    if (!lists_word (result, gw_json_child (now, i)->text))
      gw_json_add (result, NULL, gw_json_copy (gw_json_child (now, i)));
}

static const GwJson *
entry_from (const GwJson *list, int origin)
{
  const GwJson *in_place = gw_json_child (list, origin - 1);
  if (in_place && in_place->origin == origin)
    return in_place;
  for (guint i = 0; origin > 0 && i < gw_json_length (list); i++)
    if (gw_json_child (list, i)->origin == origin)
      return gw_json_child (list, i);
  return NULL;
}

static void
keep_rejected_entries (GwJson *result, const GwJson *file, guint *next, guint end)
{
  for (; *next < MIN (end, gw_json_length (file)); ++*next)
    if (gw_json_child (file, *next)->rejected)
      gw_json_add (result, NULL, gw_json_copy (gw_json_child (file, *next)));
}

static void
preserve_list (GwJson *result, const GwJson *file, const GwJson *before, const GwJson *now)
{
  guint next = 0;
  for (guint i = 0; i < gw_json_length (now); i++) {
    const GwJson *entry = gw_json_child (now, i);
    keep_rejected_entries (result, file, &next, entry->origin);
    const GwJson *was = entry_from (before, entry->origin);
    GwJson *value = gw_preserve (was ? gw_json_child (file, entry->origin - 1) : NULL, was, entry);
    if (value)
      gw_json_add (result, NULL, value);
  }
  keep_rejected_entries (result, file, &next, G_MAXUINT);
}

GwJson *
gw_preserve (const GwJson *file, const GwJson *before, const GwJson *now)
{
  gboolean untouched = !is_absent (file) && gw_json_equal (before, now);
  if (untouched && (file->rejected || file->incomplete || (is_absent (now) && holds_leftovers (file))))
    return gw_json_copy (file);
  if (is_absent (now))
    return NULL;
  if (file && (file->type != now->type || file->rejected))
    file = NULL;

  if (now->children == NULL) {
    if (now->implied && !untouched)
      return NULL;
    return gw_json_copy (gw_json_equal (file, now) ? file : now);
  }

  g_autoptr (GwJson) result = gw_json_new (now->type);
  if (now->type == GW_JSON_OBJECT)
    preserve_object (result, file, before, now);
  else if (now->unordered)
    preserve_set (result, file, now);
  else
    preserve_list (result, file, before, now);
  return now->implied && !untouched && gw_json_length (result) == 0 ? NULL : g_steal_pointer (&result);
}

GwJson *
gw_put_absent (GwJson *object, const char *key)
{
  return gw_json_add (object, key, gw_json_new (GW_JSON_NULL));
}

GwJson *
gw_put_number (GwJson *object, const char *key, gboolean present, double number)
{
  return present ? gw_json_add (object, key, gw_json_new_number (number)) : gw_put_absent (object, key);
}

GwJson *
gw_put_text (GwJson *object, const char *key, const char *text)
{
  return text ? gw_json_add (object, key, gw_json_new_string (text)) : gw_put_absent (object, key);
}

GwJson *
gw_put_word (GwJson *object, const char *key, const char *const *words, int index)
{
  return gw_put_text (object, key, index >= 0 ? words[index] : NULL);
}

GwJson *
gw_put_flag (GwJson *object, const char *key, gboolean flag, gboolean by_default)
{
  GwJson *node = gw_json_add (object, key, gw_json_new_boolean (flag));
  node->implied = !flag == !by_default;
  return node;
}

GwJson *
gw_put_words (GwJson *object, const char *key, const char *const *words, unsigned bits)
{
  GwJson *list = gw_json_add (object, key, gw_json_new (GW_JSON_ARRAY));
  list->unordered = TRUE;
  for (int i = 0; words[i]; i++)
    if (bits >> i & 1)
      gw_put_text (list, NULL, words[i]);
  return list;
}

void
gw_put_comments (GwJson *root, const GwJson *file, const GString *comments)
{
  if (comments == NULL || comments->len == 0)
    return;

  const GwJson *notes = gw_json_member (root, "notes");
  if (is_absent (notes) && gw_json_member (file, "notes") && gw_json_member (file, "notes")->rejected)
    notes = gw_json_member (file, "notes");
  g_autofree char *old = is_absent (notes)               ? g_strdup ("")
                         : notes->type == GW_JSON_STRING ? g_strdup (notes->text)
                                                         : gw_json_format_inline (notes);
  g_autofree char *text = g_strconcat (old, *old ? "\n" : "", comments->str, NULL);
  gw_json_set (root, "/notes", gw_json_new_string (text));
}

GwJson *
gw_put_container (GwJson *object, const char *key, GwJsonType type)
{
  GwJson *node = gw_json_add (object, key, gw_json_new (type));
  node->implied = TRUE;
  return node;
}
