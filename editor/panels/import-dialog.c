#include "editor/panels/import-dialog.h"

#include <glib/gi18n.h>

#include "editor/application.h"
#include "editor/compat.h"
#include "editor/panels/fields.h"

static void
on_response (GtkWidget *alert, const char *response, GwWindow *window)
{
  GwImport *import = g_object_get_data (G_OBJECT (alert), "import");
  g_autoptr (GError) error = NULL;
  if (g_str_equal (response, "cancel"))
    return;
  if (!gw_import_write (import, g_str_equal (response, "replace"), &error)) {
    gw_window_show_error (window, _ ("Could Not Import"), error->message);
    return;
  }
  const char *path = import->folder;
  for (guint i = import->levels->len; i-- > 0;)
    if (((GwImportedLevel *) import->levels->pdata[i])->state == GW_IMPORT_WRITTEN)
      path = ((GwImportedLevel *) import->levels->pdata[i])->path;
  g_autoptr (GFile) first = g_file_new_for_path (path);
  gw_application_open (GW_APPLICATION (g_application_get_default ()), first);
}

static void
add_entry (GtkBox *list, const char *text, const char *detail)
{
  gtk_box_append (list, gw_label_new (text, NULL));
  GtkWidget *label = gw_label_new (detail, "caption");
  gtk_widget_add_css_class (label, "dim-label");
  gtk_widget_set_margin_bottom (label, 6);
  gtk_box_append (list, label);
}

static void
add_files (GtkBox *list, const GwImport *import, GwImportState state, const char *title)
{
  if (gw_import_count (import, state) > 0)
    gtk_box_append (list, gw_label_new (title, "heading"));
  for (guint i = 0; i < import->levels->len; i++) {
    const GwImportedLevel *level = import->levels->pdata[i];
    if (level->state != state)
      continue;
    g_autofree char *name = g_filename_display_basename (level->reason != NULL ? level->source : level->path);
    add_entry (list, name, level->reason != NULL ? level->reason : _ ("Another file has this name"));
  }
}

/* NULL if there is nothing to tell. */
static GtkWidget *
details_new (const GwImport *import)
{
  g_autoptr (GPtrArray) notes = gw_import_gather_notes (import, 1U << GW_IMPORT_NEW | 1U << GW_IMPORT_TAKEN);
  if (notes->len + gw_import_count (import, GW_IMPORT_SKIPPED) + gw_import_count (import, GW_IMPORT_TAKEN) == 0)
    return NULL;
  GtkBox *list = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  add_files (list, import, GW_IMPORT_SKIPPED, _ ("Skipped"));
  add_files (list, import, GW_IMPORT_TAKEN, _ ("Already There"));
  if (notes->len > 0)
    gtk_box_append (list, gw_label_new (_ ("Approximated or Dropped"), "heading"));
  for (guint i = 0; i < notes->len; i++) {
    const GwImportNote *note = notes->pdata[i];
    add_entry (list, note->text, note->files != NULL ? note->files : _ ("every level"));
  }
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                       420, "min-content-height", 240, NULL);
}

void
gw_import_dialog_present (GwWindow *window, GwImport *import)
{
  int fresh = gw_import_count (import, GW_IMPORT_NEW);
  g_autofree char *folder = g_filename_display_basename (import->folder);
  g_autofree char *body = g_strdup_printf (
      ngettext ("%d new level can go into “%s”.", "%d new levels can go into “%s”.", fresh), fresh, folder);
  GtkWidget *alert = gw_alert_new (_ ("Import Levels"), body), *details = details_new (import);
  g_object_set_data_full (G_OBJECT (alert), "import", import, (GDestroyNotify) gw_import_free);
  if (details != NULL)
    gw_alert_set_content (alert, details);
  gw_alert_add_response (alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  if (gw_import_count (import, GW_IMPORT_TAKEN) > 0)
    gw_alert_add_response (alert, "replace", _ ("Import and _Replace"), ADW_RESPONSE_DESTRUCTIVE);
  gw_alert_add_response (alert, "import", _ ("_Import"), ADW_RESPONSE_SUGGESTED);
  gw_alert_enable_response (alert, "import", fresh > 0);
  g_signal_connect_object (alert, "response", G_CALLBACK (on_response), window, 0);
  gw_alert_present (alert, GTK_WINDOW (window));
}
