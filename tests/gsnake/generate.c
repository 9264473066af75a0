/* Seeded gSnake inputs.
 * Usage: generate SHAPE SEED [GAMES [SCALE]]   10 games unless told; SCALE multiplies the limits
 *        generate every SIDE SECONDS           every game on boards up to SIDE x SIDE
 *        generate shapes                       the names of the large shapes
 * At scale 1, all shapes keep to the statement's limits on a game. */
#include "../tools/random.h"
#include "../tools/support.h"
#include "snake.h"
#include <string.h>

enum { MOST_SIDE = 100000, MOST_TURNS = 100000, MOST_SECONDS = 1000000 };

static int32_t scale = 1;

/* ---- Writing a game down ---- */

static Game game;
static struct {
  Heading heading;
  int32_t second;
  bool full; /* the game has reached the limit on turns or on seconds */
} pen;

static void begin(int32_t rows, int32_t columns) {
  game.rows = rows;
  game.columns = columns;
  game.turn_count = 0;
  pen.heading = EAST;
  pen.second = 0;
  pen.full = false;
}

static void add_turn(int32_t second, char side) {
  pen.full = pen.full || second > MOST_SECONDS * scale || game.turn_count == MOST_TURNS * scale;
  if (!pen.full) game.turns[game.turn_count++] = (Turn){second, side};
}

static char random_side(void) { return one_in(2) ? 'L' : 'R'; }

/* `heading` must not be the way back. */
static void go(Heading heading, int32_t cells) {
  if (heading != pen.heading) add_turn(pen.second, heading == turned(pen.heading, 'R') ? 'R' : 'L');
  pen.heading = heading;
  pen.second += cells;
}

static void print_game(void) {
  printf("%d %d %d\n", game.turn_count, game.rows, game.columns);
  for (int32_t i = 0; i < game.turn_count; i++)
    printf("%d %c\n", game.turns[i].second, game.turns[i].side);
}

/* ---- Large shapes: the snake lives to its last turn ---- */

static void begin_large(void) {
  const int32_t rows = MOST_SIDE * scale - random_between(0, 999);
  begin(rows, MOST_SIDE * scale - random_between(0, 999));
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
  const int32_t second = MOST_SECONDS * scale - random_between(0, 999);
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

/* ---- Random games, steered by a literal snake ---- */

typedef enum { WANDER, CHASE_TAIL, SEEK_TRAIL, SEEK_FOOD } Mood;

static int32_t wrapped_distance(int32_t from, int32_t to, int32_t side) {
  const int32_t direct = abs(from - to);
  return direct < side - direct ? direct : side - direct;
}

static int32_t appeal(const Snake *snake, Heading heading, Mood mood) {
  const Cell next = snake_next_cell(snake, heading), tail = snake_tail(snake);
  if (snake_covers(snake, next) && !same_cell(next, tail)) return -MOST_SECONDS;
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
  Snake snake = snake_start(rows, columns);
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

/* Few turns, far apart, on a board of any size. */
static void sparse(void) {
  const int32_t rows = MOST_SIDE >> random_between(0, 6);
  begin(rows - random_between(0, 1), random_between(1, MOST_SIDE));
  for (int32_t turns = random_between(1, 4); turns > 0; turns--) {
    pen.second += random_between(1, rows);
    add_turn(pen.second, random_side());
  }
}

/* ---- Choosing ---- */

/* Each second is followed by no turn, L or R: a plan is a number in base 3. */
static void print_every_game(int32_t side, int32_t seconds) {
  int32_t plans = 1;
  for (int32_t i = 0; i < seconds; i++) plans *= 3;
  printf("%d\n", side * side * plans);
  for (int32_t board = 0; board < side * side; board++)
    for (int32_t plan = 0; plan < plans; plan++) {
      begin(1 + board / side, 1 + board % side);
      for (int32_t second = 1, rest = plan; rest > 0; second++, rest /= 3)
        if (rest % 3 != 0) add_turn(second, rest % 3 == 1 ? 'L' : 'R');
      print_game();
    }
}

static const struct {
  const char *name;
  void (*make)(void);
  bool large;
} shapes[] = {
    {"tiny", tiny, false},       {"small", small, false},   {"straddle", straddle, false},
    {"repeats", repeats, false}, {"sparse", sparse, false}, {"stairs", stairs, true},
    {"long", long_runs, true},   {"jitter", jitter, true},  {"helix", helix, true},
    {"laps", laps, true},        {"chase", chase, true},    {"ring", ring, true},
    {"weave", weave, true},      {"band", band, true},      {"stride", stride, true},
    {"spin", spin, true},        {"wobble", wobble, true},
};

static void print_games(const char *name, int32_t games) {
  int32_t shape = 0;
  while (shape < COUNT(shapes) && strcmp(shapes[shape].name, name) != 0) shape++;
  require(shape < COUNT(shapes), "generate: unknown shape");
  printf("%d\n", games);
  for (int32_t i = 0; i < games; i++) {
    shapes[shape].make();
    print_game();
  }
}

int main(int argc, char **argv) {
  if (argc == 2 && strcmp(argv[1], "shapes") == 0) {
    for (int32_t i = 0; i < COUNT(shapes); i++)
      if (shapes[i].large) puts(shapes[i].name);
    return 0;
  }
  require(argc >= 3, "usage: generate SHAPE SEED [GAMES [SCALE]]");
  const int32_t games = argc > 3 ? parse_number(argv[3]) : 10;
  if (argc > 4) scale = parse_number(argv[4]);
  require(scale >= 1 && scale <= 10, "generate: the scale is from 1 to 10");
  game.turns = resized(NULL, (size_t)scale * MOST_TURNS * sizeof(Turn));
  random_state = (uint64_t)parse_number(argv[2]);
  if (strcmp(argv[1], "every") == 0) print_every_game(parse_number(argv[2]), games);
  else print_games(argv[1], games);
  free(game.turns);
  return 0;
}
