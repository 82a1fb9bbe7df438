#include "bots/skill.h"

#include <math.h>

#define PREFIX "skill-"

const char *
gw_bot_name (GwSkill skill)
{
  if (skill % GW_BOT_NOVICE == 0)
    return gw_bot_words[skill / GW_BOT_NOVICE];
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *name = g_strconcat (PREFIX, g_ascii_formatd (digits, sizeof digits, "%g", skill / 100.0), NULL);
  return g_intern_string (name);
}

int
gw_skill_parse (const char *text)
{
  g_autofree char *pointed = g_strdelimit (g_strdup (text), ",", '.');
  char *end = NULL;
  double share = g_ascii_strtod (pointed, &end);
  return end != pointed && *end == '\0' && share >= 0 && share <= 1 ? (int) lround (share * GW_BOT_EXPERT) : GW_UNSET;
}

int
gw_bot_find (const char *name)
{
  for (int rung = 0; gw_bot_words[rung]; rung++)
    if (g_ascii_strcasecmp (name, gw_bot_words[rung]) == 0)
      return (int) gw_rung_skill (rung);
  return g_ascii_strncasecmp (name, PREFIX, strlen (PREFIX)) == 0 ? gw_skill_parse (name + strlen (PREFIX)) : GW_UNSET;
}

gboolean
gw_bot_has_changed (GwSkill skill, gint64 version)
{
  return skill != GW_BOT_RANDOM && version != GW_BOTS_VERSION;
}
