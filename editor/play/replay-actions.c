/* Replays, proofs, the fixed opening and the log. */
#include <glib/gi18n.h>

#include "editor/model/files/export.h"
#include "editor/model/play/play-record.h"
#include "editor/model/state/tutorial.h"
#include "editor/play/play-page.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "format/replay/attempt-log.h"
#include "format/replay/replay.h"

static GwEditor *
editor_of (GwPlayPage *page)
{
  return gw_panel_get_editor (GW_PANEL (page));
}

static const GwPlan *
plan_of (GwPlayPage *page)
{
  return gw_play_get_game (gw_play_page_get_play (page))->plan;
}

gboolean
gw_play_page_watch (GwPlayPage *page, const GwPlaythrough *replay, const char *name)
{
  GwGame trial;
  GwPlaythrough legal = *replay;
  legal.n_moves = gw_attempt_repeat (&trial, plan_of (page), replay);
  legal.timed_out = replay->timed_out && legal.n_moves == replay->n_moves;
  if (legal.n_moves == GW_UNSET)
    return FALSE;
  gw_play_page_name_replay (page, name);
  return gw_play_watch (gw_play_page_get_play (page), &legal);
}

/* Each time it is the next of those that the simulation has kept. */
static void
on_watch_loss (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const GwFigures *figures = gw_editor_get_figures (editor_of (page));
  int index = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (action), "next")) % figures->n_lost_seeds;
  g_object_set_data (G_OBJECT (action), "next", GINT_TO_POINTER (index + 1));
  g_autoptr (GwPlaythrough) loss = gw_simulated_loss (plan_of (page), figures, index);
  g_autofree char *name = g_strdup_printf (_ ("Lost game %d of %d"), index + 1, figures->n_lost_seeds);
  gw_play_page_watch (page, loss, name);
}

static void
on_watch_proof (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  const GwPlaythrough *proof = gw_editor_get_level (editor_of (page))->proof;
  if (!gw_play_page_watch (page, proof, _ ("Proof")) || !gw_attempt_proves (plan_of (page), proof))
    gw_window_show_toast (gw_play_page_get_window (page), _ ("The proof no longer wins this level"));
}

static void
on_store_proof (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (GError) error = NULL;
  gw_play_page_keep_game (page, TRUE);
  if (gw_play_store_proof (gw_play_page_get_play (page), gw_editor_get_file (editor_of (page)), &error))
    gw_window_show_toast (gw_play_page_get_window (page), _ ("This game is now the level’s proof"));
  else
    gw_window_show_error (gw_play_page_get_window (page), _ ("Could Not Store the Proof"), error->message);
  gw_play_page_keep_game (page, FALSE);
}

static void
on_fix_opening (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  if (gw_play_fix_opening (gw_play_page_get_play (page), gw_editor_get_file (editor_of (page))))
    gw_window_show_toast (gw_play_page_get_window (page), _ ("The level now opens with this board"));
}

static void
on_force_moves (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_tutorial_record (editor_of (page), gw_play_get_record (gw_play_page_get_play (page)));
}

static void
on_copy_log_path (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autofree char *path = gw_play_log_path (gw_panel_get_folder (page));
  g_autofree char *name = g_filename_display_name (path);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (page), name);
  gw_window_show_toast (gw_play_page_get_window (page), _ ("Copied the log’s path"));
}

/* The page that asked for a file, unless its game has gone meanwhile. */
static GwPlayPage *
asking_page (GtkWindow *window)
{
  g_autoptr (GwPlayPage) page = g_object_steal_data (G_OBJECT (window), "replay-page");
  return page != NULL && gw_play_page_get_play (page) != NULL ? page : NULL;
}

static GtkWindow *
begin_asking (GwPlayPage *page)
{
  GwWindow *window = gw_play_page_get_window (page);
  g_object_set_data_full (G_OBJECT (window), "replay-page", g_object_ref (page), g_object_unref);
  return GTK_WINDOW (window);
}

static void
show_level (GwEditor *editor, const char *id)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  if (g_str_equal (gw_editor_get_level (editor)->id, id))
    return;
  gw_workspace_settle (workspace);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    if (g_strcmp0 (gw_level_file_get_entry (file)->id, id) == 0) {
      gw_editor_show (editor, file);
      return;
    }
  }
}

static void
open_replay (GtkWindow *window, GwReplay *replay, const GError *error)
{
  GwPlayPage *page = asking_page (window);
  if (replay == NULL)
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Open the Replay"), error->message);
  if (replay == NULL || page == NULL)
    return;
  show_level (editor_of (page), replay->id);
  if (gw_play_page_get_play (page) == NULL)
    return;

  gw_replay_settle_seeds (replay, plan_of (page));
  g_autoptr (GwReplayDifference) difference = gw_replay_check (replay, plan_of (page), NULL);
  if (g_str_equal (plan_of (page)->level->id, replay->id)
      && gw_play_page_watch (page, replay->playthrough, _ ("Replay")))
    gw_play_set_paused (gw_play_page_get_play (page), difference != NULL);
  if (difference != NULL)
    gw_window_show_error (GW_WINDOW (window), _ ("The Replay Does Not Fit This Level"), difference->message);
}

static void
on_attempt_response (GtkWidget *alert, const char *response, GtkWindow *window)
{
  const GArray *attempts = g_object_get_data (G_OBJECT (alert), "attempts");
  GtkListBoxRow *row = gtk_list_box_get_selected_row (g_object_get_data (G_OBJECT (alert), "list"));
  if (!g_str_equal (response, "watch") || row == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autoptr (GwReplay) replay
      = gw_replay_parse (g_array_index (attempts, GwLoggedAttempt, gtk_list_box_row_get_index (row)).replay, &error);
  open_replay (window, replay, error);
}

static GtkWidget *
attempt_row_new (const GwLoggedAttempt *attempt)
{
  int moves = (int) g_ascii_strtoll (attempt->moves, NULL, 10);
  g_autofree char *outcome = g_strdup_printf (
      g_str_equal (attempt->result, "won")    ? ngettext ("Won in %d move", "Won in %d moves", moves)
      : g_str_equal (attempt->result, "quit") ? ngettext ("Gave up after %d move", "Gave up after %d moves", moves)
                                              : ngettext ("Lost after %d move", "Lost after %d moves", moves),
      moves);
  g_autofree char *player = gw_phrase_one_line (attempt->player), *level = gw_phrase_one_line (attempt->level);
  g_autofree char *details = g_strjoin (" · ", outcome, *player ? player : NULL, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, "subtitle-lines", 1, NULL);
  g_object_set (row, "title", level, "subtitle", details, NULL);
  return row;
}

/* A play-test page's log has a replay of each attempt. */
static void
choose_attempt (GtkWindow *window, GArray *attempts)
{
  GtkWidget *alert = gw_alert_new (_ ("Choose a Game to Watch"), NULL);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
  gw_field_set_label (list, _ ("Games in the Log"));
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  for (guint i = 0; i < attempts->len; i++)
    gtk_list_box_append (list, attempt_row_new (&g_array_index (attempts, GwLoggedAttempt, i)));
  gtk_list_box_select_row (list, gtk_list_box_get_row_at_index (list, 0));
  gw_alert_set_content (alert,
                        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                                      "propagate-natural-height", TRUE, "max-content-height", 330, "min-content-height",
                                      (int) MIN (56 * attempts->len, 330), "width-request", 340, NULL));
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (alert, "watch", _ ("_Watch"), ADW_RESPONSE_SUGGESTED);
  g_object_set_data_full (G_OBJECT (alert), "attempts", g_array_ref (attempts), (GDestroyNotify) g_array_unref);
  g_object_set_data (G_OBJECT (alert), "list", list);
  g_signal_connect (alert, "response", G_CALLBACK (on_attempt_response), window);
  gw_alert_present (alert, window);
}

static void
on_open_chosen (GtkWindow *window, GFile *file)
{
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
  g_autoptr (GError) error = NULL;
  g_autoptr (GwReplay) replay = gw_replay_load (path, &error);
  g_autoptr (GArray) attempts = replay == NULL ? gw_attempt_log_read (path) : NULL;
  if (attempts == NULL)
    open_replay (window, replay, error);
  else if (attempts->len > 0)
    choose_attempt (window, attempts);
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Open the Replay"),
                          _ ("This log has no replays. Those that a play-test page saves have them."));
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_choose_file (begin_asking (page), _ ("Open a Replay"), NULL, on_open_chosen);
}

static void
on_save_chosen (GtkWindow *window, GFile *file)
{
  GwPlayPage *page = asking_page (window);
  if (page == NULL)
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_file_is_native (file) ? g_file_get_path (file) : g_file_get_uri (file);
  g_autofree char *text = gw_replay_write (plan_of (page), gw_play_get_record (gw_play_page_get_play (page)), FALSE);
  if (gw_export_text (gw_editor_get_workspace (editor_of (page)), path, text, &error))
    gw_window_show_toast (GW_WINDOW (window), _ ("Saved the replay"));
  else
    gw_window_show_error (GW_WINDOW (window), _ ("Could Not Save the Replay"), error->message);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GwPlay *play = gw_play_page_get_play (page);
  g_autofree char *name
      = g_strdup_printf ("%s-%u.replay.json", plan_of (page)->level->id, gw_play_get_record (play)->seeds.draws);
  /* Neither a bot nor the clock may go on behind the dialog. */
  if (gw_play_get_player (play) != GW_PLAYER_PERSON || plan_of (page)->level->budget.unit == GW_BUDGET_SECONDS)
    gw_play_set_paused (play, TRUE);
  gw_choose_file (begin_asking (page), _ ("Save the Replay"), name, on_save_chosen);
}

void
gw_replay_actions_add (GActionMap *actions, GwPlayPage *page)
{
  static const GActionEntry entries[] = {
    { "watch-loss", on_watch_loss },       { "watch-proof", on_watch_proof }, { "store-proof", on_store_proof },
    { "fix-opening", on_fix_opening },     { "open-replay", on_open },        { "save-replay", on_save },
    { "copy-log-path", on_copy_log_path }, { "force-moves", on_force_moves },
  };
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
}
