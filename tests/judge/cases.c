/* Where inputs and their right answers come from. */
#include "judge.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

Cases stored_cases(const Problem *problem) {
  const Cases cases = find_pairs(formatted("tests/%s/cases", problem->name));
  for (int32_t i = 0; i < cases.count; i++) {
    const char *const name = base_name(cases.all[i].input);
    cases.all[i].name = formatted("%.*s", (int)strcspn(name, "."), name);
  }
  return cases;
}

Case generated_case(const Options *options, Recipe recipe, const char *file) {
  seed_random(options->seed, recipe.name);
  const Text input = options->problem->generate(&recipe, options->scale);
  if (options->scale == 1 && !options->problem->is_legal(input.bytes, recipe.subtask))
    die("the generator's %s is not legal in subtask %d", recipe.name, recipe.subtask);
  const Case made = {recipe.name, scratch(file), NULL};
  save(made.input, input);
  free(input.bytes);
  return made;
}

Cases test_set(const Options *options) {
  Cases cases = stored_cases(options->problem);
  for (const Recipe *recipe = options->problem->test_set; recipe->name != NULL; recipe++) {
    progress("making %s", recipe->name);
    add_case(&cases, generated_case(options, *recipe, formatted("%s.in", recipe->name)));
  }
  return cases;
}

bool fits(const Problem *problem, const Case *test, int32_t subtask) {
  const Text input = load(test->input);
  const bool is_legal = problem->is_legal(input.bytes, subtask);
  free(input.bytes);
  return is_legal;
}

const char *refusal(const Problem *problem, const Run *ours, const char *input) {
  for (int32_t i = 0; i < PROBLEM_COUNT; i++) {
    if (problems[i] == problem) continue;
    Run other = run_own(problems[i]->name, NULL, input);
    const bool is_theirs = other.ending.verdict == OK && other.errors.size == 0;
    free_run(&other);
    if (is_theirs)
      return formatted("%s; this is an input for PROBLEM=%s", first_line(ours->errors),
                       problems[i]->name);
  }
  return first_line(ours->errors);
}

static const char *fault_in_file(const char *path) {
  if (access(path, R_OK) != 0) return formatted("cannot read %s: %s", path, strerror(errno));
  return is_file(path) ? NULL : formatted("%s is not an ordinary file", path);
}

static const char *fault_in_answer(const char *path) {
  if (fault_in_file(path) != NULL) return fault_in_file(path);
  const Text text = load(path);
  const bool has_nul = strlen(text.bytes) < text.size;
  free(text.bytes);
  return has_nul ? formatted("%s is not plain text (saved as UTF-16?)", path) : NULL;
}

/* Our own program says what is wrong with an input, so the judge needs no second careful reader. */
const char *clean_case(const Problem *problem, Case *test) {
  const char *fault = fault_in_file(test->input);
  if (fault != NULL) return fault;
  Run check = run_own(problem->name, NULL, test->input);
  if (check.ending.verdict != OK) fault = refusal(problem, &check, test->input);
  else if (test->answer != NULL) fault = fault_in_answer(test->answer);
  free_run(&check);
  if (fault != NULL) return fault;

  const Text saved = load(test->input), clean = problem->cleaned(saved.bytes);
  test->input = scratch("cleaned.in");
  save(test->input, clean);
  free(saved.bytes);
  free(clean.bytes);
  return NULL;
}

/* An editor may have added a byte-order mark or a last Ctrl-Z, or ended the lines with CR alone. */
static Text load_answer(const char *path) {
  const Text saved = load(path);
  const char *const start = after_byte_order_mark(saved.bytes);
  Text answer = empty_text();
  append_bytes(&answer, start, strcspn(start, "\x1A"));
  for (char *at = answer.bytes; (at = strchr(at, '\r')) != NULL;) *at = '\n';
  free(saved.bytes);
  return answer;
}

Text expected_answer(const Problem *problem, const Case *test) {
  if (test->answer != NULL) return load_answer(test->answer);
  const Run plain = run_own(formatted("%s-plain", problem->name), NULL, test->input);
  if (plain.ending.verdict != OK) die("the plain solution could not answer %s", test->name);
  free(plain.errors.bytes);
  return plain.output;
}
