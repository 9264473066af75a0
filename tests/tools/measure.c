/* Runs a program as a judge does, and prints "VERDICT MILLISECONDS PEAK_KB".
 * Usage: measure SECONDS INPUT OUTPUT PROGRAM [ARGUMENT...]
 * The verdict is ok, crash (a signal or an exit status other than 0) or time-out. */
#include "support.h"
#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

/* A program that prints without end must not fill the disk. */
static const struct rlimit output_limit = {1 << 30, 1 << 30}, no_core = {0, 0};

static volatile pid_t child;
static volatile sig_atomic_t timed_out;

static void stop_child(int signal_number) {
  (void)signal_number;
  timed_out = 1;
  kill(child, SIGKILL);
}

int main(int argc, char **argv) {
  require(argc > 4, "usage: measure SECONDS INPUT OUTPUT PROGRAM [ARGUMENT...]");
  const int32_t seconds = parse_number(argv[1]);
  const int input = open(argv[2], O_RDONLY);
  const int output = open(argv[3], O_WRONLY | O_CREAT | O_TRUNC, 0666);
  require(input >= 0 && output >= 0, "measure: cannot open the input or the output");
  setrlimit(RLIMIT_FSIZE, &output_limit);
  setrlimit(RLIMIT_CORE, &no_core);

  const double start = milliseconds_now();
  child = fork();
  require(child >= 0, "measure: cannot start a process");
  if (child == 0) {
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    execv(argv[4], argv + 4);
    perror(argv[4]);
    _exit(127);
  }
  signal(SIGALRM, stop_child);
  alarm((unsigned)seconds);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) require(errno == EINTR, "measure: lost the process");
  const double elapsed = milliseconds_now() - start;

  struct rusage usage;
  getrusage(RUSAGE_CHILDREN, &usage);
#ifdef __APPLE__
  usage.ru_maxrss /= 1024;
#endif
  const char *const failure = timed_out ? "time-out" : "crash";
  printf("%s %.3f %ld\n", status == 0 ? "ok" : failure, elapsed, usage.ru_maxrss);
  return 0;
}
