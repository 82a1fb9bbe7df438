#include "cli/signals.h"

#include <signal.h>
#include <unistd.h>

#include "io/file.h"

static const int interrupts[] = { SIGINT, SIGTERM, SIGHUP };
static int bar_shown;

/* Dying of the signal, not by exit, is what stops a shell's loop too. */
static void
on_interrupt (int number)
{
  static const char wipe[] = "\r\033[K";
  if (g_atomic_int_get (&bar_shown)) {
    G_GNUC_UNUSED ssize_t written = write (STDERR_FILENO, wipe, sizeof wipe - 1);
  }
  raise (number);
}

void
gw_signals_init (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (interrupts); i++) {
    struct sigaction action = { .sa_handler = on_interrupt, .sa_flags = SA_RESETHAND }, inherited;
    if (sigaction (interrupts[i], NULL, &inherited) == 0 && inherited.sa_handler != SIG_IGN)
      sigaction (interrupts[i], &action, NULL);
  }
  signal (SIGPIPE, SIG_DFL);
  /* Past a limit on file size a save then fails and cleans up, instead of dying beside its temporary file. */
  signal (SIGXFSZ, SIG_IGN);
}

void
gw_signals_set_bar_shown (gboolean shown)
{
  g_atomic_int_set (&bar_shown, shown);
}

void
gw_signals_hold (gboolean hold)
{
  static sigset_t before;
  sigset_t held;
  sigemptyset (&held);
  for (gsize i = 0; i < G_N_ELEMENTS (interrupts); i++)
    sigaddset (&held, interrupts[i]);
  if (hold)
    pthread_sigmask (SIG_BLOCK, &held, &before);
  else
    pthread_sigmask (SIG_SETMASK, &before, NULL);
}

gboolean
gw_save_uninterrupted (const char *path, const char *text, GError **error)
{
  gw_signals_hold (TRUE);
  gboolean saved = gw_file_save (path, text, -1, error);
  gw_signals_hold (FALSE);
  return saved;
}
