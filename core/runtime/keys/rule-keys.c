/* The keys of an obstacle's rule, of its conditions and of its effects. */
#include "keys/rows.h"
#include "keys/tables.h"

static const char *const trigger_words[] = { "hit", "broken", "cleared", "collected", "beat", "move", "deal", NULL };
static const char *const scope_words[] = { "each", "group", "kind", NULL };
static const char *const test_words[]
    = { "cells", "hits", "count", "stage", "colors", "every", "unhit", "chance", "color", "needed", NULL };
static const char *const deed_words[] = { "hit",   "put",  "break",     "remove",  "recolor", "move", "hits", "count",
                                          "stage", "turn", "cross_off", "collect", "budget",  "lose", NULL };
static const char *const new_color_words[] = { "red",   "orange", "yellow",  "green", "blue",   "purple", "cyan",
                                               "white", "own",    "trigger", "next",  "random", "all",    NULL };

enum {
  NEEDED = REQUIRED | VITAL | ESSENTIAL,
  NUMBERS = (1 << GW_IF_EVERY) - 1,
  WITH_AREA = (1 << GW_DO_COLLECT) - 1
};

/* clang-format off */
#define IF(name) (1 << GW_IF_##name)
#define DO(name) (1 << GW_DO_##name)
#define AREA_ROWS(type, which) \
  { "area", GW_KEY_WORD, AT (type, area.extent), VITAL, N_("Where"), .when = (which), .words = gw_extent_words, \
    TITLES (NEAR_EXTENT_TITLES, N_("Connected to It"), N_("Its Group"), N_("The First of Its Group"), \
            N_("The Last of Its Group"), N_("The Next of Its Group")), .about = "The [area](rules.md#areas)" }, \
  { "reach", GW_KEY_WHOLE, AT (type, area.reach), VITAL, N_("Reach"), .when = (which), RANGE (1, GW_SIDE - 1), .usual = 1, \
    .about = "How many cells far `beside`, `around` and `ahead` go" }, \
  { "pattern", GW_KEY_PATTERN, AT (type, area.pattern), VITAL, N_("Pattern"), .when = (which), .example = "\"x.x/.../x.x\"", \
    .about = "The cells of the area `pattern`, as rows of `x` and `.` with `/` between them. The thing is in the middle" }, \
  { "with", GW_KEY_WORD, AT (type, area.with), VITAL, N_("Only Cells With"), .when = (which), .words = gw_content_words, \
    TITLES (PIECE_CONTENT_TITLES, N_("An Item"), \
            N_("An Obstacle"), N_("Something Under"), N_("A Cover"), N_("A Mark"), N_("Nothing"), N_("A Piece Being Cleared"), \
            N_("An Exit")), .about = "Only the cells that hold this" }, \
  { "of", GW_KEY_NAME, AT (type, area.of), VITAL, N_("Only Of"), .when = (which), \
    .about = "Only the cells that hold this color, special or kind" }, \
  { "stage", GW_KEY_WHOLE, AT (type, area.stage), VITAL, N_("Only in the Stage"), .when = (which), RANGE (1, GW_MAX_STAGES), \
    .about = "Only the cells in which an obstacle of `of`, or else of its own kind, is in this stage" }

#define CONDITION(member) AT (GwCondition, member)
static const GwKey condition_keys[] = {
  { "test", GW_KEY_WORD, CONDITION (test), NEEDED, N_("Condition"), .words = test_words, .usual = GW_UNSET,
    TITLES (N_("The Number of Cells"), N_("Its Hits"), N_("Its Count"), N_("Its Stage"), N_("The Number of Its Colors"),
            N_("Every So Many Moves"), N_("Not Hit For"), N_("By Chance"), N_("The Color Is"), N_("An Objective Needs")),
    .example = "\"count\"", .about = "[What is tested](rules.md#conditions)" },
  AREA_ROWS (GwCondition, IF (CELLS)),
  { "least", GW_KEY_WHOLE, CONDITION (least), VITAL, N_("At Least"), .when = NUMBERS, RANGE (0, GW_MAX_OWN_COUNT),
    .about = "The lowest number that passes" },
  { "most", GW_KEY_WHOLE, CONDITION (most), VITAL, N_("At Most"), .when = NUMBERS, RANGE (0, GW_MAX_OWN_COUNT),
    .usual = GW_UNSET, .about = "The highest number that passes", .absent = "no limit" },
  { "moves", GW_KEY_WHOLE, CONDITION (moves), NEEDED, N_("Moves"), .when = IF (EVERY) | IF (UNHIT), RANGE (1, GW_MAX_UNHIT),
    .usual = 1, .example = "3", .about = "The number of moves" },
  { "percent", GW_KEY_WHOLE, CONDITION (percent), NEEDED, N_("Chance in Percent"), .when = IF (CHANCE), RANGE (1, 100),
    .usual = 50, .example = "50", .about = "The chance" },
  { "colors", GW_KEY_WORDS, CONDITION (colors), VITAL, N_("Colors"), N_("With none chosen, its own colors"), .when = IF (COLOR),
    .words = gw_color_words, TITLES (COLOR_TITLES), .about = "The trigger must have one of these colors", .absent = "its own" },
  { "what", GW_KEY_NAME, CONDITION (what), NEEDED, N_("What"), .when = IF (NEEDED), .example = "\"crate\"",
    .about = "An objective must need more of this than are on the board" },
  { 0 },
};

#define EFFECT(member) AT (GwEffect, member)
static const GwKey effect_keys[] = {
  { "effect", GW_KEY_WORD, EFFECT (deed), NEEDED, N_("Effect"), .words = deed_words, .usual = GW_UNSET,
    TITLES (N_("Hit"), N_("Put"), N_("Break"), N_("Remove"), N_("Recolor"), N_("Move To"), N_("Change the Hits"),
            N_("Change the Count"), N_("Change the Stage"), N_("Turn"), N_("Cross Off the Color"), N_("Collect"),
            N_("Change the Budget"), N_("Lose the Game")), .example = "\"hit\"", .about = "[What happens](rules.md#effects)" },
  { "cause", GW_KEY_WORD, EFFECT (cause), VITAL, N_("As If By"), .when = DO (HIT), .words = gw_cause_words, RANGE (0, 2),
    .usual = 2, TITLES (N_("A Match on It"), N_("A Match Beside It"), N_("A Blast")), .about = "What the hit counts as" },
  { "what", GW_KEY_NAME, EFFECT (what), NEEDED, N_("What"), .when = DO (PUT) | DO (COLLECT), .example = "\"crate\"",
    .about = "The color, special or kind" },
  { "hits", GW_KEY_WHOLE, EFFECT (hits), VITAL, N_("With Hits"), .when = DO (PUT), RANGE (1, GW_MAX_HITS),
    .about = "The hits of the obstacle that is put", .absent = "one, or a countdown's most" },
  { "amount", GW_KEY_WHOLE, EFFECT (amount), VITAL, N_("How Many"), .when = DO (COLLECT), RANGE (1, GW_MAX_OWN_COUNT), .usual = 1,
    .about = "How many are collected" },
  { "color", GW_KEY_WORD, EFFECT (color), VITAL, N_("To the Color"), .when = DO (RECOLOR), .words = new_color_words,
    TITLES (COLOR_TITLES, N_("Its Own"), N_("The Trigger’s"), N_("The Next"), N_("A Random One"), N_("All of the Level’s")),
    .usual = GW_TO_TRIGGER, .about = "The new color" },
  { "by", GW_KEY_WHOLE, EFFECT (by), VITAL, N_("By"), .when = DO (HITS) | DO (COUNT) | DO (STAGE) | DO (TURN) | DO (BUDGET),
    RANGE (-GW_MAX_OWN_COUNT, GW_MAX_OWN_COUNT), .usual = 1,
    .about = "What is added, or below 0 taken off. For `turn` it is quarters of a turn to the right" },
  { "to", GW_KEY_WHOLE, EFFECT (to), VITAL, N_("To"), .when = DO (HITS) | DO (COUNT) | DO (STAGE), RANGE (0, GW_MAX_OWN_COUNT),
    .usual = GW_UNSET, .about = "The new value, in place of `by`" },
  AREA_ROWS (GwEffect, WITH_AREA),
  { "pick", GW_KEY_WHOLE, EFFECT (pick), VITAL, N_("Only So Many"), .when = WITH_AREA & ~DO (MOVE), RANGE (1, GW_N_CELLS),
    .about = "Only so many of the area's cells or things, at random", .absent = "all" },
  { "by_need", GW_KEY_FLAG, EFFECT (by_need), VITAL, N_("First Where Needed"), .when = WITH_AREA,
    .about = "The cells that an objective needs are picked first" },
  { "trades", GW_KEY_FLAG, EFFECT (trades), VITAL, N_("Trading Places"), .when = DO (MOVE),
    .about = "It trades places with what is there, and does not clear it" },
  { "weight", GW_KEY_WHOLE, EFFECT (weight), VITAL, N_("Weight"), N_("Of the effects that have a weight, one is drawn"),
    RANGE (1, 1000), .about = "Of the rule's effects that have a weight, one is drawn", .absent = "it always happens" },
  { 0 },
};

#define RULE(member) AT (GwRule, member)
const GwKey gw_rule_keys[] = {
  { "on", GW_KEY_WORD, RULE (on), NEEDED, N_("When"), .words = trigger_words, .usual = GW_UNSET,
    TITLES (N_("When Hit"), N_("When Broken"), N_("When a Piece Is Cleared Here"), N_("When Something Is Collected"),
            N_("After Each Beat"), N_("After Each Move"), N_("When the Board Is Dealt")),
    .example = "\"broken\"", .about = "The [trigger](rules.md#triggers)" },
  { "of", GW_KEY_NAME, RULE (of), VITAL, N_("What"), .when = 1 << GW_ON_COLLECTED,
    .about = "The color, special or kind that is collected", .absent = "a piece of its own colors, or any piece if it has none" },
  { "for", GW_KEY_WORD, RULE (scope), VITAL, N_("For"), .words = scope_words, .shipped_as = "scope",
    TITLES (N_("For Each One"), N_("Once for Each Group"), N_("Once for All")),
    .about = "Whether it fires for each thing, once for each group, or once for all of the kind" },
  { "if", GW_KEY_LIST, RULE (conditions), VITAL, N_("If"), COUNTED_BY (GwRule, n_conditions), RANGE (0, GW_MAX_CONDITIONS),
    .refusal = N_("a rule can have at most %d conditions"), .example = "[{ \"test\": \"count\", \"most\": 0 }]",
    .shipped_as = "conditions", .about = "The conditions, which must all hold",
    ENTRY (ENTRY_OF (GwCondition), .keys = condition_keys, .example = "{ \"test\": \"count\", \"most\": 0 }") },
  { "do", GW_KEY_LIST, RULE (effects), NEEDED, N_("Do"), COUNTED_BY (GwRule, n_effects), RANGE (0, GW_MAX_EFFECTS),
    .refusal = N_("a rule can have at most %d effects"), .example = "[{ \"effect\": \"hit\", \"area\": \"around\" }]",
    .shipped_as = "effects", .about = "The effects, in their order",
    ENTRY (ENTRY_OF (GwEffect), .keys = effect_keys, .example = "{ \"effect\": \"hit\", \"area\": \"around\" }") },
  { 0 },
};
/* clang-format on */
