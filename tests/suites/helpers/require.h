#ifndef REQUIRE_H
#define REQUIRE_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static inline void require(bool holds, const char *complaint) {
  if (holds) return;
  fprintf(stderr, "%s\n", complaint);
  exit(2);
}

#endif
