/* Making a tutorial of moves that were played. */
#pragma once

#include "editor/model/state/editor.h"

/* Makes a game's first moves the tutorial of the level on show, which must be playable, as one step with a notice of
 * all that it changed. It fixes no more of the level than it takes to prove the moves legal on every deal. Moves that
 * were forced already keep their texts. */
void gw_tutorial_record (GwEditor *editor, const GwPlaythrough *game);
