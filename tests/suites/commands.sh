# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# make stress, bench and the rest, as a contestant uses them.
copy_project
cases=tests/gsnake/cases
cp gsnake.c "$outside/right.cpp"
cp engel.c "$outside/engel.cpp"
grep '^void ' engel.h >"$outside/engel.h"
plant gsnake.c 'age >= length_at' 'age > length_at' >"$outside/wrong.cpp"
plant engel.c 'anticlockwise ? 5 : 1' 1 >"$outside/engel-wrong.cpp"
echo 'not C' >"$outside/broken.c"
write_solution crash.c 'return 3;'

demo() { ends 0 'Case #1: 8' run demo && also_said '5 6 4' 'A 1 r' CDB-E-AFJ--KIOLH-N-GM; }
check 'demo shows each input and its answers' demo
passes 'help' 'make portability' help
passes 'judge C++ beside a bare header' ' 0 failed' \
  judge PROBLEM=engel SOL="$outside/engel.cpp" DATA=tests/engel/cases CXXFLAGS=-static
for command in judge stress bench; do
  fails "$command an unknown problem" "unknown problem 'snek'" $command PROBLEM=snek
  fails "$command a missing file" 'no such file' $command PROBLEM=gsnake SOL="$outside/none.c"
  fails "$command a compile error" 'compile error' $command PROBLEM=gsnake SOL="$outside/broken.c"
done

# ---- make stress ----

passes 'stress a right gsnake' 'passed' stress PROBLEM=gsnake SOL="$outside/right.cpp"
passes 'stress a right engel' 'ok, 3 inputs' stress PROBLEM=engel SOL="$outside/engel.cpp" ROUNDS=3
fails 'stress a crash' 'crash on this input' stress PROBLEM=gsnake SOL="$outside/crash.c"

# shrinks PROBLEM FILE LINES TEXT: the saved failure is that short, and its replay shows the text.
shrinks() {
  ends 2 'wrong answer on this input' run stress PROBLEM="$1" SOL="$outside/$2" && never_said 'gave up' || return
  [ "$(wc -l <"$project/build/$1-failure.in")" -le "$3" ] || return
  # shellcheck disable=SC2046 # the words of the printed command
  ends 0 "$4" run $(sed -n 's/^watch it: make //p' "$work/said")
}
check 'stress shrinks a gsnake failure' shrinks gsnake wrong.cpp 6 'Final length'
check 'stress shrinks an engel failure' shrinks engel engel-wrong.cpp 10 'query 1: Q 0, after no moves'
plant tests/gsnake/plain.c 'if (contains(occupied, cell))' 'if (contains(occupied, cell) || (turn > 3 && second > 500000))' \
  >"$outside/late.c"
check 'stress shrinks 100,000 lines to a few' shrinks gsnake late.c 6 'Final length'
plant engel.c '3U << i' '1U << i' >"$outside/stale.c"
check 'shrinking goes on while it gets anywhere' shrinks engel stale.c 200 'query 1'

array_too_small() {
  plant engel.c 'void add_move(int K, char move) {' \
    'void add_move(int K, char move) { static volatile long added[100006][8]; static int used; added[++used][5] = -1;' \
    >"$outside/small.c"
  ends 2 'gave up shrinking' run stress PROBLEM=engel SOL="$outside/small.c" SHRINK=999 &&
    also_said "small.c:$(sed -n '/^void add_move/=' engel.c): index 100006 out of bounds" && never_said UTF-16
}
check 'an array that is too small' array_too_small

slow_on_large_inputs() {
  write_solution large.c 'if (lseek(0, 0, SEEK_END) > 500000) for (;;) continue; lseek(0, 0, SEEK_SET); solve();'
  ends 2 'time-out on large: stairs' run stress PROBLEM=gsnake SOL="$outside/large.c" ROUNDS=1 TIMEOUT=2 &&
    also_said 'input of 100002 lines, saved as build/gsnake-failure.in'
}
check 'a time-out is saved whole, with its shape' slow_on_large_inputs

# inputs_seen MICROSECONDS SEED: a checksum of all that a solution is given, if it waits so long.
inputs_seen() {
  write_solution spy.c "usleep($1); FILE *log = fopen(getenv(\"LOG\"), \"a\");
    for (int byte; (byte = getchar()) != EOF;) putc(byte, log); rewind(stdin); solve();"
  run stress PROBLEM=gsnake SOL="$outside/spy.c" SUBTASK=1 SEED="$2" >&2 && cksum <"$LOG"
}
one_list_for_a_seed() {
  quick=$(inputs_seen 0 5) && [ "$(inputs_seen 20000 5)" = "$quick" ] && [ "$(inputs_seen 0 6)" != "$quick" ]
}
check 'a seed is one list of inputs, however slow the solution' one_list_for_a_seed

two_at_once() {
  export GATE="$PWD/$work/gate"
  write_solution waits.c 'while (access(getenv("GATE"), F_OK) != 0) usleep(10000); return 3;'
  run stress PROBLEM=gsnake SOL="$outside/waits.c" >"$work/first" 2>&1 &
  until ls "$project"/build/work.*/run >/dev/null 2>&1; do sleep 1; done
  ends 2 'saved as build/gsnake-2-failure.in' run stress PROBLEM=gsnake SOL="$outside/crash.c"
  status=$?
  : >"$GATE"
  wait
  [ $status = 0 ] && grep 'crash on this input.*saved as build/gsnake-failure.in' "$work/first"
}
check 'two commands at once keep their failures apart' two_at_once

if [ -d /proc/self/task ]; then
  write_solution runaway.c 'if (fork() == 0) for (;;) { char *volatile cells = malloc(1 << 20); memset(cells, 1, 1 << 20); }
    pause();'
  fails 'a runaway child is stopped' 'out of memory on' stress PROBLEM=gsnake SOL="$outside/runaway.c" MEMORY=100
  # shellcheck disable=SC2016 # the solution's own shell expands these
  threads_count_once() {
    $CC -shared -fPIC -o "$work/preloaded.so" "$helpers/threads_as_children.c" &&
      export LD_PRELOAD="$PWD/$work/preloaded.so" CFLAGS='-pthread -include pthread.h' &&
      gets 0 'pthread_t thread; for (int i = 0; i < 9; i++) pthread_create(&thread, NULL, (void *(*)(void *))pause, NULL);
        system("echo $(ls /proc/$PPID/task) >$LOG"); while (clock() < 0.3 * CLOCKS_PER_SEC) continue; solve();' TIMEOUT=1 '1 passed'
  }
  check 'threads that are listed as children count once' threads_count_once
else
  skip 'a runaway child is stopped' 'no /proc'
fi

check 'the sanitizers wait only so long' gets 2 "$when_sanitized sleep(999);" SEED=1 'wrong answer'

# ---- make bench ----

mkdir "$outside/data"
printf '\357\273\2772 A0123456789bcdefghijk a0R q 01\032' >"$outside/data/typed.in"
passes 'bench a rival, on typed data too' 'The answers agree on these 12' \
  bench PROBLEM=engel SOL="$outside/engel.cpp" DATA="$outside/data" RUNS=1
passes 'bench the plain solution' 'tests/gsnake/plain.c on gsnake' \
  bench PROBLEM=gsnake DATA=$cases/board-not-square.in RUNS=1
fails 'bench a wrong rival' 'wrong answer from' bench PROBLEM=engel SOL="$outside/engel-wrong.cpp" RUNS=1

ours_is_checked() {
  cp "$outside/engel-wrong.cpp" "$project/engel.c"
  ends 2 'wrong answer from engel.c' run bench PROBLEM=engel RUNS=1
  status=$?
  cp engel.c "$project"
  return $status
}
check 'bench checks our answers too' ours_is_checked

installs_from_the_tarball() {
  stage="$PWD/$work/the stage" prefix='/my tools' tarball=$PWD/$project/build/gsnake-engel.tar.gz
  mkdir "$work/unpacked" && run dist && (cd "$work/unpacked" && gzip -dc "$tarball" | tar -xf -) &&
    [ "$(ls -A "$work/unpacked")" = gsnake-engel ] &&
    "$MAKE" -s -C "$work/unpacked/gsnake-engel" install DESTDIR="$stage" PREFIX="$prefix" &&
    rm -r "$work/unpacked" &&
    "$stage$prefix/bin/gsnake" <$cases/board-not-square.in | cmp - $cases/board-not-square.ans &&
    "$stage$prefix/bin/engel" <tests/engel/cases/sample.in | cmp - tests/engel/cases/sample.ans &&
    run uninstall DESTDIR="$stage" PREFIX="$prefix" && rmdir "$stage$prefix/bin"
}
check 'dist, install and uninstall' installs_from_the_tarball
