/* The literal solution: a plain list of moves, replayed for each query. */
#include "../../engel.h"
#include "../tools/support.h"
#include "toy.h"
#include <string.h>

static Toy start;
static char *moves;
static int count;

void init(char state[21]) {
  memcpy(&start, state, sizeof start);
  count = 0;
}

void add_move(int K, char move) {
  moves = resized(moves, (size_t)count + 1);
  memmove(moves + K + 1, moves + K, (size_t)(count++ - K));
  moves[K] = move;
}

void cancel_move(int K) { memmove(moves + K, moves + K + 1, (size_t)(--count - K)); }

void query_state(int K, char output_state[21]) {
  Toy toy = start;
  for (int i = 0; i < K; i++) toy = turned(toy, moves[i]);
  memcpy(output_state, &toy, sizeof toy);
}
