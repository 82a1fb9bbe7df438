#include "editor/model/forms/field-tables.h"

#include "check/explain.h"
#include "editor/model/forms/cell-values.h"
#include "editor/model/forms/field-layouts.h"
#include "format/keys/tree.h"

/* GW_FIELD_END if a form has no control for it. */
static GwFieldKind
kind_of (const GwKey *key)
{
  static const GwFieldKind kinds[GW_KEY_MAP + 1] = {
    [GW_KEY_FLAG] = GW_FIELD_FLAG,       [GW_KEY_WHOLE] = GW_FIELD_WHOLE, [GW_KEY_SEED] = GW_FIELD_WHOLE,
    [GW_KEY_WORD] = GW_FIELD_CHOICE,     [GW_KEY_WORDS] = GW_FIELD_SET,   [GW_KEY_CELL] = GW_FIELD_TEXT,
    [GW_KEY_TARGET] = GW_FIELD_TEXT,     [GW_KEY_MOVE] = GW_FIELD_TEXT,   [GW_KEY_QUEUE] = GW_FIELD_QUEUE,
    [GW_KEY_SPECIAL] = GW_FIELD_SPECIAL, [GW_KEY_TEXT] = GW_FIELD_TEXT,   [GW_KEY_ANY] = GW_FIELD_JSON,
    [GW_KEY_CHARS] = GW_FIELD_TEXT,      [GW_KEY_ID] = GW_FIELD_TEXT,     [GW_KEY_KIND] = GW_FIELD_TEXT,
    [GW_KEY_SYMBOL] = GW_FIELD_TEXT,     [GW_KEY_COLOR] = GW_FIELD_COLOR, [GW_KEY_ART] = GW_FIELD_ART,
    [GW_KEY_THING] = GW_FIELD_THING,     [GW_KEY_PATH] = GW_FIELD_TEXT,
  };
  if (key->type == GW_KEY_NUMBER)
    return key->most == 1 ? GW_FIELD_PERCENT : key->step > 0 ? GW_FIELD_NUMBER : GW_FIELD_WHOLE;
  return key->flags & GW_KEY_PART ? GW_FIELD_PART : kinds[key->type];
}

static const char *const *
words_of (const GwKey *key)
{
  if (key->words == NULL || key->most == 0)
    return key->words;
  const char **words = g_new0 (const char *, (gsize) (key->most - key->least) + 2);
  return memcpy (words, key->words + (int) key->least, (gsize) (key->most - key->least + 1) * sizeof *words);
}

static void
add_field (GArray *fields, GwField field, const GwKey *key, gboolean amends)
{
  field.kind = field.kind != GW_FIELD_END ? field.kind : kind_of (key);
  field.label = field.label != NULL ? field.label : key->label;
  field.hint = field.hint != NULL ? field.hint : key->hint;
  field.flags
      |= (key->flags & GW_KEY_REQUIRED && !amends ? GW_FIELD_REQUIRED : 0)
         | (key->flags & GW_KEY_OVERRIDES || (key->stated && key->type == GW_KEY_WORDS) ? GW_FIELD_OVERRIDES : 0)
         | (key->type == GW_KEY_WORD && key->usual < 0 ? GW_FIELD_NO_DEFAULT : 0);
  field.least = key->least;
  field.most = key->most * (field.kind == GW_FIELD_PERCENT ? 100 : 1);
  field.step = key->step;
  field.words = words_of (key);
  field.titles = key->titles;
  field.layer = key->layer;
  field.needs = key->needs;
  g_array_append_val (fields, field);
}

/* Whether a form, or the details above the forms, has a control for the key or for something inside it. */
static gboolean
is_laid_out (const GwFormLayout *own, const char *pointer)
{
  gboolean found = own->file == &gw_level_key && *own->base == '\0'
                   && g_strv_contains ((const char *const[]){ "/name", "/expected", NULL }, pointer);
  for (const GwFormLayout *layout = gw_form_layouts; layout < gw_form_layouts + GW_N_FIELD_SETS; layout++)
    if (layout->file == own->file && g_str_equal (layout->base, own->base))
      for (const GwField *field = layout->fields; field->key != NULL || field->kind != GW_FIELD_END; field++)
        found |= field->key != NULL && gw_pointer_is_within (field->key, pointer);
  return found;
}

static const GwKey *
find_key (const GwFormLayout *layout, const char *pointer)
{
  g_autofree char *whole = g_strconcat (layout->base, pointer, NULL);
  return gw_key_find (layout->file, whole);
}

/* An entry of the catalog may only amend a built-in one, and then needs none of its keys. */
static gboolean
amends (const GwFormLayout *layout)
{
  return find_key (layout, "")->keys == gw_kind_keys;
}

/* Those with a control first, and then each object under its heading. */
static void
add_rest (GArray *fields, const GwFormLayout *layout, GwField field, const char *around)
{
  const GwKey *object = find_key (layout, around);
  const char *with = field.with;
  for (int headed = 0; headed < 2; headed++)
    gw_keys_foreach (key, object->keys) {
      g_autofree char *pointer = gw_pointer_join (around, key->name);
      gboolean is_object = key->type == GW_KEY_OBJECT;
      if (key->label == NULL || is_object != headed || (!is_object && kind_of (key) == GW_FIELD_END)
          || (key->flags & GW_KEY_BY_HAND && !amends (layout)) || is_laid_out (layout, pointer)
          || (key->when && !(key->when >> (int) object->usual & 1)))
        continue;
      field.key = g_intern_string (pointer);
      field.with = with;
      if (kind_of (key) != GW_FIELD_END)
        add_field (fields, field, key, amends (layout));
      else
        g_array_append_val (fields, ((GwField){ NULL, GW_FIELD_HEADING, key->label, .needs = key->needs }));
      field.with = key->flags & GW_KEY_PART ? field.key : with;
      if (is_object)
        add_rest (fields, layout, field, pointer);
    }
}

static void
add_layout (GArray *fields, const GwFormLayout *layout)
{
  for (const GwField *field = layout->fields; field->key != NULL || field->kind != GW_FIELD_END; field++) {
    if (layout->file == NULL || field->key == NULL) {
      g_array_append_vals (fields, field, 1);
    } else if (g_str_has_suffix (field->key, "/*")) {
      g_autofree char *around = g_strndup (field->key, strlen (field->key) - 2);
      add_rest (fields, layout, *field, around);
    } else {
      add_field (fields, *field, find_key (layout, field->key), amends (layout));
    }
  }
}

static void
add_severities (GArray *fields)
{
  for (int code = 0; code < GW_N_CODES; code++) {
    if (code == 0 || gw_code_group (code) != gw_code_group (code - 1))
      g_array_append_val (fields, ((GwField){ NULL, GW_FIELD_HEADING, gw_explain_group (gw_code_group (code)) }));
    g_autofree char *pointer = gw_pointer_join ("/checks/severity", gw_code_words[code]);
    add_field (fields,
               (GwField){ g_intern_string (pointer), GW_FIELD_CHOICE, gw_code_words[code], gw_explain (code).meaning,
                          GW_FIELD_OVERRIDES },
               gw_key_find (&gw_library_key, pointer), FALSE);
  }
}

static void
add_cell_sets (GArray *fields)
{
  gw_keys_foreach (key, gw_level_key.keys) {
    g_autofree char *pointer = gw_pointer_join ("", key->name);
    if (gw_key_is_plain_cell_set (key))
      add_field (fields,
                 (GwField){ g_intern_string (pointer), GW_FIELD_FLAG, .flags = GW_FIELD_REQUIRED | GW_FIELD_DERIVED,
                            .with = "/terrain", .being = "floor" },
                 key, FALSE);
  }
}

const GwField *
gw_fields (GwFieldSet set)
{
  static GArray *built[GW_N_FIELD_SETS];
  if (built[set] == NULL) {
    built[set] = g_array_new (TRUE, TRUE, sizeof (GwField));
    if (set == GW_FIELDS_SEVERITIES)
      add_severities (built[set]);
    else
      add_layout (built[set], &gw_form_layouts[set]);
    if (set == GW_FIELDS_CELL)
      add_cell_sets (built[set]);
  }
  return (const GwField *) built[set]->data;
}
