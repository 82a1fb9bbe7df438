/* What the editor knows of a file on disk, so that it never writes over a version that nobody has seen. */
#pragma once

#include <gio/gio.h>

/* In a library's folder. It holds deleted levels, and outside versions that were overruled. */
#define GW_TRASH_FOLDER ".gemwright-trash"

typedef struct {
  gboolean exists;
  char *text; /* NULL too if it cannot be read as text */
} GwFileVersion;

typedef struct {
  char *path, *library_folder;
  GwFileVersion known; /* what the unsaved work, if any, began from */
  GwFileVersion found; /* what is there instead, during a conflict */
  gboolean conflict;   /* it changed on disk while there was unsaved work */
  gboolean overruled;  /* `known` came from outside during a conflict, so saving keeps a copy of it */
  char *trashed_as;
} GwDiskFile;

typedef enum {
  GW_DISK_SAME,
  GW_DISK_AGREES,  /* it now holds the unsaved work, or again what that began from */
  GW_DISK_CHANGED, /* it is for the caller to accept the change, or to call it a conflict */
} GwDiskNews;

/* It starts out as a file that does not exist. */
void gw_disk_file_init (GwDiskFile *file, const char *path, const char *library_folder);
void gw_disk_file_clear (GwDiskFile *file);
void gw_disk_file_set_known (GwDiskFile *file, gboolean exists, const char *text);

/* Reads the file into `found`. `mine` is the editor's text, or NULL; with `deleting`, it wants no file there. */
GwDiskNews gw_disk_file_look (GwDiskFile *file, const char *mine, gboolean deleting);

/* Makes `found` the known version, which ends a conflict. */
void gw_disk_file_accept (GwDiskFile *file);

/* Both fail during a conflict. */
gboolean gw_disk_file_write (GwDiskFile *file, const char *text, GError **error);
gboolean gw_disk_file_trash (GwDiskFile *file, GError **error);

/* Moves a trashed file back, unless another has taken its place. */
void gw_disk_file_untrash (GwDiskFile *file);
