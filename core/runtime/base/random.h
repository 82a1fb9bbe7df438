/* The random generator: SplitMix64 read at any position, so that a stream is only a number and a count of draws.
 * docs/rules.md states it for ports; changing anything here changes every game. */
#pragma once

#include <stdint.h>

typedef enum {
  GW_STREAM_DEALER,
  GW_STREAM_SHUFFLE,
  GW_STREAM_ENTRY, /* where an item enters, or a piece waits */
  GW_STREAM_SPREAD,
  GW_STREAM_LUCKY, /* where a homing piece lands; whether a merge is critical */
  GW_STREAM_BOT,
  GW_STREAM_BATCH,
  GW_STREAM_RULES,
  GW_STREAM_SPAWN_RULES,
  GW_STREAM_LOADOUT,
  GW_N_COMMON_STREAMS,
  GW_STREAM_SPAWNER = 256, /* plus the spawner's cell */
} GwStream;

/* All but the last step, which leaves the high 31 bits as they are. */
static inline uint64_t
gw_random_mix_most (uint64_t bits)
{
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
  return (bits ^ bits >> 27) * 0x94d049bb133111ebU;
}

static inline uint64_t
gw_random_mix (uint64_t bits)
{
  bits = gw_random_mix_most (bits);
  return bits ^ bits >> 31;
}

static inline uint64_t
gw_random_key (uint32_t seed)
{
  return gw_random_mix (seed + 0x9e3779b97f4a7c15U);
}

/* Draw number `position` of a stream, counting from 0. */
static inline uint32_t
gw_random_at (uint64_t key, uint32_t stream, uint32_t position)
{
  return (uint32_t) (gw_random_mix (key + ((uint64_t) stream << 32 | position) * 0x9e3779b97f4a7c15U) >> 32);
}

/* What a stream adds to the key. */
static inline uint64_t
gw_random_stream (uint32_t stream)
{
  return ((uint64_t) stream << 32) * 0x9e3779b97f4a7c15U;
}

/* The high byte of a draw, which takes less work. */
static inline uint8_t
gw_random_high_byte (uint64_t key_of_stream, uint32_t position)
{
  return gw_random_mix_most (key_of_stream + position * 0x9e3779b97f4a7c15U) >> 56;
}

/* Turns a draw into a number below `bound`. */
static inline uint32_t
gw_random_below (uint32_t draw, uint32_t bound)
{
  return (uint32_t) ((uint64_t) draw * bound >> 32);
}
