/* The findings that a run reports, file by file, and the formats that they are written in. */
#pragma once

#include "cli/json-builder.h"
#include "cli/terminal.h"

typedef struct {
  gboolean hidden[GW_N_CODES];
  GwSeverity fail_on;
} GwCodeFilter;

#define GW_CODE_FILTER_INIT ((GwCodeFilter){ .fail_on = GW_SEVERITY_ERROR })

typedef struct {
  const char *path;
  const char *text;     /* or NULL */
  const char *id;       /* or NULL */
  const GwEntry *entry; /* NULL for a library file */
  const GwJson *root;   /* of a library file, or NULL */
  GPtrArray *findings;  /* borrowed from the library */
} GwReportedFile;

typedef struct {
  GArray *files; /* of GwReportedFile: every level, and the library files with findings */
  int levels, simulated, ignored;
  int counts[GW_SEVERITY_ERROR + 1];
  GwSeverity fail_on;
} GwReport;

/* The invocation's share of the library, which must outlive the report. */
GwReport *gw_report_new (const GwInvocation *invocation, const GwLibrary *library, const GwCodeFilter *filter);
void gw_report_free (GwReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReport, gw_report_free)

static inline const GwReportedFile *
gw_report_file (const GwReport *report, guint index)
{
  return &g_array_index (report->files, GwReportedFile, index);
}

int gw_report_status (const GwReport *report);

/* "Checked 12 levels: 1 error, 2 warnings." */
char *gw_report_summary (const GwReport *report);

/* Translated. */
const char *gw_severity_label (GwSeverity severity);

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
