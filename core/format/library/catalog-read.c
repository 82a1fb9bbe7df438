#include "format/library/catalog-read.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <pthread.h>

#include "core-resources.h"
#include "format/keys/read.h"
#include "format/library/rule-check.h"
#include "format/library/settings.h"

static void
refuse (GwReader *reader, GwJson *node, const char *message, const char *help)
{
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, "%s", message), "%s", help);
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
read_tiers (GwReader *reader, GwJson *list, const GwKey *key, GwCatalog *catalog, GwObstacle *chain)
{
  if (!gw_read_list (reader, list, key->example))
    return;
  int count = (int) gw_json_length (list);
  if (count < key->least || count > key->most) {
    refuse (reader, list, _ ("a chain has one to nine tiers"), _ ("list them from the lowest up"));
  } else if (catalog->n_tiers + count > GW_MAX_TIERS) {
    refuse (reader, list, _ ("all chains together can have at most 128 tiers"),
            _ ("remove a chain that no level uses"));
  } else {
    chain->first_tier = catalog->n_tiers;
    chain->most_hits = count;
    for (int i = 0; i < count; i++)
      gw_read_value (reader, gw_json_child (list, i), key->keys, &catalog->tiers[catalog->n_tiers++]);
  }
}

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

/* Returns whether the kind can be played with, as it can with a bad color or picture. */
static gboolean
read_settings (const Cataloger *cataloger, GwJson *node, GwObstacle *entry, gboolean is_new)
{
  GwReader *reader = cataloger->reader;
  gboolean usable = TRUE;
  gw_keys_foreach (key, gw_kind_keys) {
    if (key->flags & GW_KEY_ONLY_SHIPPED || !gw_key_applies (gw_kind_keys, key, entry))
      continue;
    int errors = reader->errors;
    GwJson *member = is_new ? gw_read_claim (reader, node, key) : gw_read_member (node, key->name);
    if (key->type == GW_KEY_SYMBOL)
      read_symbol (reader, member, cataloger->catalog, entry, cataloger->letters);
    else if (key->size == 0)
      read_tiers (reader, member, key, cataloger->catalog, entry);
    else
      gw_read_value (reader, member, key, entry);
    usable &= reader->errors == errors || key->type == GW_KEY_COLOR || key->type == GW_KEY_ART;
  }
  gw_read_unknown_keys (reader, node, gw_kind_keys, entry);
  return usable;
}

static void
read_entry (Cataloger *cataloger, GwJson *node, const GwKey *key)
{
  GwCatalog *catalog = cataloger->catalog;
  GwObstacle entry = { 0 };
  gw_key_init (key, &entry);
  entry.sort = (GwSort) key->usual;
  entry.falls = entry.sort == GW_SORT_CHAIN;
  if (!gw_read_object (cataloger->reader, node, key->example)
      || !gw_read_key (cataloger->reader, node, gw_keys_find (gw_kind_keys, "name"), &entry))
    return;

  int kind = gw_catalog_find_name (catalog, entry.name);
  if (!may_list (cataloger, node, entry.sort, kind))
    return;
  if (kind != GW_NO_KIND)
    entry = catalog->kinds[kind];
  if (!read_settings (cataloger, node, &entry, kind == GW_NO_KIND)) {
    gw_key_clear (&gw_kind_key, &entry);
    return;
  }

  if (kind == GW_NO_KIND)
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
  } else if (clash == GW_CLASH_SIZE) {
    refuse (
        reader, gw_json_member (node, "parameters"),
        _ ("an obstacle with a size of its own is no mark or edge, is not “large”, and does not spread or count down"),
        _ ("remove “size”, or those other settings"));
    obstacle->parameters &= ~GW_TAKES_SIZE;
  } else if (clash == GW_CLASH_BLOCKS) {
    refuse (reader, gw_json_member (node, "blocks"), _ ("an obstacle of this layer cannot block that"),
            _ ("only covers and marks can block everything; one in “pieces” can block “swapping” and “line”, and an "
               "edge “line”"));
    obstacle->blocks &= gw_layer_can_block (obstacle->layer);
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
  gw_keys_foreach (key, gw_library_key.keys) {
    GwJson *list
        = key->type == GW_KEY_LIST && key->keys->keys == gw_kind_keys ? gw_read_member (root, key->name) : NULL;
    if (gw_read_list (reader, list, key->example))
      for (guint i = 0; i < gw_json_length (list); i++)
        read_entry (&cataloger, gw_json_child (list, i), key->keys);
  }

  for (int kind = 0; kind < catalog->n_kinds; kind++)
    for (GwClash clash; cataloger.listed[kind] && (clash = gw_catalog_clash (catalog, kind)) != GW_NO_CLASH;)
      settle_clash (reader, cataloger.listed[kind], &catalog->kinds[kind], clash);
  gw_check_kind_rules (reader, cataloger.listed, catalog);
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
                                                     .every = 1,
                                                     .direction = GW_UP };
}

const GwCatalog *
gw_built_in_catalog (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once (&once, read_built_in);
  return &built_in;
}
