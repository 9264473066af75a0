/* Options come from make's command line alone. A mistake in one must stop the command, or it would
 * test something other than what was meant, and might pass. */
#include "judge.h"

#include <stdlib.h>
#include <string.h>

enum { HUGE_NUMBER = 999999999 };

static const char testers[] = "judge stress bench"; /* the commands that run a solution */

typedef struct {
  const char *name;
  const char *commands; /* those that use it */
  const char **path;    /* where its value is stored, if that is a path */
  int32_t *number;      /* where its value is stored, if that is a whole number */
  int32_t least, most;
} Option;

static const char *problem_choices(void) {
  return formatted("PROBLEM=%s or PROBLEM=%s", problems[0]->name, problems[1]->name);
}

static const Problem *parse_problem(const char *value) {
  for (int32_t i = 0; i < PROBLEM_COUNT; i++)
    if (strcmp(value, problems[i]->name) == 0) return problems[i];
  die("unknown problem '%s': use %s", value, problem_choices());
}

static double parse_timeout(const char *value) {
  char *end;
  const double seconds = strtod(value, &end);
  if (*end == '\0' && seconds > 0 && seconds <= HUGE_NUMBER) return seconds;
  die("TIMEOUT must be a number of seconds above 0, such as 2 or 0.5, not '%s'", value);
}

static int32_t parse_number(const Option *option, const char *value) {
  char *end;
  const long long number = strtoll(value, &end, 10);
  if (*end == '\0' && number >= option->least && number <= option->most) return (int32_t)number;
  die("%s must be a whole number from %d to %d, not '%s'", option->name, option->least,
      option->most, value);
}

/* Some shells leave the ~ of SOL=~/mine.c as it is. */
static const char *parse_path(const char *value) {
  const char *const home = getenv("HOME");
  return strncmp(value, "~/", 2) == 0 && home != NULL ? formatted("%s%s", home, value + 1) : value;
}

static void set_option(Options *options, const char *command, const char *name, const char *value) {
  const Option known[] = {
      {"PROBLEM", "judge stress bench replay data", NULL, NULL, 0, 0},
      {"TIMEOUT", testers, NULL, NULL, 0, 0},
      {"SOL", testers, &options->solution, NULL, 0, 0},
      {"DATA", "judge bench", &options->data, NULL, 0, 0},
      {"IN", "replay", &options->input, NULL, 0, 0},
      {"OUT", "data", &options->out, NULL, 0, 0},
      {"MEMORY", testers, NULL, &options->memory, 1, 1 << 20},
      {"SANITIZE", testers, NULL, &options->sanitize, 0, 1},
      {"SUBTASK", "judge stress", NULL, &options->subtask, 1, HUGE_NUMBER},
      {"SEED", "judge stress bench data", NULL, &options->seed, 0, HUGE_NUMBER},
      {"ROUNDS", "stress", NULL, &options->rounds, 1, HUGE_NUMBER},
      {"SHRINK", "stress", NULL, &options->shrink, 0, HUGE_NUMBER},
      {"RUNS", "bench", NULL, &options->runs, 1, 1000000},
      {"SCALE", "bench", NULL, &options->scale, 1, 10},
      {"GAME", "replay", NULL, &options->showing.game, 1, HUGE_NUMBER},
      {"FROM", "replay", NULL, &options->showing.from, 0, INT32_MAX},
      {"TO", "replay", NULL, &options->showing.to, 0, INT32_MAX},
      {"DELAY", "replay", NULL, &options->showing.delay, 0, HUGE_NUMBER},
  };
  const Option *option = known;
  while (option < known + COUNT(known) && strcmp(option->name, name) != 0) option++;
  if (option == known + COUNT(known)) die("unknown option %s: make help lists the options", name);
  if (*value == '\0' && option->path == &options->solution) die("SOL is empty: name a file");
  if (*value == '\0') return;
  if (strstr(option->commands, command) == NULL) die("make %s does not take %s", command, name);

  if (option->path != NULL) *option->path = parse_path(value);
  else if (option->number != NULL) *option->number = parse_number(option, value);
  else if (strcmp(name, "TIMEOUT") == 0) options->timeout = parse_timeout(value);
  else options->problem = parse_problem(value);
}

Options parse_options(const char *command, char **words) {
  Options options = {.memory = 1024, .seed = 1, .rounds = 50, .shrink = 120, .runs = 9, .scale = 1};
  options.showing = (Showing){.game = -1, .from = -1, .to = -1, .delay = 300};
  for (; *words != NULL; words++) {
    char *const equals = strchr(*words, '=');
    if (equals == NULL) die("expected NAME=VALUE, found %s", *words);
    *equals = '\0';
    set_option(&options, command, *words, equals + 1);
  }

  const char *const stray = getenv("SOL");
  if (options.solution == NULL && stray != NULL && *stray != '\0' &&
      strstr(testers, command) != NULL)
    die("SOL is set in the environment: give it after make, as in make %s SOL=%s", command, stray);
  if (options.problem == NULL) {
    if (strcmp(command, "replay") == 0) options.problem = problems[0];
    else if (strcmp(command, "bench") != 0 || options.solution != NULL)
      die("choose a problem: %s", problem_choices());
  }
  if (options.problem != NULL && options.subtask > options.problem->subtask_count)
    die("SUBTASK must be from 1 to %d for %s", options.problem->subtask_count,
        options.problem->name);
  const Showing showing = options.showing;
  const char *const part = showing.game >= 0   ? "GAME"
                           : showing.from >= 0 ? "FROM"
                           : showing.to >= 0   ? "TO"
                                               : NULL;
  if (part != NULL && options.problem != NULL && !options.problem->has_games)
    die("make replay does not take %s with PROBLEM=%s", part, options.problem->name);
  if (showing.game < 0) options.showing.game = 1;
  return options;
}
