#include "editor/panels/solve-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/compat.h"
#include "editor/model/puzzle.h"
#include "editor/panels/fields.h"
#include "editor/play/play-page.h"
#include "finding/phrase.h"
#include "finding/verdict.h"

typedef struct {
  GwWindow *window;
  GtkWidget *alert, *content;
  GCancellable *cancellable;
  GwPlaythrough *win; /* or NULL */
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;
  g_cancellable_cancel (dialog->cancellable);
  g_object_unref (dialog->cancellable);
  gw_playthrough_free (dialog->win);
  g_free (dialog);
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *style)
{
  GtkWidget *label = gw_label_new (text, style);
  g_object_set (label, "wrap", FALSE, "hexpand", column == 0, "xalign", column == 0 ? 0.0 : 1.0, NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

/* Returns the next free row. */
static int
add_openings (GtkGrid *grid, int row, const char *title, const GwOpening *openings, int count)
{
  const char *const headings[] = { title, _ ("Chosen"), _ ("Wins"), _ ("Top Star") };
  int columns = count == 0 ? 0 : isnan (openings->top_stars_rate) ? 3 : 4;
  for (int column = 0; column < columns; column++)
    add_cell (grid, column, row, headings[column], "heading");
  for (const GwOpening *opening = openings; opening < openings + count; opening++) {
    g_autofree char *moves = gw_phrase_moves (opening->moves, opening->n_moves);
    g_autofree char *name = g_strjoin (" · ", moves, opening->trap ? gw_phrase_trap (opening) : NULL, NULL);
    const double rates[] = { opening->share, opening->win_rate, opening->top_stars_rate };
    add_cell (grid, 0, ++row, name, opening->trap ? "error" : NULL);
    for (int column = 1; column < columns; column++) {
      g_autofree char *rate = gw_phrase_percent (rates[column - 1]);
      add_cell (grid, column, row, rate, "numeric");
    }
  }
  return row + 1;
}

static GtkWidget *
table_new (const GwOpenings *openings)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 14, "margin-end", 12, NULL);
  int row = add_openings (grid, 0, _ ("Likeliest Beginnings"), openings->sequences, openings->n_sequences);
  add_openings (grid, row, _ ("First Move"), openings->firsts, openings->n_firsts);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "min-content-height", 290, NULL);
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  const GwPuzzleAnswer *answer = gw_puzzle_solve_finish (result);
  Dialog *dialog = data;
  /* Once canceled, the dialog may be gone. */
  if (answer == NULL)
    return;
  const GwLevel *level = answer->plan->level;
  g_autofree char *verdict = gw_phrase_verdict (answer->solution, level);
  g_autofree char *scope = gw_phrase_search_scope (answer->solution, answer->plan, level->seed);
  GtkBox *content = GTK_BOX (dialog->content);
  gw_box_clear (content);
  gtk_box_append (content, gw_label_new (verdict, "heading"));
  g_autofree char *moves
      = gw_phrase_moves ((const GwMove *) answer->solution->moves->data, (int) answer->solution->moves->len);
  if (*moves != '\0')
    gtk_box_append (content, gw_label_new (moves, "numeric"));
  gtk_box_append (content, gw_label_new (scope, "dim-label"));
  if (answer->solution->verdict != GW_UNWINNABLE) {
    gtk_box_append (content, table_new (answer->openings));
    gtk_box_append (content, gw_label_new (gw_phrase_opening_method (), "caption"));
  }
  if (answer->solution->verdict == GW_WINNABLE)
    dialog->win = gw_solution_playthrough (answer->solution, level->seed);
  gw_alert_enable_response (dialog->alert, "play", dialog->win != NULL);
}

static void
on_response (Dialog *dialog, const char *response)
{
  g_cancellable_cancel (dialog->cancellable);
  if (!g_str_equal (response, "play") || dialog->win == NULL)
    return;
  gw_window_show_view (dialog->window, "play");
  GwPlayPage *page = gw_find_widget (GTK_WIDGET (dialog->window), GW_TYPE_PLAY_PAGE);
  if (gw_play_page_get_play (page) != NULL)
    gw_play_page_watch (page, dialog->win, _ ("Solution"));
}

void
gw_solve_dialog_present (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_end_stroke (editor);
  Dialog *dialog = g_new0 (Dialog, 1);
  dialog->window = window;
  dialog->cancellable = g_cancellable_new ();
  dialog->alert = gw_alert_new (_ ("Solve This Level"), NULL);
  dialog->content
      = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "width-request", 400, NULL);
  g_object_set_data_full (G_OBJECT (dialog->alert), "dialog", dialog, free_dialog);
  gtk_box_append (GTK_BOX (dialog->content), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (GTK_BOX (dialog->content), gtk_label_new (_ ("Searching…")));

  gw_alert_set_content (dialog->alert, dialog->content);
  gw_alert_add_response (dialog->alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (dialog->alert, "play", _ ("_Play the Solution"), ADW_RESPONSE_SUGGESTED);
  gw_alert_enable_response (dialog->alert, "play", FALSE);
  g_signal_connect_swapped (dialog->alert, "response", G_CALLBACK (on_response), dialog);
  gw_puzzle_solve (editor, dialog->cancellable, on_solved, dialog);
  gw_alert_present (dialog->alert, GTK_WINDOW (window));
}
