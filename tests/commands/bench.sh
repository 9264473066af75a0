#!/bin/sh
# make bench: median times and peak memory on each shape, for our solution and for SOL beside it.
. tests/tools/common.sh
need_number SEED "$SEED" 0
need_number TIMEOUT "$TIMEOUT" 1
need_number RUNS "${RUNS:=9}" 1
need_number SCALE "${SCALE:=1}" 1
[ "$SCALE" -le 10 ] || die "SCALE is at most 10"
[ -z "$PROBLEM$SOL" ] || need_problem
rivals='ours theirs' status=0

# sample NAME INPUT PROGRAM: adds one run's milliseconds and kilobytes to NAME's samples.
sample() {
  rm -f "$work/$1.out" # overwriting a file makes some file systems write it to disk at once
  measure "$2" "$work/$1.out" "$3"
  echo "$ms $kb" >>"$work/$1.samples"
  [ "$verdict" = ok ]
}

# sample_rival NAME INPUT: the whole process and, for Engel, the calls alone.
sample_rival() {
  sample "$1" "$2" "$work/$1" || return
  [ "$PROBLEM" = engel ] || return 0
  measure "$2" "$work/timer.out" "$work/$1-timer"
  tail -n 1 "$work/timer.out" >>"$work/$1-calls.samples"
  [ "$verdict" = ok ]
}

# median NAME COLUMN
median() {
  cut -d ' ' -f "$2" "$work/$1.samples" | sort -n | sed -n "$(((RUNS + 1) / 2))p"
}

# Runs everything in turn, RUNS times over, so that noise falls on all alike.
collect() {
  rm -f "$work"/*.samples
  run=0
  while [ $((run += 1)) -le "$RUNS" ]; do
    sample read "$1" build/tools/drain
    for rival in $rivals; do sample_rival "$rival" "$1" || return; done
  done
  grade "$work/ours.out" "$work/theirs.out"
  [ "$verdict" = ok ]
}

print_row() {
  printf '%-10s %7.1f' "$1" "$(median read 1)"
  for rival in $rivals; do
    [ "$PROBLEM" = gsnake ] || printf ' %9.1f' "$(median "$rival-calls" 1)"
    printf ' %9.1f' "$(median "$rival" 1)"
    median "$rival" 2 | awk '{ printf " %6.1f", $1 / 1024 }'
  done
  echo "$(median "theirs$raced" 1) $(median "ours$raced" 1)" |
    tee -a "$work/ratios" | awk '{ printf " %6.1fx", $1 / $2 }'
  echo
}

# race NAME INPUT
race() {
  if collect "$2"; then
    print_row "$1"
  else
    printf '%-10s %s (%s)\n' "$1" "$verdict" "$rival"
    status=1
  fi
}

print_heading() {
  printf '\n%s: medians of %s runs, built with %s\n' "$PROBLEM" "$RUNS" "$compiler"
  printf '%-10s %7s' shape 'read ms'
  for rival in $rivals; do
    [ "$PROBLEM" = gsnake ] || printf ' %9s' 'calls ms'
    printf ' %9s %6s' "$rival ms" MB
  done
  echo '   ratio'
}

bench() {
  if [ "$PROBLEM" = gsnake ]; then
    raced='' size="$((SCALE > 1 ? 1 : 10)) $SCALE"
  else
    raced=-calls size=$((200000 * SCALE))
  fi
  : >"$work/inputs"
  [ -z "$DATA" ] || list_inputs >"$work/inputs"
  for rival in $rivals; do
    if [ "$rival" = ours ]; then file=$PROBLEM.c; else file=${SOL:-tests/$PROBLEM/plain.c}; fi
    build_solution "$file" "$work/$rival"
    [ "$PROBLEM" = gsnake ] || build_solution "$file" "$work/$rival-timer" build/engel/timer.o
  done

  print_heading
  while IFS= read -r input; do race "${input##*/}" "$input"; done <"$work/inputs"
  for shape in $("build/$PROBLEM/generate" shapes); do
    # shellcheck disable=SC2086 # the size may be two words
    "build/$PROBLEM/generate" "$shape" "$SEED" $size >"$work/input" || exit
    race "$shape" "$work/input"
  done
  [ ! -f "$work/ratios" ] || awk '{ sum += log($1 / $2) }
    END { printf "The answers agree on these %d. Geometric mean: %.1fx\n", NR, exp(sum / NR) }' \
    "$work/ratios"
}

for PROBLEM in ${PROBLEM:-gsnake engel}; do
  bench
  DATA= # with no problem named, the data is gSnake's
done
exit "$status"
