#include "model/rules.h"

#include "model/words.h"

const char *const gw_rules_words[GW_N_RULES + 1] = { "swap", "slide", "tilt", "merge", "tap" };
const char *const gw_rules_titles[GW_N_RULES + 1]
    = { N_ ("Swap"), N_ ("Slide"), N_ ("Tilt"), N_ ("Merge"), N_ ("Tap") };

enum {
  FALLING_PIECES = GW_HAS_MATCHES | GW_HAS_GRAVITY | GW_HAS_SPAWNERS | GW_HAS_SHUFFLES
};

const GwRulesDescription gw_rules_descriptions[GW_N_RULES] = {
  [GW_RULES_SWAP] = { FALLING_PIECES | GW_HAS_CASCADES | GW_HAS_COMBINATIONS, { .drag = GW_DRAG_TO_NEIGHBOR } },
  [GW_RULES_SLIDE]
  = { FALLING_PIECES | GW_HAS_CASCADES | GW_HAS_IDLE_MOVES | GW_HAS_OWN_COLORS, { .drag = GW_DRAG_ALONG_LINE } },
  [GW_RULES_TILT] = { GW_HAS_MATCHES | GW_HAS_WAITING | GW_HAS_NO_END, { .tilts = true } },
  [GW_RULES_MERGE]
  = { GW_HAS_SPAWNERS | GW_HAS_GENERATORS | GW_HAS_CHAINS, { .drag = GW_DRAG_ANYWHERE, .taps = true } },
  [GW_RULES_TAP] = { FALLING_PIECES | GW_HAS_GROUPS | GW_HAS_COMBINATIONS, { .taps = true } },
};
