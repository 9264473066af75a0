/* One line of an Engel input. */
#ifndef CALL_H
#define CALL_H

#include <stdint.h>

typedef struct {
  char operation; /* 'A', 'C' or 'Q' */
  int32_t position;
  char move; /* of an 'A' */
} Call;

#endif
