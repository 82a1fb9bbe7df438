/* What the findings of the reader mean. Many keys share each of these codes. */
#include <glib/gi18n-lib.h>

#include "finding/code.h"

GW_EXPLANATION (KEY_UNKNOWN) = {
  .title = N_ ("A key means nothing to Gemwright"),
  .meaning = N_ ("The key is not part of the format. It has no effect, and is kept when the file is written."),
  .why = N_ ("It is usually a misspelling, which leaves the intended setting at its default."),
  .example = N_ ("This level has no portals."),
  .mend = N_ ("Correct the spelling, or move your own data under “properties”."),
  .snippet = "\"portal\": [{ \"from\": \"A4\", \"to\": \"G1\" }]",
};

GW_EXPLANATION (FORMAT_NEWER) = {
  .title = N_ ("The file is from a later version"),
  .meaning = N_ ("Its format number is higher than this version knows, so nothing else is said about it."),
  .why = N_ ("It may use rules that this version lacks; any measurement would be of a different game."),
  .example = N_ ("A colleague saved the level with a newer editor."),
  .mend = N_ ("Update Gemwright, in CI too."),
  .snippet = "\"format\": 3",
};

GW_EXPLANATION (FIELD_MISSING) = {
  .title = N_ ("A required key is absent"),
  .meaning = N_ ("The level, or something inside it, lacks a key that has no default."),
  .why = N_ ("The level cannot be played without it."),
  .example = N_ ("This objective does not say how many."),
  .mend = N_ ("Add the key that the finding names."),
  .snippet = "{ \"type\": \"collect\", \"target\": \"red\" }",
};

GW_EXPLANATION (FIELD_INVALID) = {
  .title = N_ ("A value is not allowed"),
  .meaning = N_ ("The value has the wrong type, is out of range, or is not one of the words that the key takes."),
  .why = N_ ("Guessing what was meant could check a different level from the one that ships."),
  .example = N_ ("A budget needs at least one move."),
  .mend = N_ ("Use a value of the kind that the finding describes."),
  .snippet = "\"budget\": { \"moves\": 0 }",
};

GW_EXPLANATION (RATING_MISSING) = {
  .title = N_ ("The level has no expected rating"),
  .meaning = N_ ("The level does not say how hard it is meant to be."),
  .why = N_ ("Its pass rate has nothing to be compared with, so it can become too hard or too easy unnoticed."),
  .example = N_ ("A level was imported from a tool without ratings, and lacks a line like this one."),
  .mend = N_ ("Set “expected” to tutorial, easy, normal, hard or peak."),
  .snippet = "\"expected\": \"normal\"",
};

GW_EXPLANATION (BOARD_RAGGED) = {
  .title = N_ ("A row or layer has another size"),
  .meaning = N_ ("Every row must have as many tokens as the others, and every layer the size of the terrain."),
  .why = N_ ("The tokens after a missing one would land in the wrong cells."),
  .example = N_ ("The second row is a token short."),
  .mend = N_ ("Add or remove tokens, and keep a space between each two."),
  .snippet = "\".  .  .  .\",\n"
             "\".  .  .\",\n"
             "\".  .  .  .\"",
};

GW_EXPLANATION (TOKEN_UNKNOWN) = {
  .title = N_ ("A token is not known"),
  .meaning = N_ ("The token is not one of this layer’s, or gives an obstacle more hits than it can have. Tokens are "
                 "case-sensitive."),
  .why = N_ ("There is no telling what the cell should hold."),
  .example = N_ ("Ice takes five hits at most, and jelly belongs in the “under” layer."),
  .mend = N_ ("Correct the token, move it to its layer, or define the obstacle in gemwright.json."),
  .snippet = "\"pieces\": [\".  I7 J1 .\"]",
};

GW_EXPLANATION (CELL_CONFLICT) = {
  .title = N_ ("Something stands where it cannot"),
  .meaning = N_ ("A hole or wall has something on it, or a cover has nothing beneath it."),
  .why = N_ ("The game would have to drop one of the two, and may not choose the one that you would."),
  .example = N_ ("There is jelly under the wall at B1."),
  .mend = N_ ("Make the cell floor, or put “.” there in the other layer. Give a cover a piece to hold."),
  .snippet = "\"terrain\": [\".  #  .\"],\n"
             "\"under\":   [\".  J1 .\"]",
};

GW_EXPLANATION (REFERENCE_UNKNOWN) = {
  .title = N_ ("A name refers to nothing"),
  .meaning = N_ ("A color, obstacle or target does not exist; a cell is off the board or not floor; or a chapter "
                 "lists an id that no level has."),
  .why = N_ ("The objective, portal, spawner or chapter that uses the name cannot work."),
  .example = N_ ("The target is misspelled."),
  .mend = N_ ("Correct the name. After resizing a board or deleting a level, update what pointed there."),
  .snippet = "{ \"type\": \"clear\", \"target\": \"jely\" }",
};

GW_EXPLANATION (SPREAD_UNCAPPED) = {
  .title = N_ ("A spreader has no limit"),
  .meaning = N_ ("The level uses an obstacle that spreads, and does not say how many cells it may take."),
  .why = N_ ("It can grow until the player has no move left."),
  .example = N_ ("A level with venom needs a line like this one."),
  .mend = N_ ("Give the spreader a “cap” under “spread”."),
  .snippet = "\"spread\": { \"venom\": { \"cap\": 20 } }",
};
