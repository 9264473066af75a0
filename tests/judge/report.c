/* Says why a run failed, in a few lines whatever the solution printed. */
#include "judge.h"

#include <ctype.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

enum { LAST_LINES = 8, REPORT_LINES = 16 };
enum { SHOWN_START = 80, SHOWN_START_OF_A_TOOL = 800, SHOWN_END = 160 };

const char *verdict_name(Verdict verdict) {
  static const char *const names[] = {
      [OK] = "ok",
      [WRONG_ANSWER] = "wrong answer",
      [CRASH] = "crash",
      [TIME_OUT] = "time-out",
      [OUT_OF_MEMORY] = "out of memory",
      [TOO_MUCH_OUTPUT] = "too much output",
  };
  return names[verdict];
}

void append_visibly(Text *text, const char *bytes, size_t size, Author author) {
  const size_t start = author == TOOL ? SHOWN_START_OF_A_TOOL : SHOWN_START;
  for (size_t i = 0; i < size; i++) {
    if (i == start && size > start + SHOWN_END) {
      append(text, " ... ");
      i = size - SHOWN_END;
    }
    const uint8_t byte = (uint8_t)bytes[i];
    if (isprint(byte) || byte == '\t' || (byte >= 0x80 && author == TOOL)) append(text, "%c", byte);
    else append(text, "\\x%02X", byte);
  }
}

void show_start(const char *text, size_t size, int32_t most_lines, Author author) {
  Text shown = empty_text();
  const char *const end = text + size;
  for (; text < end && most_lines > 0; most_lines--) {
    const char *const newline = memchr(text, '\n', (size_t)(end - text));
    append(&shown, "    ");
    append_visibly(&shown, text, (size_t)((newline != NULL ? newline : end) - text), author);
    append(&shown, "\n");
    text = newline != NULL ? newline + 1 : end;
  }
  say("%s%s", shown.bytes, text < end ? "    ...\n" : "");
  free(shown.bytes);
}

/* Shows the end of a stream. But a sanitizer or Java gives the cause first, and then much more. */
static void show_end(const char *stream, Text text) {
  static const char *const reports[] = {"ERROR: AddressSanitizer",
                                        ": runtime error: ", "Exception in thread"};
  if (text.size == 0) return;
  const char *const end = text.bytes + text.size;
  const char *const report = find_any(text.bytes, reports, COUNT(reports));
  const char *const start =
      report != NULL ? lines_back(text, report, 0) : lines_back(text, end - 1, LAST_LINES - 1);
  say(report != NULL ? "  the report on %s:\n" : "  the end of %s:\n", stream);
  show_start(start, (size_t)(end - start), REPORT_LINES, SOLUTION);
}

#define NAMED(signal)                                                                              \
  { signal, #signal }

static const char *signal_name(int number) {
  static const struct {
    int number;
    const char *name;
  } signals[] = {NAMED(SIGSEGV), NAMED(SIGABRT), NAMED(SIGFPE),  NAMED(SIGBUS),  NAMED(SIGILL),
                 NAMED(SIGTRAP), NAMED(SIGKILL), NAMED(SIGTERM), NAMED(SIGINT),  NAMED(SIGQUIT),
                 NAMED(SIGHUP),  NAMED(SIGPIPE), NAMED(SIGALRM), NAMED(SIGXFSZ), NAMED(SIGXCPU),
                 NAMED(SIGSYS),  NAMED(SIGUSR1), NAMED(SIGUSR2)};
  for (int32_t i = 0; i < COUNT(signals); i++)
    if (signals[i].number == number) return signals[i].name;
  return formatted("signal %d", number);
}

void explain_crash(int status) {
  if (WIFEXITED(status)) say("  it ended with exit status %d\n", WEXITSTATUS(status));
  else
    say("  it was killed by %s (%s)\n", signal_name(WTERMSIG(status)), strsignal(WTERMSIG(status)));
}

static void explain_time_out(Ending ending, Limits limits) {
  if (ending.processor_ms > 1000 * limits.seconds)
    say("  it ran past the limit of %g s of processor time\n", limits.seconds);
  else
    say("  it was stopped after %g s of wall time: it was waiting, or the machine was busy\n",
        wall_seconds(limits));
}

/* A program whose arrays do not fit in memory is killed as it loads, and so is its sanitized build.
 * So once the sanitizers have found anything, on any input, that is not the cause. */
static void advise_on_unread_input(Ending ending, bool sanitizers_found_any) {
  if (ending.verdict == CRASH && WIFSIGNALED(ending.status) && !sanitizers_found_any)
    say("  an array may be too large for memory: a program with one dies before it reads "
        "anything\n");
  say("  the input comes on stdin: if it opens an input file, as freopen does, take that out\n");
}

void explain(const Trial *trial) {
  static bool sanitizers_found_any;
  const Run *const run = &trial->run;
  const Limits limits = run->limits;
  switch (run->ending.verdict) {
  case OK: return;
  case WRONG_ANSWER: say("%s", trial->difference); break;
  case CRASH: explain_crash(run->ending.status); break;
  case TIME_OUT: explain_time_out(run->ending, limits); break;
  case OUT_OF_MEMORY: say("  it needed more than the limit of %d MB\n", limits.memory_mb); break;
  case TOO_MUCH_OUTPUT:
    say("  it printed too much: the cap is %d MB on stdout, and %d MB on stderr\n",
        limits.output_mb, MOST_STDERR_MB);
    show_end("stdout", run->output);
    break;
  }
  if (trial->findings != NULL && *trial->findings != '\0') {
    say("  the sanitizers found this, which may be the cause:\n");
    show_start(trial->findings, strlen(trial->findings), REPORT_LINES, TOOL);
    sanitizers_found_any = true;
  }
  if (!run->read_input) advise_on_unread_input(run->ending, sanitizers_found_any);
  if (run->file_written != NULL) {
    say("  it wrote a file, but only standard output is judged (does it call freopen?):\n");
    show_start(run->file_written, strlen(run->file_written), 1, SOLUTION);
  }
  if (trial->has_memory_fault) return; /* whatever it printed may be only a symptom of that */
  const bool stderr_is_blank = strspn(run->errors.bytes, " \t\r\n") == run->errors.size;
  if (!stderr_is_blank) show_end("stderr", run->errors);
  else if (run->ending.verdict == CRASH) show_end("stdout", run->output);
}

void report_not_run(const char *word, const char *name, const char *reason) {
  say("%-39s %s\n  %s\n", word, name, reason);
}
