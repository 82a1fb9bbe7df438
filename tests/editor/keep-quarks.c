/* GLib abandons its first table of quarks on purpose when a program has more than 2,048, and the leak's stack is too
 * short for a suppression. Preloaded under AddressSanitizer, this holds on to that one table. */
#include <stddef.h>

static const volatile void *volatile quarks;

/* The sanitizer calls it by this name. */
void __sanitizer_malloc_hook (const volatile void *memory, size_t size);

void
__sanitizer_malloc_hook (const volatile void *memory, size_t size)
{
  if (quarks == NULL && size == 2048 * sizeof (char *))
    quarks = memory;
}
