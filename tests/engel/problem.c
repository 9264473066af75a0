/* Engel's inputs as text, and which of them each command runs. */
#include "script.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CALLS = 200000, MOST_CALLS_IN_SUBTASK_1 = 5000 };

const char statement_toy[] = "CJB--KADL-E-IFMH--NGO";

int32_t most_calls(int32_t subtask) { return subtask == 1 ? MOST_CALLS_IN_SUBTASK_1 : MOST_CALLS; }

int32_t script_read_start(const char **at, char toy[PIECES]) {
  const int32_t count = scan_number(at);
  for (int32_t i = 0; i < PIECES; i++) toy[i] = scan_letter(at);
  return count;
}

Call call_read(const char **at) {
  Call call = {.operation = (char)toupper(scan_letter(at))};
  call.position = scan_number(at);
  if (call.operation == 'A') call.move = scan_letter(at);
  return call;
}

/* The toy's seven rows. */
static const char after_piece[] = " \n   \n  \n  \n  \n   \n \n";

/* Any other toy is written as one word, since rows with `A 0` in them would be misread. */
void script_write_start(Text *text, int32_t count, const char toy[PIECES]) {
  append(text, "%d\n", count);
  if (memcmp(toy, statement_toy, PIECES) != 0) append(text, "%.*s\n", PIECES, toy);
  else
    for (int32_t i = 0; i < PIECES; i++) append(text, "%c%c", toy[i], after_piece[i]);
}

void call_write(Text *text, Call call) {
  if (call.operation == 'A') append(text, "A %d %c\n", call.position, call.move);
  else append(text, "%c %d\n", call.operation, call.position);
}

int32_t last_position(char operation, int32_t moves) { return moves - (operation == 'C'); }
int32_t growth(char operation) { return (operation == 'A') - (operation == 'C'); }

/* Positions are pulled back into the new list, and a call at the list's end stays at its end. */
static bool drop(const char *input, int32_t kind, int32_t from, int32_t count, Text *rest) {
  (void)kind;
  char toy[PIECES];
  const int32_t calls = script_read_start(&input, toy);
  Text kept = empty_text();
  int32_t kept_calls = 0;
  for (int32_t i = 0, moves = 0, kept_moves = 0; i < calls; i++) {
    Call call = call_read(&input);
    const bool at_end = call.position == last_position(call.operation, moves);
    const int32_t last = last_position(call.operation, kept_moves);
    moves += growth(call.operation);
    if ((i >= from && i < from + count) || last < 0) continue;
    if (at_end || call.position > last) call.position = last;
    call_write(&kept, call);
    kept_calls++;
    kept_moves += growth(call.operation);
  }
  script_write_start(rest, kept_calls, toy);
  append_bytes(rest, kept.bytes, kept.size);
  free(kept.bytes);
  return from < calls;
}

static Text cleaned(const char *input) {
  Text text = empty_text();
  drop(after_byte_order_mark(input), 0, 0, 0, &text);
  return text;
}

static bool is_legal_call(const char **at, int32_t subtask, int32_t *moves) {
  const char operation = **at;
  if (!expect_text(at, "A ") && !expect_text(at, "C ") && !expect_text(at, "Q ")) return false;
  int32_t position, last = last_position(operation, *moves);
  if (!expect_number(at, subtask == 2 ? last : 0, last, &position)) return false;
  *moves += growth(operation);
  if (operation != 'A') return expect_text(at, "\n");
  return expect_text(at, " L\n") || expect_text(at, " R\n") || expect_text(at, " l\n") ||
         expect_text(at, " r\n");
}

static bool is_legal(const char *input, int32_t subtask) {
  int32_t calls, moves = 0;
  bool legal = expect_number(&input, 1, most_calls(subtask), &calls) && expect_text(&input, "\n");
  for (int32_t i = 0; legal && i < PIECES; i++)
    legal = expect_text(&input, (char[]){statement_toy[i], after_piece[i], '\0'});
  for (int32_t i = 0; legal && i < calls; i++) legal = is_legal_call(&input, subtask, &moves);
  return legal && *input == '\0';
}

static const Recipe small_inputs[] = {
    {"8 calls", "any", 8, 0},
    {"60 calls", "any", 60, 0},
    {"600 calls", "any", 600, 0},
    {"5000 calls", "any", 5000, 0},
    {0},
};

/* An order as large as subtask 1 allows, and then at full size. */
#define BOTH_SIZES(order, subtask)                                                                 \
  {"small-" order, order, 5000, subtask}, { order, order, MOST_CALLS, subtask }

/* In subtask 2, every shape makes its calls at the end of the list. */
static const Recipe test_set[] = {
    {"a-few-calls", "mixed", 20, 1},
    {"small-mixed", "mixed", 5000, 1},
    {"small-mostly-adds", "grow", 5000, 1},
    {"small-adds-then-queries", "reads", 5000, 1},
    {"small-edits-in-a-full-list", "churn", 5000, 1},
    {"small-edits-at-the-front", "front", 5000, 1},
    {"small-queue", "queue", 5000, 1},
    {"small-fills-then-empties", "drain", 5000, 1},
    {"small-edits-in-the-middle", "middle", 5000, 1},
    {"small-near-powers-of-two", "seam", 5000, 1},
    {"small-often-empty", "hover", 5000, 1},
    {"stack-of-a-few-calls", "mixed", 20, 2},
    {"stack-small-mixed", "mixed", 5000, 2},
    {"stack-small-mostly-adds", "grow", 5000, 2},
    {"stack-small-edits-in-a-full-list", "churn", 5000, 2},
    {"stack-small-fills-then-empties", "drain", 5000, 2},
    {"stack-small-often-empty", "hover", 5000, 2},
    {"stack-medium-mixed", "mixed", 30000, 2},
    {"stack-medium-grows-slowly", "queue", 30000, 2},
    {"stack-medium-fills-then-empties", "drain", 30000, 2},
    {"stack-medium-often-empty", "hover", 30000, 2},
    {"stack-adds-then-queries", "reads", MOST_CALLS, 2},
    {"stack-edits-in-a-full-list", "churn", MOST_CALLS, 2},
    {"stack-mixed", "mixed", MOST_CALLS, 2},
    {"stack-mostly-adds", "grow", MOST_CALLS, 2},
    {"stack-fills-then-empties", "drain", MOST_CALLS, 2},
    {"mixed", "mixed", MOST_CALLS, 3},
    {"mostly-adds", "grow", MOST_CALLS, 3},
    {"adds-then-queries", "reads", MOST_CALLS, 3},
    {"edits-in-a-full-list", "churn", MOST_CALLS, 3},
    {"edits-at-the-front", "front", MOST_CALLS, 3},
    {"queue", "queue", MOST_CALLS, 3},
    {"fills-then-empties", "drain", MOST_CALLS, 3},
    {"edits-in-the-middle", "middle", MOST_CALLS, 3},
    {"near-powers-of-two", "seam", MOST_CALLS, 3},
    BOTH_SIZES("stack-longest-list", 2),
    BOTH_SIZES("stack-most-queries", 2),
    BOTH_SIZES("stack-most-cancels", 2),
    BOTH_SIZES("stack-queries-sweep-up", 2),
    BOTH_SIZES("stack-queries-sweep-down", 2),
    BOTH_SIZES("longest-list-built-at-the-front", 3),
    BOTH_SIZES("most-cancels-at-the-front", 3),
    BOTH_SIZES("queries-sweep-up", 3),
    BOTH_SIZES("queries-sweep-down", 3),
    BOTH_SIZES("adds-sweep-up", 3),
    BOTH_SIZES("adds-sweep-down", 3),
    BOTH_SIZES("cancels-sweep-up", 3),
    BOTH_SIZES("cancels-sweep-down", 3),
    BOTH_SIZES("edits-at-the-front-queries-at-the-end", 3),
    BOTH_SIZES("edits-at-the-end-queries-at-the-front", 3),
    BOTH_SIZES("queries-jump-from-end-to-end", 3),
    BOTH_SIZES("edits-jump-from-end-to-end", 3),
    {0},
};

static const Grader grader = {
    .header = "engel.h",
    .functions = "init add_move cancel_move query_state",
    .object = "build/tools/grader.o",
    .exact = "build/tools/exact.o",
    .timer = "build/tools/timer.o",
};

/* The time limit lies between the slowest method that should pass and the fastest brute force. On
 * the machine that the manual names, idle or beside two busy loops, the slowest input takes:
 * - 1.5 to 2.2 s by square-root decomposition, with blocks of up to 900 moves (100 points);
 * - 4.4 to 5.5 s by replaying from the earliest edit, with one AVX2 shuffle a move (32 points);
 * - 6.8 to 7.6 s by replaying the whole prefix in that way (15 points). */
const Problem engel_problem = {
    .name = "engel",
    .subtask_count = 3,
    .subtasks = {{.points = 15, .seconds = 3},
                 {.points = 17, .seconds = 3},
                 {.points = 68, .seconds = 3}},
    .grader = &grader,
    .answer_to = "query",
    .small_inputs = small_inputs,
    .test_set = test_set,
    .large_shape = engel_large_shape,
    .bench_size = MOST_CALLS,
    .stress_size = MOST_CALLS,
    .generate = engel_generate,
    .cleaned = cleaned,
    .is_legal = is_legal,
    .item_kinds = 1,
    .drop = drop,
    .replay_option = "--draw",
    .replay = engel_replay,
};
