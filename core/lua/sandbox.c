/* A script is stopped by a jump past the interpreter, so that no pcall can catch it. The state is never entered again,
 * and its memory is freed block by block. Time is the thread's CPU time: at the first tick of the timer a hook makes
 * the jump, and if no instruction comes, as in a runaway pattern, a later tick makes it itself. */
#include "lua/sandbox.h"

#include <glib/gi18n-lib.h>
#include <lauxlib.h>
#include <locale.h>
#include <lualib.h>
#include <pthread.h>
#include <setjmp.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "lua/values.h"

enum {
  MOST_SECONDS = 1,
  TICK_NANOSECONDS = 50 * 1000 * 1000,
  MOST_MIB = 64,
  UNCOLLECTED_KIB = 2048,
  LARGEST_STACK_BYTES = 20 << 20
};

typedef enum {
  RUNNING,
  OUT_OF_TIME,
  OUT_OF_MEMORY,
  OUT_OF_BOUNDS
} Stop;

typedef struct Block {
  struct Block *previous, *next;
} Block;

struct GwLua {
  lua_State *state;
  char *name;
  Block blocks;
  gsize bytes;
  GwJson *in_hand; /* what a jump would else leak */
  char wanted[16]; /* the global that was out of bounds */
  locale_t users_locale;
  sigjmp_buf landing;
  volatile sig_atomic_t stop, in_host;
};

static _Thread_local GwLua *volatile running;

G_DEFINE_QUARK (gw_lua_error, gw_lua_error)

G_GNUC_NORETURN static void
jump (Stop why)
{
  GwLua *lua = running;
  running = NULL;
  lua->stop = lua->stop == RUNNING ? (int) why : lua->stop;
  siglongjmp (lua->landing, 1);
}

static void
on_instruction (lua_State *state, lua_Debug *where)
{
  jump (running->stop);
}

static void
stop_soon (GwLua *lua, Stop why)
{
  lua->stop = why;
  lua_sethook (lua->state, on_instruction, LUA_MASKCOUNT, 1);
}

static void
on_tick (int number)
{
  if (running && running->stop == RUNNING)
    stop_soon (running, OUT_OF_TIME);
  else if (running && !running->in_host)
    jump (OUT_OF_TIME);
}

static void *
allocate (void *data, void *old, size_t old_size, size_t size)
{
  GwLua *lua = data;
  Block *block = old ? (Block *) old - 1 : NULL;
  gsize had = old ? old_size + sizeof (Block) : 0, others = lua->bytes - had;
  if (size > had && (size > MOST_MIB << 20 || others + size > MOST_MIB << 20)) {
    /* It may be the stack that grows, and until that is done the script's line cannot be read. */
    if (old == NULL || size > LARGEST_STACK_BYTES)
      jump (OUT_OF_MEMORY);
    stop_soon (lua, OUT_OF_MEMORY);
  }

  int was_in_host = lua->in_host;
  lua->in_host = TRUE;
  if (block) {
    block->previous->next = block->next;
    block->next->previous = block->previous;
  }
  if (size == 0)
    g_free (block);
  block = size > 0 ? g_realloc (block, size + sizeof (Block)) : NULL;
  if (block) {
    *block = (Block){ &lua->blocks, lua->blocks.next };
    block->previous->next = block->next->previous = block;
  }
  lua->bytes = others + (block ? size + sizeof (Block) : 0);
  lua->in_host = was_in_host;
  return block ? block + 1 : NULL;
}

/* Or 0. */
static int
current_line (const GwLua *lua)
{
  lua_Debug where;
  for (int depth = 0; depth < 100 && lua_getstack (lua->state, depth, &where); depth++)
    if (lua_getinfo (lua->state, "Sl", &where) && g_str_equal (where.source, "=script"))
      return where.currentline;
  return 0;
}

/* An error inside a helper is told at the script's line that called it. */
static int
place_error (lua_State *state)
{
  const char *text = lua_tostring (state, 1);
  int line = current_line (running);
  if (text == NULL || g_str_has_prefix (text, "script:"))
    return 1;
  if (g_str_has_prefix (text, "helpers:") && strchr (text, ' '))
    text = strchr (text, ' ') + 1;
  if (line > 0)
    lua_pushfstring (state, "script:%d: %s", line, text);
  else
    lua_pushfstring (state, "script: %s", text);
  return 1;
}

static void
hold (GwLua *lua, GwJson *value)
{
  gw_json_free (lua->in_hand);
  lua->in_hand = value;
}

static int
serve (lua_State *state)
{
  GwLua *lua = running;
  const GwLuaService *service = lua_touserdata (state, lua_upvalueindex (1));
  int count = lua_gettop (state);
  luaL_checkstack (state, GW_LUA_ROOM, NULL);

  lua->in_host = TRUE;
  locale_t own = uselocale (lua->users_locale);
  GError *error = NULL;
  GwJson *arguments = gw_lua_to_json (state, 1, count, &error);
  hold (lua, arguments ? service->run (arguments, &error) : NULL);
  gw_json_free (arguments);
  gboolean failed = error != NULL;
  if (failed)
    hold (lua, gw_json_new_string (error->message));
  g_clear_error (&error);
  uselocale (own);
  lua->in_host = FALSE;

  gw_lua_push_json (state, lua->in_hand);
  return failed ? lua_error (state) : 1;
}

static int
on_missing_global (lua_State *state)
{
  static const char *const barred[]
      = { "io", "os", "require", "package", "dofile", "loadfile", "load", "debug", "coroutine", NULL };
  if (lua_type (state, 2) != LUA_TSTRING || !g_strv_contains (barred, lua_tostring (state, 2)))
    return 0;
  g_strlcpy (running->wanted, lua_tostring (state, 2), sizeof running->wanted);
  jump (OUT_OF_BOUNDS);
}

static void
open_libraries (lua_State *state)
{
  static const luaL_Reg libraries[] = {
    { LUA_GNAME, luaopen_base },       { LUA_STRLIBNAME, luaopen_string }, { LUA_TABLIBNAME, luaopen_table },
    { LUA_MATHLIBNAME, luaopen_math }, { LUA_UTF8LIBNAME, luaopen_utf8 },
  };
  static const char *const removed[][2] = {
    { LUA_GNAME, "dofile" },       { LUA_GNAME, "loadfile" },         { LUA_GNAME, "load" },
    { LUA_GNAME, "print" },        { LUA_GNAME, "collectgarbage" },   { LUA_GNAME, "warn" },
    { LUA_MATHLIBNAME, "random" }, { LUA_MATHLIBNAME, "randomseed" }, { LUA_STRLIBNAME, "dump" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++)
    luaL_requiref (state, libraries[i].name, libraries[i].func, TRUE);
  for (gsize i = 0; i < G_N_ELEMENTS (removed); i++) {
    lua_getglobal (state, removed[i][0]);
    lua_pushnil (state);
    lua_setfield (state, -2, removed[i][1]);
    lua_pop (state, 1);
  }
  lua_pushglobaltable (state);
  lua_newtable (state);
  lua_pushcfunction (state, on_missing_global);
  lua_setfield (state, -2, "__index");
  lua_setmetatable (state, -2);
}

static int
append_code (lua_State *state, const void *bytes, size_t size, void *code)
{
  g_byte_array_append (code, bytes, size);
  return 0;
}

/* Pushes the function. The only bytecode that is ever loaded is what was compiled here. */
static void
load (lua_State *state, GwLuaChunk *chunk, const char *name)
{
  if (chunk->code ? luaL_loadbufferx (state, (const char *) chunk->code->data, chunk->code->len, name, "b") != LUA_OK
                  : luaL_loadbufferx (state, chunk->text, strlen (chunk->text), name, "t") != LUA_OK)
    lua_error (state);
  if (chunk->code)
    return;
  running->in_host = TRUE;
  lua_dump (state, append_code, chunk->code = g_byte_array_new (), FALSE);
  running->in_host = FALSE;
}

typedef struct {
  GwLuaChunk *helpers, *script;
  const GwLuaService *services;
} Start;

static int
start (lua_State *state)
{
  const Start *what = lua_touserdata (state, 1);
  luaL_checkstack (state, GW_LUA_ROOM, NULL);
  /* Most states are done before they have made this much garbage. */
  lua_gc (state, LUA_GCSTEP, -UNCOLLECTED_KIB);
  open_libraries (state);
  load (state, what->helpers, "=helpers");
  gw_lua_push_shared (state);
  for (const GwLuaService *service = what->services; service->name; service++) {
    lua_pushlightuserdata (state, (void *) service);
    lua_pushcclosure (state, serve, 1);
    lua_setfield (state, -2, service->name);
  }
  load (state, what->script, "=script");
  lua_call (state, 2, 1);
  lua_setfield (state, LUA_REGISTRYINDEX, "functions");
  return 0;
}

typedef struct {
  const char *function;
  const GwJson *value;
  const char *text;
} Call;

static int
call (lua_State *state)
{
  const Call *what = lua_touserdata (state, 1);
  luaL_checkstack (state, GW_LUA_ROOM, NULL);
  lua_getfield (state, LUA_REGISTRYINDEX, "functions");
  lua_getfield (state, -1, what->function);
  gw_lua_push_json (state, what->value);
  lua_pushstring (state, what->text);
  lua_call (state, 2, 1);
  luaL_checkstack (state, GW_LUA_ROOM, NULL);

  running->in_host = TRUE;
  GError *error = NULL;
  GwJson *results = gw_lua_to_json (state, lua_gettop (state), 1, &error);
  hold (running, results ? results : gw_json_new_string (error->message));
  g_clear_error (&error);
  running->in_host = FALSE;
  if (results)
    return 0;
  gw_lua_push_json (state, running->in_hand);
  return lua_error (state);
}

static void
tell_stop (const GwLua *lua, GError **error)
{
  g_autofree char *why
      = lua->stop == OUT_OF_TIME ? g_strdup (_ ("the script was stopped, because it ran for more than a second"))
        : lua->stop == OUT_OF_MEMORY
            ? g_strdup_printf (_ ("the script was stopped, because it took more than %d MiB"), MOST_MIB)
            : g_strdup_printf (_ ("the script was stopped, because it asked for “%s”; a script "
                                  "cannot reach files, programs or other code"),
                               lua->wanted);
  int line = current_line (lua);
  if (line > 0)
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED, "%s:%d: %s", lua->name, line, why);
  else
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED, "%s: %s", lua->name, why);
}

static void
tell_error (const GwLua *lua, GError **error)
{
  g_autoptr (GwJson) raised = gw_lua_to_json (lua->state, lua_gettop (lua->state), 1, NULL);
  const GwJson *text = gw_json_child (raised, 0), *reason = gw_json_member (text, "reason");
  if (reason && reason->text)
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_REFUSED, "%.500s", reason->text);
  else if (text && text->text && g_str_has_prefix (text->text, "script:"))
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, "%s%.500s", lua->name, text->text + strlen ("script"));
  else
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_FAILED, _ ("%s: the script failed, and did not say why"), lua->name);
}

/* Returns whether it ended well. */
static gboolean
enter (GwLua *lua, lua_CFunction body, void *data)
{
  if (sigsetjmp (lua->landing, TRUE) != 0)
    return FALSE;
  running = lua;
  if (lua->state == NULL)
    lua->state = lua_newstate (allocate, lua);
  lua_settop (lua->state, 0);
  lua_checkstack (lua->state, GW_LUA_ROOM);
  lua_pushcfunction (lua->state, place_error);
  lua_pushcfunction (lua->state, body);
  lua_pushlightuserdata (lua->state, data);
  int status = lua_pcall (lua->state, 1, 0, 1);
  running = NULL;
  return status == LUA_OK && lua->stop == RUNNING;
}

static locale_t plain_locale;

static void
prepare (void)
{
  sigaction (SIGVTALRM, &(struct sigaction){ .sa_handler = on_tick, .sa_flags = SA_RESTART }, NULL);
  plain_locale = newlocale (LC_ALL_MASK, "C", NULL);
}

static gboolean
run (GwLua *lua, lua_CFunction body, void *data, GError **error)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once (&once, prepare);
  struct sigevent event = { .sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM };
#ifdef sigev_notify_thread_id
  event.sigev_notify_thread_id = gettid ();
#else
  event._sigev_un._tid = gettid ();
#endif
  timer_t timer;
  if (timer_create (CLOCK_THREAD_CPUTIME_ID, &event, &timer) != 0) {
    g_set_error (error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED, "%s: %s", lua->name, g_strerror (errno));
    return FALSE;
  }
  sigset_t tick;
  sigemptyset (&tick);
  sigaddset (&tick, SIGVTALRM);
  pthread_sigmask (SIG_UNBLOCK, &tick, NULL);
  timer_settime (timer, 0, &(struct itimerspec){ { 0, TICK_NANOSECONDS }, { MOST_SECONDS, 0 } }, NULL);

  /* Lua spells numbers and sorts text by the locale. */
  lua->users_locale = uselocale (plain_locale);
  gboolean done = lua->stop == RUNNING && enter (lua, body, data);
  uselocale (lua->users_locale);
  timer_delete (timer);
  if (lua->stop != RUNNING)
    tell_stop (lua, error);
  else if (!done)
    tell_error (lua, error);
  return done;
}

GwLua *
gw_lua_new (GwLuaChunk *helpers, const GwLuaService *services, const char *name, GwLuaChunk *script, GError **error)
{
  g_autoptr (GwLua) lua = g_new0 (GwLua, 1);
  lua->name = g_strdup (name);
  lua->blocks = (Block){ &lua->blocks, &lua->blocks };
  return run (lua, start, &(Start){ helpers, script, services }, error) ? g_steal_pointer (&lua) : NULL;
}

GwJson *
gw_lua_call (GwLua *lua, const char *function, const GwJson *value, const char *text, GError **error)
{
  if (!run (lua, call, &(Call){ function, value, text }, error))
    return NULL;
  GwJson *result = g_ptr_array_steal_index (lua->in_hand->children, 0);
  result->parent = NULL;
  return result;
}

/* Without lua_close, which would run the script's finalizers. */
void
gw_lua_free (GwLua *lua)
{
  if (lua == NULL)
    return;
  for (Block *block = lua->blocks.next, *next; block != &lua->blocks; block = next) {
    next = block->next;
    g_free (block);
  }
  gw_json_free (lua->in_hand);
  g_free (lua->name);
  g_free (lua);
}
