#include "editor/model/painting/cell-phrases.h"

#include <glib/gi18n.h>

#include "editor/model/painting/conveyor-edits.h"
#include "finding/phrase.h"
#include "format/level/level-properties.h"
#include "model/words.h"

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

char *
gw_phrase_special_title (const GwCatalog *catalog, const GwSpecialRow *row)
{
  static const char *const titles[] = { N_ ("Line Clearer"), N_ ("Bomb"), N_ ("Homing Piece"), N_ ("Rainbow") };
  int kind = gw_word_find (gw_special_kind_words, row->name);
  const char *own = gw_special_own_title (catalog, row, gw_special_find (catalog, row->name));
  return *own != '\0' ? gw_phrase_one_line (own)
         : kind >= 0  ? g_strdup (_ (titles[kind]))
                      : gw_phrase_title (row->name);
}

/* Empty unless the look or the level's set gives that kind a title. */
static const char *
own_title (const GwLevel *level, const GwCatalog *catalog, int kind)
{
  const GwSpecialRow *row = level != NULL ? gw_level_special_row (level, catalog, kind) : NULL;
  return gw_special_own_title (catalog, row, kind);
}

char *
gw_phrase_target_in (const GwLevel *level, const GwCatalog *catalog, int target)
{
  const char *own = gw_subject_is_special (target) ? own_title (level, catalog, target - GW_TARGET_SPECIAL) : "";
  return *own != '\0' ? gw_phrase_one_line (own) : gw_phrase_target_title (catalog, target);
}

static char *
phrase_special (const GwLevel *level, const GwCatalog *catalog, GwSpecial special)
{
  static const char *const built_in[] = { N_ ("Random Piece"), N_ ("Row Clearer"),  N_ ("Column Clearer"),
                                          N_ ("Bomb"),         N_ ("Homing Piece"), N_ ("Rainbow") };
  int kind = gw_special_kind (special);
  if (special == GW_PLAIN && *gw_look (catalog, GW_LOOK_RANDOM, 0)->title != '\0')
    return gw_phrase_target_title (catalog, GW_LOOK_RANDOM);
  if (special == GW_PLAIN || (special < GW_N_BUILT_IN_SPECIALS && *own_title (level, catalog, kind) == '\0'))
    return g_strdup (_ (built_in[special]));
  g_autofree char *title = gw_phrase_target_in (level, catalog, GW_TARGET_SPECIAL + kind);
  /* Translators: %s is what a library calls its line clearer, such as "Rocket". */
  return g_strdup_printf (special == GW_ROW_LINE      ? _ ("%s, Row")
                          : special == GW_COLUMN_LINE ? _ ("%s, Column")
                                                      : "%s",
                          title);
}

static char *
phrase_thing (const GwLevel *level, const GwCatalog *catalog, GwThing thing)
{
  if (thing == GW_NOTHING)
    return g_strdup (_ ("Empty"));
  if (thing == GW_THING_ITEM)
    return g_strdup (_ ("Item"));
  if (gw_thing_has_kind (thing))
    return gw_phrase_target_title (catalog, GW_TARGET_OBSTACLE + gw_thing_kind (thing));

  thing = level != NULL ? gw_level_as_played (level, catalog, thing) : thing;
  g_autofree char *special = phrase_special (level, catalog, gw_thing_special (thing));
  if (!gw_thing_is_piece (thing) || gw_thing_color (thing) == GW_ANY_COLOR)
    return g_steal_pointer (&special);
  if (gw_thing_special (thing) == GW_PLAIN)
    return gw_phrase_target_title (catalog, gw_thing_color (thing));
  /* Translators: a special and its color, as in "Bomb (red)". */
  return g_strdup_printf (_ ("%s (%s)"), special, gw_phrase_target (catalog, gw_thing_color (thing)));
}

char *
gw_phrase_brush_in (const GwLevel *level, const GwCatalog *catalog, GwBrush brush)
{
  gboolean is_special = brush.kind == GW_BRUSH_LAYER && gw_thing_special (brush.value) != GW_PLAIN;
  return is_special ? phrase_thing (level, catalog, brush.value) : gw_phrase_brush (catalog, brush);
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
    [GW_BRUSH_CONVEYOR] = N_ ("Conveyor"),
  };
  int subject = gw_brush_subject (brush);
  if (subject >= GW_N_TARGETS && subject != GW_LOOK_GRAVITY && *gw_look (catalog, subject, 0)->title != '\0')
    return gw_phrase_target_title (catalog, subject);
  if (brush.kind != GW_BRUSH_LAYER)
    return g_strdup (_ (others[brush.kind]));
  if (gw_thing_is_unread (brush.value))
    return g_strdup (_ ("Unknown Token"));
  if (brush.layer == GW_LAYER_TERRAIN)
    return g_strdup (_ (terrains[brush.value]));
  if (brush.layer == GW_LAYER_GRAVITY)
    return g_strdup (_ (gravities[brush.value]));
  return phrase_thing (NULL, catalog, brush.value);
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
  } else if (kind->most_hits == 1 && (kind->permanent || gw_kind_causes (kind) == 0)) {
    g_string_append (text, name);
  } else {
    g_string_append_printf (text, ngettext ("%s, %d hit", "%s, %d hits", number), name, number);
  }
}

static void
append_parameters (GString *text, const GwCatalog *catalog, GwThing thing)
{
  static const char *const facings[]
      = { N_ ("facing down"), N_ ("facing left"), N_ ("facing up"), N_ ("facing right") };
  const GwObstacle *kind = &catalog->kinds[gw_thing_kind (thing)];
  if (kind->parameters & GW_TAKES_SIZE && gw_thing_is_large (catalog, thing))
    g_string_append_printf (text, ", %d × %d", gw_thing_width (catalog, thing), gw_thing_height (catalog, thing));
  for (int color = 0; color < GW_N_COLORS; color++)
    if (gw_thing_own (thing, GW_OWN_COLORS) >> color & 1)
      g_string_append_printf (text, ", %s", gw_phrase_target (catalog, color));
  if (kind->parameters & GW_TAKES_COUNT)
    g_string_append_printf (g_string_append (text, ", "), _ ("count %d"), gw_thing_own (thing, GW_OWN_COUNT));
  if (gw_thing_own (thing, GW_OWN_DIRECTION))
    g_string_append_printf (text, ", %s", _ (facings[(gw_thing_own (thing, GW_OWN_DIRECTION) - 1) % GW_N_DIRECTIONS]));
  if (kind->parameters & GW_TAKES_STAGE && gw_thing_stage (kind, thing) < kind->n_stages)
    g_string_append_printf (text, ", %s", kind->stages[gw_thing_stage (kind, thing)].name);
  if (gw_thing_own (thing, GW_OWN_GROUP))
    g_string_append_printf (g_string_append (text, ", "), _ ("group %d"), gw_thing_own (thing, GW_OWN_GROUP));
  if (gw_thing_own (thing, GW_OWN_PLACE))
    g_string_append_printf (g_string_append (text, ", "), _ ("place %d"), gw_thing_own (thing, GW_OWN_PLACE));
}

char *
gw_phrase_placed (const GwCatalog *catalog, GwBrush brush)
{
  g_autofree char *name = gw_phrase_brush (catalog, brush);
  if (!gw_brush_is_obstacle (brush))
    return g_steal_pointer (&name);
  GString *text = g_string_new (NULL);
  int part = gw_thing_part (&catalog->kinds[gw_thing_kind (brush.value)], brush.value);
  const char *of_part = part > 0 ? gw_look (catalog, gw_brush_subject (brush), part)->title : "";
  append_numbered (text, catalog, *of_part != '\0' ? of_part : name, brush.value);
  append_parameters (text, catalog, brush.value);
  return g_string_free (text, FALSE);
}

char *
gw_phrase_on_side (const char *name, GwDirection side)
{
  /* Translators: %s is an obstacle that lies on that side of a cell. */
  return g_strdup_printf (side == GW_DOWN   ? _ ("%s, below")
                          : side == GW_LEFT ? _ ("%s, on the left")
                          : side == GW_UP   ? _ ("%s, above")
                                            : _ ("%s, on the right"),
                          name);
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
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  for (int layer = 0; layer < GW_N_LAYERS; layer++) {
    GwBrush brush = gw_layer_brush (layer, level->layers[layer][cell]);
    if (gw_layer_home (layer) != GW_LAYER_EDGES
        && (brush.value != gw_layer_default (layer) || (layer == GW_LAYER_PIECES && gw_level_is_floor (level, cell))))
      g_ptr_array_add (parts, gw_brush_is_obstacle (brush) ? gw_phrase_placed (catalog, brush)
                                                           : gw_phrase_brush_in (level, catalog, brush));
  }
  for (GwDirection side = GW_DOWN; side < GW_N_DIRECTIONS; side++) {
    GwBrush edge = gw_layer_brush (GW_LAYER_EDGES, gw_edge_thing (level, cell, side));
    g_autofree char *placed = edge.value != GW_NOTHING ? gw_phrase_placed (catalog, edge) : NULL;
    if (placed != NULL)
      g_ptr_array_add (parts, gw_phrase_on_side (placed, side));
  }
  if (gw_conveyor_at (level, cell) != NULL)
    g_ptr_array_add (parts, gw_phrase_brush (catalog, (GwBrush){ .kind = GW_BRUSH_CONVEYOR }));
  g_autoptr (GwJson) properties = gw_level_cell_properties (level, cell);
  for (guint i = 0; i < gw_json_length (properties); i++) {
    const GwJson *value = gw_json_child (properties, i);
    g_autofree char *both
        = g_strjoin (" ", value->key, g_strcmp0 (value->text, "true") != 0 ? value->text : NULL, NULL);
    g_ptr_array_add (parts, gw_phrase_excerpt (both));
  }
  g_ptr_array_add (parts, NULL);
  g_autofree char *contents = g_strjoinv (" · ", (char **) parts->pdata);
  char name[GW_CELL_NAME_SIZE];
  /* Translators: a cell's name, and what it holds. */
  return g_strdup_printf (C_ ("cell", "%s: %s"), gw_cell_name (cell, name), contents);
}
