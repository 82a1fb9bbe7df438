#include "editor/board/overlay.h"

const GwOverlay *const gw_overlays[] = { &gw_cascade_overlay, NULL };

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

gboolean
gw_overlay_is_shown (const GwOverlay *overlay, GwEditor *editor)
{
  for (int i = 0; gw_overlays[i] != NULL; i++)
    if (gw_overlays[i] == overlay)
      return (gw_editor_get_overlays (editor) & 1U << i) != 0;
  return FALSE;
}
