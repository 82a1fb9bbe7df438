/* The report as one HTML page that needs no other file and runs no script. */
#pragma once

#include "formats/findings/findings.h"

/* Writes the page as gw_output does, and returns the exit status that `check` would. */
int gw_output_html (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter);
