/* The parts of the judge, each of which uses only those above it. */
#ifndef JUDGE_H
#define JUDGE_H

#include "problem.h"

/* ---- options.c ---- */

/* tests/README.md explains each. Those that are not given and have no default are 0 or NULL. */
typedef struct {
  const Problem *problem;
  const char *solution, *data, *input, *out;
  double timeout, least_default_timeout;
  int32_t memory, sanitize, subtask, seed, rounds, shrink, runs, scale;
  Showing showing;
} Options;

/* Takes words such as SEED=2, up to a NULL. */
Options parse_options(const char *command, char **words);

/* ---- watch.c ---- */

typedef enum { OK, WRONG_ANSWER, CRASH, TIME_OUT, OUT_OF_MEMORY, TOO_MUCH_OUTPUT } Verdict;

typedef struct {
  double seconds;    /* of processor time, for the program and its children together */
  int32_t memory_mb; /* 0 for no limit */
  int32_t output_mb;
  bool on_the_wall_too; /* whether `seconds` is also the limit on wall time */
} Limits;

typedef struct {
  Verdict verdict; /* any but WRONG_ANSWER */
  int status;      /* from waitpid */
  int start_error; /* errno if the program could not be started, and then nothing else is set */
  double processor_ms, wall_ms, peak_mb;
} Ending;

enum { WATCH_SOCKET = 3, MOST_STDERR_MB = 256 };

/* A program that waits, and so uses no processor time, is stopped after this long. */
double wall_seconds(Limits limits);
/* Reads Limits from WATCH_SOCKET, runs the command in the folder, and writes its Ending back. */
int watch(const char *folder, char **command);

/* ---- run.c ---- */

/* Who wrote a text. A tool's lines may be longer than a solution's, and need not be ASCII. */
typedef enum { SOLUTION, TOOL } Author;

typedef struct {
  const char *words[64]; /* a program and its arguments, then NULL */
  int32_t count;
} Command;

typedef struct {
  Limits limits;
  Ending ending;
  Text output, errors;      /* of a solution's stderr, only the end is kept */
  bool read_input;          /* false too if it only mapped stdin, or opened it afresh */
  const char *file_written; /* one of those that it left in its folder, or NULL */
} Run;

void add_word(Command *command, const char *word);
/* Saves a copy of the user's file under that name, in a folder of its own, and returns its path.
 * Wherever a run prints that path, the user's takes its place. */
const char *stand_in_for(const char *file, const char *name, Text text);
/* Runs a solution in an empty folder. */
Run run_solution(const Command *command, const char *input, Limits limits);
/* Runs a compiler or the like in the project's folder, with limits that it should never reach. */
Run run_tool(const Command *command, const char *input);
/* Runs one of the Makefile's programs, such as gsnake-plain. The option may be NULL. */
Run run_own(const char *name, const char *option, const char *input);
void free_run(Run *run);

/* ---- report.c ---- */

/* One solution's run on one case. The verdict is in run.ending. */
typedef struct {
  Run run;
  char *difference;      /* for a wrong answer */
  char *findings;        /* the sanitizers', as lines to show; NULL until they have been asked */
  bool has_memory_fault; /* whether one of those findings is such a fault */
} Trial;

const char *verdict_name(Verdict verdict);
/* Appends bytes with each unprintable one as \xNN. The middle of a long stretch is left out. */
void append_visibly(Text *text, const char *bytes, size_t size, Author author);
/* Prints the first lines of a text, indented. */
void show_start(const char *text, size_t size, int32_t most_lines, Author author);
/* Names a file that is not run, with a word in place of the verdict, and the reason. */
void report_not_run(const char *word, const char *name, const char *reason);
void explain_crash(int status);
/* Says why a trial failed. */
void explain(const Trial *trial);

/* ---- compare.c ---- */

/* NULL if both have the same answers. Otherwise lines that show the first that differs. */
char *first_difference(const Problem *problem, Text expected, Text actual);

/* ---- build_step.c ---- */

/* Sets a line to end the command with, if the solution does not compile. */
void after_compile_error(const char *line);
/* Ends the command with that verdict. */
_Noreturn void compile_error(const char *file);
/* Stops the command if the shell cannot find the tool. */
void demand_tool(const char *tool, const char *file);
/* Runs a step of a build, and stops the command if it fails. That is a compile error only if the
 * tool can build a trivial program, with `trivial`. That is NULL if the file is never to blame. */
Run build_step(const Command *command, const Command *trivial, const char *tool, const char *file);
const char *from_environment(const char *name, const char *usual);
/* The shell reads a tool's name and the user's flags, quotes and all, as in a makefile. The words
 * that we add, such as file names, reach it as arguments, so they stay text. */
Command through_shell(const char *tool, const char *flags);

/* ---- build_c.c, build_java.c and build_python.c; build.c chooses between them ---- */

typedef struct {
  const Problem *problem;
  Command command;
  Command timer; /* with a grader that prints how long the calls took; made only if asked for */
  const char *source; /* the file, if it is C or C++ and was built without the sanitizers */
  int64_t saved_at;   /* when that file had last been saved */
} Solution;

typedef enum { UNSANITIZED, STOP_AT_A_FINDING, GO_ON_AFTER_A_FINDING } Sanitizing;

/* Contest solutions rightly leave their memory to the system. ASan must leave our limit on core
 * dumps alone, since its own would not stop a piped one. */
#define ASAN_SETTINGS "detect_leaks=0:quarantine_size_mb=32:disable_coredump=0"
#define UBSAN_SETTINGS "print_stacktrace=1"

bool is_c_or_cpp(const char *file);
Command build_java(const char *file, int32_t memory_mb);
Command build_python(const char *file);
/* `name` keeps apart the files of two solutions. */
Solution build_c(const Problem *problem, const char *file, Sanitizing sanitizing, const char *name,
                 bool timed);
Solution build_solution(const Options *options, const char *file, const char *name, bool timed);

/* ---- pairs.c ---- */

typedef struct {
  const char *name;
  const char *input, *answer; /* paths; the answer may be NULL */
} Case;

typedef struct {
  Case *all;
  int32_t count;
} Cases;

void add_case(Cases *cases, Case added);
/* The inputs at or under a path, in order, each with its answer if it has one. It names
 * whatever it passes over that might be an input, or hold one. */
Cases find_pairs(const char *path);

/* ---- cases.c ---- */

Cases stored_cases(const Problem *problem);
/* Generates an input at the options' seed and scale, and saves it in scratch under `file`. */
Case generated_case(const Options *options, Recipe recipe, const char *file);
/* The stored cases, and then the generated ones. Each counts in every subtask that it fits. */
Cases test_set(const Options *options);
bool fits(const Problem *problem, const Case *test, int32_t subtask);
/* The case's answer file, or else the plain solution's answer. */
Text expected_answer(const Problem *problem, const Case *test);

/* ---- clean.c ---- */

/* Why our own program refused an input, in that run, and whether it is the other problem's input.
 */
const char *refusal(const Problem *problem, const Run *ours, const char *input);
/* Points a user's case to a copy of its input in the statement's exact format, and returns NULL. If
 * the case is unusable, it returns the reason. */
const char *clean_case(const Problem *problem, Case *test);

/* ---- failures.c ---- */

/* Chooses how this command's saved inputs begin: build/gsnake, or build/gsnake-2 if that is taken.
 */
void claim_failure_names(const Problem *problem);
/* Copies a failing input to such a name, with -LABEL.in after it, and returns that path. */
const char *save_failure(const char *label, const char *input);

/* ---- trial.c ---- */

/* How many runs have passed, and the worst figures of them all. */
typedef struct {
  int32_t passed;
  double processor_ms, peak_mb;
} Tally;

/* The subtask asked for, or else the last. */
int32_t chosen_subtask(const Options *options);
Limits limits_for(const Options *options, int32_t subtask);
/* Prints a command's first line, and builds SOL, or else our own solution. */
Solution start_testing(const Options *options, const char *subject, bool timed);
Trial try_input(const Solution *solution, const char *input, Text expected, Limits limits);
Trial try_case(const Solution *solution, const Case *test, Limits limits);
/* Whether it crashed or gave a wrong answer, and so did not pass a limit. */
bool failed_within_limits(const Trial *trial);
void free_trial(Trial *trial);
/* Returns whether this run passed. */
bool count_run(Tally *tally, Ending ending);

/* ---- findings.c ---- */

/* After a crash or a wrong answer from C or C++, runs a sanitized build on the same input, and adds
 * its findings to the trial. Whatever goes wrong with that, the command goes on. */
void ask_sanitizers(const Solution *solution, const char *input, Trial *trial);

/* ---- shrink.c ---- */

/* Drops items from the input in the file while the verdict stays the same, and updates the trial.
 * It says so if it stops early. */
void shrink(const Options *options, const Solution *solution, const char *path, Trial *failure);

/* ---- The commands, each in the file of its name. They return whether all went well. ---- */

bool score(const Options *options);        /* make judge */
bool judge_folder(const Options *options); /* make judge DATA= */
bool stress(const Options *options);
bool bench(const Options *options);
bool replay(const Options *options);
bool data(const Options *options);

#endif
