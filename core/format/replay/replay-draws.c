/* The colors of new pieces, shuffles and waiting pieces are copied from the boards, if the rules allow them. Every
 * other draw, such as where a homing piece lands, is a choice: the place in its stream at which it reads. The move is
 * made again and again with a choice changed, until the boards fit. So no mechanic needs code here, and only what the
 * rules can do is accepted. */
#include "format/replay/replay-draws.h"

#include <setjmp.h>

#include "engine/deal.h"
#include "engine/ruleset.h"
#include "engine/things.h"
#include "format/values/tokens.h"
#include "model/words.h"

enum {
  MOST_TRIES = 2000, /* for each choice, with no progress */
  PATIENCE = 60,     /* tries for each choice of a beat, before the search begins anew somewhere */
  BEAT_EVENTS = 30,  /* what a beat costs beside its events */
  N_STREAMS = GW_N_COMMON_STREAMS + GW_N_CELLS,
  WRONG_BEATS = 10000 /* as a number of wrong cells */
};

const GwJson *
gw_replay_stated (const GwJson *object, const char *key)
{
  const GwJson *member = gw_json_member (object, key);
  return member && member->type != GW_JSON_NULL ? member : NULL;
}

char *
gw_replay_token (const GwJson *rows, int cell)
{
  const GwJson *row = gw_json_child (rows, gw_cell_row (cell));
  const char *text = row ? row->text : "";
  gsize offset = 0, length = gw_next_token (text, &offset);
  for (int column = 0; column < gw_cell_column (cell); column++) {
    offset += length;
    length = gw_next_token (text, &offset);
  }
  return g_strndup (text + offset, length);
}

/* A board of the replay. */
typedef struct {
  const GwJson *rows[GW_LAYER_GRAVITY]; /* NULL for a layer that it does not state */
  GwBoard board;
} Stated;

static GwThing
read_thing (const GwCatalog *lenient, GwLayer layer, const char *token)
{
  GwThing thing = GW_NOTHING;
  return gw_token_parse (lenient, layer, token, &thing) == GW_TOKEN_OK ? thing : GW_THING_UNREAD;
}

static Stated *
read_stated (const GwPlan *plan, const GwCatalog *lenient, const GwJson *holder)
{
  Stated *stated = g_new0 (Stated, 1);
  gw_thing_layers_foreach (layer) {
    stated->rows[layer] = gw_replay_stated (gw_replay_stated (holder, "board"), gw_layer_words[layer]);
    gw_cells_foreach (cell, stated->rows[layer] ? plan->flow.floor : GW_NO_CELLS) {
      g_autofree char *token = gw_replay_token (stated->rows[layer], cell);
      stated->board.layers[layer][cell] = read_thing (lenient, layer, token);
    }
  }
  return stated;
}

static gboolean
cell_fits (const GwGame *game, const Stated *stated, GwLayer layer, int cell)
{
  GwThing theirs = stated->board.layers[layer][cell];
  GwThing ours = gw_thing_with_own (gw_game_at (game, layer, cell) & ~GW_FLAG_HELD, GW_OWN_SORE, 0);
  if (ours == theirs || ours == GW_NOTHING || !(gw_thing_is_unread (theirs) || (ours | theirs) >> GW_BRIEF_BITS))
    return ours == theirs;

  /* A token need not say all that is in a thing. */
  char token[GW_TOKEN_SIZE];
  g_autofree char *text = gw_replay_token (stated->rows[layer], cell);
  return g_str_equal (text, gw_token_format (&game->plan->catalog, layer, ours, token));
}

static int
count_misses (const GwGame *game, const Stated *stated)
{
  int misses = 0;
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, stated->rows[layer] ? game->plan->flow.floor : GW_NO_CELLS)
      misses += !cell_fits (game, stated, layer, cell);
  return misses;
}

static gboolean
has_color_of (GwThing thing, const GwOdds *colors)
{
  return gw_thing_is_piece (thing) && gw_thing_color (thing) != GW_ANY_COLOR
         && colors->weight[gw_thing_color (thing)] > 0;
}

/* Whether a stated thing is ours but for its color, and has one of these. */
static gboolean
is_recolored (GwThing theirs, GwThing ours, const GwOdds *colors)
{
  return has_color_of (theirs, colors) && gw_thing_is_piece (ours)
         && gw_thing_special (theirs) == gw_thing_special (ours);
}

/* Whether it is a plain piece of the level, or an obstacle of one of these kinds. */
static gboolean
is_drop (const GwPlan *plan, GwThing thing, guint64 kinds)
{
  if (gw_thing_is_obstacle (thing))
    return kinds >> gw_thing_kind (thing) & 1 && (plan->extended || thing >> GW_BRIEF_BITS == 0);
  return has_color_of (thing, &plan->colors) && gw_thing_special (thing) == GW_PLAIN;
}

/* They are taken if they are as many as ours, and could wait there. */
static void
take_waiting (GwGame *game, const GwCatalog *lenient, const GwJson *state, GwDirection way)
{
  const GwPlan *plan = game->plan;
  const GwJson *stated = gw_replay_stated (gw_replay_stated (state, "waiting"), gw_direction_words[way]);
  GwThing waiting[GW_SIDE] = { 0 };
  int surplus = 0;
  gw_cells_foreach (head, plan->tilted[way]->flow.heads) {
    char name[GW_CELL_NAME_SIZE];
    const GwJson *token = gw_replay_stated (stated, gw_cell_name (head, name));
    GwThing thing = token ? read_thing (lenient, GW_LAYER_PIECES, token->text) : GW_NOTHING;
    if (token && !is_drop (plan, thing, gw_level_spawned_obstacles (plan->level)))
      return;
    waiting[way & 1 ? gw_cell_row (head) : gw_cell_column (head)] = thing;
  }
  for (int i = 0; i < GW_SIDE; i++)
    surplus += (waiting[i] != GW_NOTHING) - (game->waiting[way][i] != GW_NOTHING);
  if (surplus == 0)
    memcpy (game->waiting[way], waiting, sizeof waiting);
}

/* `laid` is the game before its pieces were dealt. */
static gboolean
may_be_dealt (const GwGame *game, const GwGame *laid, GwLayer layer, int cell, GwThing theirs)
{
  const GwPlan *plan = game->plan;
  GwThing ours = gw_game_at (game, layer, cell), undealt = gw_game_at (laid, layer, cell);
  if (plan->listeners[GW_ON_DEAL])
    return theirs == GW_NOTHING || is_drop (plan, theirs, plan->obstacles)
           || (gw_thing_is_piece (theirs) && gw_thing_color (theirs) != GW_ANY_COLOR) || gw_thing_is_item (theirs)
           || (gw_thing_special (theirs) && !gw_thing_is_piece (theirs));
  if (gw_thing_is_piece (undealt) && gw_thing_color (undealt) == GW_ANY_COLOR
      && is_recolored (theirs, ours, &plan->colors))
    return TRUE;

  guint64 dropped = gw_level_spawned_obstacles (plan->level);
  gboolean refilled
      = gw_level_has (plan->level, GW_HAS_GRAVITY) && (gw_cells_any (plan->drawn_census.empty) || plan->has_items);
  gboolean arrived = ((undealt ^ plan->drawn.layers[layer][cell]) & ~GW_FLAG_HELD) != 0
                     || (refilled && gw_thing_is_movable (undealt));
  return dropped && arrived && is_drop (plan, ours & ~GW_FLAG_HELD, dropped) && is_drop (plan, theirs, dropped);
}

gboolean
gw_replay_take_opening (GwGame *game, const GwJson *state)
{
  const GwPlan *plan = game->plan;
  g_autofree GwCatalog *lenient = g_new (GwCatalog, 1);
  gw_catalog_lenient (lenient, &plan->catalog);
  g_autofree Stated *stated = read_stated (plan, lenient, state);
  g_autofree GwGame *laid = g_new0 (GwGame, 1);
  gw_deal_lay_out (laid, plan, 0);

  GwCells unsettled = game->census.unsettled;
  gw_thing_layers_foreach (layer)
    gw_cells_foreach (cell, stated->rows[layer] && plan->layers >> layer & 1 ? plan->flow.floor : GW_NO_CELLS) {
      GwThing theirs = stated->board.layers[layer][cell];
      if (!cell_fits (game, stated, layer, cell) && may_be_dealt (game, laid, layer, cell, theirs))
        gw_game_set (game, (GwEvent){ GW_EVENT_CHANGE, layer, cell }, theirs, NULL);
    }
  game->census.unsettled = unsettled;
  if (plan->listeners[GW_ON_DEAL])
    game->census.empty = gw_game_empty_cells (game);
  for (GwDirection way = GW_DOWN; way < GW_N_DIRECTIONS && plan->tilted[way]; way++)
    take_waiting (game, lenient, state, way);

  gboolean begins = plan->rules->find_moves (game) && game->n_legal > 0;
  game->off_script = plan->level->n_steps > 0
                     && !(gw_move_fits (plan->level->steps[0].move, &plan->moves)
                          && plan->rules->is_legal (game, plan->level->steps[0].move));
  /* An opening that still differs has a cell to show for it. */
  return begins || count_misses (game, stated) > 0;
}

/* A draw is known by its beat, its stream and its turn among those, so that changing one leaves the others be. */
typedef struct {
  guint name;
  int beat;
  gboolean blamed; /* it gave a thing that is wrong on the board that does not fit */
} Choice;

/* How near one try came. */
typedef struct {
  int boards; /* that fit */
  int misses; /* in the next one */
} Fit;

typedef struct {
  GwWitness witness;
  const GwPlan *plan;
  GwGame *game;
  const GwGame *before;
  const GwPlayedMove *played;
  GwScript *script;
  const GwJson *beats, *state;
  GwCatalog lenient;
  GPtrArray *stated;  /* of each beat so far */
  Stated *last;       /* of the turn */
  GHashTable *places; /* of the choices that have been changed, by their names */
  GwReplayEffort *effort;
  uint32_t rolls; /* of the search itself */

  gboolean hurries; /* a try ends at the first board that does not fit */
  jmp_buf misfit;

  /* In one try. */
  Fit fit;
  GArray *choices;
  guint next[N_STREAMS];     /* the name of each stream's next draw */
  uint32_t given[N_STREAMS]; /* and its place */
  gboolean in_beat;
  GwLabels fresh;  /* 1 plus the source of each piece whose color is yet to be copied */
  GwLabels chosen; /* 1 plus the choice that gave each thing since the last board */
} Search;

static int
count_streams (const Search *search)
{
  return GW_N_COMMON_STREAMS + search->plan->n_sources;
}

static uint32_t *
stream_place (const Search *search, int stream)
{
  return stream < GW_N_COMMON_STREAMS ? &search->game->draws[stream]
                                      : &search->game->sources[stream - GW_N_COMMON_STREAMS].draws;
}

static void
ready_draw (Search *search, int stream, guint name)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (search->places, GUINT_TO_POINTER (name)));
  search->next[stream] = name;
  search->given[stream] = *stream_place (search, stream) = place ? place : name;
}

static void
ready_streams (Search *search)
{
  for (int stream = 0; stream < count_streams (search); stream++)
    ready_draw (search, stream, gw_random_at (search->effort->salt, stream, search->fit.boards));
  memset (&search->chosen, 0, sizeof search->chosen);
}

/* Returns whether a spawner has drawn since the last call. Unless that is `copied`, it was a choice, and the last. */
static gboolean
note_draws (Search *search, gboolean copied)
{
  gboolean spawned = FALSE;
  for (int stream = 0; stream < count_streams (search); stream++) {
    if (*stream_place (search, stream) == search->given[stream])
      continue;
    spawned = stream >= GW_N_COMMON_STREAMS;
    if (!spawned || !copied)
      g_array_append_vals (search->choices, &(Choice){ search->next[stream], search->fit.boards }, 1);
    ready_draw (search, stream, gw_random_at (0, stream, search->next[stream]));
  }
  return spawned;
}

static void
judge (Search *search, const Stated *stated, int misses)
{
  search->fit.misses = misses;
  if (misses == 0) {
    search->fit.boards++;
    ready_streams (search);
  } else if (stated) {
    gw_cells_foreach (cell, search->plan->flow.floor)
      if (search->chosen.now[cell] && !cell_fits (search->game, stated, GW_LAYER_PIECES, cell))
        g_array_index (search->choices, Choice, search->chosen.now[cell] - 1).blamed = TRUE;
  }
}

static void
end_beat (Search *search)
{
  GwBrief *things = search->game->board.things;
  guint beat = search->fit.boards;
  if (beat >= gw_json_length (search->beats)) {
    judge (search, NULL, WRONG_BEATS);
    return;
  }
  if (beat == search->stated->len)
    g_ptr_array_add (search->stated, read_stated (search->plan, &search->lenient, gw_json_child (search->beats, beat)));
  const Stated *stated = search->stated->pdata[beat];

  search->script->witness = NULL;
  gw_cells_foreach (cell, search->plan->flow.floor) {
    uint32_t label = search->fresh.now[cell];
    if (label && is_recolored (stated->board.things[cell], things[cell], search->plan->sources[label - 1].colors)) {
      things[cell] = gw_thing_with_color (things[cell], gw_thing_color (stated->board.things[cell]));
      gw_script_record (search->script, GW_EVENT_RECOLOR, cell, cell, things[cell]);
    }
    search->fresh.now[cell] = 0;
  }
  search->script->witness = &search->witness;
  judge (search, stated, count_misses (search->game, stated));
}

static void
on_event (GwWitness *witness, const GwEvent *event)
{
  Search *search = (Search *) witness;
  const GwPlan *plan = search->plan;
  if (search->fit.misses > 0)
    return;
  /* Outside a beat a piece may match before any board shows it, and calm drops do not allow every color. */
  gboolean copies = event->type == GW_EVENT_SPAWN && search->in_beat && !plan->calm && gw_thing_is_piece (event->thing);
  int source = copies ? plan->source_at[event->cell] : 0;
  gboolean copied = copies && !gw_odds_have_obstacles (plan->sources[source].drops);
  guint known = search->choices->len;
  gboolean drawn = note_draws (search, copied);
  gw_event_move_labels (event, &search->fresh);
  gw_event_move_labels (event, &search->chosen);
  if (copies && drawn)
    search->fresh.now[event->cell] = 1 + source;
  if (event->layer == GW_LAYER_PIECES && search->choices->len > known)
    search->chosen.now[event->cell] = search->choices->len;

  if (event->type == GW_EVENT_BEAT || event->type == GW_EVENT_SETTLED)
    search->in_beat = event->type == GW_EVENT_BEAT;
  if (event->type == GW_EVENT_SETTLED)
    end_beat (search);
  /* A move holds nothing that has to be freed. */
  if (search->fit.misses > 0 && search->hurries)
    longjmp (search->misfit, 1);
}

static void
on_note (GwWitness *witness, GwNote note, int index)
{
  if (((Search *) witness)->fit.misses == 0)
    note_draws ((Search *) witness, FALSE);
}

/* It is taken if it has the pieces that ours has, no match and a move. */
static void
take_shuffle (Search *search)
{
  GwGame *game = search->game;
  GwBriefs ours = game->board;
  GwCells cells = GW_NO_CELLS;
  gboolean recolored = FALSE;
  for (int i = search->script->length - 1; i >= 0; i--) {
    const GwEvent *event = &search->script->events[i];
    if (event->type != GW_EVENT_SHUFFLE && event->type != GW_EVENT_RECOLOR)
      break;
    recolored |= event->type == GW_EVENT_RECOLOR;
    gw_cells_add (&cells, event->cell);
  }
  if (!gw_cells_any (cells))
    return;

  int surplus[GW_N_COLORS + 1] = { 0 };
  gw_cells_foreach (cell, cells) {
    GwThing theirs = search->last->board.things[cell];
    if (!gw_thing_is_piece (theirs) || gw_thing_color (theirs) == GW_ANY_COLOR
        || (recolored && !has_color_of (theirs, &search->plan->colors)))
      continue;
    surplus[gw_thing_color (theirs)]++;
    surplus[gw_thing_color (ours.things[cell])]--;
    game->board.things[cell] = gw_thing_with_color (ours.things[cell], gw_thing_color (theirs));
  }
  gboolean same_pieces = TRUE;
  for (int color = 0; color < GW_N_COLORS; color++)
    same_pieces &= surplus[color] == 0;
  if ((same_pieces || recolored) && search->plan->rules->find_moves (game) && game->n_legal > 0)
    return;
  game->board = ours;
  search->plan->rules->find_moves (game);
}

static int
number_misses (const GwJson *stated, gint64 actual)
{
  return stated && (gint64) g_ascii_strtod (stated->text, NULL) != actual;
}

static int
count_state_misses (const Search *search)
{
  const GwGame *game = search->game;
  const GwJson *status = gw_replay_stated (search->state, "status"),
               *remaining = gw_replay_stated (search->state, "remaining");
  int misses = count_misses (game, search->last)
               + number_misses (gw_replay_stated (search->state, "score"), game->score)
               + (status && !g_str_equal (status->text, gw_status_words[game->status]));
  for (int i = 0; i < search->plan->level->n_objectives; i++)
    misses += number_misses (gw_json_child (remaining, i), gw_game_remaining (game, i));
  return misses;
}

static Fit
try_choices (Search *search)
{
  const GwPlayedMove *played = search->played;
  gw_game_copy (search->game, search->before);
  search->fit = (Fit){ 0 };
  search->in_beat = FALSE;
  memset (&search->fresh, 0, sizeof search->fresh);
  g_array_set_size (search->choices, 0);
  ready_streams (search);

  if (setjmp (search->misfit) == 0)
    gw_game_play_after (search->game, played->move, played->think_ms, search->script);
  search->effort->events_left -= search->script->length + BEAT_EVENTS * (search->fit.boards + 1);
  if (search->fit.misses > 0)
    return search->fit;
  note_draws (search, FALSE);
  take_shuffle (search);
  if (played->move.kind == GW_MOVE_TILT)
    take_waiting (search->game, &search->lenient, search->state, played->move.direction);
  if ((guint) search->fit.boards < gw_json_length (search->beats))
    judge (search, NULL, WRONG_BEATS);
  else
    judge (search, search->last, count_state_misses (search));
  return search->fit;
}

/* Above 0 if the first is the nearer. */
static int
compare_fits (Fit one, Fit other)
{
  return one.boards != other.boards ? one.boards - other.boards : other.misses - one.misses;
}

static guint
roll (Search *search, guint bound)
{
  return gw_random_below (gw_random_at (search->effort->salt, GW_STREAM_BOT, search->rolls++), bound);
}

static void
set_place (Search *search, guint name, guint place)
{
  g_hash_table_insert (search->places, GUINT_TO_POINTER (name), GUINT_TO_POINTER (place));
}

/* Where the choices of the beat of this one begin. */
static guint
first_of_beat (const GArray *choices, guint index)
{
  const Choice *all = (const Choice *) choices->data;
  while (index > 0 && all[index - 1].beat == all[index].beat)
    index--;
  return index;
}

/* Mostly one that is blamed or that is of the last beat. But no board shows a queue or the score, so any may be wrong.
 */
static guint
pick_choice (Search *search, const GArray *choices)
{
  guint first = roll (search, 8) == 0 ? 0 : first_of_beat (choices, choices->len - 1), picked = 0, blamed = 0;
  for (guint i = roll (search, 2) ? first : choices->len; i < choices->len; i++)
    if (g_array_index (choices, Choice, i).blamed && roll (search, ++blamed) == 0)
      picked = i;
  return blamed > 0 ? picked : first + roll (search, choices->len - first);
}

static void
copy_place (gpointer name, gpointer place, gpointer table)
{
  g_hash_table_insert (table, name, place);
}

static void
copy_places (GHashTable *copy, GHashTable *places)
{
  g_hash_table_remove_all (copy);
  g_hash_table_foreach (places, copy_place, copy);
}

/* Changes one choice at a time, and leaves the best that it has seen. It now and then keeps a change for the worse,
 * and after long failure makes all the choices of some beat anew. */
static void
find_choices (Search *search)
{
  g_autoptr (GHashTable) best_places = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) choices = g_array_copy (search->choices);
  Fit best = search->fit, now = best, peak = best;
  for (guint tries = 0, idle = 0;
       best.misses > 0 && tries < MOST_TRIES * choices->len && search->effort->events_left > 0; tries++) {
    const Choice *all = (const Choice *) choices->data;
    gboolean anew = ++idle > PATIENCE * (choices->len - first_of_beat (choices, choices->len - 1));
    guint index = anew && roll (search, 2) ? roll (search, choices->len) : pick_choice (search, choices);
    guint name = all[index].name;
    guint old = GPOINTER_TO_UINT (g_hash_table_lookup (search->places, GUINT_TO_POINTER (name)));
    for (guint i = 0; i < choices->len; i++)
      if (i == index || (anew && all[i].beat == all[index].beat))
        set_place (search, all[i].name, roll (search, G_MAXUINT32));

    Fit fit = try_choices (search);
    /* Each further miss is a quarter as likely to be let through. */
    int leeway = __builtin_ctz (roll (search, G_MAXUINT32) | 1U << 16) / 2;
    if (!anew && compare_fits ((Fit){ fit.boards, fit.misses - leeway }, now) < 0) {
      set_place (search, name, old);
      continue;
    }
    now = fit;
    g_array_append_vals (g_array_set_size (choices, 0), search->choices->data, search->choices->len);
    if (anew || compare_fits (fit, peak) > 0) {
      peak = fit;
      idle = 0;
    }
    if (compare_fits (fit, best) > 0) {
      best = fit;
      tries = 0;
      copy_places (best_places, search->places);
    }
  }
  copy_places (search->places, best_places);
}

void
gw_replay_take_turn (GwGame *game, const GwJson *turn, const GwPlayedMove *played, GwReplayEffort *effort,
                     GwScript *script)
{
  g_autofree GwGame *before = g_memdup2 (game, sizeof *game);
  g_autoptr (GPtrArray) stated = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (Choice));
  g_autofree Search *search = g_new0 (Search, 1);
  *search = (Search){ { on_event, on_note },
                      game->plan,
                      game,
                      before,
                      played,
                      script,
                      gw_replay_stated (turn, "beats"),
                      gw_replay_stated (turn, "state"),
                      .stated = stated,
                      .places = places,
                      .effort = effort,
                      .choices = choices };
  gw_catalog_lenient (&search->lenient, &game->plan->catalog);
  g_autofree Stated *last = search->last = read_stated (game->plan, &search->lenient, search->state);
  script->witness = &search->witness;

  if (try_choices (search).misses > 0) {
    search->hurries = TRUE;
    find_choices (search);
    search->hurries = FALSE;
    try_choices (search);
  }
  script->witness = NULL;
}
