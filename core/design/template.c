#include "design/template.h"

#include <stdlib.h>

#include "design/symmetry.h"
#include "library/players.h"
#include "model/look.h"
#include "rulesets/registry.h"
#include "sim/batch.h"

enum {
  USUAL_MOVES = 20,
  FIRST_GUESS = 30,
  FEWEST_COLORS = 3,
  ROUGH_GAMES = 100,
  ENDING_LENGTH = 4
};

const char *const gw_shape_words[] = { "square", "rounded", "diamond", "cross", "ring", "hourglass", NULL };

static gboolean
is_hole (GwShape shape, int width, int height, int column, int row)
{
  /* How far in from the nearest side, and from the top or bottom. */
  int across = MIN (column, width - 1 - column), down = MIN (row, height - 1 - row), side = MIN (width, height);
  switch (shape) {
  case GW_SHAPE_ROUNDED:
    return across + down < (side + 1) / 4;
  case GW_SHAPE_DIAMOND:
    return across + down < (side - 2) / 2;
  case GW_SHAPE_CROSS:
    return across < (width - 1) / 4 && down < (height - 1) / 4;
  case GW_SHAPE_RING:
    return across >= MAX (3, width / 3) && down >= MAX (3, height / 3);
  case GW_SHAPE_HOURGLASS:
    return across < MIN (down - height / 5, (width - 4) / 2);
  default:
    return FALSE;
  }
}

GwLevel *
gw_template_board (GwShape shape, int width, int height)
{
  GwLevel *level = gw_level_new (width, height);
  for (int row = 0; row < height; row++)
    for (int column = 0; column < width; column++)
      level->layers[GW_LAYER_TERRAIN][gw_cell (column, row)]
          = is_hole (shape, width, height, column, row) ? GW_HOLE : GW_FLOOR;
  return level;
}

static GwBatchOptions
own_batch (const GwSettings *settings, int games)
{
  g_autoptr (GwPlayers) players = gw_settings_load_players (settings);
  GwBatchOptions batch = gw_run_batch_options (&GW_RUN_OPTIONS_INIT, settings, players);
  batch.games = batch.bot > GW_BOT_GREEDY ? MIN (games, ROUGH_GAMES) : games;
  return batch;
}

/* The budget in a range that puts the level nearest the middle of the normal band, or 0. */
static int
fitting_budget (const GwLevel *level, const GwSettings *settings, GwRange range, int games)
{
  g_autoptr (GwPlan) plan = gw_plan_new (level, &settings->catalog);
  GwBatchOptions batch = own_batch (settings, games);
  g_autoptr (GwFigures) figures = gw_batch_run (plan, &batch);
  return figures ? gw_figures_budget_for (figures, settings->bands[GW_NORMAL], range) : 0;
}

static GwObjective
lay_out_colors (GwLevel *level, const GwCells *floor, const GwCatalog *catalog)
{
  GwColor colors[GW_N_COLORS];
  gw_look_rank_colors (catalog, colors);
  /* Where pieces wait to enter, a full board loses. */
  gboolean sparse = gw_level_has (level, GW_HAS_WAITING);
  int size = gw_cells_count (*floor);
  /* Groups need one color fewer than lines do to grow large enough for a special. */
  int n_colors = sparse ? 4 : (size < 40 ? 4 : size < 100 ? 5 : 6) - gw_level_has (level, GW_HAS_GROUPS);
  for (int i = 0; i < n_colors && (i < FEWEST_COLORS || !gw_look_hides (catalog, colors[i])); i++)
    level->drops.weight[colors[i]] = 10;
  gw_cells_foreach (cell, *floor)
    if (sparse && (gw_cell_column (cell) + gw_cell_row (cell)) % 2 == 1)
      level->layers[GW_LAYER_PIECES][cell] = GW_NOTHING;
  return (GwObjective){ .type = GW_COLLECT, .target = colors[0], .count = sparse ? FIRST_GUESS / 3 : FIRST_GUESS };
}

/* One generator, which gives the first two chains. */
static GwObjective
lay_out_chains (GwLevel *level, const GwCells *floor, const GwCatalog *catalog)
{
  int chain = GW_NO_KIND, count = 0;
  /* One that the library hides will do only if it has no other. */
  for (int hidden = 0; count == 0; hidden++)
    for (int kind = 0; kind < catalog->n_kinds && count < 2; kind++)
      if (catalog->kinds[kind].sort == GW_SORT_CHAIN
          && (hidden || !gw_look_hides (catalog, GW_TARGET_OBSTACLE + kind))) {
        chain = count == 0 ? kind : chain;
        level->drops.weight[GW_N_COLORS + kind] = count++ == 0 ? 10 : 5;
      }
  gw_cells_foreach (cell, *floor)
    level->layers[GW_LAYER_PIECES][cell] = GW_NOTHING;
  gw_level_ensure_spawner (level, gw_cells_nth (*floor, gw_cells_count (*floor) / 2));
  return (GwObjective){
    .type = GW_ORDER, .target = GW_TARGET_OBSTACLE + chain, .count = 3, .tier = MIN (3, catalog->kinds[chain].most_hits)
  };
}

GwLevel *
gw_template_blank (const GwSettings *settings, GwTemplate template)
{
  GwLevel *level = gw_template_board (template.shape, template.width, template.height);
  level->rules = template.rules;
  GwRange sensible = settings->budgets[GW_BUDGET_MOVES];
  level->budget = (GwBudget){ GW_BUDGET_MOVES, CLAMP (USUAL_MOVES, sensible.least, sensible.most) };
  level->expected = GW_NORMAL;
  level->options = settings->options;
  gw_options_give_all (&level->options, false);
  const GwSpecialSet *set = gw_settings_find_special_set (settings, level->options.special_set);
  gw_level_set_specials (level, set ? set : &gw_classic_specials);
  return level;
}

GwObjective
gw_template_lay_out (GwLevel *level, const GwCatalog *catalog)
{
  GwCells floor;
  gw_level_cells_with (level, GW_LAYER_TERRAIN, GW_FLOOR, &floor);
  return gw_level_has (level, GW_HAS_CHAINS) ? lay_out_chains (level, &floor, catalog)
                                             : lay_out_colors (level, &floor, catalog);
}

GwLevel *
gw_template_level (const GwSettings *settings, const char *id, GwTemplate template)
{
  GwLevel *level = gw_template_blank (settings, template);
  g_strlcpy (level->id, id, sizeof level->id);
  level->seed = gw_random_mix (g_str_hash (id)) % 100000;
  GwObjective *objective = &level->objectives[level->n_objectives++];
  *objective = gw_template_lay_out (level, &settings->catalog);

  int budget = fitting_budget (level, settings, (GwRange){ 1, GW_MAX_BUDGET_MOVES }, ROUGH_GAMES);
  if (budget == 0)
    return level;
  /* Each id asks for another amount, so that two new levels are seldom the same one. */
  if (objective->type == GW_COLLECT)
    objective->count = MAX (3, objective->count * level->budget.amount / budget + (int) (level->seed % 13) - 6);
  budget = fitting_budget (level, settings, settings->budgets[GW_BUDGET_MOVES], GW_DEFAULT_GAMES);
  if (budget > 0)
    level->budget.amount = budget;
  return level;
}

char *
gw_id_from_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1), *ascii = g_str_to_ascii (valid, "C");
  GString *id = g_string_new (NULL);
  gboolean gap = FALSE;
  for (const char *at = ascii; *at && id->len < GW_MAX_ID - 1; at++) {
    if (g_ascii_isalnum (*at) || (id->len > 0 && *at == '_')) {
      if (gap && id->len > 0)
        g_string_append_c (id, '-');
      g_string_append_c (id, g_ascii_tolower (*at));
    }
    gap = !g_ascii_isalnum (*at) && *at != '_';
  }
  if (id->len == 0)
    g_string_assign (id, "level");
  return g_string_free (id, FALSE);
}

/* A sandbox may show only the library's folder, with the attributes that `init` put there. */
static gboolean
is_in_git (const char *folder)
{
  g_autofree char *whole = g_canonicalize_filename (folder, NULL), *parent = g_path_get_dirname (whole);
  g_autofree char *git = g_build_filename (whole, ".git", NULL);
  g_autofree char *attributes = g_build_filename (whole, ".gitattributes", NULL);
  return g_file_test (git, G_FILE_TEST_EXISTS) || g_file_test (attributes, G_FILE_TEST_EXISTS)
         || (!g_str_equal (parent, whole) && is_in_git (parent));
}

char *
gw_id_set_apart (const char *id, const char *folder)
{
  /* Without vowels it spells no word, and without 0, 1 and l it can be read out. */
  static const char characters[] = "23456789bcdfghjkmnpqrstvwxz";
  if (!is_in_git (folder))
    return g_strdup (id);
  char ending[ENDING_LENGTH + 1] = "";
  for (int i = 0; i < ENDING_LENGTH; i++)
    ending[i] = characters[g_random_int_range (0, sizeof characters - 1)];
  return g_strdup_printf ("%.*s-%s", GW_MAX_ID - ENDING_LENGTH - 2, id, ending);
}
