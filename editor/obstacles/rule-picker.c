#include "editor/obstacles/rule-picker.h"

#include <glib/gi18n.h>

#include "editor/forms/picker.h"
#include "editor/forms/reveal.h"
#include "editor/model/obstacles/sentence.h"
#include "editor/obstacles/pattern-grid.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/wrap-box.h"

enum {
  LONGEST_COLUMN = 9,
  MOST_COLUMNS = 3,
  TALLEST_LIST = 300
};

typedef struct {
  const GwRuleOwner *owner;
  GwClause clause;
  const char *slot;
  GArray *choices;    /* of GwChoice; or else */
  GtkWidget *control; /* a spin button or a pattern, which counts when the popover closes */
  gboolean canceled;
} Picker;

static void
picker_free (gpointer data)
{
  Picker *picker = data;
  g_array_unref (picker->choices);
  g_free (picker);
}

static void
close_around (GtkWidget *widget)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (widget, GTK_TYPE_POPOVER)));
}

static void
on_chosen (GtkWidget *button, const Picker *picker)
{
  const GwChoice *choice = g_object_get_data (G_OBJECT (button), "choice");
  close_around (button);
  picker->owner->changed (picker->owner->data, &choice->result, choice->slot);
}

static GtkWidget *
icon_for (const GwRuleOwner *owner, const GwClause *clause, int target)
{
  const GwSpecialRow *row
      = clause->set != NULL ? gw_special_set_find (clause->set, gw_target_word (clause->catalog, target)) : NULL;
  return gw_icon_new (row != NULL ? gw_sprites_for_special (clause->catalog, row)
                                  : gw_sprites_for_target (NULL, clause->catalog, target),
                      owner->folder);
}

static GtkWidget *
choice_button_new (Picker *picker, GwChoice *choice)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  if (choice->target != GW_NO_TARGET)
    gtk_box_append (GTK_BOX (line), icon_for (picker->owner, &picker->clause, choice->target));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_LABEL, "label", choice->title, "xalign", 0.0, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (line),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", choice->is_current ? "object-select-symbolic" : NULL,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", line, "has-frame", FALSE, NULL);
  gw_field_set_label (button, choice->title);
  if (choice->is_current)
    gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED, GTK_ACCESSIBLE_TRISTATE_TRUE,
                                 -1);
  g_object_set_data (G_OBJECT (button), "choice", choice);
  g_signal_connect (button, "clicked", G_CALLBACK (on_chosen), picker);
  return button;
}

static GtkWidget *
list_new (Picker *picker)
{
  int count = (int) picker->choices->len;
  int columns = MIN ((count + LONGEST_COLUMN - 1) / LONGEST_COLUMN, MOST_COLUMNS),
      rows = (count + columns - 1) / columns;
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-spacing", 4, NULL);
  for (int i = 0; i < count; i++)
    gtk_grid_attach (GTK_GRID (grid), choice_button_new (picker, &g_array_index (picker->choices, GwChoice, i)),
                     i / rows, i % rows, 1, 1);
  gtk_widget_add_css_class (grid, "choices");
  GtkWidget *viewport = g_object_new (GTK_TYPE_VIEWPORT, "child", grid, "scroll-to-focus", TRUE, NULL);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
                       "vscrollbar-policy", rows > LONGEST_COLUMN ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                       "propagate-natural-height", TRUE, "max-content-height",
                       rows > LONGEST_COLUMN ? TALLEST_LIST : -1, NULL);
}

static void
on_closed (Picker *picker)
{
  GwClause result = picker->clause;
  if (picker->canceled)
    return;
  if (GTK_IS_SPIN_BUTTON (picker->control)) {
    gtk_spin_button_update (GTK_SPIN_BUTTON (picker->control));
    gw_clause_set_number (&result, picker->slot, gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (picker->control)));
  } else {
    gw_clause_set_places (&result, gw_pattern_grid_get_places (picker->control));
  }
  picker->owner->changed (picker->owner->data, &result, picker->slot);
}

static gboolean
on_key (Picker *picker, guint key)
{
  picker->canceled = key == GDK_KEY_Escape;
  if (!picker->canceled && key != GDK_KEY_Return && key != GDK_KEY_KP_Enter)
    return GDK_EVENT_PROPAGATE;
  close_around (picker->control);
  return GDK_EVENT_STOP;
}

static GtkWidget *
spin_new (const Picker *picker)
{
  int least = 0, most = 0, number = gw_clause_get_number (&picker->clause, picker->slot, &least, &most);
  GtkWidget *spin = gtk_spin_button_new_with_range (least, most, 1);
  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), number);
  gw_field_set_label (spin, gw_clause_label (&picker->clause, picker->slot));
  return spin;
}

static GtkWidget *
control_new (Picker *picker, GtkWidget *popover)
{
  const GwClause *clause = &picker->clause;
  gboolean is_pattern = gw_clause_key (&picker->clause, picker->slot)->type == GW_KEY_PATTERN;
  GwSprites middle = clause->set != NULL
                         ? gw_sprites_for_special (clause->catalog, &clause->special)
                         : gw_sprites_for_target (NULL, clause->catalog, GW_TARGET_OBSTACLE + clause->kind);
  picker->canceled = FALSE;
  picker->control
      = is_pattern ? gw_pattern_grid_new (gw_clause_get_places (clause), gw_icon_new (middle, picker->owner->folder))
                   : spin_new (picker);

  GtkWidget *box = gtk_box_new (is_pattern ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *done = gtk_button_new_with_label (C_ ("picker", "Done"));
  gtk_widget_add_css_class (done, "suggested-action");
  g_signal_connect (done, "clicked", G_CALLBACK (close_around), NULL);
  gtk_box_append (GTK_BOX (box), picker->control);
  gtk_box_append (GTK_BOX (box), done);

  GtkEventController *keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), picker);
  gtk_widget_add_controller (popover, keys);
  g_signal_connect_swapped (popover, "closed", G_CALLBACK (on_closed), picker);
  return box;
}

static void
fill (GtkMenuButton *button, gpointer data)
{
  Picker *picker = data;
  GtkWidget *popover = gtk_popover_new ();
  gtk_popover_set_child (GTK_POPOVER (popover),
                         picker->choices->len > 0 ? list_new (picker) : control_new (picker, popover));
  gtk_menu_button_set_popover (button, popover);
}

/* Takes the choices. */
static GtkWidget *
button_new (const GwRuleOwner *owner, const GwClause *clause, const char *slot, GArray *choices, const char *name)
{
  Picker *picker = g_new (Picker, 1);
  *picker = (Picker){ owner, *clause, slot, choices };
  GtkWidget *button = gtk_menu_button_new ();
  gw_field_set_label (button, name);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill, picker, picker_free);
  return button;
}

GtkWidget *
gw_rule_picker_new (const GwRuleOwner *owner, const GwClause *clause, const char *slot, const char *text)
{
  const GwKey *key = gw_clause_key (clause, slot);
  /* Translators: what a picker of a rule sets, and what it says now, as in "Where: its row". */
  g_autofree char *name = g_strdup_printf (C_ ("picker", "%s: %s"), gw_clause_label (clause, slot), text);
  GtkWidget *button = button_new (owner, clause, slot, gw_choices_for_slot (clause, slot), name);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  int target = key->type == GW_KEY_NAME
                   ? gw_target_find (clause->catalog, gw_key_at (gw_clause_record (clause), key->offset))
                   : GW_NO_TARGET;
  if (target != GW_NO_TARGET)
    gtk_box_append (GTK_BOX (line), icon_for (owner, clause, target));
  unsigned long long places = 0;
  if (key->type == GW_KEY_PATTERN && clause->set == NULL
      && gw_pattern_parse (gw_clause_area (clause)->pattern, &places))
    gtk_box_append (GTK_BOX (line), gw_pattern_picture_new (places, FALSE));
  gtk_box_append (GTK_BOX (line), gw_label_new (text, NULL));
  gtk_menu_button_set_child (GTK_MENU_BUTTON (button), line);
  gtk_widget_add_css_class (button, "word");
  gw_widget_set_style (button, "head", key == gw_clause_keys (clause));
  return button;
}

GtkWidget *
gw_rule_menu_new (const GwRuleOwner *owner, const GwClause *clause)
{
  static const char *const names[] = { N_ ("More for the Trigger"), N_ ("More for the Condition"),
                                       N_ ("More for the Effect"), N_ ("More for the Effect") };
  GtkWidget *button = button_new (owner, clause, NULL, gw_choices_for_clause (clause), _ (names[clause->sort]));
  g_object_set (button, "icon-name", "view-more-symbolic", "has-frame", FALSE, "valign", GTK_ALIGN_START,
                "tooltip-text", _ (names[clause->sort]), NULL);
  return button;
}

GtkWidget *
gw_rule_adder_new (const GwRuleOwner *owner, const GwClause *rule, GwClauseSort sort)
{
  static const char *const names[] = { N_ ("Add Rule"), N_ ("Add Condition"), N_ ("Add Effect"), N_ ("Add Effect") };
  GArray *choices = gw_choices_for_adding (rule, sort);
  GtkWidget *button = button_new (owner, rule, NULL, choices, _ (names[sort]));
  g_object_set (button, "child", gtk_label_new (_ (names[sort])), "has-frame", sort == GW_CLAUSE_TRIGGER, "sensitive",
                choices->len > 0, "halign", GTK_ALIGN_START, NULL);
  gw_widget_set_style (button, "adder", sort != GW_CLAUSE_TRIGGER);
  return button;
}

GtkWidget *
gw_rule_area_new (const GwRuleOwner *owner, const GwClause *clause)
{
  g_autofree char *name = g_strdup_printf (_ ("Paint the Area of Effect %d"), clause->index + 1);
  GtkWidget *button = button_new (owner, clause, "pattern", gw_choices_for_slot (clause, "pattern"), name);
  g_object_set (button, "child", gw_pattern_picture_new (gw_clause_get_places (clause), TRUE), "tooltip-text",
                _ ("Paint the Area"), "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (button, "area");
  return button;
}

GtkWidget *
gw_rule_line_new (const GwRuleOwner *owner, const GwClause *clause, const char *holder)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);
  GwWrapBox *words = g_object_new (GW_TYPE_WRAP_BOX, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autoptr (GArray) parts = gw_sentence_parts (clause);
  for (guint i = 0; i < parts->len; i++) {
    const GwSentencePart *part = &g_array_index (parts, GwSentencePart, i);
    GtkWidget *word = part->slot != NULL ? gw_rule_picker_new (owner, clause, part->slot, part->text)
                                         : gw_label_new (part->text, NULL);
    g_autofree char *inside = gw_clause_pointer (clause, part->slot), *pointer = g_strconcat (holder, inside, NULL);
    if (part->slot != NULL)
      gw_claim (word, pointer);
    gw_wrap_box_append (words, word);
  }
  gtk_box_append (GTK_BOX (line), GTK_WIDGET (words));
  gtk_box_append (GTK_BOX (line), gw_rule_menu_new (owner, clause));
  return line;
}
