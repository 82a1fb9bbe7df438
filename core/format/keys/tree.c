#include "format/keys/tree.h"

#include "format/values/reader.h"
#include "model/words.h"

/* `name` is NULL in a list. */
static const GwKey *
inner_key (const GwKey *key, const char *name)
{
  if (key->type != GW_KEY_OBJECT && key->type != GW_KEY_PROOF)
    return key->keys;
  const GwKey *member = name ? gw_keys_find (key->keys, name) : NULL;
  return member && !(member->flags & GW_KEY_ONLY_SHIPPED) ? member : NULL;
}

const GwKey *
gw_key_find (const GwKey *key, const char *pointer)
{
  g_auto (GStrv) steps = g_strsplit (pointer, "/", -1);
  for (int i = 1; *pointer && key && steps[i]; i++)
    key = inner_key (key, steps[i]);
  return key;
}

typedef void (*Visitor) (const GwKey *key, GwJson *node, void *data);

static void
visit (const GwKey *key, GwJson *node, Visitor visitor, void *data)
{
  if (key == NULL || node->type == GW_JSON_NULL)
    return;
  visitor (key, node, data);
  for (guint i = 0; i < gw_json_length (node); i++)
    visit (inner_key (key, gw_json_child (node, i)->key), gw_json_child (node, i), visitor, data);
}

static gsize
place_of (const GwKey *key, const GwJson *member)
{
  const GwKey *row = key->type == GW_KEY_OBJECT ? inner_key (key, member->key) : NULL;
  /* As unsigned, an unknown key's -1 sorts last. */
  return row ? row - key->keys : key->words ? gw_word_find (key->words, member->key) : -1;
}

static int
compare_members (gconstpointer one, gconstpointer other, gpointer key)
{
  gsize a = place_of (key, *(GwJson *const *) one), b = place_of (key, *(GwJson *const *) other);
  return (a > b) - (a < b);
}

static void
sort_members (const GwKey *key, GwJson *node, void *unused)
{
  if (node->type == GW_JSON_OBJECT && (key->type == GW_KEY_OBJECT || key->type == GW_KEY_MAP)
      && !(key->flags & GW_KEY_UNSORTED))
    g_ptr_array_sort_with_data (node->children, compare_members, (gpointer) key);
}

void
gw_tree_sort (const GwKey *key, GwJson *root)
{
  visit (key, root, sort_members, NULL);
}

/* A number, or the index of a word; -1 if it is neither. */
static double
scalar_in (const GwKey *key, const GwJson *node)
{
  g_autofree char *text = gw_tidy_name (node->text ? node->text : "");
  return key->words ? gw_word_find (key->words, text) : gw_json_is_number (text) ? g_ascii_strtod (text, NULL) : -1;
}

/* Whether it has tokens with parameters or more than nine hits, or specials that have a color where the classic ones
 * have none, or the other way round. */
static gboolean
has_long_tokens (const GwJson *node)
{
  for (const char *at = node->type == GW_JSON_STRING ? node->text : ""; *at; at++)
    if (*at == ':' || (g_ascii_isdigit (at[0]) && g_ascii_isdigit (at[1]))
        || (at[0] == 'n' && at[1] && strchr ("-|*+", at[1])) || (g_ascii_isgraph (at[0]) && at[1] == '@'))
      return TRUE;
  for (guint i = 0; node->type == GW_JSON_ARRAY && i < gw_json_length (node); i++)
    if (has_long_tokens (gw_json_child (node, i)))
      return TRUE;
  return FALSE;
}

static void
note_version (const GwKey *key, GwJson *node, void *data)
{
  int *version = data;
  unsigned bits = 0;
  for (guint i = 0; key->type == GW_KEY_WORDS && i < gw_json_length (node); i++) {
    int index = (int) scalar_in (key, gw_json_child (node, i));
    bits |= index < 0 ? 0 : 1U << index;
  }
  int needed = gw_key_version_of (key, key->type == GW_KEY_WORDS ? bits : key->wider_since ? scalar_in (key, node) : 0);
  if ((key->type == GW_KEY_LAYER || key->type == GW_KEY_QUEUE || key->type == GW_KEY_SPECIAL) && has_long_tokens (node))
    needed = MAX (needed, 2);
  *version = MAX (*version, needed);
}

void
gw_tree_state_format (const GwKey *key, GwJson *root)
{
  int needed = GW_FIRST_VERSION;
  visit (key, root, note_version, &needed);
  const GwJson *node = gw_json_member (root, "format");
  double stated = node ? scalar_in (&(GwKey){ 0 }, node) : -1;
  /* What is no version at all stays, like any value that was refused, unless an older Gemwright must be kept away. */
  if (node == NULL || (stated != needed && (needed > GW_FIRST_VERSION || stated == (int) CLAMP (stated, 1, G_MAXINT))))
    gw_json_set (root, "/format", gw_json_new_number (needed));
}

typedef struct {
  const char *old, *now;
  GRegex *token; /* finds the part of a token that stands for it, or is NULL */
  const char *new_token;
} Renaming;

static void
rename_text (char **text, const Renaming *renaming)
{
  g_autofree char *name = *text ? gw_tidy_name (*text) : NULL;
  if (g_strcmp0 (name, renaming->old) != 0)
    return;
  g_free (*text);
  *text = g_strdup (renaming->now);
}

/* The key of a map may go on after the name, as "ice.2" does. */
static void
rename_key (char **key, const Renaming *renaming)
{
  if (*key == NULL)
    return;
  g_autofree char *whole = *key, *name = g_strndup (whole, strcspn (whole, "."));
  rename_text (&name, renaming);
  *key = g_regex_match_simple ("^board\\.\\D", whole, G_REGEX_CASELESS, 0)
             ? g_strdup (whole)
             : g_strconcat (name, strchr (whole, '.'), NULL);
}

static void
rename_tokens (GwJson *tokens, const Renaming *renaming)
{
  if (tokens->type != GW_JSON_STRING || renaming->token == NULL)
    return;
  g_autofree char *before = tokens->text;
  tokens->text = g_regex_replace_literal (renaming->token, before, -1, 0, renaming->new_token, 0, NULL);
}

static void
rename_in (const GwKey *key, GwJson *node, void *renaming)
{
  if ((key->type == GW_KEY_TARGET || key->type == GW_KEY_KIND || key->type == GW_KEY_NAME)
      && node->type == GW_JSON_STRING)
    rename_text (&node->text, renaming);
  else if (key->type == GW_KEY_QUEUE || key->type == GW_KEY_THING || key->type == GW_KEY_SPECIAL)
    rename_tokens (node, renaming);
  for (guint i = 0; i < gw_json_length (node); i++)
    if (key->type == GW_KEY_DROPS || (key->type == GW_KEY_MAP && key->words == NULL))
      rename_key (&gw_json_child (node, i)->key, renaming);
    else if (key->type == GW_KEY_LAYER)
      rename_tokens (gw_json_child (node, i), renaming);
}

void
gw_tree_rename (const GwKey *key, GwJson *root, const GwObstacle *old, const GwObstacle *now)
{
  g_autofree char *pattern = g_strdup_printf ("(?<!\\S)%s(?=\\d*(?![^\\s:]))", old->symbol);
  g_autoptr (GRegex) symbol = *old->symbol != '\0' ? g_regex_new (pattern, 0, 0, NULL) : NULL;
  visit (key, root, rename_in, &(Renaming){ old->name, now->name, symbol, now->symbol });
}

void
gw_tree_rename_special (const GwKey *key, GwJson *root, const char *old, const char *now)
{
  g_autofree char *escaped = g_regex_escape_string (old, -1);
  g_autofree char *pattern = g_strdup_printf ("(?<=(?<!\\S)[a-z.]:)(?i)%s(?!\\S)", escaped);
  g_autoptr (GRegex) name = g_regex_new (pattern, 0, 0, NULL);
  visit (key, root, rename_in, &(Renaming){ old, now, name, now });
}
