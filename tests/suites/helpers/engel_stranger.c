/* A grader such as a judge might bring, in C or C++, with globals named like engel.c's statics. */
#include "engel.h"
#include <stdio.h>
#include <stdlib.h>

char root[22], finger[22], no_moves[16], compose, mend;

int main(void) {
  if (scanf("%15s", no_moves) != 1) return 1;
  for (int i = 0; i < 21; i++)
    if (scanf(" %c", &root[i]) != 1) return 1;
  init(root);
  while (scanf(" %c %15s", &compose, no_moves) == 2) {
    const int position = (int)strtol(no_moves, NULL, 10);
    if (compose == 'A' && scanf(" %c", &mend) == 1) add_move(position, mend);
    if (compose == 'C') cancel_move(position);
    if (compose == 'Q') query_state(position, finger);
    if (compose == 'Q') puts(finger);
  }
  return 0;
}
