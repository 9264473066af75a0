/* Everything that the judge prints goes through here, so that a progress line never stays behind.
 */
#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { QUIET_SECONDS = 5 };

static bool progress_is_showing;
static double last_spoke;

double seconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void speak(FILE *stream, const char *format, va_list values) {
  if (progress_is_showing) fputs("\r\033[K", stderr);
  progress_is_showing = false;
  stop_if_interrupted();
  vfprintf(stream, format, values);
  fflush(stream);
  last_spoke = seconds_now();
}

void die(const char *format, ...) {
  va_list values;
  va_start(values, format);
  speak(stderr, format, values);
  va_end(values);
  fputc('\n', stderr);
  exit(2);
}

void say(const char *format, ...) {
  va_list values;
  va_start(values, format);
  speak(stdout, format, values);
  va_end(values);
}

void progress(const char *format, ...) {
  char line[72];
  va_list values;
  va_start(values, format);
  vsnprintf(line, sizeof line, format, values);
  va_end(values);
  if (isatty(STDERR_FILENO)) {
    fprintf(stderr, "\r\033[K... %s", line);
    progress_is_showing = true;
  } else if (last_spoke > 0 && seconds_now() - last_spoke >= QUIET_SECONDS) {
    fprintf(stderr, "... %s\n", line);
    last_spoke = seconds_now();
  }
}
