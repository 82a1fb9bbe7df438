/* Reading the command line. Whatever returns FALSE here has already told the user why. */
#pragma once

#include "cli/command.h"

/* arguments are those after the command's name. --help and --version print and exit. */
gboolean gw_invocation_read (GwInvocation *invocation, const GwCommand *command, char **arguments);
void gw_invocation_clear (GwInvocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwInvocation, gw_invocation_clear)

/* The command's own options, then the shared ones that it takes: GOptionEntry, ending in an empty one. */
GArray *gw_command_options (const GwCommand *command);

/* These leave the result alone if text is NULL. `complaint` has one %s, for the text. */
gboolean gw_parse_word (const char *complaint, const char *text, const char *const *words, int *index);
gboolean gw_parse_number (const char *option, const char *text, gint64 least, gint64 most, gint64 *number);
gboolean gw_parse_rate (const char *option, const char *text, double *rate); /* "0.55" or "55%" */
gboolean gw_parse_size (const char *text, int *width, int *height);

/* Two numbers from 1 to `most` around a separator, as in "2/4" or "9x9". It says nothing on failure. */
gboolean gw_parse_pair (const char *text, const char *separator, int most, int *first, int *second);

G_GNUC_NORETURN void gw_print_version_and_exit (void);

extern const char *const gw_color_modes[];
