#include "library/library.h"

#include "format/level/level-properties.h"
#include "io/file.h"
#include "library/players.h"

static void
clear_entry (GwEntry *entry)
{
  g_clear_pointer (&entry->text, g_free);
  g_clear_pointer (&entry->id, g_free);
  g_clear_pointer (&entry->summary, gw_summary_free);
  g_clear_pointer (&entry->figures, gw_figures_free);
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    g_clear_pointer (&entry->properties[owner], gw_json_free);
}

static void
free_entry (GwEntry *entry)
{
  clear_entry (entry);
  g_ptr_array_unref (entry->findings);
  g_ptr_array_unref (entry->ignored);
  g_free (entry->path);
  g_free (entry);
}

static void
free_shelf (gpointer data)
{
  GwShelf *shelf = data;
  for (guint i = 0; i < shelf->entries->len; i++)
    free_entry (shelf->entries->pdata[i]);
  g_ptr_array_unref (shelf->entries);
  g_ptr_array_unref (shelf->findings);
  gw_settings_unref (shelf->settings);
  gw_players_free (shelf->players);
  g_free (shelf->folder);
  g_free (shelf);
}

GwLibrary *
gw_library_new (void)
{
  GwLibrary *library = g_new0 (GwLibrary, 1);
  library->shelves = g_ptr_array_new_with_free_func (free_shelf);
  library->entries = g_ptr_array_new ();
  return library;
}

void
gw_library_free (GwLibrary *library)
{
  if (library == NULL)
    return;
  g_ptr_array_unref (library->entries);
  g_ptr_array_unref (library->shelves);
  g_free (library);
}

void
gw_library_gather_entries (GwLibrary *library)
{
  g_ptr_array_set_size (library->entries, 0);
  for (guint i = 0; i < library->shelves->len; i++)
    g_ptr_array_extend (library->entries, ((GwShelf *) library->shelves->pdata[i])->entries, NULL, NULL);
}

GwShelf *
gw_library_add_shelf (GwLibrary *library, const char *folder, GwSettings *settings)
{
  GwShelf *shelf = g_new0 (GwShelf, 1);
  shelf->folder = g_strdup (folder);
  shelf->settings = settings;
  shelf->entries = g_ptr_array_new ();
  shelf->findings = gw_findings_new ();
  g_ptr_array_add (library->shelves, shelf);
  return shelf;
}

GwEntry *
gw_library_add (GwLibrary *library, GwShelf *shelf, const char *path)
{
  GwEntry *entry = g_new0 (GwEntry, 1);
  entry->path = g_strdup (path);
  entry->shelf = shelf;
  entry->findings = gw_findings_new ();
  entry->ignored = gw_findings_new ();
  entry->chapter = -1;
  g_ptr_array_add (shelf->entries, entry);
  g_ptr_array_add (library->entries, entry);
  return entry;
}

void
gw_library_remove (GwLibrary *library, GwEntry *entry)
{
  g_ptr_array_remove (entry->shelf->entries, entry);
  g_ptr_array_remove (library->entries, entry);
  free_entry (entry);
}

GwAnalysis *
gw_entry_analyze (const GwEntry *entry, const GwRunOptions *options)
{
  return gw_analysis_new (gw_document_parse (entry->text, entry->shelf->settings),
                          options->has_seed ? &options->seed : NULL);
}

void
gw_entry_take_findings (GwEntry *entry, const GwAnalysis *analysis)
{
  g_ptr_array_set_size (entry->findings, 0);
  g_ptr_array_set_size (entry->ignored, 0);
  gw_findings_append_copies (entry->findings, analysis->findings);
  gw_findings_append_copies (entry->ignored, analysis->ignored);
}

static void
take_properties (GwEntry *entry, const GwDocument *document)
{
  for (GwPropertyOwner owner = GW_OF_LEVELS; owner < GW_N_OWNERS; owner++)
    gw_properties_foreach (property, &document->settings->properties[owner]) {
      const GwJson *own = gw_json_member (gw_json_member (document->root, "properties"), property->name);
      if (entry->properties[owner] == NULL)
        entry->properties[owner] = gw_json_new (GW_JSON_OBJECT);
      if (owner == GW_OF_CELLS)
        gw_json_add (
            entry->properties[owner], property->name,
            gw_json_new_number (gw_cells_count (gw_level_cells_with_property (document->level, property->name))));
      else if (own && own->type != GW_JSON_NULL)
        gw_json_add (entry->properties[owner], property->name, gw_json_copy (own));
    }
}

void
gw_entry_update (GwEntry *entry, const GwAnalysis *analysis)
{
  const GwDocument *document = analysis->document;
  const GwJson *id = gw_json_member (document->root, "id");
  clear_entry (entry);

  entry->text = g_strdup (document->text);
  entry->id = id && id->type == GW_JSON_STRING && gw_id_is_valid (id->text) ? g_strdup (id->text) : NULL;
  entry->id_place = gw_document_place (document, "/id");
  entry->rating_place = gw_document_place (document, "/expected");
  entry->objectives_place = gw_document_place (document, "/objectives");
  entry->summary = document->level ? gw_summary_new (document->level, &document->settings->catalog) : NULL;
  entry->variant_place = gw_document_place (document, "/variant");
  if (document->level)
    take_properties (entry, document);
  entry->sound = analysis->sound;
  entry->tunable = analysis->tunable;
  gw_entry_take_findings (entry, analysis);
}

typedef struct {
  GPtrArray *entries;
  const GwRunOptions *options;
  gboolean *foreign; /* by entry */
} Run;

/* Lock files and sprite atlases are often past the size of a level, and are no less somebody else's for that. */
static gboolean
is_large_and_foreign (const GwEntry *entry)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autofree char *text = gw_file_read_text (entry->path, GW_MAX_LIBRARY_BYTES, unheard);
  g_autoptr (GwJson) root = text ? gw_json_parse (text, unheard, NULL) : NULL;
  return root && gw_json_is_foreign (root);
}

gboolean
gw_entry_is_foreign (const GwEntry *entry, const GwDocument *document)
{
  return !entry->named && (document->foreign || (document->text == NULL && is_large_and_foreign (entry)));
}

static void
read_entry (int index, gpointer data)
{
  Run *run = data;
  GwEntry *entry = run->entries->pdata[index];
  g_autoptr (GwDocument) document = entry->text ? gw_document_parse (entry->text, entry->shelf->settings)
                                                : gw_document_load (entry->path, entry->shelf->settings);
  run->foreign[index] = gw_entry_is_foreign (entry, document);

  if (!run->foreign[index]) {
    g_autoptr (GwAnalysis) analysis
        = gw_analysis_new (g_steal_pointer (&document), run->options->has_seed ? &run->options->seed : NULL);
    gw_entry_update (entry, analysis);
  }
  gw_progress_count (run->options->progress);
}

gboolean
gw_library_read (GwLibrary *library, const GwRunOptions *options)
{
  GPtrArray *entries = library->entries;
  g_autofree gboolean *foreign = g_new0 (gboolean, entries->len + 1);
  Run run = { .entries = entries, .options = options, .foreign = foreign };
  gw_progress_begin (options->progress, (int) entries->len);
  if (!gw_parallel_for ((int) entries->len, options->jobs, read_entry, &run, options->progress))
    return FALSE;

  for (guint i = 0; i < library->shelves->len; i++) {
    gw_shelf_read_players (library->shelves->pdata[i]);
    g_ptr_array_set_size (((GwShelf *) library->shelves->pdata[i])->entries, 0);
  }
  for (guint i = 0; i < entries->len; i++) {
    GwEntry *entry = entries->pdata[i];
    if (foreign[i])
      free_entry (entry);
    else
      g_ptr_array_add (entry->shelf->entries, entry);
  }
  gw_library_gather_entries (library);
  return TRUE;
}
