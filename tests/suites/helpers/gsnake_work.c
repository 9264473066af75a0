/* Plays the input on gsnake.c, and prints NAME=VALUE facts about the work that each game took,
 * which right answers alone do not show. */
int program_main(int argc, char **argv);
#define main program_main
#include "../../../gsnake.c"
#undef main

int main(void) {
  for (int64_t games = read_number("games", 0, INT32_MAX); games > 0; games--) {
    read_and_play_game();
    printf("runs=%" PRIu32 " marked_strips=%" PRIu32 " seconds=%" PRId32 "\n", body.head - 1,
           strip_count, snake.second);
  }
  return 0;
}
