/* Where inputs and their right answers come from. */
#include "judge.h"

#include <stdlib.h>
#include <string.h>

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
