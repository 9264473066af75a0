#!/bin/sh
# make fuzz: runs libFuzzer on both readers at once. What it finds is saved in build/.
. tests/suites/helpers/common.sh
case ${DURATION:=300} in
*[!0-9]* | 0*) die "DURATION must be a whole number of seconds above 0, not '$DURATION'" ;;
esac

# fuzz PROBLEM SOURCE...
fuzz() {
  problem=$1
  shift
  mkdir "$work/$problem"
  cp "tests/$problem/cases/"*.in "$work/$problem"
  clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
    -o "$work/$problem-fuzz" "$helpers/reader_check.c" "$@" &&
    "$work/$problem-fuzz" -max_total_time="$DURATION" -max_len=1024 -timeout=10 \
      -artifact_prefix="build/$problem-" "$work/$problem"
}

fuzz gsnake >"$work/gsnake.log" 2>&1 &
fuzz engel -DGRADER engel.c >"$work/engel.log" 2>&1
engel_status=$?
if wait $! && [ "$engel_status" = 0 ]; then
  for problem in gsnake engel; do echo "$problem: nothing found. $(tail -n 1 "$work/$problem.log")"; done
else
  tail -n 40 "$work/gsnake.log" "$work/engel.log"
  exit 1
fi
