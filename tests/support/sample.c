/* Everything in a generated level but its board and its library. */
#include "support/sample-private.h"

int
sample_between (Sample *sample, int low, int high)
{
  return g_rand_int_range (sample->random, low, high + 1);
}

gboolean
sample_chance (Sample *sample, int percent)
{
  return percent > 0 && sample_between (sample, 0, 99) < percent;
}

gboolean
sample_has_mechanics (const Sample *sample)
{
  return sample->style == SAMPLE_MECHANICS || sample->style == SAMPLE_CRAMPED_MECHANICS
         || (sample_has_specials (sample) && sample->seed % 2 == 0);
}

gboolean
sample_has_specials (const Sample *sample)
{
  return sample->style == SAMPLE_SPECIALS || sample->style == SAMPLE_CRAMPED_SPECIALS;
}

gboolean
sample_is_varied (const Sample *sample)
{
  return sample->style != SAMPLE_ANY && sample->style != SAMPLE_CRAMPED;
}

static gboolean
is_cramped (SampleStyle style)
{
  return style == SAMPLE_CRAMPED || style == SAMPLE_CRAMPED_MECHANICS || style == SAMPLE_CRAMPED_SPECIALS;
}

static int
pick_side (Sample *sample, SampleStyle style)
{
  if (sample_chance (sample, 6))
    return sample_between (sample, 1, 3);
  if (is_cramped (style) || (style != SAMPLE_ANY && !sample_chance (sample, 8)))
    return sample_between (sample, 4, 7);
  return sample_chance (sample, 15) ? GW_SIDE : sample_between (sample, 4, sample_chance (sample, 25) ? GW_SIDE : 9);
}

static void
pick_colors (Recipe *recipe)
{
  recipe->n_colors = (int) SAMPLE_ONE_OF (recipe->sample, 3, 3, 4, 4, 4, 5, 5, 5, 6, 7, 8);
  if (recipe->level->width * recipe->level->height <= 30 && sample_chance (recipe->sample, 20))
    recipe->n_colors = sample_between (recipe->sample, 1, 2);
  for (int color = 0; color < GW_N_COLORS; color++) {
    int other = sample_between (recipe->sample, 0, color);
    recipe->colors[color] = recipe->colors[other];
    recipe->colors[other] = color;
  }
}

static void
make_drops (Recipe *recipe, GwDrops *drops, int n_colors)
{
  Sample *sample = recipe->sample;
  gboolean even = sample_chance (sample, 60);
  for (int n = 0; n < n_colors; n++)
    drops->weight[recipe->colors[n]] = even ? 10 : SAMPLE_ONE_OF (sample, 10, 10, 12, 9.5, 8, 7.3, 15);
  if (n_colors > 2 && sample_chance (sample, 10))
    drops->weight[recipe->colors[0]] = SAMPLE_ONE_OF (sample, 0.00001, 0.1, 40, 300);

  for (int kind = 0; kind < recipe->catalog->n_kinds; kind++)
    if (recipe->kinds >> kind & 1 && recipe->catalog->kinds[kind].falls
        && sample_chance (sample, n_colors > 0 ? 30 : 90))
      drops->weight[GW_N_COLORS + kind] = SAMPLE_ONE_OF (sample, 0.5, 2, 5, 11);
}

static void
make_queue (Recipe *recipe, GwSpawner *spawner)
{
  GwThing queue[12];
  int length = sample_between (recipe->sample, 1, G_N_ELEMENTS (queue));
  for (int n = 0; n < length; n++) {
    GwThing obstacle = sample_chance (recipe->sample, 15) ? recipe_obstacle (recipe, GW_LAYER_PIECES) : GW_NOTHING;
    queue[n] = obstacle != GW_NOTHING               ? obstacle
               : sample_chance (recipe->sample, 10) ? recipe_special (recipe)
               : sample_chance (recipe->sample, 25) ? GW_THING_ANY
                                                    : recipe_piece (recipe);
  }
  gw_spawner_set_queue (spawner, queue, length);
  spawner->repeat = sample_chance (recipe->sample, 40);
}

static GwRate
make_rate (Sample *sample)
{
  int every = sample_between (sample, 1, 4);
  return (GwRate){ every, sample_between (sample, 1, 3) };
}

static void
make_spawner (Recipe *recipe, int cell)
{
  Sample *sample = recipe->sample;
  if (!gw_level_is_floor (recipe->level, cell) || gw_level_find_spawner (recipe->level, cell) != NULL)
    return;

  GwSpawner *spawner = gw_level_ensure_spawner (recipe->level, cell);
  if (sample_chance (sample, 30)) {
    int n_colors = sample_chance (sample, 25) ? 0 : sample_between (sample, 1, MIN (recipe->n_colors + 1, GW_N_COLORS));
    make_drops (recipe, &spawner->drops, n_colors);
    for (int drop = 0; drop < GW_N_DROPS; drop++)
      spawner->has_drops |= spawner->drops.weight[drop] > 0;
  }
  if (sample_chance (sample, 35))
    make_queue (recipe, spawner);
  if (sample_chance (sample, 25)) {
    spawner->special = recipe_special (recipe);
    spawner->special_rate = make_rate (sample);
  }
  spawner->items = sample_chance (sample, 25);
}

static void
make_spawners (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  recipe->level->auto_spawn = !sample_chance (sample, recipe->cramped ? 40 : 20);
  int count = sample_chance (sample, 60) ? sample_between (sample, 1, 6) : 0;
  for (int n = 0; n < count; n++)
    make_spawner (recipe, sample_chance (sample, 50) ? recipe_floor_cell (recipe)
                                                     : sample_between (sample, 0, recipe->level->width - 1));
}

static void
make_exits (Recipe *recipe)
{
  int count = sample_chance (recipe->sample, 35) ? sample_between (recipe->sample, 1, 5) : 0;
  for (int n = 0; n < count; n++) {
    int cell = recipe_floor_cell (recipe);
    if (cell != GW_NO_CELL)
      gw_cells_add (&recipe->level->exits, cell);
  }
  recipe->level->has_exits = gw_cells_any (recipe->level->exits);
}

static void
make_spread (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  guint64 used = sample_has_mechanics (sample) ? gw_level_possible_obstacles (recipe->level, recipe->catalog)
                                               : gw_level_obstacles (recipe->level);
  for (int kind = 0; kind < recipe->catalog->n_kinds; kind++) {
    if (!(used >> kind & 1) || recipe->catalog->kinds[kind].class != GW_SPREADER)
      continue;
    GwSpread *spread = &recipe->level->spread[kind];
    spread->cap = gw_level_count_target (recipe->level, GW_TARGET_OBSTACLE + kind) + sample_between (sample, 0, 8);
    spread->cap = CLAMP (spread->cap, 1, GW_N_CELLS);
    if (sample_chance (sample, 40))
      spread->every = sample_between (sample, 1, 3);
    if (sample_chance (sample, 40))
      spread->rest = sample_between (sample, 0, 3);
  }
}

/* Mostly one that the level has. */
static int
pick_obstacle_target (Recipe *recipe)
{
  guint64 used = sample_has_mechanics (recipe->sample) ? gw_level_possible_obstacles (recipe->level, recipe->catalog)
                                                       : gw_level_obstacles (recipe->level);
  int kind = 0;
  for (int attempt = 0; attempt < 25 && (attempt == 0 || !(used >> kind & 1)); attempt++)
    kind = sample_between (recipe->sample, 0, recipe->catalog->n_kinds - 1);
  return GW_TARGET_OBSTACLE + (recipe->catalog->kinds[kind].sort == GW_SORT_OBSTACLE ? kind : 0);
}

static GwObjective
make_objective (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwObjective objective = { .type = sample_between (sample, GW_COLLECT, GW_SCORE), .target = GW_NO_TARGET };
  if (objective.type == GW_SCORE) {
    objective.count = sample_between (sample, 1, 20000);
  } else if (objective.type == GW_TRANSPORT) {
    objective.count = sample_between (sample, 1, 5);
    if (sample_chance (sample, 60))
      recipe->level->items = make_rate (sample);
  } else if (objective.type == GW_CLEAR) {
    objective.target = pick_obstacle_target (recipe);
  } else {
    objective.target
        = sample_chance (sample, 40) ? pick_obstacle_target (recipe)
          : sample_chance (sample, 60)
              ? (int) gw_thing_color (recipe_piece (recipe))
              : GW_TARGET_SPECIAL + (int) SAMPLE_ONE_OF (sample, GW_KIND_LINE, GW_KIND_BOMB, GW_KIND_RAINBOW);
    if (sample_has_specials (sample) && sample_chance (sample, 40))
      objective.target = GW_TARGET_SPECIAL + recipe_special_kind (recipe);
    objective.count = gw_level_count_target (recipe->level, objective.target) + sample_between (sample, -1, 2);
    objective.count = MAX (objective.count, 1) * (objective.target < GW_N_COLORS ? sample_between (sample, 1, 20) : 1);
  }
  return objective;
}

static void
make_goal (Recipe *recipe)
{
  Sample *sample = recipe->sample;
  GwLevel *level = recipe->level;
  level->budget.unit = sample_chance (sample, 20) ? GW_BUDGET_SECONDS : GW_BUDGET_MOVES;
  level->budget.amount = sample_between (sample, 1, 30);
  level->ends = sample_chance (sample, 25) ? GW_ENDS_ON_BUDGET : GW_ENDS_ON_OBJECTIVES;

  int count = sample_between (sample, 1, sample_chance (sample, 10) ? GW_MAX_OBJECTIVES : 2);
  while (level->n_objectives < count)
    level->objectives[level->n_objectives++] = make_objective (recipe);

  if (sample_chance (sample, 50)) {
    level->stars.by = sample_between (sample, GW_STARS_BY_SCORE, GW_STARS_BY_MOVES_LEFT);
    level->stars.n_thresholds = sample_between (sample, 2, GW_MAX_STARS);
    int step = level->stars.by == GW_STARS_BY_SCORE ? 5000 : 4;
    for (int tier = 0; tier < level->stars.n_thresholds; tier++)
      level->stars.at[tier] = tier * step + sample_between (sample, 1, step);
  }
}

static void
make_labels (Sample *sample, GwLevel *level)
{
  static const char *const texts[] = { "Thin ice", "\"Quoted\" \\ /* no comment */", "two\nlines\tand a tab",
                                       "Überfluß 氷 🧊", "\x01\x1b[31m\x7f" };
  g_snprintf (level->id, sizeof level->id, "sample-%u", sample->seed);
  if (sample_chance (sample, 50))
    gw_level_set_name (level, texts[sample_between (sample, 0, G_N_ELEMENTS (texts) - 1)]);
  if (sample_chance (sample, 20))
    gw_level_set_notes (level, texts[sample_between (sample, 0, G_N_ELEMENTS (texts) - 1)]);
  level->locked = sample_chance (sample, 10);
  level->role = sample_between (sample, GW_NO_ROLE, GW_BREATHER);
  level->expected = sample_between (sample, GW_TUTORIAL, GW_PEAK);
  level->randomness = sample_between (sample, GW_FRESH, GW_FIXED);
  level->seed
      = sample_chance (sample, 5) ? (guint32) SAMPLE_ONE_OF (sample, 0, G_MAXUINT32) : g_rand_int (sample->random);
}

GwLevel *
sample_make_level (Sample *sample, SampleStyle style)
{
  int width = pick_side (sample, style);
  GwLevel *level = gw_level_new (width, pick_side (sample, style));
  level->options = sample->settings->options;
  gw_options_give_all (&level->options, false);
  if (sample_has_specials (sample))
    sample_choose_special_set (sample, level);
  sample_make_options (sample, &level->options);
  make_labels (sample, level);

  gboolean mechanics = sample_has_mechanics (sample);
  Recipe recipe = { sample, level, &sample->settings->catalog, .cramped = is_cramped (style) };
  for (int kind = 0; kind < recipe.catalog->n_kinds; kind++)
    if (recipe.catalog->kinds[kind].sort == GW_SORT_OBSTACLE && !recipe.catalog->kinds[kind].large)
      recipe.kinds |= (guint64) sample_chance (sample, !mechanics                              ? 50
                                                       : recipe.catalog->kinds[kind].symbol[1] ? 85
                                                                                               : 25)
                      << kind;
  pick_colors (&recipe);
  make_drops (&recipe, &level->drops, recipe.n_colors);
  sample_make_board (&recipe);
  make_spawners (&recipe);
  make_exits (&recipe);
  if (mechanics) {
    sample_place_mechanics (&recipe);
    sample_make_supply (&recipe);
  }
  make_spread (&recipe);
  make_goal (&recipe);
  if (mechanics && sample_chance (sample, 12)) {
    sample_ask_for_cover (&recipe);
    make_spread (&recipe);
  }
  if (sample_is_varied (sample))
    sample_choose_rules (&recipe);
  return level;
}

Sample *
sample_new (guint32 seed, SampleStyle style)
{
  Sample *sample = g_new0 (Sample, 1);
  sample->seed = seed;
  sample->style = style;
  sample->random = g_rand_new_with_seed (seed);
  sample->settings = sample_make_settings (sample);
  for (guint n = 0; n < sample->settings->findings->len; n++) {
    const GwFinding *finding = sample->settings->findings->pdata[n];
    if (finding->code != GW_CODE_RULE_NEVER_FIRES && finding->code != GW_CODE_SPECIAL_UNUSED)
      g_error ("%s\n%s", sample->settings->text, finding->message);
  }

  sample->level = sample_make_level (sample, style);
  sample->text = gw_level_write (sample->level, &sample->settings->catalog);
  return sample;
}

void
sample_free (Sample *sample)
{
  g_rand_free (sample->random);
  gw_settings_unref (sample->settings);
  gw_level_free (sample->level);
  g_free (sample->text);
  g_free (sample);
}
