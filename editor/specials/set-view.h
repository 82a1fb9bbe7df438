/* What the parts of the Specials window share. Each part is made anew from it whenever the library changes. */
#pragma once

#include "editor/model/specials/set-edits.h"
#include "editor/obstacles/rule-picker.h"

typedef struct {
  GwSettings *settings;
  const GwSpecialSet *set;
  GwSetPart part;    /* the one that is being edited; a set without specials has none */
  GwRuleOwner owner; /* gets each change to its effects */
} GwSetView;

/* A button that has the window do one of its "specials." actions, with a number. */
GtkWidget *gw_set_button_new (const char *icon, const char *name, const char *action, int number);

/* The findings within the entry at a pointer. */
void gw_set_view_add_findings (const GwSetView *view, GtkBox *box, const char *pointer);

/* The specials of the set by rank, to choose one from, and a button that adds one. */
GtkWidget *gw_special_strip_new (const GwSetView *view);

/* Every pair of specials, to choose one from. */
GtkWidget *gw_pair_grid_new (const GwSetView *view);

/* What the chosen special or pair does, as sentences with their areas. */
GtkWidget *gw_effect_card_new (const GwSetView *view);

/* To the entry of the chosen special or pair, or to where a pair would get one. */
char *gw_set_view_pointer (const GwSetView *view, GwSetPart part);
