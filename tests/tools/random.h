/* Seeded random numbers (SplitMix64), the same on every platform. */
#ifndef RANDOM_H
#define RANDOM_H

#include <stdbool.h>
#include <stdint.h>

static uint64_t random_state;

static inline uint64_t random_bits(void) {
  uint64_t bits = random_state += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

/* Both ends are included. */
static inline int32_t random_between(int32_t least, int32_t most) {
  return least + (int32_t)(random_bits() % (uint64_t)(most - least + 1));
}

static inline bool one_in(int32_t odds) { return random_between(1, odds) == 1; }

#endif
