#include "library/export.h"

#include "resolved/resolved.h"

static gboolean
is_draft (const GwEntry *entry)
{
  return entry->summary && entry->summary->draft;
}

gboolean
gw_shelf_blocks_shipping (const GwShelf *shelf)
{
  return shelf->settings->broken || gw_findings_count (shelf->findings, GW_SEVERITY_ERROR) > 0;
}

gboolean
gw_entry_blocks_shipping (const GwEntry *entry)
{
  return !is_draft (entry) && (!entry->sound || gw_findings_count (entry->findings, GW_SEVERITY_ERROR) > 0);
}

static GwResolvedLevel *
resolve (const GwEntry *entry)
{
  GwSettings *settings = entry->shelf->settings;
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, settings);
  g_autofree char *properties = gw_document_properties (document);
  const char *chapter = entry->chapter >= 0 ? g_array_index (settings->chapters, GwChapter, entry->chapter).name : NULL;
  return gw_resolved_level_new (document->level, &settings->catalog, chapter, properties);
}

char *
gw_entries_resolve (const GPtrArray *entries)
{
  GwResolvedWriter *writer = NULL;
  for (guint i = 0; i < entries->len; i++) {
    if (is_draft (entries->pdata[i]))
      continue;
    if (writer == NULL)
      writer = gw_resolved_writer_new (((const GwEntry *) entries->pdata[0])->shelf->settings->name);
    GwResolvedLevel *level = resolve (entries->pdata[i]);
    gw_resolved_writer_add (writer, level);
    gw_resolved_level_free (level);
  }
  return writer ? gw_resolved_writer_finish (writer) : NULL;
}
