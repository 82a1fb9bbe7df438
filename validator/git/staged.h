/* Judging the commit that is being made, and not the working tree. */
#pragma once

#include "cli/command.h"

/* Runs a command in a temporary copy of what Git's index holds of the call's libraries, where its paths are spelled as
 * they are here. Returns the exit status. */
int gw_run_on_staged (GwInvocation *invocation, int (*run) (GwInvocation *invocation));
