/* The judge. The Makefile runs it from the top of the project, as: judge COMMAND NAME=VALUE... */
#include "judge.h"

#include <string.h>

static bool judge(const Options *options) {
  return options->data != NULL ? judge_folder(options) : score(options);
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    bool (*run)(const Options *options);
  } commands[] = {
      {"judge", judge}, {"stress", stress}, {"bench", bench}, {"replay", replay}, {"data", data}};

  if (argc > 3 && strcmp(argv[1], "watch") == 0) return watch(argv[2], argv + 3);
  for (int32_t i = 0; argc > 1 && i < COUNT(commands); i++) {
    if (strcmp(argv[1], commands[i].name) != 0) continue;
    const Options options = parse_options(argv[1], argv + 2);
    open_scratch();
    return commands[i].run(&options) ? 0 : 1;
  }
  die("run the judge through make: see make help");
}
