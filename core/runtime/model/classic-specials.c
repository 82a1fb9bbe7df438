/* The set that a level has unless it chooses another. The gallery has the same as a file, for a library to change. */
#include "model/specials.h"

/* clang-format off */
#define EFFECT(what_it_does, ...) { what_it_does, .width = 1, .flights = 1, __VA_ARGS__ }
#define HIT(where, ...) EFFECT (GW_BLAST_HIT, .area = { where, 1, __VA_ARGS__ })
/* NOLINTNEXTLINE(bugprone-macro-parentheses): a string that fills an array must stand bare */
#define FLY(count, carried) { GW_BLAST_FLY, { GW_IN_ITSELF, 1 }, .width = 1, .flights = (count), .what = carried }
#define THREE(lines) { GW_BLAST_HIT, { lines, 1 }, .width = 3, .flights = 1 }
#define PLUS HIT (GW_IN_PATTERN, ".x./xxx/.x.")
#define ITS_COLOR HIT (GW_IN_BOARD, "", GW_WITH_ITS_COLOR)

enum {
  USUAL = 1 << GW_FIRED_BY_MATCH | 1 << GW_FIRED_BY_BLAST
};

static GwSpecialRow specials[] = {
  { "rainbow", "", GW_MATCH_FIVE, .fired_by = USUAL | 1 << GW_FIRED_BY_COLOR_SWAP, .does = { 1, { ITS_COLOR } } },
  { "bomb", "", GW_MATCH_CORNER, .colored = true, .fired_by = USUAL, .does = { 1, { HIT (GW_IN_AROUND) } } },
  { "homing", "", GW_MATCH_SQUARE, .optional = true, .colored = true, .fired_by = USUAL, .does = { 2, { PLUS, FLY (1, "") } } },
  { "line", "", GW_MATCH_FOUR, .colored = true, .fired_by = USUAL, .does = { 1, { HIT (GW_IN_ROW) } } },
};

static GwCombination combinations[] = {
  { "line", "line", { 2, { HIT (GW_IN_ROW), HIT (GW_IN_COLUMN) } } },
  { "line", "bomb", { 2, { THREE (GW_IN_ROW), THREE (GW_IN_COLUMN) } } },
  { "bomb", "bomb", { 1, { EFFECT (GW_BLAST_HIT, .area = { GW_IN_AROUND, 2 }) } } },
  { "rainbow", "rainbow", { 1, { HIT (GW_IN_BOARD) } } },
  { "rainbow", "", { 2, { ITS_COLOR, EFFECT (GW_BLAST_FIRE, .area = { GW_IN_BOARD, 1, "", GW_WITH_ITS_COLOR }, .what = GW_PARTNER) } } },
  { "homing", "homing", { 2, { PLUS, FLY (3, "") } } },
  { "homing", "", { 2, { PLUS, FLY (1, GW_PARTNER) } } },
};
/* clang-format on */

const GwSpecialSet gw_classic_specials = {
  .name = GW_CLASSIC_SPECIALS,
  .n_specials = sizeof specials / sizeof *specials,
  .n_combinations = sizeof combinations / sizeof *combinations,
  .specials = specials,
  .combinations = combinations,
};
