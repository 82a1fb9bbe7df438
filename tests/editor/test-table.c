/* A library's own properties, the columns and filters of the table, and variants. */
#include "editor/model/forms/property-fields.h"
#include "editor/model/forms/quick-fixes.h"
#include "editor/model/table/column-edits.h"
#include "editor/model/table/sieve.h"
#include "fixture.h"
#include "format/level/level-properties.h"

static void
declare (Fixture *fixture)
{
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"chapters\": [{\"levels\": [\"one\", \"two\"]}], \"level_properties\": ["
                 " {\"type\": \"choice\", \"name\": \"music\", \"choices\": [\"Harbor\", \"forest\"],"
                 "  \"default\": \"forest\"},"
                 " {\"type\": \"number\", \"name\": \"coins\", \"whole\": true, \"least\": -5, \"most\": 99},"
                 " {\"type\": \"flag\", \"name\": \"boss\"}],"
                 " \"cell_properties\": [{\"type\": \"number\", \"name\": \"tile\"}]}");
  fixture_open (fixture, "one.json");
}

static void
assert_value (Fixture *fixture, GwScope scope, const char *pointer, const char *expected)
{
  const GwJson *value = gw_values_find (fixture->editor, scope, pointer);
  g_assert_cmpstr (value != NULL ? value->text : NULL, ==, expected);
}

static void
set_tile (Fixture *fixture, const char *cell, const char *text)
{
  g_autofree GwField *fields
      = gw_property_fields_new (&gw_values_shelf (fixture->editor)->settings->properties[GW_OF_CELLS]);
  GwJson *value = NULL;
  gw_editor_set_cursor (fixture->editor, fixture_cell (cell));
  g_assert_true (gw_field_parse (fields, text, &value, NULL));
  g_assert_true (gw_field_write (fields, &(GwFieldSource){ GW_SCOPE_CELL, fields, NULL, "" }, fixture->editor, value,
                                 FALSE, NULL));
}

static void
assert_tiles (const GwLevel *level, const char *expected)
{
  g_autoptr (GString) found = g_string_new (NULL);
  gw_cells_foreach (cell, gw_level_cells_with_property (level, NULL)) {
    char name[GW_CELL_NAME_SIZE];
    g_autoptr (GwJson) values = gw_level_cell_properties (level, cell);
    g_string_append_printf (found, "%s%s=%s", found->len > 0 ? " " : "", gw_cell_name (cell, name),
                            gw_json_member (values, "tile")->text);
  }
  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_cells_keep_their_properties (Fixture *fixture, gconstpointer data)
{
  GwEditor *editor = fixture->editor;
  declare (fixture);
  fixture_paint (fixture, GW_LAYER_TERRAIN, "_", "A1");
  set_tile (fixture, "A1", "-1,5");
  gw_editor_select (editor, (GwArea){ 1, 1, 2, 1 });
  set_tile (fixture, "C2", "7");
  assert_tiles (gw_editor_get_level (editor), "A1=-1.5 B2=7 C2=7");
  assert_value (fixture, GW_SCOPE_LEVEL, "/format", "2");

  gw_editor_shift_selection (editor, 1, 2);
  assert_tiles (gw_editor_get_level (editor), "A1=-1.5 C4=7 D4=7");
  g_autoptr (GwLevel) level = gw_editor_begin_edit (editor);
  gw_level_turn (level, GW_TURN_RIGHT);
  assert_tiles (level, "G1=-1.5 D3=7 D4=7");
  gw_level_turn (level, GW_FLIP_HORIZONTAL);
  gw_level_resize (level, GW_UP, -1);
  gw_level_file_apply (gw_editor_get_file (editor), level, NULL);
  assert_tiles (gw_editor_get_level (editor), "D2=7 D3=7");

  /* By way of the clipboard, into another level. */
  GwStamp *copied
      = gw_stamp_capture (gw_editor_get_level (editor), gw_editor_get_catalog (editor), (GwArea){ 3, 2, 2, 2 });
  g_autofree char *text = gw_stamp_to_text (copied);
  gw_stamp_free (copied);
  gw_editor_show (editor, fixture_level (fixture, "two.json"));
  gw_editor_set_stamp (editor, gw_stamp_from_text (text, gw_values_shelf (editor)->settings, NULL));
  g_autoptr (GwLevel) other = gw_editor_begin_edit (editor);
  GwCells all = gw_area_cells ((GwArea){ 0, 0, 2, 2 });
  gw_stamp_put (gw_editor_get_stamp (editor), other, gw_editor_get_catalog (editor), &all, gw_transform_shift (5, 0));
  gw_level_file_apply (gw_editor_get_file (editor), other, NULL);
  assert_tiles (gw_editor_get_level (editor), "F1=7");

  set_tile (fixture, "F1", "");
  g_assert_null (gw_values_find (editor, GW_SCOPE_LEVEL, "/cell_properties"));
  assert_value (fixture, GW_SCOPE_LEVEL, "/format", "1");
}

static void
edit_library (Fixture *fixture, const char *pointer, const char *json)
{
  g_autoptr (GwJson) root = gw_values_copy (fixture->editor, GW_SCOPE_LIBRARY);
  gw_values_put (root, pointer, gw_json_literal (json));
  g_assert_true (gw_values_commit (fixture->editor, GW_SCOPE_LIBRARY, root, NULL, pointer, NULL));
}

static void
test_levels_follow_declarations (Fixture *fixture, gconstpointer data)
{
  declare (fixture);
  GwWorkspace *workspace = fixture_workspace (fixture);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/properties/music", gw_json_new_string ("forest"));
  set_tile (fixture, "B2", "3");
  g_autofree char *before = g_strdup (fixture_text (fixture));

  edit_library (fixture, "/level_properties/0/choices", "[\"Harbor\", \"woods\"]");
  edit_library (fixture, "/level_properties/0/name", "\"tune\"");
  edit_library (fixture, "/cell_properties/0/name", "\"skin\"");
  assert_value (fixture, GW_SCOPE_LEVEL, "/properties/tune", "woods");
  assert_value (fixture, GW_SCOPE_LEVEL, "/cell_properties/0/properties/skin", "3");
  assert_value (fixture, GW_SCOPE_LIBRARY, "/level_properties/0/default", "woods");

  /* Declaring what the levels have already, and undoing that, leaves their data alone. */
  edit_library (fixture, "/level_properties/1/name", "\"ratio\"");
  g_assert_nonnull (fixture_finding (fixture, GW_CODE_PROPERTY_INVALID));
  edit_library (fixture, "/level_properties/1/type", "\"text\"");
  assert_value (fixture, GW_SCOPE_LIBRARY, "/level_properties/1/least", NULL);
  for (int i = 0; i < 5; i++) {
    g_assert_true (gw_workspace_step_is_of_settings (workspace, FALSE));
    gw_workspace_undo (workspace);
  }
  g_assert_false (gw_workspace_can_undo (workspace));
  g_assert_cmpstr (fixture_text (fixture), ==, before);
}

static void
mend (Fixture *fixture, GwCode code)
{
  g_autoptr (GPtrArray) fixes = gw_quick_fixes_find (fixture->editor, GW_SCOPE_LEVEL, fixture_finding (fixture, code));
  gw_quick_fix_apply (fixes->pdata[0], fixture->editor);
  g_assert_null (fixture_finding (fixture, code));
}

static void
test_mends (Fixture *fixture, gconstpointer data)
{
  declare (fixture);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/properties", gw_json_literal ("{\"musik\": \"harbour\"}"));
  mend (fixture, GW_CODE_PROPERTY_UNKNOWN);
  mend (fixture, GW_CODE_PROPERTY_INVALID);
  assert_value (fixture, GW_SCOPE_LEVEL, "/properties/music", "Harbor");
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/cell_properties",
                 gw_json_literal ("[{\"cell\": \"A1\", \"properties\": {\"tiles\": 1}},"
                                  " {\"cell\": \"B1\", \"properties\": {\"tiles\": \"x\"}}]"));
  mend (fixture, GW_CODE_PROPERTY_UNKNOWN);
  mend (fixture, GW_CODE_PROPERTY_INVALID);
  assert_tiles (gw_editor_get_level (fixture->editor), "A1=1");
}

static const GwTableColumn *
column (Fixture *fixture, const char *id)
{
  return gw_columns_find (gw_columns_of (fixture_workspace (fixture)), id);
}

static gboolean
type_in (Fixture *fixture, const char *id, const char *file, const char *text)
{
  return gw_column_edit (column (fixture, id), fixture->editor, fixture_level (fixture, file), text, NULL);
}

static void
assert_cell (Fixture *fixture, const char *id, const char *file, const char *expected)
{
  g_autofree char *text
      = gw_column_text (column (fixture, id), fixture_workspace (fixture), fixture_level (fixture, file));
  g_assert_cmpstr (text, ==, expected);
}

static void
test_cells_of_the_table (Fixture *fixture, gconstpointer data)
{
  static const char *const edits[][4] = {
    { "name", " Pond ", "Pond •" },
    { "budget", "25", "25 moves", "1000" },
    { "budget", "-3", "22 moves", "-30" },
    { "objectives", "1,500", "collect 1500 red", "3, 4" },
    { "expected", "hard", "hard" },
    { "role", "Exam", "Exam" },
    { "locked", "yes", "yes" },
    { "property:music", "Harbor", "Harbor", "cave" },
    { "property:music", "", "forest" },
    { "property:coins", "-5", "-5", "2.5" },
    { "property:boss", "yes", "yes" },
  };
  declare (fixture);
  GwWorkspace *workspace = fixture_workspace (fixture);
  g_assert_null (column (fixture, "players"));
  g_assert_true (type_in (fixture, "budget", "two.json", "20"));
  g_assert_false (gw_workspace_is_modified (workspace));
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_assert_true (type_in (fixture, edits[i][0], "two.json", edits[i][1]));
    g_assert_true (edits[i][3] == NULL || !type_in (fixture, edits[i][0], "two.json", edits[i][3]));
    assert_cell (fixture, edits[i][0], "two.json", edits[i][2]);
  }
  GwLevelFile *one = fixture_level (fixture, "one.json"), *two = fixture_level (fixture, "two.json");
  g_assert_cmpint (gw_column_compare (column (fixture, "property:coins"), workspace, one, two), >, 0);
  g_assert_cmpint (gw_column_compare (column (fixture, "budget"), workspace, one, two), <, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (edits); i++) {
    g_assert_true (gw_workspace_is_modified (workspace));
    gw_workspace_undo (workspace);
  }
  g_assert_false (gw_workspace_is_modified (workspace));

  g_autoptr (GPtrArray) both = g_ptr_array_new ();
  g_ptr_array_add (both, one);
  g_ptr_array_add (both, two);
  gw_editor_choose (fixture->editor, both, NULL);
  g_assert_true (type_in (fixture, "budget", "one.json", "+2"));
  assert_cell (fixture, "budget", "two.json", "22 moves");
  gw_workspace_undo (workspace);
  g_assert_false (gw_workspace_is_modified (workspace));
}

/* Takes the sieve. */
static void
assert_sieved (Fixture *fixture, GwSieve *sieve, double least, double most, const char *expected)
{
  GwWorkspace *workspace = fixture_workspace (fixture);
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  g_autoptr (GString) ids = g_string_new (NULL);
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++)
    g_ptr_array_add (files, gw_workspace_get_level (workspace, i));
  sieve->least = least;
  sieve->most = most;
  gw_sieve_apply (sieve, workspace, files);
  gw_sieve_free (sieve);
  for (guint i = 0; i < files->len; i++)
    g_string_append_printf (ids, i > 0 ? " %s" : "%s", gw_level_file_get_entry (files->pdata[i])->id);
  g_assert_cmpstr (ids->str, ==, expected);
}

static void
assert_order (Fixture *fixture, const char *expected)
{
  assert_sieved (fixture, gw_sieve_new (GW_SIEVE_RANGE, "gone", NULL), 0, 0, expected);
}

static void
test_sieves_and_mechanics (Fixture *fixture, gconstpointer data)
{
  declare (fixture);
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "B2");
  gw_editor_show (fixture->editor,
                  gw_workspace_new_variant (fixture_workspace (fixture), fixture_level (fixture, "one.json")));
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "C3");
  gw_editor_show (fixture->editor, fixture_level (fixture, "two.json"));
  fixture_paint (fixture, GW_LAYER_PIECES, "I1", "C3");
  fixture_paint (fixture, GW_LAYER_UNDER, "J1", "B2");
  type_in (fixture, "budget", "two.json", "30");
  type_in (fixture, "property:music", "two.json", "Harbor");

  assert_sieved (fixture, gw_sieve_new (GW_SIEVE_RANGE, "budget", NULL), 21, 30, "two");
  assert_sieved (fixture, gw_sieve_new (GW_SIEVE_RANGE, "near-misses", NULL), 0, 100, "");
  assert_sieved (fixture, gw_sieve_new (GW_SIEVE_CHOICE, "property:music", "forest"), 0, 0, "one one.b");
  assert_sieved (fixture, gw_sieve_new (GW_SIEVE_WITH, "ice", NULL), 0, 0, "one.b two");
  assert_sieved (fixture, gw_sieve_new (GW_SIEVE_WITHOUT, "ice", NULL), 0, 0, "one");

  g_autoptr (GPtrArray) uses = gw_mechanic_uses_new (fixture_workspace (fixture));
  g_assert_cmpuint (uses->len, ==, 2);
  for (guint i = 0; i < uses->len; i++) {
    const GwMechanicUse *use = uses->pdata[i];
    g_assert_cmpstr (use->name, ==, i == 0 ? "jelly" : "ice");
    g_assert_cmpint (use->debut, ==, i);
    g_assert_cmpuint (use->places->len, ==, 2 - i);
  }
}

static void
test_typed_choices (Fixture *fixture, gconstpointer data)
{
  static const char *const cases[][3] = { { "expected", "ha", "hard" },
                                          { "expected", " EASY ", "easy" },
                                          { "expected", "", "" },
                                          { "property:music", "h", "Harbor" },
                                          { "locked", "y", "yes" } };
  declare (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    type_in (fixture, cases[i][0], "one.json", cases[i][1]);
    assert_cell (fixture, cases[i][0], "one.json", cases[i][2]);
  }
  const GPtrArray *columns = gw_columns_of (fixture_workspace (fixture));
  GwLevelFile *file = fixture_level (fixture, "two.json");
  g_assert_false (gw_column_edit (gw_columns_find (columns, "expected"), fixture->editor, file, "x", NULL));
  g_assert_false (gw_column_edit (gw_columns_find (columns, "locked"), fixture->editor, file, "", NULL));
}

static void
test_variants (Fixture *fixture, gconstpointer data)
{
  declare (fixture);
  GwWorkspace *workspace = fixture_workspace (fixture);
  GwLevelFile *one = fixture_level (fixture, "one.json"), *second = gw_workspace_new_variant (workspace, one);
  GwLevelFile *third = gw_workspace_new_variant (workspace, second);
  assert_order (fixture, "one one.b one.c two");
  g_assert_cmpstr (gw_level_file_get_title (third), ==, "one · c");
  assert_cell (fixture, "place", "one.c.json", "1");
  assert_cell (fixture, "place", "two.json", "2");
  g_assert_null (gw_findings_find (gw_level_file_get_entry (third)->findings, GW_CODE_LEVEL_DUPLICATE));

  type_in (fixture, "budget", "one.b.json", "33");
  g_assert_true (gw_workspace_promote_variant (workspace, second) == one);
  assert_order (fixture, "one one.b one.c two");
  assert_cell (fixture, "budget", "one.json", "33 moves");
  assert_cell (fixture, "budget", "one.b.json", "20 moves");
  gw_workspace_undo (workspace);
  assert_cell (fixture, "budget", "one.b.json", "33 moves");
  g_assert_false (gw_level_file_is_modified (one));

  g_assert_true (gw_workspace_nudge_level (workspace, second, TRUE));
  assert_order (fixture, "two one one.b one.c");
  g_assert_true (gw_workspace_nudge_level (workspace, fixture_level (fixture, "two.json"), TRUE));
  assert_order (fixture, "one one.b one.c two");
  gw_workspace_delete_level (workspace, one);
  assert_order (fixture, "two");
  gw_workspace_restore_level (workspace, one);
  assert_order (fixture, "one one.b one.c two");

  /* After a later step, it comes back with the variants that went with it, and with no other. */
  GwLevelFile *fourth = gw_workspace_new_variant (workspace, one);
  gw_workspace_delete_level (workspace, fourth);
  gw_workspace_delete_level (workspace, one);
  type_in (fixture, "budget", "two.json", "21");
  gw_workspace_restore_level (workspace, one);
  assert_order (fixture, "two one one.b one.c");
  gw_workspace_undo (workspace);
  assert_order (fixture, "two");
  gw_workspace_redo (workspace);
  g_assert_true (gw_workspace_nudge_level (workspace, one, FALSE));

  gw_editor_show (fixture->editor, one);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/id", gw_json_new_string ("won"));
  assert_order (fixture, "won one.b one.c two");
  g_assert_cmpuint (gw_workspace_get_n_places (workspace), ==, 2);
  gw_editor_show (fixture->editor, second);
  gw_values_set (fixture->editor, GW_SCOPE_LEVEL, "/variant", NULL);
  assert_order (fixture, "won one.c two one.b");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/properties/cells", test_cells_keep_their_properties);
  fixture_add_test ("/properties/declarations", test_levels_follow_declarations);
  fixture_add_test ("/properties/mends", test_mends);
  fixture_add_test ("/table/cells", test_cells_of_the_table);
  fixture_add_test ("/table/typed-choices", test_typed_choices);
  fixture_add_test ("/table/sieves", test_sieves_and_mechanics);
  fixture_add_test ("/table/variants", test_variants);
  return g_test_run ();
}
