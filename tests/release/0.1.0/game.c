/* A game that knows only the header beside it, and calls every function there. It plays each level of an export and
 * prints all that it is told. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gemwright.h"

enum {
  MOST_BYTES = 1 << 20,
  MOVE_SIZE = 16
};

static int
count_cells (const GemwrightGame *game)
{
  return gemwright_game_width (game) * gemwright_game_height (game);
}

static void
print_layer (GemwrightGame *game, const char *layer)
{
  printf ("  %s", layer);
  for (int cell = 0; cell < count_cells (game); cell++) {
    const char *text = gemwright_game_cell (game, layer, cell);
    printf (" %s", *text ? text : ".");
  }
  printf ("\n");
}

static void
print_features (GemwrightGame *game)
{
  int width = gemwright_game_width (game);
  printf ("  features");
  for (int cell = 0; cell < count_cells (game); cell++) {
    char token[MOVE_SIZE];
    snprintf (token, sizeof token, "%s", gemwright_game_cell (game, "pieces", cell));
    if (*gemwright_game_obstacle_name (game, token))
      printf (" %d:%s", cell, gemwright_game_obstacle_name (game, token));
    if (gemwright_game_portal (game, cell) >= 0)
      printf (" %d:portal=%d", cell, gemwright_game_portal (game, cell));
    if (gemwright_game_has_fence (game, cell, cell + 1) || gemwright_game_has_fence (game, cell, cell + width))
      printf (" %d:fence", cell);
    if (gemwright_game_is_exit (game, cell))
      printf (" %d:exit", cell);
    if (gemwright_game_cell_id (game, cell))
      printf (" %d:id=%d", cell, gemwright_game_cell_id (game, cell));
    if (*gemwright_game_waiting (game, "left", cell))
      printf (" %d:waits=%s", cell, gemwright_game_waiting (game, "left", cell));
  }
  printf ("\n");
}

static void
print_state (GemwrightGame *game)
{
  print_layer (game, "pieces");
  print_layer (game, "under");
  print_layer (game, "over");
  print_features (game);
  printf ("  %s, score %" PRId64 ", stars %d, moves %d, budget %d, ms %d", gemwright_game_status (game),
          gemwright_game_score (game), gemwright_game_stars (game), gemwright_game_moves_made (game),
          gemwright_game_budget_left (game), gemwright_game_milliseconds_left (game));
  for (int i = 0; i < gemwright_game_objective_count (game); i++)
    printf (", %s/%s/%d needs %d", gemwright_game_objective_type (game, i), gemwright_game_objective_target (game, i),
            gemwright_game_objective_tier (game, i), gemwright_game_objective_remaining (game, i));
  printf ("\n  forced [%s] [%s]", gemwright_game_forced_move (game), gemwright_game_forced_text (game));
  printf (", legal [%s]\n", gemwright_game_legal_moves (game));
}

static void
print_events (GemwrightGame *game)
{
  for (int i = 0; i < gemwright_game_event_count (game); i++)
    printf (" %s(%s,%d,%d,%s,%d)", gemwright_game_event_type (game, i), gemwright_game_event_layer (game, i),
            gemwright_game_event_cell (game, i), gemwright_game_event_to (game, i),
            gemwright_game_event_token (game, i), gemwright_game_event_id (game, i));
  printf ("\n");
}

/* Takes the legal moves in rotation. Gives 0 if there is none. */
static int
choose_move (GemwrightGame *game, char move[MOVE_SIZE])
{
  const char *moves = gemwright_game_legal_moves (game), *chosen = moves;
  for (int i = 0; i < gemwright_game_moves_made (game); i++) {
    const char *space = strchr (chosen, ' ');
    chosen = space ? space + 1 : moves;
  }
  return snprintf (move, MOVE_SIZE, "%.*s", (int) strcspn (chosen, " "), chosen);
}

static void
play (GemwrightGame *game)
{
  print_layer (game, "terrain");
  print_layer (game, "gravity");
  print_state (game);
  printf ("  an illegal move gives %d\n", gemwright_game_play (game, "P15-P16", -1));
  for (char move[MOVE_SIZE]; strcmp (gemwright_game_status (game), "playing") == 0 && choose_move (game, move);) {
    printf ("  %s gives %d:", move, gemwright_game_play (game, move, gemwright_game_moves_made (game) % 2 ? 700 : -1));
    print_events (game);
    if (gemwright_game_milliseconds_left (game) >= 0 && gemwright_game_moves_made (game) == 4)
      gemwright_game_time_out (game);
  }
  print_state (game);
}

int
main (int argc, char **argv)
{
  static char text[MOST_BYTES];
  FILE *file = argc == 2 ? fopen (argv[1], "rb") : NULL;
  if (file == NULL)
    return EXIT_FAILURE;
  text[fread (text, 1, sizeof text - 1, file)] = '\0';
  fclose (file);

  GemwrightLevels *levels = gemwright_levels_read ("{}");
  printf ("has a version: %d, has rules: %d, refuses {}: %d\n", *gemwright_version () != '\0',
          gemwright_rules_version () >= 1, *gemwright_levels_error (levels) != '\0');
  gemwright_levels_free (levels);

  levels = gemwright_levels_read (text);
  printf ("%d levels, error [%s]\n", gemwright_levels_count (levels), gemwright_levels_error (levels));
  for (int i = 0; i < gemwright_levels_count (levels); i++) {
    printf ("%s [%s] [%s] %s [%s]\n", gemwright_levels_id (levels, i), gemwright_levels_name (levels, i),
            gemwright_levels_chapter (levels, i), gemwright_levels_rules (levels, i),
            gemwright_levels_properties (levels, i));
    GemwrightGame *game = gemwright_game_new (levels, i, 4000000000U + i);
    if (game != NULL)
      play (game);
    gemwright_game_free (game);
  }
  gemwright_levels_free (levels);
  return EXIT_SUCCESS;
}
