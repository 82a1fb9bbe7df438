#include "players/firsts.h"

#include "base/random.h"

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

GwFirsts *
gw_firsts_copy (const GwFirsts *firsts)
{
  GwFirsts *copy = g_memdup2 (firsts, sizeof *firsts);
  copy->slots = g_memdup2 (firsts->slots, firsts->size * sizeof (Slot));
  return copy;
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

gboolean
gw_firsts_add (GwFirsts *firsts, GwPlayerFigures *level, const char *player, double time, gboolean won)
{
  if (firsts->used >= firsts->size / 8 * 7)
    grow (firsts);
  guint64 key = MAX (mix_text (mix_text (0, level->id), player) >> 1, 1);
  Slot *slot = find_slot (firsts, key);
  if (slot->key != 0 && !(time < slot->time))
    return time > slot->time;

  firsts->used += slot->key == 0;
  level->first_attempts = MAX (level->first_attempts, 0) + (slot->key == 0);
  level->first_wins = MAX (level->first_wins, 0) + won - slot->won;
  *slot = (Slot){ key, won, time };
  return TRUE;
}
