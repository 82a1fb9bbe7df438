#include "io/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/decode.h"

GW_EXPLANATION (FILE_UNREADABLE) = {
  .title = N_ ("The file cannot be read"),
  .meaning = N_ ("The file cannot be opened, is not an ordinary file, or is past a limit: 1 MiB for a level, 16 MiB "
                 "for a library file, 64 levels of nesting, 16×16 cells."),
  .why = N_ ("Nothing in it can be checked, and the game is unlikely to load it either."),
  .example = N_ ("A texture was saved with a name that ends in .json, or a link points at a file that has been moved."),
  .mend = N_ ("Restore the file or its permissions. If it is not a level, list it under “exclude” in gemwright.json."),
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

char *
gw_file_decode (GBytes *bytes, GPtrArray *findings)
{
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);
  g_autoptr (GString) text = g_string_sized_new (size);
  GwDecoder decoder = { 0 };
  gw_decode (&decoder, data ? data : "", size, FALSE, text);

  const char *start = text->str;
  while (strncmp (start, "\ufeff", 3) == 0)
    start += 3;
  if (decoder.binary || decoder.invalid)
    return refuse_encoding (findings, start, start + strlen (start), decoder.binary);
  return g_strdup (start);
}

char *
gw_file_read_text (const char *path, gsize limit, GPtrArray *findings)
{
  g_autoptr (GBytes) bytes = gw_file_read (path, limit, findings);
  return bytes ? gw_file_decode (bytes, findings) : NULL;
}

char *
gw_path_in (const char *folder, const char *name)
{
  return g_str_equal (folder, ".") ? g_strdup (name) : g_build_filename (folder, name, NULL);
}
