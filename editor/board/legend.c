#include "editor/board/legend.h"

#include <glib/gi18n.h>

#include "editor/widgets/panel.h"

enum {
  SAMPLE_SIZE = 18,
  /* Samples are drawn at twice their size, which stays sharp on a dense screen. */
  SAMPLE_PIXELS = 2 * SAMPLE_SIZE,
  MOST_MAGNIFIED = 2
};

/* A small mark is shown larger than it would be in a cell of the sample's size. */
static GwImage *
fit_glyph (const GwGlyph *glyph)
{
  GdkRectangle box = gw_art_glyph (glyph, SAMPLE_PIXELS)->box;
  int side = MAX (box.width, box.height);
  if (side >= SAMPLE_PIXELS * 3 / 4)
    return gw_art_glyph (glyph, SAMPLE_PIXELS);
  return gw_art_glyph (glyph, MIN (SAMPLE_PIXELS * SAMPLE_PIXELS / side, MOST_MAGNIFIED * SAMPLE_PIXELS + SAMPLE_SIZE));
}

/* A piece in a legend is one of the library's own. */
static void
dress_sample (GtkImage *sample, GwChange changes, GwEditor *editor)
{
  const GwCatalog *catalog = gw_editor_get_catalog (editor);
  GwPanel *panel = GW_PANEL (gtk_widget_get_ancestor (GTK_WIDGET (sample), GW_TYPE_PANEL));
  GwColor colors[GW_N_COLORS];
  if (catalog == NULL || panel == NULL || !(changes & (GW_CHANGE_LIBRARY | GW_CHANGE_LEVEL)))
    return;
  gw_look_rank_colors (catalog, colors);
  g_autoptr (GdkPaintable) piece
      = gw_art_paintable (gw_sprites_for_target (NULL, catalog, colors[0]), gw_panel_get_folder (panel), SAMPLE_SIZE);
  gtk_image_set_from_paintable (sample, piece);
}

static void
on_piece_mapped (GtkWidget *sample)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (gtk_widget_get_ancestor (sample, GW_TYPE_PANEL)));
  g_signal_handlers_disconnect_by_data (editor, sample);
  g_signal_connect_object (editor, "changed", G_CALLBACK (dress_sample), sample, G_CONNECT_SWAPPED);
  dress_sample (GTK_IMAGE (sample), GW_CHANGE_LIBRARY, editor);
}

static GtkWidget *
new_sample (const GwLegendEntry *entry)
{
  GwSprite sprite = gw_sprite_named (entry->sprite != NULL ? entry->sprite : "");
  if (entry->glyph.color != 0)
    g_snprintf (sprite.tint, sizeof sprite.tint, "#%06x", entry->glyph.color >> 8);
  GwImage *image
      = entry->sprite != NULL ? gw_art_sprite (&sprite, NULL, SAMPLE_PIXELS, GW_DOWN) : fit_glyph (&entry->glyph);
  float width = image->box.width / 2.0F;
  float height = image->box.height / 2.0F;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  gtk_snapshot_append_texture (
      snapshot, image->texture,
      &GRAPHENE_RECT_INIT ((SAMPLE_SIZE - width) / 2, (SAMPLE_SIZE - height) / 2, width, height));
  g_autoptr (GdkPaintable) paintable
      = gtk_snapshot_free_to_paintable (snapshot, &GRAPHENE_SIZE_INIT (SAMPLE_SIZE, SAMPLE_SIZE));
  GtkWidget *sample
      = g_object_new (GTK_TYPE_IMAGE, "paintable", paintable, "pixel-size", SAMPLE_SIZE, "valign", GTK_ALIGN_CENTER,
                      "overflow", GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (sample, "legend-sample");
  if (g_str_has_prefix (sprite.name, "piece-"))
    g_signal_connect (sample, "map", G_CALLBACK (on_piece_mapped), NULL);
  return sample;
}

static GtkWidget *
new_entry (const GwLegendEntry *entry)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 5);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (entry->label), "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, "caption");
  gtk_box_append (GTK_BOX (row), new_sample (entry));
  gtk_box_append (GTK_BOX (row), label);
  return row;
}

static void
measure_strip (GtkWidget *strip, GtkOrientation orientation, int for_size, int *minimum, int *natural,
               int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL && gtk_widget_get_first_child (strip) != NULL)
    gtk_widget_measure (gtk_widget_get_first_child (strip), orientation, -1, minimum, natural, NULL, NULL);
}

/* As many entries as there is room for. The chart has them all. */
static void
allocate_strip (GtkWidget *strip, int width, int height, int baseline)
{
  gboolean mirrored = gtk_widget_get_direction (strip) == GTK_TEXT_DIR_RTL;
  int x = 0, needed = 0;
  for (GtkWidget *entry = gtk_widget_get_first_child (strip); entry != NULL;
       entry = gtk_widget_get_next_sibling (entry)) {
    gtk_widget_measure (entry, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
    gtk_widget_set_child_visible (entry, x + needed <= width);
    if (x + needed <= width)
      gtk_widget_size_allocate (entry, &(GtkAllocation){ mirrored ? width - x - needed : x, 0, needed, height }, -1);
    x += needed + 10;
  }
}

guint
gw_legend_pick (const GwOverlay *overlay, const GwPlan *plan)
{
  guint picked = 0;
  for (const GwLegendEntry *entry = overlay->legend; entry->label != NULL; entry++)
    if (!entry->minor && (entry->applies == NULL || (plan != NULL && entry->applies (plan))))
      picked |= 1U << (entry - overlay->legend);
  return picked;
}

GtkWidget *
gw_legend_new_strip (const GwOverlay *overlay, guint picked)
{
  GtkWidget *strip = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_layout_manager (strip, gtk_custom_layout_new (NULL, measure_strip, allocate_strip));
  for (const GwLegendEntry *entry = overlay->legend; entry->label != NULL; entry++)
    if (picked >> (entry - overlay->legend) & 1)
      gtk_box_append (GTK_BOX (strip), new_entry (entry));
  return strip;
}

GtkWidget *
gw_legend_new_list (const GwOverlay *overlay)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (overlay->title), "xalign", 0.0, NULL);
  gtk_widget_add_css_class (title, "caption-heading");
  gtk_box_append (GTK_BOX (list), title);
  for (const GwLegendEntry *entry = overlay->legend; entry->label != NULL; entry++)
    gtk_box_append (GTK_BOX (list), new_entry (entry));
  return list;
}

GtkWidget *
gw_legend_new_chart (void)
{
  GtkWidget *chart = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 24);
  GtkWidget *column = NULL;
  gtk_widget_add_css_class (chart, "legend");
  for (int i = 0; gw_overlays[i] != NULL; i++) {
    /* The first has as many entries as two of the others. */
    if (i == 0 || i == 2) {
      column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);
      gtk_box_append (GTK_BOX (chart), column);
    }
    gtk_box_append (GTK_BOX (column), gw_legend_new_list (gw_overlays[i]));
  }
  return chart;
}
