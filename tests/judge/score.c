/* make judge with no DATA: scores a solution on the test set. A subtask gives all its points or
 * none, and stops at its first failure. */
#include "judge.h"

#include <stdlib.h>

typedef struct {
  const Options *options;
  Solution solution;
  const char *prefix;
  Cases cases;
  Trial *trials; /* one for each case; its limits are 0 until it has run */
} Scoring;

/* A case may count in several subtasks. It is run again only if more time might help it. */
static const Trial *trial_of(Scoring *scoring, int32_t index, Limits limits) {
  Trial *const trial = &scoring->trials[index];
  const bool undecided = trial->run.limits.seconds == 0 || trial->run.ending.verdict == TIME_OUT;
  if (undecided && trial->run.limits.seconds < limits.seconds) {
    free_trial(trial);
    *trial = try_case(&scoring->solution, &scoring->cases.all[index], limits);
  }
  return trial;
}

static bool passes_subtask(Scoring *scoring, int32_t subtask) {
  const Problem *const problem = scoring->options->problem;
  const Limits limits = limits_for(scoring->options, subtask);
  Ending worst = {OK, 0, 0, 0};
  int32_t index = -1, passed = 0;
  while (worst.verdict == OK && ++index < scoring->cases.count) {
    if (!fits(problem, &scoring->cases.all[index], subtask)) continue;
    progress("subtask %d: %s", subtask, scoring->cases.all[index].name);
    const Ending ending = trial_of(scoring, index, limits)->run.ending;
    worst.verdict = ending.verdict;
    if (ending.ms > worst.ms) worst.ms = ending.ms;
    if (ending.peak_mb > worst.peak_mb) worst.peak_mb = ending.peak_mb;
    passed += ending.verdict == OK;
  }

  const int32_t points = problem->subtasks[subtask - 1].points;
  say("subtask %d: %-15s %2d/%d points %9.1f ms %7.1f MB  %d passed within %g s\n", subtask,
      verdict_name(worst.verdict), worst.verdict == OK ? points : 0, points, worst.ms,
      worst.peak_mb, passed, limits.seconds);
  if (worst.verdict == OK) return true;
  const Case *const test = &scoring->cases.all[index];
  say("  on %s, saved as %s\n", test->name,
      save_failure(scoring->prefix, formatted("subtask%d", subtask), test->input));
  explain(&scoring->trials[index].run, scoring->trials[index].difference);
  return false;
}

bool score(const Options *options) {
  const Problem *const problem = options->problem;
  announce(options, formatted(", seed %d", options->seed));
  Scoring scoring = {.options = options, .prefix = failure_prefix(problem)};
  scoring.solution = build_solution(options, file_under_test(options), "solution", false);
  scoring.cases = test_set(options);
  scoring.trials = resized(NULL, (size_t)scoring.cases.count * sizeof(Trial));
  for (int32_t i = 0; i < scoring.cases.count; i++) scoring.trials[i] = (Trial){.difference = NULL};

  int32_t earned = 0, offered = 0;
  for (int32_t subtask = 1; subtask <= problem->subtask_count; subtask++) {
    if (options->subtask > 0 && options->subtask != subtask) continue;
    offered += problem->subtasks[subtask - 1].points;
    if (passes_subtask(&scoring, subtask)) earned += problem->subtasks[subtask - 1].points;
  }
  say("score: %d/%d%s\n", earned, offered,
      options->subtask > 0 ? formatted(" in subtask %d alone", options->subtask) : "");
  return earned == offered;
}
