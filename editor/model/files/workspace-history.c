/* Undo for the library: its settings and order, and which levels it has. */
#include "editor/model/files/history.h"
#include "editor/model/files/renaming.h"
#include "editor/model/files/workspace-private.h"

void
gw_library_step_free (gpointer data)
{
  GwLibraryStep *step = data;
  for (int side = 0; side < 2; side++) {
    g_free (step->settings[side]);
    g_free (step->names[side]);
    g_free (step->texts[side]);
  }
  g_free (step);
}

char *
gw_level_file_write_renamed (GwLevelFile *file, const char *name)
{
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  if (document->level == NULL)
    return NULL;
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gw_level_set_name (level, name);
  return gw_document_write (document, level);
}

/* A level that has been edited since gets only its name back, and keeps the edits. */
static void
apply_name (const GwLibraryStep *step, int side)
{
  /* The level's own history has the step too, and must not gain another for undoing it. */
  if (step->level_time != 0 && gw_level_file_get_step_time (step->file, side) == step->level_time) {
    (side ? gw_level_file_redo : gw_level_file_undo) (step->file);
    return;
  }
  gboolean untouched = g_strcmp0 (gw_level_file_get_text (step->file), step->texts[!side]) == 0;
  g_autofree char *text
      = untouched ? g_strdup (step->texts[side]) : gw_level_file_write_renamed (step->file, step->names[side]);
  if (text != NULL)
    gw_level_file_set_text (step->file, text, NULL);
}

/* Takes the settings. */
static void
apply_settings (GwWorkspace *self, GwShelf *shelf, GwSettings *settings)
{
  gboolean renames = gw_settings_rename (shelf->settings, settings);
  if (renames)
    gw_workspace_settle (self);
  for (guint i = 0; renames && i < gw_workspace_get_n_levels (self); i++) {
    GwLevelFile *file = gw_workspace_get_level (self, i);
    if (gw_level_file_get_entry (file)->shelf != shelf)
      continue;
    g_autoptr (GwDocument) document = gw_level_file_parse (file);
    g_autofree char *text = gw_rename_in_level (document, settings);
    if (text != NULL)
      gw_level_file_set_text (file, text, NULL);
  }
  gw_workspace_replace_settings (self, shelf, settings);
}

/* Side 0 is before the step, and 1 after it. */
static GwLevelFile *
apply (GwWorkspace *self, GwLibraryStep *step, int side)
{
  gw_workspace_begin_bulk (self);
  if (step->effect == GW_STEP_RENAMES) {
    apply_name (step, side);
    step->level_time = gw_level_file_get_step_time (step->file, !side);
  } else if (step->effect != GW_STEP_KEEPS) {
    gw_level_file_set_deleted (step->file, side == (step->effect == GW_STEP_DELETES));
  }
  step->time = gw_history_tick ();
  if (step->shelf != NULL)
    apply_settings (self, step->shelf, gw_workspace_parse_settings (self, step->shelf, step->settings[side]));
  gw_workspace_end_bulk (self);
  return gw_workspace_get_position (self, step->file) >= 0 ? step->file : NULL;
}

void
gw_workspace_do_step (GwWorkspace *self, GwLibraryStep step)
{
  g_ptr_array_set_size (self->steps, (int) self->n_done);
  g_ptr_array_add (self->steps, g_memdup2 (&step, sizeof step));
  gw_workspace_redo (self);
}

gboolean
gw_workspace_can_undo (GwWorkspace *self)
{
  return self->n_done > 0;
}

gboolean
gw_workspace_can_redo (GwWorkspace *self)
{
  return self->n_done < self->steps->len;
}

GwLevelFile *
gw_workspace_undo (GwWorkspace *self)
{
  return gw_workspace_can_undo (self) ? apply (self, self->steps->pdata[--self->n_done], 0) : NULL;
}

GwLevelFile *
gw_workspace_redo (GwWorkspace *self)
{
  return gw_workspace_can_redo (self) ? apply (self, self->steps->pdata[self->n_done++], 1) : NULL;
}

guint
gw_workspace_get_step_time (GwWorkspace *self, gboolean redo, GwLevelFile **about)
{
  gboolean possible = redo ? gw_workspace_can_redo (self) : gw_workspace_can_undo (self);
  const GwLibraryStep *step = possible ? self->steps->pdata[self->n_done - (redo ? 0 : 1)] : NULL;
  if (about != NULL)
    *about = step != NULL ? step->file : NULL;
  return step != NULL ? step->time : 0;
}
