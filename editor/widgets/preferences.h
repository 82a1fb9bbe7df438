/* What the editor remembers between runs. */
#pragma once

#include <gio/gio.h>

GSettings *gw_preferences_new (void);
