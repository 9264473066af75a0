/* Engel's Enigma: edit a list of moves anywhere, and ask for the toy's state after any prefix.
 *
 * A move permutes the 21 pieces, so the list is a segment tree of permutations. The tree is wide
 * and counted, like a B-tree: a node has up to 16 children, and a leaf up to 64 moves at two bits
 * each. An edit only marks the products on its path as stale; a query mends those that it needs,
 * then composes one product for each level. Corners and edges never mix, so a permutation is two
 * 16-byte vectors, and a composition is two byte shuffles. tests/engel/plain.c is the same idea as
 * a binary tree: read it first.
 *
 * Time: O(log S) a call, amortised, for a list of S moves. Memory: O(S).
 * Tested against a plain list of moves, replayed. */
#include "engel.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE static __attribute__((noinline))
#define FATAL static __attribute__((noreturn, cold))

FATAL void fail(const char *call, const char *reason) {
  fflush(stdout);
  fprintf(stderr, "engel: %s: %s\n", call, reason);
  abort();
}

/* ---- All that depends on the processor or the compiler ---- */

enum { PIECES = 21, LANES = 16, SPARE_LANE = LANES - 1 };
typedef uint8_t Bytes __attribute__((vector_size(LANES), aligned(8))); /* as malloc may align */

/* SHUFFLE puts in lane i of `bytes` what was in lane picks[i]. Judges do not compile for SSSE3, so
 * x86 asks at run time, and `volatile` keeps the instruction behind the question. Braces hold the
 * AT&T spelling, then the Intel one. ENGEL_NO_SHUFFLE lets the tests run the plain loop. */
#if defined(ENGEL_NO_SHUFFLE) || !(defined(__SSE2__) || defined(__aarch64__))
#define HAS_SHUFFLE() false
#define SHUFFLE(bytes, picks) (void)0
#elif defined(__aarch64__)
#define HAS_SHUFFLE() true
#define SHUFFLE(bytes, picks) __asm__("tbl %0.16b, {%0.16b}, %1.16b" : "+w"(bytes) : "w"(picks))
#elif defined(__AVX__)
#define HAS_SHUFFLE() true
#define SHUFFLE(bytes, picks) __asm__("vpshufb {%1, %0, %0|%0, %0, %1}" : "+x"(bytes) : "x"(picks))
#else
#define HAS_SHUFFLE() __builtin_expect(__builtin_cpu_supports("ssse3"), true)
#define SHUFFLE(bytes, picks) __asm__ volatile("pshufb {%1, %0|%0, %1}" : "+x"(bytes) : "x"(picks))
#endif

#if defined(__clang__)
#define UNROLLED _Pragma("unroll")
#elif __GNUC__ >= 8
#define UNROLLED _Pragma("GCC unroll 16")
#else
#define UNROLLED
#endif

/* ---- Permutations ---- */

typedef enum { CORNERS, EDGES } Kind;

/* Lane i takes the piece that was in lane of[kind][i]. Lanes number the 10 corners, and the 11
 * edges, in reading order from 0. A state has the same form, with a label in each lane. */
typedef struct {
  Bytes of[2];
} Permutation;

NOINLINE void compose_plainly(Permutation *first, const Permutation *second) {
  for (int32_t kind = CORNERS; kind <= EDGES; kind++) {
    uint8_t source[LANES], *const target = (uint8_t *)&first->of[kind];
    memcpy(source, target, LANES);
    UNROLLED
    for (int32_t lane = 0; lane < LANES; lane++) target[lane] = source[second->of[kind][lane]];
  }
}

/* Makes `first` into: first, then `second`. */
INLINE void compose(Permutation *first, const Permutation *second) {
  if (HAS_SHUFFLE()) {
    SHUFFLE(first->of[CORNERS], second->of[CORNERS]);
    SHUFFLE(first->of[EDGES], second->of[EDGES]);
  } else { /* on copies, so that the originals can stay in registers */
    Permutation product = *first, then = *second;
    compose_plainly(&product, &then);
    *first = product;
  }
}

/* Which kind of piece stands at each index of the 21 characters. */
static Kind kind_at(int32_t index) {
  return "cceeeeccceeeccceeeecc"[index] == 'c' ? CORNERS : EDGES;
}

static uint8_t lane_at(int32_t index) {
  uint8_t lane = 0;
  for (int32_t before = 0; before < index; before++)
    if (kind_at(before) == kind_at(index)) lane++;
  return lane;
}

static const Permutation no_moves = {{{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
                                      {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}}};

static Permutation one_move(bool right, bool anticlockwise) {
  /* Each circle's corners and edges, clockwise, as indices into the 21 characters. */
  static const uint8_t rings[2][2][6] = {{{0, 7, 13, 19, 12, 6}, {2, 3, 10, 16, 15, 9}},
                                         {{1, 8, 14, 20, 13, 7}, {4, 5, 11, 18, 17, 10}}};
  Permutation move = no_moves;
  for (int32_t kind = CORNERS; kind <= EDGES; kind++)
    for (int32_t from = 0; from < 6; from++) {
      const int32_t to = (from + (anticlockwise ? 5 : 1)) % 6;
      move.of[kind][lane_at(rings[right][kind][to])] = lane_at(rings[right][kind][from]);
    }
  return move;
}

/* A state is written as its first 16 characters and its last 16. For each, the corners and the
 * edges are shuffled into place, with the 0 in the spare lane between them, and merged. */
static Permutation first_characters, last_characters;

static Permutation characters_from(int32_t first) {
  Permutation picks;
  memset(&picks, SPARE_LANE, sizeof picks);
  for (int32_t i = 0; i < LANES; i++) picks.of[kind_at(first + i)][i] = lane_at(first + i);
  return picks;
}

INLINE void write_characters(char *text, const Permutation *state, const Permutation *picks) {
  Permutation placed = *state;
  compose(&placed, picks);
  const Bytes merged = placed.of[CORNERS] | placed.of[EDGES];
  memcpy(text, &merged, LANES);
}

/* ---- Leaves ---- */

enum { LEAF_ROOM = 64 };

/* Bit i of each word describes move i. The bits past the last move are 0. */
typedef struct {
  uint64_t right, anticlockwise;
} Leaf;

static Permutation four_moves[256];      /* by 4 bits of `right`, then 4 of `anticlockwise` */
static Permutation unpad[LEAF_ROOM + 1]; /* unpad[count] undoes 64 - count moves L */

static void build_tables(void) {
  Permutation moves[2][2];
  for (int32_t code = 0; code < 4; code++) moves[code / 2][code % 2] = one_move(code / 2, code % 2);
  for (int32_t bits = 0; bits < 256; bits++) {
    four_moves[bits] = no_moves;
    for (int32_t i = 0; i < 4; i++)
      compose(&four_moves[bits], &moves[bits >> i & 1][bits >> (4 + i) & 1]);
  }
  unpad[LEAF_ROOM] = no_moves;
  for (int32_t count = LEAF_ROOM - 1; count >= 0; count--) {
    unpad[count] = unpad[count + 1];
    compose(&unpad[count], &moves[false][true]);
  }
  first_characters = characters_from(0);
  last_characters = characters_from(PIECES - LANES);
}

INLINE uint64_t low_bits(int32_t count) { return ((uint64_t)1 << count) - 1; }

INLINE uint64_t insert_bit(uint64_t bits, int32_t at, bool bit) {
  return (bits & low_bits(at)) | (uint64_t)bit << at | (bits & ~low_bits(at)) << 1;
}

INLINE uint64_t remove_bit(uint64_t bits, int32_t at) {
  return (bits & low_bits(at)) | (bits >> 1 & ~low_bits(at));
}

/* Two words form one sequence, with `had` bits in the front one. Leaves `keep` there instead. */
static void share_bits(uint64_t *front, uint64_t *back, int32_t had, int32_t keep) {
  if (keep < had) {
    *back = *back << (had - keep) | *front >> keep;
    *front &= low_bits(keep);
  } else {
    *front |= (*back & low_bits(keep - had)) << had;
    *back >>= keep - had;
  }
}

/* Applies a leaf's first `count` moves. A loop of fixed length never mispredicts, so all 64 places
 * are played: the bits past `count` are cleared, which spells L, and undone at the end. */
INLINE void play_leaf(Permutation *state, const Leaf *leaf, int32_t count) {
  const uint64_t nibbles = 0x0F0F0F0F0F0F0F0FU;
  const uint64_t right = leaf->right & low_bits(count);
  const uint64_t anticlockwise = leaf->anticlockwise & low_bits(count);
  const uint64_t even_fours = (right & nibbles) | (anticlockwise & nibbles) << 4;
  const uint64_t odd_fours = (right & ~nibbles) >> 4 | (anticlockwise & ~nibbles);
  UNROLLED
  for (int32_t shift = 0; shift < 64; shift += 8) {
    Permutation eight_moves = four_moves[even_fours >> shift & 255];
    compose(&eight_moves, &four_moves[odd_fours >> shift & 255]);
    compose(state, &eight_moves);
  }
  compose(state, &unpad[count]);
}

/* ---- The segment tree ---- */

enum { NODE_ROOM = 16 };
typedef struct Node Node;

typedef struct {
  Permutation product; /* of all its moves, unless stale; `no_moves` in an unused slot */
  union {
    Leaf leaf; /* in a node of height 0 */
    Node *node;
  } is;
} Child;

/* Between calls, no leaf or node is full. None is under a quarter full, but for the root and a
 * sole leaf. All leaves are equally deep. */
struct Node {
  int32_t height, count;         /* levels of nodes below; children in use */
  uint32_t stale;                /* bit i: child i has changed since its product was made */
  int32_t starts[NODE_ROOM + 1]; /* the moves before each child; the total from `count` on */
  Child children[NODE_ROOM];
  Permutation before[NODE_ROOM]; /* the product of the children before i, if none is stale */
};

static Node *root;

INLINE int32_t moves_in(const Node *node, int32_t i) {
  return node->starts[i + 1] - node->starts[i];
}

/* Returns the first child that ends at or after `position`, and counts `change` more moves in it.
 * Four ends are compared at a time, each giving -1 for true. */
INLINE int32_t find_child(Node *node, int32_t position, int32_t change) {
  typedef int32_t Counts __attribute__((vector_size(16)));
  Counts reached = {0, 0, 0, 0};
  UNROLLED
  for (int32_t i = 1; i <= NODE_ROOM; i += 4) {
    Counts ends;
    memcpy(&ends, &node->starts[i], sizeof ends);
    const Counts reaches = ends > position - 1;
    reached += reaches;
    ends += reaches & change;
    if (change != 0) memcpy(&node->starts[i], &ends, sizeof ends);
  }
  return NODE_ROOM + reached[0] + reached[1] + reached[2] + reached[3];
}

/* Recomputes all of `before` from the children's products. */
INLINE void accumulate(Node *node) {
  Permutation product = no_moves;
  UNROLLED
  for (int32_t i = 1; i < NODE_ROOM; i++) {
    compose(&product, &node->children[i - 1].product);
    node->before[i] = product;
  }
}

/* Remakes the products of the stale children before `limit`. The last slot is never in use, so the
 * product before it is that of the whole node. */
static void mend(Node *node, int32_t limit) {
  for (uint64_t due = node->stale & low_bits(limit); due != 0; due &= due - 1) {
    const int32_t i = __builtin_ctzll(due);
    Child *const child = &node->children[i];
    Permutation product = no_moves;
    if (node->height == 0) {
      play_leaf(&product, &child->is.leaf, moves_in(node, i));
    } else {
      mend(child->is.node, NODE_ROOM);
      product = child->is.node->before[NODE_ROOM - 1];
    }
    child->product = product;
  }
  node->stale &= (uint32_t)~low_bits(limit);
  accumulate(node);
}

/* ---- A query: down the tree, then into one leaf ---- */

static Permutation first_state;

/* Finds the leaf that spans *position, and makes *position count from that leaf's start. Sets
 * *state to the toy there, with one composition for each level. */
INLINE const Leaf *play_to_leaf(Permutation *state, int32_t *position) {
  *state = first_state;
  for (Node *node = root;;) {
    const int32_t i = find_child(node, *position, 0);
    if (node->stale & low_bits(i)) mend(node, i);
    compose(state, &node->before[i]);
    *position -= node->starts[i];
    if (node->height == 0) return &node->children[i].is.leaf;
    node = node->children[i].is.node;
  }
}

/* Plays the first `count` moves of that leaf, and writes the 21 characters. */
INLINE void finish_query(Permutation *state, const Leaf *leaf, int32_t count, char *text) {
  play_leaf(state, leaf, count);
  write_characters(text, state, &first_characters);
  write_characters(text + PIECES - LANES, state, &last_characters);
}

/* ---- Keeping the tree balanced ---- */

static Node *new_node(int32_t height, const char *call) {
  Node *const node = (Node *)calloc(1, sizeof(Node));
  if (node == NULL) fail(call, "out of memory");
  node->height = height;
  for (int32_t i = 0; i < NODE_ROOM; i++) node->children[i].product = node->before[i] = no_moves;
  return node;
}

static void free_tree(Node *node) {
  for (int32_t i = 0; node->height > 0 && i < node->count; i++)
    free_tree(node->children[i].is.node);
  free(node);
}

/* Opens a slot for a child of `moves` moves. It starts as an empty leaf. */
static Child *insert_child(Node *node, int32_t at, int32_t moves) {
  Child *const child = &node->children[at];
  memmove(child + 1, child, (size_t)(node->count++ - at) * sizeof(Child));
  memset(&child->is, 0, sizeof child->is);
  for (int32_t i = NODE_ROOM; i > at; i--) node->starts[i] = node->starts[i - 1] + moves;
  node->stale = (uint32_t)insert_bit(node->stale, at, true);
  return child;
}

static void remove_child(Node *node, int32_t at) {
  Child *const child = &node->children[at];
  const int32_t moves = moves_in(node, at);
  memmove(child, child + 1, (size_t)(--node->count - at) * sizeof(Child));
  node->children[node->count].product = no_moves;
  for (int32_t i = at + 1; i < NODE_ROOM; i++) node->starts[i] = node->starts[i + 1] - moves;
  node->starts[NODE_ROOM] -= moves;
  node->stale = (uint32_t)remove_bit(node->stale, at) | (uint32_t)(at < node->count) << at;
}

static void move_child(Node *from, int32_t from_at, Node *to, int32_t to_at) {
  *insert_child(to, to_at, moves_in(from, from_at)) = from->children[from_at];
  remove_child(from, from_at);
}

/* How full child i is, and how full it can be: in moves for a leaf, and in children for a node. */
static int32_t fill_of(const Node *node, int32_t i) {
  return node->height == 0 ? moves_in(node, i) : node->children[i].is.node->count;
}

static int32_t child_room(const Node *node) {
  return node->height == 0 ? (int32_t)LEAF_ROOM : (int32_t)NODE_ROOM;
}

/* Shifts contents between children i and i + 1 until child i has a fill of `keep`. */
static void share(Node *node, int32_t i, int32_t keep) {
  if (node->height == 0) {
    Leaf *const front = &node->children[i].is.leaf, *const back = &node->children[i + 1].is.leaf;
    share_bits(&front->right, &back->right, moves_in(node, i), keep);
    share_bits(&front->anticlockwise, &back->anticlockwise, moves_in(node, i), keep);
    node->starts[i + 1] = node->starts[i] + keep;
  } else {
    Node *const front = node->children[i].is.node, *const back = node->children[i + 1].is.node;
    while (front->count > keep) move_child(front, front->count - 1, back, 0);
    while (front->count < keep) move_child(back, 0, front, front->count);
    node->starts[i + 1] = node->starts[i] + front->starts[NODE_ROOM];
  }
  node->stale |= 3U << i;
}

static void split_child(Node *node, int32_t i) {
  Node *const sibling = node->height == 0 ? NULL : new_node(node->height - 1, "add_move");
  insert_child(node, i + 1, 0)->is.node = sibling;
  share(node, i, fill_of(node, i) / 2);
}

static void even_out_with_next(Node *node, int32_t i) {
  share(node, i, (fill_of(node, i) + fill_of(node, i + 1)) / 2);
}

static void merge_with_next(Node *node, int32_t i) {
  share(node, i, fill_of(node, i) + fill_of(node, i + 1));
  if (node->height > 0) free(node->children[i + 1].is.node);
  remove_child(node, i + 1);
}

/* A child that is full, or under a quarter full, is paired with its emptier neighbour. Each of the
 * three cures leaves it well inside both limits, so that the next edit cannot call for another. */
static void balance_child(Node *node, int32_t i) {
  const int32_t room = child_room(node), fill = fill_of(node, i);
  if (fill >= room / 4 && fill < room) return;
  if (node->count == 1) { /* it has no neighbour */
    if (fill == room) split_child(node, i);
    return;
  }
  const bool with_previous =
      i > 0 && (i + 1 == node->count || fill_of(node, i - 1) < fill_of(node, i + 1));
  const int32_t pair = i - with_previous, both = fill_of(node, pair) + fill_of(node, pair + 1);
  if (both > room * 7 / 4) split_child(node, i);
  else if (both > room * 3 / 4) even_out_with_next(node, pair);
  else merge_with_next(node, pair);
}

/* Balances the leaf that spans `position`, and then each node above it. */
static void balance_path(Node *node, int32_t position) {
  const int32_t i = find_child(node, position, 0);
  if (node->height > 0) balance_path(node->children[i].is.node, position - node->starts[i]);
  balance_child(node, i);
}

/* The tree gains a level when the root is full, and loses one when the root has one child. */
static void balance_root(void) {
  Node *const old_root = root;
  if (old_root->count == NODE_ROOM) {
    root = new_node(old_root->height + 1, "add_move");
    insert_child(root, 0, old_root->starts[NODE_ROOM])->is.node = old_root;
    split_child(root, 0);
  } else if (old_root->count == 1 && old_root->height > 0) {
    root = old_root->children[0].is.node;
    free(old_root);
  }
}

/* ---- Edits, and the finger ---- */

/* An edit walks down to its leaf, and leaves the finger there. While calls stay in that leaf, as
 * they do in subtask 2, they skip the tree: its counts are put right when a call goes elsewhere. */
static struct {
  Leaf *leaf;
  int32_t start, size; /* the moves before the leaf, and in it */
  int32_t counted;     /* its size as the nodes above it know it */
  bool edited;         /* it has changed since they were told */
  bool has_state;
  Permutation state; /* after the moves before the leaf */
} finger;

/* Makes the finger span no position at all. */
static void lift_finger(void) {
  memset(&finger, 0, sizeof finger);
  finger.start = -1;
}

/* Puts the finger on the first leaf that ends at or after `position`. On the way down, marks that
 * leaf as stale and counts `change` more moves in it. */
INLINE void descend(int32_t position, int32_t change) {
  int32_t offset = position;
  for (Node *node = root;;) {
    const int32_t i = find_child(node, offset, change);
    node->stale |= 1U << i;
    offset -= node->starts[i];
    if (node->height == 0) {
      finger.start = position - offset;
      finger.leaf = &node->children[i].is.leaf;
      finger.size = finger.counted = moves_in(node, i);
      finger.edited = false;
      return;
    }
    node = node->children[i].is.node;
  }
}

/* Tells the nodes above the finger about its edits. Any walk down the tree does this first. The
 * leaf is found again by where it ends, which works because only a sole leaf can be empty. */
INLINE void settle_finger(void) {
  if (finger.edited) descend(finger.start + finger.counted, finger.size - finger.counted);
}

/* Whether the finger's leaf reaches from position `first` to `last`. It takes one comparison, since
 * a position before the leaf wraps round to a huge offset. */
INLINE bool finger_spans(int32_t first, int32_t last) {
  return (uint32_t)first - (uint32_t)finger.start < (uint32_t)(finger.size + 1 - (last - first));
}

/* Prepares the leaf that spans positions `first` to `last` for `change` more moves. */
INLINE void begin_edit(int32_t first, int32_t last, int32_t change) {
  if (finger_spans(first, last)) {
    finger.size += change;
    finger.edited = true;
  } else {
    settle_finger();
    descend(last, change);
    finger.has_state = false;
  }
}

static void balance_at_finger(void) {
  settle_finger();
  balance_path(root, finger.start + finger.size);
  balance_root();
  lift_finger();
}

/* As play_to_leaf, but the finger remembers the result for its own leaf. */
INLINE const Leaf *play_to_leaf_or_finger(Permutation *state, int32_t *position) {
  if (finger_spans(*position, *position) && finger.has_state) {
    *state = finger.state;
    *position -= finger.start;
    return finger.leaf;
  }
  settle_finger();
  const Leaf *const leaf = play_to_leaf(state, position);
  if (leaf == finger.leaf) {
    finger.state = *state;
    finger.has_state = true;
  }
  return leaf;
}

/* ---- The four functions ---- */

static int32_t move_count = -1; /* until init */

FATAL void fail_position(const char *call, int position) {
  char reason[64];
  snprintf(reason, sizeof reason, "K is %d, with %d moves in the list", position, (int)move_count);
  fail(call, root == NULL ? "init has not been called" : reason);
}

void init(char state[21]) {
  if (state == NULL) fail("init", "the state is NULL");
  if (root == NULL) build_tables();
  else free_tree(root);
  for (int32_t i = 0; i < PIECES; i++) first_state.of[kind_at(i)][lane_at(i)] = (uint8_t)state[i];
  root = new_node(0, "init");
  insert_child(root, 0, 0);
  move_count = 0;
  lift_finger();
}

void add_move(int K, char move) {
  const bool left = (move | ' ') == 'l', right = (move | ' ') == 'r';
  if (K < 0 || K > move_count) fail_position("add_move", K);
  if (left == right) fail("add_move", "the move is not L, R, l or r");
  if (move_count == INT32_MAX) fail("add_move", "the list is full");
  move_count++;
  begin_edit(K, K, +1);
  Leaf *const leaf = finger.leaf;
  leaf->right = insert_bit(leaf->right, K - finger.start, right);
  leaf->anticlockwise = insert_bit(leaf->anticlockwise, K - finger.start, move >= 'a');
  if (finger.size == LEAF_ROOM) balance_at_finger();
}

void cancel_move(int K) {
  if (K < 0 || K >= move_count) fail_position("cancel_move", K);
  move_count--;
  begin_edit(K, K + 1, -1);
  Leaf *const leaf = finger.leaf;
  leaf->right = remove_bit(leaf->right, K - finger.start);
  leaf->anticlockwise = remove_bit(leaf->anticlockwise, K - finger.start);
  if (finger.size < LEAF_ROOM / 4 && finger.size < move_count) balance_at_finger();
}

void query_state(int K, char output_state[21]) {
  if (K < 0 || K > move_count) fail_position("query_state", K);
  if (output_state == NULL) fail("query_state", "output_state is NULL");
  Permutation state;
  int32_t position = K;
  const Leaf *const leaf = play_to_leaf_or_finger(&state, &position);
  finish_query(&state, leaf, position, output_state);
}
