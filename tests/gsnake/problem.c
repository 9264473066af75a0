/* gSnake's inputs as text, and which of them each command runs. */
#include "snake.h"

#include <ctype.h>
#include <stdlib.h>

enum { MOST_GAMES = 10 };
typedef enum { GAMES, TURNS, ITEM_KINDS } ItemKind;

GameLimits game_limits(int32_t subtask) {
  return subtask == 1 ? (GameLimits){100, 100, 2000} : (GameLimits){100000, 100000, 1000000};
}

Game game_read(const char **at) {
  Game game = {0};
  game.turn_count = scan_number(at);
  game.rows = scan_number(at);
  game.columns = scan_number(at);
  game.turns = resized(NULL, (size_t)game.turn_count * sizeof(Turn));
  for (int32_t i = 0; i < game.turn_count; i++) {
    game.turns[i].second = scan_number(at);
    game.turns[i].side = (char)toupper(scan_letter(at));
  }
  return game;
}

void game_write(Text *text, const Game *game) {
  append(text, "%d %d %d\n", game->turn_count, game->rows, game->columns);
  for (int32_t i = 0; i < game->turn_count; i++)
    append(text, "%d %c\n", game->turns[i].second, game->turns[i].side);
}

static bool drop(const char *input, int32_t kind, int32_t from, int32_t count, Text *rest) {
  const int32_t games = scan_number(&input);
  Text kept = empty_text();
  int32_t kept_games = 0, item = 0;
  for (int32_t i = 0; i < games; i++) {
    Game game = game_read(&input);
    if (kind == TURNS) {
      const Turn *const end = game.turns + game.turn_count;
      game.turn_count = 0;
      for (const Turn *turn = game.turns; turn < end; turn++, item++)
        if (item < from || item >= from + count) game.turns[game.turn_count++] = *turn;
    }
    if (kind == TURNS || item < from || item >= from + count) {
      game_write(&kept, &game);
      kept_games++;
    }
    item += kind == GAMES;
    free(game.turns);
  }
  append(rest, "%d\n%s", kept_games, kept.bytes);
  free(kept.bytes);
  return from < item;
}

static Text cleaned(const char *input) {
  Text text = empty_text();
  drop(after_byte_order_mark(input), GAMES, 0, 0, &text);
  return text;
}

static bool is_legal_game(const char **at, GameLimits most) {
  int32_t turns, side, second = 0;
  bool legal = expect_number(at, 1, most.turns, &turns) && expect_text(at, " ") &&
               expect_number(at, 1, most.side, &side) && expect_text(at, " ") &&
               expect_number(at, 1, most.side, &side) && expect_text(at, "\n");
  for (int32_t i = 0; legal && i < turns; i++)
    legal = expect_number(at, second + 1, most.second, &second) &&
            (expect_text(at, " L\n") || expect_text(at, " R\n"));
  return legal;
}

static bool is_legal(const char *input, int32_t subtask) {
  int32_t games;
  bool legal = expect_number(&input, 1, MOST_GAMES, &games) && expect_text(&input, "\n");
  for (int32_t i = 0; legal && i < games; i++) legal = is_legal_game(&input, game_limits(subtask));
  return legal && *input == '\0';
}

/* A sparse game is short to write, but long for a solution that moves one cell a second. */
static const Recipe small_inputs[] = {
    {"tiny", "tiny", 10, 0},
    {"small", "small", 10, 0},
    {"traps", "traps", 10, 0},
    {"repeats", "repeats", 10, 0},
    {"straddle", "straddle", 10, 0},
    {"sparse", "sparse", 1, 0},
    {0},
};

/* So many games within the Small limits, and then as many within the Large ones. */
#define BOTH_SIZES(name, shape, games)                                                             \
  {"small-" name, shape, games, 1}, { "large-" name, shape, games, 2 }

static const Recipe test_set[] = {
    {"tiny-boards", "tiny", 10, 1},
    {"small-boards", "small", 10, 1},
    {"small-thin-boards", "thin", 10, 1},
    {"small-odd-boards", "odd", 10, 1},
    {"enters-the-cell-that-the-tail-leaves", "tail-entry", 10, 1},
    {"dies-on-a-cell-taken-from-the-tail", "tail-crash", 10, 1},
    {"reaches-the-tail-a-second-too-soon", "near-miss", 10, 1},
    {"dies-after-the-last-turn", "late-death", 10, 1},
    {"repeating-turns", "repeats", 10, 1},
    {"steered-near-its-own-body", "straddle", 10, 1},
    {"many-laps-of-a-tiny-board", "ring", 10, 1},
    {"small-far-apart-turns", "sparse", 10, 1},
    {"small-limits", "limits", 10, 1},
    {"steered-across-multiples-of-64", "straddle", 10, 2},
    {"long-repeating-turns", "repeats", 10, 2},
    {"large-thin-boards", "thin", 10, 2},
    {"large-odd-boards", "odd", 4, 2},
    {"non-square-boards-with-few-turns", "sparse", 10, 2},
    {"a-million-seconds-on-a-tiny-board", "ring", 10, 2},
    {"short-runs", "stairs", 1, 2},
    {"long-runs", "long", 1, 2},
    {"covers-the-board-many-times", "helix", 2, 2},
    {"chases-its-tail", "chase", 1, 2},
    {"crosses-its-trail-densely", "weave", 2, 2},
    {"power-of-two-steps", "stride", 1, 2},
    {"wraps-at-most-turns", "band", 1, 2},
    {"large-limits", "limits", 10, 2},
    BOTH_SIZES("games-after-a-turn-at-the-first-second", "after-first", 4),
    BOTH_SIZES("games-after-a-turn-at-the-last-second", "after-last", 4),
    BOTH_SIZES("game-then-smaller-ones", "dwindle", 10),
    BOTH_SIZES("longest-snakes", "longest", 10),
    {"diagonals", "diagonal", 3, 2},
    {0},
};

const Problem gsnake_problem = {
    .name = "gsnake",
    .subtask_count = 2,
    .subtasks = {{.points = 13, .seconds = 30}, {.points = 19, .seconds = 60}},
    .answer_to = "case",
    .small_inputs = small_inputs,
    .test_set = test_set,
    .large_shape = gsnake_large_shape,
    .bench_size = MOST_GAMES,
    .stress_size = 1,
    .generate = gsnake_generate,
    .cleaned = cleaned,
    .is_legal = is_legal,
    .item_kinds = ITEM_KINDS,
    .drop = drop,
    .replay = gsnake_replay,
    .has_games = true,
};
