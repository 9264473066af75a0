/* The only place where the judge names a problem. */
#include "problem.h"

extern const Problem gsnake_problem, engel_problem;

const Problem *const problems[PROBLEM_COUNT] = {&gsnake_problem, &engel_problem};
