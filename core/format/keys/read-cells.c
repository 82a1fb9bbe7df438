/* The types of key that name places on the board, or stand on them. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/keys/read-private.h"
#include "format/values/tokens.h"

static GwFinding *
report_off_board (GwReader *reader, const GwJson *node, const char *name)
{
  char corner[GW_CELL_NAME_SIZE];
  const GwLevel *level = reader->level;
  GwFinding *finding = gw_reader_report (reader, GW_CODE_REFERENCE_UNKNOWN, node, _ ("%s is off the board"), name);
  gw_finding_set_help (
      finding, _ ("use a cell from A1 to %s"),
      gw_cell_name (level->width ? gw_cell (level->width - 1, level->height - 1) : GW_N_CELLS - 1, corner));
  return finding;
}

static void
check_on_floor (GwReader *reader, const GwJson *node, int cell)
{
  char name[GW_CELL_NAME_SIZE];
  if (!reader->board_known || gw_level_is_floor (reader->level, cell))
    return;
  if (!gw_level_contains (reader->level, cell)) {
    report_off_board (reader, node, gw_cell_name (cell, name));
    return;
  }

  gboolean wall = reader->level->layers[GW_LAYER_TERRAIN][cell] == GW_WALL;
  GwFinding *finding = gw_reader_report (reader, GW_CODE_REFERENCE_UNKNOWN, node,
                                         wall ? _ ("%s is a wall, not floor") : _ ("%s is a hole, not floor"),
                                         gw_cell_name (cell, name));
  gw_finding_set_help (finding, _ ("name a floor cell, or make this one floor"));
  gw_cells_add (&finding->cells, cell);
}

static gboolean
looks_like_a_cell (const char *name)
{
  size_t letters = strspn (name, G_CSET_a_2_z), digits = strspn (name + letters, G_CSET_DIGITS);
  return letters >= 1 && letters <= 2 && digits >= 1 && name[letters + digits] == '\0';
}

/* GW_NO_CELL once the node is rejected. A cell of the grid is returned even if it is not floor, and reported. */
static int
read_cell_name (GwReader *reader, GwJson *node, const char *typed, const char *example)
{
  g_autofree char *name = gw_tidy_name (typed);
  int cell = GW_NO_CELL;
  const char *rest = gw_cell_parse (name, &cell);
  if (rest && *rest == '\0') {
    check_on_floor (reader, node, cell);
    return cell;
  }

  node->rejected = TRUE;
  if (looks_like_a_cell (name)) {
    g_autofree char *upper = g_ascii_strup (name, -1), *excerpt = gw_phrase_excerpt (upper);
    report_off_board (reader, node, excerpt);
  } else {
    g_autofree char *quoted = gw_reader_quote (node);
    GwFinding *finding
        = gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("%s does not name a place on the board"), quoted);
    gw_finding_set_help (finding, _ ("write it like “%s”, with a column's letter and a row's number"), example);
  }
  return GW_NO_CELL;
}

gboolean
gw_read_cell (GwReader *reader, GwJson *node, int *cell)
{
  const char *text = NULL;
  *cell = gw_read_text (reader, node, &text) ? read_cell_name (reader, node, text, "C3") : GW_NO_CELL;
  return *cell != GW_NO_CELL;
}

gboolean
gw_read_cells (GwReader *reader, GwJson *list, GwCells *cells)
{
  char name[GW_CELL_NAME_SIZE];
  if (!gw_read_list (reader, list, "[\"A9\", \"B9\"]"))
    return FALSE;
  for (guint i = 0; i < gw_json_length (list); i++) {
    int cell = GW_NO_CELL;
    if (gw_read_cell (reader, gw_json_child (list, i), &cell)) {
      gw_cells_add (cells, cell);
      gw_json_child (list, i)->known_as = g_intern_string (gw_cell_name (cell, name));
    }
  }
  return TRUE;
}

static void
read_edge (GwReader *reader, GwJson *node, GwEdges *edges)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return;

  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  gboolean paired = ends[0] && ends[1];
  int one = read_cell_name (reader, node, paired ? ends[0] : "", "C3-C4");
  int other = one == GW_NO_CELL || !paired ? GW_NO_CELL : read_cell_name (reader, node, ends[1], "C3-C4");
  if (other == GW_NO_CELL)
    return;

  char name[GW_MOVE_NAME_SIZE];
  gw_move_name ((GwMove){ MIN (one, other), MAX (one, other) }, name);
  gw_edges_set (edges, one, other, TRUE);
  if (gw_edges_has (edges, one, other)) {
    node->known_as = g_intern_string (name);
    return;
  }
  GwFinding *finding
      = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("the cells of the fence %s share no edge"), name);
  gw_finding_set_help (finding,
                       _ ("name two cells that lie side by side, as in “C3-C4”; a long fence is a list of such pairs"));
  finding->cells = gw_cells_of (one) | gw_cells_of (other);
}

gboolean
gw_read_edges (GwReader *reader, GwJson *list, GwEdges *edges)
{
  if (!gw_read_list (reader, list, "[\"C3-C4\"]"))
    return FALSE;
  for (guint i = 0; i < gw_json_length (list); i++)
    read_edge (reader, gw_json_child (list, i), edges);
  return TRUE;
}

gboolean
gw_read_move (GwReader *reader, GwJson *node, GwMove *move)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;
  g_autofree char *tidy = gw_tidy_name (text), *quoted = gw_reader_quote (node);
  if (gw_move_parse (tidy, move))
    return TRUE;
  gw_finding_set_help (gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("%s is not a move"), quoted),
                       _ ("write a drag like “C3-C4”, a tap like “C3”, or a tilt like “left”"));
  return FALSE;
}

gboolean
gw_read_queue (GwReader *reader, GwJson *node, GwThing **things, int *count)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;

  GArray *queue = g_array_new (FALSE, FALSE, sizeof (GwThing));
  for (gsize offset = 0, length; !node->rejected && (length = gw_next_token (text, &offset)) > 0; offset += length) {
    g_autofree char *token = g_strndup (text + offset, length);
    GwThing thing = GW_NOTHING;
    GwFinding *finding = NULL;

    if (gw_token_parse (reader->catalog, GW_LAYER_PIECES, token, &thing) != GW_TOKEN_OK) {
      finding = gw_report_token (reader, node, GW_LAYER_PIECES, token);
    } else if (thing == GW_NOTHING || gw_thing_is_item (thing) || gw_thing_is_large (reader->catalog, thing)) {
      finding = gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("a queue cannot hold “%s”"), token);
      gw_finding_set_help (finding, "%s",
                           gw_thing_is_obstacle (thing)
                               ? _ ("remove it; a large obstacle can only be painted on the board")
                           : gw_thing_is_item (thing) ? _ ("remove it, and let items drop in with the level's “items”")
                                                      : _ ("remove it; a spawner always fills its cell"));
    } else if (queue->len == GW_MAX_QUEUE) {
      finding = gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("the queue is longer than the limit of %d"),
                                  GW_MAX_QUEUE);
      gw_finding_set_help (finding, _ ("shorten it; “repeat” loops a short one"));
    }

    node->rejected = finding != NULL;
    if (finding)
      g_array_index (finding->marks, GwMark, 0) = gw_json_mark_inside (node, offset, length);
    else
      g_array_append_val (queue, thing);
  }
  *count = (int) queue->len;
  *things = (GwThing *) g_array_free (queue, *count == 0);
  return !node->rejected;
}

gboolean
gw_read_thing (GwReader *reader, GwJson *node, GwLayer layer, GwThing *thing)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;
  g_autofree char *token = g_strstrip (g_strdup (text));
  GwThing found = GW_NOTHING;
  node->rejected = *token && gw_token_parse (reader->catalog, layer, token, &found) != GW_TOKEN_OK;
  if (node->rejected)
    gw_report_token (reader, node, layer, token);
  else
    *thing = found;
  return !node->rejected;
}

static gboolean
extend_path (GwReader *reader, GwJson *node, GwPath *path, int cell)
{
  char name[GW_CELL_NAME_SIZE];
  if (memchr (path->cells, cell, path->length)) {
    GwFinding *finding = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("the path goes through %s twice"),
                                           gw_cell_name (cell, name));
    gw_finding_set_help (finding, _ ("name each cell once; what is in the last one goes back to the first by itself"));
    gw_cells_add (&finding->cells, cell);
    return FALSE;
  }
  path->cells[path->length++] = cell;
  return TRUE;
}

/* A cell, or cells with dashes between them. "A4-D4" has the cells between, as it does in a finding. */
static gboolean
read_stretch (GwReader *reader, GwJson *node, const char *text, GwPath *path)
{
  g_auto (GStrv) ends = g_strsplit (text, "-", -1);
  for (char **end = ends; *end; end++) {
    int to = read_cell_name (reader, node, *end, "A4 B4 C4");
    if (to == GW_NO_CELL)
      return FALSE;
    int from = end > ends ? path->cells[path->length - 1] : to;
    int step = gw_cell_row (from) == gw_cell_row (to) ? 1 : gw_cell_column (from) == gw_cell_column (to) ? GW_SIDE : 0;
    for (int steps = step ? ABS (to - from) / step : 0; steps > 1; steps--) {
      char name[GW_CELL_NAME_SIZE];
      from += to > from ? step : -step;
      if (read_cell_name (reader, node, gw_cell_name (from, name), "A4 B4 C4") == GW_NO_CELL
          || !extend_path (reader, node, path, from))
        return FALSE;
    }
    if (!extend_path (reader, node, path, to))
      return FALSE;
  }
  return TRUE;
}

gboolean
gw_read_path (GwReader *reader, GwJson *node, GwPath *path)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;

  g_autoptr (GRegex) dash = g_regex_new ("\\s*[-–]\\s*", 0, 0, NULL);
  g_autofree char *spaced = g_strdelimit (g_regex_replace_literal (dash, text, -1, 0, "-", 0, NULL), ",", ' ');
  GwPath found = { 0 };
  for (gsize offset = 0, length; (length = gw_next_token (spaced, &offset)) > 0; offset += length) {
    g_autofree char *typed = g_strndup (spaced + offset, length);
    if (!read_stretch (reader, node, typed, &found))
      return FALSE;
  }
  if (found.length < 2) {
    gw_finding_set_help (gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("a path needs two cells or more")),
                         _ ("write it like %s"), "\"A4 B4 C4\"");
    return FALSE;
  }
  *path = found;
  return TRUE;
}

gboolean
gw_read_special (GwReader *reader, GwJson *node, GwThing *special)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return FALSE;
  g_autofree char *token = g_strstrip (g_strdup (text)), *quoted = gw_reader_quote (node);
  GwThing thing = GW_NOTHING;
  gboolean known = gw_token_parse (reader->catalog, GW_LAYER_PIECES, token, &thing) == GW_TOKEN_OK;
  if (known && gw_thing_special (thing) != GW_PLAIN) {
    *special = thing;
    return TRUE;
  }
  gw_finding_set_help (
      gw_reader_reject (reader, known ? GW_CODE_FIELD_INVALID : GW_CODE_TOKEN_UNKNOWN, node, _ ("%s is not a special"),
                        quoted),
      _ ("use “.-” or “.|” for a line, “.*” for a bomb or “@” for a rainbow; a color may stand for the dot"));
  return FALSE;
}
