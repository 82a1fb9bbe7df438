#include "editor/model/files/usage.h"

#include "model/level-specials.h"

/* NULL unless the level is on that shelf and uses one of the kinds. */
static GwDocument *
parse_if_using (GwLevelFile *file, const GwShelf *shelf, GwSettings *settings, guint64 kinds)
{
  const char *text = gw_level_file_get_entry (file)->shelf == shelf ? gw_level_file_get_text (file) : NULL;
  g_autoptr (GwDocument) document = text != NULL ? gw_document_parse (text, settings) : NULL;
  gboolean uses = document != NULL && document->level != NULL
                  && (gw_level_named_kinds (document->level, &settings->catalog) & kinds) != 0;
  return uses ? g_steal_pointer (&document) : NULL;
}

guint
gw_usage_count (GwWorkspace *workspace, const GwShelf *shelf, int kind)
{
  guint count = 0;
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    g_autoptr (GwDocument) document
        = parse_if_using (gw_workspace_get_level (workspace, i), shelf, shelf->settings, (guint64) 1 << kind);
    count += document != NULL;
  }
  return count;
}

guint
gw_usage_count_set (GwWorkspace *workspace, const GwShelf *shelf, const char *set, const char *special)
{
  const GwSettings *settings = shelf->settings;
  int kind = special != NULL ? gw_special_find (&settings->catalog, special) : GW_NO_SPECIAL;
  guint count = 0;
  gw_workspace_settle (workspace);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    g_autoptr (GwDocument) document
        = gw_level_file_get_entry (file)->shelf == shelf ? gw_level_file_parse (file) : NULL;
    const GwLevel *level = document != NULL ? document->level : NULL;
    count += level != NULL
             && gw_settings_find_special_set (settings, level->options.special_set)
                    == gw_settings_find_special_set (settings, set)
             && (kind == GW_NO_SPECIAL || gw_level_given_specials (level, &settings->catalog) >> kind & 1);
  }
  return count;
}

gboolean
gw_usage_has_stars (GwWorkspace *workspace, const GwShelf *shelf)
{
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    const char *text = gw_level_file_get_entry (file)->shelf == shelf ? gw_level_file_get_text (file) : NULL;
    g_autoptr (GwDocument) document = text != NULL && strstr (text, "stars") ? gw_level_file_parse (file) : NULL;
    if (document != NULL && document->level != NULL && document->level->stars.n_thresholds > 0)
      return TRUE;
  }
  return FALSE;
}

guint
gw_usage_count_broken (GwWorkspace *workspace, const GwShelf *shelf, GwSettings *old)
{
  guint64 changed = 0;
  for (int kind = 0; kind < MIN (old->catalog.n_kinds, shelf->settings->catalog.n_kinds); kind++) {
    const GwObstacle *was = &old->catalog.kinds[kind], *is = &shelf->settings->catalog.kinds[kind];
    if (was->layer != is->layer || was->large != is->large || was->falls != is->falls || was->most_hits > is->most_hits)
      changed |= (guint64) 1 << kind;
  }
  guint count = 0;
  for (guint i = 0; changed != 0 && i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    g_autoptr (GwDocument) before = parse_if_using (file, shelf, old, changed);
    g_autoptr (GwDocument) after = before != NULL ? gw_level_file_parse (file) : NULL;
    count += after != NULL
             && gw_findings_count (after->findings, GW_SEVERITY_ERROR)
                    > gw_findings_count (before->findings, GW_SEVERITY_ERROR);
  }
  return count;
}

gboolean
gw_usage_is_needed (const GwSettings *settings, const char *entry)
{
  g_autofree char *text = gw_settings_write (settings, entry, NULL);
  g_autoptr (GwSettings) without = gw_settings_parse (GW_LIBRARY_FILE, text);
  return gw_findings_count (without->findings, GW_SEVERITY_ERROR)
         > gw_findings_count (settings->findings, GW_SEVERITY_ERROR);
}
