/* Shows the toy at each query, below the moves that were played to reach it. */
#include "script.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_AT_EACH_END = 15 };

static void print_label(int32_t query, int32_t played, const char *moves) {
  say("query %d: Q %d, after ", query, played);
  if (played == 0) say("no moves\n");
  else if (played <= 3 * SHOWN_AT_EACH_END) say("the moves %.*s\n", played, moves);
  else
    say("the moves %.*s ... %.*s\n", SHOWN_AT_EACH_END, moves, SHOWN_AT_EACH_END,
        moves + played - SHOWN_AT_EACH_END);
}

/* The answers are the grader's drawings, each with a blank line after it. If the input has a fault
 * they stop short of it, and so do we. */
bool engel_replay(const char *input, Text answers, const Showing *showing) {
  (void)showing;
  char toy[PIECES];
  if (answers.size > 0) script_read_start(&input, toy);
  Text moves = empty_text();
  int32_t queries = 0;
  for (const char *drawing = answers.bytes; *drawing != '\0';) {
    const Call call = call_read(&input);
    const size_t at = (size_t)call.position, behind = moves.size - at;
    if (call.operation == 'A') {
      append_bytes(&moves, " ", 1);
      memmove(moves.bytes + at + 1, moves.bytes + at, behind);
      moves.bytes[at] = call.move;
    } else if (call.operation == 'C') {
      memmove(moves.bytes + at, moves.bytes + at + 1, behind);
      moves.size--;
    } else {
      const char *const next = strstr(drawing, "\n\n") + 2;
      print_label(++queries, call.position, moves.bytes);
      say("%.*s", (int)(next - drawing), drawing);
      drawing = next;
    }
  }
  if (queries == 0) say("There is no query to show.\n");
  free(moves.bytes);
  return true;
}
