#include "support/property.h"

#include <signal.h>
#include <unistd.h>

static GString *story;
static gboolean narrowed;

static void
tell_story (int number)
{
  if (story != NULL && write (STDERR_FILENO, story->str, story->len) < 0)
    _exit (1);
  raise (number);
}

static guint32
number_from_environment (const char *name, guint32 fallback)
{
  const char *text = g_getenv (name);
  guint64 number = fallback;
  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &number, NULL))
    g_error ("%s must be a whole number, not \"%s\"", name, text);
  return (guint32) number;
}

void
property_run (Property property, int rounds, SampleStyle style)
{
  struct sigaction action = { .sa_handler = tell_story, .sa_flags = (int) SA_RESETHAND };
  sigaction (SIGABRT, &action, NULL);
  sigaction (SIGTRAP, &action, NULL);
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  /* The plain build runs them all, in a fifth of the time each. */
  guint32 usual = MAX (rounds / 8, 8);
#else
  guint32 usual = rounds;
  sigaction (SIGSEGV, &action, NULL);
#endif
  if (g_getenv ("GW_QUICK") != NULL)
    usual = MAX (rounds / 10, 2);

  guint32 first = number_from_environment ("GW_SEED", 1);
  guint32 count = number_from_environment ("GW_ROUNDS", usual);
  narrowed = count < (guint32) rounds;
  coverage_reset ();

  story = g_string_new (NULL);
  for (guint32 round = 0; round < count; round++) {
    g_string_printf (story, "\nTo repeat: GW_SEED=%u GW_ROUNDS=1 %s -p %s\n", first + round, g_get_prgname (),
                     g_test_get_path ());
    Sample *sample = sample_new (first + round, style);
    g_string_append_printf (story, "gemwright.json:\n%s\nlevel.json:\n%s", sample->settings->text, sample->text);
    property (sample);
    sample_free (sample);
  }
  g_string_free (g_steal_pointer (&story), TRUE);
}

void
property_remark (const char *format, ...)
{
  va_list arguments;
  if (story == NULL)
    return;
  va_start (arguments, format);
  g_string_append_vprintf (story, format, arguments);
  g_string_append_c (story, '\n');
  va_end (arguments);
}

gboolean
property_is_narrowed (void)
{
  return narrowed;
}
