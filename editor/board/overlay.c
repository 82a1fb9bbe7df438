#include "editor/board/overlay.h"

#include "editor/board/board-marks.h"

const GwOverlay *const gw_overlays[] = {
  &gw_cascade_overlay,
  &gw_objectives_overlay,
  &gw_obstacles_overlay,
  &gw_reach_overlay,
  &gw_opening_overlay,
  &gw_heat_overlay,
  NULL,
};

/* Broad marks come first, so that they hide no small ones. */
static const GwOverlay *const from_the_bottom[] = {
  &gw_heat_overlay,       &gw_reach_overlay,     &gw_cascade_overlay,
  &gw_objectives_overlay, &gw_obstacles_overlay, &gw_opening_overlay,
};

G_STATIC_ASSERT (G_N_ELEMENTS (from_the_bottom) + 1 == G_N_ELEMENTS (gw_overlays));

guint
gw_overlays_from_names (const char *const *names)
{
  guint overlays = 0;
  for (int i = 0; gw_overlays[i] != NULL; i++)
    if (g_strv_contains (names, gw_overlays[i]->name))
      overlays |= 1U << i;
  return overlays;
}

GStrv
gw_overlays_to_names (guint overlays)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  for (int i = 0; gw_overlays[i] != NULL; i++)
    if (overlays & 1U << i)
      g_strv_builder_add (names, gw_overlays[i]->name);
  return g_strv_builder_end (names);
}

guint
gw_overlay_bit (const GwOverlay *overlay)
{
  for (int i = 0; gw_overlays[i] != NULL; i++)
    if (gw_overlays[i] == overlay)
      return 1U << i;
  return 0;
}

gboolean
gw_overlay_is_shown (const GwOverlay *overlay, GwEditor *editor)
{
  return (gw_editor_get_overlays (editor) & gw_overlay_bit (overlay)) != 0;
}

GwOverlayFacts
gw_overlay_facts_of (GwEditor *editor)
{
  const GwAnalysis *analysis = gw_editor_get_analysis (editor);
  return (GwOverlayFacts){ .plan = analysis->plan,
                           .board = &analysis->plan->drawn,
                           .reach = analysis->reach,
                           .tilt = gw_editor_get_tilt (editor),
                           .figures = gw_live_get_figures (gw_editor_get_live (editor)),
                           .figures_are_old = gw_editor_get_figures (editor) == NULL };
}

void
gw_overlays_draw_below (guint overlays, const GwScene *scene, const GwOverlayFacts *facts)
{
  for (gsize i = 0; i < G_N_ELEMENTS (from_the_bottom); i++)
    if (overlays & gw_overlay_bit (from_the_bottom[i]) && from_the_bottom[i]->draw_below != NULL)
      from_the_bottom[i]->draw_below (scene, facts);
}

void
gw_overlays_draw (guint overlays, const GwScene *scene, const GwOverlayFacts *facts)
{
  for (gsize i = 0; i < G_N_ELEMENTS (from_the_bottom); i++)
    if (overlays & gw_overlay_bit (from_the_bottom[i]) && from_the_bottom[i]->draw != NULL)
      from_the_bottom[i]->draw (scene, facts);
}

void
gw_overlays_draw_hover (guint overlays, const GwScene *scene, const GwOverlayFacts *facts, int cell)
{
  for (gsize i = 0; i < G_N_ELEMENTS (from_the_bottom); i++)
    if (overlays & gw_overlay_bit (from_the_bottom[i]) && from_the_bottom[i]->draw_hover != NULL)
      from_the_bottom[i]->draw_hover (scene, facts, cell);
}

char *
gw_overlays_describe (guint overlays, const GwOverlayFacts *facts, int cell)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  for (int i = 0; cell != GW_NO_CELL && gw_overlays[i] != NULL; i++) {
    g_autofree char *words
        = overlays & 1U << i && gw_overlays[i]->describe != NULL ? gw_overlays[i]->describe (facts, cell) : NULL;
    if (words != NULL)
      g_string_append_printf (lines, "%s%s", lines->len > 0 ? "\n" : "", words);
  }
  return lines->len > 0 ? g_strdup (lines->str) : NULL;
}

void
gw_overlays_draw_words (guint overlays, const GwScene *scene, const GwOverlayFacts *facts, int cell, GtkWidget *widget,
                        const graphene_rect_t *visible)
{
  g_autofree char *words = gw_overlays_describe (overlays, facts, cell);
  if (words == NULL)
    return;
  GwCells cells = gw_cells_of (cell);
  gw_marks_draw_bubble (scene, widget, visible, &cells, NULL, words, 1);
}
