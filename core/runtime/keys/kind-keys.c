/* The keys of a row of the catalog. `when` says which sorts have each; the resolved form has all of them for all. */
#include "keys/rows.h"
#include "keys/tables.h"

enum {
  OBSTACLE = 1 << GW_SORT_OBSTACLE,
  ITEM = 1 << GW_SORT_ITEM,
  COLLECTIBLE = 1 << GW_SORT_COLLECTIBLE,
  CHAIN = 1 << GW_SORT_CHAIN
};

/* clang-format off */
#define KIND(member) AT (GwObstacle, member)
#define RULE_EXAMPLE "{ \"on\": \"broken\", \"do\": [{ \"effect\": \"hit\", \"area\": \"around\" }] }"

#define CAUSES .words = gw_cause_words, TITLES (N_("A Match on It"), N_("A Match Beside It"), N_("A Blast"), \
  N_("A Line’s Blast"), N_("A Bomb’s Blast"), N_("A Homing Piece’s Blast"), N_("A Rainbow’s Blast"))

static const GwKey stage_keys[] = {
  { "name", GW_KEY_CHARS, AT (GwStage, name), LABEL, N_("Name"), .about = "What the editor calls the stage",
    .refusal = N_("this name is too long"), .fix = N_("shorten it to 32 bytes") },
  { "at_hits", GW_KEY_WHOLE, AT (GwStage, at_hits), 0, N_("Begins at Hits"), N_("Leave it empty if only rules lead to it"),
    RANGE (0, GW_MAX_HITS), .usual = GW_UNSET, .about = "The stage begins by itself once no more hits than these are left",
    .absent = "only rules lead to it" },
  { "hit_by", GW_KEY_WORDS, AT (GwStage, hit_by), 0, N_("Hit By"), CAUSES, .stated = offsetof (GwStage, has_hit_by),
    .about = "What hits it in this stage", .absent = "the obstacle's" },
  { "hit_colors", GW_KEY_WORDS, AT (GwStage, hit_colors), 0, N_("Only by Matches Of"), .words = gw_color_words,
    TITLES (COLOR_TITLES), .about = "The colors whose matches hit it in this stage", .absent = "the obstacle's" },
  { "color", GW_KEY_COLOR, AT (GwStage, color), LABEL, N_("Color"), N_("Such as #c08040"),
    .about = "The color of its stock picture in this stage", .absent = "the obstacle's" },
  { "art", GW_KEY_ART, AT (GwStage, art), LABEL, N_("Stock Picture"), N_("A PNG or SVG file in the library’s folder, for as long as the look gives no other"),
    .absent = "the obstacle's" },
  { 0 },
};

const GwKey gw_kind_keys[] = {
  { "sort", GW_KEY_WORD, KIND (sort), ONLY_SHIPPED, .words = gw_sort_words,
    .about = "What it is: `obstacle`, `item`, `collectible`, `chain` or `lock`" },
  { "name", GW_KEY_KIND, KIND (name), REQUIRED | BY_HAND | ESSENTIAL | LABEL, NULL, N_("Levels follow a change"),
    .example = "\"honey\"", .about = "What levels call it. It cannot be the name of a color or a special" },
  { "symbol", GW_KEY_SYMBOL, KIND (symbol), REQUIRED | BY_HAND | ESSENTIAL | LABEL, N_("Symbol"),
    N_("Two letters, the first a capital. Levels follow a change"), .when = OBSTACLE | ITEM | CHAIN,
    .example = "\"Hn\"", .about = "Its token on a board. Single letters are kept for what is built in" },
  { "description", GW_KEY_TEXT, KIND (description), LABEL | NOT_SHIPPED, N_("Description"), .since = 2,
    .about = "A sentence that says what it does" },
  { "class", GW_KEY_WORD, KIND (class), 0, N_("Behaves As"),
    N_("A blocker is broken from beside, an absorber by matching on it, and a spreader grows"), .when = OBSTACLE, .shipped_as = "behavior",
    .words = gw_class_words, TITLES (N_("Blocker"), N_("Absorber"), N_("Spreader")),
    .about = "Its class. A spreader grows. The other two play as `layer` and `hit_by` say, which the editor sets to match" },
  { "layer", GW_KEY_WORD, KIND (layer), REQUIRED | ESSENTIAL, N_("Lies"), .when = OBSTACLE, .example = "\"pieces\"",
    .words = gw_home_words, RANGE (GW_LAYER_PIECES, GW_LAYER_EDGES), .usual = GW_LAYER_PIECES,
    TITLES (N_("In Place of a Piece"), N_("Under the Piece"), N_("Over the Piece"), N_("On the Piece, as a Mark"),
            N_("Buried"), N_("Between Two Cells")), .wider_since = 2, .wider_from = GW_LAYER_MARKS,
    .about = "Where it lies. Only an obstacle in `pieces` can fall or spread" },
  { "most_hits", GW_KEY_WHOLE, KIND (most_hits), 0, N_("Most Hits"), .when = OBSTACLE, RANGE (1, GW_MAX_HITS),
    .usual = 1, .wider_since = 2, .wider_from = 10, .about = "The most hits that one can have" },
  { "hit_by", GW_KEY_WORDS, KIND (hit_by), REQUIRED | ESSENTIAL, N_("Hit By"), .when = OBSTACLE,
    CAUSES, .wider_since = 2, .wider_from = 3, .example = "[\"beside\", \"blast\"]",
    .about = "What hits it. An obstacle in `pieces` is never matched, and one in `under` is only hit in a cell that is "
             "matched or blasted" },
  { "hit_colors", GW_KEY_WORDS, KIND (hit_colors), 0, N_("Only by Matches Of"),
    N_("With none chosen, every color counts"), .when = OBSTACLE, .words = gw_color_words,
    TITLES (COLOR_TITLES),
    .about = "The colors whose matches hit it", .absent = "every color" },
  { "blocks", GW_KEY_WORDS, KIND (blocks), 0, N_("Blocks"), .when = OBSTACLE, .since = 2, .words = gw_blocking_words,
    TITLES (N_("Swapping"), N_("Falling"), N_("Matching"), N_("Clearing"), N_("Lines"), N_("Bombs"), N_("Homing Pieces"),
            N_("Rainbows")), .stated = offsetof (GwObstacle, has_blocks),
    .about = "[What it blocks](rules.md#blocking). An obstacle in `pieces` can block `swapping` and `line`, and an edge `line`",
    .absent = "in `over`: swapping, falling and clearing. Elsewhere nothing" },
  { "falls", GW_KEY_FLAG, KIND (falls), 0, N_("Falls and Can Be Swapped"), .when = OBSTACLE,
    .about = "It falls, can be swapped, and can have a weight in `drops`" },
  { "permanent", GW_KEY_FLAG, KIND (permanent), 0, N_("Indestructible"), .when = OBSTACLE,
    .about = "Hits do not wear it" },
  { "large", GW_KEY_FLAG, KIND (large), 0, N_("Fills 2×2 Cells"), N_("The four cells share their hits"),
    .when = OBSTACLE, .about = "It fills 2×2 cells of `pieces`, which share their hits. It cannot fall, spread or count down" },
  { "countdown", GW_KEY_FLAG, KIND (countdown), 0, N_("Counts Down"),
    N_("Its number falls, and at 0 the game is lost. One hit removes it"), .when = OBSTACLE },
  { "becomes", GW_KEY_KIND, KIND (becomes), 0, N_("Becomes When Broken"), N_("The name of another obstacle of its layer"),
    .when = OBSTACLE, .about = "The obstacle that it leaves when it is broken: one of the same layer that is not large" },
  { "yields", GW_KEY_KIND, KIND (yields), 0, N_("Yields on Each Hit"), N_("The name of a collectible"), .when = OBSTACLE,
    .about = "The collectible that each hit gives" },
  { "every", GW_KEY_WHOLE, KIND (every), 0, N_("Moves Between Growths or Counts"), .when = OBSTACLE,
    RANGE (1, GW_MAX_PAUSE), .usual = 1, .shipped_as = "countdown_every",
    .about = "The moves between two counts of a countdown, or between two growths of a spreader unless the level says" },
  { "rest", GW_KEY_WHOLE, KIND (rest), NOT_SHIPPED, N_("Moves of Rest When Hit"), .when = OBSTACLE,
    RANGE (0, GW_MAX_PAUSE), .about = "The moves for which a hit keeps a spreader from growing, unless the level says" },
  { "parameters", GW_KEY_WORDS, KIND (parameters), 0, N_("Set for Each One"), .when = OBSTACLE, .since = 2,
    .words = gw_parameter_words, TITLES (N_("Size"), N_("Colors"), N_("Count"), N_("Direction"), N_("Stage"), N_("Group")),
    .about = "[What is set](#parameters) for each one that is placed" },
  { "count", GW_KEY_WHOLE, KIND (count), 0, N_("Count at First"), N_("A number of its own, which rules change and test"),
    .when = OBSTACLE, .since = 2, RANGE (0, GW_MAX_OWN_COUNT), .about = "The count that one has unless its token says" },
  { "direction", GW_KEY_WORD, KIND (direction), 0, N_("Faces"), .when = OBSTACLE, .since = 2, .words = gw_direction_words,
    TITLES (N_("Down"), N_("Left"), N_("Up"), N_("Right")), .usual = GW_UP, .about = "The way that one faces unless its token says" },
  { "hits_by_cell", GW_KEY_FLAG, KIND (hits_by_cell), 0, N_("Each Cell Has Its Own Hits"), .when = OBSTACLE, .since = 2,
    .about = "Each cell of a large one has hits of its own, and it breaks when all are gone" },
  { "stages", GW_KEY_LIST, KIND (stages), GW_KEY_ON_HEAP | ONE_VALUE, N_("Stages"), .when = OBSTACLE, .since = 2,
    COUNTED_BY (GwObstacle, n_stages), RANGE (0, GW_MAX_STAGES), .refusal = N_("an obstacle can have at most %d stages"),
    .example = "[{ \"name\": \"open\" }, { \"name\": \"shut\", \"hit_by\": [] }]",
    .about = "The states that it can be in, each with its own causes, colors and picture. One starts in the first",
    ENTRY (ENTRY_OF (GwStage), .keys = stage_keys, .example = "{ \"name\": \"shut\", \"hit_by\": [] }") },
  { "rules", GW_KEY_LIST, KIND (rules), GW_KEY_ON_HEAP | ONE_VALUE, N_("Rules"), .when = OBSTACLE, .since = 2,
    COUNTED_BY (GwObstacle, n_rules), RANGE (0, GW_MAX_RULES), .refusal = N_("an obstacle can have at most %d rules"),
    .example = "[" RULE_EXAMPLE "]", .about = "[What it does](#rules)",
    ENTRY (ENTRY_OF (GwRule), .keys = gw_rule_keys, .example = RULE_EXAMPLE) },
  { "rarity", GW_KEY_WORD, KIND (rarity), 0, N_("Rarity"), N_("Rarer chains score more"), .when = CHAIN,
    .words = gw_rarity_words, TITLES (N_("Common"), N_("Uncommon"), N_("Rare"), N_("Epic"), N_("Legendary")) },
  { "color", GW_KEY_COLOR, KIND (color), LABEL, N_("Color"), N_("Such as #c08040"),
    .about = "The color of its stock picture" },
  { "art", GW_KEY_ART, KIND (art), LABEL, N_("Stock Picture"), N_("A PNG or SVG file in the library’s folder, for as long as the look gives no other"),
    .when = OBSTACLE | ITEM | COLLECTIBLE },
  { "tiers", GW_KEY_LIST, NOWHERE, REQUIRED | BY_HAND | LABEL | ONE_VALUE, .when = CHAIN, RANGE (1, GW_MAX_CHAIN_TIERS),
    .example = "[{ \"name\": \"Twig\" }, { \"name\": \"Plank\" }]",
    .about = "A chain's tiers, from the lowest up. All chains together can have 128",
    ENTRY (GW_KEY_OBJECT, WHOLE (GwTier), UNSORTED, .example = "{ \"name\": \"Plank\", \"art\": \"art/plank.svg\" }", ROWS (
    { "name", GW_KEY_CHARS, AT (GwTier, name), REQUIRED, .example = "\"Plank\"", .about = "What players call it",
      .refusal = N_("this name is too long"), .fix = N_("shorten it to 64 bytes") },
    { "art", GW_KEY_ART, AT (GwTier, art), 0, N_("Its Picture"), .about = "A PNG or SVG file inside the library's folder" })) },
  { "spread", GW_KEY_OBJECT, NOWHERE, ONLY_SHIPPED, .keys = gw_spread_keys },
  { 0 },
};

const GwKey gw_kind_key = { NULL, GW_KEY_OBJECT, WHOLE (GwObstacle), .keys = gw_kind_keys,
  .shipped_order = "name symbol sort class layer most_hits hit_by hit_colors falls permanent large countdown every "
                   "becomes yields rarity tiers spread color art" };
/* clang-format on */
