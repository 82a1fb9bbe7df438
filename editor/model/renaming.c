#include "editor/model/renaming.h"

int
gw_renamed_kind (const GwCatalog *before, const GwCatalog *after)
{
  int found = GW_NO_KIND;
  for (int kind = 0; before->n_kinds == after->n_kinds && kind < after->n_kinds; kind++) {
    gboolean name = !g_str_equal (before->kinds[kind].name, after->kinds[kind].name);
    gboolean symbol = !g_str_equal (before->kinds[kind].symbol, after->kinds[kind].symbol);
    if ((name && symbol) || ((name || symbol) && found != GW_NO_KIND))
      return GW_NO_KIND;
    found = name || symbol ? kind : found;
  }
  return found;
}

static void
replace (char **text, const char *old, const char *now)
{
  if (g_strcmp0 (*text, old) != 0)
    return;
  g_free (*text);
  *text = g_strdup (now);
}

static void
rename_weights (const GwJson *weights, const GwObstacle *old, const GwObstacle *now)
{
  for (guint i = 0; i < gw_json_length (weights); i++)
    replace (&gw_json_child (weights, i)->key, old->name, now->name);
}

static void
rename_tokens (GwJson *tokens, const GwObstacle *old, const GwObstacle *now)
{
  if (tokens == NULL || tokens->type != GW_JSON_STRING || *old->symbol == '\0')
    return;
  g_autofree char *pattern = g_strdup_printf ("(?<!\\S)%s(?=\\d?(?!\\S))", old->symbol);
  g_autoptr (GRegex) symbol = g_regex_new (pattern, 0, 0, NULL);
  char *renamed = g_regex_replace_literal (symbol, tokens->text, -1, 0, now->symbol, 0, NULL);
  g_free (tokens->text);
  tokens->text = renamed;
}

static void
rename_everywhere (const GwJson *root, const GwObstacle *old, const GwObstacle *now)
{
  const GwJson *objectives = gw_json_member (root, "objectives"), *spawners = gw_json_member (root, "spawners"),
               *board = gw_json_member (root, "board");
  rename_weights (gw_json_member (root, "drops"), old, now);
  rename_weights (gw_json_member (root, "spread"), old, now);
  for (guint i = 0; i < gw_json_length (objectives); i++) {
    GwJson *target = gw_json_member (gw_json_child (objectives, i), "target");
    if (target != NULL && target->type == GW_JSON_STRING)
      replace (&target->text, old->name, now->name);
  }
  for (guint i = 0; i < gw_json_length (spawners); i++) {
    rename_weights (gw_json_member (gw_json_child (spawners, i), "drops"), old, now);
    rename_tokens (gw_json_member (gw_json_child (spawners, i), "queue"), old, now);
  }
  for (guint layer = 0; layer < gw_json_length (board); layer++)
    for (guint row = 0; row < gw_json_length (gw_json_child (board, layer)); row++)
      rename_tokens (gw_json_child (gw_json_child (board, layer), row), old, now);
}

char *
gw_rename_in_level (const GwDocument *document, const GwObstacle *old, GwSettings *settings, int kind)
{
  if (document->level == NULL)
    return NULL;
  g_autofree char *canonical = gw_document_write (document, document->level);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (canonical, findings, NULL);
  g_autoptr (GwJson) original = gw_json_copy (root);
  rename_everywhere (root, old, &settings->catalog.kinds[kind]);
  if (gw_json_equal (root, original))
    return NULL;
  g_autofree char *text = gw_json_format_file (root);
  g_autoptr (GwDocument) renamed = gw_document_parse (text, settings);
  return renamed->level != NULL ? gw_document_write (renamed, renamed->level) : NULL;
}
