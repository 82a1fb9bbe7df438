#include "editor/model/analysis/studies.h"

#include "report/html.h"
#include "rulesets/registry.h"

void
gw_luck_study_begin (GwLuckStudy *study, GwLevelFile *file)
{
  *study = (GwLuckStudy){ gw_level_file_parse (file),
                          gw_shelf_batch_options (gw_level_file_get_entry (file)->shelf, &GW_RUN_OPTIONS_INIT) };
  study->options.progress = &study->progress;
  study->bot = study->options.bot;
}

void
gw_luck_study_run (GwLuckStudy *study)
{
  g_autoptr (GwAnalysis) analysis
      = gw_analysis_new (gw_document_parse (study->document->text, study->document->settings), NULL);
  study->measured = gw_analysis_simulate (analysis, &study->options)
                    && gw_measure_luck (&study->luck, analysis->plan, analysis->figures, &study->options);
}

void
gw_luck_study_clear (GwLuckStudy *study)
{
  g_clear_pointer (&study->document, gw_document_free);
}

GwLevel *
gw_luck_study_fix_opening (const GwLuckStudy *study, uint32_t seed, gboolean dealt)
{
  GwLevel *level = gw_level_copy (study->document->level);
  level->randomness = GW_FIXED_OPENING;
  level->seed = seed;
  g_autoptr (GwPlan) plan = dealt ? gw_plan_new (level, &study->document->settings->catalog) : NULL;
  g_autofree GwGame *game = g_new (GwGame, 1);
  if (plan == NULL || gw_game_start (game, plan, seed) != GW_DEAL_OK)
    return level;
  GwBoard board;
  gw_game_view (game, &board);
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, plan->flow.floor)
      level->layers[layer][cell] = board.layers[layer][cell] & ~GW_FLAG_HELD;
  return level;
}

void
gw_report_study_begin (GwReportStudy *study, GwWorkspace *workspace)
{
  *study = (GwReportStudy){ gw_library_new (), g_strdup (gw_workspace_get_folder (workspace)) };
  const GPtrArray *shelves = gw_workspace_get_library (workspace)->shelves;
  for (guint i = 0; i < shelves->len; i++) {
    const GwShelf *shelf = shelves->pdata[i];
    gw_library_add_shelf (study->library, shelf->folder, gw_settings_ref (shelf->settings))->whole = shelf->whole;
  }
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    const GwEntry *entry = gw_level_file_get_entry (file);
    guint shelf = 0;
    g_ptr_array_find ((GPtrArray *) shelves, entry->shelf, &shelf);
    GwEntry *copy = gw_library_add (study->library, study->library->shelves->pdata[shelf], entry->path);
    copy->named = entry->named;
    copy->text = gw_level_file_is_modified (file) ? g_strdup (gw_level_file_get_text (file)) : NULL;
  }
}

/* The page is made to be passed on, and the way to the folder is nobody else's concern. */
static void
shorten_paths (const GwReportStudy *study)
{
  g_autofree char *prefix = g_build_path (G_DIR_SEPARATOR_S, study->folder, G_DIR_SEPARATOR_S, NULL);
  for (guint i = 0; i < study->library->entries->len; i++) {
    char *path = ((GwEntry *) study->library->entries->pdata[i])->path;
    if (g_str_has_prefix (path, prefix))
      memmove (path, path + strlen (prefix), strlen (path) - strlen (prefix) + 1);
  }
}

void
gw_report_study_run (GwReportStudy *study)
{
  GwLibrary *library = study->library;
  GwRunOptions options = GW_RUN_OPTIONS_INIT;
  options.progress = &study->progress;
  if (!gw_library_read (library, &options))
    return;
  shorten_paths (study);
  gw_library_cross_check (library);
  g_atomic_int_set (&study->stage, GW_REPORT_PLAYS);
  if (!gw_library_simulate (library, &options))
    return;
  gw_library_cross_check (library);
  if (!gw_library_complete (library, &options))
    return;
  g_atomic_int_set (&study->stage, GW_REPORT_COMPARES);
  g_autoptr (GwReport) report = gw_report_new (library, &GW_CODE_FILTER_INIT, 0, 0);
  study->summary = gw_report_summary (report);
  study->page = gw_report_html (report, library, &options);
}

void
gw_report_study_clear (GwReportStudy *study)
{
  gw_library_free (study->library);
  if (study->page != NULL)
    g_string_free (study->page, TRUE);
  g_free (study->summary);
  g_free (study->folder);
  *study = (GwReportStudy){ 0 };
}
