/* Draws one game second by second, and says how it ended. A terminal gets an animation, and
 * anything else gets the frames one below the other. */
#include "snake.h"

#include <stdlib.h>
#include <time.h>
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

static void draw(Text *frame, const Snake *snake) {
  static const char *const headings[] = {"right", "down", "left", "up"};
  const Cell head = snake_head(snake);
  append(frame, "second %d: length %d, head at (%d, %d), facing %s\n", snake->second, snake->length,
         head.row, head.column, headings[snake->heading]);
  if (snake->columns > WINDOW_COLUMNS)
    append(frame, "%8sfrom column %d\n", "", shown(0, WINDOW_COLUMNS, snake->columns, head.column));
  for (int32_t y = 0; y < snake->rows && y < WINDOW_ROWS; y++) {
    Cell cell = {shown(y, WINDOW_ROWS, snake->rows, head.row), 0};
    append(frame, "%7d", cell.row);
    for (int32_t x = 0; x < snake->columns && x < WINDOW_COLUMNS; x++) {
      cell.column = shown(x, WINDOW_COLUMNS, snake->columns, head.column);
      append_bytes(frame, (char[]){' ', symbol(snake, cell)}, 2);
    }
    append(frame, "\n");
  }
}

static void show_frame(const Snake *snake, const char *title, int32_t delay) {
  const bool animated = delay > 0 && isatty(STDOUT_FILENO);
  Text frame = empty_text();
  if (animated) append(&frame, "\033[H\033[2J%s", title);
  draw(&frame, snake);
  say("%s\n", frame.bytes);
  free(frame.bytes);
  if (animated) nanosleep(&(struct timespec){delay / 1000, delay % 1000 * 1000000L}, NULL);
}

static void print_ending(const Snake *snake) {
  const Cell head = snake_head(snake);
  if (snake->dead)
    say("The snake dies at second %d, running into itself at (%d, %d).", snake->second, head.row,
        head.column);
  else
    say("The snake survives to second 1000000000: from second %d it only repeats its lap.",
        snake->second);
  say(" Final length: %d.\n", snake->length);
}

bool gsnake_replay(const char *input, Text answers, const Showing *showing) {
  if (showing->game > count_lines(answers)) return false;
  scan_number(&input);
  for (int32_t skipped = 1; skipped < showing->game; skipped++) free(game_read(&input).turns);
  Game game = game_read(&input);
  Snake ending = game_play(game);
  const bool is_chosen = showing->from >= 0 || showing->to >= 0;
  int32_t from = is_chosen ? showing->from : ending.second - USUAL_SECONDS;
  from = from < 0 ? 0 : from < ending.second ? from : ending.second;
  const int32_t to = showing->to >= 0 && showing->to < ending.second ? showing->to : ending.second;

  const char *const title =
      formatted("Game %d, %d x %d, seconds %d to %d of %d (choose with GAME=, FROM= and TO=)\n"
                "* food   o body   t tail   > v < ^ head   X crash\n\n",
                showing->game, game.rows, game.columns, from, to, ending.second);
  say("%s", title);
  Snake snake = snake_start(game.rows, game.columns);
  for (;; game_tick(&game, &snake)) {
    if (snake.second >= from) show_frame(&snake, title, showing->delay);
    if (snake.second == to) break;
  }
  print_ending(&ending);
  snake_free(&snake);
  snake_free(&ending);
  free(game.turns);
  return true;
}
