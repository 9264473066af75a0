/* make stress: hunts for a failing input, small ones first, and shrinks the first that it finds.
 * The inputs depend on the options alone, and never on how fast the solution is. */
#include "judge.h"

#include <stdlib.h>
#include <string.h>

enum { SHOWN_LINES = 40, MOST_TRACED_BY_HAND = 40 };

typedef struct {
  const Options *options;
  Solution solution;
  Tally tally; /* since the last line was printed */
} Hunt;

static void report_failure(const Hunt *hunt, const char *origin, const Case *test, Trial *trial) {
  const Options *const options = hunt->options;
  const Verdict verdict = trial->run.ending.verdict;
  const char *const saved = save_failure("failure", test->input);
  say("%s on %s%s (%.1f ms, %.1f MB)\n", verdict_name(verdict), origin, test->name,
      trial->run.ending.processor_ms, trial->run.ending.peak_mb);
  /* Passing a limit is slow to repeat, and a matter of size, so such an input stays as it is. */
  if (failed_within_limits(trial)) shrink(options, &hunt->solution, saved, trial);

  const Text input = load(saved);
  const int32_t lines = count_lines(input);
  say("\n%s on this input of %d lines, saved as %s:\n", verdict_name(verdict), lines, saved);
  show_start(input.bytes, input.size, lines <= SHOWN_LINES ? lines : SHOWN_LINES / 4, TOOL);
  free(input.bytes);
  ask_sanitizers(&hunt->solution, saved, trial);
  explain(trial);
  const bool is_default = options->problem == problems[0];
  say("watch it: make replay %sIN=%s\n",
      is_default ? "" : formatted("PROBLEM=%s ", options->problem->name), saved);
}

static bool passes(Hunt *hunt, const char *origin, Case test) {
  progress("%s%s", origin, test.name);
  const Limits limits = limits_for(hunt->options, chosen_subtask(hunt->options));
  Trial trial = try_case(&hunt->solution, &test, limits);
  const bool passed = count_run(&hunt->tally, trial.run.ending);
  if (!passed) report_failure(hunt, origin, &test, &trial);
  free_trial(&trial);
  return passed;
}

static bool passes_recipe(Hunt *hunt, const char *origin, Recipe recipe) {
  const Options *const options = hunt->options;
  recipe.subtask = chosen_subtask(options);
  return passes(hunt, origin, generated_case(options, recipe, "input"));
}

static bool passes_those_that_fit(Hunt *hunt, const char *origin, Cases cases) {
  for (const Case *test = cases.all; test < cases.all + cases.count; test++)
    if (fits(hunt->options->problem, test, chosen_subtask(hunt->options)) &&
        !passes(hunt, origin, *test))
      return false;
  return true;
}

static void print_line(Hunt *hunt, const char *kind, const char *name) {
  const Tally tally = hunt->tally;
  const char *const count = formatted("ok, %d input%s", tally.passed, tally.passed == 1 ? "" : "s");
  say("%-20s %-16s %9.1f ms %7.1f MB\n", formatted("%s%s", kind, name), count, tally.processor_ms,
      tally.peak_mb);
  hunt->tally = (Tally){0};
}

/* Shrinking drops items, but leaves a large board or a late second as it is. */
static bool has_only_small_numbers(Case test) {
  const Text input = load(test.input);
  const char *at = input.bytes;
  bool is_small = true;
  while (is_small && (at = strpbrk(at, "0123456789")) != NULL)
    is_small = scan_number(&at) <= MOST_TRACED_BY_HAND;
  free(input.bytes);
  return is_small;
}

bool stress(const Options *options) {
  const Problem *const problem = options->problem;
  Hunt hunt = {options, start_testing(options, formatted(", seed %d", options->seed), false), {0}};

  const Cases stored = stored_cases(problem);
  Cases small = {NULL, 0}, others = {NULL, 0};
  for (int32_t i = 0; i < stored.count; i++)
    add_case(has_only_small_numbers(stored.all[i]) ? &small : &others, stored.all[i]);

  if (!passes_those_that_fit(&hunt, "stored case ", small)) return false;
  print_line(&hunt, "small stored cases", "");

  for (const Recipe *kind = problem->small_inputs; kind->name != NULL; kind++) {
    for (int32_t round = 1; round <= options->rounds; round++) {
      Recipe recipe = *kind;
      recipe.name = formatted("%s, round %d", kind->name, round);
      if (!passes_recipe(&hunt, "small: ", recipe)) return false;
    }
    print_line(&hunt, "small: ", kind->name);
  }
  if (!passes_those_that_fit(&hunt, "stored case ", others)) return false;
  if (hunt.tally.passed > 0) print_line(&hunt, "other stored cases", "");

  const char *shape;
  for (int32_t i = 0; (shape = problem->large_shape(i)) != NULL; i++) {
    if (!passes_recipe(&hunt, "large: ", (Recipe){shape, shape, problem->stress_size, 0}))
      return false;
    print_line(&hunt, "large: ", shape);
  }
  if (!passes_those_that_fit(&hunt, "test set: ", test_set(options))) return false;
  print_line(&hunt, "the test set", "");
  say("passed: no difference found\n");
  return true;
}
