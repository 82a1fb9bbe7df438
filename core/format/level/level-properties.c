#include "format/level/level-properties.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/keys/write.h"

static GwCellProperties *
find_entry (const GwLevel *level, int cell)
{
  for (int i = 0; i < level->n_cell_properties; i++)
    if (level->cell_properties[i].cell == cell)
      return &level->cell_properties[i];
  return NULL;
}

GwJson *
gw_level_cell_properties (const GwLevel *level, int cell)
{
  const GwCellProperties *entry = find_entry (level, cell);
  return gw_parse_held_object (entry ? entry->values : NULL);
}

static int
compare_cells (const void *one, const void *other)
{
  return ((const GwCellProperties *) one)->cell - ((const GwCellProperties *) other)->cell;
}

static void
set_values (GwLevel *level, int cell, const GwJson *values)
{
  const GwKey *list = gw_keys_find (gw_level_key.keys, "cell_properties");
  GwCellProperties *entry = find_entry (level, cell);
  if (gw_json_length (values) == 0) {
    if (entry)
      gw_key_remove (list, level, (int) (entry - level->cell_properties));
  } else if (entry) {
    g_free (entry->values);
    entry->values = gw_json_format_inline (values);
  } else {
    gw_key_append (list, level, &(GwCellProperties){ cell, gw_json_format_inline (values) });
    qsort (level->cell_properties, level->n_cell_properties, sizeof *entry, compare_cells);
  }
}

/* A declared name needs no escapes in a pointer. */
static void
put_value (GwJson *values, const char *name, GwJson *value)
{
  g_autofree char *pointer = g_strconcat ("/", name, NULL);
  gw_json_set (values, pointer, value);
}

void
gw_level_set_cell_property (GwLevel *level, int cell, const char *name, GwJson *value)
{
  g_autoptr (GwJson) values = gw_level_cell_properties (level, cell);
  put_value (values, name, value);
  set_values (level, cell, values);
}

GwCells
gw_level_cells_with_property (const GwLevel *level, const char *name)
{
  GwCells cells = GW_NO_CELLS;
  for (int i = 0; i < level->n_cell_properties; i++) {
    g_autoptr (GwJson) values = name ? gw_parse_held_object (level->cell_properties[i].values) : NULL;
    const GwJson *value = name ? gw_json_member (values, name) : NULL;
    if (name == NULL || (value && value->type != GW_JSON_NULL))
      gw_cells_add (&cells, level->cell_properties[i].cell);
  }
  return cells;
}

char *
gw_document_write_property (const GwDocument *document, const char *name, GwJson *value)
{
  const GwJson *old = gw_json_member (document->root, "properties");
  g_autoptr (GwJson) values = old && old->type == GW_JSON_OBJECT ? gw_json_copy (old) : gw_json_new (GW_JSON_OBJECT);
  put_value (values, name, value);
  return gw_document_write_value (document, "/properties",
                                  gw_json_length (values) > 0 ? g_steal_pointer (&values) : NULL);
}

static void
spell_out (GwJson *values, const GwProperties *declared)
{
  gw_properties_foreach (property, declared) {
    GwJson *value = gw_property_value (property, values);
    if (value)
      put_value (values, property->name, value);
  }
}

GwJson *
gw_document_ship_properties (const GwDocument *document)
{
  const GwJson *own = gw_json_member (document->root, "properties");
  gboolean is_stated = own && own->type != GW_JSON_NULL;
  g_autoptr (GwJson) values = is_stated ? gw_json_copy (own) : gw_json_new (GW_JSON_OBJECT);
  if (values->type == GW_JSON_OBJECT)
    spell_out (values, &document->settings->properties[GW_OF_LEVELS]);
  return is_stated || gw_json_length (values) > 0 ? g_steal_pointer (&values) : NULL;
}

GwLevel *
gw_level_ship_cell_properties (const GwLevel *level, const GwSettings *settings)
{
  GwLevel *copy = gw_level_copy (level);
  if (level->n_cell_properties + settings->properties[GW_OF_CELLS].count == 0)
    return copy;
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    g_autoptr (GwJson) values = gw_level_contains (level, cell) ? gw_level_cell_properties (level, cell) : NULL;
    if (values)
      spell_out (values, &settings->properties[GW_OF_CELLS]);
    set_values (copy, cell, values);
  }
  return copy;
}

GW_EXPLANATION (PROPERTY_INVALID) = {
  .title = N_ ("A property has a value that it cannot have"),
  .meaning = N_ ("The library declares the property, and the value is of another type, out of range or none of its "
                 "choices. Or the property is required, and the level lacks it."),
  .why = N_ ("The game relies on what the library declares. The level is still measured, but not exported."),
  .example = N_ ("The level names a piece of music that was taken off the list of choices."),
  .mend = N_ ("Correct the value, or change the property in the library’s settings."),
  .snippet = "\"properties\": { \"music\": \"harbour\" }",
};

GW_EXPLANATION (PROPERTY_UNKNOWN) = {
  .title = N_ ("The library does not declare a property"),
  .meaning = N_ ("A cell has a property that the library does not declare, or a level has one whose name is nearly "
                 "that of a declared one."),
  .why = N_ ("It is usually a misspelling, which leaves the intended property at its default."),
  .example = N_ ("The library declares “music”."),
  .mend = N_ ("Correct the spelling, remove the value, or declare the property in the library’s settings."),
  .snippet = "\"properties\": { \"musik\": \"harbor\" }",
};

/* The nearest declared name that has no value there yet. */
static const char *
name_meant (const GwProperties *declared, const GwJson *member)
{
  const char *names[GW_MAX_PROPERTIES + 1] = { NULL }, **next = names;
  gw_properties_foreach (property, declared)
    if (gw_json_member (member->parent, property->name) == NULL)
      *next++ = property->name;
  return gw_nearest_word (names, member->key);
}

/* A level may have data of any shape beside what is declared, and a cell may not. */
static GwFinding *
check_value (GwReader *reader, const GwProperties *declared, const GwJson *member, const char *cell)
{
  const GwProperty *property = gw_properties_find (declared, member->key);
  g_autoptr (GwJson) value = property ? gw_property_accept (property, member) : NULL;
  const char *meant = property ? NULL : name_meant (declared, member);
  if (value || member->type == GW_JSON_NULL || (!property && !meant && !cell))
    return NULL;

  g_autofree char *name = gw_phrase_excerpt (member->key), *quoted = gw_reader_quote (member);
  GwFinding *finding = NULL;
  if (property) {
    finding = cell ? gw_reader_report (reader, GW_CODE_PROPERTY_INVALID, member, _ ("“%s” of %s cannot be %s"), name,
                                       cell, quoted)
                   : gw_reader_report (reader, GW_CODE_PROPERTY_INVALID, member, _ ("“%s” cannot be %s"), name, quoted);
    gw_property_advise (property, member, finding);
    return finding;
  }
  finding = gw_reader_report (reader, GW_CODE_PROPERTY_UNKNOWN, member,
                              cell ? _ ("the library declares no property “%s” for cells")
                                   : _ ("the library declares no property “%s” for levels"),
                              name);
  gw_reader_point_at_key (finding, member);
  if (meant)
    gw_finding_suggest (finding, meant);
  else
    gw_finding_set_help (finding, _ ("remove it, or declare it under “cell_properties” in gemwright.json"));
  return finding;
}

static void
check_level (GwReader *reader, const GwDocument *document)
{
  const GwProperties *declared = &document->settings->properties[GW_OF_LEVELS];
  const GwJson *values = gw_json_member (document->root, "properties");
  if (declared->count > 0 && values && values->type != GW_JSON_OBJECT && values->type != GW_JSON_NULL) {
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_PROPERTY_INVALID, values,
                                           _ ("the library declares properties, so these must be an object")),
                         _ ("write it like %s"), "{ \"music\": \"harbor\" }");
    return;
  }
  for (guint i = 0; declared->count > 0 && i < gw_json_length (values); i++)
    check_value (reader, declared, gw_json_child (values, i), NULL);

  gw_properties_foreach (property, declared) {
    const GwJson *own = gw_json_member (values, property->name);
    gboolean is_empty = own == NULL || own->type == GW_JSON_NULL
                            ? property->usual == NULL
                            : property->type == GW_PROPERTY_TEXT && own->text && *own->text == '\0';
    if (!property->required || !is_empty)
      continue;
    g_autofree char *pointer = g_strconcat ("/properties/", property->name, NULL), *help = gw_property_help (property);
    GwFinding *finding
        = gw_document_report (document, reader->findings, GW_CODE_PROPERTY_INVALID, values ? pointer : "/id",
                              _ ("the property “%s” is missing"), property->name);
    gw_finding_set_help (finding, _ ("add it under “properties”, and %s"), help);
    g_free (finding->pointer);
    finding->pointer = g_steal_pointer (&pointer);
  }
}

static void
check_cell (GwReader *reader, const GwDocument *document, const GwCellProperties *entry, GHashTable *unknown)
{
  char name[GW_CELL_NAME_SIZE];
  const GwProperties *declared = &document->settings->properties[GW_OF_CELLS];
  const GwJson *node = gw_json_child (gw_json_member (document->root, "cell_properties"), entry->origin - 1);
  const GwJson *values = gw_json_member (node, "properties");
  gw_cell_name (entry->cell, name);
  if (document->level->width > 0 && !gw_level_contains (document->level, entry->cell)) {
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_PROPERTY_INVALID, node,
                                           _ ("%s has properties, and lies outside the board"), name),
                         _ ("name another cell, or remove this entry"));
    return;
  }
  for (guint i = 0; i < gw_json_length (values); i++) {
    /* A property that is no longer declared is one finding, however many cells have it. */
    const GwJson *member = gw_json_child (values, i);
    GwFinding *finding = g_hash_table_lookup (unknown, member->key);
    if (finding == NULL)
      finding = check_value (reader, declared, member, name);
    if (finding)
      gw_cells_add (&finding->cells, entry->cell);
    if (finding && finding->code == GW_CODE_PROPERTY_UNKNOWN && finding->pointer)
      g_hash_table_insert (unknown, member->key, finding);
  }
}

void
gw_check_properties (const GwDocument *document, GPtrArray *findings)
{
  g_auto (GwReader) reader = { .findings = findings };
  g_autoptr (GHashTable) unknown = g_hash_table_new (g_str_hash, g_str_equal);
  check_level (&reader, document);
  for (int i = 0; i < document->level->n_cell_properties; i++)
    check_cell (&reader, document, &document->level->cell_properties[i], unknown);
}
