#include "format/options-json.h"

#include "format/merge.h"
#include "model/words.h"

enum {
  MOST_POINTS = 1000000
};

const char *const gw_option_keys[]
    = { "on_stuck", "diagonal", "specials",   "line_direction", "calm_drops", "rainbow_after", "color_tolerance",
        "scoring",  "timing",   "must_match", "waiting",        "tier_skip",  "critical",      NULL };

static void
note (GwOptions *options, GwOption option, gboolean given)
{
  options->given |= (unsigned) given << option;
}

static void
read_scoring (GwReader *reader, GwJson *node, GwOptions *options)
{
  if (!gw_read_object (reader, node, "{ \"piece\": 20, \"hit\": 50 }"))
    return;
  note (options, GW_OPTION_SCORE_PIECE,
        gw_read_int (reader, gw_read_member (node, "piece"), 0, MOST_POINTS, &options->scoring.piece));
  note (options, GW_OPTION_SCORE_HIT,
        gw_read_int (reader, gw_read_member (node, "hit"), 0, MOST_POINTS, &options->scoring.hit));
  note (options, GW_OPTION_SCORE_ITEM,
        gw_read_int (reader, gw_read_member (node, "item"), 0, MOST_POINTS, &options->scoring.item));
  note (options, GW_OPTION_SCORE_MOVE_LEFT,
        gw_read_int (reader, gw_read_member (node, "move_left"), 0, MOST_POINTS, &options->scoring.move_left));
  gw_read_check_keys (reader, node, GW_KEYS ("piece", "hit", "item", "move_left"));
}

static void
read_timing (GwReader *reader, GwJson *node, GwOptions *options)
{
  if (!gw_read_object (reader, node, "{ \"think\": 2, \"beat\": 0.25 }"))
    return;
  note (options, GW_OPTION_THINK,
        gw_read_number (reader, gw_read_member (node, "think"), 0, 600, &options->timing.think));
  note (options, GW_OPTION_BEAT, gw_read_number (reader, gw_read_member (node, "beat"), 0, 60, &options->timing.beat));
  gw_read_check_keys (reader, node, GW_KEYS ("think", "beat"));
}

void
gw_read_options (GwReader *reader, GwJson *node, GwOptions *options)
{
  options->given = 0;
  if (!gw_read_object (reader, node, "{ \"diagonal\": false }"))
    return;

  int on_stuck = gw_read_word (reader, gw_read_member (node, "on_stuck"), gw_on_stuck_words, GW_UNSET);
  int direction = gw_read_word (reader, gw_read_member (node, "line_direction"), gw_line_direction_words, GW_UNSET);
  if (on_stuck != GW_UNSET)
    options->on_stuck = on_stuck;
  if (direction != GW_UNSET)
    options->line_direction = direction;
  note (options, GW_OPTION_ON_STUCK, on_stuck != GW_UNSET);
  note (options, GW_OPTION_LINE_DIRECTION, direction != GW_UNSET);

  note (options, GW_OPTION_DIAGONAL, gw_read_flag (reader, gw_read_member (node, "diagonal"), &options->diagonal));
  note (options, GW_OPTION_SPECIALS,
        gw_read_words (reader, gw_read_member (node, "specials"), gw_special_kind_words, &options->specials));
  note (options, GW_OPTION_CALM_DROPS,
        gw_read_flag (reader, gw_read_member (node, "calm_drops"), &options->calm_drops));
  note (options, GW_OPTION_RAINBOW_AFTER,
        gw_read_int (reader, gw_read_member (node, "rainbow_after"), 0, GW_N_CELLS, &options->rainbow_after));
  note (options, GW_OPTION_COLOR_TOLERANCE,
        gw_read_number (reader, gw_read_member (node, "color_tolerance"), 0, 1, &options->color_tolerance));
  read_scoring (reader, gw_read_member (node, "scoring"), options);
  read_timing (reader, gw_read_member (node, "timing"), options);
  note (options, GW_OPTION_MUST_MATCH,
        gw_read_flag (reader, gw_read_member (node, "must_match"), &options->must_match));
  note (options, GW_OPTION_WAITING,
        gw_read_int (reader, gw_read_member (node, "waiting"), 0, GW_SIDE, &options->waiting));
  note (options, GW_OPTION_TIER_SKIP, gw_read_flag (reader, gw_read_member (node, "tier_skip"), &options->tier_skip));
  note (options, GW_OPTION_CRITICAL,
        gw_read_number (reader, gw_read_member (node, "critical"), 0, 1, &options->critical));
  gw_read_check_keys (reader, node, gw_option_keys);
}

static gboolean
gives (const GwOptions *options, GwOption option)
{
  return options->given >> option & 1;
}

static void
put_given_flag (GwJson *object, const char *key, gboolean given, gboolean flag)
{
  gw_json_add (object, key, given ? gw_json_new_boolean (flag) : gw_json_new (GW_JSON_NULL));
}

void
gw_put_options (GwJson *root, const GwOptions *options)
{
  GwJson *node = gw_put_container (root, "options", GW_JSON_OBJECT);
  gw_put_word (node, "on_stuck", gw_on_stuck_words,
               gives (options, GW_OPTION_ON_STUCK) ? (int) options->on_stuck : GW_UNSET);
  put_given_flag (node, "diagonal", gives (options, GW_OPTION_DIAGONAL), options->diagonal);
  if (gives (options, GW_OPTION_SPECIALS))
    gw_put_words (node, "specials", gw_special_kind_words, options->specials);
  else
    gw_put_absent (node, "specials");
  gw_put_word (node, "line_direction", gw_line_direction_words,
               gives (options, GW_OPTION_LINE_DIRECTION) ? (int) options->line_direction : GW_UNSET);
  put_given_flag (node, "calm_drops", gives (options, GW_OPTION_CALM_DROPS), options->calm_drops);
  gw_put_number (node, "rainbow_after", gives (options, GW_OPTION_RAINBOW_AFTER), options->rainbow_after);
  gw_put_number (node, "color_tolerance", gives (options, GW_OPTION_COLOR_TOLERANCE), options->color_tolerance);

  GwJson *scoring = gw_put_container (node, "scoring", GW_JSON_OBJECT);
  gw_put_number (scoring, "piece", gives (options, GW_OPTION_SCORE_PIECE), options->scoring.piece);
  gw_put_number (scoring, "hit", gives (options, GW_OPTION_SCORE_HIT), options->scoring.hit);
  gw_put_number (scoring, "item", gives (options, GW_OPTION_SCORE_ITEM), options->scoring.item);
  gw_put_number (scoring, "move_left", gives (options, GW_OPTION_SCORE_MOVE_LEFT), options->scoring.move_left);

  GwJson *timing = gw_put_container (node, "timing", GW_JSON_OBJECT);
  gw_put_number (timing, "think", gives (options, GW_OPTION_THINK), options->timing.think);
  gw_put_number (timing, "beat", gives (options, GW_OPTION_BEAT), options->timing.beat);

  put_given_flag (node, "must_match", gives (options, GW_OPTION_MUST_MATCH), options->must_match);
  gw_put_number (node, "waiting", gives (options, GW_OPTION_WAITING), options->waiting);
  put_given_flag (node, "tier_skip", gives (options, GW_OPTION_TIER_SKIP), options->tier_skip);
  gw_put_number (node, "critical", gives (options, GW_OPTION_CRITICAL), options->critical);
}
