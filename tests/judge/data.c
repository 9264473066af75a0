/* make data: writes the test set as .in and .ans pairs, in a folder for each subtask. It overwrites
 * nothing: a file that is there already must hold just what we would write. */
#include "judge.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
  const char *path;
  Text text;
} File;

static bool exists(const char *path) {
  struct stat facts;
  return lstat(path, &facts) == 0;
}

static File planned(const char *path, Text text) {
  if (!exists(path)) return (File){path, text};
  const Text there = load(path);
  if (!same_text(there, text))
    die("%s is in the way, so nothing was written: move it, or choose another OUT", path);
  free(there.bytes);
  return (File){path, text};
}

/* The set takes seconds to make, so this comes first. */
static void demand_writable(const char *out, int32_t subtask_count) {
  make_folders(out);
  for (int32_t subtask = 1; subtask <= subtask_count; subtask++) {
    const char *const below = formatted("%s/subtask%d", out, subtask);
    const char *const folder = exists(below) ? below : out;
    if (access(formatted("%s/.", folder), W_OK) != 0) fail_to("write in", folder);
  }
}

bool data(const Options *options) {
  const Problem *const problem = options->problem;
  const char *const seed = options->seed == 1 ? "" : formatted("-%d", options->seed);
  const char *const out =
      options->out ? options->out : formatted("build/%s-data%s", problem->name, seed);
  demand_writable(out, problem->subtask_count);
  say("the %s test set, seed %d\n", problem->name, options->seed);
  const Cases cases = test_set(options);

  File *const files =
      resized(NULL, (size_t)(2 * cases.count * problem->subtask_count) * sizeof(File));
  int32_t file_count = 0, pairs[COUNT(problem->subtasks) + 1] = {0};
  for (const Case *test = cases.all; test < cases.all + cases.count; test++) {
    progress("answering %s", test->name);
    const Text input = load(test->input);
    const Text answer = expected_answer(problem, &(Case){test->name, test->input, NULL});
    for (int32_t subtask = 1; subtask <= problem->subtask_count; subtask++) {
      if (!problem->is_legal(input.bytes, subtask)) continue;
      const char *const stem = formatted("%s/subtask%d/%s", out, subtask, test->name);
      /* The answer is written first, so that a full disk leaves no input without one. */
      files[file_count++] = planned(formatted("%s.ans", stem), answer);
      files[file_count++] = planned(formatted("%s.in", stem), input);
      pairs[subtask]++;
    }
  }

  for (int32_t subtask = 1; subtask <= problem->subtask_count; subtask++)
    make_folders(formatted("%s/subtask%d", out, subtask));
  for (int32_t i = 0; i < file_count; i++)
    if (!exists(files[i].path)) save(files[i].path, files[i].text);
  for (int32_t subtask = 1; subtask <= problem->subtask_count; subtask++)
    say("%s/subtask%d: %d pairs, for %d points\n", out, subtask, pairs[subtask],
        problem->subtasks[subtask - 1].points);
  return true;
}
