/* make judge DATA=: runs a solution on each of the user's inputs, against its answer. */
#include "judge.h"

typedef enum { PASSED, FAILED, SKIPPED } Result;

static Result without_running(Result result, const char *word, Case test, const char *reason) {
  report_not_run(word, test.name, reason);
  return result;
}

static Result judge_case(const Options *options, const Solution *solution, Case test) {
  const char *const fault = clean_case(options->problem, &test);
  if (fault != NULL) return without_running(FAILED, "bad data", test, fault);
  if (test.answer == NULL)
    return without_running(FAILED, "no answer", test, "it has no .ans file, or other answer file");
  if (options->subtask > 0 && !fits(options->problem, &test, options->subtask))
    return without_running(SKIPPED, "skipped", test, "it is outside the subtask's limits");

  Trial trial = try_case(solution, &test, limits_for(options, chosen_subtask(options)));
  const Ending ending = trial.run.ending;
  say("%-15s %9.1f ms %7.1f MB %s\n", verdict_name(ending.verdict), ending.processor_ms,
      ending.peak_mb, test.name);
  static bool has_asked; /* only the first failure is worth the sanitizers' time */
  if (!has_asked) ask_sanitizers(solution, test.input, &trial);
  has_asked = has_asked || failed_within_limits(&trial);
  explain(&trial);
  free_trial(&trial);
  return ending.verdict == OK ? PASSED : FAILED;
}

bool judge_folder(const Options *options) {
  const Solution solution = start_testing(options, "", false);
  const Cases cases = find_pairs(options->data);
  int32_t results[SKIPPED + 1] = {0};
  for (int32_t i = 0; i < cases.count; i++) {
    progress("%d of %d: %s", i + 1, cases.count, base_name(cases.all[i].name));
    results[judge_case(options, &solution, cases.all[i])]++;
  }
  if (results[SKIPPED] == cases.count) die("DATA: no input is within subtask %d", options->subtask);
  say("%d passed, %d failed\n", results[PASSED], results[FAILED]);
  return results[FAILED] == 0;
}
