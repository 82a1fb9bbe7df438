#include "io/leftovers.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "io/file.h"

enum {
  RANDOM_CHARACTERS = 6
};

static void
remove_unless_in_use (const char *path)
{
  int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_NOFOLLOW | O_CLOEXEC, 0);
  if (fd < 0)
    return;
  if (flock (fd, LOCK_SH | LOCK_NB) == 0)
    g_unlink (path);
  close (fd);
}

/* People end the names of their backups in "BACKUP", "OLD001", "260101", "1MAR26" or "V2HARD". */
static gboolean
looks_random (const char *ending)
{
  return g_regex_match_simple ("\\d[A-Z]+\\d|[A-Z]\\d+[A-Z]", ending, 0, 0)
         && !g_regex_match_simple ("^V\\d|BAK|OLD|NEW|REV|COPY|JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC", ending,
                                   0, 0);
}

/* Version 0.1.0 saved "3.json" by way of "3.json.4JJY03", which it filled with zeros first. */
static gboolean
is_old_leftover (const char *path)
{
  const char *dot = strrchr (path, '.');
  if (dot == NULL || strlen (dot + 1) != RANDOM_CHARACTERS
      || strspn (dot + 1, G_CSET_A_2_Z G_CSET_DIGITS) != RANDOM_CHARACTERS)
    return FALSE;

  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autofree char *saved = g_strndup (path, dot - path);
  g_autofree char *text = gw_file_read_text (saved, GW_MAX_LIBRARY_BYTES, unheard);
  gboolean ours = text
                  && ((g_str_has_suffix (saved, ".json") && strstr (text, "\"format\""))
                      || g_str_has_suffix (saved, "/gemwright-table.csv"));
  g_autoptr (GBytes) bytes = ours ? gw_file_read (path, GW_MAX_LIBRARY_BYTES, unheard) : NULL;
  return bytes
         && (looks_random (dot + 1) || g_bytes_get_size (bytes) == 0
             || *(const char *) g_bytes_get_data (bytes, NULL) == '\0');
}

static gboolean
is_first_visit (const char *folder)
{
  static GMutex mutex;
  static GHashTable *visited;
  g_autoptr (GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new (&mutex);
  if (visited == NULL)
    visited = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return g_hash_table_add (visited, g_canonicalize_filename (folder, NULL));
}

void
gw_remove_leftovers (const char *folder)
{
  g_autoptr (GDir) dir = is_first_visit (folder) ? g_dir_open (folder, 0, NULL) : NULL;
  for (const char *name; dir && (name = g_dir_read_name (dir));) {
    g_autofree char *path = g_build_filename (folder, name, NULL);
    gboolean temporary = strlen (name) == strlen (GW_TEMPORARY_NAME)
                         && strncmp (name, GW_TEMPORARY_NAME, strlen (name) - RANDOM_CHARACTERS) == 0;
    if (temporary || is_old_leftover (path))
      remove_unless_in_use (path);
  }
}
