/* The SVG of a sprite: a stock picture or a studio's file, fitted to its rectangle. */
#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "core-resources.h"
#include "io/file.h"
#include "io/same-file.h"
#include "picture/sprites.h"

/* All up to the end of the name of the first element. */
#define SVG_START "^(?>\\s+|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^[>]*(?:\\[.*?\\])?\\s*>)*+<(?:\\w+:)?svg\\b"

GBytes *
gw_stock_art (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/gemwright/Gemwright/art/", name, ".svg", NULL);
  return g_resource_lookup_data (gw_core_get_resource (), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

/* Its first element is <svg>, and it is not cut short. */
static gboolean
is_svg (const char *text)
{
  return g_regex_match_simple (SVG_START "(?:[^>]*/>|.*</(\\w+:)?svg\\s*>)", text, G_REGEX_DOTALL, 0);
}

static char *
refuse_art (GwFinding *finding, const char *help)
{
  gw_finding_set_help (finding, "%s", help);
  return NULL;
}

char *
gw_read_studio_art (const char *art, const char *library_folder, GwMark place, GPtrArray *findings)
{
  /* Symbolic links are resolved first, so that neither they nor ".." lead out of the library. */
  g_autofree char *joined = g_build_filename (library_folder, art, NULL);
  g_autofree char *path = realpath (joined, NULL);
  g_autofree char *folder = realpath (library_folder, NULL);
  const GwCode code = GW_CODE_ART_UNUSABLE;
  if (!path || !folder)
    return refuse_art (gw_findings_add (findings, code, place, _ ("the library has no file “%s”"), art),
                       _ ("add the picture, or correct its path, which starts at the library’s folder"));
  if (!gw_path_below (path, folder))
    return refuse_art (gw_findings_add (findings, code, place, _ ("“%s” leads out of the library’s folder"), art),
                       _ ("put the picture itself into the library, and not a link to it"));

  g_autoptr (GPtrArray) problems = gw_findings_new ();
  g_autoptr (GBytes) bytes = gw_file_read (path, GW_MAX_LEVEL_BYTES, problems);
  if (bytes == NULL)
    return refuse_art (gw_findings_add (findings, code, place, _ ("“%s” cannot be used: %s"), art,
                                        ((const GwFinding *) problems->pdata[0])->message),
                       _ ("name a readable SVG file of at most 1 MiB"));
  g_autofree char *text = gw_file_decode (bytes, problems);
  if (text && is_svg (text))
    return g_steal_pointer (&text);
  return refuse_art (gw_findings_add (findings, code, place, _ ("“%s” is not an SVG picture"), art),
                     _ ("save the picture as plain SVG in UTF-8; if Git LFS keeps it, run “git lfs pull”"));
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

static void
fit (GString *svg, const GwSprite *sprite)
{
  if (!is_elastic (svg->str) && !sprite->dyed && sprite->columns == sprite->rows)
    return;
  g_autoptr (GRegex) regex = g_regex_new (SVG_START "([^>]*?)/?>", G_REGEX_DOTALL, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  int start = 0, end = 0;
  if (!g_regex_match (regex, svg->str, 0, &match) || !g_match_info_fetch_pos (match, 1, &start, &end))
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

char *
gw_sprite_svg (const GwSprite *sprite, const char *library_folder)
{
  if (gw_badges_any (&sprite->badges))
    return gw_badges_svg (&sprite->badges, MAX (sprite->columns, 1), MAX (sprite->rows, 1));

  g_autoptr (GPtrArray) unheard = gw_findings_new ();
  g_autofree char *own = sprite->art[0] && library_folder
                             ? gw_read_studio_art (sprite->art, library_folder, GW_MARK_START, unheard)
                             : NULL;
  GString *svg = g_string_new (own);
  if (!own) {
    g_autoptr (GBytes) bytes = gw_stock_art (sprite->name);
    if (!bytes)
      bytes = gw_stock_art ("unknown");
    g_string_append_len (svg, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
    if (sprite->tint[0])
      g_string_replace (svg, "currentColor", sprite->tint, 0);
  }
  fit (svg, sprite);
  return g_string_free (svg, FALSE);
}
