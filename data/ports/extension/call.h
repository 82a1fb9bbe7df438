/* A function of gemwright.h as data, so that one piece of code can call any of them. calls.h has the table. */
#pragma once

#include <gemwright.h>
#include <stdbool.h>
#include <stddef.h>

#define MOST_ARGUMENTS 6

typedef enum {
  /* The classes. The first has no handle, and only static methods. */
  KIND_LIBRARY,
  KIND_LEVELS,
  KIND_GAME,
  N_CLASSES,
  KIND_NOTHING = N_CLASSES,
  KIND_FLAG,
  KIND_INT,
  KIND_UINT32,
  KIND_INT64,
  KIND_TEXT,
} Kind;

typedef union {
  int64_t number;
  const char *text;
  void *handle;
} Value;

typedef struct {
  Kind owner;
  const char *method;
  void (*make) (const Value *in, Value *out); /* unless it is static, `in` begins with the owner's handle */
  bool is_static;
  Kind gives;
  int n_arguments;

  struct {
    const char *name;
    Kind kind;
  } arguments[MOST_ARGUMENTS];
} Call;

static inline void
free_handle (Kind kind, void *handle)
{
  if (kind == KIND_LEVELS)
    gemwright_levels_free (handle);
  else if (kind == KIND_GAME)
    gemwright_game_free (handle);
}
