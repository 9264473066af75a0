/* gSnake as one would write it in a contest: the snake moves one cell a second.
 *
 * The board is too large to store, so a hash set remembers the food that is gone, and another the
 * cells that the snake is on. The body is a deque. After the last turn the snake goes straight, and
 * once round the board it is dead or has eaten all that it ever will, so the game stops there.
 *
 * Time and memory: O(last turn's second + rows + columns). It trusts its input. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

typedef int64_t Cell; /* row * columns + column + 1, with rows and columns counted from 0 */

/* Open addressing. A slot holds 0 if it is free, a cell that is in the set, or minus a cell that
 * was in it. A cell keeps its slot for good, so there must be a slot for each one ever added. */
typedef struct {
  Cell *slots;
  size_t room;
} CellSet;

static void *zeroed(size_t count, size_t size) {
  void *const memory = calloc(count, size);
  if (memory == NULL) abort();
  return memory;
}

/* Makes cells that follow any pattern look random. A multiplication carries each bit into all those
 * above it, and the shift folds the high bits back down. A multiplication alone would leave some
 * patterns bunched, such as a column of a board whose width is a Fibonacci number. */
static uint64_t hash(Cell cell) {
  uint64_t bits = (uint64_t)cell;
  for (int round = 0; round < 2; round++) {
    bits *= 0x9E3779B97F4A7C15U; /* 2^64 divided by the golden ratio: odd, with well-mixed bits */
    bits ^= bits >> 32;
  }
  return bits;
}

/* The cell's slot, or else the free one that it would take. */
static Cell *slot_for(CellSet cells, Cell cell) {
  size_t slot = (size_t)(hash(cell) % cells.room);
  while (cells.slots[slot] != 0 && llabs(cells.slots[slot]) != cell) slot = (slot + 1) % cells.room;
  return &cells.slots[slot];
}

static bool contains(CellSet cells, Cell cell) { return *slot_for(cells, cell) == cell; }
static void add(CellSet cells, Cell cell) { *slot_for(cells, cell) = cell; }
static void take_out(CellSet cells, Cell cell) { *slot_for(cells, cell) = -cell; }

/* sides[i] is the letter of the turn that follows second seconds[i]. */
static int play(int rows, int columns, int turns, const int *seconds, const char *sides) {
  const int end = (turns > 0 ? seconds[turns - 1] : 0) + (rows > columns ? rows : columns);
  /* The head visits at most this many cells, and about half of them have food. So each set gets
   * about twice the slots that it can fill, which keeps the searches short. */
  const size_t visited = (size_t)((Cell)rows * columns <= end ? rows * columns : end + 1);
  const CellSet eaten = {(Cell *)zeroed(visited + 1, sizeof(Cell)), visited + 1};
  const CellSet occupied = {(Cell *)zeroed(2 * visited, sizeof(Cell)), 2 * visited};
  Cell *const body = (Cell *)zeroed((size_t)end + 1, sizeof(Cell)); /* from `tail` to `head` */
  int tail = 0, head = 0, row = 0, column = 0, down = 0, across = 1;
  add(occupied, body[head] = 1);

  for (int second = 1, turn = 0; second <= end; second++) {
    row = (row + down + rows) % rows;
    column = (column + across + columns) % columns;
    const Cell cell = body[++head] = (Cell)row * columns + column + 1;
    if ((row + column) % 2 == 1 && !contains(eaten, cell)) add(eaten, cell);
    else take_out(occupied, body[tail++]); /* the tail leaves before the head arrives */
    if (contains(occupied, cell)) break;
    add(occupied, cell);

    if (turn < turns && seconds[turn] == second) {
      const int clockwise = sides[turn++] == 'R' ? 1 : -1, was_down = down;
      down = clockwise * across;
      across = -clockwise * was_down;
    }
  }
  free(eaten.slots);
  free(occupied.slots);
  free(body);
  return head - tail + 1;
}

int main(void) {
  int games, turns, rows, columns;
  if (scanf("%d", &games) != 1) abort();
  for (int game = 1; game <= games; game++) {
    if (scanf("%d %d %d", &turns, &rows, &columns) != 3) abort();
    int *const seconds = (int *)zeroed((size_t)turns + 1, sizeof(int));
    char *const sides = (char *)zeroed((size_t)turns + 1, sizeof(char));
    for (int i = 0; i < turns; i++)
      if (scanf("%d %c", &seconds[i], &sides[i]) != 2) abort();
    printf("Case #%d: %d\n", game, play(rows, columns, turns, seconds, sides));
    free(seconds);
    free(sides);
  }
  return 0;
}
