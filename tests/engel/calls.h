/* Reads a clean grader input from stdin, and plays its calls on any solution. */
#ifndef CALLS_H
#define CALLS_H

#include "../../engel.h"
#include "../tools/support.h"

typedef struct {
  int32_t position;
  char operation, move;
} Call;

typedef struct {
  char state[21];
  int32_t count;
  Call *calls; /* the caller frees them */
} Script;

static inline Script scan_script(void) {
  Script script;
  script.count = scan_number();
  for (size_t i = 0; i < sizeof script.state; i++) script.state[i] = scan_letter();
  script.calls = resized(NULL, (size_t)script.count * sizeof(Call));
  for (Call *call = script.calls; call < script.calls + script.count; call++) {
    call->operation = scan_letter();
    call->position = scan_number();
    call->move = (char)(call->operation == 'A' ? scan_letter() : 0);
  }
  return script;
}

/* Returns whether it wrote a state. */
static inline bool make_call(Call call, char state[21]) {
  if (call.operation == 'A') add_move(call.position, call.move);
  else if (call.operation == 'C') cancel_move(call.position);
  else query_state(call.position, state);
  return call.operation == 'Q';
}

#endif
