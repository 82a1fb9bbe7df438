/* Everything that a window offers at this moment, found in its menus, buttons and shortcuts. No command is listed
 * here, so a new one is found by itself. */
#pragma once

#include "editor/widgets/window.h"

typedef struct {
  char *title;
  char *place; /* where it is found, or what it is; may be empty */
  char *keys;  /* to show, or NULL */
  gboolean is_on;

  /* A level, an action of a widget, or else a button. */
  GwLevelFile *level;
  GtkWidget *widget;
  char *action;
  GVariant *target;
} GwOffer;

/* Of GwOffer: the enabled commands, and then the levels. */
GPtrArray *gw_offers_gather (GwWindow *window);

/* Those that have each word of the search, the best first. Plain buttons wait for a search. It does not own them. */
GPtrArray *gw_offers_search (const GPtrArray *offers, const char *search);

void gw_offer_run (const GwOffer *offer, GwWindow *window);

/* The palette that lists them. */
void gw_command_palette_present (GwWindow *window);
