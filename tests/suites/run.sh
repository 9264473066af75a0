#!/bin/sh
# Runs suites from this folder side by side, each in a folder of its own, and counts the results.
# Usage: run.sh TARGET SUITE...   ONLY=text picks checks by name; STRICT=1 makes a skip fail;
# PATIENCE=seconds is how long one check may take
. tests/suites/helpers/common.sh
target=$1 passed=0 failed=0 skipped=0 patience=${PATIENCE:-180} top=$work workers=''
shift

# Settings meant for one command must not leak into the commands that the tests run.
only=${ONLY:-}
unset ONLY MAKEFLAGS MFLAGS MAKELEVEL SOL DESTDIR PREFIX

is_chosen() {
  case $1 in *"$only"*) ;; *) return 1 ;; esac
}

# kill_tree PROCESS: kills it and all that it has started.
kill_tree() {
  kill -s STOP "$1" 2>/dev/null || return 0
  for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
    (kill_tree "$child")
  done
  kill -s KILL "$1"
}

# Ctrl-C fails the checks in hand before their workers are killed. The file keeps that from being shown.
clean_up() {
  : >"$top/stopping"
  for worker in $workers; do kill_tree "$worker"; done
  rm -rf "$top"
}
trap clean_up EXIT

# in_time COMMAND...: succeeds if the command does, within $patience seconds.
in_time() {
  rm -f "$work/succeeded"
  sleep "$patience" &
  alarm=$!
  { ("$@") && : >"$work/succeeded"; kill -s KILL "$alarm"; } &
  running=$!
  if wait "$alarm" 2>/dev/null; then
    echo "it had not finished after $patience seconds"
    kill_tree "$running"
  fi
  wait "$running"
  [ -f "$work/succeeded" ]
}

# check NAME COMMAND...: passes if the command does.
check() {
  name="$suite: $1"
  shift
  is_chosen "$name" || return 0
  if { build_what_is_wanted && in_time "$@"; } >"$work/log" 2>&1 </dev/null; then
    passed=$((passed + 1))
  elif [ ! -f "$top/stopping" ]; then
    failed=$((failed + 1))
    # The shell must get each ' as '\'', and make each $ as $$.
    quoted=$(printf '%s\n' "$name" | sed -e "s/'/'\\\\''/g" -e 's/\$/$$/g')
    printf "FAILED %s\n%s\n    replay: make %s ONLY='%s'\n" \
      "$name" "$(tail -n 30 "$work/log" | sed 's/^/    /')" "$target" "$quoted"
  fi
}

# skip NAME REASON
skip() {
  is_chosen "$suite: $1" || return 0
  printf 'skipped %s: %s (%s)\n' "$suite" "$1" "$2"
  if [ -n "${STRICT:-}" ]; then failed=$((failed + 1)); else skipped=$((skipped + 1)); fi
}

run_suite() (
  . tests/suites/helpers/judging.sh
  # shellcheck source=/dev/null
  case $suite in */*) . "$suite" ;; *) . "tests/suites/$suite.sh" ;; esac
  [ $((passed + failed)) = 0 ] || echo "$suite: $passed ok"
  echo "$passed $failed $skipped" >"$work/counts"
)

# take_suites SUITE...: runs each that no other worker has taken. Making its folder takes it.
take_suites() {
  for suite; do
    work=$top/${suite##*/}.work
    if mkdir "$work" 2>/dev/null; then run_suite; fi
  done
}

echo "make $target: building the tools, and then running $*"
cores=$(getconf _NPROCESSORS_ONLN 2>/dev/null) || cores=1
# shellcheck disable=SC2086,SC2153 # the Makefile's list
"$MAKE" -s -j "$cores" $HELPERS || exit
. tests/suites/helpers/checks.sh
# One worker more than there are cores, since some checks only wait.
count=0
while [ $count -le "$cores" ]; do
  take_suites "$@" &
  workers="$workers $!" count=$((count + 1))
done
wait
workers=''

for suite; do
  counts=$top/${suite##*/}.work/counts
  [ -f "$counts" ] || { echo "FAILED $suite: it stopped before its end" && echo 0 1 0 >"$counts"; }
  read -r more_passed more_failed more_skipped <"$counts"
  passed=$((passed + more_passed)) failed=$((failed + more_failed)) skipped=$((skipped + more_skipped))
done
[ $((passed + failed + skipped)) -gt 0 ] || die "no check is named '$only'"
[ "$skipped" = 0 ] || echo "$skipped skipped, as named above"
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
