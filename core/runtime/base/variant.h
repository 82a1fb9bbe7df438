/* The hot files are compiled twice: for the platform's baseline, and on x86-64 for AVX2. Their exported names pass
 * through GW_VARIANT, so that each build calls its own. Both give the same games. */
#pragma once

#ifdef GW_BUILDING_AVX2
#define GW_VARIANT(name) name##_avx2
#else
#define GW_VARIANT(name) name
#endif

#define GW_UNLIKELY(condition) __builtin_expect (!!(condition), 0)
#define GW_INLINE static inline __attribute__ ((always_inline))
