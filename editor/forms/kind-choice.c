#include "editor/forms/kind-choice.h"

#include <glib/gi18n.h>

#include "editor/forms/picker.h"
#include "editor/model/forms/blank.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"
#include "format/values/reader.h"

/* The word of each choice, where the first is empty. */
static char **
words_of (const GwFormRow *row)
{
  return g_object_get_data (G_OBJECT (row->control), "words");
}

static void
on_set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append (GTK_BOX (box), gw_icon_new ((GwSprites){ 0 }, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "width-chars", 10, "max-width-chars", 20, NULL));
  gtk_list_item_set_child (item, box);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, const GwFormRow *row)
{
  GtkWidget *icon = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GwEditor *editor = gw_panel_get_editor (row->panel);
  const GwShelf *shelf = editor != NULL ? gw_values_shelf (editor) : NULL;
  const char *word = g_object_get_data (gtk_list_item_get_item (item), "word");
  int kind = shelf != NULL ? gw_catalog_find_name (&shelf->settings->catalog, word) : GW_NO_KIND;
  if (kind != GW_NO_KIND)
    gw_icon_set (icon, gw_sprites_for_target (NULL, &shelf->settings->catalog, GW_TARGET_OBSTACLE + kind),
                 shelf->folder);
  gtk_widget_set_visible (icon, kind != GW_NO_KIND);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (icon)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
on_selected (GwFormRow *row)
{
  GwEditor *editor = gw_panel_get_editor (row->panel);
  guint position = gtk_drop_down_get_selected (GTK_DROP_DOWN (row->control));
  if (editor == NULL || row->showing || words_of (row) == NULL || position >= g_strv_length (words_of (row)))
    return;
  g_autoptr (GError) error = NULL;
  g_autofree char *now = gw_tidy_name (row->value != NULL && row->value->text != NULL ? row->value->text : "");
  if (!g_str_equal (now, words_of (row)[position]))
    gw_form_row_write (row, editor, position > 0 ? gw_json_new_string (words_of (row)[position]) : NULL, FALSE, &error);
  gw_refusal_label_set (row->refusal, error != NULL ? error->message : NULL);
}

static void
on_name_entered (GtkEditable *entry, GwFormRow *row)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *pointer = g_strconcat (row->source->base, row->field->key, NULL);
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (entry), GTK_TYPE_POPOVER)));
  if (gw_blank_add_yield (gw_panel_get_editor (row->panel), pointer, gtk_editable_get_text (entry), &error))
    gtk_editable_set_text (entry, "");
  gw_refusal_label_set (row->refusal, error != NULL ? error->message : NULL);
}

static GtkWidget *
adder_new (GwFormRow *row)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Collectible Name"), NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "popover",
                                    g_object_new (GTK_TYPE_POPOVER, "child", entry, NULL), NULL);
  gw_field_set_label (entry, _ ("Collectible Name"));
  gw_field_set_name (button, _ ("New Collectible"));
  g_signal_connect (entry, "activate", G_CALLBACK (on_name_entered), row);
  return button;
}

GtkWidget *
gw_kind_choice_new (GwFormRow *row)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  g_signal_connect (factory, "setup", G_CALLBACK (on_set_up), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), row);
  row->control = gtk_drop_down_new (NULL, NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (row->control), factory);
  gtk_widget_set_hexpand (row->control, TRUE);
  g_signal_connect_swapped (row->control, "notify::selected", G_CALLBACK (on_selected), row);
  gtk_box_append (GTK_BOX (box), row->control);
  if (row->field->kind == GW_FIELD_COLLECTIBLE)
    gtk_box_append (GTK_BOX (box), adder_new (row));
  return box;
}

void
gw_kind_choice_show (GwFormRow *row, const GwFieldValues *state)
{
  const GwCatalog *catalog = &gw_values_shelf (gw_panel_get_editor (row->panel))->settings->catalog;
  g_autofree char *chosen = gw_tidy_name (row->value != NULL && row->value->text != NULL ? row->value->text : "");
  g_auto (GStrv) words
      = gw_blank_list_outcomes (catalog, state->kind, row->field->kind == GW_FIELD_COLLECTIBLE, chosen);
  GListModel *old = gtk_drop_down_get_model (GTK_DROP_DOWN (row->control));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  gboolean same = old != NULL && g_strv_equal ((const char *const *) words, (const char *const *) words_of (row));
  guint position = 0;
  for (guint i = 0; words[i] != NULL; i++) {
    int kind = gw_catalog_find_name (catalog, words[i]);
    gtk_string_list_take (titles, kind != GW_NO_KIND ? gw_phrase_target_title (catalog, GW_TARGET_OBSTACLE + kind)
                                                     : g_strdup (i > 0 ? words[i] : _ ("Nothing")));
    g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (titles), i);
    g_object_set_data_full (item, "word", g_strdup (words[i]), g_free);
    same = same
           && g_str_equal (gtk_string_list_get_string (titles, i),
                           gtk_string_list_get_string (GTK_STRING_LIST (old), i));
    position = g_str_equal (words[i], chosen) ? i : position;
  }
  row->showing = TRUE;
  /* A list cannot lose its model as it is used. */
  if (!same && !row->writing) {
    g_object_set_data_full (G_OBJECT (row->control), "words", g_steal_pointer (&words), (GDestroyNotify) g_strfreev);
    gtk_drop_down_set_model (GTK_DROP_DOWN (row->control), G_LIST_MODEL (titles));
  }
  if (!row->writing)
    gtk_drop_down_set_selected (GTK_DROP_DOWN (row->control), position);
  row->showing = FALSE;
}
