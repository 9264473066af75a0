/* make judge DATA=: runs a solution on each of the user's inputs, against its answer. */
#include "judge.h"

#include <stdlib.h>

typedef enum { PASSED, FAILED, SKIPPED } Result;

static Result without_running(Result result, const char *word, const Case *test, const char *why) {
  say("%-39s %s\n  %s\n", word, test->name, why);
  return result;
}

static Result conclude(const Case *test, Trial *trial) {
  const Ending ending = trial->run.ending;
  say("%-15s %9.1f ms %7.1f MB %s\n", verdict_name(ending.verdict), ending.processor_ms,
      ending.peak_mb, test->name);
  explain(&trial->run, trial->difference);
  free_trial(trial);
  return ending.verdict == OK ? PASSED : FAILED;
}

/* A failure may be the file's fault. If it is bad we say so, and if it is only untidy, as with a
 * byte-order mark, the solution is judged on a clean copy. A pass is spared the cost of looking. */
static Result judge_case(const Options *options, const Solution *solution, const Case *test) {
  if (test->answer == NULL)
    return without_running(FAILED, "no answer", test, "it has no .ans file, or other answer file");
  const Limits limits = limits_for(options, chosen_subtask(options));
  const bool runs_as_saved =
      options->subtask == 0 || fits(options->problem, test, options->subtask);
  Trial trial = {.difference = NULL};
  if (runs_as_saved) {
    trial = try_case(solution, test, limits);
    if (trial.run.ending.verdict == OK) return conclude(test, &trial);
  }
  const char *fault;
  const Case clean = cleaned_case(options->problem, *test, &fault);
  if (fault == NULL && runs_as_saved && clean.input == test->input) return conclude(test, &trial);
  free_trial(&trial);
  if (fault != NULL) return without_running(FAILED, "bad data", test, fault);
  if (options->subtask > 0 && !fits(options->problem, &clean, options->subtask))
    return without_running(SKIPPED, "skipped", test, "it is outside the subtask's limits");
  trial = try_case(solution, &clean, limits);
  return conclude(test, &trial);
}

bool judge_folder(const Options *options) {
  const Solution solution = start_testing(options, "", false);
  const Cases cases = find_pairs(options->data);
  int32_t results[SKIPPED + 1] = {0};
  for (int32_t i = 0; i < cases.count; i++) {
    progress("%d of %d: %s", i + 1, cases.count, base_name(cases.all[i].name));
    results[judge_case(options, &solution, &cases.all[i])]++;
  }
  if (results[SKIPPED] == cases.count) die("DATA: no input is within subtask %d", options->subtask);
  say("%d passed, %d failed\n", results[PASSED], results[FAILED]);
  return results[FAILED] == 0;
}
