/* grader.c for SANITIZE=1. A solution gets arrays of exactly 21 bytes from the heap, where the
 * sanitizer reports any access past their end. */
#include "../../engel.h"
#include <stdlib.h>
#include <string.h>

static char *exact_copy(const char state[21]) {
  char *const copy = malloc(21);
  if (copy == NULL) abort();
  return memcpy(copy, state, 21);
}

/* Neither array is freed, since a solution may rightly keep the pointer. */
static char *exact_start, *exact_output;

static void init_exactly(char state[21]) {
  exact_start = exact_copy(state);
  init(exact_start);
}

static void query_exactly(int K, char state[21]) {
  if (exact_output == NULL) exact_output = exact_copy(state);
  query_state(K, exact_output);
  memcpy(state, exact_output, 21);
}

#define init init_exactly
#define query_state query_exactly
#include "../../grader.c"
