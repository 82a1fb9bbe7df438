/* Text from a level or a path, made harmless for each place that it goes. Any bytes are accepted. */
#pragma once

#include <glib.h>

/* One line of valid UTF-8 in which control characters, and those that reorder text, are spelled out as "\x1b". */
void gw_append_plain (GString *out, const char *text);
char *gw_plain (const char *text);

/* The same, escaped for the content or an attribute of XML or HTML, and for a line or table cell of Markdown. */
void gw_append_markup (GString *out, const char *text);
void gw_append_markdown (GString *out, const char *text);

/* Like g_string_append_printf, with each %s escaped for XML or HTML. */
void gw_append_markupf (GString *out, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The columns that valid UTF-8 takes on a terminal. */
int gw_terminal_width (const char *text);
