#include "editor/obstacles/obstacle-window.h"

#include <glib/gi18n.h>

#include "editor/forms/entry-list.h"
#include "editor/forms/form.h"
#include "editor/forms/library-window.h"
#include "editor/forms/reveal.h"
#include "editor/look/look-card.h"
#include "editor/model/obstacles/rule-edits.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/obstacles/rule-list.h"
#include "editor/obstacles/trial-board.h"
#include "editor/widgets/controls.h"

#define GW_TYPE_OBSTACLE_WINDOW (gw_obstacle_window_get_type ())
G_DECLARE_FINAL_TYPE (GwObstacleWindow, gw_obstacle_window, GW, OBSTACLE_WINDOW, GwLibraryWindow)

struct _GwObstacleWindow {
  GwLibraryWindow parent_instance;
  GtkStack *pages;
  GtkBox *findings;
  AdwBin *trial;
  GwLookCard *look;
  const char *obstacle; /* interned: the pointer to its entry, or NULL */
};

G_DEFINE_FINAL_TYPE (GwObstacleWindow, gw_obstacle_window, GW_TYPE_LIBRARY_WINDOW)

/* Those of its rules are shown at the rules. */
static void
show_findings (GwObstacleWindow *self, const GwSettings *settings)
{
  g_autofree char *rules = g_strconcat (self->obstacle, "/rules/", NULL);
  gw_box_clear (self->findings);
  for (guint i = 0; i < settings->findings->len && gtk_widget_get_first_child (GTK_WIDGET (self->findings)) == NULL;
       i++) {
    const GwFinding *finding = settings->findings->pdata[i];
    if (finding->pointer != NULL && gw_pointer_is_within (finding->pointer, self->obstacle)
        && !g_str_has_prefix (finding->pointer, rules))
      gtk_box_append (self->findings, gw_finding_note_new (finding));
  }
}

static void
gw_obstacle_window_refresh (GwLibraryWindow *window, GwEditor *editor)
{
  GwObstacleWindow *self = GW_OBSTACLE_WINDOW (window);
  if (self->obstacle == NULL || !gtk_widget_get_visible (GTK_WIDGET (self)))
    return;
  const GwSettings *settings = gw_values_shelf (editor)->settings;
  int kind = gw_rules_find_kind (editor, self->obstacle);
  g_autofree char *title = kind != GW_NO_KIND ? gw_phrase_target_title (&settings->catalog, GW_TARGET_OBSTACLE + kind)
                                              : g_strdup (_ ("Obstacle"));
  /* Translators: the title of a window, with the name of an obstacle. */
  g_autofree char *heading = g_strdup_printf (_ ("Edit %s"), title);
  gtk_window_set_title (GTK_WINDOW (self), heading);
  show_findings (self, settings);
  gw_look_card_show (self->look, kind != GW_NO_KIND ? GW_TARGET_OBSTACLE + kind : GW_NO_TARGET);
  /* Undo has taken it away. */
  if (gw_values_find (editor, GW_SCOPE_LIBRARY, self->obstacle) == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static GtkWidget *
add_page (GwObstacleWindow *self, const char *name, const char *title, const char *introduction, GtkWidget *content)
{
  GtkWidget *page = gw_settings_page_new (introduction, content);
  gtk_stack_add_titled (self->pages, page, name, title);
  return page;
}

static void
claim (GwObstacleWindow *self, GtkWidget *page, const char *key)
{
  g_autofree char *pointer = g_strconcat (self->obstacle, key, NULL);
  gw_claim (page, pointer);
}

static void
add_pages (GwObstacleWindow *self)
{
  for (GtkWidget *page; (page = gtk_widget_get_first_child (GTK_WIDGET (self->pages))) != NULL;)
    gtk_stack_remove (self->pages, page);
  const GwField *fields = gw_fields (GW_FIELDS_OBSTACLE);
  GtkWidget *form = gw_form_new (GW_SCOPE_LIBRARY, fields, gw_defaults_for_obstacle);
  gtk_widget_add_css_class (form, "card");
  gtk_widget_add_css_class (form, "sections");
  gw_form_move (GW_FORM (form), self->obstacle, NULL);
  GtkWidget *page = add_page (self, "properties", _ ("Properties"), NULL, form);
  for (const GwField *field = fields; field->kind != GW_FIELD_END; field++)
    if (field->key != NULL)
      claim (self, page, field->key);

  claim (
      self,
      add_page (self, "stages", _ ("Stages"),
                _ ("In each stage it can have another picture, and be hit in other ways. It starts in the first, and "
                   "moves on as it loses hits, or by a rule."),
                gw_stage_list_new (self->obstacle)),
      "/stages");
  claim (self, add_page (self, "rules", C_ ("obstacle", "Rules"), NULL, gw_rule_list_new (self->obstacle)), "/rules");
  self->look = g_object_new (GW_TYPE_LOOK_CARD, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->look), "card");
  add_page (self, "look", _ ("Pictures"), NULL, GTK_WIDGET (self->look));
  adw_bin_set_child (self->trial, gw_trial_board_new (self->obstacle));
}

static void
gw_obstacle_window_class_init (GwObstacleWindowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  GW_LIBRARY_WINDOW_CLASS (class)->refresh = gw_obstacle_window_refresh;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("obstacles/obstacle-window"));
  gtk_widget_class_bind_template_child (widget_class, GwObstacleWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, GwObstacleWindow, findings);
  gtk_widget_class_bind_template_child (widget_class, GwObstacleWindow, trial);
}

static void
gw_obstacle_window_init (GwObstacleWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
gw_obstacle_window_present (GwWindow *owner, GtkWindow *over, int place)
{
  GwObstacleWindow *self = gw_library_window_get (owner, GW_TYPE_OBSTACLE_WINDOW);
  GwEditor *editor = gw_window_get_editor (owner);
  g_autofree char *pointer = g_strdup_printf ("/obstacles/%d", place);
  gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (self));
  if (!is_open)
    gtk_window_set_transient_for (GTK_WINDOW (self), over);
  if (self->obstacle != g_intern_string (pointer)) {
    self->obstacle = g_intern_string (pointer);
    add_pages (self);
  }
  if (!is_open) {
    gboolean has_rules = gw_json_member (gw_values_find (editor, GW_SCOPE_LIBRARY, pointer), "rules") != NULL;
    gtk_stack_set_visible_child_name (self->pages, has_rules ? "rules" : "properties");
  }
  gtk_window_present (GTK_WINDOW (self));
  gw_obstacle_window_refresh (GW_LIBRARY_WINDOW (self), editor);
  return GTK_WIDGET (self);
}
