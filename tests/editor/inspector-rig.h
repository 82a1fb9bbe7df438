/* A real window on the fixture's library, for the tests of the inspector. */
#pragma once

#include "editor/app/actions/actions.h"
#include "fixture.h"

/* It shows one.json as that is on disk now. The fixture's editor is the window's until it is closed. */
GwWindow *window_open (Fixture *fixture);
void window_close (GwWindow *window, Fixture *fixture);

/* Puts text in an entry or a text view, and leaves it. */
void control_type (GtkWidget *control, const char *text);

void test_reach (Fixture *fixture, gconstpointer data);
void add_typing_tests (void);
