/* Run by the build: prints the man page or a shell's completion from the command tables, so none can fall behind. */
#include <stdio.h>

#include "check/explain.h"
#include "cli/invocation.h"
#include "commands/commands.h"
#include "design/template.h"
#include "model/words.h"

/* The words that complete an option's value, joined by spaces; NULL if it is not one of a list. */
static char *
values_of (const GwCommand *command, const char *option)
{
  const struct {
    const char *option;
    const char *const *words;
  } lists[] = {
    { "format", command->formats }, { "bot", gw_bot_words },
    { "rating", gw_rating_words },  { "color", gw_color_modes },
    { "select", gw_code_words },    { "ignore", gw_code_words },
    { "shape", gw_shape_words },    { "fail-on", gw_severity_words + GW_SEVERITY_NOTE },
    { "ci", gw_ci_words },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    if (g_str_equal (lists[i].option, option))
      return g_strjoinv (" ", (char **) lists[i].words);
  return NULL;
}

static char *
arguments_of (const GwCommand *command)
{
  return command == &gw_explain_command ? g_strjoinv (" ", (char **) gw_code_words) : NULL;
}

static const GOptionEntry *
first_of (const GArray *options)
{
  return &g_array_index (options, GOptionEntry, 0);
}

/* `format` has one %s, for the text. Roff wants hyphens escaped, and all that is not ASCII. */
static void
print_roff (const char *format, const char *text)
{
  g_autoptr (GString) escaped = g_string_new (NULL);
  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    if (character == '-')
      g_string_append (escaped, "\\-");
    else if (character < 0x80)
      g_string_append_c (escaped, *at);
    else
      g_string_append_printf (escaped, "\\[u%04X]", character);
  }
  printf (format, escaped->str);
}

static void
print_man_command (const GwCommand *command)
{
  g_autoptr (GArray) options = gw_command_options (command);
  g_autofree char *formats = g_strjoinv (", ", (char **) command->formats);
  printf (".SS gemwright %s", command->name);
  print_roff (" %s\n", command->arguments);
  print_roff ("%s\n", command->description);
  printf ("Formats, the default first: %s.\n", formats);
  for (const GOptionEntry *option = first_of (options); option->long_name; option++) {
    print_roff (".TP\n\\fB\\-\\-%s\\fR", option->long_name);
    print_roff (" \\fI%s\\fR\n", option->arg_description ? option->arg_description : "");
    print_roff ("%s.\n", option->description);
  }
  print_roff (".PP\n.EX\n%s\n.EE\n", command->examples);
}

static void
print_man (void)
{
  puts (".TH GEMWRIGHT 1 \"\" \"Gemwright " GW_VERSION "\"\n"
        ".SH NAME\ngemwright \\- check and measure match\\-3 levels\n"
        ".SH SYNOPSIS\n.B gemwright\n.I COMMAND\n.RI [ OPTION ...]\n.RI [ PATH ...]\n"
        ".SH DESCRIPTION\nA PATH is a level file or a folder of them; the default is the current folder.\n"
        "Results go to standard output, and are the same for any number of threads.\n"
        ".SH COMMANDS");
  for (int i = 0; gw_commands[i]; i++)
    print_man_command (gw_commands[i]);
  puts (".SH CHECKS");
  for (GwCode code = 0; code < GW_N_CODES; code++) {
    print_roff (".TP\n.B %s\n", gw_code_words[code]);
    print_roff ("%s", gw_explain (code).title);
    printf (" (%s).\n", gw_severity_words[gw_code_default_severity (code)]);
  }
  puts (".SH EXIT STATUS\n.TP\n.B 0\nNothing was found at or above \\fB\\-\\-fail\\-on\\fR.\n"
        ".TP\n.B 1\nFindings, or an illegal move.\n"
        ".TP\n.B 2\nA wrong call, a path that does not exist, no level found, or a file that could not be written.\n"
        ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nTurns color off, unless \\fB\\-\\-color always\\fR is given.\n"
        ".SH FILES\n.TP\n.I gemwright.json\nThe library file. The nearest one above a level applies to it.");
}

static void
print_bash_command (const GwCommand *command)
{
  g_autoptr (GArray) options = gw_command_options (command);
  g_autofree char *arguments = arguments_of (command);
  printf ("    %s)\n      case $previous in\n", command->name);
  for (const GOptionEntry *option = first_of (options); option->long_name; option++) {
    g_autofree char *values = values_of (command, option->long_name);
    if (values)
      printf ("        --%s) words='%s' ;;\n", option->long_name, values);
  }
  printf ("        *) if [[ $current == -* ]]; then words='--help");
  for (const GOptionEntry *option = first_of (options); option->long_name; option++)
    printf (" --%s", option->long_name);
  printf ("'; else words='%s'; fi ;;\n      esac\n      ;;\n", arguments ? arguments : "");
}

static void
print_bash (void)
{
  printf ("# shellcheck shell=bash\n_gemwright() {\n"
          "  local current=$2 previous=$3 words='' command=${COMP_WORDS[1]}\n"
          "  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
          "  ((COMP_CWORD > 1)) || command=help\n  case $command in\n    help) words='--help --version");
  for (int i = 0; gw_commands[i]; i++)
    printf (" %s", gw_commands[i]->name);
  puts ("' ;;");
  for (int i = 0; gw_commands[i]; i++)
    print_bash_command (gw_commands[i]);
  puts ("  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n}\n"
        "complete -o default -F _gemwright gemwright");
}

static void
print_zsh_command (const GwCommand *command)
{
  g_autoptr (GArray) options = gw_command_options (command);
  g_autofree char *arguments = arguments_of (command);
  printf ("  %s) _arguments \\\n", command->name);
  for (const GOptionEntry *option = first_of (options); option->long_name; option++) {
    g_autofree char *values = values_of (command, option->long_name);
    printf ("    '--%s%s[%s]", option->long_name, option->arg_description ? "=" : "", option->description);
    if (values)
      printf (":%s:(%s)", option->arg_description, values);
    else if (option->arg_description)
      printf (":%s:%s", option->arg_description, g_str_equal (option->long_name, "output") ? "_files" : " ");
    puts ("' \\");
  }
  printf (arguments ? "    '*:code:(%s)' ;;\n" : "    '*:path:%s' ;;\n", arguments ? arguments : "_files");
}

static void
print_zsh (void)
{
  puts ("#compdef gemwright\nlocal -a known=(");
  for (int i = 0; gw_commands[i]; i++)
    printf ("  '%s:%s'\n", gw_commands[i]->name, gw_commands[i]->summary);
  puts (")\nif ((CURRENT == 2)); then\n  _describe command known\n  return\nfi\nshift words\n((CURRENT--))\ncase "
        "$words[1] in");
  for (int i = 0; gw_commands[i]; i++)
    print_zsh_command (gw_commands[i]);
  puts ("esac");
}

static void
print_fish (void)
{
  for (int i = 0; gw_commands[i]; i++) {
    const GwCommand *command = gw_commands[i];
    g_autoptr (GArray) options = gw_command_options (command);
    g_autofree char *arguments = arguments_of (command);
    g_autofree char *start
        = g_strdup_printf ("complete -c gemwright -n '__fish_seen_subcommand_from %s'", command->name);
    printf ("complete -c gemwright -n __fish_use_subcommand -f -a %s -d '%s'\n", command->name, command->summary);
    if (arguments)
      printf ("%s -f -a '%s'\n", start, arguments);
    for (const GOptionEntry *option = first_of (options); option->long_name; option++) {
      g_autofree char *values = values_of (command, option->long_name);
      printf ("%s -l %s -d '%s'", start, option->long_name, option->description);
      printf (values ? " -x -a '%s'\n" : "%s\n", values ? values : option->arg_description ? " -r" : "");
    }
  }
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    void (*print) (void);
  } outputs[] = { { "man", print_man }, { "bash", print_bash }, { "zsh", print_zsh }, { "fish", print_fish } };

  for (gsize i = 0; argc == 2 && i < G_N_ELEMENTS (outputs); i++) {
    if (g_str_equal (argv[1], outputs[i].name)) {
      outputs[i].print ();
      return 0;
    }
  }
  fputs ("Usage: generate man|bash|zsh|fish\n", stderr);
  return 2;
}
