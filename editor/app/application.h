/* The program: its windows, one for each library, and the keys that work in all of them. */
#pragma once

#include <adwaita.h>

#define GW_TYPE_APPLICATION (gw_application_get_type ())
G_DECLARE_FINAL_TYPE (GwApplication, gw_application, GW, APPLICATION, AdwApplication)

GwApplication *gw_application_new (void);

/* Shows a library or a level: in the window that has it open, or else in an empty or a new one. */
void gw_application_open (GwApplication *self, GFile *file);
