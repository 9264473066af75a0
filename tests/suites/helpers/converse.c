/* Talks to a program through a pipe or a terminal, a byte at a time, and never closes its input.
 * Usage: converse pipe|terminal PROGRAM SAY HEAR [SAY HEAR...]
 * Succeeds if each HEAR comes back before the next SAY, and the program then exits 0. */
#include "require.h"
#include <fcntl.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static void open_terminal(int ends[2]) {
  ends[1] = posix_openpt(O_RDWR | O_NOCTTY);
  require(ends[1] >= 0 && grantpt(ends[1]) == 0 && unlockpt(ends[1]) == 0, "no terminal to be had");
  const char *const name = ptsname(ends[1]);
  require(name != NULL, "the terminal has no name");
  ends[0] = open(name, O_RDWR | O_NOCTTY);
}

static void say(int descriptor, const char *text) {
  for (; *text != '\0'; text++) {
    require(write(descriptor, text, 1) == 1, "the program stopped listening");
    nanosleep(&(struct timespec){0, 200000}, NULL);
  }
}

static void hear(int descriptor, const char *text) {
  for (char byte = 0; *text != '\0'; text++)
    require(read(descriptor, &byte, 1) == 1 && byte == *text, "the program said something else");
}

int main(int argc, char **argv) {
  require(argc >= 5 && argc % 2 == 1, "usage: converse pipe|terminal PROGRAM SAY HEAR...");
  int in[2], out[2]; /* each is read from [0] and written to [1] */
  if (strcmp(argv[1], "terminal") == 0) open_terminal(in);
  else require(pipe(in) == 0, "no pipe to be had");
  require(pipe(out) == 0, "no pipe to be had");
  const pid_t child = fork();
  if (child == 0) {
    dup2(in[0], STDIN_FILENO);
    dup2(out[1], STDOUT_FILENO);
    close(in[1]);
    execl(argv[2], argv[2], (char *)NULL);
    _exit(127);
  }
  close(out[1]);
  alarm(20); /* a program that waits for more input ends the talk in failure */
  for (int i = 3; i < argc; i += 2) {
    say(in[1], argv[i]);
    hear(out[0], argv[i + 1]);
  }
  int status = 1;
  waitpid(child, &status, 0);
  return status != 0;
}
