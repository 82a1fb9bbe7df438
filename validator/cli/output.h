/* Where results and complaints go. A result is built whole and written once, so a stopped run leaves no part of one. */
#pragma once

#include "cli/command.h"

/* Writes the result to --output or standard output. Returns status, or GW_EXIT_TROUBLE if it could not. */
int gw_output (const GwInvocation *invocation, const GString *result, int status);

/* Finds a mistyped --output before a long run instead of after it, and says so. */
gboolean gw_output_is_possible (const GwInvocation *invocation);

/* One line on standard error; the arguments may be any bytes. gw_fail returns GW_EXIT_TROUBLE. */
int gw_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);
void gw_hint (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* In the Flatpak, says why a path that exists may seem not to. */
void gw_hint_at_grant (void);

gboolean gw_is_terminal (int descriptor);
