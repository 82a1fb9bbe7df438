#include "editor/panels/canvas.h"

#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/phrases.h"
#include "editor/panels/fields.h"

struct _GwCanvas {
  GwPanel parent_instance;
  GtkStack *stack;
  GtkBox *overlays;
  GtkLabel *status;
  AdwStatusPage *unreadable;
};

G_DEFINE_FINAL_TYPE (GwCanvas, gw_canvas, GW_TYPE_PANEL)

static void
show_unreadable (GwCanvas *self, GwLevelFile *file)
{
  g_autofree char *name = g_filename_display_basename (gw_level_file_get_entry (file)->path);
  g_autofree char *description = g_markup_printf_escaped (
      gw_level_file_get_level (file) != NULL
      ? _("Mend the board of “%s” in a text editor. The problems below say where.")
      : _("Gemwright leaves “%s” as it is. Mend it in a text editor; the problems below say where."), name);
  adw_status_page_set_description (self->unreadable, description);
  gtk_stack_set_visible_child_name (self->stack, "unreadable");
}

static void
gw_canvas_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwCanvas *self = GW_CANVAS (panel);
  const GwLevel *level = gw_editor_get_level (editor);
  if (gw_editor_get_file (editor) == NULL) {
    gtk_stack_set_visible_child_name (self->stack, "empty");
  } else if (level == NULL || level->width == 0) {
    show_unreadable (self, gw_editor_get_file (editor));
  } else {
    int cursor = gw_editor_get_cursor (editor);
    g_autofree char *status = cursor != GW_NO_CELL
                                  ? gw_phrase_cell_contents (level, gw_editor_get_catalog (editor), cursor)
                                  : g_strdup_printf ("%d × %d", level->width, level->height);
    gtk_label_set_text (self->status, status);
    gtk_stack_set_visible_child_name (self->stack, "board");
  }
}

static void
gw_canvas_class_init (GwCanvasClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_PANEL_CLASS (class)->refresh = gw_canvas_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_CURSOR;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("panels/canvas"));
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, stack);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, overlays);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, status);
  gtk_widget_class_bind_template_child (widget_class, GwCanvas, unreadable);
}

static void
gw_canvas_init (GwCanvas *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; gw_overlays[i] != NULL; i++) {
    g_autofree char *action = g_strconcat ("win.overlay-", gw_overlays[i]->name, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", gw_overlays[i]->icon, "action-name", action,
                                      "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gw_field_set_name (button, _(gw_overlays[i]->title));
    gtk_box_append (self->overlays, button);
  }
}
