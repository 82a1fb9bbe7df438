/* Whether a library has an entry already. */
#include "gallery/private.h"

/* Stages that change no cause or color, and that no rule asks about, are only pictures. */
static gboolean
stages_matter (const GwObstacle *kind)
{
  gboolean matter = (kind->parameters & GW_TAKES_STAGE) != 0;
  for (int i = 0; i < kind->n_stages; i++)
    matter |= kind->stages[i].has_hit_by || kind->stages[i].hit_colors != 0;
  for (int i = 0; i < kind->n_rules; i++)
    for (int j = 0; j < kind->rules[i].n_conditions; j++)
      matter |= kind->rules[i].conditions[j].test == GW_IF_STAGE;
  return matter;
}

/* A copy that spells out what goes without saying. It borrows the kind's rules, and has `stages` for its own. */
static GwObstacle
spell_out (const GwObstacle *kind, GwStage stages[GW_MAX_STAGES])
{
  GwObstacle plain = *kind;
  plain.class = kind->class == GW_SPREADER ? GW_SPREADER : GW_BLOCKER;
  plain.blocks = gw_kind_blocks (kind);
  plain.n_stages = stages_matter (kind) ? kind->n_stages : 0;
  plain.stages = stages;
  for (int i = 0; i < plain.n_stages; i++) {
    stages[i] = kind->stages[i];
    stages[i].hit_by = stages[i].has_hit_by ? stages[i].hit_by : kind->hit_by;
  }
  return plain;
}

gboolean
gw_kinds_play_differently (const GwObstacle *one, const GwObstacle *other)
{
  GwStage stages[2][GW_MAX_STAGES];
  GwObstacle first = spell_out (one, stages[0]), second = spell_out (other, stages[1]);
  return gw_key_differs (&gw_kind_key, &first, &second);
}

GwGalleryPresence
gw_gallery_presence (const GwGalleryEntry *entry, const GwCatalog *catalog)
{
  const GwCatalog *own = &entry->settings->catalog;
  GwGalleryPresence presence = GW_GALLERY_PRESENT;
  for (int kind = entry->first_kind; kind < own->n_kinds; kind++) {
    int namesake = gw_catalog_find_name (catalog, own->kinds[kind].name);
    if (namesake == GW_NO_KIND)
      presence = GW_GALLERY_MISSING;
    else if (gw_kinds_play_differently (&own->kinds[kind], &catalog->kinds[namesake]))
      return GW_GALLERY_CLASHES;
  }
  return presence;
}
