/* What holds for every row of the tables of keys, so that a new row is tested without a test of its own. */
#include "diff/changes.h"
#include "format/keys/tree.h"
#include "format/level/level-hash.h"
#include "format/library/catalog-read.h"
#include "keys/rows.h"
#include "library/fingerprint.h"
#include "resolved/resolved.h"

static GwDocument *
load_full_level (void)
{
  g_autoptr (GwSettings) settings = gw_settings_parse (
      GW_LIBRARY_FILE,
      "{ \"obstacles\": [{ \"name\": \"a\", \"symbol\": \"Aa\", \"layer\": \"marks\", \"hit_by\": [] },"
      "{ \"name\": \"b\", \"symbol\": \"Bb\", \"layer\": \"buried\", \"hit_by\": [] },"
      "{ \"name\": \"c\", \"symbol\": \"Cc\", \"layer\": \"edges\", \"hit_by\": [] }],"
      "\"special_sets\": [{ \"name\": \"few\", \"specials\": [{ \"name\": \"bomb\", \"do\": [] }] }] }");
  GwDocument *document = gw_document_load (g_test_get_filename (G_TEST_DIST, "schema/full-level.json", NULL), settings);
  g_assert_nonnull (document->level);
  return document;
}

static void
check_rows (const GwKey *key, gboolean shipped)
{
  shipped &= !(key->flags & GW_KEY_NOT_SHIPPED);
  g_test_message ("%s", key->name ? key->name : "(entry)");
  /* The resolved form has only fixed keys, and older files have no newer ones. */
  g_assert_false (shipped && (key->type == GW_KEY_MAP || key->type == GW_KEY_PROOF));
  g_assert_false (key->since > GW_FIRST_VERSION && key->flags & GW_KEY_ESSENTIAL);
  g_assert_true (key->name == NULL || key->about || key->hint || key->label || key->flags & GW_KEY_ONLY_SHIPPED);
  if (key->type == GW_KEY_OBJECT || key->type == GW_KEY_PROOF) {
    gw_keys_foreach (member, key->keys) {
      g_assert_cmpint (member - key->keys, <, GW_MAX_KEYS);
      check_rows (member, shipped);
    }
  } else if (key->keys) {
    check_rows (key->keys, shipped);
  }
}

static void
test_rows_are_sound (void)
{
  check_rows (&gw_level_key, TRUE);
  check_rows (&gw_library_key, FALSE);
}

/* Changes the `nth` value of a level that games depend on. */
typedef struct {
  unsigned skipped; /* flags */
  int nth;
  const GwKey *changed;
} Change;

static double
other_scalar (const GwKey *key, double value)
{
  switch (key->type) {
  case GW_KEY_FLAG:
    return value == 0;
  case GW_KEY_WORD:
    return key->words[(int) value + 1] ? value + 1 : value - 1;
  case GW_KEY_WORDS:
    return (unsigned) value ^ 1;
  case GW_KEY_NUMBER:
    return (value + key->most) / 2;
  case GW_KEY_SPECIAL:
    return gw_piece (GW_ANY_COLOR, GW_ROW_LINE);
  case GW_KEY_TARGET:
    return GW_TARGET_OBSTACLE + (value == GW_TARGET_OBSTACLE);
  default:
    return key->type == GW_KEY_CELL || value < key->most ? MAX (value + 1, key->least) : value - 1;
  }
}

static void
change_value (const GwKey *key, void *record)
{
  void *value = gw_key_at (record, key->offset);
  int cell = gw_cell (2, 2);
  if (gw_key_is_scalar (key))
    gw_key_set (key, record, other_scalar (key, gw_key_get (key, record)));
  else if (key->type == GW_KEY_MOVE)
    ((GwMove *) value)->from = gw_cell (3, 0);
  else if (key->type == GW_KEY_CELLS)
    gw_cells_add (value, cell);
  else if (key->type == GW_KEY_EDGES)
    gw_edges_set (value, cell, cell + 1, TRUE);
  else if (key->type == GW_KEY_PATH)
    ((GwPath *) value)->length--;
  else if (key->layer >= GW_LAYER_MARKS
           && key->layer < GW_LAYER_GRAVITY) /* the library has a kind for each, in order */
    ((GwThing *) value)[key->type == GW_KEY_LAYER ? cell : 0]
        = gw_obstacle (gw_built_in_catalog ()->n_kinds + (int) gw_layer_home (key->layer) - GW_LAYER_MARKS, 1);
  else if (key->type == GW_KEY_THING)
    *(GwThing *) value = GW_THING_RAINBOW;
  else if (key->type == GW_KEY_LAYER)
    ((GwThing *) value)[cell] = key->layer == GW_LAYER_TERRAIN   ? GW_WALL
                                : key->layer == GW_LAYER_GRAVITY ? GW_LEFT
                                : key->layer == GW_LAYER_PIECES  ? gw_piece (GW_RED, GW_PLAIN)
                                : key->layer == GW_LAYER_UNDER   ? ((GwThing *) value)[gw_cell (2, 1)]
                                                                 : ((GwThing *) value)[gw_cell (1, 2)];
  else if (key->type == GW_KEY_QUEUE)
    (*(GwThing **) value)[0] = gw_piece (GW_ANY_COLOR, GW_PLAIN);
  else if (key->type == GW_KEY_DROPS)
    ((GwDrops *) value)->weight[GW_RED] += 3;
  else if (key->type == GW_KEY_NAME)
    g_strlcpy (value, "rainbow", key->size);
  else if (key->type == GW_KEY_ID)
    g_strlcpy (value, "few", key->size);
  else
    g_error ("teach this test to change a key like %s", key->name);
  if (key->stated)
    *(bool *) gw_key_at (record, key->stated) = true;
}

static bool
change_nth (const GwKey *key, void *record, void *data)
{
  Change *change = data;
  gboolean unused_entry = key->name == NULL && key != &gw_level_key && gw_key_is_usual (key, record);
  if (change->changed || key->flags & (change->skipped | GW_KEY_ONLY_SHIPPED) || unused_entry)
    return false;
  if (key->type < GW_KEY_OBJECT && change->nth-- == 0)
    change_value (change->changed = key, record);
  return true;
}

/* NULL once there are no more. */
static GwLevel *
with_change (const GwLevel *level, unsigned skipped, int nth)
{
  g_autoptr (GwLevel) copy = gw_level_copy (level);
  Change change = { skipped, nth };
  gw_key_visit (&gw_level_key, copy, change_nth, &change);
  if (change.changed)
    g_test_message ("%d: %s", nth, change.changed->name);
  return change.changed ? g_steal_pointer (&copy) : NULL;
}

static void
test_every_value_is_hashed_and_compared (void)
{
  g_autoptr (GwDocument) before = load_full_level ();
  g_autofree char *old_hash = gw_level_hash (before, before->level);
  int nth = 0;
  for (GwLevel *changed; (changed = with_change (before->level, GW_KEY_LABEL, nth)); nth++) {
    g_autofree char *text = gw_document_write (before, changed), *hash = gw_level_hash (before, changed);
    g_autoptr (GwDocument) after = gw_document_parse (text, before->settings);
    g_autoptr (GArray) changes = gw_level_changes (before, after);
    g_assert_true (gw_key_differs (&gw_level_key, before->level, after->level));
    g_assert_cmpstr (hash, !=, old_hash);
    g_assert_cmpuint (changes->len, >, 0);
    gw_level_free (changed);
  }
  g_assert_cmpint (nth, >, 60);
}

static void
test_every_value_tells_duplicates_apart (void)
{
  g_autoptr (GwDocument) document = load_full_level ();
  int nth = 0;
  for (GwLevel *changed; (changed = with_change (document->level, GW_KEY_LABEL | GW_KEY_SLIGHT, nth)); nth++) {
    /* The name of a set of specials does not count, and only reading brings what it does. */
    g_autofree char *text = gw_document_write (document, changed);
    g_autoptr (GwDocument) after = gw_document_parse (text, document->settings);
    g_assert_cmpuint (gw_level_fingerprint (after->level), !=, gw_level_fingerprint (document->level));
    gw_level_free (changed);
  }
  g_assert_cmpint (nth, >, 50);
}

/* A level as a later version might describe it. */
/* clang-format off */
static const GwKey later_key = { NULL, GW_KEY_OBJECT, WHOLE (GwLevel), ROWS (
  { "format", GW_KEY_WHOLE, NOWHERE, NOT_SHIPPED },
  { "draft", GW_KEY_FLAG, AT (GwLevel, draft), LABEL, .since = 2 },
  { "auto_spawn", GW_KEY_FLAG, AT (GwLevel, auto_spawn), .usual = true, .since = 2 },
  { "randomness", GW_KEY_WORD, AT (GwLevel, randomness), .words = gw_randomness_words,
    .wider_since = 3, .wider_from = GW_FIXED }) };

/* clang-format on */

static void
test_a_file_states_the_lowest_format_that_has_it (void)
{
  static const struct {
    const char *text, *format;
  } cases[] = {
    { "{}", "1" },
    { "{ \"format\": 3, \"randomness\": \"fixed_opening\", \"unknown\": 1 }", "1" },
    { "{ \"format\": 1, \"auto_spawn\": false }", "2" },
    { "{ \"format\": 1, \"draft\": true }", "2" },
    { "{ \"format\": 1, \"draft\": null }", "1" },
    { "{ \"format\": 1, \"draft\": true, \"randomness\": \" Fixed\" }", "3" },
  };

  g_assert_cmpint (gw_key_newest_version (&later_key), ==, 3);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) findings = gw_findings_new ();
    g_autoptr (GwJson) root = gw_json_parse (cases[i].text, findings, NULL);
    gw_tree_state_format (&later_key, root);
    g_assert_cmpstr (gw_json_member (root, "format")->text, ==, cases[i].format);
  }
}

static char *
ship_later (GwLevel *level)
{
  GwCodec codec = { 0 };
  gw_resolved_keys (&codec, &later_key, &(GwResolvedLevel){ .level = level });
  return codec.text;
}

static void
test_an_export_says_what_is_new_only_where_it_is_used (void)
{
  g_autoptr (GwLevel) level = gw_level_new (3, 3);
  g_autofree char *plain = ship_later (level);
  g_assert_null (strstr (plain, "auto_spawn"));
  level->draft = true;
  g_assert_cmpint (gw_key_rules_version (&later_key, level), ==, 1);

  level->auto_spawn = false;
  g_autofree char *newer = ship_later (level);
  g_assert_nonnull (strstr (newer, "\"auto_spawn\": 0"));
  g_assert_cmpint (gw_key_rules_version (&later_key, level), ==, 2);
  level->randomness = GW_FIXED;
  g_assert_cmpint (gw_key_rules_version (&later_key, level), ==, 3);
}

static GwResolved *
read_without (const GwJson *export, const char *pointer, char error[GW_CODEC_ERROR_SIZE])
{
  g_autoptr (GwJson) root = gw_json_copy (export);
  gw_json_set (root, pointer, NULL);
  g_autofree char *text = gw_json_format_file (root);
  return gw_resolved_read (text, error);
}

static void
test_an_export_that_lacks_an_option_has_its_default (void)
{
  g_autoptr (GwSettings) settings = gw_settings_new ();
  g_autoptr (GwDocument) small
      = gw_document_load (g_test_get_filename (G_TEST_DIST, "schema/small.json", NULL), settings);
  g_autofree char *whole = gw_document_resolve (small, small->level);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) export = gw_json_parse (whole, findings, NULL);
  const GwJson *options = gw_json_find (export, "/levels/0/options");
  char error[GW_CODEC_ERROR_SIZE];

  g_assert_cmpuint (gw_json_length (options), >, 15);
  for (guint i = 0; i <= gw_json_length (options); i++) {
    g_autofree char *pointer = i < gw_json_length (options)
                                   ? g_strconcat ("/levels/0/options/", gw_json_child (options, i)->key, NULL)
                                   : g_strdup ("/levels/0/options");
    GwResolved *file = read_without (export, pointer, error);
    g_assert_cmpstr (error, ==, "");
    g_autofree char *again = gw_resolved_write (file);
    g_assert_cmpstr (again, ==, whole);
    gw_resolved_free (file);
  }
  g_assert_null (read_without (export, "/levels/0/terrain", error));
  g_assert_nonnull (strstr (error, "terrain"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/keys/rows-are-sound", test_rows_are_sound);
  g_test_add_func ("/keys/every-value-is-hashed-and-compared", test_every_value_is_hashed_and_compared);
  g_test_add_func ("/keys/every-value-tells-duplicates-apart", test_every_value_tells_duplicates_apart);
  g_test_add_func ("/versions/lowest-format", test_a_file_states_the_lowest_format_that_has_it);
  g_test_add_func ("/versions/export-says-what-is-new", test_an_export_says_what_is_new_only_where_it_is_used);
  g_test_add_func ("/versions/export-has-defaults", test_an_export_that_lacks_an_option_has_its_default);
  return g_test_run ();
}
