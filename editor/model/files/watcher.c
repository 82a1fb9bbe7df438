#include "editor/model/files/watcher.h"

#include <sys/stat.h>

#include "editor/model/files/job.h"
#include "library/cross-check.h"
#include "library/players.h"
#include "picture/studio-art.h"

enum {
  POLL_MS = 1000,
  /* A large library is polled less often, so that polling takes a fortieth of a core at most. */
  REST_FACTOR = 40,
  EVENT_MS = 100,
  MOST_MONITORS = 200,
  /* Some file systems keep times this coarsely, so a file as young as this may change again without a trace. */
  COARSE_SECONDS = 2
};

struct GwWatcher {
  char *root;
  GwWatcherFunc func;
  gpointer data;
  GHashTable *monitors; /* by folder; NULL if it only polls */
  guint timer;
  gboolean soon;

  GwJob *job;
  GHashTable *stamps; /* by path; NULL for a file that is too young to trust */
  GPtrArray *changed;
  gint64 scan_ms;
};

static char *
stamp_of (const char *path)
{
  struct stat status;
  if (stat (path, &status) != 0)
    return g_strdup ("");
  if (ABS (g_get_real_time () / G_USEC_PER_SEC - status.st_ctim.tv_sec) <= COARSE_SECONDS)
    return NULL;
  return g_strdup_printf ("%jd %jd %jd.%ld %jd.%ld", (intmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_mtim.tv_sec, status.st_mtim.tv_nsec, (intmax_t) status.st_ctim.tv_sec,
                          status.st_ctim.tv_nsec);
}

static void
compare (GwWatcher *watcher, GHashTable *stamps, const char *path)
{
  char *stamp = stamp_of (path);
  if (stamp == NULL || g_strcmp0 (stamp, g_hash_table_lookup (watcher->stamps, path)) != 0)
    g_ptr_array_add (watcher->changed, g_strdup (path));
  g_hash_table_remove (watcher->stamps, path);
  g_hash_table_insert (stamps, g_strdup (path), stamp);
}

static void
compare_art (GwWatcher *watcher, GHashTable *stamps, const GwShelf *shelf)
{
  g_autoptr (GPtrArray) named = gw_settings_list_art (shelf->settings);
  for (guint i = 0; i < named->len; i++) {
    g_autofree char *path = g_build_filename (shelf->folder, ((const GwJson *) named->pdata[i])->text, NULL);
    if (gw_is_picture_name (path) && !g_hash_table_contains (stamps, path))
      compare (watcher, stamps, path);
  }
}

static GHashTable *
stamps_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
}

static void
scan (gpointer data)
{
  GwWatcher *watcher = data;
  gint64 start = g_get_monotonic_time ();
  GHashTable *stamps = stamps_new ();
  g_autoptr (GwLibrary) library = gw_library_open ((const char *[]){ watcher->root, NULL }, NULL);
  for (guint i = 0; library != NULL && i < library->shelves->len; i++) {
    const GwShelf *shelf = library->shelves->pdata[i];
    g_autofree char *path = g_build_filename (shelf->folder, GW_LIBRARY_FILE, NULL);
    g_autofree char *players = g_build_filename (shelf->folder, GW_PLAYERS_FILE, NULL);
    compare (watcher, stamps, path);
    compare (watcher, stamps, players);
    compare_art (watcher, stamps, shelf);
  }
  for (guint i = 0; library != NULL && i < library->entries->len; i++)
    compare (watcher, stamps, ((GwEntry *) library->entries->pdata[i])->path);

  GHashTableIter gone;
  g_hash_table_iter_init (&gone, watcher->stamps);
  for (gpointer path; g_hash_table_iter_next (&gone, &path, NULL);)
    g_ptr_array_add (watcher->changed, g_strdup (path));
  g_hash_table_unref (watcher->stamps);
  watcher->stamps = stamps;
  watcher->scan_ms = (g_get_monotonic_time () - start) / 1000;
}

static void on_scanned (gpointer data);

static void
on_timer (gpointer data)
{
  GwWatcher *watcher = data;
  watcher->timer = 0;
  watcher->soon = FALSE;
  gw_job_start (&watcher->job, scan, on_scanned, watcher);
}

static void
schedule (GwWatcher *watcher)
{
  g_clear_handle_id (&watcher->timer, g_source_remove);
  guint delay = watcher->soon ? EVENT_MS : MAX (POLL_MS, REST_FACTOR * watcher->scan_ms);
  watcher->timer = g_timeout_add_once (delay, on_timer, watcher);
}

static void
on_event (GwWatcher *watcher)
{
  if (watcher->soon)
    return;
  watcher->soon = TRUE;
  if (watcher->job == NULL)
    schedule (watcher);
}

static void
monitor_folder_of (GwWatcher *watcher, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  if (g_hash_table_size (watcher->monitors) >= MOST_MONITORS || g_hash_table_contains (watcher->monitors, folder))
    return;
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  GFileMonitor *monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor == NULL)
    return;
  g_signal_connect_swapped (monitor, "changed", G_CALLBACK (on_event), watcher);
  g_hash_table_insert (watcher->monitors, g_steal_pointer (&folder), monitor);
}

static void
on_scanned (gpointer data)
{
  GwWatcher *watcher = data;
  GPtrArray *changed = watcher->changed;
  watcher->changed = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; watcher->monitors != NULL && i < changed->len; i++)
    monitor_folder_of (watcher, changed->pdata[i]);
  schedule (watcher);
  watcher->func (watcher->data, changed);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

GwWatcher *
gw_watcher_new (const char *root, gboolean monitor, GwWatcherFunc func, gpointer data)
{
  GwWatcher *watcher = g_new (GwWatcher, 1);
  *watcher = (GwWatcher){
    .root = g_strdup (root),
    .func = func,
    .data = data,
    .monitors = monitor ? g_hash_table_new_full (g_str_hash, g_str_equal, g_free, drop_monitor) : NULL,
    .stamps = stamps_new (),
    .changed = g_ptr_array_new_with_free_func (g_free),
  };
  schedule (watcher);
  return watcher;
}

void
gw_watcher_free (GwWatcher *watcher)
{
  gw_job_join (&watcher->job);
  g_clear_handle_id (&watcher->timer, g_source_remove);
  g_clear_pointer (&watcher->monitors, g_hash_table_unref);
  g_hash_table_unref (watcher->stamps);
  g_ptr_array_unref (watcher->changed);
  g_free (watcher->root);
  g_free (watcher);
}

void
gw_watcher_expect (GwWatcher *watcher, const char *path)
{
  g_hash_table_insert (watcher->stamps, g_strdup (path), NULL);
}
