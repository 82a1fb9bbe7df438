/* A kit's file is refused with a reason, or becomes a level file that reads without an error. */
#include "fuzz.h"
#include "import/conversion.h"

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = fuzz_decode (data, size);
  if (text == NULL)
    return 0;

  g_autoptr (GwSettings) settings = gw_settings_parse (GW_LIBRARY_FILE, "{\"obstacles\": [" GW_SYRUP_ENTRY "]}");
  g_auto (GwConversion) draft = { 0 };
  if (!gw_conversion_run (&draft, text, &settings->catalog)) {
    g_assert_true (g_utf8_validate (draft.refusal, -1, NULL));
    return 0;
  }

  g_strlcpy (draft.level->id, "imported", sizeof draft.level->id);
  g_autofree char *written = gw_conversion_write (&draft, settings);
  g_autoptr (GwDocument) document = gw_document_parse (written, settings);
  g_assert_cmpint (gw_findings_count (document->findings, GW_SEVERITY_ERROR), ==, 0);
  return 0;
}
