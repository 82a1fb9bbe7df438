/* The registry of checks. A check is a row here, and a GW_EXPLANATION beside the code that reports it. Its name never
 * changes once released. */
#pragma once

#include <glib.h>

typedef enum {
  GW_SEVERITY_OFF,
  GW_SEVERITY_NOTE,
  GW_SEVERITY_WARNING,
  GW_SEVERITY_ERROR
} GwSeverity;

typedef enum {
  GW_GROUP_FILE,
  GW_GROUP_GENERATION,
  GW_GROUP_SIMULATION,
  GW_GROUP_SEQUENCE
} GwCodeGroup;

/* clang-format off */
#define GW_CODES(X) \
  X (FILE_UNREADABLE,      "file-unreadable",      ERROR,   FILE) \
  X (JSON_SYNTAX,          "json-syntax",          ERROR,   FILE) \
  X (JSON_NONSTANDARD,     "json-nonstandard",     WARNING, FILE) \
  X (KEY_DUPLICATE,        "key-duplicate",        ERROR,   FILE) \
  X (KEY_UNKNOWN,          "key-unknown",          WARNING, FILE) \
  X (FORMAT_NEWER,         "format-newer",         ERROR,   FILE) \
  X (FIELD_MISSING,        "field-missing",        ERROR,   FILE) \
  X (FIELD_INVALID,        "field-invalid",        ERROR,   FILE) \
  X (RATING_MISSING,       "rating-missing",       WARNING, FILE) \
  X (BOARD_RAGGED,         "board-ragged",         ERROR,   FILE) \
  X (TOKEN_UNKNOWN,        "token-unknown",        ERROR,   FILE) \
  X (CELL_CONFLICT,        "cell-conflict",        ERROR,   FILE) \
  X (REFERENCE_UNKNOWN,    "reference-unknown",    ERROR,   FILE) \
  X (ID_DUPLICATE,         "id-duplicate",         ERROR,   FILE) \
  X (LEVEL_UNLISTED,       "level-unlisted",       WARNING, FILE) \
  X (SPREAD_UNCAPPED,      "spread-uncapped",      ERROR,   FILE) \
  X (RULES_UNSUPPORTED,    "rules-unsupported",    ERROR,   FILE) \
  X (RULE_NEVER_FIRES,     "rule-never-fires",     WARNING, FILE) \
  X (RULE_LOOP,            "rule-loop",            ERROR,   FILE) \
  X (SPECIALS_CLASH,       "specials-clash",       ERROR,   FILE) \
  X (SPECIAL_UNUSED,       "special-unused",       WARNING, FILE) \
  X (IGNORE_UNUSED,        "ignore-unused",        WARNING, FILE) \
  X (ART_UNUSABLE,         "art-unusable",         WARNING, FILE) \
  X (PROPERTY_INVALID,     "property-invalid",     ERROR,   FILE) \
  X (PROPERTY_UNKNOWN,     "property-unknown",     WARNING, FILE) \
  X (VARIANT_MISPLACED,    "variant-misplaced",    ERROR,   FILE) \
  X (THING_HIDDEN,         "thing-hidden",         WARNING, FILE) \
  X (FORMAT_CANNOT_HOLD,   "format-cannot-hold",   ERROR,   FILE) \
  X (FORMAT_UNUSABLE,      "format-unusable",      ERROR,   FILE) \
  X (FORMAT_UNCHECKED,     "format-unchecked",     WARNING, FILE) \
  X (OPENING_MATCH,        "opening-match",        ERROR,   GENERATION) \
  X (OPENING_DEAD,         "opening-dead",         ERROR,   GENERATION) \
  X (OPENING_COLORS,       "opening-colors",       ERROR,   GENERATION) \
  X (OPENING_REROLLS,      "opening-rerolls",      WARNING, GENERATION) \
  X (TARGET_SHORT,         "target-short",         ERROR,   GENERATION) \
  X (TARGET_UNREACHABLE,   "target-unreachable",   ERROR,   GENERATION) \
  X (TARGET_NEEDS_SPECIAL, "target-needs-special", NOTE,    GENERATION) \
  X (OBSTACLE_STUCK,       "obstacle-stuck",       WARNING, GENERATION) \
  X (ITEM_STRANDED,        "item-stranded",        ERROR,   GENERATION) \
  X (SPAWNER_UNREACHABLE,  "spawner-unreachable",  ERROR,   GENERATION) \
  X (BUDGET_SHORT,         "budget-short",         ERROR,   GENERATION) \
  X (COUNTDOWN_RUNS_OUT,   "countdown-runs-out",   ERROR,   GENERATION) \
  X (ORDER_IMPOSSIBLE,     "order-impossible",     ERROR,   GENERATION) \
  X (TUTORIAL_ILLEGAL,     "tutorial-illegal",     ERROR,   GENERATION) \
  X (TUTORIAL_UNPROVED,    "tutorial-unproved",    WARNING, GENERATION) \
  X (FLOW_LOOP,            "flow-loop",            ERROR,   GENERATION) \
  X (CELL_STARVED,         "cell-starved",         WARNING, GENERATION) \
  X (PROOF_STALE,          "proof-stale",          WARNING, GENERATION) \
  X (NEVER_WON,            "never-won",            ERROR,   SIMULATION) \
  X (NEVER_PASSED,         "never-passed",         WARNING, SIMULATION) \
  X (UNSOLVABLE,           "unsolvable",           ERROR,   SIMULATION) \
  X (OPENING_TRAP,         "opening-trap",         WARNING, SIMULATION) \
  X (CASCADE_RUNAWAY,      "cascade-runaway",      ERROR,   SIMULATION) \
  X (RATING_MISMATCH,      "rating-mismatch",      WARNING, SIMULATION) \
  X (SHUFFLE_HEAVY,        "shuffle-heavy",        WARNING, SIMULATION) \
  X (OFTEN_STUCK,          "often-stuck",          WARNING, SIMULATION) \
  X (STARS_UNREACHABLE,    "stars-unreachable",    WARNING, SIMULATION) \
  X (PASS_RATE_DRIFT,      "pass-rate-drift",      WARNING, SIMULATION) \
  X (BOTS_CHANGED,         "bots-changed",         NOTE,    SIMULATION) \
  X (PEAKS_ADJACENT,       "peaks-adjacent",       WARNING, SEQUENCE) \
  X (CURVE_FLAT,           "curve-flat",           WARNING, SEQUENCE) \
  X (DEBUT_CROWDED,        "debut-crowded",        WARNING, SEQUENCE) \
  X (DEBUT_HARD,           "debut-hard",           WARNING, SEQUENCE) \
  X (LEVEL_OVERLOADED,     "level-overloaded",     WARNING, SEQUENCE) \
  X (LEVEL_DUPLICATE,      "level-duplicate",      WARNING, SEQUENCE) \
  X (MECHANIC_UNDERUSED,   "mechanic-underused",   NOTE,    SEQUENCE)

#define GW_CODE_ENUMERATOR(symbol, name, severity, group) GW_CODE_##symbol,
typedef enum { GW_CODES (GW_CODE_ENUMERATOR) GW_N_CODES } GwCode;

/* clang-format on */

/* By GwCode and by GwSeverity, ending in NULL. */
extern const char *const gw_code_words[];
extern const char *const gw_severity_words[];

GwSeverity gw_code_default_severity (GwCode code);
GwCodeGroup gw_code_group (GwCode code);

/* Plain sentences, marked with N_. After a change, write docs/checks.md again with the command on its first line. */
typedef struct {
  const char *title;
  const char *meaning, *why, *example, *mend;
  const char *snippet; /* lines of a file that go with the example, or NULL */
} GwExplanation;

#define GW_EXPLANATION(symbol) const GwExplanation gw_explanation_##symbol
