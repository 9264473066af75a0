/* Prints an input from the judge's generators.
 * Usage: generate PROBLEM SHAPE SEED SIZE [SCALE]   SIZE is in games or calls, and has no limit
 *        generate PROBLEM shapes                    the names of the large shapes
 *        generate gsnake every SIDE SECONDS         every game on boards up to SIDE x SIDE */
#include "../../gsnake/snake.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each second is followed by no turn, L or R: a plan is a number in base 3. */
static Text every_game(int32_t side, int32_t seconds) {
  int32_t plans = 1;
  for (int32_t i = 0; i < seconds; i++) plans *= 3;
  Text text = empty_text();
  append(&text, "%d\n", side * side * plans);
  for (int32_t board = 0; board < side * side; board++)
    for (int32_t plan = 0; plan < plans; plan++) {
      Turn turns[20];
      Game game = {.rows = 1 + board / side, .columns = 1 + board % side, .turns = turns};
      for (int32_t second = 1, rest = plan; rest > 0; second++, rest /= 3)
        if (rest % 3 != 0) turns[game.turn_count++] = (Turn){second, rest % 3 == 1 ? 'L' : 'R'};
      game_write(&text, &game);
    }
  return text;
}

int main(int argc, char **argv) {
  if (argc < 3) die("usage: generate PROBLEM SHAPE SEED SIZE [SCALE]");
  const Problem *const problem = problems[strcmp(argv[1], problems[0]->name) != 0];
  if (argc < 5) {
    for (int32_t i = 0; problem->large_shape(i) != NULL; i++) puts(problem->large_shape(i));
    return strcmp(argv[2], "shapes") != 0;
  }
  const int32_t seed = atoi(argv[3]), size = atoi(argv[4]), scale = argc > 5 ? atoi(argv[5]) : 1;
  seed_random(seed, argv[2]);
  const Recipe recipe = {argv[2], argv[2], size, problem->subtask_count};
  const Text text =
      strcmp(argv[2], "every") == 0 ? every_game(seed, size) : problem->generate(&recipe, scale);
  return fputs(text.bytes, stdout) == EOF;
}
