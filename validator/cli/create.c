#include "cli/create.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "cli/output.h"
#include "cli/signals.h"
#include "cli/terminal.h"

const char *const gw_created_formats[] = { "text", "json", NULL };

void
gw_created_init (GwCreated *created)
{
  created->created = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  created->changed = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  created->kept = g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

void
gw_created_clear (GwCreated *created)
{
  g_clear_pointer (&created->created, g_ptr_array_unref);
  g_clear_pointer (&created->changed, g_ptr_array_unref);
  g_clear_pointer (&created->kept, g_ptr_array_unref);
}

gboolean
gw_path_is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean
gw_create_file (GwCreated *created, const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;
  if (gw_path_is_taken (path)) {
    g_ptr_array_add (created->kept, g_strdup (path));
    return TRUE;
  }
  if (g_mkdir_with_parents (folder, 0777) != 0) {
    gw_fail (_ ("cannot make the folder “%s”: %s"), folder, g_strerror (errno));
    return FALSE;
  }
  if (!gw_save_uninterrupted (path, text, &error)) {
    gw_fail ("%s", error->message);
    return FALSE;
  }
  g_ptr_array_add (created->created, g_strdup (path));
  return TRUE;
}

static void
list (GwTerminal *terminal, const char *format, const GPtrArray *paths)
{
  for (guint i = 0; i < paths->len; i++)
    gw_terminal_line (terminal, GW_STYLE_PLAIN, format, (const char *) paths->pdata[i]);
}

void
gw_build_created (JsonBuilder *json, const GwCreated *created)
{
  gw_build_strings (json, "created", (const char *const *) created->created->pdata);
  gw_build_strings (json, "changed", (const char *const *) created->changed->pdata);
  gw_build_strings (json, "kept", (const char *const *) created->kept->pdata);
}

int
gw_created_output (const GwInvocation *invocation, const GwCreated *created, const char *advice)
{
  if (g_str_equal (gw_created_formats[invocation->format], "json")) {
    g_autoptr (JsonBuilder) json = json_builder_new ();
    gw_build_object (json, NULL);
    gw_build_created (json, created);
    json_builder_end_object (json);
    return gw_build_output (json, invocation, GW_EXIT_OK);
  }

  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  list (&terminal, _ ("Created %s"), created->created);
  list (&terminal, _ ("Updated %s"), created->changed);
  list (&terminal, _ ("Kept %s, which was already there"), created->kept);
  g_auto (GStrv) lines = g_strsplit (advice, "\n", -1);
  for (char **line = lines; *line; line++)
    if (line[1] || **line)
      gw_terminal_line (&terminal, GW_STYLE_PLAIN, "%s", *line);
  return gw_output (invocation, terminal.text, GW_EXIT_OK);
}
