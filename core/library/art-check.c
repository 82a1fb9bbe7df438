/* art-unusable: pictures that the library file names, and that cannot be drawn. */
#include <glib/gi18n-lib.h>

#include "library/cross-check.h"
#include "picture/sprites.h"

GW_EXPLANATION (ART_UNUSABLE) = {
  .title = N_ ("A picture cannot be used"),
  .meaning = N_ ("The file that “art” names is missing, lies outside the library’s folder, or is not an SVG picture."),
  .why = N_ ("The editor and the reports draw a stock shape in its place, and a game may not find the picture."),
  .example = N_ ("The picture was renamed, or was never added to version control."),
  .mend = N_ ("Put the SVG file inside the library’s folder, and give its path from there, with the same capitals."),
  .snippet = "\"art\": \"art/honey.svg\"",
};

static void
check_entries (const GwJson *list, const char *folder, GPtrArray *findings)
{
  for (guint i = 0; i < gw_json_length (list); i++) {
    const GwJson *entry = gw_json_child (list, i), *art = gw_json_member (entry, "art");
    check_entries (gw_json_member (entry, "tiers"), folder, findings);
    check_entries (gw_json_member (entry, "stages"), folder, findings);
    check_entries (gw_json_member (entry, "specials"), folder, findings);
    if (art == NULL || art->type != GW_JSON_STRING || art->rejected || art->text[0] == '\0')
      continue;

    guint earlier = findings->len;
    g_autofree char *path = g_strdelimit (g_strdup (art->text), "\\", '/');
    g_autofree char *svg = gw_read_studio_art (path, folder, art->mark, findings);
    if (svg == NULL)
      ((GwFinding *) findings->pdata[earlier])->pointer = gw_json_pointer (art);
  }
}

void
gw_check_art (const GwShelf *shelf, GPtrArray *findings)
{
  static const char *const lists[] = { "obstacles", "items", "collectibles", "chains", "special_sets" };
  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    check_entries (gw_json_member (shelf->settings->root, lists[i]), shelf->folder, findings);
}
