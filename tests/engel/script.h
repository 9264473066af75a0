/* Engel's Enigma for the judge. A script is an input of the grader: a count, a toy, and calls. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "../judge/problem.h"
#include "call.h"

/* ---- problem.c: a script as text ---- */

enum { PIECES = 21 };

extern const char statement_toy[];

int32_t most_calls(int32_t subtask);
/* The last position that an operation may have on a list of so many moves, and how many it adds. */
int32_t last_position(char operation, int32_t moves);
int32_t growth(char operation);
/* Returns the number of calls. */
int32_t script_read_start(const char **at, char toy[PIECES]);
Call call_read(const char **at);
void script_write_start(Text *text, int32_t count, const char toy[PIECES]);
void call_write(Text *text, Call call);

/* ---- generate.c and replay.c: as in Problem ---- */

const char *engel_large_shape(int32_t index);
Text engel_generate(const Recipe *recipe, int32_t scale);
bool engel_replay(const char *input, Text answers, const Showing *showing);

#endif
