/* GLib converts, but has to be told from what. Libraries that detect a character set guess by statistics, which a table
 * with one accent in it does not give them. */
#include "io/decode.h"

static const char UTF_8[] = "UTF-8";

/* A file begins with a byte order mark or with ASCII, which in UTF-16 has a zero byte. */
static const char *
charset_of (const char *start)
{
  if (memcmp (start, "\xff\xfe", 2) == 0 || (start[0] > 0 && start[0] < 0x7f && start[1] == 0))
    return "UTF-16LE";
  if (memcmp (start, "\xfe\xff", 2) == 0 || (start[0] == 0 && start[1] > 0 && start[1] < 0x7f))
    return "UTF-16BE";
  return UTF_8;
}

gsize
gw_decode (GwDecoder *decoder, const char *bytes, gsize size, gboolean more, GString *text)
{
  if (decoder->charset == NULL)
    decoder->charset = size >= 2 ? charset_of (bytes) : UTF_8;
  gboolean wide = decoder->charset != UTF_8;
  gsize start = text->len;
  const char *at = bytes, *end = bytes + size;
  decoder->binary = !wide && memchr (bytes, 0, size);

  while (at < end) {
    const char *stray = at;
    if (!wide)
      g_utf8_validate_len (at, end - at, &stray);
    g_string_append_len (text, at, stray - at);
    at = stray;
    if (at == end || (more && end - at < 4) || decoder->binary || !(wide || decoder->windows_1252))
      break;

    gsize read = 0, written = 0;
    g_autofree char *converted
        = g_convert (at, wide ? end - at : 1, UTF_8, wide ? decoder->charset : "WINDOWS-1252", &read, &written, NULL);
    if (wide && (converted == NULL || read == 0))
      break;
    g_string_append_len (text, converted ? converted : "\ufffd", converted ? (gssize) written : -1);
    at += wide ? read : 1;
  }
  decoder->binary |= memchr (text->str + start, 0, text->len - start) != NULL;
  decoder->invalid = end - at >= (more ? 4 : 1);
  return at - bytes;
}
