#include "json/json.h"

#include <math.h>

GwJson *
gw_json_new (GwJsonType type)
{
  GwJson *node = g_new0 (GwJson, 1);
  node->type = type;
  if (type == GW_JSON_ARRAY || type == GW_JSON_OBJECT)
    node->children = g_ptr_array_new_with_free_func ((GDestroyNotify) gw_json_free);
  return node;
}

static GwJson *
new_scalar (GwJsonType type, const char *text)
{
  GwJson *node = gw_json_new (type);
  node->text = g_strdup (text);
  return node;
}

GwJson *
gw_json_new_string (const char *text)
{
  return new_scalar (GW_JSON_STRING, text);
}

GwJson *
gw_json_new_boolean (gboolean value)
{
  return new_scalar (GW_JSON_BOOLEAN, value ? "true" : "false");
}

GwJson *
gw_json_new_number (double number)
{
  static const char *const formats[] = { "%.15g", "%.16g", "%.17g" };
  char spelling[G_ASCII_DTOSTR_BUF_SIZE];
  if (!isfinite (number))
    return gw_json_new (GW_JSON_NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strtod (g_ascii_formatd (spelling, sizeof spelling, formats[i], number), NULL) == number)
      break;
  return new_scalar (GW_JSON_NUMBER, spelling);
}

GwJson *
gw_json_copy (const GwJson *node)
{
  GwJson *copy = new_scalar (node->type, node->text);
  for (guint i = 0; i < gw_json_length (node); i++)
    gw_json_add (copy, gw_json_child (node, i)->key, gw_json_copy (gw_json_child (node, i)));
  return copy;
}

void
gw_json_free (GwJson *node)
{
  if (node == NULL)
    return;
  g_clear_pointer (&node->children, g_ptr_array_unref);
  g_free (node->key);
  g_free (node->text);
  g_free (node);
}

guint
gw_json_length (const GwJson *node)
{
  return node && node->children ? node->children->len : 0;
}

GwJson *
gw_json_child (const GwJson *node, guint index)
{
  return index < gw_json_length (node) ? node->children->pdata[index] : NULL;
}

GwJson *
gw_json_member (const GwJson *object, const char *key)
{
  for (guint i = 0; i < gw_json_length (object); i++)
    if (g_strcmp0 (gw_json_child (object, i)->key, key) == 0)
      return gw_json_child (object, i);
  return NULL;
}

static GwJson *
adopt (GwJson *parent, const char *key, GwJson *child)
{
  char *own_key = parent->type == GW_JSON_OBJECT ? g_strdup (key) : NULL;
  g_free (child->key);
  child->key = own_key;
  child->parent = parent;
  return child;
}

GwJson *
gw_json_add (GwJson *parent, const char *key, GwJson *child)
{
  g_ptr_array_add (parent->children, adopt (parent, key, child));
  return child;
}

/* Takes the next step off a pointer, and unescapes it. */
static char *
take_step (const char **pointer)
{
  GString *step = g_string_new (NULL);
  const char *at = *pointer + 1;
  for (; *at && *at != '/'; at++) {
    gboolean escaped = at[0] == '~' && (at[1] == '0' || at[1] == '1');
    g_string_append_c (step, !escaped ? *at : *++at == '0' ? '~' : '/');
  }
  *pointer = at;
  return g_string_free (step, FALSE);
}

static GwJson *
follow_step (const GwJson *node, const char *step)
{
  guint64 index = 0;
  if (node->type != GW_JSON_ARRAY)
    return gw_json_member (node, step);
  return g_ascii_string_to_unsigned (step, 10, 0, G_MAXUINT, &index, NULL) ? gw_json_child (node, index) : NULL;
}

GwJson *
gw_json_find (const GwJson *root, const char *pointer)
{
  while (root && *pointer) {
    g_autofree char *step = take_step (&pointer);
    root = follow_step (root, step);
  }
  return (GwJson *) root;
}

static void
append_pointer (GString *pointer, const GwJson *node)
{
  guint index = 0;
  if (node->parent == NULL)
    return;
  append_pointer (pointer, node->parent);
  g_string_append_c (pointer, '/');
  if (node->key == NULL && g_ptr_array_find (node->parent->children, node, &index))
    g_string_append_printf (pointer, "%u", index);
  for (const char *at = node->key; at && *at; at++)
    if (*at == '~' || *at == '/')
      g_string_append (pointer, *at == '~' ? "~0" : "~1");
    else
      g_string_append_c (pointer, *at);
}

char *
gw_json_pointer (const GwJson *node)
{
  GString *pointer = g_string_new (NULL);
  append_pointer (pointer, node);
  return g_string_free (pointer, FALSE);
}

/* Puts child where `old` is, or else at the end. */
static GwJson *
put (GwJson *parent, GwJson *old, const char *key, GwJson *child)
{
  guint index = 0;
  if (old == NULL || !g_ptr_array_find (parent->children, old, &index))
    return gw_json_add (parent, key, child);
  gw_json_free (old);
  return parent->children->pdata[index] = adopt (parent, key, child);
}

void
gw_json_set (GwJson *root, const char *pointer, GwJson *value)
{
  g_autoptr (GwJson) owned = value;
  g_return_if_fail (root->children != NULL && *pointer == '/');

  g_autofree char *step = take_step (&pointer);
  GwJson *child = follow_step (root, step);
  if (*pointer == '\0') {
    if (owned)
      put (root, child, step, g_steal_pointer (&owned));
    else if (child)
      g_ptr_array_remove (root->children, child);
    return;
  }

  if (child == NULL || child->children == NULL) {
    if (owned == NULL)
      return;
    child = put (root, child, step, gw_json_new (g_str_has_prefix (pointer, "/-") ? GW_JSON_ARRAY : GW_JSON_OBJECT));
  }
  gw_json_set (child, pointer, g_steal_pointer (&owned));
}

gboolean
gw_json_equal (const GwJson *one, const GwJson *other)
{
  if (one == NULL || other == NULL)
    return one == other;
  if (one->type != other->type || gw_json_length (one) != gw_json_length (other))
    return FALSE;
  if (one->type == GW_JSON_NUMBER)
    return g_ascii_strtod (one->text, NULL) == g_ascii_strtod (other->text, NULL);

  for (guint i = 0; i < gw_json_length (one); i++) {
    const GwJson *a = gw_json_child (one, i), *b = gw_json_child (other, i);
    if (g_strcmp0 (a->key, b->key) != 0 || !gw_json_equal (a, b))
      return FALSE;
  }
  return one->type == GW_JSON_NULL || g_strcmp0 (one->text, other->text) == 0;
}
