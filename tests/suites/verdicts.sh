# shellcheck shell=sh disable=SC2034,SC2154 # it shares variables with run.sh and its helpers
# The judge gives true verdicts on solutions with the habits of real ones, and says why.
copy_project

language='sh'
right 'other white space' 'printf "\r\n Case  #1:\t8"'
right 'blank lines after the answer' 'printf "Case #1: 8 \r\n\n \t\n"'
wrong 'a wrong answer' 'echo "Case #1: 80"' SEED=1 'wrong answer' 'in case 1' 'expected: Case #1: 8' \
  'actual:   Case #1: 80' 'as freopen does'
wrong 'no answer at all' 'read games' SEED=1 'wrong answer' 'actual:   (no more output)'
wrong 'an answer cut short' 'echo "Case #1:"' SEED=1 'wrong answer'
wrong 'an answer on two lines' 'printf "Case #1:\n8\n"' SEED=1 'wrong answer'
wrong 'a word after the answer' 'echo "Case #1: 8 8"' SEED=1 'wrong answer'
wrong 'an answer too many' 'solve; echo "Case #2: 8"' SEED=1 'after the last answer'
# of_two_games COMMANDS TEXT
of_two_games() { game=tests/gsnake/cases/turns-left-unread-after-death && gets 2 "$1" SEED=1 "$2"; }
check 'the last answer is missing' of_two_games 'echo "Case #1: 8"' 'in case 2'
check 'two answers on one line' of_two_games 'echo "Case #1: 8 Case #2: 4"' 'in case 1'
wrong 'a NUL after the answer' 'solve; printf "\0"' SEED=1 'wrong answer' 'actual:   \x00'
wrong 'a byte-order mark before it' 'printf "\357\273\277"; solve' SEED=1 '\xEF\xBB\xBFCase'
wrong 'an exit status' 'solve; exit 3' SEED=1 crash 'exit status 3'
wrong 'status 127 from env' 'exec env /no/such/program' SEED=1 crash 'exit status 127'
wrong 'a reason on stdout' 'echo range check error; exit 3' SEED=1 'the end of stdout' 'range check error'
wrong "Python's MemoryError" 'echo MemoryError >&2; exit 1' SEED=1 'out of memory'
wrong "NumPy's" 'echo "numpy._core._exceptions._ArrayMemoryError: Unable" >&2; exit 1' SEED=1 'out of memory'
wrong 'a line of Python that only names it' 'echo "    except MemoryError:" >&2; exit 1' SEED=1 crash
write_solution litters.sh '[ ! -f left ] && : >left && solve'
passes 'each run starts in an empty folder' ' 0 failed' judge PROBLEM=gsnake SOL="$outside/litters.sh" DATA=tests/gsnake/cases

language=c
right 'chatter on stderr' 'for (int i = 0; i < 9999; i++) fputs("debug\n", stderr); solve();'
wrong 'a signal' 'solve(); raise(SIGSEGV);' SEED=1 crash SIGSEGV
wrong 'an assertion after chatter' 'for (int i = 0; i < 9999; i++) fputs("debug\n", stderr); assert(!"the reason");' \
  SEED=1 crash SIGABRT 'the reason'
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

# ---- Engel ----

check 'a wrong state names its query' \
  engel_gets 2 'K - side * earlier, leaf' '0, leaf' SEED=1 'first difference, in query 2'
terminates() { engel_gets "$1" 'memcpy(output_state' 'output_state[PIECES] = 0; memcpy(output_state' "$2" "$3"; }
check 'a terminator has room' terminates 0 SEED=1 '1 passed'
if [ -n "$sanitize" ]; then
  check 'a terminator, sanitized' terminates 2 SANITIZE=1 heap-buffer-overflow
  check 'strlen of the state, sanitized' engel_gets 2 'state, PIECES); }' 'state, strlen(state)); }' \
    SANITIZE=1 heap-buffer-overflow
  passes 'the plain solution, sanitized' ' 0 failed' \
    judge PROBLEM=engel SOL=tests/engel/plain.c DATA=tests/engel/cases SANITIZE=1 CFLAGS=-O0
fi
