/* Allocation for the folders that use only the C library. Like GLib, it aborts when memory runs out. */
#pragma once

#include <stddef.h>

void *gw_alloc_zeroed (size_t size) __attribute__ ((returns_nonnull));
void *gw_resize (void *memory, size_t size) __attribute__ ((returns_nonnull));

/* NULL gives NULL. */
void *gw_duplicate (const void *memory, size_t size);
char *gw_duplicate_text (const char *text);
