#include "format/level/level-hash.h"

#include "base/random.h"
#include "format/values/tokens.h"

static guint64
hash_text (guint64 hash, const char *text)
{
  /* Word by word, so that the padding of a row does not count. */
  gsize offset = 0;
  for (gsize length; (length = gw_next_token (text, &offset)) > 0;) {
    for (gsize end = offset + length; offset < end; offset++)
      hash = gw_random_mix (hash + (guchar) text[offset]);
    hash = gw_random_mix (hash + ' ');
  }
  return hash;
}

/* Sums, so that the order of keys and the spelling of numbers do not count. */
static guint64
hash_node (const GwJson *node)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const char *text = node->text ? node->text : "";
  if (node->type == GW_JSON_NUMBER)
    text = g_ascii_dtostr (digits, sizeof digits, g_ascii_strtod (text, NULL));

  guint64 hash = hash_text (0, text);
  for (guint i = 0; i < gw_json_length (node); i++)
    hash = (node->type == GW_JSON_ARRAY ? gw_random_mix (hash) : hash) + hash_node (gw_json_child (node, i));
  return gw_random_mix (hash_text (hash + 1, node->key ? node->key : ""));
}

char *
gw_level_hash (const GwDocument *document, const GwLevel *level)
{
  g_autofree char *text = gw_document_write (document, level);
  g_autoptr (GwDocument) written = gw_document_parse (text, document->settings);
  GwJson *root = written->root;
  gw_keys_foreach (key, gw_level_key.keys) {
    g_autofree char *pointer = g_strconcat ("/", key->name, NULL);
    if (root && (key->flags & (GW_KEY_LABEL | GW_KEY_HASHED)) == GW_KEY_LABEL)
      gw_json_set (root, pointer, NULL);
  }
  for (guint i = 0; root && i < written->findings->len; i++) {
    const GwFinding *finding = written->findings->pdata[i];
    if (finding->code == GW_CODE_KEY_UNKNOWN && finding->pointer)
      gw_json_set (root, finding->pointer, NULL);
  }
  if (root && level->randomness == GW_FRESH)
    gw_json_set (root, "/seed", NULL);
  return g_strdup_printf ("h%016" G_GINT64_MODIFIER "x", root ? hash_node (root) : hash_text (0, text));
}
