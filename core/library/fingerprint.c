#include "library/fingerprint.h"

#include <glib.h>

#include "base/random.h"
#include "keys/transform.h"

/* Sums, so that the order of lists does not matter; and one for each color, so that which color it is does not. */
typedef struct {
  guint64 shared, by_color[GW_N_COLORS];
  const GwLevel *level;
} Print;

static guint64
fact (const GwKey *key, guint64 where, guint64 what)
{
  return gw_random_mix (gw_random_mix (gw_random_mix (g_str_hash (key->name ? key->name : "") + key->offset) + where)
                        + what);
}

static void
add_thing (Print *print, const GwKey *key, int where, GwThing thing)
{
  if (gw_thing_is_obstacle (thing)) {
    for (unsigned own = gw_thing_own (thing, GW_OWN_COLORS); own; own &= own - 1)
      print->by_color[__builtin_ctz (own)] += fact (key, where, GW_N_SPECIALS);
    thing = gw_thing_with_own (thing, GW_OWN_COLORS, 0);
  }
  if (gw_thing_is_piece (thing) && gw_thing_color (thing) != GW_ANY_COLOR)
    print->by_color[gw_thing_color (thing)] += fact (key, where, gw_thing_special (thing));
  else if (thing != gw_layer_default (key->layer) || key->type != GW_KEY_LAYER)
    print->shared += fact (key, where, thing);
}

static void
add_drops (Print *print, const GwKey *key, const GwDrops *drops)
{
  double largest = 0;
  for (int drop = 0; drop < GW_N_DROPS; drop++)
    largest = MAX (largest, drops->weight[drop]);
  for (int drop = 0; drop < GW_N_DROPS; drop++) {
    double share = drops->weight[drop] / largest * 65536 + 0.5;
    if (drops->weight[drop] > 0)
      *(drop < GW_N_COLORS ? &print->by_color[drop] : &print->shared)
          += fact (key, MAX (drop, GW_N_COLORS - 1), (guint64) share);
  }
}

static bool add_key (const GwKey *key, void *record, void *data);

/* What one entry says hangs together. */
static void
add_entry (Print *print, const GwKey *key, int where, const void *entry)
{
  Print own = { .level = print->level };
  gw_key_visit (key->keys, entry, add_key, &own);
  guint64 whole = fact (key, where, own.shared);
  print->shared += whole;
  for (int color = 0; color < GW_N_COLORS; color++)
    print->by_color[color] += own.by_color[color] ? gw_random_mix (whole + own.by_color[color]) : 0;
}

static bool
add_key (const GwKey *key, void *record, void *data)
{
  Print *print = data;
  const void *value = gw_key_at (record, key->offset);
  if (key->flags & (GW_KEY_LABEL | GW_KEY_SLIGHT) || key->type == GW_KEY_OBJECT)
    return !(key->flags & (GW_KEY_LABEL | GW_KEY_SLIGHT));
  if (key->stated && !(key->flags & GW_KEY_OVERRIDES) && !*(bool *) gw_key_at (record, key->stated))
    return false;

  if (key->type == GW_KEY_TARGET && *(const int *) value >= 0 && *(const int *) value < GW_N_COLORS) {
    print->by_color[*(const int *) value] += fact (key, 0, 0);
  } else if (key->type == GW_KEY_SPECIAL || key->type == GW_KEY_THING) {
    add_thing (print, key, 0, *(const GwThing *) value);
  } else if (key->type == GW_KEY_QUEUE) {
    for (int i = 0; i < gw_key_length (key, record); i++)
      add_thing (print, key, i, *(const GwThing *) gw_key_entry (key, record, i));
  } else if (key->type == GW_KEY_LAYER) {
    gw_cells_foreach (cell, gw_layer_is_blank (value, key->layer) ? GW_NO_CELLS
                                                                  : gw_area_cells (gw_level_area (print->level)))
      if (key->layer != GW_LAYER_GRAVITY || gw_level_is_floor (print->level, cell))
        add_thing (print, key, cell, ((const GwThing *) value)[cell]);
  } else if (key->type == GW_KEY_PATH) {
    for (int i = 0; i < ((const GwPath *) value)->length; i++)
      print->shared += fact (key, i, ((const GwPath *) value)->cells[i]);
  } else if (key->type == GW_KEY_DROPS) {
    add_drops (print, key, value);
  } else if (key->type == GW_KEY_LIST || key->type == GW_KEY_MAP) {
    gboolean placed = key->type == GW_KEY_MAP || key->flags & GW_KEY_SEQUENCE;
    const void *usual = NULL; /* nearly all of a map is */
    for (int i = 0, length = gw_key_length (key, record); i < length; i++) {
      const void *entry = gw_key_entry (key, record, i);
      if (key->type == GW_KEY_MAP
          && ((usual && memcmp (usual, entry, key->keys->size) == 0) || gw_key_is_usual (key->keys, entry)))
        usual = entry;
      else
        add_entry (print, key, placed ? i : 0, entry);
    }
  } else {
    guint64 hash = 0;
    for (size_t i = 0; i < (gw_key_is_chars (key) ? strlen (value) : key->size); i++)
      hash = gw_random_mix (hash + ((const guchar *) value)[i] + 1);
    print->shared += fact (key, 0, hash);
  }
  return false;
}

/* What the set of specials does counts and its name does not, and neither does the order of a pair to combine. */
static void
forget_spellings (GwLevel *level)
{
  *level->options.special_set = '\0';
  for (GwObjective *it = level->objectives; it < level->objectives + level->n_objectives; it++) {
    GwObjective written = *it;
    for (int side = 0; side < 2 && strcmp (written.pair[0], written.pair[1]) > 0; side++)
      memcpy (it->pair[side], written.pair[!side], sizeof it->pair[side]);
  }
}

uint64_t
gw_level_fingerprint (const GwLevel *level)
{
  GwLevel *mirrored = gw_level_copy (level);
  forget_spellings (mirrored);
  guint64 least = G_MAXUINT64;
  for (int mirror = 0; mirror < 4; mirror++) {
    if (mirror > 0)
      gw_level_turn (mirrored, mirror == 2 ? GW_FLIP_VERTICAL : GW_FLIP_HORIZONTAL);
    Print print = { .level = mirrored };
    gw_key_visit (&gw_level_key, mirrored, add_key, &print);
    for (int color = 0; color < GW_N_COLORS; color++)
      print.shared += gw_random_mix (print.by_color[color]);
    least = MIN (least, print.shared);
  }
  gw_level_free (mirrored);
  return least;
}
