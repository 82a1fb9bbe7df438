#include "gallery/gallery.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cli/create.h"
#include "cli/invocation.h"
#include "cli/json-builder.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "cli/terminal.h"
#include "formats/findings/findings.h"
#include "run/run.h"

enum {
  FORMAT_TEXT,
  FORMAT_JSON
};

static struct {
  char *library;
  gboolean examples;
} typed;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &typed.library, N_ ("The library to copy the entries into"), "LIBRARY" },
  { "examples", 0, 0, G_OPTION_ARG_NONE, &typed.examples, N_ ("Copy their example levels too"), NULL },
  { 0 },
};

static int
list_json (const GwInvocation *invocation, const GPtrArray *entries)
{
  g_autoptr (JsonBuilder) json = json_builder_new ();
  gw_build_object (json, NULL);
  gw_build_array (json, "entries");
  for (guint i = 0; i < entries->len; i++) {
    const GwGalleryEntry *entry = entries->pdata[i];
    gw_build_object (json, NULL);
    gw_build_string (json, "name", entry->name);
    gw_build_string (json, "description", entry->description);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
  return gw_build_output (json, invocation, GW_EXIT_OK);
}

static int
list (const GwInvocation *invocation, const GPtrArray *entries)
{
  if (invocation->format == FORMAT_JSON)
    return list_json (invocation, entries);
  g_auto (GwTerminal) terminal = GW_TERMINAL_INIT (invocation->color);
  for (guint i = 0; i < entries->len; i++) {
    const GwGalleryEntry *entry = entries->pdata[i];
    gw_terminal_line (&terminal, GW_STYLE_STRONG, "%s", entry->name);
    gw_terminal_paragraph (&terminal, 4, entry->description);
  }
  gw_terminal_newline (&terminal);
  gw_terminal_line (&terminal, GW_STYLE_PLAIN,
                    _ ("“gemwright gallery NAME --output LIBRARY” copies an entry into your library."));
  return gw_output (invocation, terminal.text, GW_EXIT_OK);
}

static gboolean
choose (const GwInvocation *invocation, GPtrArray *chosen)
{
  const GPtrArray *entries = gw_gallery_entries ();
  g_autofree const char **names = g_new0 (const char *, entries->len + 1);
  for (guint i = 0; i < entries->len; i++)
    names[i] = ((const GwGalleryEntry *) entries->pdata[i])->name;
  for (char **name = invocation->arguments; *name; name++) {
    int index;
    if (!gw_parse_word (_ ("the gallery has no entry “%s”"), *name, names, &index))
      return FALSE;
    g_ptr_array_add (chosen, entries->pdata[index]);
  }
  return TRUE;
}

/* The shelf of the folder's library file, or of the levels in it; the others are libraries further in. */
static const GwShelf *
find_shelf (const GwLibrary *library)
{
  return library && library->shelves->len > 0 ? library->shelves->pdata[0] : NULL;
}

static GwLibrary *
read_folder (const GwInvocation *invocation, const char *folder)
{
  return g_file_test (folder, G_FILE_TEST_IS_DIR) ? gw_run_read_any (invocation, (const char *[]){ folder, NULL })
                                                  : NULL;
}

static char *
advise (const GwGalleryCopy *copy)
{
  GString *advice = g_string_new (NULL);
  g_autofree char *added = g_strjoinv (", ", (char **) copy->added->pdata);
  g_autofree char *kept = g_strjoinv (", ", (char **) copy->kept->pdata);
  if (*added)
    g_string_append_printf (advice, _ ("New in the library: %s\n"), added);
  if (*kept)
    g_string_append_printf (advice, _ ("Already in the library: %s\n"), kept);
  for (guint i = 0; i < copy->notes->len; i++)
    g_string_append_printf (advice, "%s\n", (const char *) copy->notes->pdata[i]);
  if (!*added && !*kept && !typed.examples)
    g_string_append (advice,
                     _ ("This needs nothing in the library file. With --examples you get a level that shows it.\n"));
  return g_string_free (advice, FALSE);
}

static int
write_copy (const GwInvocation *invocation, const GwGalleryTarget *target, const GwGalleryCopy *copy)
{
  g_auto (GwCreated) created = { 0 };
  g_autoptr (GError) error = NULL;
  g_autofree char *path = gw_path_in (target->folder, GW_LIBRARY_FILE), *advice = advise (copy);
  gw_created_init (&created);
  for (guint i = 0; i < copy->files->len; i++) {
    const GwGalleryFile *file = copy->files->pdata[i];
    if (!gw_create_file (&created, file->path, file->text))
      return GW_EXIT_TROUBLE;
  }
  if (target->settings->path == NULL) {
    if (!gw_create_file (&created, path, copy->library_text))
      return GW_EXIT_TROUBLE;
  } else if (copy->library_text) {
    if (!gw_save_uninterrupted (path, copy->library_text, &error)) {
      /* The new levels would name kinds that the library lacks. */
      for (guint i = 0; i < created.created->len; i++)
        g_remove (created.created->pdata[i]);
      return gw_fail ("%s", error->message);
    }
    g_ptr_array_add (created.changed, g_strdup (path));
  }
  for (guint i = 0; i < copy->kept_paths->len; i++)
    g_ptr_array_add (created.kept, g_strdup (copy->kept_paths->pdata[i]));
  return gw_created_output (invocation, &created, advice);
}

static int
copy_into (const GwInvocation *invocation, const GPtrArray *chosen, const char *folder)
{
  if (gw_path_is_taken (folder) && !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return gw_fail (_ ("“%s” is not a folder; --output takes the folder of a library"), folder);

  g_autofree char *path = gw_path_in (folder, GW_LIBRARY_FILE);
  g_autoptr (GwLibrary) library = read_folder (invocation, folder);
  const GwShelf *shelf = find_shelf (library);
  gboolean exists = gw_path_is_taken (path);
  /* A library file of their own would take these levels out of the library that they are in. */
  if (!exists && shelf && shelf->settings->path && shelf->entries->len > 0)
    return gw_fail (_ ("the levels in “%s” belong to the library “%s”; copy into that one"), folder, shelf->folder);

  g_autoptr (GwSettings) settings = exists ? gw_settings_load (path) : gw_settings_new ();
  if (gw_findings_count (settings->findings, GW_SEVERITY_ERROR) > 0) {
    gw_print_errors (invocation, settings->path, settings->text, settings->findings);
    return GW_EXIT_FINDINGS;
  }

  g_autoptr (GError) error = NULL;
  GwGalleryTarget target = { folder, settings, shelf ? shelf->entries : NULL };
  g_autoptr (GwGalleryCopy) copy
      = gw_gallery_copy_new ((const GwGalleryEntry *const *) chosen->pdata, &target, typed.examples, &error);
  if (copy == NULL) {
    gw_fail ("%s", error->message);
    gw_hint (_ ("nothing was written"));
    return GW_EXIT_TROUBLE;
  }
  return write_copy (invocation, &target, copy);
}

static int
run (GwInvocation *invocation)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  if (!choose (invocation, chosen))
    return GW_EXIT_TROUBLE;
  if (!typed.library && !typed.examples)
    return list (invocation, chosen->len > 0 ? chosen : gw_gallery_entries ());
  if (chosen->len == 0 || !typed.library || !typed.library[0])
    return gw_fail (_ ("name what to copy and where to, as in “gemwright gallery carpet --output levels”"));

  g_autofree char *name = g_path_get_basename (typed.library);
  g_autofree char *folder
      = g_str_equal (name, GW_LIBRARY_FILE) ? g_path_get_dirname (typed.library) : g_strdup (typed.library);
  return copy_into (invocation, chosen, folder);
}

const GwCommand gw_gallery_command = {
  .name = "gallery",
  .arguments = "[NAME…]",
  .summary = N_ ("List ready-made mechanics, or copy them into a library"),
  .description = N_ ("Lists the gallery’s mechanics. With --output it copies those that are named into\n"
                     "a library, which it creates if need be. No level that was there plays differently."),
  .examples = "gemwright gallery\n"
              "gemwright gallery carpet key --output levels --examples",
  .formats = gw_created_formats,
  .most_arguments = GW_UNSET,
  .options = options,
  .run = run,
};
