/* Memory that runs out after four allocations. Link it with -Dcalloc=scarce_calloc and
 * -Drealloc=scarce_realloc. */
#undef calloc
#undef realloc
#include <errno.h>
#include <stdbool.h>
#include <stdlib.h>

void *scarce_calloc(size_t count, size_t size);
void *scarce_realloc(void *memory, size_t size);

static bool has_run_out(void) {
  static int allocations;
  errno = ENOMEM;
  return ++allocations > 4;
}

void *scarce_calloc(size_t count, size_t size) {
  return has_run_out() ? NULL : calloc(count, size);
}

void *scarce_realloc(void *memory, size_t size) {
  return has_run_out() ? NULL : realloc(memory, size);
}
