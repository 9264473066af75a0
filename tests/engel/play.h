/* For graders other than grader.c: reads a clean input from stdin, and plays its calls on any
 * solution. All is static, so that no name here can clash with one of the solution's. */
#ifndef PLAY_H
#define PLAY_H

#include "../../engel.h"
#include "call.h"
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char state[42]; /* with slack, as in grader.c */
  int32_t count;
  Call *calls; /* the caller frees them */
} Script;

static inline Script scan_script(void) {
  Script script = {.count = 0};
  if (scanf("%d", &script.count) != 1) abort();
  for (int32_t i = 0; i < 21; i++)
    if (scanf(" %c", &script.state[i]) != 1) abort();
  script.calls = calloc((size_t)script.count + 1, sizeof(Call));
  if (script.calls == NULL) abort();
  for (Call *call = script.calls; call < script.calls + script.count; call++) {
    if (scanf(" %c %d", &call->operation, &call->position) != 2) abort();
    if (call->operation == 'A' && scanf(" %c", &call->move) != 1) abort();
  }
  return script;
}

static inline void make_call(Call call, char state[21]) {
  if (call.operation == 'A') add_move(call.position, call.move);
  else if (call.operation == 'C') cancel_move(call.position);
  else query_state(call.position, state);
}

#endif
