/* A beam search finds a win, if it can; then all shorter lines are tried, shortest first, for as long as the bound
 * lasts. */
#include "sim/solve.h"

#include "engine/ruleset.h"
#include "foresight/chance.h"
#include "foresight/evaluation.h"

enum {
  WIDEST_BEAM = 512,
  DEEPEST = 250,
  BEATS_TO_A_POSITION = 8,
  POSITIONS_BETWEEN_LOOKS = 1024
};

const char *const gw_verdict_words[] = { "unknown", "won", "none", NULL };

int
gw_list_distinct_moves (const GwGame *game, GwMove moves[2 * GW_MAX_MOVES])
{
  const GwRuleSet *rules = game->plan->rules;
  int count = gw_game_list_moves (game, moves);
  return count > 0 && rules->list_variants && !gw_game_forced_step (game)
             ? count + rules->list_variants (game, moves + count)
             : count;
}

static guint64
hash_bytes (guint64 hash, const void *bytes, gsize size)
{
  for (gsize at = 0; at < size; at += sizeof hash) {
    guint64 word = 0;
    memcpy (&word, (const char *) bytes + at, MIN (sizeof word, size - at));
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 29;
  }
  return gw_random_mix (hash);
}

static guint64
hash_extras (guint64 hash, const GwGame *game)
{
  const GwPlan *plan = game->plan;
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, plan->layers >> layer & 1 ? plan->flow.floor : GW_NO_CELLS)
      hash = gw_random_mix (hash + gw_game_at (game, layer, cell));
  return hash_bytes (gw_random_mix (hash + game->bonus), game->extras.spawn_rules,
                     plan->level->n_spawn_rules * sizeof (GwSpawnRuleState));
}

/* Of all that bears on how a game can go on. */
static guint64
hash_game (const GwGame *game)
{
  const GwPlan *plan = game->plan;
  gsize layer = plan->level->height * GW_SIDE * sizeof (GwBrief);
  int counters[GW_MAX_OBJECTIVES + 5]
      = { game->moves, game->clock_ms, game->last_item, game->rainbows_owed, game->off_script };
  for (int i = 0; i < plan->level->n_objectives; i++)
    counters[5 + i] = gw_game_remaining (game, i);

  guint64 hash = hash_bytes (hash_bytes (1, counters, sizeof counters), game->board.things, layer);
  if (plan->obstacles)
    hash = hash_bytes (hash_bytes (hash, game->board.under, layer), game->board.over, layer);
  if (plan->extended)
    hash = hash_extras (hash, game);
  if (gw_level_has (plan->level, GW_HAS_WAITING))
    hash = hash_bytes (hash, game->waiting, sizeof game->waiting);
  for (int i = 0; i < plan->n_spreaders; i++)
    hash = hash_bytes (hash, &game->spreaders[plan->spreaders[i]], sizeof (GwSpreaderState));
  return hash_bytes (hash_bytes (hash, game->draws, sizeof game->draws), game->sources,
                     plan->n_sources * sizeof (GwSourceState));
}

typedef struct {
  const GwSolveOptions *options;
  GwSolution *solution;
  gint64 bound, next_look;
  gboolean canceled;
} Search;

static gboolean
is_spent (Search *search)
{
  if (search->solution->positions >= search->next_look) {
    search->next_look = search->solution->positions + POSITIONS_BETWEEN_LOOKS;
    search->canceled = gw_progress_is_canceled (search->options->progress);
  }
  return search->canceled || search->solution->positions >= search->bound;
}

static void
advance (Search *search, GwGame *after, const GwGame *before, GwMove move)
{
  gw_game_copy (after, before);
  gw_game_play (after, move, NULL);
  /* Long cascades count for more, so that the bound also bounds the time. */
  search->solution->positions += 1 + (after->beats - before->beats) / BEATS_TO_A_POSITION;
  search->solution->met_chance |= after->draws[GW_STREAM_SHUFFLE] != before->draws[GW_STREAM_SHUFFLE]
                                  && after->plan->level->randomness != GW_FIXED;
}

typedef struct {
  int trail, parent; /* its parent's place in the trail, and in the beam */
  GwMove move;
  gint64 evaluation;
  guint64 hash;
} Branch;

static int
best_first (gconstpointer one, gconstpointer other)
{
  const Branch *a = one, *b = other;
  if (a->evaluation != b->evaluation)
    return a->evaluation < b->evaluation ? 1 : -1;
  return (a->hash > b->hash) - (a->hash < b->hash);
}

static void
keep_trail (GwSolution *solution, const GArray *trail, Branch last)
{
  solution->verdict = GW_WINNABLE;
  g_array_set_size (solution->moves, 0);
  g_array_prepend_val (solution->moves, last.move);
  for (int at = last.trail; at >= 0; at = g_array_index (trail, Branch, at).trail)
    g_array_prepend_val (solution->moves, g_array_index (trail, Branch, at).move);
}

/* Gives up at a line no shorter than the win that is known. */
static void
search_beam (Search *search, const GwGame *start, const GwAppraisal *appraisal, int width)
{
  GwSolution *solution = search->solution;
  g_autofree GwGame *games = g_new (GwGame, 2 * width + 1);
  GwGame *beam = games, *next = games + width, *tried = games + 2 * width;
  g_autoptr (GArray) branches = g_array_new (FALSE, FALSE, sizeof (Branch));
  g_autoptr (GArray) trail = g_array_new (FALSE, FALSE, sizeof (Branch));
  GwMove moves[2 * GW_MAX_MOVES];
  gw_game_copy (beam, start);

  for (guint depth = 1, size = 1; size > 0 && (solution->verdict != GW_WINNABLE || depth < solution->moves->len);
       depth++) {
    g_array_set_size (branches, 0);
    for (guint parent = 0; parent < size && !is_spent (search); parent++)
      for (int i = 0, count = gw_list_distinct_moves (&beam[parent], moves); i < count; i++) {
        Branch branch = { depth == 1 ? -1 : (int) (trail->len - size + parent), (int) parent, moves[i] };
        advance (search, tried, &beam[parent], moves[i]);
        if (tried->status == GW_WON) {
          keep_trail (solution, trail, branch);
          return;
        }
        branch.evaluation = gw_evaluate (appraisal, tried);
        branch.hash = hash_game (tried);
        if (tried->status == GW_PLAYING)
          g_array_append_val (branches, branch);
      }

    g_array_sort (branches, best_first);
    size = 0;
    for (guint i = 0; i < branches->len && size < (guint) width; i++) {
      const Branch *branch = &g_array_index (branches, Branch, i);
      if (i > 0 && branch->hash == branch[-1].hash)
        continue;
      advance (search, &next[size++], &beam[branch->parent], branch->move);
      g_array_append_val (trail, *branch);
    }
    GwGame *used = beam;
    beam = next;
    next = used;
  }
}

typedef struct {
  GwGame game;
  GwMove moves[2 * GW_MAX_MOVES];
  GwMove chosen;
} Frame;

typedef struct {
  Search *search;
  Frame *frames;
  int limit;
  gboolean cut_short; /* some game was still going at the limit */
  guint64 *seen;      /* a table that may forget */
  guint seen_mask;
} Sweep;

static gboolean
wins_from (Sweep *sweep, int depth)
{
  Frame *frame = &sweep->frames[depth];
  GwGame *after = &frame[1].game;
  for (int i = 0, count = gw_list_distinct_moves (&frame->game, frame->moves); i < count && !is_spent (sweep->search);
       i++) {
    frame->chosen = frame->moves[i];
    advance (sweep->search, after, &frame->game, frame->chosen);
    if (after->status == GW_WON)
      return TRUE;
    if (after->status != GW_PLAYING)
      continue;
    if (depth + 1 == sweep->limit) {
      sweep->cut_short = TRUE;
      continue;
    }

    guint64 hash = hash_game (after) + sweep->limit, *slot = &sweep->seen[hash & sweep->seen_mask];
    if (*slot != hash) {
      *slot = hash;
      if (wins_from (sweep, depth + 1))
        return TRUE;
    }
  }
  return FALSE;
}

static void
search_all (Search *search, const GwGame *start)
{
  GwSolution *solution = search->solution;
  guint slots = 1U << CLAMP (g_bit_storage (search->bound / 8), 10, 22);
  g_autofree guint64 *seen = g_new0 (guint64, slots);
  g_autofree Frame *frames = g_new (Frame, DEEPEST + 1);
  gw_game_copy (&frames->game, start);

  for (int limit = 1; limit <= DEEPEST && (solution->verdict != GW_WINNABLE || limit < (int) solution->moves->len);
       limit++) {
    Sweep sweep = { search, frames, limit, FALSE, seen, slots - 1 };
    if (wins_from (&sweep, 0)) {
      solution->verdict = GW_WINNABLE;
      g_array_set_size (solution->moves, 0);
      for (int depth = 0; depth < limit; depth++)
        g_array_append_val (solution->moves, frames[depth].chosen);
      return;
    }
    if (is_spent (search))
      return;
    solution->ruled_out = limit;
    if (!sweep.cut_short) {
      solution->verdict = GW_UNWINNABLE;
      return;
    }
  }
}

GwSolution *
gw_solve (const GwGame *start, const GwSolveOptions *options)
{
  GwSolution *solution = g_new0 (GwSolution, 1);
  solution->moves = g_array_new (FALSE, FALSE, sizeof (GwMove));
  if (start->status != GW_PLAYING) {
    solution->verdict = start->status == GW_WON ? GW_WINNABLE : GW_UNWINNABLE;
    solution->shortest = start->status == GW_WON;
    return solution;
  }

  g_autofree GwAppraisal *appraisal = g_new (GwAppraisal, 1);
  gw_appraisal_init (appraisal, start->plan);
  Search search = { options, solution, options->most_positions / 2 };
  for (int width = 1;
       width <= WIDEST_BEAM && !is_spent (&search) && !(options->any_win && solution->verdict == GW_WINNABLE);
       width *= 8)
    search_beam (&search, start, appraisal, width);

  search.bound = options->most_positions;
  if (!(options->any_win && solution->verdict == GW_WINNABLE))
    search_all (&search, start);
  solution->shortest = solution->verdict == GW_WINNABLE && solution->ruled_out + 1 == (int) solution->moves->len;
  return solution;
}

GwPlaythrough *
gw_solution_playthrough (const GwSolution *solution, uint32_t seed)
{
  GwPlaythrough *game = gw_playthrough_new ((GwSeeds){ seed, seed });
  for (guint i = 0; i < solution->moves->len; i++)
    gw_playthrough_add (game, g_array_index (solution->moves, GwMove, i), GW_USUAL_THINK);
  return game;
}

void
gw_solution_free (GwSolution *solution)
{
  if (solution == NULL)
    return;
  g_array_unref (solution->moves);
  g_free (solution);
}
