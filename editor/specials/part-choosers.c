/* The buttons that choose a special or a pair of a set. */
#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/forms/reveal.h"
#include "editor/model/obstacles/sentence.h"
#include "editor/model/painting/cell-phrases.h"
#include "editor/obstacles/pattern-grid.h"
#include "editor/specials/set-view.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/wrap-box.h"

enum {
  PICTURE = 34,
  HEADER = 24,
  TITLE_CHARS = 11
};

static GtkWidget *
picture_new (const GwSetView *view, const GwSpecialRow *row, int size)
{
  g_autoptr (GdkPaintable) picture
      = gw_art_paintable (gw_sprites_for_special (&view->settings->catalog, row), view->owner.folder, size);
  GtkWidget *image
      = g_object_new (GTK_TYPE_IMAGE, "paintable", picture, "pixel-size", size, "halign", GTK_ALIGN_CENTER, "valign",
                      GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (image, "on-floor");
  return image;
}

static gboolean
has_findings (const GwSetView *view, GwSetPart part)
{
  g_autofree char *pointer = gw_set_view_pointer (view, part);
  for (guint i = 0; i < view->settings->findings->len; i++) {
    const GwFinding *finding = view->settings->findings->pdata[i];
    if (finding->pointer != NULL && gw_pointer_is_within (finding->pointer, pointer))
      return TRUE;
  }
  return FALSE;
}

static GtkWidget *
chooser_new (const GwSetView *view, GwSetPart part, GtkWidget *child, const char *name)
{
  gboolean chosen = part.first == view->part.first && part.second == view->part.second;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ii)", part.first, part.second);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "specials.choose");
  gtk_widget_add_css_class (button, "set-part");
  gw_widget_set_style (button, "chosen", chosen);
  gw_widget_set_style (button, "troubled", has_findings (view, part));
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                               chosen ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE, -1);
  gw_field_set_label (button, name);
  if (chosen)
    gw_claim (button, "/chosen");
  return button;
}

static GtkWidget *
adder_new (const GwSetView *view)
{
  const GwSpecialSet *set = view->set;
  g_autoptr (GMenu) menu = g_menu_new ();
  for (int i = -1; i < gw_classic_specials.n_specials; i++) {
    const GwSpecialRow *row = i >= 0 ? &gw_classic_specials.specials[i] : NULL;
    g_autofree char *title = row != NULL ? gw_phrase_special_title (&view->settings->catalog, row)
                                         : g_strdup (_ ("A Special of Your Own"));
    g_autofree char *action = g_strdup_printf ("specials.add(%d)", i);
    if (row == NULL || gw_special_set_find (set, row->name) == NULL)
      g_menu_append (menu, title, action);
  }
  GtkWidget *button = g_menu_model_get_n_items (G_MENU_MODEL (menu)) > 1
                          ? g_object_new (GTK_TYPE_MENU_BUTTON, "menu-model", menu, "icon-name", "list-add-symbolic",
                                          "has-frame", FALSE, NULL)
                          : gw_set_button_new ("list-add-symbolic", "", "specials.add", -1);
  gw_field_set_name (button, _ ("Add Special"));
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  return button;
}

GtkWidget *
gw_special_strip_new (const GwSetView *view)
{
  GwWrapBox *strip = g_object_new (GW_TYPE_WRAP_BOX, NULL);
  for (int i = 0; i < view->set->n_specials; i++) {
    g_autofree char *title = gw_phrase_special_title (&view->settings->catalog, &view->set->specials[i]);
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
    GtkWidget *label
        = g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                        GTK_JUSTIFY_CENTER, "width-chars", TITLE_CHARS, "max-width-chars", TITLE_CHARS, NULL);
    gtk_widget_add_css_class (label, "caption");
    gtk_box_append (GTK_BOX (box), picture_new (view, &view->set->specials[i], PICTURE));
    gtk_box_append (GTK_BOX (box), label);
    GtkWidget *button = chooser_new (view, (GwSetPart){ i, GW_ALONE }, box, title);
    /* Translators: the name of a special, and its place among those of its set. */
    g_autofree char *tip
        = g_strdup_printf (_ ("%s, rank %d\nA match earns the first special that it can"), title, i + 1);
    gtk_widget_set_tooltip_text (button, tip);
    gw_wrap_box_append (strip, button);
  }
  gw_wrap_box_append (strip, adder_new (view));
  return GTK_WIDGET (strip);
}

/* All that a combination blasts. A checker stands for some of an area's cells, and a far dot for a flight. */
static GtkWidget *
summary_new (GwClause clause)
{
  static const int landings[] = { 13, 43, 1, 47 };
  unsigned long long places = 0;
  for (clause.index = 0; clause.index < clause.special.does.count; clause.index++) {
    const GwBlastEffect *effect = gw_clause_record (&clause);
    if (effect->deed != GW_BLAST_FLY)
      places |= gw_clause_get_places (&clause)
                & (effect->area.with != GW_WITH_ANYTHING ? 0x5555555555555555 : G_MAXUINT64);
    for (int i = 0; effect->deed == GW_BLAST_FLY && i < MIN (effect->flights, (int) G_N_ELEMENTS (landings)); i++)
      places |= 1ULL << landings[i];
  }
  return gw_pattern_picture_new (places, FALSE);
}

static GtkWidget *
pair_new (const GwSetView *view, GwSetPart pair)
{
  const GwSpecialSet *set = view->set;
  GwClause clause = gw_sets_clause (&view->settings->catalog, set, pair);
  g_autofree char *first = gw_phrase_special_title (&view->settings->catalog, &set->specials[pair.first]);
  g_autofree char *second = pair.second >= 0
                                ? gw_phrase_special_title (&view->settings->catalog, &set->specials[pair.second])
                                : g_strdup (_ ("Any Other"));
  g_autofree char *name = g_strdup_printf ("%s + %s", first, second), *sentence = gw_sentence_of_blasts (&clause);
  g_autofree char *tip = g_strjoin ("\n", name, *sentence != '\0' ? sentence : NULL, NULL);
  int played = gw_sets_find_played (set, pair);
  if (played >= 0)
    clause.special.does = set->combinations[played].does;
  GtkWidget *summary = played >= 0 ? summary_new (clause) : gtk_label_new ("–");
  gtk_widget_set_halign (summary, GTK_ALIGN_CENTER);
  gw_widget_set_style (summary, "borrowed", gw_sets_find_combination (set, pair) < 0);
  GtkWidget *button = chooser_new (view, pair, summary, name);
  gtk_widget_set_tooltip_text (button, tip);
  return button;
}

GtkWidget *
gw_pair_grid_new (const GwSetView *view)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "halign", GTK_ALIGN_CENTER, "row-spacing", 2, "column-spacing", 2, NULL);
  int count = view->set->n_specials;
  gtk_widget_add_css_class (GTK_WIDGET (grid), "pairs");
  GtkWidget *others = gw_label_new (_ ("Any Other"), "caption");
  gtk_label_set_wrap (GTK_LABEL (others), FALSE);
  gtk_grid_attach (grid, others, count + 1, 0, 1, 1);
  for (int first = 0; first < count; first++) {
    gtk_grid_attach (grid, picture_new (view, &view->set->specials[first], HEADER), first + 1, 0, 1, 1);
    gtk_grid_attach (grid, picture_new (view, &view->set->specials[first], HEADER), 0, first + 1, 1, 1);
    for (int second = first; second <= count; second++)
      gtk_grid_attach (grid, pair_new (view, (GwSetPart){ first, second < count ? second : GW_WITH_ANY }), second + 1,
                       first + 1, 1, 1);
  }
  return GTK_WIDGET (grid);
}
