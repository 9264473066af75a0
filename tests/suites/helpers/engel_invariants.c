/* Plays the input on engel.c, looking inside it, and names the first invariant that breaks.
 * Usage: invariants EVERY   checks after each EVERY calls
 * Prints the tree's greatest height and bytes, and its bytes at the end, as NAME=VALUE. */
#include "../../../engel.c"
#include "../../engel/play.h"
#include "require.h"

static int32_t calls_made;

static void insist(bool holds, const char *invariant) {
  if (holds) return;
  fprintf(stderr, "after call %d, this is no longer so: %s\n", calls_made, invariant);
  exit(1);
}

static bool same(const Permutation *first, const Permutation *second) {
  return memcmp((const char *)first, (const char *)second, sizeof *first) == 0;
}

/* What a subtree really holds. */
typedef struct {
  Permutation product;
  int32_t nodes;
  bool stale;
} Contents;

static Contents check_leaf(const Leaf *leaf, int32_t moves) {
  insist(moves < LEAF_ROOM, "no leaf is full");
  insist(moves >= LEAF_ROOM / 4 || moves == move_count, "a leaf is a quarter full, or alone");
  insist((leaf->right | leaf->anticlockwise) >> moves == 0, "the bits past the last move are 0");
  Contents contents = {no_moves, 0, false};
  play_leaf(&contents.product, leaf, moves);
  return contents;
}

static void check_counts(const Node *node, int32_t height, int32_t moves) {
  const int32_t least = node != root ? NODE_ROOM / 4 : height > 0 ? 2 : 1;
  insist(node->height == height, "all leaves are equally deep");
  insist(node->count < NODE_ROOM, "no node is full");
  insist(node->count >= least, "a node is a quarter full, or is a root that is needed");
  insist(node->starts[0] == 0, "the first child starts at 0");
  insist(node->stale >> node->count == 0, "no unused slot is stale");
  for (int32_t i = node->count; i < NODE_ROOM; i++) {
    insist(node->starts[i] == moves && moves_in(node, i) == 0, "the counts add up");
    insist(same(&node->children[i].product, &no_moves), "an unused slot holds the identity");
  }
}

static Contents check_node(const Node *node, int32_t height, int32_t moves) {
  check_counts(node, height, moves);
  Contents contents = {no_moves, 1, node->stale != 0};
  for (int32_t i = 0; i < node->count; i++) {
    const Child *const child = &node->children[i];
    const Contents below = height == 0 ? check_leaf(&child->is.leaf, moves_in(node, i))
                                       : check_node(child->is.node, height - 1, moves_in(node, i));
    if ((node->stale >> i & 1) == 0) {
      insist(!below.stale, "a node with a stale child is stale itself");
      insist(same(&child->product, &below.product), "a product that is not stale is right");
    }
    if ((node->stale & low_bits(i)) == 0)
      insist(same(&node->before[i], &contents.product), "`before` is right up to a stale child");
    compose(&contents.product, &below.product);
    contents.nodes += below.nodes;
  }
  return contents;
}

int main(int argc, char **argv) {
  require(argc == 2, "usage: invariants EVERY < input");
  const int32_t every = atoi(argv[1]);
  Script script = scan_script();
  init(script.state);
  int32_t height = 0, nodes = 1, most_nodes = 1;
  while (calls_made < script.count) {
    make_call(script.calls[calls_made++], script.state);
    if (calls_made % every != 0 && calls_made < script.count) continue;
    settle_finger();
    nodes = check_node(root, root->height, move_count).nodes;
    if (nodes > most_nodes) most_nodes = nodes;
    if (root->height > height) height = root->height;
  }
  printf("height=%d most_bytes=%zu last_bytes=%zu last_moves=%d\n", height,
         (size_t)most_nodes * sizeof(Node), (size_t)nodes * sizeof(Node), move_count);
  free(script.calls);
  return 0;
}
