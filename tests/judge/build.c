/* Makes a solution ready to run, in the way that its language needs. */
#include "judge.h"

#include <stdlib.h>
#include <unistd.h>

Solution build_solution(const Options *options, const char *file, const char *name, bool timed) {
  const Problem *const problem = options->problem;
  if (is_folder(file)) die("SOL is a folder, and must be one file: %s", file);
  demand_path("SOL", file);
  if (!is_file(file)) die("SOL is not an ordinary file: %s", file);
  if (access(file, R_OK) != 0 && (is_c_or_cpp(file) || access(file, X_OK) != 0))
    fail_to("read", file);
  if (options->sanitize) {
    setenv("ASAN_OPTIONS", ASAN_SETTINGS, true);
    setenv("UBSAN_OPTIONS", UBSAN_SETTINGS, true);
  }
  if (is_c_or_cpp(file))
    return build_c(problem, file, options->sanitize ? STOP_AT_A_FINDING : UNSANITIZED, name, timed);

  if (problem->grader != NULL || options->sanitize)
    die("with %s, SOL must be C (.c) or C++ (.cpp, .cc, .cxx): %s",
        options->sanitize ? "SANITIZE=1" : formatted("PROBLEM=%s", problem->name), file);
  Solution solution = {.problem = problem, .command = {{absolute(file)}, 1}};
  if (has_ending(file, ".py")) solution.command = build_python(file);
  else if (has_ending(file, ".java")) solution.command = build_java(file, options->memory);
  else if (access(file, X_OK) != 0)
    die("SOL must be C (.c), C++ (.cpp, .cc, .cxx), Python (.py), Java (.java) or a program: %s",
        file);
  return solution;
}
