/* Seeded inputs for the Engel grader, of two kinds. A shape is a random mix of calls, and can be
 * made for any subtask: subtask 1 makes it shorter, and subtask 2 puts every call at the end of the
 * list. An order is a fixed pattern of calls, made to break one kind of solution. */
#include "script.h"

#include <string.h>

typedef enum { ANYWHERE, FRONT, END, MIDDLE, SEAM, NEAR_FRONT, NEAR_END, RISING, FALLING } Place;

/* A position from 0 to `last`. A seam is at or beside a multiple of a power of two. A place near an
 * end costs as much as the end itself, but a special case for the end does not help with it. */
static int32_t choose(Place place, int32_t last) {
  if (place == FRONT) return 0;
  if (place == END) return last;
  if (place == MIDDLE) return last / 2;
  const int32_t anywhere = random_between(0, last);
  if (place == ANYWHERE) return anywhere;
  if (place == NEAR_FRONT) return anywhere % 16;
  if (place == NEAR_END) return last - anywhere % 16;
  const int32_t stride = 1 << random_between(4, 12);
  const int32_t seam = anywhere / stride * stride + random_between(-1, 1);
  return seam < 0 || seam > last ? last : seam;
}

static char random_move(void) { return "LRlr"[random_between(0, 3)]; }

/* ---- Shapes ---- */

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

/* A cancel that falls due on an empty list becomes an add. */
static void write_shape(Text *text, const Shape *shape, int32_t calls) {
  for (int32_t call = 0, moves = 0; call < calls; call++) {
    const Shares shares = shape->halves[call >= calls / 2];
    const int32_t roll = random_between(0, 99);
    if (roll >= shares.adds + shares.cancels) {
      call_write(text, (Call){'Q', choose(shape->query_at, moves), 0});
    } else if (roll >= shares.adds && moves > 0) {
      call_write(text, (Call){'C', choose(shape->cancel_at, --moves), 0});
    } else {
      const char move = random_move();
      call_write(text, (Call){'A', choose(shape->add_at, moves++), move});
    }
  }
}

/* ---- Orders ---- */

typedef struct {
  char operation;
  Place place;
} Step;

/* Some sixths of the calls build a list, by adds at one place. The rest are the two steps in turn,
 * but the very last call asks for the whole list. */
typedef struct {
  const char *name;
  int32_t sixths;
  Place built_at;
  Step steps[2];
} Order;

/* Each split of the calls is the one that makes its victim slowest. Where a step costs the list's
 * length, that is half and half; if the steps also lengthen the list, it is a third for building.
 */
static const Order orders[] = {
    /* Each count at its greatest, against arrays and pools that are too small. */
    {"stack-longest-list", 6, END, {{0}}},
    {"longest-list-built-at-the-front", 6, FRONT, {{0}}},
    {"stack-most-queries", 0, END, {{'Q', END}, {'Q', END}}},
    {"stack-most-cancels", 3, END, {{'C', END}, {'C', END}}},
    {"most-cancels-at-the-front", 3, END, {{'C', FRONT}, {'C', FRONT}}},
    /* Sweeps, against trees that are not kept shallow. Each starts at the oldest move. */
    {"queries-sweep-up", 3, END, {{'Q', RISING}, {'Q', RISING}}},
    {"queries-sweep-down", 3, FRONT, {{'Q', FALLING}, {'Q', FALLING}}},
    {"adds-sweep-up", 3, END, {{'A', RISING}, {'A', RISING}}},
    {"adds-sweep-down", 3, FRONT, {{'A', FALLING}, {'A', FALLING}}},
    {"cancels-sweep-up", 4, END, {{'C', RISING}, {'C', RISING}}},
    {"cancels-sweep-down", 4, FRONT, {{'C', FALLING}, {'C', FALLING}}},
    {"stack-queries-sweep-up", 0, END, {{'A', END}, {'Q', END}}},
    {"stack-queries-sweep-down", 3, END, {{'C', END}, {'Q', END}}},
    /* Calls at both ends, against cached prefixes or suffixes, blocks that never split, and cursors
       that walk the list. */
    {"edits-at-the-front-queries-at-the-end", 2, FRONT, {{'A', NEAR_FRONT}, {'Q', NEAR_END}}},
    {"edits-at-the-end-queries-at-the-front", 2, END, {{'A', NEAR_END}, {'Q', NEAR_FRONT}}},
    {"queries-jump-from-end-to-end", 3, END, {{'Q', NEAR_FRONT}, {'Q', NEAR_END}}},
    {"edits-jump-from-end-to-end", 0, END, {{'A', NEAR_FRONT}, {'A', NEAR_END}}},
};

/* A sweep passes one old move at each step, and an add must also pass the move that it added. */
static int32_t position_for(Step step, int32_t steps_made, int32_t last) {
  if (step.place != RISING && step.place != FALLING) return choose(step.place, last);
  const int32_t passed = (step.operation == 'A' ? 2 : 1) * steps_made % (last + 1);
  return step.place == RISING ? passed : last - passed;
}

static void write_order(Text *text, const Order *order, int32_t calls) {
  const int32_t building = calls * order->sixths / 6;
  int32_t moves = 0;
  for (int32_t call = 0; call < calls - 1; call++) {
    const Step step = call < building ? (Step){'A', order->built_at} : order->steps[call % 2];
    const int32_t position =
        position_for(step, call - building, last_position(step.operation, moves));
    call_write(text, (Call){step.operation, position, random_move()});
    moves += growth(step.operation);
  }
  call_write(text, (Call){'Q', moves, 0});
}

/* ---- Choosing ---- */

const char *engel_large_shape(int32_t index) {
  return index < COUNT(shapes) ? shapes[index].name : NULL;
}

static const Order *order_named(const char *name) {
  for (int32_t i = 0; i < COUNT(orders); i++)
    if (strcmp(orders[i].name, name) == 0) return &orders[i];
  return NULL;
}

static Shape shape_named(const char *name) {
  if (strcmp(name, "any") == 0) return shapes[random_between(0, COUNT(shapes) - 1)];
  for (int32_t i = 0; i < COUNT(shapes); i++)
    if (strcmp(shapes[i].name, name) == 0) return shapes[i];
  die("unknown shape %s", name);
}

Text engel_generate(const Recipe *recipe, int32_t scale) {
  const bool is_cut = recipe->subtask == 1 && recipe->size > most_calls(1);
  const int32_t calls = is_cut ? most_calls(1) : recipe->size * scale;
  Text text = empty_text();
  script_write_start(&text, calls, statement_toy);
  const Order *const order = order_named(recipe->shape);
  if (order != NULL) {
    write_order(&text, order, calls);
  } else {
    Shape shape = shape_named(recipe->shape);
    if (recipe->subtask == 2) shape.add_at = shape.cancel_at = shape.query_at = END;
    write_shape(&text, &shape, calls);
  }
  return text;
}
