#include "format/file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "format/sandbox.h"

enum {
  MOST_LINKS = 40
};

static GBytes *
refuse_for_errno (GPtrArray *findings, int number)
{
  GwFinding *finding = gw_findings_add (findings, GW_CODE_FILE_UNREADABLE, GW_MARK_START, _ ("this cannot be read: %s"),
                                        g_strerror (number));
  if (number == EACCES)
    gw_finding_set_help (finding, _ ("allow reading it, for example with “chmod u+r”"));
  else if (number == ELOOP || number == ENOENT)
    gw_finding_set_help (finding, _ ("if it is a link, point it at a level file or remove it"));
  else
    gw_finding_set_help (finding, _ ("check the file and the disk that it is on, or move it out of the library"));
  return NULL;
}

static GBytes *
refuse_for_size (GPtrArray *findings, gsize limit)
{
  GwFinding *finding = gw_findings_add (findings, GW_CODE_FILE_UNREADABLE, GW_MARK_START,
                                        _ ("the file is larger than the limit of %d MiB"), (int) (limit >> 20));
  gw_finding_set_help (finding,
                       _ ("move the bulk out of it; if it is no level, list it under “exclude” in gemwright.json"));
  return NULL;
}

static GBytes *
read_open_file (int fd, gsize limit, GPtrArray *findings)
{
  struct stat status;
  if (fstat (fd, &status) != 0)
    return refuse_for_errno (findings, errno);
  if (!S_ISREG (status.st_mode)) {
    GwFinding *finding = gw_findings_add (findings, GW_CODE_FILE_UNREADABLE, GW_MARK_START,
                                          _ ("this is not a regular file, but a pipe, a device or a folder"));
    gw_finding_set_help (finding, _ ("save the level as an ordinary file, or move this out of the library"));
    return NULL;
  }
  if ((guint64) status.st_size > limit)
    return refuse_for_size (findings, limit);

  /* The file may be growing, so the limit is kept while reading too. */
  g_autoptr (GByteArray) bytes = g_byte_array_sized_new (status.st_size + 1);
  guint8 buffer[16384];
  for (gssize count; (count = read (fd, buffer, sizeof buffer)) != 0;) {
    if (count < 0 && errno != EINTR)
      return refuse_for_errno (findings, errno);
    g_byte_array_append (bytes, buffer, MAX (count, 0));
    if (bytes->len > limit)
      return refuse_for_size (findings, limit);
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
gw_file_read (const char *path, gsize limit, GPtrArray *findings)
{
  /* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
  int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  if (fd < 0)
    return refuse_for_errno (findings, errno);
  GBytes *bytes = read_open_file (fd, limit, findings);
  close (fd);
  return bytes;
}

static char *
refuse_encoding (GPtrArray *findings, const char *text, const char *end, gboolean binary)
{
  GwMark mark = { 1, 1, 1 };
  for (; text < end; text = g_utf8_next_char (text))
    mark = *text == '\n' ? (GwMark){ mark.line + 1, 1, 1 } : (GwMark){ mark.line, mark.column + 1, 1 };

  GwFinding *finding
      = gw_findings_add (findings, GW_CODE_JSON_SYNTAX, mark, "%s",
                         binary ? _ ("this is binary data, not text") : _ ("the text is not UTF-8 here"));
  gw_finding_set_help (finding, "%s",
                       binary ? _ ("restore the file from version control, or move it out of the library")
                              : _ ("save the file again with the encoding UTF-8"));
  return NULL;
}

/* Windows tools write it with a byte order mark, and some without; JSON begins with ASCII, which gives that away. */
static const char *
utf16_charset (const guint8 *data, gsize size)
{
  if (size < 2)
    return NULL;
  if ((data[0] == 0xff && data[1] == 0xfe) || (data[0] == '{' && data[1] == 0))
    return "UTF-16LE";
  if ((data[0] == 0xfe && data[1] == 0xff) || (data[0] == 0 && data[1] == '{'))
    return "UTF-16BE";
  return NULL;
}

char *
gw_file_decode (GBytes *bytes, GPtrArray *findings)
{
  gsize size = 0;
  const char *text = g_bytes_get_data (bytes, &size), *end = NULL;
  if (size == 0)
    return g_strdup ("");

  g_autofree char *converted = NULL;
  const char *charset = utf16_charset ((const guint8 *) text, size);
  if (charset) {
    converted = g_convert (text, (gssize) size, "UTF-8", charset, NULL, &size, NULL);
    if (converted == NULL)
      return refuse_encoding (findings, text, text, FALSE);
    text = converted;
  }

  for (; size >= 3 && memcmp (text, "\xef\xbb\xbf", 3) == 0; size -= 3)
    text += 3;
  if (!g_utf8_validate_len (text, size, &end))
    return refuse_encoding (findings, text, end, memchr (text, 0, size) != NULL);
  return g_strndup (text, size);
}

char *
gw_file_read_text (const char *path, gsize limit, GPtrArray *findings)
{
  g_autoptr (GBytes) bytes = gw_file_read (path, limit, findings);
  return bytes ? gw_file_decode (bytes, findings) : NULL;
}

/* The file that a path leads to, whether or not that exists yet. */
static char *
follow_links (const char *path)
{
  char *target = g_strdup (path);
  for (int links = 0; links < MOST_LINKS; links++) {
    g_autofree char *link = g_file_read_link (target, NULL);
    if (link == NULL)
      return target;
    g_autofree char *folder = g_path_get_dirname (target);
    g_free (target);
    target = g_path_is_absolute (link) ? g_steal_pointer (&link) : g_build_filename (folder, link, NULL);
  }
  g_free (target);
  return NULL;
}

static gboolean
refuse_to_save (const char *path, GFileError code, const char *reason, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_set_error (error, G_FILE_ERROR, code, _ ("Cannot save “%s”: %s"), name, reason);
  return FALSE;
}

gboolean
gw_file_save (const char *path, const char *contents, gssize length, GError **error)
{
  g_autofree char *target = follow_links (path);
  if (target == NULL)
    return refuse_to_save (path, G_FILE_ERROR_LOOP, g_strerror (ELOOP), error);
  if (gw_sandbox_would_lose (target))
    return refuse_to_save (path, G_FILE_ERROR_ACCES, gw_sandbox_advice (), error);

  GStatBuf status;
  gboolean exists = g_stat (target, &status) == 0;
  if (exists && !S_ISREG (status.st_mode))
    return refuse_to_save (path, G_FILE_ERROR_INVAL, _ ("it is not a regular file"), error);
  if (exists && (!(status.st_mode & 0222) || g_access (target, W_OK) != 0))
    return refuse_to_save (path, G_FILE_ERROR_ACCES, _ ("the file is read-only"), error);

  g_autoptr (GError) failure = NULL;
  int mode = exists ? (int) (status.st_mode & 07777) : 0666;
  if (!g_file_set_contents_full (target, contents, length, G_FILE_SET_CONTENTS_CONSISTENT, mode, &failure)) {
    /* GLib's message names the temporary file, and ends with the reason. */
    const char *reason = g_strrstr (failure->message, ": ");
    return refuse_to_save (path, failure->code, reason ? reason + 2 : failure->message, error);
  }
  /* The mode went through the umask. */
  if (exists)
    g_chmod (target, mode);
  return TRUE;
}
