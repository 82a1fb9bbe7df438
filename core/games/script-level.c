/* Levels as scripts give and take them. */
#include "format/keys/write.h"
#include "games/private.h"
#include "rulesets/registry.h"
#include "sim/batch.h"
#include "json/preserve.h"

GwCatalog *
gw_catalog_spelled_like (const GwCatalog *own, const GwCatalog *other)
{
  GwCatalog *spelled = g_memdup2 (own, sizeof *own);
  for (GwObstacle *kind = spelled->kinds; kind < spelled->kinds + spelled->n_kinds; kind++) {
    int namesake = gw_catalog_find_name (other, kind->name);
    g_strlcpy (kind->symbol, namesake == GW_NO_KIND ? "??" : other->kinds[namesake].symbol, sizeof kind->symbol);
  }
  return spelled;
}

GwJson *
gw_level_to_tree (const GwLevel *level, const GwCatalog *catalog)
{
  g_autofree GwLevel *shallow = g_memdup2 (level, sizeof *level);
  gw_options_give_all (&shallow->options, true);
  g_autoptr (GwJson) whole = gw_record_to_json (&(GwWriter){ catalog, shallow }, &gw_level_key, shallow);
  gw_json_set (whole, "/source_cells", NULL);
  if (*gw_json_text_of (gw_json_member (whole, "options"), "special_set", "?") == '\0')
    gw_json_set (whole, "/options/special_set", NULL);
  return gw_preserve (NULL, NULL, whole);
}

GwCells
gw_cells_named_in (const GwJson *value)
{
  GwCells cells = GW_NO_CELLS;
  int cell = GW_NO_CELL;
  for (const char *at = value ? value->text : NULL; at && g_ascii_isupper (*at) && (at = gw_cell_parse (at, &cell));
       at += strspn (at, " -"))
    gw_cells_add (&cells, cell);
  for (guint i = 0; i < gw_json_length (value); i++)
    cells |= gw_cells_named_in (gw_json_child (value, i));
  return cells;
}

GwJson *
gw_cells_to_json (GwCells cells)
{
  char name[GW_CELL_NAME_SIZE];
  GwJson *list = gw_json_new (GW_JSON_ARRAY);
  gw_cells_foreach (cell, cells)
    gw_json_add (list, NULL, gw_json_new_string (gw_cell_name (cell, name)));
  return list;
}

GwDocument *
gw_script_level_parse (const GwGameFormat *format, const GwJson *level, uint32_t seed)
{
  g_autoptr (GwJson) root = gw_json_copy (level);
  /* Lua has no empty table that is plainly an object. */
  for (guint i = gw_json_length (root); i-- > 0;) {
    const GwJson *member = gw_json_child (root, i);
    const GwKey *key = gw_keys_find (gw_level_key.keys, member->key);
    if (key && (key->type == GW_KEY_OBJECT || key->type == GW_KEY_MAP) && member->type == GW_JSON_ARRAY
        && gw_json_length (member) == 0)
      g_ptr_array_remove_index (root->children, i);
  }
  gw_json_set (root, "/format", gw_json_new_number (gw_key_newest_version (&gw_level_key)));
  gw_json_set (root, "/id", gw_json_new_string ("level"));
  gw_json_set (root, "/seed", gw_json_new_number (seed));
  g_autofree char *text = gw_json_format_file (root);
  GwDocument *document = gw_document_parse (text, format->settings);
  if (document->level && document->level->width == 0)
    g_clear_pointer (&document->level, gw_level_free);
  if (document->level)
    gw_mend_caps (document->level, &format->settings->catalog);
  return document;
}

GwJson *
gw_script_write (GwLua *lua, const GwLevel *level, const GwCatalog *spelled, const GwJson *properties,
                 const GwJson *kept, const char *name, GError **error)
{
  g_autoptr (GwPlan) plan = gw_plan_new (level, spelled);
  g_autoptr (GwJson) given = gw_json_new (GW_JSON_OBJECT);
  g_autoptr (GwLevel) fitted = gw_level_copy (level);
  gw_level_fit_specials (fitted, spelled);
  GwJson *tree = gw_json_add (given, "level", gw_level_to_tree (fitted, spelled));
  for (int i = 0; i < level->n_objectives; i++)
    if (level->objectives[i].type == GW_CLEAR)
      gw_json_set (gw_json_child (gw_json_member (tree, "objectives"), i), "/count",
                   gw_json_new_number (gw_level_count_things (level, spelled, level->objectives[i].target)));
  if (properties && properties->type != GW_JSON_NULL)
    gw_json_set (tree, "/properties", gw_json_copy (properties));
  gw_json_add (given, "spawns", gw_cells_to_json (plan->spawner_cells));
  gw_json_add (given, "exits", gw_cells_to_json (plan->exits));
  if (kept)
    gw_json_add (given, "kept", gw_json_copy (kept));
  return gw_lua_call (lua, "write", given, name, error);
}

const GwJson *
gw_level_source (const GwGameFormat *format, const GwJson *root)
{
  const GwJson *source = gw_json_member (root, "source");
  return g_strcmp0 (gw_json_text_of (source, "format", NULL), format->name) == 0 ? source : NULL;
}

char *
gw_source_name (const GwJson *source)
{
  const char *part = gw_json_text_of (source, "part", NULL), *file = gw_json_text_of (source, "file", NULL);
  if (part || file == NULL)
    return g_strdup (part);
  const char *ending = strrchr (file, '.');
  return g_strndup (file, ending && ending > file ? (gsize) (ending - file) : strlen (file));
}
