#include "editor/play/end-panel.h"

#include <glib/gi18n.h>

#include "editor/play/hud.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/panel.h"

struct _GwEndPanel {
  AdwBin parent_instance;
  GtkLabel *title, *details;
  GtkBox *stars, *shortfalls;
  GtkWidget *proof, *boosted;
  GtkButton *more;
};

G_DEFINE_FINAL_TYPE (GwEndPanel, gw_end_panel, ADW_TYPE_BIN)

static void
add_shortfall (GwEndPanel *self, const GwGame *game, int objective, const char *folder)
{
  g_autofree char *words = gw_verdict_shortfall (game, objective);
  if (words == NULL)
    return;
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  gtk_box_append (row, gw_hud_new_objective_icon (game->plan, objective, folder, 28));
  gtk_box_append (row, g_object_new (GTK_TYPE_LABEL, "label", words, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                     PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL));
  gtk_box_append (self->shortfalls, GTK_WIDGET (row));
}

static void
offer_more (GwEndPanel *self, const GwGame *game)
{
  GwMove more;
  gtk_widget_set_visible (GTK_WIDGET (self->more), gw_verdict_more (game, &more));
  g_autofree char *label = g_strdup_printf (game->plan->level->budget.unit == GW_BUDGET_SECONDS
                                                ? ngettext ("%d More Second", "%d More Seconds", more.amount)
                                                : ngettext ("%d More Move", "%d More Moves", more.amount),
                                            more.amount);
  gtk_button_set_label (self->more, label);
}

void
gw_end_panel_show (GwEndPanel *self, GwPlay *play, const char *folder)
{
  const GwGame *game = gw_play_get_game (play);
  const GwLevel *level = game->plan->level;
  gboolean won = game->status == GW_WON;
  g_autofree char *details = gw_verdict_details (game);
  gtk_label_set_text (self->title, gw_verdict_title (game));
  gtk_label_set_text (self->details, details);

  gw_box_clear (self->stars);
  for (int rank = 0; rank < level->stars.n_thresholds; rank++) {
    GtkWidget *star = gw_hud_new_star (52);
    gw_widget_set_style (star, "unlit", rank >= gw_game_stars (game));
    gtk_box_append (self->stars, star);
  }
  gw_box_clear (self->shortfalls);
  for (int i = 0; i < level->n_objectives; i++)
    add_shortfall (self, game, i, folder);

  gtk_widget_set_visible (GTK_WIDGET (self->details), *details != '\0');
  gtk_widget_set_visible (GTK_WIDGET (self->stars), won && level->stars.n_thresholds > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->shortfalls), !gw_game_objectives_met (game));
  gtk_widget_set_visible (self->proof, won && !gw_play_is_boosted (play));
  gtk_widget_set_visible (self->boosted, won && gw_play_is_boosted (play));
  offer_more (self, game);
}

static void
gw_end_panel_class_init (GwEndPanelClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("play/end-panel"));
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, title);
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, details);
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, shortfalls);
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, proof);
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, boosted);
  gtk_widget_class_bind_template_child (widget_class, GwEndPanel, more);
}

static void
gw_end_panel_init (GwEndPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
