/* Engel's Enigma: a list of moves to edit anywhere, and the toy's state after any prefix of it.
 *
 * A state is 21 characters, row by row, with no terminator. Moves are numbered from 0, and S is how
 * many the list holds before a call. A call outside its contract, or one that runs out of memory,
 * prints a line on stderr and aborts. */
#ifndef ENGEL_H
#define ENGEL_H

#ifdef __cplusplus
extern "C" {
#endif

/* Copies the starting state, of any 21 labels, and empties the list. Call it before the others, and
 * again to start afresh. O(S). */
void init(char state[21]);

/* Inserts a move so that it is number K, for 0 <= K <= S. 'L' and 'R' turn the left and the right
 * circle clockwise; 'l' and 'r' turn them anticlockwise. O(log S). */
void add_move(int K, char move);

/* Removes move number K, for 0 <= K < S. O(log S). */
void cancel_move(int K);

/* Writes the state after the first K moves, for 0 <= K <= S. O(log S), amortised over the edits. */
void query_state(int K, char output_state[21]);

#ifdef __cplusplus
}
#endif

#endif
