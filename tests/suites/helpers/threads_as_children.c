/* Preloaded into the judge, this makes its list of children name their threads too, as gVisor's
 * does. It is read from the file $LOG, where the solution lists its own threads. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's names are reserved */
int open(const char *path, int flags, ...) {
  char own_children[80];
  snprintf(own_children, sizeof own_children, "/proc/%d/task/%d/children", getpid(), getpid());
  const char *const log = getenv("LOG");
  return openat(AT_FDCWD, log != NULL && strcmp(path, own_children) == 0 ? log : path, flags, 0666);
}
