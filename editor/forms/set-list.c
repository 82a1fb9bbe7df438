#include "editor/forms/set-list.h"

#include "editor/model/forms/special-sets.h"
#include "editor/widgets/controls.h"

static void
on_set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "width-chars", 14, "max-width-chars", 24, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* A long name is cut short, so that it never widens its column. */
GtkWidget *
gw_set_list_new (void)
{
  GtkWidget *list = gtk_drop_down_new (G_LIST_MODEL (gtk_string_list_new (NULL)), NULL);
  g_autoptr (GtkListItemFactory) names = gtk_signal_list_item_factory_new ();
  g_signal_connect (names, "setup", G_CALLBACK (on_set_up), NULL);
  g_signal_connect (names, "bind", G_CALLBACK (on_bind), NULL);
  gtk_drop_down_set_factory (GTK_DROP_DOWN (list), names);
  return list;
}

/* A list that stays the same keeps its model, since it may be open. */
void
gw_set_list_show (GtkDropDown *list, const GwSettings *settings, const GwSpecialSet *chosen)
{
  g_autoptr (GPtrArray) sets = gw_special_sets_list (settings);
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  GtkStringList *old = GTK_STRING_LIST (gtk_drop_down_get_model (list));
  gboolean same = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (old), "count")) == sets->len;
  int position = -1;
  for (guint i = 0; i < sets->len; i++) {
    const GwSpecialSet *set = sets->pdata[i];
    gtk_string_list_append (names, set->name);
    same = same && g_str_equal (set->name, gtk_string_list_get_string (old, i));
    position = set == chosen ? (int) i : position;
  }
  g_object_set_data (G_OBJECT (names), "count", GUINT_TO_POINTER (sets->len));
  if (!same)
    gtk_drop_down_set_model (list, G_LIST_MODEL (names));
  gw_field_show_choice (list, sets->len, position);
}
