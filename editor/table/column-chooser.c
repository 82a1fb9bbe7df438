#include "editor/table/column-chooser.h"

#include "editor/widgets/controls.h"

enum {
  MOST_ROWS = 8
};

gboolean
gw_column_is_shown (const GwTableColumn *column, GSettings *preferences)
{
  g_autoptr (GVariant) choices = g_settings_get_value (preferences, GW_COLUMNS_PREFERENCE);
  gboolean shown = (column->flags & GW_COLUMN_USUAL) != 0;
  g_variant_lookup (choices, column->id, "b", &shown);
  return shown;
}

static void
on_toggled (GtkCheckButton *check, GSettings *preferences)
{
  const char *toggled = g_object_get_data (G_OBJECT (check), "column"), *id = NULL;
  g_autoptr (GVariant) old = g_settings_get_value (preferences, GW_COLUMNS_PREFERENCE);
  GVariantBuilder choices = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{sb}"));
  GVariantIter iterator;
  gboolean shown = FALSE;
  for (g_variant_iter_init (&iterator, old); g_variant_iter_next (&iterator, "{&sb}", &id, &shown);)
    if (!g_str_equal (id, toggled))
      g_variant_builder_add (&choices, "{sb}", id, shown);
  g_variant_builder_add (&choices, "{sb}", toggled, gtk_check_button_get_active (check));
  g_settings_set_value (preferences, GW_COLUMNS_PREFERENCE, g_variant_builder_end (&choices));
}

static GtkWidget *
check_new (const GwTableColumn *column, GSettings *preferences)
{
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "label", column->title, "active",
                                   gw_column_is_shown (column, preferences), NULL);
  gtk_widget_set_sensitive (check, !g_str_equal (column->id, "name"));
  g_object_set_data (G_OBJECT (check), "column", (gpointer) column->id);
  g_signal_connect_object (check, "toggled", G_CALLBACK (on_toggled), preferences, 0);
  return check;
}

GtkWidget *
gw_column_chooser_new (const GPtrArray *columns, GSettings *preferences)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  int across = -1;
  for (GwColumnGroup group = 0; group < GW_N_COLUMN_GROUPS; group++)
    for (guint i = 0, count = 0; i < columns->len; i++) {
      const GwTableColumn *column = columns->pdata[i];
      if (column->group != group)
        continue;
      across += count % MOST_ROWS == 0;
      if (count == 0)
        gtk_grid_attach (grid, gw_label_new (gw_column_group_title (group), "heading"), across, 0, 1, 1);
      gtk_grid_attach (grid, check_new (column, preferences), across, 1 + (int) (count++ % MOST_ROWS), 1, 1);
    }
  gtk_widget_add_css_class (GTK_WIDGET (grid), "column-chooser");
  GtkWidget *window = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy", GTK_POLICY_NEVER,
                                    "propagate-natural-width", TRUE, "max-content-width", 900, NULL);
  return g_object_new (GTK_TYPE_POPOVER, "child", window, NULL);
}
