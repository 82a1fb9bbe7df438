#include "editor/dialogs/replace-dialog.h"

#include <glib/gi18n.h>

#include "editor/model/state/bulk.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"

typedef struct {
  GwEditor *editor;
  GwSettings *settings;
  GtkWidget *alert, *old, *now, *swaps;
  int olds[GW_N_TARGETS], nows[GW_N_TARGETS]; /* the target in each row of the two lists */
} Dialog;

static void
free_dialog (gpointer data)
{
  Dialog *dialog = data;
  g_object_unref (dialog->editor);
  gw_settings_unref (dialog->settings);
  g_free (dialog);
}

static int
count_targets (const GwCatalog *catalog)
{
  return GW_TARGET_OBSTACLE + catalog->n_kinds;
}

static int
selected (GtkWidget *list, const int *targets)
{
  return targets[gtk_drop_down_get_selected (GTK_DROP_DOWN (list))];
}

/* Returns how many there are. */
static int
list_replacements (const GwCatalog *catalog, int old, int *targets)
{
  int count = 0;
  for (int target = 0; target < count_targets (catalog); target++)
    if (gw_can_replace (catalog, old, target))
      targets[count++] = target;
  return count;
}

static void
offer_replacements (Dialog *dialog)
{
  const GwCatalog *catalog = &dialog->settings->catalog;
  int old = selected (dialog->old, dialog->olds), count = list_replacements (catalog, old, dialog->nows);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  for (int i = 0; i < count; i++)
    gtk_string_list_append (names, gw_phrase_target (catalog, dialog->nows[i]));
  gtk_drop_down_set_model (GTK_DROP_DOWN (dialog->now), G_LIST_MODEL (names));
  gtk_widget_set_visible (dialog->swaps, old < GW_N_COLORS);
}

/* By the names of the library of the level on show. */
static void
count_uses (GwEditor *editor, const GwCatalog *catalog, guint uses[GW_N_TARGETS])
{
  g_autoptr (GPtrArray) files = gw_editor_list_chosen (editor);
  for (guint i = 0; i < files->len; i++) {
    g_autoptr (GwDocument) document = gw_level_file_parse (files->pdata[i]);
    const GwCatalog *own = &document->settings->catalog;
    gboolean found[GW_N_TARGETS] = { 0 };
    if (document->level != NULL)
      gw_level_find_targets (document->level, found);
    for (int target = 0; target < count_targets (own); target++) {
      int namesake = found[target] ? gw_target_find (catalog, gw_target_word (own, target)) : GW_NO_TARGET;
      if (namesake != GW_NO_TARGET)
        uses[namesake]++;
    }
  }
}

/* Obstacles first. */
static GListModel *
list_used (Dialog *dialog)
{
  const GwCatalog *catalog = &dialog->settings->catalog;
  guint uses[GW_N_TARGETS] = { 0 };
  count_uses (dialog->editor, catalog, uses);
  GtkStringList *names = gtk_string_list_new (NULL);
  for (int i = 0, count = 0; i < count_targets (catalog); i++) {
    int target = (i + GW_TARGET_OBSTACLE) % count_targets (catalog);
    if (uses[target] == 0 || list_replacements (catalog, target, dialog->nows) == 0)
      continue;
    dialog->olds[count++] = target;
    /* Translators: "ice, in 12 levels". */
    gtk_string_list_take (names,
                          g_strdup_printf (ngettext ("%1$s, in %2$u level", "%1$s, in %2$u levels", uses[target]),
                                           gw_phrase_target (catalog, target), uses[target]));
  }
  return G_LIST_MODEL (names);
}

static void
on_response (Dialog *dialog, const char *response)
{
  const GwCatalog *catalog = &dialog->settings->catalog;
  if (g_str_equal (response, "replace"))
    gw_bulk_start (dialog->editor, NULL,
                   gw_job_replace (gw_target_word (catalog, selected (dialog->old, dialog->olds)),
                                   gw_target_word (catalog, selected (dialog->now, dialog->nows)),
                                   gtk_check_button_get_active (GTK_CHECK_BUTTON (dialog->swaps))));
}

static void
add_line (GtkGrid *grid, int row, const char *title, const char *name, GtkWidget *list)
{
  gtk_grid_attach (grid, g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row, 1, 1);
  gtk_grid_attach (grid, list, 1, row, 1, 1);
  gtk_widget_set_hexpand (list, TRUE);
  gw_field_set_label (list, name);
}

void
gw_replace_dialog_present (GwWindow *window)
{
  GwEditor *editor = gw_window_get_editor (window);
  gw_editor_finish_typing (editor);
  Dialog *dialog = g_new (Dialog, 1);
  *dialog = (Dialog){ g_object_ref (editor),
                      gw_settings_ref (gw_level_file_get_entry (gw_editor_get_file (editor))->shelf->settings) };
  g_autoptr (GListModel) used = list_used (dialog);
  if (g_list_model_get_n_items (used) == 0) {
    gw_window_show_toast (window, _ ("There is no obstacle or color to replace"));
    free_dialog (dialog);
    return;
  }
  dialog->alert = gw_alert_new (_ ("Replace an Obstacle or a Color"),
                                _ ("It changes on the board, in what drops in, and in the objectives."));
  dialog->old = gtk_drop_down_new (g_object_ref (used), NULL);
  dialog->now = gtk_drop_down_new (NULL, NULL);
  dialog->swaps
      = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", _ ("Swap Them Where a Level Has Both"), "active", TRUE,
                      "tooltip-text", _ ("Otherwise such a level has one color fewer, and is much easier"), NULL);
  g_object_set_data_full (G_OBJECT (dialog->alert), "dialog", dialog, free_dialog);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, NULL);
  add_line (grid, 0, C_ ("replacing", "Replace"), _ ("What to Replace"), dialog->old);
  add_line (grid, 1, C_ ("replacing", "By"), _ ("Its Replacement"), dialog->now);
  gtk_grid_attach (grid, dialog->swaps, 0, 2, 2, 1);
  offer_replacements (dialog);
  g_signal_connect_swapped (dialog->old, "notify::selected", G_CALLBACK (offer_replacements), dialog);
  gw_alert_set_content (dialog->alert, GTK_WIDGET (grid));
  gw_alert_add_response (dialog->alert, "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT);
  gw_alert_add_response (dialog->alert, "replace", _ ("_Replace"), ADW_RESPONSE_SUGGESTED);
  g_signal_connect_swapped (dialog->alert, "response", G_CALLBACK (on_response), dialog);
  gw_alert_present (dialog->alert, GTK_WINDOW (window));
}
