#include "editor/model/play/play-private.h"
#include "engine/boosters.h"

gboolean
gw_play_get_hint (GwPlay *self, GwMove *move, double *seconds)
{
  *move = self->hint;
  *seconds = self->idle - GW_HINT_AFTER;
  return self->has_hint;
}

GwPlayProgress
gw_play_get_progress (GwPlay *self)
{
  if (self->shown < self->script.length)
    return gw_play_progress_between (&g_array_index (self->earlier, GwGame, self->earlier->len - 1), &self->game,
                                     &self->script, self->shown);
  GwPlayProgress progress = gw_play_progress_of (&self->game);
  if (gw_play_is_timed (self) && self->game.status == GW_PLAYING)
    progress.budget_left = self->game.budget + self->game.bonus - (self->game.clock_ms + (int) self->thought_ms) / 1000;
  return progress;
}

void
gw_play_pose (GwPlay *self, GArray *poses)
{
  if (self->moving)
    gw_step_pose (self->step, self->time, poses);
  else
    gw_board_pose (&self->board, &self->plan->catalog, poses);
}

double
gw_play_get_speed (GwPlay *self)
{
  return self->speed;
}

gboolean
gw_play_is_animated (GwPlay *self)
{
  return self->animated;
}

gboolean
gw_play_is_paused (GwPlay *self)
{
  return self->paused;
}

GwPlayer
gw_play_get_player (GwPlay *self)
{
  return self->player;
}

gboolean
gw_play_is_unaided (GwPlay *self)
{
  return self->unaided;
}

gboolean
gw_play_is_boosted (GwPlay *self)
{
  for (int i = 0; i < self->record->n_moves; i++)
    if (gw_move_is_booster (self->record->moves[i].move))
      return TRUE;
  return FALSE;
}

gboolean
gw_play_has_boosters (const GwGame *game)
{
  return gw_booster_refusal (game, (GwMove){ .kind = GW_MOVE_SHUFFLE }) == GW_ACCEPTED;
}

unsigned
gw_play_loadable (const GwGame *game)
{
  const GwPlan *plan = game->plan;
  unsigned kinds = plan->specials.earned | gw_level_given_specials (plan->level, &plan->catalog);
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++) {
    kinds |= (unsigned) (gw_level_own_special_number (plan->level, &plan->catalog, kind) > 0) << kind;
    if (kinds >> kind & 1 && gw_booster_refusal (game, gw_move_load (plan, kind)) == GW_REFUSED_NO_BOOSTER)
      kinds &= ~(1U << kind);
  }
  return kinds;
}

GwMoveKind
gw_play_get_booster (GwPlay *self)
{
  return self->game.status == GW_PLAYING ? self->booster : GW_NO_BOOSTER;
}

unsigned
gw_play_get_loadout (GwPlay *self)
{
  return self->loadout;
}

gboolean
gw_play_can_load (GwPlay *self)
{
  return self->player == GW_PLAYER_PERSON && self->game.status == GW_PLAYING
         && self->game.moves <= self->plan->level->n_steps;
}

const GwGame *
gw_play_get_game (GwPlay *self)
{
  return &self->game;
}

const GwPlaythrough *
gw_play_get_record (GwPlay *self)
{
  return self->record;
}

gboolean
gw_play_is_still (GwPlay *self)
{
  return !self->moving && self->shown == self->script.length;
}

gboolean
gw_play_is_over (GwPlay *self)
{
  return !gw_play_goes_on (self) && gw_play_is_still (self);
}

const GwStep *
gw_play_get_step (GwPlay *self)
{
  return self->moving ? self->step : NULL;
}

const GwStep *
gw_play_get_last_step (GwPlay *self)
{
  return self->step;
}

const GwLevel *
gw_play_get_shown (GwPlay *self)
{
  return self->shown_level;
}

const char *
gw_play_get_refusal (GwPlay *self)
{
  return self->refusal;
}

void
gw_play_show_waiting (GwPlay *self, GwGame *copy)
{
  gboolean behind = self->shown < self->script.length;
  gw_game_copy (copy, behind ? &g_array_index (self->earlier, GwGame, self->earlier->len - 1) : &self->game);
  for (const GwEvent *event = self->script.events; behind && event < self->script.events + self->shown; event++)
    if (event->type == GW_EVENT_WAIT)
      copy->waiting[event->to][event->to & 1 ? gw_cell_row (event->cell) : gw_cell_column (event->cell)] = event->thing;
}
