/* Engel's Enigma as one would write it in a contest, for all three subtasks.
 *
 * A move is a permutation of the 21 places, and so is any stretch of moves: their product. The list
 * is a binary tree with a move in each leaf, and in each other node the product of the moves below.
 * A prefix of the list is then a few whole subtrees. Rotations keep the tree shallow.
 *
 * Time: O(21 log S) a call, for a list of S moves. Memory: O(S). It trusts its caller. */
#include "engel.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { PIECES = 21 };

/* It says where pieces come from: place i takes the piece that was in place of[i]. A state has the
 * same form, with a label in each place. */
typedef struct {
  unsigned char of[PIECES];
} Permutation;

typedef struct Node {
  struct Node *child[2]; /* the earlier moves and the later ones; NULL in a leaf */
  int moves;
  Permutation product;
} Node;

static Permutation first_state;
static Node *root; /* NULL while the list is empty */

/* First one, then the other. */
static Permutation compose(const Permutation *first, const Permutation *second) {
  Permutation product;
  for (int i = 0; i < PIECES; i++) product.of[i] = first->of[second->of[i]];
  return product;
}

/* Label the places a to u, row by row, and turn the toy: these are the states that you get. */
static Permutation permutation_for(char move) {
  const char *const state = move == 'L'   ? "gbjcefmaipdlthoqkrsnu"
                            : move == 'R' ? "ahcdkegnbjrfmuipqslto"
                            : move == 'l' ? "hbdkefanicqlgtojprsmu"
                                          : "aicdflgbojesmhupqkrtn";
  Permutation turn;
  for (int i = 0; i < PIECES; i++) turn.of[i] = (unsigned char)(state[i] - 'a');
  return turn;
}

static Node *new_node(Node *earlier, Node *later) {
  Node *const node = (Node *)calloc(1, sizeof(Node));
  if (node == NULL) abort();
  node->child[0] = earlier;
  node->child[1] = later;
  return node;
}

static Node *refreshed(Node *node) {
  node->moves = node->child[0]->moves + node->child[1]->moves;
  node->product = compose(&node->child[0]->product, &node->child[1]->product);
  return node;
}

/* Lifts the child on one side above its parent. The order of the moves stays the same. */
static Node *rotated(Node *node, int side) {
  Node *const lifted = node->child[side];
  assert(lifted->moves > 1); /* a leaf is too light to be lifted */
  node->child[side] = lifted->child[!side];
  lifted->child[!side] = refreshed(node);
  return refreshed(lifted);
}

/* This is a weight-balanced tree: neither child may have over 3 times the other's moves, so the
 * depth is O(log S). Lifting the heavy child mends that, but hands its inner child to the other
 * side. If that inner child has 2 times the outer one's moves, it is too heavy to hand over, so it
 * is lifted first. 3 and 2 are the usual constants for such a tree. */
static Node *balanced(Node *node) {
  const int side = node->child[1]->moves > node->child[0]->moves;
  Node *const heavy = node->child[side];
  if (heavy->moves <= 3 * node->child[!side]->moves) return refreshed(node);
  assert(heavy->moves > 1);
  if (heavy->child[!side]->moves >= 2 * heavy->child[side]->moves)
    node->child[side] = rotated(heavy, !side);
  return rotated(node, side);
}

static Node *with_move(Node *node, int K, Node *leaf) {
  if (node == NULL) return leaf;
  if (node->moves == 1) return refreshed(K == 0 ? new_node(leaf, node) : new_node(node, leaf));
  const int earlier = node->child[0]->moves, side = K > earlier;
  node->child[side] = with_move(node->child[side], K - side * earlier, leaf);
  return balanced(node);
}

static Node *without_move(Node *node, int K) {
  Node *rest = NULL;
  if (node->moves > 1) {
    const int earlier = node->child[0]->moves, side = K >= earlier;
    node->child[side] = without_move(node->child[side], K - side * earlier);
    if (node->child[side] != NULL) return balanced(node);
    rest = node->child[!side];
  }
  free(node);
  return rest;
}

void init(char state[21]) { memcpy(first_state.of, state, PIECES); }

void add_move(int K, char move) {
  Node *const leaf = new_node(NULL, NULL);
  leaf->moves = 1;
  leaf->product = permutation_for(move);
  root = with_move(root, K, leaf);
}

void cancel_move(int K) { root = without_move(root, K); }

void query_state(int K, char output_state[21]) {
  Permutation state = first_state;
  /* K moves are still to play, from the start of `node`. Each pass plays the largest subtree that
   * starts there and has no more than K, and goes on to the subtree just after it. */
  for (const Node *node = root; K > 0; node = node->child[1]) {
    while (node->moves > K && node->child[0]->moves > K) node = node->child[0];
    const Node *const played = node->moves == K ? node : node->child[0];
    state = compose(&state, &played->product);
    K -= played->moves;
  }
  memcpy(output_state, state.of, PIECES);
}
