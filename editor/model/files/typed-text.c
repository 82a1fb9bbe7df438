#include "editor/model/files/typed-text.h"

#include "editor/model/files/workspace-private.h"

GwTypedText *
gw_typed_text_copy (const GwTypedText *typed)
{
  GwTypedText *copy = g_memdup2 (typed, sizeof *typed);
  copy->pointer = g_strdup (typed->pointer);
  copy->label = g_strdup (typed->label);
  copy->text = g_strdup (typed->text);
  copy->refusal = g_strdup (typed->refusal);
  return copy;
}

void
gw_typed_text_free (gpointer data)
{
  GwTypedText *typed = data;
  g_free (typed->pointer);
  g_free (typed->label);
  g_free (typed->text);
  g_free (typed->refusal);
  g_free (typed);
}

gboolean
gw_typed_text_same_field (const GwTypedText *one, const GwTypedText *other)
{
  return one->shelf == other->shelf && one->file == other->file && one->cell == other->cell
         && g_str_equal (one->pointer, other->pointer);
}

const GwTypedText *
gw_typed_text_find (GwWorkspace *workspace, const GwTypedText *field)
{
  guint index;
  return g_ptr_array_find_with_equal_func (workspace->typed, field, (GEqualFunc) gw_typed_text_same_field, &index)
             ? workspace->typed->pdata[index]
             : NULL;
}

void
gw_typed_text_keep (GwWorkspace *workspace, const GwTypedText *typed)
{
  const GwTypedText *old = gw_typed_text_find (workspace, typed);
  if (typed->text != NULL)
    g_ptr_array_add (workspace->typed, gw_typed_text_copy (typed));
  else if (old == NULL)
    return;
  g_ptr_array_remove (workspace->typed, (gpointer) old);
  g_signal_emit_by_name (workspace, "typed");
}

void
gw_typed_text_drop (GwWorkspace *workspace, const GwTypedText *field)
{
  gw_typed_text_keep (workspace, &(GwTypedText){ field->shelf, field->file, field->pointer, field->cell });
}

GPtrArray *
gw_typed_text_lift (GwWorkspace *workspace, const GwTypedText *entry)
{
  GPtrArray *lifted = g_ptr_array_new_with_free_func (gw_typed_text_free);
  g_autoptr (GPtrArray) all = gw_typed_text_list (workspace);
  int list_length = (int) (strrchr (entry->pointer, '/') + 1 - entry->pointer);
  guint64 removed = g_ascii_strtoull (entry->pointer + list_length, NULL, 10);
  for (guint i = 0; i < all->len; i++) {
    GwTypedText typed = *(const GwTypedText *) all->pdata[i];
    if (typed.shelf != entry->shelf || typed.file != entry->file
        || strncmp (typed.pointer, entry->pointer, list_length) != 0)
      continue;
    char *rest = NULL;
    guint64 index = g_ascii_strtoull (typed.pointer + list_length, &rest, 10);
    if (index >= removed)
      gw_typed_text_drop (workspace, &typed);
    g_autofree char *moved = g_strdup_printf ("%.*s%d%s", list_length, entry->pointer, (int) index - 1, rest);
    typed.pointer = moved;
    if (index > removed)
      g_ptr_array_add (lifted, gw_typed_text_copy (&typed));
  }
  return lifted;
}

void
gw_typed_text_put_back (GwWorkspace *workspace, GPtrArray *lifted)
{
  for (guint i = 0; i < lifted->len; i++)
    gw_typed_text_keep (workspace, lifted->pdata[i]);
  g_ptr_array_unref (lifted);
}

/* That of a deleted level comes back with it. */
static gboolean
counts (const GwTypedText *typed)
{
  return typed->file == NULL || gw_level_file_is_present (typed->file);
}

const GwTypedText *
gw_typed_text_latest (GwWorkspace *workspace, GwLevelFile *file)
{
  for (guint i = workspace->typed->len; i-- > 0;) {
    const GwTypedText *typed = workspace->typed->pdata[i];
    if (counts (typed) && (file == NULL || typed->file == file))
      return typed;
  }
  return NULL;
}

GPtrArray *
gw_typed_text_list (GwWorkspace *workspace)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (gw_typed_text_free);
  for (guint i = 0; i < workspace->typed->len; i++)
    if (counts (workspace->typed->pdata[i]))
      g_ptr_array_add (list, gw_typed_text_copy (workspace->typed->pdata[i]));
  return list;
}
