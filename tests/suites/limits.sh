# shellcheck shell=sh disable=SC2034,SC2154 # it shares variables with run.sh and its helpers
# The judge measures a solution, holds it to its limits, and leaves nothing of it running.
copy_project

# ---- Memory ----

# shows COLUMN LEAST MOST: the line of the one run has a figure between those in that column.
shows() { awk "/ MB tests/ { figure = \$(NF - $1) } END { exit !(figure >= $2 && figure < $3) }" "$work/said"; }
ms=4 mb=2 # counted from the end of the line

large_stack() {
  gets 0 'volatile char pad[40 << 20]; for (int i = 0; i < 40 << 20; i += 4096) pad[i] = 1; solve();' \
    MEMORY=50 '1 passed' && shows $mb 40 50
}
check 'a large stack, and its size in MB' large_stack
ends_at_once() { language='sh' && gets 0 'echo "Case #1: 8"' SEED=1 '1 passed' && shows $mb 0.2 20; }
check 'a run too short to be watched has its size too' ends_at_once
right 'memory that is reserved but not used' 'static volatile char pad[900 << 20]; pad[9] = 1; solve();' MEMORY=50
fills='volatile char *cells = malloc(99 << 20); for (int i = 0; i < 99 << 20; i += 4096) cells[i] = 1;'
wrong 'too much memory' "$fills solve();" MEMORY=50 'out of memory' 'limit of 50 MB'
stopped_at_once() { gets 2 "$fills sleep(9); fputs(\"survived\", stderr);" MEMORY=50 'out of memory' && never_said survived; }
if [ -d /proc/self/task ]; then check 'it is stopped at once' stopped_at_once; else skip 'it is stopped at once' 'no /proc'; fi

# ---- Time: these solutions go by the clock, so they take as long on any machine ----

works='while (clock() < 0.3 * CLOCKS_PER_SEC) continue;'
wrong 'a time-out' "$works solve();" TIMEOUT=0.2 time-out 'limit of 0.2 s of processor time'
wrong 'the time of children counts' "const int child = fork(); $works if (child) wait(NULL), solve();" \
  TIMEOUT=0.5 time-out 'limit of 0.5 s of processor time'
wrong 'a wait is cut short' 'sleep(5); solve();' TIMEOUT=0.1 time-out 'after 1.3 s of wall time: it was waiting'
waiting_is_free() { gets 0 "$works sleep(1); solve();" TIMEOUT=0.9 '1 passed' && shows $ms 300 600; }
check 'work is processor time, and a wait is not' waiting_is_free

# allows SECONDS ARGUMENT...: the first run has that limit. The system's own is 2 seconds later.
write_solution gsnake.sh "echo \"[\$((\$(ulimit -t) - 2)) s]\" >&2; exit 3"
cat >"$outside/engel.c" <<'END'
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
void init(char state[21]) { struct rlimit cap; getrlimit(RLIMIT_CPU, &cap); printf("[%d s]", (int)cap.rlim_cur - 2); exit(3); }
void add_move(int K, char move) {}
void cancel_move(int K) {}
void query_state(int K, char state[21]) {}
END
allows() {
  seconds=$1 problem=$2
  shift 2
  fails "$problem $* allows $seconds s" "[$seconds s]" "$@" PROBLEM="$problem" SOL="$(ls "$outside/$problem".*)"
}
allows 30 gsnake judge
allows 60 gsnake judge SUBTASK=2
allows 30 gsnake stress SUBTASK=1 SHRINK=0
allows 60 gsnake judge DATA="$game.in"
allows 3 engel stress SHRINK=0
allows 7 engel stress TIMEOUT=7 SHRINK=0
[ -z "$sanitize" ] || allows 15 engel stress SANITIZE=1 SHRINK=0

# ---- Children ----

# A solution whose child leaves its group where Linux lets us follow, and writes its number down.
forks='if (fork() == 0) {
#ifdef __linux__
  setsid();
#endif
  FILE *file = fopen(getenv("CHILD"), "w"); fprintf(file, "%d\n", getpid()); fclose(file);
} for (;;) pause();'
export CHILD="$PWD/$work/child"
nothing_is_left() {
  [ -s "$CHILD" ] && ! kill -0 "$(cat "$CHILD")" && rm "$CHILD" && set -- "$project"/build/work.* && [ ! -d "$1" ]
}
children_die() { gets 2 "$forks" TIMEOUT=0.1 time-out && nothing_is_left; }
check 'children die on a time-out' children_die

interrupted() {
  write_solution mine.c "$forks"
  (cd "$project" && exec build/tools/judge stress PROBLEM=gsnake SOL="$outside/mine.c") &
  until [ -s "$CHILD" ]; do sleep 1; done
  kill -s INT $!
  wait $!
  [ "$(kill -l $?)" = INT ] && nothing_is_left
}
check 'children die on Ctrl-C' interrupted
