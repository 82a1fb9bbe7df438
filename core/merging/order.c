/* The order of a merged list. What a side added or moved goes into the gap of the base's list where that side put it.
 */
#include "merging/private.h"

/* Compared in this order. */
typedef struct {
  int gap;       /* n is after the first n children of the base */
  int our_index; /* of ours that it goes with or before; -1 for a child that stays, and so begins its gap */
  int their_index;
} Position;

typedef struct {
  GwChild *child;
  Position wished[GW_N_SIDES], given;
  gboolean disputed;
} Seat;

/* The numbers of the children that the side has, in its order. */
static int *
list_side (const GPtrArray *children, GwVersion side, int *count)
{
  int *numbers = g_new (int, children->len + 1);
  *count = 0;
  for (guint i = 0; i < children->len; i++) {
    int index = ((const GwChild *) children->pdata[i])->index[side];
    if (index >= 0) {
      numbers[index] = (int) i;
      ++*count;
    }
  }
  return numbers;
}

/* They are the longest run that is still in the base's order, found by patience sorting. */
gboolean *
gw_children_find_unmoved (const GPtrArray *children, GwVersion side)
{
  int count, longest = 0;
  g_autofree int *numbers = list_side (children, side, &count);
  g_autofree int *ends = g_new0 (int, children->len + 1), *previous = g_new0 (int, children->len + 1);
  for (int i = 0; i < count; i++) {
    int number = numbers[i], low = 0, high = longest;
    if (((const GwChild *) children->pdata[number])->index[GW_BASE] < 0)
      continue;
    while (low < high) {
      int middle = (low + high) / 2;
      if (ends[middle] < number)
        low = middle + 1;
      else
        high = middle;
    }
    previous[number] = low > 0 ? ends[low - 1] : -1;
    ends[low] = number;
    longest = MAX (longest, low + 1);
  }

  gboolean *unmoved = g_new0 (gboolean, children->len + 1);
  for (int number = longest > 0 ? ends[longest - 1] : -1; number >= 0; number = previous[number])
    unmoved[number] = TRUE;
  return unmoved;
}

static gboolean
is_placed_by (const Seat *seat, GwVersion side)
{
  return seat->child->index[side] >= 0 && seat->wished[side].our_index >= 0;
}

static void
note_wishes (Seat *seats, const GPtrArray *children, GwVersion side)
{
  int count, gap = 0;
  g_autofree int *numbers = list_side (children, side, &count);
  g_autofree gboolean *unmoved = gw_children_find_unmoved (children, side);
  for (int i = 0; i < count; i++) {
    gap = unmoved[numbers[i]] ? numbers[i] + 1 : gap;
    seats[numbers[i]].wished[side] = (Position){ gap, unmoved[numbers[i]] ? -1 : i, G_MAXINT };
  }

  /* Within a gap theirs follow ours, except that they stay ahead of what both put there. */
  for (int i = count - 1, shared = G_MAXINT; side == GW_THEIRS && i >= 0; i--) {
    Seat *seat = &seats[numbers[i]];
    if (unmoved[numbers[i]]) {
      shared = G_MAXINT;
      continue;
    }
    if (is_placed_by (seat, GW_OURS) && seat->wished[GW_OURS].gap == seat->wished[side].gap)
      shared = MIN (shared, seat->wished[GW_OURS].our_index);
    seat->wished[side] = (Position){ seat->wished[side].gap, shared, i };
  }
}

static void
give_positions (Seat *seats, guint count, GwVersion favored)
{
  for (Seat *seat = seats; seat < seats + count; seat++) {
    gboolean theirs
        = seat->child->index[GW_OURS] < 0 || (!is_placed_by (seat, GW_OURS) && is_placed_by (seat, GW_THEIRS));
    seat->given = seat->wished[seat->disputed ? favored : theirs ? GW_THEIRS : GW_OURS];
  }
}

static int
compare_seats (gconstpointer one, gconstpointer other, gpointer unused)
{
  Position a = ((const Seat *) one)->given, b = ((const Seat *) other)->given;
  if (a.gap != b.gap)
    return a.gap < b.gap ? -1 : 1;
  if (a.our_index != b.our_index)
    return a.our_index < b.our_index ? -1 : 1;
  return (a.their_index > b.their_index) - (a.their_index < b.their_index);
}

static gboolean
is_on_both_sides (const Seat *seat)
{
  return seat->child->merged && seat->child->index[GW_OURS] >= 0 && seat->child->index[GW_THEIRS] >= 0;
}

/* Where the sides have two children in different orders, one side changed that, and the result must follow it. */
static void
find_disputes (Seat *seats, guint count)
{
  gboolean moved[GW_N_SIDES] = { FALSE };
  for (const Seat *seat = seats; seat < seats + count; seat++)
    for (GwVersion side = GW_OURS; side < GW_N_SIDES; side++)
      moved[side] |= is_on_both_sides (seat) && is_placed_by (seat, side);

  for (Seat *seat = seats; moved[GW_OURS] && moved[GW_THEIRS] && seat < seats + count; seat++) {
    int placings = is_on_both_sides (seat) ? is_placed_by (seat, GW_OURS) + is_placed_by (seat, GW_THEIRS) : 0;
    for (Seat *other = seats; placings > 0 && other < seats + count; other++) {
      const int *a = seat->child->index, *b = other->child->index;
      if (!is_on_both_sides (other) || (a[GW_OURS] < b[GW_OURS]) == (a[GW_THEIRS] < b[GW_THEIRS]))
        continue;
      if (placings == GW_N_SIDES)
        seat->disputed = TRUE;
      else if (!(is_placed_by (other, GW_OURS) && is_placed_by (other, GW_THEIRS))
               && (compare_seats (seat, other, NULL) < 0) == (a[GW_BASE] < b[GW_BASE]))
        seat->disputed = other->disputed = TRUE;
    }
  }
}

static void
report_dispute (GwMerger *merger, const char *place, const GwChild *child)
{
  g_autofree char *inner = g_strdup_printf ("%s[%s].position", place, child->name);
  g_autoptr (GwJson) ours = gw_json_new_number (child->index[GW_OURS] + 1);
  g_autoptr (GwJson) theirs = gw_json_new_number (child->index[GW_THEIRS] + 1);
  gw_merger_conflict (merger, inner, (GwVersions){ { ours, theirs } });
}

void
gw_children_assemble (GwMerger *merger, const char *place, GPtrArray *children, gboolean order_matters, GwJson *parent)
{
  guint count = children->len;
  g_autoptr (GArray) all = g_array_set_size (g_array_new (TRUE, TRUE, sizeof (Seat)), count);
  Seat *seats = &g_array_index (all, Seat, 0);
  for (guint i = 0; i < count; i++)
    seats[i].child = children->pdata[i];
  note_wishes (seats, children, GW_OURS);
  note_wishes (seats, children, GW_THEIRS);
  give_positions (seats, count, merger->favored);
  if (order_matters)
    find_disputes (seats, count);
  give_positions (seats, count, merger->favored);

  g_array_sort_with_data (all, compare_seats, NULL);
  for (const Seat *seat = seats; seat < seats + count; seat++) {
    if (seat->disputed)
      report_dispute (merger, place, seat->child);
    if (seat->child->merged)
      gw_json_add (parent, seat->child->name, g_steal_pointer (&seat->child->merged));
  }
}
