/* An editor on a library in a temporary folder, for the tests of the editor's model. */
#pragma once

#include "editor/model/play/play.h"
#include "editor/model/state/editor.h"

typedef struct {
  char *folder;
  GwEditor *editor;
} Fixture;

/* The library starts with one.json and two.json, plain 7×7 levels that are not in the canonical layout. */
void fixture_add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data));

void fixture_remove_tree (const char *path);

char *fixture_path (Fixture *fixture, const char *name);
char *fixture_read (Fixture *fixture, const char *name);
void fixture_write (Fixture *fixture, const char *name, const char *text);

/* `expected` is NULL for no file. */
void fixture_assert_file (Fixture *fixture, const char *name, const char *expected);

GwWorkspace *fixture_workspace (Fixture *fixture);
GwLevelFile *fixture_level (Fixture *fixture, const char *name); /* NULL if the library has no such file */

/* Opens the library again, and shows the level in that file. */
void fixture_open (Fixture *fixture, const char *name);

/* Gives the library kinds with every layer and parameter, and shows one.json: the cabinet Cb, cake Ck and climber Cm in
 * `pieces`, the rug Ru under, the curtain Cu and mesh Ne over, the mark Tm, the buried Tr and the edge Gt. */
void fixture_add_mechanics (Fixture *fixture);
extern const char fixture_mechanics[]; /* as the value of "obstacles" */

/* A play-test of the level on show. */
GwPlay *fixture_new_play (Fixture *fixture);

int fixture_cell (const char *name);
GwBrush fixture_brush (Fixture *fixture, GwLayer layer, const char *token);

/* One stroke through cells such as "A1 A4 C4". */
void fixture_stroke (Fixture *fixture, const GwTool *tool, GwBrush brush, const char *cells);
void fixture_paint (Fixture *fixture, GwLayer layer, const char *token, const char *cells);

const char *fixture_text (Fixture *fixture);
const GwFinding *fixture_finding (Fixture *fixture, GwCode code);
void fixture_assert_token (Fixture *fixture, GwLayer layer, const char *cell, const char *token);

/* `expected` is like "B1 A2", in reading order. */
void fixture_assert_cells (const GwCells *cells, const char *expected);
