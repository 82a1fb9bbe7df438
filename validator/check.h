/* The end of `check`, which `merge` also reaches. */
#pragma once

#include "report/findings.h"

/* What GwCall.format indexes for gw_check_finish. */
extern const char *const gw_check_formats[];

/* Writes the findings, and returns the exit status. */
int gw_check_finish (const GwCall *call, const GwLibrary *library, const GwSelection *selection);
