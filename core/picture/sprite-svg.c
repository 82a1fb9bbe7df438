/* The picture of a sprite: a stock one or a studio's file, fitted to its rectangle. */
#include "core-resources.h"
#include "picture/sprites.h"
#include "picture/studio-art.h"

#define STOCK_FOLDER "/io/github/gemwright/Gemwright/art/"

GBytes *
gw_stock_art (const char *name)
{
  g_autofree char *path = g_strconcat (STOCK_FOLDER, name, ".svg", NULL);
  return g_resource_lookup_data (gw_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

gboolean
gw_stock_art_has_hits (const char *name, int hits)
{
  char path[200];
  g_snprintf (path, sizeof path, STOCK_FOLDER "%s-%d.svg", name, hits);
  return g_resource_get_info (gw_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
}

/* Takes an attribute out of those of an element, and returns its value, or NULL if there was none. */
static char *
take_attribute (GString *attributes, const char *name)
{
  g_autofree char *pattern = g_strdup_printf ("\\s%s\\s*=\\s*([\"'])(.*?)\\1", name);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0, end = 0;
  if (!g_regex_match (regex, attributes->str, 0, &match))
    return NULL;
  char *value = g_match_info_fetch (match, 2);
  g_match_info_fetch_pos (match, 0, &start, &end);
  g_string_erase (attributes, start, end - start);
  return value;
}

/* In pixels; `otherwise` if it is missing or relative. */
static int
length_of (const char *text, int otherwise)
{
  if (text == NULL)
    return otherwise;
  char *unit = NULL;
  double length = g_ascii_strtod (text, &unit);
  return length >= 1 && length < 1e6 && (*unit == '\0' || g_str_equal (unit, "px")) ? (int) length : otherwise;
}

/* A picture with a size of its own is stretched. One without is laid out anew, so that its frame keeps its width. */
static void
set_size (GString *attributes, int width, int height)
{
  g_autofree char *own_width = take_attribute (attributes, "width");
  g_autofree char *own_height = take_attribute (attributes, "height");
  g_free (take_attribute (attributes, "preserveAspectRatio"));
  if (strstr (attributes->str, "viewBox") == NULL)
    g_string_append_printf (attributes, " viewBox=\"0 0 %d %d\"", length_of (own_width, width),
                            length_of (own_height, height));
  g_string_append_printf (attributes, " width=\"%d\" height=\"%d\" preserveAspectRatio=\"none\"", width, height);
}

static gboolean
is_elastic (const char *text)
{
  return strstr (text, "width=\"100%\"") != NULL;
}

/* Those of the first element. */
static gboolean
find_attributes (const GString *svg, int *start, int *end)
{
  g_autoptr (GRegex) regex = g_regex_new (GW_SVG_START "([^>]*?)/?>", G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  return g_regex_match (regex, svg->str, 0, &match) && g_match_info_fetch_pos (match, 1, start, end);
}

static void
fit (GString *svg, const GwSprite *sprite)
{
  if (!is_elastic (svg->str) && !sprite->dyed && sprite->columns == sprite->rows)
    return;
  int start = 0, end = 0;
  if (!find_attributes (svg, &start, &end))
    return;

  g_autoptr (GString) attributes = g_string_new_len (svg->str + start, end - start);
  if (sprite->columns != sprite->rows || (is_elastic (attributes->str) && strstr (attributes->str, "viewBox") == NULL))
    set_size (attributes, MAX (sprite->columns, 1) * GW_SPRITE_SIZE, MAX (sprite->rows, 1) * GW_SPRITE_SIZE);
  if (sprite->dyed) {
    g_free (take_attribute (attributes, "color"));
    g_string_append_printf (attributes, " color=\"%s\"", sprite->tint);
  }
  g_string_insert (g_string_erase (svg, start, end - start), start, attributes->str);
}

static GString *
text_of (GBytes *bytes)
{
  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

/* A browser draws nothing of an SVG that lacks its namespaces, as one that was copied from a web page does, or whose
 * declaration names the encoding that the file had before it was read. */
static GBytes *
for_browser (GBytes *picture)
{
  static const char *const namespaces[][2]
      = { { "xmlns", "http://www.w3.org/2000/svg" }, { "xmlns:xlink", "http://www.w3.org/1999/xlink" } };
  GString *svg = text_of (picture);
  const char *first = svg->str + strspn (svg->str, " \t\r\n");
  if (g_str_has_prefix (first, "<?xml") && g_ascii_isspace (first[5]) && strstr (first, "?>"))
    g_string_erase (svg, 0, strstr (first, "?>") + 2 - svg->str);

  int start = 0, end = 0;
  if (find_attributes (svg, &start, &end)) {
    g_autoptr (GString) attributes = g_string_new_len (svg->str + start, end - start);
    for (gsize i = 0; i < (strstr (svg->str, "xlink:") ? 2U : 1U); i++) {
      g_autofree char *own = take_attribute (attributes, namespaces[i][0]);
      g_autofree char *added = own ? g_strdup ("") : g_strdup_printf (" %s=\"%s\"", namespaces[i][0], namespaces[i][1]);
      g_string_insert (svg, start, added);
    }
  }
  return g_string_free_to_bytes (svg);
}

char *
gw_picture_uri (GBytes *picture)
{
  gboolean is_png = gw_picture_is_png (picture);
  g_autoptr (GBytes) bytes = is_png ? g_bytes_ref (picture) : for_browser (picture);
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  return g_strconcat ("data:image/", is_png ? "png" : "svg+xml", ";base64,", encoded, NULL);
}

static GString *
stock_svg (const char *name, const char *tint)
{
  g_autoptr (GBytes) bytes = gw_stock_art (name);
  if (!bytes)
    bytes = gw_stock_art ("unknown");
  GString *svg = text_of (bytes);
  if (*tint)
    g_string_replace (svg, "currentColor", tint, 0);
  return svg;
}

/* What stands in for a studio's picture of a special with its gem, or of a line that is drawn for its column. */
static GString *
stacked_svg (const GwSprite *sprite)
{
  GString *svg = g_string_new ("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 64 64\">");
  g_auto (GStrv) names = g_strsplit (sprite->name, "+", -1);
  for (char **name = names; *name; name++) {
    g_autoptr (GString) upright = g_string_new (*name);
    gboolean turned = g_string_replace (upright, "-column", "-row", 1) > 0;
    g_autoptr (GString) layer = stock_svg (upright->str, sprite->tint);
    g_string_append_printf (svg, "<g transform=\"rotate(%d 32 32)\">%s</g>", turned ? 270 : 0,
                            strstr (layer->str, "<svg"));
  }
  return g_string_append (svg, "</svg>");
}

GBytes *
gw_sprite_picture (const GwSprite *sprite, const char *library_folder)
{
  if (gw_badges_any (&sprite->badges)) {
    char *svg = gw_badges_svg (&sprite->badges, MAX (sprite->columns, 1), MAX (sprite->rows, 1));
    return g_bytes_new_take (svg, strlen (svg));
  }
  g_autoptr (GBytes) own = sprite->art[0] && library_folder ? gw_studio_art_read (sprite->art, library_folder) : NULL;
  if (own && gw_picture_is_png (own))
    return g_steal_pointer (&own);
  GString *svg = own ? text_of (own)
                 : strchr (sprite->name, '+') || g_str_has_suffix (sprite->name, "-column")
                     ? stacked_svg (sprite)
                     : stock_svg (sprite->name, sprite->tint);
  fit (svg, sprite);
  return g_string_free_to_bytes (svg);
}
