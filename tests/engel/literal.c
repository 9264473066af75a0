/* The literal solution, worth 15 points: a list of moves, replayed for each query.
 * Both pictures of a clockwise turn are made from this labelling:
 *
 *         a       b
 *       c   d   e   f
 *     g       h       i
 *     j       k       l
 *     m       n       o
 *       p   q   r   s
 *         t       u
 */
#include "engel.h"
#include <string.h>

typedef struct {
  char piece[21];
} Toy;

static const char after_left[] = "gbjcefmaipdlthoqkrsnu";
static const char after_right[] = "ahcdkegnbjrfmuipqslto";

/* Rearranges a toy as the labelled toy was rearranged to give `picture`. */
static Toy rearranged(Toy toy, const char *picture) {
  Toy result;
  for (int i = 0; i < 21; i++) result.piece[i] = toy.piece[picture[i] - 'a'];
  return result;
}

/* A turn anticlockwise puts each piece back where a turn clockwise took it from. */
static Toy turned(Toy toy, char move) {
  const char *const picture = move == 'L' || move == 'l' ? after_left : after_right;
  if (move == 'L' || move == 'R') return rearranged(toy, picture);
  Toy result;
  for (int i = 0; i < 21; i++) result.piece[picture[i] - 'a'] = toy.piece[i];
  return result;
}

static Toy start;
static char moves[200000];
static int count;

void init(char state[21]) {
  memcpy(&start, state, sizeof start);
  count = 0;
}

void add_move(int K, char move) {
  memmove(moves + K + 1, moves + K, (size_t)(count++ - K));
  moves[K] = move;
}

void cancel_move(int K) { memmove(moves + K, moves + K + 1, (size_t)(--count - K)); }

void query_state(int K, char output_state[21]) {
  Toy toy = start;
  for (int i = 0; i < K; i++) toy = turned(toy, moves[i]);
  memcpy(output_state, &toy, sizeof toy);
}
