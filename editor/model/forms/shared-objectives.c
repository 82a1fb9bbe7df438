#include "editor/model/forms/shared-objectives.h"

#include "editor/model/forms/numbers.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/forms/values.h"
#include "editor/model/painting/counts.h"
#include "format/library/catalog-read.h"

gboolean
gw_objectives_are_alike (const GwObjective *one, const GwObjective *other)
{
  return one->type == other->type && one->target == other->target && one->tier == other->tier
         && g_str_equal (one->pair[0], other->pair[0]) && g_str_equal (one->pair[1], other->pair[1]);
}

static int
find_alike (const GwObjective *objectives, int count, const GwObjective *objective)
{
  for (int i = 0; i < count; i++)
    if (gw_objectives_are_alike (&objectives[i], objective))
      return i;
  return -1;
}

static void
note_objective (GArray *list, const GwObjective *objective)
{
  for (guint i = 0; i < list->len; i++) {
    GwSharedObjective *shared = &g_array_index (list, GwSharedObjective, i);
    if (!gw_objectives_are_alike (&shared->objective, objective))
      continue;
    shared->n_levels++;
    shared->is_mixed |= shared->objective.count != objective->count;
    return;
  }
  GwSharedObjective first = { *objective, 1 };
  g_array_append_val (list, first);
}

GArray *
gw_shared_objectives_list (GwEditor *editor)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (GwSharedObjective));
  g_autoptr (GPtrArray) files = gw_editor_list_chosen (editor);
  for (guint i = 0; i < files->len; i++) {
    gw_level_file_read (files->pdata[i]);
    const GwEntry *entry = gw_level_file_get_entry (files->pdata[i]);
    const GwSummary *summary = entry->shelf == gw_values_shelf (editor) ? entry->summary : NULL;
    for (int j = 0; summary != NULL && j < summary->n_objectives; j++)
      if (summary->objectives[j].type != GW_NO_OBJECTIVE
          && find_alike (summary->objectives, j, &summary->objectives[j]) < 0)
        note_objective (list, &summary->objectives[j]);
  }
  return list;
}

/* `found` is from gw_level_find_targets. */
static gboolean
can_add (const GwLevel *level, const GwCatalog *catalog, const gboolean *found, const GwObjective *objective)
{
  int target = objective->target;
  if (level->n_objectives == GW_MAX_OBJECTIVES || !gw_level_uses_objective (level, objective->type))
    return FALSE;
  if (target == GW_NO_TARGET)
    return objective->type != GW_TRANSPORT || gw_counts_on_board (level, catalog, objective) > 0;
  if (gw_subject_is_special (target))
    return gw_level_offers_special (level, catalog, target - GW_TARGET_SPECIAL);
  return found[target] || objective->type == GW_COVER
         || (target >= GW_TARGET_OBSTACLE
             && gw_counts_collectibles (level, catalog) >> (target - GW_TARGET_OBSTACLE) & 1);
}

static void
offer_for (GArray *offers, const GwLevel *level, const GwCatalog *catalog)
{
  static const GwObjectiveType types[] = { GW_COLLECT, GW_CLEAR, GW_TRANSPORT, GW_SCORE };
  gboolean found[GW_N_TARGETS] = { 0 };
  gw_level_find_targets (level, found);
  for (gsize i = 0; i < G_N_ELEMENTS (types); i++) {
    int targets[GW_N_TARGETS] = { GW_NO_TARGET };
    int count = types[i] == GW_SCORE ? 1 : gw_objective_list_targets (catalog, types[i], targets);
    for (int j = 0; j < count; j++) {
      GwObjective objective = { types[i], targets[j] };
      if (can_add (level, catalog, found, &objective)
          && find_alike (level->objectives, level->n_objectives, &objective) < 0
          && find_alike ((gpointer) offers->data, (int) offers->len, &objective) < 0)
        g_array_append_val (offers, objective);
    }
  }
}

static int
compare_objectives (gconstpointer first, gconstpointer second)
{
  const GwObjective *one = first, *other = second;
  return one->type != other->type ? (int) one->type - (int) other->type : one->target - other->target;
}

GArray *
gw_shared_objectives_offer (GwEditor *editor)
{
  GArray *offers = g_array_new (FALSE, FALSE, sizeof (GwObjective));
  g_autoptr (GPtrArray) files = gw_editor_list_chosen (editor);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr (GwDocument) document = gw_level_file_parse (files->pdata[i]);
    if (document->level != NULL && gw_level_file_get_entry (files->pdata[i])->shelf == gw_values_shelf (editor))
      offer_for (offers, document->level, &document->settings->catalog);
  }
  g_array_sort (offers, compare_objectives);
  return offers;
}

typedef struct Edit Edit;

/* `index` is that of the level's own such objective, or -1. */
typedef gboolean (*Change) (const Edit *edit, GwLevel *level, int index);

struct Edit {
  Change change;
  const GwShelf *shelf;
  GwObjective objective;
  char count[];
};

static gboolean
edit_level (GwLevel *level, const GwDocument *document, GwLevelFile *file, gpointer data)
{
  const Edit *edit = data;
  return gw_level_file_get_entry (file)->shelf == edit->shelf
         && edit->change (edit, level, find_alike (level->objectives, level->n_objectives, &edit->objective));
}

static GwBulkJob
job_new (GwEditor *editor, Change change, const GwObjective *objective, const char *count)
{
  gsize size = strlen (count) + 1;
  Edit *edit = g_malloc (sizeof *edit + size);
  *edit = (Edit){ change, gw_values_shelf (editor), *objective };
  g_strlcpy (edit->count, count, size);
  return (GwBulkJob){ edit_level, .data = edit, .free_data = g_free };
}

static gboolean
add (const Edit *edit, GwLevel *level, int index)
{
  const GwCatalog *catalog = &edit->shelf->settings->catalog;
  gboolean found[GW_N_TARGETS] = { 0 };
  gw_level_find_targets (level, found);
  if (index >= 0 || !can_add (level, catalog, found, &edit->objective))
    return index >= 0;
  GwObjective *added = &level->objectives[level->n_objectives++];
  *added = edit->objective;
  added->origin = 0;
  if (added->count == 0)
    added->count = gw_objective_usual_count (level, catalog, added);
  return TRUE;
}

GwBulkJob
gw_job_add_objective (GwEditor *editor, const GwObjective *objective)
{
  return job_new (editor, add, objective, "");
}

static gboolean
take_away (const Edit *edit, GwLevel *level, int index)
{
  if (index < 0 || level->n_objectives == 1)
    return index < 0;
  gw_objectives_remove (level, index);
  return TRUE;
}

GwBulkJob
gw_job_remove_objective (GwEditor *editor, const GwObjective *objective)
{
  return job_new (editor, take_away, objective, "");
}

static gboolean
set_count (const Edit *edit, GwLevel *level, int index)
{
  return index < 0 || gw_amount_read (edit->count, GW_MAX_COUNT, &level->objectives[index].count, NULL);
}

GwBulkJob
gw_job_count_objective (GwEditor *editor, const GwObjective *objective, const char *count)
{
  return job_new (editor, set_count, objective, count);
}
