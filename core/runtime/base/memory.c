#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void *
or_abort (void *memory)
{
  if (memory == NULL)
    abort ();
  return memory;
}

void *
gw_alloc_zeroed (size_t size)
{
  return or_abort (calloc (1, size ? size : 1));
}

void *
gw_resize (void *memory, size_t size)
{
  return or_abort (realloc (memory, size ? size : 1));
}

void *
gw_duplicate (const void *memory, size_t size)
{
  return memory ? memcpy (gw_resize (NULL, size), memory, size) : NULL;
}

char *
gw_duplicate_text (const char *text)
{
  return text ? gw_duplicate (text, strlen (text) + 1) : NULL;
}
