#include "editor/model/files/stand-ins.h"

#include "library/export.h"

/* NULL unless it is a variant that can take the place of a level that ships. */
static const char *
exported_name (GwWorkspace *workspace, GwLevelFile *file)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  if (!gw_entry_is_variant (entry))
    return NULL;
  const GwEntry *level
      = gw_level_file_get_entry (gw_workspace_get_level_in_place (workspace, gw_workspace_get_place (workspace, file)));
  const char *name = entry->summary->variant.name;
  return gw_entry_stands_in_for (entry, level, name) ? name : NULL;
}

static gboolean
is_same_name (gconstpointer one, gconstpointer other)
{
  return g_ascii_strcasecmp (one, other) == 0;
}

GStrv
gw_variant_names (GwWorkspace *workspace)
{
  GPtrArray *names = g_ptr_array_new ();
  gw_workspace_settle (workspace);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    const char *name = exported_name (workspace, gw_workspace_get_level (workspace, i));
    if (name != NULL && !g_ptr_array_find_with_equal_func (names, name, is_same_name, NULL))
      g_ptr_array_add (names, g_strdup (name));
  }
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

GwLevelFile *
gw_level_or_variant (GwWorkspace *workspace, GwLevelFile *file, const char *name)
{
  g_autoptr (GPtrArray) family = gw_workspace_list_family (workspace, file);
  for (guint i = 1; name != NULL && i < family->len; i++)
    if (gw_entry_stands_in_for (gw_level_file_get_entry (family->pdata[i]), gw_level_file_get_entry (file), name))
      return family->pdata[i];
  return file;
}

GwEntry *
gw_stand_in_new (const GwEntry *level, const GwEntry *variant)
{
  GwEntry *stand_in = g_memdup2 (level, sizeof *level);
  if (variant == level) {
    stand_in->text = g_strdup (level->text);
    return stand_in;
  }
  g_autoptr (GwDocument) own = gw_document_parse (level->text, level->shelf->settings);
  g_autoptr (GwDocument) other = gw_document_parse (variant->text, level->shelf->settings);
  stand_in->text = gw_document_write_in_place_of (other, own);
  stand_in->findings = variant->findings;
  stand_in->sound = variant->sound;
  return stand_in;
}

void
gw_stand_in_free (gpointer stand_in)
{
  g_free (((GwEntry *) stand_in)->text);
  g_free (stand_in);
}

GPtrArray *
gw_entries_with_variant (GwWorkspace *workspace, const GwShelf *shelf, const char *name)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (gw_stand_in_free);
  gw_workspace_settle (workspace);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    const GwEntry *entry = gw_level_file_get_entry (file);
    if (shelf == NULL || entry->shelf == shelf)
      g_ptr_array_add (entries,
                       gw_stand_in_new (entry, gw_level_file_get_entry (gw_level_or_variant (workspace, file, name))));
  }
  return entries;
}
