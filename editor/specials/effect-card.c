#include <glib/gi18n.h>

#include "editor/forms/reveal.h"
#include "editor/model/obstacles/sentence.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/obstacles/rule-list.h"
#include "editor/specials/set-view.h"
#include "editor/widgets/controls.h"

GtkWidget *
gw_set_button_new (const char *icon, const char *name, const char *action, int number)
{
  GtkWidget *button = gw_icon_button_new (icon, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

char *
gw_set_view_pointer (const GwSetView *view, GwSetPart part)
{
  int entry = gw_sets_find_combination (view->set, part);
  return part.second == GW_ALONE ? gw_sets_pointer (view->settings, view->set, "specials", part.first)
                                 : gw_sets_pointer (view->settings, view->set, "combinations",
                                                    entry >= 0 ? entry : view->set->n_combinations);
}

void
gw_set_view_add_findings (const GwSetView *view, GtkBox *box, const char *pointer)
{
  for (guint i = 0; i < view->settings->findings->len; i++) {
    const GwFinding *finding = view->settings->findings->pdata[i];
    if (finding->pointer != NULL && gw_pointer_is_within (finding->pointer, pointer))
      gtk_box_append (box, gw_finding_note_new (finding));
  }
}

static char *
title_of (const GwSetView *view, const char *name)
{
  const GwSpecialRow *row = gw_special_set_find (view->set, name);
  return row != NULL ? gw_phrase_special_title (&view->settings->catalog, row)
                     : g_strdup (*name != '\0' ? name : _ ("Any Other"));
}

static char *
pair_title (const GwSetView *view, const char *first, const char *second)
{
  g_autofree char *one = title_of (view, first), *other = title_of (view, second);
  return g_strdup_printf ("%s + %s", one, other);
}

static GtkBox *
heading_new (const char *title)
{
  GtkWidget *heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0), *label = gw_label_new (title, "heading");
  gtk_widget_set_hexpand (label, TRUE);
  gtk_box_append (GTK_BOX (heading), label);
  return GTK_BOX (heading);
}

static void
add_special_heading (const GwSetView *view, GtkBox *card)
{
  int index = view->part.first;
  g_autofree char *title = gw_phrase_special_title (&view->settings->catalog, &view->set->specials[index]);
  GtkBox *heading = heading_new (title);
  if (index > 0)
    gtk_box_append (heading, gw_set_button_new ("go-previous-symbolic", _ ("Rank Higher"), "specials.rank", index - 1));
  if (index + 1 < view->set->n_specials)
    gtk_box_append (heading, gw_set_button_new ("go-next-symbolic", _ ("Rank Lower"), "specials.rank", index + 1));
  if (view->set->n_specials > 1)
    gtk_box_append (heading, gw_set_button_new ("user-trash-symbolic", _ ("Remove Special"), "specials.remove", index));
  gtk_box_append (card, GTK_WIDGET (heading));
}

static void
add_pair_heading (const GwSetView *view, GtkBox *card)
{
  const GwSpecialSet *set = view->set;
  int own = gw_sets_find_combination (set, view->part), played = gw_sets_find_played (set, view->part);
  g_autofree char *title = own >= 0 ? pair_title (view, set->combinations[own].first, set->combinations[own].second)
                                    : pair_title (view, set->specials[view->part.first].name,
                                                  view->part.second >= 0 ? set->specials[view->part.second].name : "");
  GtkBox *heading = heading_new (title);
  gtk_box_append (card, GTK_WIDGET (heading));
  if (own >= 0 && view->part.second >= 0 && view->part.second != view->part.first)
    gtk_box_append (heading, gw_set_button_new ("object-flip-horizontal-symbolic", _ ("Swap the Two Specials"),
                                                "specials.reverse", own));
  if (own >= 0) {
    gtk_box_append (heading,
                    gw_set_button_new ("user-trash-symbolic", _ ("Remove Combination"), "specials.separate", own));
    return;
  }
  g_autofree char *general = played >= 0 ? pair_title (view, set->combinations[played].first, "") : NULL;
  g_autofree char *text
      = general != NULL ? g_strdup_printf (_ ("They do what “%s” does. Add an effect to give them their own."), general)
                        : g_strdup (_ ("They do not combine. Add an effect, and they will."));
  gtk_box_append (card, gw_label_new (text, "dim-label"));
}

static GtkWidget *
line_new (const GwSetView *view, const GwClause *clause, const char *holder)
{
  GtkWidget *line = gw_rule_line_new (&view->owner, clause, holder);
  gtk_widget_set_valign (gtk_widget_get_last_child (line), GTK_ALIGN_CENTER);
  if (gw_clause_area (clause) != NULL) {
    GtkWidget *area = gw_rule_area_new (&view->owner, clause);
    g_autofree char *inside = gw_clause_pointer (clause, "pattern"), *pointer = g_strconcat (holder, inside, NULL);
    gw_claim (area, pointer);
    gtk_box_insert_child_after (GTK_BOX (line), area, gtk_widget_get_first_child (line));
  }
  return line;
}

GtkWidget *
gw_effect_card_new (const GwSetView *view)
{
  GtkBox *card = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, "css-name", "rules",
                               "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GwClause clause = gw_sets_clause (&view->settings->catalog, view->set, view->part);
  g_autofree char *holder = gw_set_view_pointer (view, view->part), *sentence = gw_sentence_of_blasts (&clause);
  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gw_field_set_label (card, sentence);
  (clause.combined ? add_pair_heading : add_special_heading) (view, card);
  for (clause.index = 0; clause.index < clause.special.does.count; clause.index++)
    gtk_box_append (card, line_new (view, &clause, holder));
  gw_set_view_add_findings (view, card, holder);

  GtkWidget *adder = gw_rule_adder_new (&view->owner, &clause, GW_CLAUSE_BLAST);
  g_autofree char *list = g_strconcat (holder, "/do", NULL);
  gw_claim (adder, list);
  gtk_box_append (card, adder);
  return GTK_WIDGET (card);
}
