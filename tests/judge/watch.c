/* The watcher: a process of its own that runs one program, holds it to its limits, and then kills
 * all that it started. It is a fresh copy of the judge, because a child's peak memory starts at its
 * parent's. It has its own session, so it lives to clean up however the judge is stopped. */
#include "judge.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MB = 1 << 20, TICK_MICROSECONDS = 10000 };

/* ---- Other processes, where Linux's /proc shows them; elsewhere these find none ---- */

/* Reads the numbers at the start of a file about a process, and returns how many, or -1. */
static int32_t read_proc(const char *file, pid_t process, long *numbers, int32_t most) {
  char path[80], line[4096] = "";
  snprintf(path, sizeof path, "/proc/%ld/task/%ld/%s", (long)process, (long)process, file);
  const int descriptor = open(path, O_RDONLY);
  if (descriptor < 0) return -1;
  const bool is_empty = read(descriptor, line, sizeof line - 1) <= 0;
  close(descriptor);
  int32_t count = 0;
  for (char *at = line, *end; !is_empty && count < most; at = end, count++) {
    numbers[count] = strtol(at, &end, 10);
    if (end == at) break;
  }
  return count;
}

static double greater(double one, double another) { return one > another ? one : another; }

static double in_use_mb(pid_t process) {
  long pages[2];
  if (read_proc("statm", process, pages, 2) != 2) return 0;
  return (double)pages[1] * (double)sysconf(_SC_PAGESIZE) / MB;
}

/* The most that any one descendant has in use. Not every kernel lists a process's children. */
static double largest_below_mb(pid_t parent) {
  long children[64];
  double largest = 0;
  for (int32_t i = read_proc("children", parent, children, COUNT(children)) - 1; i >= 0; i--) {
    const pid_t child = (pid_t)children[i];
    largest = greater(largest, greater(in_use_mb(child), largest_below_mb(child)));
  }
  return largest;
}

/* Makes orphans our children, so that one that has left the program's group is still found. */
static void adopt_orphans(void) {
#ifdef __linux__
  if (read_proc("children", getpid(), NULL, 0) == 0) prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void kill_everything(pid_t group) {
  kill(-group, SIGKILL);
  do {
    long children[64];
    for (int32_t i = read_proc("children", getpid(), children, COUNT(children)) - 1; i >= 0; i--)
      kill((pid_t)children[i], SIGKILL);
  } while (wait(NULL) > 0 || errno == EINTR);
}

/* ---- The program ---- */

static void limit(int resource, int64_t megabytes) {
  struct rlimit bounds;
  getrlimit(resource, &bounds);
  const uint64_t wanted = (uint64_t)megabytes * MB;
  bounds.rlim_cur = wanted < bounds.rlim_max ? (rlim_t)wanted : bounds.rlim_max;
  setrlimit(resource, &bounds);
}

/* Memory is limited by what is in use, as on a judge, and not by what has been reserved. */
static _Noreturn void become(const char *folder, char **command, Limits limits) {
  setpgid(0, 0);
  close(WATCH_SOCKET);
  limit(RLIMIT_CORE, 0);
  if (limits.memory_mb > 0) limit(RLIMIT_STACK, limits.memory_mb);
  limit(RLIMIT_FSIZE, (int64_t)limits.output_mb + MOST_STDERR_MB);
  if (chdir(folder) == 0) (strchr(*command, '/') != NULL ? execv : execvp)(*command, command);
  fprintf(stderr, "cannot run %s: %s\n", *command, strerror(errno));
  _exit(127);
}

static double size_in_mb(int descriptor) {
  struct stat facts;
  return fstat(descriptor, &facts) == 0 ? (double)facts.st_size / MB : 0;
}

static Verdict limit_passed(const Ending *ending, Limits limits) {
  if (limits.memory_mb > 0 && ending->peak_mb > limits.memory_mb) return OUT_OF_MEMORY;
  if (size_in_mb(STDOUT_FILENO) > limits.output_mb) return TOO_MUCH_OUTPUT;
  if (size_in_mb(STDERR_FILENO) >= MOST_STDERR_MB) return TOO_MUCH_OUTPUT;
  return ending->ms > 1000 * limits.seconds ? TIME_OUT : OK;
}

static bool judge_has_gone(void) {
  struct pollfd socket = {.fd = WATCH_SOCKET, .events = POLLIN};
  return poll(&socket, 1, 0) > 0;
}

static double peak_of_children_mb(void) {
  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
  return (double)usage.ru_maxrss / MB;
#else
  return (double)usage.ru_maxrss / 1024;
#endif
}

static void do_nothing(int signal_number) { (void)signal_number; }

int watch(const char *folder, char **command) {
  Limits limits;
  if (read(WATCH_SOCKET, &limits, sizeof limits) != (ssize_t)sizeof limits) return 1;
  setsid();
  adopt_orphans();
  const double start = seconds_now();
  const pid_t program = fork();
  if (program < 0) return 1;
  if (program == 0) become(folder, command, limits);
  setpgid(program, program);

  /* Each tick interrupts the wait, and we look at the limits. */
  sigaction(SIGALRM, &(struct sigaction){.sa_handler = do_nothing}, NULL);
  setitimer(ITIMER_REAL, &(struct itimerval){{0, TICK_MICROSECONDS}, {0, TICK_MICROSECONDS}}, NULL);
  Ending ending = {OK, 0, 0, 0};
  for (bool ended = false; !ended && ending.verdict == OK && !judge_has_gone();) {
    ended = waitpid(program, &ending.status, 0) == program;
    ending.ms = 1000 * (seconds_now() - start);
    ending.peak_mb = ended ? 0 : greater(in_use_mb(program), largest_below_mb(getpid()));
    ending.verdict = limit_passed(&ending, limits);
  }
  kill_everything(program);

  ending.peak_mb = greater(ending.peak_mb, peak_of_children_mb());
  ending.verdict = limit_passed(&ending, limits);
  if (ending.verdict == OK && ending.status != 0) ending.verdict = CRASH;
  return write(WATCH_SOCKET, &ending, sizeof ending) != (ssize_t)sizeof ending;
}
