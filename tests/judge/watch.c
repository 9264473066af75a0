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

enum { MOST_CHILDREN = 512, MOST_READ = 4096 };
/* The places of some of the numbers in /proc/PID/stat, counted from the first after the state. */
enum { OWN_TICKS = 10, TICK_COUNTS = 4, PAGES_IN_USE = 20 };

/* Reads the start of a file, and returns false if there is no such file. */
static bool read_start(const char *path, char text[MOST_READ]) {
  const int descriptor = open(path, O_RDONLY);
  if (descriptor < 0) return false;
  const ssize_t size = read(descriptor, text, MOST_READ - 1);
  text[size > 0 ? size : 0] = '\0';
  close(descriptor);
  return true;
}

/* Reads a list of numbers, and returns how many, or -1 if there is no such file. */
static int32_t read_numbers(const char *path, long *numbers, int32_t most) {
  char line[MOST_READ];
  if (!read_start(path, line)) return -1;
  char *const name_end = strrchr(line, ')'); /* a stat file begins like this: 7 (sh) R */
  int32_t count = 0;
  for (char *at = name_end ? name_end + 3 : line, *end; count < most; at = end, count++) {
    numbers[count] = strtol(at, &end, 10);
    if (end == at) break;
  }
  return count;
}

/* gVisor lists a child's threads as children too, and gives each the whole process's time. */
static bool is_thread(long id) {
  char path[80], status[MOST_READ];
  snprintf(path, sizeof path, "/proc/%ld/status", id);
  const char *at = read_start(path, status) ? after_first(status, "\nTgid:") : NULL;
  return at != NULL && scan_number(&at) != id;
}

/* Returns how many, or -1 on a kernel that does not list them. */
static int32_t list_children(long parent, long children[MOST_CHILDREN]) {
  char path[80];
  snprintf(path, sizeof path, "/proc/%ld/task/%ld/children", parent, parent);
  return read_numbers(path, children, MOST_CHILDREN);
}

static double greater(double one, double another) { return one > another ? one : another; }

/* Adds up the time of these processes and their descendants, and finds the most memory that one has
 * in use. A parent's counts include the children that it has waited for. It is read before its
 * children are, so one that ends meanwhile is not counted twice. */
static void add_usage(const long *processes, int32_t count, Ending *usage) {
  for (int32_t i = 0; i < count; i++) {
    char path[80];
    snprintf(path, sizeof path, "/proc/%ld/stat", processes[i]);
    long facts[PAGES_IN_USE + 1], children[MOST_CHILDREN];
    if (read_numbers(path, facts, COUNT(facts)) != COUNT(facts) || is_thread(processes[i]))
      continue;
    for (int32_t kind = 0; kind < TICK_COUNTS; kind++)
      usage->processor_ms += 1000 * (double)facts[OWN_TICKS + kind] / (double)sysconf(_SC_CLK_TCK);
    const double in_use_mb = (double)facts[PAGES_IN_USE] * (double)sysconf(_SC_PAGESIZE) / MB;
    usage->peak_mb = greater(usage->peak_mb, in_use_mb);
    add_usage(children, list_children(processes[i], children), usage);
  }
}

static void measure_running(pid_t program, Ending *usage) {
  long children[MOST_CHILDREN] = {program};
  const int32_t count = list_children(getpid(), children);
  usage->processor_ms = 0;
  add_usage(children, count > 0 ? count : 1, usage);
}

/* Makes orphans our children, so that one that has left the program's group is still found. */
static void adopt_orphans(void) {
#ifdef __linux__
  if (list_children(getpid(), (long[MOST_CHILDREN]){0}) == 0) prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static void kill_everything(pid_t group) {
  kill(-group, SIGKILL);
  do {
    long children[MOST_CHILDREN];
    for (int32_t i = list_children(getpid(), children) - 1; i >= 0; i--)
      kill((pid_t)children[i], SIGKILL);
  } while (wait(NULL) > 0 || errno == EINTR);
}

/* ---- The program ---- */

static void limit(int resource, uint64_t wanted) {
  struct rlimit bounds;
  getrlimit(resource, &bounds);
  bounds.rlim_cur = wanted < bounds.rlim_max ? (rlim_t)wanted : bounds.rlim_max;
  setrlimit(resource, &bounds);
}

/* Memory is limited by what is in use, as on a judge, and not by what has been reserved. */
static _Noreturn void become(const char *folder, char **command, Limits limits) {
  setpgid(0, 0);
  fcntl(WATCH_SOCKET, F_SETFD, FD_CLOEXEC);
  limit(RLIMIT_CORE, 1); /* too small for a file; and 1, unlike 0, stops a dump that is piped */
  if (limits.memory_mb > 0) limit(RLIMIT_STACK, (uint64_t)limits.memory_mb * MB);
  limit(RLIMIT_FSIZE, ((uint64_t)limits.output_mb + MOST_STDERR_MB) * MB);
  limit(RLIMIT_CPU, (uint64_t)limits.seconds + 2); /* stops it where we cannot watch the time */
  if (chdir(folder) == 0) (strchr(*command, '/') != NULL ? execv : execvp)(*command, command);
  const Ending unstarted = {.start_error = errno}; /* the judge reads this, and not the watcher's */
  _exit(write(WATCH_SOCKET, &unstarted, sizeof unstarted) != (ssize_t)sizeof unstarted);
}

static double size_in_mb(int descriptor) {
  struct stat facts;
  return fstat(descriptor, &facts) == 0 ? (double)facts.st_size / MB : 0;
}

double wall_seconds(Limits limits) {
  return limits.on_the_wall_too ? limits.seconds : 3 * limits.seconds + 1;
}

static Verdict limit_passed(const Ending *ending, Limits limits) {
  if (limits.memory_mb > 0 && ending->peak_mb > limits.memory_mb) return OUT_OF_MEMORY;
  if (size_in_mb(STDOUT_FILENO) > limits.output_mb) return TOO_MUCH_OUTPUT;
  if (size_in_mb(STDERR_FILENO) >= MOST_STDERR_MB) return TOO_MUCH_OUTPUT;
  if (ending->processor_ms > 1000 * limits.seconds) return TIME_OUT;
  return ending->wall_ms > 1000 * wall_seconds(limits) ? TIME_OUT : OK;
}

static bool judge_has_gone(void) {
  struct pollfd socket = {.fd = WATCH_SOCKET, .events = POLLIN};
  return poll(&socket, 1, 0) > 0;
}

static double in_ms(struct timeval time) {
  return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

/* The exact figures, once every process has been waited for. */
static void measure_ended(Ending *usage) {
#ifdef __APPLE__
  const double units_per_mb = MB;
#else
  const double units_per_mb = 1024;
#endif
  struct rusage all;
  getrusage(RUSAGE_CHILDREN, &all);
  usage->processor_ms = greater(usage->processor_ms, in_ms(all.ru_utime) + in_ms(all.ru_stime));
  usage->peak_mb = greater(usage->peak_mb, (double)all.ru_maxrss / units_per_mb);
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
  Ending ending = {.verdict = OK};
  for (bool ended = false; !ended && ending.verdict == OK && !judge_has_gone();) {
    ended = waitpid(program, &ending.status, 0) == program;
    ending.wall_ms = 1000 * (seconds_now() - start);
    if (!ended) measure_running(program, &ending);
    ending.verdict = limit_passed(&ending, limits);
  }
  kill_everything(program);

  measure_ended(&ending);
  ending.verdict = limit_passed(&ending, limits);
  if (ending.verdict == OK && ending.status != 0) ending.verdict = CRASH;
  return write(WATCH_SOCKET, &ending, sizeof ending) != (ssize_t)sizeof ending;
}
