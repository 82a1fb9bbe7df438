/* The keys of a library file, in the order in which they are written. */
#include <glib/gi18n-lib.h>

#include "format/library/settings.h"
#include "keys/rows.h"
#include "model/look.h"

const char *const gw_bot_words[] = { "random", "novice", "casual", "greedy", "expert", "calibrated", NULL };

enum {
  MOST_LEVELS = 1000000
};

/* clang-format off */
#define THRESHOLD(name, which) name, GW_KEY_NUMBER, AT (GwSettings, thresholds[GW_THRESHOLD_##which]), 0
static const GwKey threshold_keys[] = {
  { THRESHOLD ("rejected_deals", REJECTED_DEALS), N_("Deals That May Be Rejected"), RANGE (0, 1), .usual = 0.9,
    .about = "`opening-rerolls` speaks when a larger share of deals is rejected" },
  { THRESHOLD ("runaway_games", RUNAWAY_GAMES), N_("Games That May Cascade Without End"), RANGE (0, 1), .usual = 0.01,
    .about = "`cascade-runaway` speaks when a larger share of games runs away" },
  { THRESHOLD ("shuffles_per_move", SHUFFLES_PER_MOVE), N_("Moves That May Need a Shuffle"), RANGE (0, 1), .usual = 0.05,
    .about = "`shuffle-heavy` speaks when there are more shuffles for each move" },
  { THRESHOLD ("stuck_games", STUCK_GAMES), N_("Games That May End Stuck"), RANGE (0, 1), .usual = 0.02,
    .about = "`often-stuck` speaks when a larger share of games ends stuck" },
  { THRESHOLD ("flat_levels", FLAT_LEVELS), N_("Levels That Make a Flat Stretch"), RANGE (3, 1000), .usual = 20,
    .about = "`curve-flat` looks at stretches of so many levels" },
  { THRESHOLD ("flat_spread", FLAT_SPREAD), N_("Swing in Pass Rate That Is Not Flat"), RANGE (0, 1), .usual = 0.05,
    .about = "`curve-flat` speaks when the pass rates of a stretch lie this near to a straight line (RMS)" },
  { THRESHOLD ("most_objectives", MOST_OBJECTIVES), N_("Most Objectives in a Level"), RANGE (1, GW_MAX_OBJECTIVES),
    .usual = 2, .about = "`level-overloaded` speaks when a level has more objectives" },
  { THRESHOLD ("most_mechanics", MOST_MECHANICS), N_("Most Mechanics in a Level"), RANGE (0, 100), .usual = 4,
    .about = "`level-overloaded` speaks when a level has more mechanics" },
  { THRESHOLD ("large_library", LARGE_LIBRARY), N_("Levels That Make a Large Library"), RANGE (1, MOST_LEVELS),
    .usual = 100, .about = "`mechanic-underused` looks only at libraries of at least so many levels" },
  { THRESHOLD ("mechanic_levels", MECHANIC_LEVELS), N_("Fewest Levels for a Mechanic in a Large Library"),
    RANGE (1, MOST_LEVELS), .usual = 15, .about = "`mechanic-underused` speaks when a mechanic is in fewer levels" },
  { 0 },
};

static const GwKey check_keys[] = {
  { "severity", GW_KEY_MAP, AT (GwSettings, severities), UNSORTED, .words = gw_code_words,
    .example = "{ \"cell-starved\": \"off\" }", .about = "How much a [check](checks.md) counts", .absent = "the check's own",
    ENTRY (GW_KEY_WORD, WHOLE (GwSeverity), .words = gw_severity_words, TITLES (N_("Off"), N_("Note"), N_("Warning"), N_("Error"))) },
  { "thresholds", GW_KEY_OBJECT, WHOLE (GwSettings), UNSORTED, .keys = threshold_keys, .example = "{ \"stuck_games\": 0.02 }",
    .about = "The points at which some checks speak" },
  { "ignore", GW_KEY_LIST, NOWHERE, BY_HAND, .example = "[{ \"level\": \"thin-ice\", \"code\": \"cell-starved\", \"reason\": \"…\" }]",
    .about = "Each entry hides one check in one level. One that hides nothing is reported",
    ENTRY (GW_KEY_OBJECT, NOWHERE, .example = "{ \"level\": \"thin-ice\", \"code\": \"cell-starved\", \"reason\": \"…\" }", ROWS (
    { "level", GW_KEY_TEXT, NOWHERE, REQUIRED, N_("Level Id"), .about = "The level's id" },
    { "code", GW_KEY_WORD, NOWHERE, REQUIRED, N_("Check"), .words = gw_code_words, .about = "The check to hide" },
    { "reason", GW_KEY_TEXT, NOWHERE, REQUIRED, N_("Reason"), .about = "Why it does not matter there" })) },
  { 0 },
};

#define PROPERTY(member) AT (GwProperty, member)
#define BOUND(name, member, none) name, GW_KEY_NUMBER, PROPERTY (member), .when = 1 << GW_PROPERTY_NUMBER, \
  RANGE (-GW_LARGEST_PROPERTY, GW_LARGEST_PROPERTY), .usual = (none), .step = 1, .absent = "no limit"
#define PROPERTY_KEYS \
  { "type", GW_KEY_WORD, PROPERTY (type), REQUIRED | VITAL, N_("Type"), .words = GW_KEYS ("number", "text", "choice", "flag"), \
    TITLES (N_("Number"), N_("Text"), N_("Choice"), N_("Yes or No")), .usual = GW_UNSET, .example = "\"number\"", \
    .about = "What its values are. A `flag` is yes or no" }, \
  { "name", GW_KEY_CHARS, PROPERTY (name), REQUIRED | VITAL, N_("Name in Files"), \
    N_("What levels and your game call it. Levels follow when it changes"), .example = "\"music\"", \
    .refusal = N_("a property’s name can be at most %d bytes long"), .fix = N_("choose another name"), \
    .about = "What levels and your game call it: letters, digits, `_` and `-`, beginning with a letter" }, \
  { "title", GW_KEY_TEXT, PROPERTY (title), 0, N_("Title"), .about = "What the editor calls it", .absent = "its name" }, \
  { "description", GW_KEY_TEXT, PROPERTY (description), 0, N_("Description"), .about = "What the editor says about it" }, \
  { "choices", GW_KEY_LIST, NOWHERE, REQUIRED | BY_HAND, N_("Choices"), N_("One on each line"), .when = 1 << GW_PROPERTY_CHOICE, \
    RANGE (1, 0), .example = "[\"harbor\", \"forest\"]", .about = "The values that it can have", ENTRY (GW_KEY_TEXT, NOWHERE) }, \
  { "whole", GW_KEY_FLAG, PROPERTY (whole), 0, N_("Whole Numbers Only"), .when = 1 << GW_PROPERTY_NUMBER, \
    .about = "Its values have no fractions" }, \
  { BOUND ("least", least, -GW_LARGEST_PROPERTY), .label = N_("Lowest Value"), .about = "The lowest value that it can have" }, \
  { BOUND ("most", most, GW_LARGEST_PROPERTY), .label = N_("Highest Value"), .about = "The highest value that it can have" }, \
  { "default", GW_KEY_ANY, NOWHERE, BY_HAND, N_("Default"), RANGE (-GW_LARGEST_PROPERTY, GW_LARGEST_PROPERTY), \
    .about = "What the game gets where no value is given", .absent = "none" }
#define PROPERTY_EXAMPLE "{ \"type\": \"choice\", \"name\": \"music\", \"choices\": [\"harbor\", \"forest\"] }"
#define PROPERTIES(owner, ...) GW_KEY_LIST, AT (GwSettings, properties[owner].rows), GW_KEY_ON_HEAP | LABEL | GW_KEY_CHECKED, \
  COUNTED_BY (GwSettings, properties[owner].count), RANGE (0, GW_MAX_PROPERTIES), .since = 2, .example = "[" PROPERTY_EXAMPLE "]", \
  .refusal = N_("a list can have at most %d properties"), ENTRY (ENTRY_OF (GwProperty), .example = PROPERTY_EXAMPLE, ROWS (__VA_ARGS__))

#define BUDGET(unit, end) GW_KEY_WHOLE, AT (GwSettings, budgets[GW_BUDGET_##unit].end), 0
#define KINDS(sort, one) GW_KEY_LIST, NOWHERE, BY_HAND, .example = "[" one "]", \
  ENTRY (GW_KEY_OBJECT, WHOLE (GwObstacle), .keys = gw_kind_keys, .usual = (sort), .example = (one))
#define SET_EXAMPLE "{ \"name\": \"only-bombs\", \"specials\": [{ \"name\": \"bomb\", \"earned_by\": [\"four\"], " \
  "\"do\": [{ \"effect\": \"hit\", \"area\": \"around\" }] }] }"

static const GwKey library_keys[] = {
  { "$schema", GW_KEY_ANY, NOWHERE, LABEL, .about = "The schema that a text editor should use" },
  { "format", GW_KEY_WHOLE, NOWHERE, BY_HAND | LABEL, .usual = GW_FIRST_VERSION,
    .about = "The [version of the format](#versions) that the file needs. Gemwright sets it" },
  { "name", GW_KEY_TEXT, NOWHERE, BY_HAND | LABEL, N_("Library Name"), .about = "What people call the library" },
  { "notes", GW_KEY_TEXT, NOWHERE, BY_HAND | LABEL, N_("Library Notes"), .about = "Anything that designers want to say" },
  { "game_format", GW_KEY_TEXT, NOWHERE, BY_HAND, N_("The Game’s Format"),
    N_("The name of a format such as candy-kit, or the path of a script"), .since = 2, .example = "\"candy-kit\"",
    .about = "The [format of the game’s own level files](import.md#naming-the-games-format): one that comes with Gemwright, "
             "or the path of a script from the library’s folder" },
  { "chapters", GW_KEY_LIST, NOWHERE, BY_HAND | LABEL, .example = "[{ \"name\": \"First steps\", \"levels\": [\"thin-ice\"] }]",
    .about = "The order in which levels are played", .absent = "by file name, `2` before `10`",
    ENTRY (GW_KEY_OBJECT, NOWHERE, .example = "{ \"name\": \"First steps\", \"levels\": [\"thin-ice\"] }", ROWS (
    { "name", GW_KEY_TEXT, NOWHERE, .about = "The chapter's name" },
    { "levels", GW_KEY_LIST, NOWHERE, REQUIRED, .about = "The ids of its levels", ENTRY (GW_KEY_TEXT, NOWHERE) })) },
  { "options", GW_KEY_OBJECT, AT (GwSettings, options), BY_HAND, .keys = gw_option_keys, .example = "{ \"diagonal\": false }",
    .about = "The [options](#options) of every level" },
  { "special_sets", GW_KEY_LIST, AT (GwSettings, sets), BY_HAND | GW_KEY_ON_HEAP, N_("Sets of Specials"), .since = 2,
    COUNTED_BY (GwSettings, n_sets), RANGE (0, GW_MAX_SPECIAL_SETS), .refusal = N_("a library can have at most %d sets of specials"),
    .example = "[" SET_EXAMPLE "]", .about = "[Sets of specials](specials.md), of which the option `special_set` chooses one",
    ENTRY (ENTRY_OF (GwSpecialSet), .keys = gw_special_set_keys, .example = SET_EXAMPLE) },
  { "obstacles", KINDS (GW_SORT_OBSTACLE, "{ \"name\": \"honey\", \"symbol\": \"Hn\", \"layer\": \"under\", \"hit_by\": [\"match\"] }"),
    .about = "[Obstacles](#things-of-your-own) to add or change" },
  { "items", KINDS (GW_SORT_ITEM, "{ \"name\": \"key\", \"symbol\": \"Ky\" }"), .about = "[Kinds of item](#things-of-your-own)" },
  { "collectibles", KINDS (GW_SORT_COLLECTIBLE, "{ \"name\": \"pearl\" }"), .about = "[What obstacles can yield](#things-of-your-own)" },
  { "chains", KINDS (GW_SORT_CHAIN, "{ \"name\": \"wood\", \"symbol\": \"Wd\", \"tiers\": [{ \"name\": \"Twig\" }] }"),
    .about = "[Merge chains](#things-of-your-own) to add or change" },
  { "level_properties", PROPERTIES (GW_OF_LEVELS, PROPERTY_KEYS,
    { "required", GW_KEY_FLAG, PROPERTY (required), 0, N_("Every Level Needs It"), .when = (1 << GW_PROPERTY_FLAG) - 1,
      .about = "A level without a value has an error, unless there is a default" }),
    .about = "[Your own properties](properties.md) of levels" },
  { "cell_properties", PROPERTIES (GW_OF_CELLS, PROPERTY_KEYS), .about = "The same, of cells" },
  { "look", GW_KEY_MAP, NOWHERE, BY_HAND | LABEL | UNSORTED, .since = 2,
    .example = "{ \"red\": { \"title\": \"Strawberry\", \"art\": \"art/strawberry.png\" } }",
    .about = "[Your game's own names and pictures](art.md#the-look-in-the-file), by the word of each thing",
    ENTRY (GW_KEY_OBJECT, WHOLE (GwLook), .example = "{ \"title\": \"Strawberry\", \"art\": \"art/strawberry.png\" }", ROWS (
    { "title", GW_KEY_CHARS, AT (GwLook, title), LABEL, .about = "What the editor, the messages and the report call it",
      .refusal = N_("this name is too long"), .fix = N_("shorten it to 64 bytes") },
    { "art", GW_KEY_ART, AT (GwLook, art), LABEL, .about = "A PNG or SVG file inside the library's folder" },
    { "hidden", GW_KEY_FLAG, AT (GwLook, hidden), LABEL, .about = "The game lacks it, so the editor does not offer it" })) },
  { "ratings", GW_KEY_MAP, AT (GwSettings, bands), .words = gw_rating_words, .example = "{ \"normal\": [0.45, 0.75] }",
    .about = "The lowest and the highest pass rate of each rating",
    ENTRY (GW_KEY_LIST, WHOLE (GwBand), RANGE (2, 2), .example = "[0.45, 0.75]",
           .refusal = N_("a band is the lowest pass rate and then the highest"), ENTRY (GW_KEY_NUMBER, WHOLE (double), RANGE (0, 1))) },
  { "budgets", GW_KEY_OBJECT, WHOLE (GwSettings), 0, N_("Sensible Budgets"), .example = "{ \"most_moves\": 40 }", .since = 2,
    .about = "The budgets that `tune`, quick fixes and new levels keep to", ROWS (
    { "fewest_moves", BUDGET (MOVES, least), N_("Fewest Moves"), .usual = 10, RANGE (1, GW_MAX_BUDGET_MOVES),
      .about = "The smallest budget in moves" },
    { "most_moves", BUDGET (MOVES, most), N_("Most Moves"), .usual = 60, RANGE (1, GW_MAX_BUDGET_MOVES),
      .about = "The largest budget in moves" },
    { "fewest_seconds", BUDGET (SECONDS, least), N_("Fewest Seconds"), .usual = 30, RANGE (1, GW_MAX_BUDGET_SECONDS),
      .about = "The smallest budget in seconds" },
    { "most_seconds", BUDGET (SECONDS, most), N_("Most Seconds"), .usual = 300, RANGE (1, GW_MAX_BUDGET_SECONDS),
      .about = "The largest budget in seconds" }) },
  { "new_levels", GW_KEY_OBJECT, WHOLE (GwSettings), 0, N_("New Levels"), .example = "{ \"rules\": \"tap\" }", .since = 2,
    .about = "What a new level starts with. No level that is there depends on it", ROWS (
    { "rules", GW_KEY_WORD, AT (GwSettings, new_rules), 0, N_("Rule Set"), .words = gw_rules_words, .titles = gw_rules_titles,
      .about = "The [rule set](rule-sets.md) that a new level is given" }) },
  { "simulation", GW_KEY_OBJECT, WHOLE (GwSettings), 0, N_("Simulation"), .example = "{ \"games\": 1000, \"bot\": \"greedy\" }",
    .about = "How the levels are played to measure them", ROWS (
    { "games", GW_KEY_WHOLE, AT (GwSettings, games), 0, N_("Games for Each Level"), RANGE (1, GW_MAX_GAMES),
      .usual = GW_DEFAULT_GAMES, .step = 100, .about = "The games that are played of each level" },
    { "bot", GW_KEY_WORD, AT (GwSettings, rung), 0, N_("Bot"), .words = gw_bot_words, .usual = 3,
      TITLES (N_("Random"), N_("Novice"), N_("Casual"), N_("Greedy"), N_("Expert"), N_("Calibrated to Players")),
      .wider_since = 2, .wider_words = 1 << 1 | 1 << 2 | 1 << 5,
      .about = "The [bot](simulation.md#the-bots) that plays them, and whose pass rate the ratings are about" }) },
  { "checks", GW_KEY_OBJECT, WHOLE (GwSettings), .keys = check_keys, .example = "{ \"severity\": { \"cell-starved\": \"off\" } }",
    .about = "[What is reported](#checks)" },
  { "exclude", GW_KEY_LIST, NOWHERE, BY_HAND | LABEL, N_("Folders and Files to Leave Out"),
    N_("One on each line, from the library’s folder. It counts when the library is next opened"),
    .example = "[\"old\", \"drafts/*.json\"]", ENTRY (GW_KEY_TEXT, NOWHERE),
    .about = "Folders and files to leave out, relative to the library. `*` and `?` are wildcards" },
  { "properties", GW_KEY_ANY, NOWHERE, LABEL, N_("Library Properties"), N_("Your own data as JSON, such as {\"world\": 2}"),
    .about = "Your own data. Gemwright keeps it and never looks inside" },
  { "sources", GW_KEY_ANY, NOWHERE, LABEL, .since = 2,
    .about = "For each [imported](import.md) file of many levels, what it has besides those" },
  { 0 },
};

const GwKey gw_library_key = { NULL, GW_KEY_OBJECT, WHOLE (GwSettings), .keys = library_keys };
/* clang-format on */
