/* The text levels of Jelly Garden: a few lines of settings, then a line of two-digit cells for each row. */
#include <glib/gi18n-lib.h>

#include "import/conversion.h"

typedef enum {
  MODE,
  SIZE,
  LIMIT,
  COLOR_LIMIT,
  STARS,
  COLLECT_COUNT,
  COLLECT_ITEMS,
  N_SETTINGS
} Setting;

typedef enum {
  MODE_SCORE,
  MODE_COLLECT,
  MODE_TRANSPORT,
  MODE_BLOCKS
} Mode;

enum {
  MOST_NUMBERS = 8,
  SECONDS_PER_MOVE = 3,
  SLOWEST_ITEM_PACE = 4,
  MOST_ITEMS_AT_ONCE = 2
};

static const struct {
  const char *name;
  int needs; /* how many numbers it must have */
} settings[N_SETTINGS] = {
  { "MODE", 1 },  { "SIZE", 2 },          { "LIMIT", 2 },         { "COLOR LIMIT", 1 },
  { "STARS", 0 }, { "COLLECT COUNT", 0 }, { "COLLECT ITEMS", 0 },
};

static const GwColor colors[] = { GW_RED, GW_ORANGE, GW_PURPLE, GW_BLUE, GW_GREEN, GW_YELLOW };

typedef struct {
  GwConversion *conversion;
  int counts[N_SETTINGS];
  int numbers[N_SETTINGS][MOST_NUMBERS];
  GPtrArray *rows; /* of lines */
  GwCells unknown, on_holes, under_walls;
} Garden;

static void
keep_line (GwConversion *conversion, const char *name, const char *value)
{
  g_autoptr (GwJson) text = gw_json_new_string (value + strspn (value, " "));
  gw_conversion_keep (conversion, name, text);
}

static void
read_setting (Garden *garden, const char *line)
{
  const char *value = line + strcspn (line, "-" G_CSET_DIGITS);
  g_autofree char *name = g_strstrip (g_strndup (line, value - line));
  Setting setting = 0;
  while (setting < N_SETTINGS && g_ascii_strcasecmp (settings[setting].name, name) != 0)
    setting++;
  if (setting == N_SETTINGS) {
    keep_line (garden->conversion, name, value);
    return;
  }

  g_auto (GStrv) parts = g_strsplit (value, "/", MOST_NUMBERS);
  int count = 0;
  for (gint64 number;
       parts[count] && g_ascii_string_to_signed (g_strstrip (parts[count]), 10, G_MININT, G_MAXINT / 16, &number, NULL);
       count++)
    garden->numbers[setting][count] = (int) MAX (number, 0);
  garden->counts[setting] = count;
  /* Studios that changed the kit have added numbers of their own. */
  if (settings[setting].needs > 0 && count > settings[setting].needs)
    keep_line (garden->conversion, name, value);
}

static gboolean
has_all_settings (Garden *garden)
{
  /* One such line may stand in any game's file. */
  if ((garden->counts[MODE] > 0) + (garden->counts[SIZE] > 0) + (garden->counts[LIMIT] > 0) < 2)
    return gw_conversion_refuse (
        garden->conversion,
        _ ("it is in no format that Gemwright knows, which are those of Candy Match 3 Kit and Jelly Garden"));
  for (Setting setting = 0; setting < N_SETTINGS; setting++)
    if (garden->counts[setting] < settings[setting].needs)
      return gw_conversion_refuse (garden->conversion, _ ("its line “%s” is missing or incomplete"),
                                   settings[setting].name);
  if (garden->numbers[MODE][0] > MODE_BLOCKS)
    return gw_conversion_refuse (garden->conversion, _ ("its mode, %d, is unknown to Gemwright"),
                                 garden->numbers[MODE][0]);
  return garden->numbers[COLOR_LIMIT][0] > 0 || gw_conversion_refuse (garden->conversion, _ ("it has no colors"));
}

static void
convert_cell (Garden *garden, const char *digits, int cell)
{
  GwConversion *conversion = garden->conversion;
  GwLevel *level = conversion->level;
  char floor = digits[0], standing = digits[1];
  int block_hits = floor == '2' ? 1 : floor == '5' ? 2 : 0;
  if (!strchr ("0125", floor) || !strchr ("03467", standing) || digits[2] != '\0')
    gw_cells_add (&garden->unknown, cell);

  if (floor == '0' || standing == '6') {
    level->layers[GW_LAYER_TERRAIN][cell] = floor == '0' ? GW_HOLE : GW_WALL;
    if (floor == '0' && standing != '0')
      gw_cells_add (&garden->on_holes, cell);
    if (block_hits > 0)
      gw_cells_add (&garden->under_walls, cell);
    return;
  }
  if (block_hits > 0)
    level->layers[GW_LAYER_UNDER][cell] = gw_conversion_obstacle (conversion, "jelly", block_hits);
  if (standing == '4' || standing == '7')
    level->layers[GW_LAYER_PIECES][cell] = gw_conversion_obstacle (conversion, standing == '4' ? "ice" : "venom", 1);
  if (standing == '3') {
    level->layers[GW_LAYER_OVER][cell] = gw_conversion_obstacle (conversion, "vine", 1);
    gw_conversion_note (conversion, _ ("cages became the cover “vine”, which also keeps what it holds from falling"));
  }
}

static gboolean
convert_row (Garden *garden, int row)
{
  g_auto (GStrv) words = g_strsplit_set (garden->rows->pdata[row], " \t", -1);
  int column = 0, width = garden->conversion->level->width;
  for (char **word = words; *word; word++) {
    if (**word == '\0')
      continue;
    if (strspn (*word, G_CSET_DIGITS) < 2)
      return gw_conversion_refuse (garden->conversion, _ ("row %d has a cell that is not two digits"), row + 1);
    if (column++ < width)
      convert_cell (garden, *word, gw_cell (column - 1, row));
  }
  return column == width
         || gw_conversion_refuse (garden->conversion, _ ("row %d is %d wide, but the board is %d"), row + 1, column,
                                  width);
}

static gboolean
convert_board (Garden *garden)
{
  GwConversion *conversion = garden->conversion;
  int width = garden->numbers[SIZE][0], height = garden->numbers[SIZE][1];
  if (!gw_conversion_begin (conversion, width, height, TRUE))
    return FALSE;
  if ((int) garden->rows->len != height)
    return gw_conversion_refuse (conversion, _ ("its board is %d×%d, but the number of its rows is %u"), width, height,
                                 garden->rows->len);
  for (int row = 0; row < height; row++)
    if (!convert_row (garden, row))
      return FALSE;

  gw_conversion_note_cells (conversion, &garden->unknown,
                            _ ("what the kit has at %s is unknown to Gemwright, and was dropped"));
  gw_conversion_note_cells (conversion, &garden->on_holes, _ ("the obstacle at %s was dropped: it stands on a hole"));
  gw_conversion_note_cells (conversion, &garden->under_walls,
                            _ ("the floor block at %s was dropped: it lies under an unbreakable block"));
  return TRUE;
}

static void
convert_items (GwConversion *conversion, int count, int kinds)
{
  GwLevel *level = conversion->level;
  int moves = level->budget.amount / (level->budget.unit == GW_BUDGET_SECONDS ? SECONDS_PER_MOVE : 1);
  gw_conversion_add_objective (conversion, GW_TRANSPORT, GW_NO_TARGET, count);
  gw_conversion_set_exits (conversion);
  /* All have entered when half of the budget is spent. */
  level->items = (GwRate){ CLAMP (moves / (2 * count), 1, SLOWEST_ITEM_PACE), MIN (count, MOST_ITEMS_AT_ONCE) };
  gw_conversion_note (conversion, _ ("items drop in at a steady pace, set in “items”, and not by chance"));
  if (kinds > 1)
    gw_conversion_note (conversion, _ ("the two kinds of item became one"));
}

static void
convert_goals (Garden *garden)
{
  GwConversion *conversion = garden->conversion;
  Mode mode = garden->numbers[MODE][0];
  int items = 0, kinds = 0;
  for (int i = 0; i < MOST_NUMBERS && (mode == MODE_COLLECT || mode == MODE_TRANSPORT); i++) {
    int count = garden->numbers[COLLECT_COUNT][i], kind = garden->numbers[COLLECT_ITEMS][i];
    if (count == 0)
      continue;
    if (kind == 0 || (mode == MODE_COLLECT && kind > (int) G_N_ELEMENTS (colors))) {
      gw_conversion_note (conversion, _ ("a goal that names no known color or item was dropped"));
    } else if (mode == MODE_COLLECT) {
      gw_conversion_add_objective (conversion, GW_COLLECT, (int) colors[kind - 1], count);
    } else {
      items += count;
      kinds++;
    }
  }
  if (items > 0)
    convert_items (conversion, items, kinds);
  if (mode == MODE_BLOCKS)
    gw_conversion_add_objective (conversion, GW_CLEAR, gw_conversion_target (conversion, "jelly"), 0);

  if (mode == MODE_SCORE)
    conversion->level->ends = GW_ENDS_ON_BUDGET;
  else if (conversion->level->n_objectives == 0)
    gw_conversion_note (conversion, _ ("no goal asks for anything, so the first star became the goal"));
  gw_conversion_add_objective (conversion, GW_SCORE, GW_NO_TARGET, garden->numbers[STARS][0]);
}

gboolean
gw_convert_jelly_garden (GwConversion *conversion, const char *text)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\r\n", -1);
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  Garden garden = { conversion, .rows = rows };
  for (char **line = lines; *line; line++) {
    if (g_ascii_isdigit (*g_strstrip (*line)))
      g_ptr_array_add (rows, *line);
    else if (**line && gw_json_length (conversion->properties) < GW_N_CELLS)
      read_setting (&garden, *line);
  }

  conversion->kit = "Jelly Garden";
  const int *limit = garden.numbers[LIMIT];
  if (!has_all_settings (&garden) || !convert_board (&garden)
      || !gw_conversion_set_budget (conversion, limit[0] == 1 ? GW_BUDGET_SECONDS : GW_BUDGET_MOVES, limit[1]))
    return FALSE;

  for (int i = 0; i < MIN (garden.numbers[COLOR_LIMIT][0], (int) G_N_ELEMENTS (colors)); i++)
    conversion->level->drops.weight[colors[i]] = 10;
  if (garden.numbers[COLOR_LIMIT][0] > (int) G_N_ELEMENTS (colors))
    gw_conversion_note (conversion, _ ("the colors after the kit’s six were dropped"));
  convert_goals (&garden);
  gw_conversion_set_stars (conversion, garden.numbers[STARS]);
  return TRUE;
}
