#include <glib/gi18n.h>
#include <math.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "design/drafts.h"
#include "finding/phrase.h"
#include "gallery/gallery.h"
#include "model/words.h"
#include "run/run.h"
#include "run/surroundings.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON,
  MOST_LEVELS = 500
};

static struct {
  char *count, **with, *moves, *target, *size, *rules, *like, *chapter;
} typed;

static const GOptionEntry options[] = {
  { "count", 0, 0, G_OPTION_ARG_FILENAME, &typed.count, N_ ("How many levels to draft, up to 500 (default: 1)"), "N" },
  { "with", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &typed.with,
    N_ ("The mechanics of each, as in jelly,ice (default: one or two that the library uses)"), "NAMES" },
  { "moves", 0, 0, G_OPTION_ARG_FILENAME, &typed.moves, N_ ("The budget (default: 20)"), "N" },
  { "target", 0, 0, G_OPTION_ARG_FILENAME, &typed.target, N_ ("Aim at this pass rate, as in 0.55 or 55%"), "RATE" },
  { "size", 0, 0, G_OPTION_ARG_FILENAME, &typed.size, N_ ("Columns and rows (default: 9x9, or 7x7 without gravity)"),
    "WxH" },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &typed.rules,
    N_ ("swap, tap, slide, tilt or merge (default: the library’s, or swap)"), "RULES" },
  { "like", 0, 0, G_OPTION_ARG_FILENAME, &typed.like,
    N_ ("Take all that is not given from this level, by its file or id"), "LEVEL" },
  { "chapter", 0, 0, G_OPTION_ARG_FILENAME, &typed.chapter, N_ ("The chapter to add them to (default: the last)"),
    "NAME" },
  { 0 },
};

static gboolean
follow_level (GwDraftBrief *brief, const GwInvocation *invocation, const GwSurroundings *around)
{
  const GwEntry *entry
      = g_file_test (typed.like, G_FILE_TEST_EXISTS) ? NULL : gw_surroundings_find (around, typed.like, 0);
  g_autoptr (GwAnalysis) own = gw_run_load_playable (invocation, entry ? entry->path : typed.like);
  if (own == NULL)
    return FALSE;
  /* Its tokens are numbers in the catalog of its own library. */
  const GwCatalog *theirs = &own->document->settings->catalog, *ours = &around->settings->catalog;
  g_autoptr (GwDocument) here = gw_document_parse (own->document->text, around->settings);
  gboolean shared = gw_findings_count (here->findings, GW_SEVERITY_ERROR) == 0;
  gw_kinds_foreach (kind, shared ? gw_level_obstacles (own->document->level) : 0)
    shared &= gw_catalog_find_symbol (ours, theirs->kinds[kind].symbol)
              == gw_catalog_find_name (ours, theirs->kinds[kind].name);
  if (shared)
    gw_draft_brief_follow (brief, here->level, ours, TRUE);
  else
    gw_fail (_ ("“%s” uses something that this library lacks; choose one of its own levels"), typed.like);
  return shared;
}

/* An entry of the gallery that has nothing to copy stands for what its example shows. */
static gboolean
add_mechanic (GwDraftBrief *brief, const GwSettings *settings, const char *word)
{
  if (gw_draft_brief_add (brief, settings, word))
    return TRUE;
  const GwGalleryEntry *entry = gw_gallery_find (word);
  g_autoptr (GwDocument) example = entry ? gw_document_parse (entry->examples[0], entry->settings) : NULL;
  gboolean brings = entry && (entry->first_kind < entry->settings->catalog.n_kinds || entry->settings->n_sets > 0);
  gboolean suits = example && example->level->rules == brief->base->rules;
  if (suits && !brings) {
    brief->spawns |= example->level->n_spawn_rules > 0;
    return TRUE;
  }
  if (g_str_equal (word, gw_rules_words[brief->base->rules]))
    return TRUE;

  g_autoptr (GPtrArray) words = gw_draft_brief_words (brief, settings);
  gboolean known = gw_target_find (&settings->catalog, word) != GW_NO_TARGET || gw_draft_key_title (word) != word;
  int index = 0;
  /* It may differ only in case. */
  if (gw_parse_word (known ? _ ("drafts with these rules cannot have “%s”") : _ ("the library has no mechanic “%s”"),
                     word, (const char *const *) words->pdata, &index))
    return gw_draft_brief_add (brief, settings, words->pdata[index]);
  if (brings && !known)
    gw_hint (_ ("“gemwright gallery %s --output LIBRARY” copies it from the gallery"), word);
  return FALSE;
}

static gboolean
read_brief (GwDraftBrief *brief, const GwInvocation *invocation, const GwSurroundings *around)
{
  const GwSettings *settings = around->settings;
  g_autofree char *joined = typed.with ? g_strjoinv (",", typed.with) : g_strdup ("");
  g_auto (GStrv) words = g_strsplit (joined, ",", -1);
  int rules = GW_UNSET;
  for (int other = 0; other < GW_N_RULES; other++)
    rules = g_strv_contains ((const char *const *) words, gw_rules_words[other]) ? other : rules;
  if (!gw_parse_word (_ ("there is no rule set “%s”"), typed.rules, gw_rules_words, &rules))
    return FALSE;
  gw_draft_brief_init (brief, settings, rules != GW_UNSET ? (GwRuleSetId) rules : settings->new_rules);
  if (typed.like && !follow_level (brief, invocation, around))
    return FALSE;

  GwLevel *base = brief->base;
  gint64 moves = 0;
  double target = GW_UNSET;
  base->rules = rules != GW_UNSET ? (GwRuleSetId) rules : base->rules;
  if (!gw_draft_brief_suits_its_rules (brief, &settings->catalog)) {
    gw_fail (_ ("“%s” has mechanics that these rules lack; choose another model, or leave out --rules"), typed.like);
    return FALSE;
  }
  if (!gw_parse_size (typed.size, &base->width, &base->height) || !gw_parse_rate ("--target", typed.target, &target)
      || !gw_parse_number ("--moves", typed.moves, 1, GW_MAX_BUDGET_MOVES, &moves))
    return FALSE;
  if (moves > 0)
    base->budget = (GwBudget){ GW_BUDGET_MOVES, (int) moves };
  if (target > 0)
    gw_draft_brief_aim_at (brief, settings, target);
  brief->seed = invocation->run.has_seed ? invocation->run.seed : 1;
  for (char **word = words; *word; word++)
    if (*g_strstrip (*word) && !add_mechanic (brief, settings, *word))
      return FALSE;
  return TRUE;
}

static GwDrafts *
draft (GwDraftBrief *brief, const GwInvocation *invocation, const GwSurroundings *around, int count)
{
  g_autoptr (GPtrArray) others = gw_draft_brief_survey (brief, around->library, around->settings);
  GwProgress progress = { .total = count };
  GwBatchOptions batch = gw_run_lone_batch (invocation, around->settings);
  batch.progress = &progress;
  batch.has_seed = FALSE;
  G_GNUC_UNUSED g_autoptr (GwProgressBar) bar = gw_progress_bar_new (_ ("Drafting"), &progress);
  return gw_draft_levels (brief, around->settings, others, count, &batch, NULL, NULL);
}

static void
write_json (JsonBuilder *json, const GwDrafts *drafts, const GwCreated *created)
{
  gw_build_object (json, NULL);
  gw_build_created (json, created);
  gw_build_array (json, "levels");
  for (guint i = 0; i < created->created->len; i++) {
    const GwDraft *made = &g_array_index (drafts->drafts, GwDraft, i);
    gw_build_object (json, NULL);
    gw_build_string (json, "id", made->level->id);
    gw_build_string (json, "file", created->created->pdata[i]);
    gw_build_number (json, "pass_rate", made->pass_rate);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  gw_build_string (json, "unmet", drafts->trouble);
  if (drafts->nearest.level) {
    gw_build_object (json, "nearest");
    gw_build_number (json, "pass_rate", drafts->nearest.pass_rate);
    gw_build_number (json, "fitting_budget", drafts->nearest_budget > 0 ? drafts->nearest_budget : (double) NAN);
    json_builder_end_object (json);
  } else {
    gw_build_null (json, "nearest");
  }
  json_builder_end_object (json);
}

static void
write_text (GwTerminal *terminal, const GwDrafts *drafts, const GwCreated *created, const GwCatalog *catalog, int count)
{
  g_autoptr (GwTable) table = gw_table_new ("lrl");
  for (guint i = 0; i < created->created->len; i++) {
    const GwDraft *made = &g_array_index (drafts->drafts, GwDraft, i);
    g_autofree char *rate = gw_phrase_percent (made->pass_rate),
                    *objectives = gw_draft_phrase_objectives (made, catalog);
    gw_table_add (table, GW_STYLE_PLAIN, _ ("Created %s"), (const char *) created->created->pdata[i]);
    gw_table_add (table, GW_STYLE_STRONG, "%s", rate);
    gw_table_add (table, GW_STYLE_DIM, "%s", objectives);
  }
  gw_table_write (table, terminal);
  for (guint i = 0; i < created->changed->len; i++)
    gw_terminal_line (terminal, GW_STYLE_PLAIN, _ ("Updated %s"), (const char *) created->changed->pdata[i]);
  if (drafts->trouble == NULL)
    return;
  g_autofree char *shortfall = gw_drafts_phrase_shortfall (drafts);
  gw_terminal_line (terminal, GW_STYLE_WARNING, _ ("The brief cannot be met: %u of %d drafted."), drafts->drafts->len,
                    count);
  gw_terminal_paragraph (terminal, 2, shortfall);
}

static int
run (GwInvocation *invocation)
{
  const char *folder = gw_run_paths (invocation)[0];
  gint64 count = 1;
  g_auto (GwSurroundings) around = { 0 };
  g_auto (GwDraftBrief) brief = { 0 };
  if (g_file_test (folder, G_FILE_TEST_IS_REGULAR))
    return gw_fail (_ ("“%s” is a file; name the folder for the new levels, and give a model with --like"), folder);
  if (!gw_parse_number ("--count", typed.count, 1, MOST_LEVELS, &count))
    return GW_EXIT_TROUBLE;
  int status = gw_surroundings_read (&around, invocation, folder, typed.chapter);
  if (status != GW_EXIT_OK)
    return status;
  if (!read_brief (&brief, invocation, &around) || !gw_run_bot_can_play (invocation, around.settings))
    return GW_EXIT_TROUBLE;

  g_autoptr (GwDrafts) drafts = draft (&brief, invocation, &around, (int) count);
  g_auto (GwCreated) created = { 0 };
  gw_created_init (&created);
  for (guint i = 0; i < drafts->drafts->len; i++) {
    GwLevel *level = g_array_index (drafts->drafts, GwDraft, i).level;
    g_autofree char *id = gw_surroundings_free_id (&around, folder, "level", !invocation->run.has_seed),
                    *name = g_strconcat (id, ".json", NULL);
    g_strlcpy (level->id, id, sizeof level->id);
    g_autofree char *path = gw_path_in (folder, name), *text = gw_level_write (level, &around.settings->catalog);
    if (!gw_surroundings_add (&around, &created, path, id, text))
      return GW_EXIT_TROUBLE;
  }

  status = drafts->trouble ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  if (invocation->format == FORMAT_JSON) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    write_json (json, drafts, &created);
    return gw_build_output (json, invocation, status);
  }
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  write_text (&terminal, drafts, &created, &around.settings->catalog, (int) count);
  return gw_output (invocation, terminal.text, status);
}

const GwCommand gw_generate_command = {
  .name = "generate",
  .arguments = "[FOLDER]",
  .summary = N_ ("Draft levels for a brief"),
  .description = N_ ("Draws levels from motifs, and keeps those that pass every check, meet the target\n"
                     "and differ from the library’s. They are marked as drafts, and added to a chapter\n"
                     "if the library has any. It never replaces a file. The exit status is 1 if it\n"
                     "finds fewer than were asked for."),
  .examples = "gemwright generate levels --count 6 --with jelly,ice --moves 25 --target 0.45\n"
              "gemwright generate levels --like levels/07.json --seed 2",
  .formats = gw_created_formats,
  .takes = GW_TAKES_SEED | GW_TAKES_JOBS | GW_TAKES_BOT,
  .most_arguments = 1,
  .options = options,
  .run = run,
};
