#include "format/catalog-read.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <pthread.h>

#include "core-resources.h"
#include "model/words.h"

const char *const gw_obstacle_keys[]
    = { "name",  "symbol",    "class",   "layer",  "most_hits", "hit_by", "hit_colors", "falls", "permanent",
        "large", "countdown", "becomes", "yields", "every",     "rest",   "color",      "art",   NULL };
const char *const gw_item_keys[] = { "name", "symbol", "color", "art", NULL };
const char *const gw_collectible_keys[] = { "name", "color", "art", NULL };
const char *const gw_chain_keys[] = { "name", "symbol", "rarity", "color", "tiers", NULL };

static void
refuse (GwReader *reader, GwJson *node, const char *message, const char *help)
{
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, "%s", message), "%s", help);
}

static gboolean
read_name (GwReader *reader, GwJson *node, char name[GW_MAX_OBSTACLE_NAME + 1])
{
  const char *typed = NULL;
  if (!gw_read_text (reader, node, &typed))
    return FALSE;

  g_autofree char *tidy = gw_tidy_name (typed);
  gboolean well_formed = g_ascii_isalpha (*tidy) && tidy[strspn (tidy, G_CSET_a_2_z G_CSET_DIGITS "_- ")] == '\0';
  if (!well_formed || g_strlcpy (name, tidy, GW_MAX_OBSTACLE_NAME + 1) > GW_MAX_OBSTACLE_NAME) {
    refuse (reader, node, _ ("this cannot be a name"),
            _ ("use up to 32 of a–z, 0–9, “_”, “-” and spaces, beginning with a letter"));
    return FALSE;
  }
  if (gw_word_find (gw_color_words, name) >= 0 || gw_word_find (gw_special_kind_words, name) >= 0) {
    refuse (reader, node, _ ("a color or special already has this name"), _ ("choose another name"));
    return FALSE;
  }
  return TRUE;
}

static void
read_symbol (GwReader *reader, GwJson *node, const GwCatalog *catalog, GwObstacle *obstacle, size_t letters)
{
  const char *symbol = NULL;
  if (!gw_read_text (reader, node, &symbol) || (*symbol && g_str_equal (symbol, obstacle->symbol)))
    return;

  if (strlen (symbol) != letters || !g_ascii_isupper (symbol[0]) || !g_ascii_isalpha (symbol[letters - 1]))
    refuse (reader, node, _ ("this cannot be a symbol in a library"),
            _ ("use two letters, the first a capital, as in “Bx”; single letters are kept for what is built in"));
  else if (gw_catalog_find_symbol (catalog, symbol) != GW_NO_KIND)
    refuse (reader, node, _ ("something else already has this symbol"), _ ("choose two other letters"));
  else
    g_strlcpy (obstacle->symbol, symbol, sizeof obstacle->symbol);
}

static void
read_color (GwReader *reader, GwJson *node, GwObstacle *obstacle)
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return;
  g_autofree char *tidy = gw_tidy_name (text);
  if (tidy[0] == '#' && strlen (tidy) == 7 && strspn (tidy + 1, "0123456789abcdef") == 6)
    g_strlcpy (obstacle->color, tidy, sizeof obstacle->color);
  else
    refuse (reader, node, _ ("this is not a color"), _ ("write it like “#c08040”"));
}

static void
read_art (GwReader *reader, GwJson *node, char art[GW_ART_SIZE])
{
  const char *text = NULL;
  if (!gw_read_text (reader, node, &text))
    return;
  g_auto (GStrv) steps = g_strsplit_set (text, "/\\", -1);
  if (*text && *steps[0] && !g_strv_contains ((const char *const *) steps, "..") && strlen (text) < GW_ART_SIZE) {
    g_strlcpy (art, text, GW_ART_SIZE);
    g_strdelimit (art, "\\", '/');
  } else {
    refuse (reader, node, _ ("art must be a file inside the library"),
            _ ("give a short path from the library's folder, like “art/honey.svg”"));
  }
}

static void
read_behavior (GwReader *reader, GwJson *node, GwObstacle *obstacle, gboolean is_new)
{
  static const char *const layers[] = { "pieces", "under", "over", NULL };
  obstacle->class = gw_read_word (reader, gw_read_member (node, "class"), gw_class_words, obstacle->class);
  obstacle->layer = GW_LAYER_PIECES
                    + gw_read_word (reader,
                                    is_new ? gw_read_required (reader, node, "layer", "\"pieces\"")
                                           : gw_read_member (node, "layer"),
                                    layers, (int) obstacle->layer - GW_LAYER_PIECES);
  gw_read_int (reader, gw_read_member (node, "most_hits"), 1, GW_MAX_HITS, &obstacle->most_hits);
  gw_read_words (reader,
                 is_new ? gw_read_required (reader, node, "hit_by", "[\"beside\", \"blast\"]")
                        : gw_read_member (node, "hit_by"),
                 gw_cause_words, &obstacle->hit_by);
  gw_read_flag (reader, gw_read_member (node, "falls"), &obstacle->falls);
  gw_read_int (reader, gw_read_member (node, "every"), 1, GW_MAX_PAUSE, &obstacle->every);
  gw_read_int (reader, gw_read_member (node, "rest"), 0, GW_MAX_PAUSE, &obstacle->rest);

  gw_read_words (reader, gw_read_member (node, "hit_colors"), gw_color_words, &obstacle->hit_colors);
  gw_read_flag (reader, gw_read_member (node, "permanent"), &obstacle->permanent);
  gw_read_flag (reader, gw_read_member (node, "large"), &obstacle->large);
  gw_read_flag (reader, gw_read_member (node, "countdown"), &obstacle->countdown);
  read_name (reader, gw_read_member (node, "becomes"), obstacle->becomes);
  read_name (reader, gw_read_member (node, "yields"), obstacle->yields);
}

static void
read_tier (GwReader *reader, GwJson *node, GwTier *tier)
{
  const char *name = NULL;
  if (!gw_read_object (reader, node, "{ \"name\": \"Plank\", \"art\": \"art/plank.svg\" }"))
    return;
  GwJson *name_node = gw_read_required (reader, node, "name", "\"Plank\"");
  if (gw_read_text (reader, name_node, &name) && strlen (name) >= sizeof tier->name)
    refuse (reader, name_node, _ ("this name is too long"), _ ("shorten it to 64 bytes"));
  else if (name)
    g_strlcpy (tier->name, name, sizeof tier->name);
  read_art (reader, gw_read_member (node, "art"), tier->art);
  gw_read_check_keys (reader, node, GW_KEYS ("name", "art"));
}

static void
read_chain (GwReader *reader, GwJson *node, GwCatalog *catalog, GwObstacle *chain, gboolean is_new)
{
  const char *example = "[{ \"name\": \"Twig\" }, { \"name\": \"Plank\" }]";
  chain->falls = true;
  chain->rarity = gw_read_word (reader, gw_read_member (node, "rarity"), gw_rarity_words, chain->rarity);
  GwJson *tiers = is_new ? gw_read_required (reader, node, "tiers", example) : gw_read_member (node, "tiers");
  if (!gw_read_list (reader, tiers, example))
    return;

  int count = (int) gw_json_length (tiers);
  if (count < 1 || count > GW_MAX_HITS) {
    refuse (reader, tiers, _ ("a chain has one to nine tiers"), _ ("list them from the lowest up"));
  } else if (catalog->n_tiers + count > GW_MAX_TIERS) {
    refuse (reader, tiers, _ ("all chains together can have at most 128 tiers"),
            _ ("remove a chain that no level uses"));
  } else {
    chain->first_tier = catalog->n_tiers;
    chain->most_hits = count;
    for (int i = 0; i < count; i++)
      read_tier (reader, gw_json_child (tiers, i), &catalog->tiers[catalog->n_tiers++]);
  }
}

static const struct {
  const char *key, *example;
  const char *const *keys;
} sorts[] = {
  [GW_SORT_OBSTACLE]
  = { "obstacles", "{ \"name\": \"honey\", \"symbol\": \"Hn\", \"layer\": \"under\", \"hit_by\": [\"match\"] }",
      gw_obstacle_keys },
  [GW_SORT_ITEM] = { "items", "{ \"name\": \"key\", \"symbol\": \"Ky\" }", gw_item_keys },
  [GW_SORT_COLLECTIBLE] = { "collectibles", "{ \"name\": \"pearl\" }", gw_collectible_keys },
  [GW_SORT_CHAIN]
  = { "chains", "{ \"name\": \"wood\", \"symbol\": \"Wd\", \"tiers\": [{ \"name\": \"Twig\" }] }", gw_chain_keys },
};

typedef struct {
  GwReader *reader;
  GwCatalog *catalog;
  size_t letters;               /* of a new symbol */
  GwJson *listed[GW_MAX_KINDS]; /* each kind's entry in this file */
} Cataloger;

static gboolean
may_list (const Cataloger *cataloger, GwJson *node, GwSort sort, int kind)
{
  if (kind == GW_NO_KIND && cataloger->catalog->n_kinds == GW_MAX_KINDS)
    refuse (cataloger->reader, node,
            _ ("a library can have at most 64 obstacles, items, collectibles and chains, the built-in ones included"),
            _ ("remove one that no level uses"));
  else if (kind != GW_NO_KIND && cataloger->catalog->kinds[kind].sort != sort)
    refuse (cataloger->reader, node, _ ("something of another sort already has this name"), _ ("choose another name"));
  else if (kind != GW_NO_KIND && cataloger->listed[kind])
    refuse (cataloger->reader, node, _ ("this is listed twice"), _ ("put all its settings into one entry"));
  else
    return TRUE;
  return FALSE;
}

static void
read_entry (Cataloger *cataloger, GwJson *node, GwSort sort)
{
  GwReader *reader = cataloger->reader;
  GwCatalog *catalog = cataloger->catalog;
  GwObstacle entry = { .sort = sort, .layer = GW_LAYER_PIECES, .most_hits = 1, .every = 1 };
  int errors = reader->errors;
  if (!gw_read_object (reader, node, sorts[sort].example)
      || !read_name (reader, gw_read_required (reader, node, "name", "\"honey\""), entry.name))
    return;

  int kind = gw_catalog_find_name (catalog, entry.name);
  gboolean is_new = kind == GW_NO_KIND;
  if (!may_list (cataloger, node, sort, kind))
    return;
  if (!is_new)
    entry = catalog->kinds[kind];

  if (sort != GW_SORT_COLLECTIBLE)
    read_symbol (reader, is_new ? gw_read_required (reader, node, "symbol", "\"Hn\"") : gw_read_member (node, "symbol"),
                 catalog, &entry, cataloger->letters);
  if (sort == GW_SORT_OBSTACLE)
    read_behavior (reader, node, &entry, is_new);
  if (sort == GW_SORT_CHAIN)
    read_chain (reader, node, catalog, &entry, is_new);
  gboolean usable = reader->errors == errors;
  read_color (reader, gw_read_member (node, "color"), &entry);
  if (sort != GW_SORT_CHAIN)
    read_art (reader, gw_read_member (node, "art"), entry.art);
  gw_read_check_keys (reader, node, sorts[sort].keys);
  if (!usable)
    return;

  if (is_new)
    kind = catalog->n_kinds++;
  catalog->kinds[kind] = entry;
  cataloger->listed[kind] = node;
}

/* Reports a clash, and takes away what caused it, so that the catalog stays safe to draw and play with. */
static void
settle_clash (GwReader *reader, GwJson *node, GwObstacle *obstacle, GwClash clash)
{
  if (clash == GW_CLASH_MOVES_IN_LAYER) {
    refuse (reader, node, _ ("only an obstacle in the “pieces” layer can fall or spread"),
            _ ("change its “layer”, or its “class” or “falls”"));
    obstacle->falls = false;
    obstacle->class = GW_BLOCKER;
  } else if (clash == GW_CLASH_LARGE) {
    refuse (reader, gw_json_member (node, "large"),
            _ ("a large obstacle lies in the “pieces” layer, and does not fall, spread or count down"),
            _ ("remove “large”, or those other settings"));
    obstacle->large = false;
  } else if (clash == GW_CLASH_COUNTDOWN) {
    refuse (reader, gw_json_member (node, "countdown"), _ ("a countdown can neither spread nor be permanent"),
            _ ("remove “countdown”, or that other setting"));
    obstacle->countdown = false;
  } else if (clash == GW_CLASH_YIELDS) {
    GwFinding *finding = gw_reader_report (reader, GW_CODE_REFERENCE_UNKNOWN, gw_json_member (node, "yields"),
                                           _ ("there is no collectible called “%s”"), obstacle->yields);
    gw_finding_set_help (finding, _ ("add \"collectibles\": [{ \"name\": \"%s\" }] to this file"), obstacle->yields);
    *obstacle->yields = '\0';
  } else {
    refuse (reader, gw_json_member (node, "becomes"),
            clash == GW_CLASH_CIRCLE
                ? _ ("this obstacle would in the end become itself again")
                : _ ("an obstacle can only become another obstacle of its layer that is not large"),
            clash == GW_CLASH_CIRCLE ? _ ("end the row of “becomes” somewhere; “permanent” makes one that lasts")
                                     : _ ("name such an obstacle, built-in or listed here"));
    *obstacle->becomes = '\0';
  }
}

void
gw_read_catalog (GwReader *reader, GwJson *root, GwCatalog *catalog)
{
  Cataloger cataloger = { reader, catalog, catalog->n_kinds == 0 ? 1 : 2 };
  for (GwSort sort = GW_SORT_OBSTACLE; sort < G_N_ELEMENTS (sorts); sort++) {
    GwJson *list = gw_read_member (root, sorts[sort].key);
    g_autofree char *example = g_strdup_printf ("[%s]", sorts[sort].example);
    if (gw_read_list (reader, list, example))
      for (guint i = 0; i < gw_json_length (list); i++)
        read_entry (&cataloger, gw_json_child (list, i), sort);
  }

  for (int kind = 0; kind < catalog->n_kinds; kind++)
    for (GwClash clash; cataloger.listed[kind] && (clash = gw_catalog_clash (catalog, kind)) != GW_NO_CLASH;)
      settle_clash (reader, cataloger.listed[kind], &catalog->kinds[kind], clash);
}

static GwCatalog built_in;

static void
read_built_in (void)
{
  g_autoptr (GBytes) bytes = g_resource_lookup_data (
      gw_core_get_resource (), "/io/github/gemwright/Gemwright/obstacles.json", G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (g_bytes_get_data (bytes, NULL), findings, NULL);
  g_auto (GwReader) reader = { .findings = findings, .catalog = &built_in };
  gw_read_catalog (&reader, root, &built_in);
  g_assert (findings->len == 0);

  /* It is no row of the file, since a library can neither change it nor add another. Its number is an objective's. */
  built_in.kinds[built_in.n_kinds++] = (GwObstacle){ .name = "lock",
                                                     .symbol = "X",
                                                     .sort = GW_SORT_LOCK,
                                                     .layer = GW_LAYER_OVER,
                                                     .most_hits = GW_MAX_OBJECTIVES,
                                                     .every = 1 };
}

const GwCatalog *
gw_built_in_catalog (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once (&once, read_built_in);
  return &built_in;
}
