#!/bin/sh
# Runs suites from this folder and counts the results.
# Usage: run.sh TARGET SUITE...   ONLY=text picks checks by name; STRICT=1 makes a skip fail;
# PATIENCE=seconds is how long one check may take
. tests/suites/helpers/common.sh
target=$1 passed=0 failed=0 skipped=0 patience=${PATIENCE:-180} alarm='' running=''
trap 'kill_tree "$running"; kill_tree "$alarm"; rm -rf "$work"' EXIT
shift

# Settings meant for one command must not leak into the commands that the tests run.
only=${ONLY:-}
unset ONLY MAKEFLAGS MFLAGS MAKELEVEL SOL DESTDIR PREFIX

is_chosen() {
  case $1 in *"$only"*) ;; *) return 1 ;; esac
}

# kill_tree PROCESS: kills it and all that it has started.
kill_tree() {
  { [ -n "$1" ] && kill -s STOP "$1" 2>/dev/null; } || return 0
  for child in $(ps -A -o pid= -o ppid= | awk -v parent="$1" '$2 == parent { print $1 }'); do
    (kill_tree "$child")
  done
  kill -s KILL "$1"
}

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
  alarm='' running=''
  [ -f "$work/succeeded" ]
}

# check NAME COMMAND...: passes if the command does.
check() {
  name="$suite: $1"
  shift
  is_chosen "$name" || return 0
  if in_time "$@" >"$work/log" 2>&1 </dev/null; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    printf 'FAILED %s\n' "$name"
    tail -n 30 "$work/log" | sed 's/^/    /'
    # The shell must get each ' as '\'', and make each $ as $$.
    quoted=$(printf '%s\n' "$name" | sed -e "s/'/'\\\\''/g" -e 's/\$/$$/g')
    printf "    replay: make %s ONLY='%s'\n" "$target" "$quoted"
  fi
}

# skip NAME REASON
skip() {
  is_chosen "$suite: $1" || return 0
  printf 'skipped %s: %s (%s)\n' "$suite" "$1" "$2"
  if [ -n "${STRICT:-}" ]; then failed=$((failed + 1)); else skipped=$((skipped + 1)); fi
}

. tests/suites/helpers/checks.sh
. tests/suites/helpers/judging.sh
for suite; do
  before=$passed
  # shellcheck source=/dev/null
  case $suite in */*) . "$suite" ;; *) . "tests/suites/$suite.sh" ;; esac
  if [ -f "$work/unbuilt" ]; then
    failed=$((failed + 1))
    echo "FAILED $suite: could not build $(cat "$work/unbuilt")"
    rm "$work/unbuilt"
  fi
  echo "$suite: $((passed - before)) ok"
done
[ $((passed + failed + skipped)) -gt 0 ] || die "no check is named '$only'"
[ "$skipped" = 0 ] || echo "$skipped skipped, as named above"
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]
