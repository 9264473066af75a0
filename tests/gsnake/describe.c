/* Prints a line of NAME=VALUE facts about each game on stdin, up to its last turn.
 * The tests use them to check that a generator makes what it is named for. */
#include "../tools/support.h"
#include "snake.h"

typedef struct {
  int32_t longest[4]; /* run, by heading */
  int32_t shortest;   /* run, of any heading */
  int32_t revisits;   /* moves on to the old trail */
  int32_t crossings;  /* those of them that follow a move on to new ground */
  int32_t tail_entries;
} Facts;

static bool is_legal(const Game *game) {
  bool legal = game->turn_count >= 1 && game->turn_count <= 100000 && game->rows >= 1 &&
               game->rows <= 100000 && game->columns >= 1 && game->columns <= 100000 &&
               game_last_turn(game) <= 1000000;
  for (int32_t i = 0; i < game->turn_count; i++) {
    const Turn *const turn = &game->turns[i];
    legal = legal && turn->second > (i > 0 ? turn[-1].second : 0);
    legal = legal && (turn->side == 'L' || turn->side == 'R');
  }
  return legal;
}

static Facts watch(Game *game, Snake *snake) {
  Facts facts = {.shortest = INT32_MAX};
  bool on_trail = false;
  for (int32_t run = 1; !snake->dead && snake->second < game_last_turn(game); run++) {
    const Heading heading = snake->heading;
    const Cell next = snake_next_cell(snake, heading);
    facts.crossings += !on_trail && snake_visited(snake, next);
    on_trail = snake_visited(snake, next);
    facts.revisits += on_trail;
    facts.tail_entries += snake->length > 2 && same_cell(next, snake_tail(snake));
    game_tick(game, snake);
    if (snake->heading == heading) continue;
    if (run > facts.longest[heading]) facts.longest[heading] = run;
    if (run < facts.shortest) facts.shortest = run;
    run = 0;
  }
  return facts;
}

int main(void) {
  for (int32_t games = scan_number(); games > 0; games--) {
    Game game = game_scan();
    Snake snake = snake_start(game.rows, game.columns);
    const Facts facts = watch(&game, &snake);
    printf("legal=%d rows=%d columns=%d turns=%d alive=%d seconds=%d size=%d ", is_legal(&game),
           game.rows, game.columns, game.turn_count, !snake.dead, snake.second, snake.length);
    printf("east=%d south=%d west=%d north=%d shortest=%d ", facts.longest[EAST],
           facts.longest[SOUTH], facts.longest[WEST], facts.longest[NORTH], facts.shortest);
    printf("revisits=%d crossings=%d tail_entries=%d\n", facts.revisits, facts.crossings,
           facts.tail_entries);
    snake_free(&snake);
    free(game.turns);
  }
  return 0;
}
