/* Uses the four functions directly.
 * Usage: contract                             checks what engel.h promises
 *        contract init|no-init A|C|Q K MOVE   makes one call; init first adds two moves.
 *                                             I and N pass NULL to init and to query_state */
#include "../../engel/play.h"
#include "require.h"
#include <string.h>

enum { PIECES = 21 };

/* Exactly 21 bytes, so that a sanitizer sees any access beside them. */
static char *new_state(const char *labels) {
  char *const state = malloc(PIECES);
  require(state != NULL, "out of memory");
  return memcpy(state, labels, PIECES);
}

static void start_with(const char *labels) {
  char *const state = new_state(labels);
  init(state);
  memset(state, '?', PIECES);
  free(state);
}

static bool state_is(int position, const char *labels) {
  char *const state = new_state("?????????????????????");
  query_state(position, state);
  const bool equal = memcmp(state, labels, PIECES) == 0;
  free(state);
  return equal;
}

/* How often two moves must be repeated to bring every piece home. */
static int order_of(const char moves[2]) {
  static const char labels[] = "\0\x80\xFF\n abcdefghijklmnop";
  start_with(labels);
  int order = 0;
  do {
    add_move(2 * order, moves[0]);
    add_move(2 * order + 1, moves[1]);
  } while (!state_is(2 * ++order, labels) && order < 1000);
  return order;
}

static void check_promises(void) {
  start_with("CJB--KADL-E-IFMH--NGO");
  require(state_is(0, "CJB--KADL-E-IFMH--NGO"), "init must copy the state");
  for (int i = 0; i < 30000; i++) add_move(i / 2, 'l');
  start_with("CJB--KADL-E-IFMH--NGO");
  add_move(0, 'R');
  require(state_is(1, "CDB-E-AFJ--KIOLH-N-GM"), "init must start afresh");
  require(order_of("LL") == 3 && order_of("rr") == 3 && order_of("Ll") == 1, "six turns go round");
  require(order_of("LR") == 99 && order_of("Lr") == 55, "LR has order 99, and Lr order 55");
}

int main(int argc, char **argv) {
  if (argc < 5) {
    check_promises();
    return 0;
  }
  if (strcmp(argv[1], "init") == 0) {
    start_with("CJB--KADL-E-IFMH--NGO");
    add_move(0, 'L');
    add_move(0, 'R');
  }
  if (*argv[2] == 'I') init(NULL);
  if (*argv[2] == 'N') query_state(0, NULL);
  char state[PIECES];
  make_call((Call){*argv[2], (int32_t)strtol(argv[3], NULL, 10), *argv[4]}, state);
  return 0;
}
