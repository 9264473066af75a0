/* Makes a failing input small: it drops half of the items at a time, then a quarter, and so on down
 * to one, and starts again until nothing more can go, or hardly anything does. */
#include "judge.h"

#include <stdlib.h>

/* Shrinking gives up once this much effort has not taken a tenth off the input. The effort of a run
 * is its lines, and a fixed amount for starting it. That allows about 500 runs of a short input,
 * and 80 of one with 200,000 lines. */
enum { MOST_EFFORT = 20000000, EFFORT_TO_START = 40000 };

typedef struct {
  const Solution *solution;
  int32_t subtask;
  Limits limits;
  double deadline;
  const char *path; /* holds `input`, the smallest so far, which fails as in `failure` */
  Text input;
  Trial *failure;
  int32_t goal;         /* the number of lines that would count as progress */
  int32_t effort, runs; /* since the last progress */
} Shrinking;

static void set_goal(Shrinking *job) {
  job->goal = count_lines(job->input) * 9 / 10;
  job->effort = job->runs = 0;
}

static bool is_stuck(const Shrinking *job) { return job->effort > MOST_EFFORT; }
static bool is_late(const Shrinking *job) { return seconds_now() >= job->deadline; }

/* Keeps the smaller input if it is legal and fails in the same way. */
static bool keep_if_failing(Shrinking *job, Text smaller) {
  if (!job->solution->problem->is_legal(smaller.bytes, job->subtask)) return false;
  progress("shrinking: %d lines so far", count_lines(job->input));
  const int32_t lines = count_lines(smaller);
  job->effort += EFFORT_TO_START + lines;
  job->runs++;
  const Case test = {"a smaller input", scratch("smaller.in"), NULL};
  save(test.input, smaller);
  Trial trial = try_case(job->solution, &test, job->limits);
  if (trial.run.ending.verdict != job->failure->run.ending.verdict) {
    free_trial(&trial);
    return false;
  }
  free_trial(job->failure);
  *job->failure = trial;
  job->input.size = 0;
  append_bytes(&job->input, smaller.bytes, smaller.size);
  save(job->path, smaller);
  if (lines <= job->goal) set_goal(job);
  return true;
}

/* Tries the input without each stretch of `count` items. */
static void drop_each(Shrinking *job, int32_t kind, int32_t count) {
  Text smaller = empty_text();
  for (int32_t from = 0; !is_stuck(job) && !is_late(job); smaller.size = 0) {
    if (!job->solution->problem->drop(job->input.bytes, kind, from, count, &smaller)) break;
    if (!keep_if_failing(job, smaller)) from += count;
  }
  free(smaller.bytes);
}

void shrink(const Options *options, const Solution *solution, const char *path, Trial *failure) {
  const int32_t subtask = chosen_subtask(options);
  Shrinking job = {.solution = solution,
                   .subtask = subtask,
                   .limits = limits_for(options, subtask),
                   .deadline = seconds_now() + options->shrink,
                   .path = path,
                   .input = load(path),
                   .failure = failure};
  set_goal(&job);
  /* A smaller input may make the solution hang, and that must not use up the time for shrinking. */
  const double ample = 2 + 5 * failure->run.ending.processor_ms / 1000;
  if (ample < job.limits.seconds) job.limits.seconds = ample;

  for (size_t size = 0; size != job.input.size;) {
    size = job.input.size;
    for (int32_t kind = 0; kind < solution->problem->item_kinds; kind++)
      for (int32_t count = count_lines(job.input) / 2; count > 0; count /= 2)
        drop_each(&job, kind, count);
  }
  free(job.input.bytes);
  if (is_stuck(&job))
    say("gave up shrinking: %d runs dropped little or nothing, so the bug may need a long input\n",
        job.runs);
  else if (is_late(&job))
    say("stopped shrinking after %d seconds; SHRINK= allows more\n", options->shrink);
}
