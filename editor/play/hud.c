#include "editor/play/hud.h"

#include <glib/gi18n.h>

#include "editor/board/art.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"
#include "finding/phrase.h"

enum {
  LOW_MOVES = 3,
  LOW_SECONDS = 10,
  MOST_IN_ONE_COLUMN = 4
};

struct _GwHud {
  AdwBin parent_instance;
  GtkLabel *title, *budget, *budget_title, *score;
  GtkGrid *objectives;
  GtkBox *stars;
  GtkProgressBar *progress;
  GtkLabel *counts[GW_MAX_OBJECTIVES];
  GtkWidget *star_icons[GW_MAX_STARS];
};

G_DEFINE_FINAL_TYPE (GwHud, gw_hud, ADW_TYPE_BIN)

static GtkWidget *
new_icon (GwSprites sprites, const char *folder, int size)
{
  g_autoptr (GdkPaintable) art = gw_art_paintable (sprites, folder, size);
  return g_object_new (GTK_TYPE_IMAGE, "paintable", art, "pixel-size", size, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *
gw_hud_new_star (int size)
{
  GtkWidget *star = new_icon ((GwSprites){ 1, { gw_sprite_named ("star") } }, NULL, size);
  gtk_widget_add_css_class (star, "star");
  return star;
}

GtkWidget *
gw_hud_new_objective_icon (const GwPlan *plan, int objective, const char *folder, int size)
{
  return new_icon (gw_sprites_for_objective (plan->level, &plan->catalog, &plan->level->objectives[objective]), folder,
                   size);
}

static GtkWidget *
new_label (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  gtk_widget_add_css_class (label, style);
  return label;
}

/* Many objectives share rows, and their words move into a tooltip. */
static void
add_objective (GwHud *self, const GwPlan *plan, int index, const char *folder)
{
  gboolean roomy = plan->level->n_objectives <= MOST_IN_ONE_COLUMN;
  g_autofree char *words = gw_phrase_level_objective (plan->level, &plan->catalog, &plan->level->objectives[index]);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", roomy ? 10 : 4, "tooltip-text", words, "hexpand", TRUE, NULL);
  GtkBox *texts
      = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);
  self->counts[index] = GTK_LABEL (new_label ("", roomy ? "count" : "heading"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->counts[index]), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, words, -1);
  gtk_box_append (texts, GTK_WIDGET (self->counts[index]));
  if (roomy) {
    GtkWidget *caption = new_label (words, "note");
    g_object_set (caption, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE,
                  NULL);
    gtk_box_append (texts, caption);
  }
  gtk_box_append (row, gw_hud_new_objective_icon (plan, index, folder, roomy ? 44 : 30));
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_grid_attach (self->objectives, GTK_WIDGET (row), roomy ? 0 : index % 2, roomy ? index : index / 2, 1, 1);
}

static void
add_star (GwHud *self, const GwLevel *level, int tier)
{
  int at = level->stars.at[tier];
  g_autofree char *budget = gw_phrase_budget ((GwBudget){ level->budget.unit, at });
  g_autofree char *needs = level->stars.by == GW_STARS_BY_SCORE ? g_strdup_printf ("%'d", at) : g_strdup (budget);
  GtkWidget *caption = new_label (needs, "note");
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  g_object_set (caption, "xalign", 0.5, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 1, NULL);
  self->star_icons[tier] = gw_hud_new_star (32);
  gtk_box_append (box, self->star_icons[tier]);
  gtk_box_append (box, caption);
  gtk_box_append (self->stars, GTK_WIDGET (box));
}

void
gw_hud_set_level (GwHud *self, const GwPlan *plan, const char *title, const char *folder)
{
  const GwLevel *level = plan->level;
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->budget_title, plan->unbudgeted                          ? _ ("Moves Made")
                                          : level->budget.unit == GW_BUDGET_SECONDS ? _ ("Time Left")
                                                                                    : _ ("Moves Left"));
  for (GtkWidget *row; (row = gtk_widget_get_first_child (GTK_WIDGET (self->objectives))) != NULL;)
    gtk_grid_remove (self->objectives, row);
  for (int i = 0; i < level->n_objectives; i++)
    add_objective (self, plan, i, folder);
  gtk_widget_set_visible (GTK_WIDGET (self->objectives), level->n_objectives > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), level->stars.n_thresholds > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), level->stars.n_thresholds > 0);
  gw_box_clear (self->stars);
  for (int tier = 0; tier < level->stars.n_thresholds; tier++)
    add_star (self, level, tier);
}

/* The bar reaches each star's middle as its value does. */
static double
bar_fraction (const GwStars *stars, gint64 value)
{
  double from = 0, place = 0;
  for (int tier = 0; tier < stars->n_thresholds; tier++) {
    double middle = (tier + 0.5) / stars->n_thresholds;
    if (value < stars->at[tier])
      return place + (middle - place) * ((double) value - from) / (stars->at[tier] - from);
    from = stars->at[tier];
    place = middle;
  }
  return 1;
}

static void
show_stars (GwHud *self, GwPlay *play, const GwPlayProgress *standing)
{
  const GwGame *game = gw_play_get_game (play);
  const GwStars *stars = &game->plan->level->stars;
  gboolean over = gw_play_is_over (play);
  gint64 value = over ? gw_game_star_value (game) : gw_play_progress_star_value (standing, game->plan->level);
  int lit = 0;
  while (lit < stars->n_thresholds && value >= stars->at[lit] && (!over || game->status == GW_WON))
    lit++;
  for (int tier = 0; tier < stars->n_thresholds; tier++)
    gw_widget_set_style (self->star_icons[tier], "unlit", tier >= lit);
  gtk_progress_bar_set_fraction (self->progress, bar_fraction (stars, value));
  g_autofree char *name = g_strdup_printf (ngettext ("%d star", "%d stars", lit), lit);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->progress), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
gw_hud_show (GwHud *self, GwPlay *play)
{
  const GwLevel *level = gw_play_get_shown (play);
  GwPlayProgress standing = gw_play_get_progress (play);
  gboolean counts_up = gw_play_get_game (play)->plan->unbudgeted;
  int left = counts_up ? gw_play_get_game (play)->moves : standing.budget_left;
  gboolean timed = level->budget.unit == GW_BUDGET_SECONDS;
  g_autofree char *budget = timed ? g_strdup_printf ("%d:%02d", left / 60, left % 60) : g_strdup_printf ("%d", left);
  gtk_label_set_text (self->budget, budget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->budget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->budget_title), -1);
  gw_widget_set_style (self->budget, "low", !counts_up && left <= (timed ? LOW_SECONDS : LOW_MOVES));

  for (int i = 0; i < level->n_objectives; i++) {
    g_autofree char *count
        = standing.remaining[i] > 0 ? g_strdup_printf ("%'d", standing.remaining[i]) : g_strdup (_ ("Done"));
    gtk_label_set_text (self->counts[i], count);
    gw_widget_set_style (self->counts[i], "met", standing.remaining[i] == 0);
  }
  g_autofree char *score = g_strdup_printf (
      "%'" G_GINT64_FORMAT, gw_play_is_over (play) ? gw_game_final_score (gw_play_get_game (play)) : standing.score);
  gtk_label_set_text (self->score, score);
  show_stars (self, play, &standing);
}

static void
gw_hud_class_init (GwHudClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("play/hud"));
  gtk_widget_class_bind_template_child (widget_class, GwHud, title);
  gtk_widget_class_bind_template_child (widget_class, GwHud, budget);
  gtk_widget_class_bind_template_child (widget_class, GwHud, budget_title);
  gtk_widget_class_bind_template_child (widget_class, GwHud, score);
  gtk_widget_class_bind_template_child (widget_class, GwHud, objectives);
  gtk_widget_class_bind_template_child (widget_class, GwHud, stars);
  gtk_widget_class_bind_template_child (widget_class, GwHud, progress);
}

static void
gw_hud_init (GwHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_label_shorten (self->title);
  gw_field_set_label (self->progress, _ ("Stars"));
}
