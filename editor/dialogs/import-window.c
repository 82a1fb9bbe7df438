#include "editor/dialogs/import-window.h"

#include <glib/gi18n.h>

#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"
#include "editor/widgets/short-path.h"
#include "import/import.h"

#define GW_TYPE_IMPORT_WINDOW (gw_import_window_get_type ())
G_DECLARE_FINAL_TYPE (GwImportWindow, gw_import_window, GW, IMPORT_WINDOW, AdwWindow)

enum {
  MOST_SKIPPED_ROWS = 100
};

struct _GwImportWindow {
  AdwWindow parent_instance;
  AdwActionRow *source_row, *folder_row, *script_row;
  GtkLabel *summary;
  GtkCheckButton *replace;
  GtkWidget *import_button, *no_script_button;
  GtkListBox *skipped, *notes;
  GFile *source, *folder, *script;
  GwImport *preview; /* NULL until both are chosen and usable */
};

G_DEFINE_FINAL_TYPE (GwImportWindow, gw_import_window, ADW_TYPE_WINDOW)

static void
empty_list (GtkListBox *list)
{
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (list, 0)) != NULL;)
    gtk_list_box_remove (list, GTK_WIDGET (row));
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), FALSE);
}

static void
add_row (GtkListBox *list, const char *title, const char *subtitle)
{
  g_autofree char *valid_title = g_utf8_make_valid (title, -1), *valid_subtitle = g_utf8_make_valid (subtitle, -1);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_object_set (row, "title", valid_title, "subtitle", valid_subtitle, NULL);
  gw_field_set_name (row, valid_title);
  gtk_list_box_append (list, row);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (list)), TRUE);
}

static void
list_skipped (GwImportWindow *self)
{
  int count = 0;
  for (guint i = 0; i < self->preview->levels->len; i++) {
    const GwImportedLevel *level = self->preview->levels->pdata[i];
    g_autofree char *name = gw_imported_level_name (level);
    if (level->state == GW_IMPORT_SKIPPED && count++ < MOST_SKIPPED_ROWS)
      add_row (self->skipped, name, level->reason);
  }
  count -= MOST_SKIPPED_ROWS;
  g_autofree char *rest = g_strdup_printf (ngettext ("and %d more file", "and %d more files", count), count);
  if (count > 0)
    add_row (self->skipped, rest, "");
}

static void
list_notes (GwImportWindow *self, guint states)
{
  g_autoptr (GPtrArray) notes = gw_import_gather_notes (self->preview, states);
  for (guint i = 0; i < notes->len; i++) {
    const GwImportNote *note = notes->pdata[i];
    add_row (self->notes, note->text, note->files != NULL ? note->files : _ ("every level"));
  }
}

static char *
summarize (const GwImport *import, int n_written)
{
  int unchanged = gw_import_count (import, GW_IMPORT_UNCHANGED);
  if (gw_import_count (import, GW_IMPORT_SKIPPED) == (int) import->levels->len)
    return g_strdup (_ ("No level to import is in this folder. For levels in Gemwright’s own format, choose Copy "
                        "Another Library’s Levels from the main menu."));
  GString *text = g_string_new (NULL);
  g_string_printf (text, ngettext ("%d level will be imported.", "%d levels will be imported.", n_written), n_written);
  if (unchanged > 0)
    g_string_append_printf (g_string_append_c (text, ' '),
                            ngettext ("%d level was imported before, and is unchanged.",
                                      "%d levels were imported before, and are unchanged.", unchanged),
                            unchanged);
  return g_string_free (text, FALSE);
}

static void
show_summary (GwImportWindow *self, const char *text, gboolean failed)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  gtk_label_set_text (self->summary, valid);
  (failed ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->summary), "error");
}

static void
show_preview (GwImportWindow *self)
{
  int taken = self->preview != NULL ? gw_import_count (self->preview, GW_IMPORT_TAKEN) : 0;
  g_autofree char *offer = g_strdup_printf (
      ngettext ("_Replace %d level that is already there", "_Replace %d levels that are already there", taken), taken);
  gtk_check_button_set_label (self->replace, offer);
  gtk_widget_set_visible (GTK_WIDGET (self->replace), taken > 0);
  gtk_widget_set_sensitive (self->import_button, FALSE);
  empty_list (self->skipped);
  empty_list (self->notes);
  if (self->preview == NULL)
    return;

  gboolean replace = gtk_check_button_get_active (self->replace);
  int count = gw_import_count (self->preview, GW_IMPORT_NEW) + (replace ? taken : 0);
  g_autofree char *summary = summarize (self->preview, count);
  show_summary (self, summary, FALSE);
  gtk_widget_set_sensitive (self->import_button, count > 0);
  list_skipped (self);
  list_notes (self, 1U << GW_IMPORT_NEW | (replace ? 1U << GW_IMPORT_TAKEN : 0));
}

static void
show_introduction (GwImportWindow *self)
{
  g_autoptr (GString) names = g_string_new (NULL);
  for (const char *const *name = gw_game_format_names (); *name != NULL; name++)
    g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", gw_game_format_find (*name, NULL)->name);
  g_autofree char *text
      = g_strdup_printf (_ ("Gemwright knows these formats: %s. Choose both folders to see what would "
                            "become of the levels. The originals are never changed."),
                         names->str);
  show_summary (self, text, FALSE);
}

static void
convert (GwImportWindow *self)
{
  g_autoptr (GError) error = NULL;
  g_clear_pointer (&self->preview, gw_import_free);
  const GwGameFormat *format = self->script ? gw_game_format_find (g_file_peek_path (self->script), &error) : NULL;
  if (error == NULL && self->source != NULL && self->folder != NULL)
    self->preview = gw_import_new (g_file_peek_path (self->source), g_file_peek_path (self->folder), format, &error);
  else if (error == NULL)
    show_introduction (self);
  if (error != NULL)
    show_summary (self, error->message, TRUE);
}

/* Leave to replace holds only for the levels that it was given for. */
static void
start_over (GwImportWindow *self)
{
  convert (self);
  gtk_check_button_set_active (self->replace, FALSE);
  show_preview (self);
}

static void
take_place (GwImportWindow *self, GFile **place, AdwActionRow *row, GFile *chosen)
{
  if (g_file_peek_path (chosen) == NULL) {
    show_summary (self, _ ("Only folders on this computer can be used."), TRUE);
    return;
  }
  g_autofree char *path = gw_short_path (chosen);
  g_set_object (place, chosen);
  adw_action_row_set_subtitle (row, path);
  start_over (self);
}

static void
on_source_chosen (GtkWindow *window, GFile *folder)
{
  GwImportWindow *self = GW_IMPORT_WINDOW (window);
  take_place (self, &self->source, self->source_row, folder);
}

static void
on_folder_chosen (GtkWindow *window, GFile *folder)
{
  GwImportWindow *self = GW_IMPORT_WINDOW (window);
  take_place (self, &self->folder, self->folder_row, folder);
}

static void
on_script_chosen (GtkWindow *window, GFile *script)
{
  GwImportWindow *self = GW_IMPORT_WINDOW (window);
  take_place (self, &self->script, self->script_row, script);
  gtk_widget_set_visible (self->no_script_button, self->script != NULL);
}

static void
on_no_script (GwImportWindow *self)
{
  g_clear_object (&self->script);
  adw_action_row_set_subtitle (self->script_row, _ ("Only for a format that Gemwright does not know"));
  gtk_widget_grab_focus (GTK_WIDGET (self->script_row));
  gtk_widget_set_visible (self->no_script_button, FALSE);
  start_over (self);
}

static void
on_choose_script (GtkWindow *self)
{
  gw_choose_file (self, _ ("Script of the Format"), NULL, on_script_chosen);
}

static void
on_choose_source (GtkWindow *self)
{
  gw_choose_folder (self, _ ("Folder to Import"), on_source_chosen);
}

static void
on_choose_folder (GtkWindow *self)
{
  gw_choose_folder (self, _ ("Folder for the New Levels"), on_folder_chosen);
}

/* A level opens with its library; without a library file, it would open alone. */
static GFile *
result_of (const GwImport *import)
{
  for (guint i = 0; i < import->levels->len && g_file_test (import->library->path, G_FILE_TEST_EXISTS); i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    if (level->state == GW_IMPORT_WRITTEN)
      return g_file_new_for_path (level->path);
  }
  return g_file_new_for_path (import->folder);
}

static void
on_import (GwImportWindow *self)
{
  /* The folders may have changed since the preview. */
  int taken = gw_import_count (self->preview, GW_IMPORT_TAKEN);
  convert (self);
  if (self->preview == NULL || gw_import_count (self->preview, GW_IMPORT_TAKEN) != taken) {
    start_over (self);
    return;
  }

  g_autoptr (GError) error = NULL;
  if (!gw_import_write (self->preview, gtk_check_button_get_active (self->replace), &error)) {
    show_summary (self, error->message, TRUE);
    return;
  }
  g_autoptr (GFile) result = result_of (self->preview);
  gtk_window_destroy (GTK_WINDOW (self));
  g_application_open (g_application_get_default (), &result, 1, "");
}

static void
gw_import_window_finalize (GObject *object)
{
  GwImportWindow *self = GW_IMPORT_WINDOW (object);
  g_clear_object (&self->source);
  g_clear_object (&self->folder);
  g_clear_object (&self->script);
  g_clear_pointer (&self->preview, gw_import_free);
  G_OBJECT_CLASS (gw_import_window_parent_class)->finalize (object);
}

static void
gw_import_window_class_init (GwImportWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_import_window_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("dialogs/import-window"));
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, source_row);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, folder_row);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, script_row);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, no_script_button);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, replace);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, import_button);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, skipped);
  gtk_widget_class_bind_template_child (widget_class, GwImportWindow, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_source);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_choose_script);
  gtk_widget_class_bind_template_callback (widget_class, on_no_script);
  gtk_widget_class_bind_template_callback (widget_class, on_import);
  gtk_widget_class_bind_template_callback (widget_class, show_preview);
}

static void
gw_import_window_init (GwImportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  start_over (self);
}

void
gw_import_window_present (GwWindow *parent)
{
  GwImportWindow *self = g_object_new (GW_TYPE_IMPORT_WINDOW, "transient-for", parent, NULL);
  GwWorkspace *workspace = gw_editor_get_workspace (gw_window_get_editor (parent));
  if (workspace != NULL && gw_workspace_is_whole_folder (workspace)) {
    g_autoptr (GFile) folder = g_file_new_for_path (gw_workspace_get_folder (workspace));
    on_folder_chosen (GTK_WINDOW (self), folder);
  }
  gtk_window_present (GTK_WINDOW (self));
}
