#include "editor/inspector/problem-row.h"

#include <glib/gi18n.h>

#include "editor/model/analysis/problem-words.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"

enum {
  MOST_FIXES = 2
};

struct _GwProblemRow {
  GtkListBoxRow parent_instance;
  GtkImage *icon;
  GtkLabel *message, *help, *code;
  GtkWidget *fixes;
  GwFinding *finding;
  GwScope scope;
};

G_DEFINE_FINAL_TYPE (GwProblemRow, gw_problem_row, GTK_TYPE_LIST_BOX_ROW)

const char *
gw_severity_css_class (GwSeverity severity)
{
  static const char *const styles[] = { "accent", "accent", "warning", "error" };
  return styles[severity];
}

void
gw_problem_row_set_finding (GwProblemRow *self, const GwFinding *finding, const char *place)
{
  static const char *const icons[] = { [GW_SEVERITY_NOTE] = "dialog-information-symbolic",
                                       [GW_SEVERITY_WARNING] = "dialog-warning-symbolic",
                                       [GW_SEVERITY_ERROR] = "dialog-error-symbolic" };
  static const char *const names[] = {
    [GW_SEVERITY_NOTE] = N_ ("Note"), [GW_SEVERITY_WARNING] = N_ ("Warning"), [GW_SEVERITY_ERROR] = N_ ("Error")
  };
  gboolean same_icon = self->finding != NULL && self->finding->severity == finding->severity;
  g_clear_pointer (&self->finding, gw_finding_free);
  self->finding = gw_finding_copy (finding);

  g_autofree char *wrong = gw_problem_in_editor_words (finding, finding->message);
  g_autofree char *help = gw_problem_in_editor_words (finding, finding->help != NULL ? finding->help : "");
  /* Translators: a place in a file, and what is wrong there. */
  g_autofree char *message
      = place != NULL ? g_strdup_printf (C_ ("problem", "%s: %s"), place, wrong) : g_strdup (wrong);
  /* Setting even the same icon has the whole window laid out again. */
  if (!same_icon) {
    gtk_image_set_from_icon_name (self->icon, icons[finding->severity]);
    gtk_widget_set_css_classes (GTK_WIDGET (self->icon),
                                (const char *[]){ gw_severity_css_class (finding->severity), NULL });
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ (names[finding->severity]), -1);
  }
  gtk_label_set_text (self->message, message);
  gtk_label_set_text (self->help, help);
  gtk_widget_set_visible (GTK_WIDGET (self->help), finding->help != NULL);
  gtk_label_set_text (self->code, gw_code_words[finding->code]);
  gw_widget_set_tooltip (GTK_WIDGET (self->icon), gw_code_words[finding->code]);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, message,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, gw_code_words[finding->code], -1);
}

const GwFinding *
gw_problem_row_get_finding (GwProblemRow *self)
{
  return self->finding;
}

static void
on_fix (GwProblemRow *self, GtkWidget *button)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (gtk_widget_get_ancestor (GTK_WIDGET (self), GW_TYPE_PANEL)));
  g_autoptr (GPtrArray) fixes = gw_quick_fixes_find (editor, self->scope, self->finding);
  guint index = button != gtk_widget_get_first_child (self->fixes);
  if (index < fixes->len)
    gw_quick_fix_apply (fixes->pdata[index], editor);
}

void
gw_problem_row_offer_quick_fixes (GwProblemRow *self, GwEditor *editor, GwScope scope)
{
  g_autoptr (GPtrArray) fixes = gw_quick_fixes_find (editor, scope, self->finding);
  self->scope = scope;
  gtk_widget_set_visible (self->fixes, fixes->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->code), fixes->len == 0);
  GtkWidget *button = gtk_widget_get_first_child (self->fixes);
  for (guint i = 0; button != NULL; i++, button = gtk_widget_get_next_sibling (button)) {
    gtk_widget_set_visible (button, i < fixes->len);
    if (i >= fixes->len)
      continue;
    const GwQuickFix *fix = fixes->pdata[i];
    gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), fix->label);
    gw_field_set_label (button, fix->label);
  }
}

GwScope
gw_problem_row_get_scope (GwProblemRow *self)
{
  return self->scope;
}

static void
gw_problem_row_finalize (GObject *object)
{
  g_clear_pointer (&GW_PROBLEM_ROW (object)->finding, gw_finding_free);
  G_OBJECT_CLASS (gw_problem_row_parent_class)->finalize (object);
}

static void
gw_problem_row_class_init (GwProblemRowClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_problem_row_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("inspector/problem-row"));
  gtk_widget_class_bind_template_child (widget_class, GwProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, GwProblemRow, message);
  gtk_widget_class_bind_template_child (widget_class, GwProblemRow, help);
  gtk_widget_class_bind_template_child (widget_class, GwProblemRow, code);
  gtk_widget_class_bind_template_child (widget_class, GwProblemRow, fixes);
}

static void
gw_problem_row_init (GwProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < MOST_FIXES; i++) {
    GtkWidget *label
        = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "width-chars", 13, "justify", GTK_JUSTIFY_CENTER, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "focus-on-click", FALSE, NULL);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_fix), self);
    gtk_box_append (GTK_BOX (self->fixes), button);
  }
}
