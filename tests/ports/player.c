/* Repeats a file of calls through the C library, as calls.py describes: player CALLS ANSWERS */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "calls.h"

#define RECORD '\x1e'
#define FIELD '\x1f'

static const char *const owners[N_CLASSES] = { "library", "levels", "game" };
static void *handles[N_CLASSES];

static _Noreturn void
fail (const char *what, const char *name)
{
  (void) fprintf (stderr, "player: %s %s\n", what, name);
  exit (1);
}

static char *
read_file (const char *path)
{
  FILE *file = fopen (path, "rb");
  long size = file && fseek (file, 0, SEEK_END) == 0 ? ftell (file) : -1;
  char *text = size >= 0 && fseek (file, 0, SEEK_SET) == 0 ? calloc ((size_t) size + 1, 1) : NULL;
  if (text == NULL || fread (text, 1, (size_t) size, file) != (size_t) size || fclose (file) != 0)
    fail ("cannot read", path);
  return text;
}

/* Ends the text at the separator, and moves on past it. */
static char *
take (char **rest, char separator)
{
  char *start = *rest, *end = strchr (start, separator);
  *rest = end ? end + 1 : start + strlen (start);
  if (end)
    *end = '\0';
  return start;
}

static const Call *
find (const char *owner, const char *method)
{
  for (size_t i = 0; i < sizeof calls / sizeof *calls; i++)
    if (strcmp (calls[i].method, method) == 0 && strcmp (owners[calls[i].owner], owner) == 0)
      return &calls[i];
  fail ("there is no method", method);
}

static void
answer (char *record, FILE *answers)
{
  const char *owner = take (&record, FIELD);
  const Call *call = find (owner, take (&record, FIELD));
  Value in[1 + MOST_ARGUMENTS] = { { .handle = handles[call->owner] } }, out = { 0 };
  for (int i = 0; i < call->n_arguments; i++) {
    const char *field = take (&record, FIELD);
    in[1 + i] = field[0] == 't' ? (Value){ .text = field + 1 } : (Value){ .number = strtoll (field + 1, NULL, 10) };
  }
  call->make (in + call->is_static, &out);

  if (call->gives < N_CLASSES && out.handle) {
    free_handle (call->gives, handles[call->gives]);
    handles[call->gives] = out.handle;
  }
  if (call->gives == KIND_TEXT)
    (void) fputs (out.text, answers);
  else if (call->gives != KIND_NOTHING)
    (void) fprintf (answers, "%" PRId64, call->gives < N_CLASSES ? out.handle != NULL : out.number);
  (void) fputc (RECORD, answers);
}

int
main (int argc, char **argv)
{
  if (argc != 3)
    fail ("needs", "CALLS ANSWERS");
  char *text = read_file (argv[1]), *rest = text;
  FILE *answers = fopen (argv[2], "wb");
  if (answers == NULL)
    fail ("cannot write", argv[2]);
  while (*rest)
    answer (take (&rest, RECORD), answers);
  free (text);
  return fclose (answers) != 0;
}
