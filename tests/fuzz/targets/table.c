/* A table from a spreadsheet: as edits, it never gives a level that has an error; as a baseline, only findings. */
#include "csv/csv-value.h"
#include "fuzz.h"
#include "library/spreadsheet.h"

static const char level[]
    = "{ \"format\": 1, \"id\": \"a\", \"seed\": 1, \"budget\": { \"moves\": 3 }, \"expected\": \"easy\","
      "  \"objectives\": [{ \"type\": \"collect\", \"target\": \"red\", \"count\": 3 }],"
      "  \"drops\": { \"red\": 1, \"green\": 1, \"blue\": 1, \"yellow\": 1 },"
      "  \"board\": { \"terrain\": [\". . . .\", \". . . .\", \". . . .\", \". . . .\"] } }";

static void
assert_sound (const GwRowEdit *edit)
{
  g_autoptr (GwAnalysis) analysis
      = gw_analysis_new (gw_document_parse (edit->text, edit->entry->shelf->settings), NULL);
  g_assert_true (analysis->sound);
}

/* Whatever a level is called, it is one cell, and no formula. */
static void
assert_stays_text (const guint8 *data, size_t size)
{
  g_autofree char *name = fuzz_decode (data, size);
  g_autoptr (GString) line = g_string_new ("id,");
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  gw_csv_append_text (line, name ? name : "");
  const char *cell = line->str + strlen ("id,");
  g_assert_false (cell[*cell == '"'] && strchr ("=+-@", cell[*cell == '"']));

  g_autoptr (GwCsv) csv = fuzz_open_csv ((const guint8 *) line->str, line->len, findings);
  gw_csv_begin (csv, ',', FALSE);
  g_assert_true (gw_csv_next (csv));
  g_assert_cmpint (gw_csv_length (csv), ==, 2);
  g_assert_false (gw_csv_next (csv));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GwLibrary) library = gw_library_new ();
  GwShelf *shelf = gw_library_add_shelf (library, "nowhere", gw_settings_new ());
  GwEntry *entry = gw_library_add (library, shelf, "a.json");
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (gw_document_parse (level, shelf->settings), NULL);
  gw_entry_update (entry, analysis);
  entry->figures = gw_batch_run (analysis->plan, &(GwBatchOptions){ GW_BOT_GREEDY, .games = 2, .jobs = 1 });

  g_autoptr (GPtrArray) findings = gw_findings_new ();
  GwCsv *csv = fuzz_open_csv (data, size, findings);
  if (csv) {
    g_autoptr (GwSpreadsheetEdits) edits = gw_spreadsheet_read_edits (csv, library->entries, FALSE, findings);
    g_assert_cmpint (edits->errors > 0, ==, findings->len > 0);
    if (edits->edits->len > 0 && g_array_index (edits->edits, GwRowEdit, 0).text)
      assert_sound (&g_array_index (edits->edits, GwRowEdit, 0));
    gw_spreadsheet_check_drift (fuzz_open_csv (data, size, findings), shelf, findings);
  }
  fuzz_assert_findings (findings);
  fuzz_assert_findings (entry->findings);
  assert_stays_text (data, size);
  return 0;
}
