/* A library's own names and art: which file is for what, what is drawn, and how the look follows other edits. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "editor/model/forms/blank.h"
#include "editor/model/forms/field-tables.h"
#include "editor/model/forms/look-import.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/forms/quick-fixes.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/obstacles/stages.h"
#include "editor/model/obstacles/trial.h"
#include "editor/model/painting/cell-phrases.h"
#include "fixture.h"
#include "format/library/catalog-read.h"
#include "model/level-specials.h"
#include "picture/sprites.h"
#include "picture/studio-art.h"

#define SVG(id) "<svg xmlns=\"http://www.w3.org/2000/svg\" id=\"" id "\"/>"
#define PATHS(...) ((const char *const[]){ __VA_ARGS__, NULL })

static const GwLookSlot anywhere = { GW_NO_TARGET, 0 };

static const GwCatalog *
catalog_of (Fixture *fixture)
{
  return &gw_values_shelf (fixture->editor)->settings->catalog;
}

static void
set (Fixture *fixture, const char *pointer, const char *json)
{
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, pointer, json != NULL ? gw_json_literal (json) : NULL);
}

static void
assert_value (Fixture *fixture, const char *pointer, const char *expected)
{
  const GwJson *value = gw_values_find (fixture->editor, GW_SCOPE_LIBRARY, pointer);
  g_autofree char *text = value != NULL ? g_strdelimit (gw_json_format_inline (value), "\"", '\'') : NULL;
  g_assert_cmpstr (text, ==, expected);
}

static GwLookSlot
slot_of (Fixture *fixture, const char *word)
{
  GwLookSlot slot = { g_str_equal (word, "new") ? GW_LOOK_NEW_OBSTACLE : GW_NO_TARGET, 0 };
  if (*word != '\0' && slot.subject == GW_NO_TARGET)
    g_assert_true (gw_look_parse_word (catalog_of (fixture), word, &slot.subject, &slot.part));
  return slot;
}

/* The files of these tests hold their color as text. */
static guint32
read_color (GBytes *picture)
{
  return (guint32) g_ascii_strtoull (g_bytes_get_data (picture, NULL), NULL, 16);
}

static void
test_matching (Fixture *fixture, gconstpointer data)
{
  /* Dropped on; the files, each with its color after a "#"; and what they are for, in the order of their names. */
  static const char *const cases[][3] = {
    { "", "gem_red GemBlue@2x candy-violet-128", "purple blue red" },
    { "", "tile_1 tile_2 tile_3 tile_4 tile_5 tile_10", "red orange yellow green blue purple" },
    { "", "apple#66c726 cherry#c01030 lemon#fade26 plum#9933b3 sloe#3040c0",
      "green=Apple red=Cherry yellow=Lemon purple=Plum blue=Sloe" },
    { "", "piece_red tile_pink_pearl#ff80d0", "red yellow=Pink pearl" },
    { "", "ice_0 ice_1 ice_2 jelly-2 jelly_red crate", "crate ice.1 ice.2 ice.3 jelly.2 red" },
    { "", "ice1 ice3 stone_128", "ice.1 ice.3 stone" },
    { "", "stone1 stone2 stone3 stone4", "stone.1 stone.2 stone.3 -" },
    { "", "color_bomb striped_red_h striped_red_v wrapped rocket_vertical",
      "rainbow line.column line.red line.red.column bomb" },
    { "", "bg_blue tile_dark tile_light wall", "board.background board.floor board.floor.2 board.wall" },
    { "", "honey_10 honey_9 logo", "new.1=honey new.2=honey -" },
    { "", "treasure_deep treasure_shallow plant_tree", "plant.5 treasure.2 treasure.1" },
    { "ice", "thick3 thick1 thick2", "ice.1 ice.2 ice.3" },
    { "ice.4", "a b c", "ice.4 ice.5 -" },
    { "ice.2", "red", "ice.2" },
    { "mesh", "a b c d", "mesh.1 mesh.2 mesh.3 mesh.4" },
    { "treasure", "a b c", "treasure.1 treasure.2 -" },
    { "blue", "Мрамор", "blue=Мрамор" },
    { "line", "one two", "line line.column" },
    { "new", "barrel_whole barrel_cracked", "new.1=barrel new.2=barrel" },
  };
  fixture_add_mechanics (fixture);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (gw_look_file_free);
    g_auto (GStrv) names = g_strsplit (cases[i][1], " ", -1);
    for (char **name = names; *name != NULL; name++) {
      const char *color = strchr (*name, '#') != NULL ? strchr (*name, '#') + 1 : "808080";
      g_autofree char *path = g_strdup_printf ("%.*s.png", (int) strcspn (*name, "#"), *name);
      g_ptr_array_add (files, gw_look_file_new (path, g_bytes_new (color, strlen (color) + 1)));
    }
    gw_look_match (gw_values_shelf (fixture->editor)->settings, files, slot_of (fixture, cases[i][0]), read_color);

    g_autoptr (GString) found = g_string_new (NULL);
    for (guint place = 0; place < files->len; place++) {
      const GwLookFile *file = files->pdata[place];
      g_autofree char *word = file->slot.subject == GW_NO_TARGET ? g_strdup ("-")
                              : file->slot.subject == GW_LOOK_NEW_OBSTACLE
                                  ? g_strdup_printf ("new.%d", file->slot.part)
                                  : gw_look_word (catalog_of (fixture), file->slot.subject, file->slot.part);
      g_string_append_printf (found, "%s%s%s%s", place > 0 ? " " : "", word, file->title ? "=" : "",
                              file->title ? file->title : "");
    }
    g_assert_cmpstr (found->str, ==, cases[i][2]);
  }
}

static char *
write_outside (const char *folder, const char *name, const char *text)
{
  char *path = g_build_filename (folder, name, NULL);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
test_files_are_copied_in (Fixture *fixture, gconstpointer data)
{
  g_autofree char *outside = g_dir_make_tmp ("gemwright-art-XXXXXX", NULL);
  g_autofree char *red = write_outside (outside, "red.svg", SVG ("first"));
  g_free (write_outside (outside, "blue.png", "\x89PNG\r\n\x1a\n"));
  g_free (write_outside (outside, "Moss 1.svg", SVG ("thin")));
  g_free (write_outside (outside, "Moss 2.svg", SVG ("thick")));
  g_auto (GwLookImport) all = gw_look_import (fixture->editor, PATHS (outside), anywhere, NULL);
  g_assert_cmpstr (all.summary, ==, "Added 3 pictures · Moss is a new obstacle of 2 hits");
  g_assert_cmpstr (all.refusals, ==, "“blue.png” is a PNG that is damaged or cut short: export the picture again");
  assert_value (fixture, "/look",
                "{ 'moss.1': { 'art': 'art/Moss 1.svg' }, 'moss.2': { 'art': 'art/Moss 2.svg' }, 'red': { 'art': "
                "'art/red.svg' } }");
  assert_value (fixture, "/obstacles/0/most_hits", "2");
  fixture_assert_file (fixture, "art/blue.png", NULL);

  /* The same file is not copied twice, and another of its name replaces nothing. */
  g_auto (GwLookImport) again = gw_look_import (fixture->editor, PATHS (red), (GwLookSlot){ GW_BLUE, 0 }, NULL);
  assert_value (fixture, "/look/blue", "{ 'art': 'art/red.svg' }");
  g_free (write_outside (outside, "red.svg", SVG ("second")));
  g_auto (GwLookImport) newer = gw_look_import (fixture->editor, PATHS (red), anywhere, NULL);
  assert_value (fixture, "/look/red/art", "'art/red (2).svg'");
  fixture_assert_file (fixture, "art/red.svg", SVG ("first"));
  for (int step = 0; step < 3; step++)
    gw_workspace_undo (fixture_workspace (fixture));
  g_assert_false (gw_workspace_is_modified (fixture_workspace (fixture)));

  g_autofree char *art = fixture_path (fixture, "art"), *elsewhere = g_build_filename (outside, "elsewhere", NULL);
  fixture_remove_tree (art);
  g_assert_cmpint (g_mkdir (elsewhere, 0700), ==, 0);
  g_assert_cmpint (symlink (elsewhere, art), ==, 0);
  g_auto (GwLookImport) out = gw_look_import (fixture->editor, PATHS (red), anywhere, NULL);
  g_assert_cmpstr (out.refusals, ==, "“art” leads out of the library’s folder");
  g_assert_cmpint (g_rmdir (elsewhere), ==, 0);
  g_remove (art);
  fixture_remove_tree (outside);
}

static void
assert_drawn (Fixture *fixture, GwLayer layer, const char *token, const char *expected)
{
  GwSprites sprites
      = gw_sprites_for_value (NULL, catalog_of (fixture), layer, fixture_brush (fixture, layer, token).value);
  g_autoptr (GString) drawn = g_string_new (NULL);
  for (const GwSprite *it = sprites.sprites; it < sprites.sprites + sprites.count; it++)
    g_string_append_printf (drawn, "%s%s%s%s%s", drawn->len ? " " : "", it->art, *it->art ? "/" : "", it->name,
                            it->turn ? "^" : "");
  g_assert_cmpstr (drawn->str, ==, expected);
}

static void
test_the_most_particular_picture_is_drawn (Fixture *fixture, gconstpointer data)
{
  fixture_add_mechanics (fixture);
  set (fixture, "/obstacles/7/art", "\"old\"");
  set (fixture, "/look",
       "{\"red\": {\"art\": \"R\"}, \"ice.2\": {\"art\": \"I2\"}, \"crate\": {\"art\": \"K\"}, \"treasure.2\": "
       "{\"art\": \"T2\"},"
       " \"line.red\": {\"art\": \"LR\"}, \"line.blue.column\": {\"art\": \"LBC\"}, \"rainbow\": {\"art\": \"N\"},"
       " \"bomb\": {\"art\": \"B\"}, \"board.wall\": {\"art\": \"W\"}, \"plant.2\": {\"art\": \"P2\"}}");
  static const char *const pieces[][2] = {
    { "r", "R/piece-red" },
    { "I1", "ice-1" },
    { "I2", "I2/ice-2" },
    { "I4", "I2/ice-4 badges" },
    { "K1", "K/crate-1" },
    { "K3", "K/crate-3 badges" },
    { "r-", "LR/piece-red+special-row" },
    { "r|", "LR/piece-red+special-row^" },
    { "b|", "LBC/piece-blue+special-column" },
    { "b-", "piece-blue special-row" },
    { "r*", "R/piece-red B/special-bomb" },
    { "P2", "P2/plant-2 badges" },
    { "P3", "plant-3 badges" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (pieces); i++)
    assert_drawn (fixture, GW_LAYER_PIECES, pieces[i][0], pieces[i][1]);
  assert_drawn (fixture, GW_LAYER_TERRAIN, "#", "W/wall");
  assert_drawn (fixture, GW_LAYER_BURIED, "Tr1", "old/custom-buried");
  GwSprites deep = gw_sprites_for_look (NULL, catalog_of (fixture), slot_of (fixture, "treasure").subject, 2);
  g_assert_cmpstr (deep.sprites[0].art, ==, "T2");

  /* None of those files is there, so a line in one color is its gem and its stripe. */
  GwSprites line
      = gw_sprites_for_look (NULL, catalog_of (fixture), GW_TARGET_SPECIAL, slot_of (fixture, "line.blue.column").part);
  g_autoptr (GBytes) stock = gw_sprite_picture (line.sprites, fixture->folder);
  g_autofree char *svg = g_strndup (g_bytes_get_data (stock, NULL), g_bytes_get_size (stock));
  g_assert_true (g_regex_match_simple ("rotate\\(0 .*<svg.*rotate\\(270 .*<svg", svg, G_REGEX_DOTALL, 0));
}

static void
test_names_and_hiding (Fixture *fixture, gconstpointer data)
{
  fixture_paint (fixture, GW_LAYER_PIECES, "S2", "A7");
  fixture_paint (fixture, GW_LAYER_PIECES, "r|", "B7");
  set (fixture, "/look",
       "{\"Stone\": {\"title\": \"Rock\"}, \"stone.2\": {\"title\": \"Boulder\"}, \"red\": {\"title\": \"Fig\"}, "
       "\"line\": {\"title\": \"Rocket\"}}");
  const GwLevel *level = gw_editor_get_level (fixture->editor);
  g_autofree char *stone
      = gw_phrase_cell_contents (level, gw_editor_get_catalog (fixture->editor), fixture_cell ("A7"));
  g_autofree char *line = gw_phrase_cell_contents (level, gw_editor_get_catalog (fixture->editor), fixture_cell ("B7"));
  g_assert_cmpstr (stone, ==, "A7: Boulder, 2 hits");
  g_assert_cmpstr (line, ==, "B7: Rocket, Column (Fig)");

  GwLookSlot slot = slot_of (fixture, "stone");
  g_assert_true (gw_look_set (fixture->editor, slot, "hidden", gw_json_new_boolean (TRUE), NULL));
  assert_value (fixture, "/look/Stone", "{ 'title': 'Rock', 'hidden': true }");
  g_assert_cmpstr (fixture_finding (fixture, GW_CODE_THING_HIDDEN)->message, ==,
                   "the level has Rock at A7, which the library hides");
  int targets[] = { GW_RED, slot.subject };
  level = gw_editor_get_level (fixture->editor);
  g_assert_cmpint (gw_objective_narrow_targets (level, catalog_of (fixture), slot.subject, targets, 2), ==, 2);
  g_assert_cmpint (gw_objective_narrow_targets (level, catalog_of (fixture), GW_RED, targets, 2), ==, 1);

  g_autofree char *long_name = g_strnfill (65, 'x');
  g_assert_false (gw_look_set (fixture->editor, slot, "title", gw_json_new_string (long_name), NULL));
  gw_workspace_undo (fixture_workspace (fixture));
  g_assert_null (fixture_finding (fixture, GW_CODE_THING_HIDDEN));
}

static void
write_field (Fixture *fixture, const char *key, const char *text)
{
  GwFieldSource source
      = { GW_SCOPE_LIBRARY, gw_fields (GW_FIELDS_OBSTACLE), gw_defaults_for_obstacle, (char *) "/obstacles/0" };
  const GwField *field = source.fields;
  while (g_strcmp0 (field->key, key) != 0)
    field++;
  g_assert_true (gw_field_write (field, &source, fixture->editor, gw_json_new_string (text), FALSE, NULL));
}

static void
test_the_look_follows_edits (Fixture *fixture, gconstpointer data)
{
  set (fixture, "/obstacles",
       "[{\"name\": \"board\", \"symbol\": \"Bo\", \"layer\": \"pieces\", \"hit_by\": [\"beside\"], \"stages\": [{}, "
       "{}, {}]}]");
  set (fixture, "/look",
       "{\"board.1\": {\"title\": \"A\"}, \"board.2\": {\"title\": \"B\"}, \"board.3\": {\"title\": \"C\"}, "
       "\"board.wall\": {\"title\": \"W\"}}");
  write_field (fixture, "/name", "plank");
  set (fixture, "/obstacles/0/stages/1", NULL);
  assert_value (fixture, "/look",
                "{ 'plank.1': { 'title': 'A' }, 'plank.2': { 'title': 'C' }, 'board.wall': { 'title': 'W' } }");
  set (fixture, "/obstacles/0", NULL);
  assert_value (fixture, "/look", "{ 'board.wall': { 'title': 'W' } }");
}

static void
test_a_changed_file_is_drawn_anew (Fixture *fixture, gconstpointer data)
{
  g_autofree char *path = fixture_path (fixture, "red.svg");
  set (fixture, "/look", "{\"red\": {\"art\": \"red.svg\"}}");
  g_assert_nonnull (gw_findings_find (gw_values_shelf (fixture->editor)->findings, GW_CODE_ART_UNUSABLE));
  guint revision = gw_level_file_get_revision (gw_editor_get_file (fixture->editor));
  gw_workspace_notice (fixture_workspace (fixture), path);
  g_assert_cmpuint (gw_level_file_get_revision (gw_editor_get_file (fixture->editor)), ==, revision);
  fixture_write (fixture, "red.svg", SVG ("here"));
  gw_workspace_notice (fixture_workspace (fixture), path);
  g_assert_cmpuint (gw_level_file_get_revision (gw_editor_get_file (fixture->editor)), >, revision);
  g_assert_null (gw_findings_find (gw_values_shelf (fixture->editor)->findings, GW_CODE_ART_UNUSABLE));
  g_assert_cmpuint (gw_workspace_get_n_levels (fixture_workspace (fixture)), ==, 2);
}

static void
assert_outcomes (Fixture *fixture, gboolean yields, const char *expected)
{
  const GwCatalog *catalog = catalog_of (fixture);
  g_auto (GStrv) words
      = gw_blank_list_outcomes (catalog, &catalog->kinds[gw_catalog_find_name (catalog, "obstacle")], yields, "");
  g_autofree char *joined = g_strjoinv (",", words);
  g_assert_cmpstr (joined, ==, expected);
}

static void
test_the_obstacle_form (Fixture *fixture, gconstpointer data)
{
  gw_obstacles_add_blank (fixture->editor, NULL);
  gw_obstacles_add_blank (fixture->editor, NULL);
  set (fixture, "/obstacles/1/becomes", "\"obstacle\"");
  set (fixture, "/look", "{\"lava\": {\"hidden\": true}}");
  assert_outcomes (fixture, FALSE, ",ice,crate,stone,venom");
  g_assert_true (gw_blank_add_yield (fixture->editor, "/obstacles/0/yields", "Pearl", NULL));
  g_assert_false (gw_blank_add_yield (fixture->editor, "/obstacles/0/yields", "ice", NULL));
  assert_outcomes (fixture, TRUE, ",pearl");
  assert_value (fixture, "/obstacles/0/yields", "'pearl'");
  const GwObstacle *last = &catalog_of (fixture)->kinds[catalog_of (fixture)->n_kinds - 1];
  g_assert_false (g_str_equal (last[0].color, last[-1].color) || g_str_equal (last[-1].color, last[-2].color));

  set (fixture, "/obstacles/1", NULL);
  write_field (fixture, "/class", "absorber");
  assert_value (fixture, "/obstacles/0/layer", "'under'");
  assert_value (fixture, "/obstacles/0/hit_by", "['match', 'blast']");
  assert_outcomes (fixture, FALSE, ",jelly");
  write_field (fixture, "/class", "blocker");
  assert_value (fixture, "/obstacles/0/layer", "'pieces'");
  assert_value (fixture, "/obstacles/0/hit_by", "['beside', 'blast']");
}

/* The pictures of the library's first obstacle, from its most hits down. */
static void
assert_pictures_by_hits (Fixture *fixture, const char *expected)
{
  const GwCatalog *catalog = gw_editor_get_catalog (fixture->editor);
  int kind = gw_built_in_catalog ()->n_kinds;
  g_autoptr (GString) pictures = g_string_new (NULL);
  for (int hits = catalog->kinds[kind].most_hits; hits > 0; hits--) {
    GwSprites sprites = gw_sprites_for_value (NULL, catalog, GW_LAYER_PIECES, gw_catalog_thing (catalog, kind, hits));
    g_string_append_c (pictures, *sprites.sprites[0].art != '\0' ? *sprites.sprites[0].art : '-');
  }
  g_assert_cmpstr (pictures->str, ==, expected);
}

static void
test_stages_keep_the_pictures_of_hits (Fixture *fixture, gconstpointer data)
{
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"format\": 2, \"obstacles\": [{\"name\": \"gourd\", \"symbol\": \"Go\", \"layer\": \"pieces\","
                 " \"most_hits\": 7, \"hit_by\": [\"beside\"]}], \"look\": {\"gourd.3\": {\"art\": \"a.png\"},"
                 " \"gourd.4\": {\"art\": \"b.png\"}, \"gourd.6\": {\"art\": \"c.png\"}}}");
  fixture_open (fixture, "one.json");
  assert_pictures_by_hits (fixture, "ccbba--");
  g_assert_cmpint (gw_stages_add (fixture->editor, "/obstacles/0", NULL), ==, 0);
  assert_pictures_by_hits (fixture, "ccbba--");

  /* One more has the last hit, and for the next none is left. */
  for (int place = 4; place < 6; place++) {
    g_assert_cmpint (gw_stages_add (fixture->editor, "/obstacles/0", NULL), ==, place);
    g_assert_cmpint (
        gw_stage_may_begin (gw_editor_get_catalog (fixture->editor), gw_built_in_catalog ()->n_kinds, place), ==,
        place == 4);
  }
}

static void
test_a_finding_stops_the_hiding (Fixture *fixture, gconstpointer data)
{
  /* The one name is a part of the other. */
  fixture_write (fixture, GW_LIBRARY_FILE,
                 "{\"format\": 2, \"look\": {\"red\": {\"title\": \"Cherry\", \"hidden\": true}, "
                 "\"lava\": {\"title\": \"Cher\", \"hidden\": true}}}");
  fixture_open (fixture, "one.json");
  g_autoptr (GPtrArray) fixes
      = gw_quick_fixes_find (fixture->editor, GW_SCOPE_LEVEL, fixture_finding (fixture, GW_CODE_THING_HIDDEN));
  g_assert_cmpuint (fixes->len, ==, 1);
  g_assert_cmpstr (((GwQuickFix *) fixes->pdata[0])->label, ==, "Stop Hiding “Cherry”");
  gw_quick_fix_apply (fixes->pdata[0], fixture->editor);
  g_assert_null (fixture_finding (fixture, GW_CODE_THING_HIDDEN));
}

static void
test_trials_have_the_librarys_specials (Fixture *fixture, gconstpointer data)
{
  g_assert_true (gw_library_start_game (fixture->editor, GW_GAME_POWER_UPS, NULL));
  GwSettings *settings = gw_values_shelf (fixture->editor)->settings;
  g_autoptr (GwLevel) level = gw_trial_level (settings, gw_catalog_find_name (&settings->catalog, "crate"), NULL);
  g_assert_true (gw_special_sets_differ (gw_level_special_set (level), &gw_classic_specials));
  g_assert_cmpint (gw_thing_special (level->layers[GW_LAYER_PIECES][fixture_cell ("D4")]), ==, GW_BOMB);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/look/matching", test_matching);
  fixture_add_test ("/look/files-are-copied-in", test_files_are_copied_in);
  fixture_add_test ("/look/the-most-particular-picture-is-drawn", test_the_most_particular_picture_is_drawn);
  fixture_add_test ("/look/names-and-hiding", test_names_and_hiding);
  fixture_add_test ("/look/follows-edits", test_the_look_follows_edits);
  fixture_add_test ("/look/a-changed-file-is-drawn-anew", test_a_changed_file_is_drawn_anew);
  fixture_add_test ("/look/the-obstacle-form", test_the_obstacle_form);
  fixture_add_test ("/look/stages-keep-the-pictures-of-hits", test_stages_keep_the_pictures_of_hits);
  fixture_add_test ("/look/a-finding-stops-the-hiding", test_a_finding_stops_the_hiding);
  fixture_add_test ("/look/trials-have-the-librarys-specials", test_trials_have_the_librarys_specials);
  return g_test_run ();
}
