#include "model/words.h"

#include <string.h>

const char *const gw_color_words[] = { "red", "orange", "yellow", "green", "blue", "purple", "cyan", "white", NULL };
const char *const gw_special_kind_words[] = { "line", "bomb", "homing", "rainbow", NULL };
const char *const gw_layer_words[]
    = { "terrain", "pieces", "under", "over", "marks", "buried", "edges_right", "edges_below", "gravity", NULL };
const char *const gw_home_words[] = { "terrain", "pieces", "under", "over", "marks", "buried", "edges", NULL };
const char *const gw_sort_words[] = { "obstacle", "item", "collectible", "chain", "lock", NULL };
const char *const gw_class_words[] = { "blocker", "absorber", "spreader", NULL };
const char *const gw_cause_words[] = { "match", "beside", "blast", "line", "bomb", "homing", "rainbow", NULL };
const char *const gw_blocking_words[]
    = { "swapping", "falling", "matching", "clearing", "line", "bomb", "homing", "rainbow", NULL };
const char *const gw_parameter_words[] = { "size", "colors", "count", "direction", "stage", "group", NULL };
const char *const gw_role_words[] = { "teach", "rhythm", "milestone", "exam", "breather", NULL };
const char *const gw_randomness_words[] = { "fresh", "fixed_opening", "fixed", NULL };
const char *const gw_budget_words[] = { "moves", "seconds", NULL };
const char *const gw_ends_words[] = { "objectives", "budget", NULL };
const char *const gw_objective_words[]
    = { "collect", "clear", "transport", "score", "order", "cover", "combine", NULL };
const char *const gw_rating_words[] = { "tutorial", "easy", "normal", "hard", "peak", NULL };
const char *const gw_stars_words[] = { "score", "moves_left", NULL };
const char *const gw_line_direction_words[] = { "across", "along", NULL };
const char *const gw_on_stuck_words[] = { "shuffle", "lose", NULL };
const char *const gw_status_words[] = { "playing", "won", "lost", "stuck", "runaway", NULL };
const char *const gw_direction_words[] = { "down", "left", "up", "right", NULL };
const char *const gw_rarity_words[] = { "common", "uncommon", "rare", "epic", "legendary", NULL };
const char *const gw_extent_words[] = { "itself",  "beside",    "around", "ahead", "row",  "column", "board",
                                        "pattern", "connected", "group",  "first", "last", "next",   NULL };
const char *const gw_content_words[] = { "anything", "piece", "plain", "special", "its_color", "item", "obstacle",
                                         "under",    "cover", "mark",  "nothing", "cleared",   "exit", NULL };

int
gw_word_find (const char *const *words, const char *word)
{
  for (int i = 0; words[i]; i++)
    if (strcmp (words[i], word) == 0)
      return i;
  return -1;
}
