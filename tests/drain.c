/* The floor of any solution's time: start a process and read the input. */
#include <unistd.h>

int main(void) {
  static char bytes[1 << 16];
  ssize_t count;
  do count = read(STDIN_FILENO, bytes, sizeof bytes);
  while (count > 0);
  return count < 0;
}
