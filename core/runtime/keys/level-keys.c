/* The keys of a level file, in the order in which they are written. */
#include "keys/rows.h"
#include "keys/tables.h"

enum {
  COLLECT = 1 << GW_COLLECT,
  CLEAR = 1 << GW_CLEAR,
  TRANSPORT = 1 << GW_TRANSPORT,
  SCORE = 1 << GW_SCORE,
  ORDER = 1 << GW_ORDER,
  PLACE = REQUIRED | VITAL | ESSENTIAL
};

/* clang-format off */
#define LEVEL(member) AT (GwLevel, member)
#define COUNTED_BY(type, member) .count = offsetof (type, member)
#define ENTRY_OF(type) GW_KEY_OBJECT, WHOLE (type), .origin = offsetof (type, origin)
#define COUNT RANGE (1, GW_MAX_COUNT)
#define DROPS_EXAMPLE "{ \"red\": 10, \"yellow\": 10, \"green\": 10, \"blue\": 10 }"

static const GwKey budget_keys[] = {
  { "unit", GW_KEY_WORD, AT (GwBudget, unit), ONLY_SHIPPED, .words = gw_budget_words, .shipped_as = "budget_unit",
    .about = "What the budget counts: `moves` or `seconds`" },
  { "amount", GW_KEY_WHOLE, AT (GwBudget, amount), ONLY_SHIPPED | ESSENTIAL, RANGE (1, GW_MAX_BUDGET_SECONDS),
    .shipped_as = "budget", .about = "How many moves or seconds there are, or 0 for no limit" },
  { "moves", GW_KEY_WHOLE, AT (GwBudget, amount), REQUIRED | NOT_SHIPPED, .when = 1 << GW_BUDGET_MOVES,
    RANGE (1, GW_MAX_BUDGET_MOVES), .example = "20", .about = "The moves that the player has" },
  { "seconds", GW_KEY_WHOLE, AT (GwBudget, amount), REQUIRED | NOT_SHIPPED, .when = 1 << GW_BUDGET_SECONDS,
    RANGE (1, GW_MAX_BUDGET_SECONDS), .about = "The time that the player has" },
  { 0 },
};

#define TARGET "target", GW_KEY_TARGET, AT (GwObjective, target)
static const GwKey objective_keys[] = {
  { "type", GW_KEY_WORD, AT (GwObjective, type), REQUIRED | ESSENTIAL, .words = gw_objective_words,
    TITLES (N_("Collect"), N_("Clear"), N_("Deliver"), N_("Score"), N_("Order")),
    .usual = GW_NO_OBJECTIVE, .example = "\"collect\"", .about = "What it asks for" },
  { TARGET, REQUIRED | ESSENTIAL, .when = COLLECT, .example = "\"red\"",
    .about = "The color, obstacle, collectible or special (`line`, `bomb`, `homing` or `rainbow`) to collect" },
  { TARGET, REQUIRED | NOT_SHIPPED, .when = CLEAR, .example = "\"jelly\"", .about = "The obstacle of which none may be left" },
  { TARGET, NOT_SHIPPED, .when = TRANSPORT, .about = "The kind of item to bring through the exits", .absent = "the plain item" },
  { TARGET, REQUIRED | NOT_SHIPPED, .when = ORDER, .example = "\"plant\"", .about = "The chain that is ordered from, in `merge`" },
  { "tier", GW_KEY_WHOLE, AT (GwObjective, tier), REQUIRED, .when = ORDER, COUNT, .example = "3",
    .about = "The tier that is ordered" },
  { "count", GW_KEY_WHOLE, AT (GwObjective, count), REQUIRED | ESSENTIAL, .when = COLLECT | TRANSPORT | SCORE | ORDER,
    COUNT, .example = "20", .about = "How many, or the score to reach" },
  { 0 },
};

#define LAYER(which) GW_KEY_LAYER, LEVEL (layers[which]), .layer = (which)
static const GwKey board_keys[] = {
  { "width", GW_KEY_WHOLE, LEVEL (width), ONLY_SHIPPED | ESSENTIAL, RANGE (1, GW_SIDE), .usual = 1, .about = "The columns" },
  { "height", GW_KEY_WHOLE, LEVEL (height), ONLY_SHIPPED | ESSENTIAL, RANGE (1, GW_SIDE), .usual = 1, .about = "The rows" },
  { "terrain", LAYER (GW_LAYER_TERRAIN), .flags = REQUIRED | ESSENTIAL, .about = "Floor, holes and walls" },
  { "pieces", LAYER (GW_LAYER_PIECES), .about = "Pieces, specials, items, and obstacles that fill their cell" },
  { "under", LAYER (GW_LAYER_UNDER), .about = "Obstacles beneath the pieces" },
  { "over", LAYER (GW_LAYER_OVER), .about = "Covers and locks" },
  { "gravity", LAYER (GW_LAYER_GRAVITY), .about = "The way in which things fall from each cell" },
  { 0 },
};

#define SPAWNER(member) AT (GwSpawner, member)
static const GwKey spawner_keys[] = {
  { "cell", GW_KEY_CELL, SPAWNER (cell), PLACE | UNIQUE, .example = "\"B1\"", .about = "Where it spawns",
    .refusal = N_("the spawner at %s is listed twice"), .fix = N_("put all its settings into one entry") },
  { "drops", GW_KEY_DROPS, SPAWNER (drops), ESSENTIAL, N_("Spawner’s Drop Weights"),
    .stated = offsetof (GwSpawner, has_drops), .about = "What it drops", .absent = "the level's",
    .refusal = N_("this spawner has nothing to drop"),
    .fix = N_("give something a weight above 0, or remove “drops” to use the level's") },
  { "queue", GW_KEY_QUEUE, SPAWNER (queue), 0, N_("Queue"), N_("What it drops first, such as “r g b* K1”"),
    COUNTED_BY (GwSpawner, queue_length), .layer = GW_LAYER_PIECES,
    .about = "What it drops first, as in `\"r r .* K1\"`. Items and `-` are not allowed" },
  { "repeat", GW_KEY_FLAG, SPAWNER (repeat), 0, N_("Repeat the Queue"), .about = "The queue starts again when it ends" },
  { "items", GW_KEY_FLAG, SPAWNER (items), 0, N_("Items Enter Here"), .needs = GW_HAS_GRAVITY,
    .about = "Items enter here. If no spawner says so, they enter at any" },
  { "special", GW_KEY_OBJECT, WHOLE (GwSpawner), PART, N_("Drops Specials"), .needs = GW_HAS_MATCHES,
    .example = "{ \"piece\": \".*\", \"every\": 5, \"max\": 2 }", .about = "It drops a special from time to time", ROWS (
    { "piece", GW_KEY_SPECIAL, SPAWNER (special), REQUIRED | VITAL, N_("Special"), .layer = GW_LAYER_PIECES,
      .example = "\".*\"", .shipped_as = "special", .about = "The special that it drops" },
    { "every", GW_KEY_WHOLE, SPAWNER (special_rate.every), REQUIRED, N_("Moves Between Specials"), COUNT, .example = "3",
      .shipped_as = "special_every", .about = "The moves between two specials" },
    { "max", GW_KEY_WHOLE, SPAWNER (special_rate.max), REQUIRED, N_("Most Specials at Once"), COUNT, .example = "1",
      .shipped_as = "special_max", .about = "No special comes while so many of its kind are on the board" }) },
  { "every", GW_KEY_WHOLE, SPAWNER (every), 0, N_("Moves Between Things"),
    N_("Leave it empty for a generator that is tapped"), RANGE (1, GW_MAX_PAUSE), .needs = GW_HAS_GENERATORS,
    .about = "In `merge`, where a spawner is a generator, the moves between two things", .absent = "it is tapped" },
  { "tier", GW_KEY_WHOLE, SPAWNER (tier), 0, N_("Starting Tier"), RANGE (1, GW_MAX_HITS), .needs = GW_HAS_CHAINS,
    .about = "In `merge`, the tier of a generator's things", .absent = "the first" },
  { 0 },
};

const GwKey gw_spread_keys[] = {
  { "cap", GW_KEY_WHOLE, AT (GwSpread, cap), ESSENTIAL, N_("Most Cells"), N_("It stops growing at this cap"),
    RANGE (0, GW_MAX_COUNT), .usual = GW_UNSET, .about = "The most cells that a spreader may hold",
    .absent = "an error, if the level has that spreader" },
  { "every", GW_KEY_WHOLE, AT (GwSpread, every), ESSENTIAL, N_("Moves Between Growths"), RANGE (1, GW_MAX_PAUSE),
    .usual = GW_UNSET, .about = "The moves between two growths of a spreader", .absent = "the obstacle's" },
  { "rest", GW_KEY_WHOLE, AT (GwSpread, rest), ESSENTIAL, N_("Moves of Rest When Hit"), RANGE (0, GW_MAX_PAUSE),
    .usual = GW_UNSET, .about = "The moves for which a hit keeps a spreader from growing", .absent = "the obstacle's" },
  { 0 },
};

static const GwKey proof_keys[] = {
  { "seed", GW_KEY_SEED, NOWHERE, REQUIRED, RANGE (0, UINT32_MAX), .about = "The seed that deals the opening" },
  { "draw_seed", GW_KEY_SEED, NOWHERE, RANGE (0, UINT32_MAX), .about = "The seed of all later draws", .absent = "`seed`" },
  { "moves", GW_KEY_TEXT, NOWHERE, REQUIRED, .about = "The moves, with spaces between them, as in `\"C3-C4 E1-E2\"`" },
  { "think_ms", GW_KEY_LIST, NOWHERE, .about = "The thinking time before each move, where -1 is the level's `think`",
    ENTRY (GW_KEY_WHOLE, NOWHERE, RANGE (GW_USUAL_THINK, GW_MAX_THINK_MS)) },
  { "timed_out", GW_KEY_FLAG, NOWHERE, .about = "The time ran out after the last move" },
  { 0 },
};

static const GwKey level_keys[] = {
  { "$schema", GW_KEY_ANY, NOWHERE, LABEL | NOT_SHIPPED, .about = "The schema that a text editor should use" },
  { "format", GW_KEY_WHOLE, NOWHERE, REQUIRED | BY_HAND | LABEL | NOT_SHIPPED,
    .about = "The [version of the format](#versions) that the file needs. Gemwright sets it" },
  { "id", GW_KEY_ID, LEVEL (id), REQUIRED | LABEL | ESSENTIAL, N_("Id"), N_("What games and chapters call this level"),
    .example = "\"thin-ice\"", .about = "What games and chapters call the level. No two levels of a library may share one" },
  { "name", GW_KEY_TEXT, LEVEL (name), LABEL, N_("Name"), .about = "What people call it" },
  { "chapter", GW_KEY_TEXT, NOWHERE, ONLY_SHIPPED | LABEL, .about = "The name of its chapter, in an export" },
  { "notes", GW_KEY_TEXT, LEVEL (notes), LABEL | NOT_SHIPPED, N_("Notes"), .about = "Anything that designers want to say" },
  { "rules", GW_KEY_WORD, LEVEL (rules), BY_HAND, N_("Rule Set"), .words = gw_rules_words,
    .titles = gw_rules_titles, .about = "The [rule set](rule-sets.md)" },
  { "draft", GW_KEY_FLAG, LEVEL (draft), LABEL | NOT_SHIPPED, N_("Draft"),
    N_("Its errors are only warnings, and exports leave it out"),
    .about = "Its errors are only warnings, and exports and the checks on the sequence leave it out" },
  { "locked", GW_KEY_FLAG, LEVEL (locked), LABEL | NOT_SHIPPED, N_("Locked"), N_("Tuning leaves it alone") },
  { "role", GW_KEY_WORD, LEVEL (role), LABEL | NOT_SHIPPED, N_("Role"), N_("What the level is for in the sequence"),
    .words = gw_role_words, TITLES (N_("Teach"), N_("Rhythm"), N_("Milestone"), N_("Exam"), N_("Breather")),
    .usual = GW_NO_ROLE },
  { "seed", GW_KEY_SEED, LEVEL (seed), REQUIRED | ESSENTIAL | SLIGHT | ASIDE, N_("Seed"), RANGE (0, UINT32_MAX),
    DIAL (CHANCE), .example = "1", .about = "The seed of its games" },
  { "randomness", GW_KEY_WORD, LEVEL (randomness), SLIGHT | ASIDE, N_("Each Attempt"),
    N_("What a second attempt shares with the first"), DIAL (CHANCE), .words = gw_randomness_words,
    TITLES (N_("Is New"), N_("Opens Alike"), N_("Is the Same")),
    .about = "What a second attempt shares with the first: nothing, the opening, or every draw" },
  { "obstacles", GW_KEY_LIST, NOWHERE, ONLY_SHIPPED | ESSENTIAL, .keys = &gw_kind_key,
    .about = "The obstacles, items, collectibles, chains and locks that the level uses, in the order of the catalog" },
  { "budget", GW_KEY_OBJECT, LEVEL (budget), REQUIRED | BY_HAND | ASIDE | ONE_VALUE, N_("Budget"), DIAL (BUDGET),
    .keys = budget_keys, .optional_under = GW_HAS_NO_END, .example = "{ \"moves\": 20 }",
    .about = "Either `moves` or `seconds`. [A tilt level](rule-sets.md#tilt) may do without" },
  { "ends", GW_KEY_WORD, LEVEL (ends), ASIDE, N_("Game Ends"), N_("A score level usually plays out its budget"),
    .words = gw_ends_words, TITLES (N_("When Won"), N_("With the Budget")),
    .about = "Whether winning stops the game, or the whole budget is always played" },
  { "objectives", GW_KEY_LIST, LEVEL (objectives), REQUIRED | ESSENTIAL | ASIDE, N_("Objectives"), DIAL (OBJECTIVES),
    COUNTED_BY (GwLevel, n_objectives), RANGE (0, GW_MAX_OBJECTIVES), .optional_under = GW_HAS_NO_END,
    .example = "[{ \"type\": \"score\", \"count\": 5000 }]", .refusal = N_("a level can have at most %d objectives"),
    .about = "What wins the level. All must be met, and only a tilt level may have none",
    ENTRY (ENTRY_OF (GwObjective), .keys = objective_keys,
           .example = "{ \"type\": \"collect\", \"target\": \"red\", \"count\": 20 }") },
  { "drops", GW_KEY_DROPS, LEVEL (drops), REQUIRED | BY_HAND | ESSENTIAL, N_("Drops"), DIAL (DROPS),
    .example = DROPS_EXAMPLE,
    .about = "What new pieces are drawn from: colors, of which one must be above 0, and obstacles that fall. In `merge` "
             "it names chains, and may be left out, as it may in a `slide` level that shows its colors" },
  { "expected", GW_KEY_WORD, LEVEL (expected), LABEL | GW_KEY_HASHED, N_("Rating"), .words = gw_rating_words,
    TITLES (N_("Tutorial"), N_("Easy"), N_("Normal"), N_("Hard"), N_("Peak")), .usual = GW_NO_RATING,
    .about = "How hard it is meant to be", .absent = "a warning" },
  { "stars", GW_KEY_OBJECT, LEVEL (stars), PART | LABEL | ONE_VALUE, N_("Award Stars"), .about = "The stars that a win earns",
    .example = "{ \"by\": \"score\", \"at\": [1000, 2000, 3000] }", ROWS (
    { "by", GW_KEY_WORD, AT (GwStars, by), REQUIRED, N_("Counted By"), .words = gw_stars_words,
      TITLES (N_("Score"), N_("Moves Left")), .example = "\"score\"", .shipped_as = "stars_by", .about = "What the stars count" },
    { "at", GW_KEY_LIST, AT (GwStars, at), REQUIRED | VITAL, COUNTED_BY (GwStars, n_thresholds), RANGE (2, GW_MAX_STARS),
      .example = "[1000, 2000, 3000]", .refusal = N_("stars need two or three tiers, not %d"), .shipped_as = "stars",
      .about = "The threshold of each star, each above the last", ENTRY (GW_KEY_WHOLE, WHOLE (int), RANGE (0, GW_MAX_COUNT)) }) },
  { "board", GW_KEY_OBJECT, WHOLE (GwLevel), REQUIRED | BY_HAND, DIAL (BOARD), .keys = board_keys,
    .example = "{ \"terrain\": [\". . .\", \". . .\"] }", .about = "The [layers](#the-board)" },
  { "portals", GW_KEY_LIST, LEVEL (portals), 0, N_("Portals"), DIAL (BOARD), COUNTED_BY (GwLevel, n_portals),
    .needs = GW_HAS_GRAVITY, .example = "[{ \"from\": \"A4\", \"to\": \"G1\" }]",
    .about = "What falls out of one cell comes in at another",
    ENTRY (ENTRY_OF (GwPortal), .example = "{ \"from\": \"A4\", \"to\": \"G1\" }", ROWS (
    { "from", GW_KEY_CELL, AT (GwPortal, from), PLACE | UNIQUE, .example = "\"A4\"",
      .about = "The cell that things leave. Only one portal can start there",
      .refusal = N_("a second portal starts at %s"), .fix = N_("things can leave a cell by one portal only; remove one") },
    { "to", GW_KEY_CELL, AT (GwPortal, to), PLACE, .example = "\"G1\"", .about = "The cell where they come out" })) },
  { "fences", GW_KEY_EDGES, LEVEL (fences), 0, N_("Fences"), DIAL (BOARD), .needs = GW_HAS_MATCHES,
    .about = "Edges that nothing crosses" },
  { "auto_spawn", GW_KEY_FLAG, LEVEL (auto_spawn), NOT_SHIPPED | HARMLESS, N_("Column Heads Spawn"),
    N_("Otherwise only painted spawners do"), DIAL (SUPPLY), .usual = true, .needs = GW_HAS_GRAVITY,
    .about = "Every open column head spawns. With `false`, only the listed spawners do" },
  { "spawners", GW_KEY_LIST, LEVEL (spawners), GW_KEY_ON_HEAP | ESSENTIAL, N_("Spawners"), DIAL (SUPPLY),
    COUNTED_BY (GwLevel, n_spawners), .needs = GW_HAS_SPAWNERS, .example = "[{ \"cell\": \"B1\" }]",
    .about = "Each entry makes a cell spawn, or adjusts one that does already",
    ENTRY (ENTRY_OF (GwSpawner), .keys = spawner_keys, .example = "{ \"cell\": \"B1\" }") },
  { "exits", GW_KEY_CELLS, LEVEL (exits), ESSENTIAL, N_("Only Painted Exits"),
    N_("Otherwise items leave at the foot of every open column"), DIAL (BOARD), .needs = GW_HAS_MATCHES,
    .stated = offsetof (GwLevel, has_exits), .about = "The cells at which items leave", .absent = "every open column foot" },
  { "exits_follow_tilt", GW_KEY_FLAG, NOWHERE, ONLY_SHIPPED,
    .about = "The exits are the open feet of whichever way the board is tilted" },
  { "items", GW_KEY_OBJECT, LEVEL (items), PART, N_("More Items Drop In"),
    N_("Otherwise there are only those painted on the board"), DIAL (SUPPLY), .needs = GW_HAS_GRAVITY,
    .example = "{ \"every\": 3, \"max\": 1 }", .about = "More items drop in while more are needed",
    .absent = "only the drawn items", ROWS (
    { "every", GW_KEY_WHOLE, AT (GwRate, every), REQUIRED | VITAL, N_("Moves Between Items"), COUNT, .example = "3",
      .shipped_as = "items_every", .about = "The moves between two items" },
    { "max", GW_KEY_WHOLE, AT (GwRate, max), REQUIRED | VITAL, N_("Most Items at Once"), COUNT, .example = "1",
      .shipped_as = "items_max", .about = "No item comes while so many are on the board" }) },
  { "spread", GW_KEY_MAP, LEVEL (spread), NOT_SHIPPED | ASIDE | BY_HAND, N_("Spread Limits"), DIAL (OBSTACLES),
    .example = "{ \"venom\": { \"cap\": 20 } }", .about = "The limits of each spreader in the level",
    ENTRY (GW_KEY_OBJECT, WHOLE (GwSpread), .keys = gw_spread_keys, .example = "{ \"cap\": 20 }") },
  { "options", GW_KEY_OBJECT, LEVEL (options), 0, N_("Rule Options"), .keys = gw_option_keys,
    .example = "{ \"diagonal\": false }", .shipped_as = "options", .shipped_order = "specials line_direction diagonal",
    .about = "The [options](#options) of this level", .absent = "the library's" },
  { "tutorial", GW_KEY_LIST, LEVEL (steps), GW_KEY_SEQUENCE | ASIDE, N_("Tutorial Moves"), COUNTED_BY (GwLevel, n_steps),
    RANGE (0, GW_MAX_STEPS), .example = "[{ \"move\": \"C3-C4\", \"text\": \"tutorial.first-swap\" }]",
    .refusal = N_("a tutorial can force at most %d moves"), .about = "The [first moves](puzzles.md#tutorials), which the level forces",
    ENTRY (ENTRY_OF (GwTutorialStep), .example = "{ \"move\": \"C3-C4\", \"text\": \"tutorial.first-swap\" }", ROWS (
    { "move", GW_KEY_MOVE, AT (GwTutorialStep, move), PLACE | SLIGHT, N_("Forced Move"),
      N_("A drag such as C3-C4, a tap such as C3, or a tilt such as left"), .example = "\"C3-C4\"" },
    { "text", GW_KEY_CHARS, AT (GwTutorialStep, text), VITAL | LABEL, N_("Text Key"),
      N_("The key of the text that your game shows for this move"), .refusal = N_("a text key can be at most %d bytes long"),
      .fix = N_("give the key under which the game keeps the text, like “tutorial.first-swap”") })) },
  { "proof", GW_KEY_PROOF, LEVEL (proof), LABEL | NOT_SHIPPED | ONE_VALUE, .keys = proof_keys,
    .about = "[A game that was won](game.md#proofs), which shows that the level can be" },
  { "properties", GW_KEY_ANY, NOWHERE, LABEL, N_("Properties"), N_("Your own data as JSON, such as {\"music\": \"harbor\"}"),
    .about = "Your own data. Gemwright keeps it and never looks inside" },
  { 0 },
};

const GwKey gw_level_key = { NULL, GW_KEY_OBJECT, WHOLE (GwLevel), .keys = level_keys,
  .shipped_order = "id name chapter expected rules seed randomness obstacles budget ends objectives stars drops board" };
/* clang-format on */
