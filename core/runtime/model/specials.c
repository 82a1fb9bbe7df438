#include "model/specials.h"

#include <stdio.h>
#include <string.h>

#include "model/words.h"

const char *
gw_special_word (const GwCatalog *catalog, int kind)
{
  return kind < GW_N_BUILT_IN_KINDS ? gw_special_kind_words[kind] : catalog->own_specials[kind - GW_N_BUILT_IN_KINDS];
}

int
gw_special_find (const GwCatalog *catalog, const char *word)
{
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS + catalog->n_own_specials; kind++)
    if (strcmp (gw_special_word (catalog, kind), word) == 0)
      return kind;
  return GW_NO_SPECIAL;
}

int
gw_special_register (GwCatalog *catalog, const char *word)
{
  if (*word && gw_special_find (catalog, word) == GW_NO_SPECIAL && catalog->n_own_specials < GW_MAX_OWN_SPECIALS)
    (void) snprintf (catalog->own_specials[catalog->n_own_specials++], sizeof *catalog->own_specials, "%s", word);
  return gw_special_find (catalog, word);
}

const GwSpecialRow *
gw_special_set_find (const GwSpecialSet *set, const char *name)
{
  for (int i = 0; i < set->n_specials; i++)
    if (strcmp (set->specials[i].name, name) == 0)
      return &set->specials[i];
  return NULL;
}

unsigned
gw_special_set_usual (const GwSpecialSet *set)
{
  unsigned kinds = 0;
  for (int kind = 0; kind < GW_N_BUILT_IN_KINDS; kind++) {
    const GwSpecialRow *row = gw_special_set_find (set, gw_special_kind_words[kind]);
    kinds |= (unsigned) (row && !row->optional) << kind;
  }
  /* With none at all, the option would turn a set's own specials off. */
  return kinds ? kinds : 1U << GW_KIND_LINE;
}

GwBlastFault
gw_blast_fault (const GwSpecialSet *set, const GwBlastEffect *effect, bool combined)
{
  unsigned long long places = 0;
  bool has_area = effect->deed != GW_BLAST_FLY, has_what = effect->deed != GW_BLAST_HIT && *effect->what;
  bool partner = has_what && strcmp (effect->what, GW_PARTNER) == 0;
  if (has_area && effect->area.extent == GW_IN_PATTERN && !gw_pattern_parse (effect->area.pattern, &places))
    return GW_BLAST_NEEDS_PATTERN;
  if (has_area && effect->width % 2 == 0)
    return GW_BLAST_EVEN_WIDTH;
  if (effect->deed == GW_BLAST_FIRE && !has_what)
    return GW_BLAST_NEEDS_WHAT;
  if (partner ? !combined || effect->later : has_area && effect->from_both && !combined)
    return GW_BLAST_NO_PARTNER;
  return has_what && !partner && !gw_special_set_find (set, effect->what) ? GW_BLAST_UNKNOWN_WHAT : GW_BLAST_OK;
}
