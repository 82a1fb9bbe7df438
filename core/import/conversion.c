#include "import/conversion.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

gboolean
gw_conversion_refuse (GwConversion *conversion, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (conversion->refusal == NULL)
    conversion->refusal = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return FALSE;
}

void
gw_conversion_note (GwConversion *conversion, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (conversion->notes, note, g_str_equal, NULL))
    g_ptr_array_add (conversion->notes, g_steal_pointer (&note));
}

void
gw_conversion_note_cells (GwConversion *conversion, const GwCells *cells, const char *format)
{
  if (!gw_cells_any (*cells))
    return;
  g_autofree char *names = gw_phrase_cells (cells);
  gw_conversion_note (conversion, format, names);
}

gboolean
gw_conversion_begin (GwConversion *conversion, int width, int height, gboolean diagonal)
{
  if (width < 1 || height < 1 || width > GW_SIDE || height > GW_SIDE)
    return gw_conversion_refuse (conversion, _ ("its board is %d×%d, and a board can be from 1×1 to 16×16"), width,
                                 height);
  conversion->level = gw_level_new (width, height);
  conversion->level->options.diagonal = diagonal;
  gw_options_given (&conversion->level->options, diagonal) = true;
  return TRUE;
}

gboolean
gw_conversion_set_budget (GwConversion *conversion, GwBudgetUnit unit, int amount)
{
  if (amount < 1)
    return gw_conversion_refuse (conversion, _ ("it allows no moves and no time"));
  conversion->level->budget
      = (GwBudget){ unit, MIN (amount, unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS) };
  if (conversion->level->budget.amount < amount) {
    g_autofree char *budget = gw_phrase_budget (conversion->level->budget);
    gw_conversion_note (conversion, _ ("the limit was cut to %s, the most that a level can have"), budget);
  }
  return TRUE;
}

void
gw_conversion_set_stars (GwConversion *conversion, const int scores[GW_MAX_STARS])
{
  GwStars stars = { GW_STARS_BY_SCORE };
  for (int i = 0; i < GW_MAX_STARS; i++)
    if (scores[i] > (stars.n_thresholds > 0 ? stars.at[stars.n_thresholds - 1] : -1))
      stars.at[stars.n_thresholds++] = scores[i];
  if (stars.n_thresholds >= 2)
    conversion->level->stars = stars;
  if (stars.n_thresholds < GW_MAX_STARS)
    gw_conversion_note (conversion, "%s",
                        stars.n_thresholds >= 2 ? _ ("a star that needs no more than the one before it was dropped")
                                                : _ ("the stars do not rise, and were dropped"));
}

void
gw_conversion_keep (GwConversion *conversion, const char *key, const GwJson *value)
{
  if (!gw_json_member (conversion->properties, key))
    gw_json_add (conversion->properties, key, gw_json_copy (value));
}

GwThing
gw_conversion_obstacle (const GwConversion *conversion, const char *name, int hits)
{
  int kind = gw_catalog_find_name (conversion->catalog, name);
  return gw_obstacle (kind, MIN (hits, conversion->catalog->kinds[kind].most_hits));
}

int
gw_conversion_target (const GwConversion *conversion, const char *name)
{
  return gw_target_find (conversion->catalog, name);
}

void
gw_conversion_add_objective (GwConversion *conversion, GwObjectiveType type, int target, int count)
{
  GwLevel *level = conversion->level;
  if (type == GW_CLEAR && gw_level_count_target (level, target) == 0) {
    gw_conversion_note (conversion, _ ("a goal to clear what the board does not hold was dropped"));
    return;
  }
  if (type != GW_CLEAR && count < 1)
    return;

  for (GwObjective *known = level->objectives; known < level->objectives + level->n_objectives; known++)
    if (known->type == type && known->target == target) {
      known->count = MAX (known->count, count);
      gw_conversion_note (conversion, _ ("two goals for the same thing became one, the larger"));
      return;
    }
  if (level->n_objectives < GW_MAX_OBJECTIVES)
    level->objectives[level->n_objectives++] = (GwObjective){ type, target, count };
  else
    gw_conversion_note (conversion, _ ("the goals after the eighth were dropped"));
}

void
gw_conversion_set_exits (GwConversion *conversion)
{
  GwLevel *level = conversion->level;
  level->has_exits = TRUE;
  for (int column = 0; column < level->width; column++) {
    int row = level->height - 1;
    while (row >= 0 && !gw_level_is_floor (level, gw_cell (column, row)))
      row--;
    if (row >= 0)
      gw_cells_add (&level->exits, gw_cell (column, row));
  }
}

static gboolean
ends_a_run (const GwThing *pieces, int cell, GwDirection back)
{
  GwThing piece = pieces[cell];
  if (!gw_thing_is_piece (piece) || gw_thing_color (piece) == GW_ANY_COLOR)
    return FALSE;
  for (int step = 0; step < 2; step++) {
    cell = gw_cell_step (cell, back);
    if (cell == GW_NO_CELL || !gw_thing_is_target (pieces[cell], (int) gw_thing_color (piece)))
      return FALSE;
  }
  return TRUE;
}

/* The kits let a level open with a match standing; our rules do not. */
static void
break_up_matches (GwConversion *conversion)
{
  GwThing *pieces = conversion->level->layers[GW_LAYER_PIECES];
  GwCells changed = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (ends_a_run (pieces, cell, GW_LEFT) || ends_a_run (pieces, cell, GW_UP)) {
      pieces[cell] = gw_thing_with_color (pieces[cell], GW_ANY_COLOR);
      gw_cells_add (&changed, cell);
    }
  gw_conversion_note_cells (conversion, &changed,
                            _ ("the color at %s is now dealt, because the level opened with a match"));
}

static gboolean
can_be_dealt (const GwLevel *level, const GwCatalog *catalog)
{
  GwGame game;
  g_autoptr (GwPlan) plan = gw_plan_new (level, catalog);
  return gw_game_start (&game, plan, level->seed) == GW_DEAL_OK;
}

/* The kits play on from fixed pieces that fall into a match, and shuffle those that have no move. */
static void
release_colors_if_need_be (GwConversion *conversion)
{
  if (can_be_dealt (conversion->level, conversion->catalog))
    return;
  g_autoptr (GwLevel) released = gw_level_copy (conversion->level);
  for (GwThing *piece = released->layers[GW_LAYER_PIECES]; piece < released->layers[GW_LAYER_PIECES] + GW_N_CELLS;
       piece++)
    if (gw_thing_is_piece (*piece))
      *piece = gw_thing_with_color (*piece, GW_ANY_COLOR);
  if (can_be_dealt (released, conversion->catalog)) {
    memcpy (conversion->level->layers, released->layers, sizeof released->layers);
    gw_conversion_note (conversion,
                        _ ("the fixed colors are now dealt, because they fell into a match or left no move"));
  } else {
    gw_conversion_note (conversion, _ ("it has no valid opening under Gemwright’s rules; “gemwright check” says why"));
  }
}

static void
note_properties (GwConversion *conversion)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  for (guint i = 0; i < gw_json_length (conversion->properties); i++) {
    g_autofree char *key = gw_phrase_excerpt (gw_json_child (conversion->properties, i)->key);
    g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", key);
  }
  if (keys->len > 0)
    gw_conversion_note (conversion, _ ("kept in “properties”, with no effect on play: %s"), keys->str);
}

static gboolean
finish (GwConversion *conversion)
{
  GwLevel *level = conversion->level;
  int floor = 0, venom = gw_catalog_find_name (conversion->catalog, "venom");
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    floor += gw_level_is_floor (level, cell);
  if (floor == 0)
    return gw_conversion_refuse (conversion, _ ("its board has no cell to play on"));
  if (level->n_objectives == 0)
    return gw_conversion_refuse (conversion, _ ("it has no goal, and no first star to take for one"));

  if (gw_level_obstacles (level) >> venom & 1) {
    level->spread[venom].cap = floor;
    gw_conversion_note (conversion, _ ("the spreader became venom, which may take the whole board, as in the kit"));
  }
  break_up_matches (conversion);
  release_colors_if_need_be (conversion);
  gw_conversion_note (conversion,
                      _ ("points are counted by Gemwright’s rules, so stars and score goals need another look"));
  note_properties (conversion);
  return TRUE;
}

static gboolean
convert_json (GwConversion *conversion, const char *text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (text, findings, NULL);
  const GwFinding *syntax = gw_findings_find (findings, GW_CODE_JSON_SYNTAX);
  if (root == NULL && syntax)
    return gw_conversion_refuse (conversion, _ ("line %d: %s"), gw_finding_place (syntax).line, syntax->message);
  /* Many games have "tiles", a width and a height. */
  if (gw_json_member (root, "tiles") && gw_json_member (root, "width") && gw_json_member (root, "height")
      && (gw_json_member (root, "limitType") || gw_json_member (root, "availableColors")))
    return gw_convert_candy_kit (conversion, root);
  return gw_conversion_refuse (
      conversion, "%s",
      gw_json_find (root, "/board/terrain")
          ? _ ("it is a Gemwright level already")
          : _ ("it is in no format that Gemwright knows, which are those of Candy Match 3 Kit and Jelly Garden"));
}

gboolean
gw_conversion_run (GwConversion *conversion, const char *text, const GwCatalog *catalog)
{
  *conversion = (GwConversion){
    .catalog = catalog,
    .properties = gw_json_new (GW_JSON_OBJECT),
    .notes = g_ptr_array_new_with_free_func (g_free),
  };
  gboolean is_json = text[strspn (text, " \t\r\n")] == '{';
  return (is_json ? convert_json (conversion, text) : gw_convert_jelly_garden (conversion, text))
         && finish (conversion);
}

void
gw_conversion_clear (GwConversion *conversion)
{
  gw_level_free (conversion->level);
  gw_json_free (conversion->properties);
  g_clear_pointer (&conversion->notes, g_ptr_array_unref);
  g_free (conversion->refusal);
}

gboolean
gw_conversion_uses (const GwConversion *conversion, const char *name)
{
  int target = gw_conversion_target (conversion, name);
  gboolean used = gw_level_count_target (conversion->level, target) > 0;
  for (int i = 0; i < conversion->level->n_objectives; i++)
    used |= conversion->level->objectives[i].target == target;
  return used;
}

char *
gw_conversion_write (const GwConversion *conversion, GwSettings *settings)
{
  g_autofree char *text = gw_level_write (conversion->level, conversion->catalog);
  if (gw_json_length (conversion->properties) == 0)
    return g_steal_pointer (&text);
  g_autoptr (GwDocument) document = gw_document_parse (text, settings);
  return gw_document_write_value (document, "/properties", gw_json_copy (conversion->properties));
}
