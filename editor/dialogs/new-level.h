/* Asks for a new level's name, and its shape and size or else that it is a duplicate, then adds it to the library and
 * shows it. */
#pragma once

#include "editor/widgets/window.h"

void gw_new_level_ask (GwWindow *window);
