/* What the fuzz targets share. An input is a level file, or a library file, a form feed and a level file. */
#pragma once

#include "bots/bot.h"
#include "csv/csv.h"
#include "format/level/document.h"

enum {
  FUZZ_SEPARATOR = '\f'
};

/* Each target defines this. */
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

/* The bytes as the text that a file with them gives, or NULL if it would be refused. */
char *fuzz_decode (const guint8 *data, size_t size);

/* NULL if either file is not text. */
GwDocument *fuzz_read_level (const guint8 *data, size_t size);

/* NULL, with a finding, if it is not text. */
GwCsv *fuzz_open_csv (const guint8 *data, size_t size, GPtrArray *findings);

/* Lets a bot play a level that can be dealt. Each script must give the new board. */
void fuzz_play (const GwPlan *plan, GwSkill kind, int most_moves);

/* Every finding has a place, a message and a way to mend it. */
void fuzz_assert_findings (const GPtrArray *findings);

/* The move must be legal. Its script must give the new board. */
void fuzz_play_move (GwGame *game, GwMove move);

/* Uses a booster that the level's seed and the count of moves choose, if the game takes it. */
void fuzz_boost (GwGame *game);
