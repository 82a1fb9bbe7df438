/* Plays each level by always making the first legal move: gemwright export levels | first-moves */
#include <gemwright.h>
#include <stdio.h>
#include <string.h>

static void
play (const GemwrightLevels *levels, int index)
{
  GemwrightGame *game = gemwright_game_new (levels, index, 1);
  if (game == NULL)
    return;
  while (strcmp (gemwright_game_status (game), "playing") == 0 && gemwright_game_moves_made (game) < 1000) {
    char move[16] = "";
    sscanf (gemwright_game_legal_moves (game), "%15s", move);
    gemwright_game_play (game, move, -1);
  }
  printf ("%s: %s after %d moves\n", gemwright_levels_id (levels, index), gemwright_game_status (game),
          gemwright_game_moves_made (game));
  gemwright_game_free (game);
}

int
main (void)
{
  static char text[16 << 20];
  text[fread (text, 1, sizeof text - 1, stdin)] = '\0';

  GemwrightLevels *levels = gemwright_levels_read (text);
  int failed = *gemwright_levels_error (levels) != '\0';
  if (failed)
    fprintf (stderr, "%s\n", gemwright_levels_error (levels));
  for (int index = 0; index < gemwright_levels_count (levels); index++)
    play (levels, index);
  gemwright_levels_free (levels);
  return failed;
}
