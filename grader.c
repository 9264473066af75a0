/* The sample grader for Engel's Enigma: reads operations, makes the calls, prints the answers.
 * It knows only engel.h, so any solution links against it. `usage` below gives the formats. */
#include "engel.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define FATAL static __attribute__((noreturn))

enum { PIECES = 21, MOST_OPERATIONS = 20000000, BUFFER_SIZE = 1 << 16, CTRL_Z = 0x1A };

static const char usage[] =
    "usage: engel [--draw] < input\n"
    "\n"
    "The input is the number of operations, the toy's 21 pieces row by row, and the operations:\n"
    "  A K MOVE   insert MOVE so that it is number K, counting from 0\n"
    "  C K        cancel move number K\n"
    "  Q K        print the 21 pieces after the first K moves\n"
    "L and R turn the left and the right circle clockwise; l and r turn them anticlockwise.\n"
    "\n"
    "  --draw     print each state as the two circles, which can be pasted back as a board\n"
    "  --help     print this text\n"
    "\n"
    "Example: echo '2 CJB--KADL-E-IFMH--NGO A 0 R Q 1' | ./engel --draw\n";

FATAL void fail_to(const char *action) {
  fprintf(stderr, "engel: cannot %s: %s\n", action, strerror(errno));
  exit(EXIT_FAILURE);
}

/* ---- Printing ---- */

static struct {
  char bytes[BUFFER_SIZE];
  size_t end;
} output;

static bool write_output(void) {
  for (size_t done = 0; done < output.end;) {
    const ssize_t count = write(STDOUT_FILENO, output.bytes + done, (unsigned)(output.end - done));
    if (count < 0) return false;
    done += (size_t)count;
  }
  output.end = 0;
  return true;
}

static void flush_answers(void) {
  if (!write_output()) fail_to("write the answers");
}

/* A solution that aborts keeps the answers that it has given. */
static void flush_on_abort(int signal_number) {
  (void)signal_number;
  write_output();
}

/* Room for `count` more bytes of output. */
static char *reserve(size_t count) {
  if (output.end + count > BUFFER_SIZE) flush_answers();
  output.end += count;
  return output.bytes + output.end - count;
}

static void print_line(const char state[PIECES]) {
  char *const line = reserve(PIECES + 1);
  memcpy(line, state, PIECES);
  line[PIECES] = '\n';
}

/* Prints a state in a human-readable way. */
static void print_circles(const char state[PIECES]) {
  static const char picture[] = "      *       *\n"
                                "    *   *   *   *\n"
                                "  *       *       *\n"
                                "  *       *       *\n"
                                "  *       *       *\n"
                                "    *   *   *   *\n"
                                "      *       *\n"
                                "\n";
  char *const drawn = reserve(sizeof picture - 1);
  for (size_t i = 0; picture[i] != '\0'; i++)
    drawn[i] = (char)(picture[i] == '*' ? *state++ : picture[i]);
}

/* ---- Reading words, as in gsnake.c, which must stand alone ---- */

static struct {
  uint8_t bytes[BUFFER_SIZE + 1]; /* what has arrived, then a 0 that stops any scan */
  size_t next, end;               /* bytes[next] to bytes[end - 1] are unread */
  uint64_t lines_ended;
  bool closed;
} input;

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
static inline int peek(void) {
  if (input.next == input.end && !input.closed) refill();
  return input.closed || input.bytes[input.next] == CTRL_Z ? EOF : input.bytes[input.next];
}

static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
static bool is_visible(int byte) { return byte > ' ' && byte <= '~'; }
static bool is_move(int byte) { return ((byte | ' ') == 'l') != ((byte | ' ') == 'r'); }

/* Skips white space and counts lines, which end in LF, CR or both. Waits for more only if told. */
static inline void skip_space(bool wait) {
  for (uint8_t previous = 0; (wait || input.next < input.end) && is_space(peek());) {
    const uint8_t byte = input.bytes[input.next++];
    input.lines_ended += byte == '\r' || (byte == '\n' && previous != '\r');
    previous = byte;
  }
}

static void report(const char *expected, const char *found) {
  flush_answers();
  fprintf(stderr, "engel: line %" PRIu64 ": expected %s, found %s\n", input.lines_ended + 1,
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

/* Reads a number up to `most`. A position may touch its move, as in 0R. */
static inline int32_t read_number(const char *name, int32_t most, bool before_move) {
  skip_space(true);
  const bool has_digits = is_digit(peek());
  int32_t number = 0;
  while (number <= most && is_digit(peek())) {
    const uint8_t *digit = input.bytes + input.next;
    do number = 10 * number + (*digit++ - '0');
    while (is_digit(*digit) && number <= most);
    input.next = (size_t)(digit - input.bytes);
  }
  const int byte = peek();
  const bool ends = is_space(byte) || byte == EOF || (before_move && is_move(byte));
  if (has_digits && ends && number <= most) return number;

  char expected[96], seen[24] = "";
  if (has_digits) snprintf(seen, sizeof seen, "%" PRId32, number);
  snprintf(expected, sizeof expected, "%s from 0 to %" PRId32, name, most);
  reject(expected, seen);
}

/* ---- Grading ---- */

FATAL void reject_piece(int index, const char *seen) {
  char expected[48];
  snprintf(expected, sizeof expected, "piece %d of the board's 21", index + 1);
  reject(expected, seen);
}

/* A piece is any visible character. But "A 0" and "Q 0" are how the operations must begin: in the
 * board, they mean that pieces are missing. */
static void read_board(char state[PIECES]) {
  for (int i = 0; i < PIECES; i++) {
    const bool after_letter = i > 0 && strchr("AaQq", state[i - 1]) && is_space(peek());
    skip_space(true);
    if (after_letter && peek() == '0') {
      const char letter[] = {state[i - 1], ' ', '\0'};
      reject_piece(i - 1, letter);
    }
    if (!is_visible(peek())) reject_piece(i, "");
    state[i] = (char)input.bytes[input.next++];
  }
}

static char read_move(void) {
  skip_space(true);
  if (!is_move(peek())) reject("a move (L, R, l or r)", "");
  return (char)input.bytes[input.next++];
}

static void run_operations(int32_t count, bool draw) {
  for (int32_t done = 0, moves = 0; done < count; done++) {
    skip_space(true);
    const int letter = peek();
    if (letter == 'A' || letter == 'a') {
      input.next++;
      const int32_t position = read_number("K", moves++, true);
      add_move(position, read_move());
    } else if (letter == 'Q' || letter == 'q') {
      static char state[2 * PIECES]; /* with slack for a solution that adds a terminator */
      input.next++;
      query_state(read_number("K", moves, false), state);
      (draw ? print_circles : print_line)(state);
    } else if ((letter == 'C' || letter == 'c') && moves > 0) {
      input.next++;
      cancel_move(read_number("K", --moves, false));
    } else if (done == 0) {
      reject("operation A or Q after the board's 21 pieces", "");
    } else {
      reject(moves > 0 ? "an operation (A, C or Q)" : "operation A or Q on an empty list", "");
    }
  }
}

int main(int argc, char **argv) {
  bool draw = false;
  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "--help") == 0) {
      memcpy(reserve(sizeof usage - 1), usage, sizeof usage - 1);
      flush_answers();
      return EXIT_SUCCESS;
    }
    if (strcmp(argv[i], "--draw") != 0) {
      fprintf(stderr, "engel: unknown option %s; the input comes on stdin, see --help\n", argv[i]);
      return EXIT_FAILURE;
    }
    draw = true;
  }
  signal(SIGABRT, flush_on_abort);

  skip_byte_order_mark();
  const int32_t count = read_number("a number of operations", MOST_OPERATIONS, false);
  static char state[PIECES + 1];
  read_board(state);
  init(state);
  run_operations(count, draw);
  skip_space(false);
  if (input.next < input.end && peek() != EOF)
    report("no more operations", "more text (the count of operations may be too low)");
  flush_answers();
  return EXIT_SUCCESS;
}
