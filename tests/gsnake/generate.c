/* Seeded gSnake inputs. Any shape can be made for either subtask: it is cut down to the limits. */
#include "snake.h"

#include <stdlib.h>
#include <string.h>

static GameLimits most;

static int32_t at_most(int32_t value, int32_t limit) { return value < limit ? value : limit; }

/* ---- Writing a game down ---- */

static Game game;
static int32_t games_before; /* in this input */
static struct {
  Heading heading;
  int32_t second;
  bool full; /* the game has reached the limit on turns or on seconds */
} pen;

static void begin(int32_t rows, int32_t columns) {
  game.rows = at_most(rows, most.side);
  game.columns = at_most(columns, most.side);
  game.turn_count = 0;
  pen.heading = EAST;
  pen.second = 0;
  pen.full = false;
}

static void add_turn(int32_t second, char side) {
  pen.full = pen.full || second > most.second || game.turn_count == most.turns;
  if (!pen.full) game.turns[game.turn_count++] = (Turn){second, side};
}

static char random_side(void) { return one_in(2) ? 'L' : 'R'; }

/* `heading` must not be the way back. */
static void go(Heading heading, int32_t cells) {
  if (heading != pen.heading) add_turn(pen.second, heading == turned(pen.heading, 'R') ? 'R' : 'L');
  pen.heading = heading;
  pen.second += cells;
}

/* ---- Large shapes: the snake lives to its last turn ---- */

static void begin_large(void) {
  const int32_t rows = most.side - random_between(0, most.side / 100 - 1);
  begin(rows, most.side - random_between(0, most.side / 100 - 1));
}

/* East, then north or south at random, within reach of a slope that keeps the laps apart. */
static void drift(int32_t most_east, int32_t most_sideways) {
  begin_large();
  for (int32_t east = 0, south = 0; !pen.full;) {
    const int32_t along = random_between(1, most_east), across = random_between(1, most_sideways);
    east += along;
    const int32_t astray = south - east / 8;
    const bool northward = abs(astray) < 1000 ? one_in(2) : astray > 0;
    south += northward ? -across : across;
    go(EAST, along);
    go(northward ? NORTH : SOUTH, across);
  }
}

static void stairs(void) { drift(25, 13); }
static void long_runs(void) { drift(4000, 4000); }
static void jitter(void) { drift(2, 2); }

static void repeat_step(int32_t east, int32_t south) {
  while (!pen.full) {
    go(EAST, east);
    go(SOUTH, south);
  }
}

static void helix(void) {
  const int32_t scale = most.side > game_limits(2).side ? most.side / game_limits(2).side : 1;
  const int32_t rows = random_between(490, 510) * scale;
  begin(rows, random_between(490, 510));
  repeat_step(game.columns - 1, 1);
}

static void stride(void) {
  begin(65536, 65536);
  const int32_t east = 1 << random_between(6, 12);
  repeat_step(east, 1 << random_between(6, 12));
}

static void lap(int32_t width, int32_t height) {
  go(EAST, width);
  go(SOUTH, height);
  go(WEST, width);
  go(NORTH, height);
}

static void circle(int32_t width, int32_t height) {
  while (!pen.full) lap(width, height);
}

static void laps(void) {
  begin_large();
  const int32_t width = random_between(5, 15);
  circle(width, random_between(5, 15));
}

/* The loop feeds the snake half its length, and the run-up feeds it the other half. */
static void chase(void) {
  begin_large();
  const int32_t width = random_between(290, 310), height = random_between(290, 310);
  go(EAST, 2 * (width + height) - 2);
  circle(width, height);
}

static void spin(void) {
  const int32_t rows = random_between(2, 10);
  begin(rows, random_between(2, 10));
  circle(1, 1);
}

/* Laps that never repeat, on a small board: the far corner moves about. */
static void wobble(void) {
  const int32_t rows = random_between(40, 60);
  begin(rows, random_between(40, 60));
  while (!pen.full) {
    const int32_t width = random_between(10, 11);
    lap(width, random_between(10, 11));
  }
}

static void ring(void) {
  const int32_t rows = random_between(1, 10);
  begin(rows, random_between(1, 10));
  const int32_t second = most.second - random_between(0, 999);
  add_turn(second, random_side());
}

/* Mows the squares on the board's diagonal, each by rows or by columns at random. */
static void weave(void) {
  const int32_t side = 2 * random_between(5, 50) + 1;
  begin(8 * side, 8 * side);
  for (bool by_rows = true; !pen.full; by_rows = one_in(2)) {
    for (int32_t line = 0; line < side; line++) {
      if (line > 0) go(by_rows ? SOUTH : EAST, 1);
      if (line % 2 == 0) go(by_rows ? EAST : SOUTH, side - 1);
      else go(by_rows ? WEST : NORTH, side - 1);
    }
    go(EAST, 1);
    go(SOUTH, 1);
  }
}

/* The slowest shape known: every run meets the body, half of them wrap, and none repeats. */
static void band(void) {
  begin(2, 10);
  while (!pen.full) {
    go(EAST, random_between(1, 8));
    go(one_in(2) ? NORTH : SOUTH, 1);
  }
}

/* Reaches every limit at once: a staircase with the most turns, the last at the last second. */
static void limits(void) {
  begin(most.side, most.side);
  const int32_t step = 2 * most.second / most.turns;
  while (!pen.full) {
    const int32_t south = random_between(1, 5);
    go(EAST, step - south);
    go(SOUTH, south);
  }
}

/* Goes north-east, so a hash of row + column hardly changes. */
static void diagonal(void) {
  begin(most.side, most.side);
  while (!pen.full) {
    go(EAST, 2);
    go(NORTH, 2);
  }
}

/* The snake visits a new cell in every second, and its last turn is at the last second. It eats
 * more than half of those cells: with an odd number of rows, the first and the last have food in
 * the same columns, so it spends all the turns that it can spare on crossing between those two. */
static void longest(void) {
  begin(most.side - 1, most.side);
  const int32_t turns_for_laps = 2 * (most.second / most.side) + 2;
  go(EAST, 1);
  while (game.turn_count + 2 <= most.turns - turns_for_laps) {
    go(game.turn_count % 4 == 0 ? NORTH : SOUTH, 1);
    go(EAST, 2);
  }
  const Heading away = one_in(2) ? NORTH : SOUTH;
  go(away, 2);
  while (pen.second + game.columns <= most.second) {
    go(EAST, game.columns - 1);
    go(away, 1);
  }
  go(away, most.second - pen.second);
  go(EAST, 1);
}

/* ---- Random games, steered by a literal snake ---- */

typedef enum { WANDER, CHASE_TAIL, SEEK_TRAIL, SEEK_FOOD } Mood;

static int32_t wrapped_distance(int32_t from, int32_t to, int32_t side) {
  const int32_t direct = abs(from - to);
  return direct < side - direct ? direct : side - direct;
}

static int32_t appeal(const Snake *snake, Heading heading, Mood mood) {
  const Cell next = snake_next_cell(snake, heading), tail = snake_tail(snake);
  if (snake_covers(snake, next) && !same_cell(next, tail)) return -most.second;
  if (mood == SEEK_TRAIL) return snake_visited(snake, next);
  if (mood == SEEK_FOOD) return snake_sees_food(snake, next);
  if (mood == WANDER) return 0;
  return -wrapped_distance(next.row, tail.row, snake->rows) -
         wrapped_distance(next.column, tail.column, snake->columns);
}

/* Goes straight, unless a turn appeals more or, once in `calm` seconds, just as much. */
static Heading steer(const Snake *snake, Mood mood, int32_t calm) {
  const char side = random_side();
  const Heading one = turned(snake->heading, side), other = turned(turned(one, side), side);
  const Heading turn = appeal(snake, one, mood) >= appeal(snake, other, mood) ? one : other;
  const int32_t gain = appeal(snake, turn, mood) - appeal(snake, snake->heading, mood);
  return gain > 0 || (gain == 0 && one_in(calm)) ? turn : snake->heading;
}

/* Steers for up to `seconds`, then turns blindly, also after a death and after many laps. */
static void steered(int32_t rows, int32_t columns, int32_t seconds) {
  begin(rows, columns);
  Snake snake = snake_start(game.rows, game.columns);
  const int32_t calm = 2 << random_between(0, 7);
  for (Mood mood = WANDER; !snake.dead && snake.second < seconds;) {
    if (one_in(seconds / 6 + 2)) mood = (Mood)random_between(WANDER, SEEK_FOOD);
    if (snake.second > 0) snake.heading = steer(&snake, mood, calm);
    go(snake.heading, 1);
    snake_move(&snake);
  }
  snake_free(&snake);
  for (int32_t blind = random_between(game.turn_count == 0, 3); blind > 0; blind--) {
    add_turn(pen.second, random_side());
    pen.second += random_between(1, one_in(4) ? 2 * (rows + columns) : 4);
  }
}

static void tiny(void) {
  const int32_t rows = random_between(1, 6), columns = random_between(1, 6);
  steered(rows, columns, random_between(1, 12));
}

static void small(void) {
  const int32_t rows = random_between(1, 12), columns = random_between(1, 12);
  steered(rows, columns, random_between(1, 100));
}

static int32_t straddling_side(void) {
  if (one_in(4)) return random_between(1, 9);
  const int32_t blocks = random_between(1, 3);
  return 64 * blocks + random_between(-3, 4);
}

static void straddle(void) {
  const int32_t rows = straddling_side(), columns = straddling_side();
  steered(rows, columns, random_between(1, one_in(50) ? 20000 : 600));
}

/* A few short patterns of turns, each repeated. Most turn one way, and so tend to close a loop. */
static void repeats(void) {
  const int32_t rows = one_in(2) ? straddling_side() : random_between(1, 12);
  begin(rows, random_between(1, 12));
  for (int32_t patterns = random_between(1, 3); patterns > 0; patterns--) {
    Turn pattern[6];
    const int32_t size = random_between(1, COUNT(pattern));
    const char side = random_side();
    for (int32_t i = 0; i < size; i++) {
      pattern[i].second = random_between(1, 6);
      pattern[i].side = (char)(one_in(3) ? random_side() : side);
    }
    pen.second += random_between(0, 12);
    for (int32_t left = random_between(1, one_in(2) ? 20 : 250); left > 0; left--) {
      pen.second += pattern[left % size].second;
      add_turn(pen.second, pattern[left % size].side);
    }
  }
}

/* A few turns, far apart. */
static void few_turns(int32_t rows, int32_t columns) {
  begin(rows, columns);
  for (int32_t turns = random_between(1, 4); turns > 0; turns--) {
    pen.second += random_between(1, rows > columns ? rows : columns);
    add_turn(pen.second, random_side());
  }
}

/* The largest side, or about a half or a quarter of it, and so on. */
static int32_t any_side(void) {
  const int32_t side = most.side >> random_between(0, 5);
  return side - random_between(0, 1);
}

static void sparse(void) {
  const int32_t rows = any_side();
  few_turns(rows, any_side());
}

/* Where a side is odd, the food does not alternate across the wrap. */
static void odd(void) {
  const int32_t rows = (any_side() - 1) | 1;
  few_turns(rows, (any_side() - 1) | 1);
}

static void thin(void) {
  const int32_t narrow = random_between(1, 3), wide = most.side - random_between(0, 1);
  if (one_in(2)) few_turns(narrow, wide);
  else few_turns(wide, narrow);
}

/* ---- Small games that end in a way that solutions often get wrong ---- */

typedef enum { TAIL_ENTRY, TAIL_CRASH, NEAR_MISS, LATE_DEATH } Trap;

static bool has_trap(Trap trap) {
  Snake snake = game_play(game);
  const int32_t late = game_last_turn(&game) + at_most(game.rows, game.columns);
  const bool found[] = {
      [TAIL_ENTRY] = snake.tail_entries > 0,
      [TAIL_CRASH] = snake.died_on_tail_entry,
      [NEAR_MISS] = snake.length > 4 && same_cell(snake_head(&snake), snake_tail(&snake)),
      [LATE_DEATH] = snake.dead && snake.second > late,
  };
  snake_free(&snake);
  return found[trap];
}

static void small_with(Trap trap) {
  do small();
  while (!has_trap(trap));
}

static void tail_entry(void) { small_with(TAIL_ENTRY); }
static void tail_crash(void) { small_with(TAIL_CRASH); }
static void near_miss(void) { small_with(NEAR_MISS); }
static void late_death(void) { small_with(LATE_DEATH); }
static void traps(void) { small_with((Trap)random_between(TAIL_ENTRY, LATE_DEATH)); }

/* ---- Games that go wrong if anything is left over from the game before ---- */

/* Pairs of games on flat boards. The first turns at the first and at the last legal second, and on
 * a board of one row it is dead in between. The second makes one turn, into a short column with
 * little food. A turn left over from the first game would send it along a row of food instead. */
static void after_a_turn_at_each_end(int32_t second) {
  const bool is_first = games_before % 2 == 0;
  begin(is_first ? 1 + games_before / 2 : 4, 2 * random_between(25, 50));
  add_turn(is_first ? 1 : second, random_side());
  if (is_first) add_turn(most.second, random_side());
}

static void after_first_second(void) { after_a_turn_at_each_end(2); }
static void after_last_second(void) { after_a_turn_at_each_end(most.second - 1); }

/* The longest game, then three times the game before with only the first quarter of its turns, and
 * then boards that shrink to a few cells. */
static void dwindle(void) {
  const int32_t side = 3 + (most.side >> games_before * games_before / 5);
  if (games_before == 0) longest();
  else if (games_before <= 3) game.turn_count = (game.turn_count + 3) / 4;
  else steered(side, side + 1, at_most(4 * side, 2000));
}

/* ---- Choosing ---- */

typedef struct {
  const char *name;
  void (*make)(void);
} Shape;

static const Shape large_shapes[] = {{"stairs", stairs}, {"long", long_runs}, {"jitter", jitter},
                                     {"helix", helix},   {"laps", laps},      {"chase", chase},
                                     {"ring", ring},     {"weave", weave},    {"stride", stride},
                                     {"spin", spin},     {"wobble", wobble},  {"band", band}};

static const Shape other_shapes[] = {{"limits", limits},
                                     {"tiny", tiny},
                                     {"small", small},
                                     {"straddle", straddle},
                                     {"repeats", repeats},
                                     {"sparse", sparse},
                                     {"odd", odd},
                                     {"thin", thin},
                                     {"tail-entry", tail_entry},
                                     {"tail-crash", tail_crash},
                                     {"near-miss", near_miss},
                                     {"late-death", late_death},
                                     {"traps", traps},
                                     {"diagonal", diagonal},
                                     {"longest", longest},
                                     {"after-first", after_first_second},
                                     {"after-last", after_last_second},
                                     {"dwindle", dwindle}};

const char *gsnake_large_shape(int32_t index) {
  return index < COUNT(large_shapes) ? large_shapes[index].name : NULL;
}

static Shape shape_named(const char *name) {
  for (int32_t i = 0; i < COUNT(large_shapes); i++)
    if (strcmp(large_shapes[i].name, name) == 0) return large_shapes[i];
  for (int32_t i = 0; i < COUNT(other_shapes); i++)
    if (strcmp(other_shapes[i].name, name) == 0) return other_shapes[i];
  die("unknown shape %s", name);
}

/* Above scale 1, the input is one game with that many times the limits. */
Text gsnake_generate(const Recipe *recipe, int32_t scale) {
  const Shape shape = shape_named(recipe->shape);
  most = game_limits(recipe->subtask);
  most = (GameLimits){most.side * scale, most.turns * scale, most.second * scale};
  game.turns = resized(game.turns, (size_t)most.turns * sizeof(Turn));

  const int32_t games = scale > 1 ? 1 : recipe->size;
  Text text = empty_text();
  append(&text, "%d\n", games);
  for (games_before = 0; games_before < games; games_before++) {
    shape.make();
    if (game.turn_count == 0) game.turns[game.turn_count++] = (Turn){most.second, 'R'};
    game_write(&text, &game);
  }
  return text;
}
