#include "editor/model/files/disk-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "io/file.h"

void
gw_disk_file_init (GwDiskFile *file, const char *path, const char *library_folder)
{
  *file = (GwDiskFile){ .path = g_strdup (path), .library_folder = g_strdup (library_folder) };
}

void
gw_disk_file_clear (GwDiskFile *file)
{
  g_free (file->path);
  g_free (file->library_folder);
  g_free (file->known.text);
  g_free (file->found.text);
  g_free (file->trashed_as);
}

void
gw_disk_file_set_known (GwDiskFile *file, gboolean exists, const char *text)
{
  char *copy = g_strdup (text);
  g_free (file->known.text);
  file->known = (GwFileVersion){ exists, copy };
}

static gboolean
exists (const char *path)
{
  GStatBuf status;
  return g_lstat (path, &status) == 0;
}

static gboolean
found_is (const GwDiskFile *file, gboolean there, const char *text)
{
  return file->found.exists == there && g_strcmp0 (file->found.text, text) == 0;
}

static void
read_found (GwDiskFile *file)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_free (file->found.text);
  file->found.text = gw_file_read_text (file->path, GW_MAX_LIBRARY_BYTES, unheard);
  file->found.exists = file->found.text != NULL || exists (file->path);
}

GwDiskNews
gw_disk_file_look (GwDiskFile *file, const char *mine, gboolean deleting)
{
  read_found (file);
  gboolean same = found_is (file, file->known.exists, file->known.text);
  if (!same && !(deleting ? !file->found.exists : mine != NULL && found_is (file, TRUE, mine)))
    return GW_DISK_CHANGED;
  GwDiskNews news = same && !file->conflict ? GW_DISK_SAME : GW_DISK_AGREES;
  file->conflict = FALSE;
  gw_disk_file_accept (file);
  return news;
}

void
gw_disk_file_accept (GwDiskFile *file)
{
  file->overruled |= file->conflict;
  file->conflict = FALSE;
  g_free (file->known.text);
  file->known = file->found;
  file->found.text = NULL;
}

static gboolean
refuse_conflict (const GwDiskFile *file, GError **error)
{
  if (!file->conflict)
    return FALSE;
  g_autofree char *name = g_filename_display_name (file->path);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _ ("Cannot save “%s”: it was changed outside Gemwright. Choose which version to keep."), name);
  return TRUE;
}

/* A path in the trash that is free. The trash keeps itself out of Git. */
static char *
place_in_trash (const GwDiskFile *file)
{
  g_autofree char *folder = g_build_filename (file->library_folder, GW_TRASH_FOLDER, NULL);
  g_autofree char *ignore = g_build_filename (folder, ".gitignore", NULL);
  g_autofree char *name = g_path_get_basename (file->path);
  if (g_mkdir (folder, 0777) == 0)
    gw_file_save (ignore, "*\n", -1, NULL);
  char *path = g_build_filename (folder, name, NULL);
  for (int number = 2; exists (path); number++) {
    g_free (path);
    path = g_strdup_printf ("%s/%d-%s", folder, number, name);
  }
  return path;
}

static gboolean
keep_overruled (GwDiskFile *file, GError **error)
{
  if (file->overruled && g_file_test (file->path, G_FILE_TEST_IS_REGULAR)) {
    g_autofree char *copy = place_in_trash (file), *bytes = NULL;
    gsize length = 0;
    if (!g_file_get_contents (file->path, &bytes, &length, error) || !gw_file_save (copy, bytes, length, error))
      return FALSE;
  }
  file->overruled = FALSE;
  return TRUE;
}

gboolean
gw_disk_file_write (GwDiskFile *file, const char *text, GError **error)
{
  if (refuse_conflict (file, error) || !keep_overruled (file, error))
    return FALSE;
  /* Changing branches may have taken the folder away. If it cannot be made, saving says why. */
  g_autofree char *folder = g_path_get_dirname (file->path);
  g_mkdir_with_parents (folder, 0777);
  if (!gw_file_save (file->path, text, -1, error))
    return FALSE;
  gw_disk_file_set_known (file, TRUE, text);
  g_clear_pointer (&file->trashed_as, g_free);
  return TRUE;
}

static gboolean
move (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from), target = g_file_new_for_path (to);
  return g_file_move (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error);
}

gboolean
gw_disk_file_trash (GwDiskFile *file, GError **error)
{
  if (refuse_conflict (file, error))
    return FALSE;
  g_autofree char *place = place_in_trash (file);
  if (!move (file->path, place, error))
    return FALSE;
  g_free (file->trashed_as);
  file->trashed_as = g_steal_pointer (&place);
  gw_disk_file_set_known (file, FALSE, NULL);
  return TRUE;
}

void
gw_disk_file_untrash (GwDiskFile *file)
{
  g_autofree char *place = g_steal_pointer (&file->trashed_as);
  if (place == NULL || !move (place, file->path, NULL))
    return;
  read_found (file);
  gw_disk_file_accept (file);
}
