#include "editor/play/play-page.h"

#include <glib/gi18n.h>

#include "editor/board/overlay.h"
#include "editor/model/files/send.h"
#include "editor/model/play/play-record.h"
#include "editor/play/booster-bar.h"
#include "editor/play/end-panel.h"
#include "editor/play/hud.h"
#include "editor/play/play-view.h"
#include "editor/play/sound.h"
#include "editor/widgets/controls.h"
#include "editor/widgets/preferences.h"

struct _GwPlayPage {
  GwPanel parent_instance;
  GtkStack *stack;
  GtkBox *overlays;
  GtkLabel *status;
  GtkMenuButton *speed;
  GtkButton *mute;
  GwHud *hud;
  GwPlayView *view;
  GtkStack *side;
  GwBoosterBar *booster_bar;
  GwEndPanel *end_panel;
  AdwStatusPage *unplayable;

  GSettings *preferences;
  GActionMap *actions;
  GwSounds *sounds;
  GwPlay *play;
  GwLevelFile *file; /* that it was made from, at this revision */
  guint revision;
  gboolean keeps_game;
  char *log_path, *replay_name;
};

G_DEFINE_FINAL_TYPE (GwPlayPage, gw_play_page, GW_TYPE_PANEL)

GwPlay *
gw_play_page_get_play (GwPlayPage *self)
{
  return self->play;
}

GwWindow *
gw_play_page_get_window (GwPlayPage *self)
{
  return GW_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

void
gw_play_page_keep_game (GwPlayPage *self, gboolean keep)
{
  self->keeps_game = keep;
}

static void
add_part (GString *status, char *part)
{
  g_string_append_printf (status, "%s%s", status->len > 0 ? " · " : "", part);
  g_free (part);
}

static char *
phrase_move (GwMove move, int number)
{
  char name[GW_MOVE_NAME_SIZE];
  if (gw_move_is_booster (move))
    /* Translators: its name as a move, such as "hammer:C3". */
    return g_strdup_printf (_ ("Booster: %s"), gw_move_name (move, name));
  /* Translators: a move's number, and its name, such as "C3-C4". */
  return g_strdup_printf (_ ("Move %d: %s"), number, gw_move_name (move, name));
}

static void
show_status (GwPlayPage *self)
{
  const GwPlaythrough *record = gw_play_get_record (self->play);
  const GwStep *step = gw_play_get_last_step (self->play);
  char name[GW_MOVE_NAME_SIZE];
  GwMove hint;
  double seconds = 0;
  g_autoptr (GString) status = g_string_new (NULL);
  if (gw_play_get_player (self->play) == GW_PLAYER_REPLAY)
    add_part (status, g_strdup (self->replay_name));
  add_part (status, g_strdup_printf (_ ("Seed %u"), record->seeds.draws));
  if (record->n_moves > 0)
    add_part (status, phrase_move (record->moves[record->n_moves - 1].move, gw_play_get_game (self->play)->moves));
  if (gw_play_is_paused (self->play))
    add_part (status, step != NULL && step->beat > 0 ? g_strdup_printf (_ ("Paused at beat %d"), step->beat)
                                                     : g_strdup (_ ("Paused")));
  const GwTutorialStep *forced
      = gw_play_is_still (self->play) ? gw_game_forced_step (gw_play_get_game (self->play)) : NULL;
  if (forced != NULL)
    /* Translators: a move, and the key of its text. */
    add_part (status, g_strdup_printf (*forced->text != '\0' ? _ ("Tutorial: %s, “%s”") : _ ("Tutorial: %s"),
                                       gw_move_name (forced->move, name), forced->text));
  else if (gw_play_get_booster (self->play) != GW_NO_BOOSTER)
    add_part (status, g_strdup (gw_booster_instruction (gw_play_get_booster (self->play))));
  else if (gw_play_get_hint (self->play, &hint, &seconds))
    add_part (status, g_strdup_printf (_ ("Hint: %s"), gw_move_name (hint, name)));
  else if (gw_play_get_refusal (self->play) != NULL)
    add_part (status, g_strdup_printf (_ ("Not a legal move: %s"), gw_play_get_refusal (self->play)));
  else if (step != NULL && step->kind == GW_STEP_SHUFFLE)
    add_part (status, g_strdup (_ ("Shuffled")));
  gtk_label_set_text (self->status, status->str);
}

void
gw_play_page_name_replay (GwPlayPage *self, const char *name)
{
  g_free (self->replay_name);
  self->replay_name = g_strdup (name);
  show_status (self);
}

static void
on_play_changed (GwPlayPage *self)
{
  gboolean over = gw_play_is_over (self->play);
  GtkWidget *side = over ? GTK_WIDGET (self->end_panel) : GTK_WIDGET (self->booster_bar);
  gboolean turns = gtk_stack_get_visible_child (self->side) != side;
  /* The keys work only while the focus is in the page, and a button that goes would take it along. A booster that is
   * picked needs it on the board. */
  if ((turns && gtk_widget_get_focus_child (GTK_WIDGET (self->side)) != NULL)
      || gw_play_get_booster (self->play) != GW_NO_BOOSTER)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gw_hud_show (self->hud, self->play);
  gw_booster_bar_show (self->booster_bar, self->play);
  show_status (self);
  gw_play_actions_update (self->actions, self);
  if (over)
    gw_end_panel_show (self->end_panel, self->play, gw_panel_get_folder (GW_PANEL (self)));
  /* Hidden as well, for assistive tools. */
  gtk_widget_set_visible (side, TRUE);
  gtk_stack_set_visible_child (self->side, side);
  gtk_widget_set_visible (over ? GTK_WIDGET (self->booster_bar) : GTK_WIDGET (self->end_panel), FALSE);
}

static void
log_game (GwPlayPage *self)
{
  g_autoptr (GError) error = NULL;
  if (!gw_play_log (self->play, self->log_path, &error))
    gw_window_show_toast (gw_play_page_get_window (self), error->message);
}

static gboolean
is_muted (GwPlayPage *self)
{
  return g_settings_get_boolean (self->preferences, "play-muted");
}

static void
on_step (GwPlayPage *self)
{
  if (!is_muted (self))
    gw_sounds_play_step (self->sounds, gw_play_get_step (self->play));
}

static void
on_finished (GwPlayPage *self)
{
  const GwGame *game = gw_play_get_game (self->play);
  log_game (self);
  if (!is_muted (self))
    gw_sounds_play_ending (self->sounds, game->status == GW_WON);
}

static void
follow_settings (GwPlayPage *self)
{
  double speed = g_settings_get_double (self->preferences, "play-speed");
  /* Translators: how many times the normal speed. */
  g_autofree char *label = g_strdup_printf (_ ("%g×"), speed);
  gtk_menu_button_set_label (self->speed, label);
  gtk_button_set_icon_name (self->mute, is_muted (self) ? "audio-volume-muted-symbolic" : "audio-volume-high-symbolic");
  if (self->play != NULL)
    gw_play_set_pace (self->play, speed, adw_get_enable_animations (GTK_WIDGET (self)));
}

static void
stop (GwPlayPage *self)
{
  if (self->play != NULL) {
    gw_play_leave (self->play);
    g_signal_handlers_disconnect_by_data (self->play, self);
  }
  g_clear_object (&self->play);
  g_clear_object (&self->file);
  g_clear_pointer (&self->log_path, g_free);
  gw_play_view_set_play (self->view, NULL);
}

static void
show_unplayable (GwPlayPage *self)
{
  g_autofree char *errors = self->file != NULL ? gw_level_file_tell_errors (self->file) : NULL;
  g_autofree char *markup = g_markup_escape_text (errors != NULL ? errors : "", -1);
  adw_status_page_set_title (self->unplayable,
                             self->file != NULL ? _ ("This Level Cannot Be Played") : _ ("No Levels Yet"));
  adw_status_page_set_description (self->unplayable, markup);
  gtk_stack_set_visible_child_name (self->stack, "unplayable");
  gtk_widget_grab_focus (adw_status_page_get_child (self->unplayable));
}

static void
start (GwPlayPage *self, GwEditor *editor)
{
  const GwAnalysis *analysis = gw_editor_get_analysis (editor);
  const char *folder = gw_panel_get_folder (GW_PANEL (self));
  g_set_object (&self->file, gw_editor_get_file (editor));
  if (analysis != NULL && analysis->playable)
    self->play = gw_play_new (gw_editor_get_level (editor), gw_editor_get_catalog (editor));
  if (self->play == NULL) {
    show_unplayable (self);
    return;
  }
  self->log_path = gw_play_log_path (folder);
  gw_hud_set_level (self->hud, gw_play_get_game (self->play)->plan, gw_level_file_get_title (self->file), folder);
  gw_booster_bar_set_level (self->booster_bar, gw_play_get_game (self->play), folder);
  g_signal_connect_swapped (self->play, "changed", G_CALLBACK (on_play_changed), self);
  g_signal_connect_swapped (self->play, "step", G_CALLBACK (on_step), self);
  g_signal_connect_swapped (self->play, "finished", G_CALLBACK (on_finished), self);
  g_signal_connect_swapped (self->play, "leaving", G_CALLBACK (log_game), self);
  gw_play_view_set_play (self->view, self->play);
  follow_settings (self);
  gtk_stack_set_visible_child_name (self->stack, "game");
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
gw_play_page_refresh (GwPanel *panel, GwEditor *editor, GwChange changes)
{
  GwPlayPage *self = GW_PLAY_PAGE (panel);
  GwLevelFile *file = gw_editor_get_file (editor);
  guint revision = file != NULL ? gw_level_file_get_revision (file) : 0;
  if (file == NULL || file != self->file || (revision != self->revision && !self->keeps_game)) {
    stop (self);
    start (self, editor);
  }
  self->revision = revision;
  gw_play_actions_update (self->actions, self);
}

static void
gw_play_page_unmap (GtkWidget *widget)
{
  stop (GW_PLAY_PAGE (widget));
  GTK_WIDGET_CLASS (gw_play_page_parent_class)->unmap (widget);
}

static void
gw_play_page_finalize (GObject *object)
{
  GwPlayPage *self = GW_PLAY_PAGE (object);
  g_object_unref (self->preferences);
  g_object_unref (self->actions);
  gw_sounds_free (self->sounds);
  g_free (self->replay_name);
  G_OBJECT_CLASS (gw_play_page_parent_class)->finalize (object);
}

static void
gw_play_page_class_init (GwPlayPageClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = gw_play_page_finalize;
  widget_class->unmap = gw_play_page_unmap;
  GW_PANEL_CLASS (class)->refresh = gw_play_page_refresh;
  GW_PANEL_CLASS (class)->watches = GW_CHANGE_CONTENT | GW_CHANGE_FIGURES;
  g_type_ensure (GW_TYPE_BOOSTER_BAR);
  g_type_ensure (GW_TYPE_END_PANEL);
  g_type_ensure (GW_TYPE_HUD);
  g_type_ensure (GW_TYPE_PLAY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, GW_UI ("play/play-page"));
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, stack);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, overlays);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, status);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, speed);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, mute);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, hud);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, view);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, side);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, booster_bar);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, end_panel);
  gtk_widget_class_bind_template_child (widget_class, GwPlayPage, unplayable);
}

static void
gw_play_page_init (GwPlayPage *self)
{
  self->preferences = gw_preferences_new ();
  self->sounds = gw_sounds_new ();
  self->actions = gw_play_actions_new (self, self->preferences);
  gtk_widget_init_template (GTK_WIDGET (self));
  gw_label_shorten (self->status);
  for (int i = 0; gw_overlays[i] != NULL; i++) {
    g_autofree char *action = g_strconcat ("win.overlay-", gw_overlays[i]->name, NULL);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", gw_overlays[i]->icon, "action-name", action,
                                      "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gw_field_set_name (button, _ (gw_overlays[i]->title));
    gtk_box_append (self->overlays, button);
  }
  g_signal_connect_object (self->preferences, "changed", G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_widget_get_settings (GTK_WIDGET (self)), "notify::gtk-enable-animations",
                           G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
}
