#include "editor/model/obstacles/trial.h"

#include "keys/tables.h"
#include "model/level-specials.h"
#include "model/look.h"

enum {
  COLORS = 5,
  SIDE = 7,
  MIDDLE = SIDE / 2,
  MOVES = 30,
  WANTED = 8,
  MOST_HITS = 2,
  COUNTDOWN = 9,
  SIZE = 2
};

typedef struct {
  GwLevel *level;
  const GwCatalog *catalog;
  GwCells taken;
  guint64 placed; /* a bit for each kind */
  guint n_things;
} Trial;

static gboolean
is_free (const Trial *trial, GwLayer layer, GwCells cells)
{
  gboolean free = !gw_cells_any (cells & trial->taken);
  gw_cells_foreach (cell, cells | gw_layer_far_side (layer, cells))
    free &= gw_level_is_floor (trial->level, cell) && trial->level->layers[GW_LAYER_PIECES][cell] == GW_THING_ANY
            && trial->level->layers[layer][cell] == gw_layer_default (layer);
  return free;
}

/* As near to a cell as there is room; no cells if there is none. */
static GwCells
place (Trial *trial, GwLayer layer, GwThing thing, int column, int row)
{
  int width = gw_thing_width (trial->catalog, thing), height = gw_thing_height (trial->catalog, thing);
  int nearest = G_MAXINT;
  GwCells best = GW_NO_CELLS;
  for (int y = 0; y + height <= trial->level->height; y++)
    for (int x = 0; x + width <= trial->level->width; x++) {
      GwCells block = gw_thing_block (trial->catalog, thing, gw_cell (x, y));
      int distance = ABS (x - column) + ABS (y - row);
      if (distance < nearest && is_free (trial, layer, block)) {
        nearest = distance;
        best = block;
      }
    }
  gw_cells_foreach (cell, best)
    trial->level->layers[layer][cell] = thing;
  trial->taken |= best;
  return best;
}

static int
first_kind_in (const GwCatalog *catalog, GwLayer layer)
{
  for (int kind = 0; kind < catalog->n_kinds; kind++)
    if (catalog->kinds[kind].sort == GW_SORT_OBSTACLE && catalog->kinds[kind].layer == layer)
      return kind;
  return GW_NO_KIND;
}

static GwThing
sample_of (const GwCatalog *catalog, int kind, int number)
{
  const GwObstacle *row = &catalog->kinds[kind];
  int hits = row->countdown ? COUNTDOWN : MIN (1 + number, MOST_HITS);
  /* Stages that begin at a number of hits can only be tried from the top. */
  if (row->n_stages > 0 && number > 0)
    hits = row->most_hits;
  GwThing thing = gw_catalog_thing (catalog, kind, MIN (hits, row->most_hits));
  if (row->parameters & GW_TAKES_SIZE)
    thing = gw_thing_with_own (gw_thing_with_own (thing, GW_OWN_WIDTH, SIZE - 1), GW_OWN_HEIGHT, SIZE - 1);
  if (row->parameters & GW_TAKES_COLORS)
    thing = gw_thing_with_own (thing, GW_OWN_COLORS, 1 << (number % 2 == 0 ? GW_RED : GW_BLUE));
  if (row->parameters & GW_TAKES_GROUP)
    thing = gw_thing_with_own (gw_thing_with_own (thing, GW_OWN_GROUP, 1), GW_OWN_PLACE, 1 + number);
  return thing;
}

/* The obstacle that is tried comes first, and gets the best places. */
static void
place_kind (Trial *trial, int kind)
{
  static const int spots[][2] = { { 1, 3 }, { 4, 4 }, { 4, 1 }, { 3, 5 }, { 5, 2 }, { 1, 5 }, { 2, 1 }, { 5, 5 } };
  if (kind == GW_NO_KIND || trial->placed >> kind & 1 || trial->catalog->kinds[kind].sort > GW_SORT_ITEM)
    return;
  const GwObstacle *row = &trial->catalog->kinds[kind];
  gboolean is_first = trial->placed == 0,
           is_small = !gw_thing_is_large (trial->catalog, sample_of (trial->catalog, kind, 0));
  trial->placed |= UINT64_C (1) << kind;
  for (int number = 0; number < 1 + is_first + is_small; number++) {
    const int *spot = spots[trial->n_things++ % G_N_ELEMENTS (spots)];
    GwCells cells = place (trial, row->layer, sample_of (trial->catalog, kind, number), spot[0], spot[1]);
    gw_cells_foreach (cell, row->layer == GW_LAYER_BURIED ? cells : GW_NO_CELLS)
      trial->level->layers[GW_LAYER_UNDER][cell]
          = gw_catalog_thing (trial->catalog, first_kind_in (trial->catalog, GW_LAYER_UNDER), 1);
  }
  if (row->class == GW_SPREADER)
    trial->level->spread[kind].cap = gw_level_sensible_cap (trial->level, kind);
}

static void
place_for_area (Trial *trial, const GwRuleArea *area)
{
  static const GwLayer layers[] = { [GW_WITH_OBSTACLE] = GW_LAYER_PIECES,
                                    [GW_WITH_UNDER] = GW_LAYER_UNDER,
                                    [GW_WITH_COVER] = GW_LAYER_OVER,
                                    [GW_WITH_MARK] = GW_LAYER_MARKS };
  if (*area->of != '\0')
    place_kind (trial, gw_catalog_find_name (trial->catalog, area->of));
  else if (area->with >= GW_WITH_OBSTACLE && area->with <= GW_WITH_MARK)
    place_kind (trial, first_kind_in (trial->catalog, layers[area->with]));
  else if (area->with == GW_WITH_ITEM)
    place (trial, GW_LAYER_PIECES, GW_THING_ITEM, SIDE / 2, 0);
}

static void
ask_for (Trial *trial, const char *name)
{
  GwLevel *level = trial->level;
  int target = gw_target_find (trial->catalog, name);
  gboolean fits = target != GW_NO_TARGET && level->n_objectives < GW_MAX_OBJECTIVES
                  && gw_objective_suits (trial->catalog, GW_COLLECT, target);
  for (int i = 0; i < level->n_objectives; i++)
    fits &= level->objectives[i].target != target;
  if (fits)
    level->objectives[level->n_objectives++] = (GwObjective){ GW_COLLECT, target, WANTED };
}

static void
provide_for (Trial *trial, const GwRule *rule)
{
  place_kind (trial, gw_catalog_find_name (trial->catalog, rule->of));
  for (const GwCondition *it = rule->conditions; it < rule->conditions + rule->n_conditions; it++) {
    place_for_area (trial, &it->area);
    ask_for (trial, it->what);
  }
  for (const GwEffect *it = rule->effects; it < rule->effects + rule->n_effects; it++) {
    place_for_area (trial, &it->area);
    if (it->deed == GW_DO_COLLECT)
      ask_for (trial, it->what);
  }
}

static gboolean
names (const GwObstacle *owner, const char *name)
{
  gboolean found = FALSE;
  for (const GwRule *rule = owner->rules; rule < owner->rules + owner->n_rules; rule++) {
    found |= g_str_equal (rule->of, name);
    for (int i = 0; i < rule->n_conditions; i++)
      found |= g_str_equal (rule->conditions[i].area.of, name);
    for (int i = 0; i < rule->n_effects; i++)
      found |= g_str_equal (rule->effects[i].area.of, name);
  }
  return found;
}

static GwLevel *
read_example (GwSettings *settings, int kind, const char *text)
{
  g_autoptr (GwDocument) document = text != NULL ? gw_document_parse (text, settings) : NULL;
  gboolean serves = document != NULL && document->level != NULL
                    && gw_findings_count (document->findings, GW_SEVERITY_ERROR) == 0
                    && gw_level_possible_obstacles (document->level, &settings->catalog) >> kind & 1;
  return serves ? gw_level_copy (document->level) : NULL;
}

static GwLevel *
plain_level (const GwSettings *settings)
{
  GwColor colors[GW_N_COLORS];
  gw_look_rank_colors (&settings->catalog, colors);
  GwLevel *level = gw_level_new (SIDE, SIDE);
  level->seed = 1;
  level->budget = (GwBudget){ GW_BUDGET_MOVES, MOVES };
  level->ends = GW_ENDS_ON_BUDGET;
  level->options = settings->options;
  const GwSpecialSet *set = gw_settings_find_special_set (settings, settings->options.special_set);
  gw_level_set_specials (level, set != NULL ? set : &gw_classic_specials);
  for (int i = 0; i < COLORS; i++)
    level->drops.weight[colors[i]] = 1;
  return level;
}

GwLevel *
gw_trial_level (GwSettings *settings, int kind, const char *example)
{
  const GwCatalog *catalog = &settings->catalog;
  const GwObstacle *row = &catalog->kinds[kind];
  Trial trial = { read_example (settings, kind, example), catalog };
  gboolean is_own = trial.level == NULL;
  if (is_own)
    trial.level = plain_level (settings);
  trial.placed = gw_level_possible_obstacles (trial.level, catalog);
  place_kind (&trial, kind);
  unsigned colors = row->hit_colors;
  for (int i = 0; i < row->n_stages; i++)
    colors |= row->stages[i].hit_colors;
  for (int color = 0; is_own && color < GW_N_COLORS; color++)
    if (colors >> color & 1)
      trial.level->drops.weight[color] = 1;

  ask_for (&trial, row->yields);
  for (int owner = 0; owner < catalog->n_kinds; owner++) {
    if (owner != kind && !names (&catalog->kinds[owner], row->name))
      continue;
    place_kind (&trial, owner);
    for (int i = 0; i < catalog->kinds[owner].n_rules; i++)
      provide_for (&trial, &catalog->kinds[owner].rules[i]);
  }
  if (!is_own)
    return trial.level;

  /* So that blasts can be tried too. */
  place (&trial, GW_LAYER_PIECES, gw_piece (GW_ANY_COLOR, GW_ROW_LINE), SIDE - 1, 3);
  place (&trial, GW_LAYER_PIECES, gw_piece (GW_ANY_COLOR, GW_BOMB), 3, 3);
  gw_level_fit_specials (trial.level, catalog);
  if (trial.level->n_objectives == 0)
    trial.level->objectives[trial.level->n_objectives++] = (GwObjective){ GW_SCORE, GW_NO_TARGET, 1 };
  return trial.level;
}

static void
place_special (Trial *trial, const char *name, GwColor color, int column, int row)
{
  int kind = gw_special_find (trial->catalog, name);
  if (kind != GW_NO_SPECIAL)
    place (trial, GW_LAYER_PIECES, gw_piece (color, gw_special_of_kind (kind, 0)), column, row);
}

GwLevel *
gw_trial_special_level (const GwSettings *settings, const GwSpecialSet *set, GwRuleSetId rules, const char *first,
                        const char *second)
{
  static const int corners[][2] = { { 0, SIDE - 1 }, { SIDE - 1, SIDE - 1 }, { 0, 0 }, { SIDE - 1, 0 } };
  Trial trial = { plain_level (settings), &settings->catalog };
  GwLevel *level = trial.level;
  level->rules = rules;
  level->options.specials = (1U << GW_N_BUILT_IN_KINDS) - 1;
  level->objectives[level->n_objectives++] = (GwObjective){ GW_SCORE, GW_NO_TARGET, 1 };
  g_strlcpy (level->options.special_set, set->name, sizeof level->options.special_set);
  gw_level_set_specials (level, set);

  place_special (&trial, first, GW_RED, MIDDLE, MIDDLE);
  if (second == NULL) {
    place (&trial, GW_LAYER_PIECES, gw_piece (GW_RED, GW_PLAIN), MIDDLE - 1, MIDDLE);
    place (&trial, GW_LAYER_PIECES, gw_piece (GW_RED, GW_PLAIN), MIDDLE + 1, MIDDLE - 1);
  } else {
    const GwSpecialRow *last = &set->specials[set->n_specials - 1];
    second = *second != '\0' ? second : g_str_equal (last->name, first) ? set->specials->name : last->name;
    place_special (&trial, second, GW_BLUE, MIDDLE + 1, MIDDLE);
  }
  for (int i = 0, count = 0; second == NULL && i < set->n_specials && count < (int) G_N_ELEMENTS (corners); i++)
    if (!g_str_equal (set->specials[i].name, first)) {
      place_special (&trial, set->specials[i].name, GW_ANY_COLOR, corners[count][0], corners[count][1]);
      count++;
    }
  gw_level_fit_specials (level, trial.catalog);
  return level;
}
