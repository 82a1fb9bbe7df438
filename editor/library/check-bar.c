#include "editor/library/check-bar.h"

#include <glib/gi18n.h>

#include "editor/model/analysis/library-check.h"
#include "editor/model/files/level-filter.h"

/* Up to this many levels take a second or two. */
enum {
  CHECKED_UNASKED = 40
};

struct _GwCheckBar {
  GwPanel parent_instance;
  GtkStack *stack;
  GtkLabel *summary, *count;
  GtkProgressBar *progress;
  GtkWidget *check;
  GwLibraryCheck *library_check;
  guint step_time;   /* of the latest step of the library that it has answered */
  gboolean declined; /* the user has stopped a check */
};

G_DEFINE_FINAL_TYPE (GwCheckBar, gw_check_bar, GW_TYPE_PANEL)

/* Returns how many levels are still to be played. */
static guint
sum_up (GwCheckBar *self, GwWorkspace *workspace)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new ();
  for (guint i = 0; i < gw_workspace_get_n_levels (workspace); i++)
    if (!gw_level_file_is_checked (gw_workspace_get_level (workspace, i)))
      g_ptr_array_add (files, gw_workspace_get_level (workspace, i));
  guint total = gw_workspace_get_n_places (workspace), unchecked = gw_count_levels (files, 0, files->len);
  g_autofree char *text
      = unchecked == 0 ? g_strdup_printf (ngettext ("%u level, checked", "%u levels, all checked", total), total)
                       : g_strdup_printf (ngettext ("%1$u of %2$u level checked", "%1$u of %2$u levels checked", total),
                                          total - unchecked, total);
  gtk_label_set_text (self->summary, text);
  gtk_widget_set_sensitive (self->check, unchecked > 0);
  return unchecked;
}

static void gw_check_bar_refresh (GwPanel *panel, GwEditor *editor, GwChange changes);

static void
on_progress (gpointer data, guint done, guint total, gboolean finished)
{
  GwCheckBar *self = data;
  g_autofree char *text = g_strdup_printf (_ ("Checking %1$u of %2$u"), MIN (done + 1, total), total);
  gtk_label_set_text (self->count, text);
  gtk_progress_bar_set_fraction (self->progress, (double) done / MAX (total, 1));
  gtk_stack_set_visible_child_name (self->stack, finished ? "idle" : "running");
  if (!finished)
    return;
  g_clear_pointer (&self->library_check, gw_library_check_free);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL)
    gw_check_bar_refresh (GW_PANEL (self), editor, GW_CHANGE_STATUS);
}

static void
on_check (GwCheckBar *self)
{
  if (self->library_check == NULL)
    self->library_check = gw_library_check_start (gw_editor_get_workspace (gw_panel_get_editor (GW_PANEL (self))), NULL,
                                                  on_progress, self);
}

static void
on_cancel (GwCheckBar *self)
{
  self->declined = TRUE;
  if (self->library_check != NULL)
    gw_library_check_cancel (self->library_check);
}

static void
gw_check_bar_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwCheckBar *self = GW_CHECK_BAR (panel);
  GwWorkspace *workspace = gw_editor_get_workspace (editor);
  guint unchecked = sum_up (self, workspace);
  guint time
      = MAX (gw_workspace_get_step_time (workspace, FALSE, NULL), gw_workspace_get_step_time (workspace, TRUE, NULL));
  if (self->library_check != NULL || gw_workspace_is_in_step (workspace))
    return;
  gboolean stepped = time != self->step_time;
  self->step_time = time;
  if ((stepped || changes & GW_CHANGE_LIBRARY) && unchecked > 0 && unchecked <= CHECKED_UNASKED && !self->declined)
    on_check (self);
}

static void
gw_check_bar_dispose (GObject *object)
{
  g_clear_pointer (&GW_CHECK_BAR (object)->library_check, gw_library_check_free);
  G_OBJECT_CLASS (gw_check_bar_parent_class)->dispose (object);
}

static void
gw_check_bar_class_init (GwCheckBarClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_check_bar_dispose;
  GW_PANEL_CLASS (class)->refresh = gw_check_bar_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/check-bar"));
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, stack);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, summary);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, count);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, progress);
  gtk_widget_class_bind_template_child (widget_class, GwCheckBar, check);
  gtk_widget_class_bind_template_callback (widget_class, on_check);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
}

static void
gw_check_bar_init (GwCheckBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
