/* One spawn rule of the level: what it drops, where, and at what pace. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_SPAWN_RULE_FORM (gw_spawn_rule_form_get_type ())
G_DECLARE_FINAL_TYPE (GwSpawnRuleForm, gw_spawn_rule_form, GW, SPAWN_RULE_FORM, GwPanel)

/* All of them, each unfolding into its form. */
GtkWidget *gw_spawn_rule_list_new (void);
