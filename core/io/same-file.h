/* Telling whether two paths lead to one file, or one lies below the other. */
#pragma once

#include <glib.h>

/* By any link. FALSE if either does not exist. */
gboolean gw_file_is_same (const char *one, const char *other);

/* The same, or equal in name and contents, which is all that shows of a file that a sandbox reaches through a portal.
 */
gboolean gw_file_may_be_same (const char *one, const char *other);

/* Absolute and without links, so that one file has one name. What is gone is resolved as far as it still exists. */
char *gw_real_path (const char *path);

/* The rest of a path below a folder, "" for the folder itself, or NULL. */
const char *gw_path_below (const char *path, const char *folder);
