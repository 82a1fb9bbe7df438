/* The controls for the hits and parameters of the obstacle in a slot. The palette and the inspector share them. */
#pragma once

#include "editor/model/forms/thing-values.h"
#include "editor/widgets/panel.h"

#define GW_TYPE_THING_FORM (gw_thing_form_get_type ())
G_DECLARE_FINAL_TYPE (GwThingForm, gw_thing_form, GW, THING_FORM, GwPanel)

/* Its owner shows it while gw_slot_has_traits. It is built when it first comes on screen. */
GtkWidget *gw_thing_form_new (GwSlot slot);
