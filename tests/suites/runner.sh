# shellcheck shell=sh disable=SC2154 # run.sh sets work
# The checks themselves can fail.

# suite_fails MESSAGE TEXT: a suite with this text fails, with the message.
suite_fails() {
  printf '%s\n' "$2" >"$work/suite.sh"
  ends 1 "$1" env PATIENCE=1 sh tests/suites/run.sh test "$work/suite.sh"
}
check 'a check that hangs fails' suite_fails 'had not finished' 'check waits sleep 100'
check 'a compile error fails' suite_fails 'could not build' 'CC=false; build_both; check passes true'
check 'a suite that stops early fails' suite_fails 'stopped before its end' 'check passes true; exit 0'

replays_when_pasted() {
  copy_project
  cat >"$project/tests/suites/portability.sh" <<'END'
check "the snake's \$HOME #1" false
check another false
END
  command=$(run portability | sed -n 's/^ *replay: make //p' | head -n 1)
  ends 2 '0 passed, 1 failed' eval "run $command"
}
check 'a failure prints a command that replays it' replays_when_pasted

with_one_fact() { echo 'rows=1' | facts_hold all "$1"; }
check 'a true fact holds' with_one_fact 'rows == 1'
check 'a false fact fails' ends 1 '0 of 1 hold' with_one_fact 'rows == 2'
check 'a mistyped fact fails' ends 1 'no fact is named row' with_one_fact 'rows == 1 || row == 0'
