/* Sets up the process and hands over to a command. */
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

#include "cli/invocation.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "commands/commands.h"
#include "io/program.h"

/* GLib would turn what the locale's character set lacks into question marks; all our output is UTF-8. */
static void
print_unconverted (const char *text)
{
  fputs (text, stdout);
}

static char *
describe_commands (void)
{
  GString *text = g_string_new (_ ("Usage:\n  gemwright COMMAND [OPTION…] [PATH…]\n\n"
                                   "Checks and measures match-3 levels.\n\nCommands:\n"));
  for (const GwCommand *const *command = gw_commands; *command; command++)
    g_string_append_printf (text, "  %-10s %s\n", (*command)->name, _ ((*command)->summary));
  g_string_append (text, _ ("\nA PATH is a level file or a folder; the default is the current folder.\n"
                            "“gemwright COMMAND --help” lists a command’s options.\n\n"
                            "Exit status: 0 all is well; 1 findings, or an illegal move; 2 a wrong call.\n"));
  return g_string_free (text, FALSE);
}

static const GwCommand *
find_command (const char *name)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  for (const GwCommand *const *command = gw_commands; *command; command++)
    g_ptr_array_add (names, (gpointer) (*command)->name);

  const char *const *words = (const char *const *) names->pdata;
  if (name[0] == '-' || (!g_strv_contains (words, name) && g_file_test (name, G_FILE_TEST_EXISTS))) {
    gw_fail (_ ("a command must come first, as in “gemwright check %s”"), name);
    return NULL;
  }
  int index;
  return gw_parse_word (_ ("there is no command “%s”"), name, words, &index) ? gw_commands[index] : NULL;
}

static int
run (const char *name, char **arguments)
{
  const GwCommand *command = find_command (name);
  g_auto (GwInvocation) invocation = { 0 };
  if (!command || !gw_invocation_read (&invocation, command, arguments))
    return command && command->wrong_call_status ? command->wrong_call_status : GW_EXIT_TROUBLE;
  return command->run (&invocation);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  /* Numbers in the output are read by programs too, and are written as in level files. */
  setlocale (LC_NUMERIC, "C");
  gw_program_bind_messages ();
  g_set_print_handler (print_unconverted);
  gw_signals_init ();

  gboolean wants_help = argc > 1 && g_strv_contains ((const char *[]){ "help", "--help", "-h", NULL }, argv[1]);
  if (wants_help && argc > 2)
    return run (argv[2], (char *[]){ "--help", NULL });
  if (wants_help || argc < 2) {
    g_autofree char *text = describe_commands ();
    fputs (text, wants_help ? stdout : stderr);
    return wants_help ? GW_EXIT_OK : GW_EXIT_TROUBLE;
  }
  if (g_str_equal (argv[1], "--version"))
    gw_print_version_and_exit ();
  return run (argv[1], argv + 2);
}
