#include "format/values/tokens.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "model/words.h"

gsize
gw_next_token (const char *text, gsize *offset)
{
  const char *start = text + *offset;
  while (*start && (*start == ' ' || g_unichar_isspace (g_utf8_get_char (start))))
    start = g_utf8_next_char (start);
  const char *end = start;
  while (*end && *end != ' ' && !g_unichar_isspace (g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  *offset = start - text;
  return end - start;
}

static void
explain_layer (GwFinding *finding, const GwCatalog *catalog, GwLayer layer)
{
  g_autoptr (GString) symbols = g_string_new (NULL);
  for (const GwObstacle *obstacle = catalog->kinds; obstacle < catalog->kinds + catalog->n_kinds; obstacle++)
    if (obstacle->layer == gw_layer_home (layer) && *obstacle->symbol)
      g_string_append_printf (symbols, "%s%s (%s)", symbols->len ? ", " : "", obstacle->symbol, obstacle->name);

  if (layer == GW_LAYER_TERRAIN)
    gw_finding_set_help (finding, _ ("use “.” for floor, “_” for a hole or “#” for a wall"));
  else if (layer == GW_LAYER_GRAVITY)
    gw_finding_set_help (finding, _ ("use “.” or “v” for down, or “^”, “<” or “>”"));
  else if (layer == GW_LAYER_PIECES)
    gw_finding_set_help (finding,
                         _ ("use “.”, a color (r o y g b p c w), a color and a special (r- r| r* r+), “@” for a "
                            "rainbow, “$” for an item, “-” for nothing, or one of %s"),
                         symbols->str);
  else if (symbols->len == 0)
    gw_finding_set_help (finding,
                         _ ("the library has no obstacle of this layer; “gemwright gallery” lists some to add"));
  else
    gw_finding_set_help (finding, _ ("use “.”, or an obstacle and its hits: %s"), symbols->str);
}

static GwFinding *
report_parameter (GwReader *reader, const GwJson *node, const GwObstacle *obstacle, const char *excerpt)
{
  static const char *const examples[] = { ":3x2", ":rb", ":20", ":>", ":s2", ":#1.2" };
  g_autoptr (GString) taken = g_string_new (NULL);
  for (int i = 0; gw_parameter_words[i]; i++)
    if (obstacle->parameters >> i & 1)
      g_string_append_printf (taken, "%s%s (%s)", taken->len ? ", " : "", gw_parameter_words[i], examples[i]);
  GwFinding *finding = gw_reader_report (reader, GW_CODE_TOKEN_UNKNOWN, node,
                                         _ ("“%s” has a parameter that %s does not take"), excerpt, obstacle->name);
  if (taken->len > 0)
    gw_finding_set_help (finding, _ ("it takes each of these once, within its range: %s"), taken->str);
  else
    gw_finding_set_help (finding,
                         _ ("remove all from the “:” on, or list the parameter under the obstacle’s “parameters”"));
  return finding;
}

static void
explain_special (GwFinding *finding, const GwCatalog *catalog)
{
  g_autoptr (GString) own = g_string_new (NULL);
  for (int i = 0; i < catalog->n_own_specials; i++)
    g_string_append_printf (own, " r:%s", catalog->own_specials[i]);
  gw_finding_set_help (
      finding,
      _ ("write a special as one of these, with any color, “.” for a dealt one or “n” for none: r- r| r* r+ r@%s"),
      own->str);
}

GwFinding *
gw_report_token (GwReader *reader, const GwJson *node, GwLayer layer, const char *token)
{
  GwThing meant = GW_NOTHING;
  GwTokenResult result = gw_token_parse (reader->catalog, layer, token, &meant);
  const GwObstacle *obstacle = &reader->catalog->kinds[result == GW_TOKEN_UNKNOWN ? 0 : gw_thing_kind (meant)];
  g_autofree char *excerpt = gw_phrase_excerpt (token);

  if (result == GW_TOKEN_BAD_PARAMETER)
    return report_parameter (reader, node, obstacle, excerpt);
  if (result == GW_TOKEN_BAD_HITS) {
    GwFinding *finding
        = obstacle->sort != GW_SORT_OBSTACLE
              ? gw_reader_report (reader, GW_CODE_TOKEN_UNKNOWN, node, _ ("“%s” is out of range: %s goes up to %d"),
                                  excerpt, obstacle->name, obstacle->most_hits)
              : gw_reader_report (reader, GW_CODE_TOKEN_UNKNOWN, node,
                                  g_dngettext (GETTEXT_PACKAGE, "“%s” is out of range: %s takes at most %d hit",
                                               "“%s” is out of range: %s takes at most %d hits", obstacle->most_hits),
                                  excerpt, obstacle->name, obstacle->most_hits);
    if (obstacle->most_hits == 1)
      gw_finding_set_help (finding, _ ("write %s1"), obstacle->symbol);
    else
      gw_finding_set_help (finding, _ ("write %s1 to %s%d"), obstacle->symbol, obstacle->symbol, obstacle->most_hits);
    return finding;
  }

  GwFinding *finding = gw_reader_report (reader, GW_CODE_TOKEN_UNKNOWN, node,
                                         _ ("“%s” is not a token of the “%s” layer"), excerpt, gw_layer_words[layer]);
  g_autofree char *other_case = g_ascii_islower (*token) ? g_ascii_strup (token, -1) : g_ascii_strdown (token, -1);
  if (result == GW_TOKEN_WRONG_LAYER)
    gw_finding_set_help (finding, _ ("%s belongs in the “%s” layer; move it there"), obstacle->name,
                         gw_layer_words[obstacle->layer]);
  else if (gw_token_parse (reader->catalog, layer, other_case, &meant) == GW_TOKEN_OK)
    gw_finding_set_help (finding, _ ("did you mean “%s”? Letter case matters on the board"), other_case);
  else if (layer == GW_LAYER_PIECES && *token && token[1] == ':')
    explain_special (finding, reader->catalog);
  else
    explain_layer (finding, reader->catalog, layer);
  if (gw_token_parse (reader->catalog, layer, other_case, &meant) == GW_TOKEN_OK)
    finding->suggestion = g_steal_pointer (&other_case);
  return finding;
}
