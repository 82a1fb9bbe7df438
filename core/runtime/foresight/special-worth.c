#include "foresight/special-worth.h"

#include "engine/areas.h"
#include "foresight/worth.h"

enum {
  MOST_FLIGHTS_THAT_COUNT = 12
};

/* What a firing is expected to take in. */
typedef struct {
  const GwGame *game;
  const GwAppraisal *appraisal;
  const GwScan *scan;
  GwCells now, later;
  int flights;
} Estimate;

typedef struct {
  GwBrief thing, partner;
  int cell, other;
  GwDirection way;
  bool secondhand;
} Shot;

static void add_action (Estimate *estimate, const Shot *shot, const GwAction *action);

static void
add_secondhand (Estimate *estimate, GwBrief thing, int cell)
{
  add_action (estimate, &(Shot){ thing, GW_NOTHING, cell, cell, .secondhand = true },
              &estimate->game->plan->specials.alone[gw_special_kind (gw_thing_special (thing))]);
}

GW_INLINE GwCells
area_of (const Estimate *estimate, const Shot *shot, const GwPlannedBlast *planned)
{
  const GwBlastEffect *effect = planned->effect;
  const GwCensus *census = &estimate->game->census;
  GwSpecial own = gw_thing_special (shot->thing);
  bool turned
      = (shot->other != shot->cell && own > GW_COLUMN_LINE ? gw_thing_special (shot->partner) : own) == GW_COLUMN_LINE;
  GwBrief colored = gw_thing_is_piece (shot->thing) ? shot->thing : shot->partner;
  GwColor color = effect->area.with != GW_WITH_ITS_COLOR ? GW_RED
                  : gw_thing_is_piece (colored)          ? gw_thing_color (colored)
                                                         : gw_scan_commonest_color (estimate->scan);
  GwCells origin = gw_cells_of (shot->cell) | (effect->from_both ? gw_cells_of (shot->other) : GW_NO_CELLS);
  GwCells cells = gw_blast_extent (planned, origin, shot->way, turned, census->joined_right, census->joined_below)
                  & gw_blast_filter (effect, estimate->scan, color) & estimate->game->plan->flow.floor;
  int count = effect->pick ? gw_cells_count (cells) : 0;
  if (count <= effect->pick)
    return cells;

  GwCells picked = GW_NO_CELLS;
  for (int i = 0; i < effect->pick; i++)
    picked |= gw_cells_of (gw_cells_nth (cells, i * count / effect->pick));
  return picked;
}

static void
add_action (Estimate *estimate, const Shot *shot, const GwAction *action)
{
  for (const GwPlannedBlast *planned = action->blasts; planned < action->blasts + action->count; planned++) {
    const GwBlastEffect *effect = planned->effect;
    int kind
        = planned->what == GW_WHAT_PARTNER ? (int) gw_special_kind (gw_thing_special (shot->partner)) : planned->what;
    if (effect->deed == GW_BLAST_HIT) {
      *(effect->later ? &estimate->later : &estimate->now) |= area_of (estimate, shot, planned);
    } else if (effect->deed == GW_BLAST_FLY) {
      estimate->flights += effect->flights;
      if (kind >= 0 && !shot->secondhand)
        add_secondhand (estimate, gw_colorless (gw_special_of_kind (kind, 0)), estimate->appraisal->best_cell);
    } else if (!shot->secondhand) {
      gw_cells_foreach (cell, area_of (estimate, shot, planned) & estimate->scan->pieces) {
        estimate->now |= gw_cells_of (cell);
        add_secondhand (estimate, gw_colorless (gw_special_of_kind (kind, cell)), cell);
      }
    }
  }
}

/* `used` are the specials that fire first. Those that their blast reaches fire too, and cannot be kept. */
static int
worth_of (Estimate *estimate, GwCells used)
{
  const GwGame *game = estimate->game;
  const GwAppraisal *appraisal = estimate->appraisal;
  int height = game->plan->level->height, worth = 0;
  GwCells reached
      = gw_game_specials_of (game, estimate->now & estimate->scan->specials & ~game->census.shielded & ~used,
                             game->plan->specials.fired_by[GW_FIRED_BY_BLAST]);
  gw_cells_foreach (cell, reached)
    add_secondhand (estimate, game->board.things[cell], cell);
  gw_cells_foreach (cell, reached | used)
    worth += appraisal->fire_worth[gw_game_special_kind (game, cell)];

  worth += gw_lanes_sum (appraisal->blast, estimate->now | used, height);
  if (gw_cells_any (estimate->later))
    worth += gw_lanes_sum (appraisal->blast, estimate->later, height) * 2 / 3;
  if (estimate->flights > 0)
    worth += (estimate->flights < MOST_FLIGHTS_THAT_COUNT ? estimate->flights : MOST_FLIGHTS_THAT_COUNT)
             * appraisal->blast[appraisal->best_cell] * 3 / 4;
  return worth;
}

int
gw_firing_worth (const GwGame *game, const GwAppraisal *appraisal, const GwScan *scan, int from, int to)
{
  const GwBrief *things = game->board.things;
  Estimate estimate = { game, appraisal, scan, gw_cells_of (to) };
  add_action (&estimate,
              &(Shot){ things[from], from == to ? GW_NOTHING : things[to], to, to, gw_way_between (from, to) },
              &game->plan->specials.alone[gw_game_special_kind (game, from)]);
  return worth_of (&estimate, gw_cells_of (from));
}

int
gw_combining_worth (const GwGame *game, const GwAppraisal *appraisal, const GwScan *scan, int first, int second,
                    int center)
{
  const GwBrief *things = game->board.things;
  int one = gw_game_special_kind (game, first), other = gw_game_special_kind (game, second);
  GwPairEntry pairing = game->plan->specials.pairs[one][other];
  const GwAction *action = &game->plan->specials.combinations[pairing.action - 1];
  int lead = pairing.reversed ? second : first, partner = first + second - lead, far = center == first ? second : first;
  Estimate estimate = { game, appraisal, scan };
  add_action (&estimate, &(Shot){ things[lead], things[partner], center, far, gw_way_between (far, center) }, action);
  return worth_of (&estimate, gw_cells_of (first) | gw_cells_of (second)) + gw_pair_worth (appraisal, one, other);
}

int
gw_holding_worth (const GwGame *game, const GwAppraisal *appraisal, int cell)
{
  if (!appraisal->keeps_specials || appraisal->overlooks_specials)
    return 0;
  int kind = gw_game_special_kind (game, cell), worth = GW_WORTH_WAITING;
  GwCells near = gw_cells_grow (gw_cells_of (cell)), around = gw_cells_grow (near);
  if (!gw_level_has (game->plan->level, GW_HAS_COMBINATIONS))
    return worth;

  int best = 0;
  gw_cells_foreach (other, game->specials & around & ~gw_cells_of (cell))
    if (gw_game_can_combine (game, cell, other)) {
      int prospect = (GW_WORTH_PROSPECT + gw_pair_worth (appraisal, kind, gw_game_special_kind (game, other)))
                     / (gw_cells_has (&near, other) ? 1 : 2);
      best = prospect > best ? prospect : best;
    }
  return worth + best;
}

int
gw_rate_taps (const GwGame *game, const GwAppraisal *appraisal, GwMove *moves, int *worth)
{
  if (!gw_cells_any (game->taps))
    return 0;
  GwScan scan = gw_game_scan (game, game->board.things);
  int count = gw_game_list_taps (game, moves);
  for (int i = 0; i < count; i++)
    worth[i] = gw_firing_worth (game, appraisal, &scan, moves[i].to, moves[i].to)
               - gw_holding_worth (game, appraisal, moves[i].to);
  return count;
}
