/* A grader that prints only how long the calls took, with no input or output timed. */
#include "play.h"
#include <time.h>

static double milliseconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

int main(void) {
  Script script = scan_script();
  char state[sizeof script.state] = "";
  const double start = milliseconds_now();
  init(script.state);
  for (int32_t i = 0; i < script.count; i++) make_call(script.calls[i], state);
  printf("milliseconds: %.6f\n", milliseconds_now() - start);
  free(script.calls);
  return 0;
}
