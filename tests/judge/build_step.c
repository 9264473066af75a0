/* Runs one step of a build, in any language, and says why if it fails. */
#include "judge.h"

#include <stdlib.h>
#include <sys/wait.h>

enum { SHOWN_LINES = 40, LINES_BEFORE_ERROR = 8 };
/* A compiler that fills the disk removes its files as it stops, so a little room proves nothing. */
enum { BUILD_KILOBYTES = 4096 };

static const char *last_line = "";

void after_compile_error(const char *line) { last_line = line; }

void compile_error(const char *file) {
  say("compile error in %s\n%s", file, last_line);
  exit(EXIT_FAILURE);
}

/* Shows what a tool said, from a few lines before its first error if it has one. */
static void show_messages(Text messages) {
  static const char *const errors[] = {": error: ", ": fatal error: ", "Error: "};
  const char *const error = find_any(messages.bytes, errors, COUNT(errors));
  const char *const start =
      error != NULL ? lines_back(messages, error, LINES_BEFORE_ERROR) : messages.bytes;
  if (start > messages.bytes) say("    ...\n");
  show_start(start, messages.size - (size_t)(start - messages.bytes), SHOWN_LINES, TOOL);
}

/* A tool that refuses a file exits 1 and says why. So do gcc and clang if a part of them is killed
 * or runs short, and then only their words show it. */
static bool refused_the_file(const Run *run) {
  static const char *const mishaps[] = {"signal terminated program",
                                        "terminated with signal",
                                        "due to signal",
                                        "internal compiler error",
                                        "out of memory allocating",
                                        "ERROR: out of memory",
                                        "memory exhausted",
                                        "No space left"};
  const int status = run->ending.status;
  return WIFEXITED(status) && WEXITSTATUS(status) == 1 && run->errors.size > 0 &&
         find_any(run->errors.bytes, mishaps, COUNT(mishaps)) == NULL;
}

/* Running it would not tell: a folder in PATH that cannot be searched gives "Permission denied". */
void demand_tool(const char *tool, const char *file) {
  const Command look = {
      {"sh", "-c", formatted("set -- %s; command -v \"$1\" || test -f \"$1\"", tool)}, 3};
  if (run_tool(&look, "/dev/null").ending.verdict != OK)
    die("cannot find %s, which %s needs", tool, file);
}

static void demand_that_it_builds(const Command *trivial, const char *tool, const char *file) {
  const Run run = run_tool(trivial, "/dev/null");
  if (run.ending.verdict == OK) return;
  show_messages(run.errors);
  die("%s cannot build even a trivial program, so there is no verdict on %s", tool, file);
}

Run build_step(const Command *command, const Command *trivial, const char *tool, const char *file) {
  progress("building %s", file);
  setenv("LANGUAGE", "en", true); /* we look for English words in the messages */
  const Run run = run_tool(command, "/dev/null");
  if (run.ending.verdict != OK) demand_room(scratch("spare"), BUILD_KILOBYTES);
  const bool is_refused = trivial != NULL && refused_the_file(&run);
  if (is_refused) demand_that_it_builds(trivial, tool, file);
  show_messages(run.errors);
  if (run.ending.verdict == OK) return run;
  if (is_refused) compile_error(file);
  if (run.ending.verdict == CRASH) explain_crash(run.ending.status);
  die("%s was killed or could not work, so there is no verdict on %s", tool, file);
}

const char *from_environment(const char *name, const char *usual) {
  const char *const value = getenv(name);
  return value != NULL && *value != '\0' ? value : usual;
}

Command through_shell(const char *tool, const char *flags) {
  return (Command){{"sh", "-c", formatted("exec %s %s \"$@\"", tool, flags), "sh"}, 4};
}
