#include "format/keys/write.h"

#include "format/values/playthrough-json.h"
#include "json/preserve.h"

static const char *
spell (const GwWriter *writer, GwLayer layer, GwThing value, char token[GW_TOKEN_SIZE])
{
  guint index = gw_unread_index (value);
  if (gw_thing_is_unread (value) && writer->unread_tokens && index < writer->unread_tokens->len)
    return writer->unread_tokens->pdata[index];
  return gw_token_format (writer->catalog, layer, value, token);
}

static GwJson *
layer_to_json (const GwWriter *writer, const GwKey *key, const GwThing *things)
{
  const GwLevel *level = writer->level;
  g_autoptr (GwJson) rows = gw_json_new (GW_JSON_ARRAY);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean needed = key->flags & GW_KEY_REQUIRED && level->width > 0;

  needed |= !gw_layer_is_blank (things, key->layer);
  if (!needed && key->layer != GW_LAYER_GRAVITY)
    return gw_json_new (GW_JSON_NULL);

  /* Only the long tokens of format 2 widen their column, so that other files keep their layout. */
  int widths[GW_SIDE];
  for (int column = 0; column < level->width; column++) {
    char buffer[GW_TOKEN_SIZE];
    widths[column] = 2;
    for (int cell = column; cell < level->height * GW_SIDE; cell += GW_SIDE)
      if (gw_thing_is_obstacle (things[cell])
          && (things[cell] >> GW_BRIEF_BITS || gw_thing_hits (things[cell]) > 9 || key->since))
        widths[column] = MAX (widths[column], (int) strlen (spell (writer, key->layer, things[cell], buffer)));
  }

  for (int row = 0; row < level->height; row++) {
    g_string_truncate (text, 0);
    char buffer[GW_TOKEN_SIZE];
    const char *spelled = NULL;
    for (int column = 0; column < level->width; column++) {
      int cell = gw_cell (column, row);
      if (column == 0 || things[cell] != things[cell - 1])
        spelled = spell (writer, key->layer, things[cell], buffer);
      gboolean spelled_down
          = key->layer == GW_LAYER_GRAVITY && things[cell] == GW_DOWN && gw_cells_has (&writer->spelled_down, cell);
      const char *token = spelled_down ? "v" : spelled;
      needed |= spelled_down;
      g_string_append (text, token);
      for (int length = (int) strlen (token);
           column < level->width - 1 && length <= MAX (widths[column], (int) strlen (token)); length++)
        g_string_append_c (text, ' ');
    }
    gw_put_text (rows, NULL, text->str);
  }
  return needed ? g_steal_pointer (&rows) : gw_json_new (GW_JSON_NULL);
}

static GwJson *
put_scalar (const GwWriter *writer, GwJson *parent, const GwKey *key, double value)
{
  char name[GW_CELL_NAME_SIZE], token[GW_TOKEN_SIZE];
  if (gw_key_is_none (key, value))
    return gw_put_absent (parent, key->name);
  switch (key->type) {
  case GW_KEY_FLAG:
    return gw_json_add (parent, key->name, gw_json_new_boolean (value != 0));
  case GW_KEY_WORD:
    return gw_put_word (parent, key->name, key->words, (int) value);
  case GW_KEY_WORDS:
    return gw_put_words (parent, key->name, key->words, (unsigned) value);
  case GW_KEY_CELL:
    return gw_put_text (parent, key->name, gw_cell_name ((int) value, name));
  case GW_KEY_TARGET:
    return gw_put_text (parent, key->name, gw_target_word (writer->catalog, (int) value));
  case GW_KEY_SPECIAL:
    return gw_put_text (parent, key->name, spell (writer, key->layer, (GwThing) value, token));
  default:
    return gw_put_number (parent, key->name, TRUE, value);
  }
}

static GwJson *
put_set (GwJson *parent, const GwKey *key, GwJsonType type)
{
  GwJson *node = gw_put_container (parent, key->name, type);
  node->unordered = TRUE;
  return node;
}

static void
fill_cells (GwJson *list, const GwCells *cells)
{
  char name[GW_CELL_NAME_SIZE];
  gw_cells_foreach (cell, *cells)
    gw_put_text (list, NULL, gw_cell_name (cell, name));
}

static void
fill_edges (GwJson *list, const GwEdges *edges)
{
  char name[GW_MOVE_NAME_SIZE];
  gw_cells_foreach (cell, edges->right | edges->below) {
    if (gw_edges_has (edges, cell, gw_cell_step (cell, GW_RIGHT)))
      gw_put_text (list, NULL, gw_move_name ((GwMove){ cell, cell + 1 }, name));
    if (gw_edges_has (edges, cell, gw_cell_step (cell, GW_DOWN)))
      gw_put_text (list, NULL, gw_move_name ((GwMove){ cell, cell + GW_SIDE }, name));
  }
}

static void
fill_drops (GwJson *node, const GwDrops *drops, const GwCatalog *catalog)
{
  for (int drop = 0; drop < GW_N_COLORS + catalog->n_kinds; drop++)
    if (drop < GW_N_COLORS || catalog->kinds[drop - GW_N_COLORS].falls)
      gw_put_number (node, gw_target_word (catalog, gw_drop_target (drop)), TRUE, drops->weight[drop])->implied
          = drops->weight[drop] == 0;
}

static GwJson *
put_queue (const GwWriter *writer, GwJson *parent, const GwKey *key, const void *record)
{
  char token[GW_TOKEN_SIZE];
  g_autoptr (GString) queue = g_string_new (NULL);
  for (int i = 0; i < gw_key_length (key, record); i++)
    g_string_append_printf (
        queue, "%s%s", i > 0 ? " " : "",
        gw_token_format (writer->catalog, key->layer, *(GwThing *) gw_key_entry (key, record, i), token));
  return gw_put_text (parent, key->name, queue->str);
}

static GwJson *
put_path (GwJson *parent, const GwKey *key, const GwPath *path)
{
  char name[GW_CELL_NAME_SIZE];
  g_autoptr (GString) text = g_string_new (NULL);
  for (int i = 0; i < path->length; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", gw_cell_name (path->cells[i], name));
  return gw_put_text (parent, key->name, text->str);
}

static GwJson *
put_list (const GwWriter *writer, GwJson *parent, const GwKey *list, const void *record)
{
  GwJson *node = gw_put_container (parent, list->name, GW_JSON_ARRAY);
  for (int i = 0; i < gw_key_length (list, record); i++) {
    const void *entry = gw_key_entry (list, record, i);
    GwJson *child = gw_put_key (writer, node, list->keys, entry);
    child->origin = list->keys->origin ? *(int *) gw_key_at (entry, list->keys->origin) : i + 1;
    child->implied = FALSE;
  }
  return node;
}

static GwJson *
put_map (const GwWriter *writer, GwJson *parent, const GwKey *map, const void *record)
{
  GwJson *node = put_set (parent, map, GW_JSON_OBJECT);
  for (int i = 0; i < (map->words ? gw_key_length (map, record) : writer->catalog->n_kinds); i++) {
    GwKey entry = *map->keys;
    entry.name = map->words ? map->words[i] : writer->catalog->kinds[i].name;
    if (map->words || writer->catalog->kinds[i].class == GW_SPREADER)
      gw_put_key (writer, node, &entry, gw_key_entry (map, record, i));
  }
  return node;
}

static void
fill_object (const GwWriter *writer, GwJson *node, const GwKey *keys, const void *record)
{
  gw_keys_foreach (key, keys)
    if (!(key->flags & GW_KEY_ONLY_SHIPPED) && gw_key_applies (keys, key, record))
      gw_put_key (writer, node, key, record);
}

GwJson *
gw_parse_held_object (const char *text)
{
  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  GwJson *object = text ? gw_json_parse (text, unheard, NULL) : NULL;
  return object ? object : gw_json_new (GW_JSON_OBJECT);
}

static gboolean
is_absent (const GwKey *key, const void *record)
{
  if (key->size == 0 || (key->stated && !*(bool *) gw_key_at (record, key->stated)))
    return TRUE;
  if (key->flags & GW_KEY_PART) {
    gw_keys_foreach (member, key->keys)
      if (member->flags & GW_KEY_VITAL && !gw_key_is_usual (member, gw_key_at (record, key->offset)))
        return FALSE;
    return TRUE;
  }
  return gw_key_is_chars (key) && key->flags & GW_KEY_REQUIRED && gw_key_is_usual (key, record);
}

static GwJson *
put_by_type (const GwWriter *writer, GwJson *parent, const GwKey *key, const void *record)
{
  const void *value = gw_key_at (record, key->offset);
  char name[GW_MOVE_NAME_SIZE], token[GW_TOKEN_SIZE];
  GwJson *node = NULL;
  switch (key->type) {
  case GW_KEY_MOVE:
    return gw_put_text (parent, key->name, gw_move_name (*(const GwMove *) value, name));
  case GW_KEY_THING:
    return gw_put_text (
        parent, key->name,
        *(const GwThing *) value ? gw_token_format (writer->catalog, key->layer, *(const GwThing *) value, token) : "");
  case GW_KEY_PATH:
    return put_path (parent, key, value);
  case GW_KEY_CELLS:
    fill_cells (node = put_set (parent, key, GW_JSON_ARRAY), value);
    return node;
  case GW_KEY_EDGES:
    fill_edges (node = put_set (parent, key, GW_JSON_ARRAY), value);
    return node;
  case GW_KEY_DROPS:
    fill_drops (node = put_set (parent, key, GW_JSON_OBJECT), value, writer->catalog);
    return node;
  case GW_KEY_LAYER:
    return gw_json_add (parent, key->name, layer_to_json (writer, key, value));
  case GW_KEY_QUEUE:
    return put_queue (writer, parent, key, record);
  case GW_KEY_PROOF:
    return gw_put_proof (parent, *(GwPlaythrough *const *) value);
  case GW_KEY_TEXT:
    return gw_put_text (parent, key->name, *(char *const *) value);
  case GW_KEY_HELD:
    return gw_json_add (parent, key->name, gw_parse_held_object (*(char *const *) value));
  case GW_KEY_OBJECT:
    fill_object (writer, node = gw_put_container (parent, key->name, GW_JSON_OBJECT), key->keys, value);
    return node;
  case GW_KEY_LIST:
    return put_list (writer, parent, key, record);
  case GW_KEY_MAP:
    return put_map (writer, parent, key, record);
  default:
    return gw_key_is_scalar (key) ? put_scalar (writer, parent, key, gw_key_get (key, record))
                                  : gw_put_text (parent, key->name, value);
  }
}

GwJson *
gw_put_key (const GwWriter *writer, GwJson *parent, const GwKey *key, const void *record)
{
  if (is_absent (key, record))
    return gw_put_absent (parent, key->name);
  GwJson *node = put_by_type (writer, parent, key, record);
  if (key->stated)
    node->implied = FALSE;
  else if (key->type == GW_KEY_TARGET && !(key->flags & GW_KEY_REQUIRED))
    /* Only a kind can be an optional target; anything else is left over from another type of objective. */
    node->implied = gw_key_get (key, record) < GW_TARGET_OBSTACLE;
  else if (node->children == NULL && !(key->flags & GW_KEY_REQUIRED))
    node->implied = gw_key_is_usual (key, record);
  return node;
}

GwJson *
gw_record_to_json (const GwWriter *writer, const GwKey *key, const void *record)
{
  GwJson *root = gw_json_new (GW_JSON_OBJECT);
  fill_object (writer, root, key->keys, record);
  return root;
}
