#include "editor/library/menus.h"

#include <glib/gi18n.h>

#include "editor/model/files/level-filter.h"
#include "editor/widgets/controls.h"

/* The menu keeps the section alive. */
static GMenu *
add_section (GMenu *menu)
{
  g_autoptr (GMenu) section = g_menu_new ();
  g_menu_append_section (menu, NULL, G_MENU_MODEL (section));
  return section;
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

GMenuModel *
gw_chapter_menu_new (GwWorkspace *workspace, GwShelf *shelf, int chapter)
{
  guint number = 0;
  g_ptr_array_find (gw_workspace_get_library (workspace)->shelves, shelf, &number);
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new ("(ui)", number, chapter));
  GMenu *menu = g_menu_new (), *section = add_section (menu);
  add_item (section, _ ("_Rename Chapter…"), "win.rename-chapter", target);
  if (chapter > 0)
    add_item (section, _ ("Move Chapter _Up"), "win.move-chapter-up", target);
  if (chapter + 1 < (int) shelf->settings->chapters->len)
    add_item (section, _ ("Move Chapter _Down"), "win.move-chapter-down", target);
  add_item (add_section (menu), _ ("Remove Chapter, _Keep Its Levels"), "win.remove-chapter", target);
  return G_MENU_MODEL (menu);
}

static GMenuModel *
level_menu_new (const GwEntry *entry)
{
  GMenu *menu = g_menu_new (), *section = add_section (menu);
  add_item (section, _ ("_Edit"), "win.edit-level", NULL);
  add_item (section, _ ("_Rename…"), "win.rename-level", NULL);
  add_item (section, _ ("D_uplicate"), "win.duplicate-level", NULL);

  section = add_section (menu);
  add_item (section, _ ("Move E_arlier"), "win.move-earlier", NULL);
  add_item (section, _ ("Move _Later"), "win.move-later", NULL);
  g_autoptr (GMenu) chapters = g_menu_new ();
  for (int i = 0; i < (int) entry->shelf->settings->chapters->len; i++) {
    g_autofree char *label = gw_field_menu_label (gw_chapter_title (entry->shelf, i));
    if (i != entry->chapter)
      add_item (chapters, label, "win.move-to-chapter", g_variant_new_int32 (i));
  }
  if (g_menu_model_get_n_items (G_MENU_MODEL (chapters)) > 0)
    g_menu_append_submenu (section, _ ("Move to _Chapter"), G_MENU_MODEL (chapters));
  add_item (add_section (menu), _ ("_Delete"), "win.delete-level", NULL);
  return G_MENU_MODEL (menu);
}

static void
remove_popover (gpointer data)
{
  g_autoptr (GtkWidget) popover = data;
  gtk_widget_unparent (popover);
}

/* A menu closes before it activates its item, for which it still needs its parent. */
static void
on_closed (GtkWidget *popover)
{
  g_idle_add_once (remove_popover, g_object_ref (popover));
}

void
gw_level_menu_pop_up (GwEditor *editor, GtkWidget *owner, GtkWidget *inside, double x, double y)
{
  graphene_point_t at;
  if (!gtk_widget_compute_point (inside, owner, &GRAPHENE_POINT_INIT (x, y), &at))
    return;
  g_autoptr (GMenuModel) menu = level_menu_new (gw_level_file_get_entry (gw_editor_get_file (editor)));
  GtkWidget *popover = gtk_popover_menu_new_from_model_full (menu, GTK_POPOVER_MENU_NESTED);
  gtk_widget_set_parent (popover, owner);
  gtk_widget_set_halign (popover, GTK_ALIGN_START);
  gtk_popover_set_has_arrow (GTK_POPOVER (popover), FALSE);
  gtk_popover_set_pointing_to (
      GTK_POPOVER (popover),
      &(GdkRectangle){ (int) at.x, CLAMP ((int) at.y, 0, gtk_widget_get_height (owner) - 1), 1, 1 });
  g_signal_connect (popover, "closed", G_CALLBACK (on_closed), NULL);
  g_signal_connect_object (owner, "unrealize", G_CALLBACK (gtk_widget_unparent), popover, G_CONNECT_SWAPPED);
  gtk_popover_popup (GTK_POPOVER (popover));
}
