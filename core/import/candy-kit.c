/* The JSON levels of the Candy Match 3 Kit. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/values/reader.h"
#include "import/conversion.h"
#include "model/words.h"

enum {
  NEW_PIECES_PER_MOVE = 7, /* about what a board of five colors drops */
  N_ITEM_KINDS = 2
};

static const char *const item_words[] = { "Cherry", "Watermelon", NULL };

typedef struct {
  GwConversion *conversion;
  const char *cover; /* the obstacle that stands for the kit's ice */
  int items_placed[N_ITEM_KINDS], items_wanted[N_ITEM_KINDS];
  GwCells unknown, lost_elements;
} Kit;

static const char *
text_of (const GwJson *object, const char *key)
{
  const GwJson *member = gw_json_member (object, key);
  return member && member->type == GW_JSON_STRING ? member->text : "";
}

static int
number_of (const GwJson *object, const char *key)
{
  const GwJson *member = gw_json_member (object, key);
  double number = member && member->text && gw_json_is_number (member->text) ? g_ascii_strtod (member->text, NULL) : 0;
  return (int) CLAMP (number, 0, G_MAXINT / 16);
}

/* "GameVanilla.Game.Common.CandyTile" is a "CandyTile", in whatever namespace and assembly a studio has put it. */
static char *
class_of (const GwJson *object)
{
  const char *type = text_of (object, "$type");
  g_autofree char *full = g_strndup (type, strcspn (type, ","));
  return g_strdup (strrchr (full, '.') ? strrchr (full, '.') + 1 : full);
}

/* The color with which a word begins, or GW_UNSET; `rest` receives what follows it. */
static int
leading_color (const char *word, const char **rest)
{
  for (int color = 0; color < GW_N_COLORS; color++) {
    gsize length = strlen (gw_color_words[color]);
    if (g_ascii_strncasecmp (word, gw_color_words[color], length) == 0) {
      *rest = word + length;
      return color;
    }
  }
  *rest = word;
  return GW_UNSET;
}

static int
color_named (const char *word)
{
  int color = leading_color (word, &word);
  return *word == '\0' || g_str_equal (word, "Candy") ? color : GW_UNSET;
}

static GwThing
thing_named (Kit *kit, const char *type, int cell)
{
  static const char *const candies[]
      = { "Candy", "CandyHorizontalStriped", "CandyVerticalStriped", "CandyWrapped", NULL };
  static const GwSpecial specials[] = { GW_PLAIN, GW_ROW_LINE, GW_COLUMN_LINE, GW_BOMB };
  const char *rest = NULL;
  int color = leading_color (type, &rest), candy = gw_word_find (candies, rest), item = gw_word_find (item_words, type);
  if (color != GW_UNSET && candy >= 0)
    return gw_piece (color, specials[candy]);
  if (item >= 0) {
    kit->items_placed[item]++;
    return GW_THING_ITEM;
  }
  if (g_str_equal (type, "ColorBomb"))
    return GW_THING_RAINBOW;
  if (g_str_equal (type, "Marshmallow"))
    return gw_conversion_obstacle (kit->conversion, "ice", 1);
  if (g_str_equal (type, "Chocolate"))
    return gw_conversion_obstacle (kit->conversion, "venom", 1);
  if (!g_str_equal (type, "RandomCandy"))
    gw_cells_add (&kit->unknown, cell);
  return GW_THING_ANY;
}

/* The obstacle that stands for an `elementType`, or NULL. */
static const char *
element_named (const Kit *kit, const char *element)
{
  if (g_str_equal (element, "Syrup1") || g_str_equal (element, "Syrup2"))
    return GW_SYRUP;
  return g_str_equal (element, "Honey") ? "jelly" : g_str_equal (element, "Ice") ? kit->cover : NULL;
}

static void
convert_tile (Kit *kit, const GwJson *tile, int cell)
{
  GwLevel *level = kit->conversion->level;
  g_autofree char *class = class_of (tile);
  const char *type = text_of (tile, "type"), *element = text_of (tile, "elementType");
  if (tile->type == GW_JSON_NULL)
    level->layers[GW_LAYER_PIECES][cell] = GW_NOTHING;
  else if (g_str_equal (class, "HoleTile"))
    level->layers[GW_LAYER_TERRAIN][cell] = GW_HOLE;
  else if (g_str_equal (type, "Unbreakable"))
    level->layers[GW_LAYER_TERRAIN][cell] = GW_WALL;
  else
    level->layers[GW_LAYER_PIECES][cell] = thing_named (kit, type, cell);

  const char *obstacle = element_named (kit, element);
  if (obstacle == NULL) {
    if (*element && !g_str_equal (element, "None"))
      gw_cells_add (&kit->unknown, cell);
  } else if (!gw_level_is_floor (level, cell)) {
    gw_cells_add (&kit->lost_elements, cell);
  } else {
    level->layers[obstacle == kit->cover ? GW_LAYER_OVER : GW_LAYER_UNDER][cell]
        = gw_conversion_obstacle (kit->conversion, obstacle, g_str_equal (element, "Syrup2") ? 2 : 1);
  }
}

/* No match ever runs through a block or an item, so a vine on one would give way to blasts alone. */
static const char *
choose_cover (const GwJson *tiles)
{
  static const char *const unmatchable[] = { "Marshmallow", "Chocolate", "Cherry", "Watermelon", "ColorBomb", NULL };
  for (guint i = 0; i < gw_json_length (tiles); i++) {
    const GwJson *tile = gw_json_child (tiles, i);
    if (g_str_equal (text_of (tile, "elementType"), "Ice") && g_strv_contains (unmatchable, text_of (tile, "type")))
      return "chain";
  }
  return "vine";
}

static gboolean
convert_board (Kit *kit, const GwJson *root)
{
  GwConversion *conversion = kit->conversion;
  const GwJson *tiles = gw_json_member (root, "tiles");
  int width = number_of (root, "width"), height = number_of (root, "height");
  if (!gw_conversion_begin (conversion, width, height, FALSE))
    return FALSE;
  if ((int) gw_json_length (tiles) != width * height)
    return gw_conversion_refuse (conversion, _ ("its board is %d×%d, but the number of its tiles is %u"), width, height,
                                 gw_json_length (tiles));

  kit->cover = choose_cover (tiles);
  for (int i = 0; i < width * height; i++)
    convert_tile (kit, gw_json_child (tiles, i), gw_cell (i % width, i / width));
  gw_conversion_note_cells (conversion, &kit->unknown,
                            _ ("what the kit has at %s is unknown to Gemwright, and was dropped"));
  gw_conversion_note_cells (conversion, &kit->lost_elements,
                            _ ("the honey, syrup or ice at %s was dropped: it lies on a hole or an unbreakable block"));
  if (gw_level_count_target (conversion->level, gw_conversion_target (conversion, kit->cover)) > 0)
    gw_conversion_note (conversion, _ ("ice became the cover “%s”, which also keeps what it holds from falling"),
                        kit->cover);
  return TRUE;
}

static int
target_named (const Kit *kit, const char *word)
{
  const char *obstacle = g_str_equal (word, "Marshmallow") ? "ice"
                         : g_str_equal (word, "Chocolate") ? "venom"
                                                           : element_named (kit, word);
  return obstacle ? gw_conversion_target (kit->conversion, obstacle) : color_named (word);
}

static void
convert_goal (Kit *kit, const GwJson *goal)
{
  static const char *const subject_keys[] = { "candyType", "elementType", "specialBlockType", "collectableType" };
  GwConversion *conversion = kit->conversion;
  g_autofree char *class = class_of (goal);
  const char *subject = "";
  for (gsize i = 0; i < G_N_ELEMENTS (subject_keys) && !*subject; i++)
    subject = text_of (goal, subject_keys[i]);
  int amount = number_of (goal, "amount"), item = gw_word_find (item_words, subject),
      target = target_named (kit, subject);

  if (g_str_equal (class, "ReachScoreGoal")) {
    gw_conversion_add_objective (conversion, GW_SCORE, GW_NO_TARGET, number_of (goal, "score"));
  } else if (g_str_equal (class, "DestroyAllChocolateGoal")) {
    gw_conversion_add_objective (conversion, GW_CLEAR, target_named (kit, "Chocolate"), 0);
  } else if (item >= 0) {
    kit->items_wanted[item] = MAX (kit->items_wanted[item], amount);
  } else if (target != GW_NO_TARGET) {
    gw_conversion_add_objective (conversion, GW_COLLECT, target, amount);
    if (g_str_equal (subject, "Syrup2"))
      gw_conversion_note (conversion,
                          _ ("a goal of two-hit syrup became a goal of any syrup, which counts once it is gone"));
  } else {
    g_autofree char *name = gw_phrase_excerpt (*subject ? subject : class);
    gw_conversion_note (conversion, _ ("the goal “%s” cannot be met here, and was dropped"), name);
  }
}

static void
convert_items (Kit *kit, int chance)
{
  GwConversion *conversion = kit->conversion;
  int wanted = 0, placed = 0, kinds = 0;
  for (int kind = 0; kind < N_ITEM_KINDS; kind++) {
    wanted += kit->items_wanted[kind];
    placed += kit->items_placed[kind];
    kinds += kit->items_wanted[kind] + kit->items_placed[kind] > 0;
  }
  gw_conversion_add_objective (conversion, GW_TRANSPORT, GW_NO_TARGET, wanted);
  if (kinds > 0)
    gw_conversion_set_exits (conversion);
  if (kinds > 1)
    gw_conversion_note (conversion, _ ("the two kinds of item became one"));
  if (wanted > placed) {
    int percent_a_move = (MIN (chance, 99) + 1) * NEW_PIECES_PER_MOVE;
    conversion->level->items = (GwRate){ MAX (1, (100 + percent_a_move / 2) / percent_a_move), wanted };
    gw_conversion_note (conversion, _ ("items drop in at a steady pace, set in “items”, and not by chance"));
  }
}

static gboolean
convert_colors (GwConversion *conversion, const GwJson *list)
{
  gboolean any = FALSE;
  for (guint i = 0; i < gw_json_length (list); i++) {
    const GwJson *entry = gw_json_child (list, i);
    int color = entry->type == GW_JSON_STRING ? color_named (entry->text) : GW_UNSET;
    any |= color != GW_UNSET;
    /* The kit picks from this list, so a color that is in it twice drops twice as often. */
    if (color != GW_UNSET) {
      conversion->level->drops.weight[color] += 10;
    } else {
      g_autofree char *quoted = gw_reader_quote (entry);
      gw_conversion_note (conversion, _ ("the color %s is unknown to Gemwright, and was dropped"), quoted);
    }
  }
  return any || gw_conversion_refuse (conversion, _ ("it has no colors"));
}

gboolean
gw_convert_candy_kit (GwConversion *conversion, const GwJson *root)
{
  static const char *const used[] = { "id",    "width",           "height", "tiles",  "limitType", "limit",
                                      "goals", "availableColors", "score1", "score2", "score3",    "collectableChance",
                                      NULL };
  Kit kit = { conversion };
  conversion->kit = "Candy Match 3 Kit";
  GwBudgetUnit unit = g_str_equal (text_of (root, "limitType"), "Time") ? GW_BUDGET_SECONDS : GW_BUDGET_MOVES;
  if (!convert_board (&kit, root) || !gw_conversion_set_budget (conversion, unit, number_of (root, "limit"))
      || !convert_colors (conversion, gw_json_member (root, "availableColors")))
    return FALSE;

  const GwJson *goals = gw_json_member (root, "goals");
  int stars[GW_MAX_STARS] = { number_of (root, "score1"), number_of (root, "score2"), number_of (root, "score3") };
  for (guint i = 0; i < gw_json_length (goals); i++)
    convert_goal (&kit, gw_json_child (goals, i));
  convert_items (&kit, number_of (root, "collectableChance"));
  gw_conversion_set_stars (conversion, stars);
  if (conversion->level->n_objectives == 0) {
    gw_conversion_add_objective (conversion, GW_SCORE, GW_NO_TARGET, stars[0]);
    gw_conversion_note (conversion, _ ("no goal asks for anything, so the first star became the goal"));
  }

  for (guint i = 0; i < gw_json_length (root); i++)
    if (!g_strv_contains (used, gw_json_child (root, i)->key))
      gw_conversion_keep (conversion, gw_json_child (root, i)->key, gw_json_child (root, i));
  return TRUE;
}
