/* SplitMix64. To keep the numbers in one order under every compiler, never draw two in the
 * arguments of one call, or in the operands of one operator. */
#include "support.h"

static uint64_t state;

uint64_t scrambled(uint64_t bits) {
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31;
}

static uint64_t random_bits(void) { return scrambled(state += 0x9E3779B97F4A7C15U); }

/* Each name gets numbers of its own, so one input does not depend on those made before it. */
void seed_random(int32_t seed, const char *name) {
  for (state = (uint64_t)seed; *name != '\0'; name++) state = random_bits() ^ (uint8_t)*name;
}

int32_t random_between(int32_t least, int32_t most) {
  return least + (int32_t)(random_bits() % (uint64_t)(most - least + 1));
}

bool one_in(int32_t odds) { return random_between(1, odds) == 1; }
