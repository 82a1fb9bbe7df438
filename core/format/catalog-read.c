#include "format/catalog-read.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <pthread.h>

#include "core-resources.h"
#include "model/words.h"

const char *const gw_obstacle_keys[]
    = { "name", "symbol", "class", "layer", "most_hits", "hit_by", "falls", "every", "rest", "color", "art", NULL };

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
    refuse (reader, node,
            _("this cannot be an obstacle's name"),
               _("use up to 32 of a–z, 0–9, “_”, “-” and spaces, beginning with a letter"));
    return FALSE;
  }
  if (gw_word_find (gw_color_words, name) >= 0 || gw_word_find (gw_special_kind_words, name) >= 0) {
    refuse (reader, node, _("a color or special already has this name"), _("choose another name"));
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
    refuse (reader, node,
            _("this cannot be the symbol of a library's obstacle"),
               _("use two letters, the first a capital, as in “Bx”; single letters are kept for built-in obstacles"));
  else if (gw_catalog_find_symbol (catalog, symbol) != GW_NO_KIND)
    refuse (reader, node, _("another obstacle already has this symbol"), _("choose two other letters"));
  else
    g_strlcpy (obstacle->symbol, symbol, sizeof obstacle->symbol);
}

static void
read_looks (GwReader *reader, GwJson *node, GwObstacle *obstacle)
{
  const char *text = NULL;
  GwJson *color = gw_read_member (node, "color"), *art = gw_read_member (node, "art");

  if (gw_read_text (reader, color, &text)) {
    g_autofree char *tidy = gw_tidy_name (text);
    if (tidy[0] == '#' && strlen (tidy) == 7 && strspn (tidy + 1, "0123456789abcdef") == 6)
      g_strlcpy (obstacle->color, tidy, sizeof obstacle->color);
    else
      refuse (reader, color, _("this is not a color"), _("write it like “#c08040”"));
  }
  if (gw_read_text (reader, art, &text)) {
    g_auto (GStrv) steps = g_strsplit_set (text, "/\\", -1);
    if (*text && *steps[0] && !g_strv_contains ((const char *const *) steps, "..")
        && strlen (text) < sizeof obstacle->art) {
      g_strlcpy (obstacle->art, text, sizeof obstacle->art);
      g_strdelimit (obstacle->art, "\\", '/');
    } else {
      refuse (reader, art,
              _("art must be a file inside the library"),
                 _("give a short path from the library's folder, like “art/honey.svg”"));
    }
  }
}

static void
read_behavior (GwReader *reader, GwJson *node, GwObstacle *obstacle, gboolean is_new)
{
  static const char *const layers[] = { "pieces", "under", "over", NULL };
  int errors = reader->errors;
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

  if (reader->errors == errors && obstacle->layer != GW_LAYER_PIECES
      && (obstacle->falls || obstacle->class == GW_SPREADER))
    refuse (reader, node,
            _("only an obstacle in the “pieces” layer can fall or spread"),
               _("change its “layer”, or its “class” or “falls”"));
}

static void
read_obstacle (GwReader *reader, GwJson *node, GwCatalog *catalog, size_t letters, guint64 *listed)
{
  GwObstacle obstacle = { .layer = GW_LAYER_PIECES, .most_hits = 1, .every = 1 };
  int errors = reader->errors;
  if (!gw_read_object (reader, node,
                       "{ \"name\": \"honey\", \"symbol\": \"Hn\", \"layer\": \"under\", \"hit_by\": [\"match\"] }")
      || !read_name (reader, gw_read_required (reader, node, "name", "\"honey\""), obstacle.name))
    return;

  int kind = gw_catalog_find_name (catalog, obstacle.name);
  gboolean is_new = kind == GW_NO_KIND;
  if (is_new && catalog->n_kinds == GW_MAX_KINDS) {
    refuse (reader, node,
            _("a library can have at most 64 kinds of obstacle, the built-in ones included"),
               _("remove one that no level uses"));
    return;
  }
  if (!is_new && *listed >> kind & 1) {
    refuse (reader, node, _("this obstacle is listed twice"), _("put all its settings into one entry"));
    return;
  }

  if (!is_new)
    obstacle = catalog->kinds[kind];
  read_symbol (reader, is_new ? gw_read_required (reader, node, "symbol", "\"Hn\"") : gw_read_member (node, "symbol"),
               catalog, &obstacle, letters);
  read_behavior (reader, node, &obstacle, is_new);
  gboolean usable = reader->errors == errors;
  read_looks (reader, node, &obstacle);
  gw_read_check_keys (reader, node, gw_obstacle_keys);
  if (!usable)
    return;

  if (is_new)
    kind = catalog->n_kinds++;
  catalog->kinds[kind] = obstacle;
  *listed |= G_GUINT64_CONSTANT (1) << kind;
}

void
gw_read_catalog (GwReader *reader, GwJson *list, GwCatalog *catalog)
{
  size_t letters = catalog->n_kinds == 0 ? 1 : 2;
  guint64 listed = 0;
  if (!gw_read_list (reader, list, "[{ \"name\": \"ice\", \"most_hits\": 3 }]"))
    return;
  for (guint i = 0; i < gw_json_length (list); i++)
    read_obstacle (reader, gw_json_child (list, i), catalog, letters, &listed);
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
  gw_read_catalog (&reader, gw_read_member (root, "obstacles"), &built_in);
  g_assert (findings->len == 0);
}

const GwCatalog *
gw_built_in_catalog (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once (&once, read_built_in);
  return &built_in;
}
