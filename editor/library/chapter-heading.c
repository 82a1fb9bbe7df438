#include "editor/library/chapter-heading.h"

#include <glib/gi18n.h>

#include "editor/library/menus.h"
#include "editor/model/files/level-filter.h"
#include "editor/widgets/controls.h"

struct _GwChapterHeading {
  GwPanel parent_instance;
  GtkLabel *title, *count;
  GtkMenuButton *menu; /* NULL in a small one */
  GwShelf *shelf;
  int chapter;
};

G_DEFINE_FINAL_TYPE (GwChapterHeading, gw_chapter_heading, GW_TYPE_PANEL)

/* Where a folder holds several libraries, each heading says which it belongs to. */
static char *
full_title (GwChapterHeading *self)
{
  const GwLibrary *library = gw_workspace_get_library (gw_editor_get_workspace (gw_panel_get_editor (GW_PANEL (self))));
  const GwSettings *settings = self->shelf->settings;
  const char *chapter = gw_chapter_title (self->shelf, self->chapter);
  if (library->shelves->len == 1)
    return g_strdup (chapter);
  g_autofree char *name
      = settings->name != NULL ? g_strdup (settings->name) : g_filename_display_basename (self->shelf->folder);
  return settings->chapters->len > 0 ? g_strdup_printf ("%s · %s", name, chapter) : g_steal_pointer (&name);
}

void
gw_chapter_heading_set_section (GwChapterHeading *self, const GwSection *section)
{
  self->shelf = section->shelf;
  self->chapter = section->chapter;
  g_autofree char *title = full_title (self);
  gboolean renamed = !g_str_equal (title, gtk_label_get_text (self->title));
  gtk_label_set_text (self->title, title);
  if (self->menu == NULL)
    return;
  g_autofree char *count = g_strdup_printf (ngettext ("%u level", "%u levels", section->n_levels), section->n_levels);
  gtk_label_set_text (self->count, section->count > 0 ? count : _ ("Drag levels here"));
  if (renamed) {
    g_autofree char *name = g_strdup_printf (_ ("Menu of “%s”"), title);
    gw_field_set_name (self->menu, name);
  }
}

static void
make_menu (GtkMenuButton *button, gpointer data)
{
  GwChapterHeading *self = data;
  g_autoptr (GMenuModel) menu = gw_chapter_menu_new (gw_editor_get_workspace (gw_panel_get_editor (GW_PANEL (self))),
                                                     self->shelf, self->chapter);
  gtk_menu_button_set_menu_model (button, menu);
}

GtkWidget *
gw_chapter_heading_new (gboolean large)
{
  GwChapterHeading *self = g_object_new (GW_TYPE_CHAPTER_HEADING, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  gw_label_shorten (self->title);
  gtk_widget_add_css_class (GTK_WIDGET (self->title), large ? "title-4" : "group-title");
  gtk_box_append (box, GTK_WIDGET (self->title));
  if (large) {
    self->count = g_object_new (GTK_TYPE_LABEL, "css-classes", (const char *[]){ "dim-label", NULL }, NULL);
    self->menu = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "css-classes",
                               (const char *[]){ "flat", "circular", NULL }, NULL);
    gtk_menu_button_set_create_popup_func (self->menu, make_menu, self, NULL);
    gtk_box_append (box, GTK_WIDGET (self->count));
    gtk_box_append (box, GTK_WIDGET (self->menu));
    gtk_widget_add_css_class (GTK_WIDGET (self), "large");
  }
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  return GTK_WIDGET (self);
}

static void
gw_chapter_heading_class_init (GwChapterHeadingClass *class)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "chapter");
}

static void
gw_chapter_heading_init (GwChapterHeading *self)
{
}
