#include "editor/model/forms/blank.h"

#include "editor/model/files/renaming.h"
#include "editor/model/forms/defaults.h"
#include "format/library/catalog-read.h"
#include "model/words.h"
#include "json/preserve.h"

#define LETTER 'O'

/* A mark needs none, since it goes with its piece. */
static unsigned
usual_causes (int layer)
{
  if (layer == GW_LAYER_MARKS)
    return 0;
  return GW_BY_BLAST | (layer == GW_LAYER_PIECES ? GW_BY_BESIDE : GW_BY_MATCH);
}

static const char *
rarest_color (const GwCatalog *catalog)
{
  static const char *const colors[]
      = { "#c08040", "#2190a4", "#e0508a", "#8fae2b", "#7d6bd9", "#e5c04a", "#77767b", "#b5402e" };
  const char *rarest = NULL;
  int fewest = G_MAXINT;
  for (gsize i = 0; i < G_N_ELEMENTS (colors); i++) {
    int count = 0;
    for (int kind = 0; kind < catalog->n_kinds; kind++)
      count += g_ascii_strcasecmp (catalog->kinds[kind].color, colors[i]) == 0;
    if (count < fewest) {
      fewest = count;
      rarest = colors[i];
    }
  }
  return rarest;
}

GwJson *
gw_blank_new (const GwCatalog *catalog)
{
  GwJson *entry = gw_defaults_new_kind (catalog, GW_BLANK_NAME, LETTER, "{\"layer\": \"pieces\"}");
  gw_put_words (entry, "hit_by", gw_cause_words, usual_causes (GW_LAYER_PIECES));
  gw_put_text (entry, "color", rarest_color (catalog));
  return entry;
}

/* It was given the first that was free. */
static gboolean
has_given_symbol (const GwCatalog *catalog, const GwObstacle *kind)
{
  gboolean given = kind->symbol[0] == LETTER;
  for (char other[] = { LETTER, 'a', '\0' }; given && other[1] < kind->symbol[1]; other[1]++)
    given = gw_catalog_find_symbol (catalog, other) != GW_NO_KIND;
  return given;
}

static void
follow_name (GwJson *entry, const GwCatalog *catalog, const char *name)
{
  for (const char *second = name + 1; g_ascii_islower (*name) && *second != '\0'; second++) {
    char symbol[] = { g_ascii_toupper (*name), *second, '\0' };
    if (g_ascii_islower (*second) && gw_catalog_find_symbol (catalog, symbol) == GW_NO_KIND) {
      gw_json_set (entry, "/symbol", gw_json_new_string (symbol));
      return;
    }
  }
}

void
gw_blank_follow (GwJson *root, const GwSettings *before, const char *pointer)
{
  if (pointer == NULL || before->root == NULL || !g_regex_match_simple ("^/obstacles/\\d+/\\w+$", pointer, 0, 0))
    return;
  const GwJson *value = gw_json_find (root, pointer), *old = gw_json_find (before->root, pointer);
  const GwCatalog *catalog = &before->catalog;
  int kind = old != NULL ? gw_defaults_find_obstacle (catalog, old->parent) : GW_NO_KIND;
  if (value == NULL || value->type != GW_JSON_STRING || kind < gw_built_in_catalog ()->n_kinds)
    return;

  const GwObstacle *row = &catalog->kinds[kind];
  if (g_str_equal (value->key, "name") && gw_kind_is_unnamed (row) && has_given_symbol (catalog, row)) {
    follow_name (value->parent, catalog, value->text);
  } else if (g_str_equal (value->key, "layer") && row->hit_by == usual_causes (row->layer)) {
    gw_json_set (value->parent, "/hit_by", NULL);
    gw_put_words (value->parent, "hit_by", gw_cause_words, usual_causes (gw_word_find (gw_home_words, value->text)));
  }
}
