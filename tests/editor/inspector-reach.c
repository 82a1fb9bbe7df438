/* Walks both schemas, finds each key's control in a real window, works it, and looks for the change in the file. The
 * files are those of tests/schema, so a key inside a list or a part that can be switched off needs an example there. */
#include "editor/model/files/typed-text.h"
#include "editor/model/forms/defaults.h"
#include "editor/widgets/controls.h"
#include "inspector-rig.h"

/* Keys that no form sets, as "/key", "/list/#/key" or "/key=word". Each stands for all inside it. */
static const char *const still_to_come[] = {
  "/proof",             /* recorded by the play-test */
  "/obstacles/#/rules", /* sentences and no form; test-obstacles.c finds a picker for each of their keys */
  /* Sentences and a grid of pairs; see test-specials.c. */
  "/special_sets/#/specials/#/do",
  "/special_sets/#/combinations",
  "/look", /* tiles and files; see test-look.c and e2e_look.py */
  NULL,
};

/* The writer's own, and what a level keeps of a game's own file. */
static const char *const not_for_editing[] = { "/$schema", "/format", "/source", "/source_cells", "/sources", NULL };

/* Keys whose control has another name: it is worked with this cell selected, and `watched` must change. */
static const struct {
  const char *key, *control, *cell, *watched;
} detours[] = {
  { "/board/terrain", "/cell/terrain", "C3" },
  { "/board/pieces", "/cell/pieces", "C3" },
  { "/board/under", "/cell/under", "C3" },
  { "/board/over", "/cell/over", "C3" },
  { "/board/marks", "/cell/marks", "C3" },
  { "/board/buried", "/cell/buried", "C3" },
  { "/board/edges_right", "/cell/edges_right", "C3" },
  { "/board/edges_below", "/cell/edges_below", "C3" },
  { "/board/gravity", "/cell/gravity", "C3" },
  { "/cell_properties/#/cell", "/cell/properties/tile", "C3", "/cell_properties/1/cell" },
  { "/cell_properties/#/properties", "/cell/properties/tile", "B2" },
  { "/fences", "/cell/fences", "C3" },
  { "/exits", "/cell/exit", "C3" },
  { "/portals/#/from", "/cell/portal", "C3", "/portals/1/from" },
  { "/portals/#/to", "/cell/portal", "A4" },
  { "/spawners/#/cell", "/cell/spawns", "C3", "/spawners/1/cell" },
  { "/budget/seconds", "/budget/unit" },
};

typedef struct {
  GwWindow *window;
  GwEditor *editor;
  GwScope scope;
  GwJson *schemas[2]; /* by scope */
  GwJson *example;
  GHashTable *wanted, *reached;
} Walk;

typedef struct {
  Walk *walk;
  const char *key, *pointer;
  const GwJson *by_default;
} Leaf;

static char *
read_source (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (SOURCE_DIR, folder, name, NULL);
  char *text = NULL;
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

static GwJson *
read_schema (const char *name)
{
  g_autofree char *text = read_source ("data/schema", name);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  return gw_json_parse (text, findings, NULL);
}

static void
note_word (const Leaf *leaf, GHashTable *table, const GwJson *word)
{
  if (word != NULL && word->type == GW_JSON_STRING)
    g_hash_table_add (table, g_strconcat (leaf->key, "=", word->text, NULL));
}

/* Notes what the file says now, and whether that is new. */
static gboolean
observe (const Leaf *leaf)
{
  Walk *walk = leaf->walk;
  const GwJson *now = gw_values_find (walk->editor, walk->scope, leaf->pointer);
  note_word (leaf, walk->reached, now != NULL ? now : leaf->by_default);
  for (guint i = 0; i < gw_json_length (now); i++)
    note_word (leaf, walk->reached, gw_json_child (now, i));
  if (gw_json_equal (now, gw_json_find (walk->example, leaf->pointer)))
    return FALSE;
  g_hash_table_add (walk->reached, g_strdup (leaf->key));
  return TRUE;
}

static void
work_control (const Leaf *leaf, GtkWidget *control)
{
  static const char *const texts[] = { "7",       "3",       "950",   "2500",  "99",  "b*",  "J1",  "C1",    "E2", "Zz",
                                       "#102030", "#405060", "stone", "shell", "Tm1", "Tr1", "Gt1", "C1 D1", NULL };
  if (GTK_IS_SWITCH (control)) {
    gtk_switch_set_active (GTK_SWITCH (control), !gtk_switch_get_active (GTK_SWITCH (control)));
    observe (leaf);
  } else if (GTK_IS_DROP_DOWN (control)) {
    observe (leaf);
    for (guint i = 0; i < g_list_model_get_n_items (gtk_drop_down_get_model (GTK_DROP_DOWN (control))); i++) {
      gtk_drop_down_set_selected (GTK_DROP_DOWN (control), i);
      observe (leaf);
    }
  } else if (GTK_IS_EDITABLE (control) || GTK_IS_TEXT_VIEW (control)) {
    for (int i = 0; texts[i] != NULL && !observe (leaf); i++)
      control_type (control, texts[i]);
    observe (leaf);
  } else if (GTK_IS_GRID (control)) {
    for (GtkWidget *check = gtk_widget_get_first_child (control); check; check = gtk_widget_get_next_sibling (check))
      for (int turn = 0; turn < 2; turn++) {
        gtk_check_button_set_active (GTK_CHECK_BUTTON (check), !gtk_check_button_get_active (GTK_CHECK_BUTTON (check)));
        observe (leaf);
      }
  } else if (gw_find_widget (control, GTK_TYPE_RANGE) != NULL) {
    gtk_range_set_value (gw_find_widget (control, GTK_TYPE_RANGE), 3);
    observe (leaf);
  }
}

/* These are the calls behind the level list's menus and dragging. */
static void
work_chapters (const Leaf *leaf)
{
  GwEditor *editor = leaf->walk->editor;
  if (g_str_equal (leaf->key, "/chapters/#/name"))
    gw_workspace_rename_chapter (gw_editor_get_workspace (editor), gw_values_shelf (editor), 0, "Other");
  else if (g_str_equal (leaf->key, "/chapters/#/levels"))
    gw_workspace_move_level (gw_editor_get_workspace (editor), gw_editor_get_file (editor), 0, NULL);
  observe (leaf);
}

static gboolean
is_listed (const char *const *list, const char *key)
{
  for (; *list != NULL; list++)
    if (g_str_has_prefix (key, *list) && strchr ("/=", key[strlen (*list)]) != NULL)
      return TRUE;
  return FALSE;
}

static void
visit_leaf (Walk *walk, const GwJson *schema, const char *key, const char *pointer)
{
#ifdef __SANITIZE_ADDRESS__
  /* The plain build tries every key. A key's entries go together, since each may have only some of its words. */
  if (g_str_hash (key) % 4 != 0)
    return;
#endif
  Leaf leaf = { walk, key, pointer, gw_json_member (schema, "default") };
  const GwJson *words = gw_json_member (schema, "enum");
  for (guint i = 0; i < gw_json_length (words); i++)
    note_word (&leaf, walk->wanted, gw_json_child (words, i));
  note_word (&leaf, walk->wanted, gw_json_member (schema, "const"));
  g_hash_table_add (walk->wanted, g_strdup (key));

  const GwKey *row = walk->scope == GW_SCOPE_LEVEL ? gw_keys_find (gw_level_key.keys, pointer + 1) : NULL;
  g_autofree char *of_cell
      = row != NULL && gw_key_is_plain_cell_set (row) ? g_strconcat ("/cell", pointer, NULL) : NULL;
  const char *name = of_cell != NULL ? of_cell : pointer;
  if (of_cell != NULL)
    gw_editor_set_cursor (walk->editor, fixture_cell ("C3"));
  for (gsize i = 0; i < G_N_ELEMENTS (detours); i++) {
    if (!g_str_equal (detours[i].key, key))
      continue;
    name = detours[i].control;
    leaf.pointer = detours[i].watched != NULL ? detours[i].watched : pointer;
    gw_editor_set_cursor (walk->editor, fixture_cell (detours[i].cell != NULL ? detours[i].cell : "A1"));
  }
  GtkWidget *control = gw_window_reveal_field (walk->window, walk->scope, name);
  if (gw_pointer_is_within (pointer, "/chapters"))
    work_chapters (&leaf);
  else if (control != NULL && gtk_widget_get_mapped (control) && gtk_widget_is_sensitive (control))
    work_control (&leaf, control);

  for (const GwTypedText *refused; (refused = gw_typed_text_latest (gw_editor_get_workspace (walk->editor), NULL));)
    gw_typed_text_drop (gw_editor_get_workspace (walk->editor), refused);
  while (gw_level_file_can_undo (gw_editor_get_file (walk->editor)))
    gw_editor_undo (walk->editor);
  while (gw_workspace_can_undo (gw_editor_get_workspace (walk->editor)))
    gw_workspace_undo (gw_editor_get_workspace (walk->editor));
  g_assert_false (gw_workspace_is_modified (gw_editor_get_workspace (walk->editor)));

  /* Folded again, so that each key has to be found from the start. */
  GtkWidget *fold = control != NULL ? gtk_widget_get_ancestor (control, GTK_TYPE_EXPANDER) : NULL;
  if (fold != NULL)
    gtk_expander_set_expanded (GTK_EXPANDER (fold), FALSE);
}

static const GwJson *
resolve (Walk *walk, const GwJson *schema)
{
  const GwJson *reference = gw_json_member (schema, "$ref"), *root = schema;
  if (reference == NULL)
    return schema;
  while (root->parent != NULL)
    root = root->parent;
  return resolve (walk, gw_json_find (*reference->text == '#' ? root : walk->schemas[GW_SCOPE_LEVEL],
                                      strchr (reference->text, '#') + 1));
}

static void visit (Walk *walk, const GwJson *schema, const char *key, const char *pointer);

static void
visit_child (Walk *walk, const GwJson *schema, const char *key, const char *key_step, const char *pointer,
             const char *step)
{
  g_autofree char *child_key = gw_pointer_join (key, key_step), *child_pointer = gw_pointer_join (pointer, step);
  visit (walk, schema, child_key, child_pointer);
}

static void
visit_list (Walk *walk, const GwJson *items, const char *key, const char *pointer)
{
  const GwJson *type = gw_json_member (items, "type");
  if (gw_json_member (items, "enum") != NULL || (type != NULL && g_strcmp0 (type->text, "string") == 0)) {
    visit_leaf (walk, items, key, pointer);
    return;
  }
  gboolean numbers = type != NULL && g_strcmp0 (type->text, "object") != 0;
  for (guint i = 0; i < MAX (gw_json_length (gw_json_find (walk->example, pointer)), 1); i++) {
    g_autofree char *index = g_strdup_printf ("%u", i);
    visit_child (walk, items, key, numbers ? index : "#", pointer, index);
  }
}

static void
visit (Walk *walk, const GwJson *schema, const char *key, const char *pointer)
{
  schema = resolve (walk, schema);
  const GwJson *properties = gw_json_member (schema, "properties"), *items = gw_json_member (schema, "items");
  const GwJson *others = gw_json_member (schema, "additionalProperties");
  const GwJson *forms = gw_json_member (schema, gw_json_member (schema, "oneOf") != NULL ? "oneOf" : "allOf");
  if (is_listed (not_for_editing, key) || is_listed (still_to_come, key))
    return;
  if (properties != NULL) {
    for (guint i = 0; i < gw_json_length (properties); i++) {
      const GwJson *property = gw_json_child (properties, i);
      visit_child (walk, property, key, property->key, pointer, property->key);
    }
  } else if (items != NULL) {
    visit_list (walk, resolve (walk, items), key, pointer);
  } else if (others != NULL && others->type == GW_JSON_OBJECT) {
    const GwJson *first = gw_json_child (gw_json_find (walk->example, pointer), 0);
    visit_child (walk, others, key, "*", pointer, first != NULL ? first->key : "*");
  } else if (forms != NULL) {
    for (guint i = 0; i < gw_json_length (forms); i++)
      visit (walk, gw_json_child (forms, i), key, pointer);
  } else {
    visit_leaf (walk, schema, key, pointer);
  }
}

static void
walk_scope (Walk *walk, GwScope scope)
{
  g_autoptr (GHashTable) wanted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GwJson) example = gw_values_copy (walk->editor, scope);
  walk->scope = scope;
  walk->wanted = wanted;
  walk->reached = reached;
  walk->example = example;
  visit (walk, walk->schemas[scope], "", "");

  g_autofree const char **keys = (const char **) g_hash_table_get_keys_as_array (wanted, NULL);
  for (int i = 0; keys[i] != NULL; i++)
    if (!g_hash_table_contains (reached, keys[i]) && !is_listed (still_to_come, keys[i])) {
      g_test_message ("no control sets %s; give it a row in editor/model/field-tables.c", keys[i]);
      g_test_fail ();
    }
  g_test_message ("%u keys and words", g_hash_table_size (wanted));
#ifdef __SANITIZE_ADDRESS__
  g_assert_cmpuint (g_hash_table_size (wanted), >, 10);
#else
  g_assert_true (g_hash_table_contains (wanted, "/options/timing/beat"));
#endif
}

static void
reopen (Fixture *fixture)
{
  fixture_write (fixture, GW_LIBRARY_FILE, gw_values_shelf (fixture->editor)->settings->text);
  fixture_write (fixture, "one.json", fixture_text (fixture));
  fixture_open (fixture, "one.json");
}

/* Only a special of the library's own has a name to change, and only a built-in one can be optional. */
static void
add_specials (Fixture *fixture)
{
  gw_values_set (fixture->editor, GW_SCOPE_LIBRARY, "/special_sets",
                 gw_json_literal ("[{\"name\": \"few\", \"specials\": [{\"name\": \"wheel\", \"do\": []},"
                                  " {\"name\": \"bomb\", \"do\": []}]}]"));
  reopen (fixture);
}

/* A level's forms offer only what its library has, and a spawn rule that drops an obstacle takes no mark. */
static void
add_mechanics (Fixture *fixture)
{
  GwEditor *editor = fixture->editor;
  g_autoptr (GwJson) kinds = gw_json_literal (fixture_mechanics);
  gw_json_set (kinds, "/3/rules",
               gw_json_literal ("[{\"on\": \"hit\", \"do\": [{\"effect\": \"put\", \"what\": \"rug\"}]}]"));
  for (guint i = 0; i < gw_json_length (kinds); i++)
    gw_values_set (editor, GW_SCOPE_LIBRARY, "/obstacles/-", gw_json_copy (gw_json_child (kinds, i)));
  gw_values_set (editor, GW_SCOPE_LEVEL, "/spawn_rules/-", gw_json_literal ("{\"every\": 2}"));
  gw_values_set (editor, GW_SCOPE_LEVEL, "/options/groups",
                 gw_json_literal ("{\"smallest\": 2, \"line\": 5, \"bomb\": 8, \"homing\": 6, \"rainbow\": 9}"));
  reopen (fixture);
}

void
test_reach (Fixture *fixture, gconstpointer data)
{
  g_autofree char *level = read_source ("tests/schema", "full-level.json");
  g_autofree char *library = read_source ("tests/schema", "full-library.json");
  g_autoptr (GwJson) level_schema = read_schema ("level.schema.json");
  g_autoptr (GwJson) library_schema = read_schema ("library.schema.json");
  fixture_write (fixture, "one.json", level);
  fixture_write (fixture, GW_LIBRARY_FILE, library);

  /* Each selection would wait for the X server, behind all the events that the walk leaves unread. */
  g_object_set (gtk_settings_get_default (), "gtk-entry-select-on-focus", FALSE, NULL);
  GwWindow *window = window_open (fixture);
  Walk walk = { window, fixture->editor, .schemas = { level_schema, library_schema } };
  add_specials (fixture);
  walk_scope (&walk, GW_SCOPE_LIBRARY);
  add_mechanics (fixture);
  walk_scope (&walk, GW_SCOPE_LEVEL);
  window_close (window, fixture);
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-entry-select-on-focus");
}
