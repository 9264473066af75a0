/* Each answer is one line, and lines are compared word by word, as on a judge. So blank lines and
 * the amount of space between words do not count. */
#include "judge.h"

#include <ctype.h>
#include <string.h>

typedef struct {
  const char *start, *end;
} Span;

static size_t size_of(Span span) { return (size_t)(span.end - span.start); }

static void skip_space(Span *rest) {
  while (rest->start < rest->end && isspace((uint8_t)*rest->start)) rest->start++;
}

/* Takes the next word off the front of `rest`. It is empty if there is none. */
static Span take_word(Span *rest) {
  skip_space(rest);
  Span word = {rest->start, rest->start};
  while (word.end < rest->end && !isspace((uint8_t)*word.end)) word.end++;
  rest->start = word.end;
  return word;
}

/* Likewise the next line that is not blank, without the space around it. */
static Span take_line(Span *rest) {
  skip_space(rest);
  Span line = {rest->start, rest->start};
  while (line.end < rest->end && *line.end != '\n') line.end++;
  rest->start = line.end;
  while (line.end > line.start && isspace((uint8_t)line.end[-1])) line.end--;
  return line;
}

static bool same_words(Span one, Span another) {
  while (size_of(one) > 0 || size_of(another) > 0) {
    const Span word = take_word(&one), other = take_word(&another);
    if (size_of(word) != size_of(other) || memcmp(word.start, other.start, size_of(word)) != 0)
      return false;
  }
  return true;
}

static void append_answer(Text *text, const char *label, Span line) {
  append(text, "    %s %s", label, size_of(line) == 0 ? "(no more output)" : "");
  append_visibly(text, line.start, size_of(line), SOLUTION);
  append(text, "\n");
}

char *first_difference(const Problem *problem, Text expected, Text actual) {
  if (same_text(expected, actual)) return NULL;
  Span all_due = {expected.bytes, expected.bytes + expected.size};
  Span all_given = {actual.bytes, actual.bytes + actual.size};
  for (int32_t number = 1; size_of(all_due) > 0 || size_of(all_given) > 0; number++) {
    const Span due = take_line(&all_due), given = take_line(&all_given);
    if (same_words(due, given)) continue;
    Text lines = empty_text();
    if (size_of(due) == 0) append(&lines, "  first difference, after the last answer:\n");
    else append(&lines, "  first difference, in %s %d:\n", problem->answer_to, number);
    append_answer(&lines, "expected:", due);
    append_answer(&lines, "actual:  ", given);
    return lines.bytes;
  }
  return NULL;
}
