/* Reads a level by its table of keys, and holds against each other the values that no single row can judge. */
#include "format/level/level-read.h"

#include <glib/gi18n-lib.h>

#include "finding/phrase.h"
#include "format/library/special-check.h"
#include "model/level-specials.h"
#include "model/words.h"

static const GwKey *
level_key (const char *name)
{
  return gw_keys_find (gw_level_key.keys, name);
}

static void
read_budget (GwReader *reader, GwJson *root, GwBudget *budget)
{
  const GwKey *key = level_key ("budget");
  GwJson *node = gw_read_claim (reader, root, key);
  if (!gw_read_object (reader, node, key->example))
    return;

  GwJson *seconds = gw_read_member (node, "seconds"), *moves = gw_read_member (node, "moves");
  budget->unit = seconds && !moves ? GW_BUDGET_SECONDS : GW_BUDGET_MOVES;
  if (moves && seconds)
    gw_finding_set_help (
        gw_reader_reject (reader, GW_CODE_FIELD_INVALID, node, _ ("the budget is given both in moves and in seconds")),
        _ ("keep one of them"));
  else
    gw_read_key (reader, node, gw_keys_find (key->keys, gw_budget_words[budget->unit]), budget);
  gw_read_unknown_keys (reader, node, key->keys, NULL);
}

static void
read_drops (GwReader *reader, GwJson *root, GwLevel *level)
{
  gboolean needed = gw_level_has (level, GW_HAS_MATCHES)
                    && !(gw_level_has (level, GW_HAS_OWN_COLORS) && gw_level_fixed_colors (level) != 0);
  GwJson *node = needed ? gw_read_claim (reader, root, level_key ("drops")) : gw_read_member (root, "drops");
  if (!gw_read_drops (reader, node, &level->drops) || !needed)
    return;
  for (int color = 0; color < GW_N_COLORS; color++)
    if (level->drops.weight[color] > 0)
      return;
  gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, node, _ ("no color has a drop weight above 0")),
                       _ ("give weights to four to six colors (\"red\": 10)"));
}

static void
check_rated (GwReader *reader, GwJson *root, const GwLevel *level)
{
  if (gw_read_member (root, "expected")
      || (gw_level_has (level, GW_HAS_NO_END) && !gw_json_member (root, "budget")
          && gw_json_length (gw_json_member (root, "objectives")) == 0))
    return;
  g_autofree char *choices = gw_phrase_choices (gw_rating_words);
  const GwJson *id = gw_json_member (root, "id");
  GwFinding *finding = gw_reader_report (reader, GW_CODE_RATING_MISSING, id ? id : root,
                                         _ ("the level does not say how hard it is meant to be"));
  gw_finding_set_help (finding, _ ("set “expected” to %s, so that its pass rate can be checked"), choices);
  g_free (finding->pointer);
  finding->pointer = g_strdup ("/expected");
}

static void
check_objectives (GwReader *reader, const GwJson *list, const GwLevel *level)
{
  const GwCatalog *catalog = reader->catalog;
  if (list && list->type == GW_JSON_ARRAY && gw_json_length (list) == 0 && !gw_level_has (level, GW_HAS_NO_END))
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, list, _ ("the level has no objective")),
                         _ ("add one, like %s"), level_key ("objectives")->keys->example);

  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++) {
    if (objective->target == GW_NO_TARGET || gw_objective_suits (catalog, objective->type, objective->target))
      continue;
    GwFinding *finding = gw_reader_report (
        reader, GW_CODE_FIELD_INVALID, gw_json_member (gw_json_child (list, objective->origin - 1), "target"),
        _ ("“%s” cannot be the target of a “%s” objective"), gw_target_word (catalog, objective->target),
        gw_objective_words[objective->type]);
    gw_finding_set_help (finding, _ ("name another target"));
    for (GwObjectiveType type = GW_ORDER; type >= GW_COLLECT; type--)
      if (gw_objective_suits (catalog, type, objective->target))
        gw_finding_set_help (finding, _ ("use the type “%s”, with a count"), gw_objective_words[type]);
  }
}

static void
check_pairs (GwReader *reader, const GwJson *list, const GwLevel *level)
{
  static const char *const keys[] = { "first", "second" };
  for (const GwObjective *objective = level->objectives; objective < level->objectives + level->n_objectives;
       objective++)
    for (int side = 0; side < 2; side++) {
      const char *name = objective->pair[side];
      if (!*name || gw_special_find (reader->catalog, name) != GW_NO_SPECIAL)
        continue;
      const char *meant = gw_special_meant (gw_level_special_set (level), name);
      GwFinding *finding = gw_reader_report (reader, GW_CODE_REFERENCE_UNKNOWN,
                                             gw_json_member (gw_json_child (list, objective->origin - 1), keys[side]),
                                             _ ("there is no special called “%s”"), name);
      if (meant)
        gw_finding_set_help (finding, _ ("did you mean “%s”?"), meant);
      else
        gw_finding_set_help (finding,
                             _ ("name “line”, “bomb”, “homing”, “rainbow” or a special of the level’s set, or leave "
                                "the key out for any"));
    }
}

static void
check_stars_rise (GwReader *reader, const GwJson *root, const GwStars *stars)
{
  gboolean rising = TRUE;
  for (int i = 1; i < stars->n_thresholds; i++)
    rising &= stars->at[i] > stars->at[i - 1];
  if (!rising)
    gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_find (root, "/stars/at"),
                                           _ ("the star tiers do not rise")),
                         _ ("make each number larger than the one before it"));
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
    gw_finding_set_help (finding, _ ("give it a “cap” under “spread” (\"spread\": { \"%s\": { \"cap\": %d } })"),
                         obstacle->name, gw_level_sensible_cap (level, kind));
    gw_document_mark_cells (document, finding, GW_LAYER_PIECES, &cells);
    reader->errors++;
  }
}

static void
check_conveyors (GwReader *reader, GwDocument *document)
{
  const GwLevel *level = document->level;
  GwCells taken = GW_NO_CELLS;
  for (int i = 0; i < level->n_conveyors; i++) {
    const GwJson *node = gw_json_child (gw_json_member (document->root, "conveyors"), level->conveyors[i].origin - 1);
    GwCells cells = gw_path_cells (&level->conveyors[i].path), shared = cells & taken;
    gw_report_conflict (reader, document, gw_json_member (node, "path"), GW_N_LAYERS, &shared,
                        _ ("two conveyors run through %s"),
                        _ ("a cell can be on one conveyor only; shorten one of them"));
    taken |= cells;
  }
}

static void
check_spawn_rules (GwReader *reader, const GwJson *list, const GwLevel *level)
{
  for (int i = 0; i < level->n_spawn_rules; i++) {
    const GwSpawnRule *rule = &level->spawn_rules[i];
    const GwJson *node = gw_json_child (list, rule->origin - 1);
    if (gw_thing_is_large (reader->catalog, rule->what))
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_member (node, "what"),
                                             _ ("a large obstacle cannot drop in")),
                           _ ("paint it on the board, or drop something of one cell"));
    else if (!gw_spawn_rule_is_valid (rule, reader->catalog))
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_member (node, "mark"),
                                             _ ("only a piece with a color can carry a mark")),
                           _ ("remove “what” or “mark”"));
    if (rule->most && rule->least > rule->most)
      gw_finding_set_help (gw_reader_report (reader, GW_CODE_FIELD_INVALID, gw_json_member (node, "least"),
                                             _ ("“least” is above “most”")),
                           _ ("raise “%s”, or lower “%s”"), "most", "least");
  }
}

/* Those that are not read by hand, and are `aside` from the board or are not. */
static void
read_rest (GwReader *reader, GwJson *root, GwLevel *level, gboolean aside)
{
  gw_keys_foreach (key, gw_level_key.keys)
    if (!(key->flags & (GW_KEY_BY_HAND | GW_KEY_ONLY_SHIPPED))
        && !(key->flags & (GW_KEY_ASIDE | GW_KEY_LABEL)) == !aside)
      gw_read_key (reader, root, key, level);
}

gboolean
gw_read_level (GwReader *reader, GwDocument *document)
{
  GwJson *root = document->root;
  GwLevel *level = document->level;
  reader->level = level;
  level->options = document->settings->options;
  gw_options_give_all (&level->options, false);

  int errors = reader->errors;
  gw_read_key (reader, root, level_key ("rules"), level);
  GwJson *board = gw_read_claim (reader, root, level_key ("board"));
  if (!gw_read_board (reader, document, board))
    return FALSE;
  reader->board_known = level->width > 0 && !gw_json_member (board, "terrain")->rejected;
  read_rest (reader, root, level, FALSE);
  read_drops (reader, root, level);
  gw_level_set_specials (level,
                         gw_choose_special_set (reader, gw_json_find (root, "/options/special_set"), document->settings,
                                                &level->options,
                                                gw_options_given (&level->options, specials)
                                                    || gw_options_given (&document->settings->options, specials)));
  gw_check_marks (reader, document, gw_json_member (board, "marks"));
  check_conveyors (reader, document);
  check_spawn_rules (reader, gw_json_member (root, "spawn_rules"), level);
  document->board_ok = reader->errors == errors;

  errors = reader->errors;
  gw_read_key (reader, root, level_key ("spread"), level);
  if (reader->errors == errors)
    check_spreaders_capped (reader, document);

  read_rest (reader, root, level, TRUE);
  read_budget (reader, root, &level->budget);
  check_rated (reader, root, level);
  check_objectives (reader, gw_json_member (root, "objectives"), level);
  check_pairs (reader, gw_json_member (root, "objectives"), level);
  check_stars_rise (reader, root, &level->stars);
  gw_read_unknown_keys (reader, root, gw_level_key.keys, level);
  return gw_findings_find (reader->findings, GW_CODE_KEY_DUPLICATE) == NULL;
}
