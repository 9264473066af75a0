/* Plays the input on engel.c and counts the work, which right answers alone do not show.
 * Build it with -finstrument-functions. It prints NAME=VALUE facts. */
#include "../../../engel.c"
#include "../../engel/play.h"

static int64_t mends, descents, plain_compositions;

/* The compiler calls these two on entering and on leaving each function. */
/* NOLINTBEGIN(bugprone-reserved-identifier,misc-unused-parameters) */
__attribute__((no_instrument_function)) void __cyg_profile_func_enter(void *function, void *caller);
__attribute__((no_instrument_function)) void __cyg_profile_func_exit(void *function, void *caller);

void __cyg_profile_func_enter(void *function, void *caller) {
  (void)caller;
  mends += (uintptr_t)function == (uintptr_t)mend;
  descents += (uintptr_t)function == (uintptr_t)descend;
  plain_compositions += (uintptr_t)function == (uintptr_t)compose_plainly;
}

void __cyg_profile_func_exit(void *function, void *caller) { (void)function, (void)caller; }
/* NOLINTEND(bugprone-reserved-identifier,misc-unused-parameters) */

static bool processor_shuffles(void) {
#if defined(__aarch64__)
  return true;
#elif defined(__SSE2__)
  return __builtin_cpu_supports("ssse3");
#else
  return false;
#endif
}

int main(void) {
  Script script = scan_script();
  init(script.state);
  for (int32_t i = 0; i < script.count; i++) make_call(script.calls[i], script.state);
  printf("calls=%d mends=%lld descents=%lld plain_compositions=%lld can_shuffle=%d\n", script.count,
         (long long)mends, (long long)descents, (long long)plain_compositions,
         processor_shuffles());
  free(script.calls);
  return 0;
}
