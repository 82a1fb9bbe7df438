#include "editor/model/level-file.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "editor/model/history.h"
#include "format/file.h"

struct _GwLevelFile {
  GObject parent_instance;
  GwEntry *entry;
  GwHistory *history; /* NULL until the first edit, which most levels of a large library never get */
  GwAnalysis *analysis;
  guint revision;
};

G_DEFINE_FINAL_TYPE (GwLevelFile, gw_level_file, G_TYPE_OBJECT)

static guint changed_signal;

static void
gw_level_file_finalize (GObject *object)
{
  GwLevelFile *self = GW_LEVEL_FILE (object);
  g_clear_pointer (&self->history, gw_history_free);
  gw_level_file_release (self);
  G_OBJECT_CLASS (gw_level_file_parent_class)->finalize (object);
}

static void
gw_level_file_class_init (GwLevelFileClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_level_file_finalize;
  changed_signal = g_signal_new ("changed", GW_TYPE_LEVEL_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_level_file_init (GwLevelFile *self)
{
}

GwLevelFile *
gw_level_file_new (GwEntry *entry)
{
  GwLevelFile *self = g_object_new (GW_TYPE_LEVEL_FILE, NULL);
  self->entry = entry;
  return self;
}

GwLevelFile *
gw_level_file_new_unsaved (GwEntry *entry, const char *text)
{
  GwLevelFile *self = gw_level_file_new (entry);
  self->history = gw_history_new (text, FALSE);
  gw_level_file_reanalyze (self);
  return self;
}

GwEntry *
gw_level_file_get_entry (GwLevelFile *self)
{
  return self->entry;
}

const char *
gw_level_file_get_text (GwLevelFile *self)
{
  return self->history != NULL ? gw_history_text (self->history) : self->entry->text;
}

const char *
gw_level_file_get_title (GwLevelFile *self)
{
  const GwEntry *entry = self->entry;
  if (entry->summary != NULL && entry->summary->name != NULL && *entry->summary->name != '\0')
    return entry->summary->name;
  if (entry->id != NULL)
    return entry->id;
  const char *slash = strrchr (entry->path, G_DIR_SEPARATOR);
  const char *name = slash != NULL ? slash + 1 : entry->path;
  return g_utf8_validate (name, -1, NULL) ? name : _("Unnamed level");
}

guint
gw_level_file_get_revision (GwLevelFile *self)
{
  return self->revision;
}

GwDocument *
gw_level_file_parse (GwLevelFile *self)
{
  const char *text = gw_level_file_get_text (self);
  GwSettings *settings = self->entry->shelf->settings;
  return text != NULL ? gw_document_parse (text, settings) : gw_document_load (self->entry->path, settings);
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

void
gw_level_file_reanalyze (GwLevelFile *self)
{
  gw_level_file_release (self);
  self->revision++;
  gw_entry_update (self->entry, gw_level_file_get_analysis (self));
  g_signal_emit (self, changed_signal, 0);
}

void
gw_level_file_set_text (GwLevelFile *self, const char *text, const char *step)
{
  if (gw_level_file_get_level (self) == NULL)
    return;
  if (self->history == NULL)
    self->history = gw_history_new (self->entry->text, TRUE);
  if (gw_history_push (self->history, text, step))
    gw_level_file_reanalyze (self);
}

void
gw_level_file_apply_over (GwLevelFile *self, const GwDocument *base, const GwLevel *level, const char *step)
{
  if (base->level == NULL)
    return;
  /* An edit that changes nothing must not reformat a file that is laid out in another way. */
  g_autofree char *before = gw_document_write (base, base->level);
  g_autofree char *after = gw_document_write (base, level);
  gw_level_file_set_text (self, g_str_equal (before, after) ? base->text : after, step);
}

void
gw_level_file_apply (GwLevelFile *self, const GwLevel *level, const char *step)
{
  gw_level_file_apply_over (self, gw_level_file_get_analysis (self)->document, level, step);
}

void
gw_level_file_end_step (GwLevelFile *self)
{
  if (self->history != NULL)
    gw_history_end_step (self->history);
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
    gw_level_file_reanalyze (self);
}

void
gw_level_file_redo (GwLevelFile *self)
{
  if (self->history != NULL && gw_history_redo (self->history))
    gw_level_file_reanalyze (self);
}

gboolean
gw_level_file_is_modified (GwLevelFile *self)
{
  return self->history != NULL && gw_history_is_modified (self->history);
}

gboolean
gw_level_file_save (GwLevelFile *self, GError **error)
{
  if (!gw_level_file_is_modified (self))
    return TRUE;

  const char *path = self->entry->path;
  if (gw_history_saved_text (self->history) == NULL && g_file_test (path, G_FILE_TEST_EXISTS)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                         _("Another file has taken its name. Move that file away, and save again."));
    return FALSE;
  }
  if (!gw_file_save (path, gw_history_text (self->history), -1, error))
    return FALSE;
  gw_history_mark_saved (self->history);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}
