/* Makes a failing input small: it drops half of the items at a time, then a quarter, and so on down
 * to one, and starts again until nothing more can go. */
#include "judge.h"

#include <stdlib.h>

typedef struct {
  const Solution *solution;
  int32_t subtask;
  Limits limits;
  double deadline;
  const char *path; /* holds `input`, the smallest so far, which fails as in `failure` */
  Text input;
  Trial *failure;
} Shrinking;

/* Keeps the smaller input if it is legal and fails in the same way. */
static bool keep_if_failing(Shrinking *job, Text smaller) {
  if (!job->solution->problem->is_legal(smaller.bytes, job->subtask)) return false;
  progress("shrinking: %d lines so far", count_lines(job->input));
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
  return true;
}

/* Tries the input without each stretch of `count` items. */
static void drop_each(Shrinking *job, int32_t kind, int32_t count) {
  Text smaller = empty_text();
  for (int32_t from = 0; seconds_now() < job->deadline; smaller.size = 0) {
    if (!job->solution->problem->drop(job->input.bytes, kind, from, count, &smaller)) break;
    if (!keep_if_failing(job, smaller)) from += count;
  }
  free(smaller.bytes);
}

bool shrink(const Options *options, const Solution *solution, const char *path, Trial *failure) {
  const int32_t subtask = chosen_subtask(options);
  Shrinking job = {
      solution,   subtask, limits_for(options, subtask), seconds_now() + options->shrink, path,
      load(path), failure};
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
  return seconds_now() < job.deadline;
}
