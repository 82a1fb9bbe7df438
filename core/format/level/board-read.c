/* The layers of a board. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/level/level-read.h"
#include "format/values/tokens.h"
#include "model/level-specials.h"
#include "model/words.h"

enum {
  LONGEST_PLAIN_TOKEN = 4
};

static int
count_tokens (const char *row)
{
  int count = 0;
  for (gsize offset = 0, length; (length = gw_next_token (row, &offset)) > 0; offset += length)
    count++;
  return count;
}

static gboolean
lacks_spaces (const GwJson *rows)
{
  gboolean long_token = FALSE;
  for (guint row = 0; row < gw_json_length (rows); row++) {
    const char *text = gw_json_child (rows, row)->text;
    gsize offset = 0;
    if (count_tokens (text) != 1)
      return FALSE;
    gsize length = gw_next_token (text, &offset);
    gboolean has_hits = g_ascii_isupper (text[offset]) && g_ascii_isdigit (text[offset + length - 1]);
    long_token |= length + !has_hits > LONGEST_PLAIN_TOKEN && !strchr (text, ':');
  }
  return long_token;
}

/* Whether it is a list of rows of tokens. */
static gboolean
read_rows (GwReader *reader, GwJson *rows)
{
  const char *text = NULL;
  if (!gw_read_list (reader, rows, "[\". . .\", \". . .\"]"))
    return FALSE;
  for (guint row = 0; row < gw_json_length (rows) && !rows->rejected; row++)
    rows->rejected = !gw_read_text (reader, gw_json_child (rows, row), &text);

  if (!rows->rejected && lacks_spaces (rows)) {
    GwFinding *finding = gw_reader_report (reader, GW_CODE_TOKEN_UNKNOWN, gw_json_child (rows, 0),
                                           _ ("the rows of “%s” have no spaces between their cells"), rows->key);
    gw_finding_set_help (finding, _ ("put a space between each two, as in “. . # .”"));
    rows->rejected = TRUE;
  }
  return !rows->rejected;
}

/* The width that most rows have, so that the odd row is the one blamed. Returns FALSE past the limit. */
static gboolean
measure_terrain (GwReader *reader, GwJson *rows, GwLevel *level)
{
  int votes[GW_SIDE + 2] = { 0 }, width = 0, height = (int) gw_json_length (rows), widest = 0;
  for (int row = 0; row < height; row++) {
    int count = count_tokens (gw_json_child (rows, row)->text), slot = MIN (count, GW_SIDE + 1);
    widest = MAX (widest, count);
    if (count > 0 && ++votes[slot] > votes[width])
      width = slot;
  }

  if (width > GW_SIDE || height > GW_SIDE) {
    GwFinding *finding = gw_reader_report (reader, GW_CODE_FILE_UNREADABLE, rows,
                                           _ ("the board is %d×%d cells, and the limit is 16×16"), widest, height);
    gw_finding_set_help (finding, _ ("remove rows or columns"));
    return FALSE;
  }
  if (width == 0)
    gw_finding_set_help (gw_reader_reject (reader, GW_CODE_FIELD_INVALID, rows, _ ("the board has no cells")),
                         _ ("write rows like [\". . .\", \". . .\"]"));
  level->width = width;
  level->height = width ? height : 0;
  return TRUE;
}

static void
check_size (GwReader *reader, GwJson *rows, const GwLevel *level)
{
  int height = (int) gw_json_length (rows);
  if (height != level->height) {
    GwFinding *finding = gw_reader_reject (reader, GW_CODE_BOARD_RAGGED, rows,
                                           g_dngettext (GETTEXT_PACKAGE, "“%s” has %d row, but the terrain has %d",
                                                        "“%s” has %d rows, but the terrain has %d", height),
                                           rows->key, height, level->height);
    gw_finding_set_help (finding, _ ("give every layer the same size, filling with “.”"));
    return;
  }

  GwFinding *finding = NULL;
  for (int row = 0; row < height; row++) {
    const GwJson *node = gw_json_child (rows, row);
    int count = count_tokens (node->text);
    if (count == level->width)
      continue;
    if (finding) {
      g_array_append_val (finding->marks, node->mark);
      continue;
    }
    finding = gw_reader_report (reader, GW_CODE_BOARD_RAGGED, node,
                                g_dngettext (GETTEXT_PACKAGE, "row %d of “%s” has %d cell, but the board is %d wide",
                                             "row %d of “%s” has %d cells, but the board is %d wide", count),
                                row + 1, rows->key, count, level->width);
    gw_finding_set_help (finding, "%s",
                         count < level->width
                             ? _ ("fill the row up with “.”, and check that spaces separate its tokens")
                             : _ ("remove the extra tokens, or widen every row of every layer"));
    rows->rejected = TRUE;
  }
}

static GwThing
keep_unread (GwDocument *document, const char *token)
{
  guint index = document->unread_tokens->len;
  if (!g_ptr_array_find_with_equal_func (document->unread_tokens, token, g_str_equal, &index))
    g_ptr_array_add (document->unread_tokens, g_strdup (token));
  return gw_unread (index);
}

static void
read_tokens (GwReader *reader, GwDocument *document, const GwJson *rows, GwLayer layer)
{
  GwLevel *level = document->level;
  for (int row = 0; row < MIN (level->height, (int) gw_json_length (rows)); row++) {
    char *text = gw_json_child (rows, row)->text;
    gsize offset = 0, length = 0;
    for (int column = 0; column < level->width && (length = gw_next_token (text, &offset)) > 0;
         column++, offset += length) {
      int cell = gw_cell (column, row);
      char *token = text + offset, after = token[length];
      token[length] = '\0';
      if (gw_token_parse (reader->catalog, layer, token, &level->layers[layer][cell]) != GW_TOKEN_OK)
        level->layers[layer][cell] = keep_unread (document, token);
      else if (*token == 'v')
        gw_cells_add (&document->spelled_down, cell);
      token[length] = after;
    }
  }
}

/* One finding for each kind of bad token, with all its cells. */
static void
report_unread (GwReader *reader, GwDocument *document, const GwJson *rows, GwLayer layer)
{
  const GwThing *values = document->level->layers[layer];
  GwCells reported = GW_NO_CELLS;
  for (int first = 0; first < document->level->height * GW_SIDE; first++) {
    if (!gw_thing_is_unread (values[first]) || gw_cells_has (&reported, first))
      continue;
    GwCells cells = GW_NO_CELLS;
    for (int cell = first; cell < GW_N_CELLS; cell++)
      if (values[cell] == values[first])
        gw_cells_add (&cells, cell);
    reported |= cells;
    GwFinding *finding = gw_report_token (reader, gw_json_child (rows, gw_cell_row (first)), layer,
                                          document->unread_tokens->pdata[gw_unread_index (values[first])]);
    gw_document_mark_cells (document, finding, layer, &cells);
  }
}

void
gw_report_conflict (GwReader *reader, GwDocument *document, const GwJson *node, GwLayer layer, const GwCells *cells,
                    const char *message, const char *help)
{
  if (!gw_cells_any (*cells))
    return;
  g_autofree char *names = gw_phrase_cells (cells);
  GwFinding *finding = gw_reader_report (reader, GW_CODE_CELL_CONFLICT, node, message, names);
  gw_finding_set_help (finding, "%s", help);
  finding->cells = *cells;
  if (layer != GW_N_LAYERS)
    gw_document_mark_cells (document, finding, layer, cells);
}

static void
check_conflicts (GwReader *reader, GwDocument *document, const GwJson *rows, GwLayer layer)
{
  const GwLevel *level = document->level;
  GwCells off_floor = GW_NO_CELLS, on_nothing = GW_NO_CELLS, one_sided = GW_NO_CELLS;
  for (int cell = 0; cell < level->height * GW_SIDE; cell++) {
    GwThing value = level->layers[layer][cell];
    if (value == gw_layer_default (layer) || gw_thing_is_unread (value))
      continue;
    if (!gw_level_is_floor (level, cell))
      gw_cells_add (&off_floor, cell);
    else if (layer == GW_LAYER_OVER && level->layers[GW_LAYER_PIECES][cell] == GW_NOTHING
             && !gw_level_has (level, GW_HAS_CHAINS) && !reader->catalog->kinds[gw_thing_kind (value)].has_blocks)
      gw_cells_add (&on_nothing, cell);
    else if (layer >= GW_LAYER_EDGES
             && !gw_level_is_floor (level, gw_cell_step (cell, layer == GW_LAYER_EDGES ? GW_RIGHT : GW_DOWN)))
      gw_cells_add (&one_sided, cell);
  }
  gw_report_conflict (reader, document, rows, layer, &one_sided,
                      _ ("an obstacle on an edge has no floor on its far side, at %s"),
                      _ ("move it between two floor cells, or remove it"));

  if (gw_cells_any (off_floor)) {
    g_autofree char *cells = gw_phrase_cells (&off_floor);
    GwFinding *finding
        = gw_reader_report (reader, GW_CODE_CELL_CONFLICT, rows,
                            _ ("the “%s” layer has something on a hole or wall, at %s"), rows->key, cells);
    gw_finding_set_help (finding, _ ("write “.” there, or make the terrain floor"));
    gw_document_mark_cells (document, finding, layer, &off_floor);
  }
  gw_report_conflict (reader, document, rows, layer, &on_nothing, _ ("a cover has nothing beneath it, at %s"),
                      _ ("put a piece under it, or remove the cover"));
}

void
gw_check_marks (GwReader *reader, GwDocument *document, const GwJson *rows)
{
  const GwLevel *level = document->level;
  GwCells pieceless = GW_NO_CELLS, colorless = GW_NO_CELLS;
  for (int cell = 0; rows != NULL && cell < level->height * GW_SIDE; cell++) {
    GwThing piece = level->layers[GW_LAYER_PIECES][cell];
    if (gw_thing_is_obstacle (level->layers[GW_LAYER_MARKS][cell]) && gw_level_is_floor (level, cell)
        && !gw_thing_is_unread (piece) && !gw_thing_is_piece (gw_level_as_played (level, reader->catalog, piece)))
      gw_cells_add (gw_thing_is_piece (piece) ? &colorless : &pieceless, cell);
  }
  gw_report_conflict (reader, document, rows, GW_LAYER_MARKS, &pieceless, _ ("a mark has no piece to ride on, at %s"),
                      _ ("put a piece with a color there, or remove the mark"));
  gw_report_conflict (reader, document, rows, GW_LAYER_MARKS, &colorless,
                      _ ("a mark is on a special that has no color in this level, at %s"),
                      _ ("put a piece with a color there, or remove the mark"));
}

static void
check_blocks (GwReader *reader, GwDocument *document, const GwJson *rows, GwLayer layer)
{
  const GwLevel *level = document->level;
  const GwObstacle *kinds = reader->catalog->kinds;
  GwCells corners, strays, squares = GW_NO_CELLS, covered = GW_NO_CELLS;
  gw_level_find_blocks (level, reader->catalog, layer, &corners, &strays);
  gw_cells_foreach (cell, corners | strays)
    if (kinds[gw_thing_kind (level->layers[layer][cell])].large)
      gw_cells_add (&squares, cell);
  gw_cells_foreach (cell, gw_cells_squares (corners & squares)) {
    GwThing cover = level->layers[GW_LAYER_OVER][cell];
    if (gw_thing_is_obstacle (cover) && !kinds[gw_thing_kind (cover)].has_blocks)
      gw_cells_add (&covered, cell);
  }

  GwCells square_strays = strays & squares, other_strays = strays & ~squares;
  gw_report_conflict (reader, document, rows, layer, &square_strays,
                      _ ("a large obstacle does not fill 2×2 cells, at %s"),
                      _ ("give all four cells the same token, with the same hits"));
  gw_report_conflict (reader, document, rows, layer, &other_strays,
                      _ ("an obstacle does not fill the rectangle that its token names, at %s"),
                      _ ("write the same token in every cell of the rectangle, or change the size in it"));
  gw_report_conflict (reader, document, rows, GW_LAYER_OVER, &covered, _ ("a cover lies on a large obstacle, at %s"),
                      _ ("remove the cover, and give the obstacle more hits instead"));
}

gboolean
gw_read_board (GwReader *reader, GwDocument *document, GwJson *node)
{
  if (!gw_read_object (reader, node, "{ \"terrain\": [\". . .\", \". . .\"] }"))
    return TRUE;

  GwJson *layers[GW_N_LAYERS];
  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++) {
    GwJson *rows = layer == GW_LAYER_TERRAIN ? gw_read_required (reader, node, "terrain", "[\". . .\", \". . .\"]")
                                             : gw_read_member (node, gw_layer_words[layer]);
    layers[layer] = read_rows (reader, rows) ? rows : NULL;
  }
  gw_read_check_keys (reader, node, gw_layer_words);

  if (layers[GW_LAYER_TERRAIN] && !measure_terrain (reader, layers[GW_LAYER_TERRAIN], document->level))
    return FALSE;
  if (document->level->width == 0) {
    node->rejected = TRUE;
    return TRUE;
  }

  for (GwLayer layer = GW_LAYER_TERRAIN; layer < GW_N_LAYERS; layer++) {
    if (layers[layer] == NULL)
      continue;
    check_size (reader, layers[layer], document->level);
    read_tokens (reader, document, layers[layer], layer);
    report_unread (reader, document, layers[layer], layer);

    /* In a ragged layer things are not where they were meant to be. */
    if (layer != GW_LAYER_TERRAIN && layer != GW_LAYER_GRAVITY && !layers[layer]->rejected
        && !layers[GW_LAYER_TERRAIN]->rejected)
      check_conflicts (reader, document, layers[layer], layer);
  }
  gw_thing_layers_foreach (layer)
    if (layers[layer] && !layers[layer]->rejected)
      check_blocks (reader, document, layers[layer], layer);
  return TRUE;
}
