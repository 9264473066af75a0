/* Draws one game from stdin, second by second, and says how it ended.
 * Usage: replay GAME FROM TO DELAY   FROM and TO may be empty; DELAY is in milliseconds
 * A terminal gets an animation, and anything else gets the frames one below the other. */
#include "../tools/support.h"
#include "snake.h"
#include <unistd.h>

enum { WINDOW_ROWS = 17, WINDOW_COLUMNS = 35, USUAL_SECONDS = 100 };

static char symbol(const Snake *snake, Cell cell) {
  if (same_cell(cell, snake_head(snake))) return ">v<^X"[snake->dead ? 4 : snake->heading];
  if (snake_covers(snake, cell)) return same_cell(cell, snake_tail(snake)) ? 't' : 'o';
  return snake_sees_food(snake, cell) ? '*' : '.';
}

/* The row or column at `offset` in the window: the whole side, or else a part round the head. */
static int32_t shown(int32_t offset, int32_t window, int32_t side, int32_t head) {
  return side <= window ? offset + 1 : (head - 1 - window / 2 + offset + side) % side + 1;
}

static void draw(const Snake *snake) {
  static const char *const headings[] = {"right", "down", "left", "up"};
  const Cell head = snake_head(snake);
  printf("second %d: length %d, head at (%d, %d), facing %s\n", snake->second, snake->length,
         head.row, head.column, headings[snake->heading]);
  if (snake->columns > WINDOW_COLUMNS)
    printf("%8sfrom column %d\n", "", shown(0, WINDOW_COLUMNS, snake->columns, head.column));
  for (int32_t y = 0; y < snake->rows && y < WINDOW_ROWS; y++) {
    Cell cell = {shown(y, WINDOW_ROWS, snake->rows, head.row), 0};
    printf("%7d", cell.row);
    for (int32_t x = 0; x < snake->columns && x < WINDOW_COLUMNS; x++) {
      cell.column = shown(x, WINDOW_COLUMNS, snake->columns, head.column);
      printf(" %c", symbol(snake, cell));
    }
    putchar('\n');
  }
  putchar('\n');
}

static void show_frame(const Snake *snake, const char *title, int32_t delay) {
  const bool animated = isatty(STDOUT_FILENO) && delay > 0;
  if (animated) printf("\033[H\033[2J%s", title);
  draw(snake);
  if (!animated) return;
  fflush(stdout);
  nanosleep(&(struct timespec){delay / 1000, delay % 1000 * 1000000L}, NULL);
}

static void print_ending(const Snake *snake) {
  const Cell head = snake_head(snake);
  if (snake->dead)
    printf("The snake dies at second %d, running into itself at (%d, %d).", snake->second, head.row,
           head.column);
  else
    printf("The snake survives to second 1000000000: from second %d it only repeats its lap.",
           snake->second);
  printf(" Final length: %d.\n", snake->length);
}

static Game scan_game_number(int32_t number) {
  const int32_t games = scan_number();
  if (number < 1 || number > games) {
    fprintf(stderr, "replay: there is no game %d; the input has %d\n", number, games);
    exit(2);
  }
  for (int32_t skipped = 1; skipped < number; skipped++) free(game_scan().turns);
  return game_scan();
}

int main(int argc, char **argv) {
  require(argc == 5, "usage: replay GAME FROM TO DELAY");
  const int32_t number = parse_number(argv[1]), delay = parse_number(argv[4]);
  Game game = scan_game_number(number);
  Snake ending = game_play(game, game_settled(&game));
  int32_t from = *argv[2] ? parse_number(argv[2]) : 0;
  const int32_t to = *argv[3] ? parse_number(argv[3]) : INT32_MAX;
  require(from <= to, "replay: FROM is after TO");
  if (!*argv[2] && !*argv[3] && ending.second > USUAL_SECONDS) from = ending.second - USUAL_SECONDS;
  if (from > ending.second) from = ending.second;

  char title[256];
  snprintf(title, sizeof title,
           "Game %d, %d x %d, seconds %d to %d of %d (choose with GAME=, FROM= and TO=)\n"
           "* food   o body   t tail   > v < ^ head   X crash\n\n",
           number, game.rows, game.columns, from, to < ending.second ? to : ending.second,
           ending.second);
  fputs(title, stdout);
  Snake snake = snake_start(game.rows, game.columns);
  for (; snake.second <= to; game_tick(&game, &snake)) {
    if (snake.second >= from) show_frame(&snake, title, delay);
    if (snake.second == ending.second) break;
  }
  print_ending(&ending);
  snake_free(&snake);
  snake_free(&ending);
  free(game.turns);
  return 0;
}
