#include "run/replays.h"

#include <glib/gi18n.h>

#include "cli/json-builder.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "cli/terminal.h"
#include "io/file.h"
#include "run/run.h"

char *
gw_replays_find_level (const GwInvocation *invocation, const GwReplay *replay)
{
  g_autoptr (GwLibrary) library = gw_run_read_any (invocation, gw_run_paths (invocation));
  if (!library)
    return NULL;
  for (guint i = 0; i < library->entries->len; i++) {
    const GwEntry *entry = library->entries->pdata[i];
    if (g_strcmp0 (entry->id, replay->id) == 0)
      return g_strdup (entry->path);
  }
  gw_fail (_ ("the replay is of the level “%s”, which is not in “%s”"), replay->id, gw_run_paths (invocation)[0]);
  gw_hint (_ ("name the level’s file or folder too"));
  return NULL;
}

gboolean
gw_replays_suit (const GwReplay *replay, const GwPlan *plan)
{
  g_autoptr (GwReplayDifference) difference = gw_replay_check (replay, plan, NULL);
  if (!difference || (!g_str_equal (difference->what, "id") && !g_str_equal (difference->what, "rules_version")))
    return TRUE;
  gw_fail ("%s", difference->message);
  return FALSE;
}

static void
build_difference (JsonBuilder *json, const GwReplayDifference *difference)
{
  gw_build_object (json, "difference");
  gw_build_int (json, "move", difference->move);
  gw_build_int (json, "beat", difference->beat);
  if (difference->cell == GW_NO_CELL)
    gw_build_null (json, "cell");
  else
    gw_build_cell (json, "cell", difference->cell);
  gw_build_string (json, "what", difference->what);
  gw_build_string (json, "stated", difference->stated);
  gw_build_string (json, "actual", difference->actual);
  gw_build_string (json, "message", difference->message);
  json_builder_end_object (json);
}

static void
write_boards (GwTerminal *terminal, const GwReplayDifference *difference)
{
  g_autoptr (GwTable) table = gw_table_new ("rll");
  gw_table_add (table, GW_STYLE_DIM, "%s", "");
  gw_table_add (table, GW_STYLE_DIM, "%s", _ ("In the replay"));
  gw_table_add (table, GW_STYLE_DIM, "  %s", _ ("By the rules"));
  for (int row = 0; difference->stated_rows[row]; row++) {
    const char *stated = difference->stated_rows[row], *actual = difference->actual_rows[row];
    gboolean differs = !g_str_equal (stated, actual);
    gw_table_add (table, GW_STYLE_DIM, "  %d", row + 1);
    gw_table_add (table, differs ? GW_STYLE_ERROR : GW_STYLE_PLAIN, "%s", stated);
    gw_table_add (table, GW_STYLE_PLAIN, "%c %s", differs ? '>' : ' ', actual);
  }
  gw_terminal_newline (terminal);
  gw_table_write (table, terminal);
}

/* Such a replay says nothing about the engine that wrote it. */
static gboolean
prevents_check (const GwReplayDifference *difference)
{
  return g_strv_contains ((const char *const[]){ "boards", "id", "rules_version", NULL }, difference->what);
}

int
gw_replays_verify (const GwInvocation *invocation, const GwReplay *replay, const GwAnalysis *analysis,
                   gboolean takes_spawns, gboolean as_json)
{
  const GwPlan *plan = analysis->plan;
  g_autofree char *resolved = gw_document_resolve (analysis->document, analysis->document->level);
  gboolean changed = gw_replay_level_has_changed (replay, resolved);
  int boards = 0, moves = replay->playthrough->n_moves;
  g_autoptr (GwReplayDifference) difference
      = (takes_spawns ? gw_replay_check_taking_spawns : gw_replay_check) (replay, plan, &boards);
  int status = difference ? GW_EXIT_FINDINGS : GW_EXIT_OK;
  if (as_json) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_object (json, NULL);
    gw_build_string (json, "id", plan->level->id);
    gw_build_int (json, "moves", moves);
    gw_build_int (json, "boards", boards);
    if (changed)
      gw_build_boolean (json, "level_changed", TRUE);
    if (difference)
      build_difference (json, difference);
    else
      gw_build_null (json, "difference");
    json_builder_end_object (json);
    return gw_build_output (json, invocation, status);
  }

  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  if (difference) {
    gw_terminal_line (&terminal, GW_STYLE_ERROR, "%s",
                      prevents_check (difference) ? _ ("The replay cannot be checked.")
                                                  : _ ("The replay parts from the rules."));
    gw_terminal_line (&terminal, GW_STYLE_PLAIN, "  %s", difference->message);
    if (takes_spawns && difference->cell != GW_NO_CELL)
      gw_terminal_line (&terminal, GW_STYLE_DIM, "  %s",
                        _ ("No draws were found that give this board. It is compared with the nearest one."));
    else if (difference->move == 0 && difference->cell != GW_NO_CELL)
      gw_terminal_line (&terminal, GW_STYLE_DIM, "  %s",
                        _ ("If your engine has a random generator of its own, add --take-spawns."));
  } else {
    gw_terminal_line (&terminal, GW_STYLE_GOOD, _ ("The replay follows the rules."));
    gw_terminal_line (&terminal, GW_STYLE_PLAIN, _ ("  Moves played: %d. Boards compared: %d."), moves, boards);
  }
  if (changed)
    gw_terminal_line (&terminal, GW_STYLE_WARNING, "  %s",
                      _ ("Its “level_hash” is not this level’s: it was played on another version of the level, so "
                         "the library would refuse it."));
  if (difference && difference->stated_rows)
    write_boards (&terminal, difference);
  return gw_output (invocation, terminal.text, status);
}

static int
save (const char *path, const char *text)
{
  g_autoptr (GError) error = NULL;
  return gw_save_uninterrupted (path, text, &error) ? GW_EXIT_OK : gw_fail ("%s", error->message);
}

int
gw_replays_save (const char *path, const GwPlan *plan, const GwPlaythrough *playthrough)
{
  g_autoptr (GwReplay) old = gw_replay_load (path, NULL);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (path, GW_MAX_REPLAY_BYTES, findings);
  if (!old && bytes && g_bytes_get_size (bytes) > 0)
    return gw_fail (_ ("“%s” is not a replay, so it is not replaced by one"), path);
  g_autofree char *text = gw_replay_write (plan, playthrough, TRUE);
  return save (path, text);
}

int
gw_replays_save_proof (const char *level_path, const GwAnalysis *analysis, const GwPlaythrough *playthrough)
{
  if (!gw_attempt_proves (analysis->plan, playthrough)) {
    gw_fail ("%s", gw_attempt_is_possible (analysis->plan->level, playthrough->seeds)
                       ? _ ("the game was not won, so it is no proof")
                       : _ ("no player of the level can get this seed, so the game is no proof"));
    return GW_EXIT_FINDINGS;
  }
  g_autoptr (GwLevel) level = gw_level_copy (analysis->document->level);
  gw_level_set_proof (level, playthrough);
  g_autofree char *text = gw_document_write (analysis->document, level);
  return save (level_path, text);
}
