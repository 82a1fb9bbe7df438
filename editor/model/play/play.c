#include "editor/model/play/play-private.h"
#include "engine/attempt.h"
#include "engine/boosters.h"
#include "finding/refusal.h"
#include "rulesets/registry.h"

/* In seconds: the pause that lets the eye follow a bot or a replay. */
#define BREATH 0.35

G_DEFINE_FINAL_TYPE (GwPlay, gw_play, G_TYPE_OBJECT)

enum {
  CHANGED,
  STEP,
  FINISHED,
  LEAVING,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
emit (GwPlay *self, int signal)
{
  g_signal_emit (self, signals[signal], 0);
}

static void
show_board (GwPlay *self, const GwBoard *board)
{
  self->board = *board;
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, self->plan->flow.floor)
      self->shown_level->layers[layer][cell] = board->layers[layer][cell] & ~GW_FLAG_HELD;
}

const GwBoard *
gw_play_get_board (GwPlay *self)
{
  return &self->board;
}

static void
drop_step (GwPlay *self)
{
  g_clear_pointer (&self->step, gw_step_free);
  g_clear_pointer (&self->refusal, g_free);
  self->moving = self->has_hint = FALSE;
  self->time = self->idle = 0;
}

static void
show_game (GwPlay *self)
{
  drop_step (self);
  self->script.length = self->shown = 0;
  self->thought_ms = 0;
  self->booster = GW_NO_BOOSTER;
  GwBoard board;
  gw_game_view (&self->game, &board);
  show_board (self, &board);
  emit (self, CHANGED);
}

static void
end_step (GwPlay *self)
{
  self->moving = FALSE;
  if (gw_play_is_over (self))
    emit (self, FINISHED);
}

/* Returns FALSE if the engine refuses it. */
static gboolean
make_turn (GwPlay *self, GwPlayedMove turn)
{
  if (!gw_game_is_legal (&self->game, turn.move))
    return FALSE;
  const GwTutorialStep *forced = gw_game_forced_step (&self->game);
  gboolean is_booster = gw_move_is_booster (turn.move);
  if (self->player == GW_PLAYER_PERSON && gw_play_is_timed (self) && !is_booster)
    turn.think_ms = (int) self->thought_ms;
  self->move = forced != NULL ? forced->move : turn.move;
  self->unaided = self->unaided && !is_booster;
  self->record->timed_out = FALSE;
  g_array_append_val (self->earlier, self->game);
  gw_playthrough_add (self->record, turn.move, turn.think_ms);
  gw_step_script_move (self->plan, &self->game, turn, &self->script);
  self->shown = 0;
  /* A booster does not stop the clock: the thinking goes to the next move. */
  if (!is_booster || turn.move.kind == GW_MOVE_MORE)
    self->thought_ms = 0;
  return TRUE;
}

static gboolean
next_turn (GwPlay *self, GwPlayedMove *turn)
{
  if (!gw_play_goes_on (self))
    return FALSE;
  if (self->unloaded != 0 && gw_game_forced_step (&self->game) == NULL) {
    *turn = (GwPlayedMove){ gw_move_load (self->plan, g_bit_nth_lsf (self->unloaded, -1)), GW_USUAL_THINK };
    self->unloaded &= self->unloaded - 1;
    return TRUE;
  }
  if (self->player == GW_PLAYER_BOT) {
    *turn = (GwPlayedMove){ gw_bot_choose (self->bot, &self->game), GW_USUAL_THINK };
    return TRUE;
  }
  if (self->waiting->len == 0)
    return FALSE;
  *turn = g_array_index (self->waiting, GwPlayedMove, 0);
  g_array_remove_index (self->waiting, 0);
  return TRUE;
}

/* The next step of the move on show, or else the first of the next move. Returns FALSE if there is neither. */
static gboolean
begin_step (GwPlay *self, gboolean announce)
{
  GwPlayedMove turn;
  gboolean refused = FALSE;
  if (self->shown == self->script.length) {
    if (!next_turn (self, &turn))
      return FALSE;
    drop_step (self);
    refused = !make_turn (self, turn);
  }
  drop_step (self);
  self->refusal = refused ? gw_phrase_refusal (&self->game, turn.move) : NULL;
  if (refused)
    self->step = gw_step_new_refusal (&self->game, turn.move);
  else if (self->shown < self->script.length)
    self->step = gw_step_new (&g_array_index (self->earlier, GwGame, self->earlier->len - 1), self->move, &self->board,
                              &self->script, self->shown);

  if (self->step != NULL) {
    self->shown += self->step->n_events;
    self->moving = TRUE;
    show_board (self, &self->step->after);
    if (announce)
      emit (self, STEP);
  }
  if (self->step == NULL || !announce || !self->animated)
    end_step (self);
  return TRUE;
}

static void
time_out (GwPlay *self)
{
  gw_game_time_out (&self->game);
  self->record->timed_out = TRUE;
  show_game (self);
  emit (self, FINISHED);
}

/* Goes on until a step needs time, or nothing is due. A bot and a replay wait for their breath in gw_play_advance. */
static void
go_on (GwPlay *self)
{
  while (!self->moving && !self->paused && (self->shown < self->script.length || self->player == GW_PLAYER_PERSON)
         && begin_step (self, TRUE))
    continue;
  if (self->player == GW_PLAYER_REPLAY && self->waiting->len == 0 && self->game.status == GW_PLAYING
      && gw_play_is_still (self)) {
    if (self->times_out)
      time_out (self);
    else
      self->player = GW_PLAYER_PERSON;
  }
  emit (self, CHANGED);
}

static void
think (GwPlay *self, double seconds)
{
  int left = gw_play_get_progress (self).budget_left;
  self->thought_ms += gw_play_is_timed (self) ? seconds * 1000 : 0;
  if (gw_play_get_progress (self).budget_left <= 0) {
    time_out (self);
  } else if ((self->idle >= GW_HINT_AFTER || gw_game_forced_step (&self->game) != NULL) && !self->has_hint) {
    gw_play_ask_hint (self);
  } else if (gw_play_get_progress (self).budget_left != left) {
    emit (self, CHANGED);
  }
}

void
gw_play_advance (GwPlay *self, double seconds)
{
  if (self->moving) {
    /* What is left of a frame goes to the next step, and never to the player's clock. */
    double time = self->time + seconds * self->speed;
    while (self->moving && time >= self->step->hold + self->step->seconds) {
      time -= self->step->hold + self->step->seconds;
      end_step (self);
      go_on (self);
    }
    self->time = time;
    return;
  }
  if (!gw_play_goes_on (self) || (self->paused && !self->has_hint))
    return;

  self->idle += seconds;
  if (self->paused)
    return;
  if (self->player == GW_PLAYER_PERSON) {
    think (self, seconds);
  } else if (self->idle * self->speed >= BREATH) {
    begin_step (self, TRUE);
    go_on (self);
  }
}

void
gw_play_offer (GwPlay *self, GwMove move)
{
  if (self->player != GW_PLAYER_PERSON) {
    g_array_set_size (self->waiting, 0);
    self->player = GW_PLAYER_PERSON;
    self->paused = FALSE;
  }
  self->booster = GW_NO_BOOSTER;
  g_array_append_vals (self->waiting, &(GwPlayedMove){ move, GW_USUAL_THINK }, 1);
  if (self->paused && gw_play_is_still (self))
    begin_step (self, TRUE);
  go_on (self);
}

void
gw_play_pick_booster (GwPlay *self, GwMoveKind booster)
{
  self->booster = booster;
  emit (self, CHANGED);
}

void
gw_play_set_loadout (GwPlay *self, unsigned kinds)
{
  if (!gw_play_can_load (self))
    return;
  gboolean fewer = (self->loadout & ~kinds) != 0;
  self->unloaded |= kinds & ~self->loadout;
  self->loadout = kinds;
  self->paused = FALSE;
  if (fewer)
    gw_play_start (self, self->record->seeds);
  else
    go_on (self);
}

void
gw_play_continue (GwPlay *self)
{
  GwMove more;
  if (!gw_play_is_over (self) || !gw_verdict_more (&self->game, &more))
    return;
  /* Moves that were offered too late for the lost game are not meant for this one. */
  g_array_set_size (self->waiting, 0);
  gw_play_offer (self, more);
}

void
gw_play_skip (GwPlay *self)
{
  gboolean was_still = gw_play_is_still (self);
  if (self->moving)
    end_step (self);
  while ((was_still || self->shown < self->script.length || self->player == GW_PLAYER_PERSON)
         && begin_step (self, FALSE))
    was_still = FALSE;
  go_on (self);
}

void
gw_play_skip_travel (GwPlay *self)
{
  if (self->moving && self->time < self->step->travel)
    gw_play_advance (self, (self->step->travel - self->time) / self->speed);
}

void
gw_play_step (GwPlay *self)
{
  self->paused = TRUE;
  if (self->moving)
    end_step (self);
  begin_step (self, TRUE);
  go_on (self);
}

void
gw_play_set_paused (GwPlay *self, gboolean paused)
{
  self->paused = paused;
  go_on (self);
}

void
gw_play_leave (GwPlay *self)
{
  /* A game that the engine has ended counts, even if its last beats were never seen. */
  if (self->game.status != GW_PLAYING && !gw_play_is_over (self))
    gw_play_skip (self);
  else if (self->game.status == GW_PLAYING)
    emit (self, LEAVING);
  self->unaided = FALSE;
}

void
gw_play_rewind (GwPlay *self)
{
  if (self->record->n_moves == 0)
    return;
  gw_play_leave (self);
  int last = --self->record->n_moves;
  GwMove move = self->record->moves[last].move;
  if (self->player == GW_PLAYER_REPLAY) {
    g_array_prepend_val (self->waiting, self->record->moves[last]);
    self->paused = TRUE;
  } else {
    g_array_set_size (self->waiting, 0);
    self->player = GW_PLAYER_PERSON;
  }
  self->game = g_array_index (self->earlier, GwGame, last);
  g_array_set_size (self->earlier, last);
  self->record->timed_out = self->game.status != GW_PLAYING && gw_play_is_timed (self)
                            && self->game.clock_ms == (self->game.budget + self->game.bonus) * 1000;
  /* A special that is taken back leaves the loadout. */
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS && self->player == GW_PLAYER_PERSON; kind++)
    if (self->loadout >> kind & 1 && gw_move_equal (move, gw_move_load (self->plan, kind)))
      self->loadout &= ~(1U << kind);
  self->unloaded &= self->loadout;
  show_game (self);
}

gboolean
gw_play_watch (GwPlay *self, const GwPlaythrough *replay)
{
  GwGame game;
  if (gw_attempt_restart (&game, self->plan, replay->seeds) != GW_DEAL_OK)
    return FALSE;
  if (self->game.plan != NULL)
    gw_play_leave (self);
  self->game = game;
  gw_playthrough_free (self->record);
  self->record = gw_playthrough_new (replay->seeds);
  g_array_set_size (self->earlier, 0);
  g_array_set_size (self->waiting, 0);
  g_array_append_vals (self->waiting, replay->moves, replay->n_moves);
  self->times_out = replay->timed_out && gw_play_is_timed (self);
  self->unaided = replay->n_moves == 0 && !self->times_out;
  self->player = self->unaided ? GW_PLAYER_PERSON : GW_PLAYER_REPLAY;
  self->unloaded = self->player == GW_PLAYER_PERSON ? self->loadout : 0;
  self->paused = FALSE;
  show_game (self);
  if (self->unloaded != 0)
    go_on (self);
  return TRUE;
}

gboolean
gw_play_start (GwPlay *self, GwSeeds seeds)
{
  return gw_play_watch (self, &(GwPlaythrough){ seeds });
}

void
gw_play_set_bot (GwPlay *self, int kind)
{
  g_clear_pointer (&self->bot, gw_bot_free);
  if (kind != GW_UNSET) {
    gw_play_leave (self);
    self->bot = gw_bot_new (kind, self->plan);
    gw_bot_begin (self->bot, self->record->seeds.draws);
    self->paused = self->has_hint = FALSE;
    self->booster = GW_NO_BOOSTER;
  }
  g_array_set_size (self->waiting, 0);
  self->player = kind != GW_UNSET ? GW_PLAYER_BOT : GW_PLAYER_PERSON;
  go_on (self);
}

void
gw_play_ask_hint (GwPlay *self)
{
  if (!gw_play_is_still (self) || self->game.status != GW_PLAYING)
    return;
  g_autoptr (GwBot) adviser = gw_bot_new (GW_BOT_GREEDY, self->plan);
  self->hint = gw_bot_choose (adviser, &self->game);
  self->has_hint = TRUE;
  self->idle = GW_HINT_AFTER;
  emit (self, CHANGED);
}

void
gw_play_set_pace (GwPlay *self, double speed, gboolean animated)
{
  self->speed = speed;
  self->animated = animated;
  if (self->moving && !animated)
    end_step (self);
  go_on (self);
}

static void
gw_play_finalize (GObject *object)
{
  GwPlay *self = GW_PLAY (object);
  drop_step (self);
  g_clear_pointer (&self->bot, gw_bot_free);
  gw_script_clear (&self->script);
  g_array_unref (self->earlier);
  gw_playthrough_free (self->record);
  g_array_unref (self->waiting);
  gw_level_free (self->shown_level);
  gw_plan_free (self->plan);
  G_OBJECT_CLASS (gw_play_parent_class)->finalize (object);
}

static void
gw_play_class_init (GwPlayClass *class)
{
  static const char *const names[N_SIGNALS] = { "changed", "step", "finished", "leaving" };
  G_OBJECT_CLASS (class)->finalize = gw_play_finalize;
  for (int i = 0; i < N_SIGNALS; i++)
    signals[i] = g_signal_new (names[i], GW_TYPE_PLAY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
gw_play_init (GwPlay *self)
{
  self->earlier = g_array_new (FALSE, FALSE, sizeof (GwGame));
  self->waiting = g_array_new (FALSE, FALSE, sizeof (GwPlayedMove));
  self->speed = 1;
  self->animated = TRUE;
}

GwPlay *
gw_play_new (const GwLevel *level, const GwCatalog *catalog)
{
  g_autoptr (GwPlay) self = g_object_new (GW_TYPE_PLAY, NULL);
  self->plan = gw_plan_new (level, catalog);
  self->shown_level = gw_level_copy (level);
  return gw_play_start (self, (GwSeeds){ level->seed, level->seed }) ? g_steal_pointer (&self) : NULL;
}
