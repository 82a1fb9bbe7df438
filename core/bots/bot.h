/* Players for the simulation. A bot sees the board and the rules, and nothing that has yet to drop. */
#pragma once

#include "bots/skill.h"
#include "engine/game.h"

typedef struct GwBot GwBot;

/* A bot serves any number of games on one plan, one at a time. */
GwBot *gw_bot_new (GwSkill skill, const GwPlan *plan);
void gw_bot_free (GwBot *bot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GwBot, gw_bot_free)

/* Call before each game, with the seed given to gw_batch_deal or gw_game_start. */
void gw_bot_begin (GwBot *bot, uint32_t seed);

/* The same for a game that is one of many to be measured. On a level without luck the greedy bot would play all of them
 * alike, so there it now and then takes its second choice. */
void gw_bot_begin_attempt (GwBot *bot, uint32_t seed);

/* A legal move; the game must not be over. */
GwMove gw_bot_choose (GwBot *bot, const GwGame *game);
