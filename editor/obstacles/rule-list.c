#include "editor/obstacles/rule-list.h"

#include <glib/gi18n.h>

#include "editor/forms/reveal.h"
#include "editor/model/analysis/problem-words.h"
#include "editor/model/obstacles/rule-edits.h"
#include "editor/model/obstacles/sentence.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/obstacles/rule-picker.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/wrap-box.h"

struct _GwRuleList {
  GwPanel parent_instance;
  const char *obstacle; /* interned */
  GtkBox *column;
  GwSettings *settings; /* that the cards were made from */
  char *folder;
  GwRuleOwner owner;

  /* A change waits until its popover is done, since it replaces every card. */
  GwClause changed;
  const char *changed_slot;
  guint store_source;
  char *refusal; /* of the latest change, while the cards are made */
};

G_DEFINE_FINAL_TYPE (GwRuleList, gw_rule_list, GW_TYPE_PANEL)

static char *
pointer_to (GwRuleList *self, int place, const GwClause *clause, const char *slot)
{
  g_autofree char *inside = clause != NULL ? gw_clause_pointer (clause, slot) : g_strdup ("");
  return g_strdup_printf ("%s/rules/%d%s", self->obstacle, place, inside);
}

static GtkWidget *
note_new (const char *message, const char *help, gboolean is_error)
{
  GtkWidget *note = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  g_autofree char *heading = gw_phrase_title (message), *mend = gw_phrase_title (help);
  gtk_widget_add_css_class (note, "note");
  gtk_box_append (GTK_BOX (note), gw_label_new (heading, is_error ? "error" : "warning"));
  if (*mend != '\0')
    gtk_box_append (GTK_BOX (note), gw_label_new (mend, NULL));
  return note;
}

GtkWidget *
gw_finding_note_new (const GwFinding *finding)
{
  g_autofree char *help = gw_problem_in_editor_words (finding, finding->help != NULL ? finding->help : "");
  return note_new (finding->message, help, finding->severity == GW_SEVERITY_ERROR);
}

/* Those within a clause; for a trigger or a rule that is not shown, all that no other clause has. */
static void
add_findings (GwRuleList *self, GtkBox *card, int place, const GwClause *clause)
{
  g_autofree char *own = pointer_to (self, place, clause, NULL);
  g_autofree char *conditions = g_strconcat (own, "/if/", NULL), *effects = g_strconcat (own, "/do/", NULL);
  for (guint i = 0; i < self->settings->findings->len; i++) {
    const GwFinding *finding = self->settings->findings->pdata[i];
    if (finding->pointer != NULL && gw_pointer_is_within (finding->pointer, own)
        && (clause == NULL
            || !(g_str_has_prefix (finding->pointer, conditions) || g_str_has_prefix (finding->pointer, effects))))
      gtk_box_append (card, gw_finding_note_new (finding));
  }
}

static GtkWidget *
line_new (GwRuleList *self, int place, const GwClause *clause)
{
  g_autofree char *rule = pointer_to (self, place, NULL, NULL);
  GtkWidget *line = gw_rule_line_new (&self->owner, clause, rule);
  gw_widget_set_style (line, "indented", clause->sort != GW_CLAUSE_TRIGGER);
  return line;
}

static void
on_rule_button (GwRuleList *self, GtkWidget *button)
{
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  int place = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "place"));
  int step = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "step"));
  g_autofree char *pointer = pointer_to (self, place + step, &(GwClause){ 0 }, "on");
  if (step == 0)
    gw_rules_remove (editor, self->obstacle, place);
  else
    gw_rules_move (editor, self->obstacle, place, place + step);
  gw_reveal_nearest (GTK_WIDGET (self), pointer);
}

static GtkWidget *
footer_new (GwRuleList *self, int place, int count, const GwClause *rule)
{
  static const struct {
    const char *icon, *name;
    int step;
  } buttons[] = { { "go-up-symbolic", N_ ("Move Rule Up"), -1 },
                  { "go-down-symbolic", N_ ("Move Rule Down"), 1 },
                  { "user-trash-symbolic", N_ ("Remove Rule"), 0 } };

  GtkWidget *footer = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GwWrapBox *adders = g_object_new (GW_TYPE_WRAP_BOX, "hexpand", TRUE, NULL);
  for (GwClauseSort sort = GW_CLAUSE_CONDITION; rule != NULL && sort <= GW_CLAUSE_EFFECT; sort++)
    gw_wrap_box_append (adders, gw_rule_adder_new (&self->owner, rule, sort));
  gtk_box_append (GTK_BOX (footer), GTK_WIDGET (adders));
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    if (place + buttons[i].step < 0 || place + buttons[i].step >= count)
      continue;
    GtkWidget *button = gw_icon_button_new (buttons[i].icon, _ (buttons[i].name));
    g_object_set_data (G_OBJECT (button), "place", GINT_TO_POINTER (place));
    g_object_set_data (G_OBJECT (button), "step", GINT_TO_POINTER (buttons[i].step));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_rule_button), self);
    gtk_box_append (GTK_BOX (footer), button);
  }
  return footer;
}

static GtkWidget *
card_new (GwRuleList *self, int kind, int place, int count)
{
  const GwRule *rule = gw_rules_find (&self->settings->catalog, kind, place);
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "accessible-role",
                               GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  if (rule == NULL) {
    gtk_box_append (card,
                    gw_label_new (_ ("This rule shows once the errors of its obstacle are mended."), "dim-label"));
    add_findings (self, card, place, NULL);
    gtk_box_append (card, footer_new (self, place, count, NULL));
    return GTK_WIDGET (card);
  }

  GwClause clause = { &self->settings->catalog, kind, *rule };
  g_autofree char *sentence = gw_sentence_text (clause.catalog, kind, rule);
  gw_field_set_label (card, sentence);
  for (clause.sort = GW_CLAUSE_TRIGGER; clause.sort <= GW_CLAUSE_EFFECT; clause.sort++)
    for (clause.index = 0; clause.index < gw_clause_count (rule, clause.sort); clause.index++) {
      gtk_box_append (card, line_new (self, place, &clause));
      add_findings (self, card, place, &clause);
    }
  if (self->refusal != NULL && self->changed.rule.origin == rule->origin)
    gtk_box_append (card, note_new (_ ("That change was not made"), self->refusal, TRUE));
  gtk_box_append (card, footer_new (self, place, count, &clause));
  return GTK_WIDGET (card);
}

static void
fill (GwRuleList *self, GwEditor *editor)
{
  const GwShelf *shelf = gw_values_shelf (editor);
  g_autofree char *list = g_strconcat (self->obstacle, "/rules", NULL);
  int kind = gw_rules_find_kind (editor, self->obstacle);
  int count = (int) gw_json_length (gw_values_find (editor, GW_SCOPE_LIBRARY, list));
  gw_box_clear (self->column);
  /* A popover that was still open has just handed in a change to a rule that is gone. */
  g_clear_handle_id (&self->store_source, g_source_remove);
  gw_settings_unref (self->settings);
  self->settings = gw_settings_ref (shelf->settings);
  g_free (self->folder);
  self->owner.folder = self->folder = g_strdup (shelf->folder);

  if (count == 0)
    gtk_box_append (self->column,
                    gw_label_new (_ ("A rule says what the obstacle does, and when, such as “When broken, "
                                     "blast the 3×3 around it”. Many obstacles need none."),
                                  "dim-label"));
  for (int place = 0; place < count; place++)
    gtk_box_append (self->column, card_new (self, kind, place, count));
  if (self->refusal != NULL && self->changed.rule.origin == 0)
    gtk_box_append (self->column, note_new (_ ("That change was not made"), self->refusal, TRUE));
  if (kind == GW_NO_KIND)
    return;
  GtkWidget *adder = gw_rule_adder_new (&self->owner, &(GwClause){ &self->settings->catalog, kind }, GW_CLAUSE_TRIGGER);
  gw_claim (adder, list);
  gtk_box_append (self->column, adder);
}

static gboolean
store (gpointer data)
{
  GwRuleList *self = data;
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  g_autoptr (GError) error = NULL;
  self->store_source = 0;
  if (editor == NULL)
    return G_SOURCE_REMOVE;
  g_autoptr (GwSettings) before = gw_settings_ref (self->settings);
  int place = gw_rules_store (editor, self->obstacle, &self->changed.rule, &error);
  self->refusal = error != NULL ? error->message : NULL;
  if (self->settings == before)
    fill (self, editor);
  self->refusal = NULL;
  g_autofree char *pointer
      = pointer_to (self, place >= 0 ? place : self->changed.rule.origin - 1, &self->changed, self->changed_slot);
  gw_reveal_nearest (GTK_WIDGET (self), pointer);
  return G_SOURCE_REMOVE;
}

static void
on_changed (gpointer data, const GwClause *clause, const char *slot)
{
  GwRuleList *self = data;
  self->changed = *clause;
  self->changed_slot = slot;
  if (self->store_source == 0)
    self->store_source = g_idle_add_full (G_PRIORITY_HIGH, store, self, NULL);
}

static void
gw_rule_list_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwRuleList *self = GW_RULE_LIST (panel);
  gtk_widget_set_sensitive (GTK_WIDGET (self), gw_values_can_edit (editor, GW_SCOPE_LIBRARY));
  if (self->settings != gw_values_shelf (editor)->settings)
    fill (self, editor);
}

/* A field of another page would otherwise hand in its text as the focus comes here, and so replace what gets it. */
static void
gw_rule_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gw_rule_list_parent_class)->map (widget);
  gw_editor_finish_typing (gw_panel_get_editor (GW_PANEL (widget)));
}

static void
gw_rule_list_finalize (GObject *object)
{
  GwRuleList *self = GW_RULE_LIST (object);
  g_clear_handle_id (&self->store_source, g_source_remove);
  gw_settings_unref (self->settings);
  g_free (self->folder);
  G_OBJECT_CLASS (gw_rule_list_parent_class)->finalize (object);
}

static void
gw_rule_list_class_init (GwRuleListClass *class)
{
  G_OBJECT_CLASS (class)->finalize = gw_rule_list_finalize;
  GTK_WIDGET_CLASS (class)->map = gw_rule_list_map;
  GW_PANEL_CLASS (class)->refresh = gw_rule_list_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "rules");
}

static void
gw_rule_list_init (GwRuleList *self)
{
  self->owner = (GwRuleOwner){ on_changed, self };
  self->column = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 10));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->column));
}

GtkWidget *
gw_rule_list_new (const char *obstacle)
{
  GwRuleList *self = g_object_new (GW_TYPE_RULE_LIST, NULL);
  self->obstacle = g_intern_string (obstacle);
  return GTK_WIDGET (self);
}
