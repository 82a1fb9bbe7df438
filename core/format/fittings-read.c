/* What is fitted to the cells of a board: portals, fences, spawners, exits, and the items that drop in. */
#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/level-read.h"
#include "model/move.h"

typedef struct {
  GwReader *reader;
  GwLevel *level;
  gboolean board_known;
} Fitter;

static GwFinding *
report_off_board (const Fitter *fitter, const GwJson *node, const char *name)
{
  char corner[GW_CELL_NAME_SIZE];
  const GwLevel *level = fitter->level;
  GwFinding *finding
      = gw_reader_report (fitter->reader, GW_CODE_REFERENCE_UNKNOWN, node, _ ("%s is off the board"), name);
  gw_finding_set_help (
      finding, _ ("use a cell from A1 to %s"),
      gw_cell_name (level->width ? gw_cell (level->width - 1, level->height - 1) : GW_N_CELLS - 1, corner));
  return finding;
}

static void
check_on_floor (const Fitter *fitter, const GwJson *node, int cell)
{
  char name[GW_CELL_NAME_SIZE];
  if (!fitter->board_known || gw_level_is_floor (fitter->level, cell))
    return;
  if (!gw_level_contains (fitter->level, cell)) {
    report_off_board (fitter, node, gw_cell_name (cell, name));
    return;
  }

  gboolean wall = fitter->level->layers[GW_LAYER_TERRAIN][cell] == GW_WALL;
  GwFinding *finding = gw_reader_report (fitter->reader, GW_CODE_REFERENCE_UNKNOWN, node,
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
read_cell_name (const Fitter *fitter, GwJson *node, const char *typed, const char *example)
{
  g_autofree char *name = gw_tidy_name (typed);
  int cell = GW_NO_CELL;
  const char *rest = gw_cell_parse (name, &cell);
  if (rest && *rest == '\0') {
    check_on_floor (fitter, node, cell);
    return cell;
  }

  node->rejected = TRUE;
  if (looks_like_a_cell (name)) {
    g_autofree char *upper = g_ascii_strup (name, -1), *excerpt = gw_phrase_excerpt (upper);
    report_off_board (fitter, node, excerpt);
  } else {
    g_autofree char *quoted = gw_reader_quote (node);
    GwFinding *finding = gw_reader_report (fitter->reader, GW_CODE_FIELD_INVALID, node,
                                           _ ("%s does not name a place on the board"), quoted);
    gw_finding_set_help (finding, _ ("write it like “%s”, with a column's letter and a row's number"), example);
  }
  return GW_NO_CELL;
}

static int
read_cell (const Fitter *fitter, GwJson *node)
{
  const char *text = NULL;
  return gw_read_text (fitter->reader, node, &text) ? read_cell_name (fitter, node, text, "C3") : GW_NO_CELL;
}

static void
read_portal (const Fitter *fitter, GwJson *node, int origin)
{
  GwReader *reader = fitter->reader;
  GwLevel *level = fitter->level;
  if (!gw_read_object (reader, node, "{ \"from\": \"A4\", \"to\": \"G1\" }"))
    return;

  GwJson *from_node = gw_read_required (reader, node, "from", "\"A4\"");
  int from = read_cell (fitter, from_node), to = read_cell (fitter, gw_read_required (reader, node, "to", "\"G1\""));
  gw_read_check_keys (reader, node, GW_KEYS ("from", "to"));
  node->rejected = from == GW_NO_CELL || to == GW_NO_CELL;
  if (node->rejected)
    return;

  if (gw_level_portal_to (level, from) == GW_NO_CELL) {
    level->portals[level->n_portals++] = (GwPortal){ from, to, origin };
    return;
  }
  char name[GW_CELL_NAME_SIZE];
  GwFinding *finding = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("a second portal starts at %s"),
                                         gw_cell_name (from, name));
  gw_finding_set_help (finding, _ ("things can leave a cell by one portal only; remove one"));
  gw_cells_add (&finding->cells, from);
}

static void
read_fence (const Fitter *fitter, GwJson *node, int origin)
{
  const char *text = NULL;
  if (!gw_read_text (fitter->reader, node, &text))
    return;

  g_auto (GStrv) ends = g_strsplit (text, "-", 2);
  gboolean paired = ends[0] && ends[1];
  int one = read_cell_name (fitter, node, paired ? ends[0] : "", "C3-C4");
  int other = one == GW_NO_CELL || !paired ? GW_NO_CELL : read_cell_name (fitter, node, ends[1], "C3-C4");
  if (other == GW_NO_CELL)
    return;

  char name[GW_MOVE_NAME_SIZE];
  gw_move_name ((GwMove){ MIN (one, other), MAX (one, other) }, name);
  gw_level_set_fence (fitter->level, one, other, TRUE);
  if (gw_level_has_fence (fitter->level, one, other)) {
    node->known_as = g_intern_string (name);
    return;
  }
  GwFinding *finding = gw_reader_reject (fitter->reader, GW_CODE_FIELD_INVALID, node,
                                         _ ("the cells of the fence %s share no edge"), name);
  gw_finding_set_help (finding,
                       _ ("name two cells that lie side by side, as in “C3-C4”; a long fence is a list of such pairs"));
  finding->cells = gw_cells_of (one) | gw_cells_of (other);
}

static void
read_exit (const Fitter *fitter, GwJson *node, int origin)
{
  char name[GW_CELL_NAME_SIZE];
  int cell = read_cell (fitter, node);
  if (cell == GW_NO_CELL)
    return;
  gw_cells_add (&fitter->level->exits, cell);
  node->known_as = g_intern_string (gw_cell_name (cell, name));
}

static void
read_queue (GwReader *reader, GwJson *node, GwSpawner *spawner)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return;

  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (GwThing));
  for (gsize offset = 0, length; !node->rejected && (length = gw_next_token (text, &offset)) > 0; offset += length) {
    g_autofree char *token = g_strndup (text + offset, length);
    GwThing thing = GW_NOTHING;
    GwFinding *finding = NULL;

    if (gw_token_parse (reader->catalog, GW_LAYER_PIECES, token, &thing) != GW_TOKEN_OK) {
      finding = gw_report_token (reader, node, GW_LAYER_PIECES, token);
    } else if (thing == GW_NOTHING || gw_thing_is_item (thing)
               || (gw_thing_is_obstacle (thing) && reader->catalog->kinds[gw_thing_kind (thing)].large)) {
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
  gw_spawner_set_queue (spawner, (GwThing *) queue->data, (int) queue->len);
}

static void
read_rate (GwReader *reader, GwJson *node, GwRate *rate)
{
  gw_read_int (reader, gw_read_required (reader, node, "every", "3"), 1, GW_MAX_COUNT, &rate->every);
  gw_read_int (reader, gw_read_required (reader, node, "max", "1"), 1, GW_MAX_COUNT, &rate->max);
}

static void
read_special (GwReader *reader, GwJson *node, GwSpawner *spawner)
{
  if (!gw_read_object (reader, node, "{ \"piece\": \".*\", \"every\": 5, \"max\": 2 }"))
    return;

  GwJson *piece = gw_read_required (reader, node, "piece", "\".*\"");
  const char *text = NULL;
  if (gw_read_text (reader, piece, &text)) {
    g_autofree char *token = g_strstrip (g_strdup (text)), *quoted = gw_reader_quote (piece);
    GwThing thing = GW_NOTHING;
    gboolean known = gw_token_parse (reader->catalog, GW_LAYER_PIECES, token, &thing) == GW_TOKEN_OK;
    if (known && gw_thing_special (thing) != GW_PLAIN)
      spawner->special = thing;
    else
      gw_finding_set_help (
          gw_reader_reject (reader, known ? GW_CODE_FIELD_INVALID : GW_CODE_TOKEN_UNKNOWN, piece,
                            _ ("%s is not a special"), quoted),
          _ ("use “.-” or “.|” for a line, “.*” for a bomb or “@” for a rainbow; a color may stand for the dot"));
  }
  read_rate (reader, node, &spawner->special_rate);
  gw_read_check_keys (reader, node, GW_KEYS ("piece", "every", "max"));
}

static void
read_spawner_drops (GwReader *reader, GwJson *node, GwSpawner *spawner)
{
  gboolean clean = gw_read_drops (reader, node, &spawner->drops), any = FALSE;
  spawner->has_drops = node && node->type == GW_JSON_OBJECT;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    any |= spawner->drops.weight[drop] > 0;
  if (clean && !any)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("this spawner has nothing to drop")),
                         _ ("give something a weight above 0, or remove “drops” to use the level's"));
}

static void
read_spawner (const Fitter *fitter, GwJson *node, int origin)
{
  GwReader *reader = fitter->reader;
  if (!gw_read_object (reader, node, "{ \"cell\": \"B1\" }"))
    return;

  int cell = read_cell (fitter, gw_read_required (reader, node, "cell", "\"B1\""));
  if (cell != GW_NO_CELL && gw_level_find_spawner (fitter->level, cell)) {
    char name[GW_CELL_NAME_SIZE];
    GwFinding *finding = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("the spawner at %s is listed twice"),
                                           gw_cell_name (cell, name));
    gw_finding_set_help (finding, _ ("put all its settings into one entry"));
    gw_cells_add (&finding->cells, cell);
  }
  node->rejected |= cell == GW_NO_CELL;

  /* A spawner with no place is still read, for what else is wrong with it. */
  GwSpawner placeless = { 0 };
  GwSpawner *spawner = node->rejected ? &placeless : gw_level_ensure_spawner (fitter->level, cell);
  spawner->origin = origin;
  read_spawner_drops (reader, gw_read_member (node, "drops"), spawner);
  read_queue (reader, gw_read_member (node, "queue"), spawner);
  gw_read_flag (reader, gw_read_member (node, "repeat"), &spawner->repeat);
  gw_read_flag (reader, gw_read_member (node, "items"), &spawner->items);
  read_special (reader, gw_read_member (node, "special"), spawner);
  gw_read_int (reader, gw_read_member (node, "every"), 1, GW_MAX_PAUSE, &spawner->every);
  gw_read_int (reader, gw_read_member (node, "tier"), 1, GW_MAX_HITS, &spawner->tier);
  gw_read_check_keys (reader, node, GW_KEYS ("cell", "drops", "queue", "repeat", "items", "special", "every", "tier"));
  gw_spawner_set_queue (&placeless, NULL, 0);
}

static gboolean
read_each (const Fitter *fitter, GwJson *list, const char *example,
           void (*read_entry) (const Fitter *, GwJson *, int origin))
{
  if (!gw_read_list (fitter->reader, list, example))
    return FALSE;
  for (guint i = 0; i < gw_json_length (list); i++)
    read_entry (fitter, gw_json_child (list, i), (int) i + 1);
  return TRUE;
}

void
gw_read_fittings (GwReader *reader, GwJson *root, GwLevel *level, gboolean board_known)
{
  Fitter fitter = { reader, level, board_known };
  read_each (&fitter, gw_read_member (root, "portals"), "[{ \"from\": \"A4\", \"to\": \"G1\" }]", read_portal);
  read_each (&fitter, gw_read_member (root, "fences"), "[\"C3-C4\"]", read_fence);
  gw_read_flag (reader, gw_read_member (root, "auto_spawn"), &level->auto_spawn);
  read_each (&fitter, gw_read_member (root, "spawners"), "[{ \"cell\": \"B1\" }]", read_spawner);
  level->has_exits = read_each (&fitter, gw_read_member (root, "exits"), "[\"A9\", \"B9\"]", read_exit);

  GwJson *items = gw_read_member (root, "items");
  if (gw_read_object (reader, items, "{ \"every\": 3, \"max\": 1 }")) {
    read_rate (reader, items, &level->items);
    gw_read_check_keys (reader, items, GW_KEYS ("every", "max"));
  }
}
