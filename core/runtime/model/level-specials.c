#include "model/level-specials.h"

const GwSpecialRow *
gw_level_special_row (const GwLevel *level, const GwCatalog *catalog, int kind)
{
  static const GwSpecialRow dud = { .fired_by = 1 << GW_FIRED_BY_MATCH | 1 << GW_FIRED_BY_BLAST };
  const GwSpecialRow *row = gw_special_set_find (gw_level_special_set (level), gw_special_word (catalog, kind));
  row = row ? row : gw_special_set_find (&gw_classic_specials, gw_special_word (catalog, kind));
  return row ? row : &dud;
}

bool
gw_level_knows_special (const GwLevel *level, const GwCatalog *catalog, int kind)
{
  return kind < GW_N_BUILT_IN_KINDS || gw_special_set_find (&level->specials, gw_special_word (catalog, kind));
}

int
gw_level_own_special (const GwLevel *level, const GwCatalog *catalog, int number)
{
  for (int i = 0; i < level->specials.n_specials; i++) {
    int kind = gw_special_find (catalog, level->specials.specials[i].name);
    if (kind >= GW_N_BUILT_IN_KINDS && --number == 0)
      return kind;
  }
  return GW_NO_SPECIAL;
}

int
gw_level_own_special_number (const GwLevel *level, const GwCatalog *catalog, int kind)
{
  int number = GW_MAX_OWN_SPECIALS;
  while (number > 0 && gw_level_own_special (level, catalog, number) != kind)
    number--;
  return number;
}

bool
gw_level_special_is_colored (const GwLevel *level, const GwCatalog *catalog, int kind)
{
  const GwSpecialRow *row = gw_level_special_row (level, catalog, kind);
  if (!gw_level_has (level, GW_HAS_GROUPS))
    return row->colored;

  /* Specials join no group, so a color is of use only to one that goes by it. */
  for (int i = 0; i < row->does.count; i++)
    if (row->does.effects[i].deed != GW_BLAST_FLY && row->does.effects[i].area.with == GW_WITH_ITS_COLOR)
      return true;
  return false;
}

GwThing
gw_level_as_played (const GwLevel *level, const GwCatalog *catalog, GwThing thing)
{
  GwSpecial special = gw_thing_special (thing);
  if (special == GW_PLAIN)
    return thing;
  if (!gw_level_special_is_colored (level, catalog, gw_special_kind (special)))
    return gw_colorless (special);
  return gw_thing_is_piece (thing) ? thing : gw_piece (GW_ANY_COLOR, special);
}

static unsigned
kinds_among (const GwThing *things, int count)
{
  unsigned kinds = 0;
  for (int i = 0; i < count; i++)
    if (gw_thing_special (things[i]) != GW_PLAIN)
      kinds |= 1U << gw_special_kind (gw_thing_special (things[i]));
  return kinds;
}

unsigned
gw_level_given_specials (const GwLevel *level, const GwCatalog *catalog)
{
  unsigned kinds = kinds_among (level->layers[GW_LAYER_PIECES], level->height * GW_SIDE)
                   | (unsigned) (level->options.rainbow_after > 0) << GW_KIND_RAINBOW;
  for (int i = 0; i < level->n_spawners; i++)
    kinds |= kinds_among (level->spawners[i].queue, level->spawners[i].queue_length)
             | kinds_among (&level->spawners[i].special, 1);
  for (int i = 0; i < level->n_spawn_rules; i++)
    kinds |= kinds_among (&level->spawn_rules[i].what, 1);
  gw_kinds_foreach (kind, gw_level_possible_obstacles (level, catalog))
    for (int i = 0; i < catalog->kinds[kind].n_rules; i++) {
      const GwRule *rule = &catalog->kinds[kind].rules[i];
      for (const GwEffect *effect = rule->effects; effect < rule->effects + rule->n_effects; effect++)
        if (effect->deed == GW_DO_PUT && gw_special_find (catalog, effect->what) != GW_NO_SPECIAL)
          kinds |= 1U << gw_special_find (catalog, effect->what);
    }
  return kinds;
}

/* `marks` are those of the things, or NULL. */
static void
fit (const GwLevel *level, const GwCatalog *catalog, GwThing *things, GwThing *marks, int count)
{
  for (int i = 0; i < count; i++)
    if (gw_thing_special (things[i]) != GW_PLAIN) {
      things[i] = gw_level_as_played (level, catalog, things[i]);
      if (marks && !gw_thing_is_piece (things[i]))
        marks[i] = GW_NOTHING;
    }
}

void
gw_level_fit_specials (GwLevel *level, const GwCatalog *catalog)
{
  fit (level, catalog, level->layers[GW_LAYER_PIECES], level->layers[GW_LAYER_MARKS], level->height * GW_SIDE);
  for (int i = 0; i < level->n_spawners; i++) {
    fit (level, catalog, level->spawners[i].queue, NULL, level->spawners[i].queue_length);
    fit (level, catalog, &level->spawners[i].special, NULL, 1);
  }
  for (int i = 0; i < level->n_spawn_rules; i++)
    fit (level, catalog, &level->spawn_rules[i].what, &level->spawn_rules[i].mark, 1);
}
