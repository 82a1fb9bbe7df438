#include "import/draft.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "sim/batch.h"

gboolean
gw_draft_refuse (GwDraft *draft, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  if (draft->refusal == NULL)
    draft->refusal = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return FALSE;
}

void
gw_draft_note (GwDraft *draft, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (!g_ptr_array_find_with_equal_func (draft->notes, note, g_str_equal, NULL))
    g_ptr_array_add (draft->notes, g_steal_pointer (&note));
}

void
gw_draft_note_cells (GwDraft *draft, const GwCells *cells, const char *format)
{
  if (!gw_cells_any (*cells))
    return;
  g_autofree char *names = gw_phrase_cells (cells);
  gw_draft_note (draft, format, names);
}

gboolean
gw_draft_begin (GwDraft *draft, int width, int height, gboolean diagonal)
{
  if (width < 1 || height < 1 || width > GW_SIDE || height > GW_SIDE)
    return gw_draft_refuse (draft, _ ("its board is %d×%d, and a board can be from 1×1 to 16×16"), width, height);
  draft->level = gw_level_new (width, height);
  draft->level->options.diagonal = diagonal;
  draft->level->options.given = 1 << GW_OPTION_DIAGONAL;
  return TRUE;
}

gboolean
gw_draft_set_budget (GwDraft *draft, GwBudgetUnit unit, int amount)
{
  if (amount < 1)
    return gw_draft_refuse (draft, _ ("it allows no moves and no time"));
  draft->level->budget
      = (GwBudget){ unit, MIN (amount, unit == GW_BUDGET_MOVES ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS) };
  if (draft->level->budget.amount < amount) {
    g_autofree char *budget = gw_phrase_budget (draft->level->budget);
    gw_draft_note (draft, _ ("the limit was cut to %s, the most that a level can have"), budget);
  }
  return TRUE;
}

void
gw_draft_set_stars (GwDraft *draft, const int scores[GW_MAX_STARS])
{
  GwStars stars = { GW_STARS_BY_SCORE };
  for (int i = 0; i < GW_MAX_STARS; i++)
    if (scores[i] > (stars.n_tiers > 0 ? stars.at[stars.n_tiers - 1] : -1))
      stars.at[stars.n_tiers++] = scores[i];
  if (stars.n_tiers >= 2)
    draft->level->stars = stars;
  if (stars.n_tiers < GW_MAX_STARS)
    gw_draft_note (draft, "%s",
                   stars.n_tiers >= 2 ? _ ("a star that needs no more than the one before it was dropped")
                                      : _ ("the stars do not rise, and were dropped"));
}

void
gw_draft_keep (GwDraft *draft, const char *key, const GwJson *value)
{
  if (!gw_json_member (draft->properties, key))
    gw_json_add (draft->properties, key, gw_json_copy (value));
}

GwThing
gw_draft_obstacle (const GwDraft *draft, const char *name, int hits)
{
  int kind = gw_catalog_find_name (draft->catalog, name);
  return gw_obstacle (kind, MIN (hits, draft->catalog->kinds[kind].most_hits));
}

int
gw_draft_target (const GwDraft *draft, const char *name)
{
  return gw_target_find (draft->catalog, name);
}

void
gw_draft_add_objective (GwDraft *draft, GwObjectiveType type, int target, int count)
{
  GwLevel *level = draft->level;
  if (type == GW_CLEAR && gw_level_count_target (level, target) == 0) {
    gw_draft_note (draft, _ ("a goal to clear what the board does not hold was dropped"));
    return;
  }
  if (type != GW_CLEAR && count < 1)
    return;

  for (GwObjective *known = level->objectives; known < level->objectives + level->n_objectives; known++)
    if (known->type == type && known->target == target) {
      known->count = MAX (known->count, count);
      gw_draft_note (draft, _ ("two goals for the same thing became one, the larger"));
      return;
    }
  if (level->n_objectives < GW_MAX_OBJECTIVES)
    level->objectives[level->n_objectives++] = (GwObjective){ type, target, count };
  else
    gw_draft_note (draft, _ ("the goals after the eighth were dropped"));
}

void
gw_draft_set_exits (GwDraft *draft)
{
  GwLevel *level = draft->level;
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
break_up_matches (GwDraft *draft)
{
  GwThing *pieces = draft->level->layers[GW_LAYER_PIECES];
  GwCells changed = GW_NO_CELLS;
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    if (ends_a_run (pieces, cell, GW_LEFT) || ends_a_run (pieces, cell, GW_UP)) {
      pieces[cell] = gw_thing_with_color (pieces[cell], GW_ANY_COLOR);
      gw_cells_add (&changed, cell);
    }
  gw_draft_note_cells (draft, &changed, _ ("the color at %s is now dealt, because the level opened with a match"));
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
release_colors_if_need_be (GwDraft *draft)
{
  if (can_be_dealt (draft->level, draft->catalog))
    return;
  g_autoptr (GwLevel) released = gw_level_copy (draft->level);
  for (GwThing *piece = released->layers[GW_LAYER_PIECES]; piece < released->layers[GW_LAYER_PIECES] + GW_N_CELLS;
       piece++)
    if (gw_thing_is_piece (*piece))
      *piece = gw_thing_with_color (*piece, GW_ANY_COLOR);
  if (can_be_dealt (released, draft->catalog)) {
    memcpy (draft->level->layers, released->layers, sizeof released->layers);
    gw_draft_note (draft, _ ("the fixed colors are now dealt, because they fell into a match or left no move"));
  } else {
    gw_draft_note (draft, _ ("it has no valid opening under Gemwright’s rules; “gemwright check” says why"));
  }
}

static void
note_properties (GwDraft *draft)
{
  g_autoptr (GString) keys = g_string_new (NULL);
  for (guint i = 0; i < gw_json_length (draft->properties); i++) {
    g_autofree char *key = gw_phrase_excerpt (gw_json_child (draft->properties, i)->key);
    g_string_append_printf (keys, "%s%s", i > 0 ? ", " : "", key);
  }
  if (keys->len > 0)
    gw_draft_note (draft, _ ("kept in “properties”, with no effect on play: %s"), keys->str);
}

static gboolean
finish (GwDraft *draft)
{
  GwLevel *level = draft->level;
  int floor = 0, venom = gw_catalog_find_name (draft->catalog, "venom");
  for (int cell = 0; cell < GW_N_CELLS; cell++)
    floor += gw_level_is_floor (level, cell);
  if (floor == 0)
    return gw_draft_refuse (draft, _ ("its board has no cell to play on"));
  if (level->n_objectives == 0)
    return gw_draft_refuse (draft, _ ("it has no goal, and no first star to take for one"));

  if (gw_level_obstacles (level) >> venom & 1) {
    level->spread[venom].cap = floor;
    gw_draft_note (draft, _ ("the spreader became venom, which may take the whole board, as in the kit"));
  }
  break_up_matches (draft);
  release_colors_if_need_be (draft);
  gw_draft_note (draft, _ ("points are counted by Gemwright’s rules, so stars and score goals need another look"));
  note_properties (draft);
  return TRUE;
}

static gboolean
convert_json (GwDraft *draft, const char *text)
{
  g_autoptr (GPtrArray) findings = gw_findings_new ();
  g_autoptr (GwJson) root = gw_json_parse (text, findings, NULL);
  const GwFinding *syntax = gw_findings_find (findings, GW_CODE_JSON_SYNTAX);
  if (root == NULL && syntax)
    return gw_draft_refuse (draft, _ ("line %d: %s"), gw_finding_place (syntax).line, syntax->message);
  if (gw_json_member (root, "tiles"))
    return gw_convert_candy_kit (draft, root);
  return gw_draft_refuse (draft, "%s",
                          gw_json_member (root, "board") ? _ ("it is a Gemwright level already")
                                                         : _ ("it is not a level of a kit that Gemwright knows"));
}

gboolean
gw_draft_convert (GwDraft *draft, const char *text, const GwCatalog *catalog)
{
  *draft = (GwDraft){
    .catalog = catalog,
    .properties = gw_json_new (GW_JSON_OBJECT),
    .notes = g_ptr_array_new_with_free_func (g_free),
  };
  gboolean is_json = text[strspn (text, " \t\r\n")] == '{';
  return (is_json ? convert_json (draft, text) : gw_convert_jelly_garden (draft, text)) && finish (draft);
}

void
gw_draft_clear (GwDraft *draft)
{
  gw_level_free (draft->level);
  gw_json_free (draft->properties);
  g_clear_pointer (&draft->notes, g_ptr_array_unref);
  g_free (draft->refusal);
}

gboolean
gw_draft_uses (const GwDraft *draft, const char *name)
{
  int target = gw_draft_target (draft, name);
  gboolean used = gw_level_count_target (draft->level, target) > 0;
  for (int i = 0; i < draft->level->n_objectives; i++)
    used |= draft->level->objectives[i].target == target;
  return used;
}

char *
gw_draft_write (const GwDraft *draft, GwSettings *settings)
{
  g_autofree char *text = gw_level_write (draft->level, draft->catalog);
  if (gw_json_length (draft->properties) == 0)
    return g_steal_pointer (&text);
  g_autoptr (GwDocument) document = gw_document_parse (text, settings);
  return gw_document_write_value (document, "/properties", gw_json_copy (draft->properties));
}
