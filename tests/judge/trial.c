/* What the commands share: the limits, one verdict on one input, and keeping an input that fails.
 */
#include "judge.h"

#include <errno.h>
#include <fcntl.h>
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

/* The lowest number that no other command holds. It is ours until we end, as a lock on one byte. */
static int32_t claim_number(const Problem *problem) {
  const int file =
      open(formatted("build/tools/%s.lock", problem->name), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 1};
  while (fcntl(file, F_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES)) byte.l_start++;
  return (int32_t)byte.l_start;
}

const char *failure_prefix(const Problem *problem) {
  const int32_t number = claim_number(problem);
  return formatted("build/%s%s", problem->name, number > 1 ? formatted("-%d", number) : "");
}

const char *save_failure(const char *prefix, const char *label, const char *input) {
  const char *const path = formatted("%s-%s.in", prefix, label);
  const Text text = load(input);
  save(path, text);
  free(text.bytes);
  return path;
}
