/* The form of the library's own properties, for the level or for the selected cell. It follows their declarations. */
#pragma once

#include "editor/widgets/panel.h"

#define GW_TYPE_PROPERTY_FORM (gw_property_form_get_type ())
G_DECLARE_FINAL_TYPE (GwPropertyForm, gw_property_form, GW, PROPERTY_FORM, GwPanel)

GtkWidget *gw_property_form_new (GwPropertyOwner owner);
GtkWidget *gw_property_form_new_shared (void); /* of the chosen levels */
