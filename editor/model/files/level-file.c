#include "editor/model/files/level-file.h"

#include <glib/gi18n.h>

#include "editor/model/files/history.h"
#include "io/file.h"

struct _GwLevelFile {
  GObject parent_instance;
  GwEntry *entry;
  GwHistory *history; /* NULL until the first edit, which most levels of a large library never get */
  GwAnalysis *analysis;
  char *variant_title; /* or NULL */
  guint revision;
  GwDiskFile disk;
  GPtrArray *cross_findings;
  guint n_own_findings; /* the entry's first findings; copies of the cross-check's follow */
  gboolean read, stale, foreign, deleted, balanced;

  /* The document that the current step edits, and how it would be written unchanged. */
  struct {
    GwSettings *settings;
    char *text, *written;
  } base;
};

G_DEFINE_FINAL_TYPE (GwLevelFile, gw_level_file, G_TYPE_OBJECT)

static guint changed_signal, applied_signal, measured_signal, interrupted_signal;

static void
forget_base (GwLevelFile *self)
{
  g_clear_pointer (&self->base.settings, gw_settings_unref);
  g_clear_pointer (&self->base.text, g_free);
  g_clear_pointer (&self->base.written, g_free);
}

static void
gw_level_file_finalize (GObject *object)
{
  GwLevelFile *self = GW_LEVEL_FILE (object);
  forget_base (self);
  g_clear_pointer (&self->history, gw_history_free);
  gw_level_file_release (self);
  gw_disk_file_clear (&self->disk);
  g_ptr_array_unref (self->cross_findings);
  g_free (self->variant_title);
  G_OBJECT_CLASS (gw_level_file_parent_class)->finalize (object);
}

static void
gw_level_file_class_init (GwLevelFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_level_file_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_LEVEL_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  applied_signal = g_signal_new ("applied", GW_TYPE_LEVEL_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                                 G_TYPE_POINTER, G_TYPE_POINTER, G_TYPE_STRING);
  measured_signal
      = g_signal_new ("measured", GW_TYPE_LEVEL_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  interrupted_signal
      = g_signal_new ("interrupted", GW_TYPE_LEVEL_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_level_file_init (GwLevelFile *self)
{
  self->cross_findings = gw_findings_new ();
}

static void
update_entry (GwLevelFile *self, const GwAnalysis *analysis)
{
  gw_entry_update (self->entry, analysis);
  const GwSummary *summary = self->entry->summary;
  g_clear_pointer (&self->variant_title, g_free);
  if (gw_entry_is_variant (self->entry))
    self->variant_title
        = g_strjoin (" · ", summary->name != NULL && *summary->name != '\0' ? summary->name : summary->variant.of,
                     summary->variant.name, NULL);
  self->n_own_findings = self->entry->findings->len;
  gw_findings_append_copies (self->entry->findings, self->cross_findings);
  self->stale = self->balanced = FALSE;
}

static void
reanalyze (GwLevelFile *self)
{
  gw_level_file_release (self);
  self->revision++;
  self->stale = FALSE;
  update_entry (self, gw_level_file_get_analysis (self));
  g_signal_emit (self, changed_signal, 0);
}

GwLevelFile *
gw_level_file_new (GwEntry *entry)
{
  GwLevelFile *self = g_object_new (GW_TYPE_LEVEL_FILE, NULL);
  self->entry = entry;
  gw_disk_file_init (&self->disk, entry->path, entry->shelf->folder);
  return self;
}

GwLevelFile *
gw_level_file_new_unsaved (GwEntry *entry, const char *text)
{
  GwLevelFile *self = gw_level_file_new (entry);
  self->read = TRUE;
  self->history = gw_history_new (text);
  reanalyze (self);
  return self;
}

static const char *
current_text (GwLevelFile *self)
{
  return self->history != NULL ? gw_history_text (self->history) : self->disk.known.text;
}

static GwDocument *
parse (GwLevelFile *self)
{
  const char *text = current_text (self);
  GwSettings *settings = self->entry->shelf->settings;
  /* Loading gives the reason why a file is no text, or is too large. */
  gboolean usable = text != NULL && (self->history != NULL || strlen (text) <= GW_MAX_LEVEL_BYTES);
  return usable ? gw_document_parse (text, settings) : gw_document_load (self->entry->path, settings);
}

void
gw_level_file_read (GwLevelFile *self)
{
  if (self->read && !self->stale)
    return;
  if (!self->read && gw_disk_file_look (&self->disk, NULL, FALSE) == GW_DISK_CHANGED)
    gw_disk_file_accept (&self->disk);
  self->read = TRUE;
  g_autoptr (GwAnalysis) analysis = gw_analysis_new (parse (self), NULL);
  self->foreign = !gw_level_file_is_modified (self) && gw_entry_is_foreign (self->entry, analysis->document);
  update_entry (self, analysis);
  self->entry->figures = gw_entry_recall_figures (self->entry);
}

gboolean
gw_level_file_is_read (GwLevelFile *self)
{
  return self->read;
}

GwEntry *
gw_level_file_get_entry (GwLevelFile *self)
{
  return self->entry;
}

const char *
gw_level_file_get_text (GwLevelFile *self)
{
  if (!self->read)
    gw_level_file_read (self);
  return current_text (self);
}

const char *
gw_level_file_get_title (GwLevelFile *self)
{
  const GwEntry *entry = self->entry;
  if (self->variant_title != NULL)
    return self->variant_title;
  if (entry->summary != NULL && entry->summary->name != NULL && *entry->summary->name != '\0')
    return entry->summary->name;
  if (entry->id != NULL)
    return entry->id;
  const char *slash = strrchr (entry->path, G_DIR_SEPARATOR);
  const char *name = slash != NULL ? slash + 1 : entry->path;
  return g_utf8_validate (name, -1, NULL) ? name : _ ("Unnamed level");
}

guint
gw_level_file_get_revision (GwLevelFile *self)
{
  return self->revision;
}

GwDocument *
gw_level_file_parse (GwLevelFile *self)
{
  gw_level_file_read (self);
  return parse (self);
}

const GwAnalysis *
gw_level_file_get_analysis (GwLevelFile *self)
{
  if (self->analysis == NULL)
    self->analysis = gw_analysis_new (gw_level_file_parse (self), NULL);
  return self->analysis;
}

const GwLevel *
gw_level_file_get_level (GwLevelFile *self)
{
  return gw_level_file_get_text (self) != NULL ? gw_level_file_get_analysis (self)->document->level : NULL;
}

void
gw_level_file_release (GwLevelFile *self)
{
  g_clear_pointer (&self->analysis, gw_analysis_free);
}

gboolean
gw_level_file_is_analyzed (GwLevelFile *self)
{
  return self->analysis != NULL;
}

void
gw_level_file_invalidate (GwLevelFile *self)
{
  gw_level_file_release (self);
  self->revision++;
  self->stale = TRUE;
  g_clear_pointer (&self->entry->figures, gw_figures_free);
}

void
gw_level_file_take_figures (GwLevelFile *self, guint revision, GwAnalysis *analysis)
{
  if (revision != self->revision)
    return;
  update_entry (self, analysis);
  self->balanced = TRUE;
  self->entry->figures = g_steal_pointer (&analysis->figures);
  g_signal_emit (self, measured_signal, 0);
}

gboolean
gw_level_file_is_balanced (GwLevelFile *self)
{
  return self->balanced && !self->stale;
}

gboolean
gw_level_file_is_checked (GwLevelFile *self)
{
  return self->read && !self->stale && (self->balanced || !self->entry->sound);
}

void
gw_level_file_set_cross_findings (GwLevelFile *self, const GPtrArray *findings)
{
  g_ptr_array_set_size (self->cross_findings, 0);
  gw_findings_append_copies (self->cross_findings, findings);
  g_ptr_array_set_size (self->entry->findings, (int) self->n_own_findings);
  gw_findings_append_copies (self->entry->findings, findings);
}

static gboolean
push (GwLevelFile *self, const char *text, const char *step)
{
  gw_level_file_read (self);
  if (current_text (self) == NULL || self->entry->summary == NULL)
    return FALSE;
  if (self->history == NULL)
    self->history = gw_history_new (self->disk.known.text);
  return gw_history_push (self->history, text, step);
}

void
gw_level_file_set_text (GwLevelFile *self, const char *text, const char *step)
{
  if (push (self, text, step))
    reanalyze (self);
}

/* Every step of a stroke has the same base, which is written only once. */
static const char *
write_base (GwLevelFile *self, const GwDocument *base)
{
  if (self->base.settings != base->settings || g_strcmp0 (self->base.text, base->text) != 0) {
    forget_base (self);
    self->base.settings = gw_settings_ref (base->settings);
    self->base.text = g_strdup (base->text);
    self->base.written = gw_document_write (base, base->level);
  }
  return self->base.written;
}

/* Then its text has changed too, which saves writing the old level to find that out. */
static gboolean
is_repainted (const GwLevel *before, const GwLevel *after)
{
  gboolean repainted = FALSE;
  for (int layer = 0; layer < GW_LAYER_GRAVITY; layer++)
    for (int cell = 0; cell < before->height * GW_SIDE; cell += GW_SIDE)
      repainted
          |= memcmp (&before->layers[layer][cell], &after->layers[layer][cell], before->width * sizeof (GwThing)) != 0;
  return repainted;
}

void
gw_level_file_apply_over (GwLevelFile *self, const GwDocument *base, const GwLevel *level, const char *step)
{
  if (base->level == NULL)
    return;
  /* An edit that changes nothing must not reformat a file that is laid out in another way. */
  g_autofree char *after = gw_document_write (base, level);
  gboolean same = !is_repainted (base->level, level) && g_str_equal (write_base (self, base), after);
  if (!push (self, same ? base->text : after, step))
    return;
  /* `base` may be part of it. */
  GwAnalysis *old = g_steal_pointer (&self->analysis);
  reanalyze (self);
  g_signal_emit (self, applied_signal, 0, base, level, step);
  gw_analysis_free (old);
}

void
gw_level_file_apply (GwLevelFile *self, const GwLevel *level, const char *step)
{
  gw_level_file_apply_over (self, gw_level_file_get_analysis (self)->document, level, step);
}

void
gw_level_file_end_step (GwLevelFile *self)
{
  forget_base (self);
  if (self->history != NULL)
    gw_history_end_step (self->history);
}

void
gw_level_file_take_back (GwLevelFile *self)
{
  if (self->history != NULL && gw_history_take_back (self->history))
    reanalyze (self);
}

gboolean
gw_level_file_can_undo (GwLevelFile *self)
{
  return self->history != NULL && gw_history_can_undo (self->history);
}

gboolean
gw_level_file_can_redo (GwLevelFile *self)
{
  return self->history != NULL && gw_history_can_redo (self->history);
}

void
gw_level_file_undo (GwLevelFile *self)
{
  if (self->history != NULL && gw_history_undo (self->history))
    reanalyze (self);
}

void
gw_level_file_redo (GwLevelFile *self)
{
  if (self->history != NULL && gw_history_redo (self->history))
    reanalyze (self);
}

guint
gw_level_file_get_step_time (GwLevelFile *self, gboolean redo)
{
  return self->history != NULL ? gw_history_get_time (self->history, redo) : 0;
}

gboolean
gw_level_file_is_deleted (GwLevelFile *self)
{
  return self->deleted;
}

void
gw_level_file_set_deleted (GwLevelFile *self, gboolean deleted)
{
  gw_level_file_read (self);
  self->deleted = deleted;
  if (!deleted)
    gw_disk_file_untrash (&self->disk);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
gw_level_file_is_present (GwLevelFile *self)
{
  return !self->deleted && !self->foreign && (!self->read || self->disk.known.exists || self->history != NULL);
}

gboolean
gw_level_file_is_modified (GwLevelFile *self)
{
  if (self->disk.conflict)
    return TRUE;
  if (self->deleted)
    return self->disk.known.exists;
  return self->history != NULL && g_strcmp0 (self->disk.known.text, gw_history_text (self->history)) != 0;
}

const GwDiskFile *
gw_level_file_get_disk (GwLevelFile *self)
{
  return &self->disk;
}

static void
load_found (GwLevelFile *self)
{
  gboolean had_work = self->disk.conflict;
  gw_disk_file_accept (&self->disk);
  const char *text = self->disk.known.text;
  if (self->history != NULL && text != NULL)
    gw_history_push (self->history, text, NULL);
  else
    g_clear_pointer (&self->history, gw_history_free);
  self->deleted = FALSE;
  gw_level_file_invalidate (self);
  gw_level_file_read (self);
  /* Or else Undo would lead to writing over a file that cannot be parsed. */
  if (self->entry->summary == NULL && !had_work)
    g_clear_pointer (&self->history, gw_history_free);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
gw_level_file_sync (GwLevelFile *self)
{
  if (!self->read) {
    gw_level_file_read (self);
    return FALSE;
  }
  GwDiskNews news = gw_disk_file_look (&self->disk, current_text (self), self->deleted);
  if (news == GW_DISK_SAME)
    return FALSE;
  if (news == GW_DISK_CHANGED) {
    g_signal_emit (self, interrupted_signal, 0);
    if (!gw_level_file_is_modified (self)) {
      load_found (self);
      return TRUE;
    }
    self->disk.conflict = TRUE;
  }
  g_signal_emit (self, changed_signal, 0);
  return FALSE;
}

void
gw_level_file_swap_paths (GwLevelFile *self, GwLevelFile *other)
{
  char *listed = self->entry->path, *on_disk = self->disk.path;
  self->entry->path = other->entry->path;
  self->disk.path = other->disk.path;
  other->entry->path = listed;
  other->disk.path = on_disk;
}

void
gw_level_file_resolve (GwLevelFile *self, gboolean keep_mine)
{
  if (!self->disk.conflict)
    return;
  g_signal_emit (self, interrupted_signal, 0);
  if (keep_mine) {
    gw_disk_file_accept (&self->disk);
    g_signal_emit (self, changed_signal, 0);
  } else {
    load_found (self);
  }
}

void
gw_level_file_recover (GwLevelFile *self, const GwFileVersion *base, const char *text)
{
  gw_level_file_read (self);
  gw_disk_file_set_known (&self->disk, base->exists, base->text);
  self->deleted = text == NULL;
  self->foreign = FALSE;
  if (text != NULL) {
    g_clear_pointer (&self->history, gw_history_free);
    self->history = gw_history_new (base->text != NULL ? base->text : text);
    gw_history_push (self->history, text, NULL);
  }
  reanalyze (self);
  gw_level_file_sync (self);
}

gboolean
gw_level_file_save (GwLevelFile *self, GError **error)
{
  if (gw_level_file_is_modified (self))
    gw_level_file_sync (self);
  if (!gw_level_file_is_modified (self))
    return TRUE;
  if (self->deleted ? !gw_disk_file_trash (&self->disk, error)
                    : !gw_disk_file_write (&self->disk, current_text (self), error))
    return FALSE;
  gw_level_file_end_step (self);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}
