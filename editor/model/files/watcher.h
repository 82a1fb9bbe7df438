/* Notices the files of a library changing, coming and going. A GFileMonitor on each folder starts a scan at once.
 * Scans are also repeated without one, since a monitor hears nothing of what is done outside a sandbox, by another
 * computer on a network drive, or to the file behind a link. */
#pragma once

#include <gio/gio.h>

typedef struct GwWatcher GwWatcher;

/* Takes the paths that may have changed. The first call has them all. */
typedef void (*GwWatcherFunc) (gpointer data, GPtrArray *paths);

GwWatcher *gw_watcher_new (const char *root, gboolean monitor, GwWatcherFunc func, gpointer data);
void gw_watcher_free (GwWatcher *watcher);

/* Before the first poll: the file is reported even if it is gone by then. */
void gw_watcher_expect (GwWatcher *watcher, const char *path);
