#include "players/firsts.h"

#include "base/random.h"
#include "format/csv-value.h"

typedef struct {
  guint64 key : 63; /* a hash of the level and the player; 0 in a free slot */
  guint64 won : 1;
  double time;
} Slot;

struct GwFirsts {
  Slot *slots;
  gsize size, used;
};

GwFirsts *
gw_firsts_new (void)
{
  GwFirsts *firsts = g_new (GwFirsts, 1);
  *firsts = (GwFirsts){ g_new0 (Slot, 64), 64 };
  return firsts;
}

void
gw_firsts_free (GwFirsts *firsts)
{
  g_free (firsts->slots);
  g_free (firsts);
}

static Slot *
find_slot (const GwFirsts *firsts, guint64 key)
{
  gsize at = key & (firsts->size - 1);
  while (firsts->slots[at].key != 0 && firsts->slots[at].key != key)
    at = (at + 1) & (firsts->size - 1);
  return &firsts->slots[at];
}

static void
grow (GwFirsts *firsts)
{
  g_autofree Slot *old = firsts->slots;
  gsize old_size = firsts->size;
  firsts->size *= 2;
  firsts->slots = g_new0 (Slot, firsts->size);
  for (gsize i = 0; i < old_size; i++)
    if (old[i].key != 0)
      *find_slot (firsts, old[i].key) = old[i];
}

static guint64
mix_text (guint64 hash, const char *text)
{
  for (; *text; text++)
    hash = gw_random_mix (hash + (guchar) *text);
  return gw_random_mix (hash);
}

void
gw_firsts_add (GwFirsts *firsts, GwPlayerFigures *level, const char *player, double time, gboolean won)
{
  if (firsts->used >= firsts->size / 8 * 7)
    grow (firsts);
  guint64 key = MAX (mix_text (mix_text (0, level->id), player) >> 1, 1);
  Slot *slot = find_slot (firsts, key);
  if (slot->key != 0 && !(time < slot->time))
    return;

  firsts->used += slot->key == 0;
  level->first_attempts = MAX (level->first_attempts, 0) + (slot->key == 0);
  level->first_wins = MAX (level->first_wins, 0) + won - slot->won;
  *slot = (Slot){ key, won, time };
}

double
gw_firsts_read_time (const char *text)
{
  const gsize date_length = strlen ("2000-01-01");
  if (strspn (text, G_CSET_DIGITS) != 4 || text[4] != '-')
    return fmin (gw_csv_number (text, '.'), gw_csv_number (text, ','));

  /* Exports leave out the seconds or the whole time, and write " UTC" for "Z". */
  g_autoptr (GString) full = g_string_new (text);
  g_string_replace (full, " UTC", "Z", 1);
  if (full->len == date_length)
    g_string_append (full, "T00:00");
  if (full->len == date_length + strlen ("T00:00"))
    g_string_append (full, ":00");
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) time = g_date_time_new_from_iso8601 (full->str, utc);
  return time ? (double) g_date_time_to_unix (time) + g_date_time_get_microsecond (time) / 1e6 : NAN;
}
