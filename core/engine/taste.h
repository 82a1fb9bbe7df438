#pragma once

enum {
  T_PIECE,
  T_SCORE,
  T_COLOR,
  T_WANTED,
  T_BLOCKER,
  T_SPREADER,
  T_ROUTE,
  T_ITEM,
  T_DEPTH,
  T_NEAR,
  T_COLUMN,
  T_LINE,
  T_BOMB,
  T_RAINBOW,
  T_NOISE,
  T_SPEND,
  T_SCARCE,
  T_EDGE,
  T_URGENCY,
  T_PAIR,
  T_N
};

extern int gw_taste[32];
