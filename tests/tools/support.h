/* What every test program needs: stopping with a message, memory, a clock, and reading. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <errno.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static inline void require(bool holds, const char *complaint) {
  if (holds) return;
  fprintf(stderr, "%s\n", complaint);
  exit(2);
}

/* realloc that does not fail. */
static inline void *resized(void *memory, size_t bytes) {
  memory = realloc(memory, bytes > 0 ? bytes : 1);
  require(memory != NULL, "out of memory");
  return memory;
}

static inline double milliseconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline int32_t parse_number(const char *text) {
  char *end;
  errno = 0;
  const long long number = strtoll(text, &end, 10);
  if (errno != 0 || end == text || *end != '\0' || number < 0 || number > INT32_MAX) {
    fprintf(stderr, "expected a whole number up to %d, found \"%s\"\n", INT32_MAX, text);
    exit(2);
  }
  return (int32_t)number;
}

/* The next number or letter of a clean input on stdin. */
static inline int32_t scan_number(void) {
  char digits[32];
  require(scanf(" %31[0-9]", digits) == 1, "the input lacks a number");
  return parse_number(digits);
}

static inline char scan_letter(void) {
  char letter = 0;
  require(scanf(" %c", &letter) == 1, "the input lacks a letter");
  return letter;
}

#endif
