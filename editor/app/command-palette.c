#include <glib/gi18n.h>

#include "editor/app/commands.h"
#include "editor/widgets/controls.h"

enum {
  WIDTH = 600,
  HEIGHT = 364,
  BELOW_HEADER = 44
};

typedef struct {
  GwWindow *window;
  GtkWidget *popover, *entry, *list, *nothing;
  GtkWidget *focus; /* weak: where it was before */
  GtkStringList *titles;
  GtkSingleSelection *selection;
  GPtrArray *offers, *found;
  const GwOffer *chosen;
  guint finish_source;
} Palette;

static void
free_palette (gpointer data)
{
  Palette *palette = data;
  g_clear_handle_id (&palette->finish_source, g_source_remove);
  g_clear_weak_pointer (&palette->focus);
  g_ptr_array_unref (palette->offers);
  g_ptr_array_unref (palette->found);
  g_free (palette);
}

static void
on_set_up_row (Palette *palette, GtkListItem *item)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkLabel *title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkWidget *place = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "max-width-chars", 1, NULL);
  GtkWidget *keys = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
  gw_label_shorten (title);
  gw_label_shorten (GTK_LABEL (place));
  gtk_widget_add_css_class (place, "dim-label");
  gtk_widget_add_css_class (place, "caption");
  gtk_widget_add_css_class (keys, "keys");
  gtk_box_append (row, GTK_WIDGET (title));
  gtk_box_append (row, gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_box_append (row, place);
  gtk_box_append (row, keys);
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
on_bind_row (Palette *palette, GtkListItem *item)
{
  const GwOffer *offer = palette->found->pdata[gtk_list_item_get_position (item)];
  GtkWidget *title = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *tick = gtk_widget_get_next_sibling (title), *place = gtk_widget_get_next_sibling (tick);
  gtk_label_set_text (GTK_LABEL (title), offer->title);
  gtk_widget_set_visible (tick, offer->is_on);
  gtk_label_set_text (GTK_LABEL (place), offer->place);
  g_object_set (gtk_widget_get_next_sibling (place), "label", offer->keys != NULL ? offer->keys : "", "visible",
                offer->keys != NULL, NULL);
}

/* The focus stays in the entry, which therefore tells a screen reader what Return would do. */
static void
select_row (Palette *palette, guint position)
{
  const GwOffer *offer = position < palette->found->len ? palette->found->pdata[position] : NULL;
  gtk_accessible_update_property (GTK_ACCESSIBLE (palette->entry), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  offer != NULL ? offer->title : "", -1);
  if (offer == NULL)
    return;
  gtk_single_selection_set_selected (palette->selection, position);
  gtk_widget_activate_action (palette->list, "list.scroll-to-item", "u", position);
}

static void
on_typed (Palette *palette)
{
  gtk_string_list_splice (palette->titles, 0, palette->found->len, NULL);
  g_ptr_array_unref (palette->found);
  palette->found = gw_offers_search (palette->offers, gtk_editable_get_text (GTK_EDITABLE (palette->entry)));
  g_autofree const char **titles = g_new0 (const char *, palette->found->len + 1);
  for (guint i = 0; i < palette->found->len; i++)
    titles[i] = ((const GwOffer *) palette->found->pdata[i])->title;
  gtk_string_list_splice (palette->titles, 0, 0, titles);
  gtk_widget_set_visible (palette->nothing, palette->found->len == 0);
  select_row (palette, 0);
}

static void
on_row_activated (Palette *palette, guint position)
{
  if (position >= palette->found->len)
    return;
  palette->chosen = palette->found->pdata[position];
  gtk_popover_popdown (GTK_POPOVER (palette->popover));
}

static void
on_enter (Palette *palette)
{
  on_row_activated (palette, gtk_single_selection_get_selected (palette->selection));
}

static gboolean
on_key (Palette *palette, guint key)
{
  guint count = palette->found->len, selected = gtk_single_selection_get_selected (palette->selection);
  if (key == GDK_KEY_Escape)
    gtk_popover_popdown (GTK_POPOVER (palette->popover));
  else if ((key == GDK_KEY_Down || key == GDK_KEY_Up) && count > 0)
    select_row (palette, (selected + (key == GDK_KEY_Down ? 1 : count - 1)) % count);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* The command runs once the palette has gone, as if it had never been there. */
static void
finish (gpointer data)
{
  Palette *palette = data;
  palette->finish_source = 0;
  if (palette->focus != NULL)
    gtk_widget_grab_focus (palette->focus);
  if (palette->chosen != NULL)
    gw_offer_run (g_steal_pointer (&palette->chosen), palette->window);
}

static void
on_closed (Palette *palette)
{
  if (palette->finish_source == 0)
    palette->finish_source = g_idle_add_once (finish, palette);
}

static void
on_owner_unmapped (GtkWidget *popover)
{
  Palette *palette = g_object_get_data (G_OBJECT (popover), "palette");
  gtk_popover_popdown (GTK_POPOVER (popover));
  g_clear_handle_id (&palette->finish_source, g_source_remove);
}

static GtkWidget *
list_new (Palette *palette)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_set_up_row), palette);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind_row), palette);
  palette->titles = gtk_string_list_new (NULL);
  palette->selection = gtk_single_selection_new (G_LIST_MODEL (palette->titles));
  palette->list = gtk_list_view_new (GTK_SELECTION_MODEL (palette->selection), factory);
  g_object_set (palette->list, "single-click-activate", TRUE, "can-focus", FALSE, NULL);
  gtk_widget_add_css_class (palette->list, "navigation-sidebar");
  gw_field_set_label (palette->list, _ ("Commands and Levels"));
  g_signal_connect_swapped (palette->list, "activate", G_CALLBACK (on_row_activated), palette);

  palette->nothing = gtk_label_new (_ ("No command or level has this name"));
  gtk_widget_add_css_class (palette->nothing, "dim-label");
  GtkWidget *scrolled = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", palette->list, "hscrollbar-policy",
                                      GTK_POLICY_NEVER, "width-request", WIDTH, "height-request", HEIGHT, NULL);
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", scrolled, NULL);
  gtk_overlay_add_overlay (overlay, palette->nothing);
  return GTK_WIDGET (overlay);
}

static GtkWidget *
entry_new (Palette *palette)
{
  palette->entry = g_object_new (GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                 _ ("Type a command, or a level’s name or number"), NULL);
  gw_field_set_label (palette->entry, _ ("Command or Level"));
  g_signal_connect_swapped (palette->entry, "changed", G_CALLBACK (on_typed), palette);
  g_signal_connect_swapped (palette->entry, "activate", G_CALLBACK (on_enter), palette);
  GtkEventController *keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), palette);
  gtk_widget_add_controller (palette->entry, keys);
  return palette->entry;
}

/* It lasts as long as its window, since GTK may still want to show a tooltip in it after it has closed. */
static Palette *
palette_new (GwWindow *window, GtkWidget *owner)
{
  Palette *palette = g_new (Palette, 1);
  *palette = (Palette){ window, .offers = g_ptr_array_new (), .found = g_ptr_array_new () };
  GtkBox *content = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_box_append (content, entry_new (palette));
  gtk_box_append (content, list_new (palette));
  palette->popover = g_object_new (GTK_TYPE_POPOVER, "child", content, "has-arrow", FALSE, NULL);
  gtk_widget_add_css_class (palette->popover, "commands");
  g_object_set_data_full (G_OBJECT (palette->popover), "palette", palette, free_palette);
  g_signal_connect_swapped (palette->popover, "closed", G_CALLBACK (on_closed), palette);
  g_signal_connect_object (owner, "unmap", G_CALLBACK (on_owner_unmapped), palette->popover, G_CONNECT_SWAPPED);
  gtk_widget_set_parent (palette->popover, owner);
  return palette;
}

void
gw_command_palette_present (GwWindow *window)
{
  GtkWidget *owner = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  if (g_object_get_data (G_OBJECT (owner), "palette") == NULL)
    g_object_set_data (G_OBJECT (owner), "palette", palette_new (window, owner));
  Palette *palette = g_object_get_data (G_OBJECT (owner), "palette");
  GtkPopover *popover = GTK_POPOVER (palette->popover);
  if (gtk_widget_get_visible (palette->popover) || palette->finish_source != 0) {
    gtk_popover_popdown (popover);
    return;
  }
  gw_editor_end_stroke (gw_window_get_editor (window));
  g_set_weak_pointer (&palette->focus, gtk_root_get_focus (GTK_ROOT (window)));
  G_GNUC_UNUSED g_autoptr (GPtrArray) old = palette->offers;
  palette->offers = gw_offers_gather (window);
  gtk_editable_set_text (GTK_EDITABLE (palette->entry), "");
  on_typed (palette);
  gtk_popover_set_pointing_to (popover, &(GdkRectangle){ gtk_widget_get_width (owner) / 2, BELOW_HEADER, 1, 1 });
  gtk_popover_popup (popover);
  gtk_widget_grab_focus (palette->entry);
}
