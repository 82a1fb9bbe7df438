#include "editor/model/files/renaming.h"

#include "format/keys/tree.h"

int
gw_renamed_kind (const GwCatalog *before, const GwCatalog *after)
{
  int found = GW_NO_KIND;
  for (int kind = 0; before->n_kinds == after->n_kinds && kind < after->n_kinds; kind++) {
    gboolean name = !g_str_equal (before->kinds[kind].name, after->kinds[kind].name);
    gboolean symbol = !g_str_equal (before->kinds[kind].symbol, after->kinds[kind].symbol);
    /* Only a first name changes both at once; otherwise that is another kind. */
    gboolean is_other
        = name && symbol && !gw_kind_is_unnamed (&before->kinds[kind]) && !gw_kind_is_unnamed (&after->kinds[kind]);
    if (is_other || ((name || symbol) && found != GW_NO_KIND))
      return GW_NO_KIND;
    found = name || symbol ? kind : found;
  }
  return found;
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
  gw_tree_rename (&gw_level_key, root, old, &settings->catalog.kinds[kind]);
  if (gw_json_equal (root, original))
    return NULL;
  g_autofree char *text = gw_json_format_file (root);
  g_autoptr (GwDocument) renamed = gw_document_parse (text, settings);
  return renamed->level != NULL ? gw_document_write (renamed, renamed->level) : NULL;
}

gboolean
gw_kind_is_unnamed (const GwObstacle *kind)
{
  return g_regex_match_simple ("^" GW_BLANK_NAME "( \\d+)?$", kind->name, 0, 0);
}
