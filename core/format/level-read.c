#include "format/level-read.h"

#include <glib/gi18n-lib.h>

#include "engine/ruleset.h"
#include "finding/phrase.h"
#include "format/options-json.h"
#include "format/playthrough-json.h"
#include "model/words.h"

static void
read_id (GwReader *reader, GwJson *node, GwLevel *level)
{
  const char *id = NULL;
  if (!gw_read_text (reader, node, &id))
    return;
  if (gw_id_is_valid (id)) {
    g_strlcpy (level->id, id, sizeof level->id);
    return;
  }
  g_autofree char *quoted = gw_reader_quote (node);
  gw_finding_set_help (
      gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("%s cannot be an id"), quoted),
      _ ("use 1 to 64 of A–Z, a–z, 0–9, “.”, “_” and “-”, beginning with a letter or digit; “name” can hold any text"));
}

static void
read_labels (GwReader *reader, GwJson *root, GwLevel *level)
{
  const char *text = NULL;
  gint64 seed = 0;
  read_id (reader, gw_read_required (reader, root, "id", "\"thin-ice\""), level);
  if (gw_read_text (reader, gw_read_member (root, "name"), &text))
    gw_level_set_name (level, text);
  if (gw_read_text (reader, gw_read_member (root, "notes"), &text))
    gw_level_set_notes (level, text);
  gw_read_flag (reader, gw_read_member (root, "draft"), &level->draft);
  gw_read_flag (reader, gw_read_member (root, "locked"), &level->locked);
  level->role = gw_read_word (reader, gw_read_member (root, "role"), gw_role_words, GW_NO_ROLE);
  gw_read_whole (reader, gw_read_required (reader, root, "seed", "1"), 0, G_MAXUINT32, &seed);
  level->seed = (uint32_t) seed;
  level->randomness = gw_read_word (reader, gw_read_member (root, "randomness"), gw_randomness_words, GW_FRESH);
  level->ends = gw_read_word (reader, gw_read_member (root, "ends"), gw_ends_words, GW_ENDS_ON_OBJECTIVES);
  gw_read_verbatim (root, "$schema");
  gw_read_verbatim (root, "properties");

  GwJson *expected = gw_read_member (root, "expected");
  level->expected = gw_read_word (reader, expected, gw_rating_words, GW_NO_RATING);
  if (expected == NULL
      && !(gw_level_has (level, GW_HAS_NO_END) && !gw_json_member (root, "budget")
           && gw_json_length (gw_json_member (root, "objectives")) == 0)) {
    g_autofree char *choices = gw_phrase_choices (gw_rating_words);
    const GwJson *id = gw_json_member (root, "id");
    GwFinding *finding = gw_reader_report (reader, GW_CODE_RATING_MISSING, id ? id : root,
                                           _ ("the level does not say how hard it is meant to be"));
    gw_finding_set_help (finding, _ ("set “expected” to %s, so that its pass rate can be checked"), choices);
    g_free (finding->pointer);
    finding->pointer = g_strdup ("/expected");
  }
}

static void
read_budget (GwReader *reader, GwJson *node, GwBudget *budget)
{
  if (!gw_read_object (reader, node, "{ \"moves\": 20 }"))
    return;

  GwJson *seconds = gw_read_member (node, "seconds");
  GwJson *moves = seconds ? gw_read_member (node, "moves") : gw_read_required (reader, node, "moves", "20");
  budget->unit = seconds && !moves ? GW_BUDGET_SECONDS : GW_BUDGET_MOVES;
  if (moves && seconds)
    gw_finding_set_help (
        gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("the budget is given both in moves and in seconds")),
        _ ("keep one of them"));
  else
    gw_read_int (reader, moves ? moves : seconds, 1, moves ? GW_MAX_BUDGET_MOVES : GW_MAX_BUDGET_SECONDS,
                 &budget->amount);
  gw_read_check_keys (reader, node, gw_budget_words);
}

static void
read_objective_target (GwReader *reader, GwJson *node, GwObjective *objective)
{
  static const char *const examples[]
      = { [GW_COLLECT] = "\"red\"", [GW_CLEAR] = "\"jelly\"", [GW_ORDER] = "\"plant\"" };
  GwJson *target = objective->type == GW_TRANSPORT
                       ? gw_read_member (node, "target")
                       : gw_read_required (reader, node, "target", examples[objective->type]);
  objective->target = gw_read_target (reader, target, FALSE);
  if (objective->target == GW_NO_TARGET || gw_objective_suits (reader->catalog, objective->type, objective->target))
    return;

  GwFinding *finding
      = gw_reader_report (reader, GW_CODE_FIELD_INVALID, target, _ ("“%s” cannot be the target of a “%s” objective"),
                          gw_target_word (reader->catalog, objective->target), gw_objective_words[objective->type]);
  gw_finding_set_help (finding, _ ("name another target"));
  for (GwObjectiveType type = GW_ORDER; type >= GW_COLLECT; type--)
    if (gw_objective_suits (reader->catalog, type, objective->target))
      gw_finding_set_help (finding, _ ("use the type “%s”, with a count"), gw_objective_words[type]);
}

static void
read_objective (GwReader *reader, GwJson *node, GwObjective *objective)
{
  objective->type = gw_read_word (reader, gw_read_required (reader, node, "type", "\"collect\""), gw_objective_words,
                                  GW_NO_OBJECTIVE);
  objective->target = GW_NO_TARGET;
  if (objective->type == GW_NO_OBJECTIVE)
    return;

  if (objective->type != GW_SCORE)
    read_objective_target (reader, node, objective);
  if (objective->type == GW_ORDER)
    gw_read_int (reader, gw_read_required (reader, node, "tier", "3"), 1, GW_MAX_COUNT, &objective->tier);
  if (objective->type != GW_CLEAR)
    gw_read_int (reader, gw_read_required (reader, node, "count", "20"), 1, GW_MAX_COUNT, &objective->count);

  static const char *const keys[][5] = {
    [GW_COLLECT] = { "type", "target", "count" },       [GW_CLEAR] = { "type", "target" },
    [GW_TRANSPORT] = { "type", "target", "count" },     [GW_SCORE] = { "type", "count" },
    [GW_ORDER] = { "type", "target", "tier", "count" },
  };
  gw_read_check_keys (reader, node, keys[objective->type]);
}

static void
read_objectives (GwReader *reader, GwJson *list, GwLevel *level)
{
  const char *example = "{ \"type\": \"collect\", \"target\": \"red\", \"count\": 20 }";
  if (!gw_read_list (reader, list, "[{ \"type\": \"collect\", \"target\": \"red\", \"count\": 20 }]"))
    return;

  guint count = gw_json_length (list);
  if (count == 0 && !gw_level_has (level, GW_HAS_NO_END))
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, list, _ ("the level has no objective")),
                         _ ("add one, like %s"), example);
  if (count > GW_MAX_OBJECTIVES)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_child (list, GW_MAX_OBJECTIVES),
                                           _ ("a level can have at most %d objectives"), GW_MAX_OBJECTIVES),
                         _ ("remove this one, and any after it"));

  for (guint i = 0; i < count; i++) {
    GwJson *node = gw_json_child (list, i);
    node->rejected = i >= GW_MAX_OBJECTIVES || !gw_read_object (reader, node, example);
    if (node->rejected)
      continue;
    GwObjective *objective = &level->objectives[level->n_objectives++];
    objective->origin = (int) i + 1;
    read_objective (reader, node, objective);
  }
}

/* The target that a member's key names, unless an earlier key named it in another spelling. */
static int
claim_target (GwReader *reader, GwJson *member, gboolean seen[GW_N_TARGETS])
{
  int target = member->known_as ? GW_NO_TARGET : gw_read_target (reader, member, TRUE);
  if (target == GW_NO_TARGET)
    return GW_NO_TARGET;

  const char *word = gw_target_word (reader->catalog, target);
  if (seen[target]) {
    GwFinding *finding = gw_reader_reject (reader, GW_CODE_KEY_DUPLICATE, member, _ ("“%s” is given twice"), word);
    gw_finding_set_help (finding, _ ("keep one of them"));
    gw_reader_point_at_key (finding, member);
    return GW_NO_TARGET;
  }
  seen[target] = TRUE;
  return target;
}

gboolean
gw_read_drops (GwReader *reader, GwJson *node, GwDrops *drops)
{
  gboolean seen[GW_N_TARGETS] = { FALSE };
  int errors = reader->errors;
  if (!gw_read_object (reader, node, "{ \"red\": 10, \"green\": 10, \"blue\": 10 }"))
    return FALSE;

  for (guint i = 0; i < gw_json_length (node); i++) {
    GwJson *member = gw_json_child (node, i);
    int target = claim_target (reader, member, seen);
    if (target == GW_NO_TARGET)
      continue;

    const char *word = gw_target_word (reader->catalog, target);
    if (target >= GW_N_COLORS
        && (target < GW_TARGET_OBSTACLE || !reader->catalog->kinds[target - GW_TARGET_OBSTACLE].falls)) {
      GwFinding *finding
          = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, member, _ ("“%s” cannot have a drop weight"), word);
      gw_finding_set_help (finding, "%s",
                           target < GW_TARGET_OBSTACLE
                               ? _ ("let specials enter through a spawner's “special” or “queue”")
                               : _ ("only colors and obstacles that fall can drop; paint this one on the board"));
      gw_reader_point_at_key (finding, member);
      continue;
    }
    member->known_as = word;
    if (member->type != GW_JSON_NULL)
      gw_read_number (reader, member, 0, G_MAXDOUBLE,
                      &drops->weight[target < GW_N_COLORS ? target : target - GW_TARGET_OBSTACLE + GW_N_COLORS]);
  }
  return reader->errors == errors;
}

static void
read_level_drops (GwReader *reader, GwJson *root, GwLevel *level)
{
  GwDrops *drops = &level->drops;
  gboolean colored = gw_level_has (level, GW_HAS_MATCHES);
  gboolean needed = colored && !(gw_level_has (level, GW_HAS_OWN_COLORS) && gw_level_fixed_colors (level) != 0);
  GwJson *node = needed ? gw_read_required (reader, root, "drops",
                                            "{ \"red\": 10, \"yellow\": 10, \"green\": 10, \"blue\": 10 }")
                        : gw_read_member (root, "drops");
  if (!gw_read_drops (reader, node, drops) || !needed)
    return;
  for (int color = 0; color < GW_N_COLORS; color++)
    if (drops->weight[color] > 0)
      return;
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("no color has a drop weight above 0")),
                       _ ("give weights to four to six colors, as in \"red\": 10"));
}

static void
read_stars (GwReader *reader, GwJson *node, GwStars *stars)
{
  if (!gw_read_object (reader, node, "{ \"by\": \"score\", \"at\": [1000, 2000, 3000] }"))
    return;
  stars->by
      = gw_read_word (reader, gw_read_required (reader, node, "by", "\"score\""), gw_stars_words, GW_STARS_BY_SCORE);

  GwJson *list = gw_read_required (reader, node, "at", "[1000, 2000, 3000]");
  gw_read_check_keys (reader, node, GW_KEYS ("by", "at"));
  if (!gw_read_list (reader, list, "[1000, 2000, 3000]"))
    return;

  int count = (int) gw_json_length (list);
  gboolean rising = TRUE;
  if (count < 2 || count > GW_MAX_STARS)
    gw_finding_set_help (
        gw_reader_reject (reader, GW_CODE_FIELD_INVALID, list, _ ("stars need two or three tiers, not %d"), count),
        _ ("write them like %s"), "[1000, 2000, 3000]");
  for (int i = 0; i < count && !list->rejected; i++) {
    list->rejected = !gw_read_int (reader, gw_json_child (list, i), 0, GW_MAX_COUNT, &stars->at[i]);
    rising &= i == 0 || stars->at[i] > stars->at[i - 1];
  }
  if (list->rejected)
    return;

  stars->n_tiers = count;
  if (!rising)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, list, _ ("the star tiers do not rise")),
                         _ ("make each number larger than the one before it"));
}

static void
read_spread (GwReader *reader, GwJson *node, GwLevel *level)
{
  gboolean seen[GW_N_TARGETS] = { FALSE };
  if (!gw_read_object (reader, node, "{ \"venom\": { \"cap\": 20 } }"))
    return;

  for (guint i = 0; i < gw_json_length (node); i++) {
    GwJson *member = gw_json_child (node, i);
    int target = claim_target (reader, member, seen), kind = target - GW_TARGET_OBSTACLE;
    if (target == GW_NO_TARGET)
      continue;

    if (kind < 0 || reader->catalog->kinds[kind].class != GW_SPREADER) {
      GwFinding *finding = gw_reader_reject (reader, GW_CODE_FIELD_INVALID, member, _ ("“%s” does not spread"),
                                             gw_target_word (reader->catalog, target));
      gw_finding_set_help (finding, _ ("name a spreader such as “venom”, or remove this entry"));
      continue;
    }
    member->known_as = reader->catalog->kinds[kind].name;
    if (member->type == GW_JSON_NULL || !gw_read_object (reader, member, "{ \"cap\": 20 }"))
      continue;
    gw_read_int (reader, gw_read_member (member, "cap"), 0, GW_MAX_COUNT, &level->spread[kind].cap);
    gw_read_int (reader, gw_read_member (member, "every"), 1, GW_MAX_PAUSE, &level->spread[kind].every);
    gw_read_int (reader, gw_read_member (member, "rest"), 0, GW_MAX_PAUSE, &level->spread[kind].rest);
    gw_read_check_keys (reader, member, GW_KEYS ("cap", "every", "rest"));
  }
}

static void
check_spreaders_capped (GwReader *reader, GwDocument *document)
{
  const GwLevel *level = document->level;
  guint64 used = gw_level_possible_obstacles (level, reader->catalog);
  for (int kind = 0; kind < reader->catalog->n_kinds; kind++) {
    const GwObstacle *obstacle = &reader->catalog->kinds[kind];
    if (!(used >> kind & 1) || obstacle->class != GW_SPREADER || level->spread[kind].cap != GW_UNSET)
      continue;

    GwCells cells;
    gw_level_find_target (level, GW_TARGET_OBSTACLE + kind, &cells);
    g_autofree char *pointer = g_strdup_printf ("/spread/%s/cap", obstacle->name);
    GwFinding *finding = gw_document_report (document, reader->findings, GW_CODE_SPREAD_UNCAPPED, pointer,
                                             _ ("%s has no cap, so it could take the whole board"),
                                             gw_phrase_target (reader->catalog, GW_TARGET_OBSTACLE + kind));
    gw_finding_set_help (finding,
                         _ ("set the most cells that it may hold, as in \"spread\": { \"%s\": { \"cap\": %d } }"),
                         obstacle->name, gw_level_sensible_cap (level, kind));
    gw_document_mark_cells (document, finding, GW_LAYER_PIECES, &cells);
    reader->errors++;
  }
}

gboolean
gw_read_level (GwReader *reader, GwDocument *document)
{
  GwJson *root = document->root;
  GwLevel *level = document->level;

  int errors = reader->errors;
  level->rules = gw_read_word (reader, gw_read_member (root, "rules"), gw_rules_words, GW_RULES_SWAP);
  GwJson *board = gw_read_required (reader, root, "board", "{ \"terrain\": [\". . .\", \". . .\"] }");
  if (!gw_read_board (reader, document, board))
    return FALSE;
  gw_read_fittings (reader, root, level, level->width > 0 && !gw_json_member (board, "terrain")->rejected);
  read_level_drops (reader, root, level);
  level->options = document->settings->options;
  gw_read_options (reader, gw_read_member (root, "options"), &level->options);
  document->board_ok = reader->errors == errors;

  errors = reader->errors;
  read_spread (reader, gw_read_member (root, "spread"), level);
  if (reader->errors == errors)
    check_spreaders_capped (reader, document);

  read_labels (reader, root, level);
  gboolean optional = gw_level_has (level, GW_HAS_NO_END);
  read_budget (reader,
               optional ? gw_read_member (root, "budget")
                        : gw_read_required (reader, root, "budget", "{ \"moves\": 20 }"),
               &level->budget);
  read_objectives (reader,
                   optional
                       ? gw_read_member (root, "objectives")
                       : gw_read_required (reader, root, "objectives", "[{ \"type\": \"score\", \"count\": 5000 }]"),
                   level);
  gw_read_tutorial (reader, gw_read_member (root, "tutorial"), level);
  read_stars (reader, gw_read_member (root, "stars"), &level->stars);
  level->proof = gw_read_proof (reader, gw_read_member (root, "proof"));
  gw_read_check_keys (reader, root,
                      GW_KEYS ("format", "id", "name", "notes", "rules", "draft", "locked", "role", "seed",
                               "randomness", "budget", "ends", "objectives", "drops", "expected", "stars", "board",
                               "portals", "fences", "auto_spawn", "spawners", "exits", "items", "spread", "options",
                               "tutorial", "proof", "properties"));
  return gw_findings_find (reader->findings, GW_CODE_KEY_DUPLICATE) == NULL;
}
