/* Checks a user's input and answer before any solution runs on them. */
#include "judge.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *refusal(const Problem *problem, const Run *ours, const char *input) {
  const Problem *const other = problem == problems[0] ? problems[1] : problems[0];
  Run theirs = run_own(other->name, NULL, input);
  const bool is_theirs = theirs.ending.verdict == OK && theirs.errors.size == 0;
  free_run(&theirs);
  const char *const reason = first_line(ours->errors);
  return is_theirs ? formatted("%s; this is an input for PROBLEM=%s", reason, other->name) : reason;
}

static const char *fault_in_file(const char *path) {
  if (access(path, R_OK) != 0) return formatted("cannot read %s: %s", path, strerror(errno));
  return is_file(path) ? NULL : formatted("%s is not an ordinary file", path);
}

static const char *fault_in_answer(const char *path, bool answers_are_due) {
  const char *const fault = fault_in_file(path);
  if (fault != NULL) return fault;
  const Text text = load(path);
  const bool has_nul = strlen(text.bytes) < text.size;
  free(text.bytes);
  if (text.size == 0 && answers_are_due) return formatted("%s is empty", path);
  return has_nul ? formatted("%s is not plain text (saved as UTF-16?)", path) : NULL;
}

/* Our own program says what is wrong with an input, so the judge needs no second careful reader. */
const char *clean_case(const Problem *problem, Case *test) {
  const char *fault = fault_in_file(test->input);
  if (fault != NULL) return fault;
  Run check = run_own(problem->name, NULL, test->input);
  if (check.ending.verdict != OK) fault = refusal(problem, &check, test->input);
  else if (test->answer != NULL) fault = fault_in_answer(test->answer, check.output.size > 0);
  free_run(&check);
  if (fault != NULL) return fault;

  const Text saved = load(test->input), clean = problem->cleaned(saved.bytes);
  test->input = scratch("cleaned.in");
  save(test->input, clean);
  free(saved.bytes);
  free(clean.bytes);
  return NULL;
}
