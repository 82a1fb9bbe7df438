#include "editor/model/painting/queue-edits.h"

gboolean
gw_queue_takes (GwBrush brush, const GwCatalog *catalog)
{
  if (brush.kind != GW_BRUSH_LAYER || brush.layer != GW_LAYER_PIECES || brush.value == GW_NOTHING)
    return FALSE;
  return gw_brush_is_obstacle (brush)
             ? catalog->kinds[gw_thing_kind (brush.value)].falls && !gw_thing_is_large (catalog, brush.value)
             : !gw_thing_is_item (brush.value);
}

void
gw_queue_paint (GwLevel *level, int cell, int place, GwThing thing)
{
  if (place >= GW_MAX_QUEUE)
    return;
  GwSpawner *spawner = gw_level_ensure_spawner (level, cell);
  int length = MAX (spawner->queue_length, place + 1);
  g_autofree GwThing *queue = g_new (GwThing, length);
  for (int i = 0; i < length; i++)
    queue[i] = i == place || i >= spawner->queue_length ? thing : spawner->queue[i];
  gw_spawner_set_queue (spawner, queue, length);
}

void
gw_queue_remove (GwLevel *level, int cell, int place)
{
  GwSpawner *spawner = gw_level_find_spawner (level, cell);
  if (spawner == NULL || place >= spawner->queue_length)
    return;
  spawner->queue_length--;
  memmove (spawner->queue + place, spawner->queue + place + 1, (spawner->queue_length - place) * sizeof (GwThing));
  spawner->repeat &= spawner->queue_length > 0;
}
