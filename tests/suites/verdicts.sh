# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# The judge gives true verdicts on solutions with the habits of real ones, and says why.
copy_project

right() { check "$1" gets 0 "$2" "${3:-SEED=1}" '1 passed, 0 failed'; }
wrong() {
  title=$1
  shift
  check "$title" gets 2 "$@"
}

right 'ONLINE_JUDGE and -O2 are set, and EVAL is not' '
#if defined ONLINE_JUDGE && defined __OPTIMIZE__ && !defined EVAL
  solve();
#endif' CFLAGS=-Wall
right "the user's flags win" '
#if !defined ONLINE_JUDGE && !defined __OPTIMIZE__
  solve();
#endif' CFLAGS='-O0 -UONLINE_JUDGE'
right 'flags with quotes' 'puts(ANSWER);' "CFLAGS=-DANSWER='\"Case #1: 8\"'"
right 'a large stack' 'volatile char pad[40 << 20]; for (int i = 0; i < 40 << 20; i += 4096) pad[i] = 1; solve();'
right 'memory that is reserved but not used' 'static volatile char pad[900 << 20]; pad[9] = 1; solve();' MEMORY=50
right 'other white space' 'printf("\r\n Case  #1:\t8");'
right 'blank lines after the answer' 'printf("Case #1: 8 \r\n\n \t\n");'
right 'chatter on stderr' 'for (int i = 0; i < 9999; i++) fputs("debug\n", stderr); solve();'

wrong 'a wrong answer' 'puts("Case #1: 80");' SEED=1 'wrong answer' 'in case 1' 'expected: Case #1: 8' \
  'actual:   Case #1: 80' 'as freopen does'
wrong 'no answer at all' 'getchar();' SEED=1 'wrong answer' 'actual:   (no more output)'
wrong 'an answer cut short' 'puts("Case #1:");' SEED=1 'wrong answer'
wrong 'an answer on two lines' 'puts("Case #1:\n8");' SEED=1 'wrong answer'
wrong 'a word after the answer' 'puts("Case #1: 8 8");' SEED=1 'wrong answer'
wrong 'an answer too many' 'solve(); puts("Case #2: 8");' SEED=1 'after the last answer'
# of_two_games STATEMENTS TEXT
of_two_games() { game=tests/gsnake/cases/turns-left-unread-after-death && gets 2 "$1" SEED=1 "$2"; }
check 'the last answer is missing' of_two_games 'puts("Case #1: 8");' 'in case 2'
check 'two answers on one line' of_two_games 'puts("Case #1: 8 Case #2: 4");' 'in case 1'
wrong 'a NUL after the answer' 'solve(); putchar(0);' SEED=1 'wrong answer' 'actual:   \x00'
wrong 'a byte-order mark before it' 'printf("\xEF\xBB\xBF"); solve();' SEED=1 '\xEF\xBB\xBFCase'
wrong 'a signal' 'solve(); fflush(stdout); raise(SIGSEGV);' SEED=1 crash SIGSEGV
wrong 'an exit status' 'solve(); return 3;' SEED=1 crash 'exit status 3'
wrong 'a reason on stdout' 'puts("range check error"); return 3;' SEED=1 'the end of stdout' 'range check error'
wrong 'an assertion after chatter' 'for (int i = 0; i < 9999; i++) fputs("debug\n", stderr); assert(!"the reason");' \
  SEED=1 crash SIGABRT 'the reason'
wrong 'too much memory' 'volatile char *cells = malloc(99 << 20);
  for (int i = 0; i < 99 << 20; i += 4096) cells[i] = 1; solve();' MEMORY=50 'out of memory' 'limit of 50 MB'
# ends_saying LINE VERDICT
ends_saying() {
  write_script mine.sh "echo '$1' >&2; exit 1"
  ends 2 "$2" run judge PROBLEM=gsnake SOL="$outside/mine.sh" DATA=$game.in
}
check "NumPy's MemoryError" ends_saying 'numpy.core._exceptions._ArrayMemoryError: Unable to allocate' 'out of memory'
check "Python's own" ends_saying MemoryError 'out of memory'
check 'a line of Python that only names it' ends_saying '    except MemoryError:' crash
wrong 'endless output' 'for (;;) fputs("debug ", stdout);' SEED=1 'too much output' '16 MB'
wrong 'endless escapes on stderr' 'static char escapes[1 << 20]; memset(escapes, 27, sizeof escapes);
  signal(SIGXFSZ, SIG_IGN); for (;;) fwrite(escapes, 1, sizeof escapes, stderr);' SEED=1 \
  'too much output' '\x1B\x1B'
wrong 'a long wrong line' 'printf("Case #1: %09999999d", 8);' SEED=1 'wrong answer' '000 ... 000'

opens_files() {
  gets 2 'freopen("games.txt", "r", stdin); freopen("README.md", "w", stdout); solve();' SEED=1 \
    'as freopen does' 'wrote a file' README.md && cmp README.md "$project/README.md"
}
check 'freopen is named, and harms nothing' opens_files
write_c litters.c 'if (access("left", F_OK) != 0 && fopen("left", "w")) solve();'
passes 'each run starts in an empty folder' ' 0 failed' judge PROBLEM=gsnake SOL="$outside/litters.c" DATA=tests/gsnake/cases

no_dump='struct rlimit cap; getrlimit(RLIMIT_CORE, &cap); if (cap.rlim_cur == (cap.rlim_max > 0)) solve();'
right 'the limit on core dumps is 1' "$no_dump"
overflow='volatile int cells = 100000; cells = cells * cells; solve();'
right 'an overflow that does no harm' "$overflow"
if [ -n "$sanitize" ]; then
  wrong 'an overflow, sanitized' "$overflow" SANITIZE=1 'runtime error: signed integer overflow'
  wrong 'a use after free, sanitized' 'char *volatile cell = malloc(1); free(cell); solve(); return *cell;' \
    SANITIZE=1 'AddressSanitizer: heap-use-after-free'
  wrong 'memory refused, sanitized' 'char *volatile cells = malloc(1ULL << 46); return !cells;' SANITIZE=1 'out of memory'
  right 'a leak, and the limit on core dumps, sanitized' "char *volatile cell = malloc(1); cell = NULL; $no_dump" SANITIZE=1
fi

# ---- Building ----

wrong 'an error after many warnings' "$(awk 'BEGIN { while (i++ < 3000) print "#warning early" }')
  return the_mistake;" SEED=1 'compile error' the_mistake

# with_compiler SCRIPT STATEMENTS: the solution is right if it is built by this script.
with_compiler() { echo "$1" >"$project/cc.sh" && gets 0 "$2" 'CC=sh cc.sh' '1 passed'; }
check "C is not the compiler's own default" with_compiler "$CC -std=gnu99 \"\$@\"" 'if (__STDC_VERSION__ > 201100) solve();'
check 'C is C11 where there is no C17' with_compiler "case \$* in *gnu17*) exit 1 ;; esac; $CC \"\$@\"" \
  'if (__STDC_VERSION__ == 201112) solve();'

# broken_compiler SCRIPT CAUSE
broken_compiler() { echo "$1" >"$project/cc.sh" && no_verdict "$2" 'CC=sh cc.sh'; }
check 'a killed compiler' broken_compiler "kill -s KILL \$\$" 'was killed or could not work'
check 'a killed part of a compiler' broken_compiler \
  'echo "cc: fatal error: Killed signal terminated program cc1" >&2; exit 1' 'was killed or could not work'
check 'a compiler that builds nothing' broken_compiler 'echo "cannot execute cc1" >&2; exit 1' 'cannot execute cc1'
check 'a flag that the compiler lacks' no_verdict 'cannot build even a trivial program' CFLAGS=-fno-such-flag
check 'a library that the linker lacks' no_verdict 'cannot build even a trivial program' LDFLAGS=-lno-such-library
wrong 'a missing function' 'int missing(void); return missing();' SEED=1 'compile error'

# ---- Starting ----

# cannot_start BYTES CAUSE
cannot_start() {
  printf '%b' "$1" >"$outside/mine.rs" && chmod +x "$outside/mine.rs" &&
    no_verdict 'could not be started' SOL="$outside/mine.rs" && also_said "$2"
}
check 'a source file that may be executed' cannot_start 'fn main() {}\n' 'not a program'
check 'a script with CRLF' cannot_start '#!/bin/sh\r\n' 'ends in CRLF'
check 'a script with no interpreter' cannot_start '#!/no/such/shell\n' 'interpreter'
write_script lost.sh 'exec env /no/such/program'
fails 'status 127 is still a crash' 'exit status 127' judge PROBLEM=gsnake SOL="$outside/lost.sh" DATA=$game.in

# ---- Time: these solutions go by the clock, so they take as long on any machine ----

works='while (clock() < 0.3 * CLOCKS_PER_SEC) continue;'
wrong 'a time-out' "$works solve();" TIMEOUT=0.2 time-out 'limit of 0.2 s of processor time'
wrong 'the time of children counts' "const int child = fork(); $works if (child) wait(NULL), solve();" \
  TIMEOUT=0.5 time-out 'limit of 0.5 s of processor time'
wrong 'a wait is cut short' 'sleep(5); solve();' TIMEOUT=0.1 time-out 'after 1.3 s of wall time: it was waiting'
waiting_is_free() { gets 0 'sleep(1); solve();' TIMEOUT=0.9 '1 passed' && grep -E '^ok +[0-9]{1,3}\.. ms' "$work/said"; }
check 'a wait is not processor time' waiting_is_free

# allows SECONDS ARGUMENT...: the first run has that limit. The system's own is 2 seconds later.
tells='struct rlimit cap; getrlimit(RLIMIT_CPU, &cap); fprintf(stderr, "[%d s]", (int)cap.rlim_cur - 2); exit(3);'
write_c gsnake-tells.c "$tells"
{ echo '#include <stdio.h>' && echo '#include <sys/resource.h>' &&
  plant tests/engel/plain.c 'memcpy(first_state.of' "$tells memcpy(first_state.of"; } >"$outside/engel-tells.c"
allows() {
  seconds=$1 problem=$2
  shift 2
  fails "$problem $* allows $seconds s" "[$seconds s]" "$@" PROBLEM="$problem" SOL="$outside/$problem-tells.c"
}
allows 30 gsnake judge
allows 60 gsnake judge SUBTASK=2
allows 30 gsnake stress SUBTASK=1 SHRINK=0
allows 60 gsnake judge DATA=$game.in
allows 3 engel stress SHRINK=0
allows 7 engel stress TIMEOUT=7 SHRINK=0
allows 10 engel bench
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
children_die() { gets 2 "$forks" TIMEOUT=0.3 time-out && nothing_is_left; }
check 'children die on a time-out' children_die

interrupted() {
  write_c mine.c "$forks"
  (cd "$project" && exec build/tools/judge stress PROBLEM=gsnake SOL="$outside/mine.c") &
  until [ -s "$CHILD" ]; do sleep 1; done
  kill -s INT $!
  wait $!
  [ "$(kill -l $?)" = INT ] && nothing_is_left
}
check 'children die on Ctrl-C' interrupted

# ---- Engel ----

check 'a solution may name its globals freely' engel_gets 0 'static Node *root;' \
  'static Node *root; int read, signal; void write(void) {} void fwrite(void) {}' CFLAGS=-w '1 passed'
check 'a left-over main' engel_gets 2 'static Node *root;' 'static Node *root; int main(void) {}' SEED=1 'compile error'
check 'a main for home use' engel_gets 0 'static Node *root;' 'static Node *root;
#ifndef EVAL
int main(void) {}
#endif
' SEED=1 '1 passed'
check 'a wrong state names its query' \
  engel_gets 2 'K - side * earlier, leaf' '0, leaf' SEED=1 'first difference, in query 2'
terminates() { engel_gets "$1" 'memcpy(output_state' 'output_state[PIECES] = 0; memcpy(output_state' "$2" "$3"; }
check 'a terminator has room' terminates 0 SEED=1 '1 passed'
if [ -n "$sanitize" ]; then
  check 'a terminator, sanitized' terminates 2 SANITIZE=1 heap-buffer-overflow
  check 'strlen of the state, sanitized' engel_gets 2 'state, PIECES); }' 'state, strlen(state)); }' \
    SANITIZE=1 heap-buffer-overflow
  passes 'the plain solution, sanitized' ' 0 failed' \
    judge PROBLEM=engel SOL=tests/engel/plain.c DATA=tests/engel/cases SANITIZE=1
fi

# ---- Options ----

fails 'an unknown option' 'unknown option SOLUTION' stress PROBLEM=gsnake SOLUTION=mine.c
fails 'an option in lower case' 'unknown option sol' judge PROBLEM=gsnake sol=mine.c
fails "another target's option" 'unknown option STRICT' judge PROBLEM=gsnake STRICT=1
# takes_only COMMAND NAME...: of all the options, it refuses just the others. None gets as far as a run.
takes_only() {
  command=$1
  for option in SOL DATA IN OUT TIMEOUT MEMORY SANITIZE SUBTASK SEED ROUNDS SHRINK RUNS SCALE GAME FROM TO DELAY; do
    case " $* " in *" $option "*) text='unknown problem' ;; *) text="make $command does not take $option" ;; esac
    ends 2 "$text" build/tools/judge "$command" $option=1 PROBLEM=none || return
  done
}
for options in 'judge DATA SUBTASK' 'stress SUBTASK ROUNDS SHRINK' 'bench DATA RUNS SCALE'; do
  # shellcheck disable=SC2086 # a list of words
  check "the options of ${options%% *}" takes_only $options SOL TIMEOUT MEMORY SANITIZE SEED
done
check 'the options of replay' takes_only replay IN GAME FROM TO DELAY
check 'the options of data' takes_only data OUT SEED
for option in GAME FROM TO; do
  fails "Engel's replay has no $option" "does not take $option" replay $option=1 PROBLEM=engel IN=tests/engel/cases/sample.in
done
passes "Engel's replay takes DELAY" 'query 5' replay DELAY=1 PROBLEM=engel IN=tests/engel/cases/sample.in
fails 'an empty SOL' 'SOL is empty' judge PROBLEM=gsnake SOL=
fails 'a folder as SOL' 'SOL is a folder' judge PROBLEM=gsnake SOL=tests
passes 'the full path is shown' "$project/gsnake.c on gsnake" judge PROBLEM=gsnake SOL=gsnake.c DATA=$game.in
fails 'no problem' 'choose a problem' judge
fails 'a bad number' 'ROUNDS must be' stress PROBLEM=gsnake ROUNDS=many
fails 'a bad time' 'TIMEOUT must be' judge PROBLEM=gsnake TIMEOUT=0,5
fails 'a subtask too many' 'SUBTASK must be from 1 to 2' judge PROBLEM=gsnake SUBTASK=3
check 'SOL in the environment' ends 2 'SOL is set in the environment' \
  env SOL=mine.c "$MAKE" -s -C "$project" judge PROBLEM=gsnake
write_c right.c 'solve();'
check 'other strays in the environment' ends 0 'right.c on gsnake subtask 1, seed 1: at most 30 s and 1024 MB' \
  env DATA=nowhere TIMEOUT=x SEED=2 "$MAKE" -s -C "$project" judge PROBLEM=gsnake SUBTASK=1 SOL="$outside/right.c"
check 'a compiler from the environment' ends 2 'cannot find no-such-cc' \
  env CC=no-such-cc "$MAKE" -s -C "$project" judge PROBLEM=gsnake
