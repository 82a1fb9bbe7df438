/* A Lua state that can reach nothing, and that is stopped when it takes too long or too much. Only JSON goes in and
 * out. One thread at a time may use it. */
#pragma once

#include "json/json.h"

#define GW_LUA_ERROR (gw_lua_error_quark ())
GQuark gw_lua_error_quark (void);

typedef enum {
  GW_LUA_ERROR_REFUSED, /* it raised { reason = "…" } */
  GW_LUA_ERROR_FAILED,  /* any other error; the message begins with the script's name and line */
  GW_LUA_ERROR_STOPPED, /* it overstepped a limit, and the state is of no more use */
} GwLuaError;

/* A function for the helpers. It gets the list of its arguments, and returns NULL for nil or with an error. */
typedef struct {
  const char *name;
  GwJson *(*run) (const GwJson *arguments, GError **error);
} GwLuaService;

/* Its first use compiles it. From then on threads may share it. */
typedef struct {
  char *text;
  GByteArray *code;
} GwLuaChunk;

typedef struct GwLua GwLua;

/* Runs `helpers`, which get a table with the services and the compiled script, and return the functions that can be
 * called. The services end in one without a name. */
GwLua *gw_lua_new (GwLuaChunk *helpers, const GwLuaService *services, const char *name, GwLuaChunk *script,
                   GError **error);
void gw_lua_free (GwLua *lua);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwLua, gw_lua_free)

/* Either argument may be NULL. A result of nil is JSON's null. */
GwJson *gw_lua_call (GwLua *lua, const char *function, const GwJson *value, const char *text, GError **error);
