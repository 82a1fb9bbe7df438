/* The keys of `options`, which level and library files share. */
#include "keys/rows.h"
#include "keys/tables.h"

enum {
  MOST_POINTS = 1000000,
  MILLIONTHS = 1000000,
  THOUSANDTHS = 1000
};

/* clang-format off */
#define OPTION(member, flags, ...) AT (GwOptions, member), GW_KEY_OVERRIDES | HARMLESS | (flags), __VA_ARGS__, \
  .stated = offsetof (GwOptions, given) + offsetof (GwOptions, member)
#define POINTS(points, name) RANGE (0, MOST_POINTS), .usual = (points), .step = 10, .shipped_as = name
#define GROUP(fewest, size, name) RANGE (fewest, GW_N_CELLS), .usual = (size), .needs = GW_HAS_GROUPS, .since = 2, .shipped_as = name

const GwKey gw_option_keys[] = {
  { "on_stuck", GW_KEY_WORD, OPTION (on_stuck, 0, N_("With No Move")), .needs = GW_HAS_SHUFFLES,
    .words = gw_on_stuck_words, TITLES (N_("Shuffle"), N_("Lose")),
    .about = "What happens to a board without a move" },
  { "diagonal", GW_KEY_FLAG, OPTION (diagonal, 0, N_("Diagonal Slides"),
    N_("Things slide around corners into cells that nothing falls into")), .usual = true, .needs = GW_HAS_GRAVITY },
  { "special_set", GW_KEY_ID, OPTION (special_set, 0, N_("Set of Specials")), .needs = GW_HAS_MATCHES, .since = 2,
    .example = "\"power-ups\"", .about = "The name of the library's [set of specials](specials.md) to play with",
    .absent = "`classic-specials`" },
  { "specials", GW_KEY_WORDS, OPTION (specials, 0, N_("Specials That Matches Make")), .needs = GW_HAS_MATCHES,
    .words = gw_special_kind_words, TITLES (N_("Line Clearer"), N_("Bomb"), N_("Homing"), N_("Rainbow")),
    .usual = 1 << GW_KIND_LINE | 1 << GW_KIND_BOMB | 1 << GW_KIND_RAINBOW,
    .about = "The specials that a match can earn; with none, a set's own are not earned either. In the classic set, `homing` makes 2×2 squares match. "
             "Another set brings its own default: all that it does not call `optional`" },
  { "line_direction", GW_KEY_WORD, OPTION (line_direction, 0, N_("Lines Clear"),
    N_("Whether a line clears across the run that made it, or along it")), .needs = GW_HAS_MATCHES,
    .words = gw_line_direction_words, TITLES (N_("Across"), N_("Along")) },
  { "calm_drops", GW_KEY_FLAG, OPTION (calm_drops, 0, N_("Calm Drops"), N_("New pieces avoid landing in a match")),
    .needs = GW_HAS_CASCADES },
  { "rainbow_after", GW_KEY_WHOLE, OPTION (rainbow_after, 0, N_("Groups for a Rainbow"),
    N_("So many groups in one beat bring a rainbow; 0 is never")), RANGE (0, GW_N_CELLS), .needs = GW_HAS_CASCADES },
  { "color_tolerance", GW_KEY_NUMBER, OPTION (color_tolerance, SLIGHT, N_("Color Tolerance"),
    N_("How far a color’s share of the opening may stray from its weight")), RANGE (0, 1), .usual = 0.08,
    .needs = GW_HAS_MATCHES, .shipped_as = "color_tolerance_millionths", .parts = MILLIONTHS },
  { "scoring", GW_KEY_OBJECT, WHOLE (GwOptions), UNSORTED, N_("Points"), .example = "{ \"piece\": 20, \"hit\": 50 }",
    .about = "What scores how many points", ROWS (
    { "piece", GW_KEY_WHOLE, OPTION (scoring.piece, 0, N_("For a Piece")), POINTS (20, "score_piece"),
      .about = "The points for a cleared piece, times the beat" },
    { "hit", GW_KEY_WHOLE, OPTION (scoring.hit, 0, N_("For a Hit")), POINTS (50, "score_hit"), .needs = GW_HAS_MATCHES,
      .about = "The points for a hit on an obstacle, times the beat" },
    { "item", GW_KEY_WHOLE, OPTION (scoring.item, 0, N_("For an Item")), POINTS (500, "score_item"),
      .about = "The points for an item that leaves" },
    { "move_left", GW_KEY_WHOLE, OPTION (scoring.move_left, SLIGHT, N_("For a Move Left"),
      N_("These count toward stars only")), POINTS (200, "score_move_left"),
      .about = "The points for an unused move, which count toward stars only" }) },
  { "timing", GW_KEY_OBJECT, WHOLE (GwOptions), UNSORTED | SLIGHT, N_("Timed Levels"),
    .example = "{ \"think\": 2, \"beat\": 0.25 }", .about = "How time passes on a level whose budget is in seconds", ROWS (
    { "think", GW_KEY_NUMBER, OPTION (timing.think, 0, N_("Seconds a Bot Thinks")), RANGE (0, 600), .usual = 2,
      .step = 0.1, .shipped_as = "think_ms", .parts = THOUSANDTHS,
      .about = "The seconds that a bot takes for a move on a timed level" },
    { "beat", GW_KEY_NUMBER, OPTION (timing.beat, 0, N_("Seconds a Beat Takes")), RANGE (0, 60), .usual = 0.25,
      .step = 0.05, .shipped_as = "beat_ms", .parts = THOUSANDTHS,
      .about = "The seconds that each beat of a move takes on a timed level" }) },
  { "groups", GW_KEY_OBJECT, WHOLE (GwOptions), UNSORTED | HARMLESS, N_("Sizes of Groups"), .needs = GW_HAS_GROUPS, .since = 2,
    .example = "{ \"line\": 5, \"bomb\": 7 }", .about = "In `tap`, the sizes of groups. With 0, no group earns that special", ROWS (
    { "smallest", GW_KEY_WHOLE, OPTION (smallest_group, 0, N_("Smallest That Can Be Tapped")), GROUP (2, 2, "group_smallest"),
      .about = "In `tap`, the smallest group that can be tapped" },
    { "line", GW_KEY_WHOLE, OPTION (groups[GW_KIND_LINE], 0, N_("For a Line Clearer")), GROUP (0, 5, "group_line"),
      .about = "In `tap`, the smallest group that earns a line clearer" },
    { "bomb", GW_KEY_WHOLE, OPTION (groups[GW_KIND_BOMB], 0, N_("For a Bomb")), GROUP (0, 7, "group_bomb"),
      .about = "In `tap`, the smallest group that earns a bomb" },
    { "homing", GW_KEY_WHOLE, OPTION (groups[GW_KIND_HOMING], 0, N_("For a Homing Piece")), GROUP (0, 0, "group_homing"),
      .about = "In `tap`, the smallest group that earns a homing piece" },
    { "rainbow", GW_KEY_WHOLE, OPTION (groups[GW_KIND_RAINBOW], 0, N_("For a Rainbow")), GROUP (0, 9, "group_rainbow"),
      .about = "In `tap`, the smallest group that earns a rainbow" }) },
  { "must_match", GW_KEY_FLAG, OPTION (must_match, 0, N_("A Slide Must Match"), N_("Otherwise any slide is a move")),
    .needs = GW_HAS_IDLE_MOVES, .about = "In `slide`, a move has to make a match" },
  { "waiting", GW_KEY_WHOLE, OPTION (waiting, 0, N_("Pieces Waiting at Each Edge")), RANGE (0, GW_SIDE), .usual = 3,
    .needs = GW_HAS_WAITING, .about = "In `tilt`, the pieces that wait at each edge" },
  { "tier_skip", GW_KEY_FLAG, OPTION (tier_skip, 0, N_("Merges Skip a Tier")), .needs = GW_HAS_CHAINS,
    .about = "In `merge`, every merge rises two tiers" },
  { "critical", GW_KEY_NUMBER, OPTION (critical, 0, N_("Critical Merges"),
    N_("The chance that a merge rises one tier more")), RANGE (0, 1), .needs = GW_HAS_CHAINS,
    .shipped_as = "critical_millionths", .parts = MILLIONTHS },
  { 0 },
};
/* clang-format on */
