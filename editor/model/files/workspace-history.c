/* Undo for the library: its settings and order, which levels it has, and edits of many at once. */
#include "editor/model/files/history.h"
#include "editor/model/files/renaming.h"
#include "editor/model/files/workspace-private.h"
#include "merging/merging.h"

void
gw_library_step_free (gpointer data)
{
  GwLibraryStep *step = data;
  for (int side = 0; side < 2; side++) {
    g_free (step->settings[side]);
    g_free (step->texts[side]);
  }
  g_free (step);
}

/* A level that has been edited since keeps those edits. */
static void
apply_text (const GwLibraryStep *step, int side)
{
  /* The level's own history has the step too, and must not gain another for undoing it. */
  if (step->level_time != 0 && gw_level_file_get_step_time (step->file, side) == step->level_time) {
    (side ? gw_level_file_redo : gw_level_file_undo) (step->file);
    return;
  }
  const char *texts[GW_N_VERSIONS] = {
    [GW_OURS] = gw_level_file_get_text (step->file), [GW_THEIRS] = step->texts[side], [GW_BASE] = step->texts[!side]
  };
  if (g_strcmp0 (texts[GW_OURS], texts[GW_BASE]) == 0) {
    gw_level_file_set_text (step->file, texts[GW_THEIRS], NULL);
  } else if (texts[GW_OURS] != NULL && !g_str_equal (texts[GW_OURS], texts[GW_THEIRS])) {
    g_autoptr (GwMerging) merging = gw_merging_new (texts, gw_level_file_get_entry (step->file)->path);
    if (merging != NULL)
      gw_level_file_set_text (step->file, merging->texts[GW_OURS], NULL);
  }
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
static void
apply (GwWorkspace *self, GwLibraryStep *step, int side)
{
  if (step->effect == GW_STEP_EDITS) {
    gboolean was_analyzed = gw_level_file_is_analyzed (step->file);
    apply_text (step, side);
    step->level_time = gw_level_file_get_step_time (step->file, !side);
    GwEntry *entry = gw_level_file_get_entry (step->file);
    if (entry->figures == NULL && step->time != 0)
      entry->figures = gw_entry_recall_figures (entry);
    if (!was_analyzed)
      gw_level_file_release (step->file);
  } else if (step->effect != GW_STEP_KEEPS) {
    gw_level_file_set_deleted (step->file, side == (step->effect == GW_STEP_DELETES));
  }
  step->time = gw_history_tick ();
  if (step->shelf != NULL)
    apply_settings (self, step->shelf, gw_workspace_parse_settings (self, step->shelf, step->settings[side]));
}

void
gw_workspace_begin_step (GwWorkspace *self, const char *name)
{
  gw_workspace_begin_bulk (self);
  if (self->step_depth++ > 0)
    return;
  self->step_goes_on = name != NULL && self->n_done > 0 && g_strcmp0 (name, self->step_name) == 0;
  g_free (self->step_name);
  self->step_name = g_strdup (name);
}

void
gw_workspace_end_step (GwWorkspace *self)
{
  /* A step in which nothing changed must not lend its name to the one before. */
  if (--self->step_depth == 0 && !self->step_goes_on)
    g_clear_pointer (&self->step_name, g_free);
  gw_workspace_end_bulk (self);
}

gboolean
gw_workspace_is_in_step (GwWorkspace *self)
{
  return self->step_depth > 0;
}

void
gw_workspace_do_step (GwWorkspace *self, GwLibraryStep step)
{
  gw_workspace_begin_step (self, NULL);
  step.joined = self->step_goes_on;
  self->step_goes_on = TRUE;
  g_ptr_array_set_size (self->steps, (int) self->n_done);
  g_ptr_array_add (self->steps, g_memdup2 (&step, sizeof step));
  apply (self, self->steps->pdata[self->n_done++], 1);
  gw_workspace_end_step (self);
}

void
gw_workspace_set_level_text (GwWorkspace *self, GwLevelFile *file, const char *text)
{
  const char *old = gw_level_file_get_text (file);
  if (old != NULL && !g_str_equal (old, text))
    gw_workspace_do_step (
        self, (GwLibraryStep){ .file = file, .effect = GW_STEP_EDITS, .texts = { g_strdup (old), g_strdup (text) } });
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

/* The parts of the step that Undo or Redo would take, in the order in which it takes them; NULL after the last. */
static GwLibraryStep *
part_of_step (GwWorkspace *self, gboolean redo, guint number)
{
  if (number >= (redo ? self->steps->len - self->n_done : self->n_done))
    return NULL;
  guint index = redo ? self->n_done + number : self->n_done - 1 - number;
  gboolean belongs = number == 0 || ((GwLibraryStep *) self->steps->pdata[redo ? index : index + 1])->joined;
  return belongs ? self->steps->pdata[index] : NULL;
}

static GwLevelFile *
take_step (GwWorkspace *self, gboolean redo)
{
  GwLevelFile *about = NULL;
  gboolean several = FALSE;
  guint count = 0;
  if (part_of_step (self, redo, 0) == NULL)
    return NULL;
  gw_workspace_begin_step (self, NULL);
  for (GwLibraryStep *part; (part = part_of_step (self, redo, count)) != NULL; count++) {
    apply (self, part, redo);
    several |= about != NULL && part->file != NULL && part->file != about;
    about = about != NULL ? about : part->file;
  }
  self->n_done = redo ? self->n_done + count : self->n_done - count;
  gw_workspace_end_step (self);
  return !several && gw_workspace_get_position (self, about) >= 0 ? about : NULL;
}

GwLevelFile *
gw_workspace_undo (GwWorkspace *self)
{
  return take_step (self, FALSE);
}

GwLevelFile *
gw_workspace_redo (GwWorkspace *self)
{
  return take_step (self, TRUE);
}

void
gw_workspace_take_back (GwWorkspace *self, const char *name)
{
  if (g_strcmp0 (name, self->step_name) != 0)
    return;
  gw_workspace_begin_bulk (self);
  gw_workspace_undo (self);
  g_ptr_array_set_size (self->steps, (int) self->n_done);
  gw_workspace_end_bulk (self);
}

guint
gw_workspace_get_step_time (GwWorkspace *self, gboolean redo, GwLevelFile **about)
{
  const GwLibraryStep *first = part_of_step (self, redo, 0), *part = first;
  for (guint i = 1; part != NULL && part->file == NULL; i++)
    part = part_of_step (self, redo, i);
  if (about != NULL)
    *about = part != NULL ? part->file : NULL;
  return first != NULL ? first->time : 0;
}

gboolean
gw_workspace_step_concerns (GwWorkspace *self, gboolean redo, GwLevelFile *file)
{
  const GwLibraryStep *part = part_of_step (self, redo, 0);
  for (guint i = 1; part != NULL && part->file != file; i++)
    part = part_of_step (self, redo, i);
  return part != NULL;
}

gboolean
gw_workspace_step_is_of_settings (GwWorkspace *self, gboolean redo)
{
  gboolean found = FALSE;
  const GwLibraryStep *part = NULL;
  for (guint i = 0; (part = part_of_step (self, redo, i)) != NULL; i++) {
    if (part->file != NULL && part->effect != GW_STEP_EDITS)
      return FALSE;
    found |= part->file == NULL;
  }
  return found;
}
