/* The end of `simulate`, which `merge` also reaches. */
#pragma once

#include "cli/command.h"

/* Writes the figures as JSON or as text, and returns the exit status. */
int gw_simulate_finish (const GwInvocation *invocation, const GwLibrary *library, gboolean as_json);
