/* The report as one HTML page that needs no other file and runs no script. */
#pragma once

#include "report/report.h"

/* It first has every bot play the levels that have figures, which `options` follows and can cancel. Then it is NULL. */
GString *gw_report_html (const GwReport *report, const GwLibrary *library, const GwRunOptions *options);
