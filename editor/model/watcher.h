/* Notices the files of a library changing, coming and going. It polls, since a sandbox gets no events for what is done
 * outside it; events, where there are any, only bring the next poll forward. */
#pragma once

#include <gio/gio.h>

typedef struct GwWatcher GwWatcher;

/* Takes the paths that may have changed. The first call has them all. */
typedef void (*GwWatcherFunc) (gpointer data, GPtrArray *paths);

GwWatcher *gw_watcher_new (const char *root, gboolean monitor, GwWatcherFunc func, gpointer data);
void gw_watcher_free (GwWatcher *watcher);

/* Before the first poll: the file is reported even if it is gone by then. */
void gw_watcher_expect (GwWatcher *watcher, const char *path);
