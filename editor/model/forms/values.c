#include "editor/model/forms/values.h"

#include <glib/gi18n.h>

#include "editor/model/analysis/problem-words.h"
#include "editor/model/files/renaming.h"
#include "editor/model/forms/blank.h"
#include "editor/model/forms/cell-values.h"
#include "editor/model/forms/look-edits.h"
#include "editor/model/forms/property-fields.h"
#include "editor/model/forms/special-sets.h"
#include "editor/model/painting/losses.h"
#include "format/keys/tree.h"
#include "format/values/reader.h"

GwShelf *
gw_values_shelf (GwEditor *editor)
{
  GwLevelFile *file = gw_editor_get_file (editor);
  return file != NULL ? gw_level_file_get_entry (file)->shelf
                      : gw_workspace_get_library (gw_editor_get_workspace (editor))->shelves->pdata[0];
}

gboolean
gw_values_can_edit (GwEditor *editor, GwScope scope)
{
  if (scope == GW_SCOPE_LEVEL || scope == GW_SCOPE_CHOSEN)
    return gw_editor_get_level (editor) != NULL;
  if (scope == GW_SCOPE_CELL)
    return gw_editor_get_level (editor) != NULL && gw_editor_get_cursor (editor) != GW_NO_CELL;
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  return (settings->path == NULL || settings->root != NULL)
         && gw_findings_find (settings->findings, GW_CODE_KEY_DUPLICATE) == NULL;
}

static const GwJson *
root_of (GwEditor *editor, GwScope scope)
{
  if (scope == GW_SCOPE_LIBRARY)
    return gw_values_shelf (editor)->settings->root;
  return gw_editor_get_level (editor) != NULL ? gw_editor_get_analysis (editor)->document->root : NULL;
}

char *
gw_pointer_join (const char *parent, const char *key)
{
  GString *step = g_string_new (key);
  g_string_replace (step, "~", "~0", 0);
  g_string_replace (step, "/", "~1", 0);
  return g_string_free (g_string_prepend (g_string_prepend_c (step, '/'), parent), FALSE);
}

gboolean
gw_pointer_is_within (const char *pointer, const char *outer)
{
  return g_str_has_prefix (pointer, outer) && (pointer[strlen (outer)] == '\0' || pointer[strlen (outer)] == '/');
}

/* The keys of "spread" are names, which the file may spell "Venom". */
static char *
as_spelled (const GwJson *root, const char *pointer)
{
  const GwJson *spread = gw_json_member (root, "spread");
  for (guint i = 0; spread != NULL && spread->type == GW_JSON_OBJECT && i < gw_json_length (spread); i++) {
    const char *key = gw_json_child (spread, i)->key;
    g_autofree char *name = g_strstrip (g_ascii_strdown (key, -1));
    g_autofree char *tidy = gw_pointer_join ("/spread", name);
    g_autofree char *spelled = gw_pointer_join ("/spread", key);
    if (gw_pointer_is_within (pointer, tidy))
      return g_strconcat (spelled, pointer + strlen (tidy), NULL);
  }
  return g_strdup (pointer);
}

const GwJson *
gw_values_find (GwEditor *editor, GwScope scope, const char *pointer)
{
  return gw_values_find_in (root_of (editor, scope), pointer);
}

const GwJson *
gw_values_find_in (const GwJson *root, const char *pointer)
{
  g_autofree char *spelled = as_spelled (root, pointer);
  return root != NULL ? gw_json_find (root, spelled) : NULL;
}

static gboolean
is_absent (const GwJson *node)
{
  return node == NULL || node->type == GW_JSON_NULL;
}

static GwJson *common_part (const GwKey *key, const GwJson *one, const GwJson *other);

static GwJson *
common_members (const GwKey *key, const GwJson *one, const GwJson *other)
{
  GwJson *common = gw_json_new (GW_JSON_OBJECT);
  for (guint i = 0; i < gw_json_length (one) + gw_json_length (other); i++) {
    const char *name
        = (i < gw_json_length (one) ? gw_json_child (one, i) : gw_json_child (other, i - gw_json_length (one)))->key;
    if (gw_json_member (common, name) == NULL)
      gw_json_add (common, name,
                   common_part (key != NULL && key->type == GW_KEY_OBJECT ? gw_keys_find (key->keys, name) : NULL,
                                gw_json_member (one, name), gw_json_member (other, name)));
  }
  return common;
}

/* `one` is what the levels so far have in common. One of the two may be NULL, as may the key. */
static GwJson *
common_part (const GwKey *key, const GwJson *one, const GwJson *other)
{
  GwJsonType type = (one != NULL ? one : other)->type;
  gboolean both = one != NULL && !is_absent (other) && other->type == type;
  /* Most objects mean the same whether they are absent or empty. */
  gboolean as_empty = (one == NULL || is_absent (other)) && (key == NULL || !(key->flags & GW_KEY_PART));
  if (type == GW_JSON_OBJECT && (both || as_empty))
    return common_members (key, one, other);
  if (both && gw_json_equal (one, other))
    return gw_json_copy (one);
  if (!both || type != GW_JSON_ARRAY || key == NULL || key->type != GW_KEY_LIST
      || gw_json_length (one) != gw_json_length (other))
    return gw_json_new (GW_JSON_NULL);
  GwJson *common = gw_json_new (GW_JSON_ARRAY);
  for (guint i = 0; i < gw_json_length (one); i++)
    gw_json_add (common, NULL, common_part (key->keys, gw_json_child (one, i), gw_json_child (other, i)));
  return common;
}

/* It is kept until the choice or one of its levels changes, since every form asks for it. */
static const GwJson *
common_root (GwEditor *editor)
{
  g_autoptr (GPtrArray) files = gw_editor_list_chosen (editor);
  g_autoptr (GString) state = g_string_new (NULL);
  for (guint i = 0; i < files->len; i++)
    g_string_append_printf (state, "%p %u ", files->pdata[i], gw_level_file_get_revision (files->pdata[i]));
  if (g_strcmp0 (state->str, g_object_get_data (G_OBJECT (editor), "common-of")) != 0) {
    GwJson *common = gw_json_copy (gw_editor_get_analysis (editor)->document->root);
    for (guint i = 0; i < files->len; i++) {
      g_autoptr (GwDocument) document = gw_level_file_parse (files->pdata[i]);
      g_autoptr (GwJson) so_far = common;
      common = document->level != NULL ? common_members (&gw_level_key, so_far, document->root)
                                       : g_steal_pointer (&so_far);
    }
    g_object_set_data_full (G_OBJECT (editor), "common", common, (GDestroyNotify) gw_json_free);
    g_object_set_data_full (G_OBJECT (editor), "common-of", g_strdup (state->str), g_free);
  }
  return g_object_get_data (G_OBJECT (editor), "common");
}

GwJson *
gw_values_copy (GwEditor *editor, GwScope scope)
{
  if (!gw_values_can_edit (editor, scope))
    return NULL;
  if (scope == GW_SCOPE_CELL)
    return gw_cell_values_read (editor);
  const GwJson *root = scope == GW_SCOPE_CHOSEN ? common_root (editor) : root_of (editor, scope);
  return root != NULL ? gw_json_copy (root) : gw_json_new (GW_JSON_OBJECT);
}

/* An empty list says something of its own under these keys. */
static gboolean
is_needless (const GwJson *node)
{
  static const char *const telling[] = { "exits", "specials", "hit_by", "do", "levels", "objectives", NULL };
  return node != NULL && node->children != NULL && node->key != NULL && gw_json_length (node) == 0
         && !g_strv_contains (telling, node->key);
}

void
gw_values_put (GwJson *root, const char *pointer, GwJson *value)
{
  g_autofree char *spelled = as_spelled (root, pointer);
  gboolean removes = value == NULL;
  gw_json_set (root, spelled, value);
  for (char *last; removes && (last = strrchr (spelled, '/')) != spelled;) {
    *last = '\0';
    removes = is_needless (gw_json_find (root, spelled));
    if (removes)
      gw_json_set (root, spelled, NULL);
  }
}

gboolean
gw_values_refuse (GError **error, const GwFinding *finding)
{
  /* Translators: what is wrong with a value, and how to mend it. */
  g_autofree char *help = gw_problem_in_editor_words (finding, finding->help != NULL ? finding->help : "");
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, *help ? C_ ("refusal", "%s: %s") : "%s%s", finding->message,
               help);
  return FALSE;
}

static gboolean
check_guarded (const GPtrArray *findings, const char *guarded, GError **error)
{
  for (guint i = 0; guarded != NULL && i < findings->len; i++) {
    const GwFinding *finding = findings->pdata[i];
    if (finding->severity == GW_SEVERITY_ERROR && g_strcmp0 (finding->pointer, guarded) == 0)
      return gw_values_refuse (error, finding);
  }
  return TRUE;
}

GwDocument *
gw_values_reread (const GwDocument *document, GwJson *root, const char *guarded, GError **error)
{
  GwDocument edited = *document;
  edited.root = root;
  const GwJson *format = gw_json_member (root, "format");
  g_autofree char *text = gw_document_write_value (&edited, "/format", format != NULL ? gw_json_copy (format) : NULL);
  g_autoptr (GwDocument) result = gw_document_parse (text, edited.settings);
  for (guint i = 0; result->level == NULL; i++)
    if (((GwFinding *) result->findings->pdata[i])->severity == GW_SEVERITY_ERROR) {
      gw_values_refuse (error, result->findings->pdata[i]);
      return NULL;
    }
  return check_guarded (result->findings, guarded, error) ? g_steal_pointer (&result) : NULL;
}

static gboolean
commit_level (GwEditor *editor, GwJson *root, const char *step, const char *guarded, GError **error)
{
  gw_editor_end_stroke (editor);
  const GwDocument *document = gw_editor_get_analysis (editor)->document;
  g_autoptr (GwDocument) result = gw_values_reread (document, root, guarded, error);
  if (result == NULL)
    return FALSE;

  g_autofree char *old_id = g_strdup (document->level->id);
  if (!g_str_equal (old_id, result->level->id) && gw_values_id_is_taken (editor, result->level->id)) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("another level has the id “%s”"), result->level->id);
    return FALSE;
  }
  g_autofree char *losses
      = step == NULL ? gw_losses_phrase (document->level, result->level, &document->settings->catalog, NULL) : NULL;
  gw_level_file_set_text (gw_editor_get_file (editor), result->text, step);
  gw_values_follow_id (editor, old_id);
  gw_editor_give_notice (editor, losses);
  return TRUE;
}

static char *
write_library (const GwSettings *settings, GwJson *root)
{
  GwSettings edited = *settings;
  edited.root = root;
  return gw_settings_write (&edited, NULL, NULL);
}

/* One error in a library file can keep every level from being read. */
static gboolean
check_no_new_error (const GPtrArray *before, const GPtrArray *after, GError **error)
{
  for (guint i = 0; i < after->len; i++) {
    const GwFinding *finding = after->pdata[i];
    gboolean harmless = finding->severity != GW_SEVERITY_ERROR;
    for (guint old = 0; !harmless && old < before->len; old++)
      harmless = g_strcmp0 (((GwFinding *) before->pdata[old])->pointer, finding->pointer) == 0;
    if (!harmless)
      return gw_values_refuse (error, finding);
  }
  return TRUE;
}

/* Levels write the name of an obstacle or the like as it is read, so the library file does too. */
static void
tidy_kind_name (GwJson *root, const char *pointer)
{
  const GwJson *name = pointer != NULL ? gw_json_find (root, pointer) : NULL;
  const GwKey *key = name != NULL && name->type == GW_JSON_STRING ? gw_key_find (&gw_library_key, pointer) : NULL;
  if (key == NULL || key->type != GW_KEY_KIND)
    return;
  g_autofree char *tidy = gw_tidy_name (name->text);
  gw_json_set (root, pointer, gw_json_new_string (tidy));
}

/* Rules, `becomes` and `yields` go on meaning a kind whose name changes. */
static gboolean
follow_renaming (GwJson *root, const GwSettings *before, const GwSettings *after)
{
  int kind = gw_renamed_kind (&before->catalog, &after->catalog);
  if (kind != GW_NO_KIND)
    gw_tree_rename (&gw_library_key, root, &before->catalog.kinds[kind], &after->catalog.kinds[kind]);
  return kind != GW_NO_KIND;
}

static gboolean
commit_library (GwEditor *editor, GwJson *root, const char *guarded, GError **error)
{
  GwShelf *shelf = gw_values_shelf (editor);
  tidy_kind_name (root, guarded);
  gw_blank_follow (root, shelf->settings, guarded);
  gw_property_declarations_follow (root, shelf->settings, guarded);
  gw_special_sets_follow (root, shelf->settings->root, guarded);
  g_autofree char *text = write_library (shelf->settings, root);
  g_autoptr (GwSettings) result = gw_settings_parse (GW_LIBRARY_FILE, text);
  if (follow_renaming (root, shelf->settings, result) || gw_look_drop_orphans (root, shelf->settings, result)) {
    g_free (text);
    gw_settings_unref (result);
    text = write_library (shelf->settings, root);
    result = gw_settings_parse (GW_LIBRARY_FILE, text);
  }
  if (guarded != NULL && !check_no_new_error (shelf->settings->findings, result->findings, error))
    return FALSE;
  if (g_strcmp0 (text, shelf->settings->text) == 0)
    return TRUE;
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  gw_workspace_begin_step (workspace, NULL);
  gw_property_levels_follow (workspace, shelf, result, guarded);
  gw_workspace_set_settings_text (workspace, shelf, text, TRUE);
  gw_workspace_end_step (workspace);
  return TRUE;
}

gboolean
gw_values_commit (GwEditor *editor, GwScope scope, GwJson *root, const char *step, const char *guarded, GError **error)
{
  if (scope == GW_SCOPE_CELL)
    return gw_cell_values_write (editor, root, step, error);
  return scope == GW_SCOPE_LEVEL ? commit_level (editor, root, step, guarded, error)
                                 : commit_library (editor, root, guarded, error);
}

void
gw_values_set (GwEditor *editor, GwScope scope, const char *pointer, GwJson *value)
{
  g_autoptr (GwJson) owned = value;
  g_autoptr (GwJson) root = gw_values_copy (editor, scope);
  if (root == NULL)
    return;
  if (scope == GW_SCOPE_LIBRARY && owned == NULL)
    gw_look_follow_removal (root, gw_values_shelf (editor)->settings, pointer);
  gw_values_put (root, pointer, g_steal_pointer (&owned));
  gw_values_commit (editor, scope, root, NULL, NULL, NULL);
}

gboolean
gw_values_id_is_taken (GwEditor *editor, const char *id)
{
  const GwEntry *own = gw_level_file_get_entry (gw_editor_get_file (editor));
  for (guint i = 0; i < own->shelf->entries->len; i++) {
    const GwEntry *entry = own->shelf->entries->pdata[i];
    if (entry != own && g_strcmp0 (entry->id, id) == 0)
      return TRUE;
  }
  return FALSE;
}

static gboolean
rename_id (GwJson *node, const char *old_id, const char *id)
{
  if (node == NULL || node->type != GW_JSON_STRING || !g_str_equal (node->text, old_id))
    return FALSE;
  g_free (node->text);
  node->text = g_strdup (id);
  return TRUE;
}

void
gw_values_follow_id (GwEditor *editor, const char *old_id)
{
  GwLevelFile *file = gw_editor_get_file (editor);
  const char *id = gw_level_file_get_entry (file)->id;
  /* What names an id that two levels shared belongs to the one that keeps it. */
  if (id == NULL || old_id == NULL || g_str_equal (id, old_id) || gw_values_id_is_taken (editor, old_id)
      || gw_values_id_is_taken (editor, id))
    return;
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  if (root == NULL)
    return;

  gboolean named = FALSE;
  const GwJson *chapters = gw_json_member (root, "chapters"), *ignores = gw_json_find (root, "/checks/ignore");
  for (guint chapter = 0; chapter < gw_json_length (chapters); chapter++) {
    const GwJson *levels = gw_json_member (gw_json_child (chapters, chapter), "levels");
    for (guint i = 0; i < gw_json_length (levels); i++)
      named |= rename_id (gw_json_child (levels, i), old_id, id);
  }
  for (guint i = 0; i < gw_json_length (ignores); i++)
    named |= rename_id (gw_json_member (gw_json_child (ignores, i), "level"), old_id, id);
  if (named)
    commit_library (editor, root, NULL, NULL);
}
