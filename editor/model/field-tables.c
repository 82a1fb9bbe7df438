#include "editor/model/field-tables.h"

#include <glib/gi18n.h>

#include "editor/model/cell-values.h"
#include "engine/ruleset.h"
#include "finding/explain.h"
#include "model/words.h"

enum {
  REQUIRED = GW_FIELD_REQUIRED,
  OVERRIDES = GW_FIELD_OVERRIDES,
  NO_DEFAULT = GW_FIELD_NO_DEFAULT,
  BESIDE = GW_FIELD_BESIDE,
  DERIVED = GW_FIELD_DERIVED,
  MOST_POINTS = 1000000,
  MOST_LEVELS = 1000000
};

/* A row is: key, kind, label, hint, flags, least, most, step. */
/* clang-format off */
const GwField gw_star_fields[] = {
  { "/stars", GW_FIELD_PART, N_("Award Stars") },
  { "/stars/by", GW_FIELD_CHOICE, N_("Counted By"), NULL, REQUIRED | NO_DEFAULT, .words = gw_stars_words,
    .titles = GW_WORDS (N_("Score"), N_("Moves Left")), .with = "/stars" },
  { "/stars/at/0", GW_FIELD_WHOLE, N_("One Star From"), NULL, REQUIRED | NO_DEFAULT, 0, GW_MAX_COUNT, .with = "/stars" },
  { "/stars/at/1", GW_FIELD_WHOLE, N_("Two Stars From"), NULL, REQUIRED | NO_DEFAULT, 0, GW_MAX_COUNT, .with = "/stars" },
  { "/stars/at/2", GW_FIELD_WHOLE, N_("Three Stars From"), N_("Leave it empty for a level with two stars"), NO_DEFAULT,
    0, GW_MAX_COUNT, .with = "/stars" },
  { 0 },
};

const GwField gw_item_fields[] = {
  { "/items", GW_FIELD_PART, N_("More Items Drop In"), N_("Otherwise there are only those painted on the board"),
    .needs = GW_HAS_GRAVITY },
  { "/items/every", GW_FIELD_WHOLE, N_("Moves Between Items"), NULL, REQUIRED, 1, GW_MAX_COUNT, .with = "/items" },
  { "/items/max", GW_FIELD_WHOLE, N_("Most Items at Once"), NULL, REQUIRED, 1, GW_MAX_COUNT, .with = "/items" },
  { "/exits", GW_FIELD_PART, N_("Only Painted Exits"), N_("Otherwise items leave at the foot of every open column") },
  { 0 },
};

const GwField gw_play_fields[] = {
  { "/rules", GW_FIELD_CHOICE, N_("Rule Set"), .words = gw_rules_words,
    .titles = GW_WORDS (N_("Swap"), N_("Slide"), N_("Tilt"), N_("Merge")) },
  { "/ends", GW_FIELD_CHOICE, N_("Game Ends"), N_("A score level usually plays out its budget"), .words = gw_ends_words,
    .titles = GW_WORDS (N_("When Won"), N_("With the Budget")) },
  { "/randomness", GW_FIELD_CHOICE, N_("Each Attempt"), N_("What a second attempt shares with the first"),
    .words = gw_randomness_words, .titles = GW_WORDS (N_("Is New"), N_("Opens Alike"), N_("Is the Same")) },
  { "/seed", GW_FIELD_WHOLE, N_("Seed"), NULL, REQUIRED, 0, G_MAXUINT32 },
  { 0 },
};

const GwField gw_option_fields[] = {
  { "/options/specials", GW_FIELD_SET, N_("Specials That Matches Make"), NULL, OVERRIDES,
    .words = gw_special_kind_words, .titles = GW_WORDS (N_("Line Clearer"), N_("Bomb"), N_("Homing"), N_("Rainbow")),
    .needs = GW_HAS_MATCHES },
  { "/options/line_direction", GW_FIELD_CHOICE, N_("Lines Clear"),
    N_("Whether a line clears across the run that made it, or along it"), OVERRIDES,
    .words = gw_line_direction_words, .titles = GW_WORDS (N_("Across"), N_("Along")), .needs = GW_HAS_MATCHES },
  { "/options/on_stuck", GW_FIELD_CHOICE, N_("With No Move"), NULL, OVERRIDES, .words = gw_on_stuck_words,
    .titles = GW_WORDS (N_("Shuffle"), N_("Lose")), .needs = GW_HAS_SHUFFLES },
  { "/options/diagonal", GW_FIELD_FLAG, N_("Diagonal Slides"),
    N_("Things slide around corners into cells that nothing falls into"), OVERRIDES, .needs = GW_HAS_GRAVITY },
  { "/options/calm_drops", GW_FIELD_FLAG, N_("Calm Drops"), N_("New pieces avoid landing in a match"), OVERRIDES,
    .needs = GW_HAS_GRAVITY },
  { "/options/rainbow_after", GW_FIELD_WHOLE, N_("Groups for a Rainbow"),
    N_("So many groups in one beat bring a rainbow; 0 is never"), OVERRIDES, 0, GW_N_CELLS, .needs = GW_HAS_GRAVITY },
  { "/options/color_tolerance", GW_FIELD_PERCENT, N_("Color Tolerance"),
    N_("How far a color’s share of the opening may stray from its weight"), OVERRIDES, 0, 100,
    .needs = GW_HAS_MATCHES },
  { "/options/must_match", GW_FIELD_FLAG, N_("A Slide Must Match"), N_("Otherwise any slide is a move"), OVERRIDES,
    .needs = GW_HAS_SLIDES },
  { "/options/waiting", GW_FIELD_WHOLE, N_("Pieces Waiting at Each Edge"), NULL, OVERRIDES, 0, GW_SIDE,
    .needs = GW_HAS_TILTS },
  { "/options/tier_skip", GW_FIELD_FLAG, N_("Merges Skip a Tier"), NULL, OVERRIDES, .needs = GW_HAS_TIERS },
  { "/options/critical", GW_FIELD_PERCENT, N_("Critical Merges"), N_("The chance that a merge rises one tier more"),
    OVERRIDES, 0, 100, .needs = GW_HAS_TIERS },
  { NULL, GW_FIELD_HEADING, N_("Points") },
  { "/options/scoring/piece", GW_FIELD_WHOLE, N_("For a Piece"), NULL, OVERRIDES, 0, MOST_POINTS, 10 },
  { "/options/scoring/hit", GW_FIELD_WHOLE, N_("For a Hit"), NULL, OVERRIDES, 0, MOST_POINTS, 10,
    .needs = GW_HAS_MATCHES },
  { "/options/scoring/item", GW_FIELD_WHOLE, N_("For an Item"), NULL, OVERRIDES, 0, MOST_POINTS, 10 },
  { "/options/scoring/move_left", GW_FIELD_WHOLE, N_("For a Move Left"), N_("These count toward stars only"),
    OVERRIDES, 0, MOST_POINTS, 10 },
  { NULL, GW_FIELD_HEADING, N_("Timed Levels") },
  { "/options/timing/think", GW_FIELD_NUMBER, N_("Seconds a Bot Thinks"), NULL, OVERRIDES, 0, 600, 0.1 },
  { "/options/timing/beat", GW_FIELD_NUMBER, N_("Seconds a Beat Takes"), NULL, OVERRIDES, 0, 60, 0.05 },
  { 0 },
};

const GwField gw_about_fields[] = {
  { "/id", GW_FIELD_TEXT, N_("Id"), N_("What games and chapters call this level"), REQUIRED | GW_FIELD_ON_ENTER },
  { "/role", GW_FIELD_CHOICE, N_("Role"), N_("What the level is for in the sequence"), NO_DEFAULT,
    .words = gw_role_words, .titles = GW_WORDS (N_("Teach"), N_("Rhythm"), N_("Milestone"), N_("Exam"), N_("Breather")) },
  { "/draft", GW_FIELD_FLAG, N_("Draft"), N_("Its errors are only warnings, and exports leave it out") },
  { "/locked", GW_FIELD_FLAG, N_("Locked"), N_("Tuning leaves it alone") },
  { "/notes", GW_FIELD_NOTES, N_("Notes") },
  { "/properties", GW_FIELD_JSON, N_("Properties"), N_("Your own data as JSON, such as {\"music\": \"harbor\"}") },
  { 0 },
};

const GwField gw_spawning_fields[] = {
  { "/auto_spawn", GW_FIELD_FLAG, N_("Column Heads Spawn"), N_("Otherwise only painted spawners do"),
    .needs = GW_HAS_GRAVITY },
  { 0 },
};

const GwField gw_spawner_fields[] = {
  { "/queue", GW_FIELD_QUEUE, N_("Queue"), N_("What it drops first, such as “r g b* K1”"), .layer = GW_LAYER_PIECES },
  { "/repeat", GW_FIELD_FLAG, N_("Repeat the Queue"), .with = "/queue" },
  { "/items", GW_FIELD_FLAG, N_("Items Enter Here"), .needs = GW_HAS_GRAVITY },
  { "/special", GW_FIELD_PART, N_("Drops Specials"), .needs = GW_HAS_MATCHES },
  { "/special/piece", GW_FIELD_SPECIAL, N_("Special"), NULL, REQUIRED, .layer = GW_LAYER_PIECES, .with = "/special" },
  { "/special/every", GW_FIELD_WHOLE, N_("Moves Between Specials"), NULL, REQUIRED, 1, GW_MAX_COUNT, .with = "/special" },
  { "/special/max", GW_FIELD_WHOLE, N_("Most Specials at Once"), NULL, REQUIRED, 1, GW_MAX_COUNT, .with = "/special" },
  { "/every", GW_FIELD_WHOLE, N_("Moves Between Things"), N_("Leave it empty for a generator that is tapped"),
    NO_DEFAULT, 1, GW_MAX_PAUSE, .needs = GW_HAS_TIERS },
  { "/tier", GW_FIELD_WHOLE, N_("Starting Tier"), NULL, 0, 1, GW_MAX_HITS, .needs = GW_HAS_TIERS },
  { "/drops", GW_FIELD_PART, N_("Own Drop Weights") },
  { "/drops", GW_FIELD_DROPS, N_("Spawner’s Drop Weights"), .with = "/drops" },
  { 0 },
};

const GwField gw_tutorial_fields[] = {
  { "/move", GW_FIELD_TEXT, N_("Forced Move"), N_("A drag such as C3-C4, a tap such as C3, or a tilt such as left"),
    REQUIRED },
  { "/text", GW_FIELD_TEXT, N_("Text Key"), N_("The key of the text that your game shows for this move") },
  { 0 },
};

const GwField gw_spreader_fields[] = {
  { "/cap", GW_FIELD_WHOLE, N_("Most Cells"), N_("It stops growing at this cap"), 0, 0, GW_MAX_COUNT },
  { "/every", GW_FIELD_WHOLE, N_("Moves Between Growths"), NULL, 0, 1, GW_MAX_PAUSE },
  { "/rest", GW_FIELD_WHOLE, N_("Moves of Rest When Hit"), NULL, 0, 0, GW_MAX_PAUSE },
  { 0 },
};

#define ON_FLOOR .with = "/terrain", .being = "floor"
const GwField gw_cell_fields[] = {
  { "/terrain", GW_FIELD_CHOICE, N_("Cell’s Terrain"), NULL, REQUIRED, .words = gw_terrain_words,
    .titles = GW_WORDS (N_("Floor"), N_("Hole"), N_("Wall")) },
  { "/over", GW_FIELD_TOKEN, N_("Over the Piece"), .layer = GW_LAYER_OVER, ON_FLOOR },
  { "/pieces", GW_FIELD_TOKEN, N_("Piece"), .layer = GW_LAYER_PIECES, ON_FLOOR },
  { "/under", GW_FIELD_TOKEN, N_("Under the Piece"), .layer = GW_LAYER_UNDER, ON_FLOOR, .needs = GW_HAS_MATCHES },
  { "/gravity", GW_FIELD_CHOICE, N_("Things Fall"), NULL, REQUIRED | DERIVED, .words = gw_side_words,
    .titles = GW_WORDS (N_("Down"), N_("Left"), N_("Up"), N_("Right")), ON_FLOOR, .needs = GW_HAS_GRAVITY },
  { "/portal", GW_FIELD_TEXT, N_("Portal To"), N_("The cell where things come out, such as G1"), ON_FLOOR,
    .needs = GW_HAS_GRAVITY },
  { "/spawns", GW_FIELD_FLAG, N_("Spawns"), NULL, REQUIRED | DERIVED, ON_FLOOR, .needs = GW_HAS_SPAWNERS },
  { "/exit", GW_FIELD_FLAG, N_("Items Leave Here"), NULL, REQUIRED | DERIVED, ON_FLOOR, .needs = GW_HAS_MATCHES },
  { "/fences", GW_FIELD_SET, N_("Fences"), NULL, REQUIRED | DERIVED, .words = gw_side_words,
    .titles = GW_WORDS (N_("Below"), N_("Left"), N_("Above"), N_("Right")), ON_FLOOR, .needs = GW_HAS_MATCHES },
  { 0 },
};

const GwField gw_library_fields[] = {
  { "/name", GW_FIELD_TEXT, N_("Library Name") },
  { "/notes", GW_FIELD_NOTES, N_("Library Notes") },
  { "/exclude", GW_FIELD_LINES, N_("Folders and Files to Leave Out"),
    N_("One on each line, from the library’s folder. It counts when the library is next opened") },
  { "/properties", GW_FIELD_JSON, N_("Library Properties"), N_("Your own data as JSON, such as {\"world\": 2}") },
  { 0 },
};

const GwField gw_difficulty_fields[] = {
  { NULL, GW_FIELD_HEADING, N_("Simulation") },
  { "/simulation/bot", GW_FIELD_CHOICE, N_("Bot"), .words = gw_bot_words,
    .titles = GW_WORDS (N_("Random"), N_("Greedy"), N_("Expert")) },
  { "/simulation/games", GW_FIELD_WHOLE, N_("Games for Each Level"), NULL, 0, 1, GW_MAX_GAMES, 100 },
  { NULL, GW_FIELD_HEADING, N_("Lowest and Highest Pass Rate") },
  { "/ratings/tutorial/0", GW_FIELD_PERCENT, N_("Tutorial"), NULL, REQUIRED, 0, 100 },
  { "/ratings/tutorial/1", GW_FIELD_PERCENT, N_("Tutorial, Highest"), NULL, REQUIRED | BESIDE, 0, 100 },
  { "/ratings/easy/0", GW_FIELD_PERCENT, N_("Easy"), NULL, REQUIRED, 0, 100 },
  { "/ratings/easy/1", GW_FIELD_PERCENT, N_("Easy, Highest"), NULL, REQUIRED | BESIDE, 0, 100 },
  { "/ratings/normal/0", GW_FIELD_PERCENT, N_("Normal"), NULL, REQUIRED, 0, 100 },
  { "/ratings/normal/1", GW_FIELD_PERCENT, N_("Normal, Highest"), NULL, REQUIRED | BESIDE, 0, 100 },
  { "/ratings/hard/0", GW_FIELD_PERCENT, N_("Hard"), NULL, REQUIRED, 0, 100 },
  { "/ratings/hard/1", GW_FIELD_PERCENT, N_("Hard, Highest"), NULL, REQUIRED | BESIDE, 0, 100 },
  { "/ratings/peak/0", GW_FIELD_PERCENT, N_("Peak"), NULL, REQUIRED, 0, 100 },
  { "/ratings/peak/1", GW_FIELD_PERCENT, N_("Peak, Highest"), NULL, REQUIRED | BESIDE, 0, 100 },
  { 0 },
};

#define THRESHOLD(name) "/checks/thresholds/" name
const GwField gw_threshold_fields[] = {
  { THRESHOLD ("rejected_deals"), GW_FIELD_PERCENT, N_("Deals That May Be Rejected"), NULL, 0, 0, 100 },
  { THRESHOLD ("runaway_games"), GW_FIELD_PERCENT, N_("Games That May Cascade Without End"), NULL, 0, 0, 100 },
  { THRESHOLD ("shuffles_per_move"), GW_FIELD_PERCENT, N_("Moves That May Need a Shuffle"), NULL, 0, 0, 100 },
  { THRESHOLD ("stuck_games"), GW_FIELD_PERCENT, N_("Games That May End Stuck"), NULL, 0, 0, 100 },
  { THRESHOLD ("flat_levels"), GW_FIELD_WHOLE, N_("Levels That Make a Flat Stretch"), NULL, 0, 3, 1000 },
  { THRESHOLD ("flat_spread"), GW_FIELD_PERCENT, N_("Swing in Pass Rate That Is Not Flat"), NULL, 0, 0, 100 },
  { THRESHOLD ("most_objectives"), GW_FIELD_WHOLE, N_("Most Objectives in a Level"), NULL, 0, 1, GW_MAX_OBJECTIVES },
  { THRESHOLD ("most_mechanics"), GW_FIELD_WHOLE, N_("Most Mechanics in a Level"), NULL, 0, 0, 100 },
  { THRESHOLD ("large_library"), GW_FIELD_WHOLE, N_("Levels That Make a Large Library"), NULL, 0, 1, MOST_LEVELS },
  { THRESHOLD ("mechanic_levels"), GW_FIELD_WHOLE, N_("Fewest Levels for a Mechanic in a Large Library"), NULL, 0,
    1, MOST_LEVELS },
  { 0 },
};

const GwField gw_ignore_fields[] = {
  { "/level", GW_FIELD_TEXT, N_("Level Id"), NULL, REQUIRED },
  { "/code", GW_FIELD_CHOICE, N_("Check"), NULL, REQUIRED, .words = gw_code_words },
  { "/reason", GW_FIELD_TEXT, N_("Reason"), NULL, REQUIRED },
  { 0 },
};

/* clang-format on */

const GwField *
gw_severity_fields (void)
{
  static const char *const titles[] = { N_ ("Off"), N_ ("Note"), N_ ("Warning"), N_ ("Error"), NULL };
  static GwField fields[2 * GW_N_CODES + 1];
  GwField *next = fields;
  for (int code = 0; code < GW_N_CODES; code++) {
    if (code == 0 || gw_code_group (code) != gw_code_group (code - 1))
      *next++ = (GwField){ NULL, GW_FIELD_HEADING, gw_explain_group (gw_code_group (code)) };
    g_autofree char *key = gw_pointer_join ("/checks/severity", gw_code_words[code]);
    *next++ = (GwField){ g_intern_string (key),     GW_FIELD_CHOICE, gw_code_words[code],
                         gw_explain (code).meaning, OVERRIDES,       .titles = titles,
                         .words = gw_severity_words };
  }
  return fields;
}
