/* The filters by range, choice and mechanic that are in force, each as a chip. It is hidden while there are none, and
 * emits "changed". */
#pragma once

#include "editor/widgets/window.h"

#define GW_TYPE_SIEVE_BAR (gw_sieve_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwSieveBar, gw_sieve_bar, GW, SIEVE_BAR, GtkBox)

/* Gives a button the menu that adds a filter. */
void gw_sieve_bar_set_button (GwSieveBar *self, GtkMenuButton *button);

/* Takes the levels that do not pass out of `files`, and returns whether there is any filter. */
gboolean gw_sieve_bar_apply (GwSieveBar *self, GwWorkspace *workspace, GPtrArray *files);
void gw_sieve_bar_clear (GwSieveBar *self);
