/* gSnake (Google Kick Start 2015, round A): how long is the snake when the game ends?
 *
 * The snake moves by runs of up to 64 cells, each one bit mask. Three structures hold the game:
 *   eaten     a hash set of the cells whose food is gone, 64 cells an entry
 *   occupied  a hash of the cells under the snake, kept in the same entries
 *   body      a deque of straight runs, pushed at the head and popped at the tail
 * Work is put off until the head comes near its own trail: only then are the runs there marked in
 * the hashes, and only then does the tail catch up. Laps and loops that end as they began are
 * skipped, so no game is played to second 10^9.
 *
 * Time and memory: O(turns + cells travelled / 64), plus a look-up for each strip crossed.
 * Rows and columns count from 0. Tested against a snake that moves one cell a second. */
#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define INLINE static inline __attribute__((always_inline))
#define APART static __attribute__((noinline)) /* keeps its registers out of the main loop */
#define FATAL static __attribute__((noreturn))

enum { MOST_TURNS = 10000000, MOST_SIDE = 1000000, MOST_SECONDS = 10000000 };

FATAL void fail_to(const char *action) {
  fprintf(stderr, "gsnake: cannot %s: %s\n", action, strerror(errno));
  exit(EXIT_FAILURE);
}

/* Doubles an array. It starts large, since pages cost nothing until they are touched. */
APART void *grow(void *array, uint32_t *room, size_t item_size) {
  *room = *room > 0 ? 2 * *room : 1 << 17;
  array = realloc(array, *room * item_size);
  if (array == NULL) fail_to("hold the game");
  return array;
}

/* ---- Reading words ---- */

enum { BUFFER_SIZE = 1 << 16, CTRL_Z = 0x1A };

static struct {
  uint8_t bytes[BUFFER_SIZE + 32]; /* what has arrived, then a 0, then room to look ahead */
  size_t next, end;                /* bytes[next] to bytes[end - 1] are unread */
  uint64_t lines_ended;
  bool closed;
} input;

static void flush_answers(void) {
  if (fflush(stdout) != 0 || ferror(stdout)) fail_to("write the answers");
}

/* Unlike fread, read returns what has arrived and does not wait for a full buffer. */
static void refill(void) {
  flush_answers();
  const ssize_t count = read(STDIN_FILENO, input.bytes, BUFFER_SIZE);
  if (count < 0) fail_to("read the input");
  input.next = 0;
  input.end = (size_t)count;
  input.bytes[input.end] = 0;
  input.closed = count == 0;
}

/* The next byte, left unread, or EOF. Ctrl-Z ends a file, as on Windows. */
INLINE int peek(void) {
  if (input.next == input.end && !input.closed) refill();
  return input.closed || input.bytes[input.next] == CTRL_Z ? EOF : input.bytes[input.next];
}

static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
static bool is_visible(int byte) { return byte > ' ' && byte <= '~'; }
static bool is_left(int byte) { return byte == 'L' || byte == 'l'; }
static bool is_turn(int byte) { return is_left(byte) || byte == 'R' || byte == 'r'; }

/* Skips white space and counts lines, which end in LF, CR or both. Waits for more only if told. */
INLINE void skip_space(bool wait) {
  for (uint8_t previous = 0; (wait || input.next < input.end) && is_space(peek());) {
    const uint8_t byte = input.bytes[input.next++];
    input.lines_ended += byte == '\r' || (byte == '\n' && previous != '\r');
    previous = byte;
  }
}

static void report(const char *expected, const char *found) {
  flush_answers();
  fprintf(stderr, "gsnake: line %" PRIu64 ": expected %s, found %s\n", input.lines_ended + 1,
          expected, found);
}

FATAL void reject_byte(int byte) {
  char found[64];
  snprintf(found, sizeof found, "byte 0x%02X (saved as UTF-16, or pasted from a web page?)", byte);
  report("ASCII text", found);
  exit(EXIT_FAILURE);
}

/* Refuses the word at the cursor, whose start has been read already as `seen`. */
FATAL void reject(const char *expected, const char *seen) {
  char word[32] = "";
  size_t length = (size_t)snprintf(word, sizeof word, "%s", seen);
  while (length < 24 && is_visible(peek())) word[length++] = (char)input.bytes[input.next++];
  if (is_visible(peek())) memcpy(word + length, "...", 4);
  else if (peek() != EOF && !is_space(peek())) reject_byte(peek());
  report(expected, length > 0 ? word : "the end of the input");
  exit(EXIT_FAILURE);
}

static void skip_byte_order_mark(void) {
  if (peek() != 0xEF) return;
  for (const char *mark = "\xEF\xBB\xBF"; *mark; mark++, input.next++)
    if (peek() != (uint8_t)*mark) reject_byte(0xEF);
}

/* Reads a number from `least` to `most`. A second may touch its turn, as in 5R. */
static uint64_t read_number(const char *name, uint64_t least, uint64_t most, bool is_second) {
  skip_space(true);
  const bool has_digits = is_digit(peek());
  uint64_t number = 0;
  while (number <= most && is_digit(peek())) number = 10 * number + input.bytes[input.next++] - '0';
  const bool ends = peek() == EOF || is_space(peek()) || (is_second && is_turn(peek()));
  if (has_digits && ends && least <= number && number <= most) return number;

  char expected[96], seen[24] = "";
  if (has_digits) snprintf(seen, sizeof seen, "%" PRIu64, number);
  if (is_second && number <= most)
    snprintf(expected, sizeof expected, "%s after %" PRIu64, name, least - 1);
  else snprintf(expected, sizeof expected, "%s from %" PRIu64 " to %" PRIu64, name, least, most);
  reject(expected, seen);
}

/* ---- Reading a game ---- */

typedef enum { ROW, COLUMN } Axis; /* what the snake moves along */
typedef uint32_t Turn;             /* twice its second, plus 1 if it is to the left */

static struct {
  int32_t side[2]; /* the cells in a row, and in a column */
  Turn *turns;     /* from turns[1]; turns[0] is the start, and one more at the end is the finish */
  uint32_t turn_count, turn_room;
} game;

INLINE Axis other(Axis axis) { return (Axis)(axis ^ 1); }
INLINE uint32_t second_of(Turn turn) { return turn / 2; }
INLINE bool goes_left(Turn turn) { return turn % 2; }

static Turn read_turn(uint32_t after) {
  const uint32_t second = (uint32_t)read_number("a second", after + 1, MOST_SECONDS, true);
  skip_space(true);
  if (!is_turn(peek())) reject("a turn (L or R)", "");
  return 2 * second + is_left(input.bytes[input.next++]);
}

/* Eight bytes of text, the first one lowest. */
INLINE uint64_t word_at(const uint8_t *text) {
  uint64_t word;
  memcpy(&word, text, sizeof word);
  return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

/* The number spelled by 1 to 7 bytes, or 0 if one of them is not a digit. */
INLINE uint32_t digits_at(const uint8_t *text, size_t count) {
  uint64_t word = (word_at(text) ^ 0x3030303030303030U) << (64 - 8 * count);
  if (((word + 0x7676767676767676U) | word) & 0x8080808080808080U) return 0; /* a byte above 9 */
  word = (word * (10 << 8 | 1) >> 8) & 0x00FF00FF00FF00FFU;    /* four numbers of 2 digits */
  word = (word * (100 << 16 | 1) >> 16) & 0x0000FFFF0000FFFFU; /* two of 4 digits */
  return (uint32_t)(word * ((uint64_t)10000 << 32 | 1) >> 32); /* one of 8 */
}

/* Reads turns from the buffer while they are laid out alike: the same gap of white space, as many
 * digits, a space and a letter. Returns where it stopped; whatever else comes is for read_turn. */
APART Turn *read_alike_turns(Turn *const first, const Turn *end) {
  const size_t start = input.next;
  const uint64_t lines_before = input.lines_ended;
  skip_space(false);
  const uint8_t *text = input.bytes + input.next;
  const size_t gap = input.next - start, digits = strspn((const char *)text, "0123456789");

  Turn *turn = first;
  if (gap <= 6 && digits >= 1 && digits <= 7) {
    const uint64_t compared = UINT64_MAX >> (48 - 8 * gap) & ~(uint64_t)(('L' ^ 'l') << 8);
    const uint64_t right = (' ' | 'R' << 8 | word_at(text - gap) << 16) & compared;
    const uint64_t left = right ^ ('R' ^ 'L') << 8;
    for (uint32_t after = second_of(first[-1]); turn < end; turn++, text += digits + 2 + gap) {
      const uint32_t second = digits_at(text, digits);
      const uint64_t rest = word_at(text + digits) & compared;
      if (second <= after || (rest == right) == (rest == left)) break;
      *turn = 2 * second + (rest == left);
      after = second;
    }
  }
  input.next = (size_t)(text - input.bytes) - gap;
  input.lines_ended = lines_before + (uint64_t)(turn - first) * (input.lines_ended - lines_before);
  return turn;
}

static void read_game(void) {
  game.turn_count = (uint32_t)read_number("a number of turns", 0, MOST_TURNS, false);
  game.side[COLUMN] = (int32_t)read_number("a number of rows", 1, MOST_SIDE, false);
  game.side[ROW] = (int32_t)read_number("a number of columns", 1, MOST_SIDE, false);
  while (game.turn_room < game.turn_count + 2)
    game.turns = (Turn *)grow(game.turns, &game.turn_room, sizeof(Turn));
  game.turns[0] = 0;
  Turn *const finish = game.turns + 1 + game.turn_count;
  for (Turn *turn = game.turns + 1; (turn = read_alike_turns(turn, finish)) < finish; turn++)
    *turn = read_turn(second_of(turn[-1]));
  *finish = finish[-1] + 2 * (uint32_t)game.side[game.turn_count % 2]; /* one lap later */
}

/* ---- The eaten set and the occupancy hash ---- */

enum { WIDTH = 64 };
typedef uint64_t Mask; /* a bit for each cell of a strip, or for each row or column of a block */

/* A block is 64 x 64 cells of the board, fewer at its far edges. Block 0 stands for none. */
typedef struct {
  struct {
    Mask shadow; /* the trail behind the head, projected on to this axis */
    Mask strips; /* which of the lines along this axis have a strip */
  } along[2];
  uint32_t key, chain; /* where it is on the board; the next block in its hash bucket */
  uint32_t first_key;  /* of its strips */
  uint32_t unmarked;   /* the newest run here that is not marked in a strip yet, or 0 */
} Block;

/* A strip is one row or column of a block. A cell lies in two strips, and is marked in the one that
 * the head went along when it was last there. Strip 0 stands for none. */
typedef struct {
  Mask eaten;     /* visited, so any food is gone */
  Mask occupied;  /* under the snake, or left by a tail that has not been popped yet */
  uint32_t key;   /* 128 * its block + its lane; lanes 0 to 63 are rows, and the rest columns */
  uint32_t chain; /* the next strip in its hash bucket */
} Strip;

static Strip *strips;
static Block *blocks;
static uint32_t strip_count, strip_room, block_count, block_room;

/* A game uses only the first 2^(32 - shift) buckets, so a small game touches little memory. */
enum { MOST_STRIP_BUCKETS = 1 << 21, MOST_BLOCK_BUCKETS = 1 << 19 };
static uint32_t strip_buckets[MOST_STRIP_BUCKETS], block_buckets[MOST_BLOCK_BUCKETS];
static int strip_shift, block_shift;

static Mask below[WIDTH + 1]; /* below[edge]: the cells before an edge; edge i precedes cell i */

INLINE Mask between(int32_t edge, int32_t other_edge) { return below[edge] ^ below[other_edge]; }
INLINE Mask bit(int32_t index) { return (Mask)1 << index; }
INLINE uint32_t hash(uint32_t key, int shift) { return key * 0x9E3779B9U >> shift; }

static int shift_for(uint32_t entries, uint32_t most_buckets) {
  return __builtin_clz(entries < most_buckets ? entries | 1 : most_buckets - 1);
}

/* Strip buckets keep old entries: only strips that exist are sought, and the newest come first. */
static void clear_board(uint32_t turns, uint32_t seconds) {
  for (uint32_t id = 1; id < block_count; id++)
    block_buckets[hash(blocks[id].key, block_shift)] = 0;
  if (strips == NULL) strips = (Strip *)grow(strips, &strip_room, sizeof(Strip));
  strips[0].occupied = 0;
  block_count = strip_count = 1;
  block_shift = shift_for(seconds / WIDTH, MOST_BLOCK_BUCKETS);
  strip_shift = shift_for(WIDTH + (turns + seconds / WIDTH) / 2, MOST_STRIP_BUCKETS);
}

INLINE Block *block_at(uint32_t key) {
  uint32_t *const bucket = &block_buckets[hash(key, block_shift)];
  for (uint32_t id = *bucket; id != 0; id = blocks[id].chain)
    if (blocks[id].key == key) return &blocks[id];
  if (block_count >= block_room) blocks = (Block *)grow(blocks, &block_room, sizeof(Block));
  const Block untouched = {{{0, 0}, {0, 0}}, key, *bucket, 2 * WIDTH * block_count, 0};
  *bucket = block_count++;
  blocks[*bucket] = untouched;
  return &blocks[*bucket];
}

INLINE uint32_t find_strip(uint32_t key) {
  uint32_t id = strip_buckets[hash(key, strip_shift)];
  while (strips[id].key != key) id = strips[id].chain;
  return id;
}

APART uint32_t add_strip(uint32_t key) {
  if (strip_count == strip_room) strips = (Strip *)grow(strips, &strip_room, sizeof(Strip));
  uint32_t *const bucket = &strip_buckets[hash(key, strip_shift)];
  const Strip untouched = {0, 0, key, *bucket};
  strips[strip_count] = untouched;
  return *bucket = strip_count++;
}

INLINE int32_t lane_of(Axis axis, int32_t line) { return (int32_t)axis * WIDTH + line; }

INLINE uint32_t strip_at(Block *block, Axis axis, int32_t line) {
  const uint32_t key = block->first_key + (uint32_t)lane_of(axis, line);
  if (block->along[axis].strips & bit(line)) return find_strip(key);
  block->along[axis].strips |= bit(line);
  return add_strip(key);
}

INLINE Mask eaten(const Strip *strip, Mask cells) { return strip->eaten & cells; }
INLINE Mask occupied(const Strip *strip, Mask cells) { return strip->occupied & cells; }

/* Each of `cells` has a strip across `strip`. Takes over their eaten marks, so that the next pass
 * along `strip` need not ask again, and returns the cells that they hold as occupied. */
INLINE Mask ask_across(Strip *strip, Mask cells) {
  if (cells == 0) return 0;
  const uint32_t first_key = (strip->key ^ WIDTH) / WIDTH * WIDTH;
  const Mask crossing = bit((int32_t)(strip->key % WIDTH));
  Mask visited = 0, contested = 0;
  for (; cells != 0; cells &= cells - 1) {
    const int32_t cell = __builtin_ctzll(cells);
    Strip *const across = &strips[find_strip(first_key + (uint32_t)cell)];
    if (eaten(across, crossing)) visited |= bit(cell);
    if (occupied(across, crossing)) contested |= bit(cell);
    across->eaten &= ~crossing;
  }
  strip->eaten |= visited;
  return contested;
}

/* ---- The body ---- */

/* The cells that the head passed in one lane of one block, from edge `start` to edge `end`. */
typedef struct {
  uint32_t strip;   /* where it is marked, or 0 */
  uint32_t earlier; /* the unmarked run before it in its block, or 0 */
  uint8_t lane, start, end;
  uint8_t rear; /* the tail has left the cells from `start` to here */
} Run;

/* Runs `tail` to `head` - 1 are the deque. Those before stay, as they may still need marking. */
static struct {
  Run *runs;
  uint32_t tail, head, room;
  int32_t cells; /* in the deque: the snake's length or more */
} body;

INLINE Run *push_head(int32_t lane, int32_t start, int32_t end, int32_t count) {
  if (body.head >= body.room) body.runs = (Run *)grow(body.runs, &body.room, sizeof(Run));
  const Run run = {0, 0, (uint8_t)lane, (uint8_t)start, (uint8_t)end, (uint8_t)start};
  body.runs[body.head] = run;
  body.cells += count;
  return &body.runs[body.head++];
}

INLINE void vacate(Run *run, int32_t rear) {
  strips[run->strip].occupied &= ~between(run->rear, rear);
  run->rear = (uint8_t)rear;
}

/* Pops the oldest cells until no more than `keep`, which is at least 1, are left. */
INLINE void pop_tail(int32_t keep) {
  int32_t excess = body.cells - keep;
  if (excess <= 0) return;
  Run *run = &body.runs[body.tail];
  for (; abs(run->end - run->rear) <= excess; run++, body.tail++) {
    excess -= abs(run->end - run->rear);
    vacate(run, run->end);
  }
  if (excess > 0) vacate(run, run->rear + (run->end > run->start ? excess : -excess));
  body.cells = keep;
}

INLINE void mark(Strip *strip, Mask cells, const Run *run) {
  strip->eaten |= cells;
  strip->occupied |= between(run->rear, run->end);
}

APART void mark_runs_in(Block *block) {
  for (; block->unmarked != 0; block->unmarked = body.runs[block->unmarked].earlier) {
    Run *const run = &body.runs[block->unmarked];
    run->strip = strip_at(block, (Axis)(run->lane / WIDTH), run->lane % WIDTH);
    mark(&strips[run->strip], between(run->start, run->end), run);
  }
}

/* ---- Playing ---- */

/* Each array has an entry for each axis. */
typedef struct {
  Block *block;     /* the head's */
  int32_t place[2]; /* where that block is on the board, in blocks */
  int32_t size[2];  /* how many cells it spans */
  int32_t at[2];    /* where the head is in it */
  int32_t length;
  bool forward; /* heading east or south */
} Snake;

static Snake snake; /* functions that move it return whether it lives */

INLINE int32_t step(bool forward) { return 2 * forward - 1; }

/* Food lies on every other cell, and blocks start on even rows and columns. */
INLINE Mask food_on(int32_t line) { return (Mask)0xAAAAAAAAAAAAAAAAU >> (line & 1); }

/* A bit count, for a mask with no two neighbouring bits. */
INLINE int32_t count_food(Mask food) {
  food = (food | food >> 1) & 0x5555555555555555U;
  food = (food + (food >> 2)) & 0x3333333333333333U;
  food = (food + (food >> 4)) & 0x0F0F0F0F0F0F0F0FU;
  return (int32_t)(food * 0x0101010101010101U >> 56);
}

/* The body lies in the way of the newest run. Visits each such cell in turn, with the tail where it
 * is at that second. One run is never in the way: the tail's own, if the head follows it along the
 * same strip. Its cells hold no food, so the tail leaves one for each that the head enters. */
APART bool squeeze_past(const Run *run, Mask contested, Mask food) {
  Strip *const strip = &strips[run->strip];
  const bool forward = run->end > run->start;
  for (Mask ahead = between(run->start, run->end);;) {
    const Run *const tail = &body.runs[body.tail];
    ahead = occupied(strip, ahead) | contested;
    if (tail->strip == run->strip && (tail->end > tail->start) == forward)
      ahead &= ~between(tail->rear, tail->end);
    if (ahead == 0) break;
    const int32_t cell = forward ? __builtin_ctzll(ahead) : WIDTH - 1 - __builtin_clzll(ahead);
    const int32_t length = snake.length + count_food(food & between(run->start, cell));
    pop_tail(length + abs(run->end - (cell + forward)));
    contested = ask_across(strip, contested);
    if ((strip->occupied | contested) & bit(cell)) {
      snake.length = length;
      return false;
    }
  }
  pop_tail(snake.length + count_food(food));
  return true;
}

/* Plays the newest run, which may meet the trail, against the hashes. */
INLINE bool tread_carefully(Run *run, Axis axis, int32_t line, Mask cells, int32_t count) {
  if (snake.block->unmarked != 0) mark_runs_in(snake.block);
  run->strip = strip_at(snake.block, axis, line);
  Strip *const strip = &strips[run->strip];
  const Mask unknown = (cells ^ eaten(strip, cells)) & snake.block->along[other(axis)].strips;
  Mask contested = ask_across(strip, unknown);
  const Mask food = (cells ^ eaten(strip, cells)) & food_on(line);

  if (occupied(strip, cells) | contested) {
    /* The tail catches up and, with no food to hold it back, makes its next move too. */
    pop_tail(snake.length + count - (food == 0));
    contested = ask_across(strip, contested);
    if ((occupied(strip, cells) | contested) && !squeeze_past(run, contested, food)) return false;
  }
  if (food != 0) snake.length += count_food(food);
  mark(strip, cells, run);
  return true;
}

/* Moves the head `count` cells within its block. A cell can be on the trail only if both its row
 * and its column are in the trail's shadow. With no such cell, all the food is there to eat. */
INLINE bool move(Axis axis, bool forward, int32_t count) {
  Block *const block = snake.block;
  const int32_t line = snake.at[other(axis)], start = snake.at[axis] + forward;
  const int32_t end = start + step(forward) * count, head = end - forward;
  const Mask cells = between(start, end);
  const bool near_trail =
      cells & block->along[axis].shadow & (0 - (block->along[other(axis)].shadow >> line & 1));
  block->along[axis].shadow |= cells ^ bit(head);
  block->along[other(axis)].shadow |= bit(line);
  snake.at[axis] = head;

  Run *const run = push_head(lane_of(axis, line), start, end, count);
  if (near_trail) return tread_carefully(run, axis, line, cells, count);
  snake.length += (count + ((head + line) & 1)) >> 1; /* half, rounded up if it ends on food */
  run->earlier = block->unmarked;
  block->unmarked = body.head - 1;
  return true;
}

/* Puts the head just outside the block at `place` along `axis`, about to enter it. */
INLINE void approach_block(Axis axis, bool forward, int32_t place) {
  const int32_t rest = game.side[axis] - place * WIDTH;
  snake.place[axis] = place;
  snake.size[axis] = rest < WIDTH ? rest : WIDTH;
  snake.at[axis] = forward ? -1 : snake.size[axis];
  snake.block = block_at((uint32_t)(snake.place[COLUMN] * 65536 + snake.place[ROW]));
}

/* The head casts no shadow, or every turn would look like a near miss. Its cell is shaded by the
 * move after the turn, or by this. */
INLINE void shade_head(void) {
  snake.block->along[ROW].shadow |= bit(snake.at[ROW]);
  snake.block->along[COLUMN].shadow |= bit(snake.at[COLUMN]);
}

INLINE void leave_block(Axis axis, bool forward) {
  const int32_t last = (game.side[axis] - 1) / WIDTH, next = snake.place[axis] + step(forward);
  const bool wraps = (uint32_t)next > (uint32_t)last;
  shade_head();
  approach_block(axis, forward, wraps ? last - snake.place[axis] : next);
}

/* Goes straight from one turn to the next. One lap on, the snake is dead, or it has eaten all the
 * line's food and lies within the line. Each further lap then ends as it began, and is skipped. */
INLINE bool travel(Axis axis, bool forward, const Turn *turn) {
  int32_t seconds = (int32_t)(second_of(turn[1]) - second_of(turn[0]));
  const int32_t target = snake.at[axis] + step(forward) * seconds;
  if ((uint32_t)target < (uint32_t)snake.size[axis]) return move(axis, forward, seconds);

  if (game.side[axis] == 1) return snake.length == 1; /* the head moves on to itself */
  if (seconds >= 2 * game.side[axis]) seconds = game.side[axis] + seconds % game.side[axis];
  int32_t count = abs(forward * (snake.size[axis] - 1) - snake.at[axis]); /* to the block's edge */
  while (count == 0 || move(axis, forward, count)) {
    seconds -= count;
    if (seconds == 0) return true;
    leave_block(axis, forward);
    count = seconds < snake.size[axis] ? seconds : snake.size[axis];
  }
  return false;
}

static void start_game(const Turn *finish) {
  clear_board(game.turn_count, second_of(*finish));
  body.tail = body.head = 1;
  body.cells = 0;
  snake.length = 1;
  snake.forward = true;
  snake.place[ROW] = 0;
  approach_block(COLUMN, true, 0);
  approach_block(ROW, true, 0);
  snake.at[COLUMN] = 0;
  move(ROW, true, 1); /* on to the first cell, which has no food */
  shade_head();       /* no turn comes before the next move */
}

INLINE bool is_back_at(const Snake *earlier) {
  return snake.place[ROW] == earlier->place[ROW] && snake.place[COLUMN] == earlier->place[COLUMN] &&
         snake.at[ROW] == earlier->at[ROW] && snake.at[COLUMN] == earlier->at[COLUMN] &&
         snake.forward == earlier->forward;
}

/* The snake has closed a loop in `period` turns: it has eaten the loop's food and lies within it.
 * Each further round ends as it began, unless the first is fatal, so all but one are skipped. */
APART const Turn *skip_rounds(const Turn *turn, ptrdiff_t period, const Turn *finish) {
  const Turn delay = 2 * (second_of(*turn) - second_of(turn[-period]));
  const Turn *unlike = turn + 1;
  while (unlike < finish && *unlike - unlike[-period] == delay) unlike++;
  const ptrdiff_t rounds = (unlike - 1 - turn) / period;
  return rounds > 1 ? turn + (rounds - 1) * period : turn;
}

/* Axes alternate, and naming each lets the compiler build the steps for it alone. To find loops,
 * the snake is remembered at ever longer intervals (Brent's method), and after each loop. */
APART int32_t play(void) {
  const Turn *turn = game.turns, *const finish = game.turns + game.turn_count + 1;
  start_game(finish);
  Snake remembered = snake;
  for (const Turn *remembered_at = turn;;) {
    if (!travel(ROW, snake.forward, turn) || ++turn == finish) break;
    snake.forward ^= goes_left(*turn);
    if (!travel(COLUMN, snake.forward, turn) || ++turn == finish) break;
    snake.forward ^= !goes_left(*turn);

    const ptrdiff_t period = turn - remembered_at;
    if (period < 32) continue; /* a shorter loop is found as several rounds of itself */
    const bool looped = is_back_at(&remembered);
    if (looped) turn = skip_rounds(turn, period, finish);
    if (looped || period > remembered_at - game.turns) {
      remembered = snake;
      remembered_at = turn;
    }
  }
  return snake.length;
}

int main(void) {
  for (int32_t cell = 0; cell < WIDTH; cell++) below[cell + 1] = below[cell] | bit(cell);
  skip_byte_order_mark();
  const uint64_t games = read_number("a number of games", 0, 1000000000000000000U, false);
  for (uint64_t number = 1; number <= games; number++) {
    read_game();
    printf("Case #%" PRIu64 ": %" PRId32 "\n", number, play());
  }
  skip_space(false);
  if (input.next < input.end && peek() != EOF)
    report("no more games", "more text (the count of games or turns may be too low)");
  flush_answers();
  return EXIT_SUCCESS;
}
