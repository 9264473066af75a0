/* gSnake for the judge. Rows and columns count from 1, as in the statement. */
#ifndef SNAKE_H
#define SNAKE_H

#include "../judge/problem.h"

/* ---- problem.c: a game as text ---- */

typedef struct {
  int32_t second;
  char side; /* 'L' or 'R' */
} Turn;

typedef struct {
  int32_t rows, columns, turn_count;
  Turn *turns;
  int32_t turns_made;
} Game;

typedef struct {
  int32_t side, turns, second; /* the most of each */
} GameLimits;

GameLimits game_limits(int32_t subtask);
/* The caller frees the turns. */
Game game_read(const char **at);
void game_write(Text *text, const Game *game);

/* ---- snake.c: the rules taken literally, for steering and for drawing a snake ---- */

typedef enum { EAST, SOUTH, WEST, NORTH } Heading;

typedef struct {
  int32_t row, column;
} Cell;

/* What is known of a cell that the head has been on. */
typedef struct {
  uint64_t number; /* from 1; 0 in a free slot */
  bool covered;    /* the snake lies on it now */
  bool handed_on;  /* the head last entered it just as the tail left it */
} Visit;

typedef struct {
  int32_t rows, columns;
  Heading heading;
  int32_t second, length;
  bool dead;
  int32_t tail_entries;    /* how often the head has entered the cell that the tail was leaving */
  bool died_on_tail_entry; /* it ran into a cell that it had entered in that way */
  Cell *path; /* the head's cell at each second; the last `length` of them are the body */
  Visit *visits;
  size_t path_room, visit_count, visit_room;
} Snake;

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

int32_t game_last_turn(const Game *game);
/* Plays one second: the move, then the turn if one follows it. */
void game_tick(Game *game, Snake *snake);
/* The snake at its death, or else one lap past its last turn. The caller frees it. */
Snake game_play(Game game);

/* ---- generate.c and replay.c: as in Problem ---- */

const char *gsnake_large_shape(int32_t index);
Text gsnake_generate(const Recipe *recipe, int32_t scale);
bool gsnake_replay(const char *input, Text answers, const Showing *showing);

#endif
