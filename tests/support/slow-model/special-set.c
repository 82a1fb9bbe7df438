/* What the level's set says about each special. */
#include "model/words.h"
#include "support/slow-model/private.h"

static const char *
name_of (const Model *model, int kind)
{
  return kind < GW_N_BUILT_IN_KINDS ? gw_special_kind_words[kind]
                                    : model->catalog->own_specials[kind - GW_N_BUILT_IN_KINDS];
}

int
model_kind_named (const Model *model, const char *name)
{
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS && *name; kind++)
    if (g_str_equal (name_of (model, kind), name))
      return kind;
  return MODEL_NONE;
}

static int
place_in (const GwSpecialSet *set, const char *name)
{
  int place = 0;
  while (place < set->n_specials && !g_str_equal (set->specials[place].name, name))
    place++;
  return place;
}

static bool
goes_by_color (const GwSpecialRow *row)
{
  for (int n = 0; n < row->does.count; n++)
    if (row->does.effects[n].area.with == GW_WITH_ITS_COLOR)
      return true;
  return false;
}

void
model_read_set (Model *model)
{
  static const GwSpecialRow unlisted = { .fired_by = 1 << GW_FIRED_BY_MATCH | 1 << GW_FIRED_BY_BLAST };
  const GwLevel *level = model->level;
  const GwSpecialSet *set = model->set = level->specials.n_specials > 0 ? &level->specials : &gw_classic_specials;
  for (int kind = 0; kind < GW_N_SPECIAL_KINDS; kind++) {
    Special *special = &model->specials[kind];
    bool built_in = kind < GW_N_BUILT_IN_KINDS;
    special->place = place_in (set, name_of (model, kind));
    special->listed = special->place < set->n_specials;
    special->row = special->listed ? &set->specials[special->place]
                   : built_in ? &gw_classic_specials.specials[place_in (&gw_classic_specials, name_of (model, kind))]
                              : &unlisted;
    special->allowed = special->listed && (built_in ? level->options.specials >> kind & 1 : level->options.specials);
    special->colored = level->rules == GW_RULES_TAP ? goes_by_color (special->row) : special->row->colored;
    model->squares_match |= special->allowed && special->row->earned_by & GW_MATCH_SQUARE;
  }
}

Thing
model_as_played (const Model *model, Thing thing)
{
  if (thing.special == GW_PLAIN)
    return thing;
  if (!model->specials[model_special_kind (thing)].colored)
    return (Thing){ THING_COLORLESS, MODEL_NONE, thing.special };
  return (Thing){ THING_PIECE, thing.type == THING_PIECE ? thing.color : MODEL_NONE, thing.special };
}

Thing
model_new_special (const Model *model, int kind, bool along_row, int color)
{
  GwSpecial special = kind != GW_KIND_LINE ? GW_BOMB + kind - GW_KIND_BOMB : along_row ? GW_ROW_LINE : GW_COLUMN_LINE;
  return model_as_played (model, (Thing){ THING_PIECE, color, special });
}

bool
model_is_fired_by (const Model *model, Thing thing, GwFuse fuse)
{
  return thing.special != GW_PLAIN && model->specials[model_special_kind (thing)].row->fired_by >> fuse & 1;
}

bool
model_is_fired_by_moving (const Model *model, Thing thing)
{
  return model_is_fired_by (model, thing, GW_FIRED_BY_SWAP) || model_is_fired_by (model, thing, GW_FIRED_BY_COLOR_SWAP);
}

bool
model_swap_fires (const Model *model, Thing thing, Thing other)
{
  return model_is_fired_by (model, thing, GW_FIRED_BY_SWAP)
         || (model_is_fired_by (model, thing, GW_FIRED_BY_COLOR_SWAP) && other.type == THING_PIECE);
}

bool
model_has_later (const GwBlastEffects *does)
{
  for (int n = 0; n < does->count; n++)
    if (does->effects[n].later)
      return true;
  return false;
}

const GwBlastEffects *
model_effects_of (const Model *model, Thing special)
{
  return &model->specials[model_special_kind (special)].row->does;
}

bool
model_is_named (const Model *model, Thing special, const char *name)
{
  return g_str_equal (name_of (model, model_special_kind (special)), name);
}

const GwCombination *
model_find_combination (const Model *model, Thing one, Thing other)
{
  if (one.special == GW_PLAIN || other.special == GW_PLAIN)
    return NULL;
  const GwCombination *entries = model->set->combinations;
  for (int n = 0; n < model->set->n_combinations; n++)
    if ((model_is_named (model, one, entries[n].first) && model_is_named (model, other, entries[n].second))
        || (model_is_named (model, other, entries[n].first) && model_is_named (model, one, entries[n].second)))
      return &entries[n];
  for (int n = 0; n < model->set->n_combinations; n++)
    if (!*entries[n].second
        && (model_is_named (model, one, entries[n].first) || model_is_named (model, other, entries[n].first)))
      return &entries[n];
  return NULL;
}
