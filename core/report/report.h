/* The findings that a run reports, file by file. */
#pragma once

#include "library/library.h"

/* Shards count from 1. Dealing the levels out in turn spreads the slow late ones over them. */
static inline gboolean
gw_shard_owns (int shard, int n_shards, guint index)
{
  return n_shards == 0 || (int) (index % (guint) n_shards) == shard - 1;
}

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

/* The library must outlive the report. With `n_shards`, it has only the levels of that shard. */
GwReport *gw_report_new (const GwLibrary *library, const GwCodeFilter *filter, int shard, int n_shards);
void gw_report_free (GwReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwReport, gw_report_free)

static inline const GwReportedFile *
gw_report_file (const GwReport *report, guint index)
{
  return &g_array_index (report->files, GwReportedFile, index);
}

/* "Checked 12 levels: 1 error, 2 warnings." */
char *gw_report_summary (const GwReport *report);

/* Translated. */
const char *gw_severity_label (GwSeverity severity);
