/* A snake that moves one cell a second, and can be asked about any cell. */
#include "snake.h"

#include <stdlib.h>
#include <string.h>

/* ---- Visited cells: an open-addressing table, at most half full ---- */

static uint64_t cell_number(const Snake *snake, Cell cell) {
  return (uint64_t)(cell.row - 1) * (uint64_t)snake->columns + (uint64_t)cell.column;
}

static Visit *slot_of(const Snake *snake, uint64_t number) {
  const size_t last = snake->visit_room - 1;
  size_t slot = (size_t)scrambled(number) & last;
  while (snake->visits[slot].number != 0 && snake->visits[slot].number != number)
    slot = (slot + 1) & last;
  return &snake->visits[slot];
}

static Visit *visit_of(const Snake *snake, Cell cell) {
  return slot_of(snake, cell_number(snake, cell));
}

static void grow_visits(Snake *snake) {
  Visit *const old = snake->visits;
  const size_t old_room = snake->visit_room;
  snake->visit_room = old_room > 0 ? 4 * old_room : 64;
  snake->visits = resized(NULL, snake->visit_room * sizeof(Visit));
  memset(snake->visits, 0, snake->visit_room * sizeof(Visit));
  for (size_t i = 0; i < old_room; i++)
    if (old[i].number != 0) *slot_of(snake, old[i].number) = old[i];
  free(old);
}

/* ---- The snake ---- */

static void place_head(Snake *snake, Cell cell, bool handed_on) {
  if ((size_t)snake->second == snake->path_room) {
    snake->path_room = 2 * snake->path_room + 64;
    snake->path = resized(snake->path, snake->path_room * sizeof(Cell));
  }
  snake->path[snake->second] = cell;
  if (2 * snake->visit_count >= snake->visit_room) grow_visits(snake);
  if (!snake_visited(snake, cell)) snake->visit_count++;
  *visit_of(snake, cell) = (Visit){cell_number(snake, cell), true, handed_on};
}

Snake snake_start(int32_t rows, int32_t columns) {
  Snake snake = {.rows = rows, .columns = columns, .heading = EAST, .length = 1};
  place_head(&snake, (Cell){1, 1}, false);
  return snake;
}

void snake_free(Snake *snake) {
  free(snake->path);
  free(snake->visits);
}

Cell snake_head(const Snake *snake) { return snake->path[snake->second]; }

Cell snake_tail(const Snake *snake) { return snake->path[snake->second - snake->length + 1]; }

Cell snake_next_cell(const Snake *snake, Heading heading) {
  Cell cell = snake_head(snake);
  switch (heading) {
  case EAST: cell.column = cell.column == snake->columns ? 1 : cell.column + 1; break;
  case WEST: cell.column = cell.column == 1 ? snake->columns : cell.column - 1; break;
  case SOUTH: cell.row = cell.row == snake->rows ? 1 : cell.row + 1; break;
  case NORTH: cell.row = cell.row == 1 ? snake->rows : cell.row - 1; break;
  }
  return cell;
}

bool snake_visited(const Snake *snake, Cell cell) { return visit_of(snake, cell)->number != 0; }

bool snake_covers(const Snake *snake, Cell cell) { return visit_of(snake, cell)->covered; }

bool snake_sees_food(const Snake *snake, Cell cell) {
  return (cell.row + cell.column) % 2 == 1 && !snake_visited(snake, cell);
}

void snake_move(Snake *snake) {
  const Cell next = snake_next_cell(snake, snake->heading);
  const bool enters_tail = snake->length > 2 && same_cell(next, snake_tail(snake));
  if (snake_sees_food(snake, next)) snake->length++;
  else visit_of(snake, snake_tail(snake))->covered = false;
  snake->dead = snake_covers(snake, next);
  snake->died_on_tail_entry = snake->dead && visit_of(snake, next)->handed_on;
  snake->tail_entries += enters_tail;
  snake->second++;
  place_head(snake, next, enters_tail);
}

bool same_cell(Cell first, Cell second) {
  return first.row == second.row && first.column == second.column;
}

Heading turned(Heading heading, char side) {
  return (Heading)((heading + (side == 'R' ? 1 : 3)) % 4);
}

/* ---- A game ---- */

int32_t game_last_turn(const Game *game) {
  return game->turn_count > 0 ? game->turns[game->turn_count - 1].second : 0;
}

void game_tick(Game *game, Snake *snake) {
  snake_move(snake);
  if (snake->dead || game->turns_made == game->turn_count) return;
  if (game->turns[game->turns_made].second == snake->second)
    snake->heading = turned(snake->heading, game->turns[game->turns_made++].side);
}

Snake game_play(Game game) {
  const int32_t end = game_last_turn(&game) + (game.rows > game.columns ? game.rows : game.columns);
  Snake snake = snake_start(game.rows, game.columns);
  while (!snake.dead && snake.second < end) game_tick(&game, &snake);
  return snake;
}
