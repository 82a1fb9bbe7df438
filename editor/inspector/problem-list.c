#include "editor/inspector/problem-list.h"

#include <glib/gi18n.h>

#include "editor/inspector/problem-row.h"
#include "editor/widgets/controls.h"

/* A script can write a file with thousands of problems; the rest appear as these are mended. */
enum {
  MOST_ROWS = 100
};

struct _GwProblemList {
  GwPanel parent_instance;
  GtkStack *stack;
  GtkListBox *list;
  GtkWidget *tick;
  GtkLabel *verdict;
  int n_rows;
};

G_DEFINE_FINAL_TYPE (GwProblemList, gw_problem_list, GW_TYPE_PANEL)

static const GwFinding *
finding_of (GtkListBoxRow *row)
{
  return gw_problem_row_get_finding (GW_PROBLEM_ROW (row));
}

/* Rows are used again, so that a stroke neither scrolls the list nor moves the focus. */
static void
add_rows (GwProblemList *self, const GPtrArray *findings, GwSeverity severity, GwScope scope, const char *path)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  GwLive *live = gw_editor_get_live (editor);
  gboolean measured = findings == gw_live_get_findings (live);
  const GPtrArray *listed = gw_level_file_get_entry (gw_editor_get_file (editor))->findings;
  for (guint i = 0; findings != NULL && i < findings->len && self->n_rows < MOST_ROWS; i++) {
    const GwFinding *finding = findings->pdata[i];
    /* A check of the whole library leaves the same findings with the level. */
    if (finding->severity != severity || (measured && gw_findings_find (listed, finding->code) != NULL))
      continue;
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, self->n_rows++);
    if (row == NULL) {
      row = g_object_new (GW_TYPE_PROBLEM_ROW, NULL);
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }
    GwMark mark = gw_finding_place (finding);
    g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;
    g_autofree char *place = path != NULL ? g_strdup_printf ("%s:%d:%d", name, mark.line, mark.column) : NULL;
    gw_problem_row_set_finding (GW_PROBLEM_ROW (row), finding, place);
    gw_problem_row_offer_quick_fixes (GW_PROBLEM_ROW (row), editor, scope);
    gw_widget_set_style (row, "stale", measured && gw_live_get_state (live) != GW_LIVE_DONE);
  }
}

/* The lit problem stays lit while it is being mended, and goes out when it is gone. */
static void
select_again (GwProblemList *self, GwEditor *editor, GwCode code)
{
  const GwCells *lit = gw_editor_get_spotlight (editor);
  GtkListBoxRow *found = NULL;
  for (int i = 0; found == NULL && i < self->n_rows; i++) {
    GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, i);
    if (finding_of (row)->code == code && gw_cells_any (finding_of (row)->cells & *lit))
      found = row;
  }
  gtk_list_box_select_row (self->list, found);
  gw_editor_set_spotlight (editor, found != NULL ? &finding_of (found)->cells : NULL);
}

static void
gw_problem_list_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwProblemList *self = GW_PROBLEM_LIST (panel);
  if (!gw_cells_any (*gw_editor_get_spotlight (editor)))
    gtk_list_box_unselect_all (self->list);
  if (!(changes & (GW_CHANGE_STATUS | GW_CHANGE_FIGURES)))
    return;

  GtkListBoxRow *selected = gtk_list_box_get_selected_row (self->list);
  GwCode selected_code = selected != NULL ? finding_of (selected)->code : GW_N_CODES;
  GwLevelFile *file = gw_editor_get_file (editor);
  const GwLevel *level = gw_editor_get_level (editor);
  self->n_rows = 0;
  for (int severity = GW_SEVERITY_ERROR; file != NULL && severity > GW_SEVERITY_OFF; severity--) {
    const GwEntry *entry = gw_level_file_get_entry (file);
    add_rows (self, entry->findings, severity, GW_SCOPE_LEVEL, level == NULL || level->width == 0 ? entry->path : NULL);
    add_rows (self, gw_live_get_findings (gw_editor_get_live (editor)), severity, GW_SCOPE_LEVEL, NULL);
    add_rows (self, entry->shelf->findings, severity, GW_SCOPE_LIBRARY, GW_LIBRARY_FILE);
  }
  for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index (self->list, self->n_rows)) != NULL;)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));

  gtk_stack_set_visible_child_name (self->stack, self->n_rows > 0 || file == NULL ? "problems" : "none");
  GwLiveState live = gw_live_get_state (gw_editor_get_live (editor));
  gboolean known = (live == GW_LIVE_DONE || live == GW_LIVE_NONE)
                   && !gw_workspace_is_cross_checking (gw_editor_get_workspace (editor));
  gtk_widget_set_visible (self->tick, known);
  gtk_label_set_text (self->verdict, known ? _ ("No problems") : _ ("Still checking…"));
  if (selected_code != GW_N_CODES)
    select_again (self, editor, selected_code);
}

static void
on_row_selected (GwProblemList *self, GtkListBoxRow *row)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL && !gw_panel_is_refreshing (GW_PANEL (self)))
    gw_editor_set_spotlight (editor, row != NULL ? &finding_of (row)->cells : NULL);
}

static void
on_row_activated (GwProblemList *self, GtkListBoxRow *row)
{
  const GwFinding *finding = finding_of (row);
  g_autofree char *pointer = g_strdup (finding->pointer);
  if (pointer != NULL && !gw_cells_any (finding->cells))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.reveal-field", "(is)",
                                gw_problem_row_get_scope (GW_PROBLEM_ROW (row)), pointer);
}

static void
gw_problem_list_class_init (GwProblemListClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_problem_list_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS | GW_CHANGE_FIGURES | GW_CHANGE_SPOTLIGHT;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("inspector/problem-list"));
  gtk_widget_class_bind_template_child (widget_class, GwProblemList, stack);
  gtk_widget_class_bind_template_child (widget_class, GwProblemList, list);
  gtk_widget_class_bind_template_child (widget_class, GwProblemList, tick);
  gtk_widget_class_bind_template_child (widget_class, GwProblemList, verdict);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
gw_problem_list_init (GwProblemList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
