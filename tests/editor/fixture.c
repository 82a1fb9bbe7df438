#include "fixture.h"

#include <glib/gstdio.h>

#define ROW "\". . . . . . .\""

static const char plain_level[]
    = "{\"format\": 1, \"id\": \"%s\", \"seed\": 1, \"budget\": {\"moves\": 20}, \"expected\": \"normal\",\n"
      " \"objectives\": [{\"type\": \"collect\", \"target\": \"red\", \"count\": %d}],\n"
      " \"properties\": {\"ratio\": 0.10},\n"
      " \"drops\": {\"red\": 1, \"yellow\": 1, \"green\": 1, \"blue\": 1, \"purple\": 1},\n"
      " \"board\": {\"terrain\": [" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]}}";

const char fixture_mechanics[]
    = "[{\"name\": \"cabinet\", \"symbol\": \"Cb\", \"layer\": \"pieces\", \"most_hits\": 99, \"hit_by\": "
      "[\"beside\"], \"parameters\": [\"size\"], \"description\": \"It takes many hits.\"},"
      " {\"name\": \"cake\", \"symbol\": \"Ck\", \"layer\": \"pieces\", \"most_hits\": 2, \"hit_by\": [\"beside\"], "
      "\"large\": true, \"hits_by_cell\": true},"
      " {\"name\": \"climber\", \"symbol\": \"Cm\", \"layer\": \"pieces\", \"hit_by\": [\"blast\"], \"falls\": true, "
      "\"parameters\": [\"direction\", \"group\"]},"
      " {\"name\": \"rug\", \"symbol\": \"Ru\", \"layer\": \"under\", \"hit_by\": [\"match\"], \"parameters\": "
      "[\"size\"]},"
      " {\"name\": \"curtain\", \"symbol\": \"Cu\", \"layer\": \"over\", \"hit_by\": [\"beside\"], \"blocks\": "
      "[\"matching\"], \"parameters\": [\"size\", \"colors\", \"count\"], \"count\": 10},"
      " {\"name\": \"mesh\", \"symbol\": \"Ne\", \"layer\": \"over\", \"most_hits\": 2, \"hit_by\": [\"match\"], "
      "\"parameters\": [\"size\"]},"
      " {\"name\": \"timer\", \"symbol\": \"Tm\", \"layer\": \"marks\", \"most_hits\": 99, \"hit_by\": [], "
      "\"countdown\": true},"
      " {\"name\": \"treasure\", \"symbol\": \"Tr\", \"layer\": \"buried\", \"hit_by\": [\"blast\"], \"parameters\": "
      "[\"size\", \"stage\"], \"stages\": [{\"name\": \"shallow\"}, {\"name\": \"deep\"}]},"
      " {\"name\": \"gate\", \"symbol\": \"Gt\", \"layer\": \"edges\", \"most_hits\": 3, \"hit_by\": [\"match\"]}]";

char *
fixture_path (Fixture *fixture, const char *name)
{
  return g_build_filename (fixture->folder, name, NULL);
}

char *
fixture_read (Fixture *fixture, const char *name)
{
  g_autofree char *path = fixture_path (fixture, name);
  char *text = NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
fixture_write (Fixture *fixture, const char *name, const char *text)
{
  g_autofree char *path = fixture_path (fixture, name);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
fixture_assert_file (Fixture *fixture, const char *name, const char *expected)
{
  g_autofree char *path = fixture_path (fixture, name), *text = NULL;
  g_file_get_contents (path, &text, NULL, NULL);
  g_assert_cmpstr (text, ==, expected);
}

GwWorkspace *
fixture_workspace (Fixture *fixture)
{
  return gw_editor_get_workspace (fixture->editor);
}

GwLevelFile *
fixture_level (Fixture *fixture, const char *name)
{
  g_autofree char *path = fixture_path (fixture, name);
  return gw_workspace_find_path (fixture_workspace (fixture), path);
}

void
fixture_open (Fixture *fixture, const char *name)
{
  g_autofree char *path = fixture_path (fixture, name);
  g_autoptr (GwWorkspace) workspace = gw_workspace_open (fixture->folder, NULL);
  gw_editor_set_workspace (fixture->editor, workspace);
  gw_editor_show (fixture->editor, gw_workspace_find_path (workspace, path));
  g_assert_nonnull (gw_editor_get_file (fixture->editor));
}

void
fixture_add_mechanics (Fixture *fixture)
{
  g_autofree char *text = g_strdup_printf ("{\"format\": 2, \"obstacles\": %s}", fixture_mechanics);
  fixture_write (fixture, GW_LIBRARY_FILE, text);
  fixture_open (fixture, "one.json");
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  g_autofree char *one = g_strdup_printf (plain_level, "one", 20);
  g_autofree char *two = g_strdup_printf (plain_level, "two", 25);
  fixture->folder = g_dir_make_tmp ("gemwright-editor-XXXXXX", NULL);
  fixture->editor = gw_editor_new ();
  fixture_write (fixture, "one.json", one);
  fixture_write (fixture, "two.json", two);
  fixture_open (fixture, "one.json");
}

void
fixture_remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *inside = g_build_filename (path, name, NULL);
    fixture_remove_tree (inside);
  }
  g_remove (path);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_finalize_object (fixture->editor);
  fixture_remove_tree (fixture->folder);
  g_free (fixture->folder);
}

void
fixture_add_test (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
fixture_cell (const char *name)
{
  int cell = GW_NO_CELL;
  g_assert_nonnull (gw_cell_parse (name, &cell));
  return cell;
}

GwBrush
fixture_brush (Fixture *fixture, GwLayer layer, const char *token)
{
  GwThing value = 0;
  g_assert_cmpint (gw_token_parse (gw_editor_get_catalog (fixture->editor), layer, token, &value), ==, GW_TOKEN_OK);
  return gw_layer_brush (layer, value);
}

void
fixture_stroke (Fixture *fixture, const GwTool *tool, GwBrush brush, const char *cells)
{
  g_auto (GStrv) names = g_strsplit (cells, " ", -1);
  gw_editor_set_brush (fixture->editor, brush);
  gw_editor_begin_stroke (fixture->editor, tool, gw_cell_center (fixture_cell (names[0])));
  for (int i = 1; names[i] != NULL; i++)
    gw_editor_extend_stroke (fixture->editor, gw_cell_center (fixture_cell (names[i])));
  gw_editor_end_stroke (fixture->editor);
}

void
fixture_paint (Fixture *fixture, GwLayer layer, const char *token, const char *cells)
{
  fixture_stroke (fixture, &gw_brush_tool, fixture_brush (fixture, layer, token), cells);
}

const char *
fixture_text (Fixture *fixture)
{
  return gw_level_file_get_text (gw_editor_get_file (fixture->editor));
}

const GwFinding *
fixture_finding (Fixture *fixture, GwCode code)
{
  return gw_findings_find (gw_level_file_get_entry (gw_editor_get_file (fixture->editor))->findings, code);
}

void
fixture_assert_token (Fixture *fixture, GwLayer layer, const char *cell, const char *token)
{
  char found[GW_TOKEN_SIZE];
  GwThing value = gw_editor_get_level (fixture->editor)->layers[layer][fixture_cell (cell)];
  g_assert_cmpstr (gw_token_format (gw_editor_get_catalog (fixture->editor), layer, value, found), ==, token);
}

void
fixture_assert_cells (const GwCells *cells, const char *expected)
{
  char name[GW_CELL_NAME_SIZE];
  g_autoptr (GString) names = g_string_new (NULL);
  gw_cells_foreach (cell, *cells)
    g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", gw_cell_name (cell, name));
  g_assert_cmpstr (names->str, ==, expected);
}

GwPlay *
fixture_new_play (Fixture *fixture)
{
  GwPlay *play = gw_play_new (gw_editor_get_level (fixture->editor), gw_editor_get_catalog (fixture->editor));
  g_assert_nonnull (play);
  return play;
}
