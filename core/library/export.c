#include "library/export.h"

gboolean
gw_entry_is_left_out (const GwEntry *entry)
{
  return gw_entry_is_variant (entry) || (entry->summary && entry->summary->draft);
}

gboolean
gw_shelf_blocks_shipping (const GwShelf *shelf)
{
  return shelf->settings->broken || gw_findings_count (shelf->findings, GW_SEVERITY_ERROR) > 0;
}

gboolean
gw_entry_blocks_shipping (const GwEntry *entry)
{
  return !gw_entry_is_left_out (entry) && (!entry->sound || gw_findings_count (entry->findings, GW_SEVERITY_ERROR) > 0);
}

static GwResolvedLevel *
resolve (const GwEntry *entry)
{
  GwSettings *settings = entry->shelf->settings;
  g_autoptr (GwDocument) document = gw_document_parse (entry->text, settings);
  const char *chapter = entry->chapter >= 0 ? g_array_index (settings->chapters, GwChapter, entry->chapter).name : NULL;
  return gw_document_ship (document, document->level, chapter);
}

char *
gw_entries_resolve (const GPtrArray *entries)
{
  GwResolvedWriter *writer = NULL;
  for (guint i = 0; i < entries->len; i++) {
    if (gw_entry_is_left_out (entries->pdata[i]))
      continue;
    if (writer == NULL)
      writer = gw_resolved_writer_new (((const GwEntry *) entries->pdata[0])->shelf->settings->name);
    GwResolvedLevel *level = resolve (entries->pdata[i]);
    gw_resolved_writer_add (writer, level);
    gw_resolved_level_free (level);
  }
  return writer ? gw_resolved_writer_finish (writer) : NULL;
}

gboolean
gw_entry_stands_in_for (const GwEntry *variant, const GwEntry *level, const char *name)
{
  return level->summary && !gw_entry_is_left_out (level) && gw_entry_is_variant (variant) && !variant->summary->draft
         && g_strcmp0 (variant->summary->variant.of, level->id) == 0
         && g_ascii_strcasecmp (variant->summary->variant.name, name) == 0;
}

static GwEntry *
find_variant (const GwEntry *level, const char *name)
{
  const GPtrArray *entries = level->shelf->entries;
  for (guint i = 0; i < entries->len; i++)
    if (gw_entry_stands_in_for (entries->pdata[i], level, name))
      return entries->pdata[i];
  return NULL;
}

char *
gw_document_write_in_place_of (const GwDocument *document, const GwDocument *other)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  memcpy (level->id, other->level->id, sizeof level->id);
  gw_level_set_name (level, other->level->name);
  level->variant = other->level->variant;
  level->draft = other->level->draft;
  level->locked = other->level->locked;
  g_autofree char *text = gw_document_write (document, level);

  /* It says which of the game's own files the level is. */
  const GwJson *source = gw_json_member (other->root, "source");
  if (source == NULL || gw_json_member (document->root, "source"))
    return g_steal_pointer (&text);
  g_autoptr (GwDocument) written = gw_document_parse (text, document->settings);
  return written->level ? gw_document_write_value (written, "/source", gw_json_copy (source)) : g_steal_pointer (&text);
}

static void
stand_in (GwEntry *entry, GwEntry *variant)
{
  GwSettings *settings = entry->shelf->settings;
  g_autoptr (GwDocument) own = gw_document_parse (entry->text, settings);
  g_autoptr (GwDocument) other = gw_document_parse (variant->text, settings);
  g_autofree char *text = gw_document_write_in_place_of (other, own);
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (text, settings), NULL);
  gw_entry_update (entry, analysis);
}

int
gw_library_choose_variant (GwLibrary *library, const char *name)
{
  int count = 0;
  for (guint i = 0; i < library->entries->len; i++) {
    GwEntry *entry = library->entries->pdata[i];
    GwEntry *variant = find_variant (entry, name);
    if (variant == NULL)
      continue;
    count++;
    /* One with errors stops the export itself, so that they are told at their places in its file. */
    if (!variant->sound || gw_findings_count (variant->findings, GW_SEVERITY_ERROR) > 0)
      variant->summary->variant = (GwLevelVariant){ 0 };
    else
      stand_in (entry, variant);
  }
  return count;
}
