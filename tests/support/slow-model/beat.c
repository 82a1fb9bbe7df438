#include "model/words.h"
#include "support/slow-model/private.h"

/* The length of the run through a cell, or 0 if there is none that way. */
static int
run_length (const Model *model, int cell, bool horizontal, int *first)
{
  int length = model_stretch (model, cell, horizontal, first);
  return length >= 3 ? length : 0;
}

static void
gather_group (const Model *model, int cell, bool group[MODEL_CELLS])
{
  if (group[cell])
    return;
  group[cell] = true;
  for (int horizontal = 0; horizontal < 2; horizontal++) {
    int first;
    int length = run_length (model, cell, horizontal, &first);
    for (int n = 0; n < length; n++)
      gather_group (model, first + n * (horizontal ? 1 : 16), group);
  }
  for (int n = 0; n < 4; n++) {
    int corner = model_offset (model, cell, -(n % 2), -(n / 2));
    for (int part = 0; part < 4 && model_is_square (model, corner); part++)
      gather_group (model, corner + part % 2 + part / 2 * 16, group);
  }
}

static int
place_for_special (const Beat *beat, const bool group[MODEL_CELLS])
{
  int cells[MODEL_CELLS] = { 0 };
  int count = 0, n_shifted = 0, place = MODEL_NONE;
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    if (group[cell])
      cells[count++] = cell;
    if (group[cell] && beat->shifted && beat->shifted[cell])
      place = ++n_shifted == 1 ? cell : MODEL_NONE;
  }

  if (beat->to != MODEL_NONE && (group[beat->to] || group[beat->from]))
    place = group[beat->to] ? beat->to : beat->from;

  for (int n = 0, first; n < count && place == MODEL_NONE; n++)
    if (run_length (beat->model, cells[n], true, &first) && run_length (beat->model, cells[n], false, &first)) {
      coverage_note ("special at a crossing");
      place = cells[n];
    }
  if (place == MODEL_NONE) {
    coverage_note ("special in the middle");
    place = cells[(count - 1) / 2];
  }
  if (!model_blocks (beat->model, place, GW_BLOCKS_CLEARING))
    return place;

  coverage_note ("special displaced by a cover");
  for (int n = 0; n < count; n++)
    if (!model_blocks (beat->model, cells[n], GW_BLOCKS_CLEARING))
      return cells[n];
  return MODEL_NONE;
}

static Thing
special_for_group (const Model *model, const bool group[MODEL_CELLS], int color)
{
  int across = 0;
  int down = 0;
  bool square = false;
  for (int cell = 0, first; cell < MODEL_CELLS; cell++)
    if (group[cell]) {
      square |= model_is_square (model, cell);
      across = MAX (across, run_length (model, cell, true, &first));
      down = MAX (down, run_length (model, cell, false, &first));
    }

  const GwOptions *options = &model->level->options;
  if (options->specials & 1 << GW_KIND_RAINBOW && MAX (across, down) >= 5)
    return (Thing){ THING_RAINBOW, .special = GW_RAINBOW };
  if (options->specials & 1 << GW_KIND_BOMB && across > 0 && down > 0)
    return (Thing){ THING_PIECE, color, GW_BOMB };
  if (square)
    return (Thing){ THING_PIECE, color, GW_HOMING };
  if (options->specials & 1 << GW_KIND_LINE && MAX (across, down) >= 4) {
    bool clears_row = (across >= down) == (options->line_direction == GW_LINE_ALONG);
    return (Thing){ THING_PIECE, color, clears_row ? GW_ROW_LINE : GW_COLUMN_LINE };
  }
  return NO_THING;
}

static void
match_and_earn (Beat *beat)
{
  int groups = 0;
  for (int start = 0; start < MODEL_CELLS; start++) {
    if (beat->matched[start] || !model_is_matched (beat->model, start))
      continue;
    bool group[MODEL_CELLS] = { false };
    gather_group (beat->model, start, group);
    beat->model->rainbows_owed
        += ++groups == beat->model->level->options.rainbow_after && model_rules (beat->model)->shuffles;
    for (int cell = 0; cell < MODEL_CELLS; cell++)
      beat->matched[cell] |= group[cell];

    Thing special = special_for_group (beat->model, group, model_color_at (beat->model, start));
    int place = special.type == THING_EMPTY ? MODEL_NONE : place_for_special (beat, group);
    if (place != MODEL_NONE)
      beat->earned[place] = special;
  }
}

/* Blasts the cells at most this far to either side of a center, and at most this far above or below it. */
static void
blast_around (Beat *beat, GwSpecialKind source, int center, int sideways, int vertically)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (ABS (cell % 16 - center % 16) <= sideways && ABS (cell / 16 - center / 16) <= vertically)
      beat->blasts[cell] |= GW_BY_SPECIAL << source;
}

static void
blast_line (Beat *beat, int start, bool horizontal)
{
  const Model *model = beat->model;
  const unsigned lines = GW_BLOCKS_SPECIAL << GW_KIND_LINE;
  for (int sign = -1; sign <= 1; sign += 2)
    for (int cell = start, next; cell != MODEL_NONE; cell = next) {
      beat->blasts[cell] |= GW_BY_SPECIAL << GW_KIND_LINE;
      next = model_offset (model, cell, horizontal ? sign : 0, horizontal ? 0 : sign);
      if (model_blocks (model, cell, lines) || model_blocked_by (model, &model->cells[cell].thing) & lines
          || model_blocked_by (model, model_edge (model, cell, next)) & lines) {
        coverage_note ("line is stopped");
        break;
      }
    }
}

static void
blast_color (Beat *beat, int color)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_visible_color (beat->model, cell) == color)
      beat->blasts[cell] |= GW_BY_SPECIAL << GW_KIND_RAINBOW;
}

static int
most_common_color (const Model *model)
{
  int counts[GW_N_COLORS] = { 0 };
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (model_visible_color (model, cell) != MODEL_NONE)
      counts[model_color_at (model, cell)]++;
  int best = 0;
  for (int color = 1; color < GW_N_COLORS; color++)
    if (counts[color] > counts[best])
      best = color;
  return best;
}

void
model_fire (Beat *beat, int cell, GwSpecial special)
{
  if (special == GW_ROW_LINE || special == GW_COLUMN_LINE)
    blast_line (beat, cell, special == GW_ROW_LINE);
  else if (special == GW_BOMB)
    blast_around (beat, GW_KIND_BOMB, cell, 1, 1);
  else if (special == GW_HOMING)
    for (int sideways = 0; sideways < 2; sideways++)
      blast_around (beat, GW_KIND_HOMING, cell, sideways, !sideways);
  else
    blast_color (beat, most_common_color (beat->model));
}

static void
swap_rainbow_with_piece (Beat *beat, int rainbow, Thing piece)
{
  int kind = model_special_kind (piece);
  coverage_note_kind ("rainbow +", kind == MODEL_NONE ? "plain" : gw_special_kind_words[kind]);
  beat->fired[rainbow] = true;
  blast_around (beat, GW_KIND_RAINBOW, rainbow, 0, 0);
  blast_color (beat, piece.color);

  for (int cell = 0; cell < MODEL_CELLS && kind != MODEL_NONE; cell++)
    if (beat->model->cells[cell].thing.special == GW_PLAIN && !model_blocks (beat->model, cell, GW_BLOCKS_CLEARING)
        && model_color_at (beat->model, cell) == piece.color) {
      GwSpecial line = (cell % 16 + cell / 16) % 2 == 0 ? GW_ROW_LINE : GW_COLUMN_LINE;
      model_fire (beat, cell, kind == GW_KIND_LINE ? line : piece.special);
      if (kind == GW_KIND_HOMING)
        model_fly (beat);
    }
}

static void
swap_like_specials (Beat *beat, int one_kind, int other_kind)
{
  beat->fired[beat->from] = beat->fired[beat->to] = true;
  if (one_kind == GW_KIND_RAINBOW) {
    coverage_note ("rainbow + rainbow");
    blast_around (beat, GW_KIND_RAINBOW, beat->to, 16, 16);
  } else if (one_kind == GW_KIND_BOMB && other_kind == GW_KIND_BOMB) {
    coverage_note ("bomb + bomb");
    blast_around (beat, GW_KIND_BOMB, beat->to, 2, 2);
  } else {
    int spread = one_kind != other_kind;
    coverage_note (spread ? "line + bomb" : "line + line");
    for (int aside = -spread; aside <= spread; aside++) {
      blast_line (beat, model_offset (beat->model, beat->to, 0, aside), true);
      blast_line (beat, model_offset (beat->model, beat->to, aside, 0), false);
    }
  }
}

static void
swap_with_homing (Beat *beat, GwSpecial partner)
{
  coverage_note (partner == GW_HOMING ? "homing + homing" : "homing carries");
  beat->fired[beat->from] = beat->fired[beat->to] = true;
  model_fire (beat, beat->to, GW_HOMING);
  for (int n = 0; n < 3 && partner == GW_HOMING; n++)
    model_fly (beat);
  int landing = partner != GW_HOMING ? model_fly (beat) : MODEL_NONE;
  if (landing != MODEL_NONE)
    model_fire (beat, landing, partner);
}

static void
combine (Beat *beat)
{
  Thing one = beat->model->cells[beat->from].thing;
  Thing other = beat->model->cells[beat->to].thing;
  if (one.type == THING_RAINBOW && other.type == THING_PIECE)
    swap_rainbow_with_piece (beat, beat->from, other);
  else if (one.type == THING_PIECE && other.type == THING_RAINBOW)
    swap_rainbow_with_piece (beat, beat->to, one);
  else if (one.special != GW_PLAIN && other.special != GW_PLAIN
           && (one.special == GW_HOMING || other.special == GW_HOMING))
    swap_with_homing (beat, one.special == GW_HOMING ? other.special : one.special);
  else if (one.special != GW_PLAIN && other.special != GW_PLAIN)
    swap_like_specials (beat, model_special_kind (one), model_special_kind (other));
}

static bool
fire_one_more (Beat *beat)
{
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    Thing thing = beat->model->cells[cell].thing;
    if (thing.special != GW_PLAIN && !beat->fired[cell] && !model_blocks (beat->model, cell, GW_BLOCKS_CLEARING)
        && (beat->matched[cell] || model_blasts_below (beat, cell))) {
      coverage_note_kind ("fires", gw_special_kind_words[model_special_kind (thing)]);
      beat->fired[cell] = true;
      beat->to_fly[cell] = thing.special == GW_HOMING;
      model_fire (beat, cell, thing.special);
      return true;
    }
  }
  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (beat->to_fly[cell]) {
      beat->to_fly[cell] = false;
      model_fly (beat);
      return true;
    }
  return false;
}

static void
run_beat (Model *model, int number, int from, int to, const bool *shifted)
{
  Beat beat = { model, from, to, shifted };
  match_and_earn (&beat);
  for (int cell = 0; cell < MODEL_CELLS; cell++) {
    bool sets_off = shifted && shifted[cell] && model->cells[cell].thing.type == THING_RAINBOW
                    && !model_blocks (model, cell, GW_BLOCKS_CLEARING);
    beat.blasts[cell] = sets_off || model->to_hit[cell] & GW_BY_BLAST ? GW_BY_BLAST : 0;
    beat.matched[cell] |= model->to_hit[cell] & GW_BY_MATCH;
    beat.beside[cell] = model->to_hit[cell] & GW_BY_BESIDE;
    model->to_hit[cell] = 0;
  }
  model->rule_has_hit = false;
  if (from != MODEL_NONE)
    combine (&beat);
  while (fire_one_more (&beat))
    continue;
  model_strike (&beat);

  const GwOptions *options = &model->level->options;
  model->score += number * ((gint64) options->scoring.piece * beat.cleared + (gint64) options->scoring.hit * beat.hits);
  model->cleared += beat.cleared;
  model->beats++;

  for (int cell = 0; cell < MODEL_CELLS; cell++)
    if (beat.earned[cell].type != THING_EMPTY) {
      coverage_note_kind ("earns", gw_special_kind_words[model_special_kind (beat.earned[cell])]);
      model->earned |= 1U << model_special_kind (beat.earned[cell]);
      model_put (model, cell, beat.earned[cell]);
    }
  model_run_rules (model, GW_ON_BEAT);
  if (!model->rule_has_hit && !model->runs_away)
    model_settle (model);
}

static bool
run_beats_from (Model *model, int number)
{
  for (; !model->runs_away && (model->rule_has_hit || model_has_match (model)); number++) {
    if (number > 1000)
      return false;
    run_beat (model, number, MODEL_NONE, MODEL_NONE, NULL);
  }
  return !model->runs_away;
}

bool
model_run_beats (Model *model, int from, int to, const bool shifted[MODEL_CELLS])
{
  run_beat (model, 1, from, to, shifted);
  return run_beats_from (model, 2);
}

bool
model_run_later_beats (Model *model)
{
  if (!model->rule_has_hit)
    model_settle (model);
  return run_beats_from (model, 1);
}
