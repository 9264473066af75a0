# shellcheck shell=sh disable=SC2154 # run.sh sets work, sanitize, project, outside and game
# A report points to the cause of a beginner's mistake, and to nothing else.
copy_project
answer_quickly

# The sample's third query is the first of two moves.
in_third_query() {
  engel_gets 2 'Permutation state = first_state;' "if (K == 2) $1; Permutation state = first_state;" \
    'CPPFLAGS=-include stdio.h' 'first difference, in query 3'
}
check 'a line of debugging is blamed on its own query' in_third_query 'puts("here")'
check 'an exit is blamed on its own query' in_third_query 'exit(0)'

large_array='an array may be too large for memory'
check 'an array of the whole board' gets 2 'static volatile char board[1ULL << 46]; return board[9];' SEED=1 \
  crash "$large_array" 'as freopen does'
# is_no_large_array STATEMENTS TEXT...
is_no_large_array() { statements=$1 && shift && gets 2 "$statements" CFLAGS=-w "$@" && never_said "$large_array"; }
check 'an exit status is no large array' is_no_large_array 'return 3;' 'as freopen does'
check 'nor is a signal after reading' is_no_large_array 'getchar(); abort();' SIGABRT

[ -n "$sanitize" ] || return 0

# ---- The line that failed ----

heading='the sanitizers found this, which may be the cause'
past_the_end='static volatile int cells[9]; volatile int at = 9; cells[at] = 1;'

# lists STATEMENTS FINDING...: the report has just these findings, in this order.
lists() {
  gets 2 "$1" CFLAGS=-w "$heading" && shift && grep -F "$outside/mine.c:" "$work/said" >"$work/found" &&
    [ "$(wc -l <"$work/found")" -eq $# ] || return
  for finding; do read -r line && printf '%s\n' "$line" | grep -Fq "$finding" || return; done <"$work/found"
}
overflows='static volatile int seed = 1 << 30; seed = seed * 4 + (1 << 30);
  seed = seed * 5;
  seed = (1 << 30) + 0 * seed; seed = seed * 6;'
check 'a memory fault comes before harmless findings' lists "$overflows
  $past_the_end" 'index 9 out of bounds' '* 6 cannot be' '* 5 cannot be'
check 'a finding that stops it comes before them too' lists "$overflows
  return 1 / (seed - seed);" 'division by zero' '* 6 cannot be' '* 5 cannot be'
check 'a finding outlasts chatter on stderr' lists "volatile int cells = 100000; cells = cells * cells;
  for (int i = 0; i < 999; i++) fprintf(stderr, \"%999d\", i);" '100000 * 100000 cannot be'

check 'a missing input file is no large array' is_no_large_array 'return getc(fopen("games.txt", "r"));' \
  "$heading" SEGV 'as freopen does'

check 'a line is shown whatever ends the lines' gets 2 "$(printf '\r\r\n\r')$past_the_end" SEED=1 "      $past_the_end"

last_strcpy() {
  engel_gets 2 'memcpy(first_state.of, state, PIECES); }' 'static char *volatile kept; kept = malloc(PIECES);
    strcpy(kept, state); }' CFLAGS=-O2 'heap-buffer-overflow' && also_said '      strcpy(kept, state); }'
}
check 'a fault in a last strcpy has its line' last_strcpy
allowed() {
  engel_gets 2 'memcpy(output_state' 'output_state[PIECES] = 0; if (!malloc(1)) memcpy(output_state' \
    SEED=1 'wrong answer' && never_said "$heading"
}
check 'a terminator and a leak are not blamed' allowed

symptoms() {
  gets 2 "fputs(\"sym\" \"ptom\", stderr); $past_the_end return 3;" SEED=1 "$heading" 'exit status 3' && never_said symptom
}
check 'a memory fault replaces what was printed' symptoms
check 'another finding does not' gets 2 "$overflows assert(!\"the reason\");" SEED=1 "$heading" 'the end of stderr'

# adds_nothing STATEMENTS OPTION
adds_nothing() { gets 2 "$1" "$2" '0 passed, 1 failed' && never_said "$heading"; }
check 'an assertion is no finding' adds_nothing 'assert(0);' SEED=1
check 'SANITIZE=1 needs no extra run' adds_nothing "$past_the_end" SANITIZE=1
check 'a file saved since its build gets none' adds_nothing "$past_the_end utimes(__FILE__, NULL);" \
  'CFLAGS=-include sys/time.h'
echo "case \$* in *-fsanitize*) exit 1 ;; esac; $CC \"\$@\"" >"$project/plain-cc.sh"
check 'a sanitized build that fails adds nothing' adds_nothing "$past_the_end" 'CC=sh plain-cc.sh'
check 'nor does an extra run that passes a limit' adds_nothing "$overflows $when_sanitized for (;;) printf(\"%9999d\", 0);" SEED=1

# asks BUILDS REPORTS STATEMENTS ARGUMENT...: make builds with the sanitizers so many times, and shows
# their findings so many times.
asks() {
  write_solution mine.c "$3"
  echo "case \$* in *-fsanitize*) echo >>builds ;; esac; $CC \"\$@\"" >"$project/cc.sh" && : >"$project/builds"
  wanted="$1 $2"
  shift 3
  run "$@" PROBLEM=gsnake SOL="$outside/mine.c" CC='sh cc.sh' | tee "$work/said"
  grep -q ' MB' "$work/said" && [ "$(grep -c '' "$project/builds") $(grep -c "$heading" "$work/said")" = "$wanted" ]
}
check 'each failed subtask has its findings, from one build' asks 1 2 \
  "int rows; scanf(\"%*d %*d %d\", &rows); lseek(0, 0, SEEK_SET); if (rows <= 2) _exit(solve()); $past_the_end" judge
check 'under DATA only the first failure has' asks 1 1 "$past_the_end" judge DATA=tests/gsnake/cases
check 'the input that stress saves has' asks 1 1 "$past_the_end" stress
check 'a solution that passes costs nothing more' asks 0 0 'solve();' judge DATA="$game.in"
