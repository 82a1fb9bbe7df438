/* The library that new levels go into. Whatever fails here has told the user why. */
#pragma once

#include "cli/create.h"

typedef struct {
  GwSettings *settings;
  GwLibrary *library; /* NULL if its folder is yet to be made */
  int chapter;        /* that new levels join, or -1 */
  guint added;        /* since the library was read */
} GwSurroundings;

/* `chapter` is a name, or NULL for the last. Returns an exit status. */
int gw_surroundings_read (GwSurroundings *around, const GwInvocation *invocation, const char *folder,
                          const char *chapter);
void gw_surroundings_clear (GwSurroundings *around);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (GwSurroundings, gw_surroundings_clear)

/* The first level with this id, or if id is NULL with this fingerprint. */
const GwEntry *gw_surroundings_find (const GwSurroundings *around, const char *id, guint64 fingerprint);

/* The stem and a number, which neither a level nor a file in the folder has. For `set_apart`, see gw_id_set_apart. */
char *gw_surroundings_free_id (const GwSurroundings *around, const char *folder, const char *stem, gboolean set_apart);

/* Writes the level, and lists it in the chapter. */
gboolean gw_surroundings_add (GwSurroundings *around, GwCreated *created, const char *path, const char *id,
                              const char *text);
