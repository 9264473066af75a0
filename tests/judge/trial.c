/* One verdict on one input, and the limits that it is given under. */
#include "judge.h"

#include <stdlib.h>

enum { OUTPUT_CAP_MB = 16 }; /* on top of twice the size of the right answer */

int32_t chosen_subtask(const Options *options) {
  return options->subtask > 0 ? options->subtask : options->problem->subtask_count;
}

Limits limits_for(const Options *options, int32_t subtask) {
  const double usual = options->problem->subtasks[subtask - 1].seconds;
  return (Limits){options->timeout > 0 ? options->timeout : usual, options->memory, OUTPUT_CAP_MB};
}

const char *file_under_test(const Options *options) {
  return options->solution != NULL ? options->solution : formatted("%s.c", options->problem->name);
}

void announce(const Options *options, const char *subject) {
  const Limits limits = limits_for(options, chosen_subtask(options));
  say("%s%s on %s%s%s: at most %g s and %d MB a run\n", file_under_test(options),
      options->sanitize ? ", sanitized," : "", options->problem->name,
      options->subtask > 0 ? formatted(" subtask %d", options->subtask) : "", subject,
      limits.seconds, limits.memory_mb);
}

Trial try_input(const Solution *solution, const char *input, Text expected, Limits limits) {
  limits.output_mb += (int32_t)(2 * expected.size >> 20);
  Trial trial = {run_solution(&solution->command, input, limits), NULL};
  if (trial.run.ending.verdict == OK)
    trial.difference = first_difference(solution->problem, expected, trial.run.output);
  if (trial.difference != NULL) trial.run.ending.verdict = WRONG_ANSWER;
  return trial;
}

Trial try_case(const Solution *solution, const Case *test, Limits limits) {
  const Text expected = expected_answer(solution->problem, test);
  const Trial trial = try_input(solution, test->input, expected, limits);
  free(expected.bytes);
  return trial;
}

void free_trial(Trial *trial) {
  free_run(&trial->run);
  free(trial->difference);
}
