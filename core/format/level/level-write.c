/* A level as canonical text. */
#include "format/keys/tree.h"
#include "format/keys/write.h"
#include "format/level/document.h"
#include "json/preserve.h"

static GwJson *
level_to_json (GwWriter writer, const GwLevel *level)
{
  writer.level = level;
  GwJson *root = gw_record_to_json (&writer, &gw_level_key, level);
  gw_json_set (root, "/format", gw_json_new_number (GW_FIRST_VERSION));
  return root;
}

static char *
format_level (const GwJson *file, const GwJson *before, const GwJson *now)
{
  g_autoptr (GwJson) root = gw_preserve (file, before, now);
  gw_tree_state_format (&gw_level_key, root);
  return gw_json_format_file (root);
}

char *
gw_document_write (const GwDocument *document, const GwLevel *level)
{
  g_return_val_if_fail (document->level != NULL, NULL);
  GwWriter writer = { &document->settings->catalog, NULL, document->unread_tokens, document->spelled_down };
  g_autoptr (GwJson) before = level_to_json (writer, document->level), now = level_to_json (writer, level);
  gw_put_comments (now, document->root, document->comments);
  return format_level (document->root, before, now);
}

char *
gw_document_write_value (const GwDocument *document, const char *pointer, GwJson *value)
{
  g_return_val_if_fail (document->level != NULL, NULL);

  /* The pointer is into the file as it stands; reading the result again puts it in the canonical order. */
  g_autoptr (GwJson) root = gw_json_copy (document->root);
  gw_json_set (root, pointer, value);
  gw_put_comments (root, NULL, document->comments);
  g_autofree char *text = gw_json_format_file (root);
  g_autoptr (GwDocument) changed = gw_document_parse (text, document->settings);
  return changed->level ? gw_document_write (changed, changed->level) : g_steal_pointer (&text);
}

char *
gw_level_write (const GwLevel *level, const GwCatalog *catalog)
{
  g_autoptr (GwJson) now = level_to_json ((GwWriter){ catalog }, level);
  return format_level (NULL, NULL, now);
}
