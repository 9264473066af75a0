/* Keeps the inputs that fail in build/, apart from those of any other command that is running. */
#include "judge.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

/* The lowest number that no other command holds. It is ours until we end, as a lock on one byte. */
static int32_t claim_number(const Problem *problem) {
  const int file =
      open(formatted("build/tools/%s.lock", problem->name), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 1};
  while (fcntl(file, F_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES)) byte.l_start++;
  return (int32_t)byte.l_start;
}

const char *failure_prefix(const Problem *problem) {
  const int32_t number = claim_number(problem);
  return formatted("build/%s%s", problem->name, number > 1 ? formatted("-%d", number) : "");
}

const char *save_failure(const char *prefix, const char *label, const char *input) {
  const char *const path = formatted("%s-%s.in", prefix, label);
  const Text text = load(input);
  save(path, text);
  free(text.bytes);
  return path;
}
