#include "io/cache.h"

#include <glib/gstdio.h>
#include <utime.h>

/* Each of the drawers keeps to its own share of the room, so no write looks at more than a few files. */
enum {
  DRAWER_DIGITS = 2,
  DRAWER_BYTES = GW_CACHE_BYTES >> (4 * DRAWER_DIGITS),
  BLOCK_BYTES = 4096,
  MOST_FILE_BYTES = DRAWER_BYTES / 4,
  SEAL_LENGTH = 64
};

static char *
path_of (const char *key)
{
  g_autofree char *drawer = g_strndup (key, DRAWER_DIGITS);
  return g_build_filename (g_get_user_cache_dir (), "gemwright", "figures", drawer, key + DRAWER_DIGITS, NULL);
}

/* A file begins with this, so that neither damage nor another file in its place goes unnoticed. */
static char *
seal_of (const char *key, const char *text)
{
  return g_compute_hmac_for_string (G_CHECKSUM_SHA256, (const guchar *) key, strlen (key), text, -1);
}

char *
gw_cache_read (const char *key)
{
  g_autofree char *path = path_of (key), *contents = NULL;
  GStatBuf status;
  if (g_stat (path, &status) != 0 || !S_ISREG (status.st_mode) || status.st_size > MOST_FILE_BYTES
      || !g_file_get_contents (path, &contents, NULL, NULL) || strlen (contents) < SEAL_LENGTH)
    return NULL;
  g_autofree char *seal = seal_of (key, contents + SEAL_LENGTH);
  if (strncmp (contents, seal, SEAL_LENGTH) != 0)
    return NULL;
  g_utime (path, NULL);
  return g_strdup (contents + SEAL_LENGTH);
}

typedef struct {
  char *path;
  gint64 used, bytes;
} Stored;

static int
newest_first (gconstpointer one, gconstpointer other)
{
  const Stored *a = one, *b = other;
  return (a->used < b->used) - (a->used > b->used);
}

static gint64
room_for (gint64 bytes)
{
  return (bytes / BLOCK_BYTES + 1) * BLOCK_BYTES;
}

static void
make_room (const char *drawer, gint64 wanted)
{
  g_autoptr (GDir) listing = g_dir_open (drawer, 0, NULL);
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (Stored));
  for (const char *name; listing && (name = g_dir_read_name (listing));) {
    g_autofree char *path = g_build_filename (drawer, name, NULL);
    GStatBuf status;
    if (g_lstat (path, &status) == 0)
      g_array_append_vals (files, &(Stored){ g_steal_pointer (&path), status.st_mtime, status.st_size }, 1);
  }

  g_array_sort (files, newest_first);
  for (guint i = 0; i < files->len; i++) {
    Stored *file = &g_array_index (files, Stored, i);
    wanted += room_for (file->bytes);
    if (wanted > DRAWER_BYTES)
      g_unlink (file->path);
    g_free (file->path);
  }
}

void
gw_cache_write (const char *key, const char *text)
{
  g_autofree char *path = path_of (key), *drawer = g_path_get_dirname (path), *seal = seal_of (key, text),
                  *contents = g_strconcat (seal, text, NULL);
  if (strlen (contents) > MOST_FILE_BYTES || g_mkdir_with_parents (drawer, 0700) != 0)
    return;
  make_room (drawer, room_for ((gint64) strlen (contents)));
  g_file_set_contents_full (path, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING,
                            0600, NULL);
}
