#include "import/incoming.h"

#include <glib/gi18n-lib.h>

#include "sim/parallel.h"

typedef struct {
  GwIncoming *all;
  gboolean guesses;
  GwProgress progress;
} Batch;

/* Adds to `layout`, and sets an error only for a fault that a file of that syntax has. */
static GwJson *
parse_as (const GwGameFormat *format, const char *text, const char *file, GwJson *layout, GError **error)
{
  static const char *const beginnings[] = { [GW_SYNTAX_JSON] = "{[/", [GW_SYNTAX_XML] = "<" };
  const char *first = text + strspn (text, " \t\r\n");
  if (format->built_in && format->syntax != GW_SYNTAX_TEXT && !(*first && strchr (beginnings[format->syntax], *first)))
    return NULL;
  g_autoptr (GwJson) own = gw_json_new (GW_JSON_OBJECT);
  GwJson *data = gw_game_format_parse (format, text, file, own, *error ? NULL : error);
  for (guint i = 0; data && i < gw_json_length (own); i++)
    gw_json_add (layout, gw_json_child (own, i)->key, gw_json_copy (gw_json_child (own, i)));
  if (data)
    g_clear_error (error);
  return data;
}

static void
recognize (GwIncoming *incoming, const char *text, const char *file, GwJson *layout, gboolean guesses)
{
  const GwGameFormat *first = incoming->format;
  GError **error = &incoming->error;
  incoming->data = first ? parse_as (first, text, file, layout, error) : NULL;
  for (const char *const *name = gw_game_format_names (); guesses && *name && incoming->data == NULL; name++) {
    incoming->format = gw_game_format_find (*name, NULL);
    incoming->data = incoming->format == first ? NULL : parse_as (incoming->format, text, file, layout, error);
  }
  if (incoming->data || *error)
    return;

  g_autoptr (GwJson) root = gw_syntax_decode (GW_SYNTAX_JSON, text, NULL, NULL);
  if (gw_json_find (root, "/board/terrain"))
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("it is a Gemwright level already"));
  else if (first == NULL || guesses)
    g_set_error_literal (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("it is in no format that Gemwright knows"));
  else
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, _ ("%s does not recognize it"), first->script_name);
}

static void
open_file (GwIncoming *incoming, gboolean guesses)
{
  if (g_file_test (incoming->path, G_FILE_TEST_IS_DIR)) {
    g_set_error_literal (&incoming->error, G_FILE_ERROR, G_FILE_ERROR_ISDIR, _ ("it is a folder; import it by itself"));
    return;
  }
  g_autoptr (GwJson) layout = gw_json_new (GW_JSON_OBJECT);
  g_autofree char *file = g_filename_display_basename (incoming->path);
  g_autofree char *text = gw_syntax_read_file (incoming->path, layout, &incoming->error);
  if (text)
    recognize (incoming, text, file, layout, guesses);
  if (incoming->data == NULL)
    return;

  incoming->source = gw_json_new (GW_JSON_OBJECT);
  gw_json_add (incoming->source, "format", gw_json_new_string (incoming->format->name));
  gw_json_add (incoming->source, "file", gw_json_new_string (file));
  if (gw_json_length (layout) > 0)
    gw_json_add (incoming->source, "layout", g_steal_pointer (&layout));
}

static void
read_one (int index, gpointer data)
{
  Batch *batch = data;
  GwIncoming *incoming = &batch->all[index];
  if (incoming->path)
    open_file (incoming, batch->guesses);
  if (incoming->data && !(incoming->path && incoming->format->splits)) {
    incoming->level = gw_game_level_read (incoming->format, incoming->data, incoming->source, &incoming->error);
    g_clear_pointer (&incoming->data, gw_json_free);
  }
  if (gw_incoming_is_fatal (incoming))
    g_atomic_int_set (&batch->progress.canceled, TRUE);
}

void
gw_incoming_read (GwIncoming *all, int count, gboolean guesses)
{
  /* Each thread may take a script's whole allowance of memory. */
  enum {
    MOST_JOBS = 4
  };

  Batch batch = { all, guesses };
  gw_parallel_for (count, MIN (gw_parallel_jobs (0), MOST_JOBS), read_one, &batch, &batch.progress);
}

void
gw_incoming_clear (GwIncoming *incoming)
{
  gw_json_free (incoming->data);
  gw_json_free (incoming->source);
  gw_game_level_free (incoming->level);
  g_clear_error (&incoming->error);
}

gboolean
gw_incoming_is_fatal (const GwIncoming *incoming)
{
  return g_error_matches (incoming->error, GW_LUA_ERROR, GW_LUA_ERROR_STOPPED) && !incoming->format->built_in;
}
