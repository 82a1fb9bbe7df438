/* Starting and stopping a play-test, the designer's controls over it, and their keys. */
#include <glib/gi18n.h>

#include "editor/model/play/play-record.h"
#include "editor/play/play-page.h"
#include "model/words.h"

#define SLOWEST 0.25
#define FASTEST 4.0

static GSettings *
preferences_of (GwPlayPage *page)
{
  return gw_window_get_preferences (gw_play_page_get_window (page));
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GwPlay *play = gw_play_page_get_play (page);
  gw_play_start (play, gw_play_get_record (play)->seeds);
}

static void
on_new_seed (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  /* Short enough to read off and type into a level. */
  if (!gw_play_start_new_seed (gw_play_page_get_play (page), g_random_int_range (1, 1000000)))
    gw_window_show_toast (gw_play_page_get_window (page), _ ("That seed could not be dealt. Try another."));
}

static void
on_rewind (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_play_rewind (gw_play_page_get_play (page));
}

static void
on_paused (GSimpleAction *action, GVariant *state, gpointer page)
{
  gw_play_set_paused (gw_play_page_get_play (page), g_variant_get_boolean (state));
}

static void
on_step (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_play_step (gw_play_page_get_play (page));
}

static void
on_skip (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_play_skip (gw_play_page_get_play (page));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_play_ask_hint (gw_play_page_get_play (page));
}

/* A shuffle needs no cell. Any other booster is picked up, or put down again. */
static void
on_booster (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GwPlay *play = gw_play_page_get_play (page);
  GwMoveKind booster = g_variant_get_int32 (parameter);
  if (booster == GW_MOVE_SHUFFLE)
    gw_play_offer (play, (GwMove){ .kind = booster });
  else
    gw_play_pick_booster (play, booster != gw_play_get_booster (play) ? booster : GW_NO_BOOSTER);
}

static void
on_loadout (GSimpleAction *action, GVariant *kind, gpointer page)
{
  GwPlay *play = gw_play_page_get_play (page);
  gw_play_set_loadout (play, gw_play_get_loadout (play) ^ 1U << g_variant_get_int32 (kind));
}

static void
on_continue (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  gw_play_continue (gw_play_page_get_play (page));
}

static void
on_escape (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  GwPlay *play = gw_play_page_get_play (page);
  if (play != NULL && gw_play_get_booster (play) != GW_NO_BOOSTER)
    gw_play_pick_booster (play, GW_NO_BOOSTER);
  else
    gtk_widget_activate_action (page, "win.stop-playing", NULL);
}

static void
on_bot (GSimpleAction *action, GVariant *state, gpointer page)
{
  g_autofree char *word = g_settings_get_string (preferences_of (page), "play-bot");
  gw_play_set_bot (gw_play_page_get_play (page), g_variant_get_boolean (state) ? gw_bot_find (word) : GW_UNSET);
}

static void
on_bot_chosen (GwPlayPage *page)
{
  GwPlay *play = gw_play_page_get_play (page);
  g_autoptr (GVariant) on = g_variant_ref_sink (g_variant_new_boolean (TRUE));
  if (play != NULL && gw_play_get_player (play) == GW_PLAYER_BOT)
    on_bot (NULL, on, page);
}

static void
on_pace (GSimpleAction *action, GVariant *factor, gpointer page)
{
  double speed = g_settings_get_double (preferences_of (page), "play-speed") * g_variant_get_double (factor);
  g_settings_set_double (preferences_of (page), "play-speed", CLAMP (speed, SLOWEST, FASTEST));
}

static void
add_keys (GtkWidget *page)
{
  static const struct {
    const char *keys, *action;
    double factor;
    GwMoveKind booster;
  } shortcuts[] = {
    { "r", "play.retry" },
    { "n", "play.new-seed" },
    { "z|BackSpace", "play.rewind" },
    { "p", "play.paused" },
    { "period", "play.step" },
    { "s", "play.skip" },
    { "h", "play.hint" },
    { "b", "play.bot" },
    { "m", "play.play-muted" },
    { "plus|equal|KP_Add", "play.pace", 2 },
    { "minus|KP_Subtract", "play.pace", 0.5 },
    { "l", "play.watch-loss" },
    { "<Control><Shift>o", "play.open-replay" },
    { "<Control><Shift>s", "play.save-replay" },
    { "1|KP_1", "play.booster", .booster = GW_MOVE_HAMMER },
    { "2|KP_2", "play.booster", .booster = GW_MOVE_ROW },
    { "3|KP_3", "play.booster", .booster = GW_MOVE_COLUMN },
    { "4|KP_4", "play.booster", .booster = GW_MOVE_FREE_SWAP },
    { "5|KP_5", "play.booster", .booster = GW_MOVE_SHUFFLE },
    { "c", "play.continue" },
    { "Escape", "play.escape" },
  };

  GtkEventController *keys = gtk_shortcut_controller_new ();
  /* They also work while the focus is in the header bar. */
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_MANAGED);
  GtkEventController *own = gtk_shortcut_controller_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++) {
    GtkShortcut *shortcut = gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                                              gtk_named_action_new (shortcuts[i].action));
    if (shortcuts[i].factor > 0)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_double (shortcuts[i].factor));
    if (shortcuts[i].booster != GW_NO_BOOSTER)
      gtk_shortcut_set_arguments (shortcut, g_variant_new_int32 (shortcuts[i].booster));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (own), g_object_ref (shortcut));
    gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys), shortcut);
  }
  gtk_widget_add_controller (page, keys);
  gtk_widget_add_controller (page, own);
}

GActionMap *
gw_play_actions_new (GwPlayPage *page, GSettings *preferences)
{
  static const GActionEntry entries[] = {
    { "retry", on_retry },
    { "new-seed", on_new_seed },
    { "rewind", on_rewind },
    { "paused", NULL, NULL, "false", on_paused },
    { "step", on_step },
    { "skip", on_skip },
    { "hint", on_hint },
    { "bot", NULL, NULL, "false", on_bot },
    { "pace", on_pace, "d" },
    { "booster", on_booster, "i" },
    { "loadout", on_loadout, "i" },
    { "continue", on_continue },
    { "escape", on_escape },
  };
  static const char *const settings[] = { "play-speed", "play-muted", "play-bot" };
  GActionMap *actions = G_ACTION_MAP (g_simple_action_group_new ());
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++) {
    g_autoptr (GAction) action = g_settings_create_action (preferences, settings[i]);
    g_action_map_add_action (actions, action);
  }
  gw_replay_actions_add (actions, page);
  g_signal_connect_object (preferences, "changed::play-bot", G_CALLBACK (on_bot_chosen), page, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (page), "play", G_ACTION_GROUP (actions));
  add_keys (GTK_WIDGET (page));
  return actions;
}

static GSimpleAction *
enable (GActionMap *actions, const char *name, gboolean enabled)
{
  GSimpleAction *action = G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name));
  g_simple_action_set_enabled (action, enabled);
  return action;
}

void
gw_play_actions_update (GActionMap *actions, GwPlayPage *page)
{
  GwPlay *play = gw_play_page_get_play (page);
  GwEditor *editor = gw_panel_get_editor (GW_PANEL (page));
  const GwGame *game = play != NULL ? gw_play_get_game (play) : NULL;
  const GwLevel *level = game != NULL ? gw_editor_get_level (editor) : NULL;
  const GwFigures *figures = game != NULL ? gw_editor_get_figures (editor) : NULL;
  gboolean going = game != NULL && !gw_play_is_over (play),
           moved = game != NULL && gw_play_get_record (play)->n_moves > 0;

  enable (actions, "retry", game != NULL);
  enable (actions, "new-seed", game != NULL);
  enable (actions, "open-replay", game != NULL);
  enable (actions, "rewind", moved);
  enable (actions, "save-replay", moved);
  enable (actions, "force-moves", moved && !gw_move_is_booster (gw_play_get_record (play)->moves[0].move));
  enable (actions, "step", going);
  enable (actions, "skip", going);
  enable (actions, "hint", going);
  enable (actions, "booster", going && gw_game_forced_step (game) == NULL && gw_play_has_boosters (game));
  enable (actions, "loadout", going && gw_play_can_load (play));
  enable (actions, "continue", game != NULL && !going);
  enable (actions, "fix-opening", game != NULL && game->status == GW_PLAYING);
  enable (actions, "store-proof", game != NULL && game->status == GW_WON && !gw_play_is_boosted (play));
  enable (actions, "watch-proof", level != NULL && level->proof != NULL);
  enable (actions, "watch-loss", figures != NULL && figures->n_lost_seeds > 0);
  g_simple_action_set_state (enable (actions, "paused", going),
                             g_variant_new_boolean (going && gw_play_is_paused (play)));
  g_simple_action_set_state (enable (actions, "bot", going),
                             g_variant_new_boolean (going && gw_play_get_player (play) == GW_PLAYER_BOT));
}

/* In the Play view, F5 starts the level again. */
static void
on_play (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (g_strcmp0 (gw_window_get_view (window), "play") == 0)
    gw_window_show_view (window, "edit");
  gw_window_show_view (window, "play");
}

static void
on_stop_playing (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gw_window_edit_level (window, gw_editor_get_file (gw_window_get_editor (window)));
}

static void
update_window (GwWindow *window)
{
  gw_window_enable_action (window, "play", gw_editor_get_file (gw_window_get_editor (window)) != NULL);
}

void
gw_play_actions_attach (GwWindow *window)
{
  static const GActionEntry entries[] = { { "play", on_play }, { "stop-playing", on_stop_playing } };
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  g_signal_connect_object (gw_window_get_editor (window), "changed", G_CALLBACK (update_window), window,
                           G_CONNECT_SWAPPED);
  update_window (window);
}
