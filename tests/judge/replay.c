/* make replay: shows what happens in an input. Our own program reads it first, for faults. */
#include "judge.h"

bool replay(const Options *options) {
  const Problem *const problem = options->problem;
  if (options->input == NULL) die("name an input: make replay IN=file");
  demand_path("IN", options->input);
  if (options->showing.to >= 0 && options->showing.from > options->showing.to)
    die("FROM is after TO");
  const Text input = load(options->input); /* only once, as it may be a pipe */
  save(scratch("input"), input);
  const Run ours = run_own(problem->name, problem->replay_option, scratch("input"));
  const bool shown =
      problem->replay(after_byte_order_mark(input.bytes), ours.output, &options->showing);
  if (ours.ending.verdict != OK) die("%s", refusal(problem, &ours, scratch("input")));
  if (!shown)
    die("there is no game %d: the input has %d", options->showing.game, count_lines(ours.output));
  say("%s", ours.errors.bytes);
  return true;
}
