/* The literal answer to each game on stdin.
 * Usage: reference [SECONDS]   plays SECONDS longer than is needed, to check the early stop */
#include "../tools/support.h"
#include "snake.h"

int main(int argc, char **argv) {
  const int32_t overtime = argc > 1 ? parse_number(argv[1]) : 0;
  const int32_t games = scan_number();
  for (int32_t number = 1; number <= games; number++) {
    Game game = game_scan();
    Snake snake = game_play(game, game_settled(&game) + overtime);
    printf("Case #%d: %d\n", number, snake.length);
    snake_free(&snake);
    free(game.turns);
  }
  return 0;
}
