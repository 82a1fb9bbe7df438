#include "finding/escape.h"

#include "base/stand-in.h"

static gboolean
is_hidden (gunichar character)
{
  gboolean reorders = (character >= 0x2028 && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
  gboolean barred_from_xml = character == 0xfffe || character == 0xffff;
  return g_unichar_iscntrl (character) || reorders || barred_from_xml;
}

void
gw_append_plain (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  for (const char *at = valid; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    if (character == '\n')
      g_string_append (out, "\\n");
    else if (gw_stand_in_at (at) >= 0)
      g_string_append (out, "\\u"); /* its digits follow */
    else if (is_hidden (character))
      g_string_append_printf (out, character < 0x100 ? "\\x%02x" : "\\u%04x", character);
    else
      g_string_append_unichar (out, character);
  }
}

char *
gw_plain (const char *text)
{
  GString *out = g_string_new (NULL);
  gw_append_plain (out, text);
  return g_string_free (out, FALSE);
}

void
gw_append_markup (GString *out, const char *text)
{
  g_autofree char *plain = gw_plain (text);
  g_autofree char *escaped = g_markup_escape_text (plain, -1);
  g_string_append (out, escaped);
}

void
gw_append_markupf (GString *out, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_markup_vprintf_escaped (format, arguments);
  va_end (arguments);
  g_string_append (out, text);
}

void
gw_append_markdown (GString *out, const char *text)
{
  g_autofree char *plain = gw_plain (text);
  for (const char *at = plain; *at; at++) {
    if (strchr ("\\`*_[]<>|~&#$!", *at))
      g_string_append_c (out, '\\');
    g_string_append_c (out, *at);
    /* Forges link mentions, issue numbers and addresses even when they are escaped; a word joiner stops them. */
    gboolean address = strncmp (at, "://", 3) == 0 || (at > plain + 2 && g_ascii_strncasecmp (at - 3, "www.", 4) == 0);
    if (*at == '@' || *at == '#' || address)
      g_string_append (out, "&#8288;");
  }
}

int
gw_terminal_width (const char *text)
{
  int width = 0;
  for (const char *at = text; *at; at = g_utf8_next_char (at)) {
    gunichar character = g_utf8_get_char (at);
    width += g_unichar_iszerowidth (character) ? 0 : 1 + g_unichar_iswide (character);
  }
  return width;
}
