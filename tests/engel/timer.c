/* A grader that prints only the milliseconds that the calls took, with no input or output timed. */
#include "calls.h"

int main(void) {
  Script script = scan_script();
  char state[32];
  const double start = milliseconds_now();
  init(script.state);
  for (int32_t i = 0; i < script.count; i++) make_call(script.calls[i], state);
  printf("%.3f\n", milliseconds_now() - start);
  free(script.calls);
  return 0;
}
