#include "editor/obstacles/trial-board.h"

#include <glib/gi18n.h>

#include "editor/forms/picker.h"
#include "editor/model/obstacles/adding.h"
#include "editor/model/obstacles/rule-edits.h"
#include "editor/model/obstacles/trial.h"
#include "editor/play/play-view.h"
#include "editor/widgets/controls.h"
#include "finding/phrase.h"

enum {
  MOST_DEALS = 8
};

struct _GwTrialBoard {
  GwPanel parent_instance;
  const char *obstacle, *set, *first, *second; /* interned */
  GwPlayView *view;
  GtkLabel *status;
  GtkBox *counts;
  GtkToggleButton *bot;
  GwSettings *settings; /* that the game was dealt from */
  guint32 n_deals;
};

G_DEFINE_FINAL_TYPE (GwTrialBoard, gw_trial_board, GW_TYPE_PANEL)

static void
show_counts (GwTrialBoard *self, GwPlay *play)
{
  const GwPlan *plan = gw_play_get_game (play)->plan;
  GwPlayProgress progress = gw_play_get_progress (play);
  gw_box_clear (self->counts);
  for (int i = 0; i < plan->level->n_objectives; i++) {
    const GwObjective *objective = &plan->level->objectives[i];
    if (objective->type == GW_SCORE)
      continue;
    g_autofree char *left = g_strdup_printf ("%d", progress.remaining[i]);
    g_autofree char *phrase = gw_phrase_level_objective (plan->level, &plan->catalog, objective);
    GtkWidget *count = gtk_label_new (left);
    gtk_widget_set_tooltip_text (count, phrase);
    gtk_box_append (self->counts, gw_icon_new (gw_sprites_for_objective (plan->level, &plan->catalog, objective),
                                               gw_panel_get_folder (GW_PANEL (self))));
    gtk_box_append (self->counts, count);
  }
}

static void
on_play_changed (GwTrialBoard *self, GwPlay *play)
{
  int left = gw_play_get_progress (play).budget_left;
  g_autofree char *budget = gw_phrase_budget ((GwBudget){ gw_play_get_shown (play)->budget.unit, left });
  gtk_label_set_text (self->status, gw_play_is_over (play) ? gw_verdict_title (gw_play_get_game (play)) : budget);
  gtk_toggle_button_set_active (self->bot, gw_play_get_player (play) == GW_PLAYER_BOT);
  show_counts (self, play);
}

/* NULL if the library lacks what is tried. */
static GwLevel *
level_new (GwTrialBoard *self, GwEditor *editor)
{
  if (self->obstacle != NULL) {
    int kind = gw_rules_find_kind (editor, self->obstacle);
    return kind != GW_NO_KIND ? gw_trial_level (self->settings, kind,
                                                gw_obstacles_find_example (self->settings->catalog.kinds[kind].name))
                              : NULL;
  }
  const GwSpecialSet *set = self->set != NULL ? gw_settings_find_special_set (self->settings, self->set) : NULL;
  const GwLevel *shown = gw_editor_get_level (editor);
  GwRuleSetId rules = shown != NULL && gw_level_has (shown, GW_HAS_COMBINATIONS) ? shown->rules : GW_RULES_SWAP;
  return set != NULL && set->n_specials > 0
             ? gw_trial_special_level (self->settings, set, rules, self->first, self->second)
             : NULL;
}

static GwPlay *
play_new (GwLevel *level, const GwCatalog *catalog)
{
  GwPlay *play = NULL;
  for (int i = 0; play == NULL && i < MOST_DEALS; i++, level->seed++)
    play = gw_play_new (level, catalog);
  return play;
}

static void
deal (GwTrialBoard *self)
{
  g_autoptr (GwLevel) level = level_new (self, gw_panel_get_editor (GW_PANEL (self)));
  if (level != NULL)
    level->seed += self->n_deals;
  gboolean was_watching = gtk_toggle_button_get_active (self->bot);
  g_autoptr (GwPlay) play = level != NULL ? play_new (level, &self->settings->catalog) : NULL;
  gw_play_view_set_play (self->view, play);
  gtk_widget_set_sensitive (GTK_WIDGET (self->bot), play != NULL);
  if (play == NULL) {
    gw_box_clear (self->counts);
    gtk_label_set_text (self->status, self->obstacle != NULL
                                          ? _ ("No board can be dealt with this obstacle as it is.")
                                          : _ ("No board can be dealt with these specials as they are."));
    return;
  }
  gw_play_set_pace (play, 1, adw_get_enable_animations (GTK_WIDGET (self)));
  if (was_watching)
    gw_play_set_bot (play, GW_BOT_GREEDY);
  g_signal_connect_object (play, "changed", G_CALLBACK (on_play_changed), self, G_CONNECT_SWAPPED);
  on_play_changed (self, play);
}

static void
on_deal_again (GwTrialBoard *self)
{
  self->n_deals++;
  deal (self);
}

static void
on_bot_toggled (GwTrialBoard *self)
{
  GwPlay *play = gw_play_view_get_play (self->view);
  gboolean watches = gtk_toggle_button_get_active (self->bot);
  if (play == NULL || watches == (gw_play_get_player (play) == GW_PLAYER_BOT))
    return;
  if (watches && gw_play_is_over (play))
    on_deal_again (self);
  else
    gw_play_set_bot (play, watches ? GW_BOT_GREEDY : GW_UNSET);
}

static void
gw_trial_board_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwTrialBoard *self = GW_TRIAL_BOARD (panel);
  if (self->settings == gw_values_shelf (editor)->settings)
    return;
  gw_settings_unref (self->settings);
  self->settings = gw_settings_ref (gw_values_shelf (editor)->settings);
  deal (self);
}

static void
gw_trial_board_finalize (GObject *object)
{
  gw_settings_unref (GW_TRIAL_BOARD (object)->settings);
  G_OBJECT_CLASS (gw_trial_board_parent_class)->finalize (object);
}

static void
gw_trial_board_class_init (GwTrialBoardClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_trial_board_finalize;
  GW_PANEL_CLASS (class)->refresh = gw_trial_board_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_LIBRARY;
  g_type_ensure (GW_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("obstacles/trial-board"));
  gtk_widget_class_bind_template_child (widget_class, GwTrialBoard, view);
  gtk_widget_class_bind_template_child (widget_class, GwTrialBoard, status);
  gtk_widget_class_bind_template_child (widget_class, GwTrialBoard, counts);
  gtk_widget_class_bind_template_child (widget_class, GwTrialBoard, bot);
  gtk_widget_class_bind_template_callback (widget_class, on_deal_again);
  gtk_widget_class_bind_template_callback (widget_class, on_bot_toggled);
}

static void
gw_trial_board_init (GwTrialBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_play_view_hide_overlays (self->view);
}

GtkWidget *
gw_trial_board_new (const char *obstacle)
{
  GwTrialBoard *self = g_object_new (GW_TYPE_TRIAL_BOARD, NULL);
  self->obstacle = g_intern_string (obstacle);
  return GTK_WIDGET (self);
}

void
gw_trial_board_try_specials (GwTrialBoard *self, const char *set, const char *first, const char *second)
{
  if (g_strcmp0 (set, self->set) == 0 && g_strcmp0 (first, self->first) == 0 && g_strcmp0 (second, self->second) == 0)
    return;
  self->set = g_intern_string (set);
  self->first = g_intern_string (first);
  self->second = g_intern_string (second);
  g_clear_pointer (&self->settings, gw_settings_unref);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (self));
  if (editor != NULL)
    gw_trial_board_refresh (GW_PANEL (self), editor, GW_CHANGE_LIBRARY);
}
