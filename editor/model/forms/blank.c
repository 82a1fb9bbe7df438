#include "editor/model/forms/blank.h"

#include "editor/model/files/renaming.h"
#include "editor/model/forms/defaults.h"
#include "format/library/catalog-read.h"
#include "model/look.h"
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

const char *
gw_blank_color (const GwCatalog *catalog)
{
  static const char *const colors[]
      = { "#2190a4", "#e0508a", "#8fae2b", "#7d6bd9", "#e5c04a", "#c08040", "#77767b", "#b5402e" };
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
  gw_put_text (entry, "color", gw_blank_color (catalog));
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

GwJson *
gw_blank_new_named (const GwCatalog *catalog, const char *name)
{
  GwJson *entry = gw_blank_new (catalog);
  if (name == NULL || !g_regex_match_simple ("^[a-z][a-z0-9 _-]{0,27}$", name, 0, 0))
    return entry;
  g_autofree char *free_name = g_strdup (name);
  for (int number = 2; gw_target_find (catalog, free_name) != GW_NO_TARGET; number++) {
    g_free (free_name);
    free_name = g_strdup_printf ("%s %d", name, number);
  }
  gw_json_set (entry, "/name", gw_json_new_string (free_name));
  follow_name (entry, catalog, name);
  return entry;
}

char **
gw_blank_list_outcomes (const GwCatalog *catalog, const GwObstacle *owner, gboolean yields, const char *chosen)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_autofree GwCatalog *trial = g_memdup2 (catalog, sizeof *catalog);
  int index = owner != NULL ? gw_catalog_find_name (catalog, owner->name) : GW_NO_KIND;
  g_strv_builder_add (words, "");
  for (int kind = 0; index != GW_NO_KIND && kind < catalog->n_kinds; kind++) {
    const char *name = catalog->kinds[kind].name;
    g_strlcpy (yields ? trial->kinds[index].yields : trial->kinds[index].becomes, name, sizeof owner->yields);
    if (g_str_equal (name, chosen)
        || (gw_catalog_clash (trial, index) == GW_NO_CLASH && !gw_look_hides (catalog, GW_TARGET_OBSTACLE + kind)))
      g_strv_builder_add (words, name);
  }
  if (*chosen != '\0' && (index == GW_NO_KIND || gw_catalog_find_name (catalog, chosen) == GW_NO_KIND))
    g_strv_builder_add (words, chosen);
  return g_strv_builder_end (words);
}

gboolean
gw_blank_add_yield (GwEditor *editor, const char *pointer, const char *name, GError **error)
{
  const GwCatalog *catalog = &gw_values_shelf (editor)->settings->catalog;
  g_autoptr (GwJson) root = gw_values_copy (editor, GW_SCOPE_LIBRARY);
  g_autofree char *tidy = gw_tidy_name (name);
  if (root == NULL || *tidy == '\0')
    return TRUE;
  if (gw_catalog_find_name (catalog, tidy) == GW_NO_KIND) {
    GwJson *entry = gw_json_new (GW_JSON_OBJECT);
    gw_put_text (entry, "name", tidy);
    gw_put_text (entry, "color", gw_blank_color (catalog));
    gw_values_put (root, "/collectibles/-", entry);
  }
  gw_values_put (root, pointer, gw_json_new_string (tidy));
  return gw_values_commit (editor, GW_SCOPE_LIBRARY, root, NULL, pointer, error);
}

/* An absorber lies under or over a piece and is worn by matching that. The others are broken from beside, and only a
 * cover can do that anywhere but in the place of a piece. */
static void
follow_class (GwJson *entry, const GwObstacle *row)
{
  g_autofree char *word
      = gw_tidy_name (gw_json_member (entry, "class") != NULL ? gw_json_member (entry, "class")->text : "blocker");
  int class = gw_word_find (gw_class_words, word);
  if (class < 0 || class == (int) row->class || (class == GW_BLOCKER && row->class == GW_SPREADER))
    return;
  GwLayer layer = row->layer;
  unsigned causes = row->hit_by;
  if (class == GW_ABSORBER) {
    layer = layer == GW_LAYER_PIECES ? GW_LAYER_UNDER : layer;
    causes = (causes & ~GW_BY_BESIDE) | GW_BY_MATCH;

  } else if (row->class == GW_ABSORBER && layer == GW_LAYER_UNDER) {
    layer = GW_LAYER_PIECES;
    causes = (causes & ~GW_BY_MATCH) | GW_BY_BESIDE;

  } else if (class == GW_BLOCKER) {

    causes |= GW_BY_BESIDE;
  }

  if (layer != row->layer) {
    static const char *const of_layer[] = { "/falls", "/large", "/blocks", "/becomes" };
    gw_json_set (entry, "/layer", gw_json_new_string (gw_home_words[layer]));
    for (gsize i = 0; i < G_N_ELEMENTS (of_layer); i++)
      gw_json_set (entry, of_layer[i], NULL);
  }
  gw_json_set (entry, "/hit_by", NULL);
  gw_put_words (entry, "hit_by", gw_cause_words, causes);
}

void
gw_blank_follow (GwJson *root, const GwSettings *before, const char *pointer)
{
  if (pointer == NULL || before->root == NULL || !g_regex_match_simple ("^/obstacles/\\d+/\\w+$", pointer, 0, 0))
    return;
  g_autofree char *entry = g_path_get_dirname (pointer);
  const GwJson *value = gw_json_find (root, pointer);
  const GwCatalog *catalog = &before->catalog;
  int kind = gw_defaults_find_obstacle (catalog, gw_json_find (before->root, entry));
  if (kind < gw_built_in_catalog ()->n_kinds || (value != NULL && value->type != GW_JSON_STRING))
    return;

  const GwObstacle *row = &catalog->kinds[kind];
  if (g_str_has_suffix (pointer, "/class"))
    follow_class (gw_json_find (root, entry), row);
  if (value == NULL)
    return;
  if (g_str_equal (value->key, "name") && gw_kind_is_unnamed (row) && has_given_symbol (catalog, row)) {
    follow_name (value->parent, catalog, value->text);
  } else if (g_str_equal (value->key, "layer") && row->hit_by == usual_causes (row->layer)) {
    gw_json_set (value->parent, "/hit_by", NULL);
    gw_put_words (value->parent, "hit_by", gw_cause_words, usual_causes (gw_word_find (gw_home_words, value->text)));
  }
}
