/* Any bytes, as JSON: both layouts of what was read must read back the same. */
#include "fuzz.h"

static void
assert_reads_back (const GwJson *root, char *(*format) (const GwJson *) )
{
  g_autofree char *text = format (root);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) again = gw_json_parse (text, findings, NULL);
  g_assert_true (gw_json_equal (root, again));
  for (guint i = 0; i < findings->len; i++)
    g_assert_null (strstr (((const GwFinding *) findings->pdata[i])->help, "gemwright fmt"));
  g_autofree char *text_again = format (again);
  g_assert_cmpstr (text, ==, text_again);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = fuzz_decode (data, size);
  if (text == NULL)
    return 0;

  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GString) comments = g_string_new (NULL);
  g_autoptr (GwJson) root = gw_json_parse (text, findings, comments);
  fuzz_assert_findings (findings);
  if (root == NULL) {
    g_assert_cmpint (gw_findings_count (findings, GW_SEVERITY_ERROR), >, 0);
    return 0;
  }
  assert_reads_back (root, gw_json_format_inline);
  assert_reads_back (root, gw_json_format_file);
  return 0;
}
