/* One verdict on one input, and the limits that it is given under. */
#include "judge.h"

#include <regex.h>
#include <stdlib.h>

enum { OUTPUT_CAP_MB = 16 };     /* on top of twice the size of the right answer */
enum { SANITIZER_SLOWDOWN = 5 }; /* how many times the default time a sanitized solution gets */

int32_t chosen_subtask(const Options *options) {
  return options->subtask > 0 ? options->subtask : options->problem->subtask_count;
}

Limits limits_for(const Options *options, int32_t subtask) {
  double usual = options->problem->subtasks[subtask - 1].seconds;
  if (usual < options->least_default_timeout) usual = options->least_default_timeout;
  if (options->sanitize) usual *= SANITIZER_SLOWDOWN;
  const double seconds = options->timeout > 0 ? options->timeout : usual;
  return (Limits){.seconds = seconds, .memory_mb = options->memory, .output_mb = OUTPUT_CAP_MB};
}

Solution start_testing(const Options *options, const char *subject, bool timed) {
  const Problem *const problem = options->problem;
  const char *const file = options->solution ? options->solution : formatted("%s.c", problem->name);
  const Limits limits = limits_for(options, chosen_subtask(options));
  say("%s%s on %s%s%s: at most %g s and %d MB a run\n", absolute(file),
      options->sanitize ? ", sanitized," : "", problem->name,
      options->subtask > 0 ? formatted(" subtask %d", options->subtask) : "", subject,
      limits.seconds, limits.memory_mb);
  claim_failure_names(problem);
  return build_solution(options, file, "solution", timed);
}

/* How C++, Java, Python and AddressSanitizer say that they were refused memory. If that ends only
 * one thread, the program may go on to exit 0 with no answer, or to wait for ever. */
static bool was_refused_memory(const Run *run) {
  static const char signs[] = "std::bad_alloc|OutOfMemoryError|^[[:alnum:]_.]*MemoryError(:|$)|"
                              "AddressSanitizer: (out.of.memory|allocation-size-too-big)";
  regex_t pattern;
  if (regcomp(&pattern, signs, REG_EXTENDED | REG_NEWLINE | REG_NOSUB) != 0)
    die("the judge itself is out of memory");
  const bool was_refused = regexec(&pattern, run->errors.bytes, 0, NULL, 0) == 0;
  regfree(&pattern);
  return was_refused;
}

Trial try_input(const Solution *solution, const char *input, Text expected, Limits limits) {
  limits.output_mb += (int32_t)(2 * expected.size >> 20);
  Trial trial = {.run = run_solution(&solution->command, input, limits)};
  if (trial.run.ending.verdict == OK)
    trial.difference = first_difference(solution->problem, expected, trial.run.output);
  if (trial.difference != NULL) trial.run.ending.verdict = WRONG_ANSWER;
  if (trial.run.ending.verdict != OK && was_refused_memory(&trial.run))
    trial.run.ending.verdict = OUT_OF_MEMORY;
  return trial;
}

Trial try_case(const Solution *solution, const Case *test, Limits limits) {
  const Text expected = expected_answer(solution->problem, test);
  const Trial trial = try_input(solution, test->input, expected, limits);
  free(expected.bytes);
  return trial;
}

bool failed_within_limits(const Trial *trial) {
  return trial->run.ending.verdict == CRASH || trial->run.ending.verdict == WRONG_ANSWER;
}

void free_trial(Trial *trial) {
  free_run(&trial->run);
  free(trial->difference);
  free(trial->findings);
}

bool count_run(Tally *tally, Ending ending) {
  if (ending.processor_ms > tally->processor_ms) tally->processor_ms = ending.processor_ms;
  if (ending.peak_mb > tally->peak_mb) tally->peak_mb = ending.peak_mb;
  tally->passed += ending.verdict == OK;
  return ending.verdict == OK;
}
