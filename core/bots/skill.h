/* Who plays: one dial from careless to expert, with five named rungs. */
#pragma once

#include "format/library/settings.h"

/* It rises when a bot other than `random` chooses other moves than before, so that stored figures can be told apart. */
enum {
  GW_BOTS_VERSION = 2
};

/* In hundredths. Every value up to the expert's is a bot. */
typedef enum {
  GW_BOT_RANDOM = 0,
  GW_BOT_NOVICE = 25,
  GW_BOT_CASUAL = 50,
  GW_BOT_GREEDY = 75,
  GW_BOT_EXPERT = 100,
  GW_BOT_CALIBRATED = 125 /* no skill of its own: see sim/predictor.h */
} GwSkill;

enum {
  GW_N_RUNGS = 5
};

/* Of the bot at this place in gw_bot_words. */
static inline GwSkill
gw_rung_skill (int rung)
{
  return (GwSkill) (rung * GW_BOT_NOVICE);
}

/* "casual", or "skill-0.6" between the rungs. The text is never freed. */
const char *gw_bot_name (GwSkill skill);

/* The reverse, in any case. GW_UNSET if it names no bot. */
int gw_bot_find (const char *name);

/* A number from 0 to 1 as a skill, or GW_UNSET. */
int gw_skill_parse (const char *text);

/* Whether figures that this version of a bot measured are no longer what it would measure. */
gboolean gw_bot_has_changed (GwSkill skill, gint64 version);
