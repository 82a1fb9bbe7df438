/* What a command is. Its options, --help, the man page and shell completion all come from this table. */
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
  GW_TAKES_SCRIPT = 1 << 5,
  GW_TAKES_CACHE = 1 << 6,
  GW_TAKES_BATCH = GW_TAKES_GAMES | GW_TAKES_CACHE | GW_TAKES_BOT | GW_TAKES_SEED | GW_TAKES_JOBS
} GwTakes;

typedef struct GwCommand GwCommand;

/* One use of a command, with the shared options read. */
typedef struct {
  const GwCommand *command;
  char **arguments; /* never NULL */
  int n_arguments;
  int format;   /* an index into the command's formats */
  char *output; /* NULL: standard output */
  gboolean color, color_errors;
  GwRunOptions run;
  int shard, n_shards; /* counting from 1; both 0 for a whole run */
} GwInvocation;

/* Whether the level at this place in the library is the invocation's to simulate and report. */
gboolean gw_invocation_owns (const GwInvocation *invocation, guint index);

/* The strings are marked with N_. An option's value is a G_OPTION_ARG_FILENAME, so that any locale can pass any text.
 */
struct GwCommand {
  const char *name;
  const char *arguments; /* as --help shows them */
  const char *summary, *description;
  const char *examples;       /* one command a line; not translated */
  const char *const *formats; /* the default first, ending in NULL */
  GwTakes takes;
  int most_arguments;                    /* or GW_UNSET */
  int wrong_call_status;                 /* if it is not GW_EXIT_TROUBLE */
  const GOptionEntry *options;           /* or NULL; one may take the place of a shared option */
  int (*run) (GwInvocation *invocation); /* returns the exit status */
};
