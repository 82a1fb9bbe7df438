#include "players/nested.h"

#include "json/json.h"

enum {
  MOST_ADDED_COLUMNS = 500
};

typedef struct {
  GwCsvTable *sheet;
  const GwColumnNames *given;
  int source; /* the column with the JSON */
  GString *path;
} Unpacker;

static void
put (const Unpacker *unpacker, const char *title, const char *text)
{
  GwCsvTable *sheet = unpacker->sheet;
  g_autofree char *name = gw_csv_table_name (title);
  int column = gw_csv_table_find (sheet, name);
  if (column < 0 && (int) sheet->columns->len < sheet->width + MOST_ADDED_COLUMNS
      && (unpacker->given == NULL || gw_columns_want (unpacker->given, name)))
    column = gw_csv_table_add_column (sheet, title);
  if (column >= sheet->width)
    gw_csv_put (sheet->csv, column, text, unpacker->source);
}

/* GameAnalytics has "Complete:world:level" in one value. */
static void
put_progression (const Unpacker *unpacker, const char *id)
{
  g_auto (GStrv) parts = g_strsplit (id, ":", 2);
  if (g_strv_length (parts) == 2
      && g_strv_contains ((const char *const[]){ "Start", "Complete", "Fail", NULL }, parts[0])) {
    put (unpacker, "event_id (status)", parts[0]);
    put (unpacker, "event_id (level)", parts[1]);
  }
}

/* Firebase wraps a value in an object with a member for each type, all but one of them null. */
static const GwJson *
unwrap (const GwJson *value)
{
  for (guint i = 0; i < gw_json_length (value); i++)
    if (gw_json_child (value, i)->type != GW_JSON_NULL)
      return gw_json_child (value, i);
  return value;
}

static void
unpack (const Unpacker *unpacker, const GwJson *node)
{
  GString *path = unpacker->path;
  gsize length = path->len;
  if (node->children == NULL) {
    put (unpacker, path->str, node->type == GW_JSON_NULL ? "" : node->text);
    if (node->type == GW_JSON_STRING && g_strcmp0 (node->key, "event_id") == 0)
      put_progression (unpacker, node->text);
    return;
  }

  g_autoptr (GString) numbers = g_string_new (NULL);
  for (guint i = 0; i < gw_json_length (node); i++) {
    const GwJson *child = gw_json_child (node, i), *key = gw_json_member (child, "key"),
                 *value = gw_json_member (child, "value");
    gboolean is_pair = child->key == NULL && key && key->type == GW_JSON_STRING && value;
    if (child->key || is_pair) {
      g_string_append_printf (path, "%s%s", length > 0 ? "." : "", is_pair ? key->text : child->key);
      unpack (unpacker, is_pair ? unwrap (value) : child);
      g_string_truncate (path, length);
    } else if (child->type == GW_JSON_NUMBER) {
      g_string_append_printf (numbers, " %s", child->text);
    }
  }
  if (numbers->len > 0)
    put (unpacker, path->str, numbers->str + 1);
}

static gboolean
holds_json (const GwCsvTable *sheet, int column)
{
  return sheet->json_lines || gw_column_is_nested (sheet->columns->pdata[column]);
}

int
gw_nested_unpack (GwCsvTable *sheet, const GwColumnNames *given)
{
  int unreadable = -1;
  for (int column = 0; column < sheet->width; column++) {
    const char *cell = gw_csv_cell (sheet->csv, column);
    if (!holds_json (sheet, column) || !(sheet->json_lines || *cell == '{' || *cell == '['))
      continue;
    g_autoptr (GPtrArray) unheard = gw_findings_new ();
    g_autoptr (GwJson) root = gw_json_parse (cell, unheard, NULL);
    g_autoptr (GString) path = g_string_new (sheet->titles->pdata[column]);
    if (root)
      unpack (&(Unpacker){ sheet, given, column, path }, root);
    else
      unreadable = column;
  }
  return unreadable;
}
