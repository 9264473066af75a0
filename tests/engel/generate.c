/* Seeded inputs for the Engel grader.
 * Usage: generate SHAPE SEED [CALLS [LABELS]]   200,000 calls on the statement's toy unless told
 *        generate shapes                        the names of the benchmark's shapes */
#include "../tools/random.h"
#include "../tools/support.h"
#include <string.h>

typedef enum { ANYWHERE, FRONT, END, MIDDLE, SEAM } Place;

typedef struct {
  int32_t adds, cancels; /* per cent of the calls; the rest are queries */
} Shares;

/* The first half of the calls has one mix and the second half another. */
typedef struct {
  const char *name;
  Shares halves[2];
  Place add_at, cancel_at, query_at;
} Shape;

static const Shape shapes[] = {
    {"mixed", {{50, 15}, {50, 15}}, ANYWHERE, ANYWHERE, ANYWHERE},
    {"grow", {{97, 0}, {97, 0}}, ANYWHERE, ANYWHERE, ANYWHERE},
    {"reads", {{100, 0}, {0, 0}}, ANYWHERE, ANYWHERE, ANYWHERE},
    {"churn", {{100, 0}, {33, 33}}, ANYWHERE, ANYWHERE, ANYWHERE},
    {"stack", {{50, 15}, {50, 15}}, END, END, END},
    {"front", {{50, 15}, {50, 15}}, FRONT, FRONT, ANYWHERE},
    {"queue", {{45, 40}, {45, 40}}, END, FRONT, ANYWHERE},
    {"drain", {{90, 0}, {0, 95}}, ANYWHERE, ANYWHERE, ANYWHERE},
    {"middle", {{90, 5}, {25, 25}}, MIDDLE, MIDDLE, END},
    {"seam", {{100, 0}, {33, 33}}, SEAM, SEAM, SEAM},
    {"hover", {{33, 37}, {33, 37}}, ANYWHERE, ANYWHERE, ANYWHERE},
};

/* A position from 0 to `last`. A seam is at or beside a multiple of a power of two. */
static int32_t choose(Place place, int32_t last) {
  if (place == FRONT) return 0;
  if (place == END) return last;
  if (place == MIDDLE) return last / 2;
  const int32_t anywhere = random_between(0, last);
  if (place == ANYWHERE) return anywhere;
  const int32_t stride = 1 << random_between(4, 12);
  const int32_t seam = anywhere / stride * stride + random_between(-1, 1);
  return seam < 0 || seam > last ? last : seam;
}

static void print_board(const char *labels) {
  const char *const after = " \n   \n  \n  \n  \n   \n \n";
  require(strlen(labels) == strlen(after), "generate: a toy has 21 labels");
  for (size_t i = 0; labels[i] != '\0'; i++) printf("%c%c", labels[i], after[i]);
}

/* A cancel that falls due on an empty list becomes an add. */
static void print_calls(const Shape *shape, int32_t calls) {
  for (int32_t call = 0, moves = 0; call < calls; call++) {
    const Shares shares = shape->halves[call >= calls / 2];
    const int32_t roll = random_between(0, 99);
    if (roll >= shares.adds + shares.cancels) {
      printf("Q %d\n", choose(shape->query_at, moves));
    } else if (roll >= shares.adds && moves > 0) {
      printf("C %d\n", choose(shape->cancel_at, --moves));
    } else {
      const char move = "LRlr"[random_between(0, 3)];
      printf("A %d %c\n", choose(shape->add_at, moves++), move);
    }
  }
}

int main(int argc, char **argv) {
  if (argc == 2 && strcmp(argv[1], "shapes") == 0) {
    for (int32_t i = 0; i < COUNT(shapes); i++) puts(shapes[i].name);
    return 0;
  }
  require(argc >= 3, "usage: generate SHAPE SEED [CALLS [LABELS]]");
  const Shape *shape = shapes;
  while (shape < shapes + COUNT(shapes) && strcmp(shape->name, argv[1]) != 0) shape++;
  require(shape < shapes + COUNT(shapes), "generate: unknown shape");
  random_state = (uint64_t)parse_number(argv[2]);
  const int32_t calls = argc > 3 ? parse_number(argv[3]) : 200000;
  printf("%d\n", calls);
  print_board(argc > 4 ? argv[4] : "CJB--KADL-E-IFMH--NGO");
  print_calls(shape, calls);
  return 0;
}
