/* Prints a line of NAME=VALUE facts about each game on stdin, mostly up to its last turn.
 * The tests use them to check that a generator makes what it is named for. */
#include "../../gsnake/snake.h"
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  int32_t longest[4]; /* run, by heading */
  int32_t shortest;   /* run, of any heading */
  int32_t revisits;   /* moves on to the old trail */
  int32_t crossings;  /* those of them that follow a move on to new ground */
} Facts;

static Facts watch(Game *game, Snake *snake) {
  Facts facts = {.shortest = INT32_MAX};
  bool on_trail = false;
  for (int32_t run = 1; !snake->dead && snake->second < game_last_turn(game); run++) {
    const Heading heading = snake->heading;
    const Cell next = snake_next_cell(snake, heading);
    facts.crossings += !on_trail && snake_visited(snake, next);
    on_trail = snake_visited(snake, next);
    facts.revisits += on_trail;
    game_tick(game, snake);
    if (snake->heading == heading) continue;
    if (run > facts.longest[heading]) facts.longest[heading] = run;
    if (run < facts.shortest) facts.shortest = run;
    run = 0;
  }
  return facts;
}

int main(void) {
  const char *input = load("/dev/stdin").bytes;
  for (int32_t games = scan_number(&input); games > 0; games--) {
    Game game = game_read(&input);
    Snake ending = game_play(game);
    printf("death=%d all_tail_entries=%d ", ending.dead ? ending.second : 0, ending.tail_entries);
    printf("ends_on_tail=%d ", same_cell(snake_head(&ending), snake_tail(&ending)));
    snake_free(&ending);
    Snake snake = snake_start(game.rows, game.columns);
    const Facts facts = watch(&game, &snake);
    printf("rows=%d columns=%d turns=%d alive=%d seconds=%d size=%d ", game.rows, game.columns,
           game.turn_count, !snake.dead, snake.second, snake.length);
    printf("east=%d south=%d west=%d north=%d shortest=%d ", facts.longest[EAST],
           facts.longest[SOUTH], facts.longest[WEST], facts.longest[NORTH], facts.shortest);
    printf("revisits=%d crossings=%d tail_entries=%d\n", facts.revisits, facts.crossings,
           snake.tail_entries);
    snake_free(&snake);
    free(game.turns);
  }
  return 0;
}
