/* art-unusable: pictures that the library file names, and that cannot be drawn. */
#include <glib/gi18n-lib.h>

#include "library/cross-check.h"
#include "picture/studio-art.h"

GW_EXPLANATION (ART_UNUSABLE) = {
  .title = N_ ("A picture cannot be used"),
  .meaning = N_ ("The file that “art” names is missing, lies outside the library’s folder, is no sound PNG or SVG, or "
                 "is too large. A PNG may have 4096 pixels a side and 8 MiB, and an SVG 1 MiB."),
  .why = N_ ("The editor and the reports draw a stock shape in its place, and a game may not find the picture."),
  .example = N_ ("The picture was renamed, or was never added to version control."),
  .mend = N_ ("Put the file inside the library’s folder, and give its path from there, with the same capitals."),
  .snippet = "\"art\": \"art/honey.svg\"",
};

static void
list_art (const GwJson *entries, GPtrArray *found)
{
  for (guint i = 0; i < gw_json_length (entries); i++) {
    GwJson *entry = gw_json_child (entries, i), *art = gw_json_member (entry, "art");
    list_art (gw_json_member (entry, "tiers"), found);
    list_art (gw_json_member (entry, "stages"), found);
    list_art (gw_json_member (entry, "specials"), found);
    if (art != NULL && art->type == GW_JSON_STRING && !art->rejected && art->text[0] != '\0')
      g_ptr_array_add (found, art);
  }
}

GPtrArray *
gw_settings_list_art (const GwSettings *settings)
{
  static const char *const keys[] = { "obstacles", "items", "collectibles", "chains", "special_sets", "look" };
  GPtrArray *found = g_ptr_array_new ();
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    list_art (gw_json_member (settings->root, keys[i]), found);
  return found;
}

void
gw_check_art (const GwShelf *shelf, GPtrArray *findings)
{
  g_autoptr (GPtrArray) named = gw_settings_list_art (shelf->settings);
  for (guint i = 0; i < named->len; i++) {
    const GwJson *art = named->pdata[i];
    g_autofree char *path = g_strdelimit (g_strdup (art->text), "\\", '/');
    if (!gw_studio_art_check (path, shelf->folder, art->mark, findings))
      ((GwFinding *) findings->pdata[findings->len - 1])->pointer = gw_json_pointer (art);
  }
}
