#include "support/coverage.h"

#include "support/property.h"

static GHashTable *counts;

void
coverage_note (const char *what)
{
  if (counts == NULL)
    counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  gint64 *count = g_hash_table_lookup (counts, what);
  if (count == NULL) {
    count = g_new0 (gint64, 1);
    g_hash_table_insert (counts, g_strdup (what), count);
  }
  ++*count;
}

void
coverage_note_kind (const char *group, const char *kind)
{
  g_autofree char *what = g_strconcat (group, " ", kind, NULL);
  coverage_note (what);
}

void
coverage_note_word (const char *key, int word)
{
  char what[32];
  g_snprintf (what, sizeof what, "%s %d", key, word);
  coverage_note (what);
}

void
coverage_require (const char *what, ...)
{
  va_list rest;
  va_start (rest, what);
  for (; what != NULL; what = va_arg (rest, const char *)) {
    const gint64 *count = counts ? g_hash_table_lookup (counts, what) : NULL;
    g_test_message ("%9" G_GINT64_FORMAT " %s", count ? *count : 0, what);
    if (count == NULL && !property_is_narrowed ())
      g_test_fail_printf ("never happened: %s", what);
  }
  va_end (rest);
}

void
coverage_require_kinds (const char *group, const char *const *kinds)
{
  for (; *kinds != NULL; kinds++) {
    g_autofree char *what = g_strconcat (group, " ", *kinds, NULL);
    coverage_require (what, NULL);
  }
}

void
coverage_require_words (const char *key)
{
  const char *const *words = sample_rule_words (key);
  for (int word = 0; words[word] != NULL; word++) {
    g_autofree char *what = g_strdup_printf ("%s %d", key, word);
    g_test_message ("%s:", words[word]);
    coverage_require (what, NULL);
  }
}

void
coverage_reset (void)
{
  g_clear_pointer (&counts, g_hash_table_unref);
}
