/* The rules of gSnake, taken literally: a snake that moves one cell a second.
 * Rows and columns count from 1, as in the statement. */
#ifndef SNAKE_H
#define SNAKE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { EAST, SOUTH, WEST, NORTH } Heading;

typedef struct {
  int32_t row, column;
} Cell;

/* What is known of a cell that the head has been on. */
typedef struct {
  uint64_t number; /* from 1; 0 in a free slot */
  bool covered;    /* the snake lies on it now */
} Visit;

typedef struct {
  int32_t rows, columns;
  Heading heading;
  int32_t second, length;
  bool dead;
  Cell *path; /* the head's cell at each second; the last `length` of them are the body */
  Visit *visits;
  size_t path_room, visit_count, visit_room;
} Snake;

typedef struct {
  int32_t second;
  char side; /* 'L' or 'R' */
} Turn;

typedef struct {
  int32_t rows, columns, turn_count;
  Turn *turns;
  int32_t turns_made;
} Game;

Snake snake_start(int32_t rows, int32_t columns);
void snake_free(Snake *snake);
Cell snake_head(const Snake *snake);
Cell snake_tail(const Snake *snake);
Cell snake_next_cell(const Snake *snake, Heading heading);
bool snake_visited(const Snake *snake, Cell cell);
bool snake_covers(const Snake *snake, Cell cell);
bool snake_sees_food(const Snake *snake, Cell cell);
void snake_move(Snake *snake);

bool same_cell(Cell first, Cell second);
Heading turned(Heading heading, char side);

/* Reads one game from stdin. The caller frees its turns. */
Game game_scan(void);
int32_t game_last_turn(const Game *game);
/* A second after which the length cannot change: one lap past the last turn. */
int32_t game_settled(const Game *game);
/* Plays one second: the move, then the turn if one follows it. */
void game_tick(Game *game, Snake *snake);
/* The snake at its death or at second `end`, whichever comes first. The caller frees it. */
Snake game_play(Game game, int32_t end);

#endif
