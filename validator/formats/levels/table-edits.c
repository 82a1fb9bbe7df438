#include "formats/levels/table-edits.h"

#include <glib/gi18n.h>

#include "diff/changes.h"

void
gw_write_table_edits (GwTerminal *terminal, const GwSpreadsheetEdits *edits, gboolean written)
{
  int changed = 0;
  for (guint i = 0; i < edits->edits->len; i++) {
    const GwRowEdit *edit = &g_array_index (edits->edits, GwRowEdit, i);
    if (edit->text == NULL) {
      gw_terminal_line (terminal, GW_STYLE_WARNING,
                        _ ("%s is newer than its row, and stays as it is; --force would put it back."),
                        edit->entry->id);
      continue;
    }
    changed++;
    gw_terminal_put (terminal, GW_STYLE_STRONG, "%s", edit->entry->id);
    gw_terminal_line (terminal, GW_STYLE_DIM, "  (%s)", edit->entry->path);
    for (guint n = 0; n < edit->changes->len; n++)
      gw_terminal_line (terminal, GW_STYLE_PLAIN, "  • %s", g_array_index (edit->changes, GwDifference, n).text);
  }
  for (guint i = 0; i < edits->remarks->len; i++)
    gw_terminal_line (terminal, GW_STYLE_WARNING, "%s", (const char *) edits->remarks->pdata[i]);
  gw_terminal_line (
      terminal, GW_STYLE_STRONG,
      written ? ngettext ("Changed %d level of the table’s %d.", "Changed %d levels of the table’s %d.", changed)
              : ngettext ("This would change %d level of the table’s %d.",
                          "This would change %d levels of the table’s %d.", changed),
      changed, edits->rows);
}

/* Keys may be added here, and never changed or removed. */
void
gw_build_table_edits (JsonBuilder *json, const GwSpreadsheetEdits *edits, gboolean written)
{
  gw_build_object (json, NULL);
  gw_build_int (json, "rows", edits->rows);
  gw_build_boolean (json, "written", written);
  gw_build_array (json, "remarks");
  for (guint i = 0; i < edits->remarks->len; i++)
    gw_build_string (json, NULL, edits->remarks->pdata[i]);
  json_builder_end_array (json);
  gw_build_array (json, "levels");
  for (guint i = 0; i < edits->edits->len; i++) {
    const GwRowEdit *edit = &g_array_index (edits->edits, GwRowEdit, i);
    gw_build_object (json, NULL);
    gw_build_string (json, "id", edit->entry->id);
    gw_build_string (json, "file", edit->entry->path);
    gw_build_string (json, "status", edit->text ? "changed" : "newer");
    gw_build_array (json, "changes");
    for (guint n = 0; edit->text && n < edit->changes->len; n++)
      gw_build_string (json, NULL, g_array_index (edit->changes, GwDifference, n).text);
    json_builder_end_array (json);
    json_builder_end_object (json);
  }
  json_builder_end_array (json);
  json_builder_end_object (json);
}
