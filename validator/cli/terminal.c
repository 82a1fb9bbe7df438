#include "cli/terminal.h"

#include "finding/escape.h"
#include "model/thing.h"

enum {
  PARAGRAPH_WIDTH = 80
};

static const char *const sequences[] = {
  [GW_STYLE_STRONG] = "1",
  [GW_STYLE_DIM] = "2",
  [GW_STYLE_ERROR] = "1;31",
  [GW_STYLE_WARNING] = "1;33",
  [GW_STYLE_NOTE] = "1;36",
  [GW_STYLE_GOOD] = "1;32",
  [GW_STYLE_GUTTER] = "1;34",
  [GW_STYLE_CHANGED] = "7",
  [GW_STYLE_COLOR + GW_RED] = "31",
  [GW_STYLE_COLOR + GW_ORANGE] = "38;5;208",
  [GW_STYLE_COLOR + GW_YELLOW] = "33",
  [GW_STYLE_COLOR + GW_GREEN] = "32",
  [GW_STYLE_COLOR + GW_BLUE] = "94",
  [GW_STYLE_COLOR + GW_PURPLE] = "35",
  [GW_STYLE_COLOR + GW_CYAN] = "36",
  [GW_STYLE_COLOR + GW_WHITE] = "1",
};

void
gw_terminal_clear (GwTerminal *terminal)
{
  if (terminal->text)
    g_string_free (terminal->text, TRUE);
}

static void put (GwTerminal *terminal, GwStyle style, const char *format, va_list arguments) G_GNUC_PRINTF (3, 0);

static void
put (GwTerminal *terminal, GwStyle style, const char *format, va_list arguments)
{
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  gboolean styled = terminal->color && style != GW_STYLE_PLAIN && text[0];
  if (styled)
    g_string_append_printf (terminal->text, "\033[%sm", sequences[style]);
  gw_append_plain (terminal->text, text);
  if (styled)
    g_string_append (terminal->text, "\033[0m");
}

void
gw_terminal_put (GwTerminal *terminal, GwStyle style, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  put (terminal, style, format, arguments);
  va_end (arguments);
}

void
gw_terminal_line (GwTerminal *terminal, GwStyle style, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  put (terminal, style, format, arguments);
  va_end (arguments);
  gw_terminal_newline (terminal);
}

void
gw_terminal_newline (GwTerminal *terminal)
{
  GString *text = terminal->text;
  while (text->len > 0 && text->str[text->len - 1] == ' ')
    g_string_truncate (text, text->len - 1);
  g_string_append_c (text, '\n');
}

void
gw_terminal_paragraph (GwTerminal *terminal, int indent, const char *text)
{
  g_autofree char *plain = gw_plain (text);
  g_auto (GStrv) words = g_strsplit (plain, " ", -1);
  int column = 0;
  for (char **word = words; *word; word++) {
    int width = gw_terminal_width (*word);
    if (column > 0 && column + 1 + width > PARAGRAPH_WIDTH) {
      gw_terminal_newline (terminal);
      column = 0;
    }
    int gap = column > 0 ? 1 : indent;
    gw_terminal_put (terminal, GW_STYLE_PLAIN, "%*s%s", gap, "", *word);
    column += gap + width;
  }
  gw_terminal_newline (terminal);
}

GwStyle
gw_severity_style (GwSeverity severity)
{
  static const GwStyle styles[] = { GW_STYLE_DIM, GW_STYLE_NOTE, GW_STYLE_WARNING, GW_STYLE_ERROR };
  return styles[severity];
}

struct GwTable {
  const char *alignments;
  guint n_columns;
  int *widths;
  GPtrArray *cells;
  GArray *styles;
};

GwTable *
gw_table_new (const char *alignments)
{
  GwTable *table = g_new (GwTable, 1);
  table->alignments = alignments;
  table->n_columns = strlen (alignments);
  table->widths = g_new0 (int, table->n_columns);
  table->cells = g_ptr_array_new_with_free_func (g_free);
  table->styles = g_array_new (FALSE, FALSE, sizeof (GwStyle));
  return table;
}

void
gw_table_add (GwTable *table, GwStyle style, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  char *cell = gw_plain (text);
  int *width = &table->widths[table->cells->len % table->n_columns];
  *width = MAX (*width, gw_terminal_width (cell));
  g_ptr_array_add (table->cells, cell);
  g_array_append_val (table->styles, style);
}

void
gw_table_write (const GwTable *table, GwTerminal *terminal)
{
  for (guint i = 0; i < table->cells->len; i++) {
    guint column = i % table->n_columns;
    const char *cell = table->cells->pdata[i];
    int slack = table->widths[column] - gw_terminal_width (cell);
    int before = table->alignments[column] == 'r' ? slack : 0;
    gw_terminal_put (terminal, GW_STYLE_PLAIN, "%*s", before, "");
    gw_terminal_put (terminal, g_array_index (table->styles, GwStyle, i), "%s", cell);
    gw_terminal_put (terminal, GW_STYLE_PLAIN, "%*s", slack - before + 2, "");
    if (column == table->n_columns - 1)
      gw_terminal_newline (terminal);
  }
}

void
gw_table_free (GwTable *table)
{
  g_free (table->widths);
  g_ptr_array_unref (table->cells);
  g_array_unref (table->styles);
  g_free (table);
}
