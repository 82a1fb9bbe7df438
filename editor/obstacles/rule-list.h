/* The rules of one obstacle, each as a sentence of pickers with what is wrong with it. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_RULE_LIST (gw_rule_list_get_type ())
G_DECLARE_FINAL_TYPE (GwRuleList, gw_rule_list, GW, RULE_LIST, GwPanel)

/* `obstacle` is the pointer to its entry in the library file. */
GtkWidget *gw_rule_list_new (const char *obstacle);

/* A finding with its mend, as a block of text. */
GtkWidget *gw_finding_note_new (const GwFinding *finding);
