/* Gives Godot 4 the classes Gemwright, GemwrightLevels and GemwrightGame, with a method for each row of calls.h. */
#include <limits.h>

#include "calls.h"
#include "godot.h"

typedef struct {
  void *handle; /* NULL in an object that a script made with new(), which the library takes as empty */
} Instance;

typedef struct {
  const char *text;
  GodotText name;
} Class;

/* A value as Godot passes it when it knows the type. */
typedef union {
  uint8_t flag;
  int64_t number;
  GodotText string;
  void *object;
} Typed;

#define DECLARE(result, name, ...) result (*name) (__VA_ARGS__);

static struct {
  GODOT_FUNCTIONS (DECLARE)
} godot;

static void *library;
static GodotText parent_name;
static Class classes[N_CLASSES] = { { "Gemwright" }, { "GemwrightLevels" }, { "GemwrightGame" } };

static int
type_of (Kind kind)
{
  return kind < N_CLASSES       ? TYPE_OBJECT
         : kind == KIND_NOTHING ? TYPE_NIL
         : kind == KIND_FLAG    ? TYPE_BOOL
         : kind == KIND_TEXT    ? TYPE_STRING
                                : TYPE_INT;
}

static void
release (int type, GodotText *text)
{
  godot.variant_get_ptr_destructor (type) (text);
}

static void *
new_object (const Class *class, void *handle)
{
  void *object = godot.classdb_construct_object (&parent_name);
  Instance *instance = godot.mem_alloc (sizeof *instance);
  instance->handle = handle;
  godot.object_set_instance (object, &class->name, instance);
  return object;
}

static void *
create (void *class)
{
  return new_object (class, NULL);
}

static void
destroy (void *class, void *instance)
{
  free_handle ((Kind) ((Class *) class - classes), ((Instance *) instance)->handle);
  godot.mem_free (instance);
}

static char *
to_utf8 (const GodotText *string)
{
  int64_t length = godot.string_to_utf8_chars (string, NULL, 0);
  char *text = godot.mem_alloc ((size_t) length + 1);
  godot.string_to_utf8_chars (string, text, length);
  text[length] = '\0';
  return text;
}

/* Godot's integers have 64 bits. One that is too large must stay out of range, and not wrap into it. */
static int64_t
narrowed (Kind kind, int64_t number)
{
  return kind != KIND_INT ? number : number < INT_MIN ? INT_MIN : number > INT_MAX ? INT_MAX : number;
}

/* A string or an object in the result is the caller's. */
static Typed
make_call (const Call *call, const Instance *instance, const void *const *arguments, int64_t count)
{
  Value values[1 + MOST_ARGUMENTS] = { { .handle = instance ? instance->handle : NULL } }, out = { 0 };
  char *texts[MOST_ARGUMENTS] = { NULL };
  for (int i = 0; i < count; i++)
    if (call->arguments[i].kind == KIND_TEXT)
      values[1 + i].text = texts[i] = to_utf8 (arguments[i]);
    else
      values[1 + i].number = narrowed (call->arguments[i].kind, *(const int64_t *) arguments[i]);
  call->make (values + call->is_static, &out);

  Typed result = { .number = 0 };
  if (call->gives == KIND_TEXT)
    godot.string_new_with_utf8_chars (&result.string, out.text);
  else if (call->gives < N_CLASSES)
    result.object = out.handle ? new_object (&classes[call->gives], out.handle) : NULL;
  else if (call->gives == KIND_FLAG)
    result.flag = out.number != 0;
  else
    result.number = out.number;
  for (int i = 0; i < count; i++)
    if (texts[i])
      godot.mem_free (texts[i]);
  return result;
}

/* From a script whose types are known. The result's place already holds an empty value. */
static void
call_typed (const void *data, void *instance, const void *const *arguments, void *place)
{
  const Call *call = data;
  Typed result = make_call (call, instance, arguments, call->n_arguments);
  if (call->gives == KIND_TEXT) {
    release (TYPE_STRING, place);
    *(GodotText *) place = result.string;
  } else if (call->gives < N_CLASSES) {
    if (result.object)
      godot.ref_set_object (place, result.object);
  } else if (call->gives == KIND_FLAG) {
    *(uint8_t *) place = result.flag;
  } else if (call->gives != KIND_NOTHING) {
    *(int64_t *) place = result.number;
  }
}

static GodotCallError
check_arguments (const Call *call, const GodotVariant *const *arguments, int64_t count)
{
  if (count != call->n_arguments)
    return (GodotCallError){ count < call->n_arguments ? CALL_TOO_FEW_ARGUMENTS : CALL_TOO_MANY_ARGUMENTS, 0,
                             call->n_arguments };
  for (int i = 0; i < count; i++) {
    int wanted = type_of (call->arguments[i].kind);
    if (!godot.variant_can_convert_strict (godot.variant_get_type (arguments[i]), wanted))
      return (GodotCallError){ CALL_INVALID_ARGUMENT, i, wanted };
  }
  return (GodotCallError){ CALL_OK };
}

/* From any other script. It may pass a float for an integer, as JSON gives it, or a StringName for a String. */
static void
call_with_variants (const void *data, void *instance, const GodotVariant *const *arguments, int64_t count,
                    GodotVariant *place, GodotCallError *error)
{
  const Call *call = data;
  *error = check_arguments (call, arguments, count);
  if (error->error != CALL_OK)
    return;

  Typed typed[MOST_ARGUMENTS] = { { .number = 0 } };
  const void *pointers[MOST_ARGUMENTS] = { NULL };
  for (int i = 0; i < count; i++) {
    GodotVariant converted;
    int type = type_of (call->arguments[i].kind);
    godot.variant_construct (type, &converted, &arguments[i], 1, error);
    godot.get_variant_to_type_constructor (type) (&typed[i], &converted);
    godot.variant_destroy (&converted);
    pointers[i] = &typed[i];
  }

  Typed result = make_call (call, instance, pointers, count);
  if (call->gives != KIND_NOTHING && (call->gives >= N_CLASSES || result.object))
    godot.get_variant_from_type_constructor (type_of (call->gives)) (place, &result);
  if (call->gives == KIND_TEXT)
    release (TYPE_STRING, &result.string);
  for (int i = 0; i < count; i++)
    if (call->arguments[i].kind == KIND_TEXT)
      release (TYPE_STRING, &typed[i].string);
}

static GodotProperty
property (Kind kind, const GodotText *name)
{
  static const GodotText empty;
  return (GodotProperty){ type_of (kind), name ? name : &empty, kind < N_CLASSES ? &classes[kind].name : &empty,
                          .hint_string = &empty, .usage = USAGE_DEFAULT };
}

static void
register_method (const Call *call)
{
  static const int no_metadata[MOST_ARGUMENTS];
  GodotText name, names[MOST_ARGUMENTS];
  GodotProperty result = property (call->gives, NULL), arguments[MOST_ARGUMENTS];
  godot.string_name_new_with_utf8_chars (&name, call->method);
  for (int i = 0; i < call->n_arguments; i++) {
    godot.string_name_new_with_utf8_chars (&names[i], call->arguments[i].name);
    arguments[i] = property (call->arguments[i].kind, &names[i]);
  }

  godot.classdb_register_extension_class_method (
      library, &classes[call->owner].name,
      &(GodotMethod){ .name = &name,
                      .data = call,
                      .call = call_with_variants,
                      .typed_call = call_typed,
                      .flags = METHOD_NORMAL | (call->is_static ? METHOD_STATIC : 0),
                      .has_result = call->gives != KIND_NOTHING,
                      .result = &result,
                      .n_arguments = (uint32_t) call->n_arguments,
                      .arguments = arguments,
                      .arguments_metadata = no_metadata });
  release (TYPE_STRING_NAME, &name);
  for (int i = 0; i < call->n_arguments; i++)
    release (TYPE_STRING_NAME, &names[i]);
}

static void
begin (void *data, int level)
{
  if (level != LEVEL_SCENE)
    return;
  godot.string_name_new_with_utf8_chars (&parent_name, "RefCounted");
  for (Class *class = classes; class < classes + N_CLASSES; class ++) {
    godot.string_name_new_with_utf8_chars (&class->name, class->text);
    godot.classdb_register_extension_class2 (
        library, &class->name, &parent_name,
        &(GodotClass){ .is_exposed = true, .create = create, .destroy = destroy, .data = class });
  }
  for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
    register_method (&calls[i]);
}

static void
end (void *data, int level)
{
  if (level != LEVEL_SCENE)
    return;
  for (int i = N_CLASSES - 1; i >= 0; i--) {
    godot.classdb_unregister_extension_class (library, &classes[i].name);
    release (TYPE_STRING_NAME, &classes[i].name);
  }
  release (TYPE_STRING_NAME, &parent_name);
}

uint8_t gemwright_godot_init (GodotLookUp look_up, void *own_library, GodotInitialization *initialization);

uint8_t
gemwright_godot_init (GodotLookUp look_up, void *own_library, GodotInitialization *initialization)
{
  bool complete = true;
#define LOOK_UP(result, name, ...) complete &= (godot.name = (result (*) (__VA_ARGS__)) look_up (#name)) != NULL;
  GODOT_FUNCTIONS (LOOK_UP)
  library = own_library;
  *initialization = (GodotInitialization){ LEVEL_SCENE, NULL, begin, end };
  return complete;
}
