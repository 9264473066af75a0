/* make bench: races our solution against SOL, or else the plain one, and checks every answer. All
 * the programs take turns, at going first too, so that noise falls on them alike. */
#include "judge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_SECONDS = 10 }; /* enough for the plain solutions at SCALE=10 */

typedef enum { OURS, THEIRS } Side;

/* What is measured in each round. For each side: the calls alone, the whole process, its memory. */
typedef enum { CALLS_MS, WHOLE_MS, PEAK_MB, PER_SIDE, READ_MS = 2 * PER_SIDE, FIGURES } Figure;

typedef struct {
  const Options *options;
  const char *files[2];
  Solution solutions[2];
  bool times_calls;
  double *samples[FIGURES];
  double sum_of_log_ratios;
  int32_t agreed, failed;
} Race;

static double *samples_of(const Race *race, Side side, Figure figure) {
  return race->samples[side * PER_SIDE + figure];
}

static int by_size(const void *one, const void *another) {
  const double difference = *(const double *)one - *(const double *)another;
  return (difference > 0) - (difference < 0);
}

static double median(double *samples, int32_t count) {
  qsort(samples, (size_t)count, sizeof(double), by_size);
  return samples[(count - 1) / 2];
}

/* The timer's figure comes last, after anything that the solution has printed. */
static double last_number(Text output) {
  const char *const colon = strrchr(output.bytes, ':');
  return colon != NULL ? strtod(colon + 1, NULL) : 0;
}

static bool sample_side(Race *race, Side side, const Case *test, Text expected, int32_t round) {
  const Limits limits = limits_for(race->options, chosen_subtask(race->options));
  Trial trial = try_input(&race->solutions[side], test->input, expected, limits);
  samples_of(race, side, WHOLE_MS)[round] = trial.run.ending.wall_ms;
  samples_of(race, side, PEAK_MB)[round] = trial.run.ending.peak_mb;
  if (trial.run.ending.verdict == OK && race->times_calls) {
    free_run(&trial.run);
    trial.run = run_solution(&race->solutions[side].timer, test->input, limits);
    samples_of(race, side, CALLS_MS)[round] = last_number(trial.run.output);
  }
  const Verdict verdict = trial.run.ending.verdict;
  if (verdict != OK) {
    const char *const label = formatted("bench-%s", base_name(test->name));
    say("%-10s %s from %s, saved as %s\n", base_name(test->name), verdict_name(verdict),
        race->files[side], save_failure(label, test->input));
    explain(&trial);
  }
  free_trial(&trial);
  return verdict == OK;
}

static void print_row(Race *race, const char *name) {
  const int32_t runs = race->options->runs;
  double raced[2];
  say("%-10s %7.1f", name, median(race->samples[READ_MS], runs));
  for (Side side = OURS; side <= THEIRS; side++) {
    raced[side] = median(samples_of(race, side, race->times_calls ? CALLS_MS : WHOLE_MS), runs);
    if (race->times_calls) say(" %11.1f", raced[side]);
    say(" %9.1f %8.1f", median(samples_of(race, side, WHOLE_MS), runs),
        median(samples_of(race, side, PEAK_MB), runs));
  }
  say(" %7.2fx\n", raced[THEIRS] / raced[OURS]);
  race->sum_of_log_ratios += log(raced[THEIRS] / raced[OURS]);
}

static void race_on(Race *race, Case test) {
  const Text expected = expected_answer(race->options->problem, &test);
  bool agreed = true;
  for (int32_t round = 0; agreed && round < race->options->runs; round++) {
    progress("%s: run %d of %d", base_name(test.name), round + 1, race->options->runs);
    Run reading = run_own("drain", NULL, test.input);
    race->samples[READ_MS][round] = reading.ending.wall_ms;
    free_run(&reading);
    const Side first = round % 2 == 0 ? OURS : THEIRS, second = first == OURS ? THEIRS : OURS;
    agreed = sample_side(race, first, &test, expected, round) &&
             sample_side(race, second, &test, expected, round);
  }
  free(expected.bytes);
  if (agreed) print_row(race, base_name(test.name));
  race->agreed += agreed;
  race->failed += !agreed;
}

static void race_on_data(Race *race, Cases cases) {
  for (int32_t i = 0; i < cases.count; i++) {
    const char *const fault = clean_case(race->options->problem, &cases.all[i]);
    if (fault == NULL) race_on(race, cases.all[i]);
    else say("%-10s bad data: %s\n", base_name(cases.all[i].name), fault);
    race->failed += fault != NULL;
  }
}

static bool bench_problem(Options options) {
  const Problem *const problem = options.problem;
  if (options.solution == NULL) options.solution = formatted("tests/%s/plain.c", problem->name);
  options.least_default_timeout = LEAST_SECONDS;
  Race race = {.options = &options, .files = {formatted("%s.c", problem->name), options.solution}};
  race.times_calls = problem->grader != NULL;
  const char *const subject =
      formatted(", against our %s, medians of %d", race.files[OURS], options.runs);
  race.solutions[THEIRS] = start_testing(&options, subject, true);
  const Cases cases = options.data != NULL ? find_pairs(options.data) : (Cases){NULL, 0};
  race.solutions[OURS] = build_solution(&options, race.files[OURS], "ours", true);
  for (int32_t i = 0; i < FIGURES; i++)
    race.samples[i] = resized(NULL, (size_t)options.runs * sizeof(double));

  say("shape      read ms%s    our ms   our MB%s  their ms their MB    ratio%s\n",
      race.times_calls ? "   our calls" : "", race.times_calls ? " their calls" : "",
      race.times_calls ? " of the calls" : "");
  race_on_data(&race, cases);
  const char *shape;
  for (int32_t i = 0; (shape = problem->large_shape(i)) != NULL; i++) {
    const Recipe recipe = {shape, shape, problem->bench_size, problem->subtask_count};
    race_on(&race, generated_case(&options, recipe, "input"));
  }
  if (race.agreed > 0)
    say("The answers agree on these %d. Geometric mean: %.2fx\n", race.agreed,
        exp(race.sum_of_log_ratios / race.agreed));
  if (race.failed > 0) say("%d failed, as shown above\n", race.failed);
  return race.failed == 0;
}

/* With no problem named it does each, and DATA is the first one's. */
bool bench(const Options *options) {
  if (options->problem != NULL) return bench_problem(*options);
  Options each = *options;
  bool agreed = true;
  for (int32_t i = 0; i < PROBLEM_COUNT; i++) {
    if (i > 0) say("\n");
    each.problem = problems[i];
    agreed = bench_problem(each) && agreed;
    each.data = NULL;
  }
  return agreed;
}
