/* The keys of a set of specials, of its rows and combinations, and of their effects. */
#include "keys/rows.h"
#include "keys/tables.h"

static const char *const deed_words[] = { "hit", "fire", "fly", NULL };
static const char *const shape_words[] = { "four", "five", "six", "corner", "long_corner", "square", NULL };
static const char *const fuse_words[] = { "match", "blast", "color_swap", "swap", "tap", NULL };

enum {
  NEEDED = REQUIRED | VITAL | ESSENTIAL,
  HIT = 1 << GW_BLAST_HIT,
  FIRE = 1 << GW_BLAST_FIRE,
  FLY = 1 << GW_BLAST_FLY
};

/* clang-format off */
#define EFFECT(member) AT (GwBlastEffect, member)
static const GwKey effect_keys[] = {
  { "effect", GW_KEY_WORD, EFFECT (deed), NEEDED, N_("Effect"), .words = deed_words, .usual = GW_UNSET,
    TITLES (N_("Blast"), N_("Fire Pieces as Specials"), N_("Fly")), .example = "\"hit\"",
    .about = "[What happens](specials.md#effects)" },
  { "area", GW_KEY_WORD, EFFECT (area.extent), VITAL, N_("Where"), .when = HIT | FIRE, .words = gw_extent_words,
    RANGE (GW_IN_ITSELF, GW_IN_PATTERN), TITLES (NEAR_EXTENT_TITLES), .about = "The [area](rules.md#areas)" },
  { "reach", GW_KEY_WHOLE, EFFECT (area.reach), VITAL, N_("Reach"), .when = HIT | FIRE, RANGE (1, GW_SIDE - 1), .usual = 1,
    .about = "How many cells far `beside`, `around` and `ahead` go" },
  { "width", GW_KEY_WHOLE, EFFECT (width), VITAL, N_("Width"), .when = HIT | FIRE, RANGE (1, GW_SIDE - 1), .usual = 1, .step = 2,
    .about = "How many cells wide `row` and `column` are, an odd number" },
  { "pattern", GW_KEY_PATTERN, EFFECT (area.pattern), VITAL, N_("Pattern"), .when = HIT | FIRE, .example = "\"x.x/.x./x.x\"",
    .about = "The cells of the area `pattern`, as rows of `x` and `.` with `/` between them. The special is in the middle" },
  { "with", GW_KEY_WORD, EFFECT (area.with), VITAL, N_("Only Cells With"), .when = HIT | FIRE, .words = gw_content_words,
    RANGE (GW_WITH_ANYTHING, GW_WITH_ITS_COLOR), TITLES (PIECE_CONTENT_TITLES), .about = "Only the cells that hold this" },
  { "random_color", GW_KEY_FLAG, EFFECT (random_color), VITAL, N_("A Random Color"),
    N_("With no color to go by, it takes a random one and not the most common"), .when = HIT | FIRE },
  { "pick", GW_KEY_WHOLE, EFFECT (pick), VITAL, N_("Only So Many"), .when = HIT | FIRE, RANGE (1, GW_N_CELLS),
    .about = "Only so many of the area's cells: the nearest of `ahead`, and otherwise at random", .absent = "all" },
  { "from_both", GW_KEY_FLAG, EFFECT (from_both), VITAL, N_("Around Both Specials"), .when = HIT | FIRE,
    .about = "In a combination, the area starts from the cells of both specials" },
  { "hits_beside", GW_KEY_FLAG, EFFECT (hits_beside), VITAL, N_("Also Hits What Is Beside"), .when = HIT,
    .about = "The neighbors of its cells count as beside a match" },
  { "flights", GW_KEY_WHOLE, EFFECT (flights), VITAL, N_("Flights"), .when = FLY, RANGE (1, GW_MAX_FLIGHTS), .usual = 1,
    .about = "How many [flights](rules.md#flights) it starts" },
  { "what", GW_KEY_NAME, EFFECT (what), VITAL, N_("As"), .when = FIRE | FLY, .example = "\"line\"",
    .about = "The special that the pieces fire as, or that fires where a flight lands. In a combination, `partner` is the second one" },
  { "later", GW_KEY_FLAG, EFFECT (later), VITAL, N_("After Falling"), N_("The special falls first, and does this in the next beat") },
  { 0 },
};

#define EFFECT_EXAMPLE "{ \"effect\": \"hit\", \"area\": \"around\" }"
#define EFFECTS(type) { "do", GW_KEY_LIST, AT (type, does.effects), NEEDED | ONE_VALUE, N_("Do"), COUNTED_BY (type, does.count), \
    RANGE (0, GW_MAX_BLASTS), .refusal = N_("a special can have at most %d effects"), .example = "[" EFFECT_EXAMPLE "]", \
    .shipped_as = "blasts", .about = "The effects, in their order", \
    ENTRY (ENTRY_OF (GwBlastEffect), .keys = effect_keys, .example = EFFECT_EXAMPLE) }

#define ROW(member) AT (GwSpecialRow, member)
static const GwKey special_keys[] = {
  { "name", GW_KEY_NAME, ROW (name), NEEDED, N_("Name"), .example = "\"bomb\"",
    .about = "What levels call it: `line`, `bomb`, `homing`, `rainbow`, or a name of your own" },
  { "title", GW_KEY_CHARS, ROW (title), LABEL, N_("Shown As"), .about = "What the editor calls it, such as `Rocket`",
    .refusal = N_("this name is too long"), .fix = N_("shorten it to 64 bytes") },
  { "earned_by", GW_KEY_WORDS, ROW (earned_by), VITAL, N_("Earned By"), .words = shape_words,
    TITLES (N_("Four in a Line"), N_("Five in a Line"), N_("Six in a Line"), N_("An L or T"), N_("An L or T With Five in a Line"),
            N_("A Square")), .about = "The [patterns](specials.md#earning) that earn it", .absent = "it is only placed or dropped" },
  { "optional", GW_KEY_FLAG, ROW (optional), VITAL, N_("Only Where a Level Asks"),
    .about = "A built-in special is earned only where the option `specials` is given and lists it" },
  { "colored", GW_KEY_FLAG, ROW (colored), VITAL, N_("Has a Color"), .usual = true,
    .about = "It has a color, and matches as a piece of that color does" },
  { "fired_by", GW_KEY_WORDS, ROW (fired_by), VITAL, N_("Fired By"), .words = fuse_words,
    TITLES (N_("A Match"), N_("A Blast"), N_("A Swap With a Piece"), N_("A Swap With Anything"), N_("A Tap")),
    .usual = 1 << GW_FIRED_BY_MATCH | 1 << GW_FIRED_BY_BLAST, .about = "[What fires it](specials.md#firing)" },
  EFFECTS (GwSpecialRow),
  { "art", GW_KEY_ART, ROW (art), LABEL, N_("Stock Picture"), N_("A PNG or SVG file in the library’s folder, for as long as the look gives no other") },
  { 0 },
};

static const GwKey combination_keys[] = {
  { "first", GW_KEY_NAME, AT (GwCombination, first), NEEDED, N_("Special"), .example = "\"bomb\"", .about = "One of the two specials" },
  { "second", GW_KEY_NAME, AT (GwCombination, second), VITAL, N_("Combined With"), .about = "The other one",
    .absent = "any special that has no entry of its own with the first" },
  EFFECTS (GwCombination),
  { 0 },
};

#define SET(member) AT (GwSpecialSet, member)
#define SPECIAL_EXAMPLE "{ \"name\": \"bomb\", \"earned_by\": [\"corner\"], \"do\": [" EFFECT_EXAMPLE "] }"
#define COMBINATION_EXAMPLE "{ \"first\": \"bomb\", \"second\": \"bomb\", \"do\": [{ \"effect\": \"hit\", \"area\": \"board\" }] }"
const GwKey gw_special_set_keys[] = {
  { "name", GW_KEY_ID, SET (name), NEEDED, N_("Name"), .example = "\"my-specials\"", .about = "What the option `special_set` calls it" },
  { "description", GW_KEY_TEXT, SET (description), LABEL, N_("Description"), .about = "A sentence that says what it is like" },
  { "specials", GW_KEY_LIST, SET (specials), REQUIRED | VITAL | GW_KEY_ON_HEAP | GW_KEY_SEQUENCE, N_("Specials"), .since = 2,
    COUNTED_BY (GwSpecialSet, n_specials), RANGE (1, GW_N_SPECIAL_KINDS), .refusal = N_("a set can have at most %d specials"),
    .example = "[" SPECIAL_EXAMPLE "]", .about = "The specials of the set. A group that could earn several earns the first",
    ENTRY (ENTRY_OF (GwSpecialRow), .keys = special_keys, .example = SPECIAL_EXAMPLE) },
  { "combinations", GW_KEY_LIST, SET (combinations), GW_KEY_ON_HEAP | GW_KEY_SEQUENCE, N_("Combinations"), .since = 2,
    COUNTED_BY (GwSpecialSet, n_combinations), RANGE (0, GW_MAX_COMBINATIONS), .refusal = N_("a set can have at most %d combinations"),
    .example = "[" COMBINATION_EXAMPLE "]", .about = "What two specials do together",
    ENTRY (ENTRY_OF (GwCombination), .keys = combination_keys, .example = COMBINATION_EXAMPLE) },
  { 0 },
};
/* clang-format on */
