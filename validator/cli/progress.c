#include "cli/progress.h"

#include <glib-unix.h>
#include <poll.h>
#include <pthread.h>
#include <stdio.h>

#include "cli/output.h"
#include "cli/signals.h"

enum {
  BAR_WIDTH = 24,
  FIRST_FRAME_MS = 400,
  FRAME_MS = 100
};

struct GwProgressBar {
  const char *label;
  const GwProgress *progress;
  gint64 began;
  int wake[2]; /* closing the writing end stops the thread without a wait */
  pthread_t thread;
};

static void
draw (const GwProgressBar *bar)
{
  int total = MAX (g_atomic_int_get (&bar->progress->total), 1);
  int done = MIN (g_atomic_int_get (&bar->progress->done), total);
  int seconds = (int) ((g_get_monotonic_time () - bar->began) / G_USEC_PER_SEC);
  g_autoptr (GString) line = g_string_new (NULL);
  g_string_append_printf (line, "\r%s ", bar->label);
  for (int i = 0; i < BAR_WIDTH; i++)
    g_string_append (line, i < (gint64) done * BAR_WIDTH / total ? "█" : "░");
  g_string_append_printf (line, " %d/%d  %d:%02d\033[K", done, total, seconds / 60, seconds % 60);
  fputs (line->str, stderr);
}

static void *
follow (void *data)
{
  const GwProgressBar *bar = data;
  struct pollfd wake = { .fd = bar->wake[0], .events = POLLIN };
  gboolean shown = FALSE;
  while (poll (&wake, 1, shown ? FRAME_MS : FIRST_FRAME_MS) <= 0) {
    shown = TRUE;
    gw_signals_set_bar_shown (TRUE);
    draw (bar);
  }
  if (shown)
    fputs ("\r\033[K", stderr);
  gw_signals_set_bar_shown (FALSE);
  return NULL;
}

GwProgressBar *
gw_progress_bar_new (const char *label, const GwProgress *progress)
{
  if (!gw_is_terminal (STDERR_FILENO))
    return NULL;
  g_autofree GwProgressBar *bar = g_new (GwProgressBar, 1);
  *bar = (GwProgressBar){ .label = label, .progress = progress, .began = g_get_monotonic_time () };
  if (!g_unix_open_pipe (bar->wake, FD_CLOEXEC, NULL))
    return NULL;
  if (pthread_create (&bar->thread, NULL, follow, bar) == 0)
    return g_steal_pointer (&bar);
  close (bar->wake[0]);
  close (bar->wake[1]);
  return NULL;
}

void
gw_progress_bar_free (GwProgressBar *bar)
{
  close (bar->wake[1]);
  pthread_join (bar->thread, NULL);
  close (bar->wake[0]);
  g_free (bar);
}
