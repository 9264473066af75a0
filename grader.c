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

enum { PIECES = 21, MOST_OPERATIONS = 20000000, BUFFER_SIZE = 1 << 16 };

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

/* ---- Printing, through stdout, so that whatever a solution prints comes out in its place ---- */

static void flush_answers(void) {
  if (fflush(stdout) != 0 || ferror(stdout)) fail_to("write the answers");
}

/* A solution that aborts keeps the answers that it has given. */
static void flush_on_abort(int signal_number) {
  (void)signal_number;
  fflush(stdout); /* NOLINT(bugprone-signal-handler): C allows any call in an abort's handler */
}

static void print_line(const char state[PIECES]) {
  char line[PIECES + 1];
  memcpy(line, state, PIECES);
  line[PIECES] = '\n';
  fwrite(line, 1, sizeof line, stdout);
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
  for (const char *at = picture; *at != '\0'; at++) putchar(*at == '*' ? *state++ : *at);
}

/* ---- Reading words, as in gsnake.c, which must stand alone ---- */

enum { CTRL_Z = 0x1A, NO_NUMBER = -1 };

static struct {
  uint8_t bytes[BUFFER_SIZE];
  size_t next, end; /* bytes[next] to bytes[end - 1] are unread */
  uint64_t lines_ended;
  bool closed;
} input;

/* Unlike fread, read returns what has arrived, so an open pipe gets each answer when it is due. */
static void refill(void) {
  flush_answers();
  const ssize_t count = read(STDIN_FILENO, input.bytes, BUFFER_SIZE);
  if (count < 0) fail_to("read the input");
  input.next = 0;
  input.end = (size_t)count;
  input.closed = count == 0;
}

/* The next byte, left unread, or EOF. Ctrl-Z ends a file, as on Windows. */
static inline int peek(void) {
  if (input.next == input.end && !input.closed) refill();
  return input.next == input.end || input.bytes[input.next] == CTRL_Z ? EOF
                                                                      : input.bytes[input.next];
}

static bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
static bool is_visible(int byte) { return byte > ' ' && byte <= '~'; }

static inline void skip_space(void) { /* and count the lines, which end in LF, CR or both */
  for (int previous = 0, byte; is_space(byte = peek()); previous = byte, input.next++)
    input.lines_ended += byte == '\r' || (byte == '\n' && previous != '\r');
}

static void report(const char *expected, const char *found) {
  flush_answers();
  fprintf(stderr, "engel: line %" PRIu64 ": expected %s, found %s\n", input.lines_ended + 1,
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

static bool is_move(int byte) { return ((byte | ' ') == 'l') != ((byte | ' ') == 'r'); }

static inline int32_t read_number(const char *name, int32_t most) {
  skip_space();
  int byte = peek();
  int32_t number = is_digit(byte) ? 0 : NO_NUMBER;
  for (; number <= most && is_digit(byte); input.next++, byte = peek())
    number = 10 * number + byte - '0';
  const bool ends = is_space(byte) || byte == EOF || is_move(byte); /* as in 0R */
  if (ends && number != NO_NUMBER && number <= most) return number;
  char expected[64];
  snprintf(expected, sizeof expected, "%s from 0 to %" PRId32, name, most);
  reject(expected, number);
}

/* ---- Grading ---- */

/* A piece is any visible character. But "A 0" and "Q 0" are how the operations must begin: in the
 * board, they mean that pieces are missing. */
static void read_board(char state[PIECES]) {
  for (int i = 0; i < PIECES; i++) {
    const bool after_letter = i > 0 && strchr("AaQq", state[i - 1]) && is_space(peek());
    skip_space();
    if (after_letter && peek() == '0') {
      report("more of the board's 21 pieces", "the first operation");
      exit(EXIT_FAILURE);
    }
    if (!is_visible(peek())) reject("more of the board's 21 pieces", NO_NUMBER);
    state[i] = (char)input.bytes[input.next++];
  }
}

static char read_move(void) {
  skip_space();
  if (!is_move(peek())) reject("a move (L, R, l or r)", NO_NUMBER);
  return (char)input.bytes[input.next++];
}

static void run_operations(int32_t count, bool draw) {
  for (int32_t done = 0, moves = 0; done < count; done++) {
    skip_space();
    const int letter = peek();
    if (letter == 'A' || letter == 'a') {
      input.next++;
      const int32_t position = read_number("K", moves++);
      add_move(position, read_move());
    } else if (letter == 'Q' || letter == 'q') {
      static char state[2 * PIECES]; /* with slack for a solution that adds a terminator */
      input.next++;
      query_state(read_number("K", moves), state);
      (draw ? print_circles : print_line)(state);
    } else if ((letter == 'C' || letter == 'c') && moves > 0) {
      input.next++;
      cancel_move(read_number("K", --moves));
    } else if (done == 0) {
      reject("operation A or Q after the board's 21 pieces", NO_NUMBER);
    } else {
      reject(moves > 0 ? "an operation (A, C or Q)" : "operation A or Q on an empty list",
             NO_NUMBER);
    }
  }
}

int main(int argc, char **argv) {
  static char unwritten[BUFFER_SIZE]; /* stdout's usual buffer is small, and so needs more writes */
  setvbuf(stdout, unwritten, _IOFBF, sizeof unwritten);
  bool draw = false;
  for (int i = 1; i < argc; i++) {
    if (strcmp(argv[i], "--help") == 0) {
      fputs(usage, stdout);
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

  for (const char *mark = peek() == 0xEF ? "\xEF\xBB\xBF" : ""; *mark; mark++, input.next++)
    if (peek() != (uint8_t)*mark) reject("the rest of a byte-order mark", NO_NUMBER);
  const int32_t count = read_number("a number of operations", MOST_OPERATIONS);
  static char state[PIECES + 1];
  read_board(state);
  init(state);
  run_operations(count, draw);
  input.closed = true; /* look at what else has arrived, but wait for no more */
  skip_space();
  if (peek() != EOF)
    report("no more operations", "more text (the count of operations may be too low)");
  flush_answers();
  return EXIT_SUCCESS;
}
