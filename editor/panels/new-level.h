/* Asks for a new level's name, shape and size, then adds it to the library and shows it. */
#pragma once

#include "editor/panels/panel.h"

void gw_new_level_ask (GtkWindow *parent, GwEditor *editor);
