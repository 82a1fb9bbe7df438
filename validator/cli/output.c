#include "cli/output.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/signals.h"
#include "finding/escape.h"
#include "io/sandbox.h"

static void complain (const char *label, const char *format, va_list arguments) G_GNUC_PRINTF (2, 0);

static void
complain (const char *label, const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  g_autoptr (GString) line = g_string_new (NULL);
  gw_append_plain (line, message);
  fprintf (stderr, "%s: %s\n", label, line->str);
}

int
gw_fail (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  complain (_ ("error"), format, arguments);
  va_end (arguments);
  return GW_EXIT_TROUBLE;
}

void
gw_hint (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  complain (_ ("help"), format, arguments);
  va_end (arguments);
}

void
gw_hint_at_grant (void)
{
  if (gw_is_flatpak ())
    gw_hint ("%s", gw_sandbox_advice ());
}

gboolean
gw_is_terminal (int descriptor)
{
  return isatty (descriptor) && g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

gboolean
gw_output_is_possible (const GwInvocation *invocation)
{
  if (!invocation->output)
    return TRUE;
  g_autofree char *folder = g_path_get_dirname (invocation->output);
  if (!invocation->output[0] || g_file_test (invocation->output, G_FILE_TEST_IS_DIR))
    gw_fail (_ ("--output needs the name of a file, not “%s”"), invocation->output);
  else if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    gw_fail (_ ("cannot write “%s”: there is no folder “%s”"), invocation->output, folder);
  else
    return TRUE;
  return FALSE;
}

static gboolean
write_stream (FILE *stream, const GString *result)
{
  return stream && fwrite (result->str, 1, result->len, stream) == result->len && fflush (stream) == 0;
}

int
gw_output (const GwInvocation *invocation, const GString *result, int status)
{
  struct stat target;
  /* A device or a pipe is written to; replacing it with a file would break it. */
  if (invocation->output && (stat (invocation->output, &target) != 0 || S_ISREG (target.st_mode))) {
    g_autoptr (GError) error = NULL;
    return gw_save_uninterrupted (invocation->output, result->str, &error) ? status : gw_fail ("%s", error->message);
  }

  FILE *stream = invocation->output ? fopen (invocation->output, "we") : stdout;
  if (!write_stream (stream, result))
    status = gw_fail (_ ("cannot write the result: %s"), g_strerror (errno));
  if (stream && invocation->output)
    fclose (stream);
  return status;
}
