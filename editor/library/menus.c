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

/* With a chapter, the action is taken on its levels and not on the chosen ones. */
static void
add_bulk_item (GMenu *menu, GVariant *chapter, const char *label, const char *action)
{
  g_autofree char *detailed = g_strconcat ("win.", action, NULL);
  if (chapter != NULL)
    add_item (menu, label, "win.for-chapter", g_variant_new ("(@(ui)s)", chapter, action));
  else
    g_menu_append (menu, label, detailed);
}

static void
add_numbered (GMenu *menu, GVariant *chapter, const char *label, const char *action, int number)
{
  g_autofree char *detailed = g_strdup_printf ("%s(%d)", action, number);
  add_bulk_item (menu, chapter, label, detailed);
}

/* It takes the submenu. */
static void
add_submenu (GMenu *menu, const char *label, GMenuModel *submenu)
{
  g_menu_append_submenu (menu, label, submenu);
  g_object_unref (submenu);
}

GMenuModel *
gw_rating_menu_new (GVariant *chapter)
{
  const char *const *titles = gw_keys_find (gw_level_key.keys, "expected")->titles;
  GMenu *menu = g_menu_new (), *section = add_section (menu);
  for (GwRating rating = GW_TUTORIAL; rating < GW_N_RATINGS; rating++)
    add_numbered (section, chapter, _ (titles[rating]), "rate-levels", rating);
  add_numbered (add_section (menu), chapter, _ ("Not Rated"), "rate-levels", GW_NO_RATING);
  return G_MENU_MODEL (menu);
}

GMenuModel *
gw_moves_menu_new (GVariant *chapter)
{
  static const int amounts[] = { 1, 2, 3, 5, 10 };
  GMenu *menu = g_menu_new (), *more = add_section (menu), *fewer = add_section (menu);
  for (gsize i = 0; i < G_N_ELEMENTS (amounts); i++) {
    g_autofree char *add = g_strdup_printf (ngettext ("Add %d Move", "Add %d Moves", amounts[i]), amounts[i]);
    g_autofree char *take = g_strdup_printf (ngettext ("Take %d Move", "Take %d Moves", amounts[i]), amounts[i]);
    add_numbered (more, chapter, add, "add-moves", amounts[i]);
    add_numbered (fewer, chapter, take, "add-moves", -amounts[i]);
  }
  return G_MENU_MODEL (menu);
}

GMenuModel *
gw_destination_menu_new (GVariant *chapter, const GwShelf *shelf, int except)
{
  GMenu *menu = g_menu_new (), *section = add_section (menu);
  for (int i = 0; i < (int) shelf->settings->chapters->len; i++) {
    g_autofree char *label = gw_field_menu_label (gw_chapter_title (shelf, i));
    if (i != except)
      add_numbered (section, chapter, label, "move-to-chapter", i);
  }
  add_bulk_item (add_section (menu), chapter, _ ("A New Chapter…"), "move-to-new-chapter");
  return G_MENU_MODEL (menu);
}

static void
add_bulk_edits (GMenu *section, GVariant *chapter)
{
  add_submenu (section, _ ("Ra_te"), gw_rating_menu_new (chapter));
  add_bulk_item (section, chapter, _ ("Tu_ne…"), "tune-levels");
  add_submenu (section, _ ("_Moves"), gw_moves_menu_new (chapter));
  add_bulk_item (section, chapter, _ ("Re_place…"), "replace-in-levels");
  add_bulk_item (section, chapter, _ ("_Edit Shared Fields"), "edit-shared");
}

GMenuModel *
gw_chapter_menu_new (GwWorkspace *workspace, GwShelf *shelf, int chapter)
{
  guint number = 0;
  int n_chapters = (int) shelf->settings->chapters->len;
  g_ptr_array_find (gw_workspace_get_library (workspace)->shelves, shelf, &number);
  g_autoptr (GVariant) target = g_variant_ref_sink (g_variant_new ("(ui)", number, chapter));
  g_autoptr (GPtrArray) files = gw_chapter_list_levels (workspace, shelf, chapter);
  GMenu *menu = g_menu_new (), *section = add_section (menu);
  if (files->len > 0) {
    add_bulk_item (section, target, _ ("_Select Its Levels"), "");
    add_bulk_item (section, target, _ ("_Fit to a Curve…"), "fit");
    GMenu *all = g_menu_new ();
    add_bulk_edits (add_section (all), target);
    GMenu *more = add_section (all);
    add_submenu (more, _ ("Move to _Chapter"), gw_destination_menu_new (target, shelf, chapter));
    add_bulk_item (more, target, _ ("D_uplicate"), "duplicate-level");
    add_bulk_item (more, target, _ ("_Send to Game"), "send");
    add_bulk_item (more, target, _ ("_Delete"), "delete-level");
    add_submenu (section, _ ("All Its _Levels"), G_MENU_MODEL (all));
  }
  if (chapter < 0)
    return G_MENU_MODEL (menu);
  section = add_section (menu);
  add_item (section, _ ("_Rename Chapter…"), "win.rename-chapter", target);
  if (chapter > 0)
    add_item (section, _ ("Move Chapter _Up"), "win.move-chapter-up", target);
  if (chapter + 1 < n_chapters) {
    add_item (section, _ ("Move Chapter _Down"), "win.move-chapter-down", target);
    add_item (section, _ ("_Join with the Next Chapter"), "win.remove-chapter",
              g_variant_new ("(ui)", number, chapter + 1));
  }
  add_item (section, _ ("Remove Chapter, _Keep Its Levels"), "win.remove-chapter", target);
  return G_MENU_MODEL (menu);
}

GMenuModel *
gw_level_menu_new (GwEditor *editor)
{
  const GwEntry *entry = gw_level_file_get_entry (gw_editor_get_file (editor));
  gboolean several = gw_editor_count_chosen (editor) > 1;
  GMenu *menu = g_menu_new (), *section = add_section (menu);
  if (several) {
    add_bulk_edits (section, NULL);
    add_item (section, _ ("_Send to Game"), "win.send", NULL);
  } else {
    add_item (section, _ ("_Edit"), "win.edit-level", NULL);
    add_item (section, _ ("_Rename…"), "win.rename-level", NULL);
    add_submenu (section, _ ("Ra_te"), gw_rating_menu_new (NULL));
    add_item (section, _ ("Re_place…"), "win.replace-in-levels", NULL);
  }
  g_autoptr (GMenuItem) finish
      = g_menu_item_new (several ? _ ("Finish the Drafts") : _ ("Finish This Draft"), "win.finish-drafts");
  g_menu_item_set_attribute (finish, "hidden-when", "s", "action-disabled");
  g_menu_append_item (section, finish);
  add_item (section, _ ("D_uplicate"), "win.duplicate-level", NULL);
  add_item (section, _ ("New _Variant"), "win.new-variant", NULL);

  section = add_section (menu);
  add_item (section, _ ("Move E_arlier"), "win.move-earlier", NULL);
  add_item (section, _ ("Move _Later"), "win.move-later", NULL);
  add_submenu (section, _ ("Move to _Chapter"),
               gw_destination_menu_new (NULL, entry->shelf, several ? -1 : entry->chapter));
  if (!several)
    add_item (section, _ ("_Split the Chapter Here…"), "win.split-chapter", NULL);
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
  g_autoptr (GMenuModel) menu = gw_level_menu_new (editor);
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
