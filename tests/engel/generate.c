/* Seeded inputs for the Engel grader. Any shape can be made for any subtask: subtask 1 makes it
 * shorter, and subtask 2 puts every call at the end of the list. */
#include "script.h"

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

/* A cancel that falls due on an empty list becomes an add. */
static void write_calls(Text *text, const Shape *shape, int32_t calls) {
  for (int32_t call = 0, moves = 0; call < calls; call++) {
    const Shares shares = shape->halves[call >= calls / 2];
    const int32_t roll = random_between(0, 99);
    if (roll >= shares.adds + shares.cancels) {
      call_write(text, (Call){'Q', choose(shape->query_at, moves), 0});
    } else if (roll >= shares.adds && moves > 0) {
      call_write(text, (Call){'C', choose(shape->cancel_at, --moves), 0});
    } else {
      const char move = "LRlr"[random_between(0, 3)];
      call_write(text, (Call){'A', choose(shape->add_at, moves++), move});
    }
  }
}

const char *engel_large_shape(int32_t index) {
  return index < COUNT(shapes) ? shapes[index].name : NULL;
}

static Shape shape_named(const char *name) {
  if (strcmp(name, "any") == 0) return shapes[random_between(0, COUNT(shapes) - 1)];
  for (int32_t i = 0; i < COUNT(shapes); i++)
    if (strcmp(shapes[i].name, name) == 0) return shapes[i];
  die("unknown shape %s", name);
}

Text engel_generate(const Recipe *recipe, int32_t scale) {
  Shape shape = shape_named(recipe->shape);
  if (recipe->subtask == 2) shape.add_at = shape.cancel_at = shape.query_at = END;
  const bool is_cut = recipe->subtask == 1 && recipe->size > most_calls(1);
  const int32_t calls = is_cut ? most_calls(1) : recipe->size * scale;
  Text text = empty_text();
  script_write_start(&text, calls, statement_toy);
  write_calls(&text, &shape, calls);
  return text;
}
