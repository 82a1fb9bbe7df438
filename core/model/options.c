#include "model/options.h"

#include "model/thing.h"

const GwOptions gw_default_options = {
  .on_stuck = GW_STUCK_SHUFFLE,
  .diagonal = true,
  .specials = 1U << GW_KIND_LINE | 1U << GW_KIND_BOMB | 1U << GW_KIND_RAINBOW,
  .line_direction = GW_LINE_ACROSS,
  .color_tolerance = 0.08,
  .waiting = 3,
  .scoring = { .piece = 20, .hit = 50, .item = 500, .move_left = 200 },
  .timing = { .think = 2.0, .beat = 0.25 },
};
