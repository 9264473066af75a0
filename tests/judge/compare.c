/* Answers are compared word by word, as on a judge, so white space does not count. */
#include "judge.h"

#include <ctype.h>
#include <string.h>

enum { SHOWN_START = 80, SHOWN_END = 160, CTRL_Z = 0x1A };

typedef struct {
  const char *start, *end;
} Span;

void append_visibly(Text *text, const char *bytes, size_t size, bool only_ascii) {
  for (size_t i = 0; i < size; i++) {
    if (i == SHOWN_START && size > SHOWN_START + SHOWN_END) {
      append(text, " ... ");
      i = size - SHOWN_END;
    }
    const uint8_t byte = (uint8_t)bytes[i];
    if (isprint(byte) || byte == '\t' || (byte >= 0x80 && !only_ascii)) append(text, "%c", byte);
    else append(text, "\\x%02X", byte);
  }
}

/* Takes the next word off the front of `rest`. It is empty if there is none. */
static Span take_word(Span *rest) {
  while (rest->start < rest->end && isspace((uint8_t)*rest->start)) rest->start++;
  Span word = {rest->start, rest->start};
  while (word.end < rest->end && !isspace((uint8_t)*word.end)) word.end++;
  rest->start = word.end;
  return word;
}

static size_t size_of(Span span) { return (size_t)(span.end - span.start); }

/* Takes one answer off the front of each, and returns whether they are the same. */
static bool take_answers(Span *expected, Span *actual, int32_t words) {
  for (; words > 0; words--) {
    const Span due = take_word(expected), given = take_word(actual);
    if (size_of(due) != size_of(given) || memcmp(due.start, given.start, size_of(due)) != 0)
      return false;
  }
  return true;
}

static bool is_blank(Span rest) { return size_of(take_word(&rest)) == 0; }

static void append_answer(Text *text, const char *label, Span rest, int32_t words) {
  append(text, "  %s", label);
  if (is_blank(rest)) append(text, " (no more output)");
  for (; words > 0 && !is_blank(rest); words--) {
    const Span word = take_word(&rest);
    append(text, " ");
    append_visibly(text, word.start, size_of(word), true);
  }
  append(text, "\n");
}

char *first_difference(const Problem *problem, Text expected, Text actual) {
  if (same_text(expected, actual)) return NULL;
  /* An answer file may have been saved with a byte-order mark, or with a last Ctrl-Z. */
  const char *const ctrl_z = memchr(expected.bytes, CTRL_Z, expected.size);
  Span due = {after_byte_order_mark(expected.bytes),
              ctrl_z != NULL ? ctrl_z : expected.bytes + expected.size};
  Span given = {actual.bytes, actual.bytes + actual.size};
  for (int32_t number = 1; !is_blank(due) || !is_blank(given); number++) {
    const Span due_here = due, given_here = given;
    if (take_answers(&due, &given, problem->words_per_answer)) continue;
    Text lines = empty_text();
    if (is_blank(due_here)) append(&lines, "  first difference, after the last answer:\n");
    else append(&lines, "  first difference, in %s %d:\n", problem->answer_to, number);
    append_answer(&lines, "  expected:", due_here, problem->words_per_answer);
    append_answer(&lines, "  actual:  ", given_here, problem->words_per_answer);
    return lines.bytes;
  }
  return NULL;
}
