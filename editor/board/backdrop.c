#include "editor/board/backdrop.h"

#include "editor/widgets/panel.h"
#include "picture/studio-art.h"

/* Without a GPU, GTK copies every texture for every frame, but leaves a cairo node outside the damage alone. */
static GskRenderNode *
node_new (GtkWidget *widget, cairo_surface_t *surface)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)))) {
    g_autoptr (GdkTexture) texture = gw_texture_take_surface (surface);
    return gsk_texture_node_new (texture, &bounds);
  }
  GskRenderNode *node = gsk_cairo_node_new (&bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  cairo_scale (cr, 1.0 / gtk_widget_get_scale_factor (widget), 1.0 / gtk_widget_get_scale_factor (widget));
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return node;
}

gboolean
gw_backdrop_append (GtkWidget *widget, GtkSnapshot *snapshot, const GwCatalog *catalog, const char *folder)
{
  const char *art = catalog != NULL ? gw_look (catalog, GW_LOOK_BACKGROUND, 0)->art : "";
  int scale = gtk_widget_get_scale_factor (widget);
  int width = scale * gtk_widget_get_width (widget), height = scale * gtk_widget_get_height (widget);
  if (*art == '\0' || folder == NULL || width == 0 || height == 0)
    return FALSE;

  GObject *holder = G_OBJECT (widget);
  g_autofree char *key
      = g_strdup_printf ("%d %d %d %d %s %s", gw_studio_art_epoch (), scale, width, height, art, folder);
  if (g_strcmp0 (key, g_object_get_data (holder, "backdrop-key")) != 0) {
    cairo_surface_t *surface = gw_art_cover (art, folder, width, height);
    g_object_set_data_full (holder, "backdrop", surface != NULL ? node_new (widget, surface) : NULL,
                            surface != NULL ? (GDestroyNotify) gsk_render_node_unref : NULL);
    g_object_set_data_full (holder, "backdrop-key", g_steal_pointer (&key), g_free);
  }
  GskRenderNode *node = g_object_get_data (holder, "backdrop");
  if (node != NULL)
    gtk_snapshot_append_node (snapshot, node);
  return node != NULL;
}

struct _GwBackdrop {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (GwBackdrop, gw_backdrop, GTK_TYPE_BOX)

static void
gw_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GwPanel *panel = GW_PANEL (gtk_widget_get_ancestor (widget, GW_TYPE_PANEL));
  if (gw_panel_get_editor (panel) != NULL)
    gw_backdrop_append (widget, snapshot, gw_editor_get_catalog (gw_panel_get_editor (panel)),
                        gw_panel_get_folder (panel));
  GTK_WIDGET_CLASS (gw_backdrop_parent_class)->snapshot (widget, snapshot);
}

static void
gw_backdrop_class_init (GwBackdropClass *class)
{
  GTK_WIDGET_CLASS (class)->snapshot = gw_backdrop_snapshot;
}

static void
gw_backdrop_init (GwBackdrop *self)
{
}
