#include "editor/model/painting/cell-phrases.h"

#include <glib/gi18n.h>

#include "finding/phrase.h"

char *
gw_phrase_title (const char *name)
{
  char first[8] = "";
  g_unichar_to_utf8 (g_unichar_totitle (g_utf8_get_char (name)), first);
  return g_strconcat (first, *name != '\0' ? g_utf8_next_char (name) : "", NULL);
}

char *
gw_phrase_target_title (const GwCatalog *catalog, int target)
{
  return gw_phrase_title (gw_phrase_target (catalog, target));
}

static char *
phrase_thing (const GwCatalog *catalog, GwThing thing)
{
  static const char *const specials[] = { N_ ("Random Piece"), N_ ("Row Clearer"),  N_ ("Column Clearer"),
                                          N_ ("Bomb"),         N_ ("Homing Piece"), N_ ("Rainbow") };
  if (thing == GW_NOTHING)
    return g_strdup (_ ("Empty"));
  if (thing == GW_THING_ITEM)
    return g_strdup (_ ("Item"));
  if (gw_thing_has_kind (thing))
    return gw_phrase_target_title (catalog, GW_TARGET_OBSTACLE + gw_thing_kind (thing));

  const char *special = _ (specials[gw_thing_special (thing)]);
  if (!gw_thing_is_piece (thing) || gw_thing_color (thing) == GW_ANY_COLOR)
    return g_strdup (special);
  if (gw_thing_special (thing) == GW_PLAIN)
    return gw_phrase_target_title (catalog, gw_thing_color (thing));
  /* Translators: a special and its color, as in "Bomb (red)". */
  return g_strdup_printf (_ ("%s (%s)"), special, gw_phrase_target (catalog, gw_thing_color (thing)));
}

char *
gw_phrase_brush (const GwCatalog *catalog, GwBrush brush)
{
  static const char *const terrains[] = { N_ ("Floor"), N_ ("Hole"), N_ ("Wall") };
  static const char *const gravities[]
      = { N_ ("Gravity Down"), N_ ("Gravity Left"), N_ ("Gravity Up"), N_ ("Gravity Right") };
  static const char *const others[] = {
    [GW_BRUSH_CURRENT] = N_ ("Gravity Along the Stroke"),
    [GW_BRUSH_FENCE] = N_ ("Fence"),
    [GW_BRUSH_PORTAL] = N_ ("Portal"),
    [GW_BRUSH_SPAWNER] = N_ ("Spawner"),
    [GW_BRUSH_EXIT] = N_ ("Exit"),
  };
  if (brush.kind != GW_BRUSH_LAYER)
    return g_strdup (_ (others[brush.kind]));
  if (gw_thing_is_unread (brush.value))
    return g_strdup (_ ("Unknown Token"));
  if (brush.layer == GW_LAYER_TERRAIN)
    return g_strdup (_ (terrains[brush.value]));
  if (brush.layer == GW_LAYER_GRAVITY)
    return g_strdup (_ (gravities[brush.value]));
  return phrase_thing (catalog, brush.value);
}

static void
append_numbered (GString *text, const GwCatalog *catalog, const char *name, GwThing thing)
{
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  int number = gw_thing_hits (thing);
  if (kind->sort == GW_SORT_CHAIN) {
    g_autofree char *tier = gw_phrase_tier (catalog, gw_thing_kind (thing), number);
    g_string_append (text, tier);
  } else if (kind->sort == GW_SORT_LOCK) {
    g_string_append_printf (text, _ ("Locked until order %d is filled"), number);
  } else if (kind->countdown) {
    /* Translators: the name of a countdown, and the number that it stands at. */
    g_string_append_printf (text, _ ("%s, at %d"), name, number);
  } else {
    g_string_append_printf (text, ngettext ("%s, %d hit", "%s, %d hits", number), name, number);
  }
}

const char *
gw_phrase_number_title (const GwObstacle *kind)
{
  if (kind->sort == GW_SORT_CHAIN)
    return _ ("Tier");
  if (kind->sort == GW_SORT_LOCK)
    return _ ("Order That Opens It");
  return kind->countdown ? _ ("Counts From") : _ ("Hits");
}

char *
gw_phrase_cell_contents (const GwLevel *level, const GwCatalog *catalog, int cell)
{
  g_autoptr (GString) contents = g_string_new (NULL);
  for (int layer = 0; layer < GW_N_LAYERS; layer++) {
    GwBrush brush = gw_layer_brush (layer, level->layers[layer][cell]);
    if (brush.value == gw_layer_default (layer) && !(layer == GW_LAYER_PIECES && gw_level_is_floor (level, cell)))
      continue;
    g_autofree char *name = gw_phrase_brush (catalog, brush);
    if (contents->len > 0)
      g_string_append (contents, " · ");
    if (gw_brush_is_obstacle (brush))
      append_numbered (contents, catalog, name, brush.value);
    else
      g_string_append (contents, name);
  }
  char name[GW_CELL_NAME_SIZE];
  /* Translators: a cell's name, and what it holds. */
  return g_strdup_printf (C_ ("cell", "%s: %s"), gw_cell_name (cell, name), contents->str);
}
