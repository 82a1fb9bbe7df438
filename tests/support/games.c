#include "support/games.h"

#include "support/property.h"

const char *const games_booster_words[] = { "hammer", "row", "column", "swap", "shuffle", "load", "more", NULL };

GwMove
games_any_move (Sample *sample, const GwLevel *level)
{
  int columns[2], rows[2];
  for (int i = 0; i < 2; i++) {
    columns[i] = i && sample_chance (sample, 30) ? columns[0] : sample_between (sample, 0, level->width - 1);
    rows[i] = i && sample_chance (sample, 30) ? rows[0] : sample_between (sample, 0, level->height - 1);
  }
  return sample_chance (sample, 10) ? gw_move_tilt (sample_between (sample, GW_DOWN, GW_RIGHT))
                                    : gw_move_between (gw_cell (columns[0], rows[0]), gw_cell (columns[1], rows[1]));
}

GwMove
games_any_booster (Sample *sample, const GwLevel *level)
{
  GwMove move = { .kind = sample_between (sample, GW_MOVE_HAMMER, GW_MOVE_MORE) };
  int column = sample_between (sample, 0, level->width - 1);
  if (gw_move_has_cells (move))
    move.from = move.to = gw_cell (column, sample_between (sample, 0, level->height - 1));
  if (move.kind == GW_MOVE_FREE_SWAP) {
    int other = gw_cell_step (move.from, sample_between (sample, GW_DOWN, GW_RIGHT));
    move.to = other != GW_NO_CELL ? other : GW_N_CELLS - 1 - move.from;
  }
  if (move.kind == GW_MOVE_LOAD)
    move.special = sample_between (sample, 0, GW_N_BUILT_IN_KINDS + 2);
  if (move.kind == GW_MOVE_MORE)
    move.amount = sample_between (sample, 1, 3);
  return move;
}

static void
remark_on (const GwGame *game, GwMove move)
{
  char name[GW_MOVE_NAME_SIZE];
  property_remark ("move %d: %s", game->moves + 1, gw_move_name (move, name));
}

gboolean
games_have_boosters (const Sample *sample)
{
  return sample->seed % 3 == 0;
}

gboolean
games_next_move (Sample *sample, const GwGame *game, GwMove *move)
{
  if (games_have_boosters (sample) && sample_chance (sample, game->status == GW_PLAYING ? 35 : 60)) {
    *move = game->status == GW_PLAYING ? games_any_booster (sample, game->plan->level)
                                       : (GwMove){ .kind = GW_MOVE_MORE, .amount = sample_between (sample, 1, 3) };
    if (gw_game_is_legal (game, *move)) {
      remark_on (game, *move);
      coverage_note_kind ("booster", games_booster_words[move->kind - GW_MOVE_HAMMER]);
      return TRUE;
    }
  }
  if (game->status == GW_PLAYING)
    *move = games_choose_move (sample, game);
  return game->status == GW_PLAYING;
}

GwMove
games_choose_move (Sample *sample, const GwGame *game)
{
  GwMove moves[GW_MAX_MOVES];
  int count = gw_game_list_moves (game, moves);
  g_assert_cmpint (count, >, 0);
  GwMove move = moves[sample_between (sample, 0, count - 1)];
  for (int n = 0; n < count; n++)
    if (game->board.things[moves[n].from] & game->board.things[moves[n].to] & GW_FLAG_SPECIAL
        && sample_chance (sample, moves[n].kind == GW_MOVE_TAP ? 10 : 50))
      move = moves[n];
  if (sample_chance (sample, 50) && gw_level_moves (game->plan->level)->drag == GW_DRAG_TO_NEIGHBOR)
    move = gw_move_reversed (move);
  /* The list has only one of the moves that do the same. */
  for (int attempt = 0;
       attempt < 3 && game->plan->level->rules != GW_RULES_SWAP && game->plan->level->rules != GW_RULES_TILT;
       attempt++) {
    GwMove other = games_any_move (sample, game->plan->level);
    move = gw_game_is_legal (game, other) && sample_chance (sample, 50) ? other : move;
  }

  remark_on (game, move);
  return move;
}

static void
assert_same_layer (const GwThing *expected, const GwThing *actual, GwLayer layer, const GwPlan *plan)
{
  if (memcmp (expected, actual, GW_N_CELLS * sizeof *actual) == 0)
    return;

  property_remark ("expected on the left, found on the right:");
  for (int row = 0; row < plan->level->height; row++) {
    g_autoptr (GString) line = g_string_new (NULL);
    for (int side = 0; side < 2; side++) {
      char token[GW_TOKEN_SIZE];
      for (int column = 0; column < plan->level->width; column++) {
        GwThing thing = (side ? actual : expected)[gw_cell (column, row)] & ~GW_FLAG_HELD;
        g_string_append_printf (line, "%-4s", gw_token_format (&plan->catalog, layer, thing, token));
      }
      g_string_append (line, "    ");
    }
    property_remark ("%s", line->str);
  }
  for (int cell = 0; cell < GW_N_CELLS; cell++) {
    char name[GW_CELL_NAME_SIZE];
    if (expected[cell] != actual[cell])
      g_error ("%s should hold %#" G_GINT64_MODIFIER "x, not %#" G_GINT64_MODIFIER "x", gw_cell_name (cell, name),
               expected[cell], actual[cell]);
  }
}

void
games_assert_board (const GwBoard *expected, const GwGame *game)
{
  GwBoard actual;
  gw_game_view (game, &actual);
  gw_thing_layers_foreach (layer)
    assert_same_layer (expected->layers[layer], actual.layers[layer], layer, game->plan);
}

void
games_assert_same_board (const GwGame *expected, const GwGame *actual)
{
  GwBoard board;
  gw_game_view (expected, &board);
  games_assert_board (&board, actual);
}

void
games_assert_same (const GwGame *expected, const GwGame *actual)
{
  games_assert_same_board (expected, actual);
#define ASSERT_SAME(field)                                                                                             \
  g_assert_true (memcmp ((const char *) &expected->field, (const char *) &actual->field, sizeof actual->field) == 0)
  ASSERT_SAME (status);
  ASSERT_SAME (moves);
  ASSERT_SAME (score);
  ASSERT_SAME (clock_ms);
  ASSERT_SAME (swaps_right);
  ASSERT_SAME (swaps_down);
  ASSERT_SAME (n_legal);
  ASSERT_SAME (bonus);
  ASSERT_SAME (beats);
  ASSERT_SAME (cleared);
  ASSERT_SAME (hits);
  ASSERT_SAME (shuffles);
  ASSERT_SAME (recolors);
  ASSERT_SAME (items_out);
  ASSERT_SAME (matched);
  ASSERT_SAME (draws);
#undef ASSERT_SAME
  for (int n = 0; n < expected->plan->level->n_objectives; n++)
    g_assert_cmpint (gw_game_remaining (expected, n), ==, gw_game_remaining (actual, n));
  for (int n = 0; n < expected->plan->n_sources; n++)
    g_assert_cmpuint (expected->sources[n].draws, ==, actual->sources[n].draws);
}
