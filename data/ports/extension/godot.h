/* As much of Godot's interface for extensions as the addon uses, in its form of 4.2, which later versions keep.
 * The layouts and the numbers are Godot's; `godot --dump-gdextension-interface` prints them all. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
  TYPE_NIL = 0,
  TYPE_BOOL = 1,
  TYPE_INT = 2,
  TYPE_STRING = 4,
  TYPE_STRING_NAME = 21,
  TYPE_OBJECT = 24
};

enum {
  CALL_OK,
  CALL_INVALID_METHOD,
  CALL_INVALID_ARGUMENT,
  CALL_TOO_MANY_ARGUMENTS,
  CALL_TOO_FEW_ARGUMENTS
};

enum {
  METHOD_NORMAL = 1,
  METHOD_STATIC = 32
};

enum {
  USAGE_DEFAULT = 6
};

enum {
  LEVEL_SCENE = 2
};

/* A String or a StringName. */
typedef struct {
  void *hidden;
} GodotText;

/* Large enough for a Godot that is built with double precision, too. */
typedef struct {
  int64_t hidden[5];
} GodotVariant;

typedef struct {
  int error;
  int32_t argument, expected;
} GodotCallError;

typedef struct {
  int type;
  const GodotText *name, *class_name;
  uint32_t hint;
  const GodotText *hint_string;
  uint32_t usage;
} GodotProperty;

typedef struct {
  const GodotText *name;
  const void *data;
  void (*call) (const void *data, void *instance, const GodotVariant *const *arguments, int64_t count,
                GodotVariant *result, GodotCallError *error);
  void (*typed_call) (const void *data, void *instance, const void *const *arguments, void *result);
  uint32_t flags;
  uint8_t has_result;
  const GodotProperty *result;
  int result_metadata;
  uint32_t n_arguments;
  const GodotProperty *arguments;
  const int *arguments_metadata;
  uint32_t n_defaults;
  GodotVariant **defaults;
} GodotMethod;

typedef struct {
  uint8_t is_virtual, is_abstract, is_exposed;
  void *unused_for_properties[11];
  void *(*create) (void *data);
  void (*destroy) (void *data, void *instance);
  void *unused_for_virtual_methods[5];
  void *data;
} GodotClass;

typedef struct {
  int lowest_level;
  void *data;
  void (*begin) (void *data, int level);
  void (*end) (void *data, int level);
} GodotInitialization;

typedef void (*GodotFunction) (void);
typedef GodotFunction (*GodotLookUp) (const char *name);
typedef void (*GodotConverter) (void *to, const void *from);
typedef void (*GodotDestructor) (void *value);

/* Each as its result, its name and its parameters. */
#define GODOT_FUNCTIONS(X)                                                                                             \
  X (void *, classdb_construct_object, const GodotText *name)                                                          \
  X (void, classdb_register_extension_class2, void *library, const GodotText *name, const GodotText *parent,           \
     const GodotClass *info)                                                                                           \
  X (void, classdb_register_extension_class_method, void *library, const GodotText *name, const GodotMethod *info)     \
  X (void, classdb_unregister_extension_class, void *library, const GodotText *name)                                   \
  X (GodotConverter, get_variant_from_type_constructor, int type)                                                      \
  X (GodotConverter, get_variant_to_type_constructor, int type)                                                        \
  X (void *, mem_alloc, size_t size)                                                                                   \
  X (void, mem_free, void *memory)                                                                                     \
  X (void, object_set_instance, void *object, const GodotText *name, void *instance)                                   \
  X (void, ref_set_object, void *reference, void *object)                                                              \
  X (void, string_name_new_with_utf8_chars, GodotText *name, const char *text)                                         \
  X (void, string_new_with_utf8_chars, GodotText *string, const char *text)                                            \
  X (int64_t, string_to_utf8_chars, const GodotText *string, char *text, int64_t room)                                 \
  X (uint8_t, variant_can_convert_strict, int from, int to)                                                            \
  X (void, variant_construct, int type, GodotVariant *made, const GodotVariant *const *arguments, int32_t count,       \
     GodotCallError *error)                                                                                            \
  X (void, variant_destroy, GodotVariant *variant)                                                                     \
  X (GodotDestructor, variant_get_ptr_destructor, int type)                                                            \
  X (int, variant_get_type, const GodotVariant *variant)
