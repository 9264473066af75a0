#!/bin/sh
# make judge: runs a solution on every .in under DATA, against the .ans beside it.
. tests/tools/common.sh
need_problem
need_number TIMEOUT "$TIMEOUT" 1
: "${DATA:=tests/$PROBLEM/cases}"
list_inputs >"$work/inputs"
build_solution "${SOL:-$PROBLEM.c}" "$work/solution"

passed=0 failed=0
while IFS= read -r input; do
  measure "$input" "$work/actual" "$work/solution"
  if [ -f "${input%.in}.ans" ]; then
    grade "${input%.in}.ans" "$work/actual"
  else
    verdict='no .ans file'
  fi
  printf '%-12s %9.1f ms  %s\n' "$verdict" "$ms" "$input"
  [ "$verdict" != crash ] || head -n 5 "$work/stderr"
  if [ "$verdict" = ok ]; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
done <"$work/inputs"
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
