#include "editor/model/files/level-filter.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
  guint revision;
  char text[];
} Haystack;

static char *
fold (const char *text)
{
  g_autofree char *decomposed = g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  g_autoptr (GString) bare = g_string_new (NULL);
  for (const char *at = decomposed; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_type (g_utf8_get_char (at)) != G_UNICODE_NON_SPACING_MARK)
      g_string_append_unichar (bare, g_utf8_get_char (at));
  return g_utf8_casefold (bare->str, -1);
}

/* Kept with the level, since folding thousands of names takes longer than a key press may. */
static const char *
haystack_of (GwLevelFile *file)
{
  guint revision = gw_level_file_is_read (file) ? gw_level_file_get_revision (file) + 1 : 0;
  Haystack *haystack = g_object_get_data (G_OBJECT (file), "haystack");
  if (haystack != NULL && haystack->revision == revision)
    return haystack->text;

  const GwEntry *entry = gw_level_file_get_entry (file);
  g_autofree char *mechanics = entry->summary != NULL
                                   ? gw_mechanics_phrase (entry->summary->mechanics, &entry->shelf->settings->catalog)
                                   : NULL;
  g_autofree char *words
      = g_strjoin (" ", gw_level_file_get_title (file), entry->id != NULL ? entry->id : "", mechanics, NULL);
  g_autofree char *folded = fold (words);
  gsize size = strlen (folded) + 1;
  haystack = g_malloc (sizeof *haystack + size);
  haystack->revision = revision;
  g_strlcpy (haystack->text, folded, size);
  g_object_set_data_full (G_OBJECT (file), "haystack", haystack, g_free);
  return haystack->text;
}

static gboolean
is_shown (GwLevelFile *file, GwShow show)
{
  const GwEntry *entry = gw_level_file_get_entry (file);
  switch (show) {
  case GW_SHOW_ERRORS:
    return gw_findings_count (entry->findings, GW_SEVERITY_ERROR) > 0;
  case GW_SHOW_PROBLEMS:
    return gw_findings_count (entry->findings, GW_SEVERITY_ERROR)
               + gw_findings_count (entry->findings, GW_SEVERITY_WARNING)
           > 0;
  case GW_SHOW_OFF_BAND:
    return gw_entry_off_band (entry) != 0;
  case GW_SHOW_DEBUTS:
    return gw_mechanics_count (entry->debuts) > 0;
  case GW_SHOW_DRAFTS:
    return entry->summary != NULL && entry->summary->draft;
  case GW_SHOW_UNSAVED:
    return gw_level_file_is_modified (file);
  default:
    return TRUE;
  }
}

gboolean
gw_level_filter_is_open (const GwLevelFilter *filter)
{
  return *filter->search == '\0' && filter->show == GW_SHOW_ALL && filter->rating == GW_NO_RATING;
}

GPtrArray *
gw_level_filter_apply (const GwLevelFilter *filter, GwWorkspace *workspace)
{
  g_autofree char *search = fold (filter->search);
  g_auto (GStrv) words = g_strsplit (search, " ", -1);
  GPtrArray *files = g_ptr_array_new ();
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    const GwSummary *summary = gw_level_file_get_entry (file)->summary;
    gboolean wanted = is_shown (file, filter->show)
                      && (filter->rating == GW_NO_RATING || (summary != NULL && summary->expected == filter->rating));
    for (int word = 0; wanted && words[word] != NULL; word++)
      wanted = strstr (haystack_of (file), words[word]) != NULL;
    if (wanted)
      g_ptr_array_add (files, file);
  }
  return files;
}

GwLevelFile *
gw_level_filter_best (const char *search, const GPtrArray *files)
{
  g_autofree char *wanted = g_strstrip (fold (search));
  GwLevelFile *starts_so = NULL;
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *title = fold (gw_level_file_get_title (files->pdata[i]));
    if (g_str_equal (title, wanted) || g_strcmp0 (gw_level_file_get_entry (files->pdata[i])->id, wanted) == 0)
      return files->pdata[i];
    if (starts_so == NULL && g_str_has_prefix (title, wanted))
      starts_so = files->pdata[i];
  }
  return starts_so != NULL || files->len == 0 ? starts_so : files->pdata[0];
}

GPtrArray *
gw_level_filter_review (GwWorkspace *workspace)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new ();
  g_autoptr (GHashTable) by_entry = g_hash_table_new (NULL, NULL);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    g_ptr_array_add (entries, gw_level_file_get_entry (file));
    g_hash_table_insert (by_entry, gw_level_file_get_entry (file), file);
  }
  g_autoptr (GArray) queue = gw_review_queue (entries);
  GPtrArray *files = g_ptr_array_sized_new (queue->len);
  for (guint i = 0; i < queue->len; i++)
    g_ptr_array_add (files, g_hash_table_lookup (by_entry, g_array_index (queue, GwReviewItem, i).entry));
  return files;
}

GPtrArray *
gw_chapter_list_levels (GwWorkspace *workspace, const GwShelf *shelf, int chapter)
{
  GPtrArray *files = g_ptr_array_new ();
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    const GwEntry *entry = gw_level_file_get_entry (gw_workspace_get_level (workspace, i));
    if (entry->shelf == shelf && entry->chapter == chapter)
      g_ptr_array_add (files, gw_workspace_get_level (workspace, i));
  }
  return files;
}

const char *
gw_chapter_title (const GwShelf *shelf, int chapter)
{
  const GArray *chapters = shelf->settings->chapters;
  if (chapter < 0 || chapter >= (int) chapters->len)
    return _ ("In No Chapter");
  const char *name = g_array_index (chapters, GwChapter, chapter).name;
  return name != NULL && *name != '\0' ? name : _ ("Unnamed Chapter");
}

guint
gw_count_levels (const GPtrArray *files, guint first, guint count)
{
  guint levels = 0;
  const char *family = NULL;
  for (guint i = first; i < first + count; i++) {
    const GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    const char *id = gw_entry_is_variant (entry) ? entry->summary->variant.of : entry->id;
    levels += !gw_entry_is_variant (entry) || g_strcmp0 (id, family) != 0;
    family = id;
  }
  return levels;
}
