#include "editor/model/obstacles/stages.h"

#include <glib/gi18n.h>

#include "editor/model/forms/defaults.h"
#include "format/library/look-read.h"

/* -1 is no number of hits. */
static void
put_stage (GwJson *root, const char *obstacle, int at_hits)
{
  g_autofree char *end = g_strconcat (obstacle, "/stages/-", NULL);
  GwJson *stage = gw_json_new (GW_JSON_OBJECT);
  if (at_hits > 0)
    gw_json_add (stage, "at_hits", gw_json_new_number (at_hits));
  gw_values_put (root, end, stage);
}

static int
hits_of_next_stage (const GwObstacle *kind)
{
  if (kind->n_stages == 0 || kind->permanent)
    return -1;
  return (kind->n_stages == 1 ? kind->most_hits : kind->stages[kind->n_stages - 1].at_hits) - 1;
}

/* Gives each number of hits that has a look its own stage, the most hits first, and returns how many stages there are.
 * A picture shows from its number of hits up to the next picture's. */
static int
turn_hits_into_stages (GwJson *root, const char *obstacle, const GwCatalog *catalog, int kind)
{
  const GwJson *look = gw_json_member (root, "look");
  GwJson *entries[GW_MAX_HITS + 1] = { 0 };
  for (guint i = 0; look != NULL && look->type == GW_JSON_OBJECT && i < gw_json_length (look); i++) {
    int subject = 0, hits = 0;
    if (gw_look_parse_word (catalog, gw_json_child (look, i)->key, &subject, &hits)
        && subject == GW_TARGET_OBSTACLE + kind && hits <= catalog->kinds[kind].most_hits)
      entries[hits] = gw_json_child (look, i);
  }
  int count = 0, begins = -1;
  for (int hits = GW_MAX_HITS; hits > 0; hits--) {
    if (entries[hits] == NULL)
      continue;
    put_stage (root, obstacle, begins);
    g_free (entries[hits]->key);
    entries[hits]->key = gw_look_word (catalog, GW_TARGET_OBSTACLE + kind, ++count);
    begins = hits - 1;
  }
  if (begins > 0)
    put_stage (root, obstacle, begins);
  return count + (begins > 0);
}

int
gw_stages_add (GwEditor *editor, const char *obstacle, GError **error)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  const GwJson *entry = gw_json_find (root, obstacle);
  int kind = gw_defaults_find_obstacle (catalog, entry),
      place = (int) gw_json_length (gw_json_member (entry, "stages"));
  int turned = kind != GW_NO_KIND && place == 0 ? turn_hits_into_stages (root, obstacle, catalog, kind) : 0;
  if (turned > GW_MAX_STAGES) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("Its pictures would make %1$d stages, and an obstacle can have %2$d. Remove some pictures first."),
                 turned, GW_MAX_STAGES);
    return -1;
  }
  if (turned == 0)
    put_stage (root, obstacle, kind != GW_NO_KIND ? hits_of_next_stage (&catalog->kinds[kind]) : -1);
  return gw_values_commit (editor, GW_SCOPE_LIBRARY, root, NULL, NULL, error) ? place : -1;
}

gboolean
gw_stage_may_begin (const GwCatalog *catalog, int kind, int stage)
{
  const GwObstacle *own = &catalog->kinds[kind];
  gboolean may
      = stage == 0 || stage >= own->n_stages || own->stages[stage].at_hits >= 0 || own->parameters & GW_TAKES_STAGE;
  for (const GwObstacle *row = catalog->kinds; row < catalog->kinds + catalog->n_kinds; row++)
    for (int rule = 0; rule < row->n_rules; rule++)
      for (int i = 0; i < row->rules[rule].n_effects; i++)
        may |= row->rules[rule].effects[i].deed == GW_DO_STAGE;
  return may;
}
