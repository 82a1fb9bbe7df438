/* One thing that is wrong with a file: where, what, and how to mend it. */
#pragma once

#include "base/cells.h"
#include "finding/code.h"

/* A stretch of one line. Lines and columns count from 1; columns and lengths are in characters. */
typedef struct {
  int line, column, length;
} GwMark;

#define GW_MARK_START ((GwMark){ 1, 1, 0 })

typedef struct {
  GwCode code;
  GwSeverity severity;
  char *message, *help; /* translated; they may quote the file, so escape them for wherever they go */
  GArray *marks;        /* of GwMark, in file order; never empty. The first is the finding's place */
  GwCells cells;
  char *pointer;    /* the value concerned, as "/objectives/0/count", or NULL */
  char *suggestion; /* the word, token or count that would mend it, or NULL */
} GwFinding;

/* An array that owns its GwFinding elements. */
GPtrArray *gw_findings_new (void);

/* Adds a finding with the code's default severity, and returns it so that the caller can go on to describe it. */
GwFinding *gw_findings_add (GPtrArray *findings, GwCode code, GwMark mark, const char *format, ...)
    G_GNUC_PRINTF (4, 5);
GwFinding *gw_findings_add_valist (GPtrArray *findings, GwCode code, GwMark mark, const char *format, va_list arguments)
    G_GNUC_PRINTF (4, 0);
void gw_finding_set_help (GwFinding *finding, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sets the suggestion, and a help that asks whether it was meant. */
void gw_finding_suggest (GwFinding *finding, const char *word);

GwFinding *gw_finding_copy (const GwFinding *finding);
void gw_finding_free (GwFinding *finding);

static inline GwMark
gw_finding_place (const GwFinding *finding)
{
  return g_array_index (finding->marks, GwMark, 0);
}

void gw_findings_append_copies (GPtrArray *findings, const GPtrArray *more);

/* By place, then by code. */
void gw_findings_sort (GPtrArray *findings);
int gw_findings_count (const GPtrArray *findings, GwSeverity severity);

/* The first with this code, or NULL. */
GwFinding *gw_findings_find (const GPtrArray *findings, GwCode code);
