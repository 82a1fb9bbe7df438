#include "editor/model/state/editor-private.h"

#include "editor/model/painting/losses.h"

G_DEFINE_FINAL_TYPE (GwEditor, gw_editor, G_TYPE_OBJECT)

static guint changed_signal, finish_typing_signal, notice_signal;

void
gw_editor_emit (GwEditor *self, guint changes)
{
  g_signal_emit (self, changed_signal, 0, changes);
}

static void
gw_editor_dispose (GObject *object)
{
  GwEditor *self = GW_EDITOR (object);
  gw_editor_end_stroke (self);
  gw_editor_empty_hand (self);
  g_clear_pointer (&self->settings, gw_settings_unref);
  g_clear_pointer (&self->chosen, g_hash_table_unref);
  g_clear_object (&self->live);
  g_clear_object (&self->file);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (gw_editor_parent_class)->dispose (object);
}

static void
gw_editor_class_init (GwEditorClass *class)
{
  G_OBJECT_CLASS (class)->dispose = gw_editor_dispose;
  changed_signal
      = g_signal_new ("changed", GW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  finish_typing_signal
      = g_signal_new ("finish-typing", GW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("bulk", GW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  notice_signal
      = g_signal_new ("notice", GW_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
on_measured (GwEditor *self)
{
  gw_editor_emit (self, GW_CHANGE_FIGURES);
}

static void
gw_editor_init (GwEditor *self)
{
  self->chosen = g_hash_table_new (NULL, NULL);
  self->live = gw_live_new ();
  g_signal_connect_swapped (self->live, "changed", G_CALLBACK (on_measured), self);
  gw_editor_empty_hand (self);
  self->zoom = 1;
  self->cursor = GW_NO_CELL;
}

GwEditor *
gw_editor_new (void)
{
  return g_object_new (GW_TYPE_EDITOR, NULL);
}

/* A smaller board may lack the selected cell. */
static void
emit_content (GwEditor *self, guint changes)
{
  changes |= gw_editor_check_hand (self);
  const GwLevel *level = gw_editor_get_level (self);
  if (self->cursor != GW_NO_CELL && (level == NULL || !gw_level_contains (level, self->cursor))) {
    self->cursor = GW_NO_CELL;
    changes |= GW_CHANGE_CURSOR;
  }
  gw_live_follow (self->live, self->file);
  gw_editor_emit (self, changes | GW_CHANGE_CONTENT | GW_CHANGE_FIGURES | GW_CHANGE_STATUS);
}

static void
on_level_changed (GwEditor *self, GwLevelFile *file)
{
  if (file == self->file)
    emit_content (self, 0);
  else if (!gw_workspace_is_in_step (self->workspace))
    gw_editor_emit (self, GW_CHANGE_STATUS);
}

static void
on_library_changed (GwEditor *self)
{
  emit_content (self, GW_CHANGE_LIBRARY);
}

static void
on_status_changed (GwEditor *self)
{
  gw_editor_emit (self, GW_CHANGE_STATUS);
}

GwWorkspace *
gw_editor_get_workspace (GwEditor *self)
{
  return self->workspace;
}

void
gw_editor_finish_typing (GwEditor *self)
{
  g_signal_emit (self, finish_typing_signal, 0);
}

void
gw_editor_give_notice (GwEditor *self, const char *text)
{
  if (text != NULL)
    g_signal_emit (self, notice_signal, 0, text);
}

static void
on_applied (GwEditor *self, const GwDocument *before, const GwLevel *after, const char *step)
{
  const GwStroke *stroke = self->stroke;
  gboolean brushes = stroke != NULL && stroke->hand.stamp == NULL && stroke->tool != &gw_resize_tool;
  g_autofree char *losses
      = gw_losses_phrase (before->level, after, &before->settings->catalog, brushes ? &stroke->hand.brush : NULL);
  g_clear_pointer (&self->stroke_losses, g_free);
  /* Any other step with a name is typing, which changes what the field shows and no more. */
  if (gw_editor_is_stroking (self))
    self->stroke_losses = g_steal_pointer (&losses);
  else if (step == NULL)
    gw_editor_give_notice (self, losses);
}

static void
set_file (GwEditor *self, GwLevelFile *file)
{
  gw_editor_end_stroke (self);
  if (self->file != NULL) {
    gw_level_file_end_step (self->file);
    gw_level_file_release (self->file);
    g_signal_handlers_disconnect_by_data (self->file, self);
  }
  if (file != NULL)
    g_signal_connect_object (file, "applied", G_CALLBACK (on_applied), self, G_CONNECT_SWAPPED);
  g_set_object (&self->file, file);
  self->position = gw_workspace_get_position (self->workspace, file);
  self->cursor = GW_NO_CELL;
  self->spotlight = GW_NO_CELLS;
  gw_selection_set (&self->selection, (GwArea){ 0 });
}

static void
choose_alone (GwEditor *self)
{
  g_hash_table_remove_all (self->chosen);
  self->anchor = NULL;
}

static gboolean
has_left (gpointer file, gpointer unused, gpointer workspace)
{
  return gw_workspace_get_position (workspace, file) < 0;
}

/* A level that leaves the library gives way to the one that takes its place. */
static void
on_order_changed (GwEditor *self)
{
  GwLevelFile *shown = self->file;
  int last = (int) gw_workspace_get_n_levels (self->workspace) - 1;
  g_hash_table_foreach_remove (self->chosen, has_left, self->workspace);
  if (gw_workspace_get_position (self->workspace, shown) < 0) {
    g_autoptr (GPtrArray) rest = gw_editor_list_chosen (self);
    set_file (self, rest->len > 0 ? rest->pdata[0]
                                  : gw_workspace_get_level (self->workspace, MIN (MAX (self->position, 0), last)));
  }
  self->position = gw_workspace_get_position (self->workspace, self->file);
  emit_content (self, GW_CHANGE_LIBRARY | GW_CHANGE_CHOSEN
                          | (self->file != shown ? GW_CHANGE_LEVEL | GW_CHANGE_CURSOR | GW_CHANGE_SPOTLIGHT : 0));
}

/* A stroke writes over the text that it began with, which would wipe out the change from outside. */
static void
on_interrupted (GwEditor *self, GwLevelFile *file)
{
  if (file == self->file)
    gw_editor_end_stroke (self);
}

void
gw_editor_set_workspace (GwEditor *self, GwWorkspace *workspace)
{
  gw_editor_end_stroke (self);
  /* Kept until every panel has let go of its levels. */
  g_autoptr (GwWorkspace) old = self->workspace;
  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);
  self->workspace = g_object_ref (workspace);
  choose_alone (self);
  memset (self->last_used, 0, sizeof self->last_used);
  g_signal_connect_object (workspace, "level-changed", G_CALLBACK (on_level_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "settings-changed", G_CALLBACK (on_library_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "items-changed", G_CALLBACK (on_order_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "interrupted", G_CALLBACK (on_interrupted), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "checked", G_CALLBACK (on_status_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "typed", G_CALLBACK (on_status_changed), self, G_CONNECT_SWAPPED);
  set_file (self, gw_workspace_get_level (workspace, 0));
  emit_content (self, GW_CHANGE_ALL);
}

GwLevelFile *
gw_editor_get_file (GwEditor *self)
{
  return self->file;
}

static void
show_chosen (GwEditor *self, GwLevelFile *lead)
{
  if (lead == self->file) {
    gw_editor_emit (self, GW_CHANGE_CHOSEN);
    return;
  }
  set_file (self, lead);
  emit_content (self, GW_CHANGE_LEVEL | GW_CHANGE_CHOSEN | GW_CHANGE_CURSOR | GW_CHANGE_SPOTLIGHT);
}

void
gw_editor_show (GwEditor *self, GwLevelFile *file)
{
  if (file == self->file && gw_editor_count_chosen (self) <= 1)
    return;
  gw_editor_finish_typing (self);
  choose_alone (self);
  show_chosen (self, file);
}

gboolean
gw_editor_is_chosen (GwEditor *self, GwLevelFile *file)
{
  return file == self->file || g_hash_table_contains (self->chosen, file);
}

guint
gw_editor_count_chosen (GwEditor *self)
{
  return g_hash_table_size (self->chosen) + (self->file != NULL && !g_hash_table_contains (self->chosen, self->file));
}

GPtrArray *
gw_editor_list_chosen (GwEditor *self)
{
  GPtrArray *files = g_ptr_array_new ();
  for (guint i = 0; self->workspace != NULL && i < gw_workspace_get_n_levels (self->workspace); i++)
    if (gw_editor_is_chosen (self, gw_workspace_get_level (self->workspace, i)))
      g_ptr_array_add (files, gw_workspace_get_level (self->workspace, i));
  return files;
}

void
gw_editor_choose (GwEditor *self, const GPtrArray *files, GwLevelFile *lead)
{
  gw_editor_finish_typing (self);
  g_hash_table_remove_all (self->chosen);
  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (self->chosen, files->pdata[i]);
  if (!g_hash_table_contains (self->chosen, lead))
    lead = files->len == 0 || g_hash_table_contains (self->chosen, self->file) ? self->file : files->pdata[0];
  show_chosen (self, lead);
}

GPtrArray *
gw_editor_list_chosen_among (GwEditor *self, const GPtrArray *listed)
{
  GPtrArray *files = g_ptr_array_new ();
  for (guint i = 0; i < listed->len; i++)
    if (gw_editor_is_chosen (self, listed->pdata[i]))
      g_ptr_array_add (files, listed->pdata[i]);
  return files;
}

void
gw_editor_narrow_chosen (GwEditor *self, const GPtrArray *listed)
{
  g_autoptr (GPtrArray) files = gw_editor_list_chosen_among (self, listed);
  if (gw_editor_count_chosen (self) > MAX (files->len, 1))
    gw_editor_choose (self, files, NULL);
}

void
gw_editor_lead_with (GwEditor *self, GwLevelFile *file)
{
  g_autoptr (GPtrArray) files = gw_editor_list_chosen (self);
  if (!gw_editor_is_chosen (self, file))
    gw_editor_show (self, file);
  else if (file != self->file)
    gw_editor_choose (self, files, file);
}

void
gw_editor_pick_level (GwEditor *self, const GPtrArray *listed, GwLevelFile *file, gboolean toggles, gboolean extends)
{
  g_autoptr (GPtrArray) files = toggles ? gw_editor_list_chosen (self) : g_ptr_array_new ();
  GwLevelFile *anchor = self->anchor != NULL ? self->anchor : self->file;
  guint from = 0, to = 0;
  if (extends && g_ptr_array_find ((GPtrArray *) listed, anchor, &from)
      && g_ptr_array_find ((GPtrArray *) listed, file, &to)) {
    for (guint i = MIN (from, to); i <= MAX (from, to); i++)
      g_ptr_array_add (files, listed->pdata[i]);
    self->anchor = anchor;
  } else {
    if (!g_ptr_array_remove (files, file))
      g_ptr_array_add (files, file);
    self->anchor = file;
  }
  gw_editor_choose (self, files, file);
}

const GwAnalysis *
gw_editor_get_analysis (GwEditor *self)
{
  return self->file != NULL ? gw_level_file_get_analysis (self->file) : NULL;
}

const GwLevel *
gw_editor_get_level (GwEditor *self)
{
  return self->file != NULL ? gw_level_file_get_level (self->file) : NULL;
}

const GwCatalog *
gw_editor_get_catalog (GwEditor *self)
{
  return self->file != NULL ? &gw_level_file_get_entry (self->file)->shelf->settings->catalog : NULL;
}

const GwFigures *
gw_editor_get_figures (GwEditor *self)
{
  return gw_live_get_state (self->live) != GW_LIVE_MEASURING ? gw_live_get_figures (self->live) : NULL;
}

GwLive *
gw_editor_get_live (GwEditor *self)
{
  return self->live;
}

GwLevel *
gw_editor_begin_edit (GwEditor *self)
{
  gw_editor_end_stroke (self);
  return gw_level_copy (gw_editor_get_level (self));
}

void
gw_editor_undo (GwEditor *self)
{
  gw_editor_end_stroke (self);
  if (self->file != NULL)
    gw_level_file_undo (self->file);
}

void
gw_editor_redo (GwEditor *self)
{
  gw_editor_end_stroke (self);
  if (self->file != NULL)
    gw_level_file_redo (self->file);
}

int
gw_editor_get_cursor (GwEditor *self)
{
  return self->cursor;
}

void
gw_editor_set_cursor (GwEditor *self, int cell)
{
  if (cell == self->cursor)
    return;
  self->cursor = cell;
  gw_editor_emit (self, GW_CHANGE_CURSOR);
}

const GwCells *
gw_editor_get_spotlight (GwEditor *self)
{
  return &self->spotlight;
}

void
gw_editor_set_spotlight (GwEditor *self, const GwCells *cells)
{
  GwCells lit = cells != NULL ? *cells : GW_NO_CELLS;
  if (!gw_cells_any (lit ^ self->spotlight))
    return;
  self->spotlight = lit;
  gw_editor_emit (self, GW_CHANGE_SPOTLIGHT);
}

guint
gw_editor_get_overlays (GwEditor *self)
{
  return self->overlays;
}

void
gw_editor_set_overlays (GwEditor *self, guint overlays)
{
  if (overlays == self->overlays)
    return;
  self->overlays = overlays;
  gw_editor_emit (self, GW_CHANGE_OVERLAYS);
}

GwDirection
gw_editor_get_tilt (GwEditor *self)
{
  return self->tilt;
}

void
gw_editor_set_tilt (GwEditor *self, GwDirection tilt)
{
  self->tilt = gw_direction_turn (tilt, 0);
  gw_editor_emit (self, GW_CHANGE_OVERLAYS);
}

double
gw_editor_get_zoom (GwEditor *self)
{
  return self->zoom;
}

void
gw_editor_set_zoom (GwEditor *self, double zoom)
{
  self->zoom = CLAMP (zoom, GW_LEAST_ZOOM, GW_MOST_ZOOM);
  gw_editor_emit (self, GW_CHANGE_OVERLAYS);
}
