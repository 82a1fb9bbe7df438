#include "editor/obstacles/gallery-tile.h"

#include <glib/gi18n.h>
#include <librsvg/rsvg.h>

#include "editor/board/art.h"
#include "editor/board/thumbnail.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/widgets/controls.h"

enum {
  SIZE = 56,
  PIXELS = 2 * SIZE,
  SENTENCE_CHARS = 20
};

GdkTexture *
gw_gallery_draw_art (const GwGalleryEntry *entry, const char *art, const char *color)
{
  g_autoptr (GBytes) bytes = *art != '\0' ? gw_gallery_read (entry, art) : NULL;
  if (bytes == NULL)
    return NULL;
  g_autoptr (GString) svg = g_string_new (g_bytes_get_data (bytes, NULL));
  if (*color != '\0')
    g_string_replace (svg, "currentColor", color, 0);
  g_autoptr (GObject) handle = G_OBJECT (rsvg_handle_new_from_data ((const guint8 *) svg->str, svg->len, NULL));
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, PIXELS, PIXELS);
  cairo_t *cr = cairo_create (surface);
  rsvg_handle_render_document (RSVG_HANDLE (handle), cr, &(RsvgRectangle){ 0, 0, PIXELS, PIXELS }, NULL);
  cairo_destroy (cr);
  return gw_texture_take_surface (surface);
}

/* An entry without an obstacle shows its example. */
static GdkPaintable *
draw (const GwGalleryEntry *entry)
{
  const GwCatalog *catalog = &entry->settings->catalog;
  if (gw_gallery_entry_has_kinds (entry)) {
    const GwObstacle *kind = &catalog->kinds[entry->first_kind];
    const char *art = kind->n_stages > 0 && *kind->stages[0].art != '\0' ? kind->stages[0].art : kind->art;
    GdkPaintable *own = GDK_PAINTABLE (gw_gallery_draw_art (entry, art, kind->color));
    return own != NULL ? own
                       : gw_art_paintable (
                           gw_sprites_for_target (NULL, catalog, GW_TARGET_OBSTACLE + entry->first_kind), NULL, SIZE);
  }
  g_autoptr (GwDocument) example
      = entry->examples[0] != NULL ? gw_document_parse (entry->examples[0], entry->settings) : NULL;
  return example != NULL ? GDK_PAINTABLE (gw_thumbnail_draw (example->level, catalog, NULL, PIXELS)) : NULL;
}

static GtkWidget *
picture_new (const GwGalleryEntry *entry)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "pixel-size", entry != NULL ? SIZE : SIZE / 2, "valign",
                                   GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  g_autoptr (GdkPaintable) picture = entry != NULL ? draw (entry) : NULL;
  if (entry != NULL)
    gtk_image_set_from_paintable (GTK_IMAGE (image), picture);
  else
    gtk_image_set_from_icon_name (GTK_IMAGE (image), "list-add-symbolic");
  return image;
}

GtkFlowBoxChild *
gw_gallery_tile_new (const GwGalleryEntry *entry, const GwCatalog *catalog)
{
  char *title = entry != NULL ? gw_phrase_title (entry->name) : g_strdup (_ ("Blank Obstacle"));
  const char *sentence = entry != NULL ? entry->description : _ ("Start from nothing, and give it your own rules.");
  GtkWidget *texts = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1), *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *caption = gw_label_new (sentence, "caption");
  g_object_set (caption, "width-chars", SENTENCE_CHARS, "max-width-chars", SENTENCE_CHARS, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (texts), gw_label_new (title, "heading"));
  gtk_box_append (GTK_BOX (texts), caption);
  if (entry != NULL && gw_gallery_entry_has_kinds (entry)
      && gw_gallery_presence (entry, catalog) != GW_GALLERY_MISSING) {
    GtkWidget *mark = gw_label_new (_ ("In this library"), "caption-heading");
    gtk_widget_add_css_class (mark, "accent");
    gtk_box_append (GTK_BOX (texts), mark);
  }
  if (entry != NULL && !gw_gallery_entry_has_kinds (entry))
    gtk_box_append (GTK_BOX (texts), gw_label_new (_ ("An example level, and no obstacle"), "caption-heading"));
  gtk_box_append (GTK_BOX (line), picture_new (entry));
  gtk_box_append (GTK_BOX (line), texts);

  GObject *tile = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", line, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, sentence, -1);
  g_object_set_data (tile, "entry", (gpointer) entry);
  g_object_set_data_full (tile, "title", title, g_free);
  g_object_set_data_full (tile, "texts", g_strjoin (" ", title, sentence, NULL), g_free);
  return GTK_FLOW_BOX_CHILD (tile);
}

const GwGalleryEntry *
gw_gallery_tile_get_entry (GtkFlowBoxChild *tile)
{
  return g_object_get_data (G_OBJECT (tile), "entry");
}

gboolean
gw_gallery_tile_matches (GtkFlowBoxChild *tile, const char *search, gboolean anywhere)
{
  g_autofree char *texts = g_utf8_casefold (g_object_get_data (G_OBJECT (tile), anywhere ? "texts" : "title"), -1);
  g_autofree char *folded = g_utf8_casefold (search, -1);
  g_auto (GStrv) words = g_strsplit (folded, " ", -1);
  for (char **word = words; *word != NULL; word++)
    if (strstr (texts, *word) == NULL)
      return FALSE;
  return TRUE;
}
