/* The toy, taken literally. Both pictures of a clockwise turn are made from this labelling:
 *
 *         a       b
 *       c   d   e   f
 *     g       h       i
 *     j       k       l
 *     m       n       o
 *       p   q   r   s
 *         t       u
 */
#ifndef TOY_H
#define TOY_H

typedef struct {
  char piece[21];
} Toy;

static const char labelled[] = "abcdefghijklmnopqrstu";
static const char after_left[] = "gbjcefmaipdlthoqkrsnu";
static const char after_right[] = "ahcdkegnbjrfmuipqslto";

/* Rearranges a toy as the labelled toy was rearranged to give `picture`. */
static inline Toy rearranged(Toy toy, const char *picture) {
  Toy result;
  for (int i = 0; i < 21; i++) result.piece[i] = toy.piece[picture[i] - 'a'];
  return result;
}

/* A turn anticlockwise puts each piece back where a turn clockwise took it from. */
static inline Toy turned(Toy toy, char move) {
  const char *const picture = move == 'L' || move == 'l' ? after_left : after_right;
  if (move == 'L' || move == 'R') return rearranged(toy, picture);
  Toy result;
  for (int i = 0; i < 21; i++) result.piece[picture[i] - 'a'] = toy.piece[i];
  return result;
}

#endif
