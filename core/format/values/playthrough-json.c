#include "format/values/playthrough-json.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/values/tokens.h"
#include "json/preserve.h"

GwPlaythrough *
gw_read_playthrough_head (GwReader *reader, GwJson *object)
{
  gint64 opening = 0;
  gw_read_whole (reader, gw_read_required (reader, object, "seed", "1"), 0, G_MAXUINT32, &opening);
  gint64 draws = opening;
  gw_read_whole (reader, gw_read_member (object, "draw_seed"), 0, G_MAXUINT32, &draws);

  GwPlaythrough *playthrough = gw_playthrough_new ((GwSeeds){ (uint32_t) opening, (uint32_t) draws });
  gw_read_flag (reader, gw_read_member (object, "timed_out"), &playthrough->timed_out);
  return playthrough;
}

gboolean
gw_read_played_move (GwReader *reader, GwJson *string, gsize offset, gsize length, GwPlaythrough *playthrough)
{
  g_autofree char *typed = g_strndup (string->text + offset, length), *name = gw_tidy_name (typed);
  GwMove move;
  if (gw_move_parse (name, &move) && playthrough->n_moves < GW_MAX_PLAYED_MOVES) {
    gw_playthrough_add (playthrough, move, GW_USUAL_THINK);
    return TRUE;
  }

  g_autofree char *excerpt = gw_phrase_excerpt (typed);
  GwFinding *finding = playthrough->n_moves < GW_MAX_PLAYED_MOVES
                           ? gw_reader_report (reader, GW_CODE_FIELD_INVALID, string, _ ("“%s” is not a move"), excerpt)
                           : gw_reader_report (reader, GW_CODE_FIELD_INVALID, string,
                                               _ ("a game can have at most %d moves"), GW_MAX_PLAYED_MOVES);
  gw_finding_set_help (finding, _ ("write the moves of one game as “gemwright play” prints them, like C3-C4"));
  g_array_index (finding->marks, GwMark, 0) = gw_json_mark_inside (string, offset, length);
  return FALSE;
}

static void
read_thinking (GwReader *reader, GwJson *list, GwPlaythrough *proof)
{
  if (!gw_read_list (reader, list, "[1200, 800]"))
    return;
  if (gw_json_length (list) != (guint) proof->n_moves) {
    gw_finding_set_help (
        gw_reader_report (reader, GW_CODE_FIELD_INVALID, list, _ ("“think_ms” needs one time for each move")),
        _ ("store the proof again, or remove “think_ms” to use the level’s thinking time"));
    return;
  }
  for (int i = 0; i < proof->n_moves; i++)
    gw_read_int (reader, gw_json_child (list, i), GW_USUAL_THINK, GW_MAX_THINK_MS, &proof->moves[i].think_ms);
}

GwPlaythrough *
gw_read_proof (GwReader *reader, GwJson *node)
{
  int errors = reader->errors;
  if (!gw_read_object (reader, node, "{ \"seed\": 7, \"moves\": \"C3-C4 E1-E2\" }"))
    return NULL;

  g_autoptr (GwPlaythrough) proof = gw_read_playthrough_head (reader, node);
  GwJson *moves = gw_read_required (reader, node, "moves", "\"C3-C4 E1-E2\"");
  GwJson *thinking = gw_read_member (node, "think_ms");
  const char *text = "";
  gboolean legible = gw_read_text (reader, moves, &text);
  for (gsize offset = 0, length; legible && (length = gw_next_token (text, &offset)) > 0; offset += length)
    legible = gw_read_played_move (reader, moves, offset, length, proof);
  if (legible)
    read_thinking (reader, thinking, proof);
  gw_read_check_keys (reader, node, GW_KEYS ("seed", "draw_seed", "moves", "think_ms", "timed_out"));

  node->rejected = reader->errors > errors;
  return node->rejected ? NULL : g_steal_pointer (&proof);
}

void
gw_put_seeds (GwJson *object, GwSeeds seeds)
{
  gw_put_number (object, "seed", TRUE, seeds.opening);
  gw_put_number (object, "draw_seed", TRUE, seeds.draws)->implied = seeds.draws == seeds.opening;
}

GwJson *
gw_put_proof (GwJson *root, const GwPlaythrough *proof)
{
  if (proof == NULL)
    return gw_put_absent (root, "proof");

  g_autoptr (GString) moves = g_string_new (NULL);
  gboolean thought = FALSE;
  for (int i = 0; i < proof->n_moves; i++) {
    char name[GW_MOVE_NAME_SIZE];
    g_string_append_printf (moves, "%s%s", i > 0 ? " " : "", gw_move_name (proof->moves[i].move, name));
    thought |= proof->moves[i].think_ms != GW_USUAL_THINK;
  }

  GwJson *node = gw_put_container (root, "proof", GW_JSON_OBJECT);
  gw_put_seeds (node, proof->seeds);
  gw_put_text (node, "moves", moves->str);
  GwJson *thinking = gw_put_container (node, "think_ms", GW_JSON_ARRAY);
  for (int i = 0; thought && i < proof->n_moves; i++)
    gw_put_number (thinking, NULL, TRUE, proof->moves[i].think_ms);
  gw_put_flag (node, "timed_out", proof->timed_out, FALSE);
  return node;
}
