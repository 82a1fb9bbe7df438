/* Changing bytes at random seldom leaves a file well-formed, so half of all mutations change one JSON value instead. */
#include "format/keys/tree.h"
#include "fuzz.h"
#include "support/sample.h"

/* Weak, so that this file is compiled and checked in builds without libFuzzer too. */
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t room) __attribute__ ((weak));
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed);

static GwJson *
pick_value (GRand *random, GwJson *node)
{
  while (gw_json_length (node) > 0 && (node->parent == NULL || g_rand_int_range (random, 0, 5) > 0))
    node = gw_json_child (node, g_rand_int_range (random, 0, (int) gw_json_length (node)));
  return node;
}

static GwJson *
mutate_string (const char *text)
{
  char bytes[256];
  size_t length = MIN (g_strlcpy (bytes, text, sizeof bytes), sizeof bytes - 1);
  bytes[LLVMFuzzerMutate ((guint8 *) bytes, length, sizeof bytes - 1)] = '\0';
  g_autofree char *valid = g_utf8_make_valid (bytes, -1);
  return gw_json_new_string (valid);
}

/* NULL removes the value. */
static GwJson *
mutate_value (GRand *random, GwJson *root, const GwJson *value)
{
  static const double numbers[]
      = { -1, 0, 1e-300, 0.5, 1, 2, 3, 9, 16, 256, 999, 3600, 1e6, 2147483647, 4294967296, 1e308 };
  int roll = g_rand_int_range (random, 0, 10);
  if (roll == 0)
    return NULL;
  if (roll > 2 && value->type == GW_JSON_STRING)
    return mutate_string (value->text);
  if (roll > 2 && value->type == GW_JSON_NUMBER)
    return gw_json_new_number (numbers[g_rand_int_range (random, 0, G_N_ELEMENTS (numbers))]);
  return gw_json_copy (pick_value (random, roll > 1 ? value->parent : root));
}

/* Another of the words that a key of the library can have, or NULL. */
static GwJson *
other_word (GRand *random, const char *pointer)
{
  const GwKey *key = gw_key_find (&gw_library_key, pointer);
  if (key == NULL || key->type != GW_KEY_WORD || g_rand_int_range (random, 0, 4) == 0)
    return NULL;
  return gw_json_new_string (key->words[g_rand_int_range (random, 0, (int) g_strv_length ((char **) key->words))]);
}

static void
mutate_file (GRand *random, char **text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (*text, findings, NULL);
  if (gw_json_length (root) == 0)
    return;
  const GwJson *value = pick_value (random, root);
  g_autofree char *pointer = gw_json_pointer (value);
  GwJson *word = other_word (random, pointer);
  gw_json_set (root, pointer, word ? word : mutate_value (random, root, value));
  g_free (*text);
  *text = gw_json_format_inline (root);
}

static char *
mutate_input (GRand *random, const char *input)
{
  if (g_rand_int_range (random, 0, 20) == 0) {
    Sample *sample
        = sample_new (g_rand_int (random), g_rand_int_range (random, SAMPLE_ANY, SAMPLE_CRAMPED_SPECIALS + 1));
    char *text = g_strdup_printf ("%s%c%s", sample->settings->text, FUZZ_SEPARATOR, sample->text);
    sample_free (sample);
    return text;
  }

  const char separator[] = { FUZZ_SEPARATOR, '\0' };
  g_auto (GStrv) files = g_strsplit (input, separator, 2);
  mutate_file (random, &files[g_rand_int_range (random, 0, (int) g_strv_length (files))]);
  return g_strjoinv (separator, files);
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t room, unsigned seed)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  if (size == 0 || g_rand_boolean (random) || !g_utf8_validate ((const char *) data, (gssize) size, NULL))
    return LLVMFuzzerMutate (data, size, room);

  g_autofree char *input = g_strndup ((const char *) data, size);
  g_autofree char *text = mutate_input (random, input);
  size = MIN (strlen (text), room);
  memcpy (data, text, size);
  return size;
}
