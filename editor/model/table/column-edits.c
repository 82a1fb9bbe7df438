#include "editor/model/table/column-edits.h"

#include <glib/gi18n.h>

#include "editor/model/forms/field.h"
#include "editor/model/forms/numbers.h"
#include "editor/model/forms/objectives.h"
#include "editor/model/state/bulk.h"
#include "finding/phrase.h"
#include "format/level/level-properties.h"
#include "model/words.h"

static char *
refuse (GError **error, const char *reason)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, reason);
  return NULL;
}

char *
gw_column_write_name (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  gw_level_set_name (level, *text != '\0' ? text : NULL);
  return gw_document_write (document, level);
}

char *
gw_column_write_budget (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  if (*text == '\0' && gw_level_has (level, GW_HAS_NO_END))
    level->budget.amount = 0;
  else if (!gw_amount_read (text, gw_largest_budget (level->budget.unit), &level->budget.amount, error))
    return NULL;
  return gw_document_write (document, level);
}

char *
gw_column_write_counts (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  /* A comma before three digits sets off thousands. */
  g_auto (GStrv) counts = g_regex_split_simple ("\\s*(?:[;，、/]|,(?!\\d{3}\\b))\\s*", text, 0, 0);
  guint wanted = 0;
  for (int i = 0; i < level->n_objectives; i++)
    if (gw_objective_has_count (&level->objectives[i]) && wanted++ < g_strv_length (counts)
        && !gw_amount_read (counts[wanted - 1], GW_MAX_COUNT, &level->objectives[i].count, error))
      return NULL;
  if (wanted == 0)
    return refuse (error, _ ("no objective of this level has a count; change them in the Edit view"));
  if (wanted == g_strv_length (counts))
    return gw_document_write (document, level);
  g_autofree char *reason
      = g_strdup_printf (ngettext ("give %u count", "give %u counts, with commas between them", wanted), wanted);
  return refuse (error, reason);
}

/* The column's id is that of a word or a flag of the level. */
char *
gw_column_write_choice (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error)
{
  g_autoptr (GwLevel) level = gw_level_copy (document->level);
  int index = gw_word_find ((const char *const *) column->choices, text);
  GwBulkJob rating = gw_job_rate (index);
  if (g_str_equal (column->id, "expected"))
    rating.edit (level, document, NULL, rating.data);
  else
    gw_key_set (gw_keys_find (gw_level_key.keys, column->id), level, index);
  return gw_document_write (document, level);
}

char *
gw_column_write_property (const GwTableColumn *column, const GwDocument *document, const char *text, GError **error)
{
  const GwProperty *property = gw_properties_find (&document->settings->properties[GW_OF_LEVELS], column->property);
  GwJson *value = NULL;
  if (property == NULL)
    return refuse (error, _ ("the library declares no such property"));
  if (column->flags & GW_COLUMN_FLAG)
    text = g_str_equal (text, column->choices[1]) ? "true" : property->usual != NULL ? "false" : "";
  return gw_property_parse (property, text, &value, error)
             ? gw_document_write_property (document, property->name, value)
             : NULL;
}

typedef struct {
  GPtrArray *columns; /* keeps the column */
  const GwTableColumn *column;
  char *text;
} Edit;

static char *
rewrite (const GwDocument *document, gpointer data)
{
  const Edit *edit = data;
  return edit->column->write (edit->column, document, edit->text, NULL);
}

static void
free_edit (gpointer data)
{
  Edit *edit = data;
  g_ptr_array_unref (edit->columns);
  g_free (edit->text);
  g_free (edit);
}

/* The choice that was typed, in any case, or the only one that begins so. */
static char *
complete_choice (const GwTableColumn *column, const char *text, GError **error)
{
  if (g_strv_contains ((const char *const *) column->choices, text) || (*text == '\0' && column->none != NULL))
    return g_strdup (text);
  g_autofree char *typed = g_strstrip (g_utf8_casefold (text, -1));
  const char *found = NULL;
  int count = 0;
  for (char **choice = column->choices; *choice != NULL; choice++) {
    g_autofree char *folded = g_utf8_casefold (*choice, -1);
    if (g_str_equal (folded, typed))
      return g_strdup (*choice);
    if (g_str_has_prefix (folded, typed) && count++ == 0)
      found = *choice;
  }
  g_autofree char *choices = gw_phrase_choices ((const char *const *) column->choices);
  g_autofree char *reason = g_strdup_printf (_ ("use %s"), choices);
  return count == 1 ? g_strdup (found) : refuse (error, reason);
}

gboolean
gw_column_edit (const GwTableColumn *column, GwEditor *editor, GwLevelFile *file, const char *text, GError **error)
{
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  g_autoptr (GwDocument) document = gw_level_file_parse (file);
  g_autofree char *bare
      = column->choices != NULL ? complete_choice (column, text, error) : g_strstrip (g_strdup (text));
  if (bare == NULL)
    return FALSE;
  g_autofree char *written = document->level != NULL ? column->write (column, document, bare, error)
                                                     : refuse (error, _ ("this file cannot be edited"));
  if (written == NULL)
    return FALSE;

  if (gw_editor_is_chosen (editor, file) && gw_editor_count_chosen (editor) > 1
      && column->write != gw_column_write_name) {
    GPtrArray *columns = g_ptr_array_ref (gw_columns_of (workspace));
    Edit edit = { columns, gw_columns_find (columns, column->id), g_steal_pointer (&bare) };
    gw_bulk_start (editor, NULL,
                   (GwBulkJob){ .rewrite = rewrite,
                                .data = g_memdup2 (&edit, sizeof edit),
                                .free_data = free_edit,
                                .also_locked = g_str_equal (column->id, "locked") });
    return TRUE;
  }
  /* An edit that changes nothing must not reformat a file that is laid out in another way. */
  g_autofree char *before = gw_document_write (document, document->level);
  if (!g_str_equal (before, written))
    gw_workspace_set_level_text (workspace, file, written);
  return TRUE;
}
