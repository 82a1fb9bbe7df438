/* Replacing a file in one step. GLib's ways to do so lose the file's group, or write in place whenever the file is a
 * colleague's. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "io/file.h"
#include "io/leftovers.h"
#include "io/sandbox.h"

enum {
  MOST_LINKS = 40
};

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

/* Sets `path`. A program that tidies up may take the file in the moment before it is locked. */
static int
open_temporary (const char *folder, int mode, char **path)
{
  for (;;) {
    g_free (*path);
    *path = g_build_filename (folder, GW_TEMPORARY_NAME, NULL);
    int fd = g_mkstemp_full (*path, O_RDWR | O_CLOEXEC, mode);
    if (fd < 0 || flock (fd, LOCK_EX) != 0 || g_access (*path, F_OK) == 0)
      return fd;
    close (fd);
  }
}

/* Returns whether the group could be kept. Only root can give a file to its owner. */
static gboolean
copy_access (const char *target, const GStatBuf *old, int fd)
{
  static const char list_name[] = "system.posix_acl_access";
  char list[4096];
  GStatBuf now;
  gboolean kept = fchown (fd, old->st_uid, old->st_gid) == 0 || fchown (fd, -1, old->st_gid) == 0
                  || (fstat (fd, &now) == 0 && now.st_gid == old->st_gid);
  ssize_t size = getxattr (target, list_name, list, sizeof list);
  if (size > 0)
    fsetxattr (fd, list_name, list, size, 0);
  fchmod (fd, old->st_mode & 07777);
  return kept;
}

static gboolean
write_all (int fd, const char *contents, gsize length)
{
  for (gsize done = 0; done < length;) {
    ssize_t count = write (fd, contents + done, length - done);
    if (count < 0 && errno != EINTR)
      return FALSE;
    done += MAX (count, 0);
  }
  return TRUE;
}

/* These two return an errno, or 0. */
static int
overwrite (const char *target, const char *contents, gsize length)
{
  int fd = g_open (target, O_WRONLY | O_CLOEXEC, 0);
  if (fd < 0)
    return errno;
  int number = write_all (fd, contents, length) && ftruncate (fd, (off_t) length) == 0 && fsync (fd) == 0 ? 0 : errno;
  close (fd);
  return number;
}

static int
replace (const char *target, const GStatBuf *old, const char *contents, gsize length)
{
  g_autofree char *folder = g_path_get_dirname (target), *temporary = NULL;
  gw_remove_leftovers (folder);
  int fd = open_temporary (folder, old ? 0600 : 0666, &temporary);
  if (fd < 0)
    return errno;

  gboolean keeps_group = old == NULL || copy_access (target, old, fd);
  int number = 0;
  if (!write_all (fd, contents, length) || (old && fsync (fd) != 0 && errno != EINVAL)
      || (keeps_group && g_rename (temporary, target) != 0))
    number = errno;
  if (number != 0 || !keeps_group)
    g_unlink (temporary);
  close (fd);
  /* A new file would lock the group out. The trial has shown that there is room for the text. */
  return number == 0 && !keeps_group ? overwrite (target, contents, length) : number;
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

  int number = replace (target, exists ? &status : NULL, contents, length < 0 ? strlen (contents) : (gsize) length);
  return number == 0 || refuse_to_save (path, g_file_error_from_errno (number), g_strerror (number), error);
}
