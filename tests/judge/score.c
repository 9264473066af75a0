/* make judge with no DATA: scores a solution on the test set. A subtask gives all its points or
 * none, and stops at its first failure. */
#include "judge.h"

#include <stdlib.h>

typedef struct {
  const Options *options;
  Solution solution;
  Cases cases;
  Trial *trials; /* one for each case; its limits are 0 until it has run */
} Scoring;

/* A case may count in several subtasks. It is run again only if more time might help it. */
static Trial *trial_of(Scoring *scoring, int32_t index, Limits limits) {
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
  Tally tally = {0};
  const Case *test = NULL;
  Trial *failure = NULL;
  for (int32_t i = 0; i < scoring->cases.count && failure == NULL; i++) {
    test = &scoring->cases.all[i];
    if (!fits(problem, test, subtask)) continue;
    progress("subtask %d: %s", subtask, test->name);
    Trial *const trial = trial_of(scoring, i, limits);
    if (!count_run(&tally, trial->run.ending)) failure = trial;
  }

  const int32_t points = problem->subtasks[subtask - 1].points;
  say("subtask %d: %-15s %2d/%d points %9.1f ms %7.1f MB  %d passed within %g s\n", subtask,
      verdict_name(failure ? failure->run.ending.verdict : OK), failure ? 0 : points, points,
      tally.processor_ms, tally.peak_mb, tally.passed, limits.seconds);
  if (failure == NULL) return true;
  say("  on %s, saved as %s\n", test->name,
      save_failure(formatted("subtask%d", subtask), test->input));
  ask_sanitizers(&scoring->solution, test->input, failure);
  explain(failure);
  return false;
}

static bool is_scored(const Options *options, int32_t subtask) {
  return options->subtask == 0 || options->subtask == subtask;
}

static const char *score_line(const Options *options, int32_t earned) {
  int32_t offered = 0;
  for (int32_t subtask = 1; subtask <= options->problem->subtask_count; subtask++)
    if (is_scored(options, subtask)) offered += options->problem->subtasks[subtask - 1].points;
  return formatted("score: %d/%d%s\n", earned, offered,
                   options->subtask > 0 ? formatted(" in subtask %d alone", options->subtask) : "");
}

bool score(const Options *options) {
  after_compile_error(score_line(options, 0));
  Scoring scoring = {.options = options};
  scoring.solution = start_testing(options, formatted(", seed %d", options->seed), false);
  scoring.cases = test_set(options);
  scoring.trials = resized(NULL, (size_t)scoring.cases.count * sizeof(Trial));
  for (int32_t i = 0; i < scoring.cases.count; i++) scoring.trials[i] = (Trial){.difference = NULL};

  int32_t earned = 0;
  bool passed = true;
  for (int32_t subtask = 1; subtask <= options->problem->subtask_count; subtask++) {
    if (!is_scored(options, subtask)) continue;
    if (passes_subtask(&scoring, subtask)) earned += options->problem->subtasks[subtask - 1].points;
    else passed = false;
  }
  say("%s", score_line(options, earned));
  return passed;
}
