/* The formats that findings are written in. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"
#include "report/report.h"

int gw_report_status (const GwReport *report);

/* Writes the report's web page as gw_output does, and returns the exit status that `check` would. */
int gw_output_html (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter);

/* A path as a forge knows it: from the current folder, which is the repository's root, and without "./". */
char *gw_forge_path (const char *path);

/* The message and the help, a line each. */
char *gw_finding_full_text (const GwFinding *finding);

/* Names a finding so that it stays the same when lines move, the file is renamed or the figures change. `seen`, from
 * gw_fingerprints_new, tells apart those of one report that would be equal. */
GHashTable *gw_fingerprints_new (void);
char *gw_fingerprint (GHashTable *seen, const GwReportedFile *file, const GwFinding *finding);

/* One finding with its lines of the file, as a compiler shows it. text may be NULL. */
void gw_write_finding (GwTerminal *terminal, const char *path, const char *text, const GwFinding *finding);

/* The errors among the findings, on standard error. */
void gw_print_errors (const GwInvocation *invocation, const char *path, const char *text, const GPtrArray *findings);

/* Adds the findings to an open array. */
void gw_build_diagnostics (JsonBuilder *json, const char *path, const char *id, const GPtrArray *findings);

void gw_write_text (const GwReport *report, GwTerminal *terminal);
/* Into an open object, to be written around the "diagnostics" that go to `out`. */
void gw_build_report (const GwReport *report, JsonBuilder *json, GString *out);
void gw_write_github (const GwReport *report, GString *out);
void gw_write_sarif (const GwReport *report, GString *out);
void gw_write_junit (const GwReport *report, GString *out);
void gw_write_gitlab (const GwReport *report, GString *out);
