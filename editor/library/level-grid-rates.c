/* Gives the levels in sight their pass rates while the designer pauses, on one core. */
#include "editor/library/level-grid-private.h"

enum {
  LULL_MS = 600
};

static void
on_progress (gpointer data, guint done, guint total, gboolean finished)
{
  GwLevelGrid *self = data;
  if (finished)
    g_clear_pointer (&self->library_check, gw_library_check_free);
}

static gboolean
on_lull (gpointer data)
{
  GwLevelGrid *self = data;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwLiveState live = gw_live_get_state (gw_editor_get_live (editor));
  if (self->library_check != NULL || live == GW_LIVE_MEASURING || live == GW_LIVE_JUDGING
      || gw_editor_is_stroking (editor))
    return G_SOURCE_CONTINUE;

  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < self->tiles->len; i++) {
    GwLevelFile *file = gw_level_row_get_file (self->tiles->pdata[i]);
    if (file != NULL)
      gw_level_file_read (file);
    if (file != NULL && gw_library_check_wants (file))
      g_ptr_array_add (files, file);
  }
  if (files->len > 0)
    self->library_check = gw_library_check_start (gw_editor_get_workspace (editor), files, on_progress, self);
  self->check_source = 0;
  return G_SOURCE_REMOVE;
}

void
gw_level_grid_measure_later (GwLevelGrid *self)
{
  if (self->library_check != NULL)
    gw_library_check_cancel (self->library_check);
  g_clear_handle_id (&self->check_source, g_source_remove);
  if (gw_panel_get_editor (GW_PANEL (self)) != NULL && self->look != GW_LOOK_REVIEW)
    self->check_source = g_timeout_add (LULL_MS, on_lull, self);
}

void
gw_level_grid_stop_measuring (GwLevelGrid *self)
{
  g_clear_handle_id (&self->check_source, g_source_remove);
  g_clear_pointer (&self->library_check, gw_library_check_free);
}
