/* A level file, valid or not: writing it keeps the level, mends no error in silence, and writing again changes nothing.
 */
#include "fuzz.h"
#include "support/levels.h"

/* Writing always states the format and the seed, and makes text of the notes when it moves comments there. */
static gboolean
has_lasting_error (const GwDocument *document)
{
  static const char *const mended[] = { "/format", "/seed", "/notes", NULL };
  for (guint n = 0; n < document->findings->len; n++) {
    const GwFinding *finding = document->findings->pdata[n];
    if (finding->severity == GW_SEVERITY_ERROR && !(finding->pointer && g_strv_contains (mended, finding->pointer)))
      return TRUE;
  }
  return FALSE;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GwDocument) document = fuzz_read_level (data, size);
  if (document == NULL)
    return 0;
  fuzz_assert_findings (document->findings);
  if (document->level == NULL)
    return 0;

  g_autofree char *text = gw_document_write (document, document->level);
  g_autoptr (GwDocument) again = gw_document_parse (text, document->settings);
  g_assert_nonnull (again->level);
  g_autofree char *text_again = gw_document_write (again, again->level);
  g_assert_cmpstr (text, ==, text_again);

  g_assert_cmpint (has_lasting_error (document), ==, has_lasting_error (again));
  if (document->comments->len > 0)
    gw_level_set_notes (document->level, again->level->notes);
  if (!has_lasting_error (document))
    levels_assert_same (document->level, again->level);
  return 0;
}
