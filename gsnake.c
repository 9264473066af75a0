/* gSnake (Google Kick Start 2015, round A): how long is the snake when the game ends?
 *
 * A snake starts in the top left corner of a board that wraps round, heading east, and turns when
 * it is told to. Food lies on every other cell, and makes it one cell longer. The game ends when
 * the head runs into the body, or after 10^9 seconds.
 *
 * A hash set of eaten food, an occupancy hash and a deque for the body hold the game, as in
 * tests/gsnake/plain.c. But here the head moves by up to 64 cells at once, as one bit mask. And the
 * hashes and the tail are left alone until the head comes near its trail: the cells it has visited.
 *
 * Time and memory: O(turns + cells travelled / 64), and a look-up for each crossing of the trail.
 * Cells count from 0. Tested against a snake that moves one cell a second. */
#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INLINE static inline __attribute__((always_inline))
#define NOINLINE static __attribute__((noinline))
#define FATAL static __attribute__((noreturn, cold))

FATAL void fail_to(const char *action) {
  fprintf(stderr, "gsnake: cannot %s: %s\n", action, strerror(errno));
  exit(EXIT_FAILURE);
}

/* Doubles an array. It starts large, since memory costs nothing until it is touched. */
NOINLINE void *grown(void *array, uint32_t *room, size_t item_size) {
  *room = *room > 0 ? 2 * *room : 1 << 17;
  array = realloc(array, *room * item_size);
  if (array == NULL) fail_to("hold the game");
  return array;
}

/* ---- The eaten set and the occupancy hash ---- */

/* The board is cut into blocks of 64 x 64 cells, or fewer at its far edges. A strip is one row of a
 * block, along X, or one column, along Y. Cell i of a strip is bit i of a mask. */
enum { WIDTH = 64, STRIPS_IN_BLOCK = 2 * WIDTH };
typedef enum { X, Y } Axis;
typedef uint64_t Mask;

INLINE Axis other(Axis axis) { return axis == X ? Y : X; }
INLINE int32_t smaller(int32_t one, int32_t another) { return one < another ? one : another; }
INLINE int32_t larger(int32_t one, int32_t another) { return one < another ? another : one; }
INLINE Mask bit(int32_t cell) { return (Mask)1 << cell; }
INLINE Mask cells_from(int32_t first, int32_t last) { /* with both ends, in either direction */
  return 2 * bit(larger(first, last)) - bit(smaller(first, last));
}

/* A cell lies in two strips, but is marked in only one: the one that the head went along when it
 * was last there. So a cell that one strip holds as eaten needs no look at the other. */
typedef struct {
  uint32_t key, next_in_bucket;
  Mask eaten;    /* the head has been there, so any food is gone */
  Mask occupied; /* under the snake, or left by its tail but not yet popped from the deque */
} Strip;

typedef struct {
  uint32_t key, next_in_bucket;
  uint32_t first_strip_key; /* its 128 strips have keys from here: the rows, then the columns */
  uint32_t unmarked;        /* a list of the head's moves here that no strip shows yet, or 0 */
  struct {
    Mask shadow; /* the trail, projected on to this axis: on X, the columns that it has been in */
    Mask strips; /* which of the strips along this axis are in the hash */
  } along[2];
} Block;

/* Two chained hash tables, of the blocks and strips that have been needed. Entry 0 means none. */
static Block *blocks;
static Strip *strips;
static uint32_t block_count, block_room, block_buckets[1 << 20];
static uint32_t strip_count, strip_room, strip_buckets[1 << 20];
static int32_t bucket_shift; /* a game uses the first 2^(32 - shift) buckets, to stay in cache */

/* Multiplying by 2^32 / 1.618 scatters keys that are alike. */
INLINE uint32_t bucket_for(uint32_t key) { return key * 0x9E3779B9U >> bucket_shift; }

/* Empties only the buckets that were used, so a small game does not pay for the whole table. */
static void clear_hashes(int32_t game_size) {
  for (; block_count > 0; block_count--) block_buckets[bucket_for(blocks[block_count].key)] = 0;
  for (; strip_count > 0; strip_count--) strip_buckets[bucket_for(strips[strip_count].key)] = 0;
  bucket_shift = __builtin_clz((uint32_t)(4096 + game_size / 16)); /* at least that many buckets */
}

INLINE Block *block_at(int32_t x, int32_t y) {
  const uint32_t key = (uint32_t)y / WIDTH << 16 | (uint32_t)x / WIDTH;
  uint32_t *const bucket = &block_buckets[bucket_for(key)];
  for (uint32_t id = *bucket; id != 0; id = blocks[id].next_in_bucket)
    if (blocks[id].key == key) return &blocks[id];
  if (++block_count >= block_room) blocks = (Block *)grown(blocks, &block_room, sizeof(Block));
  const Block untouched = {key, *bucket, block_count * STRIPS_IN_BLOCK, 0, {{0, 0}, {0, 0}}};
  blocks[block_count] = untouched;
  *bucket = block_count;
  return &blocks[block_count];
}

/* A strip's place in its block says which axis it lies along, and where it is across that axis. */
INLINE uint32_t place_of(Axis axis, int32_t across) {
  return (uint32_t)(WIDTH * (int)axis + across);
}
INLINE Axis axis_of(uint8_t place) { return (Axis)(place / WIDTH); }
INLINE int32_t across_of(uint8_t place) { return place % WIDTH; }

INLINE bool in_same_block(uint32_t strip, uint32_t another) {
  return strips[strip].key / STRIPS_IN_BLOCK == strips[another].key / STRIPS_IN_BLOCK;
}

INLINE uint32_t find_strip(const Block *block, Axis axis, int32_t across) {
  const uint32_t key = block->first_strip_key + place_of(axis, across);
  uint32_t id = strip_buckets[bucket_for(key)];
  while (strips[id].key != key) id = strips[id].next_in_bucket;
  return id;
}

INLINE uint32_t find_or_add_strip(Block *block, Axis axis, int32_t across) {
  if (block->along[axis].strips & bit(across)) return find_strip(block, axis, across);
  block->along[axis].strips |= bit(across);
  if (++strip_count >= strip_room) strips = (Strip *)grown(strips, &strip_room, sizeof(Strip));
  const uint32_t key = block->first_strip_key + place_of(axis, across);
  const Strip untouched = {key, strip_buckets[bucket_for(key)], 0, 0};
  strips[strip_count] = untouched;
  strip_buckets[bucket_for(key)] = strip_count;
  return strip_count;
}

/* The head is about to go over `cells` of `strip`, so the eaten marks that crossing strips have for
 * them must move to this one. Returns those of the cells that are occupied, in either strip. */
INLINE Mask gather_marks(Strip *strip, Mask cells, const Block *block, Axis axis, int32_t across) {
  Mask occupied = cells & strip->occupied;
  for (cells &= ~strip->eaten & block->along[other(axis)].strips; cells != 0; cells &= cells - 1) {
    const int32_t cell = __builtin_ctzll(cells);
    Strip *const crossing = &strips[find_strip(block, other(axis), cell)];
    occupied |= (crossing->occupied >> across & 1) << cell;
    strip->eaten |= (crossing->eaten >> across & 1) << cell;
    crossing->eaten &= ~bit(across);
  }
  return occupied;
}

/* ---- The body ---- */

/* A run is a straight move of the head within one strip, over its cells `first` to `last`. */
typedef struct {
  uint32_t strip;            /* the strip that it is marked in, or 0 until it is marked */
  uint32_t next_unmarked;    /* the unmarked run before it in its block, or 0 */
  uint8_t place;             /* its strip's place among the block's 128 */
  uint8_t first, last, rear; /* the cells before `rear` have been popped */
} Run;

/* The deque is runs[tail] to runs[head - 1]. Popped runs are kept, as they may yet need marking. */
static struct {
  Run *runs;
  uint32_t tail, head, room;
  int32_t cells; /* in the deque: more than the snake's length, while the tail lags */
} body;

INLINE Run *push_head(Axis axis, int32_t across, int32_t first, int32_t last, int32_t count) {
  if (body.head >= body.room) body.runs = (Run *)grown(body.runs, &body.room, sizeof(Run));
  Run *const run = &body.runs[body.head++];
  run->strip = 0;
  run->place = (uint8_t)place_of(axis, across);
  run->first = run->rear = (uint8_t)first;
  run->last = (uint8_t)last;
  body.cells += count;
  return run;
}

/* Pops the oldest run, or only its oldest `most` cells if it has more. Returns what was popped. */
INLINE Run pop_tail(int32_t most) {
  Run *const tail = &body.runs[body.tail], old = *tail;
  old.first = tail->rear;
  if (abs(tail->last - tail->rear) < most) {
    body.tail++;
  } else {
    const int32_t step = tail->last > tail->rear ? 1 : -1;
    tail->rear = (uint8_t)(tail->rear + step * most);
    old.last = (uint8_t)(tail->rear - step);
  }
  body.cells -= abs(old.last - old.first) + 1;
  if (old.strip != 0) strips[old.strip].occupied &= ~cells_from(old.first, old.last);
  return old;
}

/* Brings a block's strips up to date. */
NOINLINE void mark_runs_in(Block *block) {
  for (; block->unmarked != 0; block->unmarked = body.runs[block->unmarked].next_unmarked) {
    Run *const run = &body.runs[block->unmarked];
    run->strip = find_or_add_strip(block, axis_of(run->place), across_of(run->place));
    strips[run->strip].eaten |= cells_from(run->first, run->last);
    if (block->unmarked >= body.tail)
      strips[run->strip].occupied |= cells_from(run->rear, run->last);
  }
}

/* ---- Moving ---- */

static struct {
  int32_t board[2];  /* the board's size on X and on Y */
  Block *block;      /* the head's block */
  int32_t corner[2]; /* where that block starts on the board */
  int32_t size[2];   /* how many cells it spans */
  int32_t at[2];     /* where the head is in it */
  Axis axis;         /* what the head moves along */
  int32_t step;      /* 1 for east or south, and -1 for west or north */
  int32_t second, length;
  bool dead;
} snake;

INLINE int32_t first_reached(Mask cells) {
  return snake.step > 0 ? __builtin_ctzll(cells) : WIDTH - 1 - __builtin_clzll(cells);
}

/* The snake's length when the head has got as far as `cell` of a run with this food on it. */
INLINE int32_t length_at(const Run *run, int32_t cell, Mask food) {
  return snake.length + (food ? __builtin_popcountll(food & cells_from(run->first, cell)) : 0);
}

/* The cells of `run`'s strip that an older run covers: a stretch if it lies in the same strip, and
 * at most one if it crosses. Every run in the head's block has just been marked, so one that is
 * still unmarked lies in another block, and covers none. */
INLINE Mask cells_covered(const Run *run, Run old) {
  if (old.strip == run->strip) return cells_from(old.first, old.last);
  if (old.strip == 0 || !in_same_block(old.strip, run->strip)) return 0;
  if (axis_of(old.place) == axis_of(run->place)) return 0; /* they lie side by side */
  const bool reaches_strip = cells_from(old.first, old.last) & bit(across_of(run->place));
  return reaches_strip ? bit(across_of(old.place)) : 0;
}

/* Cells `in_way` of the newest run are occupied, but the tail may leave them in time. Pops the
 * deque down to `keep` cells, and returns those that the tail leaves too late or not at all.
 *
 * A cell is free if the head was last on it at least `length` seconds ago. Where the new run lies
 * along an old one, only the first shared cell needs that test. The others have no food, and are
 * just as old on arrival if the head is following the tail, or older if it goes the other way. */
NOINLINE Mask follow_tail(const Run *run, Mask in_way, Mask food, int32_t keep) {
  while (body.cells > keep) {
    const int32_t ends_apart = body.cells - 1; /* seconds from old.first to run->last */
    const Run old = pop_tail(body.cells - keep);
    const Mask shared = in_way & cells_covered(run, old);
    if (shared == 0) continue;
    const int32_t cell = first_reached(shared);
    const int32_t cell_in_old = old.strip == run->strip ? cell : across_of(run->place);
    const int32_t age = ends_apart - abs(cell_in_old - old.first) - abs(run->last - cell);
    if (age >= length_at(run, cell, food)) in_way &= ~shared;
  }
  return in_way;
}

/* Plays the newest run against the hashes, and marks it in them. Blocks start on even rows and
 * columns, so `across` alone says which cells began with food. */
INLINE void play_near_trail(Run *run, Axis axis, int32_t across, Mask cells, int32_t count) {
  if (snake.block->unmarked != 0) mark_runs_in(snake.block);
  run->strip = find_or_add_strip(snake.block, axis, across);
  Strip *const strip = &strips[run->strip];
  Mask in_way = gather_marks(strip, cells, snake.block, axis, across);
  const Mask every_other_cell = (Mask)0xAAAAAAAAAAAAAAAAU >> (across & 1);
  const Mask food = cells & every_other_cell & ~strip->eaten;
  const int32_t length = length_at(run, run->last, food);
  /* A snake may be shorter than this run. All of the run must still stay in the deque, since all of
   * it is marked as occupied below, and only a later pop can clear those marks. */
  const int32_t keep = larger(length, count);
  if (in_way != 0) in_way = follow_tail(run, in_way, food, keep);
  snake.dead = in_way != 0;
  snake.length = snake.dead ? length_at(run, first_reached(in_way), food) : length;
  strip->eaten |= cells;
  strip->occupied |= cells;
}

/* Moves the head `count` cells within its block. A cell can be on the trail only if its column and
 * its row are both in shadow. A run with no such cell meets nothing, and finds all its food there.
 *
 * The run's last cell is not yet shaded along `axis`, or the run after a turn there would always
 * lie in shadow. That next run shades it, or else leaving the block does. */
INLINE void play_run(Axis axis, int32_t count) {
  Block *const block = snake.block;
  const int32_t across = snake.at[other(axis)];
  const int32_t first = snake.at[axis] + snake.step, last = snake.at[axis] + snake.step * count;
  const Mask cells = cells_from(first, last);
  const bool strip_in_shadow = block->along[other(axis)].shadow >> across & 1;
  const bool near_trail = strip_in_shadow & ((cells & block->along[axis].shadow) != 0);
  block->along[axis].shadow |= cells ^ bit(last);
  block->along[other(axis)].shadow |= bit(across);
  snake.at[axis] = last;

  Run *const run = push_head(axis, across, first, last, count);
  if (near_trail) {
    play_near_trail(run, axis, across, cells, count);
  } else {
    snake.length += (count + ((last + across) & 1)) >> 1; /* half, rounded up if it ends on food */
    run->next_unmarked = block->unmarked;
    block->unmarked = body.head - 1;
  }
}

/* Puts the head just outside the block whose corner is there, about to enter it along `axis`. */
INLINE void approach_block(Axis axis, int32_t corner) {
  snake.corner[axis] = corner;
  snake.size[axis] = smaller(WIDTH, snake.board[axis] - corner);
  snake.at[axis] = snake.step > 0 ? -1 : snake.size[axis];
  snake.block = block_at(snake.corner[X], snake.corner[Y]);
}

/* Below 0, or at `size` or above, in one comparison. */
INLINE bool is_outside(int32_t cell, int32_t size) { return (uint32_t)cell >= (uint32_t)size; }

/* The board wraps round: past its last block comes its first, and the other way about. */
INLINE void leave_block(Axis axis) {
  snake.block->along[X].shadow |= bit(snake.at[X]);
  snake.block->along[Y].shadow |= bit(snake.at[Y]);
  const int32_t last_corner = (snake.board[axis] - 1) & -WIDTH; /* rounded down to a block */
  const int32_t next = snake.corner[axis] + snake.step * WIDTH;
  const int32_t after_wrap = snake.step > 0 ? 0 : last_corner;
  approach_block(axis, is_outside(next, snake.board[axis]) ? after_wrap : next);
}

/* Goes straight for some seconds. A head that comes back to a cell alive has a body no longer than
 * the way round. So after one lap of the board the whole snake lies on that lap, where no food is
 * left. Each further lap ends just as it began, and is skipped. */
INLINE void travel(Axis axis, int32_t seconds) {
  const int32_t lap = snake.board[axis];
  if (seconds >= 2 * lap) seconds = lap + seconds % lap;
  while (is_outside(snake.at[axis] + snake.step * seconds, snake.size[axis])) {
    const int32_t to_edge = snake.step > 0 ? snake.size[axis] - 1 - snake.at[axis] : snake.at[axis];
    if (to_edge > 0) play_run(axis, to_edge);
    if (snake.dead) return;
    seconds -= to_edge;
    leave_block(axis);
  }
  play_run(axis, seconds);
}

/* ---- A game ---- */

typedef struct {
  int32_t second, side; /* the side is 1 for right, and -1 for left */
} Turn;

/* A right turn takes east to south, which keeps the step, and south to west, which negates it. */
INLINE void play_turn(Axis axis, const Turn *turn) {
  const int32_t seconds = turn->second - snake.second;
  snake.second = turn->second;
  travel(axis, seconds);
  snake.step *= axis == X ? turn->side : -turn->side;
  snake.axis = other(axis);
}

/* Naming the axis lets the compiler build all of the above for that axis alone. */
NOINLINE void play_turns(const Turn *turns, int32_t count) {
  for (const Turn *turn = turns; turn < turns + count && !snake.dead; turn++)
    if (snake.axis == X) play_turn(X, turn);
    else play_turn(Y, turn);
}

/* The first cell must get into the deque and the hashes like any other, so in second 0 the head
 * steps on to it; it has no food. Every move ends with a turn, so the head comes down from above,
 * and turns left to face east. */
static void start_game(int32_t turn_count, int32_t rows, int32_t columns) {
  clear_hashes(turn_count + rows + columns);
  body.tail = body.head = 1;
  body.cells = 0;
  memset(&snake, 0, sizeof snake);
  snake.board[X] = columns;
  snake.board[Y] = rows;
  snake.size[X] = smaller(WIDTH, columns);
  snake.axis = Y;
  snake.step = snake.length = 1;
  snake.second = -1;
  approach_block(Y, 0);
  const Turn entrance = {0, -1};
  play_turns(&entrance, 1);
}

/* After the last turn the snake goes straight for ever. As in `travel`, only its first lap can
 * change anything, so the game stops there and not at second 10^9. */
static int32_t finish_game(void) {
  const Turn after_one_lap = {snake.second + snake.board[snake.axis], 1};
  play_turns(&after_one_lap, 1);
  return snake.length;
}

/* ---- Reading ---- */

enum { MOST_TURNS = 10000000, MOST_SIDE = 1000000, MOST_SECONDS = 10000000 };
enum { BUFFER_SIZE = 1 << 16, CTRL_Z = 0x1A, NO_NUMBER = -1, BATCH = 512 };

/* After what has arrived comes a 0, which stops any scan. read_usual_turns looks for a turn's
 * letter one byte past where its scan stopped, so there is room for one byte more. */
static struct {
  uint8_t bytes[BUFFER_SIZE + 2];
  size_t next, end; /* bytes[next] to bytes[end - 1] are unread */
  uint64_t lines_ended;
  bool closed;
} input;

static void flush_answers(void) {
  if (fflush(stdout) != 0 || ferror(stdout)) fail_to("write the answers");
}

/* The next byte, left unread, or EOF. Ctrl-Z ends a file, as on Windows. Unlike fread, read returns
 * what has arrived, so an open pipe gets each answer as soon as it is due. */
static inline int peek(void) {
  if (input.next == input.end && !input.closed) {
    flush_answers();
    const ssize_t count = read(STDIN_FILENO, input.bytes, BUFFER_SIZE);
    if (count < 0) fail_to("read the input");
    input.next = 0;
    input.end = (size_t)count;
    input.bytes[input.end] = 0;
    input.closed = count == 0;
  }
  const uint8_t byte = input.bytes[input.next];
  return input.next == input.end || byte == CTRL_Z ? EOF : byte;
}

static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
static bool is_visible(int byte) { return byte > ' ' && byte <= '~'; }

static void skip_space(void) { /* and count the lines, which end in LF, CR or both */
  for (int previous = 0; is_space(peek()); previous = input.bytes[input.next++])
    input.lines_ended += peek() == '\r' || (peek() == '\n' && previous != '\r');
}

static void report(const char *expected, const char *found) {
  flush_answers();
  fprintf(stderr, "gsnake: line %" PRIu64 ": expected %s, found %s\n", input.lines_ended + 1,
          expected, found);
}

/* Refuses the word at the cursor, which may have begun with a number that has been read. */
FATAL void reject(const char *expected, int64_t number) {
  char found[64] = "";
  int length = number == NO_NUMBER ? 0 : snprintf(found, sizeof found, "%" PRId64, number);
  while (length < 24 && is_visible(peek())) found[length++] = (char)input.bytes[input.next++];
  if (is_visible(peek())) memcpy(found + length, "...", 4);
  const bool is_text = is_visible(peek()) || is_space(peek()) || peek() == EOF;
  if (!is_text) sprintf(found, "byte 0x%02X (saved as UTF-16, or pasted from a web page?)", peek());
  report(is_text ? expected : "ASCII text", *found ? found : "the end of the input");
  exit(EXIT_FAILURE);
}

/* A turn's side, for its letter in either case, and 0 for any other byte. */
INLINE int32_t side_of(int letter) { return ((letter | ' ') == 'r') - ((letter | ' ') == 'l'); }

static int64_t read_number(const char *name, int32_t least, int64_t most) {
  skip_space();
  int64_t number = is_digit(peek()) ? 0 : NO_NUMBER;
  while (number <= most && is_digit(peek())) number = 10 * number + input.bytes[input.next++] - '0';
  const bool ends = is_space(peek()) || peek() == EOF || side_of(peek()) != 0; /* as in 5R */
  if (ends && least <= number && number <= most) return number;
  char expected[64];
  snprintf(expected, sizeof expected, "%s from %" PRId32 " to %" PRId64, name, least, most);
  reject(expected, number);
}

static Turn read_turn(int32_t after) {
  const int32_t second = (int32_t)read_number("a second", 1, MOST_SECONDS);
  if (second <= after) {
    char expected[32];
    snprintf(expected, sizeof expected, "a second after %" PRId32, after);
    reject(expected, second);
  }
  skip_space();
  if (side_of(peek()) == 0) reject("a turn (L or R)", NO_NUMBER);
  const Turn turn = {second, side_of(input.bytes[input.next++])};
  return turn;
}

/* Nearly every turn is a line such as "123 L" that lies whole in the buffer. This reads up to
 * `most` of those in a tight loop, and returns how many. It leaves anything else to read_turn. */
NOINLINE int32_t read_usual_turns(Turn *turns, int32_t most, int32_t after) {
  const uint8_t *text = input.bytes + input.next;
  int32_t count = 0;
  for (; count < most; count++) {
    const uint8_t *end = text;
    if (*end == '\r') end++;
    if (*end != '\n') break; /* each pass begins at the end of the line before */
    /* An eighth digit leaves `end` on a digit, so the line goes to read_turn. That is all that
     * keeps a second within MOST_SECONDS here. */
    int32_t second = 0;
#if __GNUC__ >= 8 /* older ones warn about the pragma, and clang needs no telling */
#pragma GCC unroll 8
#endif
    for (int32_t i = 0; i < 8; i++) {
      if (!is_digit(*++end)) break;
      second = 10 * second + (*end - '0');
    }
    const Turn turn = {second, side_of(end[1])};
    if (second <= after || *end != ' ' || turn.side == 0) break;
    turns[count] = turn;
    after = second;
    text = end + 2;
  }
  input.next = (size_t)(text - input.bytes);
  input.lines_ended += (uint64_t)count;
  return count;
}

/* Turns are played in small batches as they are read, so they are never all in memory. */
static int32_t read_and_play_game(void) {
  int32_t unread = (int32_t)read_number("a number of turns", 0, MOST_TURNS);
  const int32_t rows = (int32_t)read_number("a number of rows", 1, MOST_SIDE);
  const int32_t columns = (int32_t)read_number("a number of columns", 1, MOST_SIDE);
  start_game(unread, rows, columns);
  int32_t last_second = 0;
  while (unread > 0) {
    Turn turns[BATCH];
    int32_t count = read_usual_turns(turns, smaller(unread, BATCH), last_second);
    if (count == 0) {
      turns[0] = read_turn(last_second);
      count = 1;
    }
    play_turns(turns, count);
    last_second = turns[count - 1].second;
    unread -= count;
  }
  return finish_game();
}

static void answer_games(void) {
  for (const char *mark = peek() == 0xEF ? "\xEF\xBB\xBF" : ""; *mark; mark++, input.next++)
    if (peek() != (uint8_t)*mark) reject("the rest of a byte-order mark", NO_NUMBER);
  const int64_t games = read_number("a number of games", 0, 100000000000000000);
  for (int64_t game = 1; game <= games; game++)
    printf("Case #%" PRId64 ": %" PRId32 "\n", game, read_and_play_game());
  input.closed = true; /* look at what else has arrived, but wait for no more */
  skip_space();
  if (peek() != EOF)
    report("no more games", "more text (the count of games or turns may be too low)");
}

static const char usage[] =
    "usage: gsnake < input\n\n"
    "The input is the number of games. A game is its numbers of turns, rows and columns, and then\n"
    "its turns, such as 5 L: turn left after second 5. The output is each snake's final length.\n\n"
    "Example: echo '1  1 2 5  11 L' | ./gsnake\n";

int main(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "--help") != 0) {
    fprintf(stderr, "gsnake: unknown option %s; the input comes on stdin, see --help\n", argv[1]);
    return EXIT_FAILURE;
  }
  if (argc > 1) fputs(usage, stdout);
  else answer_games();
  flush_answers();
  return EXIT_SUCCESS;
}
