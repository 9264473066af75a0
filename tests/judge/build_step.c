/* Runs one step of a build, in any language, and says why if it fails. */
#include "judge.h"

#include <stdlib.h>
#include <sys/wait.h>

enum { SHOWN_LINES = 40, NOT_FOUND = 127 };
enum {
  BUILD_KILOBYTES = 4096
}; /* a compiler that fills the disk frees about this much as it stops */

static const char *last_line = "";

void after_compile_error(const char *line) { last_line = line; }

void compile_error(const char *file) {
  say("compile error in %s\n%s", file, last_line);
  exit(EXIT_FAILURE);
}

Run build_step(const Command *command, const char *tool, const char *file) {
  progress("building %s", file);
  Run run = run_tool(command, "/dev/null");
  show_start(run.errors.bytes, run.errors.size, SHOWN_LINES, false);
  if (WIFEXITED(run.ending.status) && WEXITSTATUS(run.ending.status) == NOT_FOUND)
    die("cannot find %s, which %s needs", tool, file);
  if (run.ending.verdict != OK) demand_room(scratch("spare"), BUILD_KILOBYTES);
  if (run.ending.verdict != OK) compile_error(file);
  return run;
}

const char *from_environment(const char *name, const char *usual) {
  const char *const value = getenv(name);
  return value != NULL && *value != '\0' ? value : usual;
}

Command through_shell(const char *tool, const char *flags) {
  const char *const script = "set -f; tool=$1 flags=$2; shift 2; exec $tool $flags \"$@\"";
  return (Command){{"sh", "-c", script, "sh", tool, flags}, 6};
}
