/* What data/format-helpers.lua asks of C. */
#pragma once

#include "lua/sandbox.h"

extern const GwLuaService gw_format_services[];
