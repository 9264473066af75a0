/* What the judge knows of a problem. It also finds files by the problem's name: our solution
 * NAME.c, tests/NAME/plain.c, their programs in build/tools, and tests/NAME/cases. Inputs pass
 * through here as text. Subtasks count from 1, and the last one's limits take in all the others. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "support.h"

/* How to generate one input. A list of recipes ends with one that has no name. */
typedef struct {
  const char *name;
  const char *shape;
  int32_t size;    /* in games or calls */
  int32_t subtask; /* whose limits it keeps; a command fills this in where it is 0 */
} Recipe;

typedef struct {
  int32_t points, seconds;
} Subtask;

/* What a solution is linked against, where it is only some functions. */
typedef struct {
  const char *header, *functions;
  const char *object;
  const char *exact; /* the same for a sanitized solution, with no slack in its arrays */
  const char *timer; /* an object that prints only how long the calls took */
} Grader;

/* What `make replay` shows. `from` and `to` are -1 unless they are given. */
typedef struct {
  int32_t game, from, to, delay;
} Showing;

typedef struct {
  const char *name;
  int32_t subtask_count;
  Subtask subtasks[3];
  const Grader *grader;  /* NULL if a solution is a whole program */
  const char *answer_to; /* what one line of the output answers */

  const Recipe *small_inputs; /* make stress runs many of each */
  const Recipe *test_set;     /* make judge and make data */
  /* The name of each large shape, from index 0, and then NULL. Two commands run each once. */
  const char *(*large_shape)(int32_t index);
  int32_t bench_size, stress_size;

  /* Uses the random numbers as they have been seeded. With a scale above 1, the input is that many
   * times as large as the subtask allows. */
  Text (*generate)(const Recipe *recipe, int32_t scale);
  /* Reads any input that our own program takes, and writes it in the statement's exact format. */
  Text (*cleaned)(const char *input);
  /* Whether any text at all is in that format, and within the subtask's limits. */
  bool (*is_legal)(const char *input, int32_t subtask);
  /* Appends a legal input without `count` of its items, from number `from` on, or returns false if
   * it has no such item. There may be several kinds of item. What is left need not be legal. */
  int32_t item_kinds;
  bool (*drop)(const char *input, int32_t kind, int32_t from, int32_t count, Text *rest);
  /* Shows as much of an input as our own program answered, when it ran with `replay_option`.
   * Returns false if that does not include the game asked for. */
  const char *replay_option;
  bool (*replay)(const char *input, Text answers, const Showing *showing);
  bool has_games; /* if not, it is shown whole, and GAME, FROM and TO are refused */
} Problem;

/* The first is the one meant where a command allows PROBLEM to be left out. */
enum { PROBLEM_COUNT = 2 };
extern const Problem *const problems[PROBLEM_COUNT];

#endif
