#include "editor/widgets/compat.h"

#include <glib/gi18n.h>

#include "editor/widgets/controls.h"

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define ALERT_CALL(method, alert, ...) adw_alert_dialog_##method (ADW_ALERT_DIALOG (alert), __VA_ARGS__)
#define show_about_dialog(parent, ...) adw_show_about_dialog (GTK_WIDGET (parent), __VA_ARGS__)
#else
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define ALERT_CALL(method, alert, ...) adw_message_dialog_##method (ADW_MESSAGE_DIALOG (alert), __VA_ARGS__)
#define show_about_dialog adw_show_about_window
#endif

GtkWidget *
gw_alert_new (const char *heading, const char *body)
{
  return g_object_new (ALERT_TYPE, "heading", heading, "body", body != NULL ? body : "", NULL);
}

void
gw_alert_add_response (GtkWidget *alert, const char *id, const char *label, AdwResponseAppearance appearance)
{
  ALERT_CALL (add_response, alert, id, label);
  ALERT_CALL (set_response_appearance, alert, id, appearance);
  if (appearance == ADW_RESPONSE_SUGGESTED)
    ALERT_CALL (set_default_response, alert, id);
  if (g_object_get_data (G_OBJECT (alert), "has-response") == NULL)
    ALERT_CALL (set_close_response, alert, id);
  g_object_set_data (G_OBJECT (alert), "has-response", alert);
}

void
gw_alert_enable_response (GtkWidget *alert, const char *id, gboolean enabled)
{
  ALERT_CALL (set_response_enabled, alert, id, enabled);
}

void
gw_alert_relabel_response (GtkWidget *alert, const char *id, const char *label)
{
  ALERT_CALL (set_response_label, alert, id, label);
}

void
gw_alert_set_content (GtkWidget *alert, GtkWidget *content)
{
  ALERT_CALL (set_extra_child, alert, content);
}

void
gw_alert_close (GtkWidget *alert)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_close (ADW_DIALOG (alert));
#else
  gtk_window_close (GTK_WINDOW (alert));
#endif
}

void
gw_alert_present (GtkWidget *alert, GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  adw_dialog_present (ADW_DIALOG (alert), GTK_WIDGET (parent));
#else
  gtk_window_set_transient_for (GTK_WINDOW (alert), parent);
  gtk_window_present (GTK_WINDOW (alert));
#endif
}

void
gw_close_window (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  /* A dialog inside the window would close in its place. */
  AdwDialog *dialog = ADW_IS_APPLICATION_WINDOW (window)
                          ? adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window))
                          : NULL;
  if (dialog != NULL && !ADW_IS_ALERT_DIALOG (dialog))
    adw_dialog_force_close (dialog);
#endif
  gtk_window_close (window);
}

typedef struct {
  GtkWindow *parent;
  GwFileChosen chosen;
  GwFilesChosen several;
} Choice;

static void
finish_choice (Choice *choice, GFile *file)
{
  if (file != NULL)
    choice->chosen (choice->parent, file);
  g_object_unref (choice->parent);
  g_free (choice);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL);
  finish_choice (choice, file);
}

static void
on_open_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL);
  finish_choice (choice, file);
}

static void
on_save_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);
  finish_choice (choice, file);
}
#else
static void
on_chosen (GtkFileChooser *chooser, int response, Choice *choice)
{
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;
  finish_choice (choice, file);
  g_object_unref (chooser);
}
#endif

static void
choose (GtkWindow *parent, const char *title, gboolean folder, const char *save_as, GwFileChosen chosen)
{
  Choice *choice = g_new (Choice, 1);
  *choice = (Choice){ g_object_ref (parent), chosen };
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, save_as);
  if (folder)
    gtk_file_dialog_select_folder (dialog, parent, NULL, on_folder_chosen, choice);
  else if (save_as != NULL)
    gtk_file_dialog_save (dialog, parent, NULL, on_save_chosen, choice);
  else
    gtk_file_dialog_open (dialog, parent, NULL, on_open_chosen, choice);
#else
  GtkFileChooserAction action = save_as != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN;
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, parent, folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : action, NULL, NULL);
  if (save_as != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), save_as);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chosen), choice);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
#endif
}

void
gw_choose_folder (GtkWindow *parent, const char *title, GwFileChosen chosen)
{
  choose (parent, title, TRUE, NULL, chosen);
}

void
gw_choose_file (GtkWindow *parent, const char *title, const char *save_as, GwFileChosen chosen)
{
  choose (parent, title, FALSE, save_as, chosen);
}

/* Takes the files, which may be NULL. */
static void
finish_several (Choice *choice, GListModel *files)
{
  GSList *list = NULL;
  for (guint i = files != NULL ? g_list_model_get_n_items (files) : 0; i-- > 0;)
    list = g_slist_prepend (list, g_list_model_get_item (files, i));
  if (list != NULL)
    choice->several (choice->parent, list);
  g_slist_free_full (list, g_object_unref);
  g_clear_object (&files);
  finish_choice (choice, NULL);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_several_chosen (GObject *dialog, GAsyncResult *result, gpointer choice)
{
  finish_several (choice, gtk_file_dialog_open_multiple_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}
#else
static void
on_several_chosen (GtkFileChooser *chooser, int response, Choice *choice)
{
  finish_several (choice, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files (chooser) : NULL);
  g_object_unref (chooser);
}
#endif

void
gw_choose_files (GtkWindow *parent, const char *title, GtkFileFilter *filter, GwFilesChosen chosen)
{
  Choice *choice = g_new (Choice, 1);
  *choice = (Choice){ g_object_ref (parent), .several = chosen };
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();
  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_default_filter (dialog, filter);
  gtk_file_dialog_open_multiple (dialog, parent, NULL, on_several_chosen, choice);
#else
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  gtk_file_chooser_set_select_multiple (GTK_FILE_CHOOSER (chooser), TRUE);
  if (filter != NULL)
    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_several_chosen), choice);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
#endif
}

void
gw_choose_pictures (GtkWindow *parent, const char *title, GwFilesChosen chosen)
{
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  gtk_file_filter_set_name (filter, _ ("PNG and SVG Pictures"));
  gtk_file_filter_add_suffix (filter, "png");
  gtk_file_filter_add_suffix (filter, "svg");
  gw_choose_files (parent, title, filter, chosen);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_launched (GObject *launcher, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWindow) parent = data;
  g_autoptr (GError) error = NULL;
  if (gtk_file_launcher_launch_finish (GTK_FILE_LAUNCHER (launcher), result, &error)
      || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED)
      || !gtk_widget_get_mapped (GTK_WIDGET (parent)))
    return;
  GtkWidget *alert = gw_alert_new (_ ("Could Not Open the File"), error->message);
  gw_alert_add_response (alert, "close", _ ("_Close"), ADW_RESPONSE_DEFAULT);
  gw_alert_present (alert, parent);
}
#endif

void
gw_launch_file (GtkWindow *parent, GFile *file)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileLauncher) launcher = gtk_file_launcher_new (file);
  gtk_file_launcher_launch (launcher, parent, NULL, on_launched, g_object_ref (parent));
#else
  g_autofree char *uri = g_file_get_uri (file);
  gtk_show_uri (parent, uri, GDK_CURRENT_TIME);
#endif
}

void
gw_show_about (GtkWindow *parent)
{
  show_about_dialog (parent, "application-name", "Gemwright", "application-icon", GW_APPLICATION_ID, "version",
                     GW_VERSION, "comments", _ ("Design and check match-3 levels"), "license-type", GTK_LICENSE_MIT_X11,
                     NULL);
}

#if ADW_CHECK_VERSION(1, 8, 0)
void
gw_show_shortcuts (GtkWindow *parent, const GwShortcut *shortcuts)
{
  AdwDialog *dialog = adw_shortcuts_dialog_new ();
  AdwShortcutsSection *section = NULL;
  for (const GwShortcut *row = shortcuts; row->title != NULL; row++) {
    if (row->keys == NULL) {
      section = adw_shortcuts_section_new (_ (row->title));
      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
      continue;
    }
    AdwShortcutsItem *item = adw_shortcuts_item_new (_ (row->title), row->keys);
    if (row->gesture != NULL)
      adw_shortcuts_item_set_subtitle (item, _ (row->gesture));
    adw_shortcuts_section_add (section, item);
  }
  adw_dialog_present (dialog, GTK_WIDGET (parent));
}
#else
/* GtkShortcutsWindow does not scroll, and is too large for a small screen. */
void
gw_show_shortcuts (GtkWindow *parent, const GwShortcut *shortcuts)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 18, "margin-start", 24, "margin-end",
                                24, "margin-bottom", 24, NULL);
  for (int line = 0; shortcuts[line].title != NULL; line++) {
    const GwShortcut *row = &shortcuts[line];
    g_autofree char *title = g_strjoin ("\n", _ (row->title), row->gesture != NULL ? _ (row->gesture) : NULL, NULL);
    GtkWidget *label = gw_label_new (title, row->keys == NULL ? "heading" : "body");
    g_object_set (label, "hexpand", TRUE, "margin-top", row->keys == NULL ? 18 : 0, NULL);
    gtk_grid_attach (grid, label, 0, line, 1, 1);
    if (row->keys != NULL)
      gtk_grid_attach (
          grid, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", row->keys, "valign", GTK_ALIGN_CENTER, NULL), 1,
          line, 1, 1);
  }
  GtkWidget *scrolled
      = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "title", _ ("Keyboard shortcuts"), "titlebar",
                                    gtk_header_bar_new (), "child", scrolled, "transient-for", parent, "modal", TRUE,
                                    "destroy-with-parent", TRUE, "default-width", 700, "default-height", 560, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0), gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (window, keys);
  gtk_window_present (GTK_WINDOW (window));
}
#endif

void
gw_load_style (const char *resource)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, resource);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static struct {
  GThread *main_thread;
  GAsyncQueue *kept;
  void (*dispose) (GObject *icon);
} icons;

static void
dispose_icon (GObject *icon)
{
  if (g_thread_self () == icons.main_thread)
    icons.dispose (icon);
  else
    g_async_queue_push (icons.kept, g_object_ref (icon));
}

void
gw_guard_icon_cache (void)
{
  if (icons.kept != NULL)
    return;
  GObjectClass *class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);
  icons.main_thread = g_thread_self ();
  icons.kept = g_async_queue_new ();
  icons.dispose = class->dispose;
  class->dispose = dispose_icon;
}
