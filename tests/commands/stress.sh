#!/bin/sh
# make stress: runs a solution on seeded inputs, and shrinks the first one that it fails.
. tests/tools/common.sh
need_problem
need_number SEED "$SEED" 0
need_number TIMEOUT "$TIMEOUT" 1
[ -z "${ROUNDS:=}" ] || need_number ROUNDS "$ROUNDS" 1
need_number SHRINK "${SHRINK:=120}" 0
build_solution "${SOL:-$PROBLEM.c}" "$work/solution"

generate=build/$PROBLEM/generate
reference=build/$PROBLEM/plain
saved=build/$PROBLEM-failure.in

# Runs the reference and the solution side by side. Sets verdict, and adds to spent_ms.
try() {
  build/tools/measure 600 "$1" "$work/expected" "$reference" >"$work/reference" &
  measure "$1" "$work/actual" "$work/solution"
  wait
  read -r reference_verdict reference_ms _ <"$work/reference"
  [ "$reference_verdict" = ok ] || die "the reference could not answer $1"
  grade "$work/expected" "$work/actual"
  spent_ms=$((spent_ms + ${ms%.*} + ${reference_ms%.*}))
}

# ---- Shrinking ----

# drop_each UNIT COUNT: tries the input without each stretch of COUNT games, turns or operations.
drop_each() {
  from=0
  while awk -v unit="$1" -v from="$from" -v count="$2" -f "tests/$PROBLEM/drop.awk" "$saved" \
    >"$work/smaller"; do
    [ "$(date +%s)" -lt "$deadline" ] || return 1
    if ! cmp -s "$work/smaller" "$saved" && try "$work/smaller" && [ "$verdict" = "$failure" ]; then
      cp "$work/smaller" "$saved"
      keep_answers
      shrunk=true
    else
      from=$((from + $2))
    fi
  done
}

keep_answers() {
  for file in expected actual stderr; do mv "$work/$file" "$work/kept-$file"; done
}

shrink() {
  deadline=$(($(date +%s) + SHRINK)) shrunk=true
  while $shrunk; do
    shrunk=false
    for unit in $units; do
      count=$(wc -l <"$saved")
      while [ "$count" -gt 1 ]; do
        count=$((count / 2))
        drop_each "$unit" "$count" || return 1
      done
    done
  done
}

show() {
  printf '\n%s\n' "$1"
  awk 'NR <= 40 { print "  " substr($0, 1, 200) }
       END { if (NR == 0) print "  (nothing)"; if (NR > 40) print "  ... " NR " lines in all" }' "$2"
}

report_failure() {
  failure=$verdict
  cp "$work/input" "$saved"
  keep_answers
  printf '%s on: %s\nshrinking it in %s\n' "$failure" "$*" "$saved"
  shrink || echo "stopped shrinking after $SHRINK seconds; SHRINK= allows more"
  show "$failure on this input, saved as $saved:" "$saved"
  show expected: "$work/kept-expected"
  show actual: "$work/kept-actual"
  [ ! -s "$work/kept-stderr" ] || show stderr: "$work/kept-stderr"
  printf '\nwatch it: make replay %sIN=%s\n' "$replay_option" "$saved"
  exit 1
}

# ---- Searching ----

# run_round SHAPE ROUND SIZE
run_round() {
  set -- "$generate" "$1" $(((SEED * 1000003 + $2) % 2147483647)) "$3"
  "$@" >"$work/input" || exit
  try "$work/input"
  [ "$verdict" = ok ] || report_failure "$@"
}

# run_small TITLE SIZE SHAPE...: the shapes take turns. Unless ROUNDS is given, a slow solution gets
# fewer rounds, so that the whole run stays short.
run_small() {
  printf '%-28s' "$1"
  size=$2 round=0 spent_ms=0
  shift 2
  while [ "$round" -lt "${ROUNDS:-150}" ] && { [ -n "$ROUNDS" ] || [ "$spent_ms" -lt 600 ]; }; do
    round=$((round + 1))
    run_round "$1" "$round" "$size"
    set -- "$@" "$1"
    shift
  done
  echo "ok, $round inputs"
}

run_large() {
  for shape in $("$generate" shapes); do
    printf '%-28s' "large: $shape"
    run_round "$shape" 0 "$1"
    echo "ok, ${ms%.*} ms"
  done
}

if [ "$PROBLEM" = gsnake ]; then
  units='game turn' replay_option=''
  for shape in tiny small repeats straddle sparse; do run_small "small: $shape" 10 "$shape"; done
  run_large 1
else
  units=operation replay_option='PROBLEM=engel '
  for calls in 8 60 600 5000; do
    # shellcheck disable=SC2046 # one word for each shape
    run_small "small: $calls calls" "$calls" $("$generate" shapes)
  done
  run_large 200000
fi
echo "passed: no difference found"
