/* A library file, valid or not: writing it keeps its settings, and writing again changes nothing. */
#include "fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  const guint8 *separator = size > 0 ? memchr (data, FUZZ_SEPARATOR, size) : NULL;
  g_autofree char *text = fuzz_decode (data, separator ? (size_t) (separator - data) : size);
  if (text == NULL)
    return 0;

  g_autoptr (GwSettings) settings = gw_settings_parse (GW_LIBRARY_FILE, text);
  fuzz_assert_findings (settings->findings);
  g_autofree char *written = gw_settings_write (settings, NULL, NULL);
  if (written == NULL)
    return 0;

  g_autoptr (GwSettings) again = gw_settings_parse (GW_LIBRARY_FILE, written);
  g_autofree char *written_again = gw_settings_write (again, NULL, NULL);
  g_assert_cmpstr (written, ==, written_again);
  g_assert_cmpint (settings->broken, ==, again->broken);
  g_assert_cmpint (settings->catalog.n_kinds, ==, again->catalog.n_kinds);
  g_assert_cmpint (settings->games, ==, again->games);
  g_assert_cmpuint (settings->chapters->len, ==, again->chapters->len);
  g_assert_cmpuint (settings->ignores->len, ==, again->ignores->len);
  return 0;
}
