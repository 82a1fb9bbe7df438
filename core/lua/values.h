/* JSON as Lua's values, and back. What a table cannot hold is in its metatable: `order` gives the place of each key of
 * an object, and `spelled` the file's spelling of numbers that Lua would spell otherwise. */
#pragma once

#include <lua.h>

#include "json/json.h"

enum {
  GW_LUA_ROOM = 5 * GW_MAX_NESTING + 20 /* on the stack, which both conversions need */
};

/* Pushes the table that they share with the helpers. It has `null`, and `ranks`, which the helpers may fill with the
 * places of the keys that no `order` has. */
void gw_lua_push_shared (lua_State *state);

/* NULL is nil. */
void gw_lua_push_json (lua_State *state, const GwJson *value);

/* A list of so many values of the stack. It runs none of the script's code, and raises no error of Lua's. */
GwJson *gw_lua_to_json (lua_State *state, int first, int count, GError **error);
