#include "format/library/properties.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "csv/csv-table.h"
#include "finding/phrase.h"

const char *const gw_property_lists[] = { "level_properties", "cell_properties", NULL };

const GwProperty *
gw_properties_find (const GwProperties *properties, const char *name)
{
  gw_properties_foreach (property, properties)
    if (g_strcmp0 (property->name, name) == 0)
      return property;
  return NULL;
}

const char *
gw_property_title (const GwProperty *property)
{
  return property->title && *property->title ? property->title : property->name;
}

static char *
loosen (const char *text)
{
  g_autofree char *tidy = gw_tidy_name (text);
  return g_utf8_casefold (tidy, -1);
}

static const char *
find_choice (char *const *choices, const char *text)
{
  g_autofree char *loose = loosen (text);
  for (; choices && *choices; choices++) {
    g_autofree char *choice = loosen (*choices);
    if (g_str_equal (choice, loose))
      return *choices;
  }
  return NULL;
}

static GwJson *
accept_number (const GwProperty *property, const char *text)
{
  double number = gw_json_is_number (text) ? g_ascii_strtod (text, NULL) : NAN;
  gboolean fits = number >= property->least && number <= property->most;
  return fits && (!property->whole || number == floor (number)) ? gw_json_new_number (number) : NULL;
}

GwJson *
gw_property_accept (const GwProperty *property, const GwJson *value)
{
  if (value == NULL || value->children || value->type == GW_JSON_NULL)
    return NULL;
  g_autofree char *word = gw_tidy_name (value->text);
  gboolean yes = g_strv_contains (GW_KEYS ("true", "yes"), word);
  const char *choice = find_choice (property->choices, value->text);
  switch (property->type) {
  case GW_PROPERTY_NUMBER:
    return accept_number (property, word);
  case GW_PROPERTY_CHOICE:
    return choice ? gw_json_new_string (choice) : NULL;
  case GW_PROPERTY_FLAG:
    return yes || g_strv_contains (GW_KEYS ("false", "no"), word) ? gw_json_new_boolean (yes) : NULL;
  default:
    return gw_json_new_string (value->text);
  }
}

GwJson *
gw_property_value (const GwProperty *property, const GwJson *values)
{
  const GwJson *own = gw_json_member (values, property->name);
  return gw_property_accept (property, own && own->type != GW_JSON_NULL ? own : property->usual);
}

static char *
number_help (const GwProperty *property)
{
  g_autoptr (GwJson) low = gw_json_new_number (property->least), high = gw_json_new_number (property->most);
  gboolean whole = property->whole, has_least = property->least > -GW_LARGEST_PROPERTY;
  gboolean has_most = property->most < GW_LARGEST_PROPERTY;
  if (has_least && has_most)
    return g_strdup_printf (whole ? _ ("use a whole number from %s to %s") : _ ("use a number from %s to %s"),
                            low->text, high->text);
  if (has_least)
    return g_strdup_printf (whole ? _ ("use a whole number of %s or more") : _ ("use a number of %s or more"),
                            low->text);
  if (has_most)
    return g_strdup_printf (whole ? _ ("use a whole number of %s or less") : _ ("use a number of %s or less"),
                            high->text);
  return g_strdup (whole ? _ ("use a whole number of up to 15 digits") : _ ("use a number of up to 15 digits"));
}

char *
gw_property_help (const GwProperty *property)
{
  if (property->type == GW_PROPERTY_NUMBER)
    return number_help (property);
  if (property->type != GW_PROPERTY_CHOICE)
    return g_strdup (property->type == GW_PROPERTY_FLAG ? _ ("write true or false") : _ ("write some text"));
  g_autofree char *choices = gw_phrase_choices ((const char *const *) property->choices);
  return g_strdup_printf (_ ("use %s"), choices);
}

void
gw_property_advise (const GwProperty *property, const GwJson *value, GwFinding *finding)
{
  const char *nearest = property->choices && value && value->type == GW_JSON_STRING
                            ? gw_nearest_word ((const char *const *) property->choices, value->text)
                            : NULL;
  g_autofree char *help = gw_property_help (property);
  if (nearest)
    gw_finding_suggest (finding, nearest);
  else
    gw_finding_set_help (finding, "%s", help);
}

/* Names that a spreadsheet's columns could not tell apart count as one. */
static gboolean
check_name (GwReader *reader, const GwJson *node, const GwProperties *properties, const GwProperty *property)
{
  const char *name = property->name;
  if (!g_ascii_isalpha (*name) || name[strspn (name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-")] != '\0') {
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("this cannot be a name")),
                         _ ("use A–Z, a–z, 0–9, “_” and “-”, beginning with a letter; the title can hold any text"));
    return FALSE;
  }
  g_autofree char *column = gw_csv_table_name (name);
  for (const GwProperty *earlier = properties->rows; earlier < property; earlier++) {
    g_autofree char *other = gw_csv_table_name (earlier->name);
    if (!g_str_equal (column, other))
      continue;
    gw_finding_set_help (
        gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("there is a property “%s” already"), earlier->name),
        _ ("choose another name"));
    return FALSE;
  }
  return TRUE;
}

static gboolean
read_choices (GwReader *reader, GwJson *entry, const char *example, GwProperty *property)
{
  GwJson *list = gw_read_required (reader, entry, "choices", example);
  if (!gw_read_list (reader, list, example))
    return FALSE;
  property->choices = g_new0 (char *, gw_json_length (list) + 1);
  for (guint i = 0, count = 0; i < gw_json_length (list); i++) {
    GwJson *node = gw_json_child (list, i);
    const char *text = node->text;
    if (node->type != GW_JSON_NUMBER && !gw_read_text (reader, node, &text))
      continue;
    g_autofree char *quoted = gw_reader_quote (node), *bare = gw_tidy_name (text);
    if (*bare == '\0' || find_choice (property->choices, text))
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node,
                                             *bare ? _ ("%s is listed twice") : _ ("%s cannot be a choice"), quoted),
                           _ ("remove this one"));
    else
      property->choices[count++] = g_strdup (text);
  }
  if (gw_json_length (list) == 0)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, list, _ ("there is nothing to choose from")),
                         _ ("write it like %s"), example);
  return *property->choices != NULL;
}

static void
read_range_and_default (GwReader *reader, GwJson *entry, GwProperty *property)
{
  if (property->least > property->most) {
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_member (entry, "least"),
                                           _ ("“least” is above “most”")),
                         _ ("raise “%s”, or lower “%s”"), "most", "least");
    property->least = -GW_LARGEST_PROPERTY;
    property->most = GW_LARGEST_PROPERTY;
  }
  const GwJson *usual = gw_read_member (entry, "default");
  property->usual = gw_property_accept (property, usual);
  if (usual == NULL || property->usual)
    return;
  g_autofree char *quoted = gw_reader_quote (usual);
  gw_property_advise (property, usual,
                      gw_reader_report (reader, GW_CODE_FIELD_INVALID, usual, _ ("the default cannot be %s"), quoted));
}

static void
remove_row (const GwKey *key, GwProperties *properties, int index)
{
  g_strfreev (properties->rows[index].choices);
  gw_json_free (properties->rows[index].usual);
  gw_key_clear (key->keys, &properties->rows[index]);
  memmove (properties->rows + index, properties->rows + index + 1, (--properties->count - index) * sizeof (GwProperty));
}

void
gw_properties_complete (GwReader *reader, const GwKey *key, GwJson *list, GwProperties *properties)
{
  const char *example = gw_keys_find (key->keys->keys, "choices")->example;
  for (int i = 0; i < properties->count;) {
    GwProperty *property = &properties->rows[i];
    GwJson *entry = gw_json_child (list, property->origin - 1);
    if (check_name (reader, gw_json_member (entry, "name"), properties, property)
        && (property->type != GW_PROPERTY_CHOICE || read_choices (reader, entry, example, property))) {
      read_range_and_default (reader, entry, property);
      i++;
    } else {
      remove_row (key, properties, i);
    }
  }
}

void
gw_properties_clear (const GwKey *key, GwProperties *properties)
{
  while (properties->count > 0)
    remove_row (key, properties, properties->count - 1);
  g_clear_pointer (&properties->rows, free);
}
