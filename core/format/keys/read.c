#include <glib/gi18n-lib.h>

#include "format/keys/read-private.h"
#include "format/values/playthrough-json.h"

static gboolean
read_word (GwReader *reader, GwJson *node, const GwKey *key, int *index)
{
  const char *allowed[GW_MAX_KEYS + 1] = { NULL };
  for (int i = (int) key->least; key->most > 0 && i <= key->most; i++)
    allowed[i - (int) key->least] = key->words[i];
  int found = gw_read_word (reader, node, key->most > 0 ? allowed : key->words, GW_UNSET);
  if (found != GW_UNSET)
    *index = found + (int) key->least;
  return found != GW_UNSET;
}

static gboolean
read_whole (GwReader *reader, GwJson *node, const GwKey *key, void *record)
{
  gint64 number = 0;
  if (!gw_read_whole (reader, node, (gint64) key->least, (gint64) key->most, &number))
    return FALSE;
  gw_key_set (key, record, (double) number);
  return TRUE;
}

static gboolean
read_text (GwReader *reader, GwJson *node, char **field)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;
  g_free (*field);
  *field = g_strdup (text);
  return TRUE;
}

static gboolean
read_own_drops (GwReader *reader, GwJson *node, const GwKey *key, void *record)
{
  GwDrops *drops = gw_key_at (record, key->offset);
  gboolean clean = gw_read_drops (reader, node, drops), any = FALSE;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    any |= drops->weight[drop] > 0;
  if (clean && !any && key->refusal)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, "%s", _ (key->refusal)), "%s",
                         _ (key->fix));
  return node->type == GW_JSON_OBJECT;
}

/* Numbers that belong together are taken all, or not at all. */
static gboolean
read_numbers (GwReader *reader, GwJson *node, const GwKey *list, void *record)
{
  int count = (int) gw_json_length (node);
  if (count < list->least || count > list->most)
    gw_finding_set_help (gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ (list->refusal), count),
                         _ ("write it like %s"), list->example);
  g_autofree char *numbers = g_malloc0 (list->size);
  for (int i = 0; i < count && !node->rejected; i++)
    node->rejected = !gw_read_value (reader, gw_json_child (node, i), list->keys, numbers + i * list->keys->size);
  if (node->rejected)
    return FALSE;
  memcpy (gw_key_at (record, list->offset), numbers, list->size);
  if (list->count)
    *(int *) gw_key_at (record, list->count) = count;
  return TRUE;
}

static gboolean
is_repeated (GwReader *reader, GwJson *node, const GwKey *list, const void *record, const void *entry)
{
  char name[GW_CELL_NAME_SIZE];
  const GwKey *key = gw_key_find_repeat (list, record, entry);
  if (key == NULL)
    return FALSE;
  int cell = (int) gw_key_get (key, entry);
  GwFinding *finding
      = gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ (key->refusal), gw_cell_name (cell, name));
  gw_finding_set_help (finding, "%s", _ (key->fix));
  gw_cells_add (&finding->cells, cell);
  return TRUE;
}

static void
read_entries (GwReader *reader, GwJson *node, const GwKey *list, void *record)
{
  const GwKey *key = list->keys;
  guint most = list->most > 0 ? (guint) list->most : G_MAXUINT;
  if (gw_json_length (node) > most)
    gw_finding_set_help (
        gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_child (node, most), _ (list->refusal), (int) most),
        _ ("remove this one, and any after it"));

  for (guint i = 0; i < gw_json_length (node); i++) {
    GwJson *child = gw_json_child (node, i);
    g_autofree void *entry = g_malloc0 (key->size);
    gw_key_init (key, entry);
    if (key->origin)
      *(int *) gw_key_at (entry, key->origin) = (int) i + 1;
    child->rejected = i >= most || !gw_read_object (reader, child, key->example)
                      || !gw_read_keys (reader, child, key->keys, entry)
                      || is_repeated (reader, child, list, record, entry) || !gw_key_append (list, record, entry);
    if (child->rejected)
      gw_key_clear (key, entry);
  }
}

static gboolean
read_list (GwReader *reader, GwJson *node, const GwKey *list, void *record)
{
  if (!gw_read_list (reader, node, list->example))
    return FALSE;
  if (list->keys->type != GW_KEY_OBJECT)
    return read_numbers (reader, node, list, record);
  read_entries (reader, node, list, record);
  return TRUE;
}

static gboolean
read_map (GwReader *reader, GwJson *node, const GwKey *map, void *record)
{
  if (!gw_read_object (reader, node, map->example))
    return FALSE;
  if (map->words == NULL)
    return gw_read_spreaders (reader, node, map, record);
  for (int i = 0; map->words[i]; i++)
    gw_read_value (reader, gw_read_member (node, map->words[i]), map->keys, gw_key_entry (map, record, i));
  gw_read_check_keys (reader, node, map->words);
  return TRUE;
}

/* Cells that no game depends on need not be floor. */
static gboolean
read_cells (GwReader *reader, GwJson *node, const GwKey *key, void *value)
{
  gboolean board_known = reader->board_known;
  reader->board_known &= !(key->flags & GW_KEY_LABEL);
  gboolean read = key->type == GW_KEY_CELL ? gw_read_cell (reader, node, value) : gw_read_cells (reader, node, value);
  reader->board_known = board_known;
  return read;
}

static gboolean
read_held (GwReader *reader, GwJson *node, const GwKey *key, char **field)
{
  if (!gw_read_object (reader, node, key->example))
    return FALSE;
  /* While it is not edited, it goes back as it stands. */
  node->rejected = TRUE;
  *field = gw_json_format_inline (node);
  return TRUE;
}

static gboolean
read_by_type (GwReader *reader, GwJson *node, const GwKey *key, void *record)
{
  void *value = gw_key_at (record, key->offset);
  switch (key->type) {
  case GW_KEY_FLAG:
    return gw_read_flag (reader, node, value);
  case GW_KEY_WHOLE:
  case GW_KEY_SEED:
    return read_whole (reader, node, key, record);
  case GW_KEY_NUMBER:
    return gw_read_number (reader, node, key->least, key->most, value);
  case GW_KEY_WORD:
    return read_word (reader, node, key, value);
  case GW_KEY_WORDS:
    return gw_read_words (reader, node, key->words, value);
  case GW_KEY_CELL:
  case GW_KEY_CELLS:
    return read_cells (reader, node, key, value);
  case GW_KEY_TARGET:
    *(int *) value = gw_read_target (reader, node, FALSE);
    return *(int *) value != GW_NO_TARGET;
  case GW_KEY_SPECIAL:
    return gw_read_special (reader, node, value);
  case GW_KEY_MOVE:
    return gw_read_move (reader, node, value);
  case GW_KEY_THING:
    return gw_read_thing (reader, node, key->layer, value);
  case GW_KEY_PATH:
    return gw_read_path (reader, node, value);
  case GW_KEY_EDGES:
    return gw_read_edges (reader, node, value);
  case GW_KEY_QUEUE:
    return gw_read_queue (reader, node, value, gw_key_at (record, key->count));
  case GW_KEY_DROPS:
    return read_own_drops (reader, node, key, record);
  case GW_KEY_PROOF:
    *(GwPlaythrough **) value = gw_read_proof (reader, node);
    return *(GwPlaythrough **) value != NULL;
  case GW_KEY_TEXT:
    return read_text (reader, node, value);
  case GW_KEY_HELD:
    return read_held (reader, node, key, value);
  case GW_KEY_ANY:
    /* To the writer it is like a value that could not be used: it goes back as it stands. */
    node->rejected = TRUE;
    return TRUE;
  case GW_KEY_OBJECT:
    return gw_read_object (reader, node, key->example) && gw_read_keys (reader, node, key->keys, value);
  case GW_KEY_LIST:
    return read_list (reader, node, key, record);
  case GW_KEY_MAP:
    return read_map (reader, node, key, record);
  default:
    return gw_read_chars (reader, node, key, value);
  }
}

gboolean
gw_read_value (GwReader *reader, GwJson *node, const GwKey *key, void *record)
{
  gboolean taken = node != NULL && read_by_type (reader, node, key, record);
  if (taken && key->stated)
    *(bool *) gw_key_at (record, key->stated) = true;
  return taken;
}

static gboolean
is_required (const GwReader *reader, const GwKey *key)
{
  return key->flags & GW_KEY_REQUIRED && !(key->optional_under && gw_level_has (reader->level, key->optional_under));
}

GwJson *
gw_read_claim (GwReader *reader, GwJson *object, const GwKey *key)
{
  return is_required (reader, key) ? gw_read_required (reader, object, key->name, key->example)
                                   : gw_read_member (object, key->name);
}

gboolean
gw_read_key (GwReader *reader, GwJson *object, const GwKey *key, void *record)
{
  GwJson *node = gw_read_claim (reader, object, key);
  return node ? gw_read_value (reader, node, key, record) : !is_required (reader, key);
}

void
gw_read_unknown_keys (GwReader *reader, GwJson *object, const GwKey *keys, const void *record)
{
  const char *names[GW_MAX_KEYS + 1] = { NULL }, **next = names;
  gw_keys_foreach (key, keys)
    if (!(key->flags & GW_KEY_ONLY_SHIPPED) && (record == NULL || gw_key_applies (keys, key, record)))
      *next++ = key->name;
  gw_read_check_keys (reader, object, names);
}

gboolean
gw_read_keys (GwReader *reader, GwJson *object, const GwKey *keys, void *record)
{
  gboolean good = TRUE;
  gw_keys_foreach (key, keys) {
    /* While the first key is in doubt, so is the meaning of those that depend on it. */
    if (key->when && gw_key_get (keys, record) < 0)
      return good;
    if (!(key->flags & (GW_KEY_BY_HAND | GW_KEY_ONLY_SHIPPED)) && gw_key_applies (keys, key, record))
      good &= gw_read_key (reader, object, key, record) || !(key->flags & GW_KEY_VITAL);
  }
  gw_read_unknown_keys (reader, object, keys, record);
  return good;
}
