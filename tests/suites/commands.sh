# shellcheck shell=sh disable=SC2154 # run.sh sets work
# The make targets, as a contestant uses them.

# shellcheck disable=SC2016 # the name must reach the compiler as it stands
outside="$PWD/$work/my 'own' "'$(shell false) `false` $HOME;'
mkdir -p "$outside/empty" "$outside/data/set 1"
cp gsnake.c "$outside/right.cpp"
sed 's/age >= length_at/age > length_at/' gsnake.c >"$outside/wrong.cpp"
cp engel.c "$outside/engel.cpp"
sed 's/anticlockwise ? 5 : 1/1/' engel.c >"$outside/engel-wrong.cpp"
grep '^void ' engel.h >"$outside/engel.h"
echo 'int main(void) { return 3; }' >"$outside/crash.c"
echo 'int main(void) { for (;;) {} }' >"$outside/hang.c"
echo 'not C' >"$outside/broken.c"
cp tests/gsnake/cases/board-not-square.in "$outside/data/set 1/a.in"
printf 'Case #1: 3 \r\n' >"$outside/data/set 1/a.ans"

run() { "$MAKE" -s "$@"; }
passes() { check "$1" ends 0 "$2" run "$3" PROBLEM="$4" "$5" "${6:-SEED=1}"; }
fails() { check "$1" ends 2 "$2" run "$3" PROBLEM="$4" "$5" "${6:-SEED=1}"; }

check 'demo' ends 0 'Case #1: 8' run demo
check 'help' ends 0 'make portability' run help
passes 'judge a folder' '1 passed, 0 failed' judge gsnake DATA="$outside/data" SOL="$outside/right.cpp"
passes 'judge C++ beside a bare header' ' 0 failed' judge engel SOL="$outside/engel.cpp"
fails 'judge a wrong solution' 'wrong answer' judge engel SOL="$outside/engel-wrong.cpp"
fails 'judge a crash' 'crash' judge gsnake SOL="$outside/crash.c"
fails 'judge an empty folder' 'no .in file' judge gsnake DATA="$outside/empty"
for command in judge stress bench; do
  fails "$command an unknown problem" "unknown problem 'snek'" $command snek SOL=gsnake.c
  fails "$command a missing file" 'no such file' $command gsnake SOL="$outside/none.c"
  fails "$command a compile error" 'compile error' $command gsnake SOL="$outside/broken.c"
done

passes 'stress a right gsnake' 'passed' stress gsnake SOL="$outside/right.cpp"
passes 'stress a right engel' 'ok, 3 inputs' stress engel SOL="$outside/engel.cpp" ROUNDS=3
fails 'stress a crash' 'crash on this input' stress gsnake SOL="$outside/crash.c"
fails 'stress a hang' 'time-out on this input' stress gsnake SOL="$outside/hang.c" TIMEOUT=1
fails 'stress with a bad setting' 'ROUNDS must be' stress gsnake ROUNDS=many

# shrinks PROBLEM FILE LINES TEXT: the saved failure is that short, and its replay shows the text.
shrinks() {
  ends 2 'wrong answer on this input' run stress PROBLEM="$1" SOL="$outside/$2" || return
  [ "$(wc -l <"build/$1-failure.in")" -le "$3" ] || return
  # shellcheck disable=SC2046 # the words of the printed command
  ends 0 "$4" run $(sed -n 's/^watch it: make //p' "$work/said")
}
check 'stress shrinks a gsnake failure' shrinks gsnake wrong.cpp 6 'Final length'
check 'stress shrinks an engel failure' shrinks engel engel-wrong.cpp 10 '      G'

passes 'bench a rival' 'The answers agree on these 11' bench engel SOL="$outside/engel.cpp" RUNS=1
passes 'bench on stored data' 'a.in ' bench gsnake DATA="$outside/data" RUNS=1
fails 'bench a wrong rival' 'wrong answer' bench engel SOL="$outside/engel-wrong.cpp" RUNS=1

cases=tests/gsnake/cases
passes 'replay a death' 'dies at second 18, running into itself at (3, 1). Final length: 8.' \
  replay gsnake IN=$cases/head-enters-tail-cell.in
passes 'replay a frame' '      3 o * . >' replay gsnake IN=$cases/head-enters-tail-cell.in FROM=17
passes 'replay a window' 'from column 99984' replay gsnake IN=$cases/survives-to-the-time-limit.in TO=0
passes 'replay a later game' 'Final length: 4.' replay gsnake \
  IN=$cases/turns-left-unread-after-death.in GAME=2
fails 'replay a missing game' 'no game 2' replay gsnake IN="$outside/data/set 1/a.in" GAME=2
fails 'replay a bad file' 'gsnake: line 1: expected' replay gsnake IN="$outside/broken.c"

installs_from_the_tarball() {
  stage="$PWD/$work/the stage" prefix='/my tools' tarball=$PWD/build/gsnake-engel.tar.gz
  mkdir "$work/unpacked" && run dist && (cd "$work/unpacked" && gzip -dc "$tarball" | tar -xf -) &&
    [ "$(ls -A "$work/unpacked")" = gsnake-engel ] &&
    (cd "$work/unpacked/gsnake-engel" && run install DESTDIR="$stage" PREFIX="$prefix") &&
    rm -r "$work/unpacked" &&
    "$stage$prefix/bin/gsnake" <$cases/board-not-square.in | cmp - $cases/board-not-square.ans &&
    "$stage$prefix/bin/engel" <tests/engel/cases/sample.in | cmp - tests/engel/cases/sample.ans &&
    run uninstall DESTDIR="$stage" PREFIX="$prefix" && rmdir "$stage$prefix/bin"
}
check 'dist, install and uninstall' installs_from_the_tarball
