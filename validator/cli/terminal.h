/* Styled text and tables for a terminal. All text that passes through here is made harmless. */
#pragma once

#include "finding/code.h"

typedef enum {
  GW_STYLE_PLAIN,
  GW_STYLE_STRONG,
  GW_STYLE_DIM,
  GW_STYLE_ERROR,
  GW_STYLE_WARNING,
  GW_STYLE_NOTE,
  GW_STYLE_GOOD,
  GW_STYLE_GUTTER,
  GW_STYLE_CHANGED,
  GW_STYLE_COLOR /* plus a GwColor */
} GwStyle;

typedef struct {
  GString *text;
  gboolean color;
} GwTerminal;

#define GW_TERMINAL_INIT(use_color) ((GwTerminal){ g_string_new (NULL), (use_color) })

void gw_terminal_clear (GwTerminal *terminal);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwTerminal, gw_terminal_clear)

/* Neither takes a newline: gw_terminal_line ends the line itself. */
void gw_terminal_put (GwTerminal *terminal, GwStyle style, const char *format, ...) G_GNUC_PRINTF (3, 4);
void gw_terminal_line (GwTerminal *terminal, GwStyle style, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Ends the line, without the spaces at its end. */
void gw_terminal_newline (GwTerminal *terminal);

/* Breaks the text between words, to fit 80 columns. */
void gw_terminal_paragraph (GwTerminal *terminal, int indent, const char *text);

GwStyle gw_severity_style (GwSeverity severity);

typedef struct GwTable GwTable;

/* One letter a column: 'l' or 'r', for the side that it is aligned to. Cells are added row by row. */
GwTable *gw_table_new (const char *alignments);
void gw_table_add (GwTable *table, GwStyle style, const char *format, ...) G_GNUC_PRINTF (3, 4);
void gw_table_write (const GwTable *table, GwTerminal *terminal);
void gw_table_free (GwTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwTable, gw_table_free)
