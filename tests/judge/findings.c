/* Looks for the line that failed: runs a sanitized build of the solution, and picks out the few of
 * its findings that are likeliest to be the cause. */
#include "judge.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_SECONDS = 15, MOST_KEPT = 256, MOST_SHOWN = 3 };

/* ---- The extra run ---- */

/* ASan stops at its first finding, so it is told to pass over a `delete` of the wrong kind, which
 * is harmless, and a division by zero, which UBSan names better. It traces an abort, in place of
 * the grader's handler, since that shows where an exception was thrown. */
static const char with_settings[] =
    "export ASAN_OPTIONS=" ASAN_SETTINGS ":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0"
    ":handle_sigfpe=0:handle_abort=2 UBSAN_OPTIONS=" UBSAN_SETTINGS "; exec \"$0\" 2>\"$1\"";

static _Noreturn void build_and_run(const Solution *solution, const char *input, Limits limits,
                                    const char *log) {
  if (!freopen("/dev/null", "w", stdout) || !freopen("/dev/null", "w", stderr)) exit(EXIT_FAILURE);
  if (!is_file(scratch("sanitized")))
    build_c(solution->problem, solution->source, GO_ON_AFTER_A_FINDING, "sanitized", false);
  limits.seconds = MOST_SECONDS;
  limits.on_the_wall_too = true;
  const Command command = {{"sh", "-c", with_settings, scratch("sanitized"), log}, 5};
  const Verdict verdict = run_solution(&command, input, limits).ending.verdict;
  exit(verdict == OK || verdict == CRASH ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* Returns whether it ran within its limits, and left its stderr in the log. A silent copy of this
 * process does the work, so that what stops a command, such as a failed build, stops only that. */
static bool run_sanitized(const Solution *solution, const char *input, Limits limits,
                          const char *log) {
  static bool cannot_be_built;
  if (cannot_be_built) return false;
  progress("looking for the cause with the sanitizers");
  const pid_t copy = fork();
  if (copy == 0) build_and_run(solution, input, limits, log);
  int status = EXIT_FAILURE;
  while (copy > 0 && waitpid(copy, &status, 0) < 0 && errno == EINTR) kill(copy, SIGTERM);
  cannot_be_built = !is_file(scratch("sanitized"));
  return status == EXIT_SUCCESS;
}

/* ---- Reading the log ---- */

typedef struct {
  const char *message; /* NULL if there is no finding */
  bool is_memory_fault;
  int32_t line; /* in the solution's file */
} Finding;

/* The finding that begins on this line of the log, if one does. */
static Finding finding_in(const char *text) {
  static const char *const memory_faults[] = {"out of bounds", "insufficient space",
                                              "null pointer of type"};
  static const char *const uncaught[] = {"terminate called after throwing", "uncaught exception"};
  static const char *const addresses[] = {" on ", " at pc ", ": memory ranges", "\n"};
  const char *at = after_first(text, ": runtime error: ");
  if (at != NULL)
    return (Finding){formatted("%.*s", (int)strcspn(at, "\n"), at),
                     find_any(at, memory_faults, COUNT(memory_faults)) != NULL, 0};
  if (find_any(text, uncaught, COUNT(uncaught)) != NULL)
    return (Finding){"an exception was thrown, and not caught", false, 0};
  at = after_first(text, "ERROR: AddressSanitizer: ");
  if (at == NULL || expect_text(&at, "ABRT")) return (Finding){NULL, false, 0};
  if (expect_text(&at, "SEGV"))
    return (Finding){"SEGV: a bad pointer, or an index far outside its array", true, 0};
  if (expect_text(&at, "stack-overflow"))
    return (Finding){"stack-overflow: a huge local array, or recursion that is too deep", true, 0};
  const char *const end = find_any(at, addresses, COUNT(addresses));
  return (Finding){formatted("%.*s", end != NULL ? (int)(end - at) : 0, at), true, 0};
}

/* The line of the solution that this line of the log names, as in /contest/mine.c:72, or else 0. */
static int32_t line_named(const char *text, const char *name) {
  for (const char *at = text; (at = strstr(at, name)) != NULL; at++) {
    const char *after = at + strlen(name);
    const bool is_whole = at > text && (at[-1] == '/' || at[-1] == ' ');
    int32_t line;
    if (is_whole && expect_text(&after, ":") && expect_number(&after, 0, INT32_MAX, &line))
      return line;
  }
  return 0;
}

/* A finding's place is the first line of the solution in its stack trace. Each place keeps its
 * first finding, unless a later one is its first memory fault. Returns how many places there are.
 */
static int32_t read_findings(FILE *log, const char *name, Finding kept[MOST_KEPT]) {
  int32_t count = 0;
  Finding latest = {NULL, false, 0};
  char *text = NULL;
  for (size_t room = 0; count < MOST_KEPT && getline(&text, &room, log) > 0;) {
    const Finding begun = finding_in(text);
    if (begun.message != NULL) latest = begun;
    if (latest.message == NULL || (latest.line = line_named(text, name)) == 0) continue;
    int32_t place = 0;
    while (place < count && kept[place].line != latest.line) place++;
    if (place == count) kept[count++] = latest;
    else if (latest.is_memory_fault && !kept[place].is_memory_fault) kept[place] = latest;
    latest.message = NULL;
  }
  free(text);
  return count;
}

/* ---- Choosing what to show ---- */

static void append_finding(Text *lines, Finding finding, const char *file) {
  const Text source = load(file);
  const char *at = source.bytes;
  for (int32_t line = 1; line < finding.line && *at != '\0'; at++)
    line += *at == '\n' || (*at == '\r' && at[1] != '\n');
  at += strspn(at, " \t");
  append(lines, "%s:%d: %s\n  %.*s\n", absolute(file), finding.line, finding.message,
         (int)strcspn(at, "\r\n"), at);
  free(source.bytes);
}

/* Memory faults come first, in order, since one may cause the next. The rest come latest first,
 * since one that stops the program is last, and a harmless one, as in a home-made rand, tends to be
 * early. */
static void add_findings(Trial *trial, FILE *log, const char *file) {
  Finding all[MOST_KEPT], ranked[MOST_KEPT];
  const int32_t count = read_findings(log, base_name(file), all);
  for (int32_t i = 0, front = 0, back = count; i < count; i++)
    ranked[all[i].is_memory_fault ? front++ : --back] = all[i];
  Text lines = empty_text();
  for (int32_t i = 0; i < count && i < MOST_SHOWN; i++) append_finding(&lines, ranked[i], file);
  trial->findings = lines.bytes;
  trial->has_memory_fault = count > 0 && ranked[0].is_memory_fault;
}

/* If the file has been saved since it was built, it is no longer the one that failed. */
static bool is_as_built(const Solution *solution) {
  return solution->source != NULL && time_saved(solution->source) == solution->saved_at;
}

void ask_sanitizers(const Solution *solution, const char *input, Trial *trial) {
  if (trial->findings != NULL || !failed_within_limits(trial) || !is_as_built(solution)) return;
  const char *const path = scratch("findings");
  const bool has_run = run_sanitized(solution, input, trial->run.limits, path);
  FILE *const log = has_run && is_as_built(solution) ? fopen(path, "rb") : NULL;
  if (log == NULL) {
    trial->findings = empty_text().bytes;
    return;
  }
  add_findings(trial, log, solution->source);
  fclose(log);
  remove(path);
}
