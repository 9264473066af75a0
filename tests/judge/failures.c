/* Keeps the inputs that fail in build/, apart from those of any other command that is running. */
#include "judge.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>

static const char *prefix;

/* Takes the lowest number that no other command holds. We hold it until we end, by locking the byte
 * of that number in a file. */
void claim_failure_names(const Problem *problem) {
  const int file =
      open(formatted("build/tools/%s.lock", problem->name), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = 1, .l_len = 1};
  while (fcntl(file, F_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES)) byte.l_start++;
  const int32_t number = (int32_t)byte.l_start;
  prefix = formatted("build/%s%s", problem->name, number > 1 ? formatted("-%d", number) : "");
}

const char *save_failure(const char *label, const char *input) {
  const char *const path = formatted("%s-%s.in", prefix, label);
  const Text text = load(input);
  save(path, text);
  free(text.bytes);
  return path;
}
