#include "editor/model/forms/property-fields.h"

#include "format/keys/tree.h"
#include "format/level/level-properties.h"
#include "model/words.h"
#include "json/preserve.h"

GwField *
gw_property_fields_new (const GwProperties *declared)
{
  static const GwFieldKind kinds[] = { GW_FIELD_NUMBER, GW_FIELD_TEXT, GW_FIELD_CHOICE, GW_FIELD_FLAG };
  GwField *fields = g_new0 (GwField, declared->count + 1), *field = fields;
  gw_properties_foreach (property, declared) {
    g_autofree char *pointer = gw_pointer_join ("/properties", property->name);
    *field++ = (GwField){ g_intern_string (pointer),
                          property->whole ? GW_FIELD_WHOLE : kinds[property->type],
                          gw_property_title (property),
                          property->description,
                          property->usual == NULL && property->type == GW_PROPERTY_CHOICE ? GW_FIELD_NO_DEFAULT : 0,
                          .least = property->least,
                          .most = property->most,
                          .words = (const char *const *) property->choices,
                          .property = property };
  }
  return fields;
}

static GwJson *
defaults_of (GwEditor *editor, GwPropertyOwner owner)
{
  GwJson *root = gw_json_new (GW_JSON_OBJECT), *values = gw_json_add (root, "properties", gw_json_new (GW_JSON_OBJECT));
  gw_properties_foreach (property, &gw_values_shelf (editor)->settings->properties[owner])
    if (property->usual != NULL || property->type == GW_PROPERTY_FLAG)
      gw_json_add (values, property->name,
                   property->usual != NULL ? gw_json_copy (property->usual) : gw_json_new_boolean (FALSE));
  return root;
}

GwJson *
gw_defaults_for_properties (GwEditor *editor, const GwJson *entry)
{
  return defaults_of (editor, GW_OF_LEVELS);
}

GwJson *
gw_defaults_for_cell_properties (GwEditor *editor, const GwJson *entry)
{
  return defaults_of (editor, GW_OF_CELLS);
}

GwCells
gw_property_cells (GwEditor *editor)
{
  int cell = gw_editor_get_cursor (editor);
  GwCells selected
      = gw_area_cells (gw_editor_get_selection (editor)) & gw_area_cells (gw_level_area (gw_editor_get_level (editor)));
  return gw_cells_has (&selected, cell) ? selected : gw_cells_of (cell);
}

GwJson *
gw_property_new_declaration (const GwProperties *declared)
{
  g_autofree char *name = g_strdup ("property");
  for (int number = 2; gw_properties_find (declared, name) != NULL; number++) {
    g_free (name);
    name = g_strdup_printf ("property_%d", number);
  }
  GwJson *entry = gw_json_new (GW_JSON_OBJECT);
  gw_put_text (entry, "type", "number");
  gw_put_text (entry, "name", name);
  return entry;
}

/* A key of one declaration. */
typedef struct {
  GwPropertyOwner owner;
  int origin; /* 0 if the pointer leads to none */
  const char *key;
} Edit;

static Edit
edit_at (const char *pointer)
{
  for (GwPropertyOwner owner = GW_OF_LEVELS; pointer != NULL && owner < GW_N_OWNERS; owner++) {
    g_autofree char *list = g_strconcat ("/", gw_property_lists[owner], "/", NULL);
    char *end = NULL;
    gint64 index = g_str_has_prefix (pointer, list) ? g_ascii_strtoll (pointer + strlen (list), &end, 10) : -1;
    if (index >= 0 && *end == '/')
      return (Edit){ owner, (int) index + 1, end + 1 };
  }
  return (Edit){ .key = "" };
}

static const GwProperty *
edited_in (const GwSettings *settings, Edit edit)
{
  gw_properties_foreach (property, &settings->properties[edit.owner])
    if (property->origin == edit.origin)
      return property;
  return NULL;
}

/* The place of the one choice that has been typed over, or -1. */
static int
renamed_choice (const GwProperty *old, const GwJson *choices)
{
  int found = -1, differences = 0;
  if (old == NULL || old->choices == NULL || g_strv_length (old->choices) != gw_json_length (choices))
    return -1;
  for (int i = 0; old->choices[i] != NULL; i++)
    if (g_strcmp0 (old->choices[i], gw_json_child (choices, i)->text) != 0) {
      found = i;
      differences++;
    }
  return differences == 1 ? found : -1;
}

static void
follow_type (GwJson *entry, const GwKey *keys)
{
  GwProperty now = { .type = gw_word_find (keys->words, gw_json_member (entry, "type")->text) };
  gw_keys_foreach (key, keys) {
    g_autofree char *pointer = gw_pointer_join ("", key->name);
    if (!gw_key_applies (keys, key, &now) || g_str_equal (key->name, "default"))
      gw_json_set (entry, pointer, NULL);
  }
  if (now.type == GW_PROPERTY_CHOICE && gw_json_member (entry, "choices") == NULL)
    gw_json_add (entry, "choices", gw_json_literal ("[\"a\", \"b\"]"));
}

static void
follow_choices (GwJson *entry, const GwProperty *old)
{
  const GwJson *choices = gw_json_member (entry, "choices");
  int renamed = renamed_choice (old, choices);
  const GwJson *kept
      = renamed >= 0 && g_str_equal (old->choices[renamed], old->usual->text) ? gw_json_child (choices, renamed) : NULL;
  for (guint i = 0; i < gw_json_length (choices); i++)
    if (g_strcmp0 (gw_json_child (choices, i)->text, old->usual->text) == 0)
      kept = gw_json_child (choices, i);
  gw_json_set (entry, "/default", kept != NULL ? gw_json_copy (kept) : NULL);
}

void
gw_property_declarations_follow (GwJson *root, const GwSettings *before, const char *pointer)
{
  Edit edit = edit_at (pointer);
  const GwKey *list = gw_keys_find (gw_library_key.keys, gw_property_lists[edit.owner]);
  GwJson *entry = edit.origin > 0 ? gw_json_child (gw_json_member (root, list->name), edit.origin - 1) : NULL;
  const GwProperty *old = edited_in (before, edit);
  if (g_str_equal (edit.key, "type") && gw_json_member (entry, "type") != NULL)
    follow_type (entry, list->keys->keys);
  else if (g_str_equal (edit.key, "choices") && old != NULL && old->usual != NULL && entry != NULL)
    follow_choices (entry, old);
}

/* Returns whether anything changed. */
static gboolean
rename_in (GwJson *values, const GwProperty *old, const GwProperty *now, int choice)
{
  GwJson *member = gw_json_member (values, old->name);
  g_autoptr (GwJson) value = choice >= 0 ? gw_property_accept (old, member) : NULL;
  char **text = NULL;
  if (value != NULL && g_str_equal (value->text, old->choices[choice]))
    text = &member->text;
  else if (choice < 0 && member != NULL && gw_json_member (values, now->name) == NULL)
    text = &member->key;
  if (text == NULL)
    return FALSE;
  g_free (*text);
  *text = g_strdup (choice >= 0 ? now->choices[choice] : now->name);
  member->type = choice >= 0 ? GW_JSON_STRING : member->type;
  return TRUE;
}

static char *
write_renamed (const GwDocument *document, GwPropertyOwner owner, const GwProperty *old, const GwProperty *now,
               int choice)
{
  const char *pointer = owner == GW_OF_LEVELS ? "/properties" : "/cell_properties";
  const GwJson *stated = document->level != NULL ? gw_json_find (document->root, pointer) : NULL;
  g_autoptr (GwJson) copy = stated != NULL ? gw_json_copy (stated) : NULL;
  gboolean changed = owner == GW_OF_LEVELS && rename_in (copy, old, now, choice);
  for (guint i = 0; owner == GW_OF_CELLS && i < gw_json_length (copy); i++)
    changed |= rename_in (gw_json_member (gw_json_child (copy, i), "properties"), old, now, choice);
  return changed ? gw_document_write_value (document, pointer, g_steal_pointer (&copy)) : NULL;
}

void
gw_property_levels_follow (GwWorkspace *workspace, const GwShelf *shelf, const GwSettings *after, const char *pointer)
{
  Edit edit = edit_at (pointer);
  const GwProperty *old = edited_in (shelf->settings, edit), *now = edited_in (after, edit);
  g_autofree char *entry
      = now != NULL ? g_strdup_printf ("/%s/%d/choices", gw_property_lists[edit.owner], edit.origin - 1) : NULL;
  int choice = now != NULL && now->choices != NULL ? renamed_choice (old, gw_json_find (after->root, entry)) : -1;
  if (old == NULL || now == NULL || (choice < 0 && g_str_equal (old->name, now->name))
      || choice >= (now->choices != NULL ? (int) g_strv_length (now->choices) : 0))
    return;
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++) {
    GwLevelFile *file = gw_workspace_get_level (workspace, i);
    g_autoptr (GwDocument) document
        = gw_level_file_get_entry (file)->shelf == shelf ? gw_level_file_parse (file) : NULL;
    g_autofree char *text = document != NULL ? write_renamed (document, edit.owner, old, now, choice) : NULL;
    if (text != NULL)
      gw_workspace_set_level_text (workspace, file, text);
  }
}
