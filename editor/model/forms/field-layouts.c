#include "editor/model/forms/field-layouts.h"

#include <glib/gi18n.h>

#include "editor/model/forms/cell-values.h"

enum {
  REQUIRED = GW_FIELD_REQUIRED,
  NO_DEFAULT = GW_FIELD_NO_DEFAULT,
  DERIVED = GW_FIELD_DERIVED
};

static unsigned
blockings (const GwObstacle *kind)
{
  return gw_layer_can_block (kind->layer);
}

static unsigned
if_large (const GwObstacle *kind)
{
  return kind->large || kind->parameters & GW_TAKES_SIZE;
}

static unsigned
if_may_fall (const GwObstacle *kind)
{
  return kind->layer == GW_LAYER_PIECES && !kind->large;
}

static unsigned
if_may_be_large (const GwObstacle *kind)
{
  return kind->layer == GW_LAYER_PIECES && !kind->falls && !kind->countdown && kind->class != GW_SPREADER;
}

static unsigned
if_may_count (const GwObstacle *kind)
{
  return !kind->large && !kind->permanent && kind->class != GW_SPREADER;
}

static unsigned
if_timed (const GwObstacle *kind)
{
  return kind->countdown || kind->class == GW_SPREADER;
}

/* clang-format off */
#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define LEVEL(base, ...) { &gw_level_key, base, (const GwField[]){ __VA_ARGS__, { 0 } } }
#define LIBRARY(base, ...) { &gw_library_key, base, (const GwField[]){ __VA_ARGS__, { 0 } } }

#define STAR(index, ...) { "/stars/at/" #index, .with = "/stars", .label = __VA_ARGS__ }
#define BAND(rating, lowest, highest) { "/ratings/" rating "/0", .label = (lowest), .flags = REQUIRED }, \
  { "/ratings/" rating "/1", .label = (highest), .flags = REQUIRED | GW_FIELD_BESIDE }
#define NAME(text) { "/name", .label = (text), .flags = REQUIRED }
#define TIER(index, before, text) { "/tiers/" #index "/name", .label = (text), .with = (before) }, \
  { "/tiers/" #index "/art", .with = "/tiers/" #index "/art" }
/* New pictures go into the look, so this is shown only where a file has it. */
#define STOCK_ART { "/art", .with = "/art" }

#define OF_TYPE(word) .with = "/type", .being = (word)
#define ONLY_OF_TYPE(key, kind, word) { key, kind, .flags = GW_FIELD_ALTERNATIVE, OF_TYPE (word) }
#define DECLARATION { "/name" }, { "/title" }, { "/type" }, \
  { "/choices", GW_FIELD_LINES, N_("Choices, One on Each Line"), OF_TYPE ("choice") }, \
  { "/whole", OF_TYPE ("number") }, { "/least", OF_TYPE ("number") }, { "/most", OF_TYPE ("number") }, \
  ONLY_OF_TYPE ("/default", GW_FIELD_NUMBER, "number"), ONLY_OF_TYPE ("/default", GW_FIELD_TEXT, "text"), \
  ONLY_OF_TYPE ("/default", GW_FIELD_DECLARED_CHOICE, "choice"), ONLY_OF_TYPE ("/default", GW_FIELD_FLAG, "flag"), { "/description" }

#define ON_FLOOR .with = "/terrain", .being = "floor"
#define IF_OFFERED(key, which, text) { "/" key, GW_FIELD_TOKEN, (text), .layer = (which), .with = "/offers/" key }
static const GwField cell_fields[] = {
  { "/terrain", GW_FIELD_CHOICE, N_("Cell’s Terrain"), NULL, REQUIRED, .words = gw_terrain_words,
    .titles = WORDS (N_("Floor"), N_("Hole"), N_("Wall")) },
  { "/over", GW_FIELD_TOKEN, N_("Over the Piece"), .layer = GW_LAYER_OVER, ON_FLOOR },
  IF_OFFERED ("marks", GW_LAYER_MARKS, N_("Mark on the Piece")),
  { "/pieces", GW_FIELD_TOKEN, N_("Piece"), .layer = GW_LAYER_PIECES, ON_FLOOR },
  { "/under", GW_FIELD_TOKEN, N_("Under the Piece"), .layer = GW_LAYER_UNDER, ON_FLOOR, .needs = GW_HAS_MATCHES },
  IF_OFFERED ("buried", GW_LAYER_BURIED, N_("Buried")),
  IF_OFFERED ("edges_above", GW_LAYER_EDGES, N_("On the Upper Edge")),
  IF_OFFERED ("edges_left", GW_LAYER_EDGES, N_("On the Left Edge")),
  IF_OFFERED ("edges_right", GW_LAYER_EDGES, N_("On the Right Edge")),
  IF_OFFERED ("edges_below", GW_LAYER_EDGES, N_("On the Lower Edge")),
  { "/gravity", GW_FIELD_CHOICE, N_("Things Fall"), NULL, REQUIRED | DERIVED, .words = gw_side_words,
    .titles = WORDS (N_("Down"), N_("Left"), N_("Up"), N_("Right")), ON_FLOOR, .needs = GW_HAS_GRAVITY },
  { "/portal", GW_FIELD_TEXT, N_("Portal To"), N_("The cell where things come out, such as G1"), ON_FLOOR,
    .needs = GW_HAS_GRAVITY },
  { "/spawns", GW_FIELD_FLAG, N_("Spawns"), NULL, REQUIRED | DERIVED, ON_FLOOR, .needs = GW_HAS_SPAWNERS },
  { "/exit", GW_FIELD_FLAG, N_("Items Leave Here"), NULL, REQUIRED | DERIVED, ON_FLOOR, .needs = GW_HAS_MATCHES },
  { "/fences", GW_FIELD_SET, N_("Fences"), NULL, REQUIRED | DERIVED, .words = gw_side_words,
    .titles = WORDS (N_("Below"), N_("Left"), N_("Above"), N_("Right")), ON_FLOOR, .needs = GW_HAS_MATCHES },
  { 0 },
};

const GwFormLayout gw_form_layouts[GW_N_FIELD_SETS] = {
  [GW_FIELDS_STARS] = LEVEL ("", { "/stars" }, { "/stars/by", .flags = NO_DEFAULT, .with = "/stars" },
    STAR (0, N_("One Star From"), .flags = REQUIRED | NO_DEFAULT),
    STAR (1, N_("Two Stars From"), .flags = REQUIRED | NO_DEFAULT),
    STAR (2, N_("Three Stars From"), N_("Leave it empty for a level with two stars"), NO_DEFAULT)),
  [GW_FIELDS_ITEMS] = LEVEL ("", { "/items" }, { "/items/*", .with = "/items" }, { "/exits", GW_FIELD_PART }),
  [GW_FIELDS_PLAY] = LEVEL ("", { "/rules" }, { "/ends" }, { "/randomness" }, { "/seed" }, { "/*" }),
  [GW_FIELDS_OPTIONS] = LEVEL ("", { "/options/special_set", GW_FIELD_SPECIAL_SET }, { "/options/specials" },
    { "/options/line_direction" }, { "/options/*" }),
  [GW_FIELDS_ABOUT] = LEVEL ("", { "/id", .flags = GW_FIELD_ON_ENTER }, { "/role" }, { "/expected_pass_rate" }, { "/draft" }, { "/locked" },
    { "/variant", .with = "/variant" }, { "/variant/*", .flags = NO_DEFAULT | GW_FIELD_ON_ENTER, .with = "/variant" },
    { "/notes", GW_FIELD_NOTES }, { "/properties" }),
  [GW_FIELDS_SPAWNING] = LEVEL ("", { "/auto_spawn" }),
  [GW_FIELDS_BALANCE] = LEVEL ("", { "/expected" }, { "/budget/moves", .label = N_("Moves"), .with = "/budget/moves" },
    { "/budget/seconds", .label = N_("Seconds"), .with = "/budget/seconds" },
    { "/drops", GW_FIELD_DROPS, .with = "/drops" }),

  [GW_FIELDS_SPAWNER] = LEVEL ("/spawners/0", { "/queue" }, { "/repeat", .with = "/queue" }, { "/items" }, { "/special" },
    { "/special/*", .with = "/special" }, { "/every", .flags = NO_DEFAULT }, { "/*" },
    { "/drops", GW_FIELD_PART, N_("Own Drop Weights") }, { "/drops", GW_FIELD_DROPS, .with = "/drops" }),
  [GW_FIELDS_SPREADER] = LEVEL ("/spread/0", { "/*" }),
  [GW_FIELDS_TUTORIAL] = LEVEL ("/tutorial/0", { "/*" }),
  [GW_FIELDS_CONVEYOR] = LEVEL ("/conveyors/0", { "/falls" }, { "/path", .flags = GW_FIELD_ON_ENTER }, { "/*" }),
  [GW_FIELDS_SPAWN_WHAT] = LEVEL ("/spawn_rules/0", { "/what" }),
  [GW_FIELDS_SPAWN_MARK] = LEVEL ("/spawn_rules/0", { "/mark" }),
  [GW_FIELDS_SPAWN_PACE] = LEVEL ("/spawn_rules/0", { "/every" }, { "/pieces" }, { "/percent" }, { "/*" }),
  [GW_FIELDS_CELL] = { .fields = cell_fields },

  [GW_FIELDS_LIBRARY] = LIBRARY ("", { "/name" }, { "/notes", GW_FIELD_NOTES }, { "/game_format" },
    { "/exclude", GW_FIELD_LINES }, { "/new_levels/rules", .label = N_("Rules of New Levels") }, { "/properties" }),
  [GW_FIELDS_DIFFICULTY] = LIBRARY ("", { NULL, GW_FIELD_HEADING, N_("Simulation") }, { "/simulation/bot" },
    { "/simulation/*" }, { NULL, GW_FIELD_HEADING, N_("Lowest and Highest Pass Rate") },
    BAND ("tutorial", N_("Tutorial"), N_("Tutorial, Highest")), BAND ("easy", N_("Easy"), N_("Easy, Highest")),
    BAND ("normal", N_("Normal"), N_("Normal, Highest")), BAND ("hard", N_("Hard"), N_("Hard, Highest")),
    BAND ("peak", N_("Peak"), N_("Peak, Highest")), { "/*" }),
  [GW_FIELDS_THRESHOLDS] = LIBRARY ("", { "/checks/thresholds/*" }),
  [GW_FIELDS_IGNORE] = LIBRARY ("/checks/ignore/0", { "/*" }),
  [GW_FIELDS_OBSTACLE] = LIBRARY ("/obstacles/0", NAME (N_("Obstacle Name")), { "/symbol" }, { "/color" }, STOCK_ART,
    { "/class" }, { "/layer" },
    { NULL, GW_FIELD_HEADING, N_("Hits") }, { "/most_hits" }, { "/hit_by" }, { "/hit_colors" },
    { "/becomes", GW_FIELD_OBSTACLE, .hint = N_("Another obstacle that lies where it does") },
    { "/yields", GW_FIELD_COLLECTIBLE, .hint = N_("A collectible, which an objective can ask for") }, { "/permanent" },
    { NULL, GW_FIELD_HEADING, N_("On the Board") }, { "/falls", .usable = if_may_fall }, { "/large", .usable = if_may_be_large },
    { "/hits_by_cell", .usable = if_large }, { "/countdown", .usable = if_may_count }, { "/every", .usable = if_timed },
    { "/rest", .with = "/class", .being = "spreader" }, { "/blocks", .usable = blockings },
    { NULL, GW_FIELD_HEADING, N_("Values of Its Own") }, { "/*" },
    { NULL, GW_FIELD_HEADING, N_("For Your Team") }, { "/description", GW_FIELD_NOTES }),
  [GW_FIELDS_STAGE] = LIBRARY ("/obstacles/0/stages/0", { "/name", .label = N_("Stage Name") }, { "/*" }, STOCK_ART),
  [GW_FIELDS_ITEM_KIND] = LIBRARY ("/items/0", NAME (N_("Item Name")), { "/*" }, STOCK_ART),
  [GW_FIELDS_COLLECTIBLE] = LIBRARY ("/collectibles/0", NAME (N_("Collectible Name")), { "/*" }, STOCK_ART),
  [GW_FIELDS_CHAIN] = LIBRARY ("/chains/0", NAME (N_("Chain Name")), { "/*" }, TIER (0, NULL, N_("First Tier")),
    TIER (1, "/tiers/0", N_("Second Tier")), TIER (2, "/tiers/1", N_("Third Tier")),
    TIER (3, "/tiers/2", N_("Fourth Tier")), TIER (4, "/tiers/3", N_("Fifth Tier")),
    TIER (5, "/tiers/4", N_("Sixth Tier")), TIER (6, "/tiers/5", N_("Seventh Tier")),
    TIER (7, "/tiers/6", N_("Eighth Tier")), TIER (8, "/tiers/7", N_("Ninth Tier"))),
  [GW_FIELDS_LEVEL_PROPERTY] = LIBRARY ("/level_properties/0", DECLARATION, ONLY_OF_TYPE ("/required", 0, "number"),
    ONLY_OF_TYPE ("/required", 0, "text"), ONLY_OF_TYPE ("/required", 0, "choice")),
  [GW_FIELDS_CELL_PROPERTY] = LIBRARY ("/cell_properties/0", DECLARATION),
  [GW_FIELDS_SPECIAL_SET] = LIBRARY ("/special_sets/0", NAME (N_("Name of the Set")), { "/description", GW_FIELD_NOTES }),
  [GW_FIELDS_SPECIAL] = LIBRARY ("/special_sets/0/specials/0", { "/earned_by" }, { "/fired_by" }, { "/colored" },
    { "/title" }, { "/art" }),
  [GW_FIELDS_BUILT_IN_SPECIAL] = LIBRARY ("/special_sets/0/specials/0", { "/optional" }),
  [GW_FIELDS_OWN_SPECIAL] = LIBRARY ("/special_sets/0/specials/0", { "/name", GW_FIELD_TEXT, N_("Name in Files"),
    N_("What levels and your game call it. Levels follow when it changes"), REQUIRED }),
};
/* clang-format on */
