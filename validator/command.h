/* The commands. The options, --help, the man page and shell completion all come from these tables. */
#pragma once

#include "library/library.h"

/* Exit statuses. */
enum {
  GW_EXIT_OK,
  GW_EXIT_FINDINGS,
  GW_EXIT_TROUBLE
};

/* The shared options that a command takes, besides --format, --output and --color. */
typedef enum {
  GW_TAKES_GAMES = 1 << 0,
  GW_TAKES_BOT = 1 << 1,
  GW_TAKES_SEED = 1 << 2,
  GW_TAKES_JOBS = 1 << 3,
  GW_TAKES_SHARD = 1 << 4,
  GW_TAKES_BATCH = GW_TAKES_GAMES | GW_TAKES_BOT | GW_TAKES_SEED | GW_TAKES_JOBS
} GwTakes;

typedef struct GwCommand GwCommand;

/* One call of a command, with the shared options read. */
typedef struct {
  const GwCommand *command;
  char **arguments; /* never NULL */
  int n_arguments;
  int format;   /* an index into the command's formats */
  char *output; /* NULL: standard output */
  gboolean color, color_errors;
  GwRunOptions run;
  int shard, n_shards; /* counting from 1; both 0 for a whole run */
} GwCall;

/* The strings are marked with N_. An option's value is a G_OPTION_ARG_FILENAME, so that any locale can pass any text.
 */
struct GwCommand {
  const char *name;
  const char *arguments; /* as --help shows them */
  const char *summary, *description;
  const char *examples;       /* one command a line; not translated */
  const char *const *formats; /* the default first, ending in NULL */
  GwTakes takes;
  int most_arguments;          /* or GW_UNSET */
  const GOptionEntry *options; /* or NULL; one may take the place of a shared option */
  int (*run) (GwCall *call);   /* returns the exit status */
};

/* Ends in NULL. */
extern const GwCommand *const gw_commands[];

extern const GwCommand gw_check_command, gw_simulate_command, gw_play_command, gw_explain_command, gw_fmt_command;
extern const GwCommand gw_init_command, gw_new_command, gw_diff_command, gw_report_command, gw_merge_command;
extern const GwCommand gw_tune_command, gw_table_command, gw_calibrate_command, gw_solve_command;
extern const GwCommand gw_import_command, gw_export_command;
