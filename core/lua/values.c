#include "lua/values.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  MOST_BYTES = 64 << 20,
  BYTES_OF_A_VALUE = 64
};

/* Their addresses are keys of the registry. The last two hold strings, since pushing one anew may allocate. */
static const char null_key, ranks_key, order_key, spelled_key;

static void
share (lua_State *state, const char *name, const void *key)
{
  lua_newtable (state);
  lua_pushvalue (state, -1);
  lua_rawsetp (state, LUA_REGISTRYINDEX, key);
  lua_setfield (state, -2, name);
}

void
gw_lua_push_shared (lua_State *state)
{
  lua_pushliteral (state, "order");
  lua_rawsetp (state, LUA_REGISTRYINDEX, &order_key);
  lua_pushliteral (state, "spelled");
  lua_rawsetp (state, LUA_REGISTRYINDEX, &spelled_key);
  lua_newtable (state);
  share (state, "null", &null_key);
  share (state, "ranks", &ranks_key);
}

static gboolean
is_plain_integer (const char *text, gint64 *number)
{
  char *end = NULL;
  errno = 0;
  *number = g_ascii_strtoll (text, &end, 10);
  return *end == '\0' && errno == 0 && !g_str_equal (text, "-0");
}

static void
push_key (lua_State *state, const GwJson *parent, guint index)
{
  if (parent->type == GW_JSON_OBJECT)
    lua_pushstring (state, gw_json_child (parent, index)->key);
  else
    lua_pushinteger (state, (lua_Integer) index + 1);
}

static gboolean
is_spelled (const GwJson *value)
{
  gint64 number = 0;
  return value->type == GW_JSON_NUMBER && !is_plain_integer (value->text, &number);
}

static void
push_metatable (lua_State *state, const GwJson *parent, gboolean spells)
{
  int count = (int) gw_json_length (parent);
  lua_createtable (state, 0, 1);
  if (parent->type == GW_JSON_OBJECT) {
    lua_createtable (state, 0, count);
    for (int i = 0; i < count; i++) {
      lua_pushinteger (state, i + 1);
      lua_setfield (state, -2, gw_json_child (parent, i)->key);
    }
    lua_setfield (state, -2, "order");
  }
  if (!spells)
    return;
  lua_newtable (state);
  for (int i = 0; i < count; i++)
    if (is_spelled (gw_json_child (parent, i))) {
      push_key (state, parent, i);
      lua_pushstring (state, gw_json_child (parent, i)->text);
      lua_rawset (state, -3);
    }
  lua_setfield (state, -2, "spelled");
}

static void
push_table (lua_State *state, const GwJson *parent)
{
  int count = (int) gw_json_length (parent);
  gboolean is_object = parent->type == GW_JSON_OBJECT, spells = FALSE;
  lua_createtable (state, is_object ? 0 : count, is_object ? count : 0);
  for (int i = 0; i < count; i++) {
    push_key (state, parent, i);
    gw_lua_push_json (state, gw_json_child (parent, i));
    lua_rawset (state, -3);
    spells |= is_spelled (gw_json_child (parent, i));
  }
  if (is_object || spells) {
    push_metatable (state, parent, spells);
    lua_setmetatable (state, -2);
  }
}

/* 20.0 is 20 to a script, which would else put "20.0" into its strings. */
static void
push_number (lua_State *state, const char *text)
{
  gint64 whole = 0;
  double number = g_ascii_strtod (text, NULL);
  if (is_plain_integer (text, &whole))
    lua_pushinteger (state, whole);
  else if (fabs (number) < 0x1p53 && number == floor (number))
    lua_pushinteger (state, (lua_Integer) number);
  else
    lua_pushnumber (state, number);
}

void
gw_lua_push_json (lua_State *state, const GwJson *value)
{
  if (value == NULL)
    lua_pushnil (state);
  else if (value->type == GW_JSON_NULL)
    lua_rawgetp (state, LUA_REGISTRYINDEX, &null_key);
  else if (value->type == GW_JSON_BOOLEAN)
    lua_pushboolean (state, *value->text == 't');
  else if (value->type == GW_JSON_NUMBER)
    push_number (state, value->text);
  else if (value->type == GW_JSON_STRING)
    lua_pushstring (state, value->text);
  else
    push_table (state, value);
}

typedef struct {
  lua_State *state;
  int null, ranks; /* on the stack */
  gsize bytes;
  const char *fault;
} Walk;

static GwJson *take_value (Walk *walk, int at, int depth);

static GwJson *
refuse (Walk *walk, const char *fault)
{
  walk->fault = walk->fault ? walk->fault : fault;
  return gw_json_new (GW_JSON_NULL);
}

static char *
take_text (Walk *walk, int at)
{
  if (lua_isinteger (walk->state, at))
    return g_strdup_printf ("%lld", (long long) lua_tointeger (walk->state, at));
  size_t length = 0;
  const char *text = lua_tolstring (walk->state, at, &length);
  walk->bytes += length;
  return g_utf8_make_valid (text, (gssize) length);
}

/* Pushes a table of the metatable, or nil. */
static int
push_of_metatable (lua_State *state, int at, const void *key)
{
  if (!lua_getmetatable (state, at)) {
    lua_pushnil (state);
    return lua_gettop (state);
  }
  lua_rawgetp (state, LUA_REGISTRYINDEX, key);
  lua_rawget (state, -2);
  lua_remove (state, -2);
  return lua_gettop (state);
}

/* Pushes what a table, which may be nil, has under the key at a place of the stack. */
static int
push_member (lua_State *state, int table, int key)
{
  lua_pushvalue (state, key);
  return lua_istable (state, table) ? lua_rawget (state, table) : LUA_TNIL;
}

static int
rank_in (lua_State *state, int table, int key, int otherwise)
{
  int rank = push_member (state, table, key) == LUA_TNUMBER ? (int) (lua_tointeger (state, -1) & 0xffffff) : otherwise;
  lua_pop (state, 1);
  return rank;
}

/* Of the key and the value on top of the stack. */
static GwJson *
take_member (Walk *walk, int spelled, int depth)
{
  int top = lua_gettop (walk->state);
  GwJson *member = take_value (walk, top, depth + 1);
  const char *text = push_member (walk->state, spelled, top - 1) == LUA_TSTRING ? lua_tostring (walk->state, -1) : "";
  if (*text && lua_type (walk->state, top) == LUA_TNUMBER && gw_json_is_number (text)
      && g_ascii_strtod (text, NULL) == lua_tonumber (walk->state, top)) {
    gw_json_free (member);
    member = gw_json_new (GW_JSON_NUMBER);
    member->text = g_strdup (text);
  }
  lua_settop (walk->state, top);
  return member;
}

/* `origin` has the rank. Names that differ only in a number at their end go by that. */
static int
compare_members (gconstpointer first, gconstpointer second)
{
  const GwJson *one = *(GwJson *const *) first, *other = *(GwJson *const *) second;
  return one->origin != other->origin ? one->origin - other->origin : strverscmp (one->key, other->key);
}

static GwJson *
take_table (Walk *walk, int at, int depth)
{
  lua_State *state = walk->state;
  int order = push_of_metatable (state, at, &order_key), spelled = push_of_metatable (state, at, &spelled_key);
  lua_Integer count = 0, last = 0;
  gboolean is_list = TRUE;
  for (lua_pushnil (state); lua_next (state, at); lua_pop (state, 1), count++) {
    is_list &= lua_isinteger (state, -2) && lua_tointeger (state, -2) > 0;
    last = is_list ? MAX (last, lua_tointeger (state, -2)) : 0;
  }
  is_list &= !lua_istable (state, order);
  if (is_list && last != count)
    return refuse (walk, N_ ("the script gave a list with a gap; “gw.null” stands for null"));

  GwJson *table = gw_json_new (is_list ? GW_JSON_ARRAY : GW_JSON_OBJECT);
  for (lua_Integer i = 1; is_list && i <= count && !walk->fault; i++, lua_pop (state, 2)) {
    lua_pushinteger (state, i);
    lua_rawgeti (state, at, i);
    gw_json_add (table, NULL, take_member (walk, spelled, depth));
  }
  for (lua_pushnil (state); !is_list && !walk->fault && lua_next (state, at); lua_pop (state, 1)) {
    int key = lua_gettop (state) - 1;
    if (lua_type (state, key) != LUA_TSTRING && !lua_isinteger (state, key)) {
      gw_json_free (table);
      return refuse (walk, N_ ("the script gave a value that no file can hold, such as a function"));
    }
    g_autofree char *name = take_text (walk, key);
    gw_json_add (table, name, take_member (walk, spelled, depth))->origin
        = rank_in (state, order, key, (1 << 24) + rank_in (state, walk->ranks, key, 1 << 24));
  }
  if (!is_list)
    g_ptr_array_sort (table->children, compare_members);
  return table;
}

static GwJson *
take_value (Walk *walk, int at, int depth)
{
  lua_State *state = walk->state;
  int type = lua_type (state, at), top = lua_gettop (state);
  walk->bytes += BYTES_OF_A_VALUE;
  if (depth >= GW_MAX_NESTING || walk->bytes > MOST_BYTES)
    return refuse (walk, N_ ("the script gave a table that is too large, or that holds itself"));
  if (type == LUA_TNIL || lua_rawequal (state, at, walk->null))
    return gw_json_new (GW_JSON_NULL);
  if (type == LUA_TBOOLEAN)
    return gw_json_new_boolean (lua_toboolean (state, at));
  if (type == LUA_TNUMBER && !lua_isinteger (state, at))
    return gw_json_new_number (lua_tonumber (state, at));
  if (type != LUA_TNUMBER && type != LUA_TSTRING && type != LUA_TTABLE)
    return refuse (walk, N_ ("the script gave a value that no file can hold, such as a function"));

  GwJson *value = type == LUA_TTABLE ? take_table (walk, at, depth)
                                     : gw_json_new (type == LUA_TSTRING ? GW_JSON_STRING : GW_JSON_NUMBER);
  if (type != LUA_TTABLE)
    value->text = take_text (walk, at);
  lua_settop (state, top);
  return value;
}

GwJson *
gw_lua_to_json (lua_State *state, int first, int count, GError **error)
{
  int top = lua_gettop (state);
  lua_rawgetp (state, LUA_REGISTRYINDEX, &null_key);
  lua_rawgetp (state, LUA_REGISTRYINDEX, &ranks_key);
  Walk walk = { state, top + 1, top + 2 };
  g_autoptr (GwJson) list = gw_json_new (GW_JSON_ARRAY);
  for (int i = 0; i < count; i++)
    gw_json_add (list, NULL, take_value (&walk, first + i, 0));
  lua_settop (state, top);
  if (walk.fault)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ (walk.fault));
  return walk.fault ? NULL : g_steal_pointer (&list);
}
