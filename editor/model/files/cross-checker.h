/* Cross-checks a library without holding up the main thread. It works on a copy of the library, which it keeps up to
 * date one changed level at a time, and hands back only what has come out differently. */
#pragma once

#include "editor/model/files/level-file.h"

typedef struct GwCrossChecker GwCrossChecker;

/* Follows each check. `order`, of GwLevelFile, is NULL if every level has kept its place and its chapter. */
typedef void (*GwCrossChecked) (gpointer data, GPtrArray *order);

GwCrossChecker *gw_cross_checker_new (GwLibrary *library, GwCrossChecked checked, gpointer data);
void gw_cross_checker_free (GwCrossChecker *checker);

/* The level has come, gone or changed. It must outlive the checker. */
void gw_cross_checker_note (GwCrossChecker *checker, GwLevelFile *file);

/* While levels are unread, their ids are guessed from their file names, which gives an order and no findings. */
void gw_cross_checker_run (GwCrossChecker *checker);
void gw_cross_checker_start (GwCrossChecker *checker); /* on a thread */
gboolean gw_cross_checker_is_running (const GwCrossChecker *checker);
