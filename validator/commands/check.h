/* The end of `check`, which `merge` also reaches. */
#pragma once

#include "formats/findings/findings.h"

/* What GwInvocation.format indexes for gw_check_finish. */
extern const char *const gw_check_formats[];

/* Writes the findings, and returns the exit status. */
int gw_check_finish (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter);
