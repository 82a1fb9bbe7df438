#include "editor/model/painting/conveyor-edits.h"

#include "format/level/document.h"
#include "keys/transform.h"

/* -1 if the path does not go there. */
static int
place_in (const GwPath *path, int cell)
{
  const uint8_t *found = memchr (path->cells, cell, path->length);
  return found != NULL ? (int) (found - path->cells) : -1;
}

GwConveyor *
gw_conveyor_at (const GwLevel *level, int cell)
{
  for (int i = 0; i < level->n_conveyors; i++)
    if (place_in (&level->conveyors[i].path, cell) >= 0)
      return &level->conveyors[i];
  return NULL;
}

void
gw_conveyor_reverse (GwConveyor *conveyor)
{
  GwPath old = conveyor->path;
  for (int i = 0; i < old.length; i++)
    conveyor->path.cells[i] = old.cells[old.length - 1 - i];
}

/* The jump from the end of an open path to its start is no step. */
static gboolean
has_step (const GwPath *path, int from, int to)
{
  int place = place_in (path, from), next = gw_path_is_closed (path) ? (place + 1) % path->length : place + 1;
  return place >= 0 && next < path->length && path->cells[next] == to;
}

/* The floor among the cells, with a corner put into each slanted step. */
static GArray *
find_trail (const GwLevel *level, const int *cells, int count)
{
  GArray *trail = g_array_new (FALSE, FALSE, sizeof (int));
  for (int i = 0; i < count; i++) {
    int from = cells[MAX (i - 1, 0)], to = cells[i];
    int corner = gw_cell (gw_cell_column (to), gw_cell_row (from));
    if (!gw_level_is_floor (level, corner))
      corner = gw_cell (gw_cell_column (from), gw_cell_row (to));
    gboolean slants
        = ABS (gw_cell_column (to) - gw_cell_column (from)) == 1 && ABS (gw_cell_row (to) - gw_cell_row (from)) == 1;
    if (slants && gw_level_is_floor (level, corner))
      g_array_append_val (trail, corner);
    if (gw_level_is_floor (level, to))
      g_array_append_val (trail, to);
  }
  return trail;
}

/* What leads up to a cell of a path, with that cell; of a ring, that is all. */
static GwPath
path_up_to (const GwPath *path, int cell)
{
  int end = place_in (path, cell) + 1;
  GwPath head = { gw_path_is_closed (path) ? path->length : end };
  for (int i = 0; i < head.length; i++)
    head.cells[i] = path->cells[(end - head.length + i + path->length) % path->length];
  return head;
}

static void
lead_on (GwPath *path, const int *trail, int count)
{
  int kept = path->length;
  for (int i = 0; i < count; i++) {
    int place = place_in (path, trail[i]);
    if (place < 0)
      path->cells[path->length++] = trail[i];
    else if (place < kept - 1 || (place == 0 && gw_path_is_closed (path)))
      return;
    else
      path->length = place + 1;
  }
}

/* A path that ends on the start of another conveyor, or runs along one, goes on as that does. */
static void
join (GwPath *path, const GwLevel *level)
{
  int last = path->cells[path->length - 1];
  const GwConveyor *other = gw_conveyor_at (level, last);
  if (other == NULL || (other->path.cells[0] != last && !has_step (&other->path, path->cells[path->length - 2], last)))
    return;
  for (int i = place_in (&other->path, last) + 1; i < other->path.length && place_in (path, other->path.cells[i]) < 0;
       i++)
    path->cells[path->length++] = other->path.cells[i];
}

static void
lay (GwLevel *level, const GwConveyor *conveyor, int index)
{
  GwCells cells = gw_path_cells (&conveyor->path);
  g_autoptr (GwLevel) trial = gw_level_copy (level);
  gw_level_cut_paths (trial, &cells);
  if (trial->n_conveyors == GW_MAX_CONVEYORS)
    return;
  gw_level_cut_paths (level, &cells);
  for (int i = 0; i < level->n_conveyors; i++)
    if (level->conveyors[i].origin == conveyor->origin)
      level->conveyors[i].origin = 0;
  gw_key_append (gw_keys_find (gw_level_key.keys, "conveyors"), level, conveyor);
  index = MIN (index, level->n_conveyors - 1);
  memmove (&level->conveyors[index + 1], &level->conveyors[index], (level->n_conveyors - 1 - index) * sizeof *conveyor);
  level->conveyors[index] = *conveyor;
}

void
gw_conveyor_draw (GwLevel *level, const int *cells, int count)
{
  g_autoptr (GArray) floor = find_trail (level, cells, count);
  const int *trail = (const int *) floor->data;
  int length = (int) floor->len, followed = 0;
  if (length < 2)
    return;

  GwConveyor *old = gw_conveyor_at (level, trail[0]), drawn = { .falls = true };
  if (old != NULL) {
    if (has_step (&old->path, trail[1], trail[0]))
      gw_conveyor_reverse (old);
    for (followed = 1; followed < length && has_step (&old->path, trail[followed - 1], trail[followed]);)
      followed++;
    drawn = *old;
    drawn.path = path_up_to (&old->path, trail[followed - 1]);
  }
  int kept = drawn.path.length;
  lead_on (&drawn.path, trail + followed, length - followed);
  if (drawn.path.length <= MAX (kept, 1))
    return;
  join (&drawn.path, level);
  lay (level, &drawn, old != NULL ? (int) (old - level->conveyors) : level->n_conveyors);
}
