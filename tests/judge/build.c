/* Makes a solution ready to run, in the way that its language needs. */
#include "judge.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static bool has_ending(const char *file, const char *ending) {
  const char *const dot = strrchr(base_name(file), '.');
  return dot != NULL && strcasecmp(dot, ending) == 0;
}

Solution build_solution(const Options *options, const char *file, const char *name, bool timed) {
  const Problem *const problem = options->problem;
  if (is_folder(file)) die("SOL is a folder, and must be one file: %s", file);
  if (!is_file(file)) die("SOL: no such file: %s", file);
  const bool is_cpp = ends_with(file, ".C") || has_ending(file, ".cpp") ||
                      has_ending(file, ".cc") || has_ending(file, ".cxx") ||
                      has_ending(file, ".c++");
  if (options->sanitize) { /* contest solutions rightly leave their memory to the system */
    setenv("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=32", true);
    setenv("UBSAN_OPTIONS", "print_stacktrace=1", true);
  }
  if (is_cpp || has_ending(file, ".c")) return build_c(options, file, is_cpp, name, timed);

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
