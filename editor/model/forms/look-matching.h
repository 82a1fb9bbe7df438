/* Which of several picture files is for what, by their names, their order and their colors. */
#pragma once

#include "editor/model/forms/look-edits.h"

/* As a subject: obstacles that the library is yet to get. */
enum {
  GW_LOOK_NEW_OBSTACLE = GW_N_SUBJECTS
};

typedef struct {
  char *path, *name;
  GBytes *bytes;

  GwLookSlot slot; /* the answer; its subject is GW_NO_TARGET if there is none */
  char *title;     /* what the file's name calls the color or the new obstacle, or NULL */

  /* The name taken apart. */
  char *words, *stem; /* in lower case, with a space on each side of each; the stem has no numbers */
  int number;         /* the last in it, or -1 */
} GwLookFile;

/* Takes the bytes. */
GwLookFile *gw_look_file_new (const char *path, GBytes *bytes);
void gw_look_file_free (gpointer data);

/* The color that a picture gives the impression of, as 0xRRGGBB. */
typedef guint32 (*GwMainColor) (GBytes *picture);

/* Sorts the files by name, and gives each its slot. `target` is what they were dropped on, with GW_NO_TARGET for the
 * library as a whole. A part may lie past the hits of an obstacle of the library's own that can be given more. Without
 * `main_color`, pieces that no name places are taken in order. */
void gw_look_match (const GwSettings *settings, GPtrArray *files, GwLookSlot target, GwMainColor main_color);
