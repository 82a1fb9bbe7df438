#include "editor/dialogs/solve-dialog.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/model/state/puzzle.h"
#include "editor/play/play-page.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"
#include "sim/verdict.h"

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
  g_object_set (label, "wrap", column == 0, "hexpand", column == 0, "xalign", column == 0 ? 0.0 : 1.0, NULL);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

/* Returns the next free row. */
static int
add_first_moves (GtkGrid *grid, int row, const char *title, const GwFirstMove *first_moves, int count)
{
  const char *const headings[] = { title, _ ("Chosen"), _ ("Wins"), _ ("Top Star") };
  int columns = count == 0 ? 0 : isnan (first_moves->top_stars_rate) ? 3 : 4;
  for (int column = 0; column < columns; column++)
    add_cell (grid, column, row, headings[column], "heading");
  for (const GwFirstMove *beginning = first_moves; beginning < first_moves + count; beginning++) {
    g_autofree char *moves = gw_phrase_moves (beginning->moves, beginning->n_moves);
    g_autofree char *name = g_strjoin (" · ", moves, beginning->trap ? gw_phrase_trap (beginning) : NULL, NULL);
    const double rates[] = { beginning->share, beginning->win_rate, beginning->top_stars_rate };
    add_cell (grid, 0, ++row, name, beginning->trap ? "error" : NULL);
    for (int column = 1; column < columns; column++) {
      g_autofree char *rate = gw_phrase_percent (rates[column - 1]);
      add_cell (grid, column, row, rate, "numeric");
    }
  }
  return row + 1;
}

static GtkWidget *
table_new (const GwFirstMoves *first_moves)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 14, NULL);
  int row = add_first_moves (grid, 0, _ ("Likeliest Beginnings"), first_moves->sequences, first_moves->n_sequences);
  add_first_moves (grid, row, _ ("First Move"), first_moves->firsts, first_moves->n_firsts);
  return GTK_WIDGET (grid);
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
    gtk_box_append (content, gw_label_new (gw_phrase_first_move_method (), "caption"));
    gtk_box_append (content, table_new (answer->first_moves));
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
      = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "margin-end", 12, NULL);
  g_object_set_data_full (G_OBJECT (dialog->alert), "dialog", dialog, free_dialog);
  gtk_box_append (GTK_BOX (dialog->content), g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  gtk_box_append (GTK_BOX (dialog->content), gtk_label_new (_ ("Searching…")));

  /* The answer's room is there from the start: on X11, a window that grows while it opens can stay small. */
  gw_alert_set_content (dialog->alert,
                        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", dialog->content, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "width-request", 460, "height-request", 360, NULL));
  gw_alert_add_response (dialog->alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (dialog->alert, "play", _ ("_Play the Solution"), ADW_RESPONSE_SUGGESTED);
  gw_alert_enable_response (dialog->alert, "play", FALSE);
  g_signal_connect_swapped (dialog->alert, "response", G_CALLBACK (on_response), dialog);
  gw_puzzle_solve (editor, dialog->cancellable, on_solved, dialog);
  gw_alert_present (dialog->alert, GTK_WINDOW (window));
}
