/* The buttons in a rule's sentence, each with a popover that changes the rule. */
#pragma once

#include <gtk/gtk.h>

#include "editor/model/obstacles/choices.h"

typedef struct {
  /* Gets the rule as the user has changed it, and the slot that should have the focus afterwards. It is called from
   * inside the popover, which it must not destroy. */
  void (*changed) (gpointer data, const GwClause *clause, const char *slot);
  gpointer data;
  const char *folder; /* the library's, for pictures */
} GwRuleOwner;

/* The owner and the clause's catalog must outlast each of these. */
GtkWidget *gw_rule_picker_new (const GwRuleOwner *owner, const GwClause *clause, const char *slot, const char *text);

/* The refinements of a clause, with moving and removing it. */
GtkWidget *gw_rule_menu_new (const GwRuleOwner *owner, const GwClause *clause);

/* Adds a clause to the rule, or with GW_CLAUSE_TRIGGER a rule. */
GtkWidget *gw_rule_adder_new (const GwRuleOwner *owner, const GwClause *rule, GwClauseSort sort);

/* The area of a blast as a small grid, which opens one to paint on. */
GtkWidget *gw_rule_area_new (const GwRuleOwner *owner, const GwClause *clause);

/* A clause as its sentence of pickers, with its menu. `holder` is the pointer to its rule, special or combination. */
GtkWidget *gw_rule_line_new (const GwRuleOwner *owner, const GwClause *clause, const char *holder);
