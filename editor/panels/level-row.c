#include "editor/panels/level-row.h"

#include <glib/gi18n.h>

#include "editor/board/thumbnail.h"
#include "editor/panels/fields.h"
#include "editor/panels/problem-row.h"
#include "finding/phrase.h"

struct _GwLevelRow {
  GwPanel parent_instance;
  GtkImage *thumbnail;
  GtkLabel *title, *subtitle, *badge;
  GtkWidget *unsaved;
  GwLevelFile *file;
};

G_DEFINE_FINAL_TYPE (GwLevelRow, gw_level_row, GW_TYPE_PANEL)

static void
show_badge (GwLevelRow *self, const GPtrArray *findings)
{
  int errors = gw_findings_count (findings, GW_SEVERITY_ERROR);
  int count = errors > 0 ? errors : gw_findings_count (findings, GW_SEVERITY_WARNING);
  const char *style = gw_severity_style (errors > 0 ? GW_SEVERITY_ERROR : GW_SEVERITY_WARNING);
  g_autofree char *number = g_strdup_printf ("%d", count);
  g_autofree char *name = g_strdup_printf (
      errors > 0 ? ngettext ("%d error", "%d errors", count) : ngettext ("%d warning", "%d warnings", count), count);
  gtk_label_set_text (self->badge, number);
  gw_field_set_name (self->badge, name);
  gtk_widget_set_css_classes (GTK_WIDGET (self->badge), (const char *[]){ "badge", style, NULL });
  gtk_widget_set_visible (GTK_WIDGET (self->badge), count > 0);
}

static char *
describe (const GwSummary *summary)
{
  if (summary == NULL)
    return g_strdup (_("Cannot be read"));
  g_autofree char *budget = gw_phrase_budget (summary->budget);
  if (summary->expected == GW_NO_RATING)
    return g_steal_pointer (&budget);
  return g_strdup_printf ("%s · %s", budget, gw_phrase_rating (summary->expected));
}

static void
gw_level_row_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLevelRow *self = GW_LEVEL_ROW (panel);
  /* The list may not have heard yet that another library is open. */
  if (self->file == NULL || gw_workspace_get_position (gw_editor_get_workspace (editor), self->file) < 0)
    return;

  const GwEntry *entry = gw_level_file_get_entry (self->file);
  g_autofree char *subtitle = describe (entry->summary);
  gtk_label_set_text (self->title, gw_level_file_get_title (self->file));
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_widget_set_visible (self->unsaved, gw_level_file_is_modified (self->file));
  show_badge (self, entry->findings);

  int pixels = gtk_image_get_pixel_size (self->thumbnail) * MAX (gtk_widget_get_scale_factor (GTK_WIDGET (self)), 2);
  GdkPaintable *picture = GDK_PAINTABLE (gw_thumbnail_for (self->file, pixels));
  if (picture != gtk_image_get_paintable (self->thumbnail))
    gtk_image_set_from_paintable (self->thumbnail, picture);
}

void
gw_level_row_set_file (GwLevelRow *self, GwLevelFile *file)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (g_set_object (&self->file, file) && editor != NULL)
    gw_level_row_refresh (GW_PANEL (self), editor, GW_CHANGE_ALL);
}

static void
gw_level_row_dispose (GObject *object)
{
  g_clear_object (&GW_LEVEL_ROW (object)->file);
  G_OBJECT_CLASS (gw_level_row_parent_class)->dispose (object);
}

static void
gw_level_row_class_init (GwLevelRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_level_row_dispose;
  GW_PANEL_CLASS (class)->refresh = gw_level_row_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("panels/level-row"));
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, title);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, badge);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, unsaved);
}

static void
gw_level_row_init (GwLevelRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
