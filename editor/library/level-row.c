#include "editor/library/level-row.h"

#include "editor/board/thumbnail.h"
#include "editor/model/files/level-filter.h"
#include "editor/model/files/level-phrases.h"

enum {
  ROW_PICTURE = 48,
  CARD_PICTURE = 116,
  STROKE_WAIT_MS = 100
};

struct _GwLevelRow {
  GwPanel parent_instance;
  GtkOrientable *box;
  GtkImage *thumbnail;
  GtkLabel *number, *title, *tag, *subtitle, *rate, *badge;
  GtkWidget *unsaved;
  GwLevelLook look;
  GwLevelFile *file;
  char *spoken; /* all that it shows in words; while that stays the same, no widget is touched */
};

G_DEFINE_FINAL_TYPE (GwLevelRow, gw_level_row, GW_TYPE_PANEL)

/* The rows that wait for their level to be read and pictured: one at a time, so that no frame waits for more. */
static GQueue waiting = G_QUEUE_INIT;
static guint waiting_source;

static int
pixels_of (GwLevelRow *self)
{
  /* At a few pixels to a cell, a picture looks better drawn large and scaled down. */
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  return self->look == GW_LOOK_CARD ? CARD_PICTURE * scale : ROW_PICTURE * MAX (scale, 2);
}

static void
show_picture (GwLevelRow *self, GdkTexture *texture)
{
  gtk_widget_set_opacity (GTK_WIDGET (self->thumbnail), texture != NULL ? 1 : 0.2);
  if (texture == NULL)
    gtk_image_set_from_icon_name (self->thumbnail, "text-x-generic-symbolic");
  else if (GDK_PAINTABLE (texture) != gtk_image_get_paintable (self->thumbnail))
    gtk_image_set_from_paintable (self->thumbnail, GDK_PAINTABLE (texture));
}

static void
show_badge (GwLevelRow *self, const GPtrArray *findings)
{
  int errors = gw_findings_count (findings, GW_SEVERITY_ERROR);
  int count = errors > 0 ? errors : gw_findings_count (findings, GW_SEVERITY_WARNING);
  /* No badge is a clean bill, so a level that is still to be checked has one too. */
  gtk_widget_set_visible (GTK_WIDGET (self->badge), count > 0 || !gw_level_file_is_checked (self->file));
  g_autofree char *number = g_strdup_printf ("%d", count);
  const char *style = errors > 0 ? "error" : count > 0 ? "warning" : "dim-label";
  gtk_label_set_text (self->badge, count > 0 ? number : "…");
  gtk_widget_set_css_classes (GTK_WIDGET (self->badge), (const char *[]){ "badge", style, NULL });
}

static void
show_words (GwLevelRow *self)
{
  const GwEntry *entry = gw_level_file_get_entry (self->file);
  const char *title = gw_level_file_get_title (self->file);
  g_autofree char *description = gw_level_describe (self->file);
  g_autofree char *spoken = g_strconcat (title, "\n", description, NULL);
  if (g_strcmp0 (spoken, self->spoken) == 0)
    return;
  g_free (self->spoken);
  self->spoken = g_steal_pointer (&spoken);

  g_autofree char *subtitle
      = self->look == GW_LOOK_REVIEW ? gw_level_phrase_review (self->file) : gw_level_phrase_plan (self->file);
  g_autofree char *rate = gw_level_phrase_rate (self->file);
  g_autofree char *tag = gw_level_phrase_tag (self->file);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->tag, tag);
  gtk_widget_set_visible (GTK_WIDGET (self->tag), *tag != '\0');
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_label_set_text (self->rate, rate);
  (gw_entry_off_band (entry) != 0 ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->rate),
                                                                                             "warning");
  gtk_widget_set_visible (self->unsaved, gw_level_file_is_modified (self->file));
  show_badge (self, entry->findings);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, description, -1);
}

static gboolean
serve_next (gpointer unused)
{
  GwLevelRow *self = g_queue_peek_head (&waiting);
  waiting_source = 0;
  if (self == NULL)
    return G_SOURCE_REMOVE;
  /* A picture can take longer than a frame, which a stroke must not miss. */
  if (gw_editor_is_stroking (gw_panel_get_editor (GW_PANEL (self)))) {
    waiting_source = g_timeout_add (STROKE_WAIT_MS, serve_next, NULL);
    return G_SOURCE_REMOVE;
  }
  waiting_source = g_idle_add (serve_next, NULL);
  g_queue_pop_head (&waiting);
  show_picture (self, gw_thumbnail_for (self->file, pixels_of (self)));
  show_words (self);
  return G_SOURCE_REMOVE;
}

static void
gw_level_row_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwLevelRow *self = GW_LEVEL_ROW (panel);
  /* The list may not have heard yet that the level is gone. */
  if (self->file == NULL || gw_workspace_get_place (gw_editor_get_workspace (editor), self->file) < 0)
    return;
  g_autofree char *number
      = g_strdup_printf ("%d", gw_workspace_get_place (gw_editor_get_workspace (editor), self->file) + 1);
  if (!g_str_equal (number, gtk_label_get_text (self->number)))
    gtk_label_set_text (self->number, number);
  show_words (self);
  if (gw_thumbnail_is_ready (self->file, pixels_of (self))) {
    show_picture (self, gw_thumbnail_for (self->file, pixels_of (self)));
    return;
  }
  if (g_queue_find (&waiting, self) == NULL)
    g_queue_push_tail (&waiting, self);
  if (waiting_source == 0)
    waiting_source = g_idle_add (serve_next, NULL);
}

void
gw_level_row_set_file (GwLevelRow *self, GwLevelFile *file, gboolean selected)
{
  GtkWidget *widget = GTK_WIDGET (self);
  if (selected != ((gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_SELECTED) != 0)) {
    if (selected)
      gtk_widget_set_state_flags (widget, GTK_STATE_FLAG_SELECTED, FALSE);
    else
      gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_SELECTED);
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
  }
  if (!g_set_object (&self->file, file))
    return;
  g_queue_remove (&waiting, self);
  gtk_image_clear (self->thumbnail);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL)
    gw_level_row_refresh (GW_PANEL (self), editor, GW_CHANGE_ALL);
}

GwLevelFile *
gw_level_row_get_file (GwLevelRow *self)
{
  return self->file;
}

GtkWidget *
gw_level_row_new (GwLevelLook look)
{
  GwLevelRow *self = g_object_new (GW_TYPE_LEVEL_ROW, NULL);
  self->look = look;
  gtk_image_set_pixel_size (self->thumbnail, look == GW_LOOK_CARD ? CARD_PICTURE : ROW_PICTURE);
  if (look == GW_LOOK_CARD) {
    gtk_orientable_set_orientation (self->box, GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class (GTK_WIDGET (self), "large");
  }
  /* The reason for a review needs all of its line. */
  if (look == GW_LOOK_REVIEW) {
    g_autoptr (GtkWidget) tag = g_object_ref (GTK_WIDGET (self->tag));
    gtk_box_remove (GTK_BOX (gtk_widget_get_parent (tag)), tag);
    gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->title))), tag,
                                GTK_WIDGET (self->title));
  }
  return GTK_WIDGET (self);
}

GtkWidget *
gw_level_picture_new (GwLevelFile *file)
{
  return g_object_new (GTK_TYPE_IMAGE, "paintable", gw_thumbnail_for (file, 2 * ROW_PICTURE), "pixel-size", ROW_PICTURE,
                       NULL);
}

static gboolean
gw_level_row_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, GW_LEVEL_ROW (widget)->spoken);
  /* It would cover the level's menu. */
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  return GW_LEVEL_ROW (widget)->spoken != NULL && (focus == NULL || !GTK_IS_POPOVER (gtk_widget_get_native (focus)));
}

static void
gw_level_row_unmap (GtkWidget *widget)
{
  g_queue_remove (&waiting, widget);
  GTK_WIDGET_CLASS (gw_level_row_parent_class)->unmap (widget);
}

static void
gw_level_row_dispose (GObject *object)
{
  g_clear_object (&GW_LEVEL_ROW (object)->file);
  g_clear_pointer (&GW_LEVEL_ROW (object)->spoken, g_free);
  G_OBJECT_CLASS (gw_level_row_parent_class)->dispose (object);
}

static void
gw_level_row_class_init (GwLevelRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = gw_level_row_dispose;
  widget_class->unmap = gw_level_row_unmap;
  widget_class->query_tooltip = gw_level_row_query_tooltip;
  widget_class->focus = GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->focus; /* a bin passes it on */
  GW_PANEL_CLASS (class)->refresh = gw_level_row_refresh;
  GW_PANEL_CLASS (class)->is_patient = TRUE;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_STATUS | GW_CHANGE_FIGURES;
  gtk_widget_class_set_css_name (widget_class, "level");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("library/level-row"));
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, box);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, title);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, number);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, tag);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, rate);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, badge);
  gtk_widget_class_bind_template_child (widget_class, GwLevelRow, unsaved);
}

static void
gw_level_row_init (GwLevelRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
