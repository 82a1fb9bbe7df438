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

/* The place of the one name that differs between two arrays whose entries are `size` bytes apart, or -1. */
static int
changed_name (const char *before, const char *after, int count, gsize size)
{
  int found = -1, differences = 0;
  for (int i = 0; i < count; i++)
    if (!g_str_equal (before + i * size, after + i * size)) {
      found = i;
      differences++;
    }
  return differences == 1 ? found : -1;
}

static int
renamed_set (const GwSettings *before, const GwSettings *after)
{
  return before->n_sets == after->n_sets && after->n_sets > 0
             ? changed_name (before->sets->name, after->sets->name, after->n_sets, sizeof *after->sets)
             : -1;
}

static int
renamed_special (const GwCatalog *before, const GwCatalog *after)
{
  return before->n_own_specials == after->n_own_specials
             ? changed_name ((const char *) before->own_specials, (const char *) after->own_specials,
                             after->n_own_specials, sizeof *after->own_specials)
             : -1;
}

gboolean
gw_settings_rename (const GwSettings *before, const GwSettings *after)
{
  return gw_renamed_kind (&before->catalog, &after->catalog) != GW_NO_KIND || renamed_set (before, after) >= 0
         || renamed_special (&before->catalog, &after->catalog) >= 0;
}

static void
rename_in_tree (GwJson *root, const GwSettings *before, const GwSettings *after)
{
  int kind = gw_renamed_kind (&before->catalog, &after->catalog), set = renamed_set (before, after);
  int special = renamed_special (&before->catalog, &after->catalog);
  const GwJson *chosen = gw_json_find (root, "/options/special_set");
  if (set >= 0 && chosen != NULL && g_strcmp0 (chosen->text, before->sets[set].name) == 0)
    gw_json_set (root, "/options/special_set", gw_json_new_string (after->sets[set].name));
  if (special >= 0)
    gw_tree_rename_special (&gw_level_key, root, before->catalog.own_specials[special],
                            after->catalog.own_specials[special]);
  if (kind != GW_NO_KIND)
    gw_tree_rename (&gw_level_key, root, &before->catalog.kinds[kind], &after->catalog.kinds[kind]);
}

char *
gw_rename_in_level (const GwDocument *document, GwSettings *settings)
{
  if (document->level == NULL)
    return NULL;
  g_autofree char *canonical = gw_document_write (document, document->level);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (canonical, findings, NULL);
  g_autoptr (GwJson) original = gw_json_copy (root);
  rename_in_tree (root, document->settings, settings);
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
