#include "editor/model/forms/field.h"

#include <glib/gi18n.h>

#include "editor/model/forms/numbers.h"
#include "editor/model/state/bulk.h"
#include "format/keys/tree.h"
#include "format/values/reader.h"
#include "model/words.h"

GwFieldValues
gw_field_source_read (const GwFieldSource *source, GwEditor *editor)
{
  GwFieldValues state = { .root = gw_values_copy (editor, source->scope), .shared = source->scope == GW_SCOPE_CHOSEN };
  if (state.root == NULL)
    return state;
  g_autofree char *seeded = g_strdup (source->base);
  for (int i = 0; i < source->seed_depth; i++)
    *strrchr (seeded, '/') = '\0';
  if (source->seed != NULL && gw_values_find_in (state.root, seeded) == NULL) {
    const char *last = strrchr (seeded, '/');
    g_autofree char *end = g_strdup_printf ("%.*s/-", (int) (last - seeded), seeded);
    gw_values_put (state.root, g_ascii_isdigit (last[1]) ? end : seeded, gw_json_copy (source->seed));
  }
  state.entry = gw_values_find_in (state.root, source->base);
  state.level = source->scope != GW_SCOPE_LIBRARY ? gw_editor_get_level (editor) : NULL;
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  int kind = source->scope == GW_SCOPE_LIBRARY ? gw_defaults_find_obstacle (catalog, state.entry) : GW_NO_KIND;
  state.kind = kind != GW_NO_KIND ? &catalog->kinds[kind] : NULL;
  state.defaults = source->defaults != NULL ? source->defaults (editor, state.entry) : NULL;
  return state;
}

void
gw_field_values_clear (GwFieldValues *state)
{
  gw_json_free (state->root);
  gw_json_free (state->defaults);
}

static const GwJson *
find (const GwJson *tree, const char *pointer)
{
  const GwJson *node = tree != NULL && pointer != NULL ? gw_json_find (tree, pointer) : NULL;
  return node != NULL && node->type != GW_JSON_NULL ? node : NULL;
}

gboolean
gw_field_is_mixed (const GwField *field, const GwFieldValues *state)
{
  if (!state->shared || state->entry == NULL || field->key == NULL)
    return FALSE;
  g_autofree char *pointer = g_strdup (field->key);
  const GwJson *node = gw_json_find (state->entry, pointer);
  for (guint i = 0; field->kind != GW_FIELD_PART && i < gw_json_length (node); i++)
    if (gw_json_child (node, i)->type == GW_JSON_NULL)
      return TRUE;
  for (char *last; node == NULL && (last = strrchr (pointer, '/')) != NULL; node = gw_json_find (state->entry, pointer))
    *last = '\0';
  return node != NULL && node->type == GW_JSON_NULL;
}

const GwJson *
gw_field_value (const GwField *field, const GwFieldValues *state)
{
  return gw_field_is_mixed (field, state) ? NULL : find (state->entry, field->key);
}

const GwJson *
gw_field_default (const GwField *field, const GwFieldValues *state)
{
  return field->flags & GW_FIELD_NO_DEFAULT ? NULL : find (state->defaults, field->key);
}

gboolean
gw_field_applies (const GwField *field, const GwFieldValues *state)
{
  /* One level's cells, id, free data and place as a variant are not another's, and weights that differ cannot be shown
   * as one. */
  const GwKey *key = state->shared && field->key != NULL ? gw_key_find (&gw_level_key, field->key) : NULL;
  if (key != NULL
      && (key->type == GW_KEY_ID || key->type == GW_KEY_CELLS || field->kind == GW_FIELD_JSON
          || gw_pointer_is_within (field->key, "/variant")))
    return FALSE;
  if (gw_field_is_mixed (field, state))
    return field->kind != GW_FIELD_DROPS;
  /* What a file has is always shown, so that it can be taken out. */
  if (gw_field_value (field, state) != NULL && !(field->flags & GW_FIELD_ALTERNATIVE)
      && (state->level == NULL || !(field->flags & GW_FIELD_DERIVED)))
    return TRUE;
  if (field->needs != 0 && state->level != NULL && !gw_level_has (state->level, field->needs))
    return FALSE;
  if (gw_field_usable_words (field, state) == 0)
    return FALSE;
  if (field->with == NULL)
    return TRUE;
  const GwJson *other = find (state->entry, field->with);
  if (field->being == NULL)
    return other != NULL;
  if (other == NULL)
    other = find (state->defaults, field->with);
  g_autofree char *word = other != NULL && other->text != NULL ? gw_tidy_name (other->text) : NULL;
  return g_strcmp0 (word, field->being) == 0;
}

/* One number of a pair cannot stand alone. */
static void
ensure_list (const GwField *field, const GwFieldSource *source, const GwFieldValues *state)
{
  g_autofree char *list = g_path_get_dirname (field->key), *pointer = g_strconcat (source->base, list, NULL);
  const GwJson *usual = find (state->defaults, list), *own = find (state->entry, list);
  if (usual != NULL && usual->type == GW_JSON_ARRAY && (gw_json_length (own) < 2 || own->type != GW_JSON_ARRAY))
    gw_values_put (state->root, pointer, gw_json_copy (usual));
}

/* Takes the value, and puts it into the state's tree. FALSE if that stays as it is. */
static gboolean
put (const GwField *field, const GwFieldSource *source, const GwFieldValues *state, GwJson *value)
{
  g_autoptr (GwJson) owned = value;
  const GwJson *usual = gw_field_default (field, state), *old = gw_field_value (field, state);
  gboolean required = (field->flags & GW_FIELD_REQUIRED) != 0;
  if (required && owned == NULL && old != NULL)
    owned = gw_json_copy (usual);
  else if (!required && !(field->flags & GW_FIELD_OVERRIDES) && (field->kind == GW_FIELD_FLAG || field->words != NULL)
           && gw_json_equal (owned, usual))
    g_clear_pointer (&owned, gw_json_free);
  if (gw_json_equal (owned, old))
    return FALSE;

  g_autofree char *pointer = g_strconcat (source->base, field->key, NULL);
  if (owned != NULL)
    ensure_list (field, source, state);
  gw_values_put (state->root, pointer, g_steal_pointer (&owned));
  return TRUE;
}

/* A level's numbers may be at odds for a while, as star tiers are when they are raised from the first. */
static gboolean
is_guarded_in_level (const GwField *field)
{
  return field->kind <= GW_FIELD_JSON && !gw_field_is_number (field);
}

typedef struct {
  GwField field;
  GwJson *value, *defaults;
  GwSettings *settings; /* which a property's field points into */
} SharedEdit;

static void
shared_edit_free (gpointer data)
{
  gw_json_free (((SharedEdit *) data)->value);
  gw_json_free (((SharedEdit *) data)->defaults);
  gw_settings_unref (((SharedEdit *) data)->settings);
  g_free (data);
}

static char *
rewrite_level (const GwDocument *document, gpointer data)
{
  const SharedEdit *edit = data;
  const GwField *field = &edit->field;
  g_autoptr (GwJson) root = gw_json_copy (document->root);
  GwFieldValues state = { root, root, edit->defaults, document->level };
  if (!gw_field_applies (field, &state))
    return NULL;
  /* Switching a part on is for the levels that lack it. */
  gboolean has_part = field->kind == GW_FIELD_PART && edit->value != NULL && gw_field_value (field, &state) != NULL;
  if (has_part
      || !put (field, &(GwFieldSource){ .base = "" }, &state, edit->value != NULL ? gw_json_copy (edit->value) : NULL))
    return gw_document_write (document, document->level);
  g_autoptr (GwDocument) result
      = gw_values_reread (document, root, is_guarded_in_level (field) ? field->key : NULL, NULL);
  return result != NULL ? g_strdup (result->text) : NULL;
}

gboolean
gw_field_write (const GwField *field, const GwFieldSource *source, GwEditor *editor, GwJson *value, gboolean continues,
                GError **error)
{
  g_autoptr (GwJson) owned = value;
  g_auto (GwFieldValues) state = gw_field_source_read (source, editor);
  if (field->flags & GW_FIELD_REQUIRED && owned == NULL && gw_field_default (field, &state) == NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("this cannot be left empty"));
    return FALSE;
  }
  if (state.root != NULL && state.shared) {
    SharedEdit edit = { *field, g_steal_pointer (&owned), g_steal_pointer (&state.defaults),
                        gw_settings_ref (gw_values_shelf (editor)->settings) };
    gw_bulk_start (editor, NULL,
                   (GwBulkJob){ .rewrite = rewrite_level,
                                .data = g_memdup2 (&edit, sizeof edit),
                                .free_data = shared_edit_free,
                                .also_locked = g_str_equal (field->key, "/locked"),
                                .step = continues && field->kind == GW_FIELD_DROPS ? field->key : NULL });
    return TRUE;
  }
  if (state.root == NULL || !put (field, source, &state, g_steal_pointer (&owned)))
    return TRUE;

  g_autofree char *pointer = g_strconcat (source->base, field->key, NULL);
  gboolean guarded = source->scope != GW_SCOPE_LEVEL || is_guarded_in_level (field);
  g_autofree char *step
      = g_strdup_printf ("%s %d", pointer, source->scope == GW_SCOPE_CELL ? gw_editor_get_cursor (editor) : 0);
  return gw_values_commit (editor, source->scope, state.root, continues ? step : NULL, guarded ? pointer : NULL, error);
}

static double
scale_of (const GwField *field)
{
  return field->kind == GW_FIELD_PERCENT ? 100 : 1;
}

char *
gw_field_format (const GwField *field, const GwJson *value)
{
  if (value == NULL)
    return g_strdup ("");
  if (field->kind == GW_FIELD_LINES && value->type == GW_JSON_ARRAY) {
    GString *lines = g_string_new (NULL);
    for (guint i = 0; i < gw_json_length (value); i++) {
      g_autofree char *line = gw_field_format (&(GwField){ .kind = GW_FIELD_TEXT }, gw_json_child (value, i));
      g_string_append_printf (lines, i > 0 ? "\n%s" : "%s", line);
    }
    return g_string_free (lines, FALSE);
  }
  if (field->kind == GW_FIELD_JSON || value->text == NULL)
    return gw_json_format_inline (value);
  if (gw_field_is_number (field) && gw_json_is_number (value->text)
      && (field->property == NULL || strchr (value->text, '.')))
    return gw_number_format (g_ascii_strtod (value->text, NULL) * scale_of (field));
  return g_strdup (value->text);
}

static GwJson *
parse_number (const GwField *field, char *text, GError **error)
{
  double number = 0;
  if (field->kind == GW_FIELD_PERCENT && g_str_has_suffix (text, "%"))
    text[strlen (text) - 1] = '\0';
  return gw_number_read (text, field->kind == GW_FIELD_WHOLE, field->least, field->most, &number, error)
             ? gw_json_new_number (gw_number_tidy (number / scale_of (field)))
             : NULL;
}

static GwJson *
parse_json (const char *text, GError **error)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) value = gw_json_parse (text, findings, NULL);
  if (findings->len == 0)
    return g_steal_pointer (&value);
  const GwFinding *finding = findings->pdata[0];
  GwMark mark = gw_finding_place (finding);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("line %d, column %d: %s"), mark.line, mark.column,
               finding->message);
  return NULL;
}

static GwJson *
parse_lines (const char *text)
{
  GwJson *list = gw_json_new (GW_JSON_ARRAY);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0')
      gw_json_add (list, NULL, gw_json_new_string (lines[i]));
  return list;
}

gboolean
gw_property_parse (const GwProperty *property, const char *text, GwJson **value, GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  gboolean negative = *bare == '-';
  double number = 0;
  gboolean is_number
      = property->type == GW_PROPERTY_NUMBER && gw_number_parse (bare + negative, property->whole, &number);
  g_autoptr (GwJson) typed
      = is_number ? gw_json_new_number (negative ? 0 - number : number) : gw_json_new_string (bare);
  *value = *bare != '\0' ? gw_property_accept (property, typed) : NULL;
  if (*value != NULL || *bare == '\0')
    return TRUE;
  g_autofree char *help = gw_property_help (property);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, help);
  return FALSE;
}

gboolean
gw_field_parse (const GwField *field, const char *text, GwJson **value, GError **error)
{
  if (field->property != NULL)
    return gw_property_parse (field->property, text, value, error);
  g_autofree char *bare = g_strstrip (g_strdup (text));
  *value = NULL;
  if (*bare == '\0')
    return TRUE;
  if (gw_field_is_number (field))
    *value = parse_number (field, bare, error);
  else if (field->kind == GW_FIELD_JSON)
    *value = parse_json (text, error);
  else if (field->kind == GW_FIELD_LINES)
    *value = parse_lines (text);
  else
    *value = gw_json_new_string (field->kind == GW_FIELD_NOTES ? text : bare);
  return *value != NULL;
}

const char *
gw_field_title (const GwField *field)
{
  return field->property != NULL ? field->label : _ (field->label);
}

const char *
gw_field_hint (const GwField *field)
{
  return field->property != NULL || field->hint == NULL ? field->hint : _ (field->hint);
}

const char *
gw_field_word_title (const GwField *field, int index)
{
  gboolean titled = field->titles != NULL && (guint) index < g_strv_length ((char **) field->titles);
  return titled ? _ (field->titles[index]) : field->words[index];
}

int
gw_field_find_word (const GwField *field, const GwJson *value)
{
  if (field->property != NULL) {
    g_autoptr (GwJson) choice = gw_property_accept (field->property, value);
    return choice != NULL ? gw_word_find (field->words, choice->text) : -1;
  }
  g_autofree char *word = value != NULL && value->type == GW_JSON_STRING ? gw_tidy_name (value->text) : NULL;
  return word != NULL ? gw_word_find (field->words, word) : -1;
}
