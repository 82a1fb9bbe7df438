#include "editor/obstacles/gallery-window.h"

#include <glib/gi18n.h>

#include "editor/forms/reveal.h"
#include "editor/model/forms/values.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/obstacles/gallery-tile.h"
#include "editor/obstacles/obstacle-window.h"
#include "editor/widgets/panel.h"
#include "model/words.h"

#define GW_TYPE_GALLERY_WINDOW (gw_gallery_window_get_type ())
G_DECLARE_FINAL_TYPE (GwGalleryWindow, gw_gallery_window, GW, GALLERY_WINDOW, AdwWindow)

struct _GwGalleryWindow {
  AdwWindow parent_instance;
  GtkSearchEntry *search;
  GtkFlowBox *tiles;
  GtkCheckButton *with_example;
  GtkWidget *add, *nothing_found;
  GtkLabel *refusal;
  GwWindow *owner;
};

G_DEFINE_FINAL_TYPE (GwGalleryWindow, gw_gallery_window, ADW_TYPE_WINDOW)

static GtkFlowBoxChild *
selected_tile (GwGalleryWindow *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->tiles);
  return selected != NULL ? selected->data : NULL;
}

static void
on_selected (GwGalleryWindow *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  GtkFlowBoxChild *tile = selected_tile (self);
  const GwGalleryEntry *entry = tile != NULL ? gw_gallery_tile_get_entry (tile) : NULL;
  /* An entry without an obstacle is nothing but its example. */
  gboolean only_example = entry != NULL && !gw_gallery_entry_has_kinds (entry);
  gtk_widget_set_sensitive (self->add, tile != NULL);
  gtk_widget_set_sensitive (
      GTK_WIDGET (self->with_example),
      entry != NULL && !only_example && entry->examples[0] != NULL
          && gw_workspace_is_whole_folder (gw_editor_get_workspace (gw_window_get_editor (self->owner))));
  gtk_check_button_set_inconsistent (self->with_example, only_example);
  gtk_label_set_text (self->refusal, "");
}

static gboolean
is_found (GtkFlowBoxChild *tile, gpointer search)
{
  return gw_gallery_tile_matches (tile, gtk_editable_get_text (search), TRUE);
}

/* Enter then takes the first that has the words in its name, or else anywhere. */
static void
on_search_changed (GwGalleryWindow *self)
{
  const char *search = gtk_editable_get_text (GTK_EDITABLE (self->search));
  GtkFlowBoxChild *best = NULL, *tile = NULL;
  for (int anywhere = FALSE; anywhere <= TRUE; anywhere++)
    for (int i = 0; best == NULL && (tile = gtk_flow_box_get_child_at_index (self->tiles, i)) != NULL; i++)
      best = gw_gallery_tile_matches (tile, search, anywhere) ? tile : NULL;
  gtk_flow_box_invalidate_filter (self->tiles);
  gtk_widget_set_visible (self->nothing_found, best == NULL);
  if (best != NULL)
    gtk_flow_box_select_child (self->tiles, best);
  else if (selected_tile (self) != NULL)
    gtk_flow_box_unselect_child (self->tiles, selected_tile (self));
}

static gboolean
add_blank (GwGalleryWindow *self, GError **error)
{
  int place = gw_obstacles_add_blank (gw_window_get_editor (self->owner), error);
  if (place < 0)
    return FALSE;
  g_autofree char *name = g_strdup_printf ("/obstacles/%d/name", place);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  gw_reveal (gw_obstacle_window_present (self->owner, gtk_window_get_transient_for (GTK_WINDOW (self)), place), name);
  return TRUE;
}

static gboolean
add_entry (GwGalleryWindow *self, const GwGalleryEntry *entry, GError **error)
{
  GwEditor *editor = gw_window_get_editor (self->owner);
  gboolean only_example = !gw_gallery_entry_has_kinds (entry);
  gboolean with_example = only_example
                          || (gtk_check_button_get_active (self->with_example)
                              && gtk_widget_get_sensitive (GTK_WIDGET (self->with_example)));
  GwLevelFile *example = NULL;
  g_autoptr (GwGalleryCopy) copy = gw_obstacles_add_from_gallery (editor, entry, with_example ? &example : NULL, error);
  if (copy == NULL)
    return FALSE;
  if (example != NULL)
    gw_window_edit_level (self->owner, example);
  g_autofree char *title = gw_phrase_title (entry->name), *notes = g_strjoinv (" ", (char **) copy->notes->pdata);
  g_autofree char *news
      = g_strdup_printf (only_example ? _ ("This level shows “%s”.") : _ ("“%s” is in the palette."), title);
  g_autofree char *text = g_strjoin (" ", news, notes, NULL);
  gw_window_show_toast (self->owner, g_strchomp (text));
  return TRUE;
}

static void
on_add (GwGalleryWindow *self)
{
  GtkFlowBoxChild *tile = selected_tile (self);
  const GwGalleryEntry *entry = tile != NULL ? gw_gallery_tile_get_entry (tile) : NULL;
  g_autoptr (GError) error = NULL;
  if (tile != NULL && (entry != NULL ? add_entry (self, entry, &error) : add_blank (self, &error)))
    gtk_window_destroy (GTK_WINDOW (self));
  else if (error != NULL)
    gtk_label_set_text (self->refusal, error->message);
}

static void
gw_gallery_window_class_init (GwGalleryWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("obstacles/gallery-window"));
  gtk_widget_class_bind_template_child (widget_class, GwGalleryWindow, search);
  gtk_widget_class_bind_template_child (widget_class, GwGalleryWindow, tiles);
  gtk_widget_class_bind_template_child (widget_class, GwGalleryWindow, with_example);
  gtk_widget_class_bind_template_child (widget_class, GwGalleryWindow, add);
  gtk_widget_class_bind_template_child (widget_class, GwGalleryWindow, nothing_found);
  gtk_widget_class_bind_template_child (widget_class, GwGalleryWindow, refusal);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_add);
  gtk_widget_class_bind_template_callback (widget_class, gtk_window_close);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
gw_gallery_window_init (GwGalleryWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_flow_box_set_filter_func (self->tiles, is_found, self->search, NULL);
}

/* Sets of specials have their own window, and other rules are chosen with a new level. */
static gboolean
belongs_here (const GwGalleryEntry *entry)
{
  return gw_gallery_entry_has_kinds (entry)
         || (entry->settings->n_sets == 0 && gw_word_find (gw_rules_words, entry->name) < 0);
}

void
gw_gallery_window_present (GwWindow *owner, GtkWindow *over)
{
  GwGalleryWindow *self = g_object_new (GW_TYPE_GALLERY_WINDOW, "transient-for", over, NULL);
  const GwCatalog *catalog = &gw_values_shelf (gw_window_get_editor (owner))->settings->catalog;
  const GPtrArray *entries = gw_gallery_entries ();
  self->owner = owner;
  gtk_flow_box_append (self->tiles, GTK_WIDGET (gw_gallery_tile_new (NULL, catalog)));
  for (guint i = 0; i < entries->len; i++)
    if (belongs_here (entries->pdata[i]))
      gtk_flow_box_append (self->tiles, GTK_WIDGET (gw_gallery_tile_new (entries->pdata[i], catalog)));
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
  gtk_window_present (GTK_WINDOW (self));
  on_search_changed (self);
}
